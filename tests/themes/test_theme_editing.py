import random
import re

import pytest
from theme_making import HEAD, photograph, svg, write

from opoly_desktop.errors import InputError
from opoly_desktop.folders import shipped
from opoly_desktop.games.track.board import Effect
from opoly_desktop.themes import load_theme
from opoly_desktop.themes.editing import ThemeFile
from opoly_desktop.themes.starter import start

BY_HAND = """\
# Ours
Name: Mine   # the title
extends: classic

# The places
rename:
    1: 007      # a spy
    # The last one
    Zenith Heights: No

# The pieces
tokens:
- Fox
- Owl  # wise
- Swan

# The end
"""


def test_an_edit_changes_its_own_line_and_nothing_else(tmp_path):
    file = ThemeFile(write(tmp_path, BY_HAND))
    file.rename_space(39, "Table #4")
    file.rename_space(3, "Pond")
    file.remove_token(2)
    file.set_price(1, "$120")
    expected = BY_HAND.replace(": No\n", ': "Table #4"\n    3: Pond\n').replace("- Swan\n", "")
    assert file.path.read_text() == expected + "\nspaces:\n    1: {price: 120}\n"
    assert file.theme == load_theme(tmp_path)
    assert file.theme.board.spaces[1].rents == (4, 20, 60, 180, 320, 500)


def test_everything_can_be_changed_in_a_theme_of_two_lines_and_undone(tmp_path):
    (tmp_path / "in.jpg").write_bytes(photograph())
    file, classic = ThemeFile(write(tmp_path / "town")), load_theme("classic")
    file.set_name("“Quoted”")
    file.set_price(4, 75)
    file.set_group_colour("brown", "#f00")
    file.set_space_picture(1, tmp_path / "in.jpg")
    file.set_centre_picture(tmp_path / "in.jpg")
    file.add_card("chance", "Tea at {space}, now", "advance to 3")
    file.set_card("chance", 1, text="Changed")
    file.remove_card("chance", 0)
    file.rename_token(0, "Airship")
    file.add_token("Gran")
    file.remove_token(1)
    file.set_token_picture(10, tmp_path / "in.jpg")
    theme = load_theme(tmp_path / "town")
    assert (theme.name, theme.board.spaces[4].amount, theme.groups["brown"].colour) == ("“Quoted”", 75, "#ff0000")
    assert theme.decks["chance"].texts == ("Changed", *classic.decks["chance"].texts[2:], "Tea at {space}, now")
    assert theme.board.decks["chance"][:-1] == classic.board.decks["chance"][1:]
    assert (theme.tokens[0].name, theme.tokens[0].picture) == ("Airship", classic.tokens[0].picture)
    for picture in theme.spaces[1].picture, theme.token("Gran").picture, theme.art["centre"]:
        assert picture.path.suffix == ".jpg" and b"where-we-live" not in picture.path.read_bytes()
    while file.can_undo:
        file.undo()
    assert [path.read_text() for path in (tmp_path / "town").rglob("*.*")] == [HEAD]
    assert file.theme.tokens == classic.tokens


def test_a_renamed_space_keeps_its_picture_and_its_cards(tmp_path):
    text = HEAD + "rename: {1: Mill}\ndecks: {chest: {cards: [advance to Mill]}}"
    file = ThemeFile(write(tmp_path, text, {"mill.svg": svg()}))
    file.rename_space(1, "Forge")
    assert (file.theme.spaces[1].name, file.theme.spaces[1].picture.file) == ("Forge", "mill.svg")
    assert file.theme.board.decks["chest"][0].effect == Effect("advance", (1,))


def test_a_refused_edit_writes_nothing(tmp_path):
    file = ThemeFile(write(tmp_path))
    for edit in (
        lambda: file.rename_space(1, " "),
        lambda: file.set_price(1, "cheap"),
        lambda: file.set_price(0, 5),
        lambda: file.add_card("chance", "", "win"),
        lambda: file.add_token("Fox"),
        lambda: file.set_space_picture(1, file.path),
        lambda: ThemeFile("classic"),
        file.undo,
    ):
        with pytest.raises(InputError):
            edit()
    assert [path.read_text() for path in tmp_path.iterdir()] == [HEAD]


def test_a_change_by_hand_is_never_lost(tmp_path):
    file = ThemeFile(write(tmp_path))
    write(tmp_path, HEAD + "currency: £\n")
    file.set_name("Ours")
    assert file.theme.currency == "£"
    write(tmp_path, HEAD + "currency: €\n")
    with pytest.raises(InputError, match="by hand"):
        file.undo()
    assert load_theme(tmp_path).currency == "€"


@pytest.mark.parametrize(("like", "whole"), [("classic", False), ("bars", False), ("hometown", True)])
def test_random_edits_take_effect_and_keep_every_comment(tmp_path, like, whole, edits=5, seed=1):
    text = (shipped("themes") / like / "theme.yaml").read_text(encoding="utf-8")
    file = ThemeFile(write(tmp_path, text) if whole else start("New", like, within=tmp_path).folder)
    comments = re.findall(r"(?m)(?:^| )# .*", file.path.read_text(encoding="utf-8"))
    chance = random.Random(f"{seed}{like}{whole}")
    for number in range(edits):
        name = (
            chance.choice(["007", "No", "a: b", "#1", "- x", "“q”", "{x}", "1,500", "東京", "it's \\"]) + "!" * number
        )
        at, deck, group = (chance.choice(list(each)) for each in (range(32), file.theme.decks, file.theme.groups))
        match chance.randrange(4):
            case 0:
                file.rename_space(at, name)
                assert file.theme.spaces[at].name == name
            case 1:
                file.rename_token(at % 6, f"{name}{number}")
                assert file.theme.tokens[at % 6].name == f"{name}{number}"
            case 2:
                texts = file.theme.decks[deck].texts
                file.add_card(deck, name, "pay 5")
                file.remove_card(deck, len(texts) - 1)
                assert file.theme.decks[deck].texts == (*texts[:-1], name)
            case 3:
                file.set_group_colour(group, "#123456")
                assert file.theme.groups[group].colour == "#123456"
    assert re.findall(r"(?m)(?:^| )# .*", file.path.read_text(encoding="utf-8")) == comments


def test_a_tasks_texts_are_changed_added_and_taken_away_one_by_one():
    folder = start("Ours", "bars").folder
    file = ThemeFile(folder)
    rest = file.theme.spaces[4].texts[2:]
    file.set_task(4, "Sing: “no”, [twice] # loudly", 1)
    file.set_task(4, "007", 2 + len(rest))
    file.set_task(4, " ", 0)
    assert load_theme(folder).spaces[4].texts == ("Sing: “no”, [twice] # loudly", *rest, "007")
    for _ in range(2 + len(rest)):
        file.set_task(4, "")
    assert file.theme.spaces[4].texts == ()


def test_a_list_of_tasks_that_two_spaces_share_changes_for_one_alone(tmp_path):
    file = ThemeFile(write(tmp_path, "name: M\nextends: bars\nspaces:\n  4: {text: &t [a, b]}\n  8: {text: *t}\n"))
    file.set_task(4, "new", 0)
    assert (file.theme.spaces[4].texts, file.theme.spaces[8].texts) == (("new", "b"), ("a", "b"))


def test_a_list_of_tasks_keeps_its_comments(tmp_path):
    tasks = "".join(f"      - {text}  # note {text}\n" for text in ("a", "b", "c"))
    file = ThemeFile(write(tmp_path, f"name: Mine\nextends: bars\nspaces:\n  4:\n    text:\n{tasks}"))
    file.set_task(4, "new", 1)
    file.set_task(4, "", 0)
    file.set_task(4, "last", 2)
    assert file.theme.spaces[4].texts == ("new", "c", "last")
    assert re.findall(r"- (\w+) +# note (\w)", file.path.read_text()) == [("new", "b"), ("c", "c")]
