"""Owning, mortgaging and lifting."""

from collections.abc import Callable, Sequence

from opoly_desktop.engine import Decision, Reason, Verb
from opoly_desktop.games.board.events import DeedsGained, GroupCompleted, SideCompleted
from opoly_desktop.games.board.values import is_built_on, is_complete, lifting_cost, paying_sides
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import BANK

RAISING = frozenset({"sell", "mortgage"})
BARGAINING = RAISING | {"offer", "auction"}
MANAGING = BARGAINING | {"build", "unmortgage"}
"""What a decision may allow its player to do first."""


def hand_over(game: TrackGame, spaces: Sequence[int], seat: int, how: str) -> None:
    convey(game, spaces, seat, how)
    tell_of_sets(game, spaces)


def convey(game: TrackGame, spaces: Sequence[int], seat: int, how: str) -> None:
    """All deeds change hands through here, which ends any immunity on them."""
    if not spaces:
        return
    table = game.table
    for at in spaces:
        table.owner[at] = seat
    table.changes += 1
    if table.immunities:
        table.immunities = tuple(immunity for immunity in table.immunities if immunity.space not in spaces)
    if seat != BANK and game.watched:
        game.tell(DeedsGained, seat, tuple(spaces), how)


def tell_of_sets(game: TrackGame, spaces: Sequence[int]) -> None:
    """Those that these deeds have completed, once all have changed hands."""
    if game.watched:
        owners = {at: game.table.owner[at] for at in spaces if game.table.owner[at] != BANK and is_complete(game, at)}
        for seat, group in dict.fromkeys((seat, game.board.spaces[at].group) for at, seat in owners.items()):
            game.tell(GroupCompleted, seat, group)
        for side in paying_sides(game.board, game.rules):
            seat = game.table.owner[side[0]]
            if seat != BANK and set(side) & set(spaces) and game.table.count_owned(seat, side) == len(side):
                game.tell(SideCompleted, seat, side)


def set_mortgaged(game: TrackGame, at: int, mortgaged: bool) -> None:
    game.table.mortgaged[at] = mortgaged
    game.table.changes += 1


def not_now(decision: Decision[TrackGame], game: TrackGame, seat: int, verb: str) -> Reason | None:
    """Whether the open decision lets this player do that."""
    if not decision.admits(game, seat):
        return Reason("{player} must wait: {other} is to move.", player=seat, other=decision.who(game)[0])
    if verb not in decision.allows:
        return Reason("That must wait until the question on the table is settled.")
    return None


def not_theirs(game: TrackGame, seat: int, at: int) -> Reason | None:
    if not 0 <= at < game.board.size:
        return Reason("The board has no space {number}.", number=at)
    if game.table.owner[at] != seat:
        return Reason("{player} does not own {space}.", player=seat, space=at)
    return None


def not_for_sale(game: TrackGame, seat: int, at: int) -> Reason | None:
    """A deed cannot change hands, or be mortgaged, while its group has buildings."""
    return not_theirs(game, seat, at) or _not_bare(game, at)


def _not_bare(game: TrackGame, at: int) -> Reason | None:
    if is_built_on(game, at):
        return Reason("Sell every {house} and {hotel} in the group of {space} first.", space=at)
    return None


def short_of(game: TrackGame, seat: int, amount: int) -> Reason | None:
    cash = game.table.players[seat].cash
    if cash < amount:
        return Reason("That takes {amount}, and {player} has {limit}.", amount=amount, player=seat, limit=cash)
    return None


def own_deeds(game: TrackGame, seat: int) -> list[tuple[int]]:
    return [(at,) for at in game.table.deeds_of(seat)]


def on_own_deed(
    verb: str, do: Callable[[TrackGame, int, int], None], unless: Callable[[TrackGame, int, int], Reason | None]
) -> Verb:
    """What a player may do with a deed of their own, while the open decision allows it."""

    def check(decision: Decision[TrackGame], game: TrackGame, seat: int, at: int) -> Reason | None:
        return not_now(decision, game, seat, verb) or not_theirs(game, seat, at) or unless(game, seat, at)

    return Verb(lambda _, game, seat, at: do(game, seat, at), check, lambda _, game, seat: own_deeds(game, seat))


def cannot_mortgage(game: TrackGame, seat: int, at: int) -> Reason | None:
    return Reason("{space} is already mortgaged.", space=at) if game.table.mortgaged[at] else _not_bare(game, at)


def mortgage(game: TrackGame, seat: int, at: int) -> None:
    set_mortgaged(game, at, True)
    game.transfer(BANK, seat, game.board.spaces[at].loan, "mortgage", at)


def cannot_lift(game: TrackGame, seat: int, at: int) -> Reason | None:
    if not game.table.mortgaged[at]:
        return Reason("{space} is not mortgaged.", space=at)
    return short_of(game, seat, lifting_cost(game, at))


def lift(game: TrackGame, seat: int, at: int) -> None:
    set_mortgaged(game, at, False)
    game.transfer(seat, BANK, lifting_cost(game, at), "lift", at)
