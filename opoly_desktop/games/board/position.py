"""The board game's position as JSON data."""

from typing import Any

from opoly_desktop.games.board.auction import Auction
from opoly_desktop.games.board.debt import Debt
from opoly_desktop.games.board.notation import items
from opoly_desktop.games.board.trade import Offer
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.position import track_position


def position(game: TrackGame, seat: int | None) -> dict[str, Any]:
    data = track_position(game, in_detail=seat is not None)
    if seat is None:
        return data
    table, decision = game.table, game.decision
    names = [player.name for player in table.players]
    if isinstance(decision, Auction):
        leader = None if decision.leader is None else names[decision.leader]
        data["auction"] = {"space": decision.space, "bid": decision.bid, "by": leader}
        data["least_bid"] = decision.least(game.rules.smallest_note)
    if isinstance(decision, Offer):
        data["offer"] = {"from": names[decision.maker], "give": items(decision.give), "get": items(decision.get)}
    if debt := next((step for step in reversed(game.steps) if isinstance(step, Debt)), None):
        data["debt"] = debt.total(game)
    if (space := getattr(decision, "space", None)) is not None:
        data["space"] = space
    if game.rules.immunity:
        data["immunities"] = [
            {"holder": names[held.holder], "space": held.space, "rounds": held.turns or "once"}
            for held in table.immunities
        ]
    if game.rules.ask_for_rent:
        data["unclaimed"] = [
            {"from": names[due.payer], "to": names[due.owner], "space": due.space, "amount": due.amount}
            for due in table.unclaimed
        ]
    if game.rules.angel_of_death:
        data["angel"] = game.known_to(seat)
    return data
