"""What play has added to the board: owners, rents, buildings and mortgages."""

from functools import partial

from opoly_desktop.games.bars.money import FORFEIT
from opoly_desktop.games.board import values
from opoly_desktop.games.board.values import Position
from opoly_desktop.games.track.table import BANK, Player
from opoly_desktop.painting.board import CELL_RADIUS, paint_price
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, mix, plate
from opoly_desktop.painting.geometry import BoardLayout, Cell
from opoly_desktop.painting.pieces import building_boxes, paint_badge, paint_building, seat_colours
from opoly_desktop.painting.screen import Screen
from opoly_desktop.painting.shaping import clusters
from opoly_desktop.words import Wording
from opoly_desktop.words.spaces import price_tag

_PLINTH = "#fbf6e9"


def marks_of(position: Position, at: int) -> tuple[object, ...]:
    """All that `paint_ownership` shows of a deed, to tell when it must be painted again."""
    table = position.table
    owner = table.owner[at]
    if owner == BANK:
        return ()
    player = table.players[owner]
    return owner, player.name, player.token, table.level[at], table.mortgaged[at], _charge(position, at)


def _charge(position: Position, at: int) -> int:
    return values.rent(position, at, 1) if position.board.spaces[at].rents else 0


def paint_ownership(canvas: Screen, layout: BoardLayout, position: Position) -> None:
    for at, cell in enumerate(layout.cells):
        if position.board.spaces[at].group:
            key = marks_of(position, at), position.rules.absent_owner
            canvas.passage(("marks", at), key, partial(_paint_marks, position, at, cell))


def _paint_marks(position: Position, at: int, cell: Cell, canvas: Screen) -> None:
    table, space, wording = position.table, position.board.spaces[at], Wording(canvas.theme)
    owner = table.owner[at]
    if space.kind == "bar":
        label = "Free" if owner == BANK and position.rules.absent_owner == "ignore" else wording.money(FORFEIT)
    elif owner == BANK:
        label = price_tag(wording, at)
    elif table.mortgaged[at]:
        label = "No rent"
        _paint_mortgage(canvas, cell)
    else:
        label = f"dice ×{_charge(position, at)}" if space.kind == "utility" else wording.money(_charge(position, at))
    if owner == BANK:
        paint_price(canvas, cell, label)
    elif cell.tag:
        colour = seat_colours(canvas.theme, table.players)[owner]
        _paint_owner(canvas, cell, table.players[owner], colour, label, initialled=space.kind != "bar")


def paint_buildings(canvas: Canvas, cell: Cell, level: int, colour: str) -> None:
    """On a pale plinth edged in the group's colour. Where there is no room for all, one has their number."""
    boxes = building_boxes(cell, level)
    counted = len(boxes) > 1 and boxes[0].inset(1.5).overlaps(boxes[1].inset(1.5))
    if counted:
        boxes = building_boxes(cell, 2)
    plinth = Box(boxes[0].x, boxes[0].y, boxes[-1].right - boxes[0].x, boxes[-1].bottom - boxes[0].y).inset(-0.5)
    canvas.shadow(plinth.moved(0, 1), 5, 3)
    canvas.rect(plinth.inset(-1.5), colour, 6)
    canvas.rect(plinth.inset(0.5), _PLINTH, 4)
    if counted:
        canvas.text(f"×{level}", boxes.pop(), 14, "#26282e", "bold", lines=1)
    for box in boxes:
        paint_building(canvas, level, box.inset(1))


def _paint_owner(canvas: Canvas, cell: Cell, owner: Player, colour: str, label: str, initialled: bool) -> None:
    """Tokens that have colours of their own may differ in little else, so their tags show an initial."""
    assert cell.tag
    if cell.tag.w > cell.box.w - 5:  # It spans its space, so it runs to the edges.
        tag = cell.tag.inset(-2, -1).moved(0, -1 if cell.inward == "bottom" else 1)
        canvas.rect(tag, plate(colour), CELL_RADIUS, square="bottom" if cell.inward == "bottom" else "top")
    else:
        tag = cell.tag.middle(cell.tag.w - 3, min(cell.tag.h, 17))
        canvas.rect(tag, plate(colour), tag.h / 2)
    mark, words = tag.cut("left", 21)
    words = words.cut("right", 2)[1]
    fits = not canvas.measure(label, words.w, words.h, 13.5, "bold", 1).cut
    initial = clusters(owner.name)[0] if initialled and canvas.theme.token(owner.token).colour else ""
    paint_badge(canvas, owner.token, colour, (mark if fits else tag).middle(21), initial)
    if fits:
        canvas.text(label, words, 13.5, ink_on(plate(colour)), "bold", lines=1)


def _paint_mortgage(canvas: Canvas, cell: Cell) -> None:
    """The deed is greyed and locked, and its name can still be read."""
    colours = canvas.colours
    canvas.rect(cell.art, faded(colours.paper, 0.8))
    canvas.rect(cell.box, faded(mix(colours.paper, BLACK, 0.7), 0.3), CELL_RADIUS)
    if cell.art != cell.tag:
        lock = cell.art.middle(min(28, cell.art.h, cell.art.w))
        canvas.ellipse(lock, "#3b3b40")
        canvas.icon("lock", lock.inset(lock.w * 0.22), WHITE)
