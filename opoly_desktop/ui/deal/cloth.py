"""The card table itself: a wooden rim round the cloth, and the lines that are printed on it."""

from functools import partial
from math import cos, radians, sin

from opoly_desktop.painting.board import paint_table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import RADIUS
from opoly_desktop.painting.colour import BLACK, WHITE, contrast, faded, mix
from opoly_desktop.painting.deal_cards import CORNER
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Colours
from opoly_desktop.ui.deal.felt import paint_felt, paint_name
from opoly_desktop.ui.deal.layout import RAIL, Layout

MAT_BEND = 18.0
_BINDING = 5.0
_STITCH = 7.0
"""From the start of one stitch to the start of the next."""
_BEND = 54.0
_WOOD = "#5a3016"


def shade_of(colours: Colours) -> str:
    """What chalk is written on: deeper than the panel, or paler if the chalk is dark."""
    return mix(colours.panel, max(BLACK, WHITE, key=lambda pole: contrast(pole, colours.chalk)), 0.45)


def draw_place(canvas: Screen, box: Box) -> None:
    """Printed on the cloth, where a card will lie."""
    canvas.rect(box, "#00000024", box.h * CORNER)
    canvas.outline(box, faded(canvas.colours.accent, 0.4), box.h * CORNER)


def paint_cloth(layout: Layout, canvas: Screen) -> None:
    colours, top = canvas.colours, layout.top
    paint_table(canvas, canvas.box)
    canvas.tint("#b4b4b4")
    _paint_rim(canvas, top)
    cloth = top.inset(RAIL)
    paint_felt(canvas, cloth, _BEND - RAIL, layout.piles)
    paint_name(canvas, layout.emblem)
    for depth in range(7):  # The rim's shadow.
        canvas.outline(cloth, faded(BLACK, 0.07), _BEND - RAIL, 1 + 1.5 * depth)
    canvas.outline(cloth.inset(-1.5), colours.accent, _BEND - RAIL + 1.5, 1.5)
    canvas.rect(layout.corner, colours.panel, RADIUS)
    canvas.outline(layout.corner, faded(colours.accent, 0.45), RADIUS)


def draw_rivals_mat(canvas: Screen, box: Box, colour: str) -> None:
    """A rival's mat: deeper felt let into the cloth, bound and stitched in their colour."""
    canvas.part(("mat", colour), box, partial(_paint_mat, colour))


def _paint_mat(colour: str, canvas: Screen, box: Box) -> None:
    canvas.rect(box, faded(canvas.colours.panel, 0.72), MAT_BEND)
    for depth in range(4):  # The binding's shadow.
        canvas.outline(box, faded(BLACK, 0.1), MAT_BEND, _BINDING + 1.5 + 2 * depth)
    canvas.outline(box.inset(-1), faded(BLACK, 0.5), MAT_BEND + 1, 2)
    canvas.outline(box, mix(colour, _WOOD, 0.22), MAT_BEND, _BINDING)
    _stitch(canvas, box.inset(_BINDING / 2), MAT_BEND - _BINDING / 2, faded(mix(colour, BLACK, 0.7), 0.75))


def _stitch(canvas: Screen, box: Box, bend: float, thread: str) -> None:
    inner, thick = box.inset(bend), max(1, round(canvas.scale)) / canvas.scale
    for cell in inner.columns(round(inner.w / _STITCH)):
        for y in box.y, box.bottom:
            canvas.rect(Box.around((cell.centre[0], y), 4, thick), thread)
    for cell in inner.rows(round(inner.h / _STITCH)):
        for x in box.x, box.right:
            canvas.rect(Box.around((x, cell.centre[1]), thick, 4), thread)
    for start in range(7, 360, 30):
        turns = radians(start), radians(start + 15)
        x, y = inner.at(cos(turns[0]) > 0, sin(turns[0]) > 0)
        canvas.line([(x + bend * cos(turn), y + bend * sin(turn)) for turn in turns], thread)


def _paint_rim(canvas: Screen, top: Box) -> None:
    """Rounded over, and so lightest along its middle."""
    wood = mix(_WOOD, canvas.colours.table, 0.25)
    canvas.shadow(top.moved(0, 6), _BEND, 14, "#000000d0")
    canvas.rect(top, mix(wood, BLACK, 0.55), _BEND)
    for depth, light in (1, 0), (2.5, 0.12), (4, 0.24), (6, 0.12), (8, 0):
        canvas.outline(top.inset(depth), mix(wood, "#f0b070", light), _BEND - depth, RAIL - 2.5 - depth)
