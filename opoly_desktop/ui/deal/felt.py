"""The cloth of the card table, in a theme's colours: woven, lit by a lamp, and printed with its illustration."""

from functools import cache
from itertools import product
from math import hypot
from random import Random

import pygame
from pygame import Surface

from opoly_desktop.painting import sprites
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import faded
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.motion import part, smooth

_FADE = 44.0
_VEIL = 0.18
"""How much of the cloth's own colour shows through the print."""


def paint_felt(canvas: Screen, cloth: Box, bend: float, middle: Box) -> None:
    """The illustration runs across the `middle`, and fades out under the mats."""
    felt = canvas.blank(cloth.w, cloth.h)
    surface, lit = felt.surface, _lamplit(canvas.colours.panel)
    surface.fill(lit)
    band = Box(0, middle.y - cloth.y, cloth.w, middle.h).inset(0, -_FADE / 2)
    felt.picture(canvas.theme.art.get("centre"), band.middle(band.w, 2 * band.h).moved(0, -30), cover=True)
    felt.rect(felt.box.cut("top", band.y)[0], lit)
    felt.rect(felt.box.cut("top", band.bottom)[1], lit)
    felt.rect(band, faded(lit, _VEIL))
    felt.rect(band.moved(0, -1).cut("top", _FADE)[0], (lit, faded(lit, 0)))
    felt.rect(band.moved(0, 1).cut("bottom", _FADE)[0], (faded(lit, 0), lit))
    _tile(surface, _weave(), pygame.BLEND_RGB_MULT)
    surface.blit(pygame.transform.smoothscale(_lamp(), surface.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    canvas.stamp(sprites.round_corners(surface, round(bend * canvas.scale)), cloth.centre)


def _lamplit(colour: str) -> str:
    """Brighter, and no paler."""
    lit = pygame.Color(colour)
    hue, saturation, value, _ = lit.hsva
    lit.hsva = hue, saturation, min(100, value + 20), 100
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
        lamp.set_at((x, y), [round(255 - 110 * smooth(part(reach, 0.1, 1.35)))] * 3)
    return lamp
