"""The dice, the cards and jail together, against Truman Collins's figures for a player who leaves jail at once."""

import pytest

from opoly_desktop import games
from opoly_desktop.engine import Entrant, Move
from opoly_desktop.themes import load_theme

PER_CENT = [
    *(3.10, 2.13, 1.88, 2.16, 2.33, 2.96, 2.26, 0.87, 2.32, 2.30),
    *(6.22, 2.70, 2.60, 2.37, 2.46, 2.92, 2.79, 2.59, 2.94, 3.09),
    *(2.88, 2.84, 1.05, 2.74, 3.19, 3.07, 2.71, 2.68, 2.81, 2.59),
    *(0.00, 2.68, 2.63, 2.37, 2.50, 2.43, 0.87, 2.19, 2.18, 2.63),
]
ROLLS = 150_000


def test_rolls_end_where_the_published_table_says():
    theme = load_theme("classic")
    rules = theme.rules(choices={"auction": "none", "start_cash": 1_000_000})
    game = games.set_up(theme.board, rules, [Entrant("Ann", "a"), Entrant("Bob", "b")], 1)
    game.watched = False
    game.begin()
    landings = [0] * theme.board.size
    for _ in range(ROLLS):
        while (asks := game.decision.asks) != "roll":
            game.apply(Move(game.table.turn, "decline" if asks == "buy" else "end"))
        seat = game.table.turn
        player = game.table.players[seat]
        if player.jailed:
            game.apply(Move(seat, "use-card" if player.jail_cards else "bail"))
        game.apply(Move(seat, "roll"))
        landings[player.at] += 1
    assert [100 * count / ROLLS for count in landings] == pytest.approx(PER_CENT, abs=0.2)
