"""Being set upon in Deal: looking, saying No, and paying."""

import pygame
import pytest
import yaml
from driver import Driver
from pygame.event import Event
from test_deal_table import card, dealt, drag, hand_on_screen, player, snatch_from_bob

ANN = {"hand": ["rent/brown/light-blue", "double-rent", "collect"], "sets": {"brown": ["brown"]}}


def log(driver):
    return [line.text for line in driver.scene.session.match.story.log]


def ticked(driver):
    return sorted(driver.scene.deck.names(driver.scene.grip.marked))


def test_a_click_on_look_leaves_the_hand_open_and_holds_up_the_no():
    driver = snatch_from_bob(holds_no=True)
    assert driver.control("No!").why_not == "Look at your hand first."
    assert hand_on_screen(driver.click("Look").settle()) == player(driver, "Bob")["hand"]
    poses = driver.scene.hand.poses
    assert min(poses, key=lambda each: poses[each].y) == card(driver, "no")[1]
    assert driver.click("No!").settle().main.label == "Let the No stand"


def test_a_person_with_no_cards_is_not_asked_for_a_no(tmp_path):
    driver = dealt(tmp_path, {"Ann": ANN, "Bob": {"bank": ["money/5", "money/2"]}})
    driver.click(card(driver, "collect")).click("Bob").settle()
    assert (driver.main.id, "hidden" in driver.text) == ("Pay", False)


def test_a_doubled_rent_is_played_from_either_card_and_shown_as_doubled(tmp_path):
    driver = dealt(tmp_path, {"Ann": ANN, "Bob": {"hand": ["no"], "bank": ["money/2"]}})
    driver.click(card(driver, "double-rent")).click("The Docks").settle()
    assert "Ann asks Bob for $2, twice the rent on The Docks." in driver.text
    assert [driver.scene.deck[each].kind for each in driver.scene.chain] == ["rent", "double-rent"]


def test_a_charge_is_paid_in_one_press_or_refused_from_a_sheet_that_gives_no_hand_away(tmp_path):
    def charged(held):
        driver = dealt(tmp_path, {"Ann": ANN, "Bob": {"hand": [held], "bank": ["money/5", "money/2"]}})
        return driver.click(card(driver, "double-rent")).click("The Docks").settle()

    screens = {charged(held).app.window.surface.get_buffer().raw for held in ("no", "birthday")}
    assert len(screens) == 1 and "Rent on The Docks \N{MULTIPLICATION SIGN}2" in charged("no").text
    with_no, without = charged("no").click("Lift the curtain").click("No!"), charged("birthday").click("Pay")
    assert (with_no.game.decision.noes, player(with_no, "Ann")["bank"]) == (1, [])
    assert (without.game.decision.asks, player(without, "Ann")["bank"]) == ("play", ["money/2"])


def test_a_card_picked_to_pay_with_takes_the_place_of_suggested_ones_only(tmp_path):
    bob = {"bank": ["money/2", "money/3", "money/10"], "sets": {"red": ["red"]}}
    driver = dealt(tmp_path, {"Ann": ANN, "Bob": bob})
    driver.click(card(driver, "collect")).click("Bob").settle()
    cards = {driver.scene.deck[each].name: each for each in driver.game.table.payable(1)}
    assert ticked(driver) == ["money/2", "money/3"]
    assert ticked(driver.click(("pay", cards["red"]))) == ["money/2", "red"]
    assert ticked(driver.click(("pay", cards["money/10"]))) == ["money/10", "red"]


def test_the_log_names_a_set_that_is_taken_and_not_its_cards(tmp_path):
    bob = {"sets": {"red": ["red", "wild/red/yellow", "wild/red/yellow"]}}
    driver = dealt(tmp_path, {"Ann": {"hand": ["steal-set"]}, "Bob": bob})
    driver.click(card(driver, "steal-set")).click("Bright Lights").settle()
    assert "Ann takes Bright Lights from Bob." in log(driver)
    words = driver.scene.words
    assert "2 wilds" in words.names(driver.game.table.players[0].sets[0].cards)


def test_a_payer_can_look_at_their_hand(tmp_path):
    driver = dealt(tmp_path, {"Ann": ANN, "Bob": {"hand": ["steal"], "bank": ["money/5", "money/2"]}})
    driver.click(card(driver, "collect")).click("Bob").settle()
    assert (driver.main.id, hand_on_screen(driver)) == ("Pay", [])
    assert hand_on_screen(driver.click("Lift the curtain")) == ["steal"]
    assert hand_on_screen(driver.click("Hide")) == []
    assert hand_on_screen(driver.click("Look")) == ["steal"]
    assert hand_on_screen(driver.click("Pay").settle()) == []


def test_a_card_that_can_be_taken_says_what_it_would_make(tmp_path):
    ann = {"hand": ["steal"], "sets": {"brown": ["brown"], "red": ["red"]}}
    driver = dealt(
        tmp_path, {"Ann": ann, "Bob": {"sets": {"brown": ["brown"], "red": ["red"], "green": ["green", "wild/any"]}}}
    )
    text = driver.click(card(driver, "steal")).text
    assert (text.count("makes 2/2"), text.count("makes 2/3"), text.count("makes")) == (2, 1, 3)
    assert not driver.layout_faults()


def test_the_bars_are_not_called_after_players():
    scene = Driver(art=False).start("bars", game="deal").scene
    hues = "Pink", "Aqua", "Violet", "Red", "Green", "Blue", "Yellow", "Orange"
    assert set(map(scene.words.colour, scene.deck.colours)) == {f"{hue} Strip" for hue in hues}


def test_the_chart_has_the_start_and_the_end_of_every_turn():
    session = Driver(art=False).start("bars", "cpu,cpu,cpu", game="deal").scene.session
    while not session.is_over:
        session.play(session.computer_idea(wait=True).move)
    assert [turn for turn, _ in session.match.story.worths] == list(range(session.game.table.turns + 1))


def test_a_key_still_held_from_one_persons_peek_does_not_open_the_next_hand():
    driver, key = snatch_from_bob(holds_no=True), {"key": pygame.K_p, "mod": 0}
    driver.step(Event(pygame.KEYDOWN, **key)).key("n").settle()
    assert (driver.game.decision.seat, hand_on_screen(driver.step(Event(pygame.KEYDOWN, **key)))) == (0, [])
    driver.step(Event(pygame.KEYUP, **key))
    assert hand_on_screen(driver.step(Event(pygame.KEYDOWN, **key))) == player(driver, "Ann")["hand"]


def test_a_few_cards_to_pay_with_are_large_on_a_small_sheet(tmp_path):
    players = {"Bob": {"hand": ["birthday"]}, "Ann": {"bank": ["money/1", "money/2"], "sets": {"red": ["red"]}}}
    steps = ["Bob draw", "Bob play birthday", "Ann accept"]
    path = tmp_path / "position.yaml"
    path.write_text(yaml.safe_dump({"title": "A", "game": "deal", "players": players, "steps": steps}, sort_keys=False))
    driver = Driver(art=False).lay_out(path, ["Bob"]).step()
    boxes = [control.box for control in driver.controls if control.id[0] == "pay"]
    assert len(boxes) == 3 and len({box.y for box in boxes}) == 1 and min(box.h for box in boxes) > 160
    assert driver.control("Pile") and not driver.layout_faults()


def test_a_charge_that_leaves_no_choice_shows_what_it_takes_before_it_is_accepted(tmp_path):
    def charged(**table):
        driver = dealt(tmp_path, {"Ann": ANN, "Bob": {"hand": ["no"], **table}})
        return driver.click(card(driver, "collect")).click("Bob").settle()

    ruined, spared = charged(bank=["money/1"], sets={"brown": ["brown"]}), charged()
    assert ruined.main.label == spared.main.label == "Accept"
    assert "You give" in ruined.text and "costs nothing" not in ruined.text
    assert "You give" not in spared.text and "costs nothing" in spared.text
    assert not ruined.layout_faults() + spared.layout_faults()


@pytest.mark.parametrize(
    ("action", "theirs", "wins"),
    [
        ("collect", {"dark-blue": ["dark-blue"]}, True),
        ("steal", {"green": ["wild/green/dark-blue"]}, True),
        ("steal", {"green": ["wild/any"]}, True),
        ("steal", {"green": ["green"]}, False),
    ],
)
def test_a_win_is_foreseen_through_a_charge_or_a_wild(tmp_path, action, theirs, wins):
    ann = {"hand": [action], "sets": {"brown": ["brown"] * 2, "utility": ["utility"] * 2, "dark-blue": ["dark-blue"]}}
    driver = dealt(tmp_path, {"Ann": ann, "Bob": {"hand": ["no"], "sets": theirs}})
    drag(driver, card(driver, action), ("stack", 1, *theirs)).settle()
    assert (driver.main.label, "would win" in driver.text) == ("Accept", wins)


def test_an_action_that_would_win_says_so_and_is_not_accepted_unseen(tmp_path):
    def robbed(**sets):
        ann = {"hand": ["steal"], "sets": {"brown": ["brown"] * 2, "utility": ["utility"] * 2, **sets}}
        driver = dealt(tmp_path, {"Ann": ann, "Bob": {"hand": ["no"], "sets": {"dark-blue": ["dark-blue"]}}})
        return drag(driver, card(driver, "steal"), ("stack", 1, "dark-blue")).settle()

    harmless, fatal = robbed(), robbed(**{"dark-blue": ["dark-blue"]})
    assert "would win" not in harmless.text and harmless.click("Accept").game.decision.asks == "play"
    assert "This would win Ann the game!" in fatal.text and not fatal.layout_faults()
    assert "Let Ann win?" in fatal.click("Accept").text
    assert fatal.key("escape").click("Look").click("Accept").game.table.winners == (0,)


def test_any_colour_wilds_alone_are_not_said_to_make_a_set(tmp_path):
    driver = dealt(tmp_path, {"Ann": {"sets": {"brown": ["wild/any"], "green": ["wild/any"]}}, "Bob": {}})
    assert "would complete" not in driver.text
    assert "a full set" not in driver.click(("stack", 0, "green")).text
