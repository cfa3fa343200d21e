"""A turn: roll, perhaps get out of jail, roll again after a double, and end."""

from functools import cache

from opoly_desktop.engine import Decision, Reason, Step, answer, step
from opoly_desktop.games.board.debt import fine, return_jail_card
from opoly_desktop.games.board.deeds import MANAGING, short_of
from opoly_desktop.games.board.landing import forget_unclaimed
from opoly_desktop.games.board.spaces import advance, go_to_jail
from opoly_desktop.games.track.events import Freed, StayedInJail
from opoly_desktop.games.track.game import TrackGame, bad_dice


@step("roll")
class Roll(Decision[TrackGame]):
    """The roll to move."""

    asks = "roll"
    allows = MANAGING
    seat: int

    def run(self, game: TrackGame) -> None:
        game.pass_turn()

    @answer("roll", unless=bad_dice)
    def roll(self, game: TrackGame, seat: int, *given: int) -> tuple[int, int]:
        table = game.table
        game.steps[-1] = _after_roll(seat)
        if table.unclaimed:
            forget_unclaimed(game, seat)
        a, b = dice = game.throw(seat, given)
        table.rolls += 1
        jailed = table.players[seat].jailed
        table.again = a == b and not jailed
        if jailed:
            _try_for_double(game, seat, a, b)
        elif a == b and table.rolls == game.rules.doubles_limit and game.board.jail is not None:
            go_to_jail(game, seat, "doubles")
        else:
            advance(game, seat, a + b)
        return dice

    def cannot_bail(self, game: TrackGame, seat: int) -> Reason | None:
        if not game.table.players[seat].jailed:
            return Reason("{player} is not in {jail}.", player=seat)
        if not game.rules.early_bail:
            return Reason("Nobody can pay to leave {jail} early: roll for a double.")
        return short_of(game, seat, game.rules.bail)

    @answer("bail", unless=cannot_bail)
    def bail(self, game: TrackGame, seat: int) -> None:
        fine(game, seat, game.rules.bail, "bail")
        _free(game, seat, "bail")

    def cannot_use_card(self, game: TrackGame, seat: int) -> Reason | None:
        player = game.table.players[seat]
        if not player.jailed:
            return Reason("{player} is not in {jail}.", player=seat)
        return None if player.jail_cards else Reason("{player} has no {jail_card}.", player=seat)

    @answer("use-card", unless=cannot_use_card)
    def use_card(self, game: TrackGame, seat: int) -> None:
        player = game.table.players[seat]
        return_jail_card(game, player.jail_cards[0])
        player.jail_cards = player.jail_cards[1:]
        _free(game, seat, "card")


def _try_for_double(game: TrackGame, seat: int, a: int, b: int) -> None:
    """After the last failed try the player pays and moves by that roll."""
    player = game.table.players[seat]
    player.tries += 1
    if a == b:
        game.then(LeaveJail(seat, a + b, "double"))
    elif 0 < (game.rules.jail_tries or game.rules.stuck_tries) <= player.tries:
        game.then(LeaveJail(seat, a + b, "served"))
        fine(game, seat, game.rules.bail, "bail")
    else:
        game.tell(StayedInJail, seat)


def _free(game: TrackGame, seat: int, how: str) -> None:
    player = game.table.players[seat]
    player.jailed, player.tries = False, 0
    game.tell(Freed, seat, how)


@step("leave-jail")
class LeaveJail(Step[TrackGame]):
    seat: int
    steps: int
    how: str

    def run(self, game: TrackGame) -> None:
        if not game.table.players[self.seat].out:
            _free(game, self.seat, self.how)
            advance(game, self.seat, self.steps)


@step("after-roll")
class AfterRoll(Step[TrackGame]):
    """Being in jail, or out of the game, passes the turn at once."""

    seat: int

    def run(self, game: TrackGame) -> None:
        if game.table.players[self.seat].jailed:
            _close_turn(game, self.seat)
        else:
            game.steps.append(Roll(self.seat) if game.table.again else End(self.seat))


_after_roll = cache(AfterRoll)


@step("end")
class End(Decision[TrackGame]):
    asks = "end"
    allows = MANAGING
    seat: int

    def run(self, game: TrackGame) -> None:
        game.pass_turn()

    @answer("end")
    def end(self, game: TrackGame, seat: int) -> None:
        game.answered()
        _close_turn(game, seat)


def _close_turn(game: TrackGame, seat: int) -> None:
    table = game.table
    if table.immunities:
        table.immunities = tuple(
            held._replace(turns=held.turns - 1) if held.holder == seat and held.turns else held
            for held in table.immunities
            if held.holder != seat or held.turns != 1
        )
    game.pass_turn()
