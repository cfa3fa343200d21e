"""The bottle's wheel: a round table with a neon rim, and a wedge for each thing that the bottle can stop on."""

from math import cos, radians, sin
from typing import NamedTuple

import pygame
from pygame import Surface

from opoly_desktop.games.bars.spaces import BOTTLE, BOTTLE_CASH
from opoly_desktop.painting import sprites
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.colour import BLACK, WHITE, mix
from opoly_desktop.painting.pieces import COIN, paint_vignette
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Asset, Theme
from opoly_desktop.words import Wording
from opoly_desktop.words.wording import capital

SWEEP = 360 // len(BOTTLE)
_NIGHT = "#0c0716"
_PLAIN_COLOURS = {"shot": "#ff8a2b", "cash": "#c3e830"}
_RIM, _FACE, _HUB = 46.5, 44.5, 17.0
"""Radii, of a wheel that is 100 across."""


class Wedge(NamedTuple):
    label: str
    colour: str
    picture: Asset | None


def wedge_of(theme: Theme, result: str) -> Wedge:
    if deck := theme.decks.get(result):
        return Wedge(deck.name, deck.colour, deck.emblem)
    colour = _PLAIN_COLOURS.get(result, theme.colours.accent)
    if result == "cash":
        return Wedge(f"Win {Wording(theme).money(BOTTLE_CASH)}", colour, COIN)
    return Wedge(capital(result), colour, next((theme.spaces[at].picture for at in theme.board.of_kind(result)), None))


def bottle_angle(result: str) -> float:
    """Clockwise from straight up, in degrees."""
    return BOTTLE.index(result) * SWEEP


def paint_wheel(canvas: Screen, box: Box) -> None:
    canvas.shadow(box.moved(0, box.h * 0.04), box.w / 2, 20, "#000000f0")
    canvas.ellipse(box.moved(0, box.h * 0.022), mix(canvas.colours.accent, BLACK, 0.72))
    wedges = (_wedge_shape(canvas.theme, result, lit=False) for result in BOTTLE)
    canvas.stamp(_drawn(canvas, box, _table(canvas.colours.accent, "".join(wedges))), box.centre)
    for result in BOTTLE:
        _paint_sign(canvas, box, result)


def paint_bottle(canvas: Screen, wheel: Box, angle: float, lights: bool, resting: bool = False) -> None:
    """If it `lights`, so does the wedge that it points at. A `resting` one is kept as a picture."""
    if lights:
        _light(canvas, wheel, BOTTLE[round(angle / SWEEP) % len(BOTTLE)])
    length = wheel.h * 0.46
    if image := canvas.image(canvas.theme.art.get("bottle"), length, length):
        x, y = wheel.centre
        for picture, centre in (_silhouette(image), (x + length * 0.03, y + length * 0.05)), (image, (x, y)):
            canvas.stamp(_kept_turned(picture, angle) if resting else _turned(picture, angle), centre)


def _light(canvas: Screen, wheel: Box, result: str) -> None:
    """Only the wedge's part of the wheel is painted and kept."""
    area = Box.around(_towards(wheel, result, 0.3), wheel.w * 0.56)

    def paint(own: Screen) -> None:
        box = wheel.moved(-area.x, -area.y)
        own.stamp(_drawn(own, box, _wedge_shape(own.theme, result, lit=True)), box.centre)
        _paint_sign(own, box, result, lit=True)

    canvas.stamp(canvas.sprite(("lit wedge", result), area.w, area.h, paint), area.centre)


def _paint_sign(canvas: Screen, wheel: Box, result: str, lit: bool = False) -> None:
    wedge, upright = wedge_of(canvas.theme, result), bottle_angle(result) % 180 == 0
    sign = Box.around(_towards(wheel, result, 0.325 if upright else 0.31), wheel.w * 0.26, wheel.h * 0.19)
    outward = "top" if sign.centre[1] < wheel.centre[1] else "bottom"  # The words are beyond the bottle's reach.
    label, picture = sign.cut(outward, max(15, wheel.h * 0.062))
    paint_vignette(canvas, wedge.picture, picture.middle(picture.h))
    size = wheel.h * 0.05 / canvas.text_scale
    if lit:
        width = canvas.measure(wedge.label, label.w, label.h, size, "bold", 1).width
        canvas.rect(label.middle(width + label.h * 0.7, label.h + 2), _NIGHT, label.h / 2 + 1)
    canvas.text(wedge.label, label, size, WHITE, "bold", lines=1)


def _towards(wheel: Box, result: str, reach: float) -> Point:
    angle = radians(bottle_angle(result))
    return wheel.at(0.5 + reach * sin(angle), 0.5 - reach * cos(angle))


def _lit(colour: str) -> str:
    return mix(colour, WHITE, 0.4)


def _turned(image: Surface, angle: float) -> Surface:
    return pygame.transform.rotozoom(image, -angle, 1)


_kept_turned = sprites.kept(_turned)


@sprites.kept
def _silhouette(image: Surface) -> Surface:
    shadow = image.copy()
    shadow.fill((0, 0, 0, 130), special_flags=pygame.BLEND_RGBA_MULT)
    return shadow


# The shapes, in SVG about the wheel's centre.


def _drawn(canvas: Screen, wheel: Box, shapes: str) -> Surface:
    return sprites.drawing(shapes, 50, round(wheel.w * canvas.scale))


def _table(accent: str, wedges: str) -> str:
    tube = (_ring(_RIM, accent, width, opacity) for width, opacity in ((6.5, 0.12), (4.4, 0.2), (2.8, 0.35), (1.6, 1)))
    return (
        f'<circle r="50" fill="{mix(accent, _NIGHT, 0.86)}"/><circle r="{_RIM}" fill="{_NIGHT}"/>{wedges}'
        f"{''.join(tube)}{_ring(_RIM, mix(accent, WHITE, 0.8), 0.6)}{_ring(49.7, accent, 0.5, 0.5)}"
        f'<circle r="{_HUB - 1.6}" fill="{mix(accent, _NIGHT, 0.8)}"/>'
        f"{_ring(_HUB - 1.8, accent, 0.7)}{_ring(_HUB - 4.4, accent, 0.3, 0.5)}"
    )


def _ring(radius: float, colour: str, width: float, opacity: float = 1) -> str:
    return f'<circle r="{radius}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"/>'


def _wedge_shape(theme: Theme, result: str, lit: bool) -> str:
    def corner(radius: float, way: int) -> str:
        angle = radians(bottle_angle(result) + way * SWEEP / 2) - way * 0.8 / radius  # An even gap between wedges.
        return f"{radius * sin(angle):.2f} {-radius * cos(angle):.2f}"

    colour, outer = wedge_of(theme, result).colour, _FACE - 0.6
    inside, outside = (mix(colour, WHITE, 0.5), _lit(colour)) if lit else (mix(colour, _NIGHT, s) for s in (0.85, 0.56))
    path = (
        f'd="M{corner(outer, -1)}A{outer} {outer} 0 0 1 {corner(outer, 1)}L{corner(_HUB, 1)}'
        f'A{_HUB} {_HUB} 0 0 0 {corner(_HUB, -1)}Z" stroke-linejoin="round"'
    )
    glow = (f'<path {path} fill="none" stroke="{colour}" stroke-width="{w}" stroke-opacity=".3"/>' for w in (6, 4, 2.4))
    return (
        f'<radialGradient id="{result}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{outer}">'
        f'<stop offset=".35" stop-color="{inside}"/><stop offset="1" stop-color="{outside}"/></radialGradient>'
        f'{"".join(glow) * lit}<path {path} fill="url(#{result})" stroke="{WHITE if lit else mix(colour, WHITE, 0.15)}"'
        f' stroke-width="{0.9 if lit else 0.55}"/>'
    )
