"""Each group has a suit: a shape that tells it from the others without its colour."""

from math import cos, radians, sin

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import Canvas

Shape = tuple[Point, ...]
"""Corners about a middle, reaching about 1 each way."""


def _arc(start: int, end: int, radius: float = 1, x: float = 0, y: float = 0) -> Shape:
    """In degrees, clockwise from the top."""
    angles = (radians(start + (end - start) * step / 16) for step in range(17))
    return tuple((x + radius * sin(angle), y - radius * cos(angle)) for angle in angles)


def _fourfold(*quarter: Point) -> Shape:
    return tuple((x * c - y * s, x * s + y * c) for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1)) for x, y in quarter)


_SHAPES: tuple[Shape, ...] = (
    _fourfold(*_arc(0, 90)),
    _fourfold((0.86, -0.86)),
    ((-0.88, -1), (0.88, -1), (0.88, 0.1), (0.6, 0.62), (0, 1), (-0.6, 0.62), (-0.88, 0.1)),  # A shield.
    ((-1, -0.85), (-0.45, -0.15), (0, -0.85), (0.45, -0.15), (1, -0.85), (0.85, 0.85), (-0.85, 0.85)),  # A crown.
    (*_arc(120, 360), *_arc(335, 145, 0.8, 0.4, -0.25)),  # A crescent.
    (*_arc(-90, 90, 0.82, y=-0.18), (0.82, 1), (-0.82, 1)),  # An arch.
    ((0.45, -1.15), (0.2, -0.25), (0.9, -0.25), (-0.45, 1.15), (-0.2, 0.25), (-0.9, 0.25)),  # A bolt.
    ((-0.9, -1), (0.9, -1), (0.3, 0), (0.9, 1), (-0.9, 1), (-0.3, 0)),  # An hourglass.
    ((0, -1.15), (0.95, 0), (0, 1.15), (-0.95, 0)),
    _fourfold(*_arc(-90, 90, 0.52, y=-0.52)),  # A clover.
    _fourfold((0, -1.2), (0.36, -0.36)),  # A sparkle.
    ((0, -1), (1.1, 1), (-1.1, 1)),
)
"""Plain enough to be told apart at ten pixels. A board with more groups goes round them again."""


def paint_suit(canvas: Canvas, group: str, box: Box, colour: str) -> None:
    shape = _SHAPES[list(canvas.theme.board.groups).index(group) % len(_SHAPES)]
    canvas.polygon([box.at((1 + x) / 2, (1 + y) / 2) for x, y in shape], colour)
