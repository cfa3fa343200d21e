"""Where a lot's buildings stand: on its band, leaning out over the stage."""

from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.geometry import Cell

_LEAST_HOUSE, _LARGE_HOUSE, _COUNT = 16.0, 22.0, 14.0
_ALLEY = 3.5
"""At each end of a row: the next lot's houses must not seem to belong to it."""
_DEPTH, _HOTEL = 24.0, 28.0
_LEAST_IN_VIEW = 0.5
"""Of a house that stands behind another. With less, they could not be counted."""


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
    """In a row, staggered if the plot is short, or as one beside their `count_box`."""
    plot = plot_box(cell, level, scale)
    if level == HOTEL:
        return [plot.middle(int(min(plot.w, plot.h)))]
    if _has_room(cell, level):
        return _rank(cell, plot, level, scale)
    return _rank(cell, plot, 2, scale)[:1] * level


def count_box(cell: Cell, level: int, scale: float = 1) -> Box | None:
    """Where the number of houses is written, on a plot too short for them all."""
    if level == HOTEL or _has_room(cell, level):
        return None
    return _rank(cell, plot_box(cell, level, scale), 2, scale)[1].middle(_COUNT)


def _length(cell: Cell) -> float:
    return (cell.box.h if cell.on_side else cell.box.w) - 2 * _ALLEY


def _has_room(cell: Cell, count: int) -> bool:
    return count < 2 or _length(cell) >= _LEAST_HOUSE * (1 + _LEAST_IN_VIEW * (count - 1))


def _rank(cell: Cell, ground: Box, count: int, scale: float) -> list[Box]:
    """From the back to the front."""
    length, depth = _length(cell), ground.w if cell.on_side else ground.h
    side = int(min(_LARGE_HOUSE * scale, depth, length, max(_LEAST_HOUSE, length / max(1, count))))
    pitch = min(side + 1, (length - side) / max(1, count - 1))
    sway = (depth - side) / 2 * (pitch < side - 1) * (1 if cell.inward in ("left", "top") else -1)
    offsets = ((sway * (-1) ** place, (place - (count - 1) / 2) * pitch) for place in range(count))
    return [ground.middle(side).moved(*(offset if cell.on_side else offset[::-1])) for offset in offsets]
