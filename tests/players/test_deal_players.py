import pytest

from opoly_desktop.engine import Entrant
from opoly_desktop.games import set_up
from opoly_desktop.games.rules import DEAL
from opoly_desktop.players import LEVELS, computer
from opoly_desktop.players.deal import suggested_payment
from opoly_desktop.scenarios import Scenario, play
from opoly_desktop.themes import load_theme
from opoly_desktop.words import Wording


@pytest.mark.parametrize("name", ["classic", "hometown", "bars"])
def test_each_level_explains_legal_moves_that_no_hidden_card_changes(name):
    theme = load_theme(name)
    game = set_up(theme.board, DEAL, [Entrant(level, "") for level in LEVELS], 3)
    game.begin()
    players = [computer(level, DEAL, 1) for level in LEVELS]
    while game.decision:
        view = game.view(seat := game.waiting()[0])
        move = players[seat].choose(view)
        assert players[seat].choose(view.imagine(game.count).view(seat)) == move
        if LEVELS[seat] != "random":
            assert "{" not in Wording(theme, LEVELS).reason(players[seat].explain(view, move))
        game.apply(move)
        assert game.count < 2000


def position(tmp_path, ann, bob, *steps):
    data = {"game": "deal", "players": {"Ann": ann, "Bob": bob}, "draw": ["money/1"] * 2, "steps": ["Ann draw", *steps]}
    return play(Scenario(tmp_path / "written.yaml", 1, data))[1]


def choice(game, level="hard"):
    return computer(level, DEAL, 0).choose(game.view(game.waiting()[0]))


TWO_SETS = {"brown": ["brown", "brown"], "utility": ["utility", "utility"]}


@pytest.mark.parametrize(
    ("table", "paid"),
    [
        ({"bank": ["money/2", "money/3", "money/4", "money/10"]}, ["money/2", "money/3"]),
        ({"bank": ["money/5"], "sets": {"green": ["green"], "pink": ["pink"]}}, ["money/5"]),
        ({"bank": ["money/2"], "sets": {"red": ["red", "red"], "green": ["green"]}}, ["green", "money/2"]),
        ({"sets": {"dark-blue": ["dark-blue"], "red": ["red", "red", "red"]}}, ["red", "red"]),
    ],
)
def test_a_payment_wastes_least_keeps_sets_and_never_hands_over_the_game(tmp_path, table, paid):
    ann = {"hand": ["collect"], "sets": {**TWO_SETS, "dark-blue": ["dark-blue"]}}
    assert sorted(choice(position(tmp_path, ann, table, "Ann play collect Bob", "Bob accept")).args) == paid


@pytest.mark.parametrize(
    ("bank", "paid"),
    [(["money/2", "money/3", "money/5"], ["money/2"]), (["money/10"], ["money/10"]), (["money/1"], ["pink"])],
)
def test_a_person_is_offered_money_first_and_then_what_the_creditor_needs_least(tmp_path, bank, paid):
    sets = {"brown": ["brown", "brown"], "light-blue": ["wild/light-blue/transport"], "red": ["red"]}
    ann = {"hand": ["birthday"], "sets": {**sets, "utility": ["wild/transport/utility"], "yellow": ["yellow"]}}
    bob = {"bank": bank, "sets": {"transport": ["transport"], "pink": ["pink"]}}
    table = position(tmp_path, ann, bob, "Ann play birthday", "Bob accept").table
    assert table.deck.names(suggested_payment(table, 1, 0, 2)) == paid


def test_a_person_is_offered_the_exact_note_rather_than_a_spare_station(tmp_path):
    sets = {"brown": ["brown", "wild/brown/light-blue"], "light-blue": ["wild/light-blue/transport"]}
    sets |= {"pink": ["pink"], "red": ["red"], "utility": ["wild/transport/utility"]}
    ann = {"hand": ["birthday"], "bank": ["money/2"], "sets": sets}
    sets = {"light-blue": ["light-blue"], "red": ["red"], "green": ["wild/green/transport"], "transport": ["transport"]}
    bob = {"bank": ["money/2", "money/3", "money/5"], "sets": sets}
    table = position(tmp_path, ann, bob, "Ann play birthday", "Bob accept").table
    assert table.deck.names(suggested_payment(table, 1, 0, 2)) == ["money/2"]


def test_hard_finds_a_win_that_takes_three_plays_and_a_wild(tmp_path):
    sets = {"brown": ["brown", "brown"], "red": ["red"], "yellow": ["wild/red/yellow"], "dark-blue": ["dark-blue"]}
    bob = {"sets": {"green": ["wild/green/dark-blue"]}}
    game = position(tmp_path, {"hand": ["steal", "red", "money/5", "draw-two"], "sets": sets}, bob)
    while game.decision:
        game.apply(choice(game))
    assert (game.table.winners, game.table.turns) == ((0,), 1)


@pytest.mark.parametrize(("action", "answer"), [("birthday", "accept"), ("steal-set Bob brown", "no")])
def test_hard_keeps_its_no_for_what_matters(tmp_path, action, answer):
    bob = {"hand": ["no"], "bank": ["money/2"], "sets": TWO_SETS}
    assert choice(position(tmp_path, {"hand": [action.split()[0]]}, bob, f"Ann play {action}")).verb == answer
