"""Files as players have them on their disks. If these tests fail, add an upgrade: never rewrite the files."""

import json
import shutil
from pathlib import Path

import pytest
from saved_games import played_on

from opoly_desktop.games.position import position
from opoly_desktop.storage import saves
from opoly_desktop.storage.preferences import RememberedPlayer, Settings
from opoly_desktop.storage.settings import load_settings

FOLDER = Path(__file__).parents[1] / "fixtures" / "saves-v1"


@pytest.mark.parametrize("game", ["board", "bars", "deal"])
def test_a_save_opens_where_it_stood_and_plays_on(game, home):
    shutil.copytree(FOLDER, home / "saves")
    match, notice = saves.load(game)
    expected, found = json.loads((FOLDER / "positions.json").read_bytes())[game], position(match.game)
    assert (match.game.rules.game, notice) == (game, "")
    assert found["waiting"] == expected["waiting"]
    for name, player in expected["players"].items():
        assert {key: found["players"][name][key] for key in player} == player
    assert [sitter.level for sitter in match.sitters] == ["", "normal", "normal"]
    assert match.story.log
    turns = match.game.table.turns
    assert played_on(match, 40).game.table.turns > turns


def test_settings_open(home):
    shutil.copytree(FOLDER, home)
    switches = {"muted": True, "reduced_motion": True, "large_text": True, "full_screen": True}
    assert load_settings() == (
        Settings(
            volume=35,
            speed="instant",
            window=(1600, 900),
            theme="horses",
            players=[RememberedPlayer("Zoë", "Fox", "hard", "dare")],
            adult_themes=["bars"],
            **switches,
        ),
        "",
    )
