"""Smooth-edged shapes, text and pictures as pygame surfaces, each made once and kept while it is in use."""

import zipfile
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, lru_cache, wraps
from importlib import resources
from io import BytesIO
from itertools import groupby, pairwise
from pathlib import Path
from typing import ParamSpec
from weakref import WeakValueDictionary

import pygame
import uharfbuzz as hb
from pygame import Surface

from opoly_desktop.painting.box import Point
from opoly_desktop.painting.canvas import Fill
from opoly_desktop.painting.colour import channels
from opoly_desktop.painting.fonts import Face
from opoly_desktop.painting.shaping import shape
from opoly_desktop.themes.model import Asset

P = ParamSpec("P")
_LARGEST_SOURCE = 800
_OVERHEAD = 600
"""Roughly what a surface and its key cost, however few its pixels."""


class _Store:
    """Drops the least recently used surfaces once they pass the budget in bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0
        self._held: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        """Those dropped that someone still holds."""

    def find(self, key: Hashable) -> Surface | None:
        if (surface := self.surfaces.get(key)) is not None:
            self.surfaces.move_to_end(key)
        elif (surface := self._held.pop(key, None)) is not None:
            self.keep(key, surface)
        return surface

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        self.surfaces[key] = surface
        self.bytes += surface.width * surface.height * 4 + _OVERHEAD
        while self.bytes > self.budget and len(self.surfaces) > 1:
            old_key, old = self.surfaces.popitem(last=False)
            self._held[old_key] = old
            self.bytes -= old.width * old.height * 4 + _OVERHEAD
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.keep(key, make())


store = _Store(26_000_000)
_sources = _Store(24_000_000)
"""Pictures as they were read. They are wanted at many sizes, and reading the file is most of the work."""


def kept(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remembers a function's surfaces by its positional arguments. Nobody may draw on them."""

    @wraps(make)
    def get(*args: P.args, **kwargs: P.kwargs) -> Surface:
        return store.get((make, *args), lambda: make(*args, **kwargs))

    return get


def clear(w: float, h: float, colour: str = "#00000000") -> Surface:
    surface = Surface((max(1, round(w)), max(1, round(h))), pygame.SRCALPHA)
    surface.fill(channels(colour))
    return surface


def _filled(w: int, h: int, fill: Fill) -> Surface:
    if isinstance(fill, str):
        return clear(w, h, fill)
    top, bottom = (pygame.Color(channels(colour)) for colour in fill)
    column = clear(1, h)
    for y in range(h):
        column.set_at((0, y), top.lerp(bottom, y / max(1, h - 1)))
    return pygame.transform.scale(column, (w, h))


@kept
def _disc(w: int, h: int) -> Surface:
    times = 4 if w * h < 90_000 else 2
    large = clear(w * times, h * times, "#ffffff00")
    pygame.draw.ellipse(large, "white", large.get_rect())
    return pygame.transform.smoothscale(large, (w, h))


def round_corners(surface: Surface, radius: int, square: str = "") -> Surface:
    radius = min(radius, surface.width // 2, surface.height // 2)
    if radius > 0:
        disc = _disc(2 * radius, 2 * radius)
        for across, x, from_x in ("left", 0, 0), ("right", surface.width - radius, radius):
            for down, y, from_y in ("top", 0, 0), ("bottom", surface.height - radius, radius):
                if square not in (across, down):
                    surface.blit(disc, (x, y), (from_x, from_y, radius, radius), pygame.BLEND_RGBA_MULT)
    return surface


@kept
def rounded(w: int, h: int, fill: Fill, radius: int, square: str) -> Surface:
    return round_corners(_filled(w, h, fill), radius, square)


@kept
def ring(side: int, colour: str, radius: int, width: int) -> Surface:
    large = clear(side * 4, side * 4, colour[:7] + "00")
    pygame.draw.rect(large, channels(colour), large.get_rect(), width * 4, radius * 4)
    return pygame.transform.smoothscale(large, (side, side))


@kept
def oval(w: int, h: int, fill: Fill) -> Surface:
    surface = _filled(w, h, fill)
    surface.blit(_disc(w, h), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@kept
def line(points: tuple[Point, ...], colour: str, width: int) -> Surface:
    """Drawn large and shrunk, with round joints. Smooth strokes would bite into each other where they meet."""
    size = [int(max(lengths)) + width + 2 for lengths in zip(*points, strict=True)]
    finer = 3 if width < 4 else 2 if width < 8 else 1  # A thick line is on a dense display, and needs it less.
    fine, ink = clear(size[0] * finer, size[1] * finer, colour[:7] + "00"), channels(colour)
    joints, half = [pygame.Vector2(point) * finer for point in points], width * finer / 2
    for start, end in pairwise(joints):
        side = pygame.Vector2(0, half - 0.5).rotate((end - start).angle)
        pygame.draw.polygon(fine, ink, [start + side, end + side, end - side, start - side])
        pygame.draw.circle(fine, ink, end, half)
    return pygame.transform.smoothscale(fine, size)


@kept
def blurred(w: int, h: int, radius: int, blur: int, colour: str) -> Surface:
    """Larger than asked by `blur` all round. Blurred small and enlarged, which is far quicker and looks the same."""
    if w > 2 * (ends := 2 * (radius + blur)):  # Between its ends, every column is the same.
        return _widened(blurred(ends, h, radius, blur, colour), w + 2 * blur)
    shrink = max(1, blur // 4)
    small = clear((w + 2 * blur) / shrink, (h + 2 * blur) / shrink, colour[:7] + "00")
    margin = blur / shrink
    body = pygame.FRect(margin, margin, small.width - 2 * margin, small.height - 2 * margin)
    pygame.draw.rect(small, channels(colour), body, border_radius=radius // shrink)
    small = pygame.transform.gaussian_blur(small, max(1, int(margin / 2)))  # It reaches twice its radius.
    return pygame.transform.smoothscale(small, (w + 2 * blur, h + 2 * blur))


def _widened(surface: Surface, w: int) -> Surface:
    half, h = surface.width // 2, surface.height
    wide = pygame.transform.scale(surface.subsurface(half, 0, 1, h), (w, h))
    for x, from_x in (0, 0), (w - half, half):
        wide.fill(0, (x, 0, half, h))
        wide.blit(surface, (x, 0), (from_x, 0, half, h))
    return wide


@kept
def picture(path: Path, w: int, h: int, cover: bool, radius: int, above: float = 0.5) -> Surface:
    """One from the gallery, whose files never change."""
    return _fitted(source(path), w, h, cover, radius, above)


def source(path: Path) -> Surface:
    """A backdrop is not kept: it would push out dozens of the pictures that animations need."""
    if known := _sources.find(path):
        return known
    read = _read(path)
    return read if max(read.size) > _LARGEST_SOURCE else _sources.keep(path, read)


def cut_above(asset: Asset) -> float:
    """Of the height that a crop takes away, the share that comes off the top. In a photograph, heads are there."""
    return 0.5 if asset.is_drawing else 0.15


def load_picture(path: Path, w: int, h: int, cover: bool, radius: int, above: float = 0.5) -> Surface:
    return _fitted(_read(path), w, h, cover, radius, above)


def _read(path: Path) -> Surface:
    try:
        return pygame.image.load(path).convert(clear(1, 1))
    except (pygame.error, OSError):
        with suppress(OSError):
            path.unlink()  # It is made again when it is missed.
        return clear(1, 1)


def _fitted(source: Surface, w: int, h: int, cover: bool, radius: int, above: float) -> Surface:
    scale = (max if cover else min)(w / source.width, h / source.height)
    if cover:
        crop = pygame.Rect(0, 0, max(1, w / scale), max(1, h / scale))
        crop.topleft = (source.width - crop.w) // 2, round((source.height - crop.h) * above)
        source = source.subsurface(crop.clip(source.get_rect()))
    else:
        w, h = max(1, round(source.width * scale)), max(1, round(source.height * scale))
    return round_corners(pygame.transform.smoothscale(source, (w, h)), radius)


@lru_cache(maxsize=4)
def posed(image: Surface, stretch: Point, turn: float) -> Surface:
    """Only the last few are kept, for what pauses in mid-air."""
    if turn:
        return pygame.transform.rotozoom(image, turn, stretch[0])
    size = max(1, round(image.width * stretch[0])), max(1, round(image.height * stretch[1]))
    if image.width * image.height < 40_000:
        return pygame.transform.smoothscale(image, size)
    # Filtering all of a large sprite would cost more than the rest of the frame. Two samples a pixel keep words whole.
    if stretch[0] < 0.5:
        return pygame.transform.smoothscale(pygame.transform.scale(image, (2 * size[0], size[1])), size)
    return pygame.transform.scale(image, size)


@cache
def _icon_set() -> zipfile.ZipFile:
    return zipfile.ZipFile(BytesIO((resources.files("lucide") / "lucide.zip").read_bytes()))


def icon_svg(name: str, colour: str) -> str:
    return _icon_set().read(f"{name}.svg").decode().replace("currentColor", colour[:7])


@kept
def icon(name: str, side: int, colour: str) -> Surface:
    """Icons are plain strokes, which pygame's own quick SVG reader draws well."""
    large = pygame.image.load_sized_svg(BytesIO(icon_svg(name, colour).encode()), (side * 2, side * 2))
    return pygame.transform.smoothscale(large.convert(clear(1, 1)), (side, side))


def drawing(shapes: str, reach: float, side: int) -> Surface:
    """Plain SVG shapes that lie within `reach` of the origin, by the same quick reader."""
    view = f"{-reach} {-reach} {2 * reach} {2 * reach}"
    svg = f'<svg width="{side}" height="{side}" viewBox="{view}">{shapes}</svg>'
    return pygame.image.load(BytesIO(svg.encode()), "drawing.svg").convert(clear(1, 1))


def lettering_origin(size: float) -> tuple[int, int]:
    """Where the baseline starts in a `lettering`, which leaves room for accents and overhangs."""
    return round(size * 0.3), round(size * 1.25)


@kept
def lettering(text: str, face: Face, size: float, narrowing: float, colour: str) -> Surface:
    shaped, (left, baseline) = shape(text, face), lettering_origin(size)
    surface = clear(min(shaped.width * size * narrowing + 2 * left, 16_000), size * 1.8, colour[:7] + "00")
    r, g, b, a = channels(colour)
    for coloured, glyphs in groupby(shaped.glyphs, key=lambda glyph: glyph.face.coloured):
        pen = hb.RasterDraw()
        for glyph in glyphs:
            scale = size / glyph.face.units
            place = (scale * narrowing, 0, 0, -scale, left + glyph.x * size * narrowing, baseline - glyph.y * size)
            if coloured:
                _paint_emoji(surface, glyph.face, glyph.id, place)
            else:
                pen.transform = place
                pen.draw_glyph(glyph.face.font, glyph.id)
        if (image := pen.render()) and image.buffer:
            pixels = bytearray((b, g, r, 0)) * len(image.buffer)
            pixels[3::4] = image.buffer
            area = image.extents
            ink = pygame.image.frombuffer(pixels, (area.stride, area.height), "BGRA")
            surface.blit(ink, (area.x_origin, area.y_origin), (0, 0, area.width, area.height))
    surface.set_alpha(a)
    return surface


def _paint_emoji(surface: Surface, face: Face, glyph: int, place: tuple[float, ...]) -> None:
    brush = hb.RasterPaint()
    brush.transform = place
    if (extents := face.font.get_glyph_extents(glyph)) and extents.width:
        brush.set_glyph_extents(extents)
        brush.paint_glyph(face.font, glyph)
        if (image := brush.render()) and image.buffer:
            area = image.extents
            emoji = pygame.image.frombuffer(image.buffer, (area.stride // 4, area.height), "BGRA")
            surface.blit(emoji, (area.x_origin, area.y_origin))
