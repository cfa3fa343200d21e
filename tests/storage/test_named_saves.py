import json
import random
import shutil

import pytest
from saved_games import a_match, break_disk, contents_of, finished, played_on, spoiled

from opoly_desktop.engine.codec import encode
from opoly_desktop.storage import savefile, saves
from opoly_desktop.storage.saves import SaveError, SaveExists


@pytest.mark.parametrize(
    ("theme", "game", "kind"),
    [
        ("classic", "board", "board"),
        ("hometown", "board", "board"),
        ("bars", "board", "bars"),
        ("horses", "deal", "deal"),
    ],
)
def test_a_save_comes_back_whole_and_plays_on_the_same(theme, game, kind):
    match = a_match(25, theme, game)
    path = saves.save_as(match, "Friday", b"png")
    loaded, notice = saves.load("friday")
    assert (loaded, notice) == (match, "")
    assert json.loads(path.read_bytes())["match"] == encode(match)
    [info] = saves.list_saves()
    assert (info.name, info.game, info.players) == ("Friday", kind, ("Ann", "Zoë", "明"))
    assert (info.theme_name, info.turns, info.picture.read_bytes()) == (
        match.theme.name,
        match.game.table.turns,
        b"png",
    )
    assert played_on(loaded, 20) == played_on(match, 20)


def test_a_save_opens_after_its_theme_is_deleted(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "theme.yaml").write_text("name: Mine\nextends: classic\nrename: {39: Clifton Bridge}\n")
    saves.save_as(a_match(5, folder), "mine", None)
    shutil.rmtree(folder)
    assert saves.load("mine")[0].theme.spaces[39].name == "Clifton Bridge"


def test_any_text_is_a_name_and_stays_in_the_folder(home):
    names = ["../../up", "/etc/x", "a/b", "a\\b", "a:b", "a b", "CON", "nul.txt", ".", "..", ".hidden", "-rf", "a\0b"]
    names += [
        "🎲",
        "🎩",
        "日本語" * 200,
        "日本語" * 201,
        "𝔞" * 100,
        'say "hi",\n',
        "\ud800",
        "x.opoly",
        "Ann's game",
        "*",
    ]
    match = a_match()
    for seed, name in enumerate(names):
        match.seed = seed
        path = saves.save_as(match, name, b"png")
        assert path.parent == home / "saves"
        assert not set(path.name) & set('<>:"/\\|?*\0\n')
    assert {info.name for info in saves.list_saves()} == {name.strip() for name in names}
    assert (home / "saves" / "Ann's game.opoly").exists()
    assert not (home / "saves" / "CON.opoly").exists()
    for seed, name in enumerate(names):
        assert saves.load(name.strip())[0].seed == seed


def test_a_name_is_reused_only_when_asked():
    first, second = a_match(1), a_match(2)
    saves.save_as(first, "Café", b"png")
    with pytest.raises(SaveExists, match="Café"):
        saves.save_as(second, "Café ", None)
    with pytest.raises(SaveExists):
        saves.save_as(second, "Cafe\u0301", None)
    assert saves.load("Café")[0] == first
    saves.save_as(second, "Café", None, replace=True)
    assert saves.load("Café")[0] == second
    assert saves.list_saves()[0].picture is None


def test_a_full_disk_leaves_the_old_save(home, monkeypatch):
    saves.save_as(first := a_match(1), "game", None)
    break_disk(monkeypatch)
    with pytest.raises(SaveError, match="the disk is full"):
        saves.save_as(a_match(2), "game", None, replace=True)
    assert saves.load("game")[0] == first
    assert [path.name for path in (home / "saves").iterdir()] == ["game.opoly"]


def test_continue_is_the_newest_game_that_can_be_played():
    assert saves.game_to_continue() is None
    for name in "old", "new":
        saves.save_as(a_match(), name, None)
    saves.save_as(finished(a_match()), "won", None)
    saves.save_as(a_match(), "torn", None).write_text("{")
    assert [info.name for info in saves.list_saves() if not info.problem] == ["won", "new", "old"]
    assert saves.game_to_continue().name == "new"


def test_deleting_leaves_nothing(home):
    saves.save_as(a_match(), "game", b"png")
    saves.delete(saves.list_saves()[0])
    assert not any((home / "saves").iterdir())


def test_what_is_no_save_is_refused_by_name(tmp_path):
    saves.save_as(a_match(), "Friday", None)
    with pytest.raises(SaveError, match="Did you mean 'Friday'"):
        saves.load("Fridya")
    with pytest.raises(SaveError, match=r"'gone\.opoly' cannot be read"):
        saves.load(tmp_path / "gone.opoly")
    with pytest.raises(SaveError, match="not an Opoly save"):
        saves.load(tmp_path)
    for content in b"", b"[]", b"\xff\xfe\0", b"[" * 100_000, b'{"format": 1}', b'{"opoly": "save", "format": "x"}':
        (path := tmp_path / "other.json").write_bytes(content)
        with pytest.raises(SaveError, match="not an Opoly save"):
            saves.load(path)


def test_a_save_survives_a_change_of_line_ends():
    path = saves.save_as(match := a_match(3), "game", None)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert saves.load(path)[0] == match


def test_spoiled_saves_open_whole_or_are_refused_and_kept(home):
    chance, match = random.Random(8), a_match(30)
    path = saves.save_as(match, "game", None)
    whole, refused = path.read_bytes(), []
    for _ in range(150):
        path.write_bytes(content := spoiled(whole, chance))
        try:
            assert saves.load(path)[0] == match
        except SaveError as error:
            assert "'game.opoly'" in str(error)
            assert saves.list_saves()[0].problem == str(error)
            assert path.read_bytes() == content
            refused.append(content)
            saves.save_as(match, "game", None, replace=True)
    assert len(refused) > 140
    assert contents_of(home) >= set(refused)


@pytest.mark.parametrize("indent", [None, 2])
def test_a_newer_save_is_refused_whatever_its_layout(tmp_path, indent):
    (path := tmp_path / "new.opoly").write_text(json.dumps({"opoly": "save", "format": 2, "x": [1]}, indent=indent))
    with pytest.raises(SaveError, match="newer version"):
        saves.load(path)


def test_an_older_save_goes_through_each_upgrade_in_turn(monkeypatch):
    path = saves.save_as(a_match(seed=1), "game", None)
    before = path.read_bytes()

    def to_2(data):
        data["match"]["seed"] += 1

    def to_3(data):
        data["match"]["seed"] *= 10
        data["about"]["name"] = "upgraded"

    monkeypatch.setattr(savefile, "FORMAT", 3)
    monkeypatch.setattr(savefile, "UPGRADES", {1: to_2, 2: to_3})
    assert saves.load("upgraded")[0].seed == 20
    assert path.read_bytes() == before
