"""A board's figures: all that the rules need of a theme, with no names or pictures."""

from dataclasses import dataclass, field
from typing import NamedTuple

DEED_KINDS = ("lot", "transport", "utility")
JAIL_KINDS = ("jail", "prison", "stuck")


class Effect(NamedTuple):
    """What a card or a task space does: `Effect("repairs", (25, 100))`.

    The kinds, with their numbers: `collect` N, `pay` N, `pay-each` N, `collect-each` N, `advance` SPACE, `back` N,
    `next-transport`, `next-utility`, `go-to-jail`, `jail-card`, `repairs` HOUSE HOTEL, `task` REWARD FINE.
    """

    kind: str
    numbers: tuple[int, ...] = ()


class Card(NamedTuple):
    effect: Effect
    drink: bool = False


@dataclass(frozen=True, slots=True)
class Space:
    kind: str
    group: str = ""
    """A lot's colour. For a transport or a utility it is the kind, and for a bar the token that owns it."""
    price: int = 0
    rents: tuple[int, ...] = ()
    """A lot's by buildings or by neighbours; a transport's by number owned; a utility's multipliers of the dice."""
    building: int = 0
    amount: int = 0
    """A tax, or the step of a lotto's stakes."""
    decks: tuple[str, ...] = ()
    """The deck of a card or snitch space. Fate has two: for an even roll, and for an odd one."""
    wins_on: tuple[int, ...] = ()
    """The totals that win a lotto. With none, a double wins."""
    pays: int = 0
    card: Card | None = None
    """What a task space says."""

    loan: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "loan", self.price // 2)


@dataclass(slots=True)
class Board:
    """Never changed once made. The fields after `decks` are tables worked out from the spaces."""

    spaces: tuple[Space, ...]
    decks: dict[str, tuple[Card, ...]]
    size: int = field(init=False)
    deeds: tuple[int, ...] = field(init=False)
    groups: dict[str, tuple[int, ...]] = field(init=False)
    corners: tuple[int, ...] = field(init=False)
    sides: tuple[tuple[int, ...], ...] = field(init=False)
    """For each space, the lots on its side of the board."""
    jail: int | None = field(init=False)

    def __post_init__(self) -> None:
        self.size = len(self.spaces)
        self.deeds = self.of_kind(*DEED_KINDS)
        self.groups = {}
        for at, space in enumerate(self.spaces):
            if space.group:
                self.groups[space.group] = (*self.groups.get(space.group, ()), at)
        self.corners = tuple(side * self.size // 4 for side in range(4))
        lots = self.of_kind("lot")
        ranges = map(range, self.corners, (*self.corners[1:], self.size))
        self.sides = tuple(tuple(lot for lot in lots if lot in side) for side in ranges for _ in side)
        self.jail = next(iter(self.of_kind(*JAIL_KINDS)), None)

    def of_kind(self, *kinds: str) -> tuple[int, ...]:
        return tuple(at for at, space in enumerate(self.spaces) if space.kind in kinds)

    def group_of(self, at: int) -> tuple[int, ...]:
        return self.groups[self.spaces[at].group]

    def next_of_kind(self, at: int, kind: str) -> int | None:
        for place in range(at + 1, at + 1 + self.size):
            if self.spaces[place % self.size].kind == kind:
                return place % self.size
        return None
