"""Confetti, which falls the same way every time."""

from collections.abc import Sequence
from math import ceil, cos, degrees, sin, tau
from random import Random
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, Surface

from opoly_desktop.painting import sprites
from opoly_desktop.painting.box import Point
from opoly_desktop.painting.colour import BLACK, SEAT_COLOURS, channels, mix
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.motion import part, slowing


class _Paper(NamedTuple):
    """One piece of confetti. Each figure is from 0 to 1."""

    way: float
    far: float
    across: float
    flutter: float
    shade: float


_chance = Random(0)
_CONFETTI = [_Paper(*(_chance.random() for _ in _Paper._fields)) for _ in range(130)]
_SHAPES = (
    '<rect x="-6" y="-3" width="12" height="6" rx="1" fill="#fff"/>',
    '<path d="M-7 2Q-3.5-5 0 0T7-2" fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/>',
    '<path d="M0-7L2-2.4L6.7-2.2L3.1 1L4.1 5.7L0 3.2L-4.1 5.7L-3.1 1L-6.7-2.2L-2-2.4Z" fill="#fff"/>',
)
_REACH, _TURN, _FLIPS = 8.0, 30, 3
"""How far a piece reaches from its middle. It has few poses, so that each is drawn only once."""


@sprites.kept
def _blank_piece(shape: str, turn: int, face: int, side: int) -> Surface:
    return sprites.drawing(f'<g transform="rotate({turn}) scale(1 {face / _FLIPS})">{shape}</g>', _REACH, side)


@sprites.kept
def _piece(shape: str, turn: int, face: int, side: int, colour: str) -> Surface:
    """Darker as it turns edge on."""
    piece = _blank_piece(shape, turn, face, side).copy()
    piece.fill(channels(mix(colour, BLACK, 0.1 * (_FLIPS - face))), special_flags=BLEND_RGB_MULT)
    return piece


def _draw_paper(canvas: Screen, paper: _Paper, place: Point, t: float, colours: Sequence[str], opacity: float) -> None:
    spin = t * (9 + 9 * paper.flutter) + tau * paper.across
    turn, face = int(degrees(spin * 0.4) // _TURN) * _TURN % 180, max(1, ceil(_FLIPS * abs(cos(spin))))
    shape, colour = _SHAPES[int(paper.flutter * 100) % len(_SHAPES)], colours[int(paper.shade * len(colours))]
    canvas.stamp(_piece(shape, turn, face, round(2 * _REACH * canvas.scale), colour), place, opacity)


def burst(canvas: Screen, centre: Point, t: float, reach: float, colours: Sequence[str] = SEAT_COLOURS) -> None:
    """Confetti thrown from a point."""
    x, y, spread, opacity = centre[0], centre[1] + reach * 0.45 * t * t, reach * slowing(t), 1 - part(t, 0.7, 1)
    first = round(sum(centre)) % 80
    for paper in _CONFETTI[first : first + round(reach / 6)] if opacity else ():
        angle, distance = tau * paper.way, spread * (0.25 + 0.75 * paper.far)
        _draw_paper(canvas, paper, (x + cos(angle) * distance, y + sin(angle) * distance), t, colours, opacity)


def shower(canvas: Screen, t: float) -> None:
    """Confetti falling through the whole screen."""
    for paper in _CONFETTI:
        start = 0.45 * paper.way
        if 0 < (fallen := part(t, start, start + 0.35 + 0.2 * paper.far)) < 1:
            x, y = canvas.box.at(paper.across, fallen)
            _draw_paper(canvas, paper, (x + 26 * sin(fallen * 7 + tau * paper.flutter), y), 2 * t, SEAT_COLOURS, 1)
