"""The tokens on the board: where each stands, and how it makes room for the others."""

from math import dist, exp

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
_CROWDED = 0.8
_MARKERS = {
    "top": ((0.5, 0), "arrow-down"),
    "bottom": ((0.5, 1), "arrow-up"),
    "left": ((0, 0.5), "arrow-right"),
    "right": ((1, 0.5), "arrow-left"),
}


def spot(stage: Stage, at: int | None) -> Point:
    """Where a lone token's foot is."""
    art = _ground(stage, at)
    return art.centre[0], min(art.bottom - 5, art.centre[1] + SIZE / 2)


def _ground(stage: Stage, at: int | None) -> Box:
    return Box.around(stage.box.at(0.5, 0.41), 300, 44) if at is None else stage.layout.cells[at].art


def places(stage: Stage, table: Table, absent: int | None = None) -> dict[int, tuple[Point, float]]:
    """Each token's foot and scale. Those on one space stand side by side, and in two rows from four up."""
    together: dict[int | None, list[int]] = {}
    for seat, player in enumerate(table.players):
        if not player.out and seat != absent:
            together.setdefault(player.at, []).append(seat)
    found = {}
    for at, seats in together.items():
        (x, y), width = spot(stage, at), max(_ground(stage, at).w, 64)
        if at is not None and len(seats) > 1:
            x = Box.around((x, y), width + 12).kept_in(stage.layout.box).centre[0]
        crowded = len(seats) * SIZE * 0.8 > width
        half = (len(seats) + 1) // 2
        rows = [seats[:half], seats[half:]] if len(seats) > 3 and crowded else [seats]
        for depth, row in enumerate(rows):
            pitch = min(SIZE * 0.9, (width - 24) / max(1, len(row) - 1))
            for place, seat in enumerate(row):
                foot = x + (place - (len(row) - 1) / 2) * pitch, y - (16 if depth < len(rows) - 1 else 0)
                found[seat] = foot, _CROWDED if crowded else 1.0
    return found


class Tokens:
    def __init__(self) -> None:
        self.feet: dict[int, tuple[Point, float]] = {}
        self.settled = True

    def glide(self, wanted: dict[int, tuple[Point, float]], seconds: float | None) -> None:
        """Each eases towards its place. With no time given, or far to go, it is simply there."""
        self.settled, share = True, 1 - exp(-16 * (seconds or 0))
        for seat, (foot, scale) in wanted.items():
            now = self.feet.get(seat, (foot, scale))[0]
            if seconds is not None and 0.6 < dist(now, foot) < 90:
                wanted[seat], self.settled = (between(now, foot, share), scale), False
        self.feet = wanted


def draw_token(canvas: Screen, token: str, colour: str, foot: Point, scale: float = 1, lift: float = 0) -> None:
    size = SIZE * scale
    canvas.shadow(Box.around((foot[0] + 2, foot[1] - size * 0.3), size, size * 0.95), size / 2, 6, "#000000b0")
    canvas.stamp(_sprite(canvas, token, colour, size), (foot[0], foot[1] - size * 0.42 - lift))


def draw_marker(canvas: Screen, cell: Cell, colour: str) -> None:
    """Points from the middle of the board at the space of the player whose turn it is."""
    (x, y), arrow = _MARKERS[cell.inward]
    across, down = cell.box.at(x, y)
    marker = Box.around((across + (x - 0.5) * 34, down + (y - 0.5) * 34), 24)
    canvas.shadow(marker.moved(0, 2), 12, 4, "#000000b0")
    canvas.ellipse(marker, WHITE)
    canvas.ellipse(marker.inset(1.5), plate(colour))
    canvas.icon(arrow, marker.inset(4), ink_on(plate(colour)))


def draw_bars(canvas: Screen, foot: Point, scale: float = 1, drop: float = 0) -> None:
    cage = Box.around((foot[0], foot[1] - SIZE * scale * 0.42 - drop), SIZE * scale * 0.96, SIZE * scale * 1.08)
    for bar in range(5):
        canvas.rect(Box(cage.x + (cage.w - 3) * bar / 4, cage.y, 3, cage.h), ("#8a8f99", "#2c2f36"))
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
