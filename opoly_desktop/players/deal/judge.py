"""What a player's properties are worth, in money, with each wild where it does most good."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from opoly_desktop.games.deal.deck import ANY_WILD, Colour, Deck
from opoly_desktop.games.deal.sets import Sets
from opoly_desktop.games.deal.table import SETS_TO_WIN

Kind = tuple[int, ...]
"""The colours that a property can take, by their places in the deck. An any-colour wild has none of its own."""
Holding = tuple[Kind, ...]
"""Sorted, so that equal holdings are equal."""

_BY_MISSING = (14.0, 5.5, 2.4, 1.2)
_BY_RANK = (1.0, 1.0, 1.0, 0.5, 0.3)
"""Only three sets win, so a fourth and a fifth colour count for less."""
_BY_FULL_SETS = (0.0, 0.0, 6.0, 20.0)
_PER_RENT = 0.35
_BY_COLOURS = (3.0, 1.2, 1.8)
"""Each card for itself: an any-colour wild, a plain property, a two-colour wild."""
_MOST_ARRANGEMENTS = 32
_MOST_REMEMBERED = 20_000


class Arrangement(NamedTuple):
    worth: float
    full: int
    """How many colours have a full set."""
    colours: tuple[int, ...]
    """Of each card of the holding."""


class Judge:
    def __init__(self, colours: Sequence[Colour]) -> None:
        self.colours = colours
        self.index = {colour.name: at for at, colour in enumerate(colours)}
        self.sizes = [colour.size for colour in colours]
        self._progress = [
            [0.0, *(_BY_MISSING[colour.size - held] + _PER_RENT * rent for held, rent in enumerate(colour.rents, 1))]
            for colour in colours
        ]
        self.best = lru_cache(_MOST_REMEMBERED)(self._best)

    def kind(self, deck: Deck, card: int) -> Kind:
        face = deck[card]
        return () if face.name == ANY_WILD else tuple(self.index[colour] for colour in face.colours)

    def kinds(self, deck: Deck, sets: Sets, pinned: bool = True) -> dict[int, Kind]:
        """A wild under a building is pinned to its colour, because moving it would bring the building down."""
        return {
            card: (self.index[held.colour],) if pinned and held.buildings else self.kind(deck, card)
            for held in sets
            for card in held.cards
        }

    def wins(self, holding: Holding) -> bool:
        return self.best(holding).full >= SETS_TO_WIN

    def arranged(self, holding: Holding, colours: tuple[int, ...]) -> Arrangement:
        counts = dict.fromkeys((colour for kind, colour in zip(holding, colours, strict=True) if kind), 0)
        for colour in colours:
            if colour in counts:
                counts[colour] += 1
        sizes, full, progress = self.sizes, 0, []
        for colour, count in counts.items():
            full += count >= sizes[colour]
            progress.append(self._progress[colour][min(count, sizes[colour])])
        progress.sort(reverse=True)
        worth = sum(map(float.__mul__, progress, _BY_RANK)) + _BY_FULL_SETS[min(full, SETS_TO_WIN)]
        return Arrangement(worth + sum(_BY_COLOURS[len(kind)] for kind in holding), full, colours)

    def _best(self, holding: Holding) -> Arrangement:
        free = holding.count(())
        coloured = holding[free:]
        tries: list[tuple[int, ...]] = [()]
        for placed, kind in enumerate(coloured, 1):
            tries = [(*colours, colour) for colours in tries for colour in kind]
            if len(tries) > _MOST_ARRANGEMENTS:
                tries.sort(key=lambda colours: -self.arranged(coloured[:placed], colours).worth)
                del tries[_MOST_ARRANGEMENTS:]
        arrangements = (self.arranged(holding, self._topped_up(colours, free)) for colours in tries)
        return max(arrangements, key=lambda found: (found.full >= SETS_TO_WIN, found.worth))

    def _topped_up(self, colours: tuple[int, ...], free: int) -> tuple[int, ...]:
        """Each any-colour wild joins the set that is nearest to full."""
        for _ in range(free):
            gaps = [(self.sizes[at] - colours.count(at), -self._progress[at][-1], at) for at in set(colours)]
            colours = (min((gap for gap in gaps if gap[0] > 0), default=(0, 0, 0))[2], *colours)
        return colours


def judge_of(deck: Deck) -> Judge:
    return _judge(tuple(deck.colours.values()))


_judge = lru_cache(4)(Judge)


def joined(holding: Iterable[Kind], added: Iterable[Kind] = ()) -> Holding:
    return tuple(sorted((*holding, *added)))


def parted(holding: Holding, removed: Iterable[Kind]) -> Holding:
    left = list(holding)
    for kind in removed:
        left.remove(kind)
    return tuple(left)


def bank_worth(money: float) -> float:
    """Money only shields properties, so the first five count for most."""
    return 0.25 * money + 0.4 * min(money, 10) + 0.5 * min(money, 5)
