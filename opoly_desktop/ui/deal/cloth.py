"""The card table itself: a rim, and a cloth with the theme's world printed on it under a lamp."""

from functools import cache
from itertools import pairwise, product
from math import hypot

import pygame
from pygame import Surface

from opoly_desktop.painting import sprites
from opoly_desktop.painting.board import paint_table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import RADIUS
from opoly_desktop.painting.centre import paint_scenery
from opoly_desktop.painting.colour import BLACK, WHITE, faded, mix
from opoly_desktop.painting.deal_cards import CORNER
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Colours
from opoly_desktop.ui.deal.layout import RAIL, Layout
from opoly_desktop.ui.motion import part, smooth

_BEND = 54.0
_WOOD = "#5a3016"


def shade_of(colours: Colours) -> str:
    """What light words are written on."""
    return mix(colours.panel, BLACK, 0.45)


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
    canvas.rect(cloth, colours.panel, _BEND - RAIL)
    lamp = canvas.blank(cloth.w, cloth.h)
    lamp.rect(lamp.box, _lamplit(colours.panel))
    canvas.stamp(_faded_out(lamp.surface, 0.1), cloth.centre)
    world = canvas.blank(cloth.w * 0.72, layout.middle.h * 2.1)
    paint_scenery(world, world.box)
    canvas.stamp(_faded_out(world.surface, 0.3), layout.piles.at(0.5, 0.4), 0.85)
    for depth in range(7):  # The rim's shadow.
        canvas.outline(cloth, faded(BLACK, 0.07), _BEND - RAIL, 1 + 1.5 * depth)
    canvas.outline(cloth.inset(-1.5), colours.accent, _BEND - RAIL + 1.5, 1.5)
    for left, right in pairwise(mat.box for mat in layout.mats.values() if mat.hand):
        _paint_divider(canvas, Box(left.right, cloth.y, right.x - left.right, left.bottom - cloth.y))
    canvas.rect(layout.corner, colours.panel, RADIUS)
    canvas.outline(layout.corner, faded(colours.accent, 0.45), RADIUS)


def _paint_divider(canvas: Screen, box: Box) -> None:
    """An inlaid line between two rivals, which fades towards the middle of the table."""
    accent = canvas.colours.accent
    canvas.rect(box.middle(1.5, box.h), (faded(accent, 0.9), faded(accent, 0.1)))


def _paint_rim(canvas: Screen, top: Box) -> None:
    """Rounded over, and so lightest along its middle."""
    wood = mix(_WOOD, canvas.colours.table, 0.25)
    canvas.shadow(top.moved(0, 6), _BEND, 14, "#000000d0")
    canvas.rect(top, mix(wood, BLACK, 0.55), _BEND)
    for depth, light in (1, 0), (2.5, 0.12), (4, 0.24), (6, 0.12), (8, 0):
        canvas.outline(top.inset(depth), mix(wood, "#f0b070", light), _BEND - depth, RAIL - 2.5 - depth)


def _lamplit(colour: str) -> str:
    """Brighter, and no paler."""
    lit = pygame.Color(colour)
    hue, saturation, value, _ = lit.hsva
    lit.hsva = hue, saturation, min(100, value + 17), 100
    return "#" + bytes(lit)[:3].hex()


def _faded_out(picture: Surface, core: float) -> Surface:
    """Whole within that share of the way from its middle, and gone at its edge."""
    mask = pygame.transform.smoothscale(_pool(core), picture.size)
    picture.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cache
def _pool(core: float, side: int = 64) -> Surface:
    pool = sprites.clear(side, side)
    for x, y in product(range(side), repeat=2):
        reach = hypot(2 * x / (side - 1) - 1, 2 * y / (side - 1) - 1)
        pool.set_at((x, y), faded(WHITE, 1 - smooth(part(reach, core, 1))))
    return pool
