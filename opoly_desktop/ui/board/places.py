"""Where each token stands, and how it makes room for the others."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from opoly_desktop.games.track.table import Table
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.figures import TOKEN_HEIGHT, TOKEN_WIDTH
from opoly_desktop.painting.geometry import BoardLayout
from opoly_desktop.ui.board.stage import Stage

_SCALES = 1.0, 0.84, 0.7, 0.58
_CROWD = 4
"""More than this spill a little over the spaces on either side."""


class Place(NamedTuple):
    foot: Point
    """The middle of the token's lower edge."""
    scale: float

    @property
    def box(self) -> Box:
        w, h = TOKEN_WIDTH * self.scale, TOKEN_HEIGHT * self.scale
        return Box(self.foot[0] - w / 2, self.foot[1] - h, w, h)


def is_barred(stage: Stage, table: Table, seat: int) -> bool:
    """Whether the token is behind bars. On a space without a cell it only waits."""
    player = table.players[seat]
    return bool(player.jailed) and not player.out and player.at in stage.layout.lockups


def waiting_tray(stage: Stage, table: Table) -> Box | None:
    """What the tokens that have not started stand in: by the start, above the buttons and the caption."""
    count = sum(player.at is None and not player.out for player in table.players)
    w = max(124, 36 * count + 20)
    return Box(stage.bar.right - w - 4, stage.bar.y - 124, w, 76) if count else None


def alone(stage: Stage, at: int) -> Place:
    """Off the centre of the space's picture, so that both can be seen."""
    cell, scale = stage.layout.cells[at], stage.layout.piece_scale
    ground, half = _ground(stage.layout, at, 1), TOKEN_WIDTH * scale / 2
    return Place((ground.x + half if cell.inward == "right" else ground.right - half, ground.bottom), scale)


def places(stage: Stage, table: Table) -> dict[int, Place]:
    together: dict[tuple[int | None, bool], list[int]] = {}
    for seat in sorted(range(len(table.players)), key=lambda seat: seat == table.turn):
        if not table.players[seat].out:
            together.setdefault((table.players[seat].at, is_barred(stage, table, seat)), []).append(seat)
    found: dict[int, Place] = {}
    for (at, barred), seats in together.items():
        if at is None:
            tray = waiting_tray(stage, table)
            assert tray
            row = tray.middle(36 * len(seats), tray.h).columns(len(seats))
            found |= {seat: Place(box.at(0.5, 0.68), 0.78) for seat, box in zip(sorted(seats), row, strict=True)}
        else:
            found |= zip(seats, _on_space(stage, at, len(seats), barred, table.turn in seats), strict=True)
    return found


def _on_space(stage: Stage, at: int, count: int, barred: bool, led: bool) -> list[Place]:
    """If the group is `led`, its last token is that of the player whose turn it is: in front, and never shrunk."""
    scale = stage.layout.piece_scale
    if barred:
        lockup = stage.layout.lockups[at]
        return _rows(lockup.inset(lockup.w * 0.05, lockup.h * 0.08), count, lockup.h * 0.8 / TOKEN_HEIGHT)
    if count == 1:
        return [alone(stage, at)]
    ground = _ground(stage.layout, at, count)
    together = _rows(ground, count, scale)
    if not led or together[-1].scale == scale:
        return together
    w, h = TOKEN_WIDTH * scale, TOKEN_HEIGHT * scale
    if ground.w > ground.h:
        rest, x = ground.cut("right", w * 0.85)[1], ground.right - w / 2
    else:
        rest, x = ground.cut("bottom", h * 0.6)[1], ground.centre[0]
    return [*_rows(rest, count - 1, scale), Place((x, ground.bottom), scale)]


@lru_cache(maxsize=256)
def _ground(layout: BoardLayout, at: int, count: int) -> Box:
    """Trimmed, by as little as will do, until it covers no name or price."""
    cell = layout.cells[at]
    ground = cell.ground
    if at in layout.corners and count == 1:  # There is room for it without standing over the edge.
        ground = ground._replace(h=cell.box.bottom - ground.y)
    elif at == 0:
        ground = ground.inset(-12, 0)
    elif count > _CROWD and at not in layout.corners:
        ground = ground._replace(h=ground.h + 20) if cell.inward in ("left", "right") else ground.inset(-22, 0)
    for words in (box for other in layout.cells for box in (other.name, other.tag) if box):
        if words.overlaps(ground):
            cuts = {
                "left": words.right - ground.x,
                "right": ground.right - words.x,
                "top": words.bottom - ground.y,
                "bottom": ground.bottom - words.y,
            }
            ground = max((ground.cut(*cut)[1] for cut in cuts.items()), key=lambda rest: rest.w * rest.h)
    return ground


@lru_cache(maxsize=256)
def _rows(ground: Box, count: int, most: float) -> list[Place]:
    """From the back to the front, as large as they can be while enough of each shows."""

    def showing(scale: float, rows: int) -> float:
        """1 when they stand as close as they may."""
        dx, dy = _steps(ground, scale, ceil(count / rows), rows)
        fit = ground.w / (TOKEN_WIDTH * scale), (ground.h + 1) / (TOKEN_HEIGHT * scale)
        return min(dx / (TOKEN_WIDTH * scale * 0.7), dy / (TOKEN_HEIGHT * scale * 0.45), *fit)

    ways = [(most * scale, rows) for scale in _SCALES for rows in range(1, min(count, 3) + 1)]
    scale, rows = max(ways, key=lambda way: min(1, showing(*way)))
    across, found = ceil(count / rows), []
    dx, dy = _steps(ground, scale, across, rows)
    slack = (ground.w - TOKEN_WIDTH * scale - dx * (across - 1)) / 2 if rows > 1 else 0
    for number in range(count):
        row, place = divmod(number, across)
        in_row = min(across, count - row * across)
        x = ground.centre[0] + ((in_row - 1) / 2 - place) * dx + min(slack, dx / 4) * (-1) ** row
        found.append(Place((x, ground.bottom - row * dy), scale))
    return found[::-1]


def _steps(ground: Box, scale: float, across: int, rows: int) -> Point:
    """From one token to the next, along a row and between rows."""
    w, h = TOKEN_WIDTH * scale, TOKEN_HEIGHT * scale
    dx = (ground.w - w) / (across - 1) if across > 1 else w
    dy = (ground.h - h) / (rows - 1) if rows > 1 else h
    rise = 0.62 if ground.w > ground.h else 0.48  # On the sides, more would stand a token on the next space.
    return max(0, min(dx, w + 2)), max(0, min(dy, h * rise))
