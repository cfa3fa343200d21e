"""The lid of a theme's box, which stands in for its board until the pictures on that are rendered."""

from itertools import cycle

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.centre import paint_scenery
from opoly_desktop.painting.colour import faded, mix
from opoly_desktop.painting.gallery import Gallery
from opoly_desktop.painting.logo import paint_logo
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.menus.figures import draw_figure
from opoly_desktop.words.help.writer import Dice

_TILES = 12


def ask_for_cover(gallery: Gallery, theme: Theme) -> None:
    """Ahead of any board's many small pictures."""
    if centre := theme.art.get("centre"):
        gallery.rendered(centre, 512)


def share_rendered(gallery: Gallery, theme: Theme) -> float:
    """Of the pictures on its spaces and decks. One that cannot be rendered is not waited for."""
    every = *(space.picture for space in theme.spaces), *(deck.emblem for deck in theme.decks.values())
    pictures, misses = dict.fromkeys(filter(None, every)), gallery.misses
    for picture in pictures:
        gallery.rendered(picture, 1)
    return 1 - (gallery.misses - misses) / max(1, len(pictures))


def paint_cover(canvas: Screen) -> None:
    box = canvas.box
    paint_scenery(canvas, box, RADIUS - 4)
    if not canvas.has_picture(canvas.theme.art.get("centre"), box):
        draw_figure(canvas, Dice(5, 3), Box.around(box.at(0.5, 0.52), box.h * 0.44))
    canvas.outline(box, faded(canvas.colours.accent, 0.8), RADIUS - 4)
    paint_logo(canvas, canvas.theme.name, box.cut("top", box.h * 0.3)[0].inset(2 * GAP, GAP), box.h * 0.17)


def draw_progress(canvas: Screen, cover: Box, share: float) -> None:
    """A row of spaces that take the colours of the board's groups, one by one."""
    colours, plate = canvas.colours, cover.cut("bottom", 46 + 2 * GAP)[0].middle(210, 46)
    canvas.shadow(plate.moved(0, 2), blur=8)
    canvas.rect(plate, colours.panel, RADIUS)
    row, words = plate.inset(12, 6).cut("bottom", 12)
    canvas.text("Setting out the board…", words, 14, colours.chalk, "bold", lines=1)
    groups = cycle([group.colour for group in canvas.theme.groups.values()] or [colours.accent])
    for number, (tile, colour) in enumerate(zip(row.inset(0, 2).columns(_TILES, 3), groups, strict=False)):
        canvas.rect(tile, colour if number <= share * _TILES else mix(colours.panel, colours.chalk, 0.16), 2)
