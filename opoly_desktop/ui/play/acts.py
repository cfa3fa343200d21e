"""The animation of one event, and the kinds that any game can use."""

from collections.abc import Sequence
from math import cos, sin, tau

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import RADIUS
from opoly_desktop.painting.colour import SEAT_COLOURS
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Asset
from opoly_desktop.ui.motion import overshoot, part, slowing


class Act:
    """The screen shows the table as it was until the act ends. On its own it is a pause with a sound."""

    early = False
    """The screen shows the event's result from the start instead."""
    suspense = False
    """Its line in the log waits until it ends, so as not to give the result away."""
    enters = False
    """It begins with nothing in view, so its first frame, which the table's own change has made busy, is skipped."""
    poster: float | None = None
    """The time of the one frame that reduced motion shows, if any is needed."""
    holds = False
    """It stops at its poster until a person has read it, whatever the speed."""

    def __init__(self, seconds: float = 0, sound: str = "") -> None:
        self.seconds = seconds
        """At the brisk speed."""
        self.cues: list[tuple[float, str]] = [(0, sound)] if sound else []
        """Sounds, in the order of their times."""

    def draw(self, canvas: Screen, t: float) -> None:
        """The frame at a time from 0 to 1."""


class Banner(Act):
    """A line that everyone should see, with a picture."""

    poster = 0.5
    early = enters = True

    def __init__(self, text: str, centre: Point, picture: Asset | None = None, sound: str = "", seconds: float = 1.3):
        super().__init__(seconds, sound)
        self.text, self.centre, self.picture = text, centre, picture

    def draw(self, canvas: Screen, t: float) -> None:
        size = 0.7 + 0.3 * overshoot(part(t, 0, 0.18)) if t < 0.18 else 1
        sprite = canvas.sprite(("banner", self.text, self.picture), 480, 130, self._paint)
        canvas.stamp(sprite, self.centre, min(part(t, 0, 0.08), 1 - part(t, 0.9, 1)), (size, size))

    def _paint(self, canvas: Screen) -> None:
        box = canvas.box.inset(14)
        canvas.shadow(box.moved(0, 3))
        canvas.rect(box, canvas.colours.paper, RADIUS)
        canvas.outline(box, canvas.colours.accent, RADIUS, 3)
        words = box.inset(14, 8)
        if self.picture:
            art, words = words.cut("left", words.h, 10)
            paint_vignette(canvas, self.picture, art)
        canvas.text(self.text, words, 27, canvas.colours.ink, "display")


def _scatter(piece: int, salt: int) -> float:
    """From 0 to 1, with no pattern, and the same in every frame."""
    return sin(piece * 12.9898 + salt * 78.233) * 43758.5453 % 1


def _paper(canvas: Screen, piece: int, place: Point, size: float, t: float, colours: Sequence[str]) -> None:
    flutter = t * (9 + 9 * _scatter(piece, 5)) + piece
    w, h = (round(1 + size * abs(wave)) for wave in (sin(flutter), cos(flutter * 0.6)))
    canvas.rect(Box.around(place, w, h), colours[int(_scatter(piece, 6) * len(colours))])


def burst(canvas: Screen, centre: Point, t: float, reach: float, colours: Sequence[str] = SEAT_COLOURS) -> None:
    """Confetti thrown from a point."""
    first = round(centre[0] + centre[1])
    for piece in range(first, first + round(reach / 5)):
        angle, distance = tau * _scatter(piece, 1), reach * (0.25 + 0.75 * _scatter(piece, 2)) * slowing(t)
        place = centre[0] + cos(angle) * distance, centre[1] + sin(angle) * distance + reach * 0.45 * t * t
        if (size := 9 * (1 - part(t, 0.7, 1))) > 1:
            _paper(canvas, piece, place, size, t, colours)


def shower(canvas: Screen, t: float) -> None:
    """Confetti falling through the whole screen."""
    for piece in range(130):
        start = 0.45 * _scatter(piece, 1)
        if 0 < (fallen := part(t, start, start + 0.35 + 0.2 * _scatter(piece, 2))) < 1:
            x, y = canvas.box.at(_scatter(piece, 3), fallen)
            _paper(canvas, piece, (x + 26 * sin(fallen * 7 + piece), y), 12, 2 * t, SEAT_COLOURS)
