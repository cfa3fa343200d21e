import tempfile

import pytest
from saved_games import a_match

from opoly_desktop.cli import main
from opoly_desktop.engine import Chance, Move
from opoly_desktop.storage import saves
from opoly_desktop.storage.reports import read_report, write_report


def test_a_report_replays_its_error_until_it_is_fixed(monkeypatch, capsys):
    match = a_match()
    move = Move(match.game.waiting()[0], "roll")
    with monkeypatch.context() as patch:
        patch.setattr(Chance, "dice", lambda chance: {}[chance.state])
        with pytest.raises(KeyError) as caught:
            match.copy().game.apply(move)
        path = write_report(match, move, caught.value)
        assert main(["replay", str(path)]) == 1
    reported, replayed = capsys.readouterr()
    assert f"KeyError: {match.game.chance.state}" in reported
    assert f"KeyError: {match.game.chance.state}" in replayed
    assert main(["replay", str(path)]) == 0
    assert saves.load(path)[0] == match


def test_a_game_too_broken_to_save_still_leaves_a_report(capsys):
    match = a_match()
    match.game.table.pot = object()
    path = write_report(match, Move(0, "bid", (object(),)), ValueError("the cause"))
    assert main(["replay", str(path)]) == 0
    assert "ValueError: the cause" in capsys.readouterr().out


def test_a_report_goes_to_the_temporary_folder_if_it_must(home, tmp_path, monkeypatch):
    home.write_text("a file")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path = write_report(None, None, ValueError("the cause"))
    assert path.parent == tmp_path
    assert read_report(path)[0].error == ["ValueError: the cause"]


def test_what_is_no_report_is_refused(capsys):
    assert main(["replay", str(saves.save_as(a_match(), "game", None))]) == 1
    assert "not an Opoly error report" in capsys.readouterr().err
