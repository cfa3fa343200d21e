import pytest
from theme_making import HEAD, board_of, svg, theme_of, write

from opoly_desktop.themes import ThemeError, load_theme
from opoly_desktop.themes.dress import dress, fits, new_tokens
from opoly_desktop.themes.media import assets
from opoly_desktop.themes.watch import Watcher


def test_only_the_same_deeds_in_the_same_places_fit(tmp_path):
    classic = load_theme("classic")
    assert fits(classic, load_theme("horses"))
    assert fits(classic, theme_of(tmp_path, HEAD + "spaces: {1: {price: 5}}"))
    others = [load_theme("hometown"), load_theme("bars"), theme_of(tmp_path, board_of(40))]
    assert not any(fits(classic, other) for other in (*others, theme_of(tmp_path, HEAD + "spaces: {1: {group: red}}")))


@pytest.mark.parametrize("names", [("classic", "horses"), ("horses", "classic")])
def test_a_new_look_keeps_the_rules_and_nothing_of_the_old_look(names):
    current, look = map(load_theme, names)
    dressed = dress(current, look)
    assert dressed.board is current.board and dressed.rules() == current.rules()
    assert (dressed.name, dressed.words, dressed.tokens) == (look.name, look.words, look.tokens)
    assert {asset.home for asset in assets(dressed)} == {look.source}
    for space, shown in zip(current.board.spaces, dressed.spaces, strict=True):
        theirs = look.board.spaces[look.spaces.index(shown)]
        assert (theirs.kind, theirs.decks) == (space.kind, space.decks)
    for deck, cards in current.board.decks.items():
        stories = set(zip(look.board.decks[deck], look.decks[deck].texts, strict=True))
        assert set(zip(cards, dressed.decks[deck].texts, strict=True)) == stories
    assert dress(dressed, current) == current


def test_a_card_that_the_new_look_has_no_story_for_shows_none(tmp_path):
    current = theme_of(
        tmp_path, HEAD + "decks: {chance: {cards: [{effect: pay 7, text: Old}]}}\nspaces: {4: {kind: lotto}}"
    )
    dressed = dress(current, load_theme("horses"))
    assert (dressed.decks["chance"].texts, dressed.spaces[4].name) == (("",), "Lotto")


def test_players_keep_their_token_or_get_a_spare_one(tmp_path):
    classic, look = load_theme("classic"), theme_of(tmp_path, HEAD + "tokens: [Fox, Gran]")
    assert new_tokens(classic, look, ["Owl", "Fox", "Swan"]) == ["Gran", "Fox", "Pawn 1"]


def test_a_watcher_tells_each_change_once(tmp_path, home):
    base = write(home / "themes" / "base")
    watcher = Watcher(theme_of(tmp_path / "town", "name: A\nextends: base"), interval=0)
    write(tmp_path / "town", "name: AB\nextends: base", {"theme.yaml~": ""})
    assert (watcher.poll().name, watcher.poll()) == ("AB", None)
    write(base, HEAD + "rename: {1: ")
    assert isinstance(watcher.poll(), ThemeError) and watcher.poll() is None
    write(base, HEAD + "rename: {1: Mill}")
    assert watcher.poll().spaces[1].name == "Mill"
    (base / "mill.svg").write_text(svg())
    assert watcher.poll().spaces[1].picture.file == "mill.svg"
    (base / "mill.svg").unlink()
    assert (watcher.poll().spaces[1].picture.is_shipped, watcher.poll()) == (True, None)
    assert Watcher(load_theme("classic"), interval=0).poll() is None
