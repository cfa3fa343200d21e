"""Where a million rolls end on the classic board, against Truman Collins's figures.

python benchmarks/landings.py
"""

import sys

from opoly_desktop.api import Computer, Move, simulate

# From "Probabilities in the Game of Monopoly", for a player who leaves jail at once.
PER_CENT = [
    *(3.10, 2.13, 1.88, 2.16, 2.33, 2.96, 2.26, 0.87, 2.32, 2.30),
    *(6.22, 2.70, 2.60, 2.37, 2.46, 2.92, 2.79, 2.59, 2.94, 3.09),
    *(2.88, 2.84, 1.05, 2.74, 3.19, 3.07, 2.71, 2.68, 2.81, 2.59),
    *(0.00, 2.68, 2.63, 2.37, 2.50, 2.43, 0.87, 2.19, 2.18, 2.63),
]
TOLERANCE = 0.10


class Walker(Computer):
    """Buys nothing, and leaves jail at once."""

    def choose(self, view):
        player, asks = view.table.players[view.seat], view.decision.asks
        if player.jailed:
            return Move(view.seat, "use-card" if player.jail_cards else "bail")
        return Move(view.seat, "decline" if asks == "buy" else asks)


if __name__ == "__main__":
    rules = {"auction": "none", "start_cash": 1_000_000}
    landings = simulate("classic", [Walker] * 2, games=170, max_turns=5000, rules=rules, seed=1).landings
    shares = [100 * count / sum(landings) for count in landings]
    for at, (share, published) in enumerate(zip(shares, PER_CENT, strict=True)):
        print(f"{at:2}  {share:.2f}  {published:.2f}  {share - published:+.2f}")
    worst = max(abs(share - published) for share, published in zip(shares, PER_CENT, strict=True))
    print(f"{sum(landings):,} rolls. The largest difference is {worst:.3f} of a percentage point.")
    sys.exit(worst > TOLERANCE)
