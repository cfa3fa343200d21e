"""How a player's cards share their part of the table: side by side, fanned, piled, or last of all in rows."""

from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.deal_cards import SHAPE
from opoly_desktop.ui.deal.cards import Pose

TAG = 32.0
"""The height of the label under a stack."""
_NARROWEST, _APART = 68.0, 6.0
"""The least width of a stack, which leaves room for its name, and the least gap between two."""
_HEIGHTS = (140, 124, 112, 100, 90)
_WAYS = (*product([1.04], _HEIGHTS), *product([0.42, 0.28], _HEIGHTS[:-1]), *product([0], _HEIGHTS))
"""Best first: how far a card lies to the right of the last, as a share of its width, and its height. 0 is a pile."""
_NOTES_SHOWN = 4
_PILE_STEP = 9.0


class Spread(NamedTuple):
    box: Box
    """A stack, with its label."""
    slots: tuple[Pose, ...]


def wad(notes: int, top: Box) -> tuple[Pose, ...]:
    """The largest note lies square, and the others show only their edges."""
    return tuple(Pose.of(top, turn) for turn in (-7, 7, -3.5, 0)[-min(max(notes, 1), _NOTES_SHOWN) :])


@lru_cache(maxsize=64)
def lay_out(notes: int | None, sets: tuple[int, ...], room: Box, centre: float) -> tuple[Spread, ...]:
    """A bank of so many notes, if there is one, and sets of so many cards, gathered about `centre`."""
    counts = sets if notes is None else (1, *sets)
    places = _in_a_row(counts, room, centre) or _in_rows(counts, room)
    if notes is not None:
        places[0] = places[0]._replace(slots=wad(notes, places[0].slots[0].box))
    return tuple(places)


def _in_a_row(counts: tuple[int, ...], room: Box, centre: float) -> list[Spread]:
    """Cards shrink before they overlap. There are no places if even piles do not fit."""
    for step, h in _WAYS:
        widths = [max(_NARROWEST, h * SHAPE * (1 + step * (count - 1))) for count in counts]
        rise = 0 if step else min(_PILE_STEP, (room.h - h - TAG) / max(max(counts) - 1, 1))
        spare = room.w - sum(widths) - 3 * _APART * bool(step)  # Only piles may reach a neighbour's edge.
        gap = min(2.5 * _APART, max(spare / (len(counts) + 1), min(_APART, spare / max(len(counts) - 1, 1))))
        if gap < _APART or h + TAG > room.h or (not step and rise < _PILE_STEP * 0.7 and h > _HEIGHTS[-1]):
            continue
        row = room.middle(sum(widths) + gap * (len(counts) - 1), room.h).moved(centre - room.centre[0], 0).kept_in(room)
        places = []
        for count, width in zip(counts, widths, strict=True):
            cell, row = row.cut("left", width, gap)
            box = cell.cut("bottom", h + TAG + rise * (count - 1))[0]
            x, y = box.centre[0] - h * SHAPE * step * (count - 1) / 2, box.y + h / 2
            places.append(Spread(box, tuple(Pose(x + h * SHAPE * step * n, y + rise * n, h) for n in range(count))))
        return places
    return []


def _in_rows(counts: tuple[int, ...], room: Box) -> list[Spread]:
    """Small cards, fanned out behind their labels, in as few rows as leave each its name."""
    most = int((room.w + _APART) // (_NARROWEST + _APART))
    down = min(max(2, ceil(len(counts) / most)), int((room.h + _APART) // (TAG + 2 * _APART)))
    across = ceil(len(counts) / down)
    width = min(1.6 * _NARROWEST, room.columns(across, _APART)[0].w)
    boxes: list[Box] = []
    for row in room.rows(down, _APART):
        count = min(across, len(counts) - len(boxes))
        boxes += row.middle(count * (width + _APART) - _APART, row.h).columns(count, _APART)
    return [Spread(box, _fan(count, box)) for count, box in zip(counts, boxes, strict=True)]


def _fan(count: int, box: Box) -> tuple[Pose, ...]:
    h = round(min(box.h - 12, (box.h - TAG) * 1.3 + 10, box.w))
    pitch = min(h * SHAPE * 0.85, (box.w - h * SHAPE - 4) / max(count - 1, 1))
    offsets = [place - (count - 1) / 2 for place in range(count)]
    lean = 12 / max(count, 2)
    return tuple(Pose(box.centre[0] + pitch * n, box.y + h / 2 + 1, h, round(-lean * n)) for n in offsets)
