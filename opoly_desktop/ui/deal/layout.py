"""Where everything lies on the card table, for one position seen from one seat."""

from typing import NamedTuple

from opoly_desktop.games.deal.sets import Set, labelled
from opoly_desktop.games.deal.table import SETS_TO_WIN, Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.deal_cards import ALONE, SHAPE, Lie
from opoly_desktop.ui.deal.cards import Pose, card_box
from opoly_desktop.ui.deal.spreads import BETWEEN, TAG, Spread, lay_out, share_out, wad

BANK = "bank"
HAND_CARD = 180.0
RAIL = 13.0
"""The width of the table's rim."""
_MARGIN, _SIDE = 10.0, 268.0
_LARGEST = 1640, 900
_PLATE, _OWN_PLATE = (284.0, 44.0), (206.0, 54.0)
_NARROW_PLATE = 236.0
_PILE_CARD = 108.0
_MEDALLION = 280.0


class Stack(NamedTuple):
    """A bank or a set."""

    label: str
    box: Box
    slots: tuple[Pose, ...]
    """One for each card that is shown."""
    cards: tuple[int, ...]
    """From the bottom up. Wilds lie under the places, and buildings on top."""
    held: Set | None
    is_on_plate: bool

    @property
    def tag(self) -> Box:
        return self.box.cut("bottom", TAG - 2)[0]

    @property
    def lie(self) -> Lie:
        return Lie(self.held.colour) if self.held else Lie(banked=True)


class Mat(NamedTuple):
    """A player's part of the table."""

    box: Box
    plate: Box
    hand: Box | None
    """Where the backs of a rival's hand are shown."""
    stacks: tuple[Stack, ...]
    vacant: tuple[Box, ...]
    """A place for each set that is still to be begun."""

    @property
    def cloth(self) -> Box:
        """Around the cards, and clear of a plate on the rim."""
        return self.box.grown("top", -(self.plate.h + 5) * bool(self.hand)).inset(-4)


class Layout:
    def __init__(self, window: Box, table: Table, viewer: int) -> None:
        self.window, self.table, self.viewer = window, table, viewer
        room = window.middle(min(window.w, _LARGEST[0]), min(window.h, _LARGEST[1])).inset(_MARGIN)
        spare = room.h - 700
        gap = GAP + spare * 0.06
        top, foot = room.moved(0, -5).cut("top", 509 + spare * 0.9, 10)
        self.top = top.inset(-6, 0).grown("top", -16).grown("bottom", RAIL + 9)
        """The table itself. The rivals' plates lie across its far rim, and the hand is held over the near one."""
        far, rest = top.inset(RAIL + 3, 0).grown("bottom", -5).cut("top", 213 + spare * 0.4, gap)
        band, near = rest.cut("top", 140 + spare * 0.15, gap)
        self.buttons, self.middle = band.inset(0, -5).cut("right", _SIDE - 2 * RAIL, GAP)
        self.stage = self.middle.cut("right", 2 * (self.middle.right - band.centre[0]))[0]
        """Where an action is answered."""
        self.piles = band.middle(_MEDALLION, min(band.h, 152))
        halves = self.piles.middle(2 * _PILE_CARD * SHAPE + 32, _PILE_CARD).moved(0, -5).columns(2)
        self.pile, self.used = (card_box(half.centre, _PILE_CARD) for half in halves)
        self.speech = band.cut("left", self.piles.x - band.x - GAP)[0]
        side, self.hand = foot.grown("bottom", 5).cut("right", _SIDE, GAP)
        self.corner = side.grown("top", side.y - self.top.bottom - 5).inset(-2, -2).moved(2, 2)
        """Off the table, for the log and the toolbar."""
        tools, self.log = self.corner.inset(5).cut("bottom", 34, 5)
        self.toolbar = tools.grown("right", -4)
        self.lifting = Box(room.x, near.y, self.hand.w, self.hand.bottom - near.y).inset(4, 0)
        """Where a card of the hand stays while it is held up."""
        self.mats = {viewer: self._near_mat(near), **self._far_mats(far)}

    def _near_mat(self, box: Box) -> Mat:
        """The plate stays beside the cards."""
        room = box.cut("left", _OWN_PLATE[0], 2.5 * GAP)[1]
        stacks, vacant = self._stacks(self.viewer, room, box.centre[0] + _OWN_PLATE[0] / 2)
        plate = box.middle(*_OWN_PLATE)._replace(x=stacks[0].box.x - _OWN_PLATE[0] - 2.5 * GAP)
        return Mat(box, plate, None, stacks, vacant)

    def _far_mats(self, far: Box) -> dict[int, Mat]:
        """Rivals' cards are all piled alike. At a full table the banks are kept on the plates, to leave more cloth."""
        players, mats = self.table.players, {}
        seats = [(self.viewer + step) % len(players) for step in range(1, len(players))]
        full = len(players) > 3
        piles = [max(SETS_TO_WIN, len(players[seat].sets)) + (not full) for seat in seats]
        rooms, h = share_out(far.cut("top", _PLATE[1], 5)[1], piles, _NARROW_PLATE - BETWEEN + 4)
        width = _PLATE[0] if all(room.w + BETWEEN > _PLATE[0] + 4 for room in rooms) else _NARROW_PLATE
        for seat, room in zip(seats, rooms, strict=True):
            box = far._replace(x=room.x, w=room.w)
            plate = box.cut("top", _PLATE[1])[0].middle(width, _PLATE[1])
            purse, rest = plate.inset(GAP, 3).cut("right", 66, 2)
            stacks = self._stacks(seat, room, box.centre[0], purse if full else None, h if len(seats) > 1 else None)
            mats[seat] = Mat(box, plate, rest.cut("right", 54)[0] if full else purse, *stacks)
        return mats

    def _stacks(
        self, seat: int, room: Box, centre: float, purse: Box | None = None, piled: float | None = None
    ) -> tuple[tuple[Stack, ...], tuple[Box, ...]]:
        deck, player = self.table.deck, self.table.players[seat]
        sets = labelled(player.sets)
        cards = {BANK: tuple(sorted(player.bank, key=lambda card: deck[card].value))}
        for label, held in sets.items():
            cards[label] = *sorted(held.cards, key=lambda card: (deck[card].kind != "wild", card)), *held.buildings
        notes, *counts = map(len, cards.values())
        counts += [1] * (SETS_TO_WIN - len(sets))
        places = [*lay_out(tuple(counts if purse else [1, *counts]), room, centre, piled)]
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
                if card in stack.cards:
                    hidden = max(0, len(stack.cards) - len(stack.slots))
                    return stack.slots[max(0, stack.cards.index(card) - hidden)], stack.lie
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
