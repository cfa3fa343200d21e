"""What play has added to the board: owners, rents, buildings and mortgages."""

from functools import cache, lru_cache, partial
from itertools import product

from pygame import Color, Surface

from opoly_desktop.games.bars.money import FORFEIT
from opoly_desktop.games.board import values
from opoly_desktop.games.board.values import Position
from opoly_desktop.games.track.table import BANK, HOTEL
from opoly_desktop.painting.board import (
    CELL_RADIUS,
    PRICE_SIZE,
    name_sizes,
    paint_price,
    paint_salary,
    paint_space,
    space_paper,
)
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import WHITE, faded, ink_on, mix, plate
from opoly_desktop.painting.figures import DIMMING, VEIL, building_sprite, count_sprite, dimmed, paint_group_mark
from opoly_desktop.painting.geometry import BAND, BoardLayout, Cell
from opoly_desktop.painting.pieces import paint_badge, seat_colours
from opoly_desktop.painting.plots import building_boxes, built_depth, count_box, plot_box
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Theme
from opoly_desktop.words import Wording
from opoly_desktop.words.spaces import price_tag

_MARK, _LOCK, _SHIELD = 21.0, 12.0, 23.0
_SAME_HUE, _SAME_SHADE, _PALE = 20, 60, 180
"""In degrees, and in greys of 255."""
HOLLOW = "#2b2e33"
"""Behind what is written of a mortgaged deed."""
_MORTGAGED, _SOIL = "#83868c", "#1f120c"


def marks_of(theme: Theme, position: Position, at: int) -> tuple[object, ...]:
    """All that play has added to a deed, to tell when it must be painted again."""
    table = position.table
    owner = table.owner[at]
    if owner == BANK:
        return (table.mortgaged[at],)
    player = table.players[owner]
    colour = seat_colours(theme, table.players)[owner]
    immune = tuple(held for held in table.immunities if held.space == at)
    return player.name, player.token, colour, table.level[at], table.mortgaged[at], _charge(position, at), immune


def _charge(position: Position, at: int) -> int:
    return values.rent(position, at, 1) if position.board.spaces[at].rents else 0


def paint_ownership(canvas: Screen, layout: BoardLayout, position: Position) -> None:
    sizes = cache(partial(name_sizes, canvas, layout))

    def paint_deed(at: int, own: Screen) -> None:
        paper = deed_paper(own.theme, position, at)
        cell, is_owned = _beside_plot(layout, at, position.table.level[at]), position.table.owner[at] != BANK
        paint_space(own, at, cell, paper, sizes(), lit=is_owned)
        paint_band_mark(own, at, layout.cells[at])
        if position.table.mortgaged[at]:
            own.rect(layout.cells[at].art, faded(paper, 0.65))
        _paint_marks(own, position, at, layout.cells[at])

    for at, space in enumerate(position.board.spaces):
        if space.group:
            key = marks_of(canvas.theme, position, at), position.rules.absent_owner
            canvas.passage(("marks", at), key, partial(paint_deed, at))
    salary = position.rules.salary
    canvas.passage("salary", salary, lambda own: paint_salary(own, layout.cells[0], salary))


def paint_band_mark(canvas: Screen, at: int, cell: Cell) -> None:
    if cell.band:
        paint_group_mark(canvas, canvas.theme.board.spaces[at].group, cell.band.middle(13))


def _beside_plot(layout: BoardLayout, at: int, level: int) -> Cell:
    """The picture gives way to the buildings."""
    cell = layout.cells[at]
    taken = max(0, built_depth(cell, level, layout.piece_scale) - BAND)
    return cell if at in layout.corners else cell._replace(art=cell.art.grown(cell.inward, -taken))


def deed_paper(theme: Theme, position: Position, at: int) -> str:
    """Grey while it is mortgaged."""
    return mix(space_paper(theme, at), _MORTGAGED, 0.5 * position.table.mortgaged[at])


def _paint_marks(canvas: Canvas, position: Position, at: int, cell: Cell) -> None:
    table, space, wording = position.table, position.board.spaces[at], Wording(canvas.theme)
    owner = table.owner[at]
    if space.kind == "bar":
        label = wording.money(FORFEIT)
        if owner == BANK:  # A bare figure would be read as its price.
            label = "Free" if position.rules.absent_owner == "ignore" else f"Pay {label}"
    elif owner == BANK:
        label = price_tag(wording, at)
    else:
        label = f"dice ×{_charge(position, at)}" if space.kind == "utility" else wording.money(_charge(position, at))
    if owner == BANK:
        paint_price(canvas, cell, label)
    else:
        colour = seat_colours(canvas.theme, table.players)[owner]
        _paint_tab(canvas, cell, table.players[owner].token, colour, label, table.mortgaged[at])


def paint_shields(canvas: Canvas, cell: Cell, built: float, colours: list[str]) -> None:
    """One for each player who lands there free, across the corner of its picture and clear of a plot so deep."""
    corner = Box.around(cell.art.at(0, 0), _SHIELD).moved(_SHIELD * 0.3, _SHIELD * 0.45)
    clear = cell.box.cut(cell.inward, built)[1]
    for place, colour in enumerate(colours[:3]):
        paint_shield(canvas, corner.kept_in(clear).moved(_SHIELD * 0.55 * place, 0).kept_in(clear), colour)


def paint_shield(canvas: Canvas, badge: Box, colour: str) -> None:
    canvas.ellipse(badge, WHITE)
    canvas.ellipse(badge.inset(1.5), plate(colour))
    canvas.icon("shield-check", badge.inset(badge.w * 0.175), ink_on(plate(colour)))


def paint_plot(canvas: Screen, cell: Cell, level: int, scale: float, group: str, dim: bool = False) -> None:
    """The lot's band, widened. Where a building would be lost against it, it stands in a dark clearing."""
    plot, colour = plot_box(cell, level, scale), canvas.theme.groups[group].colour
    canvas.rect(plot, mix(colour, VEIL, DIMMING * dim), CELL_RADIUS, square=cell.outward)
    if _is_lost(building_sprite(canvas, HOTEL if level == HOTEL else 1, 24), colour):
        first, *others = (canvas.pixels(box.inset(-3)) for box in building_boxes(cell, level, scale))
        site = Box(*(length / canvas.scale for length in first.unionall(others))).overlap(plot.inset(2))
        canvas.rect(site, mix(mix(colour, _SOIL, 0.45), VEIL, DIMMING * dim), CELL_RADIUS - 1)


@lru_cache(maxsize=64)
def _is_lost(building: Surface, band: str) -> bool:
    """Whether its average colour is much of the band's hue and shade. On a pale band its edge is enough."""
    pixels = (building.get_at(spot) for spot in product(range(building.width), range(building.height)))
    coloured = [pixel[:3] for pixel in pixels if pixel.a == 255 and min(pixel.hsva[1:3]) > 30]
    if not coloured:
        return False
    own, ground = Color(*(sum(channel) // len(coloured) for channel in zip(*coloured, strict=True))), Color(band)
    hue, shade = (own.hsva[0] - ground.hsva[0] + 180) % 360 - 180, own.grayscale().r - ground.grayscale().r
    return abs(hue) <= _SAME_HUE and abs(shade) <= _SAME_SHADE and ground.grayscale().r < _PALE


def paint_buildings(canvas: Screen, cell: Cell, level: int, scale: float, dim: bool = False) -> None:
    def stamp(sprite: Surface, box: Box) -> None:
        canvas.stamp(dimmed(sprite) if dim else sprite, box.centre)

    for box in dict.fromkeys(building_boxes(cell, level, scale)):
        stamp(building_sprite(canvas, level, box.w, box.h), box)
    if count := count_box(cell, level, scale):
        stamp(count_sprite(canvas, level, count.w), count)


def _paint_tab(canvas: Canvas, cell: Cell, token: str, colour: str, rent: str, locked: bool) -> None:
    """A mortgage leaves it hollow and locked. Where the rent has no room the badge is alone."""
    assert cell.tag
    tab, fill = cell.tag, HOLLOW if locked else plate(colour)
    canvas.rect(tab, fill, tab.h / 2)
    if locked:
        canvas.outline(tab, colour, tab.h / 2, 2)
    end = "right" if cell.outward == "right" else "left"
    mark, words = tab.grown(end, 0.5).cut(end, _MARK)
    words, ink = words.inset(1.5, 0).moved(1 if end == "right" else -1, 0), ink_on(fill)
    if locked and words.w > _LOCK:
        canvas.icon("lock", words.middle(_LOCK), ink)
    elif not locked and _fits(canvas, rent, words):
        canvas.text(rent, words, PRICE_SIZE, ink, "bold", lines=1)
    else:
        mark = tab
    paint_badge(canvas, token, colour, mark.middle(min(_MARK, cell.box.h)).kept_in(cell.box))


def _fits(canvas: Canvas, rent: str, box: Box) -> bool:
    return not canvas.measure(rent, box.w, box.h, PRICE_SIZE, "bold", 1).cut
