"""The payment that costs the payer least and helps the creditor least."""

from collections.abc import Callable, Sequence
from functools import partial

from opoly_desktop.games.deal.deck import Deck
from opoly_desktop.games.deal.table import Table
from opoly_desktop.players.deal.judge import bank_worth, joined, judge_of, parted

FATAL = 1000.0
_FONDNESS, _PER_SET = 3.0, 6.0
"""What a person minds beyond `harm`: losing any property, and how much of its set the creditor already has."""


def harm(table: Table, loser: int, gainer: int, cards: Sequence[int], back: Sequence[int] = ()) -> float:
    """How far the balance between two players tips if these cards change hands. `back` come the other way."""
    deck, judge = table.deck, judge_of(table.deck)
    lost, returned = ([judge.kind(deck, card) for card in side if deck[card].is_property] for side in (cards, back))
    money = deck.value(card for card in cards if not deck[card].is_property)
    bank = table.players[loser].bank
    built = sum(not deck[card].is_property and card not in bank for card in cards)
    saved, gained = deck.value(bank), deck.value(table.players[gainer].bank)
    tipped = bank_worth(saved) - bank_worth(saved - money) + bank_worth(gained + money) - bank_worth(gained) + built
    if not lost:
        return tipped
    mine, theirs = (joined(judge.kinds(deck, table.players[s].sets, pinned=False).values()) for s in (loser, gainer))
    mine_after, theirs_after = joined(parted(mine, lost), returned), joined(parted(theirs, returned), lost)
    tipped += judge.best(mine).worth - judge.best(mine_after).worth
    tipped += judge.best(theirs_after).worth - judge.best(theirs).worth
    return tipped + FATAL * judge.wins(theirs_after)


def least_harmful(table: Table, payer: int, creditor: int, amount: int) -> list[int]:
    """The cards that a computer pays with."""
    return _cheapest(table.deck, table.payable(payer), amount, partial(harm, table, payer, creditor))


def suggested_payment(table: Table, payer: int, creditor: int, amount: int) -> list[int]:
    """The cards that a person is offered: money alone if the bank covers the debt."""
    deck, bank, theirs = table.deck, table.players[payer].bank, table.players[creditor].sets

    def regret(card: int) -> float:
        shares = (
            sum(colour in deck[other].colours for held in theirs if not held.full for other in held.cards)
            / deck.colours[colour].size
            for colour in deck[card].colours
        )
        return _FONDNESS + _PER_SET * max(shares)

    def cost(cards: Sequence[int]) -> float:
        return harm(table, payer, creditor, cards) + sum(regret(card) for card in cards if deck[card].is_property)

    return _cheapest(deck, list(bank) if deck.value(bank) >= amount else table.payable(payer), amount, cost)


def _cheapest(deck: Deck, payable: list[int], amount: int, cost_of: Callable[[Sequence[int]], float]) -> list[int]:
    """Keeps the best way found to make each sum, and tries each card on top of those."""
    if deck.value(payable) <= amount:
        return payable
    ways: dict[int, tuple[float, list[int]]] = {0: (0.0, [])}
    for card in payable:
        for paid, (so_far, cards) in list(ways.items()):
            if paid < amount and (amount not in ways or so_far < ways[amount][0]):
                more, total = [*cards, card], min(paid + deck[card].value, amount)
                cost = cost_of(more)
                if total not in ways or cost < ways[total][0]:
                    ways[total] = cost, more
    chosen = ways[amount][1]
    for card in chosen[::-1]:
        if deck.value(chosen) - deck[card].value >= amount:
            chosen.remove(card)
    return chosen
