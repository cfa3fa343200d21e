from itertools import combinations

import pygame
import pytest

from opoly_desktop.painting.colour import WHITE
from opoly_desktop.painting.gallery import Gallery
from opoly_desktop.painting.screen import Screen
from opoly_desktop.painting.suits import paint_suit
from opoly_desktop.themes import load_theme


@pytest.mark.parametrize("name", ["classic", "horses", "hometown", "bars"])
def test_groups_are_told_apart_without_their_colours(name):
    theme, masks = load_theme(name), {}
    for group in theme.board.groups:
        canvas = Screen(pygame.Surface((16, 16), pygame.SRCALPHA), theme, Gallery(), 1)
        paint_suit(canvas, group, canvas.box.middle(12), WHITE)
        masks[group] = pygame.mask.from_surface(canvas.surface)
    for (one, a), (other, b) in combinations(masks.items(), 2):
        assert a.count() + b.count() - 2 * a.overlap_area(b, (0, 0)) >= 12, (one, other)
