import configparser
import json
import plistlib
import shutil
import subprocess
import sys
import time

import pytest
from PIL import Image

from opoly_desktop.cli import main
from opoly_desktop.errors import InputError
from opoly_desktop.storage.shortcuts import linux, macos
from opoly_desktop.storage.shortcuts.program import this_program

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these would change the real menu")
AWKWARD = 'Zoë\'s "games" $HOME `x` 100%f \\ & (2)'


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def recorder(tmp_path):
    """A program with an awkward path, and the file where it writes its arguments."""
    (program := tmp_path / AWKWARD).symlink_to(sys.executable)
    heard = tmp_path / "heard"
    return [str(program), "-c", "import sys, json; json.dump(sys.argv[2:], open(sys.argv[1], 'w'))", str(heard)], heard


def test_the_command_adds_and_removes_an_entry(data, capsys):
    assert main(["shortcut"]) == 0
    entry = configparser.RawConfigParser()
    entry.read(data / "applications" / "opoly.desktop")
    assert (entry["Desktop Entry"]["Name"], entry["Desktop Entry"]["Terminal"]) == ("Opoly", "false")
    assert Image.open(next(data.rglob("opoly.png"))).size == (256, 256)
    assert main(["shortcut", "--remove"]) == main(["shortcut", "--remove"]) == 0
    assert capsys.readouterr().out.endswith("no longer in the menu.\nOpoly was not in the menu.\n")
    assert not list(data.rglob("*opoly*"))


def test_a_menu_that_cannot_be_written_to_gets_a_sentence(data, capsys):
    data.write_text("a file")
    assert main(["shortcut"]) == 1
    assert "could not be put in the menu" in capsys.readouterr().err


def test_the_program_starts_from_any_folder(tmp_path):
    assert b"usage: opoly" in subprocess.check_output([*this_program(), "--help"], cwd=tmp_path)


@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's own reader of desktop entries")
def test_a_real_desktop_starts_a_program_with_an_awkward_path(recorder, tmp_path):
    program, heard = recorder
    subprocess.run(["gio", "launch", linux.add([*program, AWKWARD]), tmp_path / "a b.opoly"], check=True)
    for _ in range(400):
        if heard.exists() and heard.read_text():
            break
        time.sleep(0.05)
    assert json.loads(heard.read_text()) == [AWKWARD, str(tmp_path / "a b.opoly")]


def test_the_mac_app_starts_its_program_and_never_replaces_another(recorder, monkeypatch):
    monkeypatch.setattr(macos, "icon", str.encode)
    program, heard = recorder
    app = macos.add(program)
    about = plistlib.loads((app / "Contents" / "Info.plist").read_bytes())
    subprocess.run([app / "Contents" / "MacOS" / about["CFBundleExecutable"], AWKWARD], check=True)
    assert json.loads(heard.read_text()) == [AWKWARD]
    assert (app / "Contents" / "Resources" / about["CFBundleIconFile"]).exists()
    assert macos.remove()
    app.mkdir()
    with pytest.raises(InputError, match="not a shortcut"):
        macos.add(program)
    assert not macos.remove()
    assert app.exists()
