"""A player's deeds as a tile for each group, so that who is close to a set shows at a glance."""

from typing import NamedTuple

from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, legible, mix, plate
from opoly_desktop.painting.deal_cards import art
from opoly_desktop.painting.pieces import is_photograph, paint_vignette
from opoly_desktop.painting.screen import Screen

_HIGHEST, _WIDEST = 52.0, 50.0
_CORNER = 4.0
_LEAST_PICTURE = 16
_LOW = 38
"""In less height than this, a count goes beside its picture if the tiles are few."""
_COUNT = 23.0, 15.0
"""The width of a count beside its picture, and the height of one under it."""
_MOST_BESIDE = 4


class Holding(NamedTuple):
    """What one player has of one group."""

    group: str
    deeds: tuple[tuple[int, bool], ...]
    """Each space, and whether it is mortgaged."""
    missing: tuple[int, ...]
    is_set: bool
    """False for stations and the like, which count one by one."""

    @property
    def whole(self) -> bool:
        return self.is_set and not self.missing

    @property
    def one_short(self) -> bool:
        return self.is_set and len(self.missing) == 1


def holdings_of(board: Board, table: Table, seat: int) -> tuple[Holding, ...]:
    """Whole sets first, and then those that are nearest to it."""
    held = []
    for group, spaces in board.groups.items():
        if deeds := tuple((at, table.mortgaged[at]) for at in spaces if table.owner[at] == seat):
            missing = tuple(at for at in spaces if table.owner[at] != seat)
            held.append(Holding(group, deeds, missing, board.spaces[spaces[0]].kind == "lot"))
    return tuple(sorted(held, key=lambda holding: (not holding.is_set, len(holding.missing))))


def tiles_in(box: Box, count: int) -> list[Box]:
    """As large as they can be, in as many rows as that takes."""
    gap = 6 if count <= 8 else 4

    def size(rows: int) -> tuple[float, float]:
        cell = box.rows(rows, gap, _HIGHEST)[0].columns(-(-count // rows), gap)[0]
        return min(cell.w, _WIDEST), min(cell.h, cell.w * 1.6)

    rows = max(range(1, 4), key=lambda rows: min(size(rows)[0], size(rows)[1] - _COUNT[1] / 2))
    (w, h), across = size(rows), -(-count // rows)
    top = box.middle(box.w, rows * (h + gap) - gap).y
    return [Box(box.x + n % across * (w + gap), top + n // across * (h + gap), w, h) for n in range(count)]


def paint_holdings(canvas: Screen, holdings: tuple[Holding, ...], box: Box, most: int) -> None:
    """Low cards' tiles are all alike, and so suit the player who has the `most`."""
    is_beside = box.h < _LOW and most <= _MOST_BESIDE
    count = max(most, _MOST_BESIDE) if box.h < _LOW else len(holdings)
    for holding, tile in zip(holdings, tiles_in(box, count), strict=False):
        _paint_tile(canvas, holding, tile, "right" if is_beside else "bottom")


def _paint_tile(canvas: Screen, holding: Holding, tile: Box, side: str) -> None:
    """A picture and a count, on the group's colour. One short has a white rim, and a whole set a star."""
    colours, colour = canvas.colours, canvas.theme.groups[holding.group].colour
    well, bright = mix(colours.panel, BLACK, 0.6), legible(colours.accent, colours.panel)
    count, face = tile.cut(side, _COUNT[side == "bottom"])
    canvas.rect(tile, plate(colour), _CORNER)
    canvas.rect(face, (mix(colour, WHITE, 0.3), colour), _CORNER, side)
    locked = all(mortgaged for _, mortgaged in holding.deeds)
    if min(face.w, face.h) >= _LEAST_PICTURE:
        _paint_picture(canvas, holding, face.inset(1.5), lettered=not locked)
    if locked:
        canvas.rect(face, faded(well, 0.55), _CORNER, side)
        canvas.icon("lock", face.middle(min(face.w, face.h) * 0.7), WHITE)
    elif any(mortgaged for _, mortgaged in holding.deeds):
        lock = Box(face.x, face.y, 12, 12)
        canvas.rect(lock, well, _CORNER)
        canvas.icon("lock", lock.inset(1.5), WHITE)
    if holding.whole:
        canvas.outline(tile.inset(-1), bright, _CORNER + 1, 2)
        star = count.middle(max(_LEAST_PICTURE, min(count.w, count.h) - 3))
        canvas.ellipse(star, faded(well, 0.75))
        canvas.picture(art("star"), star.inset(1))
    else:
        _write_count(canvas, holding, count, ink_on(plate(colour)))
        if holding.one_short:
            canvas.outline(tile.inset(-1.5), WHITE, _CORNER + 1.5, 1.5)
        else:
            canvas.outline(tile, faded(WHITE, 0.25), _CORNER)  # A dark group would sink into the panel.


def _write_count(canvas: Screen, holding: Holding, box: Box, ink: str) -> None:
    held = len(holding.deeds)
    for text in f"{held}/{held + len(holding.missing)}", str(held):
        if not canvas.measure(text, box.w - 2, box.h, 13, "bold", 1).cut:
            canvas.text(text, box.inset(1, 0), 13, ink, "bold", lines=1)
            return


def _paint_picture(canvas: Screen, holding: Holding, box: Box, lettered: bool) -> None:
    """That of a deed which the player holds, or else the group's initials."""
    theme, group = canvas.theme, holding.group
    initials = theme.groups[group].name.removeprefix("The ")[:2]
    if picture := next(filter(None, (theme.spaces[at].picture for at, _ in holding.deeds)), None):
        if not is_photograph(picture):  # A drawing would be lost against its own colour.
            canvas.ellipse(box.middle(min(box.w, box.h)), faded(WHITE, 0.85))
        paint_vignette(canvas, picture, box)
    elif lettered and not canvas.measure(initials, box.w, box.h, 16, "bold", 1).cut:
        canvas.text(initials, box, 16, ink_on(theme.groups[group].colour), "bold", lines=1)
