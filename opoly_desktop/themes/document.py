"""Reads YAML into texts, lists and mappings that know their lines. Every value stays text: `No`, `007`, `5:30`."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from opoly_desktop.themes import limits
from opoly_desktop.themes.problems import Place, ThemeError, quoted, refusal

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd-\uffff]")
_CUT = re.compile(r" #(?:[^\s#]| ?\d+\s*$).*")
_QUOTE_IT = 'Put the whole text in "quotes".'
_PUNCTUATION = 'Put any text with punctuation in "quotes".'
_INDENT = "Line it up with the lines like it, and put a space after each colon and dash."
_STRAY_COLON = (
    'A colon is out of place. If it is part of a text, put the text in "quotes". '
    "If not, check this line's indent, and the colon on the line above."
)
_TOO_DEEP = f"This is nested over the limit of {limits.YAML_NESTING} levels. Flatten it."
_SYNTAX = {
    "nesting depth": _TOO_DEEP,
    "mapping values are not allowed": _STRAY_COLON,
    "could not find expected ':'": "This line needs a colon and a space after its key, as in 'name: Bristol'.",
    "expected ',' or '}'": f"A {{ is not closed, or a comma or a quote is missing. {_PUNCTUATION}",
    "expected ',' or ']'": f"A [ is not closed, or a comma or a quote is missing. {_PUNCTUATION}",
    "quoted scalar": "A quote is not closed, or a backslash is inside it. Close the quote, and write / for \\.",
    "cannot start any token": f"A text cannot begin with this sign. {_QUOTE_IT}",
    "while scanning a": f"YAML gives a sign here a meaning of its own. {_QUOTE_IT}",
}


@dataclass(slots=True)
class Node:
    line: int
    text: str = ""
    items: "list[Node] | None" = None
    pairs: "list[tuple[Node, Node]] | None" = None
    cut: str = ""
    """What YAML took for a comment, though it may be part of the text."""
    size: int = 1

    @property
    def is_text(self) -> bool:
        return self.items is None and self.pairs is None

    @property
    def is_empty(self) -> bool:
        return self.is_text and not self.text.strip()


class BadLineError(Exception):
    """One line cannot be read, though the rest may be."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def parse(text: str, file: str) -> Node:
    """`text` has been through `mend`. Raises `BadLineError`, or `ThemeError` if there is no reading on."""
    if control := _CONTROL.search(text):
        place = Place(file, text.count("\n", 0, control.start()) + 1)
        raise refusal(place, "This line has a character that is not text. Retype it, and save as plain text in UTF-8.")
    try:
        return _Builder(text, file).document()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, file, text.rstrip().count("\n") + 1) from None


def _explain(error: yaml.MarkedYAMLError, file: str, last_line: int) -> Exception:
    said = f"{error.context} {error.problem}"
    in_block = "while parsing a block" in said
    mark = (error.problem_mark if in_block else error.context_mark) or error.problem_mark
    otherwise = f"This line does not fit with those above it. {_INDENT} {_PUNCTUATION}"
    message = next((ours for theirs, ours in _SYNTAX.items() if theirs in said), otherwise)
    line = min(mark.line + 1, last_line) if mark else 1
    return refusal(Place(file, line), message) if message == _TOO_DEEP else BadLineError(line, message)


class _Builder:
    """Builds from the parser's events, so that a limit stops it before the harm is done."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.events: Any = yaml.parse(text, Loader=_LOADER)
        self.anchors: dict[str, Node] = {}
        self.unused: dict[str, int] = {}
        self.values = 0

    def document(self) -> Node:
        documents = [self._node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        first, *others = [node for node in documents if not node.is_empty] or [Node(1)]
        if others:
            raise self._refusal(others[0].line, "A file holds one theme. Take out the --- above this line.")
        for anchor, line in self.unused.items():
            raise BadLineError(line, f"YAML would drop {quoted('&' + anchor)}. {_QUOTE_IT}")
        return first

    def _node(self, event: Any, depth: int) -> Node:
        line, before = event.start_mark.line + 1, self.values
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", line)
        if depth > limits.YAML_NESTING:
            raise self._refusal(line, _TOO_DEEP)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise BadLineError(line, f"A theme has no YAML tags, which begin with '!'. {_QUOTE_IT}")
        self._count(1, line)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(line, event.value, cut="" if event.style else self._cut(event.end_mark))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(line, items=self._children(depth))
        else:
            children = self._children(depth)
            node = Node(line, pairs=_merged(list(zip(children[::2], children[1::2], strict=True))))
        node.size = self.values - before
        if event.anchor:
            self.anchors[event.anchor], self.unused[event.anchor] = node, line
        return node

    def _children(self, depth: int) -> list[Node]:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        return children

    def _alias(self, anchor: str, line: int) -> Node:
        if anchor not in self.anchors:
            raise BadLineError(line, f"{quoted('*' + anchor)} refers to nothing above it. {_QUOTE_IT}")
        self.unused.pop(anchor, None)
        self._count(self.anchors[anchor].size, line)
        return self.anchors[anchor]

    def _count(self, values: int, line: int) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            message = f"With its aliases written out, the file is over the limit of {limits.YAML_VALUES:,} values."
            raise self._refusal(line, f"{message} Use fewer.")

    def _cut(self, end: Any) -> str:
        found = _CUT.match(self.lines[end.line], end.column) if end.line < len(self.lines) else None
        return found[0] if found else ""

    def _refusal(self, line: int, message: str) -> ThemeError:
        return refusal(Place(self.file, line), message)


def _merged(pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """`<<: *other` brings in the keys that a mapping lacks."""
    own = [(key, value) for key, value in pairs if key.text != "<<" or value.pairs is None]
    if len(own) == len(pairs):
        return pairs
    written = {key.text for key, _ in own}
    brought = [pair for key, value in pairs if key.text == "<<" for pair in value.pairs or ()]
    return own + [pair for pair in brought if pair[0].text not in written]
