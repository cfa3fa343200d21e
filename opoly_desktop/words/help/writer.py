"""What every game's Help is written with."""

from collections.abc import Iterable, Iterator

from opoly_desktop.games.rules import Rules
from opoly_desktop.themes.model import Theme
from opoly_desktop.words.wording import Wording, counted, listed

Pages = dict[str, Iterable[str]]
"""Each page's title, which may have gaps for the theme's words, and its paragraphs. Empty ones are dropped."""
_MOST_NAMED = 4


class Writer(Wording):
    def __init__(self, theme: Theme, rules: Rules) -> None:
        super().__init__(theme)
        self.rules, self.board = rules, theme.board

    def when(self, condition: object, template: str, **facts: object) -> str:
        return self.say(template, **facts) if condition else ""

    def names(self, spaces: Iterable[int]) -> str:
        """`Spin the Bottle and Bottle Alley`. A long list is cut short."""
        names = list(dict.fromkeys(map(self.space, spaces)))
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = ["the like"]
        return listed(names)

    def about(self, kind: str, template: str, **facts: object) -> str:
        """A paragraph headed by the names of the spaces of a kind, if the board has any."""
        spaces = self.board.of_kind(kind)
        return f"{self.names(spaces)}: {self.say(template, **facts)}" if spaces else ""

    def deck(self, deck: str) -> str:
        return self.theme.decks[deck].name

    def time_limit(self) -> Iterator[str]:
        if self.rules.time_limit:
            minutes = counted(self.rules.time_limit, "minute")
            yield f"After {minutes} of play the round is finished, and then the richest player wins."


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
