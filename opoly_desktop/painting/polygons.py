"""Straight-sided shapes with smooth edges, which pygame does not draw."""

from collections.abc import Sequence
from math import ceil

from pygame import Surface

from opoly_desktop.painting import sprites
from opoly_desktop.painting.box import Point


def filled(points: Sequence[Point], colour: str, scale: float) -> tuple[Surface, Point]:
    """Its picture, which is the same wherever it lies, and where the middle of that goes."""
    across, down = zip(*points, strict=True)
    middle = (min(across) + max(across)) / 2, (min(down) + max(down)) / 2
    reach = ceil(max(max(across) - middle[0], max(down) - middle[1]) * scale) + 1
    corners = " ".join(f"{(x - middle[0]) * scale:.1f},{(y - middle[1]) * scale:.1f}" for x, y in points)
    return sprites.drawing(f'<polygon points="{corners}" fill="{colour}"/>', reach, 2 * reach), middle
