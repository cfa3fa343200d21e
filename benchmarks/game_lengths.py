"""How long games between `normal` players last, and whether the bar crawl's characters are fair.

python benchmarks/game_lengths.py [--games 2000] [--seed N]
"""

import argparse
import secrets

from opoly_desktop.api import simulate
from opoly_desktop.simulation.text import share_of

LINES = [
    *((theme, 4, preset, {}) for theme in ("classic", "horses") for preset in ("by-the-book", "short", "quick-family")),
    ("hometown", 4, "by-the-book", {"time_limit": "off"}),
    ("bars", 5, "by-the-book", {}),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    args = parser.parse_args()
    print(f"Seed {args.seed}, {args.games} games a line.\n")
    print("| Theme | Players | Rules | Finished | Median turns | Nine in ten within |\n|---|---|---|---|---|---|")
    for theme, players, preset, rules in LINES:
        tally = simulate(theme, ["normal"] * players, games=args.games, seed=args.seed, preset=preset, rules=rules)
        named = ", ".join(f"`{name}={value}`" for name, value in rules.items()) or f"`{preset}`"
        finished = share_of(tally.finished, tally.games)
        print(f"| {theme} | {players} | {named} | {finished} | {tally.length()} | {tally.length(0.9)} |", flush=True)
    for players in 2, 5, 8:
        tally = simulate("bars", ["normal"] * players, games=2 * args.games, seed=args.seed)
        shares = {token: tally.token_wins[token] / games * players for token, games in tally.token_games.items()}
        listed = ", ".join(f"{token} {share:.2f}" for token, share in sorted(shares.items()))
        print(f"\nEach character's wins over a fair share, with {players} players: {listed}", flush=True)


if __name__ == "__main__":
    main()
