"""What a trade or a purchase amounts to for those in it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.board.trade import Offer, trade_fee
from opoly_desktop.games.board.values import Position, lifting_cost, paying_sides
from opoly_desktop.games.track.table import BANK, Refusal
from opoly_desktop.words.errands import places
from opoly_desktop.words.log import term_of
from opoly_desktop.words.wording import Wording, counted, listed


class Outcome(NamedTuple):
    kind: str
    """A key of `_OUTCOMES`."""
    seat: int
    text: str
    groups: tuple[str, ...] = ()


_OUTCOMES = {
    "side": "{name} would own {what}, for the top rent",
    "completes": "{name} completes {what}",
    "breaks": "{name} breaks up {what}",
    "mortgaged": "{name} would need {what} to lift what is mortgaged",
    "fee": "{name} pays {what} interest",
    "immune": "{name} lands free on {what}",
    "gains": "{name} would have {what}",
    "loses": "{name} would be left with {what}",
}
"""The weightiest first."""


def face_value(game: Position, goods: Goods) -> int:
    """The cash, and each deed at its price less its mortgage."""
    spaces = game.board.spaces
    return goods.cash + sum(spaces[at].price - spaces[at].loan * game.table.mortgaged[at] for at in goods.deeds)


def cash_after(game: Position, seat: int, give: Goods, get: Goods) -> int:
    return game.table.players[seat].cash - give.cash + get.cash - trade_fee(game, get)


def completer(game: Position, at: int) -> int | None:
    """The player who has all the rest of a deed's set."""
    owners = {game.table.owner[other] for other in game.board.group_of(at) if other != at}
    return owners.pop() if len(owners) == 1 and BANK not in owners else None


def need(wording: Wording, game: Position, seat: int, at: int) -> str:
    return wording.say("{player} needs it to complete {group}.", player=seat, group=game.board.spaces[at].group)


def prospect(wording: Wording, game: Position, seat: int, at: int) -> str:
    """What getting a deed would mean for its set."""
    group, name = game.board.group_of(at), game.board.spaces[at].group
    held = sum(other == at or game.table.owner[other] == seat for other in group)
    side = game.board.sides[at]
    if side in paying_sides(game.board, game.rules) and all(
        other == at or game.table.owner[other] == seat for other in side
    ):
        return wording.say("It gives you {side}, for the top rent!", side=wording.side(at))
    if held == len(group):
        return wording.say("It completes {group} for you!", group=name)
    if (rival := completer(game, at)) is not None:
        return need(wording, game, rival, at)
    return wording.say("{group}: you would hold {held} of {size}.", held=held, size=len(group), group=name)


def outcomes(wording: Wording, game: Position, seat: int, other: int, give: Goods, get: Goods) -> list[Outcome]:
    """What a trade would do for both sides. Each has one sentence of a kind at most, so that all can be shown."""
    found = [*_outcomes(wording, game, seat, give, get), *_outcomes(wording, game, other, get, give)]
    return sorted(found, key=lambda outcome: list(_OUTCOMES).index(outcome.kind))


def _outcomes(wording: Wording, game: Position, seat: int, give: Goods, get: Goods) -> Iterator[Outcome]:
    def outcome(kind: str, what: str, *groups: str) -> Outcome:
        return Outcome(kind, seat, wording.say(_OUTCOMES[kind], name=wording.short_name(seat), what=what), groups)

    before = set(game.table.deeds_of(seat))
    after = before - set(give.deeds) | set(get.deeds)
    if sides := [
        side for side in paying_sides(game.board, game.rules) if after >= set(side) and not before >= set(side)
    ]:
        yield outcome("side", listed(wording.side(side[0]) for side in sides))
    changes: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for group, spaces in game.board.groups.items():
        had, has = len(before.intersection(spaces)), len(after.intersection(spaces))
        name = wording.group(group)
        if had < has == len(spaces):
            changes["completes"][group] = name
        elif has < had == len(spaces):
            changes["breaks"][group] = name
        elif has != had and max(has, had) > 1:
            changes["gains" if has > had else "loses"][group] = (
                f"{has} of {len(spaces)} in {name}" if has else f"none in {name}"
            )
    for kind, groups in changes.items():
        yield outcome(kind, listed(groups.values()), *groups)
    if lifting := sum(lifting_cost(game, at) for at in get.deeds if game.table.mortgaged[at]):
        yield outcome("mortgaged", wording.money(lifting))
    if fee := trade_fee(game, get):
        yield outcome("fee", wording.money(fee))
    if get.immunities:
        yield outcome("immune", immunities_words(wording, get.immunities))


def immunities_words(wording: Wording, immunities: Sequence[tuple[int, int]]) -> str:
    """“And 1 more” would read as one more round."""
    terms = [f"{wording.space(at)} {term_of(rounds)}" for at, rounds in immunities]
    return listed([*terms[:2], *[counted(len(terms) - 2, "other space")] * (len(terms) > 2)])


def changes(wording: Wording, offer: Offer, old: Refusal) -> str:
    """How a counter-offer's deeds and cash differ from those of the offer that it answers.

    A refusal records nothing else, so of terms that have more it could tell only a part, and tells nothing.
    """
    if any(goods.jail_cards or goods.immunities for goods in (offer.give, offer.get)):
        return ""
    was, now = {*old.give, *old.get}, {*offer.give.deeds, *offer.get.deeds}
    news = []
    for deeds, done in (now - was, "added"), (was - now, "left out"):
        if deeds:
            news.append(f"{places(sorted(deeds), wording)} {done}")
    paid, price = old.price if old.maker == offer.maker else -old.price, offer.give.cash - offer.get.cash
    if price != paid:
        payer = wording.short_name(offer.maker if (price or paid) > 0 else offer.seat)
        before = f", not {wording.money(abs(paid))}" * (price * paid >= 0 and paid != 0)
        news.append(f"{payer} pays {wording.money(abs(price)) if price else 'nothing'}{before}")
    return f"Changed: {'; '.join(news)}." if news else ""
