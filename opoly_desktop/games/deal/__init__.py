"""Deal, the card game."""

from opoly_desktop.games.deal.game import DealGame

__all__ = ["DealGame"]
