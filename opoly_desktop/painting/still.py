"""A still of a scene, which is painted over the last one only where the two differ."""

from collections.abc import Callable, Hashable, Sequence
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


class _PutOff(NamedTuple):
    name: Hashable
    key: object
    paint: Callable[[Screen], object]
    strokes_before: int
    written_before: int


class Still(Screen):
    """It only notes its strokes, and `finish` puts on the surface those that the last painting did not."""

    _is_as_begun = False
    """It put passages off, and has caught up with none."""

    def begin(self, last: Screen, hurried: bool) -> None:
        """A hurried painting shows its passages as they were, and leaves them to `catch_up`. Two in a row never do."""
        same_surface = isinstance(last, Still) and last.surface is self.surface
        self._last_strokes = last.strokes if same_surface else []
        self._last = last._passages if isinstance(last, Still) and same_surface and last.state == self.state else {}
        self._passages: dict[Hashable, _Passage] = {}
        self._put_off: list[_PutOff] = []
        self._hurried = hurried and not (isinstance(last, Still) and last._is_as_begun)

    def finish(self, stale: Sequence[Rect] = ()) -> list[Rect]:
        """Returns where the surface has changed."""
        last, self._last_strokes, self._last = self._last_strokes, [], {}
        self._is_as_begun = self.unfinished
        return retouch(self.surface, last, self.strokes, stale)

    @property
    def unfinished(self) -> bool:
        return bool(self._put_off)

    def catch_up(self) -> list[Rect]:
        """Paints the last passage that was put off, which leaves the places of the others as they are."""
        name, key, paint, strokes, written = self._put_off.pop()
        old, shown, self._is_as_begun = self._passages[name], self.strokes, False
        new = self._passages[name] = self._painted(key, paint)
        self.strokes = shown[:strokes] + new.strokes + shown[strokes + len(old.strokes) :]
        self.written[written : written + len(old.written)] = new.written
        return retouch(self.surface, shown, self.strokes)

    def put(self, stroke: Stroke) -> None:
        self.strokes.append(stroke)

    def passage(self, name: Hashable, key: object, paint: Callable[[Screen], object], urgent: bool = False) -> None:
        kept = self._last.get(name)
        if not kept or kept.key != key or kept.sketched_at not in (None, self.gallery.version):
            if kept and self._hurried and not urgent:
                self._put_off.append(_PutOff(name, key, paint, len(self.strokes), len(self.written)))
            else:
                kept = self._painted(key, paint)
        self._passages[name] = kept
        self.strokes += kept.strokes
        self.written += kept.written

    def _painted(self, key: object, paint: Callable[[Screen], object]) -> _Passage:
        whole, misses = (self.strokes, self.written), self.gallery.misses
        self.strokes, self.written = [], []
        paint(self)
        sketched_at = None if self.gallery.misses == misses else self.gallery.version
        passage = _Passage(key, sketched_at, self.strokes, self.written)
        self.strokes, self.written = whole
        return passage
