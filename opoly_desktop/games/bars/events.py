"""What can happen only on the bar crawl."""

from opoly_desktop.engine import Event, event


@event
class Spun(Event):
    seat: int
    result: str
    """One of `spaces.BOTTLE`."""


@event
class ShotTaken(Event):
    seat: int
    count: int
    """Two for a player who is out of money."""


@event
class ShotRefused(Event):
    seat: int


@event
class RanDry(Event):
    """A player must pay more than they have."""

    seat: int
    amount: int


@event
class Chose(Event):
    seat: int
    other: int
    what: str
    """`shot`, `card` or `ripdeal`."""


@event
class CardSwapped(Event):
    seat: int


@event
class JokerTaken(Event):
    seat: int


@event
class JokerUsed(Event):
    seat: int
    against: str
    """As in `Joker`."""


@event
class Joined(Event):
    seat: int
    is_back: bool = False
