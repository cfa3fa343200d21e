"""How a payer's notes and sets lie on the sheet: the fewer they are, the larger, and the smaller the sheet."""

from itertools import groupby, product
from typing import NamedTuple

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.deal_cards import SHAPE
from opoly_desktop.ui.deal.cards import SHEET_CARD
from opoly_desktop.ui.deal.layout import Layout, Stack
from opoly_desktop.ui.deal.spreads import TAG
from opoly_desktop.ui.deal.tray import MARGIN

APART, STEPPER, PROMPT = 10.0, 38.0, 196.0
BESIDE = 4.0
"""Between two cards of a set."""
KEYS = 21.0
"""Between two rows, where the keys are shown."""
MOST_ROWS = 2
"""Of sets. Any more are scrolled to."""
_SCROLL_BAR, _LEAST_ROOM = 40.0, 260.0
_IN_ONE_ROW = 196.0, 169.0, 148.0, 132.0
"""The heights at which a few cards are tried."""

Pile = tuple[int, ...]
"""Notes of one value."""


class Plan(NamedTuple):
    across: Box
    """The part of the table's middle that the sheet spans."""
    width: float
    """Of the room for the cards."""
    h: float
    """Of a card."""
    piles: list[Pile]
    beside: list[Stack]
    """The sets in the notes' own row."""
    lines: list[list[Stack]]
    """The rows of sets under that."""

    @property
    def notes_width(self) -> float:
        return _row_width(self.piles, [], self.h)

    @property
    def height(self) -> float:
        return self.h + TAG * bool(self.beside) + min(len(self.lines), MOST_ROWS) * (self.h + TAG + KEYS)


def plan_payment(layout: Layout, seat: int) -> Plan:
    bank, *sets = layout.mats[seat].stacks
    piles: list[Pile] = [(note,) for note in bank.cards]
    for across, h in product([layout.stage] if sets else [layout.stage, layout.middle], _IN_ONE_ROW):
        if (width := _row_width(piles, sets, h) - APART) <= _room(across):
            return Plan(across, width, h, piles, sets, [])
    if _row_width(piles, [], SHEET_CARD) - APART > _room(layout.middle):
        piles = [tuple(notes) for _, notes in groupby(bank.cards, lambda card: layout.table.deck[card].value)]
    wanted = max(_LEAST_ROOM, _row_width(piles, [], SHEET_CARD) - APART, _row_width([], sets, SHEET_CARD) - APART)
    across = layout.stage if wanted <= _room(layout.stage) else layout.middle
    room, lines = _room(across), _lines(sets, _room(across), SHEET_CARD)
    if len(lines) > MOST_ROWS:
        return Plan(across, room, SHEET_CARD, piles, [], _lines(sets, room - _SCROLL_BAR, SHEET_CARD))
    if len(lines) < MOST_ROWS:
        return Plan(across, min(wanted, room), SHEET_CARD, piles, [], lines)
    tall = layout.mats[seat].box.bottom - min(mat.box.y for mat in layout.mats.values())
    h = min(_IN_ONE_ROW[-1], (tall - MOST_ROWS * (TAG + KEYS) - 2 * KEYS) / (MOST_ROWS + 1))
    if h < SHEET_CARD or len(_lines(sets, room, h)) > MOST_ROWS or _row_width(piles, [], h) - APART > room:
        h = SHEET_CARD
    return Plan(across, room, h, piles, [], _lines(sets, room, h))


def pile_width(pile: Pile, h: float) -> float:
    return h * SHAPE + STEPPER * (len(pile) > 1) + APART


def set_width(stack: Stack, h: float) -> float:
    return len(stack.cards) * (h * SHAPE + BESIDE) - BESIDE


def _room(sheet: Box) -> float:
    return sheet.w - 3 * MARGIN - PROMPT


def _row_width(piles: list[Pile], sets: list[Stack], h: float) -> float:
    return sum(pile_width(pile, h) for pile in piles) + sum(set_width(stack, h) + APART for stack in sets)


def _lines(sets: list[Stack], width: float, h: float) -> list[list[Stack]]:
    lines: list[list[Stack]] = []
    for stack in sets:
        if not lines or _row_width([], [*lines[-1], stack], h) - APART > width:
            lines.append([])
        lines[-1].append(stack)
    return lines
