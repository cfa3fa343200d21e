"""Visits every scene and question, with long names. Each stop is a name; the driver is then showing it."""

import yaml

from opoly_desktop.engine import Move
from opoly_desktop.themes import load_theme

NAMES = [
    "Wolfgang Mustermann",
    "Anne-Marie O’Connell",
    "Bartholomew",
    "Nguyễn Thị Hương",
    "Екатерина",
    "Jo",
    "Σοφία",
    "Maximiliana",
]
A, B, C = NAMES[:3]


def position(driver, folder, theme, players, steps=(), count=3, computers=(), **more):
    """The first players are as given, and the rest as at the start."""
    people = {name: players[seat] if seat < len(players) else {} for seat, name in enumerate(NAMES[:count])}
    moves = [step.replace("A ", f'"{A}" ').replace("B ", f'"{B}" ').replace("C ", f'"{C}" ') for step in steps]
    scenario = {"title": "tour", "theme": theme, "players": people, "steps": moves, **more}
    path = folder / "position.yaml"
    path.write_text(yaml.safe_dump(scenario, sort_keys=False), encoding="utf-8")
    return driver.lay_out(path, computers)


def menus(driver, theme):
    look = load_theme(theme)
    driver.app.theme = look
    driver.app.routes.title()
    yield driver.step() and "title"
    yield driver.click("Saved games") and "no-saves"
    yield driver.key("escape").click("Settings") and "settings"
    yield driver.click("Done").click("New game") and "themes"
    yield driver.click(look.name) and "set-up"
    while any(control.label == "Add a player" for control in driver.controls):
        driver.click("Add a player")
    for seat, place in enumerate(driver.scene.lineup.places):
        driver.click(("name", seat)).type(NAMES[seat])
        assert place.name == NAMES[seat]
    yield "set-up-full"
    yield driver.click(("token", 1)) and "tokens"
    driver.key("escape")
    for page in range(4):
        if any(control.id == ("rules", "down") for control in driver.controls):
            yield driver.click(("rules", "down")) and f"set-up-rules-{page}"
    driver.click("How to play")
    for number, title in enumerate(driver.scene.pages):
        yield driver.click(title) and f"help-{number}"
    driver.click("Done").click("Start")
    if look.adults:
        yield "adults"
        driver.click("Confirm")
    yield driver.settle() and "first-roll"
    yield driver.key("escape") and "menu"
    yield driver.click("Players") and "players"
    yield driver.click(("leave", 0)) and "confirm"
    yield driver.click("Go back").click("Done").click("Save as") and "save-as"
    driver.key("return").key("escape").click("Title screen")
    yield "title-continue"
    yield driver.click("Saved games") and "saves"


def ending(driver, theme, count):
    driver.start(theme, ",".join(NAMES[:count]), seed=3)
    session = driver.table_scene.session
    for seat in range(count):
        session.seat(seat, type(session.match.sitters[0])("normal"))
    while not session.is_over and session.game.table.turns < 14 * count:
        session.play(session.computer_idea(wait=True).move)
    for seat in range(count):
        session.seat(seat, type(session.match.sitters[0])(""))
    driver.table_scene.director.skip()
    yield driver.step() and "late"
    if not session.is_over:
        yield driver.key("l") and "log"
        driver.key("escape").key("escape").click("Finish now").click("Confirm")
    yield driver.settle() and "end"


def with_buildings(driver, folder, theme, most):
    rich = {
        "at": 24,
        "cash": 12_345,
        "owns": {1: 2, 3: 2, 5: "mortgaged", 12: 0, 37: "hotel", 39: 4},
        "holds": ["jail-card"],
    }
    rival = {
        "jailed": True,
        "owns": {16: 3, 18: 3, 19: 4, 6: 0, 15: 0, 25: 0, 31: 0, 32: "mortgaged"},
        "holds": ["jail-card"],
    }
    poor = {"at": 12, "cash": 20, "owns": {1: 2, 3: 2, 5: 0, 21: 0, 23: 0}}

    def at(players, steps=(), count=most, **more):
        return position(driver, folder, theme, players, steps, count, **more)

    yield at([rich, rival], ["A roll 4 6"]) and "buy"
    yield driver.click("Decline").click(("bid", 1)) and "auction"
    yield at([rich, rival], ["A roll 4 6", "A decline"], 3) and "auction-of-three"
    yield driver.click(("bid", 1)) and "auction-led"
    yield at([rich, rival], ["A roll 4 6", "A decline"], 2, rules={"auction": "silent"}) and "sealed-curtain"
    yield driver.key("space") and "sealed"
    yield driver.click("Seal the bid").click("Nobody is looking").click("Seal the bid") and "sealed-opened"
    yield at([rich, rival], rules={"ask_for_rent": True, "jackpot": True}).point(("space", 19)) and "deed"
    yield driver.point(("player", 1)) and "player"
    for space in 0, 4, 5, 10, 12, 17, 20, 30:
        yield driver.point(("space", space)) and f"space-{space}"
    yield driver.click("Deeds") and "manage"
    estate = {**rich["owns"], 6: 1, 8: 1, 9: 2, 11: 0, 14: "mortgaged", 21: 3, 23: 3, 24: 3, 28: 0}
    yield at([{**rich, "owns": estate}], count=2).click("Deeds") and "manage-many"
    yield at([{"owns": dict.fromkeys(load_theme(theme).board.deeds, 0) | estate}]).click("Deeds") and "manage-all"
    yield (
        at([rich, rival]).click("Trade").click(("deed", 12)).click(("deed", 31)).click(("cash", 0)).type("150")
        and "trade"
    )
    yield driver.click("Make the offer") and "offer"
    yield at([rich, rival], ["A offer B give 12 $150 get 31", "B offer A give 31 get 5 12 $400"]) and "counter-offer"
    yield at([rich, rival], count=2, rules={"immunity": True}).click("Trade").click(("immunity", 19)) and "immunity"
    yield driver.click("Make the offer") and "offer-immunity"
    yield driver.click("Accept").settle().point(("space", 19)) and "immune"
    estate = [{"cash": 0, "at": 0, "owns": dict.fromkeys((1, 21, 31), "mortgaged")}, {"owns": {3: 0}}]
    yield at(estate, ["A roll 1 2", "A bankrupt"], 3, rules={"auction": "open", "estate": "auction"}) and "estate"
    yield at([rival, rich]) and "jail"
    yield at([poor, {"owns": {16: 2, 18: 2, 19: 2}}], ["A roll 1 3"]) and "debt"
    yield driver.click("Deeds") and "manage-debt"
    yield driver.click("Done").click("Raise it") and "plan"
    built = {6: 3, 8: 3, 9: 4, 21: "hotel", 23: "hotel", 24: 4, 5: 0, 12: 0, 31: 0, 32: 0, 39: 0}
    yield (
        at([{**poor, "owns": built}], decks={"chest": ["pay 2200"]}, steps=["A roll 2 3"]).click("Raise it")
        and "plan-long"
    )
    yield at([{**poor, "owns": {}}, {"owns": {16: 4, 18: 4, 19: 4}}], ["A roll 1 3"]) and "ruin"
    yield at([{"at": 0}, {"owns": {5: "mortgaged"}}], ["A roll 2 3"], rules={"foreclosure": True}) and "lift"
    yield driver.click("Leave it") and "foreclose"
    yield (
        at(
            [{"owns": {1: 0, 6: 0, 8: 0, 9: 0}}, {"owns": dict.fromkeys((3, 5, 11, 12, 21), 0)}],
            ["A offer B give 9 $50 get 3 5 11 12 21"],
            2,
        )
        and "offer-sets"
    )
    yield at([{"at": 12}], decks={"chest": ["task 10 20"]}, steps=["A roll 2 3"]) and "task"
    yield driver.start(theme, ",".join(NAMES[:most]), angel_of_death=30) and "angel"
    yield driver.click(0) and "angel-secret"
    driver.click("Hide").click("Play on").settle().step(seconds=30 * 60).key("escape").click("Angel")
    yield driver.click(driver.game.secrets.angel).click("End it with no winner") and "angel-confirm"
    yield driver.click("Confirm").settle() and "end-nobody"


def hometown(driver, folder, theme, most):
    def at(players, steps=(), **more):
        return position(driver, folder, theme, players, steps, most, **more)

    owners = [{"at": 9, "owns": {1: 0, 2: 0, 31: "mortgaged"}}, {"owns": {3: 0, 29: 0, 30: 0}}]
    yield at(owners, ["A roll 1 2"]) and "bet"
    yield driver.click("$300").click("Bet $300") and "lotto"
    yield at([{"at": 21}, {}], ["A roll 1 2"]) and "fate"
    yield at(owners, ["A roll 1 3"]) and "buy"
    yield at(owners).click("Deeds") and "manage"
    yield driver.click("Auction it") and "reserve"
    yield driver.click("Start bidding").click(("bid", 1)) and "auction"
    yield at(owners, ["A offer B give 1 $500 get 30"]) and "offer"
    at(owners)
    for space in 8, 12, 24, 28, 29:
        yield driver.point(("space", space)) and f"space-{space}"


def bars(driver, folder, theme, most):
    def at(first, steps=(), **more):
        return position(driver, folder, theme, [first], steps, most, **more)

    yield at({}, ["A roll 1 2"]) and "bar"
    yield at({"cash": 5}, ["A roll 1 2", "A pay"]) and "dry"
    yield at({}, ["A roll 1 1"]) and "card"
    yield at({}, ["A roll 1 3"]) and "task"
    yield at({"at": 29}, ["A roll 1 2"]).click(("judge", 1)) and "group"
    yield at({}, ["A roll 3 4"]) and "snitch"
    yield driver.click(("victim", 1)).click("Demand a shot").settle() and "demand"
    yield at({"at": 20}, ["A roll 2 3"]) and "ripdeal"
    yield at({"at": 15}, ["A roll 2 3"]) and "spin"
    yield at({"holds": ["joker"]}, ["A roll 1 2"]) and "joker"
    yield at({"holds": ["joker"]}, ["A roll 1 1"]) and "joker-card"
    yield at({"holds": ["joker"], "at": 27}, ["A roll 1 2"]) and "joker-alone"
    holders = [{"at": 29, "holds": ["joker"]}, {}, {"holds": ["joker"]}]
    yield position(driver, folder, theme, holders, ["A roll 1 2"], most).click(("joker", 2)) and "group-jokers"
    yield at({"jailed": True}) and "prison"
    for space in 1, 4, 7, 20:
        yield driver.point(("space", space)) and f"space-{space}"
    yield at({}).key("escape").click("Players").click(("leave", 1)) and "leaving"
    yield driver.click("Confirm").settle().key("escape").click("Players") and "away"
    yield driver.click("Someone joins") and "joining"
    driver.click("Join").settle()


def drawn_cards(driver, folder, theme):
    """The top card of each deck, held up after a roll."""
    board = load_theme(theme).board
    for deck, at in {board.spaces[at].decks[0]: at for at in board.of_kind("card")}.items():
        position(driver, folder, theme, [{"at": (at - 3) % board.size}]).scene.play(Move(0, "roll", (1, 2)))
        yield driver.step().step() and f"drawn-{deck}"


def tour(driver, folder, theme):
    most = load_theme(theme).rules().most_players
    yield from menus(driver, theme)
    yield from {"hometown": hometown, "bars": bars}.get(theme, with_buildings)(driver, folder, theme, most)
    yield from drawn_cards(driver, folder, theme)
    for count in 2, most:
        yield from (f"{stop}-{count}" for stop in ending(driver, theme, count))
