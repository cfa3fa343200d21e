"""Deeds in small: a chip or a slip for a long list, and a set at a glance."""

from typing import TYPE_CHECKING

from opoly_desktop.games.board import values
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.track.table import BANK, HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.cards import space_colour
from opoly_desktop.painting.colour import GOOD, WHITE, faded, ink_on, mix, plate
from opoly_desktop.painting.figures import building_sprite
from opoly_desktop.painting.pieces import paint_badge, paint_vignette
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.controls import Action, Control
from opoly_desktop.ui.widgets import Ui
from opoly_desktop.words import Wording
from opoly_desktop.words.trades import face_value, prospect

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

CHIP, SLIM_CHIP = 38.0, 22.0
_TWO_LINES = 30.0
_LEAST_TILE = 22.0
"""A set too large for tiles of this size is only told in words."""


def paint_tick(canvas: Screen, box: Box, icon: str = "check", colour: str = GOOD) -> None:
    canvas.ellipse(box, WHITE)
    canvas.ellipse(box.inset(1.5), plate(colour))
    canvas.icon(icon, box.middle(box.w * 0.66), WHITE)


def _draw_state(scene: "BoardScene", ui: Ui, box: Box, at: int) -> Box:
    """A padlock or the buildings, from the right. Returns the room that is left."""
    table = scene.session.game.table
    if table.mortgaged[at]:
        mark, box = box.cut("right", 16)
        ui.canvas.icon("lock", mark.middle(14), ui.colours.ink)
    elif level := table.level[at]:
        count, side = (1, 14) if level == HOTEL else (level, 12)
        marks, box = box.cut("right", 3 + 15 * count)
        for place in range(count):
            ui.canvas.stamp(building_sprite(ui.canvas, level, side), (marks.x + 8 + 15 * place, marks.centre[1]))
    return box


def draw_chip(
    scene: "BoardScene", ui: Ui, box: Box, at: int, chosen: bool = False, act: Action | None = None, why_not: str = ""
) -> None:
    """Its colour, picture, name and price. One that is chosen has a tick, and a slim one no picture."""
    canvas, look = ui.canvas, scene.theme.spaces[at]
    pointed = bool(act) and ui.add(Control(("deed", at), box, act, look.name, why_not=why_not, first=not why_not))
    fill = mix(ui.lifted, ui.colours.accent, 0.4 if chosen else 0.2 * pointed)
    canvas.rect(box, ui.tint(0.06) if why_not else fill, 6)
    swatch, words = box.cut("left", 8, 2)
    canvas.rect(swatch, space_colour(scene.theme, at), 4, "right")
    if not why_not:
        canvas.outline(box, ui.colours.ink if chosen else faded(ui.colours.ink, 0.3), 6, 1.5 if chosen else 1)
    is_slim, table = box.h < _TWO_LINES, scene.session.game.table
    side = min(30, box.h - 4) if look.picture and not is_slim else 1
    art, words = words.cut("right", 4)[1].cut("left", side, 3)
    price = scene.wording.money(face_value(scene.session.game, Goods(deeds=(at,))))
    ink = ui.colours.ink if chosen else ui.soft_ink
    name, foot = (words, words) if is_slim else words.middle(words.w, min(words.h - 3, 36)).moved(0, -0.5).rows(2)
    if chosen:
        mark, foot = foot.cut("right", 17, 2)
        paint_tick(canvas, mark.middle(17))
    if not is_slim:
        paint_vignette(canvas, look.picture, art.middle(side))
        price = "Mortgaged" if table.mortgaged[at] and not chosen else price
        canvas.text(price, _draw_state(scene, ui, foot, at), 13, ink, align="left", lines=1)
    elif chosen or table.mortgaged[at]:
        name = _draw_state(scene, ui, foot, at)
    else:
        name = foot.cut("right", canvas.text(price, foot, 12, ink, align="right", lines=1).w, 4)[1]
    canvas.text(look.name, name, 14 - is_slim, ui.soft_ink if why_not else ui.colours.ink, "bold", "left", lines=1)


def draw_slip(scene: "BoardScene", ui: Ui, box: Box, at: int) -> None:
    """Its name on its colour, over its present rent and what stands on it."""
    canvas, game, look = ui.canvas, scene.session.game, scene.theme.spaces[at]
    colour, (head, foot) = plate(space_colour(scene.theme, at)), box.cut("top", min(22, box.h * 0.47))
    canvas.rect(box, ui.tint(0.16) if game.table.mortgaged[at] else ui.lifted, 6)
    canvas.rect(head, colour, 6, "bottom")
    canvas.outline(box, faded(ui.colours.ink, 0.3), 6)
    canvas.text(look.name, head.inset(6, 0), 13, ink_on(colour), "bold", "left", lines=1)
    words = _draw_state(scene, ui, foot.inset(6, 0).grown("right", 4), at)
    rent = rent_now(scene.wording, game, at)
    if canvas.measure(rent, 1e4, words.h, 13, "bold", 1).width > words.w:  # Houses may leave no room for the word.
        rent = rent.removeprefix("Rent ")
    canvas.text(rent, words, 13, ui.colours.ink, "bold", "left", lines=1)


def draw_set(scene: "BoardScene", ui: Ui, box: Box, seat: int, at: int) -> None:
    """A deed among the rest of its set, and what it would mean to a player."""
    ui.canvas.rect(box, mix(ui.colours.paper, space_colour(scene.theme, at), 0.2), RADIUS)
    words, row = box.inset(12, GAP).cut("bottom", 46, 2)
    words = words if draw_set_tiles(scene, ui, row, at) else box.inset(12, GAP)
    ui.say(prospect(scene.wording, scene.session.game, seat, at), words, size=18)


def draw_set_tiles(scene: "BoardScene", ui: Ui, row: Box, at: int) -> bool:
    """Each with its owner's mark. Returns whether they had room."""
    canvas, game, colour = ui.canvas, scene.session.game, space_colour(scene.theme, at)
    group = game.board.group_of(at)
    side = min(row.h - 4, row.w / len(group) - GAP)
    if side < _LEAST_TILE:
        return False
    for each, cell in zip(group, row.middle((side + GAP) * len(group), side).columns(len(group)), strict=True):
        tile, look, owner = cell.middle(side), scene.theme.spaces[each], game.table.owner[each]
        canvas.rect(tile, ui.lifted, 6)
        band, art = tile.cut("top", side * 0.15)
        canvas.rect(band, colour, 6, "bottom")
        paint_vignette(canvas, look.picture, art.inset(side * 0.07))
        canvas.outline(tile, faded(ui.colours.ink, 1 if each == at else 0.3), 6, 2.5 if each == at else 1)
        if owner != BANK:
            mark = Box.around(tile.at(0.84, 0.84), side * 0.46)
            paint_badge(canvas, game.table.players[owner].token, scene.colours[owner], mark)
        tip = f"{look.name}: {'for sale' if owner == BANK else game.table.players[owner].name}"
        ui.add(Control(("set", each), tile, tip=tip, tabbed=False, focusable=False))
    return True


def rent_now(wording: Wording, position: values.Position, at: int) -> str:
    if position.table.mortgaged[at]:
        return "Mortgaged"
    due = values.rent(position, at, 1)
    return f"Dice ×{due}" if position.board.spaces[at].kind == "utility" else f"Rent {wording.money(due)}"
