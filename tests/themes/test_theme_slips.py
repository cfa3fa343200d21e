"""Slips of layout: each is told at its own line, and hides no other mistake."""

import re

import pytest
from theme_making import HEAD, mistakes, photograph, theme_of, write

from opoly_desktop.themes.advice import check

SOUND = """\
name: Mine
extends: classic
rename:
  1: Mill
  3: Pond   # brown
  5: Temple Meads
tokens:
  - Gran
  - Fox
  - Owl
decks:
  chance:
    name: Gossip
    more_cards:
      - collect 50
      - pay 15
words:
  house: tent
  hotel: caravan
currency: £
""".splitlines()
SLIPS = {
    "no space after the colon": lambda line: line.replace(": ", ":"),
    "no colon": lambda line: line.replace(":", ""),
    "an equals sign": lambda line: line.replace(": ", " = "),
    "no space after the dash": lambda line: line.replace("- ", "-"),
    "no dash": lambda line: line.replace("- ", ""),
    "a space too many": lambda line: f" {line}",
    "a space too few": lambda line: line.removeprefix(" "),
    "no indent": lambda line: line if line.endswith(":") else line.lstrip(),
    "an open quote": lambda line: re.sub("(: |- )", r'\1"', line),
    "an open bracket": lambda line: re.sub("(: |- )", r"\1[", line),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_told_at_its_own_line_and_the_rest_is_still_checked(tmp_path, slip):
    for at, line in enumerate(SOUND):
        if (slipped := SLIPS[slip](line)) == line or line.startswith("extends") or line == "  chance:":
            continue
        found = mistakes(tmp_path, "\n".join([*SOUND[:at], slipped, *SOUND[at + 1 :], "adults: perhaps"]))
        assert [number for number, _ in found] == [at + 1, len(SOUND) + 1], (slipped, found)
        assert found[0][1].startswith(f"'{slipped.partition('  #')[0].strip()}'")


def test_several_slips_come_at_once_each_with_what_to_write(tmp_path):
    lines = {
        "curency: £": "Did you mean 'currency'?",
        "rename:": "",
        "  5:Temple Meads": "Write '5: Temple Meads'.",
        "15: Parkway": "begin it with 2 spaces",
        '  16: "Open': "not closed",
        "  18: !Kung": "quotes",
        "tokens:": "",
        "  - Fox": "",
        "  -Gran": "Write '- Gran'.",
        "  Owl": "Write '- Owl'.",
        "    - Swan": "begin it with 2 spaces",
        "decks:": "",
        "  # chance:": "",
        "  #   more_cards:": "",
        "      - collect 50": "under 'chance:' and 'more_cards:' above. Take the # off",
        "words:": "",
        "  house = tent": "Write 'house: tent'.",
    }
    expected = [(number, remedy) for number, remedy in enumerate(lines.values(), 3) if remedy]
    found = mistakes(tmp_path, HEAD + "\n".join(lines))
    assert [number for number, _ in found] == [number for number, _ in expected]
    assert [told for (_, told), (_, remedy) in zip(found, expected, strict=True) if remedy not in told] == []


@pytest.mark.parametrize(
    "text",
    [
        "tokens:\n- Gran\n- name: Fox\n  about: A long tale\n    that runs = on\n-\n  name: Owl",
        "tokens: [\nGran,\nFox\n]\nabout:\n  name = game",
        "about: |\n  house = tent\n  -Gran\ngroups:\n    brown:\n        teal",
        'about: "two\nlines"\nspaces:\n  1:\n    {price: 70}\n  3: &dear\n    price: 90\n  6:\n    <<: *dear',
        "spaces:\n  # old:\n    5:\n      rents:\n      - 1\n      - 2\n      - 3\n      - 4\n      price: 90",
    ],
)
def test_other_ways_to_lay_out_yaml_are_no_slips(tmp_path, text):
    assert theme_of(tmp_path, HEAD + text).name == "Mine"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("win £1,500", "collect 1500"),
        ("colect 70", "collect 70"),
        ("lose 20", "pay 20"),
        ("go back 2 spaces", "back 2"),
        ("go to Kiper Lane", "advance to Kipper Lane"),
        ("move to 5", "advance to 5"),
        ("go to the nearest utility", "next utility"),
        ("go straight to jail", "go to jail"),
    ],
)
def test_an_effect_in_other_words_gets_a_suggestion(tmp_path, written, meant):
    ((_, message),) = mistakes(tmp_path, f"{HEAD}decks: {{chance: {{more_cards: ['{written}']}}}}")
    assert message.endswith(f"Did you mean '{meant}'?")


def test_a_copy_of_a_photograph_serves_and_of_two_the_winner_is_named(tmp_path):
    files = dict.fromkeys(["Kipper Lane (1).jpg", "Fox (2).jpg", "photos/Fox.jpg"], photograph())
    theme, (warning,) = check(write(tmp_path, HEAD, files))
    assert theme.spaces[1].picture.file == "Kipper Lane (1).jpg"
    assert warning.file.endswith("Fox (2).jpg") and "'Fox' shows photos/Fox.jpg instead" in warning.message
