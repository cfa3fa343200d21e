"""Tunes the weights of `hard` by play, and prints them for players/board/styles.py.

    python benchmarks/tune.py --generations 20 --pairs 300

An evolution strategy. Each pair of games has the same dice, with the weights nudged at random one way in the first
and the opposite way in the second. After each generation the weights move towards the nudges that won.
"""

import argparse
import random
from dataclasses import replace
from functools import partial
from math import exp

from fixed_policy import FixedPolicy

from opoly_desktop.api import Computer, Move, load_theme, simulate
from opoly_desktop.games.board.notation import items
from opoly_desktop.players.board.player import Strategist
from opoly_desktop.players.board.styles import STYLES
from opoly_desktop.themes import summary

WEIGHTS = "horizon hope savings spite cushion caution foresight prudence nest_egg boldness thrift margin shelter"
NUDGE = 0.5
STRIDE = 3


class FixedInProcess(Computer):
    """The outside fixed-policy player without the pipes, and shown only what it reads, which is far quicker."""

    def __init__(self, seed, spaces):
        super().__init__(seed)
        self.policy = FixedPolicy("me", spaces)

    def choose(self, view):
        decision, table, seat = view.decision, view.table, view.seat
        at, seats = getattr(decision, "space", None), {}
        position = {"waiting": {"for": decision.asks}, "space": at, "players": seats}
        if decision.asks == "bid":
            position["auction"] = {"space": at, "bid": decision.bid}
        if decision.asks == "offer":
            position["offer"] = {"from": "maker", "give": items(decision.give), "get": items(decision.get)}
            seats["maker"] = {"owns": table.deeds_of(decision.maker)}
        owns = table.deeds_of(seat)
        seats["me"] = {"cash": table.players[seat].cash, "owns": owns}
        if decision.asks == "debt":
            moves = view.legal()
        else:
            tried = [(verb, ()) for verb in decision.answers if verb in ("roll", "end", "buy", "bail", "use-card")]
            if decision.asks in ("roll", "end") and table.players[seat].cash >= 350:
                whole = [group for group in self.policy.groups.values() if group.issubset(owns)]
                tried += [("build", (at,)) for at in sorted(set().union(*whole))]
                tried += [("unmortgage", (at,)) for at in owns if table.mortgaged[at]]
            moves = [Move(seat, verb, args) for verb, args in tried if not view.check(verb, *args)]
        verb, *args = self.policy.choose(position, [" ".join([m.verb, *map(str, m.args)]) for m in moves]).split()
        return Move(seat, verb, tuple(map(int, args)))


def scaled(style, nudges, by):
    return replace(style, **{name: getattr(style, name) * exp(by * nudge) for name, nudge in nudges.items()})


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--generations", type=int, default=20)
    parser.add_argument("--pairs", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    theme, style, chance = load_theme("classic"), STYLES["hard"], random.Random(args.seed)
    fixed = partial(FixedInProcess, spaces=summary(theme)["spaces"])
    for generation in range(args.generations):
        itself = partial(Strategist, style=style)
        tables = {"normal": ["normal"] * 3, "fixed": [fixed] * 3, "mixed": [itself, "normal", "easy"]}
        slope, wins = dict.fromkeys(WEIGHTS.split(), 0.0), dict.fromkeys(tables, 0)
        for pair in range(args.pairs):
            table, seed = list(tables)[pair % len(tables)], chance.getrandbits(48)
            nudges = {name: chance.gauss(0, 1) for name in slope}
            for sign in (1, -1):
                player = partial(Strategist, style=scaled(style, nudges, sign * NUDGE))
                won = simulate(theme, [player, *tables[table]], games=1, seed=seed).wins[0]
                wins[table] += won
                for name in slope:
                    slope[name] += sign * won * nudges[name] / args.pairs
        style = scaled(style, slope, STRIDE)
        print(generation, *(f"{table} {won * len(tables) / args.pairs / 2:.0%}" for table, won in wins.items()))
        print("   ", ", ".join(f"{name}={getattr(style, name):.3g}" for name in slope), flush=True)


if __name__ == "__main__":
    main()
