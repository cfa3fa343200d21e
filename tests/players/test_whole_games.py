"""What holds for every level at every decision, in every theme and under many house rules."""

import re

import pytest
from players.seats import theme_named

from opoly_desktop.api import new_game
from opoly_desktop.engine import TABLE, Game, Move
from opoly_desktop.engine.codec import decode, encode
from opoly_desktop.players import computer
from opoly_desktop.words import Wording

LEVELS = ["hard", "normal", "easy", "random"]
EVERYTHING = {"foreclosure": "on", "ask_for_rent": "on", "trade_fee": "on", "immunity": "on", "one_lap": "on"}
GAMES = [
    ("classic", {}),
    ("classic", {**EVERYTHING, "auction": "silent", "estate": "auction", "houses_per_hotel": 3}),
    ("horses", {"deal": "free", "jail_freeze": "on", "angel_of_death": 60}),
    ("horses", {"foreclosure": "on"}),
    ("hometown", EVERYTHING),
    ("bars", {}),
    ("bars", {"gentle": "on"}),
]


def decisions(theme, rules):
    """Yields the game before each move, with the level that chose it."""
    game = new_game(theme_named(theme), "ABCD", rules=rules, seed=3)
    game.watched = False
    players = [computer(level, game.rules, 9) for level in LEVELS]
    views = [game.view(seat) for seat in range(4)]
    while game.decision and game.table.turns < 250:
        seat = game.waiting()[0]
        move = players[seat].choose(views[seat])
        yield game, LEVELS[seat], move
        game.apply(move)
        if move.verb == "end" and game.decision:
            game.apply(Move(TABLE, "clock", (0.5,)))


@pytest.mark.parametrize(("theme", "rules"), GAMES)
def test_a_move_depends_on_the_seed_and_the_view_alone(theme, rules):
    """A new player, shown other secrets and other dice to come, does as the one who has sat through the game."""
    for game, level, move in decisions(theme, rules):
        twin = game.view(move.seat).imagine(game.count)
        if game.count % 100 == 0:
            twin = decode(Game, encode(twin))
        assert computer(level, game.rules, 9).choose(twin.view(move.seat)) == move


@pytest.mark.parametrize(("theme", "rules"), GAMES)
def test_every_decision_has_a_hint_in_the_themes_words(theme, rules):
    words = Wording(theme_named(theme), "ABCD")
    for game, _, move in decisions(theme, rules):
        view, hard = game.view(move.seat), computer("hard", game.rules, 0)
        hint = hard.choose(view)
        assert game.check(hint) is None
        reason = hard.explain(view, hint)
        assert not re.search("house|hotel|jail|street", re.sub(r"\{\w+\}", "", reason.template), re.IGNORECASE)
        assert "{" not in words.reason(reason)
