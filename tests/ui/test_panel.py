"""The players' cards, the log, passing messages and the end screen."""

import pytest
from driver import Driver
from tour import NAMES, A, B, position

from opoly_desktop.engine import Move
from opoly_desktop.session import Session
from opoly_desktop.storage.match import Sitter
from opoly_desktop.themes import load_theme
from opoly_desktop.themes.dress import dress
from opoly_desktop.ui.board import acts, panel
from opoly_desktop.ui.play.chrome import read_lines
from opoly_desktop.ui.play.log import by_turn


def told(driver):
    return [line.text for turn in by_turn(read_lines(driver.table_scene)) for line in turn.lines]


def written_in(driver, box):
    return [piece for piece in driver.app.canvas.written if box.contains(piece.box.centre)]


def test_a_roll_says_where_it_ended_only_once_the_token_has_landed(tmp_path):
    driver = position(Driver(art=False, speed="brisk"), tmp_path, "bars", [])
    driver.scene.play(Move(0, "roll", (3, 1)))
    while not isinstance(driver.scene.director.act, acts.Hop):
        driver.step(seconds=0.1)
    assert told(driver) == [f"{A} rolls 3 and 1."]
    driver.settle().scene.play(Move(0, "do"))
    assert told(driver.settle()) == [
        f"{A} rolls 3 and 1, to Kebab Van.",
        f"{A} does the challenge at Kebab Van, and earns $60.",
    ]
    assert driver.scene.session.match.story.challenges == {0: 1}


def test_a_card_shows_who_is_one_short_and_who_is_held(tmp_path):
    players = [{"owns": {16: 0, 18: 0, 6: 0, 5: 0, 15: 0, 25: 0}}, {"jailed": True, "owns": {19: 0}}]
    driver = position(Driver(art=False), tmp_path, "classic", players)
    cards = panel.player_boxes(driver.scene)
    assert [piece.text for piece in written_in(driver, cards[0])] == [A, "2/3"]
    assert "3 left" in [piece.text for piece in written_in(driver, cards[1])]
    driver.point(("player", 0))
    name, summary = written_in(driver, panel.log_box(driver.scene))[:2]
    assert name.text == A and f"Needs Rivet Bridge, from {B}." in summary.text


def test_a_crowded_panel_gives_every_player_a_numbered_chip_for_each_group(tmp_path):
    players = [{"owns": dict.fromkeys((1, 6, 8, 11, 16, 21, 26, 31, 5, 15), 0)}, {"owns": {13: 0}}]
    driver = position(Driver(art=False), tmp_path, "classic", players, count=8)
    cards = panel.player_boxes(driver.scene)
    crowded, sparse = ([piece.text[0] for piece in written_in(driver, cards[seat])[1:]] for seat in (0, 1))
    assert (sorted(crowded), sparse) == (list("11111122"), ["1"])


@pytest.mark.parametrize("theme", ["classic", "hometown"])
def test_names_are_in_one_size_which_larger_text_never_lessens(tmp_path, theme):
    sizes = []
    for large in False, True:
        driver = position(Driver(art=False, large_text=large), tmp_path, theme, [], count=6)
        cards = panel.player_boxes(driver.scene).values()
        (size,) = {round(written_in(driver, card)[0].size, 2) for card in cards}
        sizes.append(size)
    assert 14 <= sizes[0] <= sizes[1]


def test_those_who_are_out_give_their_room_to_the_rest():
    driver = Driver(art=False, large_text=True).start(players=",".join(NAMES)).settle()
    before = panel.player_boxes(driver.scene)
    for seat in range(4):
        driver.scene.play(Move(seat, "resign"))
    after = panel.player_boxes(driver.settle().scene)
    assert after[0].h < before[0].h < after[7].h and not driver.layout_faults()


def test_a_message_lies_over_the_log_and_cuts_none_of_it():
    driver = Driver(art=False).start(players=",".join(NAMES[:6])).settle()
    driver.app.notify("Saved.")
    canvas = driver.step().app.canvas
    (box,) = driver.app.notices.boxes(canvas, driver.scene.notice_spot(canvas.box)).values()
    assert box.kept_in(panel.log_box(driver.scene)) == box
    assert not [piece for piece in canvas.written if piece.box.overlaps(box)]
    assert len(driver.step(seconds=9).app.canvas.written) > len(canvas.written)


@pytest.mark.parametrize("first, second", [("classic", "horses"), ("horses", "classic")])
def test_the_log_of_a_continued_game_takes_a_new_themes_words(first, second):
    session = Driver(art=False).start(first, "Ann,Bank,Cy", seed=3).table_scene.session
    session.match.sitters = [Sitter("normal")] * 3
    while session.game.table.turns < 60 and not session.is_over:
        if idea := session.computer_idea(wait=True):
            session.play(idea.move)
    continued, look = Session(session.match.copy()), dress(load_theme(first), load_theme(second))
    for each in session, continued:
        each.restyle(look)
    assert continued.match.story.log == session.match.story.log


def test_those_who_tie_share_a_place(tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [{"cash": 9}, {"cash": 2000}], count=4)
    driver.key("escape").click("Finish now").click("Confirm").settle()
    assert sorted(piece.text for piece in driver.written if piece.text[1:] in ("st", "nd", "rd", "th")) == [
        "1st",
        "2nd",
        "2nd",
        "4th",
    ]
