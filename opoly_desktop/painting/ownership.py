"""What play has added to the board: owners, rents, buildings and mortgages."""

from functools import partial

from opoly_desktop.games.bars.money import FORFEIT
from opoly_desktop.games.board import values
from opoly_desktop.games.board.values import Position
from opoly_desktop.games.track.table import BANK
from opoly_desktop.painting.board import CELL_RADIUS, PRICE_SIZE, fade_picture, paint_price, paint_salary
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, faded, ink_on, mix, plate
from opoly_desktop.painting.figures import building_sprite, dimmed
from opoly_desktop.painting.geometry import BoardLayout, Cell
from opoly_desktop.painting.pieces import building_boxes, paint_mark, seat_colours
from opoly_desktop.painting.screen import Screen
from opoly_desktop.words import Wording
from opoly_desktop.words.spaces import price_tag

_MARK = 21.0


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
    for at, cell in enumerate(layout.cells):
        if position.board.spaces[at].group:
            key = marks_of(position, at), position.rules.absent_owner
            canvas.passage(("marks", at), key, partial(_paint_marks, position, at, cell))
    salary = position.rules.salary
    canvas.passage("salary", salary, lambda own: paint_salary(own, layout.cells[0], salary))


def _paint_marks(position: Position, at: int, cell: Cell, canvas: Screen) -> None:
    table, space, wording = position.table, position.board.spaces[at], Wording(canvas.theme)
    owner = table.owner[at]
    if space.kind == "bar":
        label = "Free" if owner == BANK and position.rules.absent_owner == "ignore" else wording.money(FORFEIT)
    elif owner == BANK:
        label = price_tag(wording, at)
    elif table.mortgaged[at]:
        label = wording.money(0)
        _paint_mortgage(canvas, at, cell)
    else:
        label = f"dice ×{_charge(position, at)}" if space.kind == "utility" else wording.money(_charge(position, at))
    if owner == BANK:
        paint_price(canvas, cell, label)
    elif cell.tag:
        colour = seat_colours(canvas.theme, table.players)[owner]
        _paint_owner(canvas, cell.tag, table.players[owner].token, colour, label, table.mortgaged[at])


def paint_buildings(canvas: Screen, layout: BoardLayout, at: int, level: int, dim: bool = False) -> None:
    for box in building_boxes(layout.cells[at], level, layout.piece_scale):
        sprite = building_sprite(canvas, level, box.w)
        canvas.stamp(dimmed(sprite, canvas.colours.panel) if dim else sprite, box.centre)


def _paint_owner(canvas: Canvas, tag: Box, token: str, colour: str, rent: str, locked: bool) -> None:
    """A pill, so that a stripe only ever means a group. Where the rent has no room, the mark is alone."""
    keyline, fill = mix(colour, BLACK, 0.7), plate(colour)
    pill = tag.inset(0, 0.5)
    canvas.rect(pill, keyline, pill.h / 2)
    canvas.rect(pill.inset(1), fill, pill.h / 2)
    mark, words = tag.cut("left", _MARK - 2, 1)
    words = words.cut("right", 4)[1]
    fits = _fits(canvas, rent, words)
    mark = (mark if fits else tag).middle(_MARK)
    canvas.ellipse(mark, keyline)
    paint_mark(canvas, token, colour, mark.inset(1))
    if fits and locked:
        lock, rest = words.middle(min(words.w, 36), words.h).cut("left", 12, 1)
        fits = _fits(canvas, rent, rest)
        canvas.icon("lock", (lock if fits else words).middle(12), ink_on(fill))
        words = rest
    if fits:
        canvas.text(rent, words, PRICE_SIZE, ink_on(fill), "bold", lines=1)


def _fits(canvas: Canvas, rent: str, box: Box) -> bool:
    return not canvas.measure(rent, box.w, box.h, PRICE_SIZE, "bold", 1).cut


def _paint_mortgage(canvas: Canvas, at: int, cell: Cell) -> None:
    """The deed is greyed, and its name can still be read."""
    fade_picture(canvas, at, cell)
    canvas.rect(cell.box, faded(mix(canvas.colours.ink, "#70747c", 0.6), 0.42), CELL_RADIUS)
