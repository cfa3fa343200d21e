"""A player's deeds as a tile for each group, so that who is close to a set shows at a glance."""

from typing import NamedTuple

from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, legible, mix
from opoly_desktop.painting.deal_cards import art
from opoly_desktop.painting.pieces import is_photograph, paint_vignette
from opoly_desktop.painting.screen import Screen

_HIGHEST, _WIDEST = 50.0, 44.0
_CORNER = 4.0
_LEAST_PICTURE, _LEAST_PIP = 14, 3.5
_GAP = 6.0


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
    gap = _GAP if count < 8 else _GAP / 2

    def size(rows: int) -> tuple[float, float]:
        cell = box.rows(rows, gap, _HIGHEST)[0].columns(-(-count // rows), gap)[0]
        return min(cell.w, _WIDEST, cell.h * 1.25), min(cell.h, cell.w * 1.5)

    rows = max(range(1, 4), key=lambda rows: min(size(rows)[0], size(rows)[1] - _GAP))
    (w, h), across = size(rows), -(-count // rows)
    top = box.middle(box.w, rows * (h + gap) - gap).y
    return [Box(box.x + n % across * (w + gap), top + n // across * (h + gap), w, h) for n in range(count)]


def paint_holdings(canvas: Screen, holdings: tuple[Holding, ...], box: Box) -> None:
    for holding, tile in zip(holdings, tiles_in(box, len(holdings)), strict=True):
        _paint_tile(canvas, holding, tile)


def _paint_tile(canvas: Screen, holding: Holding, tile: Box) -> None:
    """A picture on the group's colour, over a pip for each deed. One short has a white rim, and a whole set a star."""
    colours, colour = canvas.colours, canvas.theme.groups[holding.group].colour
    well, bright = mix(colours.panel, BLACK, 0.6), legible(colours.accent, colours.panel)
    foot, face = tile.cut("bottom", min(11, max(8, tile.h * 0.25)))
    canvas.rect(tile, (mix(colour, WHITE, 0.15), colour), _CORNER)
    locked = all(mortgaged for _, mortgaged in holding.deeds)
    if min(face.w, face.h) >= _LEAST_PICTURE:
        _paint_picture(canvas, holding, face.grown("bottom", 4 * (face.h < 30)).inset(1.5), lettered=not locked)
    if locked:
        canvas.rect(tile, faded(well, 0.55), _CORNER)
        canvas.icon("lock", face.middle(min(face.w, face.h) * 0.7), WHITE)
    elif any(mortgaged for _, mortgaged in holding.deeds):
        lock = Box(face.x, face.y, 12, 12)
        canvas.rect(lock, well, _CORNER)
        canvas.icon("lock", lock.inset(1.5), WHITE)
    canvas.rect(foot, mix(colour, BLACK, 0.55), _CORNER, "top")
    _paint_pips(canvas, holding, foot.inset(2, 1.5))
    if holding.whole:
        canvas.outline(tile.inset(-1), bright, _CORNER + 1, 2)
        canvas.picture(art("star"), Box.around((tile.right - 3, tile.y + 5), 15))
    elif holding.one_short:
        canvas.outline(tile.inset(-1), WHITE, _CORNER + 1, 1.5)
    else:
        canvas.outline(tile, faded(WHITE, 0.25), _CORNER)  # A dark group would sink into the panel.


def _paint_pips(canvas: Screen, holding: Holding, box: Box) -> None:
    """Too many for pips make a bar."""
    held, size = len(holding.deeds), len(holding.deeds) + len(holding.missing)
    row = box.middle(min(box.w, size * (box.h + 2)), box.h)
    if row.w / size < _LEAST_PIP:
        canvas.rect(row, faded(WHITE, 0.22))
        canvas.rect(row._replace(w=row.w * held / size), WHITE)
        return
    for place, cell in enumerate(row.columns(size)):
        canvas.ellipse(cell.middle(min(cell.w - 0.5, cell.h)), WHITE if place < held else faded(WHITE, 0.25))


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
