"""Fits text into a box: wrapped, then smaller, then a little narrower, and only then cut."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from opoly_desktop.painting.fonts import Face
from opoly_desktop.painting.shaping import clusters, shape

LEADING = 1.16
SHRINKING = 0.94
"""Text that does not fit is tried this much smaller, again and again."""
_NARROWINGS = (0.94, 0.88, 0.82, 0.76)
_LONGEST = 2000
_BREAKS = re.compile(r"(?<= )|(?<=[\u3000-\u9fff]{4})(?=[\u3000-\u9fff]{2})")
"""After a space, and within Chinese or Japanese that is too long to be a name."""
_HYPHENS = re.compile(r"(?<=\w-)(?=\w)")


class Block(NamedTuple):
    lines: tuple[str, ...]
    size: float
    narrowing: float
    width: float
    cut: bool

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def wrap(text: str, face: Face, ems: float) -> list[str]:
    """A word that is wider than the line gets a line of its own."""
    lines = []
    for paragraph in text.split("\n"):
        line, width = "", 0.0
        for word in _words(paragraph, face, ems):
            if line and width + shape(word.rstrip(), face).width > ems:
                lines.append(line.rstrip())
                line, width = "", 0.0
            line += word
            width += shape(word, face).width
        lines.append(line.rstrip())
    return lines


def _words(paragraph: str, face: Face, ems: float) -> Iterator[str]:
    """A name with a hyphen stays whole if it can."""
    for word in _BREAKS.split(paragraph):
        yield from _HYPHENS.split(word) if "-" in word and shape(word.rstrip(), face).width > ems else (word,)


@lru_cache(maxsize=4096)
def fit(text: str, face: Face, w: float, h: float, size: float, least: float, most_lines: int) -> Block:
    text, w = text[:_LONGEST], max(w, 1)
    sizes = [size * SHRINKING**step for step in range(40) if size * SHRINKING**step > least]
    room = 1
    for size, narrowing in [(size, 1.0) for size in (*sizes, least)] + [(least, less) for less in _NARROWINGS]:
        ems = w / size / narrowing
        lines = wrap(text, face, ems)
        room = min(most_lines, int(h / size / LEADING + (0.15 if size == least else 0.01)))
        widest = max(shape(line, face).width for line in lines)
        if len(lines) <= room and widest <= ems:
            return Block(tuple(lines), size, narrowing, widest * size * narrowing, False)
    ems, room = w / least / _NARROWINGS[1], max(room, 1)
    lines = wrap(text, face, ems)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    return Block(tuple(_shortened(line, face, ems) for line in kept), least, _NARROWINGS[1], w, True)


def _shortened(line: str, face: Face, ems: float) -> str:
    if shape(line, face).width <= ems:
        return line
    kept = clusters(line)[: int(ems * 5)]
    while kept and shape("".join(kept) + "…", face).width > ems:
        kept.pop()
    return "".join(kept).rstrip() + "…"
