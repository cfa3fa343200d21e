"""Tokens, buildings and names on the board."""

from itertools import combinations, permutations, product

import pytest
from driver import Driver
from tour import position

from opoly_desktop.games.track.table import BANK, HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import contrast
from opoly_desktop.painting.figures import base_of
from opoly_desktop.painting.logo import paint_logo
from opoly_desktop.painting.ownership import deed_paper
from opoly_desktop.painting.pieces import building_boxes
from opoly_desktop.themes import load_theme
from opoly_desktop.ui.board.places import places, waiting_tray
from opoly_desktop.ui.board.stage import Stage

THEMES = ["classic", "horses", "hometown", "bars"]


def own_theme(folder, size):
    spaces = ", ".join(f"{{name: Street {at}, group: g{at // 3}, price: {60 + at}}}" for at in range(1, size))
    groups = ", ".join(f"g{group}: {{}}" for group in range(-(-size // 3)))
    text = f"name: Ours\nextends: classic\ngroups: {{{groups}}}\nboard: [{{kind: start}}, {spaces}]\n"
    (folder / "theme.yaml").write_text(text, encoding="utf-8")
    return str(folder)


@pytest.mark.parametrize("theme", [*THEMES, 12, 24, 48, 80])
def test_tokens_stand_inside_their_space_clear_of_its_words_and_of_each_other(theme, tmp_path):
    shipped = theme in THEMES
    theme = theme if shipped else own_theme(tmp_path, theme)
    most = load_theme(theme).rules().most_players
    driver = position(Driver(art=False), tmp_path, theme, [], count=most)
    table, window = driver.scene.shown, driver.app.canvas.box
    for text_scale in 1, 1.2:
        stage = Stage(driver.scene.theme.board, window, text_scale)
        for (at, cell), count in product(enumerate(stage.layout.cells), range(1, most + 1)):
            for seat, player in enumerate(table.players):
                player.at, player.out = at, seat >= count
            found = places(stage, table).values()
            boxes = [place.box.inset(0.1) for place in found]
            assert all(box.kept_in(cell.box) == box for box in boxes), (at, count)
            assert not any(box.overlaps(words) for box in boxes for words in (cell.name, cell.tag) if words)
            assert not any(a.contains(base_of(b).centre) for a, b in permutations(boxes, 2)), (at, count)
            if shipped and count <= 2:
                assert min(place.scale for place in found) > (0.7, 0.43)[count - 1], at


@pytest.mark.parametrize("theme", ["classic", 12, 48, 80])
def test_houses_stand_apart_on_their_band_and_no_building_reaches_a_sheet(theme, tmp_path):
    stage = Stage(load_theme(theme if theme in THEMES else own_theme(tmp_path, theme)).board, Box(0, 0, 1280, 720))
    for cell in (cell for cell in stage.layout.cells if cell.band):
        for level in 1, 2, 3, 4, HOTEL:
            boxes = [box.inset(0.1) for box in building_boxes(cell, level)]
            assert len(boxes) == (1 if level == HOTEL else level)
            assert level == HOTEL or all(box.kept_in(cell.band) == box for box in boxes)
            assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
            assert not any(box.inset(-4).overlaps(stage.above) for box in boxes)


@pytest.mark.parametrize("theme", THEMES)
def test_a_deed_has_a_paper_for_each_owner_and_its_ink_can_be_read_on_all(theme, tmp_path):
    count = load_theme(theme).rules().most_players
    scene = position(Driver(art=False), tmp_path, theme, [], count=count).scene
    at = next(at for at, space in enumerate(scene.theme.board.spaces) if space.group)
    papers = set()
    for owner, mortgaged in (BANK, False), (0, True), *((seat, False) for seat in range(count)):
        scene.shown.owner[at], scene.shown.mortgaged[at] = owner, mortgaged
        papers.add(deed_paper(scene.theme, scene.position, at))
    assert len(papers) == count + 2
    assert all(contrast(scene.theme.colours.ink, paper) >= 4.5 for paper in papers)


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


def test_tokens_wait_on_the_start_corner_beside_one_that_has_come_round_to_it():
    scene = Driver(art=False).start("horses").settle().scene
    scene.shown.players[0].at = 0
    tray, corner = waiting_tray(scene.stage, scene.shown), scene.stage.layout.cells[0].box
    for seat, place in places(scene.stage, scene.shown).items():
        assert place.box.kept_in(corner) == place.box
        assert place.box.overlaps(tray) == (seat != 0)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("name", ["", " ", "Opoly", "עיר 🎲", "A very long name that needs both of its lines"])
def test_any_name_makes_a_logo_whose_coats_are_not_cut_off(theme, name):
    canvas = Driver(art=False).app.canvas.wearing(load_theme(theme)).blank(900, 400)
    paint_logo(canvas, name, canvas.box.inset(100), 90)
    assert len(canvas.written) == bool(name)
    if name.strip():
        coats = canvas.strokes[0].image
        assert coats.get_rect().inflate(-2, -2).contains(coats.get_bounding_rect(4))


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


def test_a_narrow_tag_shows_its_lock_without_a_cut_rent(tmp_path):
    driver = position(Driver(art=False), tmp_path, own_theme(tmp_path, 80), [{"owns": {22: "mortgaged"}}])
    assert not [piece for piece in driver.written if piece.cut and piece.text == "$0"]
