"""A game's position as JSON data, for scenarios and outside players."""

from collections.abc import Callable
from typing import Any

from opoly_desktop.engine import Game
from opoly_desktop.games.bars import position as bars
from opoly_desktop.games.board import position as board
from opoly_desktop.games.deal import position as deal

_POSITIONS: dict[str, Callable[[Any, int | None], dict[str, Any]]] = {
    "board": board.position,
    "bars": bars.position,
    "deal": deal.position,
}
"""Each gives all but `waiting`, `winners` and `turn`."""


def position(game: Game, seat: int | None = None) -> dict[str, Any]:
    """As `scenario --json` prints it. With a seat, also all else that the seat may see; `TABLE` is an onlooker."""
    names = [player.name for player in game.table.players]
    decision, winners = game.decision, game.table.winners
    data = _POSITIONS[game.rules.game](game, seat)
    data["waiting"] = {"for": decision.asks, "who": [names[who] for who in game.waiting()]} if decision else None
    data["winners"] = None if winners is None else [names[winner] for winner in winners]
    if seat is not None:
        data["turn"] = names[game.table.turn]
    return data
