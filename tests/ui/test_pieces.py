"""Tokens, buildings and names on the board."""

from itertools import combinations

import pytest
from driver import Driver
from tour import position

from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.figures import base_of
from opoly_desktop.painting.pieces import building_boxes
from opoly_desktop.themes import load_theme
from opoly_desktop.ui.board.places import places
from opoly_desktop.ui.board.stage import Stage

THEMES = ["classic", "horses", "hometown", "bars"]


def own_theme(folder, size):
    spaces = ", ".join(f"{{name: Street {at}, group: g{at // 3}, price: {60 + at}}}" for at in range(1, size))
    groups = ", ".join(f"g{group}: {{}}" for group in range(-(-size // 3)))
    text = f"name: Ours\nextends: classic\ngroups: {{{groups}}}\nboard: [{{kind: start}}, {spaces}]\n"
    (folder / "theme.yaml").write_text(text, encoding="utf-8")
    return str(folder)


@pytest.mark.parametrize("theme", [*THEMES, 12, 24, 48, 80])
def test_tokens_cover_no_words_and_the_one_whose_turn_it_is_keeps_its_size(theme, tmp_path):
    theme = theme if theme in THEMES else own_theme(tmp_path, theme)
    most = load_theme(theme).rules().most_players
    driver = position(Driver(art=False), tmp_path, theme, [], count=most)
    table, window = driver.scene.shown, driver.app.canvas.box
    for text_scale in 1, 1.2:
        stage = Stage(driver.scene.theme.board, window, text_scale)
        words = [box for cell in stage.layout.cells for box in (cell.name, cell.tag) if box]
        for at in range(len(stage.layout.cells)):
            for count in 1, 2, 3, 5, most:
                for seat, player in enumerate(table.players):
                    player.at, player.out = at, seat >= count
                found = places(stage, table)
                assert found[table.turn].scale == stage.layout.piece_scale
                for box in (place.box.inset(1.5) for place in found.values()):
                    assert box.kept_in(window) == box
                    assert not any(map(box.overlaps, words)), (at, count)


def test_every_house_shows_and_no_building_reaches_a_sheet():
    stage = Stage(load_theme("classic").board, Box(0, 0, 1280, 720))
    for cell in (cell for cell in stage.layout.cells if cell.band):
        for level in 1, 2, 3, 4, HOTEL:
            boxes = building_boxes(cell, level)
            assert len(boxes) == (1 if level == HOTEL else level)
            assert not any(a.contains(b.centre) for a, b in combinations(boxes, 2))
            assert not any(box.inset(1).overlaps(stage.above) for box in boxes)


@pytest.mark.parametrize("theme", THEMES)
def test_names_have_one_size_and_larger_text_makes_it_larger(theme):
    sizes = []
    for large in False, True:
        driver = Driver(art=False, large_text=large).start(theme)
        cells, corners = driver.scene.stage.layout.cells, driver.scene.theme.board.corners
        boxes = [cell.name for at, cell in enumerate(cells) if at not in corners]
        (size,) = {piece.size for piece in driver.written if any(box.contains(piece.box.centre) for box in boxes)}
        sizes.append(size)
    assert sizes[1] > sizes[0]


def test_tokens_that_have_not_started_are_labelled():
    assert "Waiting to start" in Driver(art=False).start("horses").settle().text
    assert "Waiting to start" not in Driver(art=False).start("classic").settle().text


@pytest.mark.parametrize("theme", THEMES)
def test_two_tokens_on_a_space_both_have_their_bases_on_it(theme, tmp_path):
    scene = position(Driver(art=False), tmp_path, theme, [], count=2).scene
    for at, cell in enumerate(scene.stage.layout.cells):
        for player in scene.shown.players:
            player.at = at
        for place in places(scene.stage, scene.shown).values():
            assert cell.box.y < base_of(place.box).centre[1] < cell.box.bottom + 5, at


@pytest.mark.parametrize("houses", [0, 2, 4])
def test_a_lot_is_drawn_by_the_act_alone_while_a_building_drops(houses, tmp_path):
    driver = position(Driver(art=False, speed="brisk"), tmp_path, "classic", [{"owns": {1: houses, 3: houses}}])
    driver.click("Build").click(("deed", 1)).click("build", seconds=0.01)
    for _ in range(3):
        assert driver.step(seconds=0.1).scene._standing_levels()[1] == 0
    assert driver.settle().scene._standing_levels()[1] == houses + 1


def test_a_street_on_a_corner_has_a_band_and_can_be_built_on(tmp_path):
    theme = own_theme(tmp_path, 12)
    driver = position(Driver(art=False), tmp_path, theme, [{"owns": {3: 2, 4: 2, 5: 2}}])
    assert 3 in driver.scene.theme.board.corners
    assert driver.scene.stage.layout.cells[3].band


def test_a_narrow_pill_shows_its_lock_without_a_cut_rent(tmp_path):
    driver = position(Driver(art=False), tmp_path, own_theme(tmp_path, 80), [{"owns": {22: "mortgaged"}}])
    assert not [piece for piece in driver.written if piece.cut and piece.text == "$0"]
