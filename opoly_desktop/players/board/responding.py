"""Answering an offer."""

from opoly_desktop.engine import Move
from opoly_desktop.games.board.trade import Offer
from opoly_desktop.games.board.values import means
from opoly_desktop.players.board.bargain import Bargain, cash_value
from opoly_desktop.players.board.offering import offer_of
from opoly_desktop.players.board.outlook import Appraisal, Outlook
from opoly_desktop.players.board.styles import Style
from opoly_desktop.players.board.survey import USUAL_BUDGET, bundle, spaces_in

_COUNTERS = (1, 3)
"""The rounds of an offer in which it names a price of its own. After them it only says yes or no."""
_MARKUP = 1.25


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
            return offer_of(outlook, offer.maker, give, get, price) or Move(seat, "reject")
    return Move(seat, "reject")


def _weigh(own: Appraisal, maker: int, give: int, get: int) -> tuple[Bargain, float]:
    """The bargain, and a ceiling on its price. A haggler is wary of terms that someone else has picked.

    Unless it gets a whole group, it supposes that the other will find the money to build, and it pays little
    more for deeds than they are worth on paper.
    """
    outlook, survey = own.outlook, own.outlook.survey
    mine, theirs, ceiling = own.account(outlook.seat), own.account(maker), float("inf")
    if own.style.haggles and not survey.completed(mine.deeds ^ give, get):
        theirs.funds += USUAL_BUDGET * survey.unit
        ceiling = _MARKUP * _on_paper(outlook, get) - _on_paper(outlook, give)
    return Bargain(own, mine, theirs, give, get), ceiling


def _on_paper(outlook: Outlook, deeds: int) -> int:
    survey, mortgaged = outlook.survey, outlook.table.mortgaged
    return survey.estate(deeds).price - sum(survey.lifting[at] for at in spaces_in(deeds) if mortgaged[at])


def most_cash(outlook: Outlook, style: Style) -> float:
    """What it can part with and still meet the rents ahead."""
    return min(outlook.player.cash, max(0, means(outlook, outlook.seat) - outlook.reserve(style)))
