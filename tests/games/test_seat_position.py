"""What an outside player is told beyond the plain position. The random games check that it is no more than that."""

import json
import re
from pathlib import Path

from opoly_desktop.games.position import position
from opoly_desktop.scenarios import play, read_scenarios, unmet


def scenario_of(folder, content):
    (folder / "case.yaml").write_text(content)
    return read_scenarios(folder / "case.yaml")[0]


def test_a_debtors_offer_shows_both_the_offer_and_the_debt(tmp_path):
    players = "players: {Ann: {cash: 0, owns: {5: 0}}, Bob: {}}\n"
    _, game = play(scenario_of(tmp_path, players + "steps: [Ann roll 1 3, Ann offer Bob give 5 get $250]"))
    seen = position(game, 1)
    assert (seen["turn"], seen["debt"]) == ("Ann", 200)
    assert seen["offer"] == {"from": "Ann", "give": ["5"], "get": ["$250"]}
    assert not position(game).keys() & {"turn", "debt", "offer"}


def test_only_the_angel_is_told(tmp_path):
    _, game = play(scenario_of(tmp_path, "rules: {angel_of_death: 9}\nangel: Bob\nplayers: {Ann: {}, Bob: {}}"))
    assert [position(game, seat)["angel"] for seat in (0, 1)] == [False, True]


def test_the_manuals_example_gives_the_manuals_position(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    example, printed = (re.search(f"```{kind}\n(.*?)```", manual, re.DOTALL)[1] for kind in ("yaml", "json"))
    scenario = scenario_of(tmp_path, example)
    theme, game = play(scenario)
    assert unmet(scenario, theme, game) is None
    assert position(game) == json.loads(printed)
