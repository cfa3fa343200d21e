"""What the questions tell the player who must answer them."""

import re
from itertools import combinations

import pygame
import pytest
from driver import Driver
from tour import A, B, C, position

from opoly_desktop.engine import Move
from opoly_desktop.games.track.table import BANK, HOTEL
from opoly_desktop.painting.colour import BAD, GOOD
from opoly_desktop.storage.match import Sitter
from opoly_desktop.themes import load_theme
from opoly_desktop.ui.board import desk
from opoly_desktop.ui.board.acts import BuildingDrops
from opoly_desktop.ui.board.banners import Payout, SetCelebrated
from opoly_desktop.ui.board.terms import _tone
from opoly_desktop.ui.play.log import by_turn, standing
from opoly_desktop.words import Wording
from opoly_desktop.words.trades import outcomes
from opoly_desktop.words.translation import translator


@pytest.fixture
def at(tmp_path):
    def lay_out(*players, steps=(), theme="classic", **more):
        return position(Driver(art=False), tmp_path, theme, players, steps, **more)

    return lay_out


def test_an_offer_is_judged_from_the_deciders_side_and_its_main_button_refuses_it(at):
    driver = at({"owns": {1: 0, 6: 0}}, {"owns": {3: 0, 8: 0, 9: 0}}, steps=["A offer B give 6 get 3"])
    assert driver.text.index("Anne-Marie gives") < driver.text.index("Wolfgang gives")
    offer = driver.game.decision
    found = outcomes(driver.scene.wording, driver.game, 1, 0, offer.get, offer.give)
    assert {outcome.text: _tone(outcome, 1)[1] for outcome in found} == {
        "Anne-Marie completes The Seafront": GOOD,
        "Wolfgang completes The Docks": BAD,
    }
    assert (driver.main.label, driver.main.box) == ("No thanks", driver.scene.stage.main)
    assert "N" in [piece.text for piece in driver.written if driver.main.box.contains(piece.box.centre)]
    assert driver.key("return").game.table.deeds_of(0) == [1, 6] and driver.game.decision is not offer


def test_the_largest_trade_hides_no_set(at):
    theme = load_theme("classic")
    groups = list(theme.board.groups.values())
    sides = [[space for group in groups[side::2] for space in group] for side in (0, 1)]
    give, get = (" ".join(map(str, side)) for side in sides)
    driver = at(*({"owns": dict.fromkeys(side, 0)} for side in sides), steps=[f"A offer B give {give} get {get}"])
    assert all(driver.text.count(theme.groups[group].name) >= 2 for group in theme.board.groups)
    assert not driver.layout_faults() + driver.click("Change it").layout_faults()


def test_each_of_seven_partners_is_named(at):
    driver = at({}, count=8).click("Trade")
    for seat in range(1, 8):
        tab = driver.control(("partner", seat)).box
        (name,) = (piece for piece in driver.written if tab.contains(piece.box.centre))
        assert name.text == driver.scene.wording.short_name(seat) and name.box.w <= tab.w - 10


def test_an_auction_says_who_needs_the_deed_and_who_would_get_it(at):
    driver = at({}, {"owns": {8: 0, 9: 0}}, steps=["A roll 2 4", "A decline"]).click(("bid", 1))
    assert f"{B} needs it to complete The Seafront." in driver.text
    assert driver.main.label == "Sold to Anne-Marie?"


def test_building_and_selling_name_what_in_the_themes_words(at):
    driver = at({"owns": {1: 4, 3: 4}}, theme="horses").click("Deeds")
    assert driver.control("build").label.startswith("Build a barn\nfor $")
    assert driver.control("sell").label.startswith("Sell a bale\nfor $")


@pytest.mark.parametrize("steps", [["A roll 1 2"], ["A roll 1 2", "A pay"], ["A roll 3 4", "A choose B shot"]], ids=str)
def test_whoever_is_asked_for_a_shot_can_make_it_a_soft_drink(at, steps):
    driver = at({"cash": 5}, steps=steps, theme="bars")
    (seat,) = driver.scene.session.asked()
    driver.click("A soft drink").click(
        next(c.id for c in driver.controls if c.label.startswith(("Take a soft", "Two soft")))
    )
    assert driver.scene.session.match.sitters[seat].shot == "soft drink"
    assert driver.game.table.players[seat].shots and not driver.game.table.players[seat].out


def test_a_task_with_no_text_is_left_to_the_table(at):
    assert "think up a challenge" in at({"at": 12}, decks={"chest": ["task 10 20"]}, steps=["A roll 2 3"]).text


@pytest.mark.parametrize("currency", ["{} Galleons", "{} kr", "10×{}"])
def test_a_long_currency_is_whole_and_on_its_own_side(at, tmp_path, currency):
    (tmp_path / "theme.yaml").write_text(f"name: Mine\nextends: classic\ncurrency: '{currency}'\n", encoding="utf-8")
    driver = at({"at": 24}, steps=["A roll 4 6", "A decline"], theme=str(tmp_path))
    assert not driver.layout_faults()
    field = next(control.box for control in driver.controls if control.numeric)
    pieces = sorted((piece.box.x, piece.text) for piece in driver.written if field.contains(piece.box.centre))
    assert pieces[0 if currency.startswith("{}") else -1][1].isdecimal()
    old = driver.scene.wording
    assert translator(old, Wording(load_theme("classic"), old.players))(f"Pays {old.money(1250)}.") == "Pays $1,250."


@pytest.mark.parametrize("count", [1, 5, 8, 11, 14])
def test_half_the_boards_deeds_are_named_and_in_view_at_once(at, count):
    deeds = load_theme("classic").board.deeds[:count]
    driver = at({"owns": dict.fromkeys(deeds, 0)}).click("Deeds")
    boxes = [driver.control(("deed", deed)).box for deed in deeds]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    for deed, box in zip(deeds, boxes, strict=True):
        assert driver.scene.wording.space(deed) in [
            text.text for text in driver.written if box.contains(text.box.centre)
        ]
    assert not driver.layout_faults()


def test_a_deed_names_its_set(at):
    driver = at({"owns": {39: 0}}).click("Deeds").click(("deed", 39))
    assert "The Skyline" in [text.text for text in driver.written]


def test_a_button_that_must_deal_with_another_lot_says_which(at):
    driver = at({"owns": {37: "hotel", 39: 4}}).click("Deeds").click(("deed", 39))
    assert driver.control("build").label == "Build a hotel\nfor $200"
    assert driver.control("sell").label == "Sell a hotel: $100\non Starlight Terrace"
    assert driver.control("sell").tip.startswith("The set must stay even")


def test_an_offer_of_mortgaged_deeds_says_so_and_what_lifting_costs(at):
    driver = at({"owns": {11: "mortgaged", 13: "mortgaged"}}, steps=["A offer B give 11 13 get $200"])
    assert driver.text.count("Mortgaged") == 2
    assert "Anne-Marie would need $154 to lift what is mortgaged" in driver.text


def test_building_goes_round_the_set_and_back_to_the_chosen_lot(at):
    driver = at({"owns": {11: 0, 13: 0, 14: 0}}).click("Deeds").click(("deed", 14))
    for _ in range(4):
        driver.click("build").settle()
    assert [driver.game.table.level[space] for space in (11, 13, 14)] == [1, 1, 2]


def test_the_caption_names_the_roller_and_a_visit_is_not_an_arrest(tmp_path):
    driver = position(Driver(art=False, speed="brisk"), tmp_path, "classic", [])
    driver.scene.play(Move(0, "roll", (6, 4)))
    assert f"{A} rolls…" in driver.step(seconds=0.1).text
    assert f"{A} rolls 10 and visits Jail." in driver.settle().text


def test_a_forfeited_deed_is_auctioned_as_mortgaged(at):
    driver = at({"owns": {39: "mortgaged"}}, steps=["A resign"])
    assert "Who will bid?" in driver.text and "Mortgaged: $220 to lift" in driver.text


def test_a_trade_tells_the_pairs_that_are_lost_as_well_as_those_that_are_gained(at):
    driver = at({"owns": {6: 0, 8: 0, 11: 0}}, {"owns": {13: 0}}, steps=["A offer B give 6 get 13"])
    assert "Wolfgang would have 2 of 3 in Old Town" in driver.text
    assert "Wolfgang would be left with 1 of 3 in The Seafront" in driver.text


@pytest.mark.parametrize(("roll", "answer", "gain"), [("A roll 1 2", "Pay", -1), ("A roll 1 3", "Did it", 1)])
def test_a_joker_is_offered_on_the_question_that_it_would_block(at, roll, answer, gain):
    def after(press):
        driver = at({"cash": 100, "holds": ["joker"]}, steps=[roll], theme="bars").click(press).settle()
        assert driver.game.table.turn == 1
        return driver.game.table.players[0]

    blocked, kept = after("Joker"), after(answer)
    assert (blocked.joker, blocked.cash) == (False, 100)
    assert kept.joker and (kept.cash - 100) * gain > 0


def test_one_undo_brings_back_a_question_with_its_joker(at):
    driver = at({"holds": ["joker"]}, steps=["A roll 1 2"], theme="bars").click("Pay").settle().key("u").settle()
    assert not driver.control("Joker").why_not


def test_deeds_that_the_arrows_pass_on_their_way_to_a_button_are_left_alone(at):
    driver = at({"owns": dict.fromkeys((1, 3, 6, 8, 9, 11, 13, 14, 16, 18), 0)}).click("Deeds").click(("deed", 3))
    assert driver.key("down").key("down").app.input.focus in ("build", "sell", "loan")
    driver.key("m").settle()
    assert [space for space, mortgaged in enumerate(driver.game.table.mortgaged) if mortgaged] == [3]


def test_the_game_waits_while_a_dare_is_done(at):
    driver = at({}, steps=["A roll 1 2"], theme="bars").click("A dare").click("Shot").step(seconds=9)
    assert driver.main.label == "OK"
    assert driver.key("space").settle().main.label == "Roll"
    assert any("takes a dare at" in line.text for line in driver.table_scene.session.match.story.log)


@pytest.mark.parametrize(
    ("counter", "news"),
    [
        ("give 39 get 1 $400", "Wolfgang pays $400, not $150."),
        ("give 39 $20 get 3", "Tugboat Wharf added; Kipper Lane left out; Anne-Marie pays $20."),
        ("give 39 get 1", "Wolfgang pays nothing, not $150."),
    ],
)
def test_a_counter_offer_says_what_has_changed(at, counter, news):
    steps = ["A offer B give 1 $150 get 39", f"B offer A {counter}"]
    assert f"Changed: {news}" in at({"owns": {1: 0, 3: 0}}, {"owns": {39: 0}}, steps=steps).text


def test_among_ones_deeds_the_arrows_start_at_the_chosen_one_and_choose_what_they_reach(at):
    driver = at({"owns": {5: 0, 15: 0, 25: 0}}).click("Deeds").key("right").key("right").key("m").settle()
    assert [space for space, mortgaged in enumerate(driver.game.table.mortgaged) if mortgaged] == [25]


def test_the_arrows_scroll_a_list_and_skip_none_of_its_rows(at):
    driver = at({"owns": dict.fromkeys(load_theme("classic").board.deeds, 0)}).click("Deeds")
    driver.click(("space", 1))
    reached = [driver.key("down").step().scene.desk.at for _ in range(9)]
    assert reached == [6, 11, 16, 21, 26, 31, 37, 5, 35]


def test_in_a_trade_the_first_arrow_comes_to_a_deed_that_can_be_given(at):
    driver = at({"owns": {1: 1, 3: 1, 5: 0}}, {"owns": {39: 0}}).click("Trade")
    assert driver.key("down").key("space").scene.desk.deeds == {5}


def test_the_lists_of_a_trade_stay_still_as_it_is_built(at):
    mine, theirs = (dict.fromkeys(spaces, 0) for spaces in ((6, 11, 14, 16, 21, 24, 26), (8, 13, 18, 23, 27, 31, 32)))
    driver = at({"owns": mine}, {"owns": theirs}).click("Trade")
    place = driver.control(("deed", 26)).box
    for deed in 6, 11, 18, 21, 27, 31:
        assert driver.click(("deed", deed)).control(("deed", 26)).box == place
    assert "would" in driver.control("More outcomes").tip and not driver.layout_faults()


def test_a_press_meant_for_a_lower_bid_is_not_taken(tmp_path):
    driver = position(Driver(art=False, speed="brisk"), tmp_path, "classic", [{}], ["A roll 1 2"], 2, [B])
    driver.click("To auction")
    assert any(driver.step(seconds=0.02).game.decision.leader for _ in range(200))
    assert driver.step(seconds=0.02).click(("bid", 0), seconds=0.02).game.decision.leader == 1
    assert driver.step().step().click(("bid", 0), seconds=0.02).game.decision.leader == 0


def test_computers_wait_for_someone_who_keeps_pressing_their_bid(tmp_path):
    driver = position(Driver(art=False, speed="brisk"), tmp_path, "classic", [{"at": 36}], ["A roll 1 2"], 3, [B, C])
    driver.click("To auction")
    assert any(driver.step(seconds=0.02).game.decision.leader for _ in range(200))
    assert any(driver.key("1", seconds=0.3).game.decision.leader == 0 for _ in range(7))


def test_a_debtor_who_trades_sees_how_short_they_still_are(at):
    driver = at({"at": 12, "cash": 20, "owns": {1: 0}}, {"owns": {16: 2, 18: 2, 19: 2}}, steps=["A roll 1 3"])
    assert "Owes $200: still $150 short" in driver.click("Trade").text
    assert "Owes $200: still $180 short" in driver.click(("deed", 1)).text
    assert "Owes $200: enough to pay it" in driver.click(("cash", 1)).type("180").text and not driver.main.why_not


def test_one_pass_is_enough_while_computers_go_on_bidding(tmp_path):
    driver = position(Driver(art=False, speed="brisk"), tmp_path, "classic", [{"at": 36}], ["A roll 1 2"], 3, [B, C])
    driver.click("To auction", seconds=0.02).step(seconds=0.3).click("Pass", seconds=0.45)
    assert any(driver.step(seconds=0.1).game.table.owner[39] != BANK for _ in range(400))
    assert sum(move.verb == "bid" for move in driver.game.record) > 1


@pytest.mark.parametrize("change", ["raises cash", "is joined"])
def test_a_pass_lapses_when_things_change(tmp_path, change):
    players = [{"at": 36, "owns": {1: 0}}]
    driver = position(Driver(art=False, speed="brisk"), tmp_path, "classic", players, ["A roll 1 2"], 3, [B, C])
    driver.click("To auction", seconds=0.02).step(seconds=0.3).click("Pass", seconds=0.45)
    assert any(driver.step(seconds=0.02).game.decision.leader for _ in range(200))
    if change == "is joined":
        driver.scene.session.seat(2, Sitter(""))
    else:
        driver.click(("space", 1), seconds=0.02).step(seconds=0.02).key("escape", seconds=0.02)
    assert all(driver.step().game.table.owner[39] == BANK for _ in range(80))


def test_a_scroll_bars_thumb_follows_the_pointer_until_it_is_let_go(at):
    driver = at({"owns": dict.fromkeys(load_theme("classic").board.deeds, 0)}).click("Deeds")
    (bar,) = (driver.app.canvas.pixels(control.box) for control in driver.controls if control.grab)

    def shows_the_first_deed(kind, pos):
        driver.step(pygame.Event(kind, pos=pos, button=pygame.BUTTON_LEFT))
        return any(control.id == ("deed", 1) for control in driver.controls)

    assert shows_the_first_deed(pygame.MOUSEBUTTONDOWN, (bar.centerx, bar.top + 5))
    assert not shows_the_first_deed(pygame.MOUSEMOTION, (bar.right + 60, bar.bottom + 60))
    assert not shows_the_first_deed(pygame.MOUSEBUTTONUP, (bar.right + 60, bar.bottom + 60))
    assert not shows_the_first_deed(pygame.MOUSEMOTION, (bar.centerx, bar.top + 1))
    assert shows_the_first_deed(pygame.MOUSEBUTTONDOWN, (bar.centerx, bar.top + 1))


def test_a_computers_run_of_building_quickens(tmp_path):
    owns = dict.fromkeys((11, 13, 14), 0)
    driver = position(
        Driver(art=False, speed="brisk"), tmp_path, "classic", [{"owns": owns, "cash": 9000}], computers=[A]
    )
    building = 0
    for _ in range(900):
        building += isinstance(driver.step(seconds=1 / 60).table_scene.director.act, BuildingDrops)
        if min(driver.table_scene.shown.level[at] for at in owns) == HOTEL:
            break
    assert min(driver.table_scene.shown.level[at] for at in owns) == HOTEL
    assert 1 < building / 60 < 3


def test_raising_money_by_hand_keeps_the_debt_in_view_and_offers_to_pay_it(at):
    driver = at({"at": 12, "cash": 20, "owns": {39: 0}}, {"owns": {16: 2, 18: 2, 19: 2}}, steps=["A roll 1 3"])
    assert "You owe $200\n$180 short" in driver.click("Deeds").text
    assert driver.click("loan").settle().main.label == "Pay $200"
    assert driver.key("space").settle().game.table.players[0].cash == 20


def test_a_debtor_who_may_auction_a_deed_is_told_so(at):
    players = {"cash": 0, "at": 27, "owns": {1: 0}}, {"owns": {29: 0, 30: 0, 31: 0}}
    driver = at(*players, steps=["A roll 1 3"], theme="hometown")
    assert "Only an auction or a trade could save you." in driver.text
    assert not driver.click("Auction").control("Auction it").why_not


def test_a_first_roll_from_off_the_board_says_how_it_is_counted():
    driver = Driver(art=False)
    assert "Count Giddyup as your first space." in driver.start("horses", "Ann,Bob").settle().text
    driver.scene.play(Move(driver.game.table.turn, "roll", (3, 4)))
    assert driver.scene.session.match.story.log[-1].text.endswith(
        "rolls 7 and lands on Fjord, counting Giddyup as one."
    )


def test_the_clock_runs_on_in_a_counter_offer_and_its_end_waits_to_be_read(at):
    driver = at({"owns": {1: 0}}, {"owns": {3: 0}}, steps=["A offer B give 1 get 3"], theme="hometown")
    assert "Change something" in driver.click("Change it").control("Make the offer").why_not
    assert "\n0:0" in driver.step(seconds=112).text
    assert driver.step(seconds=11).step(seconds=9).main.label == "OK"
    assert driver.key("space").settle().main.label == "Roll"


def test_an_undo_at_the_deeds_says_what_it_undid(at):
    driver = at({"owns": {1: 0, 3: 0}}).click("Deeds").click("build").key("u").step(seconds=0.5).step(seconds=0.5)
    assert "Undone" in driver.text and driver.scene.desk


def test_ones_own_auction_starts_above_what_the_bank_would_lend(at):
    driver = at({"owns": {1: 0}}, theme="hometown").click("Deeds").click("Auction it").click("Start bidding")
    assert "is selling, from $600" in driver.text


@pytest.mark.parametrize(("cash", "label"), [(25, "Pay $25"), (24, "Take a shot")])
def test_one_shot_is_offered_first_only_where_paying_would_take_two(at, cash, label):
    assert at({"cash": cash}, steps=["A roll 1 2"], theme="bars").main.label == label


@pytest.mark.parametrize("desk", ["d", "t"])
def test_the_arrows_keep_to_an_open_desk(at, desk):
    driver = at({"owns": {1: 0, 3: 0, 6: 0}}, {"owns": {8: 0}}).key(desk)
    for arrow in ("left", "up", "right", "down"):
        for _ in range(8):
            focus = driver.key(arrow).control(driver.app.input.focus)
            assert driver.scene.stage.box.contains(focus.box.centre)


def test_space_picks_the_deed_in_focus_and_then_closes_the_deeds(at):
    driver = at({"owns": {1: 0, 6: 0}}).key("d").key("right").key("space")
    assert driver.scene.desk.at == 6
    assert driver.key("space").scene.desk is None


@pytest.mark.parametrize(("owns", "main"), [({1: 2, 3: 2}, "To auction"), ({39: 0}, "Raise it for me")])
def test_the_main_button_never_leads_to_selling_buildings_for_a_purchase(at, owns, main):
    assert at({"cash": 10, "owns": owns}, steps=["A roll 2 4"]).main.label == main


def test_a_sealed_bid_takes_digits_wherever_the_focus_is_and_its_deed_names_no_owner_early(at, monkeypatch):
    driver = at({}, steps=["A roll 2 4", "A decline"], count=2, rules={"auction": "silent"}).key("space")
    assert driver.type("9999").key("return").click(("sealed", "more")).type("30").control("sealed").text == "30"
    owners = []
    monkeypatch.setattr(desk, "paint_deed", lambda *args: owners.append(args[-1].table.owner[6]))
    driver.key("return").key("space").click("No bid")
    assert (driver.main.label, set(owners), driver.game.table.owner[6]) == ("OK", {BANK}, 0)


def test_a_finished_table_names_the_winner_and_nobodys_turn(at):
    driver = at({}, {"cash": 9000}, count=2).key("escape").click("Finish now").click("Confirm").settle()
    assert "your turn" not in driver.step(seconds=2).click("Back to the table").text
    assert by_turn(driver.scene.session.match.story.log)[-1].seat == 1


def test_a_group_card_and_its_jokers_are_settled_at_once_and_logged_in_a_line(tmp_path):
    players = [{"at": 29, "holds": ["joker"]}, {}, {"holds": ["joker"]}, {}]
    driver = position(Driver(art=False), tmp_path, "bars", players, ["A roll 1 2"], 4)
    before = [player.cash for player in driver.game.table.players]
    driver.click(("joker", 2)).click(("judge", 1)).click("Settle up").settle()
    after = driver.game.table.players
    assert [(p.cash > cash) - (p.cash < cash) for p, cash in zip(after, before, strict=True)] == [1, -1, 0, 1]
    assert (after[0].joker, after[2].joker) == (True, False)
    line = driver.scene.session.match.story.log[-1].text
    assert re.fullmatch(r"Wolfgang and Nguyễn.* earn \$\d+ each\. Anne-Marie pays \$\d+\.", line)


def test_the_crosses_on_a_group_card_outlast_someones_debt(tmp_path):
    driver = position(Driver(art=False), tmp_path, "bars", [{"at": 29}, {"cash": 0}], ["A roll 1 2"], 4)
    cash = driver.game.table.players[3].cash
    driver.click(("judge", 1)).click(("judge", 3)).click("Settle up").settle().click("Two").settle()
    assert driver.click("Settle up").settle().game.table.players[3].cash < cash


def test_each_lot_of_an_estate_says_whose_it_was(tmp_path):
    players = [{"at": 0}, {"cash": 0, "owns": {1: "mortgaged", 3: "mortgaged"}}]
    decks = {"chance": ["collect 50 from each"]}
    steps, rules = ["A roll 3 4", "B bankrupt"], {"estate": "auction"}
    driver = position(Driver(art=False), tmp_path, "classic", players, steps, decks=decks, rules=rules)
    assert "From Anne-Marie’s estate: 1 more to come" in driver.text
    assert "From Anne-Marie’s estate: the last" in driver.click("Sold").settle().text


def test_a_task_space_asks_its_texts_in_turn_and_an_undo_keeps_the_turn(at):
    driver = at({}, {}, steps=["A roll 1 3"], theme="bars")
    first, second, *_ = driver.table_scene.theme.spaces[4].texts
    assert first in driver.text
    assert first in driver.click("Did it").settle().key("u").settle().text
    driver.click("Did it").settle().table_scene.play(Move(1, "roll", (1, 3)))
    assert second in driver.settle().text


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("Buy", f"{A} forecloses on {B}’s Tram Depot, and pays the bank $210."),
        ("Decline", f"{A} does not buy Tram Depot."),
    ],
)
def test_a_foreclosure_names_its_loser_and_explains_its_price(at, answer, told):
    driver = at({}, {"owns": {5: "mortgaged"}}, steps=["A roll 2 3", "B decline"], rules={"foreclosure": True})
    assert "Take it from Anne-Marie?" in driver.text and "$200 and $10 interest go to the bank" in driver.text
    driver.key("space" if answer == "Buy" else "n").settle()
    assert told in [line.text for line in driver.table_scene.session.match.story.log]


@pytest.mark.parametrize(
    ("effect", "told"),
    [
        ("pay each 50", "Wolfgang pays Anne-Marie and Bartholomew $50 each."),
        ("collect 10 from each", "Anne-Marie and Bartholomew pay Wolfgang $10 each."),
    ],
)
def test_a_card_that_goes_all_round_takes_one_line_of_the_log(tmp_path, effect, told):
    driver = position(Driver(art=False), tmp_path, "classic", [{}], decks={"chance": [effect]})
    driver.scene.play(Move(0, "roll", (3, 4)))
    driver.settle().key("space").settle()
    assert told in [line.text for line in standing(driver.table_scene.session.match.story.log)]


def test_a_banner_does_not_lie_over_a_question(tmp_path):
    driver = position(Driver(art=False, speed="brisk"), tmp_path, "bars", [{}], ["A roll 1 2"]).settle()
    question = driver.main.label
    driver.key("escape").click("Players").click("Someone joins").click("Join")
    assert driver.step(seconds=0.4).main.label == "Hurry"
    assert driver.settle().main.label == question


def test_a_whole_side_is_foretold_in_a_trade_and_announced_where_it_raises_the_rent(at):
    *most, last = load_theme("hometown").board.sides[1]
    players = {"owns": dict.fromkeys(most, 0)}, {"owns": {last: 0}}
    driver = at(*players, steps=[f"A offer B give $1000 get {last}"], theme="hometown")
    assert "Wolfgang would own the whole bottom side, for the top rent" in driver.text
    driver.click("Accept").settle()
    assert f"{A} owns the whole bottom side!" in [line.text for line in driver.table_scene.session.match.story.log]
    players = {"owns": dict.fromkeys((1, 3, 6, 8), 0)}, {"owns": {9: 0}}
    assert "side" not in at(*players, steps=["A offer B give $100 get 9"]).text


def test_a_swap_of_sides_keeps_its_deeds_in_view_and_gets_one_banner_for_each_player(tmp_path):
    first, second, third, fourth = dict.fromkeys(load_theme("hometown").board.sides)
    given, got = first + second, (third[-1], *fourth)
    players = {"owns": dict.fromkeys(given + third[:-1], 0)}, {"owns": dict.fromkeys(got, 0)}
    offer = f"A offer B give {' '.join(map(str, given))} get {' '.join(map(str, got))}"
    driver = position(Driver(art=False, large_text=True, speed="brisk"), tmp_path, "hometown", players, [offer])
    assert not driver.settle().layout_faults()
    driver.click("Accept")
    banners = {}
    while driver.step(seconds=0.1).scene.director.busy:
        if isinstance(act := driver.scene.director.act, SetCelebrated):
            banners[act] = act.text.split()[0]
    assert sorted(banners.values()) == ["Anne-Marie", "Wolfgang"]


@pytest.mark.parametrize(("level", "banner"), [(0, []), ("hotel", [f"{A} pays {B}\n$550 rent!"])])
def test_only_a_rent_that_takes_a_quarter_of_its_payers_worth_gets_a_banner(tmp_path, level, banner):
    players = {"at": 1}, {"owns": dict.fromkeys((6, 8, 9), level)}
    driver, acts = position(Driver(art=False, speed="brisk"), tmp_path, "classic", players), {}
    driver.settle().scene.play(Move(0, "roll", (2, 3)))
    while driver.step(seconds=0.1).scene.director.busy:
        acts[driver.scene.director.act] = None
    assert [act.text for act in acts if isinstance(act, Payout)] == banner
