"""Buying, bidding and saving a deed from foreclosure."""

from opoly_desktop.engine import Move, usual_move
from opoly_desktop.games.board.auction import Auction
from opoly_desktop.games.board.landing import Buy, Foreclose, Lift
from opoly_desktop.games.board.values import interest
from opoly_desktop.players.board.managing import borrow
from opoly_desktop.players.board.outlook import Appraisal, Outlook
from opoly_desktop.players.board.styles import Style

_LEAST_JUMP = 8
"""An open bid goes up by at least this fraction of the price, so that auctions are short."""
_MOST_OVER = 1.5
"""Times the price, for a deed that decides no group."""


def completes(outlook: Outlook, seat: int, at: int) -> bool:
    """Whether the deed is the last that a seat lacks of a group of several."""
    group = outlook.survey.group_of[at]
    return group & ~outlook.deeds[seat] == 1 << at != group


def blocked(outlook: Outlook, at: int) -> int | None:
    """The rival whose group the deed would complete."""
    rest = outlook.survey.group_of[at] ^ 1 << at
    owner = outlook.table.owner[rest.bit_length() - 1]
    return owner if owner in outlook.rivals and completes(outlook, owner, at) else None


def is_decisive(outlook: Outlook, at: int) -> bool:
    return completes(outlook, outlook.seat, at) or blocked(outlook, at) is not None


def purse(outlook: Outlook, style: Style, at: int) -> float:
    """The most that it will lay out on a deed. For one that decides a group it stakes its reserve, and borrows."""
    cash = outlook.player.cash
    if is_decisive(outlook, at):
        return cash + outlook.credit()
    return cash - outlook.reserve(style) * style.prudence + (outlook.credit() if style.borrows else 0)


def _paying(outlook: Outlook, amount: int, at: int, move: Move) -> Move:
    """The move once the cash is there, and until then a mortgage."""
    return move if outlook.player.cash >= amount else borrow(outlook, spared=outlook.survey.group_of[at])


def buy_or_decline(outlook: Outlook, style: Style, decision: Buy) -> Move:
    seat, at = decision.seat, decision.space
    price = outlook.board.spaces[at].price
    if purse(outlook, style, at) < price or (style.thrift and cheaper_at_auction(outlook, style, at)):
        return usual_move(seat, "decline")
    return _paying(outlook, price, at, usual_move(seat, "buy"))


def cheaper_at_auction(outlook: Outlook, style: Style, at: int) -> bool:
    rules, players = outlook.rules, outlook.table.players
    if rules.auction != "open" or not rules.decliner_bids:
        return False
    if is_decisive(outlook, at):
        return False
    return all(players[seat].cash < style.thrift * outlook.board.spaces[at].price for seat in outlook.rivals)


def foreclose_or_decline(outlook: Outlook, style: Style, decision: Foreclose) -> Move:
    seat, at = decision.seat, decision.space
    price = outlook.board.spaces[at].price + interest(outlook, at)
    if min(purse(outlook, style, at), Appraisal(outlook, style).value(at)) < price:
        return usual_move(seat, "decline")
    return _paying(outlook, price, at, usual_move(seat, "buy"))


def lift_or_decline(outlook: Outlook, style: Style, decision: Lift) -> Move:
    """Foreclosure pays the owner nothing, so a deed is worth saving even by mortgaging others."""
    cost = outlook.survey.lifting[decision.space]
    if outlook.player.cash + outlook.credit() < cost:
        return usual_move(decision.seat, "decline")
    return _paying(outlook, cost, decision.space, usual_move(decision.seat, "unmortgage", (decision.space,)))


def bid_limit(outlook: Outlook, style: Style, at: int) -> int:
    """It rests on the deed and the table, never on the bidding, so nobody can run it up."""
    price = outlook.board.spaces[at].price
    limit = price + style.boldness * (Appraisal(outlook, style).value(at) - price)
    if not is_decisive(outlook, at):
        limit = min(limit, _MOST_OVER * price)
    if outlook.table.mortgaged[at]:
        limit -= outlook.survey.lifting[at]
    return int(min(limit, purse(outlook, style, at)))


def bid_or_pass(outlook: Outlook, style: Style, auction: Auction) -> Move:
    seat, note, price = outlook.seat, outlook.rules.smallest_note, outlook.board.spaces[auction.space].price
    least = auction.least(note)
    if purse(outlook, style, auction.space) < least or (limit := bid_limit(outlook, style, auction.space)) < least:
        return usual_move(seat, "pass")
    if auction.sealed:
        wish = (limit + min(limit, price)) // 2
    else:
        jump = max(style.haste * (min(limit, price) - auction.bid), max(price, auction.bid) / _LEAST_JUMP)
        wish = outlook.survey.round_up(auction.bid + jump)
    bid = max(least, min(wish, limit) // note * note)
    return _paying(outlook, bid, auction.space, Move(seat, "bid", (bid,)))
