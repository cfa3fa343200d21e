"""What the computer players do in positions where there is a right answer."""

import pytest
from players.seats import Seats, theme_named

from opoly_desktop.errors import InputError
from opoly_desktop.games.track.table import CardRef
from opoly_desktop.players import computer
from opoly_desktop.players.odds import landing_odds
from opoly_desktop.players.raising import raise_plan

ORANGE, RED = {16: 0, 18: 0, 19: 0}, {21: 0, 23: 0, 24: 0}
HOTELS = {21: 5, 23: 5, 24: 5, 26: 5, 27: 5, 29: 5}
thinkers = pytest.mark.parametrize("level", ["normal", "hard"])


def test_an_unknown_level_is_named_with_the_choices():
    with pytest.raises(InputError, match=r"'hrad'.*Did you mean 'hard'.*easy, normal, hard, random"):
        computer("hrad", theme_named("classic").rules(), 1)


def test_the_odds_are_worked_out_from_the_board():
    theme = theme_named("classic")
    odds = landing_odds(theme.board, theme.rules())
    assert sum(odds) == pytest.approx(1)
    assert [100 * odds[at] for at in (0, 7, 10, 24, 30, 37)] == pytest.approx(
        [3.1, 0.87, 6.22, 3.19, 0, 2.19], abs=0.05
    )


@thinkers
def test_it_mortgages_to_complete_a_group(level):
    seats = Seats({"cash": 120, "at": 14, 16: 0, 18: 0, 5: 0}, {}).play("Ann roll 2 3")
    assert seats.moves_until(level, "buy", "decline") == ["mortgage 5", "buy"]


@thinkers
def test_it_bids_over_the_price_to_block(level):
    seats = Seats({"at": 14, 16: 0, 18: 0}, {}).play("Ann roll 2 3", "Ann decline", "Ann bid 250")
    assert "keeps Ann from completing" in seats.why(level)
    assert seats.move(level).startswith("bid")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_cannot_be_bid_up_and_the_auction_is_short(level):
    seats = Seats({"cash": 9000, "at": 14}, {"cash": 9000}).play("Ann roll 2 3", "Ann decline", "Ann bid 1")
    bids = []
    while (move := seats.move(level)) != "pass":
        bids.append(int(move.split()[1]))
        seats.play(f"Ann bid {bids[-1] + 1}")
    assert 200 * 0.9 <= bids[-1] <= 200 * 1.5
    assert len(bids) <= 10


def test_hard_lets_a_deed_go_to_auction_when_nobody_else_can_pay():
    assert Seats({"at": 14}, {"cash": 50}).play("Ann roll 2 3").move("hard") == "decline"
    assert Seats({"at": 14}, {"cash": 50}, auction="none").play("Ann roll 2 3").move("hard") == "buy"


@thinkers
def test_it_builds_where_it_pays(level):
    seats = Seats({"cash": 900, **ORANGE, 31: 0, 32: 0, 34: 0, "at": 5}, {}).play("Ann roll 2 3")
    *builds, _ = seats.moves_until(level, "end")
    assert len(builds) >= 6
    assert set(builds) == {"build 16", "build 18", "build 19"}


def test_hard_holds_its_houses_in_a_shortage():
    full = dict.fromkeys([6, 8, 9, 11, 13, 14], 4)
    assert Seats({**full, "at": 5}, RED).play("Ann roll 2 3").move("hard") == "end"
    assert Seats({**full, "at": 5}, {}).play("Ann roll 2 3").move("hard").startswith("build")


@thinkers
def test_it_leaves_jail_early_and_stays_late(level):
    prisoner = {"jailed": True, "at": 10}
    assert Seats(prisoner, {}).move(level) == "bail"
    assert Seats(prisoner, HOTELS).move(level) == "roll"
    for tries, move in (1, "roll"), (2, "use-card"):
        assert Seats({**prisoner, "jail_cards": (CardRef("chest", 0),), "tries": tries}, HOTELS).move(level) == move


def test_it_leaves_a_jail_in_which_it_collects_no_rent():
    prisoner, rival = {"jailed": True, "at": 10, **HOTELS}, {16: 5, 18: 5, 19: 5}
    assert Seats(prisoner, rival).move("hard") == "roll"
    assert Seats(prisoner, rival, jail_freeze=True).move("hard") == "bail"


def test_the_angel_ends_the_game_only_when_ahead():
    for cash, verb in (2000, "end-game"), (1000, None):
        seats = Seats({"cash": cash}, {}, angel_of_death=1).play("clock 1")
        seats.game.secrets.angel = 0
        move = computer("hard", seats.game.rules, 1).interject(seats.game.view(0))
        assert (move and move.verb) == verb


def plan(player, amount):
    moves = raise_plan(Seats({"cash": 0, **player}, {}).game.view(0), amount)
    return moves and [f"{move.verb} {move.args[0]}" for move in moves]


def test_cash_is_raised_from_odd_deeds_before_houses():
    built = dict.fromkeys(ORANGE, 3)
    assert plan({**built, 31: 0}, 150) == ["mortgage 31"]
    assert sorted(move.split()[0] for move in plan({**built, 31: 0}, 200)) == ["mortgage", "sell"]


def test_no_more_is_raised_than_is_needed():
    assert plan({1: 0, 39: 0}, 20) == ["mortgage 1"]
    assert plan({1: 0, 39: 0}, 200) == ["mortgage 39"]
    assert plan({1: 0}, 0) == []
    assert plan({1: 0}, 31) is None


def test_a_plan_can_take_everything_even_with_no_houses_in_the_bank():
    seats = Seats({"cash": 0, **dict.fromkeys(ORANGE, 5)}, {})
    seats.table.houses = 0
    for move in raise_plan(seats.game.view(0), 1030):
        seats.game.apply(move)
    assert seats.table.players[0].cash == 1030
