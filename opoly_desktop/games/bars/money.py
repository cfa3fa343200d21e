"""Shots and payments. Nobody goes bankrupt: shots make up what is missing."""

from opoly_desktop.engine import Decision, answer, step
from opoly_desktop.games.bars.events import RanDry, ShotRefused, ShotTaken
from opoly_desktop.games.bars.seats import go_out
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import BANK

FORFEIT = 25
"""What is paid in place of a shot."""
RELIEF = 50
"""What two shots bring a player who is out of money."""


def take_shots(game: TrackGame, seat: int, count: int) -> None:
    game.table.players[seat].shots += count
    game.tell(ShotTaken, seat, count)


@step("bars-debt")
class Debt(Decision[TrackGame]):
    """The same sum is due to each of the payees. It waits only while the cash is not there."""

    asks = "debt"
    seat: int
    payees: tuple[int, ...]
    each: int
    why: str
    space: int | None = None
    announced: bool = False

    def creditors(self, game: TrackGame) -> list[int]:
        return [payee for payee in self.payees if payee == BANK or not game.table.players[payee].out]

    def total(self, game: TrackGame) -> int:
        return self.each * len(self.creditors(game))

    def is_short(self, game: TrackGame) -> bool:
        player = game.table.players[self.seat]
        return not player.out and player.cash < self.total(game)

    def waits(self, game: TrackGame) -> bool:
        return self.announced and self.is_short(game)

    def run(self, game: TrackGame) -> None:
        if self.is_short(game):
            self.announced = True
            game.tell(RanDry, self.seat, self.total(game))
            game.then(self)
        elif not game.table.players[self.seat].out:
            for creditor in self.creditors(game):
                game.transfer(self.seat, creditor, self.each, self.why, self.space)

    @answer("shot")
    def shot(self, game: TrackGame, seat: int) -> None:
        take_shots(game, seat, 2)
        game.transfer(BANK, seat, RELIEF, "relief")


@step("bars-forfeit")
class Forfeit(Decision[TrackGame]):
    """Pay or take a shot: at a bar, on the shot space, or when the bottle says so."""

    asks = "forfeit"
    seat: int
    space: int
    amount: int = FORFEIT

    def payee(self, game: TrackGame) -> int:
        return game.table.owner[self.space]

    def at_bar(self, game: TrackGame) -> bool:
        return game.board.spaces[self.space].kind == "bar"

    def waits(self, game: TrackGame) -> bool:
        """It lapses if the bar's owner leaves a game in which such bars are ignored."""
        payee = self.payee(game)
        ignored = payee == BANK and game.rules.absent_owner == "ignore" and self.at_bar(game)
        return not (ignored or payee == self.seat or game.table.players[self.seat].out)

    @answer("pay")
    def pay(self, game: TrackGame, seat: int) -> None:
        game.answered()
        game.then(Debt(seat, (self.payee(game),), self.amount, "bar" if self.at_bar(game) else "forfeit", self.space))

    @answer("shot")
    def shot(self, game: TrackGame, seat: int) -> None:
        game.answered()
        take_shots(game, seat, 1)


@step("bars-demand")
class Demand(Decision[TrackGame]):
    """A snitch demands a shot. Who refuses is out, or in a gentle game pays `amount`."""

    asks = "forfeit"
    seat: int
    by: int
    space: int
    amount: int = FORFEIT

    @answer("shot")
    def shot(self, game: TrackGame, seat: int) -> None:
        game.answered()
        take_shots(game, seat, 1)

    @answer("refuse")
    def refuse(self, game: TrackGame, seat: int) -> None:
        game.answered()
        game.tell(ShotRefused, seat)
        if game.rules.gentle:
            game.then(Debt(seat, (BANK,), self.amount, "forfeit", self.space))
        else:
            go_out(game, seat, "refused")
