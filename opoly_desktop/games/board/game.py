"""The board game put together from its parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from opoly_desktop.engine import Reason, Verb, action, unlisted
from opoly_desktop.engine.codec import register
from opoly_desktop.games.board import building, debt, deeds, landing, trade, values
from opoly_desktop.games.board.turn import Roll
from opoly_desktop.games.track.game import TABLE_ACTIONS, TrackGame
from opoly_desktop.games.track.table import BANK


def _cannot_end_game(game: TrackGame, seat: int, *how: str) -> Reason | None:
    minutes = game.rules.angel_of_death
    if not minutes:
        return Reason("This game has no Angel of Death.")
    if game.table.seconds < minutes * 60:
        return Reason("The Angel of Death must wait until minute {minutes} is over.", minutes=minutes)
    if seat != game.secrets.angel:
        return Reason("{player} is not the Angel of Death.", player=seat)
    return None if how in ((), ("nobody",)) else Reason("The Angel ends the game by worth, or for nobody.")


def _end_game(game: TrackGame, seat: int, *nobody: str) -> None:
    if nobody:
        game.end((), "angel")
    else:
        game.end_by_worth("angel")


@dataclass(slots=True, kw_only=True)
class BoardGame(TrackGame):
    table_actions: ClassVar[dict[str, Verb]] = TABLE_ACTIONS
    actions: ClassVar[dict[str, Verb]] = {
        "build": deeds.on_own_deed("build", building.build, building.cannot_build),
        "sell": deeds.on_own_deed("sell", building.sell, building.cannot_sell),
        "mortgage": deeds.on_own_deed("mortgage", deeds.mortgage, deeds.cannot_mortgage),
        "unmortgage": deeds.on_own_deed("unmortgage", deeds.lift, deeds.cannot_lift),
        "offer": action(trade.offer, trade.cannot_offer, unlisted),
        "auction": action(trade.auction_own, trade.cannot_auction, deeds.own_deeds),
        "claim": action(landing.claim, landing.cannot_claim),
        "end-game": action(_end_game, _cannot_end_game, lambda *_: [(), ("nobody",)]),
        "resign": action(debt.resign),
    }

    def first_decision(self, seat: int) -> Roll:
        return Roll(seat)

    def worth(self, seat: int) -> int:
        return values.worth(self, seat)

    def eager(self) -> Sequence[int]:
        """Owners with rent to claim, and the Angel once the time has come."""
        table, angel = self.table, self.secrets.angel
        if not table.unclaimed and angel is None:
            return ()
        seats = [due.owner for due in table.unclaimed if not landing.cannot_claim(self, due.owner)]
        if angel is not None and not table.players[angel].out and not _cannot_end_game(self, angel):
            seats.append(angel)
        return seats

    def hand_out(self) -> None:
        """Odd deeds go to those who play last. If a paid hand costs too much, all get the same top-up."""
        if self.rules.deal == "none":
            return
        last_first, pack = self.table.order[::-1], list(self.board.deeds)
        self.chance.shuffle(pack)
        pack = pack[: self.rules.deal_count * len(last_first) or None]
        hands = {seat: sorted(pack[place :: len(last_first)]) for place, seat in enumerate(last_first)}
        paid = self.rules.deal == "paid"
        costs = {seat: paid * sum(self.board.spaces[at].price for at in hand) for seat, hand in hands.items()}
        top_up = max(0, max(costs.values()) - self.rules.start_cash)
        for seat in self.table.order:
            self.transfer(BANK, seat, top_up, "top-up")
            deeds.hand_over(self, hands[seat], seat, "dealt")
            self.transfer(seat, BANK, costs[seat], "deal")


register("board", BoardGame)
