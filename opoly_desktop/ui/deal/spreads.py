"""How cards share a part of the table: side by side, fanned or piled, and all of one size."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.deal_cards import SHAPE
from opoly_desktop.ui.deal.cards import Pose

TAG = 37.0
"""The height of the label under a stack."""
BETWEEN = 31.0
"""The gap between two rivals' cards."""
_APART = 4.0, 14.0
"""The least and the most gap between two stacks."""
_HEIGHTS = (140, 128, 118, 110, 100, 94, 88, *range(80, 20, -6))
_SIDE_BY_SIDE = 1.04
_FANS = (*product([_SIDE_BY_SIDE], _HEIGHTS[:6]), *product([0.42, 0.28], _HEIGHTS[4:6]))
"""Best first: how far a card lies to the right of the last, as a share of its width, and its height."""
_LABEL = 104.0
"""The width in which a label has room for its set's name."""
_NAMED = 88
"""The height of the smallest card that bears a name in any window."""
_ASKEW = -4.5, 4.5, -2, 0
"""How a bank's top notes are turned."""
_PILE_STEP = 11.0
NAME_BAND = 34.0
"""The top of a card, which bears its name. A pile leaves it in view if there is the height."""


class Spread(NamedTuple):
    box: Box
    """A stack, with its label."""
    slots: tuple[Pose, ...]

    def moved(self, dx: float) -> "Spread":
        return Spread(self.box.moved(dx, 0), tuple(slot._replace(x=slot.x + dx) for slot in self.slots))


def stack_height(h: float) -> float:
    return h + TAG


class Piled(NamedTuple):
    """How high the cards of some piles are, and how far each lies below the last."""

    h: float
    rise: float
    label: float = 0
    """The least width of their labels."""

    @classmethod
    def within(cls, room: Box, h: float, tallest: int) -> "Piled":
        """Either every pile shows its names, or none does."""
        most = (room.h - stack_height(h)) / max(tallest - 1, 1)
        return cls(h, NAME_BAND if most >= NAME_BAND and h >= _NAMED else min(_PILE_STEP, most))


def wad(notes: int, top: Box) -> tuple[Pose, ...]:
    """All but the largest show only an edge."""
    return tuple(Pose.of(top, turn) for turn in _ASKEW[-max(notes, 1) :])


def share_out(room: Box, piles: Sequence[int], least: float) -> tuple[list[Box], float]:
    """A part of the room for each player with so many piles, and the largest card that suits them all.

    The parts are equal until one needs more, so they move only when a set is begun or lost.
    """
    width = room.w - BETWEEN * (len(piles) - 1)
    for h in _HEIGHTS:
        needs = [max(least, count * (h * SHAPE + _APART[0]) - _APART[0]) for count in piles]
        if sum(needs) <= width and stack_height(h) + _PILE_STEP <= room.h:
            break
    return _parts(room, needs), h


def share_out_spread(room: Box, players: Sequence[tuple[int, ...]], least: float) -> tuple[list[Box], Piled] | None:
    """As `share_out`, for players with stacks of so many cards, if every card of them all can lie in view."""
    for h, label in product((h for h in _HEIGHTS if h >= _NAMED and stack_height(h) <= room.h), (_LABEL, 0)):
        gap = _APART[1] if label else 2 * _APART[0]
        widths = ([max(width, label) + gap for width in _widths(counts, _SIDE_BY_SIDE, h)] for counts in players)
        needs = [max(least, sum(each) + 0.01) for each in widths]
        if sum(needs) + BETWEEN * (len(needs) - 1) <= room.w:
            return _parts(room, needs), Piled(h, 0, label)
    return None


def _parts(room: Box, needs: list[float]) -> list[Box]:
    width, greatest = room.w - BETWEEN * (len(needs) - 1), sorted(needs, reverse=True)
    level = min((width - sum(greatest[:served])) / (len(needs) - served) for served in range(len(needs)))
    parts = []
    for need in needs:
        part, room = room.cut("left", max(need, level), BETWEEN)
        parts.append(part)
    return parts


@lru_cache(maxsize=64)
def lay_out(counts: tuple[int, ...], room: Box, piled: Piled | None = None) -> tuple[Spread, ...]:
    """Stacks of so many cards, in the middle of the room. They spread if they can, at the height of `piled` if any.

    Rivals' rows at that height are seen side by side, so they all get the same labels.
    """
    for step, h in [(_SIDE_BY_SIDE, piled.h)] if piled else _FANS:
        if _fits(counts, room, step, h):
            return _row(counts, room, step, h, 0, piled.label if piled else _LABEL)
    piled = piled or Piled.within(room, share_out(room, [len(counts)], 0)[1], max(counts))
    return _row(counts, room, 0, piled.h, piled.rise)


def _fits(counts: tuple[int, ...], room: Box, step: float, h: float) -> bool:
    return stack_height(h) <= room.h and sum(_widths(counts, step, h)) + 2 * _APART[0] * len(counts) <= room.w + 0.01


def _widths(counts: tuple[int, ...], step: float, h: float) -> list[float]:
    return [h * SHAPE * (1 + step * (count - 1)) for count in counts]


def _row(
    counts: tuple[int, ...], room: Box, step: float, h: float, rise: float, label: float = 0
) -> tuple[Spread, ...]:
    """Each card lies a step to the right of the last, or a rise below it. A pile's label is as wide as its cards."""
    widths, least, most = _widths(counts, step, h), *_APART
    if sum(named := [max(width, label) for width in widths]) + most * len(counts) <= room.w:
        widths = named
    spare = min(most - least, (room.w + least - sum(widths)) / len(counts) - least)
    wider = max(0, min(spare - least, 3)) if step else 0
    gap = least + spare - wider
    row = room.middle(sum(widths) + (wider + gap) * len(counts) - gap, room.h)
    places = []
    for count, width in zip(counts, widths, strict=True):
        cell, row = row.cut("left", width + wider, gap)
        box = cell.cut("bottom", stack_height(h) + rise * (count - 1))[0]
        x, y = box.centre[0] - h * SHAPE * step * (count - 1) / 2, box.y + h / 2
        places.append(Spread(box, tuple(Pose(x + h * SHAPE * step * n, y + rise * n, h) for n in range(count))))
    return tuple(places)
