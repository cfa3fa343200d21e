"""A player's deeds as a tile for each group, so that who is close to a set shows at a glance."""

from typing import NamedTuple

from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, mix, plate
from opoly_desktop.painting.deal_cards import art
from opoly_desktop.painting.pieces import is_photograph, paint_vignette
from opoly_desktop.painting.pips import paint_pip, paint_pips, pip_boxes
from opoly_desktop.painting.screen import Screen

_HIGHEST, _WIDEST = 52.0, 50.0
_CORNER = 4.0
_LEAST_PICTURE, _LEAST_PIP = 16, 5
_LOW, _PIPPED = 44, 22.0
"""The least room for tiles with pictures, and the height of those without."""
_COUNT = 15.0
"""The height of the count under a picture."""


class Holding(NamedTuple):
    """What one player has of one group."""

    group: str
    deeds: tuple[tuple[int, bool], ...]
    """Each space, and whether it is mortgaged."""
    missing: tuple[int, ...]
    is_set: bool
    """False for stations and the like, which count one by one."""

    @property
    def mortgages(self) -> int:
        return sum(mortgaged for _, mortgaged in self.deeds)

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

    rows = max(range(1, 4), key=lambda rows: min(size(rows)[0], size(rows)[1] - _COUNT / 2))
    (w, h), across = size(rows), -(-count // rows)
    top = box.middle(box.w, rows * (h + gap) - gap).y
    return [Box(box.x + n % across * (w + gap), top + n // across * (h + gap), w, h) for n in range(count)]


def strips_in(box: Box, count: int) -> list[Box]:
    """Tiles for pips alone, in one row or two."""
    rows = 1 if count <= 5 else 2
    lines = box.middle(box.w, min(box.h, rows * _PIPPED)).rows(rows, 4)
    return [cell for line in lines for cell in line.columns(max(4, -(-count // rows)), 5)][:count]


def paint_holdings(canvas: Screen, holdings: tuple[Holding, ...], box: Box) -> None:
    """On a low card a picture would be a smudge, so a tile has only pips."""
    is_low = box.h < _LOW
    for holding, tile in zip(holdings, (strips_in if is_low else tiles_in)(box, len(holdings)), strict=True):
        colour = canvas.theme.groups[holding.group].colour
        canvas.rect(tile, (mix(plate(colour), WHITE, 0.12), plate(colour)), _CORNER)
        (_paint_pips if is_low else _paint_face)(canvas, holding, tile, colour)
        _paint_rim(canvas, holding, tile)
        if holding.mortgages and (is_low or holding.mortgages < len(holding.deeds)):
            lock = Box.around((tile.x + 3, tile.y + 2), min(13, tile.h * 0.9))
            canvas.ellipse(lock, mix(canvas.colours.panel, BLACK, 0.6))
            canvas.icon("lock", lock.inset(2), WHITE)


def _paint_rim(canvas: Screen, holding: Holding, tile: Box) -> None:
    """One short has a white rim, and a whole set a star. Any other rim is faint: a dark group would sink without."""
    is_near = holding.whole or holding.one_short
    canvas.outline(tile.inset(-is_near), faded(WHITE, 1 if is_near else 0.25), _CORNER + is_near, 1 + is_near / 2)
    if holding.whole:
        canvas.picture(art("star"), Box.around((tile.right - 2, tile.y + 2), min(15, tile.h * 0.8)))


def _paint_pips(canvas: Screen, holding: Holding, tile: Box, colour: str) -> None:
    """A deed that is mortgaged leaves its pip hollow."""
    size = len(holding.deeds) + len(holding.missing)
    row = tile.middle(min(tile.w - 4, size * 13), min(tile.h - 3, 12))
    if row.w / size < _LEAST_PIP:
        _write_count(canvas, holding, tile, ink_on(plate(colour)))
        return
    paint_pips(canvas, holding.group, row, len(holding.deeds), size, colour)
    for (_, mortgaged), pip in zip(holding.deeds, pip_boxes(row, size), strict=False):
        if mortgaged:
            paint_pip(canvas, holding.group, pip.inset(pip.w * 0.27), mix(colour, BLACK, 0.66))


def _paint_face(canvas: Screen, holding: Holding, tile: Box, colour: str) -> None:
    """A picture over a count. A large lock is for a group that is all mortgaged."""
    well, (count, face) = mix(canvas.colours.panel, BLACK, 0.6), tile.cut("bottom", _COUNT)
    canvas.rect(face, (mix(colour, WHITE, 0.3), colour), _CORNER, "bottom")
    locked = holding.mortgages == len(holding.deeds)
    if min(face.w, face.h) >= _LEAST_PICTURE:
        _paint_picture(canvas, holding, face.inset(1.5), lettered=not locked)
    if locked:
        canvas.rect(face, faded(well, 0.55), _CORNER, "bottom")
        canvas.icon("lock", face.middle(min(face.w, face.h) * 0.7), WHITE)
    _write_count(canvas, holding, count, ink_on(plate(colour)))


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
