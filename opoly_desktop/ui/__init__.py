"""The window: its loop, a stack of scenes, widgets, animation and sound. It knows no rule and no theme by name."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
