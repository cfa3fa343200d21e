"""Help, generated from the rules in force and the board's own spaces, in the theme's words."""

from collections.abc import Callable
from typing import NamedTuple

from opoly_desktop.games.rules import Rules
from opoly_desktop.themes.model import Theme
from opoly_desktop.words.help import bars, board, deal
from opoly_desktop.words.help.writer import Pages, Writer

_PAGES: dict[str, Callable[[Writer], Pages]] = {"board": board.pages, "bars": bars.pages, "deal": deal.pages}


class HelpPage(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]


def help_pages(theme: Theme, rules: Rules) -> list[HelpPage]:
    """For the window and the printed rule sheet. A rule that is off, or a space that the board lacks, is left out."""
    writer = Writer(theme, rules)
    pages = (
        HelpPage(writer.say(title), tuple(filter(None, paragraphs)))
        for title, paragraphs in _PAGES[rules.game](writer).items()
    )
    return [page for page in pages if page.paragraphs]
