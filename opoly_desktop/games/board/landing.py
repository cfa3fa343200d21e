"""Landing on a deed: buying it, paying its rent, or foreclosing on it."""

from opoly_desktop.engine import Decision, Reason, answer, step
from opoly_desktop.games.board.auction import Auction, BankSale
from opoly_desktop.games.board.debt import Charge, charge
from opoly_desktop.games.board.deeds import BARGAINING, RAISING, hand_over, lift, set_mortgaged, short_of
from opoly_desktop.games.board.events import Declined, NotLapped, RentSpared
from opoly_desktop.games.board.trade import Offer
from opoly_desktop.games.board.values import interest, lifting_cost, may_take_deeds, rent
from opoly_desktop.games.track.game import TrackGame, bad_dice
from opoly_desktop.games.track.table import BANK, UnclaimedRent

CARD_MULTIPLIER = 10
"""What the card to the next utility charges for each pip."""


def land_on_deed(game: TrackGame, seat: int, at: int, sent_by_card: bool = False) -> None:
    """The card to the next transport doubles its rent; that to the next utility charges by a new roll."""
    table = game.table
    owner = table.owner[at]
    if owner == seat:
        return
    if owner == BANK:
        if may_take_deeds(game, seat):
            game.then(Buy(seat, at))
        else:
            game.tell(NotLapped, seat, at)
    elif why := _spared(game, seat, at):
        game.tell(RentSpared, seat, at, why)
        if why == "mortgaged" and game.rules.foreclosure and may_take_deeds(game, seat):
            game.then(Lift(owner, at), Foreclose(seat, at, owner))
    elif not sent_by_card:
        _rent_falls_due(game, seat, at, rent(game, at, table.dice[0] + table.dice[1]))
    elif game.board.spaces[at].kind == "utility":
        game.then(RentRoll(seat, at, owner))
    else:
        _rent_falls_due(game, seat, at, 2 * rent(game, at, 0))


def _spared(game: TrackGame, seat: int, at: int) -> str | None:
    """Why no rent is due. An immunity for one landing is used up, unless a longer one covers it."""
    table = game.table
    held = [i for i in table.immunities if i.holder == seat and i.space == at] if table.immunities else ()
    if held and not any(immunity.turns for immunity in held):
        used = table.immunities.index(held[0])
        table.immunities = table.immunities[:used] + table.immunities[used + 1 :]
    if table.mortgaged[at]:
        return "mortgaged"
    if game.rules.jail_freeze and table.players[table.owner[at]].jailed:
        return "frozen"
    return "immune" if held else None


def _rent_falls_due(game: TrackGame, seat: int, at: int, amount: int) -> None:
    owner = game.table.owner[at]
    if game.rules.ask_for_rent:
        game.table.unclaimed += (UnclaimedRent(seat, owner, at, amount),)
    else:
        charge(game, seat, owner, amount, "rent", at)


def cannot_claim(game: TrackGame, seat: int) -> Reason | None:
    if not any(due.owner == seat for due in game.table.unclaimed):
        return Reason("No rent is waiting for {player} to claim it.", player=seat)
    if isinstance(game.decision, Auction | Offer):
        return Reason("Claim it as soon as this deal is settled.")
    return None


def claim(game: TrackGame, seat: int) -> None:
    unclaimed = game.table.unclaimed
    game.table.unclaimed = tuple(due for due in unclaimed if due.owner != seat)
    game.then(*(Charge(due.payer, (seat,), due.amount, "rent", due.space) for due in unclaimed if due.owner == seat))


def forget_unclaimed(game: TrackGame, roller: int) -> None:
    """Rent is lost when the next player rolls."""
    unclaimed = game.table.unclaimed
    game.table.unclaimed = tuple(due for due in unclaimed if due.payer == roller)
    for due in unclaimed:
        if due.payer != roller:
            game.tell(RentSpared, due.payer, due.space, "unclaimed")


@step("buy")
class Buy(Decision[TrackGame]):
    asks = "buy"
    allows = BARGAINING
    seat: int
    space: int

    @answer("buy", unless=lambda self, game, seat: short_of(game, seat, game.board.spaces[self.space].price))
    def buy(self, game: TrackGame, seat: int) -> None:
        game.answered()
        game.transfer(seat, BANK, game.board.spaces[self.space].price, "purchase", self.space)
        hand_over(game, [self.space], seat, "bought")

    @answer("decline")
    def decline(self, game: TrackGame, seat: int) -> None:
        game.answered()
        game.tell(Declined, seat, self.space)
        self.run(game)

    def run(self, game: TrackGame) -> None:
        """Where only the others bid, two players left both may: or the other would get every deed for 1."""
        barred = not game.rules.decliner_bids and len(game.table.others(self.seat)) > 1
        game.then(BankSale(self.space, self.seat if barred else None))


@step("rent-roll")
class RentRoll(Decision[TrackGame]):
    asks = "roll"
    seat: int
    space: int
    owner: int

    def waits(self, game: TrackGame) -> bool:
        return not game.table.players[self.seat].out and game.table.owner[self.space] == self.owner

    @answer("roll", unless=bad_dice)
    def roll(self, game: TrackGame, seat: int, *given: int) -> tuple[int, int]:
        game.answered()
        dice = game.throw(seat, given)
        _rent_falls_due(game, seat, self.space, CARD_MULTIPLIER * sum(dice))
        return dice


@step("lift")
class Lift(Decision[TrackGame]):
    """The owner's chance to save a mortgaged deed from foreclosure."""

    asks = "lift"
    allows = RAISING
    seat: int
    space: int

    def waits(self, game: TrackGame) -> bool:
        table = game.table
        return table.owner[self.space] == self.seat and not table.players[table.turn].out

    def cannot_lift(self, game: TrackGame, seat: int, at: int) -> Reason | None:
        if at != self.space:
            return Reason("Only {space} can be lifted now.", space=self.space)
        return short_of(game, seat, lifting_cost(game, at))

    @answer("unmortgage", unless=cannot_lift, options=lambda self, *_: [(self.space,)])
    def lift(self, game: TrackGame, seat: int, at: int) -> None:
        game.answered()
        lift(game, seat, at)

    @answer("decline")
    def decline(self, game: TrackGame, seat: int) -> None:
        game.answered()


@step("foreclose")
class Foreclose(Decision[TrackGame]):
    asks = "buy"
    allows = BARGAINING
    seat: int
    space: int
    owner: int

    def waits(self, game: TrackGame) -> bool:
        table = game.table
        unsaved = table.mortgaged[self.space] and table.owner[self.space] == self.owner
        return unsaved and not table.players[self.seat].out

    def price(self, game: TrackGame) -> int:
        return game.board.spaces[self.space].price + interest(game, self.space)

    @answer("buy", unless=lambda self, game, seat: short_of(game, seat, self.price(game)))
    def buy(self, game: TrackGame, seat: int) -> None:
        game.answered()
        game.transfer(seat, BANK, self.price(game), "foreclosure", self.space)
        set_mortgaged(game, self.space, False)
        hand_over(game, [self.space], seat, "foreclosed")

    @answer("decline")
    def decline(self, game: TrackGame, seat: int) -> None:
        game.answered()
        game.tell(Declined, seat, self.space)
