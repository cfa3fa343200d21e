"""Looking after an estate: building, borrowing, lifting, and when to sit in jail."""

from opoly_desktop.engine import Move, usual_move
from opoly_desktop.games.board.values import rent
from opoly_desktop.games.track.table import BANK, HOTEL
from opoly_desktop.players.board.outlook import Outlook
from opoly_desktop.players.board.styles import Style
from opoly_desktop.players.board.survey import MEAN_ROLL, Ladder, spaces_in

_SHORTAGE = 12
"""With fewer houses than this in the bank, a rival cannot build a group up to hotels."""


def _yield(outlook: Outlook, at: int) -> float:
    """The rent that a deed brings for each coin of its loan."""
    return outlook.survey.odds[at] * rent(outlook, at, MEAN_ROLL) / (outlook.survey.loan[at] or 1)


def borrow(outlook: Outlook, spared: int = 0) -> Move:
    """Mortgages the spare deed that earns least, leaving the bundle `spared` until last. There must be one."""
    at = min(outlook.spare_deeds(), key=lambda at: (spared >> at & 1, _yield(outlook, at)))
    return usual_move(outlook.seat, "mortgage", (at,))


def improve(outlook: Outlook, style: Style) -> Move | None:
    """The next step in putting money to work: whole groups first, and other mortgages when those are built up."""
    seat, cash, whole, ladder = outlook.seat, outlook.player.cash, outlook.estate.whole, outlook.estate.ladder
    if not style.borrows and (cash < style.cushion * outlook.survey.unit or (ladder and cash < outlook.reserve(style))):
        return None
    if ladder and (project := _best_project(outlook, style, ladder)):
        verb, at, cost = project
        funds = cash + outlook.credit() if style.borrows else cash
        if funds < cost or funds - cost < outlook.reserve(style):
            return None
        return usual_move(seat, verb, (at,)) if cash >= cost else borrow(outlook)
    survey, mortgaged, deeds = outlook.survey, outlook.table.mortgaged, outlook.deeds[seat]
    if True in mortgaged and (pledged := [at for at in spaces_in(deeds ^ whole) if mortgaged[at]]):
        at = max(pledged, key=lambda at: survey.estate(deeds & survey.group_of[at]).income)
        if cash - survey.lifting[at] >= outlook.reserve(style) + style.nest_egg * survey.unit:
            return usual_move(seat, "unmortgage", (at,))
    return None


def _best_project(outlook: Outlook, style: Style, ladder: Ladder) -> tuple[str, int, int] | None:
    """The verb, the space and the cost of the step that pays best on a whole group."""
    survey, levels, mortgaged = outlook.survey, outlook.table.level, outlook.table.mortgaged
    best, best_rate = None, 0.0
    for lots, storeys in ladder.groups:
        at, pledged = lots[0], None
        for lot in lots:
            if levels[lot] <= levels[at]:
                at = lot
            if mortgaged[lot]:
                pledged = lot
        if levels[at] == HOTEL or (rate := storeys[levels[at]].rate) <= best_rate:
            continue
        if pledged is not None:
            best, best_rate = ("unmortgage", pledged, survey.lifting[pledged]), rate
        elif _in_stock(outlook, style, levels[at]):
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
        table.level[at] < top for seat in outlook.rivals for at in outlook.estates[seat].lots
    )


def safer_in_jail(outlook: Outlook, style: Style) -> bool:
    """Early on a roll brings salary and deeds to buy. Later it mostly brings rent to pay."""
    board, rules = outlook.board, outlook.rules
    brings = (rules.salary * MEAN_ROLL + outlook.survey.estate(outlook.deeds[BANK]).price / 2) / board.size
    if rules.jail_freeze:
        brings += outlook.income([outlook.seat]) * len(outlook.rivals)
    return outlook.threat() + rules.bail / 3 > style.shelter * brings


def leave_jail(outlook: Outlook, style: Style) -> Move | None:
    player, rules = outlook.player, outlook.rules
    may_pay = rules.early_bail and player.cash >= rules.bail
    saves_fine = player.jail_cards and player.tries + 1 == rules.jail_tries  # It must leave now either way.
    if not (player.jail_cards or may_pay) or (safer_in_jail(outlook, style) and not saves_fine):
        return None
    return usual_move(outlook.seat, "use-card" if player.jail_cards else "bail")
