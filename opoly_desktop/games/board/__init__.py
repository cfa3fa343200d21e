"""The board game: buy, build, trade and bankrupt. It plays the classic, horses and hometown rules."""

from opoly_desktop.games.board.game import BoardGame

__all__ = ["BoardGame"]
