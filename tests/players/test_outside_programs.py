import json
import shlex
import sys
from pathlib import Path

import pytest

from opoly_desktop.cli import main
from opoly_desktop.players import outside

ROOT = Path(__file__).parents[2]


def run(program, *arguments):
    player = "run:" + shlex.join([sys.executable, *map(str, program)])
    return main(["simulate", *arguments, "--players", f"{player},normal", "--seed", "1", "--json"])


@pytest.mark.parametrize(
    ("program", "arguments"),
    [
        ("docs/examples/outside_player.py", ["classic", "--jobs", "2"]),
        ("docs/examples/outside_player.py", ["hometown", "--rule", "ask_for_rent"]),
        ("docs/examples/outside_player.py", ["bars"]),
        ("docs/examples/outside_player.py", ["classic", "--game", "deal"]),
        ("benchmarks/fixed_policy.py", ["classic"]),
    ],
)
def test_a_program_plays_whole_games(program, arguments, capsys):
    assert run([ROOT / program], *arguments, "--games", "2") == 0
    assert json.loads(capsys.readouterr().out)["finished"] == 2


def test_what_a_program_is_told(tmp_path):
    spy = """
import json, sys
with open(sys.argv[1], "w") as log:
    for line in sys.stdin:
        log.write(line)
        if legal := json.loads(line).get("legal"):
            print("pass" if "pass" in legal else legal[0], flush=True)
"""
    assert run(["-c", spy, tmp_path / "a, b"], "classic", "--games", "2", "--max-turns", "4") == 0
    messages = [json.loads(line) for line in (tmp_path / "a, b").read_text().splitlines()]
    assert [message["you"] for message in messages if "you" in message] == ["P1", "P2"]
    assert len(messages[0]["theme"]["spaces"]) == 40
    assert messages[0]["rules"]["auction"] == "open"
    assert messages[1].keys() == {"position", "legal"}
    assert (messages[1]["position"]["turn"], messages[1]["legal"]) == ("P1", ["roll"])


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("print('roll 6 6')", "Chance decides"),
        ("print('build 39')", "P1 does not own"),
        ("print('dance')", "There is no move 'dance'"),
        ("print('x' * 10**6)", "not a legal move"),
        ("import sys; sys.stdout.buffer.write(bytes([255, 10]))", "not a legal move"),
        ("raise SystemExit(3)", "stopped without answering (exit status 3)"),
    ],
)
def test_a_bad_answer_stops_the_run(code, message, capsys):
    assert run(["-c", code], "classic", "--games", "1") == 1
    printed = capsys.readouterr()
    assert message in printed.err
    assert not printed.out


def test_a_silent_program_is_stopped(monkeypatch, capsys):
    monkeypatch.setattr(outside, "PATIENCE", 0.1)
    assert run(["-c", "import time; time.sleep(600)"], "classic") == 1
    assert "did not answer within 0.1 seconds" in capsys.readouterr().err


@pytest.mark.parametrize("player", ["run:no-such-program-here", "run:", "run:'open"])
def test_a_program_that_cannot_start_is_named(player, capsys):
    assert main(["simulate", "classic", "--players", f"normal,{player}", "--jobs", "2"]) == 1
    assert f"'{player}' could not be started" in capsys.readouterr().err
