"""A computer on the bar crawl. At every level it takes about half of its shots and tasks, as a guest would."""

from typing import Any

from opoly_desktop.engine import Chance, Move, Reason, View
from opoly_desktop.games.bars.joker import Joker
from opoly_desktop.games.bars.money import Debt, Demand, Forfeit
from opoly_desktop.games.bars.spaces import Choose, Spin, Task
from opoly_desktop.players.base import Computer
from opoly_desktop.players.baseline import RandomPlayer

_WORTH_A_JOKER = ("prison", "ripdeal", "bar", "card")

_REASONS = {
    "roll": "There is nothing to weigh up.",
    "spin": "There is nothing to weigh up.",
    "do": "The reward beats the fine.",
    "refuse": "The fine is small, and nobody has to do anything.",
    "pay": "Paying is always an option.",
    "shot": "A shot is whatever you chose it to be, and it costs no money.",
    "joker": "This is as good a use for the Joker as any.",
    "decline": "Keep the Joker for something that costs more.",
}


class Reveller(Computer):
    """`normal` robs the leader, and hands cards, which mostly pay, to whoever is last. `hard` also saves its Joker."""

    def __init__(self, seed: int, level: str) -> None:
        super().__init__(seed)
        self.level = level

    def choose(self, view: View[Any]) -> Move:
        seat, chance = view.seat, Chance.seeded(self.seed, view.count)
        game_for_it = chance.below(2)
        match view.decision:
            case Forfeit():
                verb = "shot" if game_for_it else "pay"
            case Demand():
                verb = "shot" if game_for_it or not view.rules.gentle else "refuse"
            case Task():
                verb = "do" if game_for_it else "refuse"
            case Debt():
                verb = "shot"
            case Spin():
                verb = "spin"
            case Joker(against=against):
                verb = "joker" if self.level != "hard" or against in _WORTH_A_JOKER else "decline"
            case Choose(snitch=snitch):
                return self._pick(view, chance, ("shot" if game_for_it else "card",) if snitch else ())
            case _:
                verb = "roll"
        return Move(seat, verb)

    def _pick(self, view: View[Any], chance: Chance, what: tuple[str, ...]) -> Move:
        """Shots go round at random, so that no one guest is made to take them all."""
        others = sorted(view.table.others(view.seat), key=lambda other: view.table.players[other].cash)
        if self.level == "easy" or what == ("shot",):
            other = others[chance.below(len(others))]
        else:
            other = others[0 if what else -1]
        return Move(view.seat, "choose", (other, *what))

    def explain(self, view: View[Any], move: Move) -> Reason | None:
        if move.verb != "choose":
            return Reason(_REASONS[move.verb]) if move.verb in _REASONS else None
        other, *what = move.args
        if what:
            return Reason("It may as well be {other}: there is little in it.", other=other)
        return Reason("{other} holds {amount}.", other=other, amount=view.table.players[other].cash)


def bars_player(level: str, seed: int) -> Computer:
    return RandomPlayer(seed) if level == "random" else Reveller(seed, level)
