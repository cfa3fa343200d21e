import os
import subprocess
import sys

import pytest
from driver import Driver
from saved_games import a_match, finished

from opoly_desktop.storage import saves


def test_the_list_shows_every_kind_of_save():
    saves.save_as(a_match(), "Torn", None).write_text("{")
    saves.save_as(a_match(), "Future", None).write_text('{"opoly": "save", "format": 99}')
    saves.save_as(finished(a_match()), "Won", b"not a picture")
    driver = Driver(art=False)
    driver.click("Saved games")
    for words in "Torn", "damaged", "Future", "newer version", "Won", "finished":
        assert words in driver.text


def test_a_save_dropped_on_the_window_opens():
    path = saves.save_as(match := a_match(), "Friday", None)
    driver = Driver(art=False)
    driver.drop(path)
    assert driver.game.table.order == match.game.table.order
    assert [player.name for player in driver.game.table.players] == ["Ann", "Zoë", "明"]
    driver.app.close_scenes()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_in_a_sentence():
    environment = {"OPOLY_HOME": os.environ["OPOLY_HOME"]}
    done = subprocess.run([sys.executable, "-m", "opoly_desktop"], env=environment, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (1, b"Opoly needs a display to open its window, and found none.\n")
