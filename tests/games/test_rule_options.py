import re

import pytest

from opoly_desktop.games.options import OPTIONS, RuleError, in_force, presets_of, with_choices, with_preset
from opoly_desktop.games.rules import DEAL, RULE_SETS

CLASSIC, HORSES, HOMETOWN, BARS = RULE_SETS.values()


def changes(rules):
    return {name: value for name, value in in_force(rules).items() if value != getattr(RULE_SETS[rules.name], name)}


def test_the_classic_defaults():
    on = {name: value for name, value in in_force(CLASSIC).items() if value}
    assert on == {
        "auction": "open",
        "deal": "none",
        "estate": "creditor",
        "houses_per_hotel": 4,
        "start_cash": 1500,
        "salary": 200,
        "bail": 50,
    }


def test_which_rules_each_rule_set_has():
    classic = in_force(CLASSIC).keys()
    assert len(classic) == 19
    assert in_force(HORSES).keys() == classic
    assert in_force(HOMETOWN).keys() == classic - {"houses_per_hotel", "jail_freeze", "bail"} | {"stuck_tries"}
    assert in_force(BARS).keys() == {"time_limit", "target", "absent_owner", "gentle"}
    assert not in_force(DEAL)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_notes_add_up_to_the_starting_cash(rules):
    assert sum(note * count for note, count in rules.notes) == rules.start_cash


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ({"jackpot": ""}, {"jackpot": True}),
        ({"Jail-Freeze": "YES"}, {"jail_freeze": True}),
        ({"jackpot": True, "jackpot_seed": "$1,000"}, {"jackpot": True, "jackpot_seed": 1000}),
        ({"angel_of_death": "on", "bankruptcy_limit": ""}, {"angel_of_death": 120, "bankruptcy_limit": 2}),
        ({"auction": False}, {"auction": "none"}),
        ({"deal": "paid", "deal_count": "all"}, {"deal": "paid"}),
        ({"salary": 0}, {"salary": 0}),
    ],
)
def test_rules_as_people_write_them(written, read):
    assert changes(with_choices(CLASSIC, written)) == read


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_any_rule_is_turned_off_by_off(rules):
    for name in in_force(rules):
        off = OPTIONS[name].off
        assert getattr(with_choices(rules, {name: "off"}), name) == (getattr(rules, name) if off is None else off)


@pytest.mark.parametrize(
    ("rules", "written", "words"),
    [
        (CLASSIC, {"jackpott": "on"}, "no rule 'jackpott'. Did you mean 'jackpot'?"),
        (CLASSIC, {"auction": "dutch"}, "auction cannot be 'dutch'. It can be open, silent, none or off."),
        (CLASSIC, {"houses_per_hotel": 5}, "a whole number from 3 to 4"),
        (CLASSIC, {"salary": -1}, "salary cannot be '-1'"),
        (CLASSIC, {"start_cash": ""}, "start_cash cannot be ''"),
        (CLASSIC, {"jackpot": "maybe"}, "on or off"),
        (CLASSIC, {"estate": "auction", "auction": "none"}, "estate=auction and auction=none conflict"),
        (HOMETOWN, {"estate": "auction"}, "estate=auction and auction=none conflict"),
        (CLASSIC, {"jackpot_seed": 500}, "jackpot_seed tunes jackpot, which is off"),
        (HORSES, {"jackpot": "off", "jackpot_seed": 500}, "jackpot_seed tunes jackpot, which is off"),
        (CLASSIC, {"deal_count": 3}, "deal_count tunes deal, which is off"),
        (CLASSIC, {"stuck_tries": 3}, "stuck_tries has no meaning in the classic rules"),
        (HOMETOWN, {"jail_freeze": "on"}, "jail_freeze has no meaning in the hometown rules"),
        (BARS, {"salary": 50}, "salary has no meaning in the bars rules. The bars rules have: time_limit"),
    ],
)
def test_a_refusal_names_the_rules_and_the_choices(rules, written, words):
    with pytest.raises(RuleError, match=re.escape(words)):
        with_choices(rules, written)


@pytest.mark.parametrize(
    ("rules", "preset", "sets"),
    [
        (CLASSIC, "by-the-book", {}),
        (CLASSIC, "short", {"deal": "paid", "houses_per_hotel": 3, "bankruptcy_limit": 2}),
        (HORSES, "even", {"deal": "free"}),
        (HORSES, "fast", {"deal": "free", "deal_count": 4, "time_limit": 60}),
        (HOMETOWN, "short", {"deal": "paid"}),
        (BARS, "gentle", {"gentle": True}),
    ],
)
def test_presets(rules, preset, sets):
    assert changes(with_preset(rules, preset)) == sets


def test_quick_family_leaves_nobody_watching():
    for rules in CLASSIC, HORSES, HOMETOWN:
        assert with_preset(rules, "quick-family").bankruptcy_limit == 1


def test_turning_a_rule_off_drops_what_tuned_it():
    assert changes(with_choices(with_preset(HORSES, "fast"), {"deal": "off"})) == {"time_limit": 60}


def test_an_unknown_preset_lists_the_others():
    with pytest.raises(RuleError, match="no preset 'fast'") as error:
        with_preset(CLASSIC, "fast")
    assert all(preset.name in str(error.value) for preset in presets_of(CLASSIC))
