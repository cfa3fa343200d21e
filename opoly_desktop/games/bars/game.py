"""The bar crawl put together from its parts, and its turn: one roll, which ends by itself."""

from dataclasses import dataclass
from typing import ClassVar

from opoly_desktop.engine import Decision, Reason, Step, Verb, action, answer, step, unlisted
from opoly_desktop.engine.codec import register
from opoly_desktop.games.bars import prison, seats
from opoly_desktop.games.bars.spaces import advance
from opoly_desktop.games.track.game import TABLE_ACTIONS, TrackGame, bad_dice


@step("bars-roll")
class Roll(Decision[TrackGame]):
    """The roll to move. A prisoner may try for a double, unless a double brought them there."""

    asks = "roll"
    seat: int

    def waits(self, game: TrackGame) -> bool:
        player = game.table.players[self.seat]
        return not player.out and (player.may_roll_out or not player.jailed)

    def run(self, game: TrackGame) -> None:
        if game.table.players[self.seat].jailed:
            prison.miss_turn(game, self.seat)
        game.pass_turn()

    @answer("roll", unless=bad_dice)
    def roll(self, game: TrackGame, seat: int, *given: int) -> tuple[int, int]:
        game.steps[-1] = PassTurn()
        a, b = game.throw(seat, given)
        game.table.rolls += 1
        if game.table.players[seat].jailed:
            if a != b:
                prison.miss_turn(game, seat)
                return a, b
            prison.free(game, seat, "double")
        advance(game, seat, a + b)
        return a, b

    def is_free(self, game: TrackGame, seat: int) -> Reason | None:
        return None if game.table.players[seat].jailed else Reason("Only a player in {jail} may skip the roll.")

    @answer("decline", unless=is_free)
    def skip(self, game: TrackGame, seat: int) -> None:
        game.answered()
        self.run(game)


@step("bars-pass-turn")
class PassTurn(Step[TrackGame]):
    def run(self, game: TrackGame) -> None:
        game.pass_turn()


@dataclass(slots=True, kw_only=True)
class BarsGame(TrackGame):
    table_actions: ClassVar[dict[str, Verb]] = {**TABLE_ACTIONS, "join": action(seats.join, seats.cannot_join)}
    actions: ClassVar[dict[str, Verb]] = {
        "leave": action(seats.leave),
        "resign": action(seats.leave, options=unlisted),
    }

    def hand_out(self) -> None:
        seats.assign_bars(self)

    def first_decision(self, seat: int) -> Roll:
        return Roll(seat)

    def worth(self, seat: int) -> int:
        return self.table.players[seat].cash

    def transfer(self, payer: int, payee: int, amount: int, why: str, space: int | None = None) -> None:
        """The first to hold the agreed sum wins at once, but not with money that the bank gave them to pay with."""
        if self.table.winners is None and amount:
            TrackGame.transfer(self, payer, payee, amount, why, space)
            if payee >= 0 and why not in ("relief", "joined") and self.worth(payee) >= self.rules.target:
                self.end([payee], "target")


register("bars", BarsGame)
