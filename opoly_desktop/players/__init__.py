"""Computer players and outside programs. Each sees only its seat's view."""

from collections.abc import Callable

from opoly_desktop.errors import InputError, did_you_mean
from opoly_desktop.games.rules import Rules
from opoly_desktop.players.bars import bars_player
from opoly_desktop.players.base import LEVELS, Computer
from opoly_desktop.players.board.player import board_player
from opoly_desktop.players.deal import deal_player

__all__ = ["LEVELS", "Computer", "check_level", "computer"]

_BY_GAME: dict[str, Callable[[str, int], Computer]] = {
    "board": board_player,
    "bars": bars_player,
    "deal": deal_player,
}
"""Each is called with a level and a seed."""


def check_level(level: str) -> None:
    if level not in LEVELS:
        hint = did_you_mean(level, LEVELS)
        raise InputError(f"There is no computer player '{level}'.{hint} The levels are: {', '.join(LEVELS)}.")


def computer(level: str, rules: Rules, seed: int) -> Computer:
    """`computer("hard", rules, 7).choose(game.view(seat))`. Make one for each seat."""
    check_level(level)
    return _BY_GAME[rules.game](level, seed)
