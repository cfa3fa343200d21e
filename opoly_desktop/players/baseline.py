"""The baseline that every level should beat."""

from typing import Any

from opoly_desktop.engine import Chance, Move, View
from opoly_desktop.players.base import QUITTING, Computer

_NEVER = (*QUITTING, "end-game", "swap-card")


class RandomPlayer(Computer):
    """Picks a kind of move, then one move of that kind. It never walks away from the table."""

    def choose(self, view: View[Any]) -> Move:
        chance = Chance.seeded(self.seed, view.count)
        by_verb: dict[str, list[Move]] = {}
        for move in (*view.legal(), *self.unlisted(view, chance)):
            if move.verb not in _NEVER:
                by_verb.setdefault(move.verb, []).append(move)
        moves = list(by_verb.values())[chance.below(len(by_verb))]
        return moves[chance.below(len(moves))]

    def interject(self, view: View[Any]) -> Move | None:
        return next((move for move in view.legal() if move.verb == "claim"), None)

    def unlisted(self, view: View[Any], chance: Chance) -> list[Move]:
        """Samples of the legal moves that are too many to list."""
        return []
