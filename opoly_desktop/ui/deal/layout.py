"""Where everything lies on the card table, for one position seen from one seat."""

from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from opoly_desktop.games.deal.sets import Set, labelled
from opoly_desktop.games.deal.table import Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.deal_cards import ALONE, SHAPE, Lie
from opoly_desktop.ui.deal.cards import Pose, card_box

BANK = "bank"
TAG = 32.0
"""The height of the label under a stack."""
HAND_CARD = 180.0
_MARGIN, _SIDE, _PILES = 10.0, 268.0, 186.0
_LARGEST = 1640, 900
_NOTES_SHOWN = 4
_NARROWEST, _APART = 68.0, 6.0
"""The least width of a stack, which leaves room for its name, and the gap between two."""
_TABLE_CARDS = (140, 124, 108, 90)
_NOTE_STEP, _LACK_STEP = 0.36, 0.14
"""How far a note, and the place of a card that a set lacks, stick out. As shares of a card's width."""


class Stack(NamedTuple):
    """A bank or a set, spread to the right."""

    label: str
    box: Box
    slots: tuple[Box, ...]
    """One for each card that is shown, and then for each that it lacks."""
    cards: tuple[int, ...]
    """From the bottom up. Wilds lie under the places, and buildings on top."""
    held: Set | None

    @property
    def tag(self) -> Box:
        return self.box.cut("bottom", TAG - 2)[0]

    @property
    def is_folded(self) -> bool:
        """On a crowded mat it shows only the pictures of its cards."""
        return self.slots[0].h < _TABLE_CARDS[-1]

    @property
    def lie(self) -> Lie:
        return Lie(self.held.colour) if self.held else Lie(banked=True)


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
        self.side, room = room.cut("right", _SIDE, GAP)
        self.middle, room = room.cut("top", 156, GAP)
        near, self.hand = room.cut("top", 134 + spare * 0.3, GAP)
        self.lifting = Box(room.x, near.y, room.w, self.hand.bottom - near.y).inset(4, 0)
        """Where a card of the hand stays while it is held up."""
        self.piles, self.stage = self.middle.cut("left", _PILES, GAP)
        self.speech = self.stage.inset(6).cut("right", self.stage.w * 0.35)[1]
        self.pile, self.used = (card_box(half.at(0.5, 0.44), 112) for half in self.piles.inset(4, 0).columns(2))
        self.buttons, rest = self.side.cut("top", self.middle.h)
        self.toolbar, self.log = rest.cut("bottom", GAP)[1].inset(GAP, 0).cut("bottom", 36, GAP)
        count = len(table.players)
        rivals = [(viewer + step) % count for step in range(1, count)]
        self.mats = {viewer: self._near_mat(viewer, near)}
        self.sign: Box | None = None
        """Where the game's name stands, if the mats leave room for it."""
        if len(rivals) == 1:
            self.sign, far = far.cut("right", _SIDE, GAP)
            self.mats[rivals[0]] = self._near_mat(rivals[0], far)
        else:
            self.mats |= self._far_mats(dict(zip(rivals, far.columns(len(rivals), GAP), strict=True)))

    def _near_mat(self, seat: int, box: Box) -> Mat:
        """The player is at the left, beside the cards."""
        head, room = box.inset(6).cut("left", _PILES - 12, 14)
        hand = head.middle(head.w - 12, 100).cut("bottom", 36)[0].cut("right", 76)[0]
        stacks = self._stacks(seat, room) or self._stacks(seat, room, len(self.table.players[seat].sets) + 1)
        return Mat(box, head, hand, stacks)

    def _far_mats(self, boxes: dict[int, Box]) -> dict[int, Mat]:
        """If one is too crowded for whole cards, all are folded alike, so that they can be compared."""
        mats = {seat: self._far_mat(seat, box) for seat, box in boxes.items()}
        if all(mat.stacks for mat in mats.values()):
            return mats
        most = max(len(self.table.players[seat].sets) for seat in boxes) + 1
        return {seat: self._far_mat(seat, box, most) for seat, box in boxes.items()}

    def _far_mat(self, seat: int, box: Box, tiles: int = 0) -> Mat:
        head, room = box.inset(6).cut("top", 44, 4)
        return Mat(box, head, head.cut("right", 80)[0].middle(76, 36), self._stacks(seat, room.inset(2, 0), tiles))

    def _stacks(self, seat: int, room: Box, tiles: int = 0) -> tuple[Stack, ...]:
        """Folded into a grid of so many tiles, or else in a row. There are none if a row does not fit."""
        deck, player = self.table.deck, self.table.players[seat]
        sets = labelled(player.sets)
        cards = {BANK: tuple(sorted(player.bank, key=lambda card: deck[card].value))}
        sizes = [(min(max(len(player.bank), 1), _NOTES_SHOWN), 0)]
        for label, held in sets.items():
            cards[label] = *sorted(held.cards, key=lambda card: (deck[card].kind != "wild", card)), *held.buildings
            sizes.append((len(cards[label]), deck.colours[held.colour].size - len(held.cards)))
        places = _folded(tiles, room) if tiles else _in_a_row(tuple(sizes), room)
        return tuple(
            Stack(label, *place, cards[label], sets.get(label)) for label, place in zip(cards, places, strict=False)
        )

    def place_of(self, card: int) -> tuple[Pose, Lie]:
        """Where a card on the table lies, and how. Any other is taken to be among the used actions."""
        for mat in self.mats.values():
            for stack in mat.stacks:
                if card in stack.cards:
                    hidden = max(0, len(stack.cards) - len(stack.slots))
                    return Pose.of(stack.slots[max(0, stack.cards.index(card) - hidden)]), stack.lie
        return Pose.of(self.used), ALONE

    def fan(self, count: int) -> list[Pose]:
        """The viewer's hand, from left to right."""
        width = HAND_CARD * SHAPE
        pitch = min(width + 1, (self.hand.w - width - 12) / max(count - 1, 1))
        x, y = self.hand.centre[0], self.hand.y + HAND_CARD / 2 + 5
        offsets = [(place - (count - 1) / 2) * pitch for place in range(count)]
        reach = self.hand.w / 2
        return [Pose(x + dx, y + 7 * (dx / reach) ** 2, HAND_CARD, -3 * dx / reach) for dx in offsets]


_Place = tuple[Box, tuple[Box, ...]]
"""A stack's box and its slots."""


@lru_cache(maxsize=64)
def _in_a_row(sizes: tuple[tuple[int, int], ...], room: Box) -> list[_Place]:
    """Each size is the cards that a stack shows and lacks. Cards shrink before they overlap."""
    heights = [h for h in _TABLE_CARDS if h + TAG <= room.h]
    for step, h in (*product((1.03, 0.7), heights), *product((0.4, 0.16), heights)):
        w, x, places = h * SHAPE, room.x, []
        for place, (shown, lacking) in enumerate(sizes):
            steps = [step if place else min(step, _NOTE_STEP)] * (shown - 1) + [min(step / 2, _LACK_STEP)] * lacking
            spread = w * (1 + sum(steps))
            box = Box(x, room.centre[1] - (h + TAG) / 2, max(_NARROWEST, spread), h + TAG)
            left = box.centre[0] - spread / 2
            places.append((box, tuple(Box(left + w * at, box.y, w, h) for at in accumulate(steps, initial=0))))
            x = box.right + _APART + 4 * (step > 1)
        if places[-1][0].right <= room.right:
            return places
    return []


def _folded(count: int, room: Box) -> list[_Place]:
    """As few rows as leave each its name, if there is the height for them."""
    across = int((room.w + _APART) // (_NARROWEST + _APART))
    down = min(max(2, -(-count // across)), int((room.h + _APART) // (TAG + _APART)))
    across = max(-(-count // down), min(across, int(room.w // 90)))
    boxes = [box for row in room.rows(down, _APART) for box in row.columns(across, _APART)][:count]
    return [(box, (card_box(box.centre, 40),)) for box in boxes]
