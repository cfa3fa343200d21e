import errno
import os
import random
import shutil
import threading
from pathlib import Path

import pytest
from saved_games import a_match, break_disk, contents_of, finished, played_on, spoiled

from opoly_desktop.storage import autosave as autosave_module
from opoly_desktop.storage import saves
from opoly_desktop.storage.saves import Autosave, SaveError


def autosaved(*matches, continuing=None):
    autosave = Autosave(continuing)
    for match in matches:
        autosave.write(match)
    autosave.close()
    assert autosave.take_warning() == ""
    return autosave.path


def test_continuing_keeps_to_one_slot():
    autosave = Autosave()
    autosave.write(a_match(1))
    autosave.set_picture(b"png")
    autosave.close()
    info = saves.game_to_continue()
    assert (info.path, info.automatic, info.picture.read_bytes()) == (autosave.path, True, b"png")
    autosaved(later := a_match(2), continuing=info.path)
    assert [saves.load(info.path) for info in saves.list_saves()] == [(later, "")]


def test_a_new_game_and_a_second_window_each_get_a_slot_of_their_own():
    path = autosaved(a_match(1))
    first, second, new = windows = Autosave(path), Autosave(path), Autosave()
    for moves, window in enumerate(windows, 2):
        window.write(a_match(moves))
    with pytest.raises(SaveError, match="being played"):
        saves.delete(next(info for info in saves.list_saves() if info.path == path))
    for window in windows:
        window.close()
    assert first.path == path
    assert [saves.load(window.path)[0].game.count for window in (first, second, new)] == [2, 3, 4]


def test_playing_on_from_a_named_save_leaves_it_alone():
    path = saves.save_as(match := a_match(1), "game", None)
    assert autosaved(a_match(2), continuing=path) != path
    assert saves.load(path)[0] == match


def test_the_disk_is_never_more_than_one_decision_behind():
    match, autosave = a_match(), Autosave()
    autosave.write(match)
    for _ in range(30):
        autosave.write(played_on(match))
        assert saves.load(autosave.path)[0].game.count >= match.game.count - 1
    autosave.close()


def test_a_kill_between_any_two_steps_of_a_write_loses_at_most_that_write(home, tmp_path, monkeypatch):
    path, moments = autosaved(a_match(1), a_match(2)), []

    def spied(function):
        def spy(*args):
            moments.append(shutil.copytree(home, tmp_path / str(len(moments)), ignore=shutil.ignore_patterns("*.lock")))
            return function(*args)

        return spy

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", spied(os.fsync))
        patch.setattr(Path, "replace", spied(Path.replace))
        autosaved(a_match(3), continuing=path)
    counts = []
    for moment in [*moments, home]:
        monkeypatch.setenv("OPOLY_HOME", str(moment))
        info = saves.game_to_continue()
        counts.append(saves.load(info.path)[0].game.count)
        assert autosaved(a_match(4), continuing=info.path) == info.path
        assert not list(moment.rglob("*.draft"))
    assert counts[:3] == [2, 2, 2]
    assert set(counts[3:]) == {3}


def test_a_stuck_disk_holds_play_up_only_once(monkeypatch):
    freed, match, autosave = threading.Event(), a_match(), Autosave()
    monkeypatch.setattr(autosave_module, "_PATIENCE", 0.01)
    monkeypatch.setattr(os, "fsync", lambda _: freed.wait(20))
    for _ in range(5):
        autosave.write(played_on(match))
    assert not autosave.path.exists()
    last = match.copy()
    played_on(match)
    freed.set()
    autosave.close()
    assert saves.load(autosave.path)[0] == last


def test_spoiled_autosaves_fall_back_say_so_and_are_kept(home):
    chance, before, last = random.Random(5), a_match(4), a_match(5)
    path, kept = autosaved(before, last), set()
    for _ in range(40):
        whole = path.read_bytes()
        at = whole.index(b"checksum") + 12
        path.write_bytes(content := whole[:at] + spoiled(whole[at:], chance))
        match, notice = saves.load(saves.game_to_continue().path)
        assert match == before
        assert "damaged" in notice
        kept.add(content)
        assert autosaved(before, last, continuing=path) == path
    assert contents_of(home) >= kept


def test_an_autosave_with_no_sound_copy_is_refused_and_untouched():
    path = autosaved(a_match(1), a_match(2))
    for file in path.parent.iterdir():
        file.write_text("torn")
    with pytest.raises(SaveError, match="damaged"):
        saves.load(path)
    assert autosaved(a_match(3), continuing=path) != path
    assert path.read_text() == "torn"


def test_a_newer_autosave_is_refused_and_untouched():
    path = autosaved(a_match(1), a_match(2))
    path.write_bytes(newer := path.read_bytes().replace(b'"format": 1', b'"format": 2'))
    with pytest.raises(SaveError, match="newer version"):
        saves.load(path)
    assert saves.game_to_continue() is None
    assert autosaved(a_match(3), continuing=path) != path
    assert path.read_bytes() == newer


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_failing_disk_warns_once_and_saving_resumes(monkeypatch, code, cause):
    match, autosave = a_match(), Autosave()
    autosave.write(match)
    autosave.flush()
    with monkeypatch.context() as patch:
        break_disk(patch, code)
        for expected in True, False:
            autosave.write(played_on(match))
            assert not autosave.flush()
            assert (cause in autosave.take_warning()) is expected
    assert saves.load(autosave.path) == (a_match(), "")
    autosave.write(played_on(match))
    assert autosave.flush()
    autosave.close()
    assert saves.load(autosave.path) == (match, "")


def test_a_folder_that_cannot_be_made_is_a_warning(home):
    home.write_text("a file")
    autosave = Autosave(home / "saves" / "automatic" / "x.opoly")
    autosave.write(a_match())
    autosave.set_picture(b"png")
    autosave.close()
    assert "not being saved" in autosave.take_warning()
    assert saves.list_saves() == []


def test_only_finished_games_are_pruned(monkeypatch):
    monkeypatch.setattr(autosave_module, "FINISHED_KEPT", 2)
    unfinished = [autosaved(a_match()) for _ in range(4)]
    named = saves.save_as(finished(a_match()), "won", None)
    over = [autosaved(a_match(), finished(a_match())) for _ in range(4)]
    assert {info.path for info in saves.list_saves()} == {*unfinished, named, *over[2:]}
