"""The canvas on paper. A point is the printer's, a 72nd of an inch, and `y` runs down the page as on screen."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import RADIUS, Canvas, Fill, Written
from opoly_desktop.painting.colour import channels, faded
from opoly_desktop.painting.fonts import Face
from opoly_desktop.painting.shaping import printable, shape
from opoly_desktop.printing.album import Album, Picture, Progress
from opoly_desktop.printing.lettering import Lettering, rgb
from opoly_desktop.printing.objects import Objects, Reference, numbers
from opoly_desktop.themes.model import Asset, Theme

MM = 72 / 25.4
LEAST_TEXT = 5.0
_ARC = 0.4477
"""How far short of a corner the handles of its quarter circle stop, as a share of the radius."""
_SHADOW_STEPS = 8


class Drawing(NamedTuple):
    """Stored once, however often it is placed."""

    name: str
    w: float
    h: float


class Document:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.objects, self.lettering, self.album = Objects(), Lettering(), Album()
        self.written: list[Written] = []
        self._drawings = 0
        self._bookmarks: list[tuple[str, Reference]] = []

    def drawing(self, w: float, h: float, paint: Callable[["Paper", Box], object]) -> Drawing:
        paper = Paper(self, w, h)
        paint(paper, paper.box)
        self._drawings += 1
        drawing = Drawing(f"D{self._drawings}", w, h)
        entries: dict[str, object] = {"Subtype": "/Form", "BBox": [0, 0, w, h], "Resources": paper.resources}
        self.objects.add_stream(paper.content(), entries, drawing.name)
        return drawing

    def add_page(self, paper: "Paper", bookmark: str = "") -> None:
        _, _, w, h = paper.box
        content = self.objects.add_stream(f"1 0 0 -1 0 {numbers(h)} cm\n".encode() + paper.content(), {})
        page = self.objects.add_page({"MediaBox": [0, 0, w, h], "Resources": paper.resources, "Contents": content})
        if bookmark:
            self._bookmarks.append((printable(bookmark), page))

    def finish(self, progress: Progress) -> bytes:
        self.lettering.embed(self.objects)
        self.album.embed(self.objects, progress)
        return self.objects.finish(printable(self.theme.name), self._bookmarks)


class Paper(Canvas):
    def __init__(self, document: Document, w: float, h: float) -> None:
        super().__init__(document.theme, LEAST_TEXT)
        self.document = document
        self.box = Box(0, 0, w, h)
        self.written = document.written
        self.resources: dict[str, dict[str, object]] = defaultdict(dict)
        self._operators: list[str] = []

    def content(self) -> bytes:
        return "\n".join(self._operators).encode()

    def rect(self, box: Box, fill: Fill, radius: float = 0, square: str = "") -> None:
        self._fill(_rounded(box, radius, square), box, fill)

    def outline(self, box: Box, colour: str, radius: float = 0, width: float = 1) -> None:
        self._stroke(_rounded(box.inset(width / 2), radius - width / 2), colour, width)

    def ellipse(self, box: Box, fill: Fill) -> None:
        self._fill(_path_with_corners(box, box.w / 2, box.h / 2), box, fill)

    def line(self, points: Sequence[Point], colour: str, width: float = 1, dash: float = 0) -> None:
        self._stroke(f"[{numbers(dash)}] 0 d " * bool(dash) + _path_through(points), colour, width)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._fill(_path_through(points), self.box, colour)

    def shadow(self, box: Box, radius: float = RADIUS, blur: float = 10, colour: str = "#00000080") -> None:
        """PDF has no blur, so it is a stack of faint shapes."""
        layer = faded(colour, 1 - (1 - channels(colour)[3] / 255) ** (1 / _SHADOW_STEPS))
        for step in range(_SHADOW_STEPS):
            spread = blur * (0.7 - 1.2 * step / _SHADOW_STEPS)
            self.rect(box.inset(-spread), layer, radius + spread)

    def picture(self, asset: Asset | None, box: Box, cover: bool = False, radius: float = 0) -> None:
        self._show(self.document.album.picture(asset) if asset else None, box, cover, radius)

    def icon(self, name: str, box: Box, colour: str) -> None:
        self._show(self.document.album.icon(name, colour), box)

    def set_line(self, text: str, face: Face, start: Point, size: float, narrowing: float, colour: str) -> None:
        lettering, glyphs = self.document.lettering, shape(text, face).glyphs
        for each in dict.fromkeys(glyph.face for glyph in glyphs):
            self._use("Font", lettering.name(each))
        matrix = numbers(size * narrowing, 0, 0, -size, *start)
        with self._state(f"{self._opacity(colour)}{rgb(colour)} rg"):
            self._operators += f"BT {matrix} Tm", *lettering.operators(glyphs, colour), "ET"

    def place(self, drawing: Drawing, box: Box) -> None:
        with self._state(f"{numbers(box.w / drawing.w, 0, 0, box.h / drawing.h, box.x, box.y)} cm"):
            self._operators.append(f"{self._use('XObject', drawing.name)} Do")

    @contextmanager
    def clipped(self, box: Box, radius: float = 0) -> Iterator[None]:
        with self._state(f"{_rounded(box, radius)} W n"):
            yield

    @contextmanager
    def turned(self, centre: Point, degrees: float) -> Iterator[None]:
        """Clockwise."""
        (x, y), c, s = centre, cos(radians(degrees)), sin(radians(degrees))
        with self._state(f"{numbers(c, s, -s, c, x - x * c + y * s, y - x * s - y * c)} cm"):
            yield

    @contextmanager
    def _state(self, operators: str) -> Iterator[None]:
        self._operators.append(f"q {operators}")
        yield
        self._operators.append("Q")

    def _use(self, kind: str, name: str) -> str:
        self.resources[kind][name] = self.document.objects.named(name)
        return f"/{name}"

    def _opacity(self, colour: str) -> str:
        alpha = channels(colour)[3]
        if alpha == 255:
            return ""
        self.resources["ExtGState"][f"A{alpha}"] = {"ca": alpha / 255, "CA": alpha / 255}
        return f"/A{alpha} gs "

    def _stroke(self, path: str, colour: str, width: float) -> None:
        self._operators.append(f"q {self._opacity(colour)}{rgb(colour)} RG {numbers(width)} w 1 j {path} S Q")

    def _fill(self, path: str, box: Box, fill: Fill) -> None:
        if box.w <= 0 or box.h <= 0:
            return
        if isinstance(fill, str):
            self._operators.append(f"q {self._opacity(fill)}{rgb(fill)} rg {path} f Q")
            return
        name = "G" + "".join(colour[1:7] for colour in fill)
        self.resources["Shading"][name] = _gradient(*fill)
        downwards = numbers(1, 0, 0, box.h, 0, box.y)
        self._operators.append(f"q {self._opacity(fill[0])}{path} W n {downwards} cm /{name} sh Q")

    def _show(self, picture: Picture | None, box: Box, cover: bool = False, radius: float = 0) -> None:
        if not picture or box.w <= 0 or box.h <= 0:
            return
        h = (max if cover else min)(box.h, box.w / picture.shape)
        whole = box.middle(h * picture.shape, h)
        if cover:
            whole = whole._replace(y=box.y - (h - box.h) * picture.cut_above)
        picture.longest = max(picture.longest, whole.w, whole.h)
        matrix = numbers(whole.w, 0, 0, -whole.h, whole.x, whole.bottom)
        with self.clipped(box if cover else whole, radius):
            self._operators.append(f"{matrix} cm {self._use('XObject', picture.name)} Do")


@cache
def _gradient(top: str, bottom: str) -> dict[str, object]:
    blend = {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": [rgb(top)], "C1": [rgb(bottom)]}
    axis = {"ShadingType": 2, "Coords": [0, 0, 0, 1], "Extend": ["true", "true"]}
    return {**axis, "ColorSpace": "/DeviceRGB", "Function": blend}


def _path_through(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.2f} {y:.2f} {'l' if place else 'm'}" for place, (x, y) in enumerate(points))


def _rounded(box: Box, radius: float, square: str = "") -> str:
    radius = min(radius, box.w / 2, box.h / 2)
    return _path_with_corners(box, radius, radius, square) if radius > 0 else f"{numbers(*box)} re"


def _path_with_corners(box: Box, across: float, down: float, square: str = "") -> str:
    corners = (
        (("top", "left"), (box.x, box.y), (0, down), (across, 0)),
        (("top", "right"), (box.right, box.y), (-across, 0), (0, down)),
        (("bottom", "right"), (box.right, box.bottom), (0, -down), (-across, 0)),
        (("bottom", "left"), (box.x, box.bottom), (across, 0), (0, -down)),
    )
    path: list[str] = []
    for sides, (x, y), before, after in corners:
        reach = square not in sides
        start, *curve = (
            numbers(x + dx * share * reach, y + dy * share * reach)
            for (dx, dy), share in ((before, 1), (before, _ARC), (after, _ARC), (after, 1))
        )
        path += start, "l" if path else "m", *curve, "c"
    return " ".join([*path, "h"])
