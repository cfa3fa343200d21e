"""The players' cards, the log, passing messages and the end screen."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest
from driver import Driver
from tour import NAMES, A, B, position

from opoly_desktop.engine import Move
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.painting.box import Box
from opoly_desktop.session import Session
from opoly_desktop.storage.match import Sitter
from opoly_desktop.themes import load_theme
from opoly_desktop.themes.dress import dress
from opoly_desktop.ui.board import acts, panel
from opoly_desktop.ui.board.banners import SetCelebrated
from opoly_desktop.ui.board.holdings import Holding, holdings_of, paint_holdings, tiles_in
from opoly_desktop.ui.board.player_card import parts_of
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
        f"{A} rolls 4 and lands on Kebab Van.",
        f"{A} does the challenge, and earns $60.",
    ]
    assert driver.scene.session.match.story.challenges == {0: 1}


@pytest.mark.parametrize(("theme", "news"), [("classic", "stays in jail."), ("hometown", "is still stuck.")])
def test_a_failed_roll_for_freedom_is_told_to_suit_the_space(theme, news, tmp_path):
    driver = position(Driver(art=False), tmp_path, theme, [{"jailed": True}])
    driver.scene.play(Move(0, "roll", (1, 2)))
    assert told(driver.settle()) == [f"{A} rolls 1 and 2, and {news}"]


@pytest.mark.parametrize(
    ("dice", "news"),
    [((2, 2), "a double 2 for the bet, and wins $500"), ((1, 2), "1 and 2 for the bet, and loses $100")],
)
def test_a_bet_is_told_in_one_line(dice, news, tmp_path):
    driver = position(Driver(art=False), tmp_path, "hometown", [{"at": 9}])
    driver.scene.play(Move(0, "roll", (1, 2)), Move(0, "bet", (100,)), Move(0, "roll", dice))
    assert told(driver.settle()) == [f"{A} rolls 3 and lands on Lotto.", f"{A} rolls {news}."]


def test_a_stuck_player_is_never_said_to_be_in_a_place(tmp_path):
    driver = position(Driver(art=False), tmp_path, "hometown", [{"at": 5}, {"jailed": True}], count=2)
    driver.scene.play(Move(0, "roll", (1, 2)))
    assert f"{B}, a double gets you moving." in driver.settle().text
    driver.scene.play(Move(1, "roll", (1, 1)))
    assert {f"{A} is stuck.", f"A double gets {B} moving."} <= {*told(driver.settle())}


@pytest.mark.parametrize(
    ("give", "get", "line"), [(50, 0, f"{A} offers $50 to {B} as a gift."), (0, 50, f"{A} asks {B} for $50.")]
)
def test_an_offer_with_one_side_is_a_gift_or_a_request(give, get, line, tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [])
    driver.scene.play(Move(0, "offer", (1, Goods(cash=give), Goods(cash=get))))
    assert line in told(driver.settle())


@pytest.mark.parametrize("theme", ["classic", "horses"])
def test_a_completed_set_is_told_once_on_the_stage_and_fits_its_ribbon(theme, tmp_path):
    players = [{"at": 13, "owns": {18: 0, 19: 0}}]
    driver = position(Driver((1024, 640), art=False, speed="brisk"), tmp_path, theme, players, ["A roll 1 2"])
    driver.scene.play(Move(0, "buy"))
    while not isinstance(act := driver.scene.director.act, SetCelebrated):
        driver.step(seconds=0.1)
    assert not [piece for piece in written_in(driver.step(seconds=0.6), driver.scene.stage.above) if A in piece.text]
    ribbon = driver.app.canvas.blank(456, 88)
    act._paint_ribbon(ribbon)
    assert [(piece.text.startswith(A), piece.cut) for piece in ribbon.written] == [(True, False)]


def test_the_log_always_names_a_player_who_acts_out_of_turn(tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [{"owns": {1: 0}}, {"owns": {5: 0, 15: 0}}])
    driver.scene.play(Move(0, "offer", (1, Goods(deeds=(1,)), Goods(cash=50))), Move(1, "accept"))
    assert f"Agreed. {B} gets Kipper Lane. {A} gets $50." in driver.settle().text


def test_the_turning_point_is_where_the_winner_pulled_clear_and_not_a_lead_of_small_change():
    driver = Driver(art=False).start().settle()
    game, story = driver.game, driver.scene.session.match.story
    game.table.turns, game.table.players[1].cash = 6, 9000
    story.worths = [(0, (5, 4)), (1, (5, 4)), (2, (5, 6)), (3, (5, 3000)), (4, (5, 3100))]
    driver.key("escape").click("Finish now").click("Confirm").settle()
    assert "Bob pulled clear on turn\N{NO-BREAK SPACE}3." in driver.text


@pytest.mark.parametrize(
    ("terms", "told"),
    [
        ("give 39 get $1400", "Anne-Marie paid $1,400 in a trade, and Wolfgang pulled clear."),
        ("get 37", f"{A} completed The Skyline on turn"),
    ],
)
def test_the_turning_point_names_the_trade_or_the_set_that_made_it(tmp_path, terms, told):
    players, steps = [{"owns": {39: 0}}, {"owns": {37: 0}, "cash": 1600}], [f"A offer B {terms}"]
    driver = position(Driver(art=False), tmp_path, "classic", players, steps, count=2).click("Accept").settle()
    story, turn = driver.scene.session.match.story, driver.game.table.turns
    story.worths, driver.game.table.turns = [(turn - 1, (1900, 1950)), (turn, (2900, 950))], turn + 2
    assert told in driver.key("escape").click("Finish now").click("Confirm").settle().text


def test_a_deed_picked_on_the_board_is_scrolled_into_the_trade_list(tmp_path):
    every = dict.fromkeys(load_theme("classic").board.deeds, 0)
    driver = position(Driver(art=False), tmp_path, "classic", [{"owns": every}]).click("Trade")
    assert ("deed", 39) not in [control.id for control in driver.controls]
    assert driver.click(("space", 39)).control(("deed", 39))


def test_a_card_shows_who_is_one_short_and_who_is_held(tmp_path):
    players = [{"owns": {16: 0, 18: 0, 6: 0, 5: 0, 15: 0, 25: 0}}, {"jailed": True, "owns": {19: 0}}]
    driver = position(Driver(art=False), tmp_path, "classic", players)
    cards = panel.player_boxes(driver.scene)
    held = holdings_of(driver.game.board, driver.game.table, 0)
    assert [(each.group, each.one_short) for each in held] == [
        ("orange", True),
        ("light-blue", False),
        ("transport", False),
    ]
    assert {"2/3", "1/3", "3/4"} <= {piece.text for piece in written_in(driver, cards[0])}
    assert "3" in [piece.text for piece in written_in(driver, cards[1])]
    driver.point(("player", 0))
    name, summary = written_in(driver, panel.log_box(driver.scene))[:2]
    assert name.text == A and f"Needs Rivet Bridge, from {B}." in summary.text
    assert "Held in jail for up to 3 more turns." in driver.point(("player", 1)).text


@pytest.mark.parametrize(("held", "size"), [(1, 2), (1, 3), (2, 3), (3, 4)])
def test_a_low_tile_counts_the_deeds_that_are_held(held, size):
    own = Driver(art=False).app.canvas.blank(200, 30)
    deeds = tuple((at, False) for at in range(held))
    paint_holdings(own, (Holding("orange", deeds, tuple(range(held, size)), False),), own.box)
    assert [piece.text for piece in own.written] == [f"{held}/{size}"]


@pytest.mark.parametrize("height", [30, 52])
def test_each_state_of_a_holding_looks_different(height):
    canvas, looks = Driver(art=False).app.canvas, set()
    states = [((16, False),), ((16, True),), ((16, False), (18, False)), ((16, False), (18, True))]
    for deeds in *states, ((16, False), (18, False), (19, False)):
        own = canvas.blank(200, height)
        paint_holdings(own, (Holding("orange", deeds, (16, 18, 19)[len(deeds) :], True),), own.box)
        looks.add(pygame.image.tobytes(own.surface, "RGBA"))
    assert len(looks) == 5


@pytest.mark.parametrize("height", [59, 70, 86, 100, 120, 166])
def test_any_number_of_groups_fit_a_card(height):
    parts = parts_of(Box(0, 0, 272, height))
    room = parts.under
    for count in range(1, 25):
        tiles = tiles_in(room, count)
        assert len(tiles) == count
        assert all(tile.kept_in(room.inset(-0.01)) == tile for tile in tiles)
        assert not any(one.overlaps(other) for one, other in combinations(tiles, 2))
        assert not any(tile.inset(-2).overlaps(parts.tag) for tile in tiles)
    assert min(tiles_in(room, 4)[0][2:]) > 22


@pytest.mark.parametrize(
    "steps, deciding",
    [([], []), (["A offer B give $50"], [1]), (["A roll 2 4", "A decline", "A pass"], [1])],
    ids=["own turn", "offer", "sealed bid"],
)
def test_the_panel_marks_whoever_is_asked_out_of_turn(tmp_path, steps, deciding):
    driver = position(Driver(art=False), tmp_path, "classic", [], steps, rules={"auction": "silent"})
    cards = panel.player_boxes(driver.scene)
    assert [seat for seat in cards if "?" in [p.text for p in written_in(driver, cards[seat])]] == deciding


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


def builder(tmp_path):
    return position(Driver(art=False), tmp_path, "classic", [{"cash": 3000, "owns": {1: 3, 3: 3, 5: 0, 12: 0}}])


def test_a_run_of_like_dealings_is_one_line_of_the_log(tmp_path):
    driver = builder(tmp_path)
    driver.scene.play(*(Move(0, "build", (at,)) for at in (1, 3, 1)))
    for verb, spaces in ("mortgage", (5, 12)), ("unmortgage", (5, 12)), ("sell", (1, 1)):
        assert driver.scene.play(*(Move(0, verb, (at,)) for at in spaces))
    assert told(driver.settle()) == [
        f"{A} builds 2 houses and 1 hotel on The Docks for $150.",
        f"{A} mortgages Tram Depot and Radio Tower for $175.",
        f"{A} lifts the mortgages on Tram Depot and Radio Tower for $193.",
        f"{A} sells 1 house and 1 hotel on Kipper Lane for $50.",
    ]
    driver.scene.restyle(dress(driver.scene.theme, load_theme("horses")))
    assert told(driver)[0] == f"{A} builds 2 bales and 1 barn on Ponies for $150."


def test_an_auction_is_told_in_few_lines_and_shows_who_was_outbid(tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [{}], ["A roll 1 2"]).click("To auction").settle()
    for seat in 0, 1, 0:
        driver.click(("bid", seat)).settle()
    assert told(driver)[-2:] == [f"{A} sends Tugboat Wharf to auction.", "Bids: Anne-Marie\xa0$20, Wolfgang\xa0$30."]
    assert "Outbid at $20" in driver.text and not driver.layout_faults()


def test_the_last_try_in_jail_is_told_with_its_bail(tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [{"at": 10, "jailed": True, "tries": 2}])
    driver.key("space").settle()  # The seeded dice show no double.
    assert f"{A} is out of tries, and pays $50 to leave jail." in told(driver)


def test_an_undo_says_what_it_took_back_and_leaves_the_sum_right(tmp_path):
    driver = builder(tmp_path)
    for at in 1, 3, 1:
        driver.scene.play(Move(0, "build", (at,)))
    driver.settle().key("u")
    assert list(driver.app.notices.messages) == [f"Undone: {A} adds a hotel to Kipper Lane for $50."]
    assert told(driver) == [f"{A} builds 2 houses on The Docks for $100."]
    driver.scene.play(Move(0, "build", (3,)))
    assert told(driver.settle()) == [f"{A} builds 2 houses and 1 hotel on The Docks for $150."]


@pytest.mark.parametrize("game", ["board", "deal"])
def test_the_table_offers_to_finish_once_only_computers_are_left(game):
    driver = Driver(art=False, speed="brisk").start("classic", "Ann,cpu,cpu", game=game).settle()
    assert "Finish now" not in driver.text
    session = driver.table_scene.session
    session.seat(0, Sitter("normal"))
    driver.app.repaint()
    driver.step().click("Finish now").click("Confirm")
    assert session.is_over


def test_one_person_passes_on_a_computers_bid(tmp_path):
    steps = ["A roll 2 4", "A decline", "B bid 50"]
    driver = position(Driver(art=False), tmp_path, "classic", [], steps, count=2)
    assert driver.main.label.startswith("Sold")
    driver.scene.session.seat(1, Sitter("normal"))
    driver.app.repaint()
    assert driver.step().main.label == "Pass"


def test_a_long_run_leaves_what_came_before_it_in_view(tmp_path):
    owns = dict.fromkeys((5, 6, 8, 9, 11, 13, 14), 0)
    driver = position(Driver(art=False), tmp_path, "classic", [{"cash": 9000, "owns": owns}], count=6)
    assert driver.scene.play(Move(0, "mortgage", (5,)), *(Move(0, "build", (at,)) for at in (6, 8, 9, 11, 13, 14) * 4))
    assert "mortgages Tram Depot" in driver.settle().text.replace("\n", " ")


def test_the_log_follows_a_group_that_is_renamed(tmp_path):
    driver = builder(tmp_path)
    driver.scene.play(Move(0, "build", (1,)), Move(0, "build", (3,)))
    theme = driver.scene.theme
    driver.scene.restyle(replace(theme, groups={**theme.groups, "brown": replace(theme.groups["brown"], name="Quay")}))
    assert told(driver) == [f"{A} builds 2 houses on Quay for $100."]


def test_all_the_utilities_are_a_whole_holding_and_three_stations_are_not_called_close(tmp_path):
    players = [{"owns": {12: 0, 28: 0}}, {"owns": {5: 0, 15: 0, 25: 0}}]
    scene = position(Driver(art=False), tmp_path, "classic", players).table_scene
    (utilities,), (stations,) = (holdings_of(scene.theme.board, scene.shown, seat) for seat in (0, 1))
    assert (utilities.whole, stations.whole, stations.one_short) == (True, False, False)


def test_the_answer_to_an_offer_is_told_under_the_token_of_who_gave_it(tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [{"owns": {1: 0}}])
    driver.scene.play(Move(0, "offer", (1, Goods(deeds=(1,)), Goods(cash=50))), Move(1, "reject"))
    line = read_lines(driver.settle().table_scene)[-1]
    assert (line.seat, line.text) == (1, f"{B} turns down the offer from {A}.")


def test_a_game_that_is_cut_short_says_what_decides_it_and_adds_up_the_winners_worth(tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [{"owns": {39: 0}}])
    assert "the most in cash and property wins." in driver.key("escape").click("Finish now").text
    text = driver.click("Confirm").settle().text
    assert ("with $1,500 in cash and $400 in property." in text, "Worth $1,900" in text) == (True, True)


def test_a_game_that_worth_decides_shows_it(tmp_path):
    players = [{"owns": {39: 0}}, {}]
    assert "worth $" not in position(Driver(art=False), tmp_path, "classic", players).text
    assert "worth $1,900" in position(Driver(art=False), tmp_path, "classic", players, rules={"time_limit": 30}).text


def test_an_auction_names_the_one_person_who_is_to_answer(tmp_path):
    steps = ["A roll 1 2", "A decline"]
    driver = position(Driver(art=False), tmp_path, "horses", [{"at": 0}], steps, computers=["Bartholomew"]).settle()
    assert driver.main.label == "Anne-Marie passes" and "?" in driver.text.split("\n")


def test_a_full_table_of_a_game_that_worth_decides_shows_everyones(tmp_path):
    driver = position(Driver(art=False), tmp_path, "hometown", [{"owns": {1: 0}}], count=6)
    assert driver.text.count("worth $") == 6 and not driver.layout_faults()


def test_at_the_bars_a_player_is_known_by_their_bars_and_leaves_under_their_own_face():
    driver = Driver(art=False).start("bars", "Ann,Bob,Cy").settle()
    table, wording = driver.game.table, driver.scene.wording
    first, second = map(wording.space, table.deeds_of(0))
    assert f"Owns {first} and {second}." in driver.point(("player", 0)).text
    leaver = table.others(table.turn)[0]
    driver.scene.play(Move(leaver, "resign"))
    assert by_turn(driver.scene.session.match.story.log)[-1].seat == leaver


def test_the_turning_point_names_a_ruin_and_not_the_set_that_came_with_it(tmp_path):
    players = [{"owns": {37: 0}, "cash": 5, "at": 16}, {"owns": {16: 4, 18: 4, 19: 4, 39: 0}}, {}]
    driver = position(Driver(art=False), tmp_path, "classic", players, ["A roll 1 2"], count=3)
    driver.table_scene.play(Move(0, "bankrupt"))
    story, turn = driver.settle().scene.session.match.story, driver.game.table.turns
    story.worths = [(turn - 2, (400, 1900, 1950)), (turn - 1, (0, 4000, 1950))]
    text = driver.key("escape").click("Finish now").click("Confirm").settle().text
    assert "Wolfgang was ruined, and Anne-Marie took it all." in text


def test_the_last_round_tells_each_player_so(tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [{"at": 1}], count=3, rules={"time_limit": 15})
    driver.scene.session.tick(14.5 * 60)
    assert "it is your turn" in driver.settle().step().text and " s left" in driver.text
    driver.scene.session.tick(31)
    assert "this is your last turn" in driver.settle().step().text and "Last round" in driver.text
    assert not driver.layout_faults()


def test_a_message_gives_way_to_the_summary_of_a_player_who_is_pointed_at(tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [{}])
    driver.app.advise("Roll the dice.")
    assert "Roll the dice." not in driver.point(("player", 1)).step().text and not driver.layout_faults()
    assert "Roll the dice." in driver.point("Menu").step().text
