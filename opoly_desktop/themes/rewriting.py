"""Changes a YAML text, and keeps its comments, its layout and its values as they were typed."""

import io
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from opoly_desktop.errors import InputError
from opoly_desktop.themes.mending import as_yaml


class _AllText(VersionedResolver):
    """`007` and `No` are neither read as a number and a switch, nor quoted when written."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        return super().resolve(kind, value, implicit if value in ("", "<<", None) else (False, False))


class Rewriter:
    """Change `data`, then ask for the `text`.

    ruamel.yaml ties a line of comment to the value above it, so the comment would move or go with that value. Such
    lines are therefore kept from it, and put back above the lines that they introduce.
    """

    def __init__(self, text: str) -> None:
        self._lines: list[str] = []
        self._notes: list[list[str]] = [[]]
        """The comments and blank lines above each line, and then those at the end."""
        for line in text.removesuffix("\n").split("\n"):
            if re.fullmatch(r"\s*(#.*)?|(---|\.\.\.)\s*(#.*)?|%YAML.*", line):
                self._notes[-1].append(line)
            else:
                self._lines.append(line)
                self._notes.append([])
        bare = "\n".join(self._lines) + "\n"
        self._yaml = _yaml_like(bare)
        try:
            self.data: CommentedMap = self._yaml.load(bare)
        except YAMLError:
            raise InputError("The editor cannot follow how this file is laid out. Change it by hand.") from None
        self._unchanged = self._dump()

    def text(self) -> str:
        return "".join(f"{line}\n" for line in self._merged())

    def _merged(self) -> Iterator[str]:
        changed = self._dump()
        same_lines = [*map(_gist, self._unchanged)] == [*map(_gist, self._lines)]
        old = self._unchanged if same_lines else self._lines
        indents_kept = [*map(_indent, old)] == [*map(_indent, self._lines)]
        notes = [list(each) for each in self._notes]
        for how, start, end, first, last in SequenceMatcher(None, old, changed, autojunk=False).get_opcodes():
            new = self._lines[start:end] if how == "equal" and indents_kept else changed[first:last]
            for at in range(start, end):
                yield from notes[at]
                yield from new[at - start : at - start + 1]
            for line in new[end - start :]:
                if end == len(old) and not _indent(line) and not line.startswith("-") and notes[end]:
                    yield from (*notes[end], "")  # A new section goes under the last one's comments.
                    notes[end] = []
                yield line
        yield from notes[-1]

    def _dump(self) -> list[str]:
        file = io.StringIO()
        self._yaml.dump(self.data, file)
        return file.getvalue().removesuffix("\n").split("\n")


def _gist(line: str) -> str:
    return line.replace(" ", "")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _yaml_like(text: str) -> YAML:
    """Indents as the text does."""
    under_key = re.search(r"(?m)^\w.*\n( +)[^- ]", text)
    dash = re.search(r"(?m)^\w.*\n( *)- ", text)
    yaml, offset = YAML(), len(dash[1]) if dash else 2
    yaml.Resolver = _AllText
    yaml.preserve_quotes = True
    yaml.width = 100_000
    yaml.indent(mapping=len(under_key[1]) if under_key else 2, sequence=offset + 2, offset=offset)
    return yaml


def scalar(value: object) -> str:
    text = str(value)
    return text if as_yaml(text) == text else DoubleQuotedScalarString(text)


def on_one_line(values: dict[str, object] | list[object]) -> Any:
    """`{name: Fox}` or `[2, 10]`."""
    made: Any = (
        CommentedMap({key: scalar(value) for key, value in values.items()})
        if isinstance(values, dict)
        else CommentedSeq(map(scalar, values))
    )
    made.fa.set_flow_style()
    return made
