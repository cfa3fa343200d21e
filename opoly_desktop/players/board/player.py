"""The players themselves: each decision goes to the part that knows about it."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from opoly_desktop.engine import Chance, Move, Reason, View, usual_move
from opoly_desktop.games.board.auction import Auction
from opoly_desktop.games.board.debt import Debt
from opoly_desktop.games.board.landing import Buy, Foreclose, Lift, RentRoll
from opoly_desktop.games.board.spaces import Bet, FateRoll, LottoRoll, Task
from opoly_desktop.games.board.trade import Offer
from opoly_desktop.games.board.turn import End, Roll
from opoly_desktop.games.board.values import worth
from opoly_desktop.players.base import Computer
from opoly_desktop.players.baseline import RandomPlayer
from opoly_desktop.players.board import buying, managing, offering, reasons, responding
from opoly_desktop.players.board.outlook import Outlook
from opoly_desktop.players.board.styles import STYLES, Style
from opoly_desktop.players.board.survey import spaces_in
from opoly_desktop.players.odds import DICE
from opoly_desktop.players.raising import least_harm


def _before_rolling(outlook: Outlook, style: Style, roll: Roll) -> Move:
    """It trades as its turn opens, and builds at the end, once it knows its rent. A turn in jail may have no end."""
    table = outlook.table
    its_round = not table.rolls and (table.turns // (len(outlook.rivals) + 1) + roll.seat) % style.pace == 0
    if its_round and (offer := offering.propose(outlook, style)):
        return offer
    if outlook.player.jailed:
        return managing.leave_jail(outlook, style) or managing.improve(outlook, style) or outlook.roll
    return outlook.roll


def _before_ending(outlook: Outlook, style: Style, end: End) -> Move:
    return managing.improve(outlook, style) or outlook.end


def _settle(outlook: Outlook, style: Style, debt: Debt) -> Move:
    seat, owed = debt.seat, debt.total(outlook)
    if outlook.player.cash >= owed:
        return usual_move(seat, "pay")
    if not outlook.can_raise(owed):
        return offering.last_resort(outlook, owed) or usual_move(seat, "bankrupt")
    return least_harm(outlook, outlook.survey, spaces_in(outlook.deeds[seat]), owed - outlook.player.cash)


def _bet(outlook: Outlook, style: Style, bet: Bet) -> Move:
    """The least, unless the odds are in its favour."""
    lotto = outlook.board.spaces[bet.space]
    chance = sum(odds for total, odds in DICE if total in lotto.wins_on) if lotto.wins_on else 1 / 6
    stakes = [move for move in outlook.view.legal() if move.verb == "bet"]
    return stakes[-1 if chance * (lotto.pays + 1) > 1.001 else 0]


def _just(verb: str) -> Callable[[Outlook, Style, Any], Move]:
    return lambda outlook, *_: usual_move(outlook.seat, verb)


_ANSWERS: dict[type, Callable[[Outlook, Style, Any], Move]] = {
    Roll: _before_rolling,
    End: _before_ending,
    Buy: buying.buy_or_decline,
    Foreclose: buying.foreclose_or_decline,
    Lift: buying.lift_or_decline,
    Auction: buying.bid_or_pass,
    Offer: responding.respond,
    Debt: _settle,
    Bet: _bet,
    Task: _just("do"),
    RentRoll: _just("roll"),
    FateRoll: _just("roll"),
    LottoRoll: _just("roll"),
}


class Strategist(Computer):
    """`easy`, `normal` and `hard`."""

    def __init__(self, seed: int, style: Style) -> None:
        super().__init__(seed)
        self.style = style
        self.people: Collection[int] = ()
        """The seats that people play. They hunt for what it undervalues, so it is as wary of them as a haggler."""
        self._outlook: Outlook | None = None

    def choose(self, view: View[Any]) -> Move:
        if view.table.unclaimed and not view.check("claim"):
            return Move(view.seat, "claim")
        outlook, decision = self._outlook, view.steps[-1]
        if outlook is None or outlook.view is not view:
            outlook = self._outlook = Outlook(view)
        if outlook.changes != view.table.changes:
            outlook.catch_up()
        if self.people and self.style.spite and isinstance(decision, Offer) and decision.maker in self.people:
            return responding.respond(outlook, replace(self.style, haggles=True), decision)
        return _ANSWERS[type(decision)](outlook, self.style, decision)

    def interject(self, view: View[Any]) -> Move | None:
        """Claims its rent. As the Angel of Death, it ends the game when it is the richest."""
        if not view.check("claim"):
            return Move(view.seat, "claim")
        if not view.check("end-game"):
            own = worth(view, view.seat)
            if all(own > worth(view, rival) for rival in view.table.others(view.seat)):
                return Move(view.seat, "end-game")
        return None

    def explain(self, view: View[Any], move: Move) -> Reason | None:
        return reasons.explain(Outlook(view), self.style, move)


class RandomBidder(RandomPlayer):
    def unlisted(self, view: View[Any], chance: Chance) -> list[Move]:
        auction, note = view.decision, view.rules.smallest_note
        if not isinstance(auction, Auction):
            return []
        bid = auction.least(note) + note * chance.below(view.board.spaces[auction.space].price // note // 2 + 1)
        return [] if view.check("bid", bid) else [Move(view.seat, "bid", (bid,))]


def board_player(level: str, seed: int) -> Computer:
    return RandomBidder(seed) if level == "random" else Strategist(seed, STYLES[level])
