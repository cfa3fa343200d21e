"""The part of the JSON position that every game on a ring of spaces has."""

from typing import Any

from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import HOTEL, Table


def track_position(game: TrackGame, in_detail: bool) -> dict[str, Any]:
    table = game.table
    players = {
        player.name: {
            "cash": player.cash,
            "at": player.at,
            "jailed": player.jailed,
            "out": player.out,
            "worth": game.worth(seat),
            "owns": {str(at): _state(table, at) for at in table.deeds_of(seat)},
            "holds": ["jail-card"] * len(player.jail_cards) + ["joker"] * player.joker,
            **({"token": player.token, "tries": player.tries, "lapped": player.lapped} if in_detail else {}),
        }
        for seat, player in enumerate(table.players)
    }
    data = {"players": players, "pot": table.pot, "bank": {"houses": table.houses, "hotels": table.hotels}}
    if in_detail:
        data["order"] = [table.players[seat].name for seat in table.order]
        data["dice"] = list(table.dice) if any(table.dice) else None
        data["minutes"] = table.seconds / 60
    return data


def _state(table: Table, at: int) -> int | str:
    if table.mortgaged[at]:
        return "mortgaged"
    return "hotel" if table.level[at] == HOTEL else table.level[at]
