"""The board as it is printed, before anyone owns anything."""

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import RADIUS, Canvas
from opoly_desktop.painting.centre import paint_stage
from opoly_desktop.painting.colour import BLACK, WHITE, faded, mix
from opoly_desktop.painting.geometry import FRAME, BoardLayout, Cell
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.themes.model import Theme
from opoly_desktop.words import Wording
from opoly_desktop.words.spaces import price_tag

CELL_RADIUS = 4.0
MOST_NAMED_SPACES = 48
"""On a larger board a name that does not fit is left to the deed that pointing shows."""


def paint_table(canvas: Canvas, box: Box) -> None:
    canvas.rect(box, canvas.colours.table)
    canvas.picture(canvas.theme.art.get("table"), box, cover=True)


def paint_board(canvas: Canvas, layout: BoardLayout, prices: bool = True) -> None:
    """Without `prices` the tags of deeds are left for `paint_ownership`."""
    colours, box = canvas.colours, layout.box
    canvas.shadow(box.moved(0, 4), RADIUS, 14, "#000000b0")
    canvas.rect(box, mix(colours.panel, BLACK, 0.2), RADIUS)
    canvas.outline(box.inset(FRAME / 2 - 1), faded(colours.accent, 0.8), RADIUS - 2)
    paint_stage(canvas, layout)
    wording = Wording(canvas.theme)
    for at, cell in enumerate(layout.cells):
        _paint_space(canvas, at, cell)
        if cell.tag and (prices or not canvas.theme.board.spaces[at].group):
            paint_price(canvas, cell, price_tag(wording, at))


def paint_price(canvas: Canvas, cell: Cell, text: str) -> None:
    if cell.tag and not canvas.measure(text, cell.tag.w, cell.tag.h, 13, "bold", 1).cut:
        canvas.text(text, cell.tag, 13, canvas.colours.ink, "bold", lines=1)


def space_paper(theme: Theme, at: int) -> str:
    decks, colours = theme.board.spaces[at].decks, theme.colours
    if len(decks) == 1:
        return mix(colours.paper, theme.decks[decks[0]].colour, 0.2)
    return mix(colours.paper, colours.accent, 0.13 * (at in theme.board.corners))


def _paint_space(canvas: Canvas, at: int, cell: Cell) -> None:
    theme, colours = canvas.theme, canvas.colours
    space, look = theme.board.spaces[at], theme.spaces[at]
    canvas.rect(cell.box, space_paper(theme, at), CELL_RADIUS)
    if cell.band:
        colour = theme.groups[space.group].colour
        canvas.rect(cell.band, (mix(colour, WHITE, 0.1), mix(colour, BLACK, 0.08)), CELL_RADIUS, square=cell.outward)
    size, style = (15.0, "bold") if cell.name.w > 100 else (14.5 if theme.board.size <= 32 else 12.5, "text")
    art = cell.art
    if theme.board.size <= MOST_NAMED_SPACES or not canvas.measure(look.name, *cell.name[2:], size, style).cut:
        canvas.text(look.name, cell.name, size, colours.ink, style)
    elif art == cell.tag:
        art = cell.name
    if art != cell.tag:
        paint_vignette(canvas, look.picture, art)
