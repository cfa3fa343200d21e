"""Where a lot's buildings stand: on its band, widened into a plot."""

from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.geometry import Cell

_LEAST_HOUSE, _ABREAST, _LARGE_HOUSE, _LEAST_COUNT = 14.0, 14.5, 18.0, 14.0
_ALLEY = 2.2
"""Between houses. Those that touch cannot be counted."""
_WIDE, _TALL = 2.4, 1.56
"""A hotel's length, in its own depths."""
_SHALLOW, _DEEP = 25.0, 2 * _ABREAST + 4 * _ALLEY


def plot_box(cell: Cell, level: int, scale: float = 1) -> Box:
    """It stops short of the name."""
    depth = _DEEP if _are_abreast(cell, level) else _depth(cell, level, scale)
    whole, name = cell.box, cell.name
    clear = {"top": name.y - whole.y, "bottom": whole.bottom - name.bottom}
    clear |= {"left": name.x - whole.x, "right": whole.right - name.right}
    return whole.cut(cell.inward, min(clear[cell.inward], depth))[0]


def _depth(cell: Cell, level: int, scale: float) -> float:
    """Above or below the stage, all that a plot takes is lost to a token's height."""
    if cell.on_side:
        return _SHALLOW * scale + 5 * (level == HOTEL)
    return _SHALLOW * scale - 4 * (level < HOTEL) * (scale == 1)


def built_depth(cell: Cell, level: int, scale: float = 1) -> float:
    """How far into its space the plot reaches."""
    plot = plot_box(cell, level, scale)
    return (plot.w if cell.on_side else plot.h) if level else 0


def building_boxes(cell: Cell, level: int, scale: float = 1) -> list[Box]:
    """In a row, two abreast if the plot is short, or as one beside their `count_box`."""
    plot = plot_box(cell, level, scale)
    if level == HOTEL:
        return [_hotel_box(cell, plot)]
    if _are_abreast(cell, level):  # Three make a triangle and four a square, as pips do.
        outer, inner = plot.inset(1.5 * _ALLEY).cut(cell.inward, _ABREAST, _ALLEY)
        return _rank(cell, inner, 2, _ABREAST) + _rank(cell, outer, level - 2, _ABREAST)
    if _has_room(cell, 2):
        return _rank(cell, plot, level, _LARGE_HOUSE * scale)
    return _rank(cell, plot, min(level, 2), _LARGE_HOUSE * scale)[:1] * level


def count_box(cell: Cell, level: int, scale: float = 1) -> Box | None:
    """Where the number of houses is written, on a plot too short for two."""
    if _has_room(cell, 2) or not 1 < level < HOTEL:
        return None
    box = _rank(cell, plot_box(cell, level, scale), 2, _LARGE_HOUSE * scale)[1]
    return box.middle(max(_LEAST_COUNT, box.w - 3))


def _hotel_box(cell: Cell, plot: Box) -> Box:
    """Along the plot, if that is long enough: a tower at the board's sides, and a long front above and below."""
    side = int(min(plot.w, plot.h)) - (4 if cell.on_side else 2) * _has_room(cell, 2)
    length = min(round(side * (_TALL if cell.on_side else _WIDE)), int(_length(cell)) - 9)
    if length < 1.35 * side:
        return plot.middle(side)
    return plot.middle(side, length) if cell.on_side else plot.middle(length, side)


def _length(cell: Cell) -> float:
    return cell.box.h if cell.on_side else cell.box.w


def _has_room(cell: Cell, count: int) -> bool:
    """For a row of them, with an alley at each end too: the next lot's must not seem to belong to it."""
    return _length(cell) >= count * (_LEAST_HOUSE + _ALLEY) + _ALLEY


def _are_abreast(cell: Cell, level: int) -> bool:
    return 2 < level < HOTEL and _has_room(cell, 2) and not _has_room(cell, 4)


def _rank(cell: Cell, ground: Box, count: int, most: float) -> list[Box]:
    alley = _ALLEY * _has_room(cell, count)
    side = int(min(most, ground.w, ground.h, (_length(cell) - alley) / max(1, count) - alley))
    offsets = ((place - (count - 1) / 2) * (side + alley) for place in range(count))
    return [ground.middle(side).moved(*((0, offset) if cell.on_side else (offset, 0))) for offset in offsets]
