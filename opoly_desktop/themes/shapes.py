"""The kinds of value that a theme's keys take. Each reads itself, and describes itself for the docs and the schema."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from opoly_desktop.errors import InputError, did_you_mean
from opoly_desktop.themes import limits
from opoly_desktop.themes.document import Node
from opoly_desktop.themes.files import loosely
from opoly_desktop.themes.folder import Folder
from opoly_desktop.themes.problems import Place, Report, ThemeError, quoted

Schema = dict[str, Any]
_AMOUNT = re.compile(r"[$£€¥₹]? ?(\d{1,3}(?:[, '’]\d{3})+|\d+)(?:[.,]00?)? ?[$£€¥₹]?")
_SPELLINGS = {"color": "colour", "colors": "colours", "center": "centre"}


class Entry(dict[str, Any]):
    """The values of a mapping, and where each was written. A value that was wrong has only its place."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}

    def at(self, key: str) -> Place:
        return self.places.get(key, self.place)

    def put(self, key: str, value: object, place: Place) -> None:
        self[key], self.places[key] = value, place

    def drop(self, key: str) -> None:
        self.pop(key, None)
        self.places.pop(key, None)

    def lay(self, other: "Entry") -> None:
        """Takes each value that the other has."""
        self.update(other)
        self.places.update(other.places)

    def lacks(self, key: str) -> bool:
        """Never written, so not yet complained of."""
        return key not in self.places


class Reading(NamedTuple):
    folder: Folder
    file: str
    report: Report

    def place(self, node: Node) -> Place:
        return Place(self.file, node.line)

    def value(self, shape: "Shape", node: Node, label: str) -> Any:
        """The value, or None once its mistake is reported."""
        try:
            return shape.read(node, self)
        except ThemeError:
            raise
        except InputError as error:
            self.report.mistake(self.place(node), f"{label}: {error}" if label else str(error))
            return None


class Shape(Protocol):
    @property
    def told(self) -> str:
        """What it takes, in a few words."""

    def read(self, node: Node, reading: Reading) -> Any:
        """Raises `InputError`."""

    def schema(self) -> Schema: ...


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def spelt(key: str) -> str:
    """Equal for every way to write one of our keys."""
    return _SPELLINGS.get(loosely(key), loosely(key))


def whole_number(text: str) -> int | None:
    """`200`, `$200` and `1,500`, but not `1.500`, which means different things in different countries."""
    found = _AMOUNT.fullmatch(tidy(text)) if len(text) < 40 else None
    return int(re.sub(r"\D", "", found[1])) if found else None


def _text(node: Node, wanted: str) -> str:
    if not node.is_text:
        raise InputError(f'This must be {wanted}. If it is a text with a colon or brackets, put it in "quotes".')
    if node.is_empty:
        raise InputError(f'This is empty. Give {wanted}, in "quotes" if it begins with #, or take it out.')
    return tidy(node.text)


def _word(node: Node, wanted: str) -> str:
    """A value in which a # can only begin a comment."""
    return _text(node, wanted).partition(" #")[0]


@dataclass(frozen=True)
class Text:
    longest: int = 60
    may_be_empty: bool = False
    told: str = "text"

    def read(self, node: Node, reading: Reading) -> str:
        text = "" if self.may_be_empty and node.is_empty else _text(node, self.told)
        if node.cut:
            whole = text + node.cut.rstrip()
            raise InputError(
                f'YAML would cut {quoted(whole)} at the #. Put it in "quotes", or two spaces before a comment.'
            )
        return self.parse(text)

    def parse(self, text: str) -> str:
        if len(text) > self.longest:
            raise InputError(f"{quoted(text)} has {len(text)} characters. Shorten it to {self.longest}.")
        if not text.isprintable() and any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
            raise InputError(f"{quoted(text)} has a character that is not text. Take it out.")
        return text

    def schema(self) -> Schema:
        return {"type": ["string", "number", "boolean"], "maxLength": self.longest}


@dataclass(frozen=True)
class Texts:
    each: Text
    most: int
    told = "text, or a list of texts"

    def read(self, node: Node, reading: Reading) -> tuple[str, ...]:
        items = [node] if node.items is None else node.items
        if len(items) > self.most:
            raise InputError(f"This list has {len(items)} entries. Cut it to {self.most}.")
        return tuple(filter(None, (reading.value(self.each, item, "text") for item in items)))

    def schema(self) -> Schema:
        each = self.each.schema()
        return each | {"type": [*each["type"], "array"], "items": each, "maxItems": self.most}


@dataclass(frozen=True)
class Number:
    least: int = 0
    most: int = limits.MONEY
    told: str = "a whole number"

    def read(self, node: Node, reading: Reading) -> int:
        return self.parse(_word(node, self.told))

    def parse(self, text: str) -> int:
        number = whole_number(text)
        if number is None or not self.least <= number <= self.most:
            raise InputError(f"{quoted(text)} will not do. Write a whole number from {self.least} to {self.most:,}.")
        return number

    def schema(self) -> Schema:
        return {"type": ["integer", "string"], "minimum": self.least, "maximum": self.most}


@dataclass(frozen=True)
class Numbers:
    each: Number
    none: str = ""
    """A word that stands for the empty list."""

    @property
    def told(self) -> str:
        return "a list of numbers" + f", or `{self.none}`" * bool(self.none)

    def read(self, node: Node, reading: Reading) -> tuple[int, ...]:
        if node.items:
            return tuple(self.each.read(item, reading) for item in node.items)
        text = _word(node, "a list such as [7, 11]")
        if text.lower() in (self.none, f"{self.none}s") and self.none:
            return ()
        return tuple(self.each.parse(part) for part in text.split(", "))

    def schema(self) -> Schema:
        return {"type": ["array", "integer", "string"], "items": self.each.schema()}


class Switch:
    told = "`true` or `false`"

    def read(self, node: Node, reading: Reading) -> bool:
        text = _word(node, "true or false")
        if text.lower() not in ("true", "yes", "on", "false", "no", "off"):
            raise InputError(f"{quoted(text)} will not do. Write true or false.")
        return text.lower() in ("true", "yes", "on")

    def schema(self) -> Schema:
        return {"type": ["boolean", "string"]}


@dataclass(frozen=True)
class Choice:
    choices: Sequence[str]

    @property
    def told(self) -> str:
        return "one of " + ", ".join(f"`{choice}`" for choice in self.choices)

    def read(self, node: Node, reading: Reading) -> str:
        return self.parse(_word(node, f"one of {', '.join(self.choices)}"))

    def parse(self, text: str) -> str:
        for choice in self.choices:
            if text == choice or loosely(text) == loosely(choice):
                return choice
        hint = did_you_mean(text, self.choices) or f" Choose from: {', '.join(self.choices)}."
        raise InputError(f"{quoted(text)} is not known.{hint}")

    def schema(self) -> Schema:
        return {"enum": list(self.choices)}


class Colour:
    told = "a colour"

    def read(self, node: Node, reading: Reading) -> str:
        return self.parse(_word(node, 'a colour such as "#c9362c"'))

    def parse(self, text: str) -> str:
        if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text.lower()):
            return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))
        from PIL import ImageColor

        if loosely(text) in ImageColor.colormap:
            return "#" + bytes(ImageColor.getrgb(loosely(text))).hex()
        hint = did_you_mean(text, ImageColor.colormap) or ' Write one like "#c9362c", or a name like teal.'
        raise InputError(f"{quoted(text)} is not a colour.{hint}")

    def schema(self) -> Schema:
        return {"type": "string", "examples": ["#c9362c", "teal"]}


@dataclass(frozen=True)
class File:
    told: str
    suffixes: tuple[str, ...]
    built_in: Sequence[str] = ()
    """Names that can stand in place of a file."""

    def read(self, node: Node, reading: Reading) -> Any:
        _text(node, "a file's name")
        if self.built_in and "." not in node.text:
            return Choice(self.built_in).read(node, reading)
        return reading.folder.file(node.text.strip(), self.suffixes)

    def schema(self) -> Schema:
        return {"type": "string"} | ({"examples": list(self.built_in)} if self.built_in else {})


@dataclass(frozen=True)
class Listing:
    each: "Record"
    most: int
    may_be_empty: bool = False

    @property
    def told(self) -> str:
        return f"a list, each {self.each.told}"

    def read(self, node: Node, reading: Reading) -> list[Entry]:
        if self.may_be_empty and (node.is_empty or node.items == []):
            return []
        if not node.items:
            raise InputError("This must be a list: begin each line under it with a dash and a space.")
        if len(node.items) > self.most:
            raise InputError(f"This list has {len(node.items)} entries. Cut it to {self.most}.")
        entries = [reading.value(self.each, item, "") for item in node.items]
        return [
            self.each.spoilt(reading.place(item)) if entry is None else entry
            for entry, item in zip(entries, node.items, strict=True)
        ]

    def schema(self) -> Schema:
        kind: Schema = {"type": ["array", "null"]} if self.may_be_empty else {"type": "array", "minItems": 1}
        return kind | {"items": self.each.schema(), "maxItems": self.most}


def _pairs(node: Node, reading: Reading, key_of: Callable[[str], str]) -> Iterator[tuple[str, Node, Node]]:
    """Each key once, with its node and its value."""
    if node.pairs is None and not node.is_empty:
        raise InputError("This must be lines of 'key: value', each with a space after the colon and no dash.")
    lines: dict[str, int] = {}
    for written, value in node.pairs or ():
        key = key_of(written.text)
        if not key:
            reading.report.mistake(
                reading.place(written), 'A key is missing here. Put any text with brackets in "quotes".'
            )
        elif key in lines:
            message = f"{quoted(written.text)} is repeated from line {lines[key]}. Keep one of the two."
            reading.report.mistake(reading.place(written), message)
        else:
            lines[key] = written.line
            yield key, written, value


@dataclass(frozen=True)
class Table:
    """A mapping whose keys the theme chooses."""

    each: Shape
    told: str
    key_of: Callable[[str], str] = tidy

    def read(self, node: Node, reading: Reading) -> Entry:
        if len(node.pairs or ()) > limits.ENTRIES:
            raise InputError(f"This has over the limit of {limits.ENTRIES} entries. Take some out.")
        table = Entry(reading.place(node))
        for key, written, value in _pairs(node, reading, self.key_of):
            table.places[key] = reading.place(written)
            if (read := reading.value(self.each, value, key[:50])) is not None:
                table[key] = read
        return table

    def schema(self) -> Schema:
        return {"type": ["object", "null"], "additionalProperties": self.each.schema()}


class Key(NamedTuple):
    shape: Shape
    help: str


@dataclass(frozen=True)
class Record:
    """A mapping whose keys are ours."""

    title: str
    keys: dict[str, Key]
    short: str = ""
    """The key that a bare text is taken for."""
    if_text: str = ""
    """What to say if it is given a bare text, and takes none."""
    _loosely: dict[str, str] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self._loosely.update({loosely(key): key for key in self.keys})

    @property
    def told(self) -> str:
        return f"as in [{self.title}](#{self.title.lower().replace(' ', '-')})"

    def key_of(self, written: str) -> str:
        if written in self.keys:
            return written
        return self._loosely.get(spelt(written), written)

    def read(self, node: Node, reading: Reading) -> Entry:
        entry = Entry(reading.place(node))
        if self.short and node.is_text and not node.is_empty:
            entry.put(self.short, self.keys[self.short].shape.read(node, reading), entry.place)
            return entry
        if self.if_text and node.is_text and not node.is_empty:
            raise InputError(self.if_text)
        for key, written, value in _pairs(node, reading, self.key_of):
            if key not in self.keys:
                reading.report.mistake(reading.place(written), self._unknown(key, value))
                for meant in re.findall("'(.*)'", did_you_mean(key[:50], self.keys)):
                    entry.places.setdefault(meant, reading.place(written))
                continue
            entry.places[key] = reading.place(written)
            if (read := reading.value(self.keys[key].shape, value, key)) is not None:
                entry[key] = read
        return entry

    def spoilt(self, place: Place) -> Entry:
        """Stands in for an entry that could not be read, and draws no more complaints."""
        entry = Entry(place)
        entry.places = dict.fromkeys(self.keys, place)
        return entry

    def _unknown(self, key: str, value: Node) -> str:
        hint = did_you_mean(key[:50], self.keys)
        if not hint and value.is_empty:
            hint = ' If it is part of a text with a comma, put the text in "quotes".'
        hint = hint or f" Check its indent, or choose from: {', '.join(self.keys)}."
        return f"There is no key {quoted(key)} here.{hint}"

    def schema(self) -> Schema:
        properties = {name: {"description": key.help} | key.shape.schema() for name, key in self.keys.items()}
        kinds = ["object", "string", "number", "boolean"] if self.short else ["object", "null"]
        return {"type": kinds, "properties": properties, "additionalProperties": False}
