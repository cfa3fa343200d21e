"""What can happen in Deal."""

from dataclasses import replace
from typing import Self

from opoly_desktop.engine import Event, event
from opoly_desktop.games.deal.table import Demand


@event
class FaceDown(Event):
    """Cards that only their holder sees. For anyone else `cards` is empty."""

    seat: int
    count: int
    cards: tuple[int, ...]

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())


@event
class Dealt(FaceDown):
    pass


@event
class Drew(FaceDown):
    reveals = True


@event
class Discarded(FaceDown):
    pass


@event
class Resigned(FaceDown):
    """The hand goes under the draw pile."""


@event
class Reshuffled(Event):
    count: int


@event
class Banked(Event):
    seat: int
    card: int


@event
class Laid(Event):
    seat: int
    card: int
    colour: str


@event
class Recoloured(Event):
    seat: int
    card: int
    colour: str


@event
class Built(Event):
    seat: int
    card: int
    colour: str


@event
class Played(Event):
    """An action, with any cards that double it, and what it asks of each target."""

    seat: int
    cards: tuple[int, ...]
    demands: tuple[Demand, ...]


@event
class SaidNo(Event):
    reveals = True
    seat: int
    card: int
    demand: Demand
    noes: int
    """How long the chain is, with this one."""


@event
class Settled(Event):
    """The answers are over, and the action stands or is cancelled."""

    reveals = True
    demand: Demand
    stands: bool


@event
class Gave(Event):
    """`why` is `pay`, or the action that took the cards. A payment of no cards is from someone with nothing."""

    seat: int
    to: int
    cards: tuple[int, ...]
    why: str
    back: tuple[int, ...] = ()
    """What came the other way, in a swap."""


@event
class BuildingsFell(Event):
    seat: int
    cards: tuple[int, ...]


@event
class SetCompleted(Event):
    seat: int
    colour: str
