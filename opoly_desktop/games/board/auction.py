"""Selling a deed to the highest bidder, openly or by sealed bids."""

from collections.abc import Sequence

from opoly_desktop.engine import Decision, Reason, Step, answer, step, unlisted
from opoly_desktop.games.board.deeds import RAISING, hand_over, set_mortgaged, short_of
from opoly_desktop.games.board.events import AuctionOpened, BidMade, BidRevealed, BidSealed, Passed, Unsold
from opoly_desktop.games.board.values import may_take_deeds
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import BANK


@step("bank-sale")
class BankSale(Step[TrackGame]):
    """The bank offers a declined or forfeited deed."""

    space: int
    barred: int | None = None
    estate: int | None = None
    """The bankrupt whose it was."""

    def run(self, game: TrackGame) -> None:
        if game.rules.auction == "none":
            set_mortgaged(game, self.space, False)
        else:
            open_auction(game, self.space, BANK, self.barred, game.rules.smallest_note, estate=self.estate)


def open_auction(
    game: TrackGame,
    at: int,
    seller: int,
    barred: int | None,
    least: int,
    counted: bool = False,
    estate: int | None = None,
) -> None:
    table = game.table
    bidders = tuple(seat for seat in table.clockwise(table.turn) if seat != barred and may_take_deeds(game, seat))
    timed = seller != BANK and game.rules.negotiation_seconds
    closes = table.seconds + game.rules.negotiation_seconds if timed else None
    game.tell(AuctionOpened, at, seller)
    game.then(Auction(seller, at, bidders, least, game.rules.auction == "silent", counted, closes, estate=estate))


@step("auction")
class Auction(Decision[TrackGame]):
    asks = "bid"
    allows = RAISING
    seat: int
    """The seller, which may be the bank."""
    space: int
    bidders: tuple[int, ...]
    """Clockwise from the player whose turn it is."""
    floor: int
    sealed: bool
    counted: bool
    """Whether a sale is one of the seller's deals for the turn."""
    closes: float | None
    bid: int = 0
    leader: int | None = None
    done: tuple[int, ...] = ()
    """Who has passed since the last bid, or has sealed theirs."""
    estate: int | None = None
    """The bankrupt whose deed it was."""

    def who(self, game: TrackGame) -> Sequence[int]:
        return [seat for seat in self.bidders if seat not in self.done and seat != self.leader]

    def admits(self, game: TrackGame, seat: int) -> bool:
        return seat in self.bidders and seat not in self.done

    def waits(self, game: TrackGame) -> bool:
        return bool(self.who(game)) and (self.closes is None or game.table.seconds < self.closes)

    def least(self, note: int) -> int:
        """The lowest bid that would be taken now."""
        return max(self.floor, self.bid + note)

    def bad_bid(self, game: TrackGame, seat: int, amount: int) -> Reason | None:
        note = game.rules.smallest_note
        if amount < self.least(note):
            return Reason("A bid must be at least {amount}.", amount=self.least(note))
        if amount % note:
            return Reason("Bids go in steps of {amount}.", amount=note)
        return short_of(game, seat, amount)

    @answer("bid", unless=bad_bid, options=unlisted)
    def make_bid(self, game: TrackGame, seat: int, amount: int) -> None:
        if self.sealed:
            self._seal(game, seat, amount)
        else:
            self.bid, self.leader, self.done = amount, seat, ()
            game.tell(BidMade, seat, amount)

    def is_bound(self, game: TrackGame, seat: int) -> Reason | None:
        return Reason("The highest bid is binding.") if seat == self.leader else None

    @answer("pass", unless=is_bound)
    def make_no_bid(self, game: TrackGame, seat: int) -> None:
        if self.sealed:
            self._seal(game, seat, 0)
        else:
            self.done += (seat,)
            game.tell(Passed, seat)

    def _seal(self, game: TrackGame, seat: int, amount: int) -> None:
        game.secrets.bids[seat] = amount
        self.done += (seat,)
        game.tell(BidSealed, seat)

    def drop(self, game: TrackGame, seat: int) -> None:
        """A player has left the game. Without its leader the bidding starts again; without its seller it is off."""
        self.bidders = () if seat == self.seat else tuple(bidder for bidder in self.bidders if bidder != seat)
        if seat in (self.leader, self.seat):
            self.bid, self.leader, self.done = 0, None, ()

    def run(self, game: TrackGame) -> None:
        """The hammer falls. Of equal sealed bids the first clockwise wins."""
        sealed, game.secrets.bids = game.secrets.bids, {}
        bids = tuple((seat, sealed.get(seat, 0)) for seat in self.bidders)
        for seat, amount in bids:
            if amount:
                game.tell(BidRevealed, seat, amount, self.space, bids)
                if amount > self.bid:
                    self.bid, self.leader = amount, seat
        if self.leader is not None:
            game.table.deals += self.counted
            game.transfer(self.leader, self.seat, self.bid, "auction", self.space)
            hand_over(game, [self.space], self.leader, "auction")
            return
        if self.seat == BANK:
            set_mortgaged(game, self.space, False)
        game.tell(Unsold, self.space)
