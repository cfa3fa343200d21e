"""Cards as sprites, each with its shadow: at rest, tilted, or in flight."""

from collections.abc import Sequence
from itertools import pairwise
from math import floor, radians, sin
from typing import NamedTuple

import pygame
from pygame import Surface

from opoly_desktop.games.deal.deck import Deck
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.deal_cards import ALONE, CORNER, SHAPE, Lie, paint_deal_back, paint_deal_card
from opoly_desktop.painting.screen import Screen

LARGE = 222.0
"""The height of a card that is held up."""
SHEET_CARD = 106.0
"""The height of a card on a sheet: the least that shows both its name and its value."""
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


def uncovered(boxes: Sequence[Box]) -> list[float]:
    """The share of each card in a row that the next leaves in view, in few enough steps for sprites to be shared."""
    return [min(1, floor((over.x - box.x) / box.w * 20 + 0.01) / 20) for box, over in pairwise(boxes)] + [1] * bool(
        boxes
    )


def card_row(room: Box, count: int, h: float) -> list[Pose]:
    """From the left, overlapping only if they must."""
    pitch = min(h * SHAPE + GAP, (room.w - h * SHAPE) / max(count - 1, 1))
    return [Pose(room.x + h * SHAPE / 2 + place * pitch, room.centre[1], h) for place in range(count)]


def draw_card(canvas: Screen, deck: Deck, card: int | None, pose: Pose, lie: Lie = ALONE) -> None:
    """A card at rest, as sharp as can be. None is a card face down."""
    h, turn = round(pose.h), round(pose.turn, 1)
    if not turn:
        canvas.stamp(_sprite(canvas, deck, card, h, lie), pose.centre)
        return

    def paint(own: Screen) -> None:
        if card is None:
            own.stamp(_sprite(canvas, deck, card, h, lie), own.box.centre, turn=turn)
            return
        # Turning blurs words, so on a coarse display the card is painted at twice the size first.
        times = 2 if own.scale < 1.75 else 1
        fine = own.finer(times).blank(*_room(h))
        _paint(fine, deck, card, h, lie)
        turned = pygame.transform.rotozoom(fine.surface, turn, 1)
        own.stamp(pygame.transform.smoothscale_by(turned, 1 / times), own.box.centre)

    (wide, high), lean = _room(h), abs(sin(radians(turn)))
    key = "tilted", card is not None and deck[card], turn, lie
    canvas.stamp(canvas.sprite(key, wide + high * lean, high + wide * lean, paint), pose.centre)


def draw_backs(deck: Deck, poses: Sequence[Pose], canvas: Screen) -> None:
    for pose in poses:
        draw_card(canvas, deck, None, pose)


def draw_trio(canvas: Screen, deck: Deck, cards: Sequence[int | None], box: Box) -> None:
    """Three cards, spread for show."""
    h = box.h * 0.84
    for card, offset in zip(cards, (-1, 1, 0), strict=True):
        draw_card(
            canvas, deck, card, Pose(box.centre[0] + h * 0.44 * offset, box.centre[1] + 7 * offset**2, h, -12 * offset)
        )


def draw_moving_card(
    canvas: Screen, deck: Deck, card: int | None, pose: Pose, lie: Lie = ALONE, width: float = 1, opacity: float = 1
) -> None:
    """Scaled from one of a few sizes, so that a flight paints nothing new. `width` is less than 1 in a flip."""
    h = next((h for h in (70, 132) if pose.h <= h * 1.05), LARGE)
    zoom = pose.h / h
    turn = (pose.turn or 0.01) if width == 1 else 0
    canvas.stamp(_sprite(canvas, deck, card, h, lie), pose.centre, opacity, (zoom * width, zoom), turn)


def draw_key(canvas: Screen, key: str, centre: Point) -> None:
    """The key that picks a card or a choice."""

    def paint(own: Screen) -> None:
        own.rect(own.box, "#17181c", 5)
        own.rect(own.box.inset(1).cut("top", 14.5)[0], ("#ffffff", "#dcdce2"), 4)
        own.text(key, own.box.middle(20, 20).moved(0, -1), 13, "#17181c", "bold", lines=1)

    if key:
        canvas.stamp(canvas.sprite(("key", key), 20, 18, paint), centre)


def key_at(place: int) -> str:
    return "1234567890"[place : place + 1]


def _sprite(canvas: Screen, deck: Deck, card: int | None, h: float, lie: Lie) -> Surface:
    lie = lie if card is not None and deck[card].kind == "wild" else lie._replace(colour="")
    key = "deal", card is not None and deck[card], lie
    return canvas.sprite(key, *_room(h), lambda own: _paint(own, deck, card, h, lie))


def _room(h: float) -> tuple[float, float]:
    return h * (SHAPE + 2 * _MARGIN), h * (1 + 2 * _MARGIN)


def _paint(canvas: Screen, deck: Deck, card: int | None, h: float, lie: Lie) -> None:
    box = card_box(canvas.box.centre, h)
    canvas.shadow(box.moved(0, h * 0.012), h * CORNER, h * 0.05, "#000000a8")
    if card is None:
        paint_deal_back(canvas, box)
    else:
        paint_deal_card(canvas, deck, card, box, lie)
