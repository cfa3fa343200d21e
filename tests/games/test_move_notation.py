import re

import pytest

from opoly_desktop.engine import TABLE, Move
from opoly_desktop.games.board.goods import NOTHING, Goods
from opoly_desktop.games.notation import Names, NotationError, parse_move, write_move
from opoly_desktop.games.rules import RULE_SETS

CLASSIC, BARS = RULE_SETS["classic"], RULE_SETS["bars"]
NAMES = Names(["Ann", "Mary Lou", "clock"], ["Go", "Mo's Diner", "5:30 Club", "1984"], ["Big Tex"])


@pytest.mark.parametrize(
    ("rules", "text", "move"),
    [
        (CLASSIC, "Ann roll 3 4", Move(0, "roll", (3, 4))),
        (CLASSIC, "'Mary Lou' bid 120", Move(1, "bid", (120,))),
        (CLASSIC, "Ann auction 1 500", Move(0, "auction", (1, 500))),
        (CLASSIC, "Ann end-game nobody", Move(0, "end-game", ("nobody",))),
        (CLASSIC, "clock 0.5", Move(TABLE, "clock", (0.5,))),
        (CLASSIC, "clock roll", Move(2, "roll")),
        (CLASSIC, "finish", Move(TABLE, "finish")),
        (CLASSIC, "Ann offer clock get $5", Move(0, "offer", (2, NOTHING, Goods(5)))),
        (
            CLASSIC,
            "Ann offer 'Mary Lou' give 1 $300 jail-card jail-card get immunity:2:once immunity:3:4",
            Move(0, "offer", (1, Goods(300, (1,), 2), Goods(immunities=((2, 0), (3, 4))))),
        ),
        (BARS, "Ann choose 'Mary Lou' card", Move(0, "choose", (1, "card"))),
        (BARS, "Ann spin cash", Move(0, "spin", ("cash",))),
        (BARS, "Zoë join 'Big Tex'", Move(TABLE, "join", ("Zoë", "Big Tex"))),
    ],
)
def test_a_move_is_read_and_written(rules, text, move):
    assert parse_move(text, rules, NAMES) == move
    assert write_move(move, rules, NAMES) == text


@pytest.mark.parametrize(
    ("text", "args"),
    [
        ('ann build "mo\'s diner"', (1,)),
        ("Ann build 1984", (3,)),
        ("Ann bid $1,500", (1500,)),
        ("Ann offer Ann give 'immunity:5:30 Club:2'", (0, Goods(immunities=((2, 2),)), NOTHING)),
    ],
)
def test_other_ways_to_write_it(text, args):
    assert parse_move(text, CLASSIC, NAMES).args == args


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "a player's name and then"),
        ("Anne roll", "no player 'Anne'. Did you mean 'Ann'?"),
        ("Ann biuld 1", "no move 'biuld'. Did you mean 'build'?"),
        ("Ann build", "Write it as 'build SPACE'"),
        ("Ann build 4", "no space 4"),
        ("Ann build Mo's", "A quote is left open"),
        ("Ann end now", "Nothing follows 'end'"),
        ("Ann bid 1.5", "not a whole number"),
        ("Ann shot", "The classic rules have no move 'shot'"),
        ("Ann offer clock 1", "Write it as 'offer PLAYER give"),
        ("Ann offer clock give immunity:1", "immunity:SPACE:ROUNDS"),
        ("clock nan", "not a number of minutes"),
    ],
)
def test_what_is_no_move_says_why(text, words):
    with pytest.raises(NotationError, match=re.escape(words)):
        parse_move(text, CLASSIC, NAMES)


def test_an_outside_player_answers_without_a_name():
    move = parse_move("mortgage 1\n", CLASSIC, NAMES, seat=1, outcomes=False)
    assert move == Move(1, "mortgage", (1,))
    assert write_move(move, CLASSIC, NAMES, named=False) == "mortgage 1"


@pytest.mark.parametrize(
    ("rules", "text"), [(CLASSIC, "roll 6 6"), (BARS, "spin cash"), (CLASSIC, "finish"), (CLASSIC, "clock 60")]
)
def test_an_outside_player_commands_neither_chance_nor_the_table(rules, text):
    with pytest.raises(NotationError):
        parse_move(text, rules, NAMES, seat=0, outcomes=False)
