import json
import random

from saved_games import break_disk, contents_of, spoiled

from opoly_desktop.engine.codec import encode
from opoly_desktop.storage import settings as settings_module
from opoly_desktop.storage.preferences import RememberedPlayer, Settings
from opoly_desktop.storage.settings import load_settings, save_settings

MINE = Settings(volume=35, speed="instant", window=(1600, 900), players=[RememberedPlayer("Zoë", "Boot", "hard")])


def write(home, **data):
    home.mkdir(exist_ok=True)
    (path := home / "settings.json").write_text(json.dumps({"format": 1, **data}))
    return path


def test_settings_come_back():
    assert load_settings() == (Settings(), "")
    assert save_settings(MINE) == ""
    assert load_settings() == (MINE, "")


def test_values_out_of_range_are_mended(home):
    write(home, volume=900, speed="ludicrous", window=[-5, 10**9], muted=True)
    assert load_settings() == (Settings(volume=100, window=(320, 4320), muted=True), "")


def test_one_bad_value_costs_only_itself_and_is_told_once(home):
    original = write(home, volume="loud", muted=True).read_bytes()
    settings, notice = load_settings()
    assert settings == Settings(muted=True)
    assert "settings.json.kept-1" in notice
    assert (home / "settings.json.kept-1").read_bytes() == original
    assert load_settings() == (settings, "")


def test_newer_settings_are_untouched(home):
    path = write(home, format=99, volume=1)
    original = path.read_bytes()
    settings, notice = load_settings()
    assert settings == Settings()
    assert "newer" in notice
    assert "newer" in save_settings(MINE)
    assert path.read_bytes() == original


def test_older_settings_are_upgraded(home, monkeypatch):
    write(home, loudness=3)
    monkeypatch.setattr(settings_module, "FORMAT", 2)
    monkeypatch.setattr(settings_module, "UPGRADES", {1: lambda data: data.update(volume=data.pop("loudness") * 10)})
    assert load_settings() == (Settings(volume=30), "")


def test_a_full_disk_is_a_warning_and_leaves_the_old_settings(monkeypatch):
    save_settings(MINE)
    break_disk(monkeypatch)
    assert "the disk is full" in save_settings(Settings())
    assert load_settings() == (MINE, "")


def test_spoiled_settings_open_as_written_or_are_reported_and_kept(home):
    chance, path, reported = random.Random(2), home / "settings.json", set()
    save_settings(MINE)
    whole = path.read_bytes()
    for _ in range(200):
        path.write_bytes(content := spoiled(whole, chance))
        settings, notice = load_settings()
        if notice:
            reported.add(content)
            assert save_settings(settings) == "" or path.read_bytes() == content
            if "newer" in notice:
                reported.remove(content)
        else:  # The harm happened to leave a file that someone could have meant.
            written, understood = json.loads(content), {"format": 1, **encode(settings)}
            mendable = {"volume", "speed", "window", "players"}
            assert written.keys() <= understood.keys()
            assert all(understood[key] == written[key] for key in written.keys() - mendable)
    assert len(reported) > 120
    assert contents_of(home) >= reported
