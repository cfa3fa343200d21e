"""Houses and hotels: built evenly, from a limited stock."""

from opoly_desktop.engine import Reason
from opoly_desktop.games.board.deeds import short_of
from opoly_desktop.games.board.events import Built
from opoly_desktop.games.board.values import height, is_complete
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import BANK, HOTEL, Table


def set_level(table: Table, at: int, level: int) -> None:
    """All buildings come from the bank and go back to it through here."""
    before = table.level[at]
    table.hotels += (before == HOTEL) - (level == HOTEL)
    table.houses += before % HOTEL - level % HOTEL
    table.level[at] = level
    table.changes += 1


def cannot_build(game: TrackGame, seat: int, at: int) -> Reason | None:
    table, space, level = game.table, game.board.spaces[at], game.table.level[at]
    if space.kind != "lot" or game.rules.rent_by_neighbours:
        return Reason("Nothing can be built on {space}.", space=at)
    if not is_complete(game, at):
        return Reason("Building needs all of {group}.", group=space.group)
    if level == HOTEL:
        return Reason("{space} already has its {hotel}.", space=at)
    for other in game.board.groups[space.group]:
        if table.mortgaged[other]:
            return Reason("Lift the mortgage on {space} first.", space=other)
        if table.level[other] < level:
            return Reason("Build evenly: {space} comes first.", space=other)
    if level == game.rules.houses_per_hotel:
        if not table.hotels:
            return Reason("The {bank} has no {hotels} left.")
    elif not table.houses:
        return Reason("The {bank} has no {houses} left.")
    return short_of(game, seat, space.building)


def build(game: TrackGame, seat: int, at: int) -> None:
    level = game.table.level[at]
    level = HOTEL if level == game.rules.houses_per_hotel else level + 1
    game.transfer(seat, BANK, game.board.spaces[at].building, "hotel" if level == HOTEL else "house", at)
    set_level(game.table, at, level)
    if game.watched:
        game.tell(Built, seat, at, level)


def cannot_sell(game: TrackGame, seat: int, at: int) -> Reason | None:
    levels = game.table.level
    if not levels[at]:
        return Reason("Nothing stands on {space}.", space=at)
    for other in game.board.group_of(at):
        if levels[other] > levels[at]:
            return Reason("Sell evenly: {space} comes first.", space=other)
    return None


def sell(game: TrackGame, seat: int, at: int) -> None:
    level, houses = game.table.level[at], game.rules.houses_per_hotel
    if level != HOTEL:
        sell_down(game, seat, {at: level - 1})
    elif game.table.houses >= houses:
        sell_down(game, seat, {at: houses})
    else:
        sell_down(game, seat, _highest_even_layout(game, game.board.group_of(at)))


def _highest_even_layout(game: TrackGame, group: tuple[int, ...]) -> dict[int, int]:
    """The group's own houses and the bank's, spread evenly. Odd ones go to the dearest lots."""
    each, odd = divmod(game.table.houses + sum(game.table.level[at] % HOTEL for at in group), len(group))
    dearest_first = sorted(group, key=lambda at: (game.board.spaces[at].price, at), reverse=True)
    return {at: each + (place < odd) for place, at in enumerate(dearest_first)}


def sell_down(game: TrackGame, seat: int, levels: dict[int, int]) -> None:
    """Each step down pays half of what it cost."""
    proceeds = 0
    for at, level in levels.items():
        proceeds += (height(game, at) - level) * (game.board.spaces[at].building // 2)
        set_level(game.table, at, level)
    game.transfer(BANK, seat, proceeds, "sale", next(iter(levels)) if len(levels) == 1 else None)
