"""Where a lot's buildings stand: on its band, widened into a plot."""

from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.geometry import Cell

_LEAST_HOUSE, _LARGE_HOUSE, _LEAST_COUNT = 14.0, 18.0, 14.0
_ALLEY = 2.2
"""Between houses. Those that touch cannot be counted."""
_DEPTH = 27.0


def plot_box(cell: Cell, level: int, scale: float = 1) -> Box:
    """It stops short of the name."""
    whole, name = cell.box, cell.name
    clear = {"top": name.y - whole.y, "bottom": whole.bottom - name.bottom}
    clear |= {"left": name.x - whole.x, "right": whole.right - name.right}
    return whole.cut(cell.inward, min(clear[cell.inward], _depth(cell, level, scale)))[0]


def _depth(cell: Cell, level: int, scale: float) -> float:
    """Above or below the stage, all that a plot takes is lost to a token's height."""
    if cell.on_side:
        return _DEPTH * scale + 3 * (level == HOTEL)
    return _DEPTH * scale - 2 - 3 * (level < HOTEL) * (scale == 1)


def built_depth(cell: Cell, level: int, scale: float = 1) -> float:
    """How far into its space the plot reaches."""
    plot = plot_box(cell, level, scale)
    return (plot.w if cell.on_side else plot.h) if level else 0


def building_boxes(cell: Cell, level: int, scale: float = 1) -> list[Box]:
    """In a row, or if the plot is too short for that as one beside their `count_box`."""
    plot = plot_box(cell, level, scale)
    if level == HOTEL:
        side = int(min(plot.w, plot.h))
        return [plot.middle(max(min(side, _LARGE_HOUSE), side - (7 if cell.on_side else 4)))]
    if _has_room(cell, level):
        return _rank(cell, plot, level, _LARGE_HOUSE * scale)
    return _rank(cell, plot, min(level, 2), _LARGE_HOUSE * scale)[:1] * level


def count_box(cell: Cell, level: int, scale: float = 1) -> Box | None:
    """Where the number of houses is written, on a plot too short for them."""
    if _has_room(cell, level) or not 1 < level < HOTEL:
        return None
    box = _rank(cell, plot_box(cell, level, scale), 2, _LARGE_HOUSE * scale)[1]
    return box.middle(max(_LEAST_COUNT, box.w - 3))


def _length(cell: Cell) -> float:
    return cell.box.h if cell.on_side else cell.box.w


def _has_room(cell: Cell, count: int) -> bool:
    """For a row of them, with an alley at each end too: the next lot's must not seem to belong to it."""
    return _length(cell) >= count * (_LEAST_HOUSE + _ALLEY) + _ALLEY


def _rank(cell: Cell, ground: Box, count: int, most: float) -> list[Box]:
    alley = _ALLEY * _has_room(cell, count)
    side = int(min(most, ground.w, ground.h, (_length(cell) - alley) / max(1, count) - alley))
    offsets = ((place - (count - 1) / 2) * (side + alley) for place in range(count))
    return [ground.middle(side).moved(*((0, offset) if cell.on_side else (offset, 0))) for offset in offsets]
