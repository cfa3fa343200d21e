"""One line of the log for a run of like dealings, which would otherwise push out all the rest."""

from collections import defaultdict
from collections.abc import Sequence

from opoly_desktop.engine import Event
from opoly_desktop.games.board.events import DeedsGained, FavoursGained, OfferClosed
from opoly_desktop.games.track.events import Paid
from opoly_desktop.words.log import goods_words
from opoly_desktop.words.wording import Wording, counted, listed

_BUILDS = "{player} builds {buildings} on {where} for {amount}."
_RUNS = {
    "house": _BUILDS,
    "hotel": _BUILDS,
    "sale": "{player} sells buildings on {where} for {amount}.",
    "mortgage": "{player} mortgages {where} for {amount}.",
    "lift": "{player} lifts the mortgages on {where} for {amount}.",
}
_JUDGED = {"reward": ("earns", "earn"), "fine": ("pays", "pay")}
_MOST_NAMED = 4


def joins(event: Event, before: Event) -> bool:
    """Whether both are one player's doing of the same thing in one turn, or come of one group card or trade."""

    def errand(each: Event) -> tuple[str, int, int, int] | None:
        if isinstance(each, Paid) and each.why in _RUNS and each.space is not None:
            return _RUNS[each.why], each.payer, each.payee, each.after.turns
        if _is_of_a_trade(each):
            return "trade", 0, 0, each.after.turns
        return ("judged", 0, 0, each.after.turns) if isinstance(each, Paid) and each.why in _JUDGED else None

    return errand(event) is not None and errand(event) == errand(before)


def _is_of_a_trade(event: Event) -> bool:
    match event:
        case OfferClosed(how="accepted") | Paid(why="trade") | DeedsGained(how="trade") | FavoursGained():
            return True
    return False


def _traded(run: Sequence[Event], wording: Wording) -> str:
    gets: defaultdict[int, list[str]] = defaultdict(list)
    for event in run:
        match event:
            case Paid(payee=seat, amount=amount):
                gets[seat].append(wording.money(amount))
            case DeedsGained(seat=seat, spaces=spaces):
                gets[seat].append(places(list(spaces), wording))
            case FavoursGained(seat=seat, goods=goods):
                gets[seat] += goods_words(wording, goods)
    return "Agreed. " + " ".join(f"{wording.account(seat)} gets {listed(goods)}." for seat, goods in gets.items())


def sum_up(run: Sequence[Event], wording: Wording) -> str:
    if _is_of_a_trade(run[0]):
        return _traded(run, wording)
    payments = [event for event in run if isinstance(event, Paid)]
    first, kinds = payments[0], [paid.why for paid in payments]
    if first.why in _JUDGED:
        sides = ([paid for paid in payments if paid.why == why] for why in _JUDGED)
        return " ".join(_verdict(alike, wording) for alike in sides if alike)
    return wording.say(
        _RUNS[first.why],
        player=max(first.payer, first.payee),
        buildings=listed(wording.buildings(kinds.count(kind), kind) for kind in ("house", "hotel") if kind in kinds),
        where=places([*dict.fromkeys(paid.space for paid in payments if paid.space is not None)], wording),
        amount=sum(paid.amount for paid in payments),
    )


def _verdict(alike: list[Paid], wording: Wording) -> str:
    names, several = listed(wording.short_name(max(paid.payer, paid.payee)) for paid in alike), len(alike) > 1
    return f"{names} {_JUDGED[alike[0].why][several]} {wording.money(alike[0].amount)}{' each' * several}."


def places(spaces: list[int], wording: Wording) -> str:
    """A whole group by its name, a few deeds by theirs, and more by their number."""
    board = wording.theme.board
    if len(spaces) > 1 and set(spaces) == set(board.group_of(spaces[0])):
        return wording.theme.groups[board.spaces[spaces[0]].group].name
    if len(spaces) <= _MOST_NAMED:
        return listed(map(wording.space, spaces))
    return counted(len(spaces), wording.words["deed"], wording.words["deeds"])
