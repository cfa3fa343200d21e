import re
import shutil

import pytest
from theme_making import HEAD, photograph, write

from opoly_desktop.cli import main
from opoly_desktop.errors import InputError
from opoly_desktop.themes import load_theme, summary
from opoly_desktop.themes.advice import check
from opoly_desktop.themes.places import read_places
from opoly_desktop.themes.starter import start

TABLE = 'name,kind,group,price\nCafé,lot,Old Town,60\n"Fish, Chips",,Old Town,1500\nTable #4,transport,,\n'


@pytest.mark.parametrize("like", ["classic", "horses", "hometown", "bars"])
def test_a_new_theme_plays_at_once_and_every_example_in_it_works(like, home, capsys):
    assert main(["new", "My Town", "--from", like]) == 0
    folder = home / "themes" / "My Town"
    assert capsys.readouterr().out == f"{folder}\n"
    theme, warnings = check("My Town")
    original = load_theme(like)
    assert (theme.board, theme.spaces, theme.tokens, warnings) == (original.board, original.spaces, original.tokens, ())
    text = (folder / "theme.yaml").read_text(encoding="utf-8")
    theme, warnings = check(write(folder, re.sub(r"(?m)^( *)# (?=[a-z\d ])", r"\1", text)))
    assert (theme.currency, theme.words["house"], warnings) == ("£", "tent", ())


def test_a_new_theme_overwrites_nothing_and_stays_in_its_folder(tmp_path):
    assert start("../No: #1", within=tmp_path).folder == tmp_path / "no-1"
    assert load_theme(tmp_path / "no-1").name == "../No: #1"
    for name, within in ("no-1", tmp_path), ("Classic", None):
        with pytest.raises(InputError, match="already exists"):
            start(name, within=within)


def test_a_theme_that_is_not_installed_goes_along_with_the_new_one(tmp_path):
    base = write(tmp_path / "base", HEAD + "rename: {1: Mill}", {"mill.jpg": photograph()})
    folder = start("Next", base).folder
    shutil.rmtree(base)
    assert load_theme(folder).spaces[1].picture.path.read_bytes() == photograph()


def test_places_fill_the_board_in_order(tmp_path):
    (tmp_path / "a.csv").write_text(TABLE.replace("Old Town", "Harbour") + "No,,red,\n007,,,\n", encoding="utf-8")
    folder, notes = start("Town", places=tmp_path / "a.csv")
    theme, classic = load_theme(folder), load_theme("classic")
    spaces = summary(theme)["spaces"]
    assert [spaces[at]["name"] for at in (1, 3, 5, 6, 8, 9)] == [
        "Café",
        "Fish, Chips",
        "Table #4",
        "No",
        "007",
        classic.spaces[9].name,
    ]
    assert (spaces[3]["price"], spaces[3]["group"], spaces[6]["group"]) == (1500, "harbour", "red")
    assert (theme.groups["harbour"].name, theme.groups["harbour"].colour) == ("Harbour", classic.groups["brown"].colour)
    kept = "18 of the 22 lots, 3 of the 4 transports and the 2 utilities"
    assert notes == [f"5 names went on the board. These keep their names for now: {kept}."]


def test_too_many_places_is_an_error_that_says_how_many_fit(tmp_path, home):
    (tmp_path / "a.csv").write_text("name\n" + "".join(f"Place {n}\n" for n in range(25)))
    with pytest.raises(InputError, match=r"a\.csv:24: .*25 lots, and 22 fit"):
        start("Town", places=tmp_path / "a.csv")
    assert not home.exists()


def rows(folder, data):
    (folder / "a.csv").write_bytes(data.encode() if isinstance(data, str) else data)
    return [row[1:] for row in read_places(folder / "a.csv")]


SAVED = {
    "semicolons": TABLE.replace(",", ";").replace('"Fish; Chips"', "Fish, Chips").replace("60", "60,00"),
    "tabs in UTF-16": re.sub(",(?! )", "\t", TABLE).encode("utf-16"),
    "Windows": TABLE.replace("\n", "\r\n").encode("cp1252"),
    "title and empty rows": "Places, by name\n\n" + TABLE.replace("\n", "\n,,,\n"),
    "other columns": "".join(f"x,{line},y\n" for line in TABLE.splitlines()),
    "headings": TABLE.replace("name,kind,group,price", " Name ,KIND,Group,Price (£)"),
    "a total": TABLE + "Total,,,1560\n",
    "scientific": TABLE.replace("1500", "1.50E+03"),
    "copied from a page": f"```csv\n{TABLE}```\n",
    "money": TABLE.replace("1500", '"$1,500.00"'),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_table_is_read_as_spreadsheets_save_it(tmp_path, how):
    expected = [
        ("Café", "lot", "Old Town", 60),
        ("Fish, Chips", "lot", "Old Town", 1500),
        ("Table #4", "transport", "", None),
    ]
    assert rows(tmp_path, SAVED[how]) == expected


def test_in_a_plain_list_a_comma_is_part_of_the_name(tmp_path):
    assert [row[0] for row in rows(tmp_path, "Name\nFish, Chips\nPlace\n")] == ["Fish, Chips", "Place"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Mill,60\nPond,80\n", ":1: .*no column called 'name'"),
        ("name\n", "no places"),
        ("name,price\nMill,1.500\n", ":2: .*whole number"),
        ("name,price\nMill,1,500\n", ":2: .*more cells"),
        ("name,price\n,60\n", ":2: .*no name"),
        ("name,kind\nMill,utilty\n", ":2: .*Did you mean 'utility'"),
        ('name\nMill\n"Pond\nForge\n', ":3: .*never closed"),
        ("name,Name\nA,B\n", "Two columns"),
        (b"PK\3\4", "Save As"),
    ],
)
def test_an_unclear_table_gets_a_message(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        rows(tmp_path, text)


def test_a_plain_list_needs_no_header(tmp_path):
    names = [row[0] for row in rows(tmp_path, 'Mill\n\nFish, Chips\n"Bell, Book"\nTable #4\n')]
    assert names == ["Mill", "Fish, Chips", "Bell, Book", "Table #4"]


def test_each_example_in_a_new_theme_works_by_itself():
    folder = start("Town").folder
    lines = (folder / "theme.yaml").read_text(encoding="utf-8").splitlines()
    examples = [at for at, line in enumerate(lines) if re.match(r" *# [a-z\d -]", line)]
    assert len(examples) > 20
    for at in examples:
        write(folder, "\n".join([*lines[:at], lines[at].replace("# ", "", 1), *lines[at + 1 :]]))
        assert load_theme(folder).name == "Town"


def test_new_and_export_print_only_a_path_and_tell_the_next_step_aside(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("".join(f"Place {n}\n" for n in range(22)))
    assert main(["new", "Town", "--places", str(tmp_path / "a.txt"), "--dir", str(tmp_path)]) == 0
    out, err = capsys.readouterr()
    assert out == f"{tmp_path / 'Town'}\n" and "opoly play" in err
    assert err.startswith("22 names went on the board. These keep their names for now: the 4 transports and the 2 util")
    assert main(["export", str(tmp_path / "Town"), "-o", str(tmp_path)]) == 0
    out, err = capsys.readouterr()
    assert out == f"{tmp_path / 'town.zip'}\n" and "opoly play" in err


@pytest.mark.parametrize("like", ["classic", "hometown", "horses"])
def test_renamed_places_shed_the_pictures_and_group_names_of_the_old_ones(tmp_path, like):
    old = load_theme(like)
    *lots, last = old.board.of_kind("lot")
    (tmp_path / "a.txt").write_text("".join(f"Place {at}\n" for at in lots))
    theme = load_theme(start("Town", like, tmp_path / "a.txt").folder)
    for at in lots:
        plain = old.spaces[at].picture.file if like == "horses" else f"art/spaces/lot-{old.board.spaces[at].group}"
        assert theme.spaces[at].picture.file.startswith(plain)
    assert len({theme.spaces[at].picture for at in lots}) == len(lots)
    assert (theme.spaces[last], theme.groups["dark-blue"].name) == (old.spaces[last], "Dark Blue")
    assert (theme.groups["light-blue"].name, theme.groups["light-blue"].colour) == (
        "Light Blue",
        "#8cc7e3" if like != "hometown" else "#86d0ee",
    )


def test_a_group_keeps_a_name_that_the_table_gives_it(tmp_path):
    (tmp_path / "a.csv").write_text("name,group\nMill,The Docks\nPond,The Docks\n")
    assert load_theme(start("Town", places=tmp_path / "a.csv").folder).groups["brown"].name == "The Docks"
