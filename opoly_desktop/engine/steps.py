"""What is pending in a game: a stack of small steps, some of which wait for a move.

Steps are public and hold only immutable values, so a game can be shown, copied and saved at any decision.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar, dataclass_transform

from opoly_desktop.engine.codec import Tagged, register
from opoly_desktop.engine.moves import Reason

G = TypeVar("G")
S = TypeVar("S", bound="Step[Any]")
F = TypeVar("F", bound=Callable[..., Any])
Check = Callable[..., Reason | None]
Options = Callable[..., Iterable[tuple[Any, ...]]]


@dataclass(frozen=True, slots=True)
class Verb:
    """One kind of move. Each function is called with the open decision, the game and the seat."""

    do: Callable[..., tuple[Any, ...] | None]
    """Takes the move's arguments too. If chance decided something, returns it for the record."""
    unless: Check | None
    """Takes the move's arguments too. Returns why the move is refused, and changes nothing."""
    options: Options | None
    """The arguments worth trying when moves are listed. None if the verb takes none."""


def unlisted(*_: object) -> Iterable[tuple[Any, ...]]:
    """The options of a verb with too many to list, such as a bid."""
    return ()


def refused(why: str, **facts: object) -> Verb:
    """Stands for a verb that cannot be played, whatever its arguments."""
    return Verb(lambda *_: None, lambda *_: Reason(why, **facts), unlisted)


class Step(Tagged, Generic[G]):
    """Something that happens by itself when it reaches the top of the stack."""

    __slots__ = ()

    def waits(self, game: G) -> bool:
        return False

    def run(self, game: G) -> None:
        """Called once the step has left the stack without waiting."""


class Decision(Step[G]):
    """A step that waits for a move. An answer that settles it calls `game.answered()` before anything else.

    If `waits` turns false while it is open (its player resigned, its time ran out) it lapses, and `run` is called.
    """

    __slots__ = ()
    asks: ClassVar[str]
    answers: ClassVar[dict[str, Verb]] = {}
    allows: ClassVar[frozenset[str]] = frozenset()
    """The actions, such as `mortgage`, that those it admits may take before they answer."""
    seat: int

    def waits(self, game: Any) -> bool:
        return not game.table.players[self.seat].out

    def who(self, game: G) -> Sequence[int]:
        """The seats whose answer is awaited, in the order that programs are asked."""
        return (self.seat,)

    def admits(self, game: G, seat: int) -> bool:
        return seat == self.seat


def answer(verb: str, unless: Check | None = None, options: Options | None = None) -> Callable[[F], F]:
    """Marks a decision's method as its answer to a verb."""

    def mark(method: F) -> F:
        vars(method)["answer"] = verb, Verb(method, unless, options)
        return method

    return mark


def action(do: Callable[..., None], unless: Check | None = None, options: Options | None = None) -> Verb:
    """A move that belongs to no one decision. Its functions are called with the game and the seat."""
    return Verb(
        lambda _, *args: do(*args),
        (lambda _, *args: unless(*args)) if unless else None,
        (lambda _, *args: options(*args)) if options else None,
    )


@dataclass_transform()
def step(tag: str) -> Callable[[type[S]], type[S]]:
    """Makes a step a dataclass that saves store under `tag`. A released tag never changes."""

    def define(cls: type[S]) -> type[S]:
        cls = dataclass(slots=True)(cls)
        if issubclass(cls, Decision):
            own = dict(member.answer for member in vars(cls).values() if hasattr(member, "answer"))
            cls.answers = cls.answers | own
        register(tag, cls)
        return cls

    return define
