"""What play has added to the board: owners, rents, buildings and mortgages."""

from opoly_desktop.games.board import values
from opoly_desktop.games.board.values import Position
from opoly_desktop.games.track.table import BANK
from opoly_desktop.painting.board import CELL_RADIUS, paint_price
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, mix, plate
from opoly_desktop.painting.geometry import BoardLayout, Cell
from opoly_desktop.painting.pieces import building_boxes, paint_badge, paint_building, seat_colours
from opoly_desktop.words import Wording
from opoly_desktop.words.spaces import price_tag


def marks_of(position: Position, at: int) -> tuple[object, ...]:
    """All that `paint_ownership` shows of a deed, to tell when it must be painted again."""
    table = position.table
    owner = table.owner[at]
    if owner == BANK:
        return ()
    return owner, table.players[owner].token, table.level[at], table.mortgaged[at], _charge(position, at)


def _charge(position: Position, at: int) -> int:
    return values.rent(position, at, 1) if position.board.spaces[at].rents else 0


def paint_ownership(canvas: Canvas, layout: BoardLayout, position: Position) -> None:
    table, wording = position.table, Wording(canvas.theme)
    colours = seat_colours(canvas.theme, table.players)
    for at, cell in enumerate(layout.cells):
        space, owner = position.board.spaces[at], table.owner[at]
        if owner == BANK:
            if space.group:
                paint_price(canvas, cell, price_tag(wording, at))
            continue
        if table.mortgaged[at]:
            _paint_mortgage(canvas, cell)
        if space.kind == "bar":
            label = table.players[owner].name.split()[0]
        elif table.mortgaged[at]:
            label = "No rent"
        elif space.kind == "utility":
            label = f"dice ×{_charge(position, at)}"
        else:
            label = wording.money(_charge(position, at))
        canvas.outline(cell.box, colours[owner], CELL_RADIUS, 2)
        if cell.tag:
            _paint_owner(canvas, cell.tag, table.players[owner].token, colours[owner], label)
        if cell.band:
            for box in building_boxes(cell.band, table.level[at]):
                paint_building(canvas, table.level[at], box)


def _paint_owner(canvas: Canvas, tag: Box, token: str, colour: str, label: str) -> None:
    tag = tag.middle(tag.w, min(tag.h, 17))
    canvas.rect(tag, plate(colour), tag.h / 2)
    mark, words = tag.cut("left", 19)
    words = words.inset(1, 0)
    fits = not canvas.measure(label, words.w, words.h, 13, "bold", 1).cut
    paint_badge(canvas, token, colour, (mark if fits else tag).middle(22))
    if fits:
        canvas.text(label, words, 13, ink_on(plate(colour)), "bold", lines=1)


def _paint_mortgage(canvas: Canvas, cell: Cell) -> None:
    """The deed is greyed and locked, and its name can still be read."""
    colours = canvas.colours
    canvas.rect(cell.art, faded(colours.paper, 0.8))
    canvas.rect(cell.box, faded(mix(colours.paper, BLACK, 0.7), 0.3), CELL_RADIUS)
    if cell.art != cell.tag:
        lock = cell.art.middle(min(28, cell.art.h, cell.art.w))
        canvas.ellipse(lock, "#3b3b40")
        canvas.icon("lock", lock.inset(lock.w * 0.22), WHITE)
