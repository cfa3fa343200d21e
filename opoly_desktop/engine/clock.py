"""Time reaches a game as a move of the table."""

from opoly_desktop.engine.game import Game
from opoly_desktop.engine.moves import Reason
from opoly_desktop.engine.steps import action


def _bad_time(_game: Game, _seat: int, minutes: float) -> Reason | None:
    return None if 0 <= minutes < 1e9 else Reason("The clock only runs forwards.")


CLOCK = action(lambda game, _, minutes: game.pass_time(minutes), _bad_time)
