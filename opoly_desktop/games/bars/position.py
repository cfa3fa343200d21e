"""The bar crawl's position as JSON data."""

from typing import Any

from opoly_desktop.games.bars.joker import Joker
from opoly_desktop.games.bars.money import Debt
from opoly_desktop.games.bars.spaces import Task
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.position import track_position


def position(game: TrackGame, seat: int | None) -> dict[str, Any]:
    data = track_position(game, in_detail=seat is not None)
    for player in game.table.players:
        data["players"][player.name]["shots"] = player.shots
    if seat is None:
        return data
    decision = game.decision
    if isinstance(decision, Debt):
        data["debt"] = decision.total(game)
    if isinstance(decision, Task):
        data["task"] = {"reward": decision.reward, "fine": decision.fine}
    if isinstance(decision, Joker):
        data["against"] = decision.against
    if (space := getattr(decision, "space", None)) is not None:
        data["space"] = space
    return data
