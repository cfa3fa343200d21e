"""The sentences of the rules that a scenario cannot show: the boards, the roll for order, the deal and the decks."""

from collections import Counter

import pytest

from opoly_desktop import games
from opoly_desktop.engine import Entrant, Move
from opoly_desktop.errors import InputError
from opoly_desktop.games.bars.spaces import BOTTLE, Spin
from opoly_desktop.games.track.events import RolledForOrder
from opoly_desktop.games.track.table import BANK, CardRef
from opoly_desktop.themes import load_theme


def new_game(name, players, seed=1, **choices):
    theme = load_theme(name)
    entrants = [Entrant(f"P{seat}", f"T{seat}") for seat in range(players)]
    return games.set_up(theme.board, theme.rules(choices=choices), entrants, seed)


def rolls_for_order(game):
    rolls = [[] for _ in game.table.players]
    for event in game.begin():
        if isinstance(event, RolledForOrder):
            rolls[event.seat].append(event.dice)
    return rolls


@pytest.mark.parametrize(("name", "most"), [("classic", 8), ("horses", 6), ("hometown", 6), ("bars", 8)])
def test_how_many_may_play(name, most):
    assert len(new_game(name, most).table.players) == most
    for players in 1, most + 1:
        with pytest.raises(InputError, match=f"2 to {most} players"):
            new_game(name, players)


@pytest.mark.parametrize("name", ["classic", "hometown", "bars"])
def test_the_highest_of_two_dice_starts_and_ties_roll_again(name):
    ties = 0
    for seed in range(20):
        game = new_game(name, 5, seed)
        totals = [[a + b for a, b in rolls] for rolls in rolls_for_order(game)]
        first = totals.index(max(totals))
        assert totals.count(max(totals)) == 1
        assert game.table.order == tuple((first + place) % 5 for place in range(5))
        assert game.waiting() == (first,)
        ties += len(totals[first]) > 1
    assert ties


def test_horses_play_from_the_highest_single_die_to_the_lowest():
    for seed in range(20):
        game = new_game("horses", 6, seed)
        rolls = [[die for (die,) in each] for each in rolls_for_order(game)]
        assert len(set(map(tuple, rolls))) == 6
        assert list(game.table.order) == sorted(range(6), key=rolls.__getitem__, reverse=True)


def test_a_head_start_is_extra_cash():
    theme = load_theme("classic")
    game = games.set_up(theme.board, theme.rules(), [Entrant("Ann", "a", 500), Entrant("Bob", "b")], 1)
    assert [player.cash for player in game.table.players] == [2000, 1500]


def hands(game):
    game.begin()
    return [game.table.deeds_of(seat) for seat in game.table.order]


def test_odd_deeds_go_to_those_who_play_last():
    game = new_game("classic", 5, deal="free")
    assert [len(hand) for hand in hands(game)] == [5, 5, 6, 6, 6]
    assert {player.cash for player in game.table.players} == {1500}


def test_a_deal_count_leaves_the_rest_for_sale():
    game = new_game("horses", 3, deal="free", deal_count=4)
    assert [len(hand) for hand in hands(game)] == [4, 4, 4]
    assert sum(game.table.owner[at] == BANK for at in game.board.deeds) == 16


@pytest.mark.parametrize("players", [2, 8])
def test_a_paid_hand_that_costs_too_much_gives_everyone_the_same_top_up(players):
    game = new_game("classic", players, deal="paid")
    costs = [sum(game.board.spaces[at].price for at in hand) for hand in hands(game)]
    assert sum(costs) == 5690
    assert [game.table.players[seat].cash for seat in game.table.order] == [max(1500, *costs) - cost for cost in costs]


def test_anyone_may_be_the_angel():
    assert {new_game("classic", 3, seed, angel_of_death=120).secrets.angel for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize("verb", ["use-card", "resign"])
def test_a_jail_card_goes_under_its_own_deck(verb):
    game = new_game("classic", 3)
    game.begin()
    seat = game.table.turn
    number = next(n for n, card in enumerate(game.board.decks["chest"]) if card.effect.kind == "jail-card")
    game.secrets.decks["chest"].remove(number)
    game.table.players[seat].jailed, game.table.players[seat].jail_cards = True, (CardRef("chest", number),)
    game.apply(Move(seat, verb))
    assert game.secrets.decks["chest"][-1] == number
    assert [len(deck) for deck in game.secrets.decks.values()] == [16, 16]


def test_a_gentle_game_has_no_card_that_involves_drink():
    def drinks(game):
        return sum(game.board.decks[deck][n].drink for deck, cards in game.secrets.decks.items() for n in cards)

    assert drinks(new_game("bars", 2)) > 0
    assert drinks(new_game("bars", 2, gentle=True)) == 0


def test_the_bottle_is_fair():
    game, results = new_game("bars", 2), Counter()
    game.begin()
    for _ in range(600):
        spun = game.copy()
        spun.then(Spin(0, 20))
        spun.apply(Move(0, "spin"))
        results[spun.record[-1].args[0]] += 1
        game.chance = spun.chance
    assert results.keys() == set(BOTTLE)
    assert all(70 < count < 130 for count in results.values())
