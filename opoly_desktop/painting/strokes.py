"""A painting as a list of strokes, so that the next one need only do again what differs."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from opoly_desktop.painting.colour import channels

Area = tuple[int, int, int, int]
"""In pixels."""
_SPECK, _NEAR = 32, 100
_MOST_CHANGES = 400
"""With more, painting everything is quicker than finding out what to paint."""


class Copy(NamedTuple):
    area: Area
    image: Surface
    """It stands for its pixels. Whoever draws on it again must tell `retouch` where it is stale."""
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


def retouch(surface: Surface, old: list[Stroke], new: list[Stroke], stale: Sequence[Rect] = ()) -> list[Rect]:
    """Turns a surface that shows `old` into one that shows `new`, which covers it. Returns where it has changed.

    Where it is `stale`, it is painted again in any case.
    """
    changed = set(old) ^ set(new)
    if reordered := _is_reordered(old, new, changed):  # Or so it seems, if one is now made twice, or only once.
        changed = {stroke for stroke, _ in Counter(old).items() ^ Counter(new).items()}
        reordered = _is_reordered(old, new, changed)
    whole, areas = surface.get_rect(), [stroke.area for stroke in new]
    if reordered or len(changed) > _MOST_CHANGES:
        patches = [whole]
    else:
        patches = _merged([*map(whole.clip, stale), *(whole.clip(stroke.area) for stroke in changed)])
    for patch in patches:
        surface.set_clip(patch)
        for place in patch.collidelistall(areas):
            new[place].paint(surface)
    surface.set_clip(None)
    return patches


def _is_reordered(old: list[Stroke], new: list[Stroke], changed: set[Stroke]) -> bool:
    return [stroke for stroke in old if stroke not in changed] != [stroke for stroke in new if stroke not in changed]


def _merged(areas: list[Rect]) -> list[Rect]:
    """Rectangles that cover them all, and do not overlap. Specks join any that is near, to spare a patch each."""
    merged: list[Rect] = []
    for area in filter(None, areas):
        reach = _NEAR * (max(area.size) < _SPECK)
        while (place := area.inflate(reach, reach).collidelist(merged)) >= 0:
            area.union_ip(merged.pop(place))
        merged.append(area)
    return merged
