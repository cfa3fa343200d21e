"""The bar crawl: a party game of tasks, shots and a spinning bottle, in which nothing is bought."""

from opoly_desktop.games.bars.game import BarsGame

__all__ = ["BarsGame"]
