"""Games from the title screen to the end screen, through the real scenes."""

import random
import re

import pygame
import pytest
import yaml
from driver import Driver
from pygame.event import Event
from tour import tour

from opoly_desktop.games.position import position
from opoly_desktop.ui.menus.dialogues import Confirm
from opoly_desktop.ui.menus.title import TitleScene
from opoly_desktop.ui.play.ending import EndScene
from opoly_desktop.ui.play.scene import PlayScene


def play_out(driver, press, seen=None):
    for _ in range(4000):
        if seen is not None:
            seen.update(piece.text for piece in driver.written)
            seen.update(text for control in driver.controls for text in (control.tip, control.why_not))
        if isinstance(driver.scene, EndScene):
            return
        if isinstance(driver.scene, Confirm):
            press("Confirm")
        elif driver.scene.moving:
            for _ in range(1 if seen is not None else 25):  # Frames that are not painted are much quicker.
                driver.scene.update(5)
            driver.step(seconds=5)
        else:
            assert driver.scene.director.holding or position_of(driver.scene.shown) == position_of(driver.game.table)
            press(driver.main.id)
    raise AssertionError("The game did not end.")


def stop_saving(driver):
    """Saving after each of a long game's thousands of moves would take most of a test's time."""
    driver.scene.session.autosave.close()
    driver.scene.session.autosave = None


def position_of(table):
    return table.players, table.owner, table.level, table.mortgaged, table.pot


def by_keys(driver):
    return lambda name: driver.key("y" if name == "Confirm" else "space")


def test_a_whole_classic_game_by_mouse_alone():
    driver = Driver((640, 360), art=False, seed=2)
    driver.click("New game").click("Opoly").click("Start").settle()
    assert driver.main.id == "Roll"
    stop_saving(driver)
    play_out(driver, driver.click)
    assert len(driver.game.table.winners) == 1
    assert len(driver.game.table.fallen) == 2
    assert f"{driver.game.table.players[driver.game.table.winners[0]].name} wins!" in driver.text


@pytest.mark.parametrize("theme", ["classic", "hometown", "bars"])
def test_a_whole_game_by_keyboard_alone(theme):
    driver = Driver((640, 360), theme, art=False, seed=5, speed="brisk")
    driver.key("return").key("return")
    if theme == "classic":
        while driver.app.input.focus != ("preset", "quick-family"):
            driver.key("tab")
        driver.key("space")
    while driver.app.input.focus != "Start":
        driver.key("tab", mod=pygame.KMOD_SHIFT)
    driver.key("return")
    play_out(driver, by_keys(driver))
    assert driver.table_scene.theme.source == theme
    assert driver.game.table.winners


def test_nothing_on_the_ranch_is_called_a_house_hotel_jail_or_street(tmp_path):
    driver, seen = Driver((640, 360), "horses", art=False), set()
    for stop in tour(driver, tmp_path, "horses"):
        if stop != "themes":  # The other themes are on show there.
            seen.update(piece.text for piece in driver.written)
            seen.update(text for control in driver.controls for text in (control.tip, control.why_not))
    driver.start("horses", "Ann,cpu,cpu:hard", seed=4, preset="short")
    stop_saving(driver)
    play_out(driver, by_keys(driver), seen)
    seen.update(line.text for line in driver.table_scene.session.match.story.log)
    assert any("bale" in text for text in seen) and any("Trailer" in text for text in seen)
    assert not [text for text in seen if re.search("house|hotel|jail|street|[{}]", text, re.IGNORECASE)]


KEYS = ["space"] * 8 + [
    "return",
    "tab",
    "escape",
    "up",
    "down",
    "left",
    "right",
    "backspace",
    "page down",
    "f1",
    "1",
    "2",
]
KEYS += list("abcdhjklnprstuy")


def on_the_board(control):
    """Clicks at random find the forty spaces often enough."""
    return isinstance(control.id, tuple) and control.id[0] in ("space", "player")


SIZES = [(1024, 640), (700, 400), (640, 700), (1100, 400)]


@pytest.mark.parametrize(
    ("theme", "rules"),
    [
        ("classic", {"deal": "free", "immunity": "on", "foreclosure": "on", "ask_for_rent": "on", "start_cash": 600}),
        ("horses", {"auction": "silent", "angel_of_death": 5, "trade_fee": "on", "deal": "free", "deal_count": 4}),
        ("hometown", {"start_cash": 6000}),
        ("bars", {}),
        ("classic", {"game": "deal"}),
    ],
)
def test_a_monkey_finds_no_crash_and_no_dead_end(theme, rules, seed=1):
    chance, driver, moves = random.Random(seed), Driver((640, 360), art=False), 0
    for _ in range(2000):
        if not isinstance(driver.table_scene, PlayScene) or driver.game.decision is None:
            driver.start(theme, "Ann,Bob,cpu,cpu:easy", chance.randrange(1000), **rules)
        game, dice, (w, h) = driver.game, chance.random(), driver.app.window.size
        count = game.count
        if dice < 0.005:
            driver.app.window.resize(chance.choice(SIZES))
            driver.app.settings.speed = chance.choice(["instant", "brisk"])
            driver.app.settings.reduced_motion = chance.random() < 0.3
            driver.step().step()
        elif dice < 0.45:
            driver.key(chance.choice(KEYS), seconds=chance.choice([0.05, 0.5, 3]))
        elif dice < 0.85:
            buttons = [
                control for control in driver.controls if control.id != "Full screen" and not on_the_board(control)
            ]
            driver.click(chance.choice(buttons).id, seconds=chance.choice([0.05, 0.5]))
        elif dice < 0.95:
            driver.click_at((chance.randrange(w), chance.randrange(h)))
        elif dice < 0.98:
            driver.type(chance.choice(["7", "250", "\0", "é", "مرحبا", "🐴", "{player}", " "]))
        else:
            driver.step(Event(pygame.MOUSEWHEEL, y=chance.choice([-1, 1])))
        moves += max(0, game.count - count)
        ways_on = [
            c for c in driver.controls if c.act and not c.why_not and (c.main or c.key in ("escape", "backspace"))
        ]
        assert ways_on or isinstance(driver.scene, TitleScene)
    assert moves > 100
    assert position(game)["players"]


@pytest.mark.parametrize("size", [12, 24, 80])
def test_a_board_of_any_size_is_laid_out_and_played_to_its_end(size, tmp_path):
    corners = {0: "start", size // 4: "jail", size // 2: "rest", size * 3 // 4: "go-to-jail"}
    lots = [at for at in range(size) if at not in corners]
    board = [
        {"kind": corners[at]}
        if at in corners
        else {"name": f"Market Street {at}", "group": f"g{lots.index(at) // 4}", "price": 100 + 600 * at // size}
        for at in range(size)
    ]
    groups = {f"g{number}": {"colour": f"#{number * 13:02x}80c0"} for number in range(len(lots) // 4)}
    theme = {"name": "Sized", "extends": "classic", "groups": groups, "board": board}
    (tmp_path / "theme.yaml").write_text(yaml.safe_dump(theme))
    driver = Driver(art=False).start(str(tmp_path), "cpu,cpu,cpu", preset="short", salary=10, start_cash=700)
    assert not driver.layout_faults()
    driver.app.window.resize((640, 360))
    stop_saving(driver)
    play_out(driver, driver.click)
    assert driver.game.table.winners
