"""The parts of a printed game, and how things to cut out are laid on a sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from math import prod
from typing import NamedTuple

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.printing.paper import MM, Paper

PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
AREA = 184 * MM, 254 * MM
"""All that is cut out lies within this, in the middle of the sheet. It suits both papers, and any printer's margins."""
PENCIL = "#5c5c5c"
"""For marks and notes that are no part of the game."""
BLEED = 1.5 * MM
"""Colour runs this far past its cut, as no printer lines up two sides exactly."""
_MARK = 3 * MM
_SMALLEST = 86
"""The least that a card is printed at, in hundredths of its full size."""

Page = Callable[[Paper], object]
Painter = Callable[[Paper, Box], object]


class Part(NamedTuple):
    title: str
    advice: str
    """What it holds and what to do with it, for the page of contents."""
    pages: Sequence[Page]
    size: Point | None = None
    """Of a page that is not on the chosen paper."""
    captioned: bool = True
    """Its margins are cut off, so they may say which page it is."""


class Side(NamedTuple):
    paint: Painter
    edge: str
    """The colour that bleeds."""


class Card(NamedTuple):
    face: Side
    back: Side


def area(paper: Paper) -> Box:
    return paper.box.middle(*AREA)


def caption(paper: Paper, text: str) -> None:
    """Up the left margin, which has more room than the foot of a Letter sheet."""
    spot = paper.box.centre[0] - AREA[0] / 2 - 3 * MM, paper.box.centre[1]
    with paper.turned(spot, -90):
        paper.text(text, Box.around(spot, 200 * MM, 4 * MM), 7, PENCIL, lines=1)


def counts(size: Point, gap: float) -> tuple[int, int]:
    """How many fit across a sheet, and how many down."""
    across, down = (int((room + gap + 0.01) / (side + gap)) for room, side in zip(AREA, size, strict=True))
    return across, down


def grid(paper: Paper, size: Point, gap: float = 0) -> list[Box]:
    """Centred, so that a sheet turned over has its cells in the same places."""
    across, down = counts(size, gap)
    whole = paper.box.middle(across * (size[0] + gap) - gap, down * (size[1] + gap) - gap)
    return [cell for row in whole.rows(down, gap) for cell in row.columns(across, gap)]


def cut_marks(paper: Paper, cells: Sequence[Box], clearance: float = MM) -> None:
    """Round the outside, in line with every edge."""
    xs = sorted({round(x, 2) for cell in cells for x in (cell.x, cell.right)})
    ys = sorted({round(y, 2) for cell in cells for y in (cell.y, cell.bottom)})
    for x in xs:
        for y in ys[0] - clearance - _MARK, ys[-1] + clearance:
            paper.line([(x, y), (x, y + _MARK)], PENCIL, 0.4)
    for y in ys:
        for x in xs[0] - clearance - _MARK, xs[-1] + clearance:
            paper.line([(x, y), (x + _MARK, y)], PENCIL, 0.4)


class _Layout(NamedTuple):
    cell: Point
    turned: bool

    @property
    def holds(self) -> int:
        return prod(counts(self.cell, 2 * BLEED))


def _layout(count: int, size: Point) -> _Layout:
    """Cards are turned, or made a little smaller, if that saves a last sheet that would be nearly empty."""
    plain = _Layout(size, False)
    if not 0 < count % plain.holds <= plain.holds // 3:
        return plain
    sizes = ((size[0] * percent / 100, size[1] * percent / 100) for percent in range(100, _SMALLEST - 1, -1))
    layouts = (layout for w, h in sizes for layout in (_Layout((w, h), False), _Layout((h, w), True)))
    return next((layout for layout in layouts if count <= layout.holds * (count // plain.holds)), plain)


def card_pages(cards: Sequence[Card], size: Point) -> list[Page]:
    """Each sheet's faces, then its backs."""
    layout = _layout(len(cards), size)
    sheets = [cards[first : first + layout.holds] for first in range(0, len(cards), layout.holds)]
    return [partial(_paint_sheet, sheet, layout, backs) for sheet in sheets for backs in (False, True)]


def _paint_sheet(cards: Sequence[Card], layout: _Layout, backs: bool, paper: Paper) -> None:
    cells = grid(paper, layout.cell, 2 * BLEED)[: len(cards)]
    if backs:  # The sheet turns over on its long edge, so left and right change places.
        cells = [cell._replace(x=paper.box.w - cell.right) for cell in cells]
    else:
        cut_marks(paper, cells, BLEED + 0.5 * MM)
    for card, cell in zip(cards, cells, strict=True):
        side = card.back if backs else card.face
        paper.rect(cell.inset(-BLEED), side.edge)
        if layout.turned:
            with paper.turned(cell.centre, 90 if backs else -90):
                side.paint(paper, cell.middle(cell.h, cell.w))
        else:
            side.paint(paper, cell)
