"""A plan for raising money, in as few lines as tell all of it."""

from collections.abc import Iterable
from typing import NamedTuple

from opoly_desktop.engine import Move
from opoly_desktop.games.board.values import height
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.words.errands import places
from opoly_desktop.words.wording import Wording, listed


class Step(NamedTuple):
    """All the selling in one group, or all the mortgaging."""

    verb: str
    spaces: tuple[int, ...] = ()
    houses: int = 0
    hotels: int = 0
    amount: int = 0
    left: tuple[int, ...] = ()
    """What then stands on each of the group's lots."""

    def told(self, wording: Wording) -> str:
        where = places([*self.spaces], wording)
        if self.verb == "mortgage":
            return f"Mortgage {where}"
        if not (self.houses and self.hotels):
            return f"Sell {_buildings(wording, self.houses, self.hotels)} on {where}"
        # Counted out, the houses that a hotel turns into would not match the board.
        left = _buildings(wording, sum(level % HOTEL for level in self.left), self.left.count(HOTEL))
        return f"Sell {where} down to {left}" if left else f"Sell all that is built on {where}"


def _buildings(wording: Wording, houses: int, hotels: int) -> str:
    counts = {"hotel": hotels, "house": houses}
    return listed(wording.buildings(count, kind) for kind, count in counts.items() if count)


def rehearse(trial: TrackGame, plan: Iterable[Move]) -> list[Step]:
    """Plays the plan in a game that may be spoiled."""
    steps: dict[tuple[str, str], Step] = {}
    for move in (move for move in plan if not trial.check(move)):
        (at,), player = move.args, trial.table.players[move.seat]
        key, cash = (move.verb, trial.board.spaces[at].group), player.cash
        before = {lot: (height(trial, lot), trial.table.level[lot] == HOTEL) for lot in trial.board.group_of(at)}
        trial.apply(move)
        fallen = {lot: fall for lot, (stood, _) in before.items() if (fall := stood - height(trial, lot))}
        hotels, step = sum(before[lot][1] for lot in fallen), steps.get(key, Step(move.verb))
        steps[key] = Step(
            move.verb,
            tuple(sorted({*step.spaces, *fallen, at})),
            step.houses + sum(fallen.values()) - hotels,
            step.hotels + hotels,
            step.amount + player.cash - cash,
            tuple(trial.table.level[lot] for lot in before),
        )
    return [*steps.values()]
