"""A game, which only moves can change, and the part of it that one seat may see."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, NamedTuple, ParamSpec, Self, TypeVar

from opoly_desktop.engine.chance import Chance
from opoly_desktop.engine.codec import UNSAVED, Tagged
from opoly_desktop.engine.events import Event, GameEnded
from opoly_desktop.engine.moves import TABLE, IllegalMove, Move, Reason, usual_move
from opoly_desktop.engine.steps import Decision, Step, Verb, refused

P = ParamSpec("P")


class Entrant(NamedTuple):
    """Someone about to play."""

    name: str
    token: str
    head_start: int = 0


@dataclass(slots=True, kw_only=True)
class Game(Tagged, ABC):
    """Each kind of game narrows the four parts below, and says how it begins.

    Every table has `players` (each with a `name`, a `token` and `out`), `turn` (a seat), `turns` (how many have
    begun), `seconds`, `winners` and `copy()`. Secrets have `copy()`.
    """

    actions: ClassVar[dict[str, Verb]] = {}
    """The moves of players that answer no one decision."""
    table_actions: ClassVar[dict[str, Verb]] = {}
    """The moves that no player makes."""

    board: Any
    rules: Any
    table: Any
    """All that everyone can see."""
    secrets: Any
    """All that someone cannot."""
    chance: Chance
    steps: list[Step[Any]] = field(default_factory=list)
    count: int = 0
    """How many moves the players have made. It numbers the decisions, so a late answer can be dropped."""
    record: list[Move] = field(default_factory=list)
    """Every move, with what chance made of it."""
    watched: bool = field(default=True, metadata=UNSAVED, compare=False)
    """A game that nobody watches builds no events and keeps no record."""
    _events: list[Event] = field(default_factory=list, init=False, compare=False, repr=False)

    # What those who play call.

    def begin(self) -> list[Event]:
        """Rolls for the order, deals, and opens the first turn."""
        self.open()
        return self._settle()

    @property
    def decision(self) -> Decision[Any] | None:
        """What is being asked. None once the game is over."""
        return self.steps[-1] if self.steps else None  # type: ignore[return-value]

    def waiting(self) -> Sequence[int]:
        """The seats whose answer is awaited."""
        decision = self.decision
        return decision.who(self) if decision else ()

    def eager(self) -> Sequence[int]:
        """The seats that could gain by a move out of turn, such as claiming a rent."""
        return ()

    def check(self, move: Move) -> Reason | None:
        """Why `apply` would refuse the move."""
        seat, name, args = move
        decision, verb = self._verb(seat, name)
        return verb.unless(decision, self, seat, *args) if verb.unless else None

    def apply(self, move: Move) -> list[Event]:
        """Makes the move and returns what happened. An illegal one raises `IllegalMove` and changes nothing."""
        seat, name, args = move
        decision, verb = self._verb(seat, name)
        do, unless = verb.do, verb.unless
        # Most moves have no arguments, and a call without a star is much quicker.
        if unless and (reason := unless(decision, self, seat, *args) if args else unless(decision, self, seat)):
            raise IllegalMove(reason)
        outcome = do(decision, self, seat, *args) if args else do(decision, self, seat)
        if seat != TABLE:
            self.count += 1
        if self.watched:
            self.record.append(move if args and not outcome else usual_move(seat, name, outcome or ()))
        return self._settle()

    def legal(self, seat: int) -> Iterator[Move]:
        """The seat's legal moves, answers first. Bids and offers are too many to list."""
        for name in {**self.decision.answers, **self.actions} if self.decision else ():
            decision, verb = self._verb(seat, name)
            for args in verb.options(decision, self, seat) if verb.options else [()]:
                if not (verb.unless and verb.unless(decision, self, seat, *args)):
                    yield Move(seat, name, args)

    def copy(self) -> Self:
        return replace(
            self,
            table=self.table.copy(),
            secrets=self.secrets.copy(),
            chance=Chance(self.chance.state),
            steps=[copy(step) for step in self.steps],
            record=self.record.copy(),
        )

    def view(self, seat: int) -> "View[Self]":
        return View(self, seat)

    # What each kind of game supplies.

    @abstractmethod
    def open(self) -> None:
        """Does all that comes before the first decision."""

    @abstractmethod
    def worth(self, seat: int) -> int:
        """How well a player stands, for the end screen."""

    def progress(self, seat: int) -> int:
        """How near a player is to winning, for the end screen's chart."""
        return self.worth(seat)

    @abstractmethod
    def known_to(self, seat: int) -> Any:
        """The secrets that this seat knows."""

    @abstractmethod
    def guess_secrets(self, seat: int) -> None:
        """Draws afresh all that the seat does not know. The result must not depend on what was hidden."""

    # What the rules call.

    def tell(self, kind: Callable[P, Event], *args: P.args, **facts: P.kwargs) -> None:
        """Reports an event, once the table shows its result. What happens every turn tests `watched` first."""
        if self.watched:
            event = kind(*args, **facts)
            event.after = self.table.copy()
            self._events.append(event)

    def then(self, *steps: Step[Any]) -> None:
        """These steps come next, in this order, ahead of all that was pending."""
        self.steps += steps[::-1]

    def answered(self) -> None:
        """Closes the open decision."""
        self.steps.pop()

    def pass_time(self, minutes: float) -> None:
        self.table.seconds = round(self.table.seconds + minutes * 60, 3)

    def end(self, winners: Sequence[int], why: str) -> None:
        self.steps.clear()
        self.table.winners = tuple(winners)
        self.tell(GameEnded, self.table.winners, why)

    def _settle(self) -> list[Event]:
        steps = self.steps
        while steps and not steps[-1].waits(self):
            steps.pop().run(self)
        events, self._events = self._events, []
        return events

    def _verb(self, seat: int, name: str) -> tuple[Any, Verb]:
        """The open decision, and what the name means from that seat."""
        if not self.steps:
            return None, refused("The game is over.")
        decision: Decision[Any] = self.steps[-1]  # type: ignore[assignment]
        if (verb := decision.answers.get(name)) and decision.admits(self, seat):
            return decision, verb
        if seat == TABLE:
            return decision, self.table_actions.get(name) or refused("Only a player can {verb}.", verb=name)
        if not 0 <= seat < len(self.table.players):
            return decision, refused("Nobody sits in seat {seat}.", seat=seat)
        if self.table.players[seat].out:
            return decision, refused("{player} is out of the game.", player=seat)
        return decision, self.actions.get(name) or refused(
            "{player} cannot play '{verb}' now: the game is waiting for {other} ({asks}).",
            player=seat,
            verb=name,
            other=decision.who(self)[0],
            asks=decision.asks,
        )


GameT = TypeVar("GameT", bound=Game, covariant=True)


class View(Generic[GameT]):
    """What one seat may see of a game, always up to date. It copies nothing, so treat it as read-only."""

    __slots__ = ("_game", "board", "rules", "seat", "steps", "table")

    def __init__(self, game: GameT, seat: int) -> None:
        self._game = game
        self.seat = seat
        self.board = game.board
        self.rules = game.rules
        self.table = game.table
        self.steps = game.steps

    @property
    def decision(self) -> Decision[Any] | None:
        return self._game.decision

    @property
    def count(self) -> int:
        return self._game.count

    @property
    def secret(self) -> Any:
        """What only this seat knows: its hand, or whether it is the Angel."""
        return self._game.known_to(self.seat)

    def waiting(self) -> Sequence[int]:
        return self._game.waiting()

    def legal(self) -> Iterator[Move]:
        return self._game.legal(self.seat)

    def check(self, verb: str, *args: Any) -> Reason | None:
        return self._game.check(Move(self.seat, verb, args))

    def imagine(self, seed: int) -> GameT:
        """A whole, unwatched game that looks the same from this seat, for looking ahead."""
        game = self._game.copy()
        game.watched, game.record, game.chance = False, [], Chance.seeded(seed, "imagined")
        game.guess_secrets(self.seat)
        return game
