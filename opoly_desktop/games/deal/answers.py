"""What an action's target does: says No or accepts, and pays."""

from collections.abc import Iterator, Sequence
from itertools import islice

from opoly_desktop.engine import Decision, Reason, answer, step
from opoly_desktop.games.deal import naming
from opoly_desktop.games.deal.events import Gave, SaidNo, Settled
from opoly_desktop.games.deal.naming import sure
from opoly_desktop.games.deal.sets import set_with
from opoly_desktop.games.deal.state import DealState
from opoly_desktop.games.deal.table import Demand

MOST_PAYMENTS = 200
"""A large table can pay a large rent in millions of ways. Only this many are listed; any is accepted."""


@step("deal-respond")
class Respond(Decision[DealState]):
    """Asked whether or not the player holds a No, so that the question gives nothing away."""

    asks = "respond"
    seat: int
    demand: Demand
    noes: int = 0

    def waits(self, game: DealState) -> bool:
        players = game.table.players
        return not (players[self.demand.actor].out or players[self.demand.target].out)

    def cannot_refuse(self, game: DealState, seat: int) -> Reason | None:
        return (
            Reason("{player} has no No card to play.", player=seat)
            if isinstance(game.held(seat, "no"), Reason)
            else None
        )

    @answer("no", unless=cannot_refuse)
    def refuse(self, game: DealState, seat: int) -> None:
        demand, cards = self.demand, sure(game.held(seat, "no"))
        game.steps[-1] = Respond(demand.actor if seat == demand.target else demand.target, demand, self.noes + 1)
        game.use(seat, cards)
        game.tell(SaidNo, seat, cards[0], demand, self.noes + 1)

    @answer("accept")
    def accept(self, game: DealState, seat: int) -> None:
        game.answered()
        game.tell(Settled, self.demand, seat == self.demand.target)
        if seat == self.demand.target:
            _carry_out(game, self.demand)


def _carry_out(game: DealState, demand: Demand) -> None:
    kind, actor, target = game.table.deck[demand.card].kind, demand.actor, demand.target
    if kind == "steal-set":
        game.give_set(target, actor, set_with(game.table.players[target].sets, demand.takes[0]))
    elif demand.takes:
        game.give(target, actor, demand.takes, kind, back=demand.gives)
    elif game.table.payable(target):
        game.then(Pay(target, demand))
    else:
        game.tell(Gave, target, actor, (), "pay")
    game.look_for_win()


@step("deal-pay")
class Pay(Decision[DealState]):
    asks = "pay"
    seat: int
    demand: Demand

    def waits(self, game: DealState) -> bool:
        players = game.table.players
        return not (players[self.demand.actor].out or players[self.seat].out)

    def due(self, game: DealState) -> int:
        """Who cannot cover the sum gives all that has a value."""
        return min(self.demand.amount, game.table.worth(self.seat))

    def cards(self, game: DealState, names: Sequence[str]) -> list[int] | Reason:
        missing = Reason("Payment comes from the table, and {player} has no {card} left there.", player=self.seat)
        return naming.find(game.table.deck, naming.on_table(game.table.players[self.seat]), names, missing)

    def cannot_pay(self, game: DealState, seat: int, *names: str) -> Reason | None:
        cards, deck, owed = self.cards(game, names), game.table.deck, self.demand.amount
        if isinstance(cards, Reason):
            return cards
        if not all(deck[card].value for card in cards):
            return Reason("An any-colour wild has no value, and cannot be used to pay.")
        if deck.value(cards) >= self.due(game):
            return None
        if self.due(game) < owed:
            return Reason("{player} cannot cover {amount}, so gives all that has a value.", player=seat, amount=owed)
        return Reason("That is {amount}, and {limit} is owed.", amount=deck.value(cards), limit=owed)

    def payments(self, game: DealState, seat: int) -> Iterator[tuple[str, ...]]:
        """Those with no card to spare."""
        deck, places = game.table.deck, naming.on_table(game.table.players[seat])
        cards = sorted(((deck[c].value, naming.write(deck, places, c)) for c in game.table.payable(seat)), reverse=True)
        return islice(_covering(cards, self.due(game)), MOST_PAYMENTS)

    @answer("pay", unless=cannot_pay, options=payments)
    def pay(self, game: DealState, seat: int, *names: str) -> None:
        game.answered()
        game.give(seat, self.demand.actor, sure(self.cards(game, names)), "pay")
        game.look_for_win()


def _covering(cards: list[tuple[int, str]], amount: int) -> Iterator[tuple[str, ...]]:
    """`cards` are values and names, dearest first."""
    if amount <= 0:
        yield ()
        return
    left = sum(value for value, _ in cards)
    for at, (value, name) in enumerate(cards):
        if left < amount:
            return
        left -= value
        if not at or cards[at - 1] != cards[at]:
            for rest in _covering(cards[at + 1 :], amount - value):
                yield name, *rest
