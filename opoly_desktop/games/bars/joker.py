"""The Joker, which blocks one thing."""

from typing import Any

from opoly_desktop.engine import Decision, answer, step
from opoly_desktop.games.bars.events import JokerTaken, JokerUsed
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import CardRef


def take_joker(game: TrackGame, seat: int) -> None:
    """One is held at a time."""
    player = game.table.players[seat]
    if not player.joker:
        player.joker = True
        game.tell(JokerTaken, seat)


@step("bars-joker")
class Joker(Decision[TrackGame]):
    """Lies on top of whatever is aimed at a player, and waits only if they hold a Joker."""

    asks = "joker"
    seat: int
    against: str
    """`bar`, `shot`, `prison`, `ripdeal`, `task`, or `card` for whatever else a card or a task space does."""
    space: int
    """Where it comes from."""
    by: int | None = None
    """The player who aims it, if one does."""
    card: CardRef | None = None
    amount: int = 0
    """The money at stake, where that is known."""

    def waits(self, game: TrackGame) -> bool:
        return game.table.players[self.seat].joker

    @answer("joker")
    def use(self, game: TrackGame, seat: int) -> None:
        game.answered()
        game.table.players[seat].joker = False
        game.tell(JokerUsed, seat, self.against)
        place = max(place for place, step in enumerate(game.steps) if not isinstance(step, Joker))
        threat = game.steps[place]
        if isinstance(threat, Shared):
            threat.excuse(seat)
        else:
            del game.steps[place]

    @answer("decline")
    def keep(self, game: TrackGame, seat: int) -> None:
        game.answered()


class Shared(Decision[Any]):
    """A decision that may fall on several players. A Joker excuses only its holder."""

    __slots__ = ()
    seats: tuple[int, ...]
    """Who has yet to answer."""

    def excuse(self, seat: int) -> None:
        self.seats = tuple(other for other in self.seats if other != seat)  # type: ignore[misc]
