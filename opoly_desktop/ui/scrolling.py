"""How far a list is scrolled, and the thumb that shows and sets it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from opoly_desktop.painting.box import Box, Point

_LEAST_THUMB = 24.0


@dataclass(slots=True)
class Scroll:
    """The first row that a list shows. The scene keeps it."""

    first: int = 0
    wanted: object = None
    """An item to bring into view, once."""
    notch: int = 1
    """The rows that go by for one step of the wheel."""


class ScrollBar(NamedTuple):
    scroll: Scroll
    track: Box
    fit: int
    total: int
    """Rows in view, and in all, which are more."""

    @property
    def thumb(self) -> Box:
        h = max(min(_LEAST_THUMB, self.track.h / 2), self.track.h * self.fit / self.total)
        return self.track._replace(h=h).moved(0, (self.track.h - h) * self.scroll.first / (self.total - self.fit))

    def grab(self, point: Point) -> Callable[[Point], None]:
        """The thumb is held where it was pressed, or else comes to the pointer."""
        thumb = self.thumb
        held_at = point[1] - thumb.y if thumb.y <= point[1] <= thumb.bottom else thumb.h / 2

        def follow(pointer: Point) -> None:
            share = (pointer[1] - held_at - self.track.y) / max(1, self.track.h - thumb.h)
            self.scroll.first = round(max(0, min(1, share)) * (self.total - self.fit))

        return follow
