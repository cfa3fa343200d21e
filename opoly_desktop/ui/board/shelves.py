"""All of a player's deeds in view at once: the more there are, the smaller, and set by set."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from opoly_desktop.games.track.board import Board
from opoly_desktop.painting.box import Box

BETWEEN = 6.0
_SHAPE = 1.3
"""A little deed's height, in widths."""
_LEAST = 39.0, 50.0
_HIGHEST = 150.0
_SPLIT = 2.0
"""How much wider the deeds must be for it to be worth splitting a set."""


class Shelving(NamedTuple):
    shelves: list[list[int]]
    across: int
    height: float
    """Of one shelf. If the deeds are too many even at their smallest, the shelves overflow."""


def _shelves(sets: list[list[int]], across: int) -> list[list[int]]:
    """Each set is kept on one shelf, unless that would take more shelves."""
    deeds, whole = [at for each in sets for at in each], list[list[int]]()
    for each in sets:
        if not whole or len(whole[-1]) + len(each) > across:
            whole.append([])
        whole[-1] += each
    packed = [deeds[start : start + across] for start in range(0, len(deeds), across)]
    return whole if len(whole) == len(packed) and max(map(len, whole)) <= across else packed


def shelve(board: Board, deeds: Sequence[int], box: Box) -> Shelving:
    """With as many abreast as lets them be largest."""
    sets = [list(group) for _, group in groupby(deeds, board.group_of)]

    def tried(across: int) -> Shelving:
        shelves = _shelves(sets, across)
        return Shelving(shelves, across, box.rows(len(shelves), BETWEEN, _HIGHEST)[0].h)

    def size(shelving: Shelving) -> float:
        is_split = any(board.group_of(one[-1]) == board.group_of(two[0]) for one, two in pairwise(shelving.shelves))
        return min(box.columns(shelving.across, BETWEEN)[0].w, shelving.height / _SHAPE) - _SPLIT * is_split

    most = max(3, int((box.w + BETWEEN) // (_LEAST[0] + BETWEEN)))
    best = max(map(tried, range(3, most + 1)), key=size)
    return best if best.height >= _LEAST[1] else tried(max(3, most - 1))._replace(height=_LEAST[1])
