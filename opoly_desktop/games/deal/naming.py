"""How a move names cards: `red`, `wild/any@red` or `house@bank` for its place, and `red#2` for one very card."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from opoly_desktop.engine import Reason
from opoly_desktop.games.deal.deck import Deck
from opoly_desktop.games.deal.sets import labelled
from opoly_desktop.games.deal.table import Player

T = TypeVar("T")
Places = Mapping[int, str]
"""Cards, each with where it lies: `hand`, `bank` or a set's label."""


def in_hand(hand: Sequence[int]) -> Places:
    return dict.fromkeys(hand, "hand")


def on_table(player: Player) -> Places:
    places = dict.fromkeys(player.bank, "bank")
    for label, held in labelled(player.sets).items():
        places |= dict.fromkeys(held.cards + held.buildings, label)
    return places


def name_of(written: str) -> str:
    return written.partition("@")[0].partition("#")[0]


def write(deck: Deck, places: Places, card: int, exact: bool = False) -> str:
    """The shortest name that fits. An exact one also tells apart two places of one colour."""
    face = deck[card]
    twins = [twin for twin in deck.copies[face.name] if twin != card and twin in places]
    if exact and any(deck[twin].space != face.space for twin in twins):
        return f"{face.name}#{deck.copies[face.name].index(card) + 1}"
    return f"{face.name}@{places[card]}" if any(places[twin] != places[card] for twin in twins) else face.name


def fitting(deck: Deck, places: Places, written: str) -> list[int]:
    card, _, place = written.partition("@")
    name, _, copy = card.partition("#")
    return [
        number
        for nth, number in enumerate(deck.copies.get(name, ()), 1)
        if number in places and place in ("", places[number]) and (not copy or copy == str(nth))
    ]


def find(
    deck: Deck, places: Places, names: Sequence[str], missing: Reason, prefer: Collection[int] = ()
) -> list[int] | Reason:
    """A different card for each name. Of several that fit, only the preferred count, if there are any."""
    found: dict[int, int] = {}
    for at in sorted(range(len(names)), key=lambda at: ("#" not in names[at], "@" not in names[at])):
        written = names[at]
        cards = [card for card in fitting(deck, places, written) if card not in found.values()]
        cards = [card for card in cards if card in prefer] or cards
        if not cards:
            return Reason(missing.template, **missing.facts, card=written)
        where = list(dict.fromkeys(places[card] for card in cards))
        if len(where) > 1 and names[at:].count(written) < len(cards):
            choices = " or ".join(f"{written}@{place}" for place in where)
            return Reason("{card} fits cards in more than one place: say {choices}.", card=written, choices=choices)
        found[at] = cards[0]
    return [found[at] for at in range(len(names))]


def sure(found: T | Reason) -> T:
    """What a move was found to mean, once it has passed its check."""
    assert not isinstance(found, Reason)
    return found
