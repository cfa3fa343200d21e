"""What every game's Help is written with."""

from collections.abc import Iterable
from typing import NamedTuple

from opoly_desktop.games.rules import Rules
from opoly_desktop.themes.model import Asset, Theme, shared
from opoly_desktop.words.wording import Wording, capital, counted, listed

_MOST_NAMED = 4


class Dice(NamedTuple):
    first: int
    second: int


class Deed(NamedTuple):
    at: int
    mortgaged: bool = False


Figure = Asset | Dice | Deed | str | None
"""What is shown beside a rule. A string is the name of an icon."""


class Topic(NamedTuple):
    heading: str
    figure: Figure
    text: str
    continues: bool = False
    """Whether the text goes on from the heading, and so cannot be printed without it."""

    @property
    def paragraph(self) -> str:
        return f"{self.heading}: {self.text}" if self.continues and self.text else self.text

    @property
    def caption(self) -> str:
        return capital(self.text)


Pages = dict[str, Iterable[Topic]]
"""Each page's title, which may have gaps for the theme's words, and its topics. Empty ones are dropped."""


class Writer(Wording):
    def __init__(self, theme: Theme, rules: Rules) -> None:
        super().__init__(theme)
        self.rules, self.board = rules, theme.board

    def topic(self, heading: str, figure: Figure, *sentences: str) -> Topic:
        """The heading may have gaps for the theme's words."""
        return Topic(self.say(heading), figure, " ".join(filter(None, sentences)))

    def when(self, condition: object, template: str, **facts: object) -> str:
        return self.say(template, **facts) if condition else ""

    def names(self, spaces: Iterable[int]) -> str:
        """`Spin the Bottle and Bottle Alley`. A long list is cut short."""
        names = list(dict.fromkeys(map(self.space, spaces)))
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = ["the like"]
        return listed(names)

    def about(self, kind: str, template: str, **facts: object) -> Topic:
        """Headed by the names of the spaces of a kind, and empty if the board has none."""
        spaces = self.board.of_kind(kind)
        return Topic(self.names(spaces), self.picture(kind), self.when(spaces, template, **facts), continues=True)

    def picture(self, kind: str, number: int = 0) -> Asset | None:
        """Of one of the spaces of a kind."""
        spaces = self.board.of_kind(kind)
        return self.theme.spaces[spaces[number % len(spaces)]].picture if spaces else None

    def deed(self, number: int, mortgaged: bool = False) -> Deed | None:
        """One of the board's, as an example."""
        deeds = self.board.of_kind("lot") or self.board.of_kind("bar") or self.board.deeds
        return Deed(deeds[number % len(deeds)], mortgaged) if deeds else None

    def deck(self, deck: str) -> str:
        return self.theme.decks[deck].name

    def time_limit(self) -> Topic:
        limit = self.rules.time_limit
        text = "After {minutes} of play the round is finished, and then the richest player wins."
        return self.topic(
            "Against the clock", shared("hourglass"), self.when(limit, text, minutes=counted(limit, "minute"))
        )
