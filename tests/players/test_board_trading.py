import pytest
from players.seats import Seats, theme_named

from opoly_desktop.engine import Move
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.players import computer
from opoly_desktop.words import Wording

thinkers = pytest.mark.parametrize("level", ["normal", "hard"])
tables = pytest.mark.parametrize("others", [(), ({}, {})], ids=["two", "four"])


@tables
@pytest.mark.parametrize(("held", "last"), [((1,), 3), ((6, 8), 9), ((16, 18), 19), ((31, 32), 34), ((37,), 39)])
def test_hard_does_not_sell_the_last_deed_of_a_group_for_thrice_its_price(held, last, others):
    seats = Seats(dict.fromkeys(held, 0), {last: 0}, *others)
    seats.play(f"Ann offer Bob give ${3 * seats.theme.board.spaces[last].price} get {last}")
    assert "Ann would get all of" in seats.why("hard")
    assert seats.move("hard") != "accept"


def test_a_counter_offer_says_how_far_short_the_offer_was():
    seats = Seats({}, {15: 0}, {}, {}).play("Ann offer Bob give $100 get 15")
    asked = Goods(*seats.choice("hard").args[2]).cash
    assert seats.why("hard") == f"That offer is ${asked - 100} short of a fair price."


@tables
@pytest.mark.parametrize("terms", ["give 31 get $300", "give 31 get $200", "give 31 32 get 24 $200", "give 31 get 24"])
def test_hard_sees_through_mortgaged_deeds(terms, others):
    seats = Seats({31: "mortgaged", 32: "mortgaged"}, {24: 0}, *others).play(f"Ann offer Bob {terms}")
    assert "is mortgaged" in seats.why("hard")
    assert seats.move("hard") != "accept"


@tables
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("terms", ["give $1", "give 1", "give $600 get 12", "give 19 get $200"])
def test_a_good_offer_is_accepted(level, terms, others):
    seats = Seats({1: 0, 19: 0}, {12: 0, 16: 0, 18: 0}, *others).play(f"Ann offer Bob {terms}")
    assert seats.move(level) == "accept"


@thinkers
@pytest.mark.parametrize("terms", ["get $1", "give $50 get immunity:19:20", "give immunity:1:999 get $100"])
def test_a_bad_offer_is_rejected(level, terms):
    seats = Seats({1: 0}, {16: 5, 18: 5, 19: 5}, immunity=True).play(f"Ann offer Bob {terms}")
    assert seats.move(level) == "reject"


@thinkers
def test_it_stands_by_its_counter_offer(level):
    players = {"cash": 3000, 16: 0, 18: 0}, {19: 0}, {}, {}
    counter = Seats(*players).play("Ann offer Bob give $200 get 19").move(level)
    assert counter.startswith("offer Ann give 19 get $")
    assert Seats(*players).play(f"Ann offer Bob give {counter.split()[-1]} get 19").move(level) == "accept"


@thinkers
def test_haggling_comes_to_an_end(level):
    seats = Seats({"cash": 3000, 16: 0, 18: 0}, {19: 0}, {}, {})
    answers = [seats.play(f"Ann offer Bob give ${price} get 19").move(level).split()[0] for price in (200, 210)]
    assert answers == ["offer", "reject"]


def test_two_computers_swap_to_complete_a_group_each():
    seats = Seats({16: 0, 18: 0, 24: 0}, {19: 0, 21: 0, 23: 0}, {}, {})
    assert seats.moves_until("normal", "accept", "roll")[-1] == "accept"
    assert {tuple(seats.table.deeds_of(seat)) for seat in (0, 1)} == {(16, 18, 19), (21, 23, 24)}


def test_an_offer_in_the_hometown_game_stays_near_the_price():
    seats = Seats({"cash": 40_000, 9: 0, 13: 0, 14: 0, 15: 0}, {10: 0, 11: 0}, {}, {}, theme="hometown")
    move = seats.choice("normal")
    assert move.verb == "roll" or move.args[1].cash <= 2.5 * 4200


def test_facing_ruin_it_tries_one_sale():
    seats = Seats({"cash": 0, "at": 34, 19: 0}, {39: 1, 37: 1}, {16: 0, 18: 0}).play("Ann roll 2 3")
    assert seats.move("normal") == "offer Cy give 19 get $750"
    assert seats.play("Cy reject").move("normal") == "bankrupt"


@thinkers
def test_someone_who_always_says_no_is_not_pestered(level):
    seats = Seats({16: 0, 18: 0, 24: 0, 6: 0, 11: 0}, {19: 0, 21: 0, 23: 0, 8: 0, 9: 0, 13: 0}, start_cash=20_000)
    game, offers = seats.game, []
    player = computer(level, game.rules, 1)
    while game.decision and game.table.turns < 100:
        seat, asks = game.waiting()[0], game.decision.asks
        if seat == 0:
            move = player.choose(game.view(0))
        else:
            move = Move(1, {"offer": "reject", "buy": "decline", "bid": "pass"}.get(asks, asks))
        offers += [move] * (move.verb == "offer")
        game.apply(move)
    assert 2 <= len(offers) <= 7
    assert len(set(offers)) == len(offers)


@pytest.mark.parametrize(("minutes_left", "price", "buys"), [(28, 700, True), (28, 900, False), (6, 600, False)])
def test_a_set_is_worth_only_the_rent_that_the_clock_leaves(minutes_left, price, buys):
    seats = Seats({24: 0}, {21: 0, 23: 0, "cash": 1600}, {}, {}, time_limit=30)
    seats.table.seconds, seats.table.turns = (30 - minutes_left) * 60, (30 - minutes_left) * 2
    assert (seats.play(f"Ann offer Bob give 24 get ${price}").move("normal") == "accept") == buys


@thinkers
def test_nothing_dear_is_offered_for_the_little_that_a_rival_has_left(level):
    board = theme_named("hometown").board
    cheap, next_cheap, *_, dear, dearest = board.groups.values()
    own = {"cash": 42_000, **dict.fromkeys((*next_cheap, *dear, *dearest[:2]), 0)}
    seats = Seats(own, {"cash": 400, **dict.fromkeys((*cheap, dearest[2]), "mortgaged")}, theme="hometown")
    for seats.table.turns in range(120, 132):
        move = seats.choice(level)
        assert move.verb != "offer" or not set(dear) & set(Goods(*move.args[1]).deeds)


def test_an_offer_for_part_of_a_group_is_explained_by_the_part_that_it_makes():
    seats = Seats({}, {11: 0, 13: 0}, {14: 0})
    offer = Move(0, "offer", (1, Goods(cash=280), Goods(deeds=(11, 13))))
    reason = computer("hard", seats.game.rules, 1).explain(seats.game.view(0), offer)
    assert Wording(seats.theme, seats.names).reason(reason) == "That makes 2 of 3 in Old Town."


def test_a_mortgage_is_not_blamed_for_an_offer_that_is_too_small_anyway():
    seats = Seats({8: "mortgaged", "cash": 0}, {1: 0, 5: 0}, {}).play("Ann offer Bob give 8 get 1 5")
    assert seats.why("normal") == "Tram Depot is worth more than that."
