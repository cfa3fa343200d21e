"""One line of the log for a run of like dealings, which would otherwise push out all the rest."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from opoly_desktop.engine import Event
from opoly_desktop.games.board.events import AuctionOpened, BidMade, Declined, DeedsGained, FavoursGained, OfferClosed
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.events import Freed, Paid
from opoly_desktop.words.log import goods_words
from opoly_desktop.words.wording import Wording, counted, listed

_BUILDS = "{player} builds {buildings} on {where} for {amount}."
_RUNS = {
    "house": _BUILDS,
    "hotel": _BUILDS,
    "sale": "{player} sells {buildings} on {where} for {amount}.",
    "mortgage": "{player} mortgages {where} for {amount}.",
    "lift": "{player} lifts the mortgages on {where} for {amount}.",
}
_JUDGED = {"reward": ("earns", "earn"), "fine": ("pays", "pay")}
_MOST_NAMED = 4
_TIE = "\N{NO-BREAK SPACE}"


def joins(event: Event, before: Event) -> bool:
    """Whether both are one player's doing of the same thing in one turn, or come of one card, trade or auction."""
    if _pair(before, event):
        return True

    def errand(each: Event) -> tuple[str, int, int, int] | None:
        if isinstance(each, Paid) and each.why in _RUNS and each.space is not None:
            return _RUNS[each.why], each.payer, each.payee, each.after.turns
        if _is_of_a_trade(each):
            return "trade", 0, 0, each.after.turns
        if isinstance(each, Paid) and each.why == "card" and min(each.payer, each.payee) >= 0:
            return "all round", each.amount, 0, each.after.turns
        if isinstance(each, BidMade):
            return "bids", 0, 0, each.after.turns
        return ("judged", 0, 0, each.after.turns) if isinstance(each, Paid) and each.why in _JUDGED else None

    return errand(event) is not None and errand(event) == errand(before)


def _pair(first: Event, second: Event) -> tuple[str, dict[str, int]] | None:
    """Two events that a person would tell as one."""
    match first, second:
        case Declined(seat=seat, space=space), AuctionOpened(space=lot) if lot == space:
            return "{player} sends {space} to auction.", {"player": seat, "space": space}
        case Paid(why="bail", amount=amount), Freed(seat=seat, how="served"):
            told = "{player} is out of tries, and pays {amount} to leave {jail}."
            return told, {"player": seat, "amount": amount}
    return None


def _bidding(bids: list[BidMade], wording: Wording) -> str:
    """Each bidder's highest, from the least up."""
    highest = sorted({bid.seat: bid.amount for bid in bids}.items(), key=lambda bid: bid[1])
    return f"Bids: {', '.join(f'{wording.short_name(seat)}{_TIE}{wording.money(amount)}' for seat, amount in highest)}."


def _is_of_a_trade(event: Event) -> bool:
    match event:
        case OfferClosed(how="accepted") | Paid(why="trade") | DeedsGained(how="trade") | FavoursGained():
            return True
    return False


def _traded(run: Sequence[Event], wording: Wording) -> str:
    gets: defaultdict[int, list[str]] = defaultdict(list)
    for event in sorted(run, key=lambda event: isinstance(event, FavoursGained)):  # Deeds must not seem rent-free.
        match event:
            case Paid(payee=seat, amount=amount):
                gets[seat].append(wording.money(amount))
            case DeedsGained(seat=seat, spaces=spaces):
                gets[seat] += _names(list(spaces), wording)
            case FavoursGained(seat=seat, goods=goods):
                gets[seat] += goods_words(wording, goods)
    return "Agreed. " + " ".join(f"{wording.account(seat)} gets {listed(goods)}." for seat, goods in gets.items())


def is_errand(run: Sequence[Event]) -> bool:
    """A sale is one even alone, since it takes the rules to tell what was sold."""
    return len(run) > 1 or (isinstance(run[0], Paid) and run[0].why == "sale" and run[0].space is not None)


def sum_up(run: Sequence[Event], wording: Wording, rules: Rules) -> str:
    if pair := _pair(run[0], run[-1]):
        return wording.say(pair[0], **pair[1])
    if bids := [event for event in run if isinstance(event, BidMade)]:
        return _bidding(bids, wording)
    if _is_of_a_trade(run[0]):
        return _traded(run, wording)
    payments = [event for event in run if isinstance(event, Paid)]
    first = payments[0]
    if first.why == "card":
        return _all_round(payments, wording)
    if first.why in _JUDGED:
        sides = ([paid for paid in payments if paid.why == why] for why in _JUDGED)
        return " ".join(_verdict(alike, wording) for alike in sides if alike)
    return wording.say(
        _RUNS[first.why],
        player=max(first.payer, first.payee),
        buildings=_buildings(payments, wording, rules),
        where=places([*dict.fromkeys(paid.space for paid in payments if paid.space is not None)], wording),
        amount=sum(paid.amount for paid in payments),
    )


def _buildings(payments: list[Paid], wording: Wording, rules: Rules) -> str:
    """What was built or sold. A lot that is cleared at one stroke does not say what stood on it."""

    def kind(paid: Paid) -> str:
        if paid.why != "sale" or paid.space is None:
            return paid.why
        if paid.amount != wording.theme.board.spaces[paid.space].building // 2:
            return ""
        return "hotel" if paid.after.level[paid.space] == rules.houses_per_hotel else "house"

    kinds = Counter(map(kind, payments))
    counts = (wording.buildings(kinds[each], each) for each in ("house", "hotel") if kinds[each])
    return "buildings" if kinds[""] else listed(counts)


def _all_round(payments: list[Paid], wording: Wording) -> str:
    """A card that has one player pay all the others, or all pay one."""
    payers, payees = (
        [*dict.fromkeys(side)] for side in zip(*((paid.payer, paid.payee) for paid in payments), strict=True)
    )
    who, whom = (listed(map(wording.short_name, side)) for side in (payers, payees))
    return f"{who} {'pay' if len(payers) > 1 else 'pays'} {whom} {wording.money(payments[0].amount)} each."


def _verdict(alike: list[Paid], wording: Wording) -> str:
    names, several = listed(wording.short_name(max(paid.payer, paid.payee)) for paid in alike), len(alike) > 1
    return f"{names} {_JUDGED[alike[0].why][several]} {wording.money(alike[0].amount)}{' each' * several}."


def places(spaces: list[int], wording: Wording) -> str:
    return listed(_names(spaces, wording))


def _names(spaces: list[int], wording: Wording) -> list[str]:
    """A whole group by its name, a few deeds by theirs, and more by their number."""
    board = wording.theme.board
    if len(spaces) > 1 and set(spaces) == set(board.group_of(spaces[0])):
        return [wording.group(board.spaces[spaces[0]].group)]
    if len(spaces) <= _MOST_NAMED:
        return list(map(wording.space, spaces))
    return [counted(len(spaces), wording.words["deed"], wording.words["deeds"])]
