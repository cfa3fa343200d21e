"""How a board, a deed and a card are drawn. One `Canvas` serves the window, `picture` and `print`."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
