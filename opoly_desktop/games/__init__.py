"""The rules of each game."""

from collections.abc import Callable, Sequence

from opoly_desktop.engine import Entrant, Game
from opoly_desktop.errors import InputError
from opoly_desktop.games.bars import BarsGame
from opoly_desktop.games.board import BoardGame
from opoly_desktop.games.deal import DealGame
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Board

_SET_UP: dict[str, Callable[[Board, Rules, Sequence[Entrant], int], Game]] = {
    "board": BoardGame.set_up,
    "bars": BarsGame.set_up,
    "deal": DealGame.set_up,
}


def set_up(board: Board, rules: Rules, entrants: Sequence[Entrant], seed: int) -> Game:
    """A game that is ready to `begin`."""
    if not 2 <= len(entrants) <= rules.most_players:
        raise InputError(f"The {rules.name} rules are for 2 to {rules.most_players} players, not {len(entrants)}.")
    names = [entrant.name.casefold() for entrant in entrants]
    if twice := [entrant.name for entrant in entrants if names.count(entrant.name.casefold()) > 1]:
        raise InputError(f"Two players are called {twice[-1]}.")
    return _SET_UP[rules.game](board, rules, entrants, seed)
