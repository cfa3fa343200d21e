"""One player against three of another, as a Markdown table.

    python benchmarks/strength.py [--games 2000] [--seed N] [--jobs N] [WORD]...

Given words, it plays only the lines that contain all of them, such as `classic fixed`.
"""

import argparse
import secrets
import shlex
import sys
from pathlib import Path

from opoly_desktop.api import simulate
from opoly_desktop.simulation.text import share_of

HERE = Path(__file__).parent
THEMES = {"small": HERE / "small-board.yaml"}
PLAYERS = {"fixed": "run:" + shlex.join([sys.executable, str(HERE / "fixed_policy.py")])}
ORDER = [("hard", "normal"), ("normal", "easy")]
LINES = [
    *(("classic", *pair) for pair in [*ORDER, ("easy", "random"), ("hard", "random"), ("hard", "fixed")]),
    ("classic", "normal", "normal"),
    ("classic", "hard", "hard"),
    *((theme, *pair) for theme in ("horses", "hometown", "small") for pair in ORDER),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    print(f"Seed {args.seed}, {args.games} games a line.\n")
    print("| Board | One | Against three | Wins (95% interval) | Finished | Median turns |\n|---|---|---|---|---|---|")
    for theme, one, three in (line for line in LINES if set(args.words) <= set(line)):
        players = [one, *[PLAYERS.get(three, three)] * 3]
        tally = simulate(THEMES.get(theme, theme), players, games=args.games, seed=args.seed, jobs=args.jobs)
        wins, finished = share_of(tally.wins[0], tally.games), tally.finished / tally.games
        print(f"| {theme} | `{one}` | `{three}` | {wins} | {finished:.1%} | {tally.length()} |", flush=True)


if __name__ == "__main__":
    main()
