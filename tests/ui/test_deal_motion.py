"""Nothing on the card table jumps to a new place."""

import pytest
import yaml
from driver import Driver

from opoly_desktop.engine import Move


def table(tmp_path, **settings):
    """Ann has drawn, and a second red card will push her first set aside."""
    players = {
        "Ann": {"hand": ["red", "utility"], "bank": ["money/5"], "sets": {"brown": ["brown"], "red": ["red"]}},
        "Bob": {"bank": ["money/2"]},
    }
    path = tmp_path / "position.yaml"
    path.write_text(yaml.safe_dump({"title": "A deal", "game": "deal", "players": players, "steps": ["Ann draw"]}))
    return Driver(art=False, **{"speed": "brisk", **settings}).lay_out(path).key("space").settle()


def places_of(driver, text):
    """In each frame, until all is still."""
    places = []
    while driver.step(seconds=0.02).scene.moving:
        (piece,) = (piece for piece in driver.written if piece.text == text)
        places.append(round(piece.box.x))
    return places


def test_a_stack_glides_aside_for_a_card(tmp_path):
    driver = table(tmp_path)
    start = next(piece.box.x for piece in driver.written if piece.text == "The Docks")
    driver.scene.play(Move(0, "lay", ("red",)))
    places = places_of(driver, "The Docks")
    assert places[0] == pytest.approx(start, abs=8)
    assert places == sorted(places, reverse=True) and len(set(places)) > 5
    assert next(p.box.x for p in driver.app.canvas.written if p.text == "The Docks") == pytest.approx(places[-1], abs=1)


def test_the_mats_travel_as_the_table_turns(tmp_path):
    driver = table(tmp_path)
    mats = driver.scene.layout.mats
    between = round(mats[0].box.x + 20), round((mats[0].box.y + mats[1].box.bottom) / 2)
    driver.scene.play(Move(0, "end"))
    seen = set()
    while driver.step(seconds=0.02).scene.moving:
        seen.add(driver.app.window.surface.get_at(between)[:3])
    assert any(blue > 1.5 * max(red, green) for red, green, blue in seen), "Bob's mat never crossed the middle."
    assert {"Bank $5", "Bank $2"} <= {piece.text for piece in driver.app.canvas.written}


@pytest.mark.parametrize("setting", [{"speed": "instant"}, {"reduced_motion": True}])
def test_without_motion_all_is_in_its_place_at_once(tmp_path, setting):
    driver = table(tmp_path, **setting)
    driver.scene.play(Move(0, "lay", ("red",)), Move(0, "end"))
    for _ in range(60):
        assert "Bank $5" in [piece.text for piece in driver.step(seconds=0.02).app.canvas.written]


def test_a_play_or_an_undo_in_the_middle_of_a_glide_leaves_nothing_behind(tmp_path):
    driver = table(tmp_path)
    for move in Move(0, "lay", ("red",)), Move(0, "lay", ("utility",)), None, None:
        driver.scene.play(move) if move else driver.scene.undo()
        assert driver.step(seconds=0.02).step(seconds=0.02).text.count("Bank $5") == 1


@pytest.mark.parametrize("frames", [0, 1, 10])
def test_a_double_tap_while_the_table_turns_does_not_open_the_next_hand(tmp_path, frames):
    driver = table(tmp_path)
    driver.scene.play(Move(0, "end"))
    while not driver.scene.drift.turned_from:
        driver.step(seconds=0.02)
    for _ in range(frames):
        driver.step(seconds=0.02)
    driver.key("space", seconds=0.06).key("space", seconds=0.06).settle()
    assert (driver.main.label, driver.scene.open_hand()) == ("Show hand and draw", None)


def test_mats_that_look_alike_keep_their_own_players_as_the_table_turns():
    driver = Driver(art=False, speed="brisk").start("classic", "Ann,Bob,Cy,Di,Ed", game="deal").settle()
    driver.key("space").settle().scene.play(Move(driver.game.table.turn, "end"))
    drift, canvas = driver.scene.drift, driver.app.canvas
    assert any(driver.step(seconds=0.02) and drift.turned_from for _ in range(200))
    assert len({drift._sprites(canvas, seat, mat)[1] for seat, mat in driver.scene.layout.mats.items()}) == 5


def test_a_wild_that_would_win_is_pointed_out_and_the_table_stays_for_the_win(tmp_path):
    sets = {
        "brown": ["brown"] * 2,
        "utility": ["utility"] * 2,
        "dark-blue": ["dark-blue"],
        "green": ["wild/green/dark-blue"],
    }
    path = tmp_path / "position.yaml"
    players = {"Ann": {"sets": sets}, "Bob": {}}
    path.write_text(yaml.safe_dump({"title": "A deal", "game": "deal", "players": players, "steps": ["Ann draw"]}))
    driver = Driver(art=False, speed="brisk").lay_out(path, ["Bob"]).settle()
    assert "A wild would complete The Skyline!\nPick The Gardens" in driver.text
    table = driver.click(("stack", 0, "green")).scene
    driver.click(("choice", 0), seconds=0.02)
    frames = sum(driver.step(seconds=0.1).scene is table and "Ann wins" in driver.text for _ in range(60))
    assert 15 < frames < 30 and driver.scene is not table
