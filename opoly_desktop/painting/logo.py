"""Any name, lettered like a logo in a theme's typeface and colours."""

import colorsys
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import product
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Surface

from opoly_desktop.painting import sprites
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, WHITE, channels, faded, is_dark, mix
from opoly_desktop.painting.fonts import Face
from opoly_desktop.painting.outlines import Contour, holes, outlines
from opoly_desktop.painting.screen import Screen
from opoly_desktop.painting.shaping import shape
from opoly_desktop.painting.strokes import Copy
from opoly_desktop.painting.typeset import LEADING
from opoly_desktop.themes.model import Colours

_MARGIN = 0.36, 1.3
"""In ems: the room for coats beside and below a baseline, and above it."""
_PAPER_BLUR_STEPS = 8


class Coat(NamedTuple):
    """Lengths are in ems."""

    colour: str
    spread: float
    """How far it reaches beyond the letters."""
    drop: float = 0
    blur: float = 0
    solid: bool = False
    """It fills the holes in letters, where it would otherwise leave a speck."""


class Setting(NamedTuple):
    lines: tuple[tuple[str, Point], ...]
    """Each with the start of its baseline."""
    face: Face
    size: float
    narrowing: float

    @property
    def contours(self) -> list[Contour]:
        return [each for text, at in self.lines for each in outlines(text, self.face, at, self.size, self.narrowing)]


def paint_logo(canvas: Canvas, name: str, box: Box, size: float) -> None:
    """Its edge lets it stand on any picture. The letters are coated from the back to the front."""
    box, size = box.inset(size * 0.1, 0), size / canvas.text_scale
    setting, coats = _set(canvas, name, box, size), tuple(_coats(canvas.colours))
    if isinstance(canvas, Screen):
        _coat_on_screen(canvas, setting, coats)
    else:
        _coat_on_paper(canvas, setting, coats)
    for text, (x, y) in setting.lines:  # The light catches their upper edges.
        glint = mix(canvas.colours.title, WHITE, 0.35 if is_dark(canvas.colours.title) else 1)
        canvas.set_line(text, setting.face, (x, y - 0.012 * setting.size), setting.size, setting.narrowing, glint)
    canvas.text(name, box, size, canvas.colours.title, "display", lines=2)


def _set(canvas: Canvas, name: str, box: Box, size: float) -> Setting:
    """Where `Canvas.text` will put the letters."""
    block, face, (x, y) = canvas.measure(name, box.w, box.h, size, "display", 2), canvas.face("display"), box.centre
    lines = []
    for number, line in enumerate(block.lines):
        down = (number + 0.5 - len(block.lines) / 2) * LEADING + face.cap_height / 2
        lines.append((line, (x - shape(line, face).width * block.size * block.narrowing / 2, y + down * block.size)))
    return Setting(tuple(lines), face, block.size, block.narrowing)


def _coats(colours: Colours) -> Iterator[Coat]:
    face, accent, dark = colours.title, colours.accent, mix(colours.table, BLACK, 0.35)
    if is_dark(face):  # Dark letters are a sticker.
        yield from (Coat(face, 0.095, 0.06), Coat(face, 0.095), Coat(accent, 0.07, 0.055))
        yield Coat(WHITE, 0.065, solid=True)
    elif is_dark(colours.paper):  # In a world of dark paper they are a neon sign.
        gas = _vivid(face)
        yield from (Coat(faded(gas, 0.6), 0.07, blur=0.2), Coat(faded(gas, 0.8), 0.04, blur=0.06))
        yield from (Coat(mix(gas, BLACK, 0.6), 0.026, 0.022), Coat(gas, 0.024, -0.006))
    else:  # Otherwise they are raised, with a metal edge.
        yield from (Coat(faded(BLACK, 0.5), 0.07, 0.11, blur=0.08), *(Coat(dark, 0.062, d) for d in (0.06, 0.03, 0)))
        yield from (Coat(mix(accent, dark, 0.5), 0.036, drop) for drop in (0.056, 0.028))
        yield from (Coat(accent, 0.038, -0.006), Coat(mix(accent, dark, 0.75), 0.017, -0.006))


def _coat_on_screen(canvas: Screen, setting: Setting, coats: tuple[Coat, ...]) -> None:
    """Baselines start on whole pixels, as those of the letters do."""
    if setting.lines:
        size = round(setting.size * canvas.scale, 2)
        starts = [(text, round(x * canvas.scale), round(y * canvas.scale)) for text, (x, y) in setting.lines]
        left, top = min(x for _, x, _ in starts) - ceil(_MARGIN[0] * size), starts[0][2] - ceil(_MARGIN[1] * size)
        lines = tuple((text, (x - left, y - top)) for text, x, y in starts)
        image = _coated(setting._replace(lines=lines, size=size), coats)
        canvas.put(Copy((left, top, *image.size), image))


@sprites.kept
def _coated(setting: Setting, coats: tuple[Coat, ...]) -> Surface:
    em, contours = setting.size, setting.contours
    points = [(1.0, 1.0), *(point for contour in contours for point in contour)]
    w, h = (ceil(max(lengths) + _MARGIN[0] * em) for lengths in zip(*points, strict=True))
    paths = ["M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in contour) + "Z" for contour in contours]

    @cache
    def layer(coat: Coat) -> Surface:
        """One that is blurred is drawn small and enlarged, which is far quicker and looks the same."""
        shrink, colour = max(1, coat.blur * em / 4), coat.colour[:7]
        svg = (
            f'<svg width="{ceil(w / shrink)}" height="{ceil(h / shrink)}" viewBox="0 0 {w} {h}" '
            f'preserveAspectRatio="none"><g fill="{colour}" stroke="{colour}" stroke-linejoin="round" '
            f'stroke-width="{2 * coat.spread * em:.2f}">'
            + "".join(f'<path d="{path}"/>' for path in (paths if coat.solid else ["".join(paths)]))
            + "</g></svg>"
        )
        image = pygame.image.load(BytesIO(svg.encode()), "logo.svg").convert(whole)
        if not coat.blur:
            return image
        image.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
        image = pygame.transform.gaussian_blur(image, max(1, round(coat.blur * em / shrink / 2)))
        image.fill(channels(coat.colour), special_flags=pygame.BLEND_RGBA_MULT)
        return pygame.transform.smoothscale(image, (w, h))

    whole = sprites.clear(w, h)
    for coat in coats:
        whole.blit(layer(coat._replace(drop=0)), (0, round(coat.drop * em)))
    return whole


def _coat_on_paper(canvas: Canvas, setting: Setting, coats: tuple[Coat, ...]) -> None:
    """Lines there have round joins. PDF has no blur, so that is a stack of faint ones, which overlap."""
    em, contours = setting.size, setting.contours
    for coat in coats:
        steps = _PAPER_BLUR_STEPS if coat.blur else 1
        colour = faded(coat.colour, 1 - (1 - channels(coat.colour)[3] / 255) ** (0.5 / steps))
        for step, contour in product(range(steps), contours):
            reach = coat.spread + coat.blur * (0.8 - 1.1 * step / steps)
            canvas.line([(x, y + coat.drop * em) for x, y in (*contour, *contour[:2])], colour, 2 * reach * em)
        for hole in holes(contours) if coat.solid else ():
            canvas.ellipse(hole.moved(0, coat.drop * em), colour)


def _vivid(colour: str) -> str:
    hue = colorsys.rgb_to_hsv(*channels(colour)[:3])[0]
    return "#" + bytes(map(round, colorsys.hsv_to_rgb(hue, 0.76, 255))).hex()
