"""Where each token stands, and how it makes room for the others."""

from functools import lru_cache
from typing import NamedTuple

from opoly_desktop.games.track.table import BANK, Table
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.figures import TOKEN_HEIGHT, TOKEN_WIDTH
from opoly_desktop.painting.geometry import BAND
from opoly_desktop.painting.plots import built_depth
from opoly_desktop.ui.board.stage import Stage

_BESIDE_TRAY = 38.0
_FLANKING = 0.85
"""The scale of two tokens with a picture between them."""
_LEAST_ALONE = 0.7
"""The scale of the smallest token that keeps off its band."""
_KERB = 9.0
"""How far a lone token reaches onto a band above or below the stage, where the picture's place is low."""
_VERGE = 6.0
"""How far several tokens reach onto a plot at the board's side, which leaves them little room."""
_UNDER_POINTER = 6.0
"""A pointer that touches a token looks like a part of it."""
_CROWD = 4
_GROWTHS = 1.14, 1.07, 1
_ZIGZAGS = (0.8, 0.22), (0.7, 0.55)
_ASLANT = 0.6, 0.42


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
    """What the tokens that have not started stand in: on the start, beside any that have come round to it."""
    spaces = {player.at for player in table.players if not player.out}
    return stage.layout.cells[0].ground.cut("left", _BESIDE_TRAY * (0 in spaces))[1] if None in spaces else None


def tray_label(table: Table) -> float:
    """The height of the tray's label. A crowd needs the room."""
    return 16 * (sum(player.at is None and not player.out for player in table.players) <= _CROWD)


def alone(stage: Stage, at: int) -> Place:
    return _arranged(_room(stage, at, 0), 1)[0]


def places(stage: Stage, table: Table) -> dict[int, Place]:
    together: dict[tuple[int | None, bool], list[int]] = {}
    for seat, player in enumerate(table.players):
        if not player.out:
            together.setdefault((player.at, is_barred(stage, table, seat)), []).append(seat)
    found: dict[int, Place] = {}
    for (at, barred), seats in together.items():
        found |= zip(seats, _on_space(stage, table, at, len(seats), barred), strict=True)
        if table.turn in seats and at is not None and not barred and len(seats) > 1:
            found |= _stepping_forward(table.turn, {seat: found[seat] for seat in seats})
    return found


def _stepping_forward(leader: int, crowd: dict[int, Place]) -> dict[int, Place]:
    """The player whose turn it is changes places with the token in front, and grows as far as it hides nobody."""
    front = max(crowd, key=lambda seat: (crowd[seat].foot[1], seat == leader))
    left, top = (min(place.box[axis] for place in crowd.values()) for axis in (0, 1))
    room = Box(left, top, max(place.box.right for place in crowd.values()) - left, crowd[front].foot[1] - top)
    for growth in _GROWTHS:
        scale = min(1, crowd[front].scale * growth, room.w / TOKEN_WIDTH, room.h / TOKEN_HEIGHT)
        grown = crowd[front]._replace(scale=scale).box.kept_in(room)
        figure = grown.inset(grown.w / 5)  # Its corners are empty.
        others = (place.box for seat, place in crowd.items() if seat != front)
        if not any(figure.overlaps(box.inset(box.w / 4, box.h / 8)) for box in others):
            break
    return {front: crowd[leader], leader: Place(grown.at(0.5, 1), scale)}


def _on_space(stage: Stage, table: Table, at: int | None, count: int, barred: bool) -> list[Place]:
    tray = waiting_tray(stage, table)
    if at is None:
        assert tray
        return _arranged(tray.cut("bottom", tray_label(table), 2)[1].inset(2, 2.5), count)
    ground = stage.layout.cells[at].ground
    if barred:
        lockup = stage.layout.lockups[at]
        return _arranged(
            lockup.inset(lockup.w * (0.16 if count == 1 else -0.06 if count == 2 else 0.05), lockup.h * 0.1), count
        )
    if at == 0 and tray:
        return _arranged(ground.cut("left", _BESIDE_TRAY - 2)[0], count)
    room = _room(stage, at, table.level[at], count)
    if picture_in_view(stage, table, at, count):
        sides = room.cut("right", TOKEN_WIDTH)[0], room.cut("left", TOKEN_WIDTH)[0]
        return [
            _arranged(side.cut("bottom", TOKEN_HEIGHT * (1 if count == 1 else _FLANKING))[0], 1)[0]
            for side in sides[:count]
        ]
    return _arranged(room, count)


def picture_in_view(stage: Stage, table: Table, at: int, count: int) -> Box | None:
    """Where a corner's picture is beside one token or between two. Elsewhere, and in a crowd, they take its place."""
    cell = stage.layout.cells[at]
    is_taken = at in stage.layout.lockups or table.owner[at] != BANK or (at == 0 and waiting_tray(stage, table))
    is_roomy = at in stage.layout.corners and cell.ground.w >= 2 * TOKEN_WIDTH and cell.ground.h >= TOKEN_HEIGHT
    if is_taken or not is_roomy or count > 2:
        return None
    return (
        cell.art.cut("left", min(cell.art.h, cell.art.w - TOKEN_WIDTH - 4))[0].moved(3, 0) if count == 1 else cell.art
    )


def _room(stage: Stage, at: int, level: int, count: int = 1) -> Box:
    """In the picture's place. Several spread onto the band, unless it is built on."""
    cell = stage.layout.cells[at]
    if at in stage.layout.corners:
        built = min(0, BAND - built_depth(cell, level, stage.layout.piece_scale))
        return cell.ground.grown(cell.inward, built).inset(2 * (count > _CROWD))
    if level:
        built = built_depth(cell, level, stage.layout.piece_scale)
        return cell.ground.grown(cell.inward, BAND - built + _VERGE * (count > 1 and cell.on_side))
    ground = cell.ground if cell.on_side else cell.ground.grown(cell.outward, -2)
    if not cell.band:
        return ground.grown(cell.inward, -1 if cell.on_side else -_UNDER_POINTER)
    if count > 1 or (cell.on_side and ground.w < TOKEN_WIDTH * _LEAST_ALONE):
        return ground.grown(cell.inward, BAND - 1)
    return ground.grown(cell.inward, _KERB * (not cell.on_side))


@lru_cache(maxsize=256)
def _arranged(ground: Box, count: int) -> list[Place]:
    """In the middle of the ground, in whichever formation lets them be largest."""

    def fitted(feet: list[Point]) -> list[Place]:
        (left, right), (back, front) = ((min(lengths), max(lengths)) for lengths in zip(*feet, strict=True))
        wide, high = (right - left + 1) * TOKEN_WIDTH, (front - back + 1) * TOKEN_HEIGHT
        scale = min(1, ground.w / wide, ground.h / high)
        group, w, h = ground.middle(wide * scale, high * scale), TOKEN_WIDTH * scale, TOKEN_HEIGHT * scale
        return [Place((group.x + (x - left + 0.5) * w, group.bottom + (y - front) * h), scale) for x, y in feet]

    best = max(map(fitted, _formations(count)), key=lambda found: round(found[0].scale, 2))
    ranks = fitted(_rows(count, -(-count // 2)))
    return ranks if count > _CROWD and ranks[0].scale > 0.8 * best[0].scale else best  # A crowd stands in two ranks.


def _rows(count: int, across: int) -> list[Point]:
    """A short last row is in the middle."""
    pitch, spots = 1.12 if count > _CROWD else 0.96, [divmod(number, across) for number in range(count)]
    return [(pitch * (place + -count % across / 2 * (row == spots[-1][0])), 0.94 * row) for row, place in spots]


def _formations(count: int) -> list[list[Point]]:
    """Ways to stand so that every base shows, in tokens' widths and heights: rows, staggered rows and zigzags."""
    found: list[list[Point]] = []
    for across in range(count, 0, -1):
        found.append(_rows(count, across))
        if across > 1 and -count % across <= 1:  # The last row lacks one at most.
            spots = (divmod(number, across) for number in range(count))
            found.append([(place + row % 2 / 2, 0.8 * row) for row, place in spots])
    zigzags = _ZIGZAGS if count > 2 else (_ASLANT,)
    return [*found, *([(x * number, y * (number % 2)) for number in range(count)] for x, y in zigzags)]
