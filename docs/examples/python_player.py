"""python docs/examples/python_player.py"""

from opoly_desktop.api import Computer, simulate

WISHES = ["buy", "build", "roll", "end", "decline", "pass", "reject", "pay", "bankrupt", "mortgage", "sell"]


class Spender(Computer):
    """Buys and builds whenever it can."""

    def choose(self, view):
        legal = list(view.legal())
        return next((move for wish in WISHES for move in legal if move.verb == wish), legal[0])


if __name__ == "__main__":
    tally = simulate("classic", [Spender, "easy", "normal"], games=20, seed=1)
    print(f"Spender won {tally.wins[0]} of {tally.games} games.")
