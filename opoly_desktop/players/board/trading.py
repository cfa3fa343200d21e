"""Making offers, and answering them."""

from collections.abc import Iterator

from opoly_desktop.engine import Move
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.board.trade import Offer
from opoly_desktop.games.board.values import deed_raises, means
from opoly_desktop.games.track.table import Refusal
from opoly_desktop.players.board.bargain import Bargain, cash_value
from opoly_desktop.players.board.outlook import Appraisal, Outlook
from opoly_desktop.players.board.styles import STYLES, Style
from opoly_desktop.players.board.survey import bundle, spaces_in

_REST = 2
"""Rounds for which a player who refused is left in peace. Asking for the same deeds again waits ever longer."""
_DEADLOCK = 40
"""Rounds after which every level trades for deeds that complete nothing yet."""
_USUAL = STYLES["normal"]
_LAST_COUNTER = 3
"""After this many changes to an offer it only says yes or no."""


def _offer(outlook: Outlook, to: int, give: int, get: int, price: int) -> Move | None:
    """The move, unless it is illegal or has been refused before at as good a price."""
    terms = Goods(max(0, price), spaces_in(give)), Goods(max(0, -price), spaces_in(get))
    for old in _refusals(outlook, to):
        if old.price >= price and bundle(old.give) == give and bundle(old.get) == get:
            return None
    return None if outlook.view.check("offer", to, *terms) else Move(outlook.seat, "offer", (to, *terms))


def _refusals(outlook: Outlook, by: int) -> list[Refusal]:
    return [old for old in outlook.table.refused if old.maker == outlook.seat and old.by == by]


def _step(outlook: Outlook) -> int:
    """Prices are round numbers."""
    note = outlook.rules.smallest_note
    return note * 10 if outlook.survey.unit >= note * 100 else note


def propose(outlook: Outlook, style: Style) -> Move | None:
    """The offer that would do it most good, of those that a sensible rival might take. One refusal ends its turn."""
    table, own = outlook.table, None
    if table.refused and table.refused[-1].turn == table.turns:
        return None
    best, best_merit = None, 0.0
    for rival in outlook.rivals:
        if not (swaps := list(_swaps(outlook, style, rival))):
            continue
        own = own or Appraisal(outlook, style)
        accounts = own.account(outlook.seat), own.account(rival)
        for give, get in swaps:
            bargain = Bargain(own, *accounts, give, get)
            if sum(bargain.gains(0)) <= best_merit and not style.haggles:
                continue
            price = _asking_price(bargain, rival, give, get)
            if price is None or (merit := bargain.merit(price)) <= best_merit:
                continue
            if move := _offer(outlook, rival, give, get, price):
                best, best_merit = move, merit
    return best


def _asking_price(bargain: Bargain, rival: int, give: int, get: int) -> int | None:
    """Between what a `normal` rival would take and its own limit, and nearer its limit each time it is refused."""
    outlook, style = bargain.appraisal.outlook, bargain.appraisal.style
    refusals, step = _refusals(outlook, rival), _step(outlook)
    budget = max(0, outlook.player.cash - outlook.reserve(style) * style.prudence)
    if style.haggles and _is_even(outlook, rival, give, get):
        printed = _printed_price(outlook, give, get)
        if not any(old.price == _printed_price(outlook, bundle(old.give), bundle(old.get)) for old in refusals):
            return max(printed, -outlook.table.players[rival].cash) if printed <= budget else None
    if sum(bargain.gains(0)) <= 0:
        return None
    least = bargain.seen_by(_USUAL).limit(1)
    if least > budget or least > (most := min(bargain.limit(0), budget)):
        return None
    share = 1 - (1 - style.generosity) * 0.7 ** sum(bundle(old.get) == get for old in refusals)
    price = -int(-(least + share * (most - least)) // step) * step
    return max(price, -outlook.table.players[rival].cash)


def _printed_price(outlook: Outlook, give: int, get: int) -> int:
    return outlook.survey.estate(get).price - outlook.survey.estate(give).price


def _is_even(outlook: Outlook, rival: int, give: int, get: int) -> bool:
    """Whether a swap looks fair: it completes a group for the rival if it does for this seat."""
    estate, mine, theirs = outlook.survey.estate, outlook.deeds[outlook.seat], outlook.deeds[rival]
    return not estate(mine ^ give ^ get).whole & get or bool(estate(theirs ^ give ^ get).whole & give)


def _swaps(outlook: Outlook, style: Style, rival: int) -> Iterator[tuple[int, int]]:
    """Bundles to give and get: a rival's part of a set that it collects, for cash or for its part of one of theirs."""
    table, deeds = outlook.table, outlook.deeds
    mine, theirs, round_ = deeds[outlook.seat], deeds[rival], len(outlook.rivals) + 1
    shared = [whole for whole in outlook.survey.sets if whole & mine and whole & theirs]
    if style.haggles:
        wanted = [whole for whole in outlook.survey.sets if whole & theirs & ~outlook.survey.estate(theirs).whole]
    elif table.turns > _DEADLOCK * round_:
        wanted = shared
    else:
        wanted = shared = [whole for whole in shared if whole & (mine | theirs) == whole]
    if not wanted:
        return
    refusals = _refusals(outlook, rival)
    if refusals and table.turns < refusals[-1].turn + _REST * round_:
        return
    for whole in wanted:
        asked = [old.turn for old in refusals if bundle(old.get) == whole & theirs]
        if asked and table.turns < asked[-1] + (_REST * round_ << len(asked) - 1):
            continue
        yield 0, whole & theirs
        for other in shared if whole & mine else ():
            if not other & whole:
                yield other & mine, whole & theirs


def weigh(outlook: Outlook, style: Style, offer: Offer) -> tuple[Bargain, float]:
    """An offer made to this seat, and the price that it asks."""
    own = Appraisal(outlook, style)
    accounts = own.account(outlook.seat), own.account(offer.maker)
    bargain = Bargain(own, *accounts, bundle(offer.get.deeds), bundle(offer.give.deeds))
    return bargain, cash_value(own, offer.get, given=True) - cash_value(own, offer.give, given=False)


def most_cash(outlook: Outlook, style: Style) -> float:
    """What it can part with and still meet the rents ahead."""
    return min(outlook.player.cash, max(0, means(outlook, outlook.seat) - outlook.reserve(style)))


def respond(outlook: Outlook, style: Style, offer: Offer) -> Move:
    """Accepts, or names the price at which it would, or refuses."""
    seat, (bargain, price) = outlook.seat, weigh(outlook, style, offer)
    gift = price < 0 and not offer.give.deeds and not offer.get.deeds
    if (gift or bargain.merit(price) >= 0) and offer.get.cash - offer.give.cash <= most_cash(outlook, style):
        return Move(seat, "accept")
    give, get, step = bundle(offer.get.deeds), bundle(offer.give.deeds), _step(outlook)
    if offer.round <= _LAST_COUNTER and offer.round % 2 and (give or get):
        price = int(min(bargain.limit(0) - step / 2, most_cash(outlook, style)) // step) * step
        if (give or price > 0) and bargain.merit(price) >= 0:
            return _offer(outlook, offer.maker, give, get, price) or Move(seat, "reject")
    return Move(seat, "reject")


def last_resort(outlook: Outlook, debt: int) -> Move | None:
    """Facing ruin, it offers once to sell the deed that a rival would best like at a price that covers the debt."""
    table, seat, step = outlook.table, outlook.seat, _step(outlook)
    if table.refused and table.refused[-1].turn == table.turns:
        return None
    usual, short = Appraisal(outlook, _USUAL), debt - means(outlook, seat)
    best, best_gain = None, 0.0
    for rival in outlook.rivals:
        for at in spaces_in(outlook.deeds[seat]):
            price = -(-(short + deed_raises(outlook, at)) // step) * step
            if price <= table.players[rival].cash and outlook.survey.group_of[at] & outlook.deeds[rival]:
                gain = usual.gain(rival, at, price)
                if gain > best_gain and (move := _offer(outlook, rival, 1 << at, 0, -price)):
                    best, best_gain = move, gain
    return best
