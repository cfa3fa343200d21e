"""What play has added to the board: owners, rents, buildings and mortgages."""

from functools import cache, partial

from opoly_desktop.games.bars.money import FORFEIT
from opoly_desktop.games.board import values
from opoly_desktop.games.board.values import Position
from opoly_desktop.games.track.table import BANK
from opoly_desktop.painting.board import (
    CELL_RADIUS,
    PRICE_SIZE,
    name_sizes,
    paint_price,
    paint_salary,
    paint_space,
    space_paper,
)
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, legible, mix
from opoly_desktop.painting.figures import building_sprite, dimmed
from opoly_desktop.painting.geometry import BAND, BoardLayout, Cell
from opoly_desktop.painting.pieces import building_boxes, paint_badge, seat_colours
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Theme
from opoly_desktop.words import Wording
from opoly_desktop.words.spaces import price_tag

_MARK = 23.0
_EDGE = 2.0
_MORTGAGED = "#83868c"


def marks_of(position: Position, at: int) -> tuple[object, ...]:
    """All that `paint_ownership` shows of a deed, to tell when it must be painted again."""
    table = position.table
    owner = table.owner[at]
    if owner == BANK:
        return ()
    player = table.players[owner]
    return owner, player.token, table.level[at], table.mortgaged[at], _charge(position, at)


def _charge(position: Position, at: int) -> int:
    return values.rent(position, at, 1) if position.board.spaces[at].rents else 0


def paint_ownership(canvas: Screen, layout: BoardLayout, position: Position) -> None:
    sizes = cache(partial(name_sizes, canvas, layout))

    def paint_deed(at: int, own: Screen) -> None:
        paper = deed_paper(own.theme, position, at)
        paint_space(own, at, layout.cells[at], paper, sizes())
        if position.table.mortgaged[at]:
            own.rect(layout.cells[at].art, faded(paper, 0.65))
        _paint_marks(own, position, at, layout.cells[at], paper)

    for at, space in enumerate(position.board.spaces):
        if space.group:
            key = marks_of(position, at), position.rules.absent_owner
            canvas.passage(("marks", at), key, partial(paint_deed, at))
    salary = position.rules.salary
    canvas.passage("salary", salary, lambda own: paint_salary(own, layout.cells[0], salary))


def deed_paper(theme: Theme, position: Position, at: int) -> str:
    """Tinted in its owner's colour, or grey while it is mortgaged."""
    table, paper = position.table, space_paper(theme, at)
    if table.owner[at] == BANK:
        return paper
    if table.mortgaged[at]:
        return mix(paper, _MORTGAGED, 0.6)
    colour = seat_colours(theme, table.players)[table.owner[at]]
    # Mixed into cream, blue and purple would turn grey.
    return mix(paper, colour, 0.3) if ink_on(paper) == WHITE else mix(WHITE, colour, 0.38)


def _paint_marks(canvas: Canvas, position: Position, at: int, cell: Cell, paper: str) -> None:
    table, space, wording = position.table, position.board.spaces[at], Wording(canvas.theme)
    owner = table.owner[at]
    if space.kind == "bar":
        label = "Free" if owner == BANK and position.rules.absent_owner == "ignore" else wording.money(FORFEIT)
    elif owner == BANK:
        label = price_tag(wording, at)
    elif table.mortgaged[at]:
        label = wording.money(0)
    else:
        label = f"dice ×{_charge(position, at)}" if space.kind == "utility" else wording.money(_charge(position, at))
    if owner == BANK:
        paint_price(canvas, cell, label)
    elif cell.tag:
        colour = seat_colours(canvas.theme, table.players)[owner]
        _paint_edge(canvas, cell, colour)
        mark = _paint_rent(canvas, cell.tag, label, legible(canvas.colours.ink, paper), table.mortgaged[at])
        paint_badge(canvas, table.players[owner].token, colour, mark.kept_in(cell.box), small=True)


def paint_buildings(canvas: Screen, layout: BoardLayout, at: int, level: int, dim: bool = False) -> None:
    for box in building_boxes(layout.cells[at], level, layout.piece_scale):
        sprite = building_sprite(canvas, level, box.w)
        canvas.stamp(dimmed(sprite, canvas.colours.panel) if dim else sprite, box.centre)


def _paint_edge(canvas: Canvas, cell: Cell, colour: str) -> None:
    """A dark line parts it from the group's band, which may be of the same colour."""
    body = cell.box
    if cell.band:
        body = body.cut(cell.inward, BAND)[1]
        canvas.rect(body.cut(cell.inward, _EDGE)[0], mix(canvas.colours.panel, BLACK, 0.2))
        body = body.cut(cell.inward, 1)[1]
    canvas.outline(body, colour, CELL_RADIUS, _EDGE)


def _paint_rent(canvas: Canvas, tag: Box, rent: str, ink: str, locked: bool) -> Box:
    """Returns the place left for the owner's mark, which is alone where the rent has no room."""
    words = tag.cut("left", _MARK - 2)[1].cut("right", 1)[1].moved(0, -1)
    if not _fits(canvas, rent, words):
        return tag.middle(min(_MARK, tag.h + 4))
    mark = Box.around((tag.x + _MARK / 2 - 3, tag.centre[1] + 1), _MARK)
    if locked:
        lock, rest = words.middle(min(words.w, 36), words.h).cut("left", 12, 1)
        canvas.icon("lock", (lock if _fits(canvas, rent, rest) else words).middle(12), ink)
        words = rest
    if _fits(canvas, rent, words):
        canvas.text(rent, words, PRICE_SIZE, ink, "bold", lines=1)
    return mark


def _fits(canvas: Canvas, rent: str, box: Box) -> bool:
    return not canvas.measure(rent, box.w, box.h, PRICE_SIZE, "bold", 1).cut
