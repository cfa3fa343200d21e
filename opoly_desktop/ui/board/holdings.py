"""A player's deeds as a tile for each group, so that who is close to a set shows at a glance."""

from typing import NamedTuple

from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, GOLD, WHITE, faded, ink_on, mix, plate
from opoly_desktop.painting.deal_cards import art
from opoly_desktop.painting.pieces import is_photograph, paint_vignette
from opoly_desktop.painting.screen import Screen
from opoly_desktop.painting.suits import paint_suit

_HIGHEST, _WIDEST = 58.0, 50.0
_CORNER, _STAR = 4.0, 13.0
_PAPER = "#fbf6e6"
_LEAST_PICTURE = 16
_LOW, _SMALL = 44, (34.0, 32.0)
"""The least room for tiles with pictures, and the most size of those without."""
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
    """Tiles without pictures, in one row."""
    gap = 5 if count <= 7 else 3
    row = box.middle(min(box.w, count * (_SMALL[0] + gap) - gap), min(box.h - 2, _SMALL[1]))
    return row._replace(x=box.x, y=row.y - 1).columns(count, gap)


def paint_holdings(canvas: Screen, holdings: tuple[Holding, ...], box: Box) -> None:
    """Each is a small deed: the group's colour over a count. On a low card a picture would be a smudge."""
    is_low = box.h < _LOW
    for holding, tile in zip(holdings, (strips_in if is_low else tiles_in)(box, len(holdings)), strict=True):
        colour = canvas.theme.groups[holding.group].colour
        count, face = tile.cut("bottom", min(_COUNT + 2 * (not is_low), tile.h * 0.58))
        canvas.rect(tile, _PAPER, _CORNER)
        canvas.rect(face, (mix(colour, WHITE, 0.12), colour), _CORNER, "bottom")
        (_paint_marks if is_low else _paint_face)(canvas, holding, face, colour)
        _write_count(canvas, holding, count.inset(0, -1), ink_on(_PAPER))
        _paint_rim(canvas, holding, tile)


def _paint_rim(canvas: Screen, holding: Holding, tile: Box) -> None:
    """Gold, with a star, for a whole set, and white for one short. A faint one keeps a dark group from sinking."""
    is_near = holding.whole or holding.one_short
    rim = GOLD if holding.whole else faded(WHITE, 1 if is_near else 0.25)
    canvas.outline(tile.inset(-is_near), rim, _CORNER + is_near, 1 + is_near / 2)
    if holding.whole and tile.w > 2 * _STAR:
        canvas.picture(art("star"), Box.around((tile.right - 3, tile.y + 3), _STAR))


def _paint_marks(canvas: Screen, holding: Holding, face: Box, colour: str) -> None:
    """The group's suit, and beside it a lock if any of the deeds is mortgaged."""
    side, ink = min(face.h - 3, face.w / 2), ink_on(plate(colour))
    suit, *lock = face.middle(min(face.w, 2 * side + 6), face.h).columns(1 + bool(holding.mortgages))
    paint_suit(canvas, holding.group, suit.middle(side), ink)
    for box in lock:
        canvas.icon("lock", box.middle(side + 1), ink)


def _paint_face(canvas: Screen, holding: Holding, face: Box, colour: str) -> None:
    """A picture, under a large lock if all the deeds are mortgaged, or a small one if some are."""
    well, locked = mix(canvas.colours.panel, BLACK, 0.6), holding.mortgages == len(holding.deeds)
    if min(face.w, face.h) < _LEAST_PICTURE:
        _paint_marks(canvas, holding, face, colour)
        return
    _paint_picture(canvas, holding, face.inset(1.5), lettered=not locked)
    if locked:
        canvas.rect(face, faded(well, 0.55), _CORNER, "bottom")
        canvas.icon("lock", face.middle(min(face.w, face.h) * 0.7), WHITE)
    elif holding.mortgages:
        lock = Box(face.x, face.y, 12, 12)
        canvas.rect(lock, well, _CORNER)
        canvas.icon("lock", lock.inset(1.5), WHITE)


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
