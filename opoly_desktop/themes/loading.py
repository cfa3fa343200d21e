"""Reads a theme, with the themes that it extends, and checks it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from opoly_desktop.errors import InputError
from opoly_desktop.themes import limits
from opoly_desktop.themes.board import make_board
from opoly_desktop.themes.document import Node
from opoly_desktop.themes.draft import Draft
from opoly_desktop.themes.files import decode, read_bytes
from opoly_desktop.themes.folder import Folder
from opoly_desktop.themes.keys import THEME
from opoly_desktop.themes.look import make_theme
from opoly_desktop.themes.media import check_media
from opoly_desktop.themes.model import Theme
from opoly_desktop.themes.problems import Place, Report, ThemeError, refusal
from opoly_desktop.themes.proofing import proofread
from opoly_desktop.themes.shapes import Entry, Reading, whole_number
from opoly_desktop.themes.sources import by_name, is_a_path, locate, no_such_theme


class Loaded(NamedTuple):
    theme: Theme
    draft: Draft


def load_theme(source: str | Path) -> Theme:
    """A shipped or installed theme's name, a folder, one YAML file or a zip. Raises `ThemeError`."""
    return load(*locate(source)).theme


def load(source: str, folder: Folder, text: str | None = None, thorough: bool = False) -> Loaded:
    """`text` stands in for the main file, to try a change before it is written. `thorough` draws each picture."""
    report = Report()
    draft = Draft(report)
    layers = _layers(folder, text, report)
    for written, each in reversed(layers):
        draft.lay(written, each)
    own = layers[0][0]
    if own.lacks("name"):
        report.mistake(own.place, "The theme has no name. Add a line such as 'name: Bristol-opoly'.")
    if not draft.spaces:
        if draft.top.lacks("board") and layers[-1][0].lacks("extends"):
            report.mistake(own.place, "The theme has no board. Add 'extends: classic', or list spaces under 'board:'.")
        raise ThemeError(report.in_order())
    theme = make_theme(source, draft, make_board(draft), _shipped_theme)
    check_media(theme, draft, thorough)
    if report.failed:
        _blame_own_file(report, own, draft)
        raise ThemeError(report.in_order())
    return Loaded(theme, draft)


@cache
def _shipped_theme(name: str) -> Theme:
    """To borrow pictures from, at every change in the editor."""
    return load_theme(name)


def read_text(folder: Folder) -> str:
    try:
        if not folder.holds(folder.main):
            raise InputError("This is a link to a file outside the theme's folder. Put the file itself there.")
        return decode(read_bytes(folder.main, limits.TEXT_BYTES))
    except InputError as error:
        raise refusal(Place(folder.main_shown), str(error)) from None


def _layers(folder: Folder, text: str | None, report: Report) -> list[tuple[Entry, Folder]]:
    """The theme, the one that it extends, and so on."""
    layers = [(_read(folder, read_text(folder) if text is None else text, report), folder)]
    while name := layers[-1][0].get("extends"):
        written, child = layers[-1]
        if is_a_path(name):
            mistake = "extends takes a theme's name, not a path outside the folder. Install that theme, and name it."
        elif not (parent := by_name(name, child)):
            mistake = no_such_theme(name)
        elif any(parent.main == each.main for _, each in layers):
            mistake = "This theme extends itself, in a circle. Extend another, such as classic."
        elif len(layers) > limits.THEMES_EXTENDED:
            mistake = f"Themes extend one another over the limit of {limits.THEMES_EXTENDED} deep. Extend a nearer one."
        else:
            layers.append((_read(parent, read_text(parent), report), parent))
            continue
        report.mistake(written.at("extends"), mistake)
        break
    if not layers[-1][0].lacks("extends"):  # Without the theme extended, all else would seem wrong too.
        raise ThemeError(report.in_order())
    return layers


def _read(folder: Folder, text: str, report: Report) -> Entry:
    reading = Reading(folder, folder.main_shown, report)
    document, _, slips, dropped = proofread(text, reading.file)
    for file, line, message, _ in slips:
        report.mistake(Place(file, line), message)
    report.dropped |= {Place(reading.file, line) for line in dropped}
    if document.pairs is None:
        message = "A theme is lines of 'key: value'. Begin with 'name: My Town' and, under it, 'extends: classic'."
        raise ThemeError(report.in_order()) if slips else refusal(reading.place(document), message)
    _refuse_newer_format(document, reading)
    return THEME.read(document, reading)


def _refuse_newer_format(document: Node, reading: Reading) -> None:
    for key, value in document.pairs or ():
        if THEME.key_of(key.text) == "format" and (whole_number(value.text) or 0) > limits.FORMAT:
            message = f"This theme is in format {value.text}, and this Opoly reads up to {limits.FORMAT}."
            raise refusal(reading.place(key), f"{message} Get a newer Opoly.")


def _blame_own_file(report: Report, own: Entry, draft: Draft) -> None:
    """A shipped theme is sound, so a mistake that shows in it comes of extending it."""
    shipped = {folder.main_shown: folder.shipped_as for folder in draft.folders[1:] if folder.shipped_as}
    place = own.places.get("rule_set") or own.places.get("spaces") or own.places.get("tokens") or own.at("extends")
    report.problems = [
        problem._replace(file=place.file, line=place.line, message=f"In what comes from {name}: {problem.message}")
        if (name := shipped.get(problem.file))
        else problem
        for problem in report.problems
    ]
