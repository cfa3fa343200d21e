"""What any bundle of deeds would earn on the board in play.

A bundle is a number with one bit for each space. An income is the rent to expect from one roll of one rival.
"""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from math import ceil
from typing import NamedTuple

from opoly_desktop.games.board.values import interest_on, paying_sides, rent
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import BANK, HOTEL, Table
from opoly_desktop.players.odds import landing_odds

MEAN_ROLL = 7
USUAL_BUDGET = 6
"""What a player can expect to spend on building up a group, in average deeds."""
_REMEMBERED = 4096


def bundle(spaces: Iterable[int]) -> int:
    return sum(1 << at for at in spaces)


@lru_cache(_REMEMBERED)
def spaces_in(deeds: int) -> tuple[int, ...]:
    spaces = []
    while deeds:
        lowest = deeds & -deeds
        spaces.append(lowest.bit_length() - 1)
        deeds ^= lowest
    return tuple(spaces)


class Storey(NamedTuple):
    """One more building on every lot of a group."""

    rate: float
    """Income for each coin spent. Poor storeys that lead to good ones share their rate."""
    cost: int
    income: float
    houses: int


class Ladder:
    """The storeys of some whole groups, in the order that they are best built."""

    __slots__ = ("costs", "groups", "houses", "incomes")

    def __init__(self, groups: dict[int, list[Storey]]) -> None:
        self.groups = [(spaces_in(group), storeys) for group, storeys in groups.items()]
        ordered = sorted(chain(*groups.values()), key=lambda storey: -storey.rate)
        self.costs = [0, *accumulate(storey.cost for storey in ordered)]
        self.incomes = [0.0, *accumulate(storey.income for storey in ordered)]
        self.houses = [0, *accumulate(storey.houses for storey in ordered)]

    def income(self, budget: float, houses: int) -> float:
        """What the buildings would earn that this much money, and this many houses, can put up."""
        costs, incomes = self.costs, self.incomes
        if budget <= 0:
            return 0
        paid, stocked = bisect_right(costs, budget), bisect_right(self.houses, houses)
        if paid >= stocked:
            return incomes[stocked - 1]
        part = (budget - costs[paid - 1]) / (costs[paid] - costs[paid - 1])
        return incomes[paid - 1] + part * (incomes[paid] - incomes[paid - 1])


@dataclass(slots=True)
class Estate:
    """A bundle of deeds, taken as bare and free of mortgages."""

    price: int
    income: float
    promise: float
    """A share of what its unfinished sets would earn, which grows quickly as each nears completion."""
    spare: int
    """What mortgaging all but its whole groups would raise."""
    whole: int
    """The bundle of its groups that can be built on."""
    ladder: Ladder | None = None
    lots: tuple[int, ...] = ()
    """The spaces of those groups."""


class _Alone(NamedTuple):
    """A position in which one player owns a bundle, so that the rules themselves can say what it charges."""

    board: Board
    rules: Rules
    table: Table


class Survey:
    def __init__(self, board: Board, rules: Rules) -> None:
        self.board, self.rules = board, rules
        self.odds = landing_odds(board, rules)
        self.unit = sum(board.spaces[at].price for at in board.deeds) / len(board.deeds) if board.deeds else 1
        """The average price of a deed, which is the measure of a lot of money on this board."""
        self.step = rules.smallest_note * (10 if self.unit >= 100 * rules.smallest_note else 1)
        """Bids and prices are round numbers."""
        self.loan = [space.loan for space in board.spaces]
        self.lifting = [loan + interest_on(loan, rules) for loan in self.loan]
        self.groups = [bundle(group) for group in board.groups.values()]
        self.group_of = {at: group for group in self.groups for at in spaces_in(group)}
        self.sets = self.groups + [bundle(side) for side in paying_sides(board, rules)]
        """Every bundle that earns more when one player has all of it."""
        self.colours = [whole for whole in self.sets if board.spaces[spaces_in(whole)[0]].kind == "lot"]
        self.storeys = {group: self._storeys(spaces_in(group)) for group in self.groups}
        self.takings = [
            (0.0, *(odds * charged for charged in space.rents[1:]))
            for odds, space in zip(self.odds, board.spaces, strict=True)
        ]
        """The income from each lot's buildings, by its level."""
        self._bits = [(at, 1 << at) for at in board.deeds]
        self._holdings: tuple[list[int], list[int], list[Estate]] = [], [], []
        self.estate = lru_cache(_REMEMBERED)(self._estate)
        self._part = lru_cache(_REMEMBERED)(self._sum_of_groups)
        self._earns = lru_cache(_REMEMBERED)(self._income)
        self._ladder = lru_cache(_REMEMBERED)(self._ladder_of)
        self._thirds = [sum(self.groups[start::3]) for start in range(3)]
        self._prize = {
            group: self._income(group) + self._ladder(group).income(USUAL_BUDGET * self.unit, rules.houses)
            for group in self.groups
        }
        self._side_bonus = [
            (side, self._income(side) - sum(self._income(side & group) for group in self.groups))
            for side in self.sets[len(self.groups) :]
        ]

    def completed(self, held: int, gained: int) -> int:
        """The first colour that a gain completes, or nothing."""
        return next((whole for whole in self.colours if whole & gained and not whole & ~(held | gained)), 0)

    def round_up(self, amount: float) -> int:
        return ceil(amount / self.step) * self.step

    def holdings(self, table: Table) -> tuple[list[int], list[Estate]]:
        """Each seat's bundle and estate. The bank's bundle comes last, so the index `BANK` finds it."""
        owners, bundles, estates = self._holdings  # Every seat asks in turn.
        if owners != table.owner or len(estates) != len(table.players):
            owners, bundles = table.owner[:], [0] * (len(table.players) + 1)
            for at, bit in self._bits:
                bundles[owners[at]] |= bit
            estates = list(map(self.estate, bundles[:BANK]))
            self._holdings = owners, bundles, estates
        return bundles, estates

    def _estate(self, deeds: int) -> Estate:
        """Whole bundles seldom come round again, but their thirds do."""
        first, second, third = self._thirds
        a, b, c = self._part(deeds & first), self._part(deeds & second), self._part(deeds & third)
        income, promise = a.income + b.income + c.income, a.promise + b.promise + c.promise
        for side, bonus in self._side_bonus:
            if deeds & side == side:
                income += bonus
            else:
                promise += bonus * _nearness(deeds & side, side) ** 2
        whole = a.whole | b.whole | c.whole
        price, spare = a.price + b.price + c.price, a.spare + b.spare + c.spare
        if not whole:
            return Estate(price, income, promise, spare, whole)
        return Estate(price, income, promise, spare, whole, self._ladder(whole), spaces_in(whole))

    def _sum_of_groups(self, deeds: int) -> Estate:
        total = Estate(0, 0, 0, 0, 0)
        for group in self.groups:
            if own := deeds & group:
                income = self._earns(own)
                total.price += sum(self.board.spaces[at].price for at in spaces_in(own))
                total.income += income
                if own == group and self.storeys[group]:
                    total.whole |= group
                else:
                    total.promise += (self._prize[group] - income) * _nearness(own, group)
                    total.spare += sum(self.loan[at] for at in spaces_in(own))
        return total

    def _ladder_of(self, whole: int) -> Ladder:
        return Ladder({group: self.storeys[group] for group in self.groups if whole & group})

    def _income(self, deeds: int) -> float:
        size = self.board.size
        owner = [0 if deeds >> at & 1 else BANK for at in range(size)]
        alone = _Alone(self.board, self.rules, Table([], (), owner, [0] * size, [False] * size))
        return sum(self.odds[at] * rent(alone, at, MEAN_ROLL) for at in spaces_in(deeds))

    def _storeys(self, group: tuple[int, ...]) -> list[Storey]:
        spaces, top = self.board.spaces, self.rules.houses_per_hotel
        if spaces[group[0]].kind != "lot" or self.rules.rent_by_neighbours:
            return []
        cost = max(1, sum(spaces[at].building for at in group))
        built = [sum(self.odds[at] * spaces[at].rents[level] for at in group) for level in (*range(1, top + 1), HOTEL)]
        incomes = [self._income(bundle(group)), *built]
        storeys: list[Storey] = []
        rate = float("inf")
        for level, (before, after) in enumerate(pairwise(incomes)):
            ahead = max((later - before) / steps for steps, later in enumerate(incomes[level + 1 :], 1))
            rate = min(rate, ahead / cost)
            storeys.append(Storey(rate, cost, after - before, len(group) if level < top else 0))
        return storeys


def _nearness(deeds: int, whole: int) -> float:
    return (deeds.bit_count() / whole.bit_count()) ** 2


_recent: list[Survey] = []


def survey_of(board: Board, rules: Rules) -> Survey:
    """Surveys are kept, because many seats and many games share one."""
    for survey in _recent[:]:
        if survey.board is board and (survey.rules is rules or survey.rules == rules):
            return survey
    survey = Survey(board, rules)
    _recent[:] = survey, *_recent[:3]
    return survey
