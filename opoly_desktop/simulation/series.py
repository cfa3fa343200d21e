"""A series of games, and the tally of their results."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field, fields
from functools import partial
from time import monotonic

from opoly_desktop.engine import Chance, Entrant, Event
from opoly_desktop.games import set_up
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.events import Paid
from opoly_desktop.players import Computer, computer
from opoly_desktop.players.outside import PREFIX, OutsidePlayer, Program
from opoly_desktop.simulation.playing import play_out
from opoly_desktop.themes.model import Theme

Maker = Callable[[int], Computer]
"""Makes a player for one game, from a seed."""
_REPORT_SECONDS = 0.2


@dataclass(slots=True)
class Tally:
    """Counts only, so it is as small for a million games as for ten, and adds up in any order."""

    wins: list[int]
    """For each player as listed. A shared win counts for each who shares it."""
    landings: list[int]
    games: int = 0
    finished: int = 0
    audited: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games took each number of turns."""
    token_games: Counter[str] = field(default_factory=Counter)
    token_wins: Counter[str] = field(default_factory=Counter)
    paid: Counter[tuple[str, int]] = field(default_factory=Counter)
    """In the audited games, all the money that was paid for each reason on each space."""

    @property
    def turns(self) -> int:
        return sum(length * games for length, games in self.lengths.items())

    def length(self, share: float = 0.5) -> int:
        """The number of turns within which this share of the games were over: by default, the median."""
        seen = 0
        for length in sorted(self.lengths):
            seen += self.lengths[length]
            if seen >= share * self.games:
                return length
        return 0

    def add(self, other: "Tally") -> None:
        for name in (member.name for member in fields(self)):
            own, more = getattr(self, name), getattr(other, name)
            setattr(self, name, list(map(sum, zip(own, more, strict=True))) if isinstance(own, list) else own + more)

    def audit(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Paid) and event.space is not None:
                self.paid[event.why, event.space] += event.amount


@dataclass(frozen=True, slots=True)
class Series:
    """Each game depends only on the seed and its own number, so games can be played anywhere, in any order."""

    theme: Theme
    rules: Rules
    players: tuple[str | Maker, ...]
    """Each a level, `run:COMMAND`, or a class or function that makes a player."""
    games: int = 100
    seed: int = 0
    max_turns: int = 1000
    audited: int = 0
    """How many of the games are watched, which is slower, to see where the money goes."""

    def blank_tally(self) -> Tally:
        return Tally([0] * len(self.players), [] if self.rules.game == "deal" else [0] * self.theme.board.size)

    def play(self, numbers: Iterable[int]) -> Generator[Tally, None, None]:
        """Plays those games here. Yields a few times a second the tally of those played since it last did."""
        with ExitStack() as programs:
            makers = [self._maker(player, programs) for player in self.players]
            tally, since = self.blank_tally(), monotonic()
            for number in numbers:
                self._play_one(number, makers, tally)
                if monotonic() - since > _REPORT_SECONDS:
                    yield tally
                    tally, since = self.blank_tally(), monotonic()
            yield tally

    def _maker(self, player: str | Maker, programs: ExitStack) -> Maker:
        if not isinstance(player, str):
            return player
        if not player.startswith(PREFIX):
            return partial(computer, player, self.rules)
        program = programs.enter_context(Program(player.removeprefix(PREFIX)))
        return lambda _: OutsidePlayer(program, self.theme)

    def _play_one(self, number: int, makers: list[Maker], tally: Tally) -> None:
        chance, count = Chance.seeded(self.seed, "game", number), len(makers)
        listed = [(seat - number) % count for seat in range(count)]
        tokens = [token.name for token in self.theme.tokens]
        chance.shuffle(tokens)
        entrants = [Entrant(f"P{seat + 1}", tokens[seat % len(tokens)]) for seat in range(count)]
        game = set_up(self.theme.board, self.rules, entrants, chance.state)
        game.watched = number < self.audited
        game.begin()
        players = [makers[place](chance.below(2**31)) for place in listed]
        turns = play_out(game, players, self.max_turns, tally.landings, tally.audit if game.watched else None)

        tally.games += 1
        tally.audited += game.watched
        tally.finished += game.table.winners is not None
        tally.lengths[turns] += 1
        tally.token_games.update(entrant.token for entrant in entrants)
        for seat in game.table.winners or ():
            tally.wins[listed[seat]] += 1
            tally.token_wins[entrants[seat].token] += 1
