"""Easing. Each curve takes a time from 0 to 1."""

from math import cos, pi, sin

from opoly_desktop.painting.box import Point


def part(t: float, start: float, end: float) -> float:
    """The time within one stretch of an animation."""
    return max(0.0, min(1.0, (t - start) / (end - start)))


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def slowing(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def arc(t: float) -> float:
    """Up to 1 and down again."""
    return sin(pi * t)


def bouncing(t: float, bounces: int = 2) -> float:
    """The height of something dropped from 1."""
    return abs(cos(pi * (bounces + 0.5) * t)) * (1 - t) ** 2


def between(start: Point, end: Point, t: float) -> Point:
    return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t
