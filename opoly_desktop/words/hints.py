"""A move as advice: what to do, in the theme's words."""

from opoly_desktop.engine import Move
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.words.log import goods_words
from opoly_desktop.words.wording import Wording, listed

_ADVICE = {
    "roll": "Roll.",
    "end": "End your turn.",
    "buy": "Buy it.",
    "decline": "Say no.",
    "bid": "Bid {amount}.",
    "pass": "Pass.",
    "build": "Build on {space}.",
    "sell": "Sell a building on {space}.",
    "mortgage": "Mortgage {space}.",
    "unmortgage": "Lift the mortgage on {space}.",
    "auction": "Auction {space}.",
    "bail": "Pay to leave {jail}.",
    "use-card": "Use your {jail_card}.",
    "pay": "Pay.",
    "bankrupt": "Go bankrupt.",
    "accept": "Accept.",
    "reject": "Turn it down.",
    "bet": "Bet {amount}.",
    "claim": "Claim the rent.",
    "do": "Do it.",
    "refuse": "Pass it up.",
}


def advice(move: Move, wording: Wording) -> str:
    """Nothing for a verb that has no advice here."""
    if move.verb == "offer":
        to, *sides = move.args
        given, wanted = (listed(goods_words(wording, Goods(*side))) or "nothing" for side in sides)
        return wording.say("Offer {given} to {player}, for {wanted}.", player=to, given=given, wanted=wanted)
    first = move.args[0] if move.args else 0
    return wording.say(_ADVICE.get(move.verb, ""), space=first, amount=first)
