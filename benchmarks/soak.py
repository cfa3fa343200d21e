"""Games in every theme, of both kinds, with random players and house rules. None may raise an exception.

    python benchmarks/soak.py [--games 10000] [--first 0]

Each game depends only on its number, so `--first N --games 1` plays a failure again.
"""

import argparse
import random
import sys
import traceback
from collections import Counter
from pathlib import Path

from opoly_desktop.api import load_theme
from opoly_desktop.games.options import RuleError, options_of, presets_of
from opoly_desktop.players import LEVELS
from opoly_desktop.simulation import Series, simulate

THEMES = ["classic", "horses", "hometown", "bars", Path(__file__).parent / "small-board.yaml"]


def random_rules(theme, chance):
    game = "deal" if chance.random() < 0.2 else "board"
    while True:
        plain, choices = theme.rules(game), {}
        for option in options_of(plain):
            if chance.random() < 0.3:
                amounts = (100, 300, 2000) if option.unit == "money" else ("on", "off")
                choices[option.name] = chance.choice(option.values or amounts) or "off"
        try:
            return theme.rules(game, chance.choice(presets_of(plain)).name, choices)
        except RuleError:
            continue


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    args, themes = parser.parse_args(), [load_theme(source) for source in THEMES]
    results = Counter()
    for number in range(args.first, args.first + args.games):
        chance = random.Random(number)
        theme = chance.choice(themes)
        rules = random_rules(theme, chance)
        players = tuple(chance.choices(LEVELS, k=chance.randint(2, rules.most_players)))
        try:
            tally = simulate(Series(theme, rules, players, games=1, seed=number, audited=number % 50 == 0))
            result = "finished" if tally.finished else "out of turns" if tally.turns == 1000 else "stuck in a turn"
        except Exception:
            traceback.print_exc()
            result = "exception"
        if result in ("exception", "stuck in a turn"):
            print(f"Game {number}: {result}. {theme.name}, {players}, {rules}", flush=True)
        results[rules.game, result] += 1
    for (game, result), count in sorted(results.items()):
        print(f"{game}: {count} {result}")
    return any(result == "exception" for _, result in results)


if __name__ == "__main__":
    sys.exit(main())
