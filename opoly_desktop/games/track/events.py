"""What can happen in any game on a ring of spaces."""

from opoly_desktop.engine import Event, event


@event
class RolledForOrder(Event):
    seat: int
    dice: tuple[int, ...]
    tied: bool


@event
class Rolled(Event):
    reveals = True
    seat: int
    dice: tuple[int, int]


@event
class Moved(Event):
    seat: int
    start: int | None
    steps: int
    """Negative is backwards. From the middle of the board, the first step is onto the start."""


@event
class Paid(Event):
    payer: int
    payee: int
    amount: int
    why: str
    """One of `words.log.PAYMENTS`."""
    space: int | None


@event
class CardDrawn(Event):
    reveals = True
    seat: int
    deck: str
    number: int


@event
class TaskRead(Event):
    seat: int
    space: int


@event
class TaskJudged(Event):
    seat: int
    done: bool


@event
class Jailed(Event):
    seat: int
    start: int | None
    why: str
    """`space`, `card` or `doubles`."""


@event
class StayedInJail(Event):
    seat: int


@event
class Freed(Event):
    seat: int
    how: str
    """`double`, `bail`, `card` or `served`."""


@event
class WentOut(Event):
    seat: int
    how: str
    """`bankrupt`, `resigned`, `refused` or `left`."""
    heir: int | None = None
    """The player who takes over all that they had, if one does."""


@event
class TimeRanOut(Event):
    pass
