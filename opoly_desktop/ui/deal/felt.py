"""The cloth of the card table, in a theme's colours: woven, lit by a lamp, and printed with its illustration."""

from functools import cache
from itertools import product
from math import hypot
from random import Random

import pygame
from pygame import Surface

from opoly_desktop.painting import sprites
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.motion import part, smooth

_REPEAT = 44.0
"""The side of the woven pattern."""
_INK = 84
"""How far, of 255, the darkest part of the theme's illustration shades the cloth."""
_LEAF = "M0 0Q7 -6 17 0Q7 6 0 0Z"


def paint_felt(canvas: Screen, cloth: Box, bend: float) -> None:
    surface = _patterned(canvas, cloth, _lamplit(canvas.colours.panel))
    if scenery := canvas.image(canvas.theme.art.get("centre"), cloth.w, cloth.h, cover=True):
        surface.blit(_in_one_ink(scenery), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    _tile(surface, _weave(), pygame.BLEND_RGB_MULT)
    surface.blit(pygame.transform.smoothscale(_lamp(), surface.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    canvas.stamp(sprites.round_corners(surface, round(bend * canvas.scale)), cloth.centre)


def paint_woven(canvas: Screen, box: Box, bend: float, colour: str) -> None:
    """A plain piece of the same cloth."""
    surface = _patterned(canvas, box, colour)
    _tile(surface, _weave(), pygame.BLEND_RGB_MULT)
    canvas.stamp(sprites.round_corners(surface, round(bend * canvas.scale)), box.centre)


def _patterned(canvas: Screen, box: Box, colour: str) -> Surface:
    surface = canvas.blank(box.w, box.h).surface
    surface.fill(colour)
    _tile(surface, sprites.drawing(_damask(canvas.colours.accent), _REPEAT / 2, round(_REPEAT * canvas.scale)))
    return surface


def _in_one_ink(scenery: Surface) -> Surface:
    """As light and shade alone. Its own colours would muddy the cloth, and vie with the cards."""
    shades = pygame.transform.grayscale(scenery)
    shades.fill((_INK,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    shades.fill((255 - _INK,) * 3, special_flags=pygame.BLEND_RGB_ADD)
    return shades


def _damask(ink: str) -> str:
    """A lattice, with a small flower in each diamond."""
    half = _REPEAT / 2
    petals = "".join(f'<path d="{_LEAF}" transform="rotate({turn}) scale(.42)"/>' for turn in range(0, 360, 90))
    lattice = f'<path d="M0 {-half}L{half} 0L0 {half}L{-half} 0Z" fill="none" stroke="#000" stroke-opacity=".14"/>'
    return f'{lattice}<g fill="{ink}" fill-opacity=".11">{petals}</g>'


def _lamplit(colour: str) -> str:
    """Brighter, and no paler."""
    lit = pygame.Color(colour)
    hue, saturation, value, _ = lit.hsva
    lit.hsva = hue, saturation, min(100, value + 26), 100
    return "#" + bytes(lit)[:3].hex()


def _tile(surface: Surface, tile: Surface, blend: int = 0) -> None:
    for place in product(range(0, surface.width, tile.width), range(0, surface.height, tile.height)):
        surface.blit(tile, place, special_flags=blend)


@cache
def _weave(side: int = 96) -> Surface:
    """Threads a pixel wide, over and under, and none quite like the next."""
    weave, chance = sprites.clear(side, side), Random(0)
    for x, y in product(range(side), repeat=2):
        weave.set_at((x, y), [255 - 12 * ((x + y) % 3 == 0) - int(20 * chance.random())] * 3)
    return weave


@cache
def _lamp(side: int = 64) -> Surface:
    """How much light falls on each part of the cloth."""
    lamp = sprites.clear(side, side)
    for x, y in product(range(side), repeat=2):
        reach = hypot(2 * x / (side - 1) - 1, (2 * y / (side - 1) - 1.05) * 0.85)
        lamp.set_at((x, y), [round(255 - 135 * smooth(part(reach, 0.1, 1.35)))] * 3)
    return lamp
