"""What one side of a trade hands over."""

from typing import NamedTuple


class Goods(NamedTuple):
    cash: int = 0
    deeds: tuple[int, ...] = ()
    jail_cards: int = 0
    immunities: tuple[tuple[int, int], ...] = ()
    """Each a space and a number of rounds, or 0 for the first landing only."""


NOTHING = Goods()
