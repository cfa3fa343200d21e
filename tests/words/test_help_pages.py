import re
from dataclasses import replace

import pytest

from opoly_desktop.games.options import OPTIONS, options_of, presets_of
from opoly_desktop.themes import load_theme
from opoly_desktop.words.help import help_pages

THEMES = {name: load_theme(name) for name in ("classic", "horses", "hometown", "bars")}


def text_of(theme, rules):
    return "\n".join(line for page in help_pages(theme, rules) for line in (page.title, *page.paragraphs))


def variations(theme):
    """Each house rule at each of its values, beside the same rules without it."""
    for option in options_of(theme.rules()):
        base = theme.rules(choices={option.tunes: "on"} if option.tunes else {})
        for value in option.values or ((777,) if option.within else (True, False)):
            if value != getattr(base, option.name):
                yield option.name, base, replace(base, **{option.name: value})


def every_text(theme):
    yield text_of(theme, theme.rules("deal"))
    yield from (text_of(theme, theme.rules(preset=preset.name)) for preset in presets_of(theme.rules()))
    yield from (text_of(theme, rules) for _, _, rules in variations(theme))


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_house_rule_changes_the_help(theme):
    changed = list(variations(theme))
    assert {name for name, _, _ in changed} == {name for name in OPTIONS if theme.rule_set in OPTIONS[name].rule_sets}
    for name, base, rules in changed:
        assert text_of(theme, rules) != text_of(theme, base), name


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_no_gap_is_left_unfilled(theme):
    for text in every_text(theme):
        assert not re.search(r"[{}]|  | [,.]|\bNone\b", text)


def test_the_ranch_speaks_only_its_own_words():
    for text in every_text(THEMES["horses"]):
        assert not re.search(r"house|hotel|jail|street", text, re.IGNORECASE)


def test_help_follows_the_rule_set():
    ranch, town = (text_of(THEMES[name], THEMES[name].rules()) for name in ("horses", "hometown"))
    assert all(words in ranch for words in ("$1,630", "Farrier costs $50", "pay $100", "cannot pay to leave early"))
    assert "7 or 11 wins three times your bet" in town
    assert not re.search(r"build|jail", town, re.IGNORECASE)


def test_help_names_the_boards_own_spaces(tmp_path):
    (tmp_path / "theme.yaml").write_text("name: Mine\nextends: classic\nrename: {0: 'Our {house}', 4: Toll Gate}")
    theme = load_theme(tmp_path)
    text = text_of(theme, theme.rules())
    assert "landing on Our {house} pays $200" in text
    assert "Toll Gate costs $200" in text
