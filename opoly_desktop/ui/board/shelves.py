"""All of a player's deeds in view at once: the more there are, the smaller, and set by set."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from opoly_desktop.games.track.board import Board
from opoly_desktop.painting.box import Box

BETWEEN = 6.0
_SHAPE = 1.3
"""A little deed's height, in widths."""
_LEAST = 39.0, 50.0
_HIGHEST = 150.0


class Shelving(NamedTuple):
    shelves: list[list[int]]
    across: int
    height: float
    """Of one shelf. If the deeds are too many even at their smallest, the shelves overflow."""


def _shelves(sets: list[list[int]], across: int) -> list[list[int]]:
    """A set is split only if it is longer than a shelf."""
    shelves: list[list[int]] = [[]]
    for deeds in sets:
        for part in (deeds[start : start + across] for start in range(0, len(deeds), across)):
            if len(shelves[-1]) + len(part) > across:
                shelves.append([])
            shelves[-1] += part
    return shelves


def shelve(board: Board, deeds: Sequence[int], box: Box) -> Shelving:
    """With as many abreast as lets them be largest."""
    sets = [list(group) for _, group in groupby(deeds, board.group_of)]

    def tried(across: int) -> Shelving:
        shelves = _shelves(sets, across)
        return Shelving(shelves, across, box.rows(len(shelves), BETWEEN, _HIGHEST)[0].h)

    def size(shelving: Shelving) -> float:
        return min(box.columns(shelving.across, BETWEEN)[0].w, shelving.height / _SHAPE)

    most = max(3, int((box.w + BETWEEN) // (_LEAST[0] + BETWEEN)))
    best = max(map(tried, range(3, most + 1)), key=size)
    return best if best.height >= _LEAST[1] else tried(max(3, most - 1))._replace(height=_LEAST[1])
