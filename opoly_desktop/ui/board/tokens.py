"""The tokens on the board: where each stands, and how it makes room for the others."""

from functools import lru_cache
from math import ceil, dist, exp

import pygame
from pygame import Surface

from opoly_desktop.games.track.table import Table
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.colour import BLACK, WHITE, ink_on, mix, plate
from opoly_desktop.painting.geometry import Cell
from opoly_desktop.painting.pieces import is_photograph, token_picture
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.board.stage import Stage
from opoly_desktop.ui.motion import between

SIZE = 45.0
_LONE, _SMALLEST = 34, 24
_MARKERS = {
    "bottom": ((0.5, 1), "arrow-up"),
    "left": ((0, 0.5), "arrow-right"),
    "right": ((1, 0.5), "arrow-left"),
}


def spot(stage: Stage, at: int | None) -> Point:
    """Where a lone token's centre is."""
    return _ground(stage, at).centre


def _ground(stage: Stage, at: int | None) -> Box:
    return Box.around(stage.box.at(0.5, 0.41), 380, SIZE) if at is None else stage.layout.cells[at].art.inset(-1, 0.5)


def places(stage: Stage, table: Table, absent: int | None = None) -> dict[int, tuple[Point, float]]:
    """Each token's centre and scale."""
    together: dict[int | None, list[int]] = {}
    for seat, player in enumerate(table.players):
        if not player.out and seat != absent:
            together.setdefault(player.at, []).append(seat)
    return {
        seat: place
        for at, seats in together.items()
        for seat, place in zip(seats, _arrange(_ground(stage, at), len(seats)), strict=True)
    }


@lru_cache(maxsize=256)
def _arrange(ground: Box, count: int) -> list[tuple[Point, float]]:
    """Tokens keep to a space's picture, clear of its name: in the rows that let them be largest, or two aslant."""

    def size_in(rows: int) -> float:
        return min(SIZE, ground.w / ceil(count / rows), ground.h / rows)

    rows = max((1, 2, 3), key=size_in)
    size = round(max(size_in(rows), _SMALLEST if count > 1 else _LONE))
    if count == 2 and (aslant := round(min(SIZE, ground.w * 0.66, ground.h * 0.66))) > size:
        room = ground.inset(aslant / 2)
        return [(room.at(corner, corner), aslant / SIZE) for corner in (0, 1)]
    across, found = ceil(count / rows), []
    dx = min(size + 2, (ground.w - size) / max(1, across - 1))
    dy = min(size + 1, (ground.h - size) / max(1, rows - 1))
    for number in range(count):
        row, place = divmod(number, across)
        in_row = min(across, count - row * across)
        x, y = ground.centre
        found.append(((x + (place - (in_row - 1) / 2) * dx, y + (row - (rows - 1) / 2) * dy), size / SIZE))
    return found


class Tokens:
    def __init__(self) -> None:
        self.centres: dict[int, tuple[Point, float]] = {}
        self.settled = True

    def glide(self, wanted: dict[int, tuple[Point, float]], seconds: float | None) -> None:
        """Each eases towards its place. With no time given, or far to go, it is simply there."""
        self.settled, share = True, 1 - exp(-16 * (seconds or 0))
        for seat, (centre, scale) in wanted.items():
            now = self.centres.get(seat, (centre, scale))[0]
            if seconds is not None and 0.6 < dist(now, centre) < 90:
                wanted[seat], self.settled = (between(now, centre, share), scale), False
        self.centres = wanted


def draw_token(canvas: Screen, token: str, colour: str, centre: Point, scale: float = 1, lift: float = 0) -> None:
    size = SIZE * scale
    canvas.shadow(Box.around((centre[0] + 1, centre[1] + 3), size), size / 2, 5, "#000000b0")
    canvas.stamp(_sprite(canvas, token, colour, size), (centre[0], centre[1] - lift))


def draw_glow(canvas: Screen, colour: str, centre: Point, scale: float) -> None:
    """Round the token of the player whose turn it is."""
    size = SIZE * scale + 9
    canvas.shadow(Box.around(centre, size), size / 2, 5, colour)


def draw_marker(canvas: Screen, cell: Cell, colour: str) -> None:
    """Points from the middle of the board at the space of the player whose turn it is."""
    (x, y), arrow = _MARKERS[cell.inward]
    across, down = cell.box.at(x, y)
    marker = Box.around((across + (x - 0.5) * 34, down + (y - 0.5) * 34), 24)
    canvas.shadow(marker.moved(0, 2), 12, 4, "#000000b0")
    canvas.ellipse(marker, WHITE)
    canvas.ellipse(marker.inset(1.5), plate(colour))
    canvas.icon(arrow, marker.inset(4), ink_on(plate(colour)))


def draw_bars(canvas: Screen, centre: Point, scale: float = 1, drop: float = 0) -> None:
    cage = Box.around((centre[0], centre[1] - drop), SIZE * scale * 0.96, SIZE * scale * 1.08)
    for bar in range(4):
        canvas.rect(Box(cage.x + (cage.w - 2.5) * bar / 3, cage.y, 2.5, cage.h), ("#8a8f99", "#2c2f36"))
    for y in cage.y, cage.bottom - 4:
        canvas.rect(Box(cage.x - 2, y, cage.w + 4, 4), "#2c2f36", 2)


def _sprite(canvas: Screen, token: str, colour: str, size: float) -> Surface:
    """The piece on a thick counter of its player's colour, which stands out from any picture."""

    def paint(own: Screen) -> None:
        counter, asset = own.box.middle(size), token_picture(own.theme, token)
        own.ellipse(counter.inset(-1.2).moved(0, 3), mix(colour, BLACK, 0.75))
        own.ellipse(counter.inset(-1.2), mix(colour, BLACK, 0.75))
        own.ellipse(counter.moved(0, 2.4), "#b9b6ad")
        own.ellipse(counter, WHITE)
        own.ellipse(counter.inset(1.8), (mix(colour, WHITE, 0.08), mix(colour, BLACK, 0.18)))
        if is_photograph(asset):
            face = counter.inset(size * 0.13)
            own.picture(asset, face, cover=True, radius=face.w / 2)
        elif image := own.image(asset, size * 0.76, size * 0.76):
            x, y = counter.at(0.5, 0.47)
            halo = image.copy()
            halo.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
            for angle in range(0, 360, 45):
                dx, dy = pygame.Vector2(1, 0).rotate(angle)
                own.stamp(halo, (x + dx, y + dy))
            own.stamp(image, (x, y))

    return canvas.sprite(("token", token, colour), size + 10, size + 10, paint)
