"""Making offers: few of them, and never one that has been refused."""

from opoly_desktop.engine import Move
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.board.values import deed_raises, means
from opoly_desktop.games.track.table import BANK, Refusal
from opoly_desktop.players.board.bargain import Bargain
from opoly_desktop.players.board.outlook import Appraisal, Outlook
from opoly_desktop.players.board.styles import STYLES, Style
from opoly_desktop.players.board.survey import bundle, spaces_in

_USUAL = STYLES["normal"]
"""How it supposes that the others think."""
_REST = 2
"""Rounds for which a rival is left in peace after a refusal, for each refusal so far."""
_CONCESSION = 0.3
"""How much of the way to its limit it goes when it asks for the same deeds again."""
_DEADLOCK = 60
"""Rounds after which every level looks at every trade."""
_PREMIUM = 2
"""Nobody parts with the last deeds of a set for less than this many times their price."""
_SEEMLY = 2.5
"""Where nothing is built, an offer of more than this many times the price looks mad, however well it would pay."""
_BUILT_UP = 3
"""Until its groups have this many houses on each lot, a player who does not haggle wants no more of them."""

Swap = tuple[int, int]
"""The bundles to give and to get."""


def offer_of(outlook: Outlook, to: int, give: int, get: int, price: int) -> Move | None:
    """The move, unless it is illegal or has been refused before at as good a price."""
    terms = Goods(max(0, price), spaces_in(give)), Goods(max(0, -price), spaces_in(get))
    for old in _refusals(outlook, to):
        if old.price >= price and bundle(old.give) == give and bundle(old.get) == get:
            return None
    return None if outlook.view.check("offer", to, *terms) else Move(outlook.seat, "offer", (to, *terms))


def _refusals(outlook: Outlook, by: int) -> list[Refusal]:
    return [old for old in outlook.table.refused if old.maker == outlook.seat and old.by == by]


def _was_just_refused(outlook: Outlook) -> bool:
    refused = outlook.table.refused
    return bool(refused) and refused[-1].turn == outlook.table.turns


def propose(outlook: Outlook, style: Style) -> Move | None:
    """The offer that would do it most good, of those that a sensible rival might take."""
    table = outlook.table
    if table.deals >= style.deals or _was_just_refused(outlook):
        return None
    if not outlook.player.lapped and outlook.deeds[BANK]:  # Let everyone enjoy their first deeds.
        return None
    deadlock = _is_deadlocked(outlook)
    thorough = style.haggles or deadlock
    if not thorough and any(table.level[at] < _BUILT_UP for at in outlook.estate.lots):
        return None
    mine = outlook.deeds[outlook.seat]
    begun = [whole for whole in outlook.survey.colours if 0 < whole & mine < whole]
    best, best_merit, own = None, 0.0, None
    for rival in outlook.rivals:
        swaps = _all_swaps(outlook, rival) if thorough else _plain_swaps(outlook, rival, begun)
        if not swaps or _is_resting(outlook, refusals := _refusals(outlook, rival)):
            continue
        own = own or Appraisal(outlook, style)
        accounts = own.account(outlook.seat), own.account(rival)
        at_par = style.haggles and not deadlock and not refusals
        for give, get in swaps:
            if at_par and not _is_even(outlook, rival, give, get):
                continue
            bargain = Bargain(own, *accounts, give, get)
            price = _par(outlook, give, get) if at_par else _asking_price(bargain, refusals, best_merit)
            if price is None or price > _budget(outlook, style, get):
                continue
            price = max(price, -table.players[rival].cash)  # It is weighed at what the rival can pay.
            if (merit := bargain.merit(price)) > best_merit and (move := offer_of(outlook, rival, give, get, price)):
                best, best_merit = move, merit
    return best


def _is_deadlocked(outlook: Outlook) -> bool:
    """While anyone has a group to build on, the game is given twice as long."""
    rounds = outlook.table.turns / len(outlook.table.players)
    return rounds > _DEADLOCK and (rounds > 2 * _DEADLOCK or not any(estate.whole for estate in outlook.estates))


def _is_resting(outlook: Outlook, refusals: list[Refusal]) -> bool:
    rest = _REST * len(refusals) * (len(outlook.rivals) + 1)
    return bool(refusals) and outlook.table.turns < refusals[-1].turn + rest


def _plain_swaps(outlook: Outlook, rival: int, begun: list[int]) -> list[Swap]:
    """The rest of a colour that only the two of them share, for cash or for the rest of another."""
    mine, theirs, survey = outlook.deeds[outlook.seat], outlook.deeds[rival], outlook.survey
    shared = [whole for whole in begun if not whole & ~(mine | theirs)]
    if not shared:
        return []
    swaps = [(other & mine, whole & theirs) for whole in shared for other in shared if not other & whole]
    for whole in shared:
        if outlook.player.cash > _PREMIUM * survey.estate(whole & theirs).price:
            swaps.append((0, whole & theirs))
    return swaps


def _all_swaps(outlook: Outlook, rival: int) -> list[Swap]:
    """Their part of any set for cash, or for its part of another. Of a whole group still bare, one lot spoils it."""
    mine, theirs, sets = outlook.deeds[outlook.seat], outlook.deeds[rival], outlook.survey.sets
    shared = [whole for whole in sets if whole & mine and whole & theirs]
    built = bundle(at for at, level in enumerate(outlook.table.level) if level)
    bare = [whole for whole in sets if not whole & built]
    gifts = shared + [whole for whole in bare if whole & mine == whole]
    swaps = [(other & mine, whole & theirs) for whole in shared for other in gifts if not other & whole]
    for whole in bare:
        if whole & theirs:
            swaps.append((0, 1 << spaces_in(whole)[0] if whole & theirs == whole else whole & theirs))
    return swaps


def _budget(outlook: Outlook, style: Style, get: int) -> float:
    spare = max(0, outlook.player.cash - outlook.reserve(style) * style.prudence)
    return min(spare, _SEEMLY * outlook.survey.estate(get).price) if outlook.rules.rent_by_neighbours else spare


def _asking_price(bargain: Bargain, refusals: list[Refusal], to_beat: float) -> int | None:
    """Between what the rival should take and its own limit, and nearer its limit each time it is refused."""
    own = bargain.appraisal
    if sum(bargain.unpriced) <= own.margin + to_beat:
        return None
    least, budget = bargain.seen_by(_USUAL).limit(1), _budget(own.outlook, own.style, bargain.get)
    if least > budget or least > (most := min(bargain.limit(0), budget)):
        return None
    asked = sum(bundle(old.get) == bargain.get for old in refusals)
    share = 1 - (1 - own.style.generosity) * (1 - _CONCESSION) ** asked
    return own.outlook.survey.round_up(least + share * (most - least))


def _par(outlook: Outlook, give: int, get: int) -> int:
    """The difference in printed prices. Some people trade at that, so a haggler tries it until it is refused."""
    survey, mortgaged = outlook.survey, outlook.table.mortgaged
    loans = sum(survey.loan[at] for at in spaces_in(give) if mortgaged[at])
    return survey.estate(get).price - survey.estate(give).price + loans


def _is_even(outlook: Outlook, rival: int, give: int, get: int) -> bool:
    """Whether a swap looks fair: it completes a colour for the rival if it completes any set for this seat."""
    survey, mine = outlook.survey, outlook.deeds[outlook.seat] ^ give | get
    gains_a_set = any(whole & get and whole & mine == whole for whole in survey.sets)
    return not gains_a_set or bool(survey.completed(outlook.deeds[rival] ^ get, give))


def last_resort(outlook: Outlook, debt: int) -> Move | None:
    """Facing ruin, it offers once to sell what a rival wants most, for the shortfall and half of their gain."""
    if _was_just_refused(outlook):
        return None
    table, survey = outlook.table, outlook.survey
    usual, short = Appraisal(outlook, _USUAL), debt - means(outlook, outlook.seat)
    sales = []
    for rival in outlook.rivals:
        cash, account = table.players[rival].cash, None
        for at in spaces_in(outlook.deeds[outlook.seat]) if cash >= short else ():
            if not survey.group_of[at] & outlook.deeds[rival] or (least := short + deed_raises(outlook, at)) > cash:
                continue
            account = account or usual.account(rival)
            if (gain := usual.gain(account, at, least + survey.lifting[at] * table.mortgaged[at])) > 0:
                sales.append((gain, rival, at, min(survey.round_up(least + gain / 2), max(least, cash // 2))))
    for _, rival, at, price in sorted(sales, key=lambda sale: -sale[0]):
        if move := offer_of(outlook, rival, 1 << at, 0, -price):
            return move
    return None
