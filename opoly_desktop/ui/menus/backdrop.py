"""A theme's illustration behind a whole screen."""

from collections.abc import Callable
from functools import partial
from itertools import cycle

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.centre import paint_scenery
from opoly_desktop.painting.colour import faded
from opoly_desktop.painting.deeds import paint_small_deed
from opoly_desktop.painting.dice import die
from opoly_desktop.painting.screen import Layer, Screen

_layer = Layer()
_SIGNS = "house", "train-front", "store", "landmark", "ferris-wheel", "anchor", "gem"


def draw_backdrop(canvas: Screen, finish: Callable[[Screen], object]) -> None:
    """`finish` paints over it, and is kept with it."""

    def paint(own: Screen) -> None:
        paint_scenery(own, own.box)
        if not own.has_picture(own.theme.art.get("centre"), own.box):
            _paint_stand_in(own)
        finish(own)

    _layer.draw(canvas, finish, paint)


def _paint_stand_in(canvas: Screen) -> None:
    """A fan of deeds and two dice, which need no rendering."""
    box, colours = canvas.box, canvas.colours
    canvas.shadow(Box.around(box.at(0.5, 0.5), 760, 300), 150, 140, faded(colours.accent, 0.3))
    groups = cycle([group.colour for group in canvas.theme.groups.values()] or [colours.accent])
    for place, (sign, colour) in enumerate(zip(_SIGNS, groups, strict=False), -(len(_SIGNS) // 2)):
        deed = canvas.sprite(("plain deed", sign, colour), 170, 230, partial(_paint_deed, sign, colour))
        canvas.stamp(deed, (box.w / 2 + 122 * place, box.h * 0.45 + 8 * place**2), turn=-7 * place)
    for value, across, twist in (5, 0.22, -17), (3, 0.78, 14):
        canvas.shadow(Box.around(box.at(across, 0.82), 104).moved(4, 18), 30, 20)
        canvas.stamp(die(value, round(96 * canvas.scale), 0, twist), box.at(across, 0.82))


def _paint_deed(sign: str, colour: str, canvas: Screen) -> None:
    card = canvas.box.inset(18)
    canvas.shadow(card.moved(0, 4), blur=12)
    paint_small_deed(canvas, card, colour, sign)
