"""One game, played to its end by computers."""

from collections.abc import Callable, Sequence
from typing import Any

from opoly_desktop.engine import TABLE, Event, Game, Move, View
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.players import Computer

TURN_SECONDS = 30
MOST_MOVES = 1000
"""In one turn."""
_MOVES = range(MOST_MOVES)
_TICK = Move(TABLE, "clock", (TURN_SECONDS / 60,))


def play_out(
    game: Game,
    players: Sequence[Computer],
    max_turns: int,
    landings: list[int] | None = None,
    watch: Callable[[list[Event]], None] | None = None,
) -> int:
    """Plays a game that has begun, and returns how many turns it took. If it was cut short it has no winners.

    Adds to `landings` the space where each roll to move ended. `watch` is given the events of a watched game.
    """
    table, steps = game.table, game.steps
    apply = (lambda move: watch(game.apply(move))) if watch else game.apply
    views = [game.view(seat) for seat in range(len(players))]
    timed, interrupted = game.rules.needs_clock, game.rules.ask_for_rent or game.rules.angel_of_death
    roll_to_move = type(game.first_decision(0)) if landings and isinstance(game, TrackGame) else None
    roller = None  # Cards and debts can keep a roll open, so it is counted when the next one comes.
    while steps and (turn := table.turns) <= max_turns:
        if timed:
            apply(_TICK)
        for _ in _MOVES:
            decision: Any = steps[-1]
            if not (interrupted and (move := _interruption(game, players, views))):
                seat = decision.who(game)[0]
                move = players[seat].choose(views[seat])
                if type(decision) is roll_to_move and move.verb == "roll":
                    if roller and landings:
                        landings[roller.at] += 1
                    roller = table.players[seat]
            apply(move)
            if table.turns != turn or not steps:
                break
        else:
            break
    if roller and landings:
        landings[roller.at] += 1
    return min(max_turns, int(table.turns))


def _interruption(game: Game, players: Sequence[Computer], views: Sequence[View[Any]]) -> Move | None:
    for seat in game.eager():
        if move := players[seat].interject(views[seat]):
            return move
    return None
