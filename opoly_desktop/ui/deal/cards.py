"""Cards as sprites, each with its shadow: at rest, tilted, or in flight."""

from typing import NamedTuple

import pygame
from pygame import Surface

from opoly_desktop.games.deal.deck import Deck
from opoly_desktop.painting import sprites
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.deal_cards import CORNER, SHAPE, paint_deal_back, paint_deal_card
from opoly_desktop.painting.screen import Screen

LARGE = 222.0
"""The height of a card that is held up."""
_MARGIN = 0.07
"""Room for the shadow, as a share of the height."""


class Pose(NamedTuple):
    x: float
    y: float
    h: float
    turn: float = 0

    @classmethod
    def of(cls, box: Box, turn: float = 0) -> "Pose":
        return cls(*box.centre, box.h, turn)

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def box(self) -> Box:
        return card_box(self.centre, self.h)

    def towards(self, other: "Pose", t: float) -> "Pose":
        return Pose(*(a + (b - a) * t for a, b in zip(self, other, strict=True)))


def card_box(centre: Point, h: float) -> Box:
    return Box.around(centre, h * SHAPE, h)


def draw_card(canvas: Screen, deck: Deck, card: int | None, pose: Pose, colour: str = "") -> None:
    """A card at rest, as sharp as can be. None is a card face down."""
    h, turn = round(pose.h), round(pose.turn, 1)
    if not turn:
        canvas.stamp(_sprite(canvas, deck, card, h, colour), pose.centre)
        return

    def tilted() -> Surface:
        # Turning blurs, so on a coarse display the card is painted at twice the size first.
        times = 2 if canvas.scale < 1.75 else 1
        fine = Screen(canvas.surface, canvas.theme, canvas.gallery, canvas.scale * times, canvas.text_scale)
        turned = pygame.transform.rotozoom(_painted(fine, deck, card, h, colour), turn, 1)
        return pygame.transform.smoothscale_by(turned, 1 / times)

    key = "tilted", card is not None and deck[card], h, turn, colour, canvas.state
    canvas.stamp(sprites.store.get(key, tilted), pose.centre)


def draw_moving_card(
    canvas: Screen, deck: Deck, card: int | None, pose: Pose, colour: str = "", width: float = 1, opacity: float = 1
) -> None:
    """Scaled from one of a few sizes, so that a flight paints nothing new. `width` is less than 1 in a flip."""
    h = next((h for h in (70, 132) if pose.h <= h * 1.05), LARGE)
    zoom = pose.h / h
    turn = (pose.turn or 0.01) if width == 1 else 0
    canvas.stamp(_sprite(canvas, deck, card, h, colour), pose.centre, opacity, (zoom * width, zoom), turn)


def _sprite(canvas: Screen, deck: Deck, card: int | None, h: float, colour: str) -> Surface:
    colour = colour if card is not None and deck[card].kind == "wild" else ""
    key = "card", card is not None and deck[card], h, colour, canvas.state
    return sprites.store.get(key, lambda: _painted(canvas, deck, card, h, colour))


def _painted(canvas: Screen, deck: Deck, card: int | None, h: float, colour: str) -> Surface:
    own = canvas.blank(h * (SHAPE + 2 * _MARGIN), h * (1 + 2 * _MARGIN))
    box = card_box(own.box.centre, h)
    own.shadow(box.moved(0, h * 0.012), h * CORNER, h * 0.05, "#000000a8")
    if card is None:
        paint_deal_back(own, box)
    else:
        paint_deal_card(own, deck, card, box, colour)
    return own.surface
