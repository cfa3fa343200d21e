"""Would `hard` do better to look ahead? This one checks each trade by playing games out, for about 200 ms.

python benchmarks/look_ahead.py [--games 200] [--against normal]
"""

import argparse

from opoly_desktop.api import Computer, Move, computer, simulate
from opoly_desktop.simulation.playing import play_out
from opoly_desktop.simulation.text import share_of

PLAYOUTS = 16
"""For each of the two moves compared. A count, not a time, so that the machine's speed changes nothing."""
INSTEAD = {("roll", "offer"): "roll", ("offer", "accept"): "reject", ("offer", "reject"): "accept"}


class LooksAhead(Computer):
    def choose(self, view):
        move = computer("hard", view.rules, self.seed).choose(view)
        other = INSTEAD.get((view.decision.asks, move.verb))
        return max(move, Move(view.seat, other), key=lambda each: self.wins(view, each)) if other else move

    def wins(self, view, move):
        wins = 0
        for playout in range(PLAYOUTS):
            game = view.imagine(self.seed + view.count * PLAYOUTS + playout)
            game.apply(move)
            play_out(game, [computer("normal", game.rules, 0) for _ in game.table.players], game.table.turns + 400)
            wins += game.table.winners == (view.seat,)
        return wins


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--against", default="normal")
    parser.add_argument("--seed", type=int, default=77)
    args = parser.parse_args()
    for name, player in ("tuned", "hard"), ("looking ahead", LooksAhead):
        wins = simulate("classic", [player, *[args.against] * 3], games=args.games, seed=args.seed).wins[0]
        print(f"{name}: {share_of(wins, args.games)} against three {args.against}", flush=True)
