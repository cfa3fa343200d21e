"""The animation of one event, and the kinds that any game can use."""

from opoly_desktop.painting.box import Point
from opoly_desktop.painting.canvas import RADIUS
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Asset
from opoly_desktop.ui.motion import overshoot, part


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
