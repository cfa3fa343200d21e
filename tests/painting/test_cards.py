import pygame
import pytest

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.cards import paint_card_face
from opoly_desktop.painting.colour import channels
from opoly_desktop.painting.gallery import Gallery
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes import load_theme


@pytest.mark.parametrize("x", [48, 552])
def test_each_end_of_the_ribbon_is_notched(x: int) -> None:
    canvas = Screen(pygame.Surface((600, 400), 0, 32), load_theme("classic"), Gallery(), 1)
    paint_card_face(canvas, Box(0, 0, 600, 400), "Chance", "#e07020", None, "A story.", "Pay $50.")
    is_bare = [canvas.surface.get_at((x, y)) == channels(canvas.colours.paper) for y in (317, 341, 366)]
    assert is_bare == [False, True, False]
