"""One line on why a move is a good one. It reads as well from a rival as in a hint, so it says neither I nor you."""

from collections.abc import Callable
from typing import Any

from opoly_desktop.engine import Move, Reason
from opoly_desktop.games.board.auction import Auction
from opoly_desktop.games.board.debt import Debt
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.board.landing import Buy, Foreclose, Lift
from opoly_desktop.games.board.trade import Offer
from opoly_desktop.games.board.turn import Roll
from opoly_desktop.games.board.values import rent
from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.players.board import buying, managing, responding
from opoly_desktop.players.board.outlook import Outlook
from opoly_desktop.players.board.styles import Style
from opoly_desktop.players.board.survey import MEAN_ROLL, bundle


def explain(outlook: Outlook, style: Style, move: Move) -> Reason | None:
    """For the view in which the move was chosen."""
    if move.verb in _PLAIN:
        return Reason(_PLAIN[move.verb])
    why = _BY_VERB.get(move.verb)
    return why(outlook, style, outlook.view.decision, *move.args) if why else None


def _group(outlook: Outlook, at: int) -> str:
    return outlook.board.spaces[at].group


def _decisive(outlook: Outlook, at: int) -> Reason | None:
    if outlook.board.spaces[at].kind != "lot":
        return None
    if buying.completes(outlook, outlook.seat, at):
        return Reason("{space} completes its group.", space=at)
    if (rival := buying.blocked(outlook, at)) is not None:
        return Reason("It keeps {other} from completing {group}.", other=rival, group=_group(outlook, at))
    return None


def _why_own(outlook: Outlook, at: int) -> Reason:
    if outlook.deeds[outlook.seat] & outlook.survey.group_of[at]:
        return Reason("{space} adds to a group already begun.", space=at)
    return Reason("{space} earns rent, and is something to trade with.", space=at)


def _buy(outlook: Outlook, style: Style, decision: Buy | Foreclose) -> Reason:
    return _decisive(outlook, decision.space) or _why_own(outlook, decision.space)


def _decline(outlook: Outlook, style: Style, decision: Buy | Foreclose | Lift) -> Reason:
    at = decision.space
    if isinstance(decision, Lift):
        return Reason("Lifting the mortgage takes {amount}, which is out of reach.", amount=outlook.survey.lifting[at])
    if buying.purse(outlook, style, at) < outlook.board.spaces[at].price:
        return Reason("Buying {space} would leave too little for the rents ahead.", space=at)
    if isinstance(decision, Buy):
        return Reason("The others are short of cash, so {space} should go cheaply at auction.", space=at)
    return Reason("{space} would not earn back what it costs.", space=at)


def _bid(outlook: Outlook, style: Style, auction: Auction, amount: int) -> Reason:
    limit = buying.bid_limit(outlook, style, auction.space)
    return _decisive(outlook, auction.space) or Reason(
        "{space} is worth bidding for, up to {amount}.", space=auction.space, amount=limit
    )


def _pass(outlook: Outlook, style: Style, auction: Auction) -> Reason:
    if buying.purse(outlook, style, auction.space) < auction.least(outlook.rules.smallest_note):
        return Reason("Another bid would leave too little for the rents ahead.")
    return Reason("{space} is not worth any more than this.", space=auction.space)


def _roll(outlook: Outlook, style: Style, decision: object, *_: int) -> Reason:
    if not (isinstance(decision, Roll) and outlook.player.jailed):
        return Reason("There is nothing to do first.")
    if outlook.rules.early_bail and managing.safer_in_jail(outlook, style):
        return Reason("With rents this high, it pays to stay put for as long as possible.")
    return Reason("A double is the way out.")


def _end(outlook: Outlook, style: Style, decision: object) -> Reason:
    levels = [outlook.table.level[at] for at in outlook.estate.lots]
    if not levels or min(levels) == HOTEL:
        return Reason("There is nothing more worth doing this turn.")
    if min(levels) >= outlook.rules.houses_per_hotel and managing.starves_rivals(outlook):
        return Reason("The {bank} is short of {houses}, and building higher would free some for the others.")
    if not outlook.table.houses:
        return Reason("The {bank} has no {houses} left to build with.")
    if outlook.player.cash < min(outlook.board.spaces[at].building for at in outlook.estate.lots):
        return Reason("There is not enough cash to build yet.")
    return Reason("Building more would leave too little for the rents ahead.")


def _build(outlook: Outlook, style: Style, decision: object, at: int) -> Reason:
    level = outlook.table.level[at]
    raised = outlook.board.spaces[at].rents[HOTEL if level >= outlook.rules.houses_per_hotel else level + 1]
    return Reason(
        "It takes the rent on {space} from {amount} to {limit}.",
        space=at,
        amount=rent(outlook, at, MEAN_ROLL),
        limit=raised,
    )


def _raise(outlook: Outlook, style: Style, decision: object, at: int) -> Reason:
    if isinstance(decision, Debt):
        return Reason("Of all the ways to find the money, {space} loses the least rent.", space=at)
    if isinstance(decision, Buy | Foreclose | Auction | Lift):
        return Reason("It raises the cash for {space}, which is worth more.", space=decision.space)
    return Reason("{space} earns little, and the money will do more on a whole group.", space=at)


def _lift(outlook: Outlook, style: Style, decision: object, at: int) -> Reason:
    if isinstance(decision, Lift):
        return Reason("Otherwise {space} could be lost for nothing.", space=at)
    if outlook.estate.whole >> at & 1:
        return Reason("Nothing can be built in its group while {space} is mortgaged.", space=at)
    return Reason("There is cash to spare, and {space} will earn rent again.", space=at)


def _completed(outlook: Outlook, seat: int, gets: Goods, gives: Goods) -> str | None:
    """A colour group that a trade would complete."""
    whole = outlook.survey.completed(outlook.deeds[seat] ^ bundle(gives.deeds), bundle(gets.deeds))
    return _group(outlook, next(at for at in gets.deeds if whole >> at & 1)) if whole else None


def _offer(outlook: Outlook, style: Style, decision: object, to: int, *terms: tuple[Any, ...]) -> Reason:
    give, get = (Goods(*side) for side in terms)
    if isinstance(decision, Offer):
        short = get.cash - give.cash - (decision.give.cash - decision.get.cash)
        why = Reason("That offer is {amount} short of a fair price.", amount=short)
        return _objection(outlook, style, decision) or why
    if isinstance(decision, Debt):
        return Reason("Only a sale can pay this debt.")
    own, theirs = _completed(outlook, outlook.seat, get, give), _completed(outlook, to, give, get)
    if own and theirs:
        return Reason("Each side completes a group, and {player} gets {group}.", player=outlook.seat, group=own)
    if own:
        return Reason("It completes {group}, which is worth the price.", group=own)
    if theirs:
        cost = "{other} would complete {group}, but the trade is still in your favour."
        return Reason(cost, other=to, group=theirs)
    at = get.deeds[0]
    if outlook.estates[to].whole >> at & 1:
        return Reason("It stops {other} from building on {group}.", other=to, group=_group(outlook, at))
    group = outlook.board.group_of(at)
    held = sum(each in get.deeds or outlook.table.owner[each] == outlook.seat for each in group)
    if held > 1:
        return Reason("That makes {held} of {size} in {group}.", held=held, size=len(group), group=_group(outlook, at))
    return _why_own(outlook, at)


def _accept(outlook: Outlook, style: Style, offer: Offer) -> Reason:
    if group := _completed(outlook, outlook.seat, offer.give, offer.get):
        return Reason("It completes {group}, at a fair price.", group=group)
    return Reason("It brings in more than it gives away.")


def _reject(outlook: Outlook, style: Style, offer: Offer) -> Reason:
    if objection := _objection(outlook, style, offer):
        return objection
    if asked := offer.get.deeds:
        return Reason(
            "{space} is worth more than that.", space=max(asked, key=lambda at: outlook.board.spaces[at].price)
        )
    if len(offer.give.deeds) == 1 and offer.get.cash:
        return Reason("{amount} is too much for {space}.", amount=offer.get.cash, space=offer.give.deeds[0])
    return Reason("It asks for more than it gives.")


def _objection(outlook: Outlook, style: Style, offer: Offer) -> Reason | None:
    """What is wrong with an offer, beyond its price."""
    if group := _completed(outlook, offer.maker, offer.get, offer.give):
        return Reason("{other} would get all of {group}, which is worth more.", other=offer.maker, group=group)
    whole = outlook.estate.whole
    if broken := [at for at in offer.get.deeds if whole >> at & 1]:
        return Reason("That is too little for breaking up {group}.", group=_group(outlook, broken[0]))
    offered, asked = (side.cash + outlook.survey.estate(bundle(side.deeds)).price for side in (offer.give, offer.get))
    pledged = [at for at in offer.give.deeds if outlook.table.mortgaged[at]]
    if pledged and offered >= asked:  # Otherwise lifting it would not help.
        cost = outlook.survey.lifting[pledged[0]]
        return Reason("{space} is mortgaged, and costs {amount} to lift.", space=pledged[0], amount=cost)
    if offer.get.cash - offer.give.cash > responding.most_cash(outlook, style):
        return Reason("Paying {amount} would leave too little for the rents ahead.", amount=offer.get.cash)
    return None


_PLAIN = {
    "pay": "The money is there now.",
    "bankrupt": "Selling and mortgaging everything would not cover the debt.",
    "bail": "While rents are low it pays to keep moving.",
    "use-card": "There is little to gain by staying, and the card makes it free.",
    "claim": "Rent that is not claimed is lost.",
    "end-game": "The richest player wins if the game ends now.",
    "do": "The reward beats the fine.",
    "bet": "Stake the most when the odds are good, and otherwise the least.",
}
_BY_VERB: dict[str, Callable[..., Reason]] = {
    "buy": _buy,
    "decline": _decline,
    "bid": _bid,
    "pass": _pass,
    "roll": _roll,
    "end": _end,
    "build": _build,
    "sell": _raise,
    "mortgage": _raise,
    "unmortgage": _lift,
    "offer": _offer,
    "accept": _accept,
    "reject": _reject,
}
