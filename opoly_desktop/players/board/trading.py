"""Making offers, and answering them."""

from opoly_desktop.engine import Move
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.board.trade import Offer
from opoly_desktop.games.board.values import deed_raises, means
from opoly_desktop.games.track.table import Refusal
from opoly_desktop.players.board.bargain import Bargain, cash_value
from opoly_desktop.players.board.outlook import Appraisal, Outlook
from opoly_desktop.players.board.styles import STYLES, Style
from opoly_desktop.players.board.survey import USUAL_BUDGET, bundle, spaces_in

_REST = 2
"""Rounds for which a player who refused is left in peace. Asking for the same deeds again waits ever longer."""
_DEADLOCK = 60
"""Rounds after which every level trades for deeds that complete nothing yet."""
_PREMIUM = 2
"""Nobody parts with the last deeds of a set for less than this many times their price."""
_BUILT_UP = 3
"""Until its groups have this many houses on each lot, a player who does not haggle wants no more of them."""
_USUAL = STYLES["normal"]
_COUNTERS = (1, 3)
"""The rounds of an offer in which it names a price of its own. After them it only says yes or no."""
_MARKUP = 1.25


def _offer(outlook: Outlook, to: int, give: int, get: int, price: int) -> Move | None:
    """The move, unless it is illegal or has been refused before at as good a price."""
    terms = Goods(max(0, price), spaces_in(give)), Goods(max(0, -price), spaces_in(get))
    for old in _refusals(outlook, to):
        if old.price >= price and bundle(old.give) == give and bundle(old.get) == get:
            return None
    return None if outlook.view.check("offer", to, *terms) else Move(outlook.seat, "offer", (to, *terms))


def _refusals(outlook: Outlook, by: int) -> list[Refusal]:
    return [old for old in outlook.table.refused if old.maker == outlook.seat and old.by == by]


def propose(outlook: Outlook, style: Style) -> Move | None:
    """The offer that would do it most good, of those that a sensible rival might take. One refusal ends its turn."""
    table, own = outlook.table, None
    if table.refused and table.refused[-1].turn == table.turns:
        return None
    if not style.haggles and any(table.level[at] < _BUILT_UP for at in spaces_in(outlook.estate.whole)):
        return None
    bargains = []
    for rival in outlook.rivals:
        if swaps := _swaps(outlook, style, rival):
            own = own or Appraisal(outlook, style)
            accounts = own.account(outlook.seat), own.account(rival)
            bargains += [(rival, Bargain(own, *accounts, *swap)) for swap in swaps]
    if len(bargains) > 1 and not style.haggles:
        bargains = [max(bargains, key=lambda each: sum(each[1].unpriced))]
    best, best_merit = None, 0.0
    for rival, bargain in bargains:
        give, get = bargain.terms[2:]
        price = _asking_price(bargain, rival, give, get)
        if price is None or (merit := bargain.merit(price)) <= best_merit:
            continue
        if move := _offer(outlook, rival, give, get, price):
            best, best_merit = move, merit
    return best


def _asking_price(bargain: Bargain, rival: int, give: int, get: int) -> int | None:
    """Between what a `normal` rival would take and its own limit, and nearer its limit each time it is refused."""
    outlook, style = bargain.appraisal.outlook, bargain.appraisal.style
    refusals = _refusals(outlook, rival)
    budget = max(0, outlook.player.cash - outlook.reserve(style) * style.prudence)
    if style.haggles and _is_even(outlook, rival, give, get):
        printed = _printed_price(outlook, give, get)
        if not any(old.price == _printed_price(outlook, bundle(old.give), bundle(old.get)) for old in refusals):
            return max(printed, -outlook.table.players[rival].cash) if printed <= budget else None
    if sum(bargain.unpriced) <= bargain.appraisal.margin:
        return None
    least = bargain.seen_by(_USUAL).limit(1)
    if least > budget or least > (most := min(bargain.limit(0), budget)):
        return None
    share = 1 - (1 - style.generosity) * 0.7 ** sum(bundle(old.get) == get for old in refusals)
    return max(outlook.survey.round_up(least + share * (most - least)), -outlook.table.players[rival].cash)


def _printed_price(outlook: Outlook, give: int, get: int) -> int:
    return outlook.survey.estate(get).price - outlook.survey.estate(give).price


def _is_even(outlook: Outlook, rival: int, give: int, get: int) -> bool:
    """Whether a swap looks fair: it completes a group for the rival if it does for this seat."""
    estate, mine, theirs = outlook.survey.estate, outlook.deeds[outlook.seat], outlook.deeds[rival]
    return not estate(mine ^ give ^ get).whole & get or bool(estate(theirs ^ give ^ get).whole & give)


def _swaps(outlook: Outlook, style: Style, rival: int) -> list[tuple[int, int]]:
    """Bundles to give and get: a rival's part of a set that it collects, for cash or for its part of one of theirs."""
    table, survey, round_ = outlook.table, outlook.survey, len(outlook.rivals) + 1
    mine, theirs = outlook.deeds[outlook.seat], outlook.deeds[rival]
    if style.haggles or table.turns > _DEADLOCK * len(table.players):
        wanted = shared = [whole for whole in survey.sets if whole & mine and whole & theirs]
    else:
        both = mine | theirs
        wanted = shared = [
            whole for whole in survey.colours if whole & both == whole and whole & mine and whole & theirs
        ]
    if style.haggles:
        wanted = [whole for whole in survey.sets if whole & theirs & ~survey.estate(theirs).whole]
    if not wanted:
        return []
    refusals = _refusals(outlook, rival)
    if refusals and table.turns < refusals[-1].turn + _REST * round_:
        return []
    swaps = []
    for whole in wanted:
        asked = [old.turn for old in refusals if bundle(old.get) == whole & theirs]
        if not asked or table.turns >= asked[-1] + (_REST * round_ << len(asked) - 1):
            gifts = [other & mine for other in shared if whole & mine and not other & whole]
            if style.haggles or outlook.player.cash > _PREMIUM * survey.estate(whole & theirs).price:
                gifts.append(0)
            swaps += [(give, whole & theirs) for give in gifts]
    return swaps


def respond(outlook: Outlook, style: Style, offer: Offer) -> Move:
    """Accepts, or names the price at which it would, or refuses."""
    seat, own = outlook.seat, Appraisal(outlook, style)
    give, get = bundle(offer.get.deeds), bundle(offer.give.deeds)
    price = cash_value(own, offer.get, given=True) - cash_value(own, offer.give, given=False)
    if give or get:
        bargain, ceiling = _weigh(own, offer.maker, give, get)
        agreeable = price <= ceiling and bargain.merit(price) >= 0
    else:
        agreeable = price < 0
    if agreeable and offer.get.cash - offer.give.cash <= most_cash(outlook, style):
        return Move(seat, "accept")
    if (give or get) and offer.round in _COUNTERS:
        price = -outlook.survey.round_up(1 - min(bargain.limit(0), ceiling, most_cash(outlook, style)))
        if (give or price > 0) and bargain.merit(price) >= 0:
            return _offer(outlook, offer.maker, give, get, price) or Move(seat, "reject")
    return Move(seat, "reject")


def _weigh(own: Appraisal, maker: int, give: int, get: int) -> tuple[Bargain, float]:
    """The bargain, and a ceiling on its price. A haggler is wary of terms that someone else has picked.

    Unless it gets a whole group, it supposes that the other will find the money to build, and it pays little
    more for deeds than they are worth on paper.
    """
    outlook, survey = own.outlook, own.outlook.survey
    mine, theirs, ceiling = own.account(outlook.seat), own.account(maker), float("inf")
    if own.style.haggles and not any(
        whole & get and whole & (mine.deeds ^ give | get) == whole for whole in survey.colours
    ):
        theirs = theirs._replace(funds=theirs.funds + USUAL_BUDGET * survey.unit)
        ceiling = _MARKUP * _on_paper(outlook, get) - _on_paper(outlook, give)
    return Bargain(own, mine, theirs, give, get), ceiling


def _on_paper(outlook: Outlook, deeds: int) -> int:
    survey, mortgaged = outlook.survey, outlook.table.mortgaged
    return survey.estate(deeds).price - sum(survey.lifting[at] for at in spaces_in(deeds) if mortgaged[at])


def most_cash(outlook: Outlook, style: Style) -> float:
    """What it can part with and still meet the rents ahead."""
    return min(outlook.player.cash, max(0, means(outlook, outlook.seat) - outlook.reserve(style)))


def last_resort(outlook: Outlook, debt: int) -> Move | None:
    """Facing ruin, it offers once to sell the deed that a rival would best like at a price that covers the debt."""
    table, seat = outlook.table, outlook.seat
    if table.refused and table.refused[-1].turn == table.turns:
        return None
    usual, short = Appraisal(outlook, _USUAL), debt - means(outlook, seat)
    best, best_gain = None, 0.0
    for rival in outlook.rivals:
        for at in spaces_in(outlook.deeds[seat]):
            price = outlook.survey.round_up(short + deed_raises(outlook, at))
            if price <= table.players[rival].cash and outlook.survey.group_of[at] & outlook.deeds[rival]:
                gain = usual.gain(rival, at, price)
                if gain > best_gain and (move := _offer(outlook, rival, 1 << at, 0, -price)):
                    best, best_gain = move, gain
    return best
