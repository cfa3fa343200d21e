"""Each group has a shape as well as a colour. It is stamped on its band, and counts what a player holds of it."""

from math import cos, radians, sin

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, WHITE, mix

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
    ((0, -1.15), (0.95, 0), (0, 1.15), (-0.95, 0)),
    ((-0.88, -1), (0.88, -1), (0.88, 0.1), (0.6, 0.62), (0, 1), (-0.6, 0.62), (-0.88, 0.1)),  # A shield.
    _fourfold(*_arc(-90, 90, 0.52, y=-0.52)),  # A clover.
    ((0, -1.09), *_arc(55, 305, 0.78, y=0.31)),  # A drop.
    _fourfold((0, -1.2), (0.42, -0.42)),  # A sparkle.
    ((-1, -0.85), (-0.45, -0.15), (0, -0.85), (0.45, -0.15), (1, -0.85), (0.85, 0.85), (-0.85, 0.85)),  # A crown.
    (*_arc(-90, 90, 0.82, y=-0.18), (0.82, 1), (-0.82, 1)),  # An arch.
    (*_arc(270, 360, 1.45, 0.55, 0.55), (0.9, -0.9), *_arc(90, 180, 1.45, -0.55, -0.55), (-0.9, 0.9)),  # A leaf.
    ((0, -1), (1.1, 1), (-1.1, 1)),
    ((-0.9, -1), (0.9, -1), (0.36, 0), (0.9, 1), (-0.9, 1), (-0.36, 0)),  # An hourglass.
)
"""Plain enough to be told apart at ten pixels. A board with more groups goes round them again."""


def paint_pip(canvas: Canvas, group: str, box: Box, colour: str) -> None:
    shape = _SHAPES[list(canvas.theme.board.groups).index(group) % len(_SHAPES)]
    canvas.polygon([box.at((1 + x) / 2, (1 + y) / 2) for x, y in shape], colour)


def pip_boxes(row: Box, count: int) -> list[Box]:
    return [cell.middle(min(cell.w - 1, row.h)) for cell in row.columns(count)]


def paint_pips(canvas: Canvas, group: str, row: Box, held: int, size: int, tone: str) -> None:
    """On a ground of that tone, a dark socket for each place of a set. Those that are held are white."""
    for place, socket in enumerate(pip_boxes(row, size)):
        paint_pip(canvas, group, socket, mix(tone, BLACK, 0.66))
        if place < held:
            paint_pip(canvas, group, socket.inset(socket.w * 0.11), WHITE)
