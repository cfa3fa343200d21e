"""Where everything lies on the card table, for one position seen from one seat."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from opoly_desktop.games.deal.sets import Set, labelled
from opoly_desktop.games.deal.table import Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.deal_cards import SHAPE
from opoly_desktop.ui.deal.cards import Pose, card_box

BANK = "bank"
TAG = 18.0
"""The height of the label under a stack."""
HAND_CARD = 180.0
_MARGIN, _SIDE, _PILES = 10.0, 256.0, 186.0
_LARGEST = 1640, 900
_NOTES_SHOWN = 4
_FITS = ((66, 44), (54, 40), (0, 12))
"""The least width of a stack, which leaves room for its name, and the least height of a card that is worth it."""


class Stack(NamedTuple):
    """A bank or a set, spread to the right."""

    label: str
    box: Box
    slots: tuple[Box, ...]
    """One for each card that it has or lacks."""
    cards: tuple[int, ...]
    """From the bottom up. Wilds lie under the places."""
    held: Set | None

    @property
    def tag(self) -> Box:
        return self.box.cut("bottom", TAG - 2)[0]


class Mat(NamedTuple):
    box: Box
    head: Box
    hand: Box
    """Where the backs of the hand are shown."""
    stacks: tuple[Stack, ...]


class Layout:
    def __init__(self, window: Box, table: Table, viewer: int) -> None:
        self.window, self.table, self.viewer = window, table, viewer
        room = window.middle(min(window.w, _LARGEST[0]), min(window.h, _LARGEST[1])).inset(_MARGIN)
        spare = room.h - 700
        far, room = room.cut("top", 200 + spare * 0.6, GAP)
        side, room = room.cut("right", _SIDE, GAP)
        middle, room = room.cut("top", 156, GAP)
        near, self.hand = room.cut("top", 134 + spare * 0.3, GAP)
        piles, self.stage = middle.cut("left", _PILES, GAP)
        self.pile, self.used = (card_box(half.at(0.5, 0.43), 120) for half in piles.columns(2))
        self.buttons, side = side.cut("top", middle.h, GAP)
        self.toolbar, self.log = side.cut("bottom", 36, GAP)
        count = len(table.players)
        rivals = [(viewer + step) % count for step in range(1, count)]
        self.mats = {viewer: self._near_mat(viewer, near)}
        for seat, box in zip(rivals, far.columns(len(rivals), GAP), strict=True):
            self.mats[seat] = self._near_mat(seat, box) if len(rivals) == 1 else self._far_mat(seat, box)

    def _near_mat(self, seat: int, box: Box) -> Mat:
        """The player is at the left, beside the cards."""
        head, room = box.inset(GAP).cut("left", _PILES - GAP, GAP)
        head = head.middle(head.w, 104)
        hand, head = head.cut("bottom", 44, GAP)
        return Mat(box, head, hand.middle(76, 36), self._stacks(seat, room))

    def _far_mat(self, seat: int, box: Box) -> Mat:
        head, room = box.inset(GAP, 6).cut("top", 42, 5)
        hand, head = head.cut("right", 76, 2)
        return Mat(box, head, hand.middle(76, 36), self._stacks(seat, room))

    def _stacks(self, seat: int, room: Box) -> tuple[Stack, ...]:
        deck, player = self.table.deck, self.table.players[seat]
        sets = labelled(player.sets)
        notes = tuple(sorted(player.bank, key=lambda card: deck[card].value))
        sizes = (min(max(len(notes), 1), _NOTES_SHOWN), *(deck.colours[held.colour].size for held in sets.values()))
        stacks = []
        for label, (box, slots) in zip((BANK, *sets), _flow(sizes, room), strict=True):
            held = sets.get(label)
            cards = tuple(sorted(held.cards, key=lambda card: (deck[card].kind != "wild", card))) if held else notes
            stacks.append(Stack(label, box, slots, cards, held))
        return tuple(stacks)

    def place_of(self, card: int) -> tuple[Pose, str]:
        """Where a card on the table lies, and as which colour. Any other is taken to be among the used actions."""
        for mat in self.mats.values():
            for stack in mat.stacks:
                if card in stack.cards:
                    hidden = max(0, len(stack.cards) - len(stack.slots))
                    slot = stack.slots[max(0, stack.cards.index(card) - hidden)]
                    return Pose.of(slot), stack.held.colour if stack.held else ""
                if stack.held and card in stack.held.buildings:
                    return Pose(*stack.box.at(0.5, 0.55), stack.box.h * 0.4), ""
        return Pose.of(self.used), ""

    def fan(self, count: int) -> list[Pose]:
        """The viewer's hand, from left to right."""
        width = HAND_CARD * SHAPE
        pitch = min(width + 1, (self.hand.w - width - 12) / max(count - 1, 1))
        x, y = self.hand.centre[0], self.hand.y + HAND_CARD / 2 + 1
        offsets = [(place - (count - 1) / 2) * pitch for place in range(count)]
        reach = self.hand.w / 2
        return [Pose(x + dx, y + 9 * (dx / reach) ** 2, HAND_CARD, -4 * dx / reach) for dx in offsets]


@lru_cache(maxsize=64)
def _flow(sizes: tuple[int, ...], room: Box) -> list[tuple[Box, tuple[Box, ...]]]:
    """Each stack's box and slots, in rows, with the largest cards and then the widest spread that fit."""
    for least_width, least_height in _FITS:
        for h, spread in product(range(int(min(room.h - TAG, 150)), least_height - 1, -2), (0.62, 0.45, 0.3, 0.2)):
            w, pitch = h * SHAPE, h + TAG + 2
            boxes: list[Box] = []
            x = y = 0.0
            for size in sizes:
                width = max(least_width, w * (1 + spread * (size - 1)))
                if x and x + width > room.w:
                    x, y = 0, y + pitch
                boxes.append(Box(room.x + x, room.y + y, width, h + TAG))
                x += width + 5 + h / 16
            if (spare := room.h - y - h - TAG) >= 0 or h < 14:
                boxes = [box.moved(0, spare / 2) for box in boxes]
                return [(box, _slots(box, size, w, h)) for box, size in zip(boxes, sizes, strict=True)]
    raise AssertionError("the smallest cards are always taken")


def _slots(stack: Box, count: int, w: float, h: float) -> tuple[Box, ...]:
    pitch = min(w, (stack.w - w) / max(count - 1, 1))
    x = stack.centre[0] - (w + pitch * (count - 1)) / 2
    return tuple(Box(x + place * pitch, stack.y, w, h) for place in range(count))
