"""Confetti, which falls the same way every time."""

from collections.abc import Sequence
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from opoly_desktop.painting.box import Point
from opoly_desktop.painting.colour import SEAT_COLOURS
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


def _draw_paper(canvas: Screen, paper: _Paper, place: Point, size: float, t: float, colours: Sequence[str]) -> None:
    turn = t * (9 + 9 * paper.flutter) + tau * paper.across
    w, h = 1 + size * abs(sin(turn)), 1 + size * abs(cos(turn * 0.6))
    canvas.fleck(place, w, h, colours[int(paper.shade * len(colours))])


def burst(canvas: Screen, centre: Point, t: float, reach: float, colours: Sequence[str] = SEAT_COLOURS) -> None:
    """Confetti thrown from a point."""
    x, y, spread, size = centre[0], centre[1] + reach * 0.45 * t * t, reach * slowing(t), 12 * (1 - part(t, 0.7, 1))
    first = round(sum(centre)) % 80
    for paper in _CONFETTI[first : first + round(reach / 6)] if size > 1 else ():
        angle, distance = tau * paper.way, spread * (0.25 + 0.75 * paper.far)
        _draw_paper(canvas, paper, (x + cos(angle) * distance, y + sin(angle) * distance), size, t, colours)


def shower(canvas: Screen, t: float) -> None:
    """Confetti falling through the whole screen."""
    for paper in _CONFETTI:
        start = 0.45 * paper.way
        if 0 < (fallen := part(t, start, start + 0.35 + 0.2 * paper.far)) < 1:
            x, y = canvas.box.at(paper.across, fallen)
            _draw_paper(canvas, paper, (x + 26 * sin(fallen * 7 + tau * paper.flutter), y), 12, 2 * t, SEAT_COLOURS)
