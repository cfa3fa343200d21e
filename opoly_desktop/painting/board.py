"""The board as it is printed, before anyone owns anything."""

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import RADIUS, Canvas
from opoly_desktop.painting.cards import paint_card_back
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, mix
from opoly_desktop.painting.geometry import FRAME, BoardLayout, Cell
from opoly_desktop.painting.pieces import is_photograph, paint_vignette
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
    _paint_stage(canvas, layout)
    wording = Wording(canvas.theme)
    for at, cell in enumerate(layout.cells):
        _paint_space(canvas, at, cell)
        if cell.tag and (prices or not canvas.theme.board.spaces[at].group):
            paint_price(canvas, cell, price_tag(wording, at))


def paint_price(canvas: Canvas, cell: Cell, text: str) -> None:
    if cell.tag and not canvas.measure(text, cell.tag.w, cell.tag.h, 13, "bold", 1).cut:
        canvas.text(text, cell.tag, 13, canvas.colours.ink, "bold", lines=1)


def paint_title(canvas: Canvas, title: str, box: Box, size: float) -> None:
    """The theme's colour for it was chosen for its own drawing, so on a photograph it gets a plate."""
    colour = canvas.colours.title
    if is_photograph(canvas.theme.art.get("centre")):
        room = box.inset(size * 0.4, size * 0.1)
        block = canvas.measure(title, room.w, room.h, size * 0.8, "display", 2)
        canvas.rect(
            box.middle(block.width + size * 0.8, block.height + size * 0.2), faded(canvas.colours.panel, 0.88), size / 5
        )
        canvas.text(title, room, size * 0.8, canvas.colours.chalk, "display", lines=2)
        return
    shadow = "#00000070" if ink_on(colour) != WHITE else "#ffffffb0"
    canvas.text(title, box, size, colour, "display", lines=2, shadow=shadow)


def _paint_stage(canvas: Canvas, layout: BoardLayout) -> None:
    theme, stage = canvas.theme, layout.stage
    canvas.rect(stage, mix(theme.colours.panel, theme.colours.table, 0.4), CELL_RADIUS)
    canvas.picture(theme.art.get("centre"), stage, cover=True, radius=CELL_RADIUS)
    paint_title(canvas, theme.name, stage.cut("top", stage.h * 0.21)[0].inset(stage.w * 0.14, 10), stage.h * 0.13)
    for deck, box in zip(theme.decks, layout.deck_boxes(len(theme.decks)), strict=True):
        canvas.shadow(box.inset(-2).moved(1, 7), 6, 10, "#000000b0")
        for depth in 4, 2:
            canvas.rect(box.moved(0, depth), mix(theme.decks[deck].colour, WHITE, 0.9 - depth * 0.1), 6)
        paint_card_back(canvas, deck, box)
        canvas.outline(box.inset(-1.5), "#fbf6e9", 6, 2.5)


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
