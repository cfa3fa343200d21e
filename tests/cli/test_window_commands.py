import os
import subprocess
import sys

import pygame
import pytest

from opoly_desktop.cli import main
from opoly_desktop.storage import saves
from opoly_desktop.ui.app import App


@pytest.fixture
def opened(monkeypatch):
    """What the window showed, in place of waiting for someone to close it."""
    seen = []
    monkeypatch.setattr(App, "run", lambda app: seen.extend(app.scenes))
    monkeypatch.setattr("opoly_desktop.painting.gallery.Gallery.rendered", lambda *_: None)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    return seen


def test_play_goes_straight_into_the_game_that_was_asked_for(opened):
    assert main(["play", "horses", "--players", "Ann,cpu:hard", "--preset", "short", "--rule", "deal=free"]) == 0
    match = opened[0].session.match
    assert [sitter.level for sitter in match.sitters] == ["", "hard"]
    assert (match.game.rules.name, match.game.rules.deal, match.game.rules.houses_per_hotel) == ("horses", "free", 3)


def test_a_save_opens_by_flag_or_as_the_only_argument(opened):
    main(["play", "--players", "Ann,Bob", "--seed", "7"])
    path = str(saves.game_to_continue().path)
    assert main(["play", "--load", path]) == main([path]) == 0
    first, *loaded = (scene.session.game for scene in opened)
    assert [game.chance for game in loaded] == [first.chance] * 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "clasic"], "classic"),
        (["play", "--players", "Ann"], "2 to 8 players"),
        (["play", "--players", "Ann,ann"], "Two players are called ann"),
        (["play", "--players", "Ann,,Bob"], "empty name"),
        (["play", "--players", "Ann,cpu:hrad"], "Did you mean 'hard'"),
        (["play", "--players", "Ann,run:bot"], "opoly simulate"),
        (["play", "--rule", "jackpots"], "Did you mean 'jackpot'"),
        (["play", "--load", "Sunday"], "no save called 'Sunday'"),
        (["nowhere.opoly"], "no file or folder"),
    ],
)
def test_wrong_input_gets_one_line_and_no_window(arguments, cause, opened, capsys):
    assert main(arguments) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not opened


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can have no display")
def test_with_no_display_it_says_so():
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    done = subprocess.run([sys.executable, "-m", "opoly_desktop"], env=bare, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1] == "Opoly needs a display to open its window, and found none."


def test_picture_draws_the_table_with_its_art_at_the_size_asked_for(tmp_path):
    out = tmp_path / "table.png"
    assert main(["picture", "hometown", "-o", str(out), "--size", "640x360"]) == 0
    picture = pygame.image.load(out)
    assert picture.size == (640, 360)
    assert len({tuple(picture.get_at((x, 200))) for x in range(100, 400)}) > 100
