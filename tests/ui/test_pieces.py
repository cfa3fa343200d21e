"""Tokens, buildings and names on the board."""

from dataclasses import replace
from itertools import combinations, permutations, product

import pygame
import pytest
from driver import Driver
from tour import position

from opoly_desktop.games.track.table import BANK, HOTEL
from opoly_desktop.painting import ownership
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import SEAT_COLOURS, WHITE, contrast, ink_on, plate
from opoly_desktop.painting.figures import base_of, building_sprite
from opoly_desktop.painting.groups import group_mark
from opoly_desktop.painting.logo import paint_logo
from opoly_desktop.painting.ownership import _is_lost, deed_paper, paint_plot
from opoly_desktop.painting.pieces import companion, jail_part, mark_ground
from opoly_desktop.painting.plots import building_boxes, built_depth, count_box, plot_box
from opoly_desktop.themes import load_theme
from opoly_desktop.themes.model import Asset, SpaceLook
from opoly_desktop.ui.board.banners import SetCelebrated
from opoly_desktop.ui.board.places import picture_in_view, places, waiting_tray
from opoly_desktop.ui.board.stage import Stage
from opoly_desktop.ui.board.tokens import draw_pointers, draw_pool

THEMES = ["classic", "horses", "hometown", "bars"]


def is_inside(box, bounds):
    return box.kept_in(bounds) == box


def own_theme(folder, size):
    spaces = ", ".join(f"{{name: Street {at}, group: g{at // 3}, price: {60 + at}}}" for at in range(1, size))
    groups = ", ".join(f"g{group}: {{}}" for group in range(-(-size // 3)))
    text = f"name: Ours\nextends: classic\ngroups: {{{groups}}}\nboard: [{{kind: start}}, {spaces}]\n"
    (folder / "theme.yaml").write_text(text, encoding="utf-8")
    return str(folder)


@pytest.mark.parametrize("theme", [*THEMES, 12, 24, 48, 80])
def test_tokens_stand_on_their_space_clear_of_its_words_of_sheets_and_of_each_other(theme, tmp_path):
    shipped = theme in THEMES
    theme = theme if shipped else own_theme(tmp_path, theme)
    most = load_theme(theme).rules().most_players
    driver = position(Driver(art=False), tmp_path, theme, [], count=most)
    table, window = driver.scene.shown, driver.app.canvas.box
    stage = Stage(driver.scene.theme.board, window)
    words = [box for cell in stage.layout.cells for box in (cell.name, cell.tag) if box]
    for (at, cell), count in product(enumerate(stage.layout.cells), range(1, most + 1)):
        for seat, player in enumerate(table.players):
            player.at, player.out = at, seat >= count
        found = places(stage, table).values()
        boxes = [place.box.inset(0.1) for place in found]
        assert all(cell.box.contains(base_of(box).centre) for box in boxes), (at, count)
        assert all(is_inside(box, stage.layout.box) and not box.overlaps(stage.above) for box in boxes), (at, count)
        assert not any(box.overlaps(each) for box in boxes for each in words), (at, count)
        leader, *rest = boxes
        assert not any(a.contains(base_of(b).centre) for a, b in permutations(rest, 2)), (at, count)
        assert not any(leader.inset(leader.w / 5).contains(box.centre) for box in rest), (at, count)
        assert all(leader.h >= box.h - 0.01 and leader.bottom >= box.bottom - 0.01 for box in rest), (at, count)
        if shipped and count <= 2:
            assert min(place.scale for place in found) > (0.7, 0.43)[count - 1], at
        if shipped and count == 1 and cell.band:
            assert boxes[0].h > min(cell.art.w, cell.art.h) * 1.15, at
            assert not boxes[0].overlaps(cell.band.grown(cell.outward, -9)), at


@pytest.mark.parametrize("theme", ["classic", 12, 48, 80])
@pytest.mark.parametrize("level", [0, 1, 3, 4, HOTEL])
def test_a_token_hides_no_building_and_no_token_on_the_next_space(theme, level, tmp_path):
    scene = position(Driver(art=False), tmp_path, theme if theme in THEMES else own_theme(tmp_path, theme), []).scene
    table, layout = scene.shown, scene.stage.layout
    table.level[:] = [level * bool(cell.band) for cell in layout.cells]
    for at in range(len(layout.cells)):
        for seat, player in enumerate(table.players):
            player.at = (at + seat) % len(layout.cells)
        lots = [cell for cell in layout.cells if cell.band]
        built = [box for lot in lots for box in building_boxes(lot, level, layout.piece_scale)]
        boxes = [place.box.inset(0.1) for place in places(scene.stage, table).values()]
        assert not any(a.overlaps(b) for a, b in (*combinations(boxes, 2), *product(boxes, built))), at


@pytest.mark.parametrize("theme", ["classic", 12, 48, 80])
def test_houses_are_large_enough_to_count_or_are_numbered_and_none_reaches_a_sheet(theme, tmp_path):
    stage = Stage(load_theme(theme if theme in THEMES else own_theme(tmp_path, theme)).board, Box(0, 0, 1280, 720))
    for cell, level in product((cell for cell in stage.layout.cells if cell.band), (1, 2, 3, 4, HOTEL)):
        boxes = {box.inset(0.1) for box in building_boxes(cell, level, stage.layout.piece_scale)}
        number = count_box(cell, level, stage.layout.piece_scale)
        assert len(boxes) == (1 if number or level == HOTEL else level)
        assert theme == 80 or (not number and all(box.w > 13 for box in boxes))
        plot = plot_box(cell, level, stage.layout.piece_scale)
        assert all(is_inside(box, plot) for box in boxes) and not plot.overlaps(stage.above)
        assert not plot.inset(0.1).overlaps(cell.name)
        assert not any(a.inset(-2).overlaps(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("theme", THEMES)
def test_every_shipped_token_has_a_mark_that_shows_on_any_colour(theme):
    for token, colour in product(load_theme(theme).tokens, (*SEAT_COLOURS, WHITE)):
        assert companion(token.picture, "mark"), token.name
        assert contrast(WHITE, mark_ground(token.colour or colour)) >= 7


@pytest.mark.parametrize(("theme", "part"), list(product(["classic", "horses", "bars"], ["bench", "cell", "bars"])))
def test_a_shipped_jail_has_its_own_parts_and_any_other_picture_has_the_shared_ones(theme, part, tmp_path):
    look = load_theme(theme)
    assert jail_part(look, 10, part).home == theme
    for picture in None, Asset(str(tmp_path), "jail.svg"):
        shared = jail_part(replace(look, spaces=(SpaceLook("Jail", picture),)), 0, part)
        assert not shared.home
        assert shared.path.is_file()


@pytest.mark.parametrize("theme", [*THEMES, 12, 48, 80])
def test_an_owners_tab_is_inside_its_space_and_far_from_the_band(theme, tmp_path):
    board = load_theme(theme if theme in THEMES else own_theme(tmp_path, theme)).board
    layout = Stage(board, Box(0, 0, 1280, 720)).layout
    for cell in (layout.cells[at] for at, space in enumerate(board.spaces) if space.group):
        assert is_inside(cell.tag, cell.box)
        assert not (cell.band and cell.tag.inset(-20).overlaps(cell.band))


@pytest.mark.parametrize("theme", THEMES)
def test_only_a_mortgage_changes_a_deeds_paper_and_every_rent_can_be_read(theme, tmp_path):
    scene = position(Driver(art=False), tmp_path, theme, [], count=load_theme(theme).rules().most_players).scene
    at = next(at for at, space in enumerate(scene.theme.board.spaces) if space.group)
    papers = []
    for owner, mortgaged in (BANK, False), (0, False), (0, True):
        scene.shown.owner[at], scene.shown.mortgaged[at] = owner, mortgaged
        papers.append(deed_paper(scene.theme, scene.position, at))
    assert papers[0] == papers[1] != papers[2]
    assert all(contrast(scene.theme.colours.ink, paper) >= 4.5 for paper in papers)
    assert all(contrast(ink_on(plate(colour)), plate(colour)) >= 4.5 for colour in scene.colours)


@pytest.mark.parametrize("theme", THEMES)
def test_names_have_one_size_and_larger_text_makes_most_a_tenth_larger(theme):
    sizes = []
    for large in False, True:
        driver = Driver(art=False, large_text=large).start(theme)
        cells, corners = driver.scene.stage.layout.cells, driver.scene.theme.board.corners
        boxes = [cell.name for at, cell in enumerate(cells) if at not in corners]
        sizes.append([piece.size for piece in driver.written if any(box.contains(piece.box.centre) for box in boxes)])
    (usual,), larger = set(sizes[0]), sorted(sizes[1])
    assert larger[0] >= usual
    assert larger[len(larger) // 2] >= 1.1 * usual


@pytest.mark.parametrize("count", [5, 6, 7, 8])
def test_a_crowd_on_the_start_stands_in_two_ranks_and_nobody_touches_a_neighbour(count, tmp_path):
    scene = position(Driver(art=False), tmp_path, "classic", [{"at": 5}], count=8).scene
    for seat, player in enumerate(scene.shown.players):
        player.at = 0 if seat >= 8 - count else 5
    scene.shown.turn = 8  # Nobody steps forward.
    crowd = [place for seat, place in places(scene.stage, scene.shown).items() if seat >= 8 - count]
    assert len({place.foot[1] for place in crowd}) == 2
    assert not any(a.box.overlaps(b.box) for a, b in combinations(crowd, 2) if a.foot[1] == b.foot[1])


def test_tokens_that_have_not_started_are_labelled():
    assert "Ready to go" in Driver(art=False).start("horses").settle().text
    assert "Ready to go" not in Driver(art=False).start("classic").settle().text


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
        assert driver.step(seconds=0.1).scene.track._standing_levels()[1] == 0
    assert driver.settle().scene.track._standing_levels()[1] == houses + 1


def test_a_street_on_a_corner_has_a_band_and_can_be_built_on(tmp_path):
    theme = own_theme(tmp_path, 12)
    driver = position(Driver(art=False), tmp_path, theme, [{"owns": {3: 2, 4: 2, 5: 2}}])
    assert 3 in driver.scene.theme.board.corners
    assert driver.scene.stage.layout.cells[3].band


@pytest.mark.parametrize("theme", ["classic", "horses", "hometown"])
def test_every_shipped_group_has_a_mark_of_its_own(theme):
    look = load_theme(theme)
    assert len({group_mark(look, group).path.read_bytes() for group in look.board.groups}) == len(look.board.groups)


def test_a_group_keeps_its_mark_whichever_of_its_places_is_renamed(tmp_path):
    for at in 37, 39:
        (tmp_path / "theme.yaml").write_text(f"name: Ours\nextends: classic\nrename: {{{at}: Bridge}}\n")
        assert group_mark(load_theme(str(tmp_path)), "dark-blue") == group_mark(load_theme("classic"), "dark-blue")


def test_a_lone_token_colours_its_own_space_and_no_other(tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [{"at": 14}])
    canvas, stage = driver.app.canvas, driver.table_scene.stage
    layer, space = canvas.blank(canvas.box.w, canvas.box.h), stage.layout.cells[14].box
    draw_pool(layer, space, places(stage, driver.table_scene.shown)[0], "#ff0000")
    lit = layer.surface.get_bounding_rect()
    assert lit.w > 40
    assert layer.pixels(space).contains(lit)


@pytest.mark.parametrize("theme", THEMES)
def test_a_lone_token_on_a_corner_leaves_all_its_picture_in_view(theme, tmp_path):
    corner = load_theme(theme).board.corners[2]
    scene = position(Driver(art=False), tmp_path, theme, [{"at": corner}]).table_scene
    picture = picture_in_view(scene.stage, scene.shown, corner, 1)
    assert min(picture.w, picture.h) > 60
    assert not picture.overlaps(places(scene.stage, scene.shown)[0].box)


@pytest.mark.parametrize("rents", [{1: "Rent $4", 3: "Rent $8"}, {12: "Dice ×10", 28: "Dice ×10"}])
def test_a_completed_set_is_fanned_with_its_new_rents(rents, tmp_path):
    scene = position(Driver(art=False), tmp_path, "classic", [{"owns": dict.fromkeys(rents, 0)}]).table_scene
    assert SetCelebrated(scene, "", scene.theme.board.group_of(min(rents)), "#ffffff").rents == rents


@pytest.mark.parametrize("at", [5, 14, 24, 34])
def test_a_pointer_marks_a_tokens_space_from_the_stage_and_keeps_off_the_main_button(at, tmp_path):
    driver = position(Driver(art=False), tmp_path, "classic", [{"at": at}])
    canvas, stage = driver.app.canvas, driver.table_scene.stage
    layer, cell = canvas.blank(canvas.box.w, canvas.box.h), stage.layout.cells[at]
    draw_pointers(layer, cell, ["#ff0000"])
    pointer = Box(*layer.surface.get_bounding_rect(128))
    assert (pointer.overlaps(stage.box), pointer.overlaps(cell.box)) == (True, True)
    assert not pointer.overlaps(stage.box.inset(9 if cell.inward == "top" else 12))


@pytest.mark.parametrize("window", [(1280, 720), (1440, 720), (1280, 800)])
def test_a_hotel_fills_more_of_its_plot_than_three_houses(window):
    board = load_theme("classic").board
    layout = Stage(board, Box(0, 0, *window)).layout
    for cell in (layout.cells[at] for at in board.of_kind("lot")):
        hotel, houses = (sum(box.w * box.h for box in building_boxes(cell, n, layout.piece_scale)) for n in (5, 3))
        assert hotel > houses


def test_a_hotel_stands_in_a_clearing_only_on_a_band_of_its_own_colour():
    canvas = Driver().app.canvas
    layout = Stage(canvas.theme.board, canvas.box).layout

    def is_plain(at, group):
        own = canvas.blank(*canvas.box[2:])
        paint_plot(own, layout.cells[at], HOTEL, 1, group)
        centre = tuple(map(int, plot_box(layout.cells[at], HOTEL).centre))
        return own.surface.get_at(centre) == pygame.Color(canvas.theme.groups[group].colour)

    assert (is_plain(21, "red"), is_plain(26, "yellow")) == (False, True)


@pytest.mark.parametrize("window", [(1024, 640), (1280, 720), (1920, 1080)])
def test_a_bale_has_a_clearing_only_on_the_orange_band_in_a_window_of_any_size(window):
    canvas = Driver(window, "horses").start("horses").app.canvas
    lost = {
        group for group, look in canvas.theme.groups.items() if _is_lost(building_sprite(canvas, 1, 24), look.colour)
    }
    assert lost == {"orange"}


@pytest.mark.parametrize("at", [1, 11, 21, 39])
@pytest.mark.parametrize("level", [1, 4, 5])
def test_an_immunitys_shields_keep_off_the_buildings(at, level, monkeypatch):
    driver, badges = Driver(art=False).start("classic"), []
    monkeypatch.setattr(ownership, "paint_shield", lambda _canvas, badge, _colour: badges.append(badge))
    cell = driver.table_scene.stage.layout.cells[at]
    ownership.paint_shields(driver.app.canvas, cell, built_depth(cell, level), ["#ff0000"] * 2)
    assert len(set(badges)) == 2 and not any(badge.overlaps(plot_box(cell, level).inset(0.01)) for badge in badges)
