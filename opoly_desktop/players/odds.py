"""Where rolls end on any board, worked out from its spaces and cards."""

from collections import defaultdict

from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Board, Effect

DICE = tuple((total, (6 - abs(total - 7)) / 36) for total in range(2, 13))
"""Each total of two dice, with its chance."""
_DEEPEST = 3
_ROLLS = 60
"""Enough for the odds to settle, as they start even."""

Spread = dict[int, float]


def landing_odds(board: Board, rules: Rules) -> list[float]:
    """For each space, the share of rolls that end there in a long game, for a player who leaves jail at once."""
    outcomes = [_outcomes(board, at, _DEEPEST) for at in range(board.size)]
    limit = rules.doubles_limit
    speeding = 1 / sum(6**run for run in range(1, limit + 1)) if limit and board.jail is not None else 0
    odds = [1 / board.size] * board.size
    for _ in range(_ROLLS):
        before, odds = odds, [0.0] * board.size
        odds[board.jail or 0] = speeding
        for at, spread in enumerate(outcomes):
            reached = (1 - speeding) * sum(before[(at - total) % board.size] * chance for total, chance in DICE)
            for end, chance in spread.items():
                odds[end] += reached * chance
    return odds


def _outcomes(board: Board, at: int, depth: int) -> Spread:
    """Where a token that reaches this space comes to rest."""
    space = board.spaces[at]
    if space.kind == "go-to-jail" and board.jail is not None:
        return {board.jail: 1}
    cards = [space.card] if space.card else [card for deck in space.decks for card in board.decks.get(deck, ())]
    if not cards or not depth:
        return {at: 1}
    spread: Spread = defaultdict(float)
    for card in cards:
        to = _destination(board, at, card.effect)
        for end, chance in ({at: 1.0} if to is None else _outcomes(board, to, depth - 1)).items():
            spread[end] += chance / len(cards)
    return spread


def _destination(board: Board, at: int, effect: Effect) -> int | None:
    match effect:
        case "advance", (to,):
            return to
        case "back", (steps,):
            return (at - steps) % board.size
        case "go-to-jail", _:
            return board.jail
        case ((("next-transport" | "next-utility") as kind), _):
            return board.next_of_kind(at, kind.removeprefix("next-"))
    return None
