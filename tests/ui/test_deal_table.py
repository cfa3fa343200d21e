"""The card table, through the real scene."""

import random
from dataclasses import replace
from itertools import combinations, pairwise, product
from pathlib import Path

import pygame
import pytest
import yaml
from driver import Driver
from pygame.event import Event

from opoly_desktop.engine import Move
from opoly_desktop.games.deal.sets import rent_of
from opoly_desktop.games.position import position
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import contrast
from opoly_desktop.painting.deal_cards import paint_deal_card, paint_ladder
from opoly_desktop.ui.deal.cards import card_box
from opoly_desktop.ui.deal.close_up import sheet_for
from opoly_desktop.ui.deal.layout import HAND_CARD, RAIL, Layout
from opoly_desktop.ui.deal.peek import LOOK
from opoly_desktop.ui.deal.spreads import lay_out, share_out
from opoly_desktop.ui.deal.stacks import names_of
from opoly_desktop.ui.menus.setup import SetupScene
from opoly_desktop.ui.play.ending import EndScene

LATE = Path(__file__).parents[1] / "fixtures" / "deal-late.yaml"
CROWDED = LATE.with_name("deal-crowded.yaml")
RIVALS = ("Bob", "Cy", "Di", "Ed")


def late(computers=RIVALS, size=(1280, 720), **settings):
    """Ann has drawn."""
    return Driver(size, art=False, **settings).lay_out(LATE, computers).key("space").settle()


def card(driver, name):
    return next(c.id for c in driver.controls if c.id[0] == "hand" and driver.scene.deck[c.id[1]].name == name)


def hand_on_screen(driver):
    return driver.scene.deck.names(control.id[1] for control in driver.controls if control.id[0] == "hand")


def player(driver, name):
    return position(driver.game)["players"][name]


def dealt(tmp_path, players):
    """That position, once the first player has drawn."""
    path = tmp_path / "position.yaml"
    path.write_text(yaml.safe_dump({"title": "A deal", "game": "deal", "players": players, "draw": ["money/1"] * 5}))
    return Driver(art=False).lay_out(path).key("space").settle()


def drag(driver, source, target):
    """From and to a control, or a box."""
    start, end = (tuple(map(round, at.centre)) if isinstance(at, Box) else driver.pixel(at) for at in (source, target))
    driver.step(Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1), Event(pygame.MOUSEMOTION, pos=end))
    return driver.step(Event(pygame.MOUSEBUTTONUP, pos=end, button=1)).settle()


def key_of(driver, control):
    return (driver.control(("key", control.id[1])) if control.id[0] == "hand" else control).key or "space"


def pixels(driver):
    return pygame.image.tobytes(driver.app.window.surface, "RGB")


def play_out(driver, press):
    """Presses whatever the table offers, at random."""
    chance = random.Random(1)
    for _ in range(3000):
        if isinstance(driver.scene, EndScene):
            return
        if "win?" in driver.text:
            press(driver.control("Confirm"))
            continue
        if driver.scene.moving or not driver.game.decision:
            driver.step(seconds=5)
            continue
        assert driver.scene.shown.players == driver.game.table.players
        assert not driver.layout_faults()
        choices = [c for c in driver.controls if c.id[0] == "choice"]
        playing = driver.game.decision.asks == "play" and driver.game.table.plays and not driver.scene.grip.picker
        cards = [c for c in driver.controls if c.id[0] == "hand"] if playing else []
        press(chance.choice(choices[:9] or cards[:9] or [driver.main]))
    raise AssertionError("The game did not end.")


def test_a_whole_game_by_mouse_alone():
    driver = Driver((1024, 640), art=False).start("classic", "Ann,cpu:easy", seed=2, game="deal")
    play_out(driver, lambda control: driver.click(control.id))
    assert {"draw", "lay", "bank", "play", "accept", "end"} <= {m.verb for m in driver.game.record if m.seat == 0}
    assert "First to three full sets." in driver.text


def test_a_whole_game_of_two_people_by_keyboard_alone():
    driver = Driver((1024, 640), art=False, speed="brisk").start("horses", "Ann,Bob", seed=4, game="deal")
    play_out(driver, lambda control: driver.key(key_of(driver, control)))
    assert {move.seat for move in driver.game.record if move.verb == "lay"} == {0, 1}
    winner = driver.game.table.winners[0]
    assert driver.table_scene.session.match.story.worths[-1][1][winner] == 100
    assert ("100%" in driver.text, f"for good on turn {driver.game.table.turns}." in driver.text) == (True, False)
    driver.step(seconds=2).click("Back to the table")
    assert (driver.scene.layout.viewer, "hidden" in driver.text) == (winner, False)


def test_arrows_and_space_play_a_card_and_escape_puts_one_back():
    driver = late()
    driver.key("4").key("escape")
    assert (driver.scene, driver.scene.grip.picker) == (driver.table_scene, None)
    while driver.app.input.focus != card(driver, "wild/any"):
        driver.key("tab")
    driver.key("space").key("right").key("space")
    assert player(driver, "Ann")["sets"]["light-blue"] == ["wild/any"]


def swap_hidden_hand(game, seat):
    """The seat's cards change places with the bottom of the draw pile."""
    pile, hand = game.secrets.pile, game.secrets.hands[seat]
    spare = [card for card in pile[::-1] if game.table.deck[card].kind != "no"][: len(hand)]
    for old, new in zip(hand, spare, strict=True):
        pile[pile.index(new)] = old
    game.secrets.hands[seat] = tuple(spare)


@pytest.mark.parametrize("computers", [RIVALS, ()], ids=["against computers", "behind the curtain"])
def test_no_pixel_and_no_pause_tells_what_another_player_holds(computers):
    films = []
    for swapped in False, True:
        driver = late(computers, (640, 360), speed="brisk")
        if swapped:
            swap_hidden_hand(driver.game, 1)
        assert ("no" in player(driver, "Bob")["hand"]) != swapped
        film = [pixels(driver.point(("mat", 1)))]
        driver.click(card(driver, "rent/any")).click("The Docks").click("Bob").step().click("As it is", seconds=0)
        while driver.game.decision.asks == "respond" and driver.game.decision.noes == 0 and len(film) < 16:
            film.append(pixels(driver))
            driver.step(seconds=0.15)
        films.append(film)
    assert len(set(films[0])) > 3
    assert films[0] == films[1]


def test_the_curtain_falls_between_turns_and_answers_and_a_held_key_or_button_peeks():
    driver = Driver(art=False).lay_out(LATE)
    assert hand_on_screen(driver) == []
    assert hand_on_screen(driver.click("Show hand and draw").settle()) == player(driver, "Ann")["hand"]
    drag(driver, card(driver, "steal"), ("stack", 1, "yellow"))
    assert hand_on_screen(driver) == []
    assert driver.control("Hint").why_not
    key, button = {"key": pygame.K_p, "mod": 0}, {"pos": driver.pixel(LOOK), "button": 1}
    for down, up, what in (pygame.KEYDOWN, pygame.KEYUP, key), (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, button):
        assert hand_on_screen(driver.step(Event(down, **what)).step(seconds=1)) == player(driver, "Bob")["hand"]
        assert hand_on_screen(driver.step(Event(up, **what))) == []
    assert hand_on_screen(driver.click("Accept").settle()) == []
    driver.click("Show my hand").click("End turn").click("Discard").settle()
    assert (hand_on_screen(driver), driver.scene.layout.viewer) == ([], 1)
    assert (hand_on_screen(driver.key("u")), driver.scene.layout.viewer) == ([], 0)


def snatch_from_bob(holds_no):
    driver = Driver((640, 360), art=False).lay_out(LATE).click("Show hand and draw").settle()
    if not holds_no:
        swap_hidden_hand(driver.game, 1)
    return drag(driver, card(driver, "steal"), ("stack", 1, "yellow"))


def test_no_pressed_behind_the_curtain_tells_nothing_and_needs_a_peek():
    holding, lacking = drivers = [snatch_from_bob(holds_no) for holds_no in (True, False)]
    for driver in drivers:
        driver.key("n").click("No!")
    assert pixels(holding) == pixels(lacking)
    for driver in drivers:
        driver.step(Event(pygame.KEYDOWN, key=pygame.K_p, mod=0)).key("n")
    assert (holding.game.decision.noes, "Without a No" in lacking.text) == (1, True)
    assert ("Without a No" in lacking.control("No!").tip, list(lacking.app.notices.messages)[1:]) == (True, [])
    assert "Without a No" not in lacking.step(Event(pygame.KEYUP, key=pygame.K_p, mod=0)).text


def test_the_person_who_is_asked_sits_at_the_bottom_and_can_say_no_by_mouse_alone():
    driver = snatch_from_bob(holds_no=True)
    assert driver.scene.layout.viewer == 1
    assert hand_on_screen(driver.step().click("Lift the curtain")) == player(driver, "Bob")["hand"]
    driver.click("No!").settle()
    assert (driver.game.decision.noes, driver.scene.layout.viewer, hand_on_screen(driver)) == (1, 0, [])


def test_a_number_is_shown_on_each_card_and_asks_before_it_plays():
    driver = late()
    count, place = driver.game.count, card(driver, "utility")
    assert [c.key for c in driver.controls if c.id[0] == "key"] == list("123456789")
    driver.key(key_of(driver, driver.control(place)))
    assert (driver.game.count, "Lay it?" in driver.text) == (count, True)
    assert player(driver.key("space"), "Ann")["sets"]["utility"] == ["utility"]


def test_wilds_lie_under_places_and_labels_give_the_rent_and_if_wide_the_name():
    driver = late()
    deck = driver.scene.deck
    stacks = [stack for mat in driver.scene.layout.mats.values() for stack in mat.stacks if stack.held]
    for stack in stacks:
        wild = [deck[card].kind == "wild" for card in stack.cards]
        assert wild == sorted(wild, reverse=True)
        label = [piece for piece in driver.written if stack.tag.contains(piece.box.centre)]
        whole = driver.scene.words.colour(stack.held.colour)
        assert stack.is_narrow or label[0].text in (whole, whole.removeprefix("The "))
        count = f"{len(stack.held.cards)}/{deck.colours[stack.held.colour].size}"
        assert " · ".join(piece.text for piece in label).endswith(f"{count} · Rent ${rent_of(deck, stack.held)}")
        assert all(stack.tag.x + 3.5 < piece.box.x and piece.box.right < stack.tag.right - 3.5 for piece in label)
    assert {stack.is_narrow for stack in stacks} == {True, False}
    assert names_of(driver.scene, "red")[1:3] == ["Bright Lights", "Bright…"]


def test_buildings_are_badges_and_a_close_up_shows_them_without_covering_any_set():
    driver = crowded()
    layout = driver.scene.layout
    stacks = [stack for mat in layout.mats.values() for stack in mat.stacks]
    red = next(stack for stack in stacks if stack.label == "red")
    assert (len(red.slots), len(red.badges)) == (3, 1)
    assert tuple(red._replace(box=red.box._replace(w=100)).badges) == red.cards[-2:]
    assert all(driver.scene.deck[card].is_property for card in red.slotted)
    assert not any(sheet_for(layout, shown).overlaps(stack.box) for shown, stack in product(stacks, stacks))
    assert driver.point(("stack", 1, "red")).scene.inspected.cards[-1] in red.badges


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720)])
def test_a_card_in_the_hand_says_what_it_does(size):
    driver = late(size=size)
    face, swap = driver.app.canvas.blank(120, 180), card(driver, "swap")[1]
    paint_deal_card(face, driver.scene.deck, swap, card_box(face.box.centre, HAND_CARD))
    assert driver.scene.words.text(swap) in [piece.text for piece in face.written]


@pytest.mark.parametrize(("now", "lit"), [(0, 2), (1, 0), (2, 1)])
def test_a_ladder_lights_the_present_rent_or_else_the_full_sets(now, lit):
    driver = late()
    canvas, deck = driver.app.canvas.blank(150, 40), driver.scene.deck
    paint_ladder(canvas, deck, deck.colours["red"], canvas.box, now)
    greens = [canvas.surface.get_at((x, 20)).g for x in (4, 55, 105)]
    assert greens.index(min(greens)) == lit


def test_a_close_up_takes_the_place_of_a_question_and_does_not_cut_it():
    driver = crowded()
    assert (
        "accept it or play a No! card"
        in driver.click(card(driver, "steal")).click(("choice", 0)).click(("choice", 0)).text
    )
    assert "accept it or play" not in driver.point(("stack", 0, "brown")).text


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1920, 1080)])
def test_a_sheet_keeps_clear_of_the_piles_and_the_mats(size):
    layout = late(size=size).scene.layout
    boxes = [layout.pile, layout.used, *(mat.box for mat in layout.mats.values())]
    assert not any(layout.middle.inset(-3).overlaps(box) for box in boxes)
    assert not layout.sheet(layout.stage.w).overlaps(layout.emblem)


def test_at_a_table_of_four_every_rivals_card_is_in_view_while_there_is_room(tmp_path):
    sets = {"red": ["red"] * 3, "green": ["green"] * 2, "yellow": ["yellow"] * 2}
    players = {"Ann": {}, "Bob": {"sets": sets}, "Cy": {"sets": {"pink": ["pink"] * 2}}, "Di": {}}
    mats = dealt(tmp_path, players).scene.layout.mats
    slots = [slot.box for seat in (1, 2) for stack in mats[seat].stacks[1:] for slot in stack.slots]
    assert len(slots) == 9 and not any(one.overlaps(other) for one, other in combinations(slots, 2))


def test_ones_own_cards_lie_side_by_side_while_the_table_has_room():
    scene = late().scene
    stacks = Layout(scene.layout.window, scene.shown, viewer=1).mats[1].stacks[1:]
    slots = [slot.box for stack in stacks for slot in stack.slots]
    assert len(slots) == 9 and not any(one.overlaps(other) for one, other in combinations(slots, 2))


def test_a_card_that_takes_dims_only_the_sets_that_are_safe_from_it():
    driver = late()

    def brightness(label):
        return sum(driver.app.window.surface.get_at(driver.pixel(("stack", 3, label)))[:3])

    full, loose = brightness("orange"), brightness("yellow")
    driver.click(card(driver, "steal"))
    assert brightness("orange") < full * 0.7 and brightness("yellow") == loose


def test_a_hidden_hand_grows_only_when_its_cards_land():
    driver = Driver(art=False, speed="brisk").lay_out(LATE, {"Ann", *RIVALS} - {"Bob"})
    while not driver.scene.director.act:
        driver.step(seconds=0.05)
    assert (driver.scene.shown.players[0].hand, driver.game.table.players[0].hand) == (7, 9)
    assert driver.step(seconds=0.5).scene.shown.players[0].hand == 9


def test_a_swap_says_that_it_is_one_and_a_computer_is_not_asked_aloud():
    driver = late(speed="brisk")
    assert "Swap for which of theirs?" in driver.click(card(driver, "swap")).click("Bob").text
    driver.click(("choice", 0)).click(("choice", 0), seconds=0)
    assert ("Bob may say No." in driver.text, "accept it or play" in driver.text) == (True, False)


def test_a_turn_begins_with_what_was_lost_since_the_last(tmp_path):
    ann = {"sets": {"brown": ["brown"] * 2, "red": ["red"]}}
    driver = dealt(tmp_path, {"Ann": ann, "Bob": {"hand": ["steal-set"]}})
    driver.scene.play(Move(0, "end"))
    driver.settle()
    moves = Move(1, "draw"), Move(1, "play", ("steal-set", 0, "brown")), Move(0, "accept"), Move(1, "end")
    assert driver.scene.play(*moves)
    assert "Since your last turn you have lost The Docks." in driver.settle().text
    driver.key("u").settle().scene.play(Move(1, "end"))
    assert "Since your last turn you have lost The Docks." in driver.settle().text


def test_moving_a_wild_says_what_it_would_break_up_and_begin(tmp_path):
    sets = {"green": ["green", "green", "wild/green/dark-blue"], "dark-blue": ["dark-blue"] * 2}
    text = dealt(tmp_path, {"Ann": {"sets": sets}, "Bob": {}}).click(("stack", 0, "green")).text
    assert "That breaks up The Gardens." in text and "a second set" in text


def test_set_up_says_how_deal_plays():
    driver = Driver(art=False)
    driver.app.push(SetupScene(driver.app, driver.app.theme))
    assert "three full sets wins" in driver.step().click("Deal").text
    assert not driver.layout_faults()


def test_with_one_person_there_is_no_curtain():
    driver = Driver(art=False).lay_out(LATE, RIVALS)
    assert hand_on_screen(driver) == player(driver, "Ann")["hand"]


@pytest.mark.parametrize(
    ("name", "target", "why"),
    [
        ("utility", ("stack", 0, "bank"), "Properties cannot be banked."),
        ("steal", ("stack", 2, "dark-blue"), "A full set is safe from that card."),
        ("steal-set", ("stack", 1, "pink"), "That set is not full."),
        ("house", ("stack", 0, "red"), "Ann has no full set of Bright Lights."),
        ("no", ("mat", 1), "A No only answers an action against its holder."),
    ],
)
def test_an_illegal_drop_says_why_and_the_card_returns(name, target, why):
    driver = late()
    before, count = dict(driver.scene.hand.poses), driver.game.count
    drag(driver, card(driver, name), target)
    assert list(driver.app.notices.messages) == [why]
    assert (driver.game.count, driver.scene.hand.poses) == (count, before)


def test_cards_and_wilds_go_where_they_are_dropped():
    driver = late()
    drag(driver, card(driver, "swap"), ("stack", 0, "bank"))
    drag(driver, card(driver, "wild/any"), ("stack", 0, "green"))
    drag(driver, ("stack", 0, "green"), ("stack", 0, "red"))
    drag(driver, card(driver, "house"), ("stack", 0, "red"))
    ann = player(driver, "Ann")
    assert ("swap" in ann["bank"], ann["sets"]["red"]) == (True, ["house", "red", "wild/any", "wild/red/yellow"])
    driver.click(card(driver, "utility"))
    assert "All three plays of this turn are used." in driver.app.notices.messages


def test_a_drag_from_a_set_takes_the_very_card_that_was_pressed():
    driver = late()
    layout = driver.scene.layout
    wild, street = (slot.box for stack in layout.mats[0].stacks if stack.label == "red" for slot in stack.slots)
    assert "Only a wild can change sets." in drag(driver, street, layout.stage).app.notices.messages
    assert player(drag(driver, wild, layout.stage), "Ann")["sets"]["yellow"] == ["wild/red/yellow"]


def test_a_card_dropped_on_one_of_a_spread_set_takes_that_one(tmp_path):
    players = {"Ann": {"hand": ["steal"]}, "Bob": {"hand": ["no"], "sets": {"red": ["red", "wild/red/yellow"]}}}
    for place in 0, 1:
        driver = dealt(tmp_path, players)
        red = driver.scene.layout.mats[1].stacks[1]
        drag(driver, card(driver, "steal"), red.slots[place].box)
        assert list(driver.game.decision.demand.takes) == [red.cards[place]]


def test_a_swap_dropped_on_a_card_is_not_muddled_by_ones_own_twin_of_it(tmp_path):
    ann = {"hand": ["swap"], "sets": {"red": ["wild/red/yellow"]}}
    driver = dealt(tmp_path, {"Ann": ann, "Bob": {"hand": ["no"], "sets": {"red": ["red", "wild/red/yellow"]}}})
    red = driver.scene.layout.mats[1].stacks[1]
    drag(driver, card(driver, "swap"), red.slots[0].box)
    assert list(driver.game.decision.demand.takes) == [red.cards[0]]


def test_a_drag_from_a_pile_moves_the_wild_that_it_shows(tmp_path):
    sets = {colour: [colour] * 2 for colour in ("pink", "orange", "green", "light-blue", "transport", "yellow")}
    sets |= {
        "red": ["wild/red/yellow", "wild/any"],
        "brown": ["brown"],
        "utility": ["utility"],
        "dark-blue": ["dark-blue"],
    }
    driver = dealt(tmp_path, {"Ann": {"sets": sets}, "Bob": {}})
    assert not any(stack.is_spread for stack in driver.scene.layout.mats[0].stacks)
    drag(driver, ("stack", 0, "red"), ("stack", 0, "green"))
    assert list(driver.app.notices.messages) == ["That wild does not belong there."]


def test_only_an_action_can_be_dropped_on_the_played_pile_and_nothing_on_the_other():
    driver = late()
    layout, count = driver.scene.layout, driver.game.count
    drag(driver, card(driver, "utility"), layout.pile)
    drag(driver, card(driver, "utility"), layout.used)
    assert (driver.game.count, list(driver.app.notices.messages)) == (count, ["That card does not go there."])
    assert "Swap with whom?" in drag(driver, card(driver, "swap"), layout.used).text


def test_a_card_offers_only_what_it_can_do():
    driver = late()

    def offered(name):
        return [c.label for c in driver.click(card(driver, name)).controls if c.id[0] == "choice"]

    assert offered("house") == ["The Docks", "Bank it"]
    assert offered("no") == ["Bank it"]
    assert offered("rent/any") == ["The Docks", "Bright Lights", "The Gardens", "Stations", "Bank it"]


def test_the_least_harmful_payment_is_marked_and_can_be_changed():
    driver = late(computers=("Bob", "Di", "Ed"))
    driver.click(card(driver, "rent/any")).click("Bright Lights").click("Cy").click("As it is")
    deck = driver.scene.deck
    assert deck.names(driver.scene.grip.marked) == ["money/3"]
    assert driver.click(("pay", driver.scene.grip.marked[0])).control("Pay").why_not == "That is $0, and $3 is owed."
    assert "Selected $0 of $3\nPick $3 more." in driver.text
    assert "Selected $10\n$7 over" in driver.click(("pay", deck.copies["money/10"][0])).text
    driver.click("Pay")
    assert player(driver, "Cy")["bank"] == ["money/3"]


def crowded(size=(1024, 640), **settings):
    return Driver(size, art=False, **settings).lay_out(CROWDED).key("space").settle()


def whole_cards(driver, kind):
    """The cards on a sheet, none of which is covered."""
    controls = [control for control in driver.controls if control.id[0] == kind]
    assert all(control.box.w > 70 for control in controls)
    assert not any(a.box.overlaps(b.box) for a, b in combinations(controls, 2))
    assert not driver.layout_faults()
    return controls


@pytest.mark.parametrize(("size", "large"), [((1024, 640), False), ((1280, 720), True)])
def test_every_card_of_a_crowded_table_can_be_told_and_paid_with(size, large):
    driver = crowded(size, large_text=large)
    driver.click(card(driver, "collect")).click("Bob")
    assert "Ann’s sets" in driver.text
    table, grip = driver.game.table, driver.scene.grip
    bank = driver.scene.layout.mats[1].stacks[0].cards
    piles = {note: [card for card in bank if table.deck[card].value == table.deck[note].value] for note in bank}
    grip.mark_some(tuple(grip.marked), 0)
    for _ in range(3):
        for control in whole_cards(driver, "pay"):
            while not control.why_not and not {*piles.get(control.id[1], control.id[1:])} <= {*grip.marked}:
                driver.click(control.id)
        driver.key("page down")
    assert sorted(grip.marked) == sorted(table.payable(1))
    assert not any(control.id[:2] == ("stack", 1) for control in driver.controls)


def test_a_pile_of_notes_is_counted_out():
    driver = crowded()
    driver.click(card(driver, "collect")).click("Bob")
    one = driver.scene.layout.mats[1].stacks[0].cards[0]
    assert driver.click(("minus", one)).main.label == "Pay $4"
    assert driver.click(("plus", one)).click(("plus", one)).main.label == "Pay $6"
    assert driver.key("1").main.label == "Pay $2"


def test_every_property_that_can_be_taken_is_shown_whole():
    driver = crowded()
    assert len(whole_cards(driver.click(card(driver, "steal")).click("Bob"), "choice")) == 17


def set_upon(name, *action):
    """Ann, a computer, plays an action against the only person."""
    driver = Driver(art=False, speed="brisk").lay_out(LATE, {"Ann", *RIVALS} - {name})
    assert driver.game.decision.asks == "play" or driver.scene.play(Move(0, "draw"))
    assert driver.scene.play(Move(0, "play", action))
    driver.scene.director.skip()
    return driver.step(seconds=0.1)


def test_a_lone_person_with_no_no_is_told_and_not_asked():
    driver = set_upon("Cy", "rent/any", "brown", 2)
    assert ("Without a No! card" in driver.text, driver.main.label) == (True, "Hurry")
    assert driver.step(seconds=1).game.decision.asks == "respond"
    assert driver.settle().main.id == "Pay"
    assert not driver.scene.session.can_undo


def test_a_lone_person_with_a_no_is_asked():
    driver = set_upon("Bob", "rent/any", "brown", 1).settle()
    assert (driver.main.id, driver.control("No!").why_not) == ("Pay", "")


def test_a_lone_person_who_must_give_everything_is_not_asked_what():
    driver = Driver(art=False, speed="brisk").lay_out(CROWDED, ["Bob"])
    for move in Move(0, "draw"), Move(0, "bank", ("no",)), Move(0, "end"), Move(1, "draw"):
        assert driver.scene.play(move)
    assert driver.scene.play(Move(1, "play", ("collect", 0)), Move(0, "accept"))
    driver.scene.director.skip()
    assert "Ann owes Bob $5." in driver.step(seconds=0.1).text
    assert driver.key("space", seconds=0).game.table.worth(0) == 0


def test_prompts_give_the_sum_and_which_way_cards_go():
    driver = late(computers=())
    assert "Click it, drag it" in driver.text
    assert "Who pays $2?" in driver.click(card(driver, "rent/any")).click("The Docks").text
    driver.click(card(driver, "swap")).click("Bob").click(("choice", 0))
    assert "You get Cockle Walk for it." in driver.text
    at = {piece.text: piece.box.x for piece in driver.click(("choice", 0)).settle().written}
    assert at["You give"] < at["You get"]


def test_discards_are_suggested_and_can_be_changed():
    driver = late().click("End turn").click("Confirm")
    assert len(driver.scene.grip.marked) == 2
    driver.click(card(driver, "steal-set")).click("Discard", seconds=0)
    assert "steal-set" not in player(driver, "Ann")["hand"]


def test_no_run_of_spaces_ends_a_turn_in_which_nothing_was_played():
    driver = late()
    for _ in range(5):
        assert driver.key("space", seconds=2).game.decision.asks == "play"


def test_hurrying_does_not_end_the_turn_by_accident():
    driver = Driver(art=False, speed="brisk").lay_out(LATE, RIVALS).key("space", seconds=0).step(seconds=0.5)
    assert driver.main.id == "End turn"
    assert driver.key("space", seconds=0.3).game.decision.asks == "play"


def test_a_hint_names_the_cards_in_the_themes_words():
    driver = late().key("h")
    driver.scene._hint and driver.scene._hint.idea.result()
    assert next(iter(driver.step().app.notices.messages)).startswith("Take an any-colour wild from Cy with Snatch. ")
    assert ("hand", driver.scene.grip.hinted()) == card(driver, "steal")


@pytest.mark.parametrize(("size", "large"), [((1024, 640), False), ((1280, 720), True), ((1920, 1080), False)])
def test_a_late_table_of_five_has_no_fault_of_layout(size, large):
    driver = late(computers=(), size=size, large_text=large)
    stops = [
        card(driver, "swap"),
        "Bob",
        ("choice", 0),
        ("choice", 0),
        "Lift the curtain",
        "No!",
        "Accept",
        "Show my hand",
    ]
    stops += [card(driver, "wild/any"), card(driver, "rent/any"), "The Docks", "Bob", "Double"]
    for stop in stops:
        assert not driver.click(stop).settle().layout_faults()
    assert driver.main.id == "Pay"


def test_cards_that_were_painted_before_their_pictures_arrived_are_painted_again(tmp_path):
    picture = pygame.Surface((8, 8))
    picture.fill("magenta")
    pygame.image.save(picture, tmp_path / "art.png")
    drivers = early, later = [Driver((640, 360), art=False) for _ in range(2)]

    def awaited(asset, pixels):
        later.app.gallery.misses += 1

    later.app.gallery.rendered = awaited
    early.app.gallery.rendered = lambda asset, pixels: tmp_path / "art.png"
    for driver in drivers:
        driver.lay_out(LATE, RIVALS)
    assert pixels(early) != pixels(later)
    later.app.gallery.rendered = early.app.gallery.rendered
    later.app.gallery.version += 1
    later.app.repaint()
    assert pixels(early.step()) == pixels(later.step())


def test_a_picked_card_is_not_left_on_screen_half_way_back_to_the_fan():
    driver = late()
    shown = pixels(driver.click(card(driver, "swap")).settle())
    driver.app.repaint()
    assert shown == pixels(driver.step())


def test_rivals_cards_are_all_of_one_size_and_piled_one_way():
    layout = late().scene.layout
    stacks = [stack for seat in range(1, 5) for stack in layout.mats[seat].stacks[1:]]
    assert {slot.h for stack in stacks for slot in stack.slots} == {88}
    assert {round(b.y - a.y) for stack in stacks for a, b in pairwise(stack.slots)} == {7}
    assert all(len({slot.x for slot in stack.slots}) == 1 for stack in stacks)
    assert not any(a.plate.overlaps(b.plate) for a, b in combinations(layout.mats.values(), 2))


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (2560, 1080), (1024, 1280)])
def test_each_player_has_a_mat_that_holds_their_plate_and_cards(size):
    layout = Driver(size, art=False).lay_out(LATE, RIVALS).scene.layout
    mats = layout.mats.values()
    assert not any(one.box.inset(-3).overlaps(other.box.inset(-3)) for one, other in combinations(mats, 2))
    for mat in mats:
        assert mat.box == mat.box.kept_in(layout.top.inset(RAIL + 3.9)).kept_in(layout.window)
        assert mat.plate == mat.plate.kept_in(mat.box)
        for box in (stack.box for stack in mat.stacks if not stack.is_on_plate):
            assert box == box.kept_in(mat.box.inset(8)) and not box.overlaps(mat.plate)


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720)])
def test_two_players_places_line_up_between_bank_and_plate_and_the_question_with_the_hand(size):
    layout = Driver(size, art=False).start("classic", "Ann,cpu", game="deal").scene.layout
    near, far = layout.mats.values()
    assert [(box.x, box.w) for box in near.vacant] == [pytest.approx((box.x, box.w)) for box in far.vacant]
    between = (near.stacks[0].box.right + near.plate.x) / 2
    assert near.vacant[1].centre[0] == pytest.approx(between, abs=5)
    assert layout.sheet(300).centre[0] == pytest.approx(layout.fan(1)[0].x, abs=2)


def test_a_payment_shows_the_creditors_sets_and_the_cards_that_would_complete_one():
    driver = crowded()
    driver.click(card(driver, "collect")).click("Bob")
    brown = ("pay", driver.scene.layout.mats[1].stacks[1].cards[0])
    (warning,) = (piece.box for piece in driver.written if piece.text == "Fills a set")
    assert driver.control(brown).box.contains(warning.centre)
    assert "Ann’s sets\n1/2\nThe Docks" in driver.text
    assert "That completes a set for Ann." in driver.click(brown).text


@pytest.mark.parametrize(
    ("held", "given", "warned"),
    [
        ({"red": ["red", "red"]}, ["red", "wild/red/yellow"], "That"),
        ({"yellow": ["yellow"]}, ["wild/red/yellow", "wild/red/yellow"], "By"),
        ({"red": ["red"], "yellow": ["wild/red/yellow"]}, ["red"], "By"),
        ({"red": ["red", "red"], "yellow": ["wild/red/yellow"]}, ["red"], "That"),
        ({"red": ["red", "red"], "yellow": ["wild/any"]}, ["red"], "That"),
        ({"red": ["red"], "yellow": ["yellow"]}, ["red"], ""),
    ],
)
def test_the_warning_counts_spare_cards_and_spare_wilds(held, given, warned, tmp_path):
    players = {"Ann": {"hand": ["collect", "no"], "sets": held}, "Bob": {"bank": ["money/5"], "sets": {"red": given}}}
    driver = dealt(tmp_path, players)
    driver.click(card(driver, "collect")).click("Bob").settle()
    for each in driver.game.table.players[1].sets[0].cards:
        driver.click(("pay", each))
    assert "".join(piece.text.split()[0] for piece in driver.written if "completes a set" in piece.text) == warned


def test_the_far_side_is_shared_equally_until_a_rival_needs_more():
    room = Box(0, 0, 1232, 164)
    assert share_out(room, [3, 3, 3], 224) == share_out(room, [3, 4, 4], 224)
    parts, _ = share_out(room, [7, 3, 3, 4], 224)
    assert parts[0].w > parts[3].w > parts[1].w == parts[2].w
    assert parts[-1].right == pytest.approx(room.right)


@pytest.mark.parametrize("room", [Box(0, 0, 508, 164), Box(0, 0, 1002, 135)])
def test_any_number_of_sets_stay_apart_and_on_their_part_of_the_table(room):
    for count, cards in product(range(3, 21), (1, 3, 6)):
        boxes = [place.box.inset(0.01) for place in lay_out((cards,) * count, room)]
        assert (len(boxes), boxes) == (count, [box.kept_in(room) for box in boxes])
        assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


def test_the_longest_names_fit_the_plates_of_a_full_table():
    names = ",".join(f"Wilhelmina Mumm-Wom{letter}" for letter in "bdmpw")
    assert not Driver((1024, 640), art=False).start("classic", names, game="deal").settle().layout_faults()


def test_a_key_asks_before_it_throws_plays_away_and_a_click_does_not():
    driver = late()
    driver.click(card(driver, "house")).click("Bank").settle().step(seconds=2).key("return")
    assert "You have 2 plays left." in driver.text
    assert driver.key("escape").step(seconds=2).click("End turn").game.decision.asks == "discard"


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_every_card_on_the_table_lies_whole_above_its_label(size):
    mats = late(size=size).scene.layout.mats.values()
    stacks = [stack for mat in mats for stack in mat.stacks if not stack.is_on_plate]
    assert len(stacks) > 20
    assert not any(slot.box.overlaps(stack.tag) for stack in stacks for slot in stack.slots)


def test_undoing_the_end_of_a_turn_says_so():
    driver = Driver(art=False).start("classic", "Ann,Bob", game="deal").settle()
    assert driver.scene.play(Move(0, "draw"), Move(0, "end"))
    driver.scene.undo()
    assert list(driver.app.notices.messages) == ["Undone: Ann ends the turn."]


def test_a_payment_says_what_it_is_for():
    driver = late(computers=())
    assert driver.scene.play(Move(0, "play", ("rent/any", "brown", 1)), Move(1, "accept"))
    assert "Rent on The Docks" in driver.settle().text


def test_a_hand_stays_hidden_when_only_moving_wilds_and_ending_the_turn_are_left(tmp_path):
    sets = {"red": ["wild/red/yellow"]}
    players = {"Ann": {"hand": ["money/1", "money/2", "birthday", "no"], "sets": sets}, "Bob": {"hand": ["money/3"]}}
    path = tmp_path / "spent.yaml"
    path.write_text(yaml.safe_dump({"title": "Spent", "theme": "classic", "game": "deal", "players": players}))
    driver = Driver(art=False).lay_out(path).key("space").settle()
    driver.scene.play(Move(0, "bank", ("money/1",)), Move(0, "bank", ("money/2",)), Move(0, "play", ("birthday",)))
    assert "plays left" not in driver.settle().text
    driver.click("Accept").settle()
    assert (driver.main.label, hand_on_screen(driver)) == ("End turn", [])
    driver.click(("stack", 0, "red")).click(("choice", 0)).settle()
    assert ([*player(driver, "Ann")["sets"]], hand_on_screen(driver)) == (["yellow"], [])


def test_a_payment_warns_of_breaking_a_set_and_not_of_cards_that_it_has_no_need_of(tmp_path):
    driver = dealt(tmp_path, {"Ann": {"hand": ["birthday"]}, "Bob": {"sets": {"dark-blue": ["dark-blue"] * 2}}})
    driver.scene.play(Move(0, "play", ("birthday",)), Move(1, "accept"))
    assert "That breaks up your full set." in driver.settle().text
    assert "Fills a set" not in driver.text and "May fill" not in driver.text


@pytest.mark.parametrize("colours", ["{}", '{panel: "#b9c7d8", chalk: "#333333"}'])
def test_words_on_the_cloth_can_be_read_whether_the_chalk_is_pale_or_dark(colours, tmp_path):
    (tmp_path / "theme.yaml").write_text(f"name: Ours\nextends: classic\ncolours: {colours}\n")
    driver = Driver().start(str(tmp_path), "Ann,cpu", seed=2, game="deal").settle().key("space").settle()
    for words in "3 plays left", "Play a card, Ann.":
        box = next(piece.box for piece in driver.written if piece.text == words)
        ground = driver.app.window.surface.get_at((round(box.x - 3), round(box.centre[1])))
        assert contrast("#" + bytes(ground)[:3].hex(), driver.scene.theme.colours.chalk) >= 4.5, words


@pytest.mark.parametrize("name", ["Clifton Suspension Bridge Road", "Llanfairpwllgwyngyllgogerych"])
def test_a_small_card_keeps_the_start_of_a_long_name(name):
    driver = late()
    deck, theme = driver.scene.deck, driver.scene.theme
    spaces = tuple(replace(look, name=name) for look in theme.spaces)
    canvas = driver.app.canvas.blank(100, 120).wearing(replace(theme, spaces=spaces))
    card = next(card for card, face in enumerate(deck.cards) if face.kind == "property")
    paint_deal_card(canvas, deck, card, card_box((50, 60), 100))
    assert [piece.cut for piece in canvas.written if piece.text.startswith(name[:5])] == [False]


def test_a_player_who_will_win_on_their_turn_is_marked(tmp_path):
    sets = {"brown": ["brown"] * 2, "dark-blue": ["dark-blue"] * 2, "utility": ["utility"] * 2}
    assert "Wins next turn" not in dealt(tmp_path, {"Ann": {}, "Bob": {"sets": {"brown": sets["brown"]}}}).text
    driver = dealt(tmp_path, {"Ann": {}, "Bob": {"sets": sets}})
    assert "Wins next turn" in driver.text and not driver.layout_faults()


def test_the_end_screen_names_the_card_that_turned_the_game_as_it_won_it(tmp_path):
    sets = {"brown": ["brown"] * 2, "dark-blue": ["dark-blue"] * 2}
    driver = dealt(tmp_path, {"Ann": {"hand": ["steal-set"], "sets": sets}, "Bob": {"sets": {"red": ["red"] * 3}}})
    driver.scene.session.match.story.worths = [(0, (33, 66))]
    driver.scene.play(Move(0, "play", ("steal-set", 1, "red")))
    assert "Ann won with Takeover." in driver.settle().text


def test_a_bank_stays_put_as_sets_are_added():
    driver = late()
    layout, table = driver.scene.layout, driver.game.table.copy()
    table.players[0].sets = ()
    bare = Layout(layout.window, table, 0).mats[0].stacks[0]
    assert bare.box.x == pytest.approx(layout.mats[0].stacks[0].box.x)
