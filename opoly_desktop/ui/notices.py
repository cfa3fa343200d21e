"""What floats over every scene: a passing message, a tooltip, and the progress of the art."""

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.controls import Control

_DARK, _LIGHT = "#17181c", "#f7f4ec"


class Notices:
    def __init__(self) -> None:
        self.messages: dict[str, float] = {}
        """Each with the time at which it goes."""

    def add(self, text: str, now: float) -> None:
        self.messages.pop(text, None)
        self.messages[text] = now + 2.5 + len(text) / 16
        self.messages = dict(list(self.messages.items())[-2:])

    def expire(self, now: float) -> bool:
        gone = [text for text, until in self.messages.items() if until <= now]
        for text in gone:
            del self.messages[text]
        return bool(gone)

    def draw(self, canvas: Screen, pointed: Control | None, progress: float | None) -> None:
        y = 12.0
        for text in self.messages:
            block = canvas.measure(text, 640, 200, 18)
            box = Box.around((canvas.box.w / 2, 0), block.width + 40, block.height + 24)._replace(y=y)
            _bubble(canvas, text, box, 18)
            y = box.bottom + GAP
        if pointed and (tip := pointed.why_not or pointed.tip):
            block = canvas.measure(tip, 300, 200, 15)
            w, h = block.width + 24, block.height + 14
            above = pointed.box.y > h + 2 * GAP
            centre = pointed.box.centre[0], pointed.box.y - GAP - h / 2 if above else pointed.box.bottom + GAP + h / 2
            _bubble(canvas, tip, Box.around(centre, w, h).kept_in(canvas.box.inset(GAP)), 15)
        if progress is not None:
            pill = Box(canvas.box.w - 264, canvas.box.h - 62, 240, 40)
            canvas.rect(pill, _DARK, RADIUS)
            canvas.text("Painting the pictures…", pill.cut("top", 28)[0], 15, _LIGHT)
            bar = Box(pill.x + 16, pill.bottom - 11, pill.w - 32, 4)
            canvas.rect(bar, "#44464d", 2)
            canvas.rect(bar._replace(w=max(4, bar.w * progress)), canvas.colours.accent, 2)


def _bubble(canvas: Screen, text: str, box: Box, size: float) -> None:
    canvas.shadow(box.moved(0, 3), blur=8)
    canvas.rect(box, _DARK, RADIUS)
    canvas.outline(box, canvas.colours.accent, RADIUS)
    canvas.text(text, box.inset(10, 4), size, _LIGHT)
