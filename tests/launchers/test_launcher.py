"""The launcher in a download of a tiny stand-in for Opoly, with a pip that is only a script."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="runs the shell launcher with Linux's folders")
SOURCE = Path(__file__).parents[2]
PROJECT = '[project]\ndependencies = ["%s"]\noptional-dependencies = {cjk = [], emoji = ["smiles"]}\n'
GAME = "import json, smiles, sys\ndef main():\n    print(json.dumps(sys.argv[1:]))\n"
PIP = """import os, sys, zipfile
if "download" in sys.argv:
    with zipfile.ZipFile(sys.argv[-2] + "/smiles.whl", "w") as wheel:
        wheel.writestr("smiles/__init__.py", "")
        wheel.writestr("smiles/svg/1.svg", "")
print("Collecting", sys.argv[-1])
sys.exit(os.environ.get("PIP_SAYS"))
"""
# The real venv, but for the pip that it would spend seconds unpacking.
PYTHON = f"""#!{sys.executable}
import os, pathlib, runpy, sys, venv
if sys.argv[1:4] == ["-I", "-m", "venv"]:
    venv.create(sys.argv[4], symlinks=True)
    (next(pathlib.Path(sys.argv[4]).glob("lib/*/site-packages")) / "pip.py").write_text({PIP!r})
elif sys.argv[1] == "-I":
    sys.executable, sys.argv = sys.argv[0], sys.argv[2:]
    runpy.run_path(sys.argv[0], run_name="__main__")
"""


@pytest.fixture
def download(tmp_path):
    folder = tmp_path / "Téléchargements (2)" / "Zoë's Opoly"
    for name in "packaging", "opoly_desktop":
        (folder / name).mkdir(parents=True)
    for name in "Opoly.command", "packaging/launch.py", "packaging/start.py":
        shutil.copy(SOURCE / name, folder / name)
    (folder / "pyproject.toml").write_text(PROJECT % "dice")
    (folder / "opoly_desktop" / "__init__.py").touch()
    (folder / "opoly_desktop" / "cli.py").write_text(GAME)
    (tools := tmp_path / "bin").mkdir()
    for tool in "readlink", "dirname", "tail", "sh":
        (tools / tool).symlink_to(shutil.which(tool))
    add_tool(tmp_path, "python3.13", PYTHON)
    return folder


def add_tool(tmp_path, name, script):
    (tool := tmp_path / "bin" / name).write_text(script)
    tool.chmod(0o755)


@pytest.fixture
def launch(download, tmp_path):
    def run(*arguments, **more):
        environment = {"HOME": str(tmp_path), "PATH": str(tmp_path / "bin"), **more}
        command = [download / "Opoly.command", *arguments]
        return subprocess.run(command, env=environment, cwd="/", input="", capture_output=True, text=True, timeout=60)

    return run


def test_only_the_first_start_and_a_change_of_libraries_need_the_internet(launch, download, tmp_path):
    first = launch("a b", "é")
    assert json.loads(first.stdout) == ["a b", "é"]
    assert "    dice\n" in first.stderr
    assert not list(tmp_path.rglob("*.svg"))
    second = launch(PIP_SAYS="Retrying")
    assert (second.returncode, second.stdout, second.stderr) == (0, "[]\n", "")
    (download / "pyproject.toml").write_text(PROJECT % "cards")
    assert "    cards\n" in launch().stderr


def test_it_sets_up_again_if_its_python_has_gone(launch, tmp_path):
    launch()
    next(tmp_path.glob(".local/share/Opoly/runtime/*/bin/python")).unlink()
    again = launch()
    assert "Setting up" in again.stderr
    assert again.stdout == "[]\n"


@pytest.mark.parametrize(("trouble", "advice"), [("Retrying", "needs the internet"), ("No space left", "disk is full")])
def test_a_failure_says_what_to_do_in_a_window_and_spoils_no_later_start(launch, tmp_path, trouble, advice):
    add_tool(tmp_path, "zenity", '#!/bin/sh\necho "window: $*"')
    failed = launch(PIP_SAYS=trouble, DISPLAY=":0")
    assert failed.returncode == 1
    assert failed.stdout.startswith("window: --error")
    assert advice in failed.stdout
    assert launch().stdout == "[]\n"


def test_a_double_click_opens_a_terminal_only_to_show_the_set_up(launch, tmp_path):
    add_tool(tmp_path, "xterm", '#!/bin/sh\necho terminal; shift; DISPLAY= "$@"')
    assert launch(DISPLAY=":0").stdout == "terminal\n[]\n"
    assert "terminal" not in launch(DISPLAY=":0").stdout


def test_a_launcher_taken_out_of_its_folder_says_so(launch, download):
    shutil.rmtree(download / "packaging")
    assert "must stay in Opoly's folder" in launch().stderr
