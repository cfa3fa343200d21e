"""Help, generated from the rules in force and the board's own spaces, in the theme's words."""

from collections.abc import Callable
from typing import NamedTuple

from opoly_desktop.games.rules import Rules
from opoly_desktop.themes.model import Theme
from opoly_desktop.words.help import bars, board, deal
from opoly_desktop.words.help.writer import Pages, Topic, Writer

_PAGES: dict[str, Callable[[Writer], Pages]] = {"board": board.pages, "bars": bars.pages, "deal": deal.pages}


class HelpPage(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]


def help_topics(theme: Theme, rules: Rules) -> dict[str, list[Topic]]:
    """By the titles of their pages. A rule that is off, or a space that the board lacks, is left out."""
    writer = Writer(theme, rules)
    pages: dict[str, list[Topic]] = {}
    for title, topics in _PAGES[rules.game](writer).items():
        for topic in topics:
            if topic.text:
                pages.setdefault(writer.say(title), []).append(topic)
    return pages


def help_pages(theme: Theme, rules: Rules) -> list[HelpPage]:
    """The same as plain prose, for the printed rule sheet."""
    pages = help_topics(theme, rules).items()
    return [HelpPage(title, tuple(topic.paragraph for topic in topics)) for title, topics in pages]
