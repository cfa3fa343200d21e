"""Deals between players: offers, and auctions of their own deeds."""

from typing import Any

from opoly_desktop.engine import Decision, Reason, answer, step, unlisted
from opoly_desktop.games.board.auction import open_auction
from opoly_desktop.games.board.debt import Charge, debt_of
from opoly_desktop.games.board.deeds import convey, not_for_sale, not_now, short_of, tell_of_sets
from opoly_desktop.games.board.events import FavoursGained, OfferClosed, Offered
from opoly_desktop.games.board.goods import NOTHING, Goods
from opoly_desktop.games.board.values import Position, deed_raises, interest, may_take_deeds, means
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import BANK, Immunity, Refusal

MOST_ROUNDS = 999


def trade_fee(position: Position, received: Goods) -> int:
    if not position.rules.trade_fee:
        return 0
    return sum(interest(position, at) for at in received.deeds if position.table.mortgaged[at])


def _cannot_deal(game: TrackGame, seat: int, verb: str) -> Reason | None:
    """Raising money for a debt does not count towards a turn's deals."""
    assert game.decision
    if reason := not_now(game.decision, game, seat, verb):
        return reason
    if 0 < game.rules.deals_per_turn <= game.table.deals and not debt_of(game, seat):
        return Reason("A turn allows only {number} deals.", number=game.rules.deals_per_turn)
    return None


def _bad_side(game: TrackGame, giver: int, taker: int, give: Goods, get: Goods) -> Reason | None:
    """What is wrong with one side's half of a trade."""
    if not isinstance(give.cash, int):
        return Reason("Money comes in whole numbers.")
    if give.cash < 0 or give.jail_cards < 0 or len(set(give.deeds)) < len(give.deeds):
        return Reason("An offer names each thing once, and no amount below nothing.")
    for at in give.deeds:
        if reason := not_for_sale(game, giver, at):
            return reason
    if give.deeds and not may_take_deeds(game, taker):
        return Reason("{player} must pass {start} before trading for {deeds}.", player=taker)
    if give.jail_cards > len(game.table.players[giver].jail_cards):
        return Reason("{player} has no {jail_card} to give.", player=giver)
    if give.immunities and not game.rules.immunity:
        return Reason("Immunity is not among this game's rules.")
    for at, rounds in give.immunities:
        if at not in get.deeds and (at in give.deeds or at not in game.table.deeds_of(giver)):
            return Reason("{player} can give immunity only on what they own after the trade.", player=giver)
        if not 0 <= rounds <= MOST_ROUNDS:
            return Reason("Immunity lasts from 1 to {number} rounds, or for one landing.", number=MOST_ROUNDS)
    return short_of(game, giver, give.cash)


def means_after(game: TrackGame, seat: int, give: Goods, get: Goods) -> int:
    gained, lost = (side.cash + sum(deed_raises(game, at) for at in side.deeds) for side in (get, give))
    return means(game, seat) + gained - lost - trade_fee(game, get)


def _leaves_debt_unpaid(game: TrackGame, seat: int, give: Goods, get: Goods) -> Reason | None:
    """A debtor's trade is legal only if, after it, selling and mortgaging would cover the debt."""
    if (debt := debt_of(game, seat)) and means_after(game, seat, give, get) < debt.total(game):
        return Reason("After that trade {player} could not pay {amount}.", player=seat, amount=debt.total(game))
    return None


def bad_terms(game: TrackGame, seat: int, to: int, give: Goods, get: Goods) -> Reason | None:
    if to == seat or to not in game.table.order or game.table.players[to].out:
        return Reason("A trade needs another player who is still in the game.")
    if give == get == NOTHING:
        return Reason("The offer is empty.")
    return (
        _bad_side(game, seat, to, give, get)
        or _bad_side(game, to, seat, get, give)
        or _leaves_debt_unpaid(game, seat, give, get)
        or _leaves_debt_unpaid(game, to, get, give)
    )


def cannot_offer(game: TrackGame, seat: int, to: int, give: tuple[Any, ...], get: tuple[Any, ...]) -> Reason | None:
    return _cannot_deal(game, seat, "offer") or bad_terms(game, seat, to, Goods(*give), Goods(*get))


def offer(game: TrackGame, seat: int, to: int, give: tuple[Any, ...], get: tuple[Any, ...]) -> None:
    seconds = game.rules.negotiation_seconds
    closes = game.table.seconds + seconds if seconds else None
    Offer(to, seat, Goods(*give), Goods(*get), debt_of(game, seat) is None, closes).put(game)


@step("offer")
class Offer(Decision[TrackGame]):
    asks = "offer"
    seat: int
    """Who must answer."""
    maker: int
    give: Goods
    """What the maker gives."""
    get: Goods
    counted: bool
    closes: float | None
    round: int = 1
    """Rises each time the offer is changed or countered."""

    def put(self, game: TrackGame) -> None:
        game.then(self)
        game.tell(Offered, self.maker, self.seat, self.give, self.get)

    def admits(self, game: TrackGame, seat: int) -> bool:
        return seat in (self.seat, self.maker)

    def waits(self, game: TrackGame) -> bool:
        """An offer lapses when its time is up, or when a resignation has undone its terms."""
        if game.table.players[self.maker].out or (self.closes is not None and game.table.seconds >= self.closes):
            return False
        return not bad_terms(game, self.maker, self.seat, self.give, self.get)

    def _note_refusal(self, game: TrackGame) -> None:
        table, give, get = game.table, self.give, self.get
        table.refused += (Refusal(self.maker, self.seat, table.turns, give.deeds, get.deeds, give.cash - get.cash),)

    def run(self, game: TrackGame) -> None:
        self._note_refusal(game)
        game.tell(OfferClosed, self.maker, self.seat, "lapsed")

    def is_own(self, game: TrackGame, seat: int) -> Reason | None:
        return Reason("The offer is for {player} to answer.", player=self.seat) if seat == self.maker else None

    @answer("accept", unless=is_own)
    def accept(self, game: TrackGame, seat: int) -> None:
        game.answered()
        game.table.deals += self.counted
        game.tell(OfferClosed, self.maker, seat, "accepted")
        sides = (self.maker, seat, self.give), (seat, self.maker, self.get)
        for giver, taker, goods in sides:
            _deliver(game, giver, taker, goods)
        tell_of_sets(game, self.give.deeds + self.get.deeds)
        for _, taker, goods in sides:
            _grant_immunities(game, taker, goods)
        game.then(*(Charge(taker, (BANK,), trade_fee(game, goods), "interest") for _, taker, goods in sides))

    @answer("reject")
    def reject(self, game: TrackGame, seat: int) -> None:
        """From its maker, this withdraws the offer."""
        game.answered()
        self._note_refusal(game)
        game.tell(OfferClosed, self.maker, self.seat, "withdrawn" if seat == self.maker else "rejected")

    def bad_change(self, game: TrackGame, seat: int, to: int, give: Goods, get: Goods) -> Reason | None:
        if not self.admits(game, to):
            return Reason("Settle the offer on the table first.")
        return bad_terms(game, seat, to, Goods(*give), Goods(*get))

    @answer("offer", unless=bad_change, options=unlisted)
    def change(self, game: TrackGame, seat: int, to: int, give: Goods, get: Goods) -> None:
        """Either side may change the terms, which must then be accepted anew. The countdown runs on."""
        game.answered()
        self._note_refusal(game)
        Offer(to, seat, Goods(*give), Goods(*get), self.counted, self.closes, self.round + 1).put(game)


def _deliver(game: TrackGame, giver: int, taker: int, goods: Goods) -> None:
    players = game.table.players
    cards = players[giver].jail_cards
    players[giver].jail_cards = cards[goods.jail_cards :]
    players[taker].jail_cards += cards[: goods.jail_cards]
    if goods.jail_cards or goods.immunities:
        game.tell(FavoursGained, taker, goods._replace(cash=0, deeds=()))
    game.transfer(giver, taker, goods.cash, "trade")
    convey(game, goods.deeds, taker, "trade")


def _grant_immunities(game: TrackGame, holder: int, goods: Goods) -> None:
    """A round is one of the holder's turns. A turn in which they have already rolled is thrown in."""
    table = game.table
    under_way = holder == table.turn and table.rolls > 0
    table.immunities += tuple(Immunity(holder, at, rounds and rounds + under_way) for at, rounds in goods.immunities)


def cannot_auction(game: TrackGame, seat: int, at: int, reserve: int = 0) -> Reason | None:
    if not game.rules.own_auctions:
        return Reason("In this game only the {bank} holds auctions.")
    if reserve < 0:
        return Reason("A reserve cannot be below nothing.")
    return _cannot_deal(game, seat, "auction") or not_for_sale(game, seat, at)


def auction_own(game: TrackGame, seat: int, at: int, reserve: int = 0) -> None:
    """Bids must be above the reserve, and high enough to leave a debtor able to pay."""
    debt, note = debt_of(game, seat), game.rules.smallest_note
    needed = debt.total(game) - means(game, seat) + deed_raises(game, at) if debt else 0
    least = -(-max(reserve + 1, needed) // note) * note
    open_auction(game, at, seller=seat, barred=seat, least=least, counted=debt is None)
