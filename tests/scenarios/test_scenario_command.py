import json

import pytest

from opoly_desktop.cli import main
from opoly_desktop.scenarios import play, read_scenarios
from opoly_desktop.words import Wording

TWO = "title: T\nplayers: {Ann: {}, Bob: {}}\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(content, *flags):
        file = tmp_path / "case.yaml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["scenario", str(file), *flags]), *capsys.readouterr()

    return run


def test_json_is_the_final_position_on_a_line_of_its_own(run):
    status, out, _ = run(
        """
rules: {jackpot: true}
players:
  Ann: {cash: 900, at: 0, owns: {1: 2, 3: 2, 5: mortgaged, 37: hotel, 39: 4}, holds: [jail-card]}
  Bob: {jailed: true, tries: 2}
decks: {chance: [back 3]}
steps: [Ann roll 3 4]
---
theme: bars
players: {Ann: {shots: 2}, Bob: }
---
""",
        "--json",
    )
    first, second = map(json.loads, out.splitlines())
    owns = {"1": 2, "3": 2, "5": "mortgaged", "37": "hotel", "39": 4}
    assert status == 0
    assert first == {
        "players": {
            "Ann": dict(cash=700, at=4, jailed=False, out=False, worth=3670, owns=owns, holds=["jail-card"]),  # noqa: C408
            "Bob": {"cash": 1500, "at": 10, "jailed": True, "out": False, "worth": 1500, "owns": {}, "holds": []},
        },
        "pot": 200,
        "bank": {"houses": 24, "hotels": 11},
        "waiting": {"for": "end", "who": ["Ann"]},
        "winners": None,
    }
    assert second["players"]["Ann"]["shots"] == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (TWO + "steps: [Ann roll 1 2, Bob buy]", "T: step 2, 'Bob buy', is refused: Bob cannot play 'buy'"),
        (TWO + "steps: [not Ann roll 1 2]", "T: step 1, 'not Ann roll 1 2': The move should be refused"),
        (TWO + "steps: [not Ann biuld 1]", "Did you mean 'build'?"),
        (TWO + "steps: [not Anne build 1]", "Did you mean 'Ann'?"),
        (TWO + "steps: [Ann roll 1 3]\nexpect: {players: {Ann: {cash: 1}}}", "Ann.cash should be 1, but is 1300"),
        (TWO + "steps: [Ann roll 1 2, Ann buy]\nexpect: {players: {Ann: {owns: {}}}}", 'but is {"3": 0}'),
        (TWO + "expect: {waiting: {who: [Ann, Bob]}}", 'but is ["Ann"]'),
        (TWO + "expect: {waiting: null}", "waiting should be null"),
        (TWO + "expect: {pot: false}", "pot should be false"),
        (TWO + "expect: {players: {Ann: {csah: 1}}}", "no players.Ann.csah. Did you mean 'cash'?"),
        (TWO + "step: []", "unknown key 'step'. Did you mean 'steps'?"),
        (TWO + "steps: Ann roll", "must be a list"),
        (TWO + "theme: nowhere", "nowhere"),
        (TWO + "game: chess", "board or deal"),
        (TWO + "rules: {jackpott: true}", "Did you mean 'jackpot'?"),
        (TWO + "angel: Ann", "needs the rule angel_of_death"),
        (TWO + "decks: {chanse: [back 3]}", "Did you mean 'chance'?"),
        (TWO + "decks: {chance: [dance]}", "is not an effect"),
        (TWO + "title: again", "case.yaml:3: this is not valid YAML: 'title' is given twice"),
        ("players: {Ann: {}}", "2 to 8 players, not 1"),
        ("players: [Ann, Bob]", "'players' must be written as"),
        ("players: {Ann: {cash: -1}, Bob: {}}", "Ann's 'cash' must be a whole number of 0 or more"),
        ("players: {Ann: {at: 40}, Bob: {}}", "no space 40"),
        ("players: {Ann: {jailed: maybe}, Bob: {}}", "true or false"),
        ("players: {Ann: {owns: {2: 0}}, Bob: {}}", "has no deed"),
        ("players: {Ann: {owns: {5: 1}}, Bob: {}}", "can only be: 0, mortgaged"),
        ("players: {Ann: {owns: {1: 0}}, Bob: {owns: {1: 0}}}", "owned twice"),
        ("players: {Ann: {owns: {1: 4, 3: 4, 6: 4, 8: 4, 9: 4, 11: 4, 13: 4, 14: 4, 16: 1}}, Bob: }", "bank's 32"),
        ("players: {Ann: {holds: [joker]}, Bob: {}}", "only hold a jail-card"),
        ("players: {Ann: {token: fox}, Bob: {token: Fox}}", "same token"),
        ("players: {Ann: {", "not valid YAML"),
        ("players: &a {Ann: *a}", "not valid YAML"),
        ("- a list", "a scenario has keys"),
        ("# nothing", "holds no scenario"),
        (b"\x89PNG\x00\xff", "not plain YAML text"),
    ],
)
def test_a_failure_is_one_line_that_names_the_cause(run, content, words):
    status, _, err = run(content)
    assert status == 1
    assert words in err
    assert len(err.splitlines()) == 1


def test_a_missing_file(tmp_path, capsys):
    assert main(["scenario", str(tmp_path / "gone.yaml")]) == 1
    assert "gone.yaml: cannot be read" in capsys.readouterr().err


def test_one_failure_does_not_hide_the_next(run):
    status, out, err = run("---\n".join([TWO + "steps: [Bob end]\n", TWO, TWO + "expect: {pot: 1}\n"]))
    assert (status, out, len(err.splitlines())) == (1, "1 scenario passed, 2 failed.\n", 2)


def test_plain_words_stay_words(run):
    content = "players: {No: {jailed: yes}, 007: {}}\nsteps: [No roll 1 2]\nexpect: {waiting: {who: [007]}}"
    assert run(content.encode("utf-16"))[0] == 0


def test_a_preset_a_seed_and_a_pot_may_stand_among_the_rules(run):
    beside = run(TWO + "preset: even\nseed: 5\npot: 9", "--json")
    assert run(TWO + "rules: {preset: even, seed: 5, pot: 9}", "--json") == beside
    assert run(TWO + "rules: {preset: even, seed: 6, pot: 9}", "--json") != beside


def test_written_cash_overrides_a_paid_deal(run):
    ann = json.loads(run("preset: short\nplayers: {Ann: {cash: 7}, Bob: {}}", "--json")[1])["players"]["Ann"]
    assert (ann["cash"], len(ann["owns"])) == (7, 14)


def test_the_ledger_the_decks_and_the_theme_stay_true(tmp_path):
    file = tmp_path / "case.yaml"
    file.write_text(
        "pot: 50\nplayers: {Ann: {cash: 1, holds: [jail-card]}, Bob: {}}\n"
        "decks: {chance: [collect 7, jail card, back 3]}"
    )
    theme, game = play(read_scenarios(file)[0])
    assert game.table.bank == -1551
    assert [len(game.secrets.decks[deck]) for deck in ("chance", "chest")] == [17, 15]
    assert Wording(theme).card("chance", game.secrets.decks["chance"][0]) == ("", "Collect $7.")
