"""Paying what is owed, and going bankrupt."""

from collections.abc import Sequence

from opoly_desktop.engine import Decision, Reason, Step, answer, step
from opoly_desktop.games.board.auction import Auction, BankSale
from opoly_desktop.games.board.building import sell_down
from opoly_desktop.games.board.deeds import BARGAINING, hand_over, short_of
from opoly_desktop.games.board.events import FellShort
from opoly_desktop.games.board.values import Position, interest, means
from opoly_desktop.games.track.events import WentOut
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import BANK, POT, CardRef


def charge(game: TrackGame, seat: int, payee: int, amount: int, why: str, space: int | None = None) -> None:
    """A player with the cash pays at once. One who is short has a debt."""
    if game.table.players[seat].cash >= amount:
        game.transfer(seat, payee, amount, why, space)
    else:
        Charge(seat, (payee,), amount, why, space).run(game)


def fine(game: TrackGame, seat: int, amount: int, why: str, space: int | None = None) -> None:
    charge(game, seat, POT if game.rules.jackpot else BANK, amount, why, space)


@step("charge")
class Charge(Step[TrackGame]):
    """The same sum is due to each of the payees."""

    seat: int
    payees: tuple[int, ...]
    each: int
    why: str
    space: int | None = None

    def run(self, game: TrackGame) -> None:
        debt = Debt(self.seat, self.payees, self.each, self.why, self.space)
        if not debt.waits(game):
            return
        if game.table.players[self.seat].cash >= (owed := debt.total(game)):
            debt.settle(game)
        else:
            game.tell(FellShort, self.seat, owed)
            game.then(debt)


@step("debt")
class Debt(Decision[TrackGame]):
    asks = "debt"
    allows = BARGAINING
    seat: int
    payees: tuple[int, ...]
    each: int
    why: str
    space: int | None

    def creditors(self, game: Position) -> list[int]:
        return [payee for payee in self.payees if payee < 0 or not game.table.players[payee].out]

    def total(self, game: Position) -> int:
        return self.each * len(self.creditors(game) if game.table.fallen else self.payees)

    def waits(self, game: TrackGame) -> bool:
        return not game.table.players[self.seat].out and self.total(game) > 0

    def settle(self, game: TrackGame) -> None:
        for creditor in self.creditors(game):
            game.transfer(self.seat, creditor, self.each, self.why, self.space)

    @answer("pay", unless=lambda self, game, seat: short_of(game, seat, self.total(game)))
    def pay(self, game: TrackGame, seat: int) -> None:
        game.answered()
        self.settle(game)

    def can_still_pay(self, game: TrackGame, seat: int) -> Reason | None:
        if means(game, seat) >= (owed := self.total(game)):
            return Reason("{player} can raise {amount} by selling and mortgaging.", player=seat, amount=owed)
        return None

    @answer("bankrupt", unless=can_still_pay)
    def go_bankrupt(self, game: TrackGame, seat: int) -> None:
        game.answered()
        _ruin(game, seat, self.creditors(game), "bankrupt")


def debt_of(game: TrackGame, seat: int) -> Debt | None:
    """The debt that a player is raising money for."""
    for pending in reversed(game.steps):
        if isinstance(pending, Debt) and pending.seat == seat:
            return pending
    return None


def resign(game: TrackGame, seat: int) -> None:
    """As if bankrupt to their creditor, or to the bank if they have none."""
    debt = debt_of(game, seat)
    # An auction under way is finished before the estate is sold, so that no bidder's cash is promised twice.
    auction = game.decision if isinstance(game.decision, Auction) else None
    if auction:
        game.answered()
    _ruin(game, seat, debt.creditors(game) if debt else (), "resigned")
    if auction and game.table.winners is None:
        auction.drop(game, seat)
        game.then(auction)


def return_jail_card(game: TrackGame, card: CardRef) -> None:
    if card.deck in game.secrets.decks:
        game.secrets.decks[card.deck].append(card.number)


def _ruin(game: TrackGame, seat: int, creditors: Sequence[int], how: str) -> None:
    table, player = game.table, game.table.players[seat]
    paid = [creditor for creditor in creditors if creditor >= 0]
    heir = paid[0] if len(paid) == 1 else None
    deeds = table.deeds_of(seat)

    sell_down(game, seat, {at: 0 for at in deeds if table.level[at]})
    share = player.cash // len(paid) if paid else 0
    for creditor in paid:
        game.transfer(seat, creditor, share, "estate")
    game.transfer(seat, BANK, player.cash, "estate")
    for card in player.jail_cards:
        if heir is None:
            return_jail_card(game, card)
        else:
            table.players[heir].jail_cards += (card,)

    player.out, player.jailed, player.jail_cards = True, False, ()
    table.fallen += (seat,)
    table.changes += 1
    table.immunities = tuple(immunity for immunity in table.immunities if immunity.holder != seat)
    table.unclaimed = tuple(rent for rent in table.unclaimed if seat not in (rent.payer, rent.owner))
    game.tell(WentOut, seat, how, heir)
    _share_out(game, seat, deeds, heir)

    remaining = table.clockwise(seat)
    if len(remaining) == 1:
        game.end(remaining, "last")
    elif len(table.fallen) == game.rules.bankruptcy_limit:
        game.end_by_worth("bankruptcies")


def _share_out(game: TrackGame, bankrupt: int, deeds: list[int], heir: int | None) -> None:
    """Heirs pay the bank a tenth of each loan. With no heir the deeds are auctioned as they are."""
    if game.rules.estate == "random":
        heirs = game.table.clockwise(game.table.turn)
        game.chance.shuffle(deeds)
        game.chance.shuffle(heirs)
    else:
        heirs = [heir] if heir is not None and game.rules.estate == "creditor" else []
    if not heirs:
        hand_over(game, deeds, BANK, "forfeited")
        game.then(*(BankSale(at, estate=bankrupt) for at in deeds))
    for place, seat in enumerate(heirs):
        share = sorted(deeds[place :: len(heirs)])
        hand_over(game, share, seat, "inherited")
        fee = sum(interest(game, at) for at in share if game.table.mortgaged[at])
        game.then(Charge(seat, (BANK,), fee, "interest"))
