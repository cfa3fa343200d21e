"""Where everything lies on the card table, for one position seen from one seat."""

from collections.abc import Collection
from typing import NamedTuple

from opoly_desktop.games.deal.sets import Set, labelled
from opoly_desktop.games.deal.table import SETS_TO_WIN, Table
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.deal_cards import ALONE, SHAPE, Lie
from opoly_desktop.ui.deal.cards import Pose, card_box
from opoly_desktop.ui.deal.spreads import TAG, Piled, Spread, lay_out, share_out, share_out_spread, stack_height, wad
from opoly_desktop.ui.motion import part

BANK = "bank"
HAND_CARD = 169.0
"""The least height at which a card shows its text in the smallest window."""
RAIL = 9.0
"""The width of the table's rim."""
BINDING = 3.0
"""The width of a mat's edge."""
PLATE_ROOM = 130.0
"""The height of what is on a plate at the end of a mat."""
_MARGIN, _SIDE, _EMBLEM, _BUTTONS = 10.0, 272.0, 255.0, 242.0
_NEAR_RIM = 26.0
_LARGEST = 1640, 900
_BAND = 138.0
"""The least height of the middle of the table: that of a sheet."""
_HEAD, _END = 42.0, 148.0
"""A plate's height across the head of a mat, and its width at the end of one."""
_NARROWEST = 224.0
"""A mat with its plate at its head."""
_MOST_FANNED = 7
_MOST_OPPOSITE = 6
"""The sets of a lone rival that lie opposite the viewer's."""
_PURSE, _NAMED = 62.0, 100.0
_BANK_INSET = 6.0
_HEM = 11.0, 10.0
"""How far a mat reaches beyond its cards."""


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
        """Buildings that have no slot stand on the label, by the top card, since a wild's foot must stay in view."""
        buildings = self.cards[len(self.slots) :] if self.held else ()
        side = min(40, self.slots[0].box.w * 0.56)
        first = Box(
            self.slots[-1].box.x - 2 - side * 0.3 * len(buildings[1:]) * self.is_spread, self.tag.y - side, side, side
        )
        shown = buildings[-1:] if self.is_narrow else buildings  # A hotel says that there is a house too.
        return {card: first.moved(place * side * 0.98, 0) for place, card in enumerate(shown)}

    @property
    def is_narrow(self) -> bool:
        """Whether its label has no room for the set's name."""
        return self.box.w < _NAMED

    @property
    def slotted(self) -> tuple[int, ...]:
        """The cards in the slots: a set's properties, or the top of a bank."""
        return self.cards[: len(self.slots)] if self.held else self.cards[-len(self.slots) :]

    @property
    def is_spread(self) -> bool:
        return self.slots[-1].x > self.slots[0].x

    def card_at(self, point: Point) -> int | None:
        """In a pile, no one card can be meant."""
        under = [card for card, slot in zip(self.slotted, self.slots, strict=False) if slot.box.contains(point)]
        return under[-1] if under and self.is_spread else None

    @property
    def lie(self) -> Lie:
        return Lie(self.held.colour) if self.held else Lie(banked=True)

    def moved(self, dx: float, dy: float) -> "Stack":
        slots = tuple(slot._replace(x=slot.x + dx, y=slot.y + dy) for slot in self.slots)
        return self._replace(box=self.box.moved(dx, dy), slots=slots)


class Mat(NamedTuple):
    """A player's part of the table."""

    box: Box
    plate: Box
    hand: Box
    """Where the plate counts the hand."""
    stacks: tuple[Stack, ...]
    vacant: tuple[Box, ...]
    """A place for each set that is still to be begun."""

    @property
    def is_headed(self) -> bool:
        """Mats that share the far side have their plates across their heads, and the others at their ends."""
        return self.plate.w > self.plate.h

    @property
    def vacancies(self) -> dict[int, Box]:
        """By the number of the set that each waits for."""
        return dict(enumerate(self.vacant, SETS_TO_WIN + 1 - len(self.vacant)))

    def moved(self, dx: float, dy: float) -> "Mat":
        box, plate, hand, *vacant = (box.moved(dx, dy) for box in (self.box, self.plate, self.hand, *self.vacant))
        return Mat(box, plate, hand, tuple(stack.moved(dx, dy) for stack in self.stacks), tuple(vacant))


def _counts(sets: Collection[Set]) -> tuple[int, ...]:
    """The cards in each set. One that is still to be begun takes the place of one card."""
    return *(len(held.cards) for held in sets), *[1] * (SETS_TO_WIN - len(sets))


class Layout:
    def __init__(self, window: Box, table: Table, viewer: int) -> None:
        self.window, self.table, self.viewer = window, table, viewer
        room = window.middle(min(window.w, _LARGEST[0]), min(window.h, _LARGEST[1])).inset(_MARGIN)
        spare, duel = room.h - 700, len(table.players) == 2
        gap = GAP + spare * 0.06
        felt, foot = room.inset(16, 0).moved(0, 9).cut("top", 508 + spare * 0.92, 17)
        self.top = felt.inset(-RAIL - 13, -RAIL - 8).grown("bottom", room.bottom - felt.bottom + _NEAR_RIM)
        """The table itself, with its rim. In a low window it runs off the foot, as it does for one who sits at it."""
        near_height = (felt.h - _BAND - spare * 0.1) / 2 - gap if duel else 158.5 + spare * 0.3
        near, rest = felt.cut("bottom", near_height, gap)
        band, far = rest.cut("bottom", _BAND + spare * 0.1, gap)
        self.emblem = band.cut("left", _EMBLEM)[0]
        """For the theme's name. The two piles lie under it."""
        places = near._replace(w=_EMBLEM).inset(2 * GAP, 0).columns(2)
        self.pile, self.used = (card_box(place.moved(0, -10).centre, min(near.h - 42, 140)) for place in places)
        buttons, self.middle = band.cut("right", _BUTTONS, GAP + 2)
        self.buttons = buttons.inset(0, -5).moved(2, -3)
        self.stage = self.middle.cut("left", self.emblem.w + GAP + 1)[1]
        """Where the question is asked, between the name and the buttons."""
        self.centre = (self.stage.x + felt.right - _END) / 2, band.centre[1]
        """The question, the viewer's cards and their hand lie under one another."""
        side, self.hand = felt._replace(y=foot.y, h=room.bottom + 4 - foot.y).cut("right", _SIDE, 9)
        self.corner = side.grown("top", 6).grown("bottom", -3)
        """For the log and the toolbar."""
        tools, self.log = self.corner.inset(5).cut("bottom", 34, 5)
        self.toolbar = tools.grown("right", -4)
        self.lifting = Box(self.hand.x, near.y, self.hand.w, self.hand.bottom - near.y).inset(4, 0)
        """Where a card of the hand stays while it is held up."""
        rivals = [(viewer + step) % len(table.players) for step in range(1, len(table.players))]
        far_mats = (
            {rivals[0]: self._long_mat(rivals[0], far)}
            if duel
            else self._headed_mats(rivals, far, near.h - 2 * _HEM[1])
        )
        self.mats = {viewer: self._long_mat(viewer, near), **far_mats}

    def rival_fan(self) -> list[Pose]:
        """A lone rival's hand, face down in the corner that their mat leaves free."""
        seat, mat = next((seat, mat) for seat, mat in self.mats.items() if seat != self.viewer)
        if len(self.mats) > 2 or mat.box.x < self.emblem.right:
            return []
        count = min(self.table.players[seat].hand, _MOST_FANNED)
        leans = (place - (count - 1) / 2 for place in range(count))
        x, y = self.emblem.centre[0], mat.box.centre[1] + 6
        return [Pose(x + 19 * lean, y - 0.8 * lean**2, 104, 5 * lean) for lean in leans]

    def sheet(self, width: float) -> Box:
        """For a question of that width: on the stage, or else all the way from the rim to the buttons."""
        return self.middle if width > self.stage.w else Box.around(self.centre, width, self.stage.h).kept_in(self.stage)

    def _long_mat(self, seat: int, row: Box) -> Mat:
        """A lone rival's lies opposite the viewer's, until they need the whole far side."""
        is_long = seat != self.viewer and len(self.table.players[seat].sets) > _MOST_OPPOSITE
        box = row if is_long else row.cut("left", self.stage.x - row.x)[1]
        plate, cloth = box.inset(BINDING).cut("right", _END)
        room = cloth.inset(_HEM[0] - BINDING, _HEM[1] - BINDING)
        hand = plate.middle(plate.w - 2 * GAP - 4, PLATE_ROOM).cut("bottom", 30)[0].cut("right", 56)[0]
        return Mat(box, plate, hand, *self._stacks(seat, room))

    def _headed_mats(self, seats: list[int], far: Box, most: float) -> dict[int, Mat]:
        """At a full table the rivals' cards are all of one size, and their banks are kept on the plates.

        Otherwise a row is at `most` as high as the viewer's own.
        """
        players, full, mats = self.table.players, len(seats) > 2, {}
        piles = [max(SETS_TO_WIN, len(players[seat].sets)) + (not full) for seat in seats]
        cloth, least = far.inset(*_HEM).cut("top", _HEAD - 8)[1], _NARROWEST - 2 * _HEM[0]
        rooms, h = share_out(cloth, piles, least)
        counts = [_counts(players[seat].sets) for seat in seats]
        tallest, clear = max(map(max, counts)), cloth.grown("top", -3)  # Clear of the stars.
        piled = Piled.within(clear, h, tallest)
        if full and (spread := share_out_spread(clear.middle(clear.w, min(clear.h, most)), counts, least)):
            rooms, piled = spread
        row = clear.middle(clear.w, stack_height(piled.h) + piled.rise * (tallest - 1))
        for seat, room in zip(seats, rooms, strict=True):
            box = far._replace(x=room.x, w=room.w).inset(-_HEM[0], 0)
            plate = box.inset(BINDING).cut("top", _HEAD - BINDING)[0]
            purse, rest = plate.inset(4, 2).cut("right", _PURSE)
            hand = (rest if full else plate.inset(4, 2)).cut("right", 54)[0]
            if full:
                row = row._replace(x=room.x, w=room.w)
                mats[seat] = Mat(box, plate, hand, *self._stacks(seat, row, purse, piled))
            else:
                mats[seat] = Mat(box, plate, hand, *self._stacks(seat, room.middle(room.w, min(room.h, most))))
        return mats

    def _stacks(
        self, seat: int, room: Box, purse: Box | None = None, piled: Piled | None = None
    ) -> tuple[tuple[Stack, ...], tuple[Box, ...]]:
        deck, player = self.table.deck, self.table.players[seat]
        sets = labelled(player.sets)
        cards = {BANK: tuple(sorted(player.bank, key=lambda card: deck[card].value))}
        for label, held in sets.items():
            cards[label] = *sorted(held.cards, key=lambda card: (deck[card].kind != "wild", card)), *held.buildings
        notes, counts = len(player.bank), _counts(sets.values())
        places = [*lay_out(counts if purse else (1, *counts), room, piled)]
        if purse:
            places.insert(0, Spread(purse, (Pose(purse.x + 14, purse.centre[1], 30),)))
        else:
            bank = places[0].moved(min(0, room.x + _BANK_INSET - places[0].box.x))  # It stays put as sets are added.
            places[0] = bank._replace(slots=wad(notes, bank.slots[0].box))
        stacks = tuple(
            Stack(label, *place, cards[label], sets.get(label), place.box is purse)
            for label, place in zip(cards, places, strict=False)
        )
        return stacks, tuple(place.slots[0].box for place in places[len(stacks) :])

    def card_at(self, point: Point) -> int | None:
        stacks = (stack for mat in self.mats.values() for stack in mat.stacks)
        return next((stack.card_at(point) for stack in stacks if stack.box.contains(point)), None)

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
        """The viewer's hand, from left to right. A short one lies under their cards, and a long one further left."""
        if closed:
            step = min(1, 7 / max(count, 1))
            turns = [(place - (count - 1) / 2) * step for place in range(count)]
            x, y = self.centre[0], self.hand.y + 76
            return [Pose(x + 60 * turn, y + 1.2 * turn**2, 132, -4 * turn) for turn in turns]
        width = HAND_CARD * SHAPE
        pitch = min(width + 1, (self.hand.w - width - 12) / max(count - 1, 1))
        filled = part((width + pitch * (count - 1) + 12) / self.hand.w, 0.4, 1)
        x = self.centre[0] + (self.hand.centre[0] - self.centre[0]) * filled
        y, reach = self.hand.y + min(self.hand.h / 2 - 6, 90), self.hand.w / 2
        offsets = [(place - (count - 1) / 2) * pitch for place in range(count)]
        return [Pose(x + dx, y + 3 * (dx / reach) ** 2, HAND_CARD, -3 * dx / reach) for dx in offsets]
