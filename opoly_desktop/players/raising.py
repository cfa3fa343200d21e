"""Finding cash in the way that does least harm."""

from collections.abc import Iterable
from typing import Any

from opoly_desktop.engine import Move, View, usual_move
from opoly_desktop.games.board.values import Position, height, means, rent
from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.players.board.survey import MEAN_ROLL, Survey, survey_of

_ROLLS_WITHOUT = 30
"""How many of the others' rolls are likely to go by before what is given up has been bought back."""


def raise_plan(view: View[Any], amount: int) -> list[Move] | None:
    """The sales and mortgages that bring the seat's cash up to `amount`. None if they cannot, or not just now."""
    if means(view, view.seat) < amount:
        return None
    game, survey = view.imagine(0), survey_of(view.board, view.rules)
    player, plan = game.table.players[view.seat], []
    while player.cash < amount:
        move = least_harm(game, survey, game.table.deeds_of(view.seat), amount - player.cash)
        if game.check(move):
            return None
        game.apply(move)
        plan.append(move)
    spare = player.cash - amount
    for move in plan[::-1]:  # A later, larger step can make an early mortgage needless.
        if move.verb == "mortgage" and (loan := view.board.spaces[move.args[0]].loan) <= spare:
            plan.remove(move)
            spare -= loan
    return plan


def least_harm(position: Position, survey: Survey, deeds: Iterable[int], needed: int) -> Move:
    """The one sale or mortgage that loses least for each coin of those needed. There must be one."""
    table, board = position.table, position.board
    best, least = None, float("inf")
    for at in deeds:
        if table.mortgaged[at]:
            continue
        space, level = board.spaces[at], table.level[at]
        for other in board.groups[space.group]:
            if table.level[other] > level:
                break
        else:
            if level:
                verb, raised = "sell", space.building // 2
                harm = raised + _ROLLS_WITHOUT * survey.odds[at] * _rent_lost_by_selling(position, at)
            else:
                verb, raised = "mortgage", survey.loan[at]
                harm = survey.lifting[at] - raised + _ROLLS_WITHOUT * survey.odds[at] * rent(position, at, MEAN_ROLL)
            harm /= min(raised, needed) or 1e-9
            if harm < least:
                best, least = (verb, at), harm
    assert best
    verb, at = best
    return usual_move(table.owner[at], verb, (at,))


def _rent_lost_by_selling(position: Position, at: int) -> int:
    """With too few houses in the bank, breaking up a hotel brings down its whole group."""
    rents, level = position.board.spaces[at].rents, position.table.level[at]
    if level == HOTEL and position.table.houses < position.rules.houses_per_hotel:
        return rents[HOTEL]
    return rents[level] - rents[height(position, at) - 1]
