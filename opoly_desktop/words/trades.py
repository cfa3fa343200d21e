"""What a trade or a purchase amounts to for one side."""

from typing import NamedTuple

from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.board.trade import trade_fee
from opoly_desktop.games.board.values import Position
from opoly_desktop.words.wording import Wording


class Outcome(NamedTuple):
    kind: str
    """One of `OUTCOMES`."""
    text: str
    group: str = ""


OUTCOMES = "completes", "breaks", "fee", "gains", "loses"
"""The weightiest first."""


def face_value(game: Position, goods: Goods) -> int:
    """The cash, and each deed at its price less its mortgage."""
    spaces = game.board.spaces
    return goods.cash + sum(spaces[at].price - spaces[at].loan * game.table.mortgaged[at] for at in goods.deeds)


def cash_after(game: Position, seat: int, give: Goods, get: Goods) -> int:
    return game.table.players[seat].cash - give.cash + get.cash - trade_fee(game, get)


def prospect(wording: Wording, game: Position, seat: int, at: int) -> str:
    """What getting a deed would mean for its set."""
    group, name = game.board.group_of(at), game.board.spaces[at].group
    owners = [game.table.owner[other] for other in group if other != at]
    if owners.count(seat) == len(owners):
        return wording.say("It gives you all of {group}!", group=name)
    if len(set(owners)) == 1 and owners[0] >= 0:
        return wording.say("{other} needs it for all of {group}.", other=owners[0], group=name)
    text = "{group}: you would hold {held} of {size}."
    return wording.say(text, held=owners.count(seat) + 1, size=len(group), group=name)


def outcomes(wording: Wording, game: Position, seat: int, give: Goods, get: Goods) -> list[Outcome]:
    """How each of a player's sets would change, and any interest that they would pay."""
    before = set(game.table.deeds_of(seat))
    after = before - set(give.deeds) | set(get.deeds)
    found = []
    for group, spaces in {
        game.board.spaces[at].group: game.board.group_of(at) for at in get.deeds + give.deeds
    }.items():
        had, has = len(before.intersection(spaces)), len(after.intersection(spaces))
        if has == had:
            continue
        if has == len(spaces):
            kind, text = "completes", "Completes {group}"
        elif had == len(spaces):
            kind, text = "breaks", "Breaks up {group}"
        elif has > had:
            kind, text = "gains", "{group}: up to {held} of {size}"
        else:
            kind, text = "loses", "{group}: down to {held} of {size}" if has else "{group}: none left"
        found.append(Outcome(kind, wording.say(text, group=group, held=has, size=len(spaces)), group))
    if fee := trade_fee(game, get):
        found.append(Outcome("fee", wording.say("Pays {amount} interest", amount=fee)))
    return sorted(found, key=lambda outcome: OUTCOMES.index(outcome.kind))
