"""The tokens on the board: where each stands, and how it makes room for the others."""

from math import dist, exp

import pygame
from pygame import Surface

from opoly_desktop.games.track.table import Table
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.colour import BLACK, WHITE, channels, mix
from opoly_desktop.painting.pieces import is_photograph, paint_badge, token_picture
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.board.stage import Stage
from opoly_desktop.ui.motion import between

SIZE = 42.0
_CROWDED = 0.8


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
    canvas.ellipse(Box.around((foot[0] + 1, foot[1] + 2), round(size * (1.1 - lift / 150)), size * 0.42), "#00000058")
    canvas.stamp(_sprite(canvas, token, colour, size), (foot[0], foot[1] - size * 0.42 - lift))


def draw_bars(canvas: Screen, foot: Point, scale: float = 1, drop: float = 0) -> None:
    cage = Box.around((foot[0], foot[1] - SIZE * scale * 0.42 - drop), SIZE * scale * 0.96, SIZE * scale * 1.08)
    for bar in range(5):
        canvas.rect(Box(cage.x + (cage.w - 3) * bar / 4, cage.y, 3, cage.h), ("#8a8f99", "#2c2f36"))
    for y in cage.y, cage.bottom - 4:
        canvas.rect(Box(cage.x - 2, y, cage.w + 4, 4), "#2c2f36", 2)


def _sprite(canvas: Screen, token: str, colour: str, size: float) -> Surface:
    """The piece on a base, and edged in its player's colour so that it stands out from any picture."""

    def paint(own: Screen) -> None:
        figure, asset = own.box.middle(size), token_picture(own.theme, token)
        base = Box.around(figure.at(0.5, 0.9), size * 0.96, size * 0.34)
        own.ellipse(base.moved(0, 2.5), mix(colour, BLACK, 0.45))
        own.ellipse(base, (mix(colour, WHITE, 0.35), colour))
        if is_photograph(asset):
            paint_badge(own, token, colour, figure.inset(size * 0.05).moved(0, -2))
        elif image := own.image(asset, size * 0.94, size * 0.94):
            x, y = figure.centre[0], figure.centre[1] - 1
            for edge, reach in (mix(colour, BLACK, 0.55), 3.6), (colour, 2.7):
                shape = image.copy()
                shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
                shape.fill((*channels(edge)[:3], 0), special_flags=pygame.BLEND_RGBA_ADD)
                for angle in range(0, 360, 30):
                    dx, dy = pygame.Vector2(reach, 0).rotate(angle)
                    own.stamp(shape, (x + dx, y + dy))
            own.stamp(image, (x, y))

    return canvas.sprite(("token", token, colour), size + 14, size + 16, paint)
