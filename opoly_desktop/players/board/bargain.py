"""What an exchange of deeds is worth to each side, and the prices at which it would suit both."""

from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.board.values import interest, rent
from opoly_desktop.players.board.outlook import Account, Appraisal, Outlook
from opoly_desktop.players.board.styles import Style
from opoly_desktop.players.board.survey import MEAN_ROLL, spaces_in

_REFINEMENTS = 2
_NEAR_ENOUGH = 0.02
"""Of an average deed."""


class Bargain:
    """One player hands the bundle `give` to another for the bundle `get`. A price is what the first pays on top."""

    __slots__ = ("accounts", "appraisal", "before", "get", "give", "mine", "theirs", "unpriced")

    def __init__(self, appraisal: Appraisal, mine: Account, theirs: Account, give: int, get: int) -> None:
        self.appraisal = appraisal
        self.accounts, self.give, self.get = (mine, theirs), give, get
        strength, estate = appraisal.strength, appraisal.estate
        self.before = (
            strength(mine.estate, mine.funds, mine.houses),
            strength(theirs.estate, theirs.funds, theirs.houses),
        )
        (given, my_fee), (taken, their_fee) = _burden(appraisal.outlook, give), _burden(appraisal.outlook, get)
        self.mine = estate(mine.deeds ^ give ^ get), mine.funds + given - taken - their_fee, mine.houses
        self.theirs = estate(theirs.deeds ^ give ^ get), theirs.funds + taken - given - my_fee, theirs.houses
        self.unpriced = self.gains(0)

    def seen_by(self, style: Style) -> "Bargain":
        own = self.appraisal
        return (
            self if style is own.style else Bargain(Appraisal(own.outlook, style), *self.accounts, self.give, self.get)
        )

    def gains(self, price: float) -> tuple[float, float]:
        """How much stronger each side would be."""
        strength, mine, theirs = self.appraisal.strength, self.mine, self.theirs
        return (
            strength(mine[0], mine[1] - price, mine[2]) - self.before[0],
            strength(theirs[0], theirs[1] + price, theirs[2]) - self.before[1],
        )

    def merit(self, price: float, side: int = 0) -> float:
        """A side's gain, less what the other's gain costs it and its margin. Above nothing, it would agree."""
        appraisal, gains = self.appraisal, self.gains(price) if price else self.unpriced
        return gains[side] - appraisal.spite * gains[1 - side] - appraisal.margin

    def limit(self, side: int) -> float:
        """The most that side 0 would pay, or the least that side 1 would take.

        Cash that could be built with is worth more than its face, so the answer is found by secants.
        """
        price, merit = 0.0, self.merit(0, side)
        slope = (1 + self.appraisal.spite) * (1 if side else -1)
        for _ in range(_REFINEMENTS):
            step = -merit / slope
            if abs(step) < _NEAR_ENOUGH * self.appraisal.outlook.survey.unit:
                break
            price, before, merit = price + step, merit, self.merit(price + step, side)
            slope = (merit - before) / step or slope
        return price - merit / slope


def _burden(outlook: Outlook, deeds: int) -> tuple[int, int]:
    """What lifting a bundle's mortgages would cost, and the fee for taking them on."""
    lifting = fee = 0
    for at in spaces_in(deeds):
        if outlook.table.mortgaged[at]:
            lifting += outlook.survey.lifting[at]
            fee += interest(outlook, at) * outlook.rules.trade_fee
    return lifting, fee


def cash_value(appraisal: Appraisal, goods: Goods, given: bool) -> float:
    """All but the deeds, as money. An immunity given is priced at the top rent, and one received at today's."""
    outlook = appraisal.outlook
    value = goods.cash + goods.jail_cards * outlook.rules.bail * (0.8 if given else 0.5)
    for at, rounds in goods.immunities if given else dict(goods.immunities).items():
        charged = rent(outlook, at, MEAN_ROLL)
        if given:
            value += max(charged, *outlook.board.spaces[at].rents) * (outlook.survey.odds[at] * rounds or 1)
        elif not any(held.space == at and held.holder == outlook.seat for held in outlook.table.immunities):
            value += charged * outlook.survey.odds[at] * min(rounds or 10, appraisal.style.horizon) / 2
    return value
