"""Looking after an estate: building, borrowing, lifting, and when to sit in jail."""

from opoly_desktop.engine import Move
from opoly_desktop.games.board.values import height, lifting_cost, rent
from opoly_desktop.games.track.table import BANK, HOTEL
from opoly_desktop.players.board.outlook import Outlook
from opoly_desktop.players.board.styles import Style
from opoly_desktop.players.board.survey import MEAN_ROLL, spaces_in

_SHORTAGE = 12
"""With fewer houses than this in the bank, a rival cannot build a group up to hotels."""


def _yield(outlook: Outlook, at: int) -> float:
    """The rent that a deed brings for each coin of its loan."""
    return outlook.survey.odds[at] * rent(outlook, at, MEAN_ROLL) / (outlook.board.spaces[at].loan or 1)


def borrow(outlook: Outlook) -> Move:
    """Mortgages the spare deed that earns least. There must be one."""
    return Move(outlook.seat, "mortgage", (min(outlook.spare_deeds(), key=lambda at: _yield(outlook, at)),))


def improve(outlook: Outlook, style: Style) -> Move | None:
    """The next step in putting money to work: whole groups first, and other mortgages when those are built up."""
    seat, cash, mortgaged = outlook.seat, outlook.player.cash, outlook.table.mortgaged
    if cash < style.cushion * outlook.survey.unit and not style.borrows:
        return None
    deeds = outlook.deeds[seat]
    whole = outlook.survey.estate(deeds).whole
    if whole and (project := _best_project(outlook, style, whole)):
        verb, at, cost = project
        funds = cash + outlook.loans(outlook.spare_deeds()) if style.borrows else cash
        if funds < cost or funds - cost < outlook.reserve(style):
            return None
        return Move(seat, verb, (at,)) if cash >= cost else borrow(outlook)
    if pledged := [at for at in spaces_in(deeds & ~whole) if mortgaged[at]]:
        at = max(pledged, key=lambda at: outlook.survey.estate(deeds & outlook.survey.group_of[at]).income)
        if cash - lifting_cost(outlook, at) >= outlook.reserve(style):
            return Move(seat, "unmortgage", (at,))
    return None


def _best_project(outlook: Outlook, style: Style, whole: int) -> tuple[str, int, int] | None:
    """The verb, the space and the cost of the step that pays best on a whole group."""
    table, survey = outlook.table, outlook.survey
    best, best_rate = None, 0.0
    for group in survey.groups:
        if not whole & group:
            continue
        lots = spaces_in(group)
        at = min(reversed(lots), key=table.level.__getitem__)
        if table.level[at] == HOTEL:
            continue
        rate = survey.storeys[group][height(outlook, at)].rate
        if rate <= best_rate:
            continue
        if pledged := [lot for lot in lots if table.mortgaged[lot]]:
            best, best_rate = ("unmortgage", pledged[-1], lifting_cost(outlook, pledged[-1])), rate
        elif _in_stock(outlook, style, table.level[at]):
            best, best_rate = ("build", at, outlook.board.spaces[at].building), rate
    return best


def _in_stock(outlook: Outlook, style: Style, level: int) -> bool:
    if level < outlook.rules.houses_per_hotel:
        return outlook.table.houses > 0
    return outlook.table.hotels > 0 and not (style.hoards and starves_rivals(outlook))


def starves_rivals(outlook: Outlook) -> bool:
    """Whether houses are short, and a rival has lots waiting for them."""
    table, top = outlook.table, outlook.rules.houses_per_hotel
    return table.houses < _SHORTAGE and any(
        table.level[at] < top
        for seat in outlook.rivals()
        for at in spaces_in(outlook.survey.estate(outlook.deeds[seat]).whole)
    )


def safer_in_jail(outlook: Outlook, style: Style) -> bool:
    """Early on a roll brings salary and deeds to buy. Later it mostly brings rent to pay."""
    board, rules = outlook.board, outlook.rules
    brings = (rules.salary * MEAN_ROLL + outlook.survey.estate(outlook.deeds[BANK]).price / 2) / board.size
    if rules.jail_freeze:
        brings += outlook.income(outlook.seat) * len(outlook.rivals())
    return outlook.threat() + rules.bail / 3 > style.shelter * brings


def leave_jail(outlook: Outlook, style: Style) -> Move | None:
    player, rules = outlook.player, outlook.rules
    may_pay = rules.early_bail and player.cash >= rules.bail
    if not (player.jail_cards or may_pay) or safer_in_jail(outlook, style):
        return None
    return Move(outlook.seat, "use-card" if player.jail_cards else "bail")
