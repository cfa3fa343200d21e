"""Being sent to prison, and the roll to escape it."""

from opoly_desktop.engine import Decision, Step, answer, step
from opoly_desktop.games.track.events import Freed, StayedInJail
from opoly_desktop.games.track.game import TrackGame, bad_dice

SENTENCE = 2
"""The turns that a prisoner misses."""


def free(game: TrackGame, seat: int, how: str) -> None:
    player = game.table.players[seat]
    player.jailed, player.tries, player.may_roll_out = False, 0, True
    game.tell(Freed, seat, how)


def miss_turn(game: TrackGame, seat: int) -> None:
    player = game.table.players[seat]
    player.tries += 1
    game.tell(StayedInJail, seat)
    if player.tries >= SENTENCE:
        free(game, seat, "served")


@step("bars-arrest")
class Arrest(Step[TrackGame]):
    """A player whom their own double brought here gets no roll at all."""

    seat: int
    why: str

    def run(self, game: TrackGame) -> None:
        table, player = game.table, game.table.players[self.seat]
        if game.board.jail is None or player.out or player.jailed:
            return
        player.may_roll_out = not (self.seat == table.turn and table.dice[0] == table.dice[1])
        game.confine(self.seat, game.board.jail, self.why)
        if player.may_roll_out:
            game.then(Escape(self.seat))


@step("bars-escape")
class Escape(Decision[TrackGame]):
    """The roll on arrival. A double frees the player without moving them."""

    asks = "roll"
    seat: int

    @answer("roll", unless=bad_dice)
    def roll(self, game: TrackGame, seat: int, *given: int) -> tuple[int, int]:
        game.answered()
        a, b = game.throw(seat, given)
        if a == b:
            free(game, seat, "double")
        else:
            game.tell(StayedInJail, seat)
        return a, b
