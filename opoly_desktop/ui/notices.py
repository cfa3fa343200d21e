"""What floats over every scene: a passing message, a tooltip, and the progress of the art."""

from collections.abc import Hashable

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BLACK, ink_on, legible, mix
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.controls import Control

_MESSAGE, _TIP = 16, 15
"""Sizes of text."""
_MARK, _NARROW = 34, 340


class Notices:
    def __init__(self) -> None:
        self.messages: dict[str, float] = {}
        """Each with the time at which it goes."""
        self._about: dict[str, Hashable] = {}
        self._gives_way = False

    def give_way(self) -> None:
        """For this painting, something else has the messages' place."""
        self._gives_way = True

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

    def draw(self, canvas: Screen, spot: Box, pointed: Control | None, progress: float | None) -> None:
        if self.messages and not self._gives_way:
            self._draw_messages(canvas, spot)
        self._gives_way = False
        if pointed and (tip := pointed.why_not or pointed.tip) and tip not in self.messages:
            _draw_tip(canvas, tip, pointed.box, pointed.tip_below)
        if progress is not None:
            _draw_progress(canvas, progress)

    def boxes(self, canvas: Screen, spot: Box) -> dict[str, Box]:
        """Where each message lies. In a narrow spot they fill its width, and in a corner they keep to the edge."""
        trim, boxes = _MARK + 3 * GAP, {}
        blocks = {text: canvas.measure(text, spot.w - trim, 240, _MESSAGE, "bold") for text in self.messages}
        height = sum(block.height + 3 * GAP for block in blocks.values()) - GAP / 2
        width = max([spot.w * (spot.w <= _NARROW), *(block.width + trim + 1 for block in blocks.values())])
        width = min(spot.w, width)
        room = spot.cut("right", width)[0] if spot.x > canvas.box.w / 2 else spot.middle(width)
        room = room._replace(y=spot.y, h=height).kept_in(canvas.box.inset(GAP))
        for text, block in blocks.items():
            boxes[text], room = room.cut("top", block.height + 2.5 * GAP, GAP / 2)
        return boxes

    def _draw_messages(self, canvas: Screen, spot: Box) -> None:
        colours = canvas.colours
        for text, box in self.boxes(canvas, spot).items():
            canvas.shadow(box.moved(0, 3), blur=8)
            canvas.rect(box, colours.paper, RADIUS)
            mark, words = box.cut("left", _MARK)
            canvas.rect(mark, colours.accent, RADIUS, "right")
            canvas.outline(box, colours.accent, RADIUS, 2)
            canvas.icon("info", mark.middle(20), ink_on(colours.accent))
            canvas.text(text, words.inset(1.5 * GAP, 4), _MESSAGE, colours.ink, "bold", "left")


def _draw_tip(canvas: Screen, tip: str, about: Box, below: bool) -> None:
    """Above what it is about if there is room, with a point towards it."""
    block, colours = canvas.measure(tip, 300, 200, _TIP), canvas.colours
    w, h, fill = block.width + 24, block.height + 14, mix(colours.panel, BLACK, 0.45)
    above = about.y > h + 2 * GAP and not below
    edge = about.y - GAP if above else about.bottom + GAP
    box = Box(about.centre[0] - w / 2, edge - h * above, w, h).kept_in(canvas.box.inset(GAP))
    point = Box.around((about.centre[0], edge), 1).kept_in(box.inset(RADIUS + 6, -1)).centre

    def diamond(side: int, colour: str) -> None:
        square = canvas.sprite(("tip", colour), side + 4, side + 4, lambda own: own.rect(own.box.inset(2), colour))
        canvas.stamp(square, point, turn=45)

    canvas.shadow(box.moved(0, 3), blur=8)
    diamond(10, colours.accent)
    canvas.rect(box, fill, RADIUS)
    canvas.outline(box, colours.accent, RADIUS)
    diamond(8, fill)
    canvas.text(tip, box.inset(10, 4), _TIP, legible(colours.chalk, fill))


def _draw_progress(canvas: Screen, progress: float) -> None:
    pill, colours = Box(canvas.box.w / 2 - 110, canvas.box.h - 20, 220, 20), canvas.colours
    canvas.rect(pill, colours.panel, RADIUS, "bottom")
    canvas.text("Painting the pictures…", pill.cut("top", 17)[0], 13, colours.chalk)
    canvas.rect(Box(pill.x, pill.bottom - 3, max(4, pill.w * progress), 3), colours.accent)
