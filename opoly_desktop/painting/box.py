"""Rectangles, and the ways that a layout cuts them up."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def overlap(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y))

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def grown(self, side: str, by: float) -> "Box":
        return self.cut(side, -by)[1]

    def middle(self, w: float, h: float | None = None) -> "Box":
        return Box.around(self.centre, w, h)

    def kept_in(self, bounds: "Box") -> "Box":
        x, y = min(self.x, bounds.right - self.w), min(self.y, bounds.bottom - self.h)
        return Box(max(x, bounds.x), max(y, bounds.y), self.w, self.h)

    def cut(self, side: str, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip from the `top`, `bottom`, `left` or `right`, and what is left after a gap."""
        x, y, w, h = self
        if side == "top":
            return Box(x, y, w, size), Box(x, y + size + gap, w, h - size - gap)
        if side == "bottom":
            return Box(x, y + h - size, w, size), Box(x, y, w, h - size - gap)
        if side == "left":
            return Box(x, y, size, h), Box(x + size + gap, y, w - size - gap, h)
        return Box(x + w - size, y, size, h), Box(x, y, w - size - gap, h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + place * (w + gap), self.y, w, self.h) for place in range(count)]

    def rows(self, count: int, gap: float = 0, most: float = 1e9) -> list["Box"]:
        """Equal rows from the top, none higher than `most`."""
        h = min(most, (self.h - gap * (count - 1)) / max(count, 1))
        return [Box(self.x, self.y + place * (h + gap), self.w, h) for place in range(count)]
