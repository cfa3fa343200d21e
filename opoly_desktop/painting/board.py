"""The board as it is printed, before anyone owns anything."""

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.centre import paint_stage
from opoly_desktop.painting.colour import BLACK, WHITE, faded, is_dark, legible, mix
from opoly_desktop.painting.geometry import FRAME, BoardLayout, Cell
from opoly_desktop.painting.pieces import jail_part, paint_vignette
from opoly_desktop.painting.typeset import LEADING
from opoly_desktop.themes.model import Theme, shared
from opoly_desktop.words import Wording
from opoly_desktop.words.spaces import price_tag

CELL_RADIUS = 4.0
PRICE_SIZE = 13.0
_NAME_LEADING = 1.04
_LEAST_PICTURE, _LINE = 16, 13
_ARROW_HEAD, _ARROW_TAIL = map(shared, ("arrow-head", "arrow-tail"))
MOST_NAMED_SPACES = 48
"""On a larger board a name that does not fit is left to the deed that pointing shows."""


def paint_table(canvas: Canvas, box: Box) -> None:
    canvas.rect(box, canvas.colours.table)
    canvas.picture(canvas.theme.art.get("table"), box, cover=True)


def paint_board(canvas: Canvas, layout: BoardLayout, prices: bool = True, ledge: float = 0) -> None:
    """Without `prices` the spaces that can be owned are left for `paint_ownership`."""
    colours, box, radius = canvas.colours, layout.box, CELL_RADIUS + FRAME
    canvas.shadow(box.moved(0, 4), radius, 14, "#000000b0")
    canvas.rect(box, mix(colours.panel, BLACK, 0.2), radius)
    canvas.outline(box, faded(colours.accent, 0.8), radius, 1.5)
    paint_stage(canvas, layout, ledge)
    wording, sizes = Wording(canvas.theme), name_sizes(canvas, layout)
    for at, cell in enumerate(layout.cells):
        if prices or not canvas.theme.board.spaces[at].group:
            paint_space(canvas, at, cell, space_paper(canvas.theme, at), sizes)
            paint_price(canvas, cell, "Visiting" if at in layout.lockups else price_tag(wording, at))
        if _has_yard(layout, at):
            canvas.picture(jail_part(canvas.theme, at, "bench"), cell.ground)
    if prices:
        paint_salary(canvas, layout.cells[0], canvas.theme.rules().salary)


def paint_price(canvas: Canvas, cell: Cell, text: str) -> None:
    if cell.tag and not canvas.measure(text, cell.tag.w, cell.tag.h, PRICE_SIZE, "bold", 1).cut:
        canvas.text(text, cell.tag, PRICE_SIZE, canvas.colours.ink, "bold", lines=1)


def paint_salary(canvas: Canvas, start: Cell, salary: int) -> None:
    """On the shaft of an arrow that shows the way round."""
    assert start.tag
    text, ink = Wording(canvas.theme).say("Collect {amount}", amount=salary) if salary else "", canvas.colours.ink
    words = canvas.text(text, start.tag.inset(start.tag.h, 0), PRICE_SIZE, ink, "bold", lines=1)
    arrow = start.tag.middle(words.w + 8 * bool(text) + 2 * start.tag.h, start.tag.h)
    for side, part in ("left", _ARROW_HEAD), ("right", _ARROW_TAIL):
        canvas.picture(part, arrow.cut(side, arrow.h)[0])


def space_paper(theme: Theme, at: int) -> str:
    """Faintly tinted on a corner, or in the colour of its deck or its bar."""
    space, colours = theme.board.spaces[at], theme.colours
    if is_dark(colours.paper):  # On dark paper warm tints turn to mud.
        return mix(colours.paper, colours.ink, 0.06 * (at in theme.board.corners))
    if space.kind == "bar":
        return mix(colours.paper, theme.groups[space.group].colour, 0.1)
    if len(space.decks) == 1:
        return mix(colours.paper, theme.decks[space.decks[0]].colour, 0.1)
    return mix(colours.paper, colours.accent, 0.13 * (at in theme.board.corners))


def _has_yard(layout: BoardLayout, at: int) -> bool:
    return at in layout.lockups and at in layout.corners


def _name_style(theme: Theme, at: int) -> str:
    return "bold" if at in theme.board.corners else "text"


def _name_room(cell: Cell) -> Box:
    """The box in which ordinary lines would fit as the closer lines of a name do."""
    return cell.name._replace(h=cell.name.h * (LEADING / _NAME_LEADING))


def _with_room_for_name(canvas: Canvas, at: int, cell: Cell) -> Cell:
    """A name that two lines cannot hold takes a third from its picture."""
    name = canvas.theme.spaces[at].name
    is_stacked = cell.art.y >= cell.name.bottom or cell.art.bottom <= cell.name.y
    if not (is_stacked and cell.art.h > 3 * _LINE and canvas.measure(name, *_name_room(cell)[2:], 0).cut):
        return cell
    towards, away = ("bottom", "top") if cell.art.y > cell.name.y else ("top", "bottom")
    return cell._replace(name=cell.name.grown(towards, _LINE), art=cell.art.grown(away, -_LINE))


def name_sizes(canvas: Canvas, layout: BoardLayout) -> dict[str, float]:
    """One size for the corners, and one for all the other spaces. With larger text, each is as large as it can be."""
    theme, sizes = canvas.theme, {}
    for style, most in ("bold", 15.0), ("text", 13.5 if theme.board.size <= 32 else 12.5):
        cells = [(at, cell) for at, cell in enumerate(layout.cells) if _name_style(theme, at) == style]
        names = ((theme.spaces[at].name, _name_room(_with_room_for_name(canvas, at, cell))) for at, cell in cells)
        sizes[style] = most if canvas.text_scale > 1 else canvas.even_size(names, most, style)
    return sizes


def paint_band(canvas: Canvas, at: int, cell: Cell) -> None:
    if cell.band:
        colour = canvas.theme.groups[canvas.theme.board.spaces[at].group].colour
        canvas.rect(cell.band, (mix(colour, WHITE, 0.1), mix(colour, BLACK, 0.08)), CELL_RADIUS, square=cell.outward)


def paint_space(canvas: Canvas, at: int, cell: Cell, paper: str, sizes: dict[str, float], lit: bool = True) -> None:
    """Its band, its name and its picture."""
    theme = canvas.theme
    space, look = theme.board.spaces[at], theme.spaces[at]
    canvas.rect(cell.box, paper, CELL_RADIUS)
    if is_dark(paper):  # The gaps between dark spaces would not show.
        canvas.outline(cell.box, mix(paper, canvas.colours.ink, 0.22), CELL_RADIUS)
    if space.kind == "bar":  # A neon tube, which in play is lit only where the owner is at the table.
        for width, glow in ((5.5, 0.1), (3.6, 0.25), (2, 1)) if lit else ((1.4, 0.25),):
            canvas.outline(cell.box, faded(theme.groups[space.group].colour, glow), CELL_RADIUS, width)
    paint_band(canvas, at, cell)
    cell = _with_room_for_name(canvas, at, cell)
    style, art = _name_style(theme, at), cell.art
    size = sizes[style]
    if theme.board.size <= MOST_NAMED_SPACES or not canvas.measure(look.name, *_name_room(cell)[2:], size, style).cut:
        canvas.text(look.name, cell.name, size, legible(canvas.colours.ink, paper), style, leading=_NAME_LEADING)
    elif art.w < _LEAST_PICTURE:
        art = cell.name
    if art.w >= _LEAST_PICTURE:
        paint_vignette(canvas, look.picture, art)
