import json
from itertools import combinations
from pathlib import Path

import pytest
from theme_making import HEAD, board_of, mistakes, photograph, svg, theme_of, write

from opoly_desktop.cli import main
from opoly_desktop.errors import InputError
from opoly_desktop.games.board.spaces import EFFECTS, SPACES
from opoly_desktop.games.track.board import Effect
from opoly_desktop.themes import ThemeError, available, likeness, load_theme, summary
from opoly_desktop.themes.effects import PHRASES, parse_effect, write_effect
from opoly_desktop.themes.keys import KINDS
from opoly_desktop.themes.media import assets
from opoly_desktop.themes.model import Asset, Font
from opoly_desktop.themes.palette import are_alike
from opoly_desktop.words.wording import Wording

SHIPPED = ["classic", "horses", "hometown", "bars"]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_theme_is_whole(name):
    theme = load_theme(name)
    assert (theme.source, theme.rule_set) == (name, name)
    assert all(each.name and each.picture for each in (*theme.spaces, *theme.tokens))
    assert all(deck.emblem and deck.back for deck in theme.decks.values())
    assert theme.groups.keys() == theme.board.groups.keys()
    assert all(asset.home == name and asset.path.is_file() for asset in assets(theme))


def test_a_bar_is_in_the_group_and_colour_of_its_owner():
    theme = load_theme("bars")
    owner = theme.token(theme.board.spaces[1].group)
    assert theme.groups[owner.name].colour == owner.colour != ""


def test_the_checker_knows_just_what_the_board_game_plays():
    assert {name for name, kind in KINDS.items() if "board" in kind.games} == SPACES.keys()
    assert {name for name, phrase in PHRASES.items() if "board" in phrase.games} == EFFECTS.keys()


def test_three_lines_rename_a_space_and_its_cards(tmp_path, capsys):
    classic = load_theme("classic")
    theme = theme_of(tmp_path, f"{HEAD}rename:\n  39: Clifton Bridge\n  {classic.spaces[1].name.upper()}: Docks\n")
    assert theme.board == classic.board
    assert theme.spaces[39].picture == ("hometown", "art/spaces/bridge.svg")
    card = [card.effect for card in theme.board.decks["chance"]].index(Effect("advance", (39,)))
    assert all("Clifton Bridge" in text for text in Wording(theme).card("chance", card))
    assert main(["check", str(tmp_path), "--json"]) == 0
    told = json.loads(capsys.readouterr().out)
    assert (told["name"], told["rules"], told["decks"]) == ("Mine", "classic", {"chance": 16, "chest": 16})
    assert told["spaces"][1] == {
        "kind": "lot", "name": "Docks", "group": "brown", "price": 60, "building": 50,
        "rents": [2, 10, 30, 90, 160, 250]
    }  # fmt: skip


def test_single_spaces_change(tmp_path):
    changes = "spaces:\n  39: {price: 800}\n  1: {rents: [1, 2, 3, 4, 5, 6]}\n  12: {price: 300}\n  4: {kind: lotto}\n"
    theme = theme_of(tmp_path, HEAD + changes)
    spaces = theme.board.spaces
    assert spaces[39].rents == (100, 400, 1200, 2800, 3400, 4000)
    assert spaces[1].rents == (1, 2, 3, 4, 5, 6)
    assert spaces[12].rents == (4, 10)
    assert (spaces[4].amount, theme.spaces[4].name, theme.spaces[4].picture.home) == (100, "Lotto", "hometown")


def test_a_card_names_a_space_by_its_old_name_or_its_new(tmp_path):
    old = load_theme("classic").spaces[39].name
    cards = f"decks:\n  chance:\n    name: Luck\n    more_cards: [advance to {old}, advance to bridge]\n"
    theme = theme_of(tmp_path, f"{HEAD}rename: {{39: Bridge}}\n{cards}")
    assert [card.effect for card in theme.board.decks["chance"][16:]] == [Effect("advance", (39,))] * 2
    assert theme.spaces[7].name == "Luck"


def test_a_new_word_does_not_inherit_the_old_plural(tmp_path):
    theme = theme_of(tmp_path, f"{HEAD}words: {{utility: well}}\nrules: {{jackpot_seed: 500, jackpot: on}}")
    assert Wording(theme).say("{utilities}") == "wells"
    assert theme.rules().jackpot_seed == 500


def test_a_theme_can_turn_off_a_rule_of_its_rule_set(tmp_path):
    rules = theme_of(tmp_path, "name: A\nextends: hometown\nrules: {time_limit: off, jackpot: no, salary: 0}").rules()
    assert (rules.time_limit, rules.jackpot, rules.salary) == (0, False, 0)


def test_new_characters_take_over_the_bars(tmp_path):
    bars = load_theme("bars")
    names = ["Ann", *(token.name for token in bars.tokens[2:]), f"{{name: Bob, was: {bars.tokens[0].name}}}"]
    theme = theme_of(tmp_path, f"name: A\nextends: bars\ntokens: [{', '.join(names)}]")
    assert theme.board.groups["Bob"] == bars.board.groups[bars.tokens[0].name]
    assert theme.board.groups["Ann"] == bars.board.groups[bars.tokens[1].name]
    assert theme.token("Bob").picture == bars.tokens[0].picture


@pytest.mark.parametrize("size", [12, 24, 80])
def test_a_board_of_any_size_plays_to_the_end(tmp_path, capsys, size):
    theme = theme_of(tmp_path, board_of(size))
    assert all(space.picture for space in theme.spaces)
    assert list(theme.decks) == ["chance"]
    lots = theme.board.of_kind("lot")
    assert len({theme.spaces[at].picture for at in lots}) == min(len(lots), 22)
    colours = [group.colour for name, group in theme.groups.items() if name != "transport"]
    assert not any(are_alike(*pair) for pair in combinations(colours, 2))
    for at in theme.board.of_kind("lot"):
        lot = theme.board.spaces[at]
        assert len(set(lot.rents)) == 6 and list(lot.rents) == sorted(lot.rents) and lot.building
    effects = [card.effect for card in theme.board.decks["chance"]]
    assert Effect("next-utility") not in effects
    assert Effect("advance", (theme.board.of_kind("lot")[-1],)) in effects
    assert (
        main(
            [
                "simulate",
                str(tmp_path),
                "--players",
                "normal,normal,random",
                "--games",
                "4",
                "--seed",
                "1",
                "--jobs",
                "1",
                "--json",
            ]
        )
        == 0
    )
    assert json.loads(capsys.readouterr().out)["finished"]


def test_a_theme_that_extends_nothing_borrows_pictures_and_tokens(tmp_path):
    text = board_of(12).replace("extends: classic", "rule_set: hometown\ndecks: {chance: {cards: [pay 100]}}")
    theme = theme_of(tmp_path, text)
    assert theme.tokens == load_theme("hometown").tokens
    assert all(space.picture for space in theme.spaces) and theme.decks["chance"].back and "centre" in theme.art
    assert theme.board.spaces[1].rents == (100, 200, 300, 400)


def test_pictures_are_found_by_name_and_never_confused(tmp_path):
    files = dict.fromkeys(["art/tokens/fox.svg", "art/spaces/fox.svg", "art/decks/chance.svg", "art/table.svg"], svg())
    files |= dict.fromkeys(["Photos/2024/CAFÉ d'or.JPG", "Photos/Other.jpg", "Photos/Hotel.jpg"], photograph())
    renames = "rename: {1: Fox, 3: Cafe D’Or, 6: Chance, 8: Table, 9: Hotel}\n"
    theme = theme_of(tmp_path, HEAD + renames + 'spaces: {11: {picture: "photos\\other.JPG"}}', files)
    own = {at: space.picture.file for at, space in enumerate(theme.spaces) if space.picture.home != "classic"}
    assert own == {
        1: "art/spaces/fox.svg",
        3: "Photos/2024/CAFÉ d'or.JPG",
        9: "Photos/Hotel.jpg",
        11: "Photos/Other.jpg",
        **dict.fromkeys((7, 22, 36), "art/decks/chance.svg"),
    }
    assert theme.token("Fox").picture.file == "art/tokens/fox.svg"
    assert (theme.art["table"].home, theme.art["hotel"].home) == (str(tmp_path), "classic")


def test_fonts_and_sounds_come_from_files(tmp_path):
    files = {"My.ttf": b"\0\1\0\0", "sounds/Dice.wav": b"RIFF", "moo.ogg": b"OggS"}
    theme = theme_of(tmp_path, HEAD + "fonts: {display: my.ttf, text: bitter}\nsounds: {win: moo.ogg}", files)
    assert (theme.display_font, theme.text_font) == (Font("My", Asset(str(tmp_path), "My.ttf")), Font("Bitter"))
    assert {name: sound.file for name, sound in theme.sounds.items()} == {"dice": "sounds/Dice.wav", "win": "moo.ogg"}
    assert "not a sound" in mistakes(tmp_path, HEAD, {"sounds/Dice.wav": "text"})[0][1]


def test_installed_themes_are_listed_named_and_extended(home, tmp_path):
    town = write(home / "themes" / "My Town", HEAD + "rename: {1: Mill, 3: Pond}")
    assert available() == [*SHIPPED, str(town)]
    assert load_theme("my-town").source == str(town)
    (tmp_path / "lone.yml").write_text("name: B\nextends: My Town\nrename: {Mill: Forge}")
    theme = load_theme(tmp_path / "lone.yml")
    assert (theme.spaces[1].name, theme.spaces[3].name) == ("Forge", "Pond")
    assert load_theme(theme.source) == theme


@pytest.mark.parametrize("source", ["clasic", "no/such", "x" * 5000, "a\0b", ""])
def test_a_missing_theme_is_one_sentence(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ThemeError, match=r"no theme"):
        load_theme(source)


@pytest.mark.parametrize("kind", PHRASES)
def test_an_effect_reads_as_it_is_written(kind):
    effect = Effect(kind, PHRASES[kind].example)
    assert parse_effect(write_effect(effect)) == parse_effect(write_effect(effect).upper()) == effect


@pytest.mark.parametrize("phrase", ["collect", "pay -5", "pay 1.500", "back 0", "advance to 2", "advance to C", ""])
def test_a_wrong_effect_is_refused(phrase):
    with pytest.raises(InputError):
        parse_effect(phrase, ["A", "B"])


def test_a_theme_of_format_1_still_reads_the_same():
    folder = Path(__file__).parents[1] / "fixtures" / "theme-v1"
    theme = load_theme(folder)
    assert summary(theme) == json.loads((folder / "resolved.json").read_text(encoding="utf-8"))
    assert (theme.tokens[0].picture.file, theme.currency, theme.rules().jackpot) == ("art/tokens/boat.svg", "£", True)


@pytest.mark.parametrize(
    ("change", "framed"),
    [
        ("", {"chance", "chest"}),
        ("colours: {paper: white}\n", {"chance", "chest"}),
        ("decks: {chance: {colour: teal}}\n", {"chest"}),
        ("colours: {paper: black, ink: white}\n", set()),
    ],
)
def test_a_shipped_card_frame_is_kept_only_with_the_colours_that_it_was_drawn_for(tmp_path, change, framed):
    theme = theme_of(tmp_path, HEAD + change)
    assert {name for name, deck in theme.decks.items() if deck.face} == framed


@pytest.mark.parametrize(("change", "framed"), [("", True), ("colours: {paper: white, ink: black}\n", False)])
def test_the_bar_crawls_dark_card_frame_is_not_put_on_white_paper(tmp_path, change, framed):
    assert ("card-face" in theme_of(tmp_path, "name: Mine\nextends: bars\n" + change).art) == framed


@pytest.mark.parametrize(
    ("like", "name", "drawing"),
    [
        ("hometown", "Kirkgate Market", "market"),
        ("hometown", "St Ann’s Primary School", "school"),
        ("hometown", "Old Fire Station", "fire-station"),
        ("hometown", "Cricket Ground", "bandstand"),
        ("classic", "Rotary Club", "lot-brown"),
        ("hometown", "Bus Station", "bus-stop"),
        ("hometown", "Bridge End", "bridge"),
        ("classic", "Piccadilly Circus", "carousel-circus"),
        ("classic", "The Lighthouse", "beacon-point"),
        ("classic", "Cambridge Road", "lot-brown"),
    ],
)
def test_a_renamed_place_gets_a_drawing_that_suits_its_name(tmp_path, like, name, drawing):
    theme = theme_of(tmp_path, f"name: Mine\nextends: {like}\nrename:\n  1: {name}\n")
    assert theme.spaces[1].picture == (like, f"art/spaces/{drawing}.svg")


def test_a_drawing_is_borrowed_from_the_other_town_when_there_is_none_or_it_is_used(tmp_path):
    names = "  1: Football Ground\n  3: Old Bridge\n  6: New Bridge\n  19: Nowhere\n"
    spaces = theme_of(tmp_path, f"name: Mine\nextends: classic\nrename:\n{names}").spaces
    drawings = [(spaces[at].picture.home, spaces[at].picture.path.stem) for at in (1, 3, 6)]
    assert drawings == [("hometown", "football-ground"), ("classic", "rivet-bridge"), ("hometown", "bridge")]


def test_every_drawing_that_a_word_calls_for_is_shipped():
    shipped = {path.stem for path in likeness.drawings_for(load_theme("classic"), "spaces")}
    assert likeness._WORDS.keys() <= shipped


@pytest.mark.parametrize(
    ("name", "drawing"),
    [
        ("Calton Hill", "hill"),
        ("Haymarket", "market"),
        ("Stockbridge Library", "library"),
        ("Manor Road School", "school"),
        ("Tower Bridge", "bridge"),
        ("Victoria Park", "park"),
    ],
)
def test_a_place_is_drawn_by_its_plainest_word_or_else_by_its_ending(name, drawing):
    assert likeness.likeness(name, "hometown", ()).path.stem == drawing


def test_each_renamed_bar_gets_a_general_sign_of_its_own_unless_its_old_one_still_suits(tmp_path):
    bars = load_theme("bars").board.of_kind("bar")
    names = "".join(f"  {at}: Bowl {at}\n" for at in bars)
    theme = theme_of(tmp_path, f"name: Mine\nextends: bars\nrename:\n{names}".replace("Bowl 26", "Anchor Inn"))
    signs = {at: theme.spaces[at].picture.path.stem for at in bars}
    assert (signs[1], signs[21], signs.pop(26)) == ("bar-roxy", "bar-roxy-2", "the-anchor")
    assert len({sign for sign in signs.values() if sign.startswith("bar-")}) == len(bars) - 1
