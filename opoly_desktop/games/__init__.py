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


def why_not_seat(names: Sequence[str], rules: Rules) -> str:
    """Empty if these players can begin a game."""
    if not 2 <= len(names) <= rules.most_players:
        return f"The {rules.name} rules are for 2 to {rules.most_players} players, not {len(names)}."
    folded = [name.casefold() for name in names]
    twice = [name for name in names if folded.count(name.casefold()) > 1]
    return f"Two players are called {twice[-1]}." if twice else ""


def set_up(board: Board, rules: Rules, entrants: Sequence[Entrant], seed: int) -> Game:
    """A game that is ready to `begin`."""
    if problem := why_not_seat([entrant.name for entrant in entrants], rules):
        raise InputError(problem)
    return _SET_UP[rules.game](board, rules, entrants, seed)
