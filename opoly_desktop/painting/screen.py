"""The canvas on a pygame surface, at its real pixel size."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from opoly_desktop.painting import polygons, sprites
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import LEAST_TEXT, RADIUS, Canvas, Fill, Written
from opoly_desktop.painting.colour import channels
from opoly_desktop.painting.fonts import Face
from opoly_desktop.painting.gallery import Gallery
from opoly_desktop.painting.strokes import Copy, Flood, Stroke
from opoly_desktop.themes.model import Asset, Theme

LEAST_WINDOW = 1280, 720
"""In points. A smaller window has smaller points."""
LEAST_PIXELS = 10
"""In a small window, text shrinks with the points only down to this."""
_PART_MARGIN = 10
"""Room for a shadow."""
_written_on: WeakKeyDictionary[Surface, list[Written]] = WeakKeyDictionary()


def scale_for(size: tuple[int, int]) -> float:
    """Pixels to a point."""
    return min(size[0] / LEAST_WINDOW[0], size[1] / LEAST_WINDOW[1])


class Screen(Canvas):
    def __init__(self, surface: Surface, theme: Theme, gallery: Gallery, scale: float, text_scale: float = 1) -> None:
        super().__init__(theme, max(LEAST_TEXT, LEAST_PIXELS / max(scale, 0.8)), text_scale)
        self.surface = surface
        self.gallery = gallery
        self.scale = scale
        self.box = Box(0, 0, surface.width / scale, surface.height / scale)
        self._look = _Same(theme), scale, text_scale, gallery
        self.strokes: list[Stroke] = []
        """All that has been painted on it, so that a frame can be wiped without copying the whole screen."""

    def put(self, stroke: Stroke) -> None:
        self.strokes.append(stroke)
        stroke.paint(self.surface)

    def pixels(self, box: Box) -> Rect:
        scale = self.scale
        x, y = round(box.x * scale), round(box.y * scale)
        return Rect(x, y, max(1, round(box.right * scale) - x), max(1, round(box.bottom * scale) - y))

    def rect(self, box: Box, fill: Fill, radius: float = 0, square: str = "") -> None:
        area, corner = self.pixels(box), round(radius * self.scale)
        large = area.w * area.h > 20_000 and min(area.size) > 2 * corner
        if large and isinstance(fill, str) and channels(fill)[3] == 255:
            # Only the corners need blending, and a large panel need not be kept as a picture.
            self._corners(sprites.rounded(2 * corner + 1, 2 * corner + 1, fill, corner, square), area, corner)
            x, y, w, h = area
            self.put(Flood((x, y + corner, w, h - 2 * corner), fill))
            for edge in y, y + h - corner:
                self.put(Flood((x + corner, edge, w - 2 * corner, corner), fill))
        else:
            self._blit(sprites.rounded(area.w, area.h, fill, corner, square), area.x, area.y)

    def outline(self, box: Box, colour: str, radius: float = 0, width: float = 1) -> None:
        area, thick = self.pixels(box), max(1, round(width * self.scale))
        radius = min(round(radius * self.scale), area.w // 2, area.h // 2)
        corner = max(radius, thick)
        self._corners(sprites.ring(2 * corner + 2, colour, radius, thick), area, corner)
        across, down = area.w - 2 * corner, area.h - 2 * corner
        for x, y, w, h in (
            (area.x + corner, area.y, across, thick),
            (area.x + corner, area.bottom - thick, across, thick),
            (area.x, area.y + corner, thick, down),
            (area.right - thick, area.y + corner, thick, down),
        ):
            if w > 0 < h:
                self._blit(sprites.rounded(w, h, colour, 0, ""), x, y)

    def ellipse(self, box: Box, fill: Fill) -> None:
        w, h = max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))
        self.stamp(sprites.oval(w, h, fill), box.centre)

    def line(self, points: Sequence[Point], colour: str, width: float = 1) -> None:
        if len(points) > 1:
            thick = max(1, round(width * self.scale))
            left, top = (int(min(lengths) * self.scale) - thick - 1 for lengths in zip(*points, strict=True))
            own = tuple((x * self.scale - left, y * self.scale - top) for x, y in points)
            self._blit(sprites.line(own, colour, thick), left, top)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self.stamp(*polygons.filled(points, colour, self.scale))

    def shadow(self, box: Box, radius: float = RADIUS, blur: float = 10, colour: str = "#00000080") -> None:
        area, spread = self.pixels(box), max(1, round(blur * self.scale))
        soft = sprites.blurred(area.w, area.h, round(radius * self.scale), spread, colour)
        self._blit(soft, area.x - spread, area.y - spread)

    def picture(self, asset: Asset | None, box: Box, cover: bool = False, radius: float = 0) -> None:
        if image := self.image(asset, box.w, box.h, cover, radius):
            self.stamp(image, box.centre)

    def has_picture(self, asset: Asset | None, box: Box) -> bool:
        return self.image(asset, box.w, box.h, cover=True) is not None

    def image(self, asset: Asset | None, w: float, h: float, cover: bool = False, radius: float = 0) -> Surface | None:
        """A picture at a size, for an animation to move about."""
        wide, high = max(1, round(w * self.scale)), max(1, round(h * self.scale))
        path = asset and self.gallery.rendered(asset, max(wide, high * 1.5) if cover else max(wide, high))
        if not (asset and path):
            return None
        return sprites.picture(path, wide, high, cover, round(radius * self.scale), sprites.cut_above(asset))

    def fetch(self, asset: Asset, side: float) -> None:
        """Reads a picture that will be wanted no larger than this, so that no animation waits for its file."""
        if path := self.gallery.rendered(asset, side * self.scale):
            sprites.source(path)

    def icon(self, name: str, box: Box, colour: str) -> None:
        self.stamp(sprites.icon(name, max(1, round(min(box.w, box.h) * self.scale)), colour), box.centre)

    def set_line(self, text: str, face: Face, start: Point, size: float, narrowing: float, colour: str) -> None:
        size = round(size * self.scale, 2)
        left, baseline = sprites.lettering_origin(size)
        place = round(start[0] * self.scale) - left, round(start[1] * self.scale) - baseline
        self._blit(sprites.lettering(text, face, size, narrowing, colour), *place)

    def sprite(self, key: Hashable, w: float, h: float, paint: Callable[["Screen"], object]) -> Surface:
        """A small drawing, painted once for each key."""

        def make() -> Surface:
            canvas = self.blank(w, h)
            paint(canvas)
            return canvas.surface

        return self._kept((key, w, h), make)

    def part(self, key: Hashable, box: Box, paint: Callable[["Screen", Box], object]) -> None:
        """Paints something that rarely changes once for each key, and after that only copies it."""
        area, margin = self.pixels(box), round(_PART_MARGIN * self.scale)
        inner = Box(*(length / self.scale for length in (margin, margin, *area.size)))

        def make() -> Surface:
            own = self.on(sprites.clear(area.w + 2 * margin, area.h + 2 * margin))
            paint(own, inner)
            _written_on[own.surface] = own.written
            return own.surface

        surface = self._kept((key, area.size), make)
        self._blit(surface, area.x - margin, area.y - margin)
        dx, dy = box.x - inner.x, box.y - inner.y
        self.written += [Written(text, at.moved(dx, dy), size, cut) for text, at, size, cut in _written_on[surface]]

    def passage(self, name: Hashable, key: object, paint: Callable[["Screen"], object], urgent: bool = False) -> None:
        """A stretch of painting that depends on the key alone, and declares no control.

        The window goes through it again only when the key has changed, and while something moves may leave it for
        a later frame. One that takes over from an animation is `urgent`, or it would blink.
        """
        paint(self)

    def miniature(
        self, key: Hashable, w: float, h: float, shrink: float, paint: Callable[["Screen"], object]
    ) -> Surface:
        """A sprite that is laid out at full size and painted smaller, text and all."""
        return Screen(self.surface, self.theme, self.gallery, self.scale * shrink).sprite(key, w, h, paint)

    def stamp(
        self, image: Surface, centre: Point, opacity: float = 1, stretch: Point = (1, 1), turn: float = 0
    ) -> None:
        """Draws a sprite about its centre. `turn` is in degrees, anticlockwise."""
        if turn or stretch != (1, 1):
            image = sprites.posed(image, stretch, turn)
        x, y = round(centre[0] * self.scale - image.width / 2), round(centre[1] * self.scale - image.height / 2)
        self.put(Copy((x, y, *image.size), image, alpha=round(255 * max(0, opacity)) if opacity < 1 else None))

    def tint(self, colour: str, spared: Box | None = None) -> None:
        """Shades all that has been painted, as if by a coloured light."""
        w, h = self.surface.size
        gap = self.pixels(spared).clip(0, 0, w, h) if spared else pygame.Rect(0, 0, 0, 0)
        rows = (0, 0, w, gap.y), (0, gap.bottom, w, h - gap.bottom)
        for area in *rows, (0, gap.y, gap.x, gap.h), (gap.right, gap.y, w - gap.right, gap.h):
            if area[2] and area[3]:
                self.put(Flood(area, colour, pygame.BLEND_RGB_MULT))

    def blank(self, w: float, h: float) -> "Screen":
        """A transparent canvas like this one."""
        return self.on(sprites.clear(w * self.scale, h * self.scale))

    def wearing(self, theme: Theme) -> "Screen":
        """The same surface, in another theme."""
        other = copy(self)
        other.theme, other.colours, other._look = theme, theme.colours, (_Same(theme), *self._look[1:])
        return other

    def dim(self) -> None:
        """Darkens and blurs all that has been painted on a `Layer`."""
        small = pygame.transform.smoothscale_by(self.surface, min(1, 1 / (5 * self.scale)))
        small.fill((105, 105, 110), special_flags=pygame.BLEND_RGB_MULT)
        pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), self.surface.size, self.surface)

    def on(self, surface: Surface) -> "Screen":
        return Screen(surface, self.theme, self.gallery, self.scale, self.text_scale)

    def finer(self, times: float) -> "Screen":
        """The same surface, with so many times the pixels to a point."""
        return Screen(self.surface, self.theme, self.gallery, self.scale * times, self.text_scale)

    @property
    def state(self) -> Hashable:
        """All that a drawing depends on besides what it shows."""
        return self._look, self.gallery.edition

    def _kept(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """A drawing that lacked a picture is kept only until more pictures arrive."""
        gallery, key = self.gallery, (key, self.state)
        if whole := sprites.store.find(key):
            return whole
        if sketch := sprites.store.find((key, gallery.version)):
            gallery.misses += 1
            return sketch
        misses, surface = gallery.misses, make()
        return sprites.store.keep(key if gallery.misses == misses else (key, gallery.version), surface)

    def _blit(self, image: Surface, x: int, y: int) -> None:
        self.put(Copy((x, y, *image.size), image))

    def _corners(self, source: Surface, area: Rect, side: int) -> None:
        for x, from_x in (area.x, 0), (area.right - side, source.width - side):
            for y, from_y in (area.y, 0), (area.bottom - side, source.height - side):
                self.put(Copy((x, y, side, side), source, (from_x, from_y)))


class _Same:
    """Makes any object a key by its identity, and keeps it alive so that the identity is not reused."""

    __slots__ = ("thing",)

    def __init__(self, thing: object) -> None:
        self.thing = thing

    def __hash__(self) -> int:
        return id(self.thing)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.thing is self.thing


class Layer:
    """A whole screen's worth of painting, done again only when its key or the canvas changes."""

    def __init__(self) -> None:
        self._key: object = None
        self._sketched_at: int | None = None
        """The gallery's version, if pictures were still missing."""
        self._surface: Surface | None = None
        self._written: list[Written] = []

    def draw(self, canvas: Screen, key: object, paint: Callable[[Screen], object]) -> None:
        key = key, canvas.state, canvas.surface.size
        gallery = canvas.gallery
        if key != self._key or self._sketched_at not in (None, gallery.version) or not self._surface:
            if self._surface and self._surface.size == canvas.surface.size:
                # The same memory under a new name, since strokes are told apart by their surfaces.
                self._surface = self._surface.get_abs_parent().subsurface(canvas.surface.get_rect())
            else:
                self._surface = Surface(canvas.surface.size, 0, canvas.surface)
            own, misses = canvas.on(self._surface), gallery.misses
            paint(own)
            self._key, self._written = key, own.written
            self._sketched_at = None if gallery.misses == misses else gallery.version
        gallery.misses += self._sketched_at is not None
        canvas.put(Copy((0, 0, *self._surface.size), self._surface))
        canvas.written += self._written
