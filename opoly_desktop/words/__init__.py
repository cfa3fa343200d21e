"""Everything that a game says, in its theme's words: reasons, the log and Help."""

from opoly_desktop.words.wording import Wording

__all__ = ["Wording"]
