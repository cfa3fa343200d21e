import json
import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from opoly_desktop import api
from opoly_desktop.cli import main
from opoly_desktop.games.track.board import Board
from opoly_desktop.simulation.balance import report
from opoly_desktop.simulation.text import share_of

ROOT = Path(__file__).parents[2]


def results(capsys, *arguments):
    assert main(["simulate", *arguments, "--seed", "4", "--json"]) == 0
    return {**json.loads(capsys.readouterr().out), "seconds": None}


class Idler(api.Computer):
    def choose(self, view):
        asks = view.decision.asks
        return api.Move(view.seat, {"buy": "decline", "bid": "pass", "offer": "reject"}.get(asks, asks))


class Fidget(api.Computer):
    """Never finishes a turn."""

    def choose(self, view):
        if view.decision.asks == "offer":
            return api.Move(view.seat, "reject")
        return api.Move(view.seat, "offer", (1 - view.seat, api.Goods(cash=1), api.Goods()))


def test_the_result_is_the_same_for_any_number_of_jobs(capsys):
    arguments = "classic", "--players", "easy,normal,hard", "--games", "9"
    alone = results(capsys, *arguments)
    assert alone == results(capsys, *arguments, "--jobs", "2")
    assert alone["games"] == alone["finished"] == sum(alone["wins"]) == 9
    assert len(alone["landings"]) == 40
    assert alone["landings"][30] == 0
    assert sum(alone["landings"]) > alone["turns"]


def test_wins_follow_the_list_while_seats_rotate():
    seats = []

    class Noted(Idler):
        def choose(self, view):
            seats.append(view.seat)
            return super().choose(view)

    api.simulate("classic", [Noted, Idler, Idler], games=3, max_turns=3)
    assert list(dict.fromkeys(seats)) == [0, 1, 2]
    assert api.simulate("classic", ["random", "hard"], games=6).wins == [0, 6]


def test_a_game_that_runs_out_of_turns_has_no_winner(capsys):
    result = results(capsys, "classic", "--games", "3", "--max-turns", "10")
    assert (result["finished"], result["turns"], result["median_turns"], result["wins"]) == (0, 30, 10, [0] * 4)


def test_an_endless_turn_is_given_up():
    tally = api.simulate("classic", [Fidget, Fidget], games=1)
    assert (tally.finished, tally.turns) == (0, 1)


def test_a_turn_takes_thirty_seconds():
    assert api.simulate("classic", [Idler] * 4, games=2, rules={"time_limit": 10}).lengths == {20: 2}


def test_only_rolls_to_move_are_counted():
    """Fate and Lotto roll too, and a double rolls again."""
    rolls = []

    class Counting(api.Computer):
        def choose(self, view):
            move = api.computer("normal", view.rules, 0).choose(view)
            rolls.extend([view.decision.tag] * (move.verb == "roll"))
            return move

    tally = api.simulate("hometown", [Counting] * 2, games=2)
    assert sum(tally.landings) == rolls.count("roll") < len(rolls)


@pytest.mark.parametrize(("better", "worse"), [("hard", "normal"), ("normal", "easy")])
def test_each_level_beats_three_of_the_one_below(better, worse):
    assert api.simulate("classic", [better, worse, worse, worse], games=60).wins[0] > 60 * 0.4


@pytest.mark.parametrize("arguments", [["horses"], ["hometown"], ["bars"], ["classic", "--game", "deal"]])
def test_the_report_is_printed_for_every_game(arguments, capsys):
    assert main(["simulate", *arguments, "--games", "2", "--players", "normal,easy", "--seed", "1"]) == 0
    printed = capsys.readouterr().out
    assert "2 finished" in printed
    assert ("Takes in a game" in printed) == ("deal" not in arguments)


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize(("players", "message"), [("hard", "2 to 8 players, not 1"), ("hard,eazy", "mean 'easy'")])
def test_wrong_players_are_named(players, message, jobs, capsys):
    assert main(["simulate", "classic", "--players", players, "--jobs", jobs]) == 1
    assert message in capsys.readouterr().err


def test_an_interval_is_wilsons():
    assert share_of(10, 100) == "10.0% (5.5 to 17.4)"
    assert share_of(0, 10) == "0.0% (0.0 to 27.8)"


def with_rents(theme, times, group=None):
    spaces = tuple(
        replace(space, rents=tuple(int(rent * times) for rent in space.rents))
        if group in (None, space.group)
        else space
        for space in theme.board.spaces
    )
    return replace(theme, board=Board(spaces, theme.board.decks))


@pytest.mark.parametrize(("times", "advice"), [(1, "Nothing stands out"), (3, "Lower its"), (0.3, "Raise its")])
def test_the_balance_report_finds_a_lopsided_group(times, advice):
    theme = with_rents(api.load_theme("classic"), times, "green")
    found = pickle.loads(pickle.dumps(report(theme, theme.rules(), games=10)))
    assert sum(found.shares) == pytest.approx(1)
    assert all(group.cost and group.rent for group in found.groups)
    (line,) = found.advice
    assert advice in line
    assert line.startswith("The Gardens") == (times != 1)


def test_the_balance_report_finds_a_price_that_nobody_can_pay():
    theme = api.load_theme("classic")
    spaces = (*theme.board.spaces[:39], replace(theme.board.spaces[39], price=9000))
    theme = replace(theme, board=Board(spaces, theme.board.decks))
    (line,) = [line for line in report(theme, theme.rules(), games=4).advice if "Skyline" in line]
    assert "seldom be bought" in line


def test_the_balance_report_finds_a_game_that_never_ends():
    theme = with_rents(api.load_theme("classic"), 0.01)
    assert report(theme, theme.rules(), games=1).advice[0].startswith("100% of the games were still going")


def test_the_example_of_the_api_runs():
    printed = subprocess.check_output([sys.executable, ROOT / "docs/examples/python_player.py"], text=True)
    assert printed.endswith("of 20 games.\n")
