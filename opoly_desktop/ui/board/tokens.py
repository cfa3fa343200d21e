"""The tokens on the board, the cell that holds them, and the tray in which they wait."""

from math import dist, exp

from opoly_desktop.painting.board import CELL_RADIUS
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on
from opoly_desktop.painting.figures import FINE, base_of, dimmed, shrunk, token_sprite
from opoly_desktop.painting.pieces import JailPart, jail_part
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.board.places import Place
from opoly_desktop.ui.motion import between

_POOL_EDGE = 11.0


class Tokens:
    def __init__(self) -> None:
        self.places: dict[int, Place] = {}
        self.settled = True

    def glide(self, wanted: dict[int, Place], seconds: float | None) -> None:
        """Each eases towards its place. With no time given, or far to go, it is simply there."""
        self.settled, share = True, 1 - exp(-16 * (seconds or 0))
        for seat, place in wanted.items():
            now = self.places.get(seat, place)
            way = dist(now.foot, place.foot) + 30 * abs(now.scale - place.scale)
            if seconds is not None and 0.6 < way < 120:
                wanted[seat], self.settled = part_way(now, place, share), False
        self.places = wanted


def part_way(start: Place, end: Place, share: float) -> Place:
    return Place(between(start.foot, end.foot, share), start.scale + (end.scale - start.scale) * share)


def draw_token(
    canvas: Screen, token: str, colour: str, place: Place, lit: bool, lift: float = 0, dim: bool = False
) -> None:
    """Lifted, it comes nearer the eye, and its shadow pales on the board."""
    sprite, box = token_sprite(canvas, token, colour, lit), place.box
    base = base_of(box)
    shadow = Box.around(base.at(0.55, 0.45), round(base.w), round(base.h))
    canvas.shadow(shadow, base.h / 2, round(5 * place.scale), faded(BLACK, 0.6 - 0.1 * min(3, lift // 5)))
    size = place.scale * (1 + lift / 140)
    sprite = shrunk(sprite, max(1, round(sprite.height / FINE * (1 if lift else size))))
    if dim:
        sprite = dimmed(sprite)
    canvas.stamp(sprite, box.moved(0, -lift).centre, stretch=(size, size) if lift else (1, 1))


def draw_lockup(canvas: Screen, at: int, part: JailPart, box: Box, opacity: float = 1, dim: bool = False) -> None:
    """Over the jail's picture: the cell goes behind its tokens, and the bars in front."""
    if image := canvas.image(jail_part(canvas.theme, at, part), box.w, box.h):
        canvas.stamp(dimmed(image) if dim else image, box.centre, opacity)


def draw_pool(canvas: Screen, space: Box, place: Place, colour: str) -> None:
    """A pool of its player's colour, by which a token is found on a board full of pictures. It stays on the space."""
    pool = place.box.inset(-4 * place.scale, 1).moved(0, 2 * place.scale)
    lit = pool.inset(-_POOL_EDGE).overlap(space.inset(1))
    within = Box(*map(round, pool.moved(-lit.x, -lit.y)))

    def paint(own: Screen) -> None:
        own.shadow(within, within.h / 2, round(_POOL_EDGE * place.scale), faded(colour, 0.85))

    canvas.stamp(canvas.sprite(("pool", within, colour), round(lit.w), round(lit.h), paint), lit.centre)


def draw_turn_ring(canvas: Screen, space: Box, colour: str) -> None:
    """Round the space of the player whose turn it is."""
    is_night = ink_on(canvas.colours.paper) == WHITE  # There a coloured ring alone is one more neon tube.
    canvas.outline(space.inset(-3 - 2 * is_night), WHITE, CELL_RADIUS + 3 + 2 * is_night, 3 + 2 * is_night)
    canvas.outline(space.inset(-2 + is_night), colour, CELL_RADIUS + 2, 3.5 - is_night)


def draw_tray(canvas: Screen, box: Box, label: float, paper: str) -> None:
    canvas.rect(box, paper, CELL_RADIUS)
    if label:
        canvas.text("Ready to go", box.cut("bottom", label + 2)[0].inset(2, 0), 12, canvas.colours.ink, "bold", lines=1)
