"""Finds slips of layout, such as a lost dash, colon or indent, and puts each right so that reading can go on.

YAML stops at the first, and often blames the line after it. Knowing where each key belongs, we blame the right one.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from opoly_desktop.errors import did_you_mean
from opoly_desktop.themes.keys import THEME
from opoly_desktop.themes.mending import continued_lines
from opoly_desktop.themes.problems import quoted
from opoly_desktop.themes.shapes import Listing, Record, Shape, Table

_LINE = re.compile(r"""( *)(-(?: +|$))?(?:("[^"]*"|'[^']*'|[^\s"'\[{#](?:(?! #).)*?) ?:(?:\s+|$))?(.*)""")
_NO_SPACE = re.compile(r"([\w -]{1,60}?) ?[:=;] *(.*)")
_NO_COLON = re.compile(r"(\w+)(?:[.)]? +(?:- )?(.*))?")
_NOTED_KEY = re.compile(r"( *)# ?( *)([\w-]+:) *")
_YAML_SIGNS = ("[", "{", "&", "*", "!", "|", ">", "? ", ": ", "%", "---", "...")
_LOOK_AHEAD = 100
_MOST_LINES = 5000
"""Nobody typed a longer file, and its refusal should be quick."""


class Slip(NamedTuple):
    line: int
    advice: str
    """It follows the line itself, quoted."""
    mended: str


class Line(NamedTuple):
    number: int
    indent: int
    dash: str
    key: str
    value: str
    """With any comment after it."""

    @classmethod
    def of(cls, number: int, text: str) -> "Line":
        indent, dash, key, value = next(_LINE.finditer(text)).groups("")
        return cls(number, len(indent), dash, key, "" if value.startswith("#") else value.rstrip())

    @property
    def opens(self) -> bool:
        """The lines under it are its value."""
        return not self.value or bool(re.fullmatch(r"[&!]\S*(\s+#.*)?", self.value))

    def __str__(self) -> str:
        return " " * self.indent + self.dash + f"{self.key}: " * bool(self.key) + self.value


@dataclass
class _Level:
    """Lines that belong together."""

    shape: Shape | None
    indent: int
    """While it has no lines yet, that of the line which opened it."""
    is_list: bool = False
    is_empty: bool = True

    def takes(self, line: Line) -> bool:
        """Never false of a line that is right."""
        if not self.is_empty and self.is_list != bool(line.dash):
            return False
        if isinstance(self.shape, Listing):
            return bool(line.dash)
        if isinstance(self.shape, Record | Table) and line.dash:
            return False
        if isinstance(self.shape, Record):
            return line.key == "<<" or self.shape.key_of(line.key) in self.shape.keys
        if isinstance(self.shape, Table) and isinstance(self.shape.each, Record) and not self.shape.each.short:
            return line.opens or line.value.startswith(_YAML_SIGNS)
        return True

    def under(self, line: Line) -> Shape | None:
        if isinstance(self.shape, Record):
            key = self.shape.keys.get(self.shape.key_of(line.key))
            return key.shape if key else None
        return self.shape.each if isinstance(self.shape, Table | Listing) else None


def without_comment(text: str) -> str:
    return re.split(r"\s\s#| # ", text)[0].strip()


def find_slips(text: str) -> list[Slip]:
    """`text` has been through `mend`."""
    return list(_Proofreader(text).slips()) if text.count("\n") < _MOST_LINES else []


class _Proofreader:
    def __init__(self, text: str) -> None:
        self.texts = text.split("\n")
        continued = continued_lines(text)
        self.lines = [
            Line.of(number, each)
            for number, each in enumerate(self.texts, 1)
            if number not in continued and each.strip()[:1] not in ("", "#")
        ]
        self.levels = [_Level(THEME, -1)]

    def slips(self) -> Iterator[Slip]:
        for at, written in enumerate(self.lines if any(line.key for line in self.lines) else ()):
            line, advice = written, ""
            if not (line.dash or line.key):
                if not (meant := self._meant(line)):
                    continue
                line, advice = meant, f"Write {quoted(without_comment(str(meant)))}."
                advice = f"needs {'a dash' if line.dash else 'a colon'} and then a space. {advice}"
            if parents := self._noted_parents(line):
                advice = f"belongs under {' and '.join(parents)} above. Take the # off there too, or put this # back."
                yield Slip(line.number, advice, "")
                continue
            level, indent = self._place(line, self.lines[at + 1 : at + _LOOK_AHEAD])
            if indent != line.indent:
                start = f"with {indent} space{'s' * (indent > 1)}" if indent else "at the very left"
                advice = f"{advice or 'is out of line.'} Line it up with the lines like it: begin it {start}."
                line = line._replace(indent=indent)
            if advice:
                yield Slip(line.number, advice, str(line))
            if level:
                self._enter(level, line)

    def _as_written(self, line: Line) -> _Level | None:
        """Where YAML would put it."""
        last = self.levels[-1]
        if last.is_empty and (line.indent > last.indent or (line.indent == last.indent and line.dash)):
            in_list = len(self.levels) > 1 and self.levels[-2].is_list
            if line.indent > last.indent or not in_list:
                return last
        level_with = [level for level in self.levels if not level.is_empty and level.indent == line.indent]
        return min(level_with, key=lambda level: level.is_list != bool(line.dash), default=None)

    def _meant(self, line: Line) -> Line | None:
        """What a line with neither a dash nor a key should have been, unless it is a text that runs on."""
        level = self._as_written(line)
        if level is None or line.value.startswith(("---", "...")):
            return None
        inner = self.levels[-1]
        if isinstance(inner.shape, Listing) and line.value.startswith("-"):
            level = inner
        if level.is_empty and line.value.startswith(_YAML_SIGNS):
            return None
        if isinstance(level.shape, Listing):
            return Line.of(line.number, f"{' ' * line.indent}- {line.value.lstrip('-–—•* ')}")
        if found := _NO_SPACE.fullmatch(line.value) or _NO_COLON.fullmatch(line.value):
            meant = line._replace(key=found[1], value=found[2] or "")
            if isinstance(level.shape, Record) and level.takes(meant):
                return meant
            if isinstance(level.shape, Record | Table) and (found.re is _NO_SPACE or meant.key.isdecimal()):
                is_short = level.is_empty and isinstance(level.shape, Record) and level.shape.short
                return None if is_short else meant
        return None

    def _noted_parents(self, line: Line) -> list[str]:
        """The keys that a line was under, before its own # was taken off and theirs were left."""
        level = self._as_written(line)
        if level and level.takes(line):
            return []
        parents, indent = [], line.indent
        for text in reversed(self.texts[max(0, line.number - _LOOK_AHEAD) : line.number - 1]):
            if (found := _NOTED_KEY.fullmatch(text)) and len(found[1] + found[2]) < indent:
                parents.append(quoted(found[3]))
                indent = len(found[1] + found[2])
            elif text[:indent].strip() and not text.lstrip().startswith("#"):
                break
        return parents[::-1]

    def _place(self, line: Line, following: list[Line]) -> tuple[_Level | None, int]:
        """Where it belongs, and the indent that it has there."""
        level, inner = self._as_written(line), self.levels[-1]
        if following and isinstance(inner.shape, Record) and inner is not level and inner.takes(line):
            then = following[0]  # A deck's `name` at the very left is a right key, but strands the line under it.
            if then.indent > line.indent and then.indent >= inner.indent and not line.opens and inner.takes(then):
                return inner, then.indent if inner.is_empty else inner.indent
        if level and level.takes(line):
            return level, _first_indent(level, line, following) if level.is_empty else line.indent
        if level and isinstance(level.shape, Record) and did_you_mean(line.key[:50], level.shape.keys):
            return level, line.indent
        after = following[0].indent if following else 0
        homes = [
            (each, (after if after > each.indent and not line.opens else each.indent + 2))
            if each.is_empty
            else (each, each.indent)
            for each in reversed(self.levels)
            if each.takes(line) and isinstance(each.shape, Record | Table | Listing)
        ]
        homes = [  # A table takes any key, so it needs some other sign that the line is one of its own.
            (each, indent)
            for each, indent in homes
            if not isinstance(each.shape, Table) or not level or line.key.isdecimal() or after >= indent
        ]
        homes.sort(key=lambda home: (isinstance(home[0].shape, Table), abs(home[1] - line.indent)))
        return homes[0] if homes else (level, line.indent)

    def _enter(self, level: _Level, line: Line) -> None:
        while self.levels[-1] is not level:
            self.levels.pop()
        level.indent, level.is_list, level.is_empty = line.indent, bool(line.dash), False
        if line.dash and line.key:
            level = _Level(level.under(line), line.indent + len(line.dash), is_empty=False)
            self.levels.append(level)
        if line.opens:
            self.levels.append(_Level(level.under(line), level.indent))


def _first_indent(level: _Level, line: Line, following: list[Line]) -> int:
    """If the first line of several disagrees with the second, the others decide, or else the usual two spaces."""
    inside = list(takewhile(lambda each: each.indent > level.indent, following))
    has_children = line.opens or (line.dash and line.key)
    second = next((each for each in inside if each.indent <= line.indent or not has_children), None)
    if not (second and level.shape and (second.dash or second.key) and level.takes(second)):
        return line.indent
    votes = Counter(each.indent for each in (line, *inside) if level.takes(each))
    usual = level.indent + 2 if level.indent >= 0 else 0
    return max(line.indent, second.indent, key=lambda indent: (votes[indent], indent == usual))
