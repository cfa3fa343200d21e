"""All that a save holds: a game, its theme, who plays each seat, and the story so far."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from opoly_desktop.engine import Game
from opoly_desktop.themes.model import Theme


@dataclass(frozen=True, slots=True)
class Sitter:
    """Who plays a seat."""

    level: str = ""
    """One of `players.base.LEVELS`, or nothing for a person."""
    shot: str = "drink"
    """What a shot is for them in the bar crawl: `drink`, `soft drink` or `dare`."""


class LogLine(NamedTuple):
    seat: int
    """Whom it is about."""
    text: str
    turn: int = 0
    mover: int | None = None
    """Whose turn that was. Before the first it is nobody's."""
    amends: bool = False
    """It says the line before more fully, and takes its place once the screen has got to it."""


class Blow(NamedTuple):
    """A rent, or a payment in a trade, that was large for its time."""

    turn: int
    payer: int
    payee: int
    amount: int
    space: int | None
    """None in a trade."""


@dataclass(slots=True)
class Story:
    """What the log and the end screen tell."""

    log: list[LogLine] = field(default_factory=list)
    worths: list[tuple[int, tuple[int, ...]]] = field(default_factory=list)
    """A turn's number, and each seat's worth as it ended. Turn 0 is the start."""
    earned: dict[int, int] = field(default_factory=dict)
    """The rent that each space has brought in."""
    rolls: dict[int, int] = field(default_factory=dict)
    """How often each total was thrown."""
    ending: str = ""
    """The `why` of `GameEnded`."""
    challenges: dict[int, int] = field(default_factory=dict)
    """How many tasks each seat has done."""
    blows: tuple[Blow, ...] = ()
    sets: tuple[tuple[int, int, str], ...] = ()
    """A turn, a seat, and the group that it completed then, or in Deal the colour."""
    estates: tuple[tuple[int, int, int], ...] = ()
    """A turn, a seat, and the ruined player whose estate it took over then."""
    last_card: tuple[int, int] = 0, 0
    """In Deal: a turn, and the last card in it that could have completed a set."""

    def copy(self) -> "Story":
        earned, rolls, challenges = map(dict, (self.earned, self.rolls, self.challenges))
        return replace(self, log=self.log[:], worths=self.worths[:], earned=earned, rolls=rolls, challenges=challenges)


@dataclass(slots=True)
class Match:
    theme: Theme
    game: Game
    sitters: list[Sitter]
    seed: int
    story: Story = field(default_factory=Story)
    head_starts: tuple[int, ...] = ()

    def copy(self) -> "Match":
        return Match(self.theme, self.game.copy(), self.sitters[:], self.seed, self.story.copy(), self.head_starts)
