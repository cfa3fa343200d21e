"""Deeds, cash and favours as little cards, where there is room for more than a list."""

from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.cards import space_colour
from opoly_desktop.painting.colour import BLACK, faded, ink_on, mix, plate
from opoly_desktop.painting.figures import building_sprite
from opoly_desktop.painting.ownership import paint_shield
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Asset
from opoly_desktop.ui.board.tiles import rent_now
from opoly_desktop.ui.widgets import Ui
from opoly_desktop.words.log import span_of

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_YARD, _PICTURE = 18.0, 44.0
"""The side of a building, and the least of a picture beside it."""


def draw_little_card(ui: Ui, box: Box, title: str, colour: str, picture: Asset | None, art: Box | None = None) -> Box:
    """A title over a picture, which may keep to `art`. Returns the line at its foot."""
    within = Box(*map(round, (art or _middle_of(box)).moved(-box.x, -box.y)))
    face = title, colour, picture, within
    ui.canvas.part(("little card", *face), box, partial(_paint_card, *face, ui.lifted))
    return box.cut("bottom", 22)[0].inset(3, 2)


def _middle_of(card: Box) -> Box:
    return card.cut("top", 34, 3)[1].cut("bottom", 22)[1].inset(5, 0)


def _paint_card(title: str, colour: str, picture: Asset | None, art: Box, paper: str, canvas: Screen, box: Box) -> None:
    colour, head, art = plate(colour), box.cut("top", 34)[0], art.moved(box.x, box.y)
    canvas.shadow(box.moved(0, 2), 6, 4, faded(BLACK, 0.3))
    canvas.rect(box, paper, 6)
    canvas.rect(head, colour, 6, "bottom")
    canvas.outline(box, faded(canvas.colours.ink, 0.3), 6)
    canvas.text(title, head.inset(3, 2), 13, ink_on(colour), "bold", lines=2)
    paint_vignette(canvas, picture, art)


def draw_little_immunity(ui: Ui, box: Box, at: int, rounds: int, colour: str) -> None:
    """A deed's picture under a shield of the `colour` of the player who would land there free."""
    canvas, look = ui.canvas, ui.canvas.theme.spaces[at]
    words, art = _middle_of(box).grown("bottom", 1).cut("bottom", 18)
    foot = draw_little_card(ui, box, look.name, space_colour(canvas.theme, at), look.picture, art)
    picture = art.middle(min(art.w, art.h))
    paint_shield(canvas, Box.around(picture.at(0.8, 0.8), max(22, picture.w * 0.48)).kept_in(art), colour)
    canvas.text("No rent", words, 13, ui.colours.ink, "bold", lines=1)
    canvas.text(span_of(rounds), foot.inset(-1, 0), 13, ui.colours.ink, lines=1)


def draw_little_deed(scene: "BoardScene", ui: Ui, box: Box, at: int, rent: bool = False) -> None:
    """With its price, or with its present rent. Buildings keep off its picture."""
    game, look = scene.session.game, scene.theme.spaces[at]
    space, level = game.board.spaces[at], game.table.level[at]
    sites, art = _yard(_middle_of(box), level) if level else ([], None)
    foot = draw_little_card(ui, box, look.name, space_colour(scene.theme, at), look.picture, art)
    if game.table.mortgaged[at]:
        ui.canvas.rect(box.cut("top", 34)[1], faded(mix(ui.lifted, ui.colours.ink, 0.25), 0.75), 6, "top")
        ui.canvas.icon("lock", box.cut("top", 34)[1].cut("bottom", 22)[1].middle(28), ui.colours.ink)
    figure = rent_now(scene.wording, game, at) if rent or game.table.mortgaged[at] else scene.wording.money(space.price)
    for site in sites:
        ui.canvas.stamp(building_sprite(ui.canvas, level, int(site.w) - 2), site.centre)
    ui.canvas.text(figure, foot, 14, ui.colours.ink, "bold", lines=1)


def _yard(room: Box, level: int) -> tuple[list[Box], Box]:
    """A place for each building, beside the picture on a wide card or else under it, and the picture's."""
    count = 1 if level == HOTEL else level
    if (spare := room.w + 3 - min(room.h, _PICTURE)) >= 1.5 * _YARD:
        yard, art = room.grown("right", 3).cut("right", min(spare, 2 * _YARD + 4))
        across = 1 + (count > 2)
        pitch, down = min(yard.w / across, 32 if level == HOTEL else _YARD + 4), -(-count // across)
        rows = yard.middle(across * pitch, down * pitch).rows(down)
        return [site for row in rows for site in row.columns(across)][:count], art
    pitch = min(room.w / count, _YARD + 2)
    yard, art = room.cut("bottom", pitch, 1)
    return yard.middle(pitch * count, pitch).columns(count), art
