"""A painting as a list of strokes, so that the next one need only do again what differs."""

from typing import NamedTuple

from pygame import Rect, Surface

from opoly_desktop.painting.colour import channels

Area = tuple[int, int, int, int]
"""In pixels."""
_MOST_CHANGES = 200
"""With more, painting everything is quicker than finding out what to paint."""


class Copy(NamedTuple):
    area: Area
    image: Surface
    """Never drawn on again, so it stands for its pixels."""
    start: tuple[int, int] = (0, 0)
    alpha: int | None = None

    def paint(self, surface: Surface) -> None:
        area, image, start, alpha = self
        if alpha is not None:
            image.set_alpha(alpha)
        surface.blit(image, area[:2], start + area[2:])
        if alpha is not None:
            image.set_alpha(255)


class Flood(NamedTuple):
    area: Area
    colour: str
    blend: int = 0

    def paint(self, surface: Surface) -> None:
        surface.fill(channels(self.colour), surface.get_clip().clip(self.area), self.blend)


Stroke = Copy | Flood


def retouch(surface: Surface, old: list[Stroke], new: list[Stroke]) -> list[Rect]:
    """Turns a surface that shows `old` into one that shows `new`, which covers it. Returns where it has changed."""
    changed = set(old) ^ set(new)
    reordered = [stroke for stroke in old if stroke not in changed] != [s for s in new if s not in changed]
    whole, areas = surface.get_rect(), [stroke.area for stroke in new]
    patches = [whole] if reordered or len(changed) > _MOST_CHANGES else _merged([whole.clip(s.area) for s in changed])
    for patch in patches:
        surface.set_clip(patch)
        for place in patch.collidelistall(areas):
            new[place].paint(surface)
    surface.set_clip(None)
    return patches


def relay(surface: Surface, ground: Surface, stale: list[Rect], old: list[Stroke], new: list[Stroke]) -> bool:
    """Turns a surface that shows `old` lying on the ground into one that shows `new`. Returns whether it has changed.

    The ground itself has changed where it is `stale`. A stroke that stays, and that nothing touches, is left alone.
    """
    staying = set(old) & set(new)
    if [stroke for stroke in old if stroke in staying] != [stroke for stroke in new if stroke in staying]:
        staying = set()
    busy = stale + [Rect(stroke.area) for stroke in old + new if stroke not in staying]
    changed = bool(busy)
    while busy:
        touched = [stroke for stroke in staying if Rect(stroke.area).collidelist(busy) >= 0]
        staying.difference_update(touched)
        busy = [Rect(stroke.area) for stroke in touched]
    surface.blits([(ground, area, area) for area in stale + [Rect(s.area) for s in old if s not in staying]], False)
    for stroke in new:
        if stroke not in staying:
            stroke.paint(surface)
    return changed


def _merged(areas: list[Rect]) -> list[Rect]:
    """Rectangles that cover them all, and do not overlap."""
    merged: list[Rect] = []
    for area in filter(None, areas):
        while (place := area.collidelist(merged)) >= 0:
            area.union_ip(merged.pop(place))
        merged.append(area)
    return merged
