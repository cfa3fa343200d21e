"""How often each level of Deal beats the one below it, with seats rotating.

python benchmarks/deal_win_rates.py [--games N] [--theme THEME] [--jobs N]
"""

import argparse
from math import sqrt

from opoly_desktop.api import simulate

TABLES = (
    ("hard", "normal"),
    ("normal", "random"),
    ("normal", "easy"),
    ("easy", "random"),
    ("hard", "normal", "normal", "normal"),
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--theme", default="classic")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    for levels in TABLES:
        tally = simulate(args.theme, levels, games=args.games, game="deal", seed=2026, jobs=args.jobs)
        share = tally.wins[0] / tally.games
        margin = 1.96 * sqrt(share * (1 - share) / tally.games)
        print(
            f"{levels[0]} against {', '.join(levels[1:])}: {share:.1%} ± {margin:.1%}, "
            f"{tally.finished} of {tally.games} finished, {tally.turns / tally.games:.0f} turns a game",
            flush=True,
        )


if __name__ == "__main__":
    main()
