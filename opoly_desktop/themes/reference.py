"""Writes the reference and the JSON Schema from the checker's own keys."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from opoly_desktop.games.track.board import Effect
from opoly_desktop.themes import limits
from opoly_desktop.themes.effects import PHRASES, write_effect
from opoly_desktop.themes.folder import PICTURES
from opoly_desktop.themes.keys import KINDS, THEME
from opoly_desktop.themes.shapes import Listing, Record, Schema, Shape, Table

_OPENING = """\
# Theme reference

Every key of `theme.yaml`. [Making a theme](making-a-theme.md) is the place to begin, and
[theme.schema.json](theme.schema.json) gives an editor the same keys. Both it and this page are written by
`python -m opoly_desktop.themes.reference docs`.

Keys may be in any case, and an amount may be written `200`, `$200` or `1,500`. A `#` after a space begins a comment,
except in a colour or before a digit (`Table #4`). Put a text in `"quotes"` if it has a colon, a comma or brackets.
"""
_PICTURES = f"""\
## Pictures

A picture is SVG or a photograph: {" ".join(f"`{suffix}`" for suffix in PICTURES)}.
Names are matched whatever their case, accents, spaces and punctuation. A space takes the first of these:

1. The file that its `picture` names.
2. A file named after it, anywhere in the theme's folder.
3. Its picture in the theme extended.
4. Its deck's emblem, or a file named after its kind, such as `lot.png`.
5. A picture of the same kind of space from a shipped theme.

A file in a folder called `spaces`, `tokens` or `decks` serves only those, so a space and a token can share a name.
Beside a lone YAML file that is not called `theme.yaml`, only these folders are searched, with `art`, `photos`,
`pictures`, `images`, `sounds` and `fonts`.
"""
_SAFETY = """\
## Safety and limits

A theme is data. It runs no code, and names no file outside its folder: a path, a link, an SVG reference or a zip entry
that leads out is refused. So an SVG must embed its photographs, and `extends` takes a name and not a path.
"""


def pages() -> dict[str, str]:
    """Each file's name and text."""
    schema: Schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "An Opoly theme"}
    schema |= THEME.schema() | {"type": "object", "required": ["name"]}
    return {"theme-reference.md": "\n".join(_parts()), "theme.schema.json": json.dumps(schema, indent=1) + "\n"}


def _parts() -> Iterator[str]:
    yield _OPENING
    for record in {record.title: record for record in _records(THEME)}.values():
        yield f"## {record.title}\n"
        if record.short:
            yield f"A bare text stands for its `{record.short}`.\n"
        rows = [(f"`{name}`", key.shape.told, key.help) for name, key in record.keys.items()]
        yield _table(("Key", "Takes", "Meaning"), rows)
    yield "## Kinds of space\n\nEvery space may have a `name` and a `picture`.\n"
    kinds = [
        (f"`{name}`", _games(kind.games), _keys(kind.needs), _keys(kind.may_have), kind.help)
        for name, kind in KINDS.items()
    ]
    yield _table(("Kind", "Rule sets", "Needs", "May have", "What it does"), kinds)
    yield "## Effects\n"
    effects = [
        (f"`{write_effect(Effect(kind, phrase.example))}`", _games(phrase.games), phrase.help)
        for kind, phrase in PHRASES.items()
    ]
    yield _table(("Example", "Rule sets", "What it does"), effects)
    yield _PICTURES
    yield _SAFETY
    yield _table(("What", "Limit"), limits.STATED.items())


def _records(shape: Shape) -> Iterator[Record]:
    if isinstance(shape, Listing | Table):
        yield from _records(shape.each)
    elif isinstance(shape, Record):
        yield shape
        for key in shape.keys.values():
            yield from _records(key.shape)


def _games(games: Sequence[str]) -> str:
    return "all" if len(games) > 1 else "`bars`" if "bars" in games else "all but `bars`"


def _keys(keys: Sequence[str]) -> str:
    return ", ".join(f"`{key}`" for key in keys)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (headings, ["---"] * len(headings), *rows))


if __name__ == "__main__":
    for file, text in pages().items():
        Path(sys.argv[1], file).write_text(text, encoding="utf-8")
