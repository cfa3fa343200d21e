from dataclasses import replace
from functools import partial

import pytest

from opoly_desktop.api import Goods, IllegalMove, InputError, Move, load_theme, new_game
from opoly_desktop.words import Wording
from opoly_desktop.words.spaces import describe_space


def test_an_article_suits_the_word_that_a_theme_chose():
    wording = Wording(replace(load_theme("classic"), words={"house": "igloo"}))
    assert wording.say("A {house} and a {hotel}, or a {house}.") == "An igloo and a hotel, or an igloo."


def test_a_name_with_braces_stays_as_it_is():
    assert Wording(load_theme("classic"), ["{bank}"]).say("{player} pays.", player=0) == "{bank} pays."


def test_a_name_is_shortened_only_if_it_is_long_and_stays_distinct():
    names = ["Wolfgang Mustermann", "Top Hat", "Alexandra Smith", "Alexandra Jones"]
    assert list(map(Wording(load_theme("classic"), names).short_name, range(4))) == ["Wolfgang", *names[1:]]


def test_a_bar_names_nobody_who_is_not_playing():
    theme = load_theme("bars")
    describe = partial(describe_space, Wording(theme), theme.rules(), 1)
    assert describe("Ann").startswith("Ann’s bar.")
    assert describe("").startswith("Its owner is not playing.")


def test_a_refusal_reads_well_without_a_theme():
    game = new_game("classic", ["Ann", "Bob"])
    seat = game.table.turn
    with pytest.raises(IllegalMove, match=f"seat {seat} does not own space 39"):
        game.apply(Move(seat, "build", (39,)))
    with pytest.raises(IllegalMove, match="whole numbers"):
        game.apply(Move(seat, "offer", (1 - seat, Goods(cash=0.5), Goods())))


@pytest.mark.parametrize(("names", "game", "cause"), [("AB", "Deal", "no game 'Deal'"), ("Aa", "board", "called a")])
def test_the_api_names_wrong_input(names, game, cause):
    with pytest.raises(InputError, match=cause):
        new_game("classic", names, game=game)


def test_a_set_is_not_called_by_the_name_of_a_player():
    theme = load_theme("classic")
    assert Wording(theme, ["Ann", "Midtown"]).say("{group}", group="yellow") == "Midtown Set"
    assert Wording(theme, ["Ann", "Bob"]).say("{group}", group="yellow") == "Midtown"
