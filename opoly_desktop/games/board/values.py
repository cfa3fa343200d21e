"""What things cost and are worth. These only read, so the screen and the computer players use them too."""

from typing import Protocol

from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import BANK, HOTEL, Table


class Position(Protocol):
    """A game, a seat's view of one, or what the screen is showing."""

    @property
    def board(self) -> Board: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def table(self) -> Table: ...


def rent_step(position: Position, at: int) -> int:
    """Which of an owned deed's printed rents applies."""
    board, table = position.board, position.table
    space, owner = board.spaces[at], table.owner[at]
    if space.kind == "lot" and not position.rules.rent_by_neighbours:
        return table.level[at]
    group = board.groups[space.group]
    owned = table.count_owned(owner, group)
    if space.kind != "lot":
        return min(owned, len(space.rents)) - 1
    if table.count_owned(owner, board.sides[at]) == len(board.sides[at]):
        return 3
    return 2 if owned == len(group) else min(owned - 1, 1)


def rent(position: Position, at: int, dice: int) -> int:
    """A bare lot charges double once its owner has the whole group. A mortgaged deed charges nothing."""
    table, space = position.table, position.board.spaces[at]
    if table.mortgaged[at]:
        return 0
    if space.kind == "lot" and not position.rules.rent_by_neighbours:
        level = table.level[at]
        return space.rents[level] if level or not is_complete(position, at) else 2 * space.rents[0]
    printed = space.rents[rent_step(position, at)]
    return printed * dice if space.kind == "utility" else printed


def is_complete(position: Position, at: int) -> bool:
    """Whether one player has the deed's whole group."""
    owners, board = position.table.owner, position.board
    owner = owners[at]
    for other in board.groups[board.spaces[at].group]:
        if owners[other] != owner:
            return False
    return owner != BANK


def paying_sides(board: Board, rules: Rules) -> list[tuple[int, ...]]:
    """The lots of each side that earns more once it is whole. One that is a single group counts as that group."""
    sides = dict.fromkeys(board.sides) if rules.rent_by_neighbours else ()
    return [side for side in sides if side and side != board.group_of(side[0])]


def is_built_on(position: Position, at: int) -> bool:
    """Whether anything stands in the deed's group."""
    levels = position.table.level
    for other in position.board.group_of(at):  # noqa: SIM110 (a generator is slower)
        if levels[other]:
            return True
    return False


def height(position: Position, at: int) -> int:
    """How many buildings have been paid for on a lot."""
    level = position.table.level[at]
    return position.rules.houses_per_hotel + 1 if level == HOTEL else level


def interest_on(loan: int, rules: Rules) -> int:
    """A tenth of the loan, rounded up to the smallest note."""
    return -(-loan // (10 * rules.smallest_note)) * rules.smallest_note


def interest(position: Position, at: int) -> int:
    return interest_on(position.board.spaces[at].loan, position.rules)


def lifting_cost(position: Position, at: int) -> int:
    return position.board.spaces[at].loan + interest(position, at)


def deed_raises(position: Position, at: int) -> int:
    """What selling a deed's buildings and mortgaging it would bring."""
    table, space = position.table, position.board.spaces[at]
    if table.mortgaged[at]:
        return 0
    return space.loan + (height(position, at) * (space.building // 2) if table.level[at] else 0)


def means(position: Position, seat: int) -> int:
    """The most that a player can pay without anyone's help."""
    table = position.table
    total, owners, mortgaged = table.players[seat].cash, table.owner, table.mortgaged
    for at in position.board.deeds:
        if owners[at] == seat and not mortgaged[at]:
            total += deed_raises(position, at)
    return total


def worth(position: Position, seat: int) -> int:
    """Cash, plus the prices of deeds, less their loans, plus buildings at cost."""
    table = position.table
    total = table.players[seat].cash
    for at in table.deeds_of(seat):
        space = position.board.spaces[at]
        total += space.price - space.loan * table.mortgaged[at] + space.building * height(position, at)
    return total


def may_take_deeds(position: Position, seat: int) -> bool:
    return position.table.players[seat].lapped or not position.rules.one_lap
