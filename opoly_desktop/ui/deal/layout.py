"""Where everything lies on the card table, for one position seen from one seat."""

from typing import NamedTuple

from opoly_desktop.games.deal.sets import Set, labelled
from opoly_desktop.games.deal.table import SETS_TO_WIN, Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.deal_cards import ALONE, SHAPE, Lie
from opoly_desktop.ui.deal.cards import Pose, card_box
from opoly_desktop.ui.deal.spreads import TAG, Spread, lay_out, share_out, spread_width, wad

BANK = "bank"
HAND_CARD = 180.0
RAIL = 13.0
"""The width of the table's rim."""
_MARGIN, _SIDE = 10.0, 268.0
_LARGEST = 1640, 900
_PLATE, _NARROW_PLATE = (272.0, 44.0), 240.0
_PURSE, _PILE_CARD = 62.0, 108.0
_MEDALLION, _EMBLEM = 392.0, 136.0
_HEM = 8.0
"""How far a rival's mat reaches beyond their cards."""
_INSET = 11.0
"""The cloth that shows between the far rim and a mat."""


class Stack(NamedTuple):
    """A bank or a set."""

    label: str
    box: Box
    slots: tuple[Pose, ...]
    """One for each card that is shown."""
    cards: tuple[int, ...]
    """From the bottom up. Wilds lie under the places. Buildings come last."""
    held: Set | None
    is_on_plate: bool

    @property
    def tag(self) -> Box:
        return self.box.cut("bottom", TAG - 2)[0]

    @property
    def badges(self) -> dict[int, Box]:
        """Buildings that have no slot stand on the label, so that the set's own colour stays in view."""
        side = min(28, self.slots[0].box.w * 0.39)
        first = Box(self.tag.x, self.tag.y - side - 1, side, side)
        buildings = self.cards[len(self.slots) :] if self.held else ()
        return {card: first.moved(place * side * 0.85, 0) for place, card in enumerate(buildings)}

    @property
    def slotted(self) -> tuple[int, ...]:
        """The cards in the slots: a set's properties, or the top of a bank."""
        return self.cards[: len(self.slots)] if self.held else self.cards[-len(self.slots) :]

    @property
    def lie(self) -> Lie:
        return Lie(self.held.colour) if self.held else Lie(banked=True)


class Mat(NamedTuple):
    """A player's part of the table."""

    box: Box
    plate: Box
    hand: Box
    """Where the plate counts the hand."""
    stacks: tuple[Stack, ...]
    vacant: tuple[Box, ...]
    """A place for each set that is still to be begun."""
    cloth: Box
    """To just beyond the cards. A rival's is a stitched mat."""


def _hand_on(plate: Box) -> Box:
    return plate.inset(GAP, 3).cut("right", 54)[0]


def _around(stacks: tuple[Stack, ...], vacant: tuple[Box, ...], room: Box, least: float) -> Box:
    """As wide as a row of cards and its margins, where the room allows."""
    boxes = [*(stack.box for stack in stacks), *vacant]
    return room.middle(min(max(boxes[-1].right - boxes[0].x + 2 * _HEM, least), room.w) + 2 * _HEM, room.h)


class Layout:
    def __init__(self, window: Box, table: Table, viewer: int) -> None:
        self.window, self.table, self.viewer = window, table, viewer
        room = window.middle(min(window.w, _LARGEST[0]), min(window.h, _LARGEST[1])).inset(_MARGIN)
        spare = room.h - 700
        gap = GAP + spare * 0.06
        top, foot = room.moved(0, -5).cut("top", 509 + spare * 0.9, 10)
        self.top = top.inset(-6, 0).grown("top", -16).grown("bottom", RAIL + 9)
        """The table itself. The rivals' plates lie across its far rim, and the hand is held over the near one."""
        # Two players face each other across rows of one height, so that their places line up.
        far_height = 198.5 + spare * 0.315 if len(table.players) == 2 else 213 + spare * 0.4
        far, rest = top.inset(RAIL + 3 + _HEM, 0).grown("bottom", -5).cut("top", far_height, gap + 7)
        band, near = rest.inset(-_HEM, 0).cut("top", 136 + spare * 0.15, gap + 1)
        near = near.grown("bottom", 4)
        buttons, self.middle = band.inset(0, -3).cut("right", _SIDE - 2 * RAIL, GAP)
        self.buttons = buttons.inset(0, -4)
        self.stage = self.middle.cut("right", 2 * (self.middle.right - band.centre[0]))[0]
        """Where an action is answered."""
        self.piles = band.middle(_MEDALLION, min(band.h + 4, 152))
        self.emblem = self.piles.middle(_EMBLEM, _PILE_CARD)
        """Between the two piles, for the theme's name."""
        reach = (_EMBLEM + _PILE_CARD * SHAPE) / 2
        self.pile, self.used = (card_box(self.piles.moved(dx, -7).centre, _PILE_CARD) for dx in (-reach, reach))
        self.speech = band.cut("left", self.piles.x - band.x - GAP)[0]
        side, self.hand = foot.grown("bottom", 5).cut("right", _SIDE, GAP)
        self.corner = side.grown("top", side.y - self.top.bottom - 15).inset(-2, -2).moved(2, 2)
        """Off the table, for the log and the toolbar."""
        tools, self.log = self.corner.inset(5).cut("bottom", 34, 5)
        self.toolbar = tools.grown("right", -4)
        self.lifting = Box(room.x, near.y, self.hand.w, self.hand.bottom - near.y).inset(4, 0)
        """Where a card of the hand stays while it is held up."""
        self.mats = {viewer: self._near_mat(near), **self._far_mats(far)}

    def sheet(self, width: float) -> Box:
        """For a question of that width: centred over the medallion, or else all the way from the rim to the buttons."""
        return self.middle if width > self.stage.w else self.stage.middle(max(width, _MEDALLION), self.stage.h)

    def _near_mat(self, box: Box) -> Mat:
        """The cards are in the middle. The plate is on the rim over the log, where the hand never reaches."""
        plate = Box.around((self.buttons.centre[0], self.top.bottom - RAIL), _NARROW_PLATE - 2 * GAP, _PLATE[1])
        room = box.inset(self.buttons.w + GAP, 0)
        counts = 1, *(len(held.cards) for held in self.table.players[self.viewer].sets)
        wanted = min(spread_width(counts), room.right - box.x - GAP)
        room = room.grown("left", max(0, wanted - room.w))  # Better off centre than covered or too small to read.
        stacks, vacant = self._stacks(self.viewer, room)
        return Mat(box, plate, _hand_on(plate), stacks, vacant, _around(stacks, vacant, room, 0).inset(0, -5))

    def _far_mats(self, far: Box) -> dict[int, Mat]:
        """Rivals' cards are all piled alike. At a full table the banks are kept on the plates, to leave more cloth."""
        players, mats = self.table.players, {}
        seats = [(self.viewer + step) % len(players) for step in range(1, len(players))]
        full = len(players) > 3
        piles = [max(SETS_TO_WIN, len(players[seat].sets)) + (not full) for seat in seats]
        rooms, h = share_out(far.cut("top", _PLATE[1], 5)[1], piles, _NARROW_PLATE - 2 * _HEM - 4)
        for seat, room in zip(seats, rooms, strict=True):
            box = far._replace(x=room.x, w=room.w)
            width = min(_PLATE[0], room.w + 2 * _HEM + 4) if full else _NARROW_PLATE
            plate = box.cut("top", _PLATE[1])[0].middle(width, _PLATE[1])
            purse, rest = plate.cut("right", _PURSE + GAP)
            purse = purse.inset(0, 3)._replace(w=_PURSE)
            stacks, vacant = self._stacks(seat, room, purse if full else None, h if len(seats) > 1 else None)
            cloth = _around(stacks[full:], vacant, room, width + 4 * GAP if len(seats) > 1 else self.stage.w)
            cloth = cloth.grown("top", cloth.y - self.top.y - RAIL - _INSET).grown("bottom", _HEM)
            mats[seat] = Mat(box, plate, _hand_on(rest.grown("right", GAP) if full else plate), stacks, vacant, cloth)
        return mats

    def _stacks(
        self, seat: int, room: Box, purse: Box | None = None, piled: float | None = None
    ) -> tuple[tuple[Stack, ...], tuple[Box, ...]]:
        deck, player = self.table.deck, self.table.players[seat]
        sets = labelled(player.sets)
        cards = {BANK: tuple(sorted(player.bank, key=lambda card: deck[card].value))}
        for label, held in sets.items():
            cards[label] = *sorted(held.cards, key=lambda card: (deck[card].kind != "wild", card)), *held.buildings
        notes, counts = len(player.bank), [len(held.cards) for held in sets.values()]
        counts += [1] * (SETS_TO_WIN - len(sets))
        places = [*lay_out(tuple(counts if purse else [1, *counts]), room, piled)]
        if purse:
            places.insert(0, Spread(purse, wad(notes, card_box((purse.x + 14, purse.centre[1]), 30))))
        else:
            places[0] = places[0]._replace(slots=wad(notes, places[0].slots[0].box))
        stacks = tuple(
            Stack(label, *place, cards[label], sets.get(label), place.box is purse)
            for label, place in zip(cards, places, strict=False)
        )
        return stacks, tuple(place.slots[0].box for place in places[len(stacks) :])

    def place_of(self, card: int) -> tuple[Pose, Lie]:
        """Where a card on the table lies, and how. Any other is taken to be among the used actions."""
        for mat in self.mats.values():
            for stack in mat.stacks:
                if card in stack.badges:
                    return Pose.of(stack.badges[card]), stack.lie
                if card in stack.cards:
                    return stack.slots[stack.slotted.index(card) if card in stack.slotted else 0], stack.lie
        return Pose.of(self.used), ALONE

    def fan(self, count: int, closed: bool = False) -> list[Pose]:
        """The viewer's hand, from left to right, as near the middle of the table as the log allows."""
        if closed:
            step = min(1, 7 / max(count, 1))
            turns = [(place - (count - 1) / 2) * step for place in range(count)]
            x, y = self.top.centre[0], self.hand.y + 90
            return [Pose(x + 66 * turn, y + 2.2 * turn**2, 152, -4 * turn) for turn in turns]
        width = HAND_CARD * SHAPE
        pitch = min(width + 1, (self.hand.w - width - 12) / max(count - 1, 1))
        x = min(self.top.centre[0], self.hand.right - 6 - (width + pitch * (count - 1)) / 2)
        y, reach = self.hand.y + HAND_CARD / 2 + 5, self.hand.w / 2
        offsets = [(place - (count - 1) / 2) * pitch for place in range(count)]
        return [Pose(x + dx, y + 7 * (dx / reach) ** 2, HAND_CARD, -3 * dx / reach) for dx in offsets]
