"""How a player's deeds are set out, set by set: as little cards while they are few, and then as slips."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from opoly_desktop.games.track.board import Board
from opoly_desktop.painting.box import Box

BETWEEN = 5.0
_CARDS_ACROSS, _CARD_SHELVES, _SLIPS_ACROSS = (3, 4, 5), 2, 3
_CARD, _SLIP = 150.0, (33.0, 54.0)
"""The most height of a card, and the least and the most of a slip."""


class Shelving(NamedTuple):
    shelves: list[list[int]]
    across: int
    height: float
    """Of one shelf. If the deeds are too many even for the lowest slips, the shelves overflow."""
    has_cards: bool


def _shelves(sets: list[list[int]], across: int) -> list[list[int]]:
    """A set is split only if it is longer than a shelf."""
    shelves: list[list[int]] = []
    for deeds in sets:
        for start in range(0, len(deeds), across):
            part = deeds[start : start + across]
            if not shelves or len(shelves[-1]) + len(part) > across:
                shelves.append([])
            shelves[-1] += part
    return shelves


def shelve(board: Board, deeds: Sequence[int], box: Box) -> Shelving:
    sets = [list(group) for _, group in groupby(deeds, board.group_of)]
    for count in range(1, _CARD_SHELVES + 1):
        for across in _CARDS_ACROSS[: count + 1]:
            if len(shelves := _shelves(sets, across)) <= count:
                return Shelving(shelves, across, box.rows(count, BETWEEN, _CARD)[0].h, True)
    shelves = _shelves(sets, _SLIPS_ACROSS)
    return Shelving(shelves, _SLIPS_ACROSS, max(_SLIP[0], box.rows(len(shelves), BETWEEN, _SLIP[1])[0].h), False)
