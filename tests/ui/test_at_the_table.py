"""How the table handles, through the real scenes."""

import pygame
import pytest
from driver import Driver
from pygame.event import Event
from tour import A, position

from opoly_desktop.engine import Entrant, Move
from opoly_desktop.games.board.events import GroupCompleted
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.options import options_of, presets_of
from opoly_desktop.storage import saves
from opoly_desktop.storage.match import Sitter
from opoly_desktop.storage.settings import load_settings
from opoly_desktop.themes import load_theme
from opoly_desktop.ui.launch import rescue
from opoly_desktop.ui.menus.setup import SetupScene
from opoly_desktop.ui.play.ending import EndScene


@pytest.fixture
def driver():
    return Driver(art=False)


@pytest.fixture
def at(driver, tmp_path):
    return lambda *players, steps=(), theme="classic", **more: position(driver, tmp_path, theme, players, steps, **more)


def screen(driver):
    return pygame.image.tobytes(driver.step().app.window.surface, "RGB")


def test_a_double_click_answers_one_question(driver, at):
    at({}, steps=["A roll 1 2"])
    driver.click("Buy for", seconds=0.1).click_at(driver.pixel("End turn"), seconds=0.1)
    assert driver.game.decision.asks == "end"


def test_a_held_key_answers_one_question(driver, at):
    at({}, steps=["A roll 1 2"])
    for _ in range(5):
        driver.step(Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0))
    assert driver.game.decision.asks == "end"


def test_space_alone_never_accepts_an_offer_or_goes_bankrupt(driver, at):
    at({}, {"owns": {39: 0}}, steps=["A offer B give $1 get 39"]).key("space")
    assert driver.game.table.owner[39] == 1
    at({"cash": 0}, steps=["A roll 1 3"])
    for _ in range(6):
        driver.key("space")
    assert not driver.game.table.players[0].out


def test_a_disabled_button_says_why(driver, at):
    at({"owns": {1: 0}}).click("Deeds").point("Done").point("build")
    assert "Building needs all of" in driver.text


def test_build_goes_round_the_group_evenly_and_undo_takes_it_back(driver, at):
    at({"owns": {6: 0, 8: 0, 9: 0}}).click("Build")
    for _ in range(4):
        driver.key("b")
    assert sorted(driver.game.table.level[at] for at in (6, 8, 9)) == [1, 1, 2]
    for _ in range(4):
        driver.key("u")
    assert (sum(driver.game.table.level), driver.game.table.players[0].cash) == (0, 1500)
    assert driver.control("Undo").why_not


def test_undo_stops_at_a_roll(driver):
    driver.start().key("space").settle()
    assert driver.control("Undo").why_not


def test_raise_it_for_me_shows_its_plan_first(driver, at):
    at({"cash": 10, "owns": {5: 0, 37: 0, 39: 0}}, steps=["A roll 2 4"]).click("Raise it for me")
    assert "Mortgage Tram Depot" in driver.text
    assert not any(driver.game.table.mortgaged)
    driver.key("space")
    assert (driver.game.table.owner[6], driver.game.table.players[0].cash) == (0, 10)


def test_a_long_plan_is_told_by_the_group_and_all_of_it_is_in_view(driver, at):
    owns = {6: 3, 8: 3, 9: 4, 21: "hotel", 23: "hotel", 24: 4, 5: 0, 12: 0, 31: 0, 32: 0, 39: 0}
    at({"at": 12, "cash": 20, "owns": owns}, decks={"chest": ["pay 2200"]}, steps=["A roll 2 3"], theme="horses")
    driver.click("Raise it for me")
    assert "Sell all that is built on Trail Horses\n+$1,050" in driver.text
    assert "Sell 10 bales on Hill Horses\n+$250" in driver.text
    assert "Mortgage Andalusian and Friesian\n+$300" in driver.text
    gains = [int(line[2:].replace(",", "")) for line in driver.text.splitlines() if line.startswith("+$")]
    assert 20 + sum(gains) - 2200 == driver.key("space").game.table.players[0].cash


def test_a_prisoner_who_may_not_pay_early_is_told_so(driver, at):
    assert "only a double gets you out of the Trailer now" in at({"jailed": True}, theme="horses").text
    assert "only a double" not in at({"jailed": True}).text


def test_an_auction_takes_raises_a_typed_amount_and_one_sold(driver, at):
    at({}, steps=["A roll 2 4", "A decline"])
    driver.click(("bid", 0)).click(("raise", 50)).click(("bid", 1))
    assert driver.game.decision.bid == 60
    driver.click("bid").type("77").click(("bid", 2)).click("Sold")
    assert (driver.game.table.owner[6], driver.game.table.players[2].cash) == (2, 1423)


def test_a_sealed_bid_leaves_no_trace_on_the_screen(driver, at):
    def after(answer):
        at({}, steps=["A roll 2 4", "A decline"], rules={"auction": "silent"}).key("space")
        answer()
        return screen(driver)

    low = after(lambda: driver.type("11").key("return"))
    assert driver.game.secrets.bids == {0: 11}
    assert low == after(lambda: driver.type("999").key("return")) == after(lambda: driver.key("n"))


def test_the_angel_shows_only_to_who_looks(driver, at):
    def with_angel(name):
        at({}, rules={"angel_of_death": 1}, angel=name, steps=["clock 2"]).key("escape").click("Angel")
        return screen(driver)

    assert with_angel("Bartholomew") == with_angel(A)
    assert "you are not the Angel" in driver.click(1).text
    driver.click("Hide").click(0).click("End it with no winner").click("Confirm").settle()
    assert driver.game.table.winners == ()


def test_a_trade_is_built_by_clicking_deeds_and_shows_what_it_completes(driver, at):
    at({"owns": {1: 0, 5: 0}}, {}, {"owns": {3: 0}}).click("Trade").click(("space", 3)).click(("space", 5))
    assert "Wolfgang completes The Docks" in driver.text
    assert "Has $1,500, would have $1,490" in driver.click((("cash", 0), "more")).text
    driver.click("Make the offer").click("Accept")
    assert driver.game.table.deeds_of(0) == [1, 3]


def test_a_computer_says_why_it_refuses(driver, at):
    at({}, {"owns": {39: 0}}, computers=["Anne-Marie O’Connell"]).click("Trade").click(("deed", 39)).key(
        "space"
    ).settle()
    assert any(line.text.startswith("Anne-Marie O’Connell says, “") for line in driver.scene.session.match.story.log)


def test_a_refusal_is_put_where_it_cannot_be_missed(driver, at):
    at({"owns": {1: 0}}, {"owns": {37: 0, 39: 0}}, computers=["Anne-Marie O’Connell"])
    driver.scene.play(Move(0, "offer", (1, Goods(deeds=(1,)), Goods(deeds=(37, 39)))))
    while driver.game.decision.seat:
        driver.step()
    assert "Anne-Marie says no.\n“You would get all of The Skyline" in driver.step(seconds=9).text
    assert (driver.main.label, driver.layout_faults()) == ("OK", [])
    assert driver.click("Change it").scene.desk.deeds == {1, 37, 39}


def test_a_gift_must_be_confirmed(driver, at):
    at({"owns": {1: 0}}, {}).click("Trade").click(("deed", 1)).click("Make the offer")
    assert "Give it away?" in driver.text and driver.game.decision.seat == 0
    assert driver.click("Confirm").settle().game.decision.seat == 1


def test_a_counter_offer_shows_the_computers_reason(driver, at):
    at({}, {"owns": {39: 0}}, computers=["Anne-Marie O’Connell"])
    driver.scene.play(Move(0, "offer", (1, Goods(cash=400), Goods(deeds=(39,)))))
    assert "Accept these new terms?" in driver.settle().text
    (said,) = (line.text for line in driver.scene.session.match.story.log if " says, " in line.text)
    assert f"Anne-Marie: {said.partition(' says, ')[2]}" in driver.text
    assert not driver.layout_faults()


def test_a_hint_says_what_and_why(driver, at):
    at({"owns": {1: 0}}, steps=["A roll 1 2"]).key("h")
    while not driver.app.notices.messages:
        driver.step(seconds=0)
    assert "Buy it. Tugboat Wharf completes" in driver.text


def test_a_negotiation_counts_down_and_lapses(driver, at):
    at({}, {"owns": {1: 0}}, steps=["A offer B give $100 get 1"], theme="hometown").step(seconds=29.5)
    assert "1:30" in driver.text
    assert driver.step(seconds=91).game.decision.asks == "roll"


def test_the_clock_stops_in_the_menu(driver):
    session = driver.start(time_limit=5).table_scene.session
    before = driver.key("escape", seconds=0).table_scene.session.seconds
    driver.step(seconds=600)
    assert session.seconds == before


def test_a_computer_gives_people_time_to_claim_their_rent(driver, at):
    steps = ["A roll 2 3", "A end"]
    at({}, {}, {"owns": {5: 0}}, steps=steps, rules={"ask_for_rent": True}, computers=["Anne-Marie O’Connell"])
    driver.step(seconds=1.5).key("c", seconds=0)
    assert driver.game.table.players[2].cash == 1525


def test_nothing_shows_before_the_token_lands():
    driver = Driver(art=False, speed="brisk").start().settle()
    seat = driver.game.table.turn
    driver.key("space", seconds=0.01)
    assert driver.game.table.players[seat].at != 0
    assert driver.scene.shown.players[seat].at == 0
    assert driver.main.label == "Hurry"


def test_a_theme_switch_changes_the_words_and_keeps_the_position(driver, at):
    at({"owns": {1: 0, 3: 0}}).click("Build").key("b").key("space")
    before = driver.game.table.copy()
    driver.key("escape").click("Change theme")
    assert driver.control("Our Town").why_not
    driver.click("Opoly Ranch")
    assert "adds a bale to Welsh Pony" in driver.text.replace("\n", " ")
    table = driver.game.table
    assert (table.level, table.owner, driver.game.rules.name) == (before.level, before.owner, "classic")
    assert {player.token for player in table.players} <= {token.name for token in driver.scene.theme.tokens}


def test_the_open_board_follows_its_file_and_keeps_the_last_good_one(driver, tmp_path, monkeypatch):
    file = tmp_path / "mine" / "theme.yaml"
    file.parent.mkdir()
    now = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])

    def write(text):
        file.write_text(f"name: Mine\nextends: classic\n{text}\n")
        now[0] += 0.9
        return driver.step().text

    write("")
    driver.start(str(file.parent)).key("space").settle()
    assert "Clifton Bridge" in write("rename: {39: Clifton Bridge}")
    broken = write("rename: {99: Nowhere}")
    assert "theme.yaml:3" in broken and "Clifton Bridge" in broken
    assert "theme.yaml:3" not in write("rename: {39: The Downs}")


def test_the_computer_takes_over_a_seat_and_finish_now_ends_by_worth(driver, at):
    at({"cash": 9000}).key("escape").click("Players").click((("level", 0), "more")).click("Done").click(
        "Play on"
    ).settle()
    assert driver.game.table.turn == 1
    driver.key("escape").click("Finish now").click("Confirm").settle()
    assert isinstance(driver.scene, EndScene)
    assert driver.game.table.winners == (0,)


def test_someone_joins_a_bar_crawl_and_chooses_their_shot(driver):
    driver.start("bars").key("escape").click("Players").click("Someone joins").type("Zoë")
    assert not driver.layout_faults()
    driver.click(("token", "Tex")).click("Join")
    assert driver.game.table.players[2].token == "Tex"
    assert driver.scene is driver.table_scene and "Zoë joins the game." in driver.settle().text
    driver.key("escape").click("Players").click((("shot", 2), "more")).click("Done").click("Play on")
    assert "Zoë" in driver.text
    assert driver.table_scene.session.match.sitters[2].shot == "soft drink"


def _after_ben_left(speed="instant"):
    driver = Driver(speed=speed).start("bars", "Ann,Ben,Cy").settle()
    driver.key("escape").click("Players").click((("shot", 1), "more")).click(("leave", 1)).click("Confirm").settle()
    assert "Away" in driver.text
    return driver.key("escape").click("Players")


@pytest.mark.parametrize("steps", [[("back", 1)], ["Someone joins", ("token", "Dex"), "Join"]])
def test_one_who_left_comes_back_as_they_were_without_typing(steps):
    driver = _after_ben_left("brisk")
    for step in steps:
        assert not driver.layout_faults()
        driver.click(step)
    assert "Ben is back!" in driver.step(seconds=0.5).text
    assert [(player.name, player.out) for player in driver.game.table.players][1:] == [("Ben", False), ("Cy", False)]
    assert driver.table_scene.session.match.sitters[1].shot == "soft drink"


def test_a_newcomer_is_offered_a_character_that_nobody_left_and_may_take_one_that_somebody_did():
    driver = _after_ben_left().click("Someone joins")
    assert driver.scene.token != "Dex" and "Left by Ben" in driver.text
    driver.type("Zoë").click(("token", "Dex")).click(("shot", "less")).click("Join").settle()
    driver.key("escape").click("Players").click(("back", 1)).click(("token", "Tex")).click("Join").settle()
    assert [(player.name, player.token) for player in driver.game.table.players][1::2] == [
        ("Ben", "Tex"),
        ("Zoë", "Dex"),
    ]
    assert [sitter.shot for sitter in driver.table_scene.session.match.sitters][1::2] == ["soft drink", "dare"]


def test_the_last_to_leave_a_full_table_can_come_back_and_whoever_joins_for_a_computer_is_a_person():
    driver = Driver(art=False).start("bars", "A,B,C,D,E,F,G,cpu").settle()
    for steps in [("leave", 7), "Confirm"], ["Someone joins", "Join"], [("leave", 1), "Confirm"]:
        driver.key("escape").click("Players")
        for step in steps:
            driver.click(step)
        driver.settle()
    assert driver.table_scene.session.is_person(7)
    driver.key("escape").click("Players").click("Someone joins").type("Zed").click("Join").settle()
    driver.key("escape").click("Players").click(("leave", 2)).click("Confirm").settle()
    assert driver.key("escape").click("Players").control(("back", 2))


def test_a_theme_for_adults_asks_once(driver):
    assert "adult" in driver.click("New game").click("Last Orders").click("Start").text
    driver.click("Confirm").settle().key("escape").click("Title screen")
    driver.click("New game").click("Last Orders").click("Start")
    assert driver.scene is driver.table_scene


def test_continue_is_on_top_and_plays_on_from_the_last_decision(driver):
    driver.start().key("space").settle()
    left = driver.game
    driver.key("escape").click("Title screen")
    assert driver.main.label == "Continue"
    assert driver.key("space").game == left


def test_settings_and_the_last_players_are_remembered(driver):
    driver.click("Settings").click(("Speed", "relaxed")).click(("Volume", "less")).click("Done")
    driver.click("New game").click("Opoly").click(("name", 0)).type("Ann").click("Start")
    settings, _ = load_settings()
    assert (settings.speed, settings.volume, settings.players[0].name) == ("relaxed", 60, "Ann")


def test_picking_a_token_that_is_taken_swaps_the_two(driver):
    places = driver.click("New game").click("Opoly").scene.lineup.places
    first, second = places[0].token, places[1].token
    driver.click(("token", 0)).click(("token", second))
    assert (places[0].token, places[1].token) == (second, first)


def test_set_up_refuses_a_name_twice(driver):
    driver.click("New game").click("Opoly").click(("name", 0)).type("Ann").click(("name", 1)).type("ann")
    assert driver.main.why_not == "Two players are called ann."
    assert driver.main.why_not in driver.text


def test_the_picker_shows_a_lid_until_the_board_is_rendered(driver):
    gallery = driver.app.gallery
    gallery.rendered = lambda asset, pixels: setattr(gallery, "misses", gallery.misses + 1)
    assert "Setting out the board" in driver.click("New game").text
    gallery.rendered = lambda asset, pixels: None
    driver.app.repaint()
    assert "Setting out the board" not in driver.step().text


def test_a_name_takes_composed_input_and_paste(driver, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Zoë\0\n")
    driver.click("New game").click("Opoly").click(("name", 0))
    assert "ni" in driver.step(Event(pygame.TEXTEDITING, text="ni", start=0, length=2)).text.split("\n")
    driver.type("你").key("v", mod=pygame.KMOD_CTRL).key("left").key("backspace")
    assert driver.scene.lineup.places[0].name == "你Zë"


def test_a_dropped_save_opens_and_a_damaged_one_says_so(driver, tmp_path):
    path = saves.save_as(driver.start().table_scene.session.match, "Sunday")
    driver.app.routes.title()
    assert driver.drop(path).game.table.players[1].name == "Bob"
    (tmp_path / "bad.opoly").write_bytes(path.read_bytes()[:500])
    assert "damaged" in driver.drop(tmp_path / "bad.opoly").text


def test_an_unexpected_error_saves_the_game_and_a_report(driver, monkeypatch, home):
    before = driver.start().game.copy()
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError) as caught:
        broken.setattr("opoly_desktop.games.board.turn.advance", lambda *_: 1 / 0)
        driver.key("space")
    message = rescue(driver.app, caught.value)
    saved, (report,) = saves.game_to_continue(), (home / "reports").iterdir()
    assert str(saved.path) in message and str(report) in message
    assert saves.load(saved.path)[0].game.steps == before.steps


def test_switching_theme_and_back_returns_each_token(driver, at):
    at({"token": "Teapot"}, {"token": "Fox"}, count=2)
    for name in "Opoly Ranch", "Opoly":
        driver.key("escape").click("Change theme").click(name)
    assert [player.token for player in driver.game.table.players] == ["Teapot", "Fox"]


def test_a_sealed_bid_is_typed_at_once_and_revealed_at_the_end(driver, at):
    at({}, steps=["A roll 2 4", "A decline"], count=2, rules={"auction": "silent"})
    driver.key("space").type("77").key("return").key("space").type("9").key("space").settle()
    assert driver.game.table.players[0].cash == 1423
    assert "bid $9" in driver.text.replace("\n", " ")


def test_tapping_to_hurry_does_not_sell_an_auction(driver, at):
    at({}, steps=["A roll 2 4"]).key("n")
    for _ in range(4):
        driver.key("space", seconds=0.3)
    assert driver.game.decision.asks == "bid"
    assert driver.key("space").game.decision.asks == "end"


def test_build_gives_the_reason_that_really_stops_it(driver, at):
    at({"cash": 11, "owns": {6: 2, 8: 1, 9: 1}}).click("Deeds")
    assert driver.control("build").why_not.startswith("That takes $50")


def test_space_does_no_harm_on_the_end_screen_and_play_again_seats_the_same_people(driver):
    game = driver.start(jackpot=True).game
    driver.key("escape").click("Finish now").click("Confirm").settle()
    assert driver.key("space").key("space").game is game
    driver.click("Play again").click("Start")
    assert [player.name for player in driver.game.table.players] == ["Ann", "Bob"]
    assert driver.game.rules.jackpot and driver.game is not game


def test_new_prices_before_the_first_move_keep_head_starts_and_one_autosave(driver, tmp_path, monkeypatch):
    file, now = tmp_path / "mine" / "theme.yaml", [0.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    file.parent.mkdir()
    file.write_text("name: Mine\nextends: classic\n")
    theme = load_theme(file.parent)
    driver.app.routes.start(theme, theme.rules(), [Entrant("Ann", "Fox", 500), Entrant("Bob", "Owl")], [Sitter()] * 2)
    file.write_text("name: Mine\nextends: classic\nspaces: {39: {price: 450}}\n")
    now[0] += 1
    driver.step().step()
    assert (driver.game.board.spaces[39].price, driver.game.table.players[0].cash) == (450, 2000)
    driver.app.close_scenes()
    assert len(saves.list_saves()) == 1


def test_the_sets_of_the_last_estate_do_not_hold_up_the_results(tmp_path):
    ruined, heir = {"cash": 0, "owns": {1: "mortgaged", 3: "mortgaged"}}, {"owns": {5: 0}}
    driver = position(Driver(art=False), tmp_path, "classic", [ruined, heir], ["A roll 2 3"], count=2)
    driver.scene.play(Move(0, "bankrupt"))
    sets = [beat.event for beat in driver.scene.session.beats if isinstance(beat.event, GroupCompleted)]
    assert sets and not any(map(driver.scene.act_for, sets))


def test_memory_is_tidied_as_a_game_begins_and_as_it_is_left(monkeypatch):
    driver, tidied = Driver(art=False), []
    monkeypatch.setattr("opoly_desktop.ui.app.tidy_memory", lambda: tidied.append(type(driver.scene).__name__))
    monkeypatch.setattr(driver.app.window, "is_watched", True)
    driver.start().app.routes.title()
    assert tidied == ["BoardScene", "TitleScene"]


@pytest.mark.parametrize("theme", ["Opoly Ranch", "Our Town"])
def test_house_rules_are_remembered_for_their_own_theme(driver, theme):
    own = driver.click("New game").click(theme).scene.rules
    for preset in presets_of(own):
        chosen = driver.click(("preset", preset.name)).scene.rules
        assert driver.click("Themes").click(theme).scene.rules == chosen
    assert chosen != own
    driver.click("Start")
    assert SetupScene(driver.app, driver.app.theme).rules == chosen
    assert load_settings()[0].house_rules == driver.app.settings.house_rules
    assert SetupScene(driver.app, load_theme("classic")).rules == load_theme("classic").rules()


def test_sealed_bids_are_shown_together_until_they_are_read_and_a_tie_is_explained(at):
    driver = at({}, steps=["A roll 4 5", "A decline"], rules={"auction": "silent"})
    while driver.game.decision.asks != "end" and driver.main.label != "OK":
        driver.click("Nobody is looking").click("Seal the bid")
    assert driver.step(seconds=9).main.label == "OK"
    assert driver.text.count("$60") >= 2 and "A tie goes to" in driver.text and "Sold to" in driver.text
    assert driver.click("OK").settle().game.table.owner[9] == 0


def test_a_player_called_after_a_token_is_called_after_the_new_one_and_never_by_half_of_it(driver):
    driver.click("New game").click("Opoly Ranch").click("Add a player").click("Start").settle()
    players, wording = driver.game.table.players, driver.table_scene.wording
    assert [wording.short_name(seat) for seat in range(4)] == [player.token for player in players]
    players[0].name = "Maggie"
    driver.key("escape").click("Change theme").click("classic")
    assert [player.name for player in players] == ["Maggie", *(player.token for player in players[1:])]
    assert "Bag of Oats" not in " ".join(line.text for line in driver.table_scene.session.match.story.log)


@pytest.mark.parametrize("name", ["classic", "horses", "hometown", "bars"])
def test_every_value_that_set_up_can_step_to_is_remembered(driver, name):
    theme = load_theme(name)
    scene = SetupScene(driver.app, theme)
    for option in options_of(scene.rules):
        for way in [-1] * 8 + [1] * 12:
            value = getattr(scene.rules, option.name)
            scene._set(option, not value) if isinstance(value, bool) else scene._step(option, way)
            assert SetupScene(driver.app, theme).rules == scene.rules


def test_a_normal_computer_sells_to_a_person_for_no_less_than_the_printed_price(driver, at):
    for cash, sold in (90, False), (900, True):
        ann, rival = {"cash": cash}, {"cash": 224, "owns": dict.fromkeys((8, 16, 18, 19), 0)}
        at(ann, rival, computers=["Anne-Marie O’Connell"])
        driver.scene.play(Move(0, "offer", (1, Goods(cash=cash), Goods(deeds=(8,)))))
        assert (driver.settle().game.table.owner[8] == 0) == sold


def test_the_turning_point_names_the_rent_that_made_it(tmp_path):
    players = [{"cash": 3000, "at": 35}, {"cash": 100, "owns": {37: 4, 39: 4}}]
    driver = position(Driver((1024, 640), art=False), tmp_path, "classic", players)
    scene = driver.scene
    scene.session.match.story.worths = [(0, (3000, 2450))]
    scene.play(Move(0, "roll", (1, 3)), Move(0, "end"))
    driver.settle().key("escape").click("Finish now").click("Confirm").settle()
    assert "paid $1,700 at Zenith Heights" in driver.text and not driver.layout_faults()
    assert isinstance(driver.step(seconds=2).key("space").key("space").scene, EndScene), "A stray key left the results."


def test_a_set_is_completed_only_once_both_sides_of_a_trade_have_changed_hands(tmp_path):
    players = [{"owns": {6: 0, 1: 0}, "holds": ["jail-card"]}, {"owns": {8: 0, 9: 0, 3: 0}}]
    driver = position(Driver(art=False), tmp_path, "classic", players)
    session = driver.scene.session
    session.play(Move(0, "offer", (1, Goods(deeds=(6,), jail_cards=1), Goods(deeds=(8, 3)))))
    session.play(Move(1, "accept"))
    events = [beat.event for beat in session.beats]
    assert [event for event in events if isinstance(event, GroupCompleted)] == events[-1:]
    assert (events[-1].seat, events[-1].group) == (0, "brown")
    assert any(f"gets 1 {session.wording.words['jail_card']}" in beat.line for beat in session.beats)


def test_an_immunity_is_named_in_the_trade_and_shown_on_its_deed(tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [{"owns": {1: 0}}, {}], rules={"immunity": True})
    assert "lands free on Kipper Lane once" in driver.click("Trade").click(("immunity", 1)).text
    driver.click("Make the offer").click("Confirm").click("Accept").settle()
    assert "gets one free landing on Kipper Lane" in driver.text
    assert "Lands free on Kipper Lane once" in driver.point(("player", 1)).text


def test_a_stepped_amount_goes_to_a_round_figure_and_a_bad_sealed_bid_says_why(tmp_path):
    steps, rules = ["A roll 1 3", "A decline"], {"auction": "silent"}
    driver = position(Driver(art=False), tmp_path, "hometown", [{"at": 9}, {}], steps, 2, rules=rules)
    assert "Bids go in steps of $100." in driver.key("space").type("1550").text
    assert driver.click(("sealed", "more")).control("sealed").text == "1600"
    assert driver.click(("sealed", "less")).control("sealed").text == "1500"


def test_the_angel_may_end_it_as_the_clock_turns_and_is_then_named():
    driver = Driver(art=False).start(angel_of_death=1).click("Play on").settle()
    while driver.scene.session.seconds < 60:
        driver.step(seconds=0.7)
    angel = driver.game.secrets.angel
    driver.key("escape").click("Angel").click(angel).click("End it with no winner")
    assert driver.game.table.winners is None
    text = driver.click("Confirm").settle().text
    assert f"{driver.game.table.players[angel].name} was the Angel of Death" in text and "1st" not in text


def test_set_up_names_the_rules_that_were_changed_and_opens_on_the_game_last_played():
    driver = Driver(art=False).click("New game").click(load_theme("classic").name)
    assert "By the book, with changes to Jackpot." in driver.click("jackpot").text
    assert "Short, with changes to Jackpot." in driver.click("Short").click("jackpot").text
    driver.click(("game", True)).click("Start").settle().app.routes.title()
    assert driver.step().click("New game").click(load_theme("classic").name).scene.rules.game == "deal"
    assert load_settings()[0].deal
