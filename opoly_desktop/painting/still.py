"""The picture of all that stands still, which each painting changes only where it must."""

import time
from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Rect

from opoly_desktop.painting.canvas import Written
from opoly_desktop.painting.screen import Screen
from opoly_desktop.painting.strokes import Stroke, retouch


class _Passage(NamedTuple):
    key: object
    sketched_at: int | None
    """The gallery's version, if pictures were still missing."""
    strokes: list[Stroke]
    written: list[Written]


class Still(Screen):
    """It only notes its strokes, and `finish` puts on the surface those that the last painting did not."""

    unfinished = False
    """A passage was put off, so another painting should follow."""

    def begin(self, last: Screen, due: float | None) -> None:
        """Once one passage has been painted and `time.perf_counter()` is past `due`, the rest are put off."""
        same_surface = isinstance(last, Still) and last.surface is self.surface
        self._last_strokes = last.strokes if same_surface else []
        self._last = last._passages if isinstance(last, Still) and same_surface and last.state == self.state else {}
        self._passages: dict[Hashable, _Passage] = {}
        self._due, self._has_painted = due, False

    def finish(self) -> list[Rect]:
        """Returns where the surface has changed."""
        last, self._last_strokes, self._last = self._last_strokes, [], {}
        return retouch(self.surface, last, self.strokes)

    def put(self, stroke: Stroke) -> None:
        self.strokes.append(stroke)

    def passage(self, name: Hashable, key: object, paint: Callable[[Screen], object]) -> None:
        gallery, kept = self.gallery, self._last.get(name)
        stale = not kept or kept.key != key or kept.sketched_at not in (None, gallery.version)
        if kept and (not stale or self._is_late()):
            self.unfinished |= stale
            self.strokes += kept.strokes
            self.written += kept.written
        else:
            strokes, written, misses = len(self.strokes), len(self.written), gallery.misses
            paint(self)
            sketched_at = None if gallery.misses == misses else gallery.version
            kept, self._has_painted = _Passage(key, sketched_at, self.strokes[strokes:], self.written[written:]), True
        self._passages[name] = kept

    def _is_late(self) -> bool:
        return self._has_painted and self._due is not None and time.perf_counter() > self._due
