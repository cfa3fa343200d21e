"""A list of places, as a spreadsheet saves it."""

import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

from opoly_desktop.errors import InputError
from opoly_desktop.games.track.board import DEED_KINDS
from opoly_desktop.themes import limits
from opoly_desktop.themes.files import decode, loosely, read_bytes, unfenced
from opoly_desktop.themes.problems import Place, Report, ThemeError, refusal
from opoly_desktop.themes.shapes import Choice, Number, Text, tidy

_COLUMNS = ("name", "kind", "group", "price")
_OTHER_HEADINGS = {"names": "name", "place": "name", "places": "name", "placename": "name", "prices": "price"}
_OTHER_KINDS = {"street": "lot", "station": "transport"}

Line = tuple[int, list[str]]


class Row(NamedTuple):
    place: Place
    name: str
    kind: str
    group: str
    price: int | None


def read_places(path: Path) -> list[Row]:
    """Raises `InputError`, with every mistake at once."""
    data, file = read_bytes(path, limits.TEXT_BYTES), str(path)
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path} is a whole workbook. In the spreadsheet, choose Save As and then CSV.")
    headings, lines = _table(unfenced(decode(data)), file)
    columns, report, rows = _columns(headings), Report(), []
    for number, cells in lines:
        place = Place(file, number)
        values = {name: cells[at] for name, at in columns.items() if at < len(cells)}
        try:
            if any(cells[len(headings) :]):
                raise InputError('This row has more cells than the header. Put a name with a comma in "quotes".')
            if any(values.values()) and cells != headings:
                rows.append(_row(place, **values))
        except InputError as error:
            report.mistake(place, str(error))
    if report.failed:
        raise ThemeError(report.in_order())
    if not rows:
        raise refusal(Place(file), "The table has no places. List one to a row.")
    *others, last = rows
    is_total = "total" in last.name.lower() and last.price == sum(row.price or 0 for row in others)
    return others if is_total else rows


def _row(place: Place, name: str = "", kind: str = "", group: str = "", price: str = "") -> Row:
    if not name:
        raise InputError("This row has no name. Give it one, or take the row out.")
    kind = Choice(DEED_KINDS).parse(_OTHER_KINDS.get(kind.lower(), kind) or "lot")
    if re.fullmatch(r"\d(\.\d{1,9})?E\+\d\d", price, re.IGNORECASE):  # A spreadsheet's scientific format.
        price = f"{float(price):.2f}"
    return Row(place, Text().parse(name), kind, Text().parse(group), Number(1).parse(price) if price else None)


def _heading(cell: str) -> str:
    plain = loosely(cell.partition("(")[0])
    return _OTHER_HEADINGS.get(plain, plain)


def _columns(cells: list[str]) -> dict[str, int]:
    """A column called `name` beats one called `place`."""
    columns = {_heading(cell): at for at, cell in enumerate(cells) if _heading(cell) in _COLUMNS}
    return columns | {loosely(cell): at for at, cell in enumerate(cells) if loosely(cell) in _COLUMNS}


def _table(text: str, file: str) -> tuple[list[str], list[Line]]:
    """The header and the rows under it, by whichever separator finds the fullest header."""
    text = re.sub(r"(?m)^[,;\t ]+$", "", text).rstrip()
    if text.count("\n") >= limits.ROWS:
        raise refusal(Place(file, limits.ROWS), f"The table is over the limit of {limits.ROWS:,} rows. Cut it short.")
    best: tuple[int, ...] = ()
    for separator in ",;\t|":
        lines = _split(text, separator, file)
        for at, (_, cells) in enumerate(lines):
            columns = _columns(cells)
            score = (len(columns), "name" in map(loosely, cells), -at, len(cells))
            if "name" in columns and score > best:
                best, (number, headings), rows, chosen = score, lines[at], lines[at + 1 :], separator
    if not best:
        return ["name"], _plain_list(text, file)
    if repeated := [name for name in _COLUMNS if [*map(loosely, headings)].count(name) > 1]:
        raise refusal(Place(file, number), f"Two columns are called '{repeated[0]}'. Keep one.")
    _split(text.split("\n", number)[-1], chosen, file, strictly_after=number)
    if len(headings) == 1:  # In a plain list, a comma is part of the name.
        written = text.split("\n")
        rows = [(at, [tidy(written[at - 1])] if any(cells[1:]) else cells) for at, cells in rows]
    return headings, rows


def _plain_list(text: str, file: str) -> list[Line]:
    """One name to a line. If most lines have several cells, it is a table, and nothing says which is the name."""
    lines = [(number, line.strip(",;\t ")) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if 2 * sum(bool(re.search(r"[;\t|]|,\S|, *[$£€]?\d+$", line)) for _, line in lines) > len(lines):
        raise refusal(Place(file), "The table has no column called 'name'. Put a header above the places.")
    return [(number, [tidy(re.sub(r'^"(.*)"$', r"\1", line).replace('""', '"'))]) for number, line in lines]


def _split(text: str, separator: str, file: str, strictly_after: int = 0) -> list[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=bool(strictly_after))
    lines, number = [], 1
    try:
        for cells in reader:
            lines.append((number, [tidy(cell) for cell in cells]))
            number = reader.line_num + 1
    except csv.Error as error:
        if "expected after" not in str(error):
            message = "A quote on this row is never closed. Close it, or take it out."
            raise refusal(Place(file, strictly_after + number), message) from None
    return lines
