import time

import pygame
import pytest

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.gallery import Gallery
from opoly_desktop.painting.screen import Layer, Screen
from opoly_desktop.themes import load_theme
from opoly_desktop.themes.model import Asset

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="{}"/></svg>'


@pytest.fixture
def square(tmp_path, monkeypatch):
    monkeypatch.setenv("OPOLY_CACHE", str(tmp_path / "cache"))
    pygame.display.init()
    (tmp_path / "square.svg").write_text(SQUARE.format("red"))
    return Asset(str(tmp_path), "square.svg")


def painter(gallery, asset):
    """Paints the picture through both kinds of cache, and returns the colour that shows."""
    canvas, layer = Screen(pygame.Surface((20, 20), 0, 32), load_theme("classic"), gallery, 1), Layer()

    def paint():
        layer.draw(
            canvas, None, lambda own: own.part("p", Box(0, 0, 20, 20), lambda part, box: part.picture(asset, box))
        )
        return tuple(255 * round(channel / 255) for channel in canvas.surface.get_at((10, 10)))[:3]

    return paint


def test_a_picture_from_another_process_appears_when_it_arrives(square):
    gallery = Gallery(in_background=True)
    paint = painter(gallery, square)
    assert paint() == (0, 0, 0)
    assert gallery.progress == 0
    while not gallery.collect():
        time.sleep(0.02)
    assert paint() == (255, 0, 0)
    assert gallery.progress is None


def test_a_changed_file_is_drawn_again(square):
    gallery = Gallery()
    paint = painter(gallery, square)
    assert paint() == (255, 0, 0)
    square.path.write_text(SQUARE.format("blue"))
    gallery.forget_files()
    assert paint() == (0, 0, 255)


def test_a_missing_or_broken_picture_draws_nothing(square):
    square.path.write_text("<svg")
    assert painter(Gallery(), square)() == painter(Gallery(), square._replace(file="gone.svg"))() == (0, 0, 0)
