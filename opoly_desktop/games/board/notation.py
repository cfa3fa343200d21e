"""How the board game's moves are written."""

from typing import Any

from opoly_desktop.games.board.goods import NOTHING, Goods
from opoly_desktop.games.forms import ANY_NUMBER, BARE, ROLL, Args, Form, Names, NotationError, number

_OFFER = "PLAYER give ITEM... get ITEM..."


def items(goods: Goods) -> list[str]:
    """One side of an offer: `["5", "$300", "jail-card", "immunity:19:once"]`."""
    return [
        *map(str, goods.deeds),
        *([f"${goods.cash}"] if goods.cash else []),
        *["jail-card"] * goods.jail_cards,
        *(f"immunity:{at}:{rounds or 'once'}" for at, rounds in goods.immunities),
    ]


def _with_item(goods: Goods, names: Names, item: str) -> Goods:
    if item == "jail-card":
        return goods._replace(jail_cards=goods.jail_cards + 1)
    if item.startswith("$") and item not in names.spaces:
        return goods._replace(cash=goods.cash + number(item))
    if item.startswith("immunity:"):
        space, _, rounds = item.removeprefix("immunity:").rpartition(":")
        if not space or (rounds != "once" and number(rounds) < 1):
            raise NotationError("Write an immunity as immunity:SPACE:ROUNDS, from 1 round, or immunity:SPACE:once.")
        immunity = names.space(space), 0 if rounds == "once" else number(rounds)
        return goods._replace(immunities=(*goods.immunities, immunity))
    return goods._replace(deeds=(*goods.deeds, names.space(item)))


def _read_offer(names: Names, to: str, *words: str) -> Args:
    sides = {"give": NOTHING, "get": NOTHING}
    side = None
    for word in words:
        if word in sides:
            side = word
        elif side:
            sides[side] = _with_item(sides[side], names, word)
        else:
            raise NotationError(f"Write it as 'offer {_OFFER}'.")
    return names.seat(to), sides["give"], sides["get"]


def _write_offer(names: Names, to: int, give: tuple[Any, ...], get: tuple[Any, ...]) -> list[str]:
    words = [names.players[to]]
    for side, goods in ("give", items(Goods(*give))), ("get", items(Goods(*get))):
        if goods:
            words += [side, *goods]
    return words


_SPACE = Form("SPACE", (1,), lambda names, space: (names.space(space),))
_AMOUNT = Form("AMOUNT", (1,), lambda _, amount: (number(amount),))

FORMS = {
    **dict.fromkeys(("end", "buy", "decline", "pass", "bail", "use-card", "pay", "bankrupt", "resign"), BARE),
    **dict.fromkeys(("accept", "reject", "claim", "do", "refuse"), BARE),
    **dict.fromkeys(("build", "sell", "mortgage", "unmortgage"), _SPACE),
    "roll": ROLL,
    "bid": _AMOUNT,
    "bet": _AMOUNT,
    "offer": Form(_OFFER, ANY_NUMBER[1:], _read_offer, _write_offer),
    "auction": Form("SPACE [RESERVE]", (1, 2), lambda names, at, *reserve: (names.space(at), *map(number, reserve))),
    "end-game": Form("[nobody]", (0, 1)),
}
