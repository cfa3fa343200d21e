"""Any name, lettered like a logo in a theme's typeface and colours."""

import colorsys
from collections.abc import Iterator
from math import cos, sin, tau

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, WHITE, channels, faded, ink_on, mix
from opoly_desktop.themes.model import Colours

Coat = tuple[str, float, float]
"""A colour, how far it spreads beyond the letters and how far it lies below them, both in ems."""


def paint_logo(canvas: Canvas, name: str, box: Box, size: float) -> None:
    """Its edge lets it stand on any picture. The letters are coated from the back to the front."""
    box, size = box.inset(size * 0.1, 0), size / canvas.text_scale
    em, written = canvas.measure(name, box.w, box.h, size, "display", 2).size, len(canvas.written)
    for colour, spread, drop in _coats(canvas.colours):
        copies = 16 if spread else 1
        for turn in range(copies):
            dx, dy = spread * cos(turn * tau / copies), spread * sin(turn * tau / copies) + drop
            canvas.text(name, box.moved(dx * em, dy * em), size, colour, "display", lines=2)
    del canvas.written[written:-1]


def _coats(colours: Colours) -> Iterator[Coat]:
    face, accent, dark = colours.title, colours.accent, mix(colours.table, BLACK, 0.35)
    if ink_on(face) == WHITE:  # Dark letters are a sticker.
        yield from ((face, 0.095, 0.06), (face, 0.095, 0), (accent, 0.07, 0.055), (accent, 0.07, 0.03))
        yield from ((WHITE, 0.065, 0), (mix(face, WHITE, 0.35), 0, -0.014), (face, 0, 0.004))
    elif ink_on(colours.paper) == WHITE:  # In a world of dark paper they are a neon sign.
        gas = _vivid(face)
        yield from ((faded(gas, 0.028), spread, 0) for spread in (0.17, 0.135, 0.1, 0.07, 0.045))
        yield from ((mix(gas, BLACK, 0.6), 0.026, 0.022), (gas, 0.024, 0), (face, 0, 0))
    else:  # Otherwise they are raised, with a metal edge.
        yield from ((faded(BLACK, 0.04), 0.09, 0.11), (dark, 0.062, 0.07), (dark, 0.062, 0))
        yield from ((mix(accent, dark, 0.5), 0.036, drop) for drop in (0.06, 0.03))
        yield from ((accent, 0.036, 0), (mix(accent, dark, 0.75), 0.013, 0), (WHITE, 0, -0.006), (face, 0, 0.004))


def _vivid(colour: str) -> str:
    hue = colorsys.rgb_to_hsv(*channels(colour)[:3])[0]
    return "#" + bytes(map(round, colorsys.hsv_to_rgb(hue, 0.76, 255))).hex()
