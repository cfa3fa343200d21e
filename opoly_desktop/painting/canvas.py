"""What painters draw on. Lengths are in points: the window is at least 1280 by 720 of them at any real size."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.fonts import Face, face_of
from opoly_desktop.painting.typeset import LEADING, Block, fit
from opoly_desktop.themes.model import Asset, Theme

LEAST_TEXT = 12.0
RADIUS = 10.0
GAP = 8.0
"""The one corner radius and the one step of spacing."""

Fill = str | tuple[str, str]
"""A colour, or a gradient from the top to the bottom."""
_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "right": 1.0, "bottom": 1.0}


class Written(NamedTuple):
    text: str
    box: Box
    size: float
    cut: bool


class Canvas(ABC):
    def __init__(self, theme: Theme, least_text: float = LEAST_TEXT, text_scale: float = 1) -> None:
        self.theme = theme
        self.colours = theme.colours
        self.least_text = least_text
        self.text_scale = text_scale
        self.written: list[Written] = []
        """All text so far, and where it went, so that a layout can be checked."""

    @abstractmethod
    def rect(self, box: Box, fill: Fill, radius: float = 0, square: str = "") -> None:
        """`square` names a side whose two corners are not rounded."""

    @abstractmethod
    def outline(self, box: Box, colour: str, radius: float = 0, width: float = 1) -> None:
        """A line just inside the box."""

    @abstractmethod
    def ellipse(self, box: Box, fill: Fill) -> None: ...

    @abstractmethod
    def line(self, points: Sequence[Point], colour: str, width: float = 1) -> None: ...

    @abstractmethod
    def polygon(self, points: Sequence[Point], colour: str) -> None:
        """In an opaque colour."""

    @abstractmethod
    def shadow(self, box: Box, radius: float = RADIUS, blur: float = 10, colour: str = "#00000080") -> None:
        """The box, blurred. In a light colour it is a glow."""

    @abstractmethod
    def picture(self, asset: Asset | None, box: Box, cover: bool = False, radius: float = 0) -> None:
        """Whole and centred, or cropped to cover the box. One that is missing draws nothing."""

    @abstractmethod
    def icon(self, name: str, box: Box, colour: str) -> None:
        """One of the Lucide set, by its name there."""

    @abstractmethod
    def set_line(self, text: str, face: Face, start: Point, size: float, narrowing: float, colour: str) -> None:
        """One line, from the left end of its baseline."""

    def has_picture(self, asset: Asset | None, box: Box) -> bool:
        """Whether there is anything yet to cover the box with."""
        return asset is not None

    def face(self, style: str) -> Face:
        return face_of(self.theme.display_font if style == "display" else self.theme.text_font, style)

    def measure(self, text: str, w: float, h: float, size: float, style: str = "text", lines: int = 99) -> Block:
        size = max(size * self.text_scale, self.least_text)
        return fit(text, self.face(style), round(w, 2), round(h, 2), size, self.least_text, lines)

    def balanced(self, text: str, w: float, h: float, size: float, style: str) -> Block:
        """As `measure`, with its lines evened out, so that no word is left alone on the last."""
        block = self.measure(text, w, h, size, style)
        while len(block.lines) > 1 and not block.cut:
            tighter = self.measure(text, block.width - 1, h, size, style)
            if (len(tighter.lines), tighter.size, tighter.narrowing) != (len(block.lines), block.size, block.narrowing):
                break
            block = tighter
        return block

    def even_size(self, texts: Iterable[tuple[str, Box]], size: float, style: str = "text", lines: int = 99) -> float:
        """The size, up to `size`, at which each text fits its box, so that a list can be set all alike."""
        blocks = [self.measure(text, box.w, box.h, size, style, lines) for text, box in texts]
        return min((block.size / self.text_scale for block in blocks), default=size)

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str,
        style: str = "text",
        align: str = "centre",
        valign: str = "centre",
        lines: int = 99,
        shadow: str = "",
        leading: float = LEADING,
    ) -> Box:
        """Text at `size`, or smaller if the box needs it. The style is `text`, `bold` or `display`.

        Returns the part of the box that it took.
        """
        block, face = self.measure(text, box.w, box.h * (LEADING / leading), size, style, lines), self.face(style)
        pitch = block.size * leading
        height = len(block.lines) * pitch
        top = box.y + (box.h - height) * _SHARE[valign]
        for number, line in enumerate(block.lines):
            width = fit(line, face, 1e6, 1e6, block.size, block.size, 1).width * block.narrowing
            x = box.x + (box.w - width) * _SHARE[align]
            y = top + (number + 0.5) * pitch + face.cap_height * block.size / 2
            if shadow:
                self.set_line(line, face, (x, y + max(1, block.size / 18)), block.size, block.narrowing, shadow)
            self.set_line(line, face, (x, y), block.size, block.narrowing, colour)
        taken = Box(box.x + (box.w - block.width) * _SHARE[align], top, block.width, height)
        if text:
            self.written.append(Written(text, taken, block.size, block.cut))
        return taken
