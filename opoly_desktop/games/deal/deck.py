"""The deck that a board's groups make. In play a card is its number in the deck."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import NamedTuple

from opoly_desktop.errors import InputError
from opoly_desktop.games.track.board import Board

FEWEST_GROUPS = 4
FEWEST_PROPERTIES = 16
"""With fewer places than this each has two cards, or five hands would empty the deck."""
ANY_WILD = "wild/any"
ANY_RENT = "rent/any"

# Each colour's value and rents, and each other card's count and value, in the deck of 106.
_LOTS = {
    "brown": (1, (1, 2)),
    "light-blue": (1, (1, 2, 3)),
    "pink": (2, (1, 2, 4)),
    "orange": (2, (1, 3, 5)),
    "red": (3, (2, 3, 6)),
    "yellow": (3, (2, 4, 6)),
    "green": (4, (2, 4, 7)),
    "dark-blue": (4, (3, 8)),
}
_SERVICES = {"transport": (2, (1, 2, 3, 4)), "utility": (2, (1, 2))}
_SHAPE = [len(rents) for _, rents in (_LOTS | _SERVICES).values()]
_WILDS = ((0, 1, 1), (2, 3, 2), (2, 3, 2), (4, 5, 3), (4, 5, 3), (6, 7, 4), (6, 8, 4), (1, 8, 4), (8, 9, 2))
"""The two colours, by their places in the ten, and the value."""
_MONEY = {1: 6, 2: 5, 3: 3, 4: 3, 5: 2, 10: 1}
ACTIONS = {
    "draw-two": (10, 1),
    "steal": (3, 3),
    "swap": (3, 3),
    "steal-set": (2, 5),
    "collect": (3, 3),
    "birthday": (3, 2),
    "double-rent": (2, 1),
    "no": (3, 4),
    "house": (3, 3),
    "hotel": (2, 4),
}
_RESERVED = {*ACTIONS, "any", "bank"}


class Colour(NamedTuple):
    name: str
    """As moves write it: the group's id in lower case, unless that could be misread."""
    group: str
    value: int
    rents: tuple[int, ...]
    buildable: bool

    @property
    def size(self) -> int:
        return len(self.rents)


class Card(NamedTuple):
    name: str
    kind: str
    """`money`, `property`, `wild`, `rent`, or an action's name."""
    value: int
    colours: tuple[str, ...] = ()
    space: int | None = None
    """The place that a plain property shows."""

    @property
    def is_property(self) -> bool:
        return self.kind in ("property", "wild")


@dataclass(slots=True)
class Deck:
    """Never changed once made."""

    colours: dict[str, Colour]
    cards: tuple[Card, ...]
    copies: dict[str, tuple[int, ...]] = field(init=False, repr=False)
    """The cards of each name."""

    def __post_init__(self) -> None:
        self.copies = {}
        for number, card in enumerate(self.cards):
            self.copies[card.name] = (*self.copies.get(card.name, ()), number)

    def __getitem__(self, number: int) -> Card:
        return self.cards[number]

    def value(self, cards: Iterable[int]) -> int:
        return sum(self.cards[card].value for card in cards)

    def names(self, cards: Iterable[int]) -> list[str]:
        return sorted(self.cards[card].name for card in cards)


def deck_of(board: Board) -> Deck:
    """The ten classic groups make the 106 cards, and any others a deck of the same proportions."""
    if len(board.groups) < FEWEST_GROUPS:
        raise InputError(
            f"Deal needs a theme with at least {FEWEST_GROUPS} groups, because it takes full sets of three different "
            f"colours to win. This theme has {len(board.groups)}."
        )
    colours = _colours(board)
    properties = [
        Card(colour.name, "property", colour.value, (colour.name,), at)
        for colour in colours
        for at in islice(cycle(board.groups[colour.group]), max(len(board.groups[colour.group]), colour.size))
    ]
    if len(properties) < FEWEST_PROPERTIES:
        properties = [card for card in properties for _ in range(2)]

    def scaled(count: int) -> int:
        return max(1, round(count * len(properties) / sum(_SHAPE)))

    names = tuple(colour.name for colour in colours)
    firsts = [min(first, len(colours) - 2) for first in range(0, len(colours), 2)]
    pairs = [(first, first + 1, max(colours[first].value, colours[first + 1].value)) for first in firsts]
    wilds = _WILDS if [colour.size for colour in colours] == _SHAPE else _spread(pairs, scaled(len(_WILDS)))
    rents = _spread(pairs, scaled(10))
    cards = [
        *properties,
        *(Card(f"wild/{names[a]}/{names[b]}", "wild", value, (names[a], names[b])) for a, b, value in wilds),
        *[Card(ANY_WILD, "wild", 0, names)] * scaled(2),
        *(Card(f"money/{value}", "money", value) for value, count in _MONEY.items() for _ in range(scaled(count))),
        *(Card(f"rent/{names[a]}/{names[b]}", "rent", 1, (names[a], names[b])) for a, b, _ in rents),
        *[Card(ANY_RENT, "rent", 3, names)] * scaled(3),
        *(Card(name, name, value) for name, (count, value) in ACTIONS.items() for _ in range(scaled(count))),
    ]
    return Deck({colour.name: colour for colour in colours}, tuple(cards))


def _spread(pairs: Sequence[tuple[int, int, int]], count: int) -> list[tuple[int, int, int]]:
    """That many cards, shared evenly, with at least one for each pair."""
    return sorted(islice(cycle(pairs), max(count, len(pairs))))


def _colours(board: Board) -> list[Colour]:
    """Each group takes its figures from the classic colour that stands as far round the board."""
    kinds = {group: board.spaces[places[0]].kind for group, places in board.groups.items()}
    lots = [group for group, kind in kinds.items() if kind not in _SERVICES]
    if set(lots) == set(_LOTS):
        lots = list(_LOTS)
    ladder = list(_LOTS.values())
    figures = {group: ladder[(2 * rank + 1) * len(ladder) // (2 * len(lots))] for rank, group in enumerate(lots)}
    figures |= {group: _SERVICES[kind] for kind in _SERVICES for group in kinds if kinds[group] == kind}
    colours: list[Colour] = []
    for group, (value, rents) in figures.items():
        size = min(max(len(board.groups[group]), 2), 4)
        name = _name(group, {colour.name for colour in colours})
        colours.append(Colour(name, group, value, _stretched(rents, size), group in lots))
    return colours


def _name(group: str, taken: set[str]) -> str:
    """The marks of the notation, and the ending of a second set, cannot be part of a colour's name."""
    name = re.sub(r"[/@#]|-(?=\d+$)", "_", group.lower())
    while name in _RESERVED | taken:
        name += "_"
    return name


def _stretched(rents: tuple[int, ...], size: int) -> tuple[int, ...]:
    """The same climb in more steps or fewer."""
    if size == len(rents):
        return rents
    steps = [rents[0]]
    for held in range(1, size):
        steps.append(max(steps[-1] + 1, rents[0] + (rents[-1] - rents[0]) * held // (size - 1)))
    return tuple(steps)
