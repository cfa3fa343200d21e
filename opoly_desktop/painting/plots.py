"""Where a lot's buildings stand: on its band, leaning out over the stage."""

from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.geometry import Cell

_LEAST_HOUSE, _LARGE_HOUSE, _COUNT = 16.0, 23.0, 16.0
_ALLEY = 2.0
"""At each end of a row: the next lot's houses must not seem to belong to it."""
_DEPTH, _HOTEL = 24.0, 28.0


def plot_box(cell: Cell, level: int, scale: float = 1) -> Box:
    """The ground that they may take. It stops short of the name."""
    whole, name = cell.box.grown(cell.inward, cell.jut), cell.name
    clear = {"top": name.y - whole.y, "bottom": whole.bottom - name.bottom}
    clear |= {"left": name.x - whole.x, "right": whole.right - name.right}
    return whole.cut(cell.inward, min(clear[cell.inward], (_HOTEL if level == HOTEL else _DEPTH) * scale))[0]


def built_depth(cell: Cell, level: int, scale: float = 1) -> float:
    """How far into its space the plot reaches."""
    plot = plot_box(cell, level, scale)
    return (plot.w if cell.on_side else plot.h) - cell.jut if level else 0


def building_boxes(cell: Cell, level: int, scale: float = 1) -> list[Box]:
    """In a row, or as one that wears their `count_box`."""
    plot = plot_box(cell, level, scale)
    if level == HOTEL:
        return [plot.middle(int(min(plot.w, plot.h)))]
    if _has_room(cell, level):
        return _rank(cell, plot, level, scale)
    return [_along(cell, _rank(cell, plot, 1, scale)[0], -_COUNT / 3).kept_in(plot)] * level


def count_box(cell: Cell, level: int, scale: float = 1) -> Box | None:
    """Where the number of houses is written, on a plot too short for them all."""
    if level == HOTEL or _has_room(cell, level):
        return None
    house = building_boxes(cell, level, scale)[0]
    return Box.around(house.at(0.7, 1.05) if cell.on_side else house.at(1.05, 0.7), _COUNT).kept_in(
        plot_box(cell, level, scale)
    )


def _along(cell: Cell, box: Box, offset: float) -> Box:
    return box.moved(0, offset) if cell.on_side else box.moved(offset, 0)


def _length(cell: Cell) -> float:
    return (cell.box.h if cell.on_side else cell.box.w) - 2 * _ALLEY


def _has_room(cell: Cell, count: int) -> bool:
    return count < 2 or _length(cell) >= _LEAST_HOUSE * count


def _rank(cell: Cell, ground: Box, count: int, scale: float) -> list[Box]:
    pitch = min(_LARGE_HOUSE * scale + 1, _length(cell) / max(1, count))
    side = int(min(pitch - 0.5, ground.w, ground.h))
    offsets = ((place - (count - 1) / 2) * pitch for place in range(count))
    return [_along(cell, ground.middle(side), offset) for offset in offsets]
