import pytest
from driver import Driver
from tour import tour

from opoly_desktop.painting.colour import contrast
from opoly_desktop.themes import load_theme
from opoly_desktop.ui.widgets import Ui

THEMES = ["classic", "horses", "hometown", "bars"]
SIZES = [(1024, 640), (1280, 720), (1920, 1080)]


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("theme", THEMES)
def test_no_text_is_cut_overlapping_or_too_small(theme, size, tmp_path):
    driver = Driver(size, art=False)
    faults = {stop: driver.layout_faults() for stop in tour(driver, tmp_path, theme)}
    assert len(faults) > 30
    assert not {stop: found for stop, found in faults.items() if found}


def test_larger_text_is_larger():
    plain, large = Driver(art=False), Driver(art=False, large_text=True)
    sizes = [next(piece.size for piece in driver.written if piece.text == "Settings") for driver in (plain, large)]
    assert sizes[1] > sizes[0] * 1.15


@pytest.mark.parametrize("theme", THEMES)
def test_larger_text_still_fits(theme, tmp_path):
    driver = Driver(art=False, large_text=True)
    assert not [(stop, fault) for stop in tour(driver, tmp_path, theme) for fault in driver.layout_faults()]


@pytest.mark.parametrize("theme", THEMES)
def test_text_has_enough_contrast(theme):
    app, colours = Driver(theme=theme, art=False).app, load_theme(theme).colours
    ui = Ui(app.canvas, app.input)
    for ink in colours.ink, ui.soft_ink:
        assert contrast(ink, colours.paper) >= 4.5
    for chalk in colours.chalk, ui.soft_chalk:
        assert contrast(chalk, colours.panel) >= 4.5


def test_every_bar_crawl_card_can_be_read_from_a_sofa():
    from opoly_desktop.painting.cards import paint_card

    driver = Driver((1920, 1080), art=False).start("bars")
    canvas, theme = driver.app.canvas, driver.scene.theme
    canvas.written.clear()
    for deck, cards in theme.board.decks.items():
        for number in range(len(cards)):
            paint_card(canvas, deck, number, driver.scene.stage.card)
    assert len(canvas.written) > 3 * 160
    assert not [piece.text for piece in canvas.written if piece.size * canvas.scale < 36 or piece.cut]
