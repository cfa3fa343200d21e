"""Which parts a game has, and their order: all that has two sides comes first, so that it is one job to print."""

import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

from opoly_desktop.errors import InputError
from opoly_desktop.games.rules import Rules
from opoly_desktop.painting import shaping
from opoly_desktop.painting.box import Point
from opoly_desktop.painting.fonts import missing_font_notice
from opoly_desktop.printing import cards, tiles
from opoly_desktop.printing.album import Progress
from opoly_desktop.printing.board import SIDE, paint_printed_board
from opoly_desktop.printing.booklet import Run, paint_contents, paint_cover
from opoly_desktop.printing.money import money
from opoly_desktop.printing.paper import Document, Paper
from opoly_desktop.printing.pieces import pieces
from opoly_desktop.printing.rule_sheet import rule_sheet
from opoly_desktop.printing.sheets import PAPERS, Part, caption
from opoly_desktop.themes.files import write_atomically
from opoly_desktop.themes.model import Theme

_BOTH_SIDES = "print on both sides, turning on the long edge"
_PAGES = 0.25
"""Roughly the share of the time that the pages take. The pictures take the rest."""


class Printed(NamedTuple):
    pages: int
    warnings: list[str]


def make_pdf(
    theme: Theme,
    path: Path | str,
    paper: str = "a4",
    game: str = "board",
    rules: Rules | None = None,
    progress: Progress = lambda share: None,
) -> Printed:
    """By the theme's own rules for the game, unless others are given. Raises `InputError`, and then writes nothing."""
    if paper not in PAPERS:
        raise InputError(f"There is no paper '{paper}'. It can be {' or '.join(PAPERS)}.")
    path = Path(path)
    _check_writable(path)
    document = Document(theme)
    pages = compose(document, rules or theme.rules(game), PAPERS[paper], lambda share: progress(_PAGES * share))
    write_atomically(path, document.finish(lambda share: progress(_PAGES + (1 - _PAGES) * share)))
    return Printed(pages, document.album.warnings + _text_warnings(document))


def compose(document: Document, rules: Rules, size: Point, progress: Progress = lambda share: None) -> int:
    """Paints every page, and returns how many there are."""
    theme, board = document.theme, None
    if rules.game == "deal":
        runs = [Run(_BOTH_SIDES, [cards.deal_deck(theme), rule_sheet(document, rules)])]
    else:
        board = document.drawing(SIDE, SIDE, partial(paint_printed_board, rules))
        with_backs = cards.deeds(theme, rules), cards.characters(theme), cards.decks(theme, rules)
        runs = [
            Run(_BOTH_SIDES, [*(part for part in with_backs if part.pages), rule_sheet(document, rules)]),
            Run("print on one side", [tiles.tiled(board), money(document, rules), pieces(theme, rules)]),
            Run("for a large printer", [tiles.poster(board)]),
        ]
    # These two share the first sheet, so every sheet of cards starts with its faces.
    cover = Part("Cover", "", [partial(paint_cover, rules)], captioned=False)
    contents = Part("Putting it together", "", [partial(paint_contents, runs, 3, board)], captioned=False)
    number = 0
    parts = cover, contents, *(part for run in runs for part in run.parts)
    for part in parts:
        for place, paint in enumerate(part.pages):
            number += 1
            paper = Paper(document, *(part.size or size))
            paint(paper)
            if part.captioned:
                caption(paper, f"Page {number}  ·  {part.title}, {place + 1} of {len(part.pages)}")
            document.add_page(paper, "" if place else part.title)
            progress(number / sum(len(part.pages) for part in parts))
    return number


def _check_writable(path: Path) -> None:
    """Before the work rather than after it. `os.path` answers no where `Path` would raise."""
    if os.path.exists(path):  # noqa: PTH110
        if not path.is_file() or path.suffix.lower() != ".pdf":
            raise InputError(f"{path} exists and is not a PDF file, so give another name that ends in .pdf.")
        if not os.access(path, os.W_OK):
            raise InputError(f"{path} cannot be written: it is read-only.")
    folder = next(folder for folder in path.absolute().parents if os.path.exists(folder))  # noqa: PTH110
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise InputError(f"{path} cannot be written: {folder} is not a folder that you can write in.")


def _text_warnings(document: Document) -> list[str]:
    used = {character for written in document.written for character in written.text}
    cut = dict.fromkeys(shaping.printable(written.text[:40]) for written in document.written if written.cut)
    notices = sorted(set(map(missing_font_notice, used & shaping.missing)))
    return notices + [f"The text that begins '{start}' is too long for its place, and is cut short." for start in cut]
