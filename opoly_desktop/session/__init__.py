"""A game being played: whose answer is awaited, computer turns, the clock, undo and autosave. No pygame."""

from opoly_desktop.session.session import Beat, Session, new_match

__all__ = ["Beat", "Session", "new_match"]
