"""A player's deeds as a tile for each group, so that who is close to a set shows at a glance."""

from typing import NamedTuple

from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import GOLD, WHITE, faded, ink_on
from opoly_desktop.painting.deal_cards import art
from opoly_desktop.painting.figures import paint_group_mark
from opoly_desktop.painting.groups import group_mark
from opoly_desktop.painting.ownership import HOLLOW
from opoly_desktop.painting.pieces import is_photograph, paint_vignette
from opoly_desktop.painting.screen import Screen

_HIGHEST, _WIDEST = 52.0, 46.0
_CORNER, _LOCK, _FIGURES = 4.0, 10.5, 21.0
_LEAST_PICTURE = 12
_ROOMY, _STACKED = 40.0, 45.0
"""A tile that is narrower than the first, and as high as the second, has its lock over its count."""
_AMPLE = 38.0
"""A tile this wide is not worth another row to enlarge."""
_COUNT = 16.0
"""The height of the count under a picture."""
_LOW, _FLAT, _FLAT_WIDTHS = 30.0, 22.5, (36.0, 46.0)
"""In a row that is lower than the first, a tile of this height has its count beside its mark."""
_PAPER, _GILT, _AMBER = "#fbf6e6", "#fff0bd", "#ffc766"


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
        return not self.missing and (self.is_set or len(self.deeds) > 1)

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
    gap = 5 if count <= 7 or box.h > 3 * _LOW else 3
    if box.h < _LOW and (wide := min(_FLAT_WIDTHS[1], box.columns(count, 4)[0].w)) >= _FLAT_WIDTHS[0]:
        return box.middle(box.w, min(box.h, _FLAT)).cut("left", count * (wide + 4) - 4)[0].columns(count, 4)

    def size(rows: int) -> tuple[float, float]:
        cell = box.rows(rows, gap, _HIGHEST)[0].columns(-(-count // rows), gap)[0]
        return min(cell.w, _WIDEST, cell.h * 1.35), min(cell.h, cell.w * 1.6)

    rows = max(range(1, 4), key=lambda rows: min(size(rows)[0], size(rows)[1] - _COUNT / 2, _AMPLE))
    (w, h), across = size(rows), -(-count // rows)
    top = box.middle(box.w, rows * (h + gap) - gap).y
    return [Box(box.x + n % across * (w + gap), top + n // across * (h + gap), w, h) for n in range(count)]


def _with_room_for_locks(holdings: tuple[Holding, ...], first: Box, room: float) -> list[Box]:
    """A flat tile is wider by its lock. If the row is full, all give up a little."""
    locks = [_LOCK * bool(holding.mortgages) for holding in holdings]
    wide, tiles, x = min(first.w, (room + 4 - sum(locks)) / len(locks) - 4), [], first.x
    for lock in locks:
        tiles.append(first._replace(x=x, w=wide + lock))
        x += wide + lock + 4
    return tiles


def paint_holdings(canvas: Screen, holdings: tuple[Holding, ...], box: Box, most: int = 0) -> None:
    """Each is a small deed: a mark on the group's colour, over a count.

    They are laid out for the `most` that any player has, so that all in the panel are alike.
    """
    tiles = tiles_in(box, max(most, len(holdings)))[: len(holdings)]
    if is_flat := box.h < _LOW and tiles[0].w > 1.5 * tiles[0].h:
        tiles = _with_room_for_locks(holdings, tiles[0], box.w)
    rise = box.centre[1] - (tiles[0].y + tiles[-1].bottom) / 2
    for holding, tile in zip(holdings, (tile.moved(0, rise) for tile in tiles), strict=True):
        if is_flat:
            face, count = tile.cut("left", (tile.w - _LOCK * bool(holding.mortgages)) * 0.43)
        else:
            is_stacked = holding.mortgages and tile.w < _ROOMY and tile.h >= _STACKED
            count, face = tile.cut("bottom", min(_COUNT, tile.h * 0.45) + _LOCK * is_stacked)
        paper = HOLLOW if holding.mortgages else _GILT if holding.whole else _AMBER if holding.one_short else _PAPER
        canvas.rect(tile, paper, _CORNER)
        canvas.rect(face, canvas.theme.groups[holding.group].colour, _CORNER, "right" if is_flat else "bottom")
        _paint_face(canvas, holding, face.inset(1.5, 0))
        lock_fits = count.h >= _COUNT + _LOCK or count.w >= _LOCK + _FIGURES + 5 * (not is_flat)
        _paint_count(canvas, holding, count, ink_on(paper), locked=bool(holding.mortgages) and lock_fits)
        _paint_rim(canvas, holding, tile)
        if holding.mortgages and not lock_fits:  # No room beside the count, so on the mark's corner.
            badge = Box.around((face.right - 3, face.bottom - 3), _LOCK + 2)
            canvas.ellipse(badge, HOLLOW)
            canvas.icon("lock", badge.inset(1.5), WHITE)


def _paint_rim(canvas: Screen, holding: Holding, tile: Box) -> None:
    """Gold for a whole set, and white for one short. A faint one keeps a dark group from sinking."""
    is_near = holding.whole or holding.one_short
    rim = GOLD if holding.whole else faded(WHITE, 1 if is_near else 0.25)
    canvas.outline(tile.inset(-is_near / 2), rim, _CORNER + is_near / 2, 1 + is_near / 2)


def _paint_face(canvas: Screen, holding: Holding, face: Box) -> None:
    """The group's mark, or else a picture."""
    if group_mark(canvas.theme, holding.group):
        paint_group_mark(canvas, holding.group, face.middle(min(face.w - 1, face.h * 0.78, 22)).moved(0, 0.5))
    elif min(face.w, face.h) >= _LEAST_PICTURE:
        _paint_picture(canvas, holding, face.inset(0, 1))


def _paint_count(canvas: Screen, holding: Holding, box: Box, ink: str, locked: bool) -> None:
    """A star for a whole set, after any lock."""
    if locked and box.h >= _COUNT + _LOCK:
        lock, box = box.cut("top", _LOCK + 2)
        canvas.icon("lock", lock.middle(_LOCK).moved(0, 1), ink)
    elif locked:
        lock, box = box.middle(_LOCK + _FIGURES, box.h).cut("left", _LOCK)
        canvas.icon("lock", lock.middle(_LOCK).moved(1, 0), ink)
    if holding.whole:
        canvas.picture(art("star"), box.middle(min(box.w, box.h, _COUNT) - 1))
        return
    held, box = len(holding.deeds), box.inset(0, -1.5)
    for text in f"{held}/{held + len(holding.missing)}", str(held):
        if not canvas.measure(text, box.w - 2, box.h, 13, "bold", 1).cut:
            canvas.text(text, box.inset(0.5, 0), 13, ink, "bold", lines=1)
            return


def _paint_picture(canvas: Screen, holding: Holding, box: Box) -> None:
    """That of a deed which the player holds, or else the group's initials."""
    theme, group = canvas.theme, holding.group
    initials = theme.groups[group].name.removeprefix("The ")[:2]
    if picture := next(filter(None, (theme.spaces[at].picture for at, _ in holding.deeds)), None):
        if not is_photograph(picture):  # A drawing would be lost against its own colour.
            canvas.ellipse(box.middle(min(box.w, box.h)), faded(WHITE, 0.85))
        paint_vignette(canvas, picture, box)
    elif not canvas.measure(initials, box.w, box.h, 16, "bold", 1).cut:
        canvas.text(initials, box, 16, ink_on(theme.groups[group].colour), "bold", lines=1)
