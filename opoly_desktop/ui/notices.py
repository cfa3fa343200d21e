"""What floats over every scene: a passing message, a tooltip, and the progress of the art."""

from collections.abc import Hashable

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.controls import Control

_DARK, _LIGHT = "#17181c", "#f7f4ec"


class Notices:
    def __init__(self) -> None:
        self.messages: dict[str, float] = {}
        """Each with the time at which it goes."""
        self._about: dict[str, Hashable] = {}

    def add(self, text: str, now: float, about: Hashable = None) -> None:
        """One that is `about` a question goes when the question does."""
        self._about[text] = about
        self.messages.pop(text, None)
        self.messages[text] = now + 2.5 + len(text) / 16
        self.messages = dict(list(self.messages.items())[-2:])

    def expire(self, now: float, question: Hashable) -> bool:
        gone = [
            text for text, until in self.messages.items() if until <= now or self._about[text] not in (None, question)
        ]
        for text in gone:
            del self.messages[text]
        self._about = {text: self._about[text] for text in self.messages}
        return bool(gone)

    def draw(self, canvas: Screen, top: Point, pointed: Control | None, progress: float | None) -> None:
        x, y = top
        for text in self.messages:
            block = canvas.measure(text, 600, 200, 18)
            box = Box.around((x, 0), block.width + 40, block.height + 24)._replace(y=y).kept_in(canvas.box.inset(GAP))
            _bubble(canvas, text, box, 18)
            y = box.bottom + GAP
        if pointed and (tip := pointed.why_not or pointed.tip):
            block = canvas.measure(tip, 300, 200, 15)
            w, h = block.width + 24, block.height + 14
            above = pointed.box.y > h + 2 * GAP
            centre = pointed.box.centre[0], pointed.box.y - GAP - h / 2 if above else pointed.box.bottom + GAP + h / 2
            _bubble(canvas, tip, Box.around(centre, w, h).kept_in(canvas.box.inset(GAP)), 15)
        if progress is not None:
            pill = Box(canvas.box.w / 2 - 110, canvas.box.h - 20, 220, 20)
            canvas.rect(pill, _DARK, RADIUS, "bottom")
            canvas.text("Painting the pictures…", pill.cut("top", 17)[0], 13, _LIGHT)
            canvas.rect(Box(pill.x, pill.bottom - 3, max(4, pill.w * progress), 3), canvas.colours.accent)


def _bubble(canvas: Screen, text: str, box: Box, size: float) -> None:
    canvas.shadow(box.moved(0, 3), blur=8)
    canvas.rect(box, _DARK, RADIUS)
    canvas.outline(box, canvas.colours.accent, RADIUS)
    canvas.text(text, box.inset(10, 4), size, _LIGHT)
