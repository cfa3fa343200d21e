"""What can happen only where there are deeds."""

from opoly_desktop.engine import Event, event
from opoly_desktop.games.board.goods import Goods


@event
class DeedsGained(Event):
    seat: int
    spaces: tuple[int, ...]
    how: str
    """`bought`, `auction`, `dealt`, `trade`, `inherited` or `foreclosed`."""


@event
class FavoursGained(Event):
    """The jail cards and immunities of a trade."""

    seat: int
    goods: Goods


@event
class SideCompleted(Event):
    """Only where a whole side raises the rent."""

    seat: int
    spaces: tuple[int, ...]


@event
class GroupCompleted(Event):
    seat: int
    group: str


@event
class Declined(Event):
    seat: int
    space: int


@event
class Built(Event):
    seat: int
    space: int
    level: int


@event
class RentSpared(Event):
    seat: int
    space: int
    why: str
    """`mortgaged`, `frozen`, `immune` or `unclaimed`."""


@event
class NotLapped(Event):
    seat: int
    space: int


@event
class AuctionOpened(Event):
    space: int
    seller: int


@event
class BidMade(Event):
    seat: int
    amount: int


@event
class Passed(Event):
    seat: int


@event
class BidSealed(Event):
    """A bid or a pass: nobody else may know which."""

    reveals = True
    seat: int


@event
class BidRevealed(Event):
    seat: int
    amount: int
    space: int
    bids: tuple[tuple[int, int], ...]
    """Every bidder's seat and bid, in the order in which they are opened. A pass is nought."""


@event
class Unsold(Event):
    space: int


@event
class Offered(Event):
    seat: int
    to: int
    give: Goods
    get: Goods


@event
class OfferClosed(Event):
    seat: int
    to: int
    how: str
    """`accepted`, `rejected`, `withdrawn` or `lapsed`."""


@event
class FellShort(Event):
    seat: int
    amount: int
