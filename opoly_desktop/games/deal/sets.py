"""A player's properties, sorted into sets. Nothing here is changed in place."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import accumulate, product
from typing import NamedTuple

from opoly_desktop.games.deal.deck import ANY_WILD, Deck

BUILDING_RENT = {"house": 3, "hotel": 4}


class Set(NamedTuple):
    colour: str
    cards: tuple[int, ...]
    full: bool = False
    buildings: tuple[int, ...] = ()


Sets = tuple[Set, ...]
"""In the deck's order of colours, and within a colour the full sets first."""


def has_colour(deck: Deck, cards: Iterable[int]) -> bool:
    """Any-colour wilds have none by themselves."""
    return any(deck[card].name != ANY_WILD for card in cards)


def rent_of(deck: Deck, held: Set) -> int:
    if not has_colour(deck, held.cards):
        return 0
    built = sum(BUILDING_RENT[deck[building].kind] for building in held.buildings)
    return deck.colours[held.colour].rents[len(held.cards) - 1] + built


def best_rent(deck: Deck, sets: Sets, colour: str) -> int:
    return max((rent_of(deck, held) for held in sets if held.colour == colour), default=0)


def full_colours(sets: Sets) -> set[str]:
    return {held.colour for held in sets if held.full}


def most_full_colours(deck: Deck, cards: Collection[int]) -> int:
    """That these properties could make, with each wild in its best place."""
    coloured = [deck[card].colours for card in cards if deck[card].name != ANY_WILD]

    def filled(colours: tuple[str, ...]) -> int:
        gaps = sorted(max(0, deck.colours[colour].size - count) for colour, count in Counter(colours).items())
        return sum(needed <= len(cards) - len(coloured) for needed in accumulate(gaps))

    return max(map(filled, product(*coloured)))


def labelled(sets: Sets) -> dict[str, Set]:
    """By the names that moves use: `red`, then `red-2`."""
    labels: dict[str, Set] = {}
    count = 0
    for place, held in enumerate(sets):
        count = count + 1 if place and sets[place - 1].colour == held.colour else 1
        labels[held.colour if count == 1 else f"{held.colour}-{count}"] = held
    return labels


def set_with(sets: Sets, card: int) -> Set:
    return next(held for held in sets if card in held.cards or card in held.buildings)


def with_card(deck: Deck, sets: Sets, card: int, colour: str) -> Sets:
    return with_set(deck, sets, Set(colour, (card,)))


def with_set(deck: Deck, sets: Sets, added: Set) -> Sets:
    return _tidied(deck, (*sets, added), added.colour)[0]


def without(deck: Deck, sets: Sets, cards: Collection[int]) -> tuple[Sets, tuple[int, ...]]:
    """The sets that are left, and the buildings of those that broke up."""
    left, touched = [], []
    for held in sets:
        kept = tuple(card for card in held.cards if card not in cards)
        buildings = tuple(card for card in held.buildings if card not in cards)
        if kept != held.cards:
            touched.append(held.colour)
        left.append(Set(held.colour, kept, held.full and kept == held.cards, buildings))
    sets = tuple(left)
    fallen: tuple[int, ...] = ()
    for colour in touched:
        sets, more = _tidied(deck, sets, colour)
        fallen += more
    return sets, fallen


def _tidied(deck: Deck, sets: Sets, colour: str) -> tuple[Sets, tuple[int, ...]]:
    """Closes up a colour's loose cards, so that only a card beyond a full set is in a second one."""
    size = deck.colours[colour].size
    tidy = [held for held in sets if held.colour != colour or held.full]
    broken = [held for held in sets if held.colour == colour and not held.full]
    loose = [card for held in broken for card in held.cards]
    homeless = [held.buildings for held in broken if held.buildings]
    while loose:
        anchor = next((at for at, card in enumerate(loose) if deck[card].name != ANY_WILD), None)
        if anchor is not None and anchor >= size:
            loose.insert(0, loose.pop(anchor))
        cards, loose = tuple(loose[:size]), loose[size:]
        full = anchor is not None and len(cards) == size
        tidy.append(Set(colour, cards, full, homeless.pop(0) if full and homeless else ()))
    order = list(deck.colours)
    tidy.sort(key=lambda held: order.index(held.colour))
    return tuple(tidy), tuple(card for buildings in homeless for card in buildings)
