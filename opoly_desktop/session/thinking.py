"""A computer player's thought, on a thread so that the window keeps moving."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from opoly_desktop.engine import Game, Move, Reason
from opoly_desktop.players import Computer

_THREAD = ThreadPoolExecutor(1, "thinking")


class Idea(NamedTuple):
    move: Move | None
    why: Reason | None


class Thought:
    """About a copy of the game, so play can go on. Its idea is stale once `game.count` has moved on."""

    def __init__(self, computer: Computer, game: Game, seat: int, explained: bool) -> None:
        self.count, self.seat = game.count, seat
        self.idea: Future[Idea] = _THREAD.submit(_think, computer, game.copy(), seat, explained)


def _think(computer: Computer, game: Game, seat: int, explained: bool) -> Idea:
    view = game.view(seat)
    move = computer.interject(view) if seat in game.eager() else None
    if move is None and seat in game.waiting():
        move = computer.choose(view)
    refusing = move and game.decision and game.decision.asks == "offer" and move.verb != "accept"
    return Idea(move, computer.explain(view, move) if move and (explained or refusing) else None)
