"""The card table itself: a wooden rim round the cloth, and the lines that are printed on it."""

from functools import partial

from opoly_desktop.painting.board import paint_table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BLACK, WHITE, contrast, faded, mix
from opoly_desktop.painting.deal_cards import CORNER
from opoly_desktop.painting.logo import paint_logo
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Colours
from opoly_desktop.ui.deal.felt import paint_felt, paint_woven
from opoly_desktop.ui.deal.layout import BINDING, RAIL, Layout

MAT_BEND = 14.0
_BEND = 28.0
_LEAST_GILDED, _STITCH = 60, 9.0
_WOOD, _DYE = "#5a3016", "#0c0a10"


def shade_of(colours: Colours) -> str:
    """What chalk is written on: deeper than the panel, or paler if the chalk is dark."""
    return mix(colours.panel, max(BLACK, WHITE, key=lambda pole: contrast(pole, colours.chalk)), 0.45)


def dyed(colour: str, depth: float) -> str:
    """A deep shade of a player's colour, the same in every theme."""
    return mix(colour, _DYE, depth)


def draw_place(canvas: Screen, box: Box) -> None:
    """Pressed into the cloth, where a card will lie."""
    bend = box.h * CORNER
    canvas.outline(box.moved(0, 1.2), faded(WHITE, 0.14), bend)
    canvas.rect(box, (faded(BLACK, 0.36), faded(BLACK, 0.18)), bend)
    canvas.outline(box, faded(BLACK, 0.35), bend, 1.5)
    if box.h > _LEAST_GILDED:
        canvas.outline(box.inset(5), faded(canvas.colours.accent, 0.3), bend - 3)


def paint_cloth(layout: Layout, canvas: Screen) -> None:
    colours, top = canvas.colours, layout.top
    paint_table(canvas, canvas.box)
    canvas.tint("#b4b4b4")
    _paint_rim(canvas, top)
    cloth = top.inset(RAIL)
    paint_felt(canvas, cloth, _BEND - RAIL)
    paint_logo(canvas, canvas.theme.name, layout.emblem.inset(GAP), 54)
    for depth in range(7):  # The rim's shadow.
        canvas.outline(cloth, faded(BLACK, 0.07), _BEND - RAIL, 1 + 1.5 * depth)
    canvas.outline(cloth.inset(-1.5), colours.accent, _BEND - RAIL + 1.5, 1.5)
    canvas.rect(layout.corner, colours.panel, RADIUS)
    canvas.outline(layout.corner, faded(colours.accent, 0.45), RADIUS)


def draw_mat(canvas: Screen, box: Box, colour: str) -> None:
    """Felt in a shade of its player's colour, with a stitched binding."""
    canvas.part(("mat", colour), box, partial(_paint_mat, colour))


def light_mat(canvas: Screen, box: Box, colour: str) -> None:
    """A part of the table where the card in hand can go."""
    canvas.rect(box, faded(WHITE, 0.1), MAT_BEND)
    for reach in 1.5, 3, 4:
        canvas.outline(box.inset(-reach), faded(colour, 0.25), MAT_BEND + reach, BINDING + 2 * reach)
    canvas.outline(box, mix(colour, WHITE, 0.3), MAT_BEND, BINDING)


def _paint_mat(colour: str, canvas: Screen, box: Box) -> None:
    felt, binding = dyed(colour, 0.74), mix(colour, _WOOD, 0.3)
    canvas.shadow(box.moved(0, 2), MAT_BEND, 4, faded(BLACK, 0.6))
    paint_woven(canvas, box, MAT_BEND, felt)
    for depth in range(4):  # The binding's shadow.
        canvas.outline(box, faded(BLACK, 0.08), MAT_BEND, BINDING + 1.5 + 2 * depth)
    canvas.outline(box.inset(-1), mix(binding, BLACK, 0.25), MAT_BEND + 1, BINDING + 1.5)
    _paint_stitches(canvas, box.inset(1.2), mix(colour, WHITE, 0.2))


def _paint_stitches(canvas: Screen, seam: Box, thread: str) -> None:
    across, down = seam.inset(MAT_BEND - 3, 0), seam.inset(0, MAT_BEND - 3)
    for stitch in across.columns(round(across.w / _STITCH)):
        for y in seam.y, seam.bottom:
            canvas.rect(Box.around((stitch.centre[0], y), 5, 1.2), thread)
    for stitch in down.rows(round(down.h / _STITCH)):
        for x in seam.x, seam.right:
            canvas.rect(Box.around((x, stitch.centre[1]), 1.2, 5), thread)


def _paint_rim(canvas: Screen, top: Box) -> None:
    """Rounded over, and so lightest along its middle."""
    wood = mix(_WOOD, canvas.colours.table, 0.25)
    canvas.shadow(top.moved(0, 6), _BEND, 14, "#000000d0")
    canvas.rect(top, mix(wood, BLACK, 0.55), _BEND)
    for depth, light in (1, 0), (2, 0.12), (3, 0.24), (4.5, 0.12), (5.5, 0):
        canvas.outline(top.inset(depth), mix(wood, "#f0b070", light), _BEND - depth, RAIL - 2.5 - depth)
