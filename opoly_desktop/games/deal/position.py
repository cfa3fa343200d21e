"""A game of Deal as JSON data."""

from typing import Any

from opoly_desktop.games.deal.answers import Pay, Respond
from opoly_desktop.games.deal.sets import labelled
from opoly_desktop.games.deal.state import DealState


def position(game: DealState, seat: int | None) -> dict[str, Any]:
    """A seat sees its own hand, and of the others only how many cards they hold."""
    table, names = game.table, game.table.deck.names
    players = {
        player.name: {
            **({"hand": names(game.secrets.hands[owner])} if seat in (None, owner) else {}),
            "bank": names(player.bank),
            "sets": {label: names(held.cards + held.buildings) for label, held in labelled(player.sets).items()},
            **({} if seat is None else {"hand_size": player.hand}),
            **({"out": player.out} if player.out or seat is not None else {}),
        }
        for owner, player in enumerate(table.players)
    }
    if seat is None:
        return {"players": players}
    data = {"players": players, "plays": table.plays, "draw_pile": table.pile, "used": names(table.used)}
    if isinstance(decision := game.decision, Respond | Pay):
        demand = decision.demand
        data["action"] = {
            "card": table.deck[demand.card].name,
            "by": table.players[demand.actor].name,
            "against": table.players[demand.target].name,
            "amount": demand.amount,
            "takes": names(demand.takes),
            "gives": names(demand.gives),
        }
        if isinstance(decision, Pay):
            data["debt"] = demand.amount
    return data
