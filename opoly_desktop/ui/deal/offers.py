"""What a card can legally do, as short runs of choices that each end in a move."""

from collections.abc import Collection, Hashable, Iterator
from typing import Any, NamedTuple

from opoly_desktop.engine import Move, Reason, View
from opoly_desktop.games.deal import DealGame, naming
from opoly_desktop.games.deal.actions import candidates
from opoly_desktop.games.deal.deck import ANY_RENT
from opoly_desktop.games.deal.sets import BUILDING_RENT, best_rent, has_colour, labelled, set_with
from opoly_desktop.games.deal.table import FEES, Table
from opoly_desktop.ui.deal.layout import BANK
from opoly_desktop.words.deal import DealWords
from opoly_desktop.words.wording import counted

MIDDLE, PLAYED = "middle", "played"
Spot = Hashable
"""Where a card can be let go: `MIDDLE`, the `PLAYED` pile, a seat, or a seat and the label of one of its stacks."""
_MOST_IN_A_ROW = 7
_TAKING = {
    "steal": ("Take which property?", "Take from whom?"),
    "swap": ("Swap for which of theirs?\nOne of yours goes to them.", "Swap with whom?"),
}
_IDLE = {
    "steal": "Nobody else has a property outside a full set.",
    "swap": "Both sides need a property outside a full set.",
    "steal-set": "Nobody else has a full set.",
    "rent": "You have no property that it can charge for.",
    "house": "To build it you need a full set that can be built on, with no {house} yet.",
    "hotel": "To build it you need a full set with its {house}, and no {hotel} yet.",
}


class Choice(NamedTuple):
    asks: str
    label: str
    detail: str = ""
    pictures: tuple[int, ...] = ()
    """The cards whose pictures it shows."""
    colour: str = ""
    seat: int | None = None
    card: int | None = None
    """Makes the choice that card itself."""
    makes: int = 0
    """How many cards the set of that colour would then have."""
    prospect: tuple[str, int] | None = None
    """Of a card to take: the colour in which it would add most to a set that is begun, and that set's new count."""


class Offer(NamedTuple):
    choices: tuple[Choice, ...]
    move: Move
    spots: tuple[Spot, ...]


class Offers:
    def __init__(self, view: View[DealGame], words: DealWords) -> None:
        self.view, self.words, self.seat = view, words, view.seat
        self.table: Table = view.table
        self.deck, self.sets = self.table.deck, self.table.players[view.seat].sets

    def name(self, card: int) -> str:
        return naming.write(self.deck, naming.in_hand(self.view.secret), card, exact=True)

    def of_card(self, card: int) -> list[Offer]:
        offers = self._lays(card) if self.deck[card].is_property else [*self._plays(card), self._bank(card)]
        if self.deck[card].kind == "double-rent":
            offers[:0] = self._doubled_rents(card)
        return [offer for offer in offers if not self.view.check(offer.move.verb, *offer.move.args)]

    def _doubled_rents(self, double: int) -> Iterator[Offer]:
        """It goes with a rent card, so picking it up offers the rents in the hand."""
        rents = {self.deck[card].name: card for card in self.view.secret if self.deck[card].kind == "rent"}
        for name, card in rents.items():
            for offer in self._plays(card):
                if "double-rent" in offer.move.args:
                    which, *rest = offer.choices
                    rent = self.words.wording.money(2 * best_rent(self.deck, self.sets, which.colour))
                    detail = f"{rent} from one" if name == ANY_RENT else f"{rent} each"
                    which = which._replace(asks="Double which rent?", detail=detail, pictures=(card, double))
                    rest = [each if each.seat is None else each._replace(asks="Who pays it?") for each in rest]
                    yield offer._replace(choices=(which, *rest))

    def of_wilds(self, label: str) -> list[Offer]:
        """The changes of colour in one of the seat's own sets."""
        held, places = labelled(self.sets)[label], naming.on_table(self.table.players[self.seat])
        wilds = {self.deck[card].name: card for card in sorted(held.cards) if self.deck[card].kind == "wild"}
        whither = "Move the wild to:" + f"\nThat breaks up {self.words.colour(held.colour)}." * held.full
        offers = [
            Offer(
                (Choice("Move which wild?", "", colour=held.colour, card=card), self._colour(whither, to, card)),
                Move(self.seat, "recolour", (naming.write(self.deck, places, card), to)),
                self._own_spots(to),
            )
            for card in wilds.values()
            for to in self.deck[card].colours
            if to != held.colour
        ]
        return [offer for offer in offers if not self.view.check("recolour", *offer.move.args)]

    def within_reach(self) -> tuple[str, str] | None:
        """The colour of a set with a wild to spare, and that of the set which the wild would complete."""
        for label, held in labelled(self.sets).items():
            for to in () if held.full else (offer.choices[-1] for offer in self.of_wilds(label)):
                if to.makes == self.deck.colours[to.colour].size:
                    return held.colour, to.colour
        return None

    def why_not(self, card: int, spot: Spot) -> Reason:
        """Why the card cannot be played there."""
        face, name, (seat, label) = self.deck[card], self.name(card), spot if isinstance(spot, tuple) else (spot, "")
        tried: tuple[Any, ...] = ()
        if not self.of_card(card) or (seat, label) == (self.seat, BANK):
            tried = "bank", name
        elif face.kind == "double-rent":
            return Reason("To double a rent, you need a rent card that you can play, and two plays.")
        elif face.kind == "no":
            tried = "play", name
        elif seat == self.seat and label and face.is_property:
            tried = "lay", name, labelled(self.sets)[label].colour
        elif seat == self.seat and label and face.kind in ("rent", *BUILDING_RENT):
            tried = "play", name, label, *self.table.others(self.seat)[: face.name == "rent/any"]
        elif isinstance(seat, int) and seat != self.seat and label and face.kind in ("steal", "swap", "steal-set"):
            if label == BANK:
                return Reason("Only a property can be taken or swapped.")
            held = labelled(self.table.players[seat].sets)[label]
            if held.full != (face.kind == "steal-set"):
                return Reason("A full set is safe from that card." if held.full else "That set is not full.")
        if tried and (reason := self.view.check(*tried)):
            return reason
        if face.kind in _IDLE and not any(offer.move.verb == "play" for offer in self.of_card(card)):
            return Reason(_IDLE[face.kind])
        return Reason("That card does not go there.")

    def _bank(self, card: int) -> Offer:
        face = self.deck[card]
        choice = Choice("", "Bank it", f"as {self.words.wording.money(face.value)}")
        spots = ((self.seat, BANK), *((self.seat, MIDDLE) if face.kind == "money" else ()))
        return Offer((choice,), Move(self.seat, "bank", (self.name(card),)), spots)

    def _lays(self, card: int) -> list[Offer]:
        return [
            Offer(
                (self._laying(card, colour),),
                Move(self.seat, "lay", (self.name(card), colour)),
                self._own_spots(colour),
            )
            for colour in self.deck[card].colours
        ]

    def _laying(self, card: int, colour: str) -> Choice:
        choice = self._colour("Lay it as which colour?", colour, card)
        return choice._replace(pictures=(card,)) if self.deck[card].kind == "property" else choice

    def _colour(self, asks: str, colour: str, card: int) -> Choice:
        """A colour, with how near that card would bring its set."""
        loose = [other for each in self.sets if each.colour == colour and not each.full for other in each.cards]
        held = len(loose)
        size = self.deck.colours[colour].size
        choice = Choice(asks, self.words.colour(colour), "", self._places(colour), colour)
        if not held and size > 1 and any(each.colour == colour for each in self.sets):
            return choice._replace(detail="a second set")
        if held + 1 >= size and not has_colour(self.deck, [*loose, card]):
            return choice._replace(detail="only wilds")
        return choice._replace(makes=min(held + 1, size))

    def _prospect(self, card: int) -> tuple[str, int] | None:
        counts = ((colour, self._colour("", colour, card).makes) for colour in self.deck[card].colours)
        begun = [(colour, count) for colour, count in counts if count > 1]
        return min(begun, key=lambda each: self.deck.colours[each[0]].size - each[1], default=None)

    def _places(self, colour: str) -> tuple[int, ...]:
        """The seat's own of that colour, or else the deck's first."""
        faces, held = enumerate(self.deck.cards), {card for each in self.sets for card in each.cards}
        places = [card for card, face in faces if face.kind == "property" and face.colours == (colour,)]
        return tuple([card for card in places if card in held][:3] or places[:1])

    def _own_spots(self, colour: str) -> tuple[Spot, ...]:
        labels = [label for label, held in labelled(self.sets).items() if held.colour == colour]
        return *((self.seat, label) for label in labels), self.seat, MIDDLE

    def _plays(self, card: int) -> Iterator[Offer]:
        doubles = min(self.deck.names(self.view.secret).count("double-rent"), self.table.plays - 1)
        for args in candidates(self.table, self.seat, card, max(doubles, 0), exact=True):
            choices, spots = self._describe(card, args[1:], doubles > 0)
            yield Offer(choices, Move(self.seat, "play", args), (*spots, MIDDLE, PLAYED))

    def _describe(self, card: int, args: tuple[Any, ...], can_double: bool) -> tuple[tuple[Choice, ...], list[Spot]]:
        kind, money, others = self.deck[card].kind, self.words.wording.money, self.table.others(self.seat)
        if kind == "rent":
            return self._describe_rent(card, args, can_double)
        if kind in ("draw-two", "birthday"):
            detail = f"{money(FEES[kind])} each" if kind in FEES else "Draw two"
            return (Choice("", "Play it", detail, (card,)),), [*others] if kind in FEES else []
        if kind == "collect":
            return (self._payer(f"Who pays {money(FEES[kind])}?", args[0]),), [args[0]]
        if kind in BUILDING_RENT:
            colour = labelled(self.sets)[args[0]].colour
            choice = Choice("Build on which set?", self.words.colour(colour), f"+{money(BUILDING_RENT[kind])} rent")
            return (choice._replace(pictures=self._places(colour), colour=colour),), [(self.seat, args[0]), self.seat]
        target = args[0]
        if kind == "steal-set":
            held = labelled(self.table.players[target].sets)[args[1]]
            name, owner_name = self.words.colour(held.colour), self.table.players[target].name
            choice = Choice("Take which set?", name, owner_name, tuple(held.cards), held.colour, target)
            return (choice,), [(target, args[1]), target]
        which, whom = _TAKING[kind]
        theirs, spot = self._property(which, target, args[1])
        taken = theirs.card
        assert taken is not None
        theirs = theirs._replace(prospect=self._prospect(taken))
        loose = {
            seat: sum(len(held.cards) for held in self.table.players[seat].sets if not held.full) for seat in others
        }
        on_offer = counted(loose[target], "property", "properties")
        owner = Choice(whom, self.table.players[target].name, on_offer, seat=target)
        taking = (owner, theirs) if sum(loose.values()) > _MOST_IN_A_ROW else (theirs,)
        if kind == "steal":
            return taking, [spot, target]
        giving = f"Give which of yours?\nYou get {self.words.name(taken)} for it."
        mine, own_spot = self._property(giving, self.seat, args[2])
        return (*taking, mine), [spot, own_spot, target]

    def _describe_rent(
        self, card: int, args: tuple[Any, ...], can_double: bool
    ) -> tuple[tuple[Choice, ...], list[Spot]]:
        colour, money = args[0], self.words.wording.money
        rent, targets = best_rent(self.deck, self.sets, colour), [arg for arg in args if isinstance(arg, int)]
        choices = [
            Choice("Charge rent on which set?", self.words.colour(colour), money(rent), self._places(colour), colour)
        ]
        who = f"Who pays {money(rent)}?\nRent on {self.words.colour(colour)}." + " You can double it next." * can_double
        choices += [self._payer(who, target) for target in targets]
        if can_double:
            times = args.count("double-rent")
            label, pictures = ("As it is", "Double", "Double twice")[times], self.deck.copies["double-rent"][:1] * times
            asks = "Double the rent?\nEach doubling is a play."
            choices.append(Choice(asks, label, money(rent * 2**times), (card, *pictures)))
        return tuple(choices), [*self._own_spots(colour), *(targets or self.table.others(self.seat))]

    def _payer(self, asks: str, seat: int) -> Choice:
        player = self.table.players[seat]
        return Choice(asks, player.name, f"Bank {self.words.wording.money(self.deck.value(player.bank))}", seat=seat)

    def _property(self, asks: str, seat: int, written: str) -> tuple[Choice, Spot]:
        player = self.table.players[seat]
        places = naming.on_table(player)
        card = next(card for card in naming.fitting(self.deck, places, written) if not set_with(player.sets, card).full)
        return Choice(asks, "", colour=set_with(player.sets, card).colour, seat=seat, card=card), (seat, places[card])


class Picker(NamedTuple):
    """A card that has been picked up, and the offers that its owner's choices have left."""

    card: int | None
    """None for a wild on the table."""
    offers: tuple[Offer, ...]
    depth: int = 0

    @property
    def choices(self) -> list[Choice]:
        return list(dict.fromkeys(offer.choices[self.depth] for offer in self.offers))

    def chosen(self, choice: Choice) -> "Picker | Move":
        return self._replace(offers=tuple(o for o in self.offers if o.choices[self.depth] == choice)).hastened()

    def at(self, spot: Spot) -> "Picker":
        return self._replace(offers=tuple(offer for offer in self.offers if spot in offer.spots))

    def about(self, cards: Collection[int], seat: int | None = None) -> "Picker":
        """Only the offers that take, give or move one of these, which are that seat's, if there are any."""
        offers = tuple(offer for offer in self.offers if any(c.card in cards and c.seat == seat for c in offer.choices))
        return self._replace(offers=offers or self.offers)

    def hastened(self) -> "Picker | Move":
        """Past every step that has only one answer."""
        if len(self.choices) > 1:
            return self
        if self.depth + 1 == len(self.offers[0].choices):
            return self.offers[0].move
        return self._replace(depth=self.depth + 1).hastened()
