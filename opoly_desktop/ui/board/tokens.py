"""The tokens on the board, the cell that holds them, and the tray in which they wait."""

from math import dist, exp

from opoly_desktop.painting.board import CELL_RADIUS
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, WHITE, faded, is_dark
from opoly_desktop.painting.figures import FINE, POINTER, base_of, dimmed, pointer_sprite, shrunk, token_sprite
from opoly_desktop.painting.geometry import Cell
from opoly_desktop.painting.pieces import JailPart, jail_part
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.board.places import Place
from opoly_desktop.ui.motion import between

_POOL_EDGE = 11.0
_POINTING = {"top": 0, "right": 90, "bottom": 180, "left": 270}
"""How far a pointer is turned, on each side of a space."""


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


def draw_pointers(canvas: Screen, cell: Cell, colours: list[str]) -> None:
    """One for each token on the space. They lie along the stage's edge, where nothing else is like them."""
    clear = -1 if cell.inward == "top" else 3  # Of the token, and along the foot of the stage of the buttons too.
    edge = cell.box.grown(cell.inward, clear).cut(cell.inward, 0)[0]
    pitch = min(POINTER, max(edge.w, edge.h) / len(colours))
    for place, colour in enumerate(colours):
        along = (place - (len(colours) - 1) / 2) * pitch
        centre = edge.moved(*((0, along) if cell.on_side else (along, 0))).centre
        canvas.stamp(pointer_sprite(canvas, colour, _POINTING[cell.inward]), centre)


def draw_turn_ring(canvas: Screen, space: Box, colour: str) -> None:
    """Round the space of the player whose turn it is."""
    if is_dark(canvas.colours.paper):  # There a coloured ring is one more neon tube.
        canvas.outline(space.inset(-1), WHITE, CELL_RADIUS + 1, 3.5)
        return
    canvas.outline(space.inset(-3), WHITE, CELL_RADIUS + 3, 3)
    canvas.outline(space.inset(-2), colour, CELL_RADIUS + 2, 3.5)


def draw_tray(canvas: Screen, box: Box, label: float, paper: str) -> None:
    canvas.rect(box, paper, CELL_RADIUS)
    if label:
        canvas.text("Ready to go", box.cut("bottom", label + 2)[0].inset(2, 0), 12, canvas.colours.ink, "bold", lines=1)
