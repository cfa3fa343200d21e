import random
import re

import pytest
from theme_making import HEAD, board_of, mistakes, photograph, theme_of, write

from opoly_desktop.cli import main
from opoly_desktop.folders import shipped
from opoly_desktop.themes import ThemeError, load_theme, reference, summary
from opoly_desktop.themes.advice import check

SHIPPED = ["classic", "horses", "hometown", "bars"]


def test_all_mistakes_come_at_once_with_file_line_and_remedy(tmp_path, capsys):
    lines = {
        "curency: £": "Did you mean 'currency'?",
        "rename:": "",
        "  40: Nowhere": "from 0 to 39",
        "  Kiper Lane: Docks": "Did you mean 'Kipper Lane'?",
        "spaces:": "",
        "  1: {price: cheap}": "whole number",
        "  3: {group: bronw}": "Did you mean 'brown'?",
        "  6: {rents: [1, 2]}": "needs 6 rents",
        "  7: {deck: chanse}": "Did you mean 'chance'?",
        "  8: {picture: gone.jpg}": "no file",
        "  9: {kind: spin}": "no spin spaces",
        "  11: {amount: 5}": "make the kind tax",
        "  13: {kind: tax}": "no amount",
        "  14: {kind: transprot}": "Did you mean 'transport'?",
        "decks: {chest: {more_cards: [colect 50]}}": "Did you mean 'collect 50'?",
        "colours: {ink: blak}": "Did you mean 'black'?",
        "rules: {auction: loud}": "open, silent",
        "tokens: [Fox, fox]": "Two tokens",
        "name: Again": "repeated from line 1",
    }
    assert main(["check", str(write(tmp_path, HEAD + "\n".join(lines)))]) == 1
    told = capsys.readouterr().err.splitlines()
    expected = [(number, remedy) for number, remedy in enumerate(lines.values(), 3) if remedy]
    assert len(told) == len(expected)
    for line, (number, remedy) in zip(told, expected, strict=True):
        assert line.startswith(f"{tmp_path / 'theme.yaml'}:{number}: ") and remedy in line


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "key: value"),
        ("name: A", 1, "no board"),
        ("extends: classic", 1, "no name"),
        ("name: A\nextends: clasic", 2, "Did you mean 'classic'?"),
        (HEAD + "format: 2\nhologram: yes", 3, "newer Opoly"),
        (HEAD + "rules: classic", 3, "rule_set: classic"),
        (HEAD + "rename:\n  1: A\n  1: B", 5, "repeated"),
        (HEAD + "rename:\n  1: A\n  Kipper Lane: B", 5, "also named on line 4"),
        (HEAD + "rename:\n  1: Flat #B", 4, "cut"),
        (HEAD + "rename:\n  1: Table # 4", 4, "cut"),
        (HEAD + "rename:\n  1: #1 Club", 4, "quotes"),
        (HEAD + "rename:\n  1: !Kung Cafe", 4, "quotes"),
        (HEAD + "rename:\n  1: &Co Shop", 4, "quotes"),
        (HEAD + "rename:\n  1: Note: this", 4, "colon"),
        (HEAD + "rename:\n  1: A\n 3: B", 5, "Line it up"),
        (HEAD + 'rename:\n  1: "Open\n  3: B', 4, "not closed"),
        (HEAD + 'rename:\n  1: "\\0"', 4, "not text"),
        (HEAD + "spaces:\n  1: {price: 1.500}", 4, "whole number"),
        (HEAD + "spaces:\n  1: {name: Fish, Chips}", 4, "comma"),
        (HEAD + "spaces:\n  10: {kind: rest}", 3, "jail"),
        (HEAD + "---\nname: B", 4, "one theme"),
        (HEAD + "board: [{kind: start}, {name: A, group: red, price: 5}]", 3, "12 to 80"),
        (board_of(81), board_of(81).split("board:")[0].count("\n") + 2, "Cut it to 80"),
        ("name: A\nextends: bars\ndecks: {truth: {more_cards: [jail card]}}", 3, "cannot play"),
    ],
)
def test_a_mistake_names_its_line_and_cause(tmp_path, text, line, cause):
    found = mistakes(tmp_path, text)
    assert any(at == line and cause in message for at, message in found), found


CLEAN = """\
name: Café d’Or
extends: classic
rename:
  1: "No"
  3: "007"
  6: "5:30 Club"
  8: "Table #4"
spaces:
  39: {name: "Pier #9", price: 1500, rents: [50, 200, 600, 1400, 1700, 2000]}
groups:
  light-blue:
    colour: "#ff0000"
tokens:
  - name: "Bus #2"
    about: Say “hi”, and go
  - Fox
"""
TYPED = {
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "copied from a page": f"```yaml\n{CLEAN}```\n",
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "tabs": CLEAN.replace("  ", "\t").replace(": ", ":\t"),
    "tabs for fours": CLEAN.replace("    ", "\t"),
    "hard spaces": CLEAN.replace("  ", "\u00a0\u00a0"),
    "curly quotes": re.sub('"(.*?)"', r"“\1”", CLEAN),
    "single curly quotes": re.sub('"(.*?)"', r"‘\1’", CLEAN),
    "no quotes": CLEAN.replace('"', ""),
    "keys in capitals": re.sub(r"[a-z-]+:", lambda key: key[0].upper(), CLEAN),
    "other spellings": CLEAN.replace("colour", "Color").replace("light-blue", "Light Blue"),
    "money": CLEAN.replace("1500", "$1,500").replace("1400", "1,400").replace("200,", "£200,"),
    "tight list": CLEAN.replace("50, 200, 600, 1400, 1700, 2000", "50,200,600,1400,1700,2000"),
    "short colour": CLEAN.replace('"#ff0000"', "#F00  # red"),
    "comments": CLEAN.replace('"', "").replace("\n", "  #1 note\n"),
    "folded text": CLEAN.replace("about: Say", "about: >\n      Say\n     "),
}


@pytest.mark.parametrize("how", TYPED)
def test_a_file_as_people_type_it_gives_the_same_theme(tmp_path, how):
    clean = theme_of(tmp_path, CLEAN)
    assert [summary(clean)["spaces"][at]["name"] for at in (1, 3, 6, 8)] == ["No", "007", "5:30 Club", "Table #4"]
    assert theme_of(tmp_path, TYPED[how]) == clean


def test_the_main_file_may_be_yml_in_any_case(tmp_path):
    (tmp_path / "Theme.YML").write_text(HEAD)
    assert load_theme(tmp_path).name == "Mine"


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("rename: {1: Llanfairpwllgwyngyll}", "too long to read"),
        ("rename: {1: Tugboat Wharf}", "Spaces 1 and 3"),
        ("groups: {brown: '#c83a30'}", "brown and red are too alike"),
        ("tokens: [Gran, Fox]", "only 2 can play"),
        ("colours: {ink: beige}", "too alike to read"),
        ("decks: {chance: {more_cards: [advance to 22]}}", "loop"),
        ("spaces: {4: {kind: task, name: A, effect: back 1}, 3: {kind: task, name: B, effect: advance to 4}}", "loop"),
        ("decks: {chance: {more_cards: [{effect: pay 5, text: 'A {hous}'}]}}", "Did you mean 'house'?"),
        ("decks: {chanse: {name: Luck}}", "Did you mean 'chance'?"),
        ("spaces: {39: {price: 4000}}", "starting cash"),
    ],
)
def test_what_would_spoil_a_game_is_a_warning(tmp_path, text, warning):
    _, (found, *_) = check(write(tmp_path, HEAD + text))
    assert found.warning and found.line == 3 and warning in found.message


def test_a_misnamed_photograph_is_a_warning_and_a_cut_one_a_mistake(tmp_path):
    _, (found,) = check(write(tmp_path, HEAD, {"Kiper Lane.jpg": photograph()}))
    assert "Did you mean 'Kipper Lane'?" in found.message
    assert str(found).startswith(f"{tmp_path / 'Kiper Lane.jpg'}: warning: ")
    with pytest.raises(ThemeError, match=r"start\.png:1: .*damaged"):
        check(write(tmp_path, HEAD, {"start.png": photograph("PNG")[:-60]}))


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_theme_has_no_warnings(name):
    assert check(name)[1] == ()


def damaged(line, chance):
    at = chance.randrange(len(line) + 1)
    words = re.split(r"(\w+)", line)
    words[chance.randrange(len(words))] = chance.choice(["", "0", "-1", "9" * 30, "[]", "{}", "jail", "bar", "²", "~"])
    sign = chance.choice(":#{}[],\"'“-&*!|>%@\\\t\0?")
    return chance.choice(
        [
            "",
            f"{line}\n{line}",
            line[:at],
            line[at:],
            f" {line}",
            line[:at] + sign + line[at + 1 :],
            *["".join(words)] * 4,
        ]
    )


@pytest.mark.parametrize("name", SHIPPED)
def test_a_damaged_line_gives_a_theme_or_a_message_with_its_place(tmp_path, name, every=None, seed=1):
    chance = random.Random(seed)
    lines = (shipped("themes") / name / "theme.yaml").read_text(encoding="utf-8").splitlines()
    refused, every = 0, every or len(lines) // 45
    for at in range(seed % every, len(lines), every):
        write(tmp_path, "\n".join([*lines[:at], damaged(lines[at], chance), *lines[at + 1 :]]))
        try:
            theme, _ = check(tmp_path)
        except ThemeError as error:
            refused += 1
            assert error.problems
            assert all(each.file == str(tmp_path / "theme.yaml") for each in error.problems)
            assert all(1 <= each.line <= len(lines) + 1 for each in error.problems)
        else:
            assert all(space["name"] and space["kind"] for space in summary(theme)["spaces"])
            assert theme.groups.keys() == theme.board.groups.keys()
    assert refused


@pytest.mark.parametrize(("file", "text"), reference.pages().items(), ids=list(reference.pages()))
def test_the_reference_and_the_schema_are_current(file, text, pytestconfig):
    written = (pytestconfig.rootpath / "docs" / file).read_text(encoding="utf-8")
    assert written == text, "Run: python -m opoly_desktop.themes.reference docs"


def test_the_examples_in_the_guide_are_sound(tmp_path, pytestconfig):
    guide = (pytestconfig.rootpath / "docs" / "making-a-theme.md").read_text(encoding="utf-8")
    first, *others = re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
    for example in first, *(first + other for other in others):
        assert check(write(tmp_path, example))[1] == ()
