"""The rules in force, in two columns on as few pages as they need."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from opoly_desktop.games.rules import Rules
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.typeset import wrap
from opoly_desktop.printing.booklet import INK, heading_ink, paint_heading
from opoly_desktop.printing.money import purse
from opoly_desktop.printing.paper import MM, Document, Paper
from opoly_desktop.printing.sheets import AREA, Part, area
from opoly_desktop.themes.model import Theme
from opoly_desktop.words import Wording
from opoly_desktop.words.help import HelpPage, help_pages
from opoly_desktop.words.spaces import describe_space
from opoly_desktop.words.wording import listed

_SIZES = 12.0, 11.5, 11.0, 10.5, 10.0, 9.5
_HEAD, _GUTTER = 22 * MM, 8 * MM
_COLUMN = (AREA[0] - 8 * MM - _GUTTER) / 2, AREA[1] - _HEAD - 5 * MM
_PITCH, _AFTER, _TITLE = 1.27, 0.45, 2.9
"""A line, the space after a paragraph and a title, as multiples of the size of the text."""
_MOST_LINES = 30


class _Paragraph(NamedTuple):
    title: str
    """Of the section that it opens, so that a title is never left at the foot of a column."""
    lines: Sequence[str]

    def height(self, size: float) -> float:
        return size * (_TITLE * bool(self.title) + _PITCH * len(self.lines) + _AFTER)


def rule_sheet(document: Document, rules: Rules) -> Part:
    theme, face = document.theme, Paper(document, *AREA).face("text")
    first, *others = help_pages(theme, rules)
    sections = [first, *_setting_up(theme, rules), *others, *_tasks(theme, rules)]
    settings = [(size, _columns(sections, size, partial(wrap, face=face, ems=_COLUMN[0] / size))) for size in _SIZES]
    size, columns = min(settings, key=lambda setting: (len(setting[1]) + 1) // 2)
    pages = [partial(_paint_page, size, columns[left : left + 2]) for left in range(0, len(columns), 2)]
    return Part("How to play", "The rules, to keep in the box.", pages, captioned=False)


def _setting_up(theme: Theme, rules: Rules) -> Iterator[HelpPage]:
    """What the program does by itself on screen."""
    wording = Wording(theme)
    if rules.game == "deal":
        dealing = "Shuffle, deal, and leave the rest face down as the draw pile. Discards go under it."
        yield HelpPage("Setting up", (dealing, "Used actions make a pile of their own. Shuffle it when you run out."))
        return
    notes = listed(f"{count}\u00a0×\u00a0{wording.money(value)}" for value, count in purse(rules).items() if count)
    paragraphs = (
        wording.say("One player also looks after the {bank}. It never runs out: if the notes do, write more."),
        f"Each player takes a token{f' and {notes}' if notes else ''}.",
        "Shuffle each deck and put it face down on its place. A card that has been used goes to the bottom."
        * bool(theme.decks),
        "Deal one Angel of Death card to each player, face down, with the Angel among them."
        * bool(rules.angel_of_death),
    )
    yield HelpPage("Setting up", tuple(filter(None, paragraphs)))


def _tasks(theme: Theme, rules: Rules) -> Iterator[HelpPage]:
    """A narrow space has no room for its task."""
    if tasks := theme.board.of_kind("task"):
        lines = (f"{theme.spaces[at].name}: {describe_space(Wording(theme), rules, at)}" for at in tasks)
        yield HelpPage("The tasks on the board", tuple(dict.fromkeys(lines)))


def _columns(sections: Sequence[HelpPage], size: float, wrapped: Callable[[str], list[str]]) -> list[list[_Paragraph]]:
    columns: list[list[_Paragraph]] = [[]]
    for title, texts in sections:
        for lines in map(wrapped, texts):
            for first in range(0, len(lines), _MOST_LINES):
                paragraph, title = _Paragraph(title, lines[first : first + _MOST_LINES]), ""
                if sum(each.height(size) for each in (*columns[-1], paragraph)) > _COLUMN[1]:
                    columns.append([])
                columns[-1].append(paragraph)
    return columns


def _paint_page(size: float, columns: Sequence[Sequence[_Paragraph]], paper: Paper) -> None:
    head, body = area(paper).inset(2 * MM, 0).cut("top", _HEAD, 4 * MM)
    paint_heading(paper, "How to play", head)
    for column, rest in zip(columns, body.inset(2 * MM, 0).columns(2, _GUTTER), strict=False):
        for paragraph in column:
            box, rest = rest.cut("top", paragraph.height(size))
            _paint_paragraph(paper, paragraph, size, box)


def _paint_paragraph(paper: Paper, paragraph: _Paragraph, size: float, box: Box) -> None:
    if paragraph.title:
        title, box = box.cut("top", size * (_TITLE - 0.5), size * 0.5)
        paper.text(paragraph.title, title.cut("bottom", size * 2)[0], size * 1.4, heading_ink(paper), "display", "left")
        paper.rect(title.cut("bottom", 0.6)[0], paper.colours.accent)
    for text in paragraph.lines:
        line, box = box.cut("top", size * _PITCH)
        paper.text(text, line._replace(w=line.w + 2), size, INK, align="left", lines=1)
