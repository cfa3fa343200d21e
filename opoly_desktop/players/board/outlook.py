"""How the game stands for each player, and how it would stand if deeds and cash changed hands."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from opoly_desktop.engine import Move, View
from opoly_desktop.games.board.values import deed_raises, height, rent
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import BANK, HOTEL, Player, Table
from opoly_desktop.players.board.styles import Style
from opoly_desktop.players.board.survey import MEAN_ROLL, Estate, spaces_in, survey_of
from opoly_desktop.players.odds import DICE

_USUAL_TURN = 30
"""Seconds, until the game has shown its own pace."""
_MOST_SPITE = 0.9
"""Below 1, or the last two players could never both gain by a trade."""
_SAVING_UP = 60
"""With fewer rounds than this left, less of the money to come arrives in time to be built with and earn."""
_PATIENCE = 60
"""Rounds after which spite starts to fade, so that a deadlock ends in a trade."""


class Outlook:
    """One seat's books on a game. They hold nothing that could not be read from the table again."""

    def __init__(self, view: View[Any]) -> None:
        self.view = view
        self.seat: int = view.seat
        self.board: Board = view.board
        self.rules: Rules = view.rules
        self.table: Table = view.table
        self.player: Player = self.table.players[self.seat]
        self.survey = survey_of(self.board, self.rules)
        self.roll, self.end = Move(self.seat, "roll"), Move(self.seat, "end")
        self._fallen = -1
        self.catch_up()

    def catch_up(self) -> None:
        """Call this whenever the table has had more `changes`."""
        table = self.table
        self.changes = table.changes
        self._threat: float | None = None
        self.deeds, self.estates = self.survey.holdings(table)
        """Each seat's bundle and estate. At `BANK` is the bundle that is still for sale."""
        self.estate = self.estates[self.seat]
        if len(table.fallen) != self._fallen:
            self._fallen, self.rivals = len(table.fallen), table.others(self.seat)

    def income(self, seats: Iterable[int]) -> float:
        """What their deeds and buildings take from one roll, mortgages aside."""
        takings, levels, income = self.survey.takings, self.table.level, 0.0
        for seat in seats:
            estate = self.estates[seat]
            income += estate.income
            for at in estate.lots:
                income += takings[at][levels[at]]
        return income

    def threat(self) -> float:
        """The rent to expect to pay on an average roll."""
        if self._threat is None:
            self._threat = self.income(self.rivals)
        return self._threat

    def danger(self) -> float:
        """The rent to expect to pay on the next roll."""
        start, owners, danger = self.player.at or 0, self.table.owner, 0.0
        for total, chance in DICE:
            at = (start + total) % self.board.size
            if owners[at] not in (BANK, self.seat):
                danger += chance * rent(self, at, MEAN_ROLL)
        return danger

    def reserve(self, style: Style) -> float:
        """The money to keep in hand."""
        reserve = style.cushion * self.survey.unit + style.caution * self.threat()
        return reserve + style.foresight * self.danger() if style.foresight else reserve

    def spare_deeds(self) -> list[int]:
        """What could be mortgaged without touching a whole group."""
        mortgaged = self.table.mortgaged
        return [at for at in spaces_in(self.deeds[self.seat] ^ self.estate.whole) if not mortgaged[at]]

    def credit(self) -> int:
        """What mortgaging them would raise."""
        return sum(map(self.survey.loan.__getitem__, self.spare_deeds()))

    def can_raise(self, amount: int) -> bool:
        """Whether cash, sales and mortgages come to that much."""
        amount -= self.player.cash
        for at in spaces_in(self.deeds[self.seat]):
            if amount <= 0:
                break
            amount -= deed_raises(self, at)
        return amount <= 0

    def rounds_left(self) -> float:
        table, limit = self.table, self.rules.time_limit * 60
        if not limit:
            return float("inf")
        turn = (table.seconds + _USUAL_TURN) / (table.turns + 1)
        return max(0, limit - table.seconds) / turn / (len(table.players) - len(table.fallen)) + 0.5


@dataclass(slots=True)
class Account:
    deeds: int
    estate: Estate
    funds: float
    """Cash and what has gone into buildings, less the cost of lifting every mortgage."""
    houses: int
    """How many it has or could get."""


class Appraisal:
    """Prices a moment of the game in one style."""

    def __init__(self, outlook: Outlook, style: Style) -> None:
        table = outlook.table
        rivals = max(1, len(table.players) - len(table.fallen) - 1)
        self.outlook = outlook
        self.style = style
        self.estate = outlook.survey.estate
        rounds = outlook.rounds_left()
        self.rolls = min(style.horizon * (3 / rivals) ** 0.5, rounds) * rivals
        """The rivals' rolls that it counts on. Fewer players make for more rounds."""
        self.savings = style.savings * outlook.survey.unit * min(1, rounds / _SAVING_UP)
        self.margin = style.margin * outlook.survey.unit
        fading = min(1, _PATIENCE * len(table.players) / (table.turns + 1))
        self.spite = min(_MOST_SPITE, style.spite * (3 / rivals) ** 0.7) * fading

    def account(self, seat: int) -> Account:
        outlook = self.outlook
        table, deeds = outlook.table, outlook.deeds[seat]
        funds, houses = table.players[seat].cash, table.houses
        for at in spaces_in(deeds):
            if table.mortgaged[at]:
                funds -= outlook.survey.lifting[at]
            elif level := table.level[at]:
                funds += height(outlook, at) * outlook.board.spaces[at].building
                houses += outlook.rules.houses_per_hotel if level == HOTEL else level
        return Account(deeds, outlook.estates[seat], funds, houses)

    def strength(self, estate: Estate, funds: float, houses: int) -> float:
        """What a player has, and the rent to come once they have built what they can afford."""
        income = estate.income + self.style.hope * estate.promise
        if estate.ladder:
            income += estate.ladder.income(funds + estate.spare + self.savings, houses)
        return funds + estate.price + self.rolls * income

    def gain(self, buyer: Account, at: int, price: float) -> float:
        """How much stronger a player would be for buying a deed."""
        after = self.strength(self.estate(buyer.deeds | 1 << at), buyer.funds - price, buyer.houses)
        return after - self.strength(buyer.estate, buyer.funds, buyer.houses)

    def value(self, at: int) -> float:
        """The price at which a deed stops being worth buying, counting the harm of its going to a rival.

        A higher price leaves less to build with, so the gain does not simply add to the printed price.
        """
        outlook = self.outlook
        price, group = outlook.board.spaces[at].price, outlook.survey.group_of[at]
        keen = [seat for seat in outlook.rivals if outlook.deeds[seat] & group and outlook.table.owner[at] != seat]
        own, *theirs = map(self.account, (outlook.seat, *keen))

        def merit(paid: float) -> float:
            denied = max([0, *(self.gain(rival, at, paid) for rival in theirs)])
            return self.gain(own, at, paid) + self.spite * denied

        at_par = merit(price)
        if at_par <= price:
            return price + at_par
        return price + at_par * at_par / max(at_par, at_par - merit(price + at_par))
