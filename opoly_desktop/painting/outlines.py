"""The outlines of letters, as closed paths of short straight steps."""

from functools import lru_cache
from itertools import pairwise

import uharfbuzz as hb

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.fonts import Face
from opoly_desktop.painting.shaping import shape

Contour = tuple[Point, ...]
_STEPS = 8
"""To each curve."""


def outlines(text: str, face: Face, start: Point, size: float, narrowing: float) -> list[Contour]:
    """Of the line that `Canvas.set_line` would set."""
    return [
        tuple((start[0] + (glyph.x + x) * size * narrowing, start[1] - (glyph.y + y) * size) for x, y in contour)
        for glyph in shape(text, face).glyphs
        for contour in _contours(glyph.face, glyph.id)
    ]


def holes(contours: list[Contour]) -> list[Box]:
    """Round those that run the other way from the letters' outer edges."""
    areas = [sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise((*each, each[0]))) for each in contours]
    inner = (zip(*each, strict=True) for each, area in zip(contours, areas, strict=True) if area * sum(areas) < 0)
    return [Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) for xs, ys in inner]


@lru_cache(maxsize=256)
def _contours(face: Face, glyph: int) -> list[Contour]:
    """In ems. Up is positive."""
    found: list[list[complex]] = []

    def curve(*arguments: float) -> None:
        handles = [found[-1][-1], *map(complex, arguments[:-1:2], arguments[1::2])]
        steps = _STEPS if len(handles) > 2 else 1
        found[-1] += [_along(handles, step / steps) for step in range(1, steps + 1)]

    pen = hb.DrawFuncs()
    pen.set_move_to_func(lambda x, y, _: found.append([complex(x, y)]))
    for listen in pen.set_line_to_func, pen.set_quadratic_to_func, pen.set_cubic_to_func:
        listen(curve)
    face.font.draw_glyph(glyph, pen, None)
    return [tuple((point.real / face.units, point.imag / face.units) for point in contour) for contour in found]


def _along(handles: list[complex], share: float) -> complex:
    while len(handles) > 1:
        handles = [a + (b - a) * share for a, b in pairwise(handles)]
    return handles[0]
