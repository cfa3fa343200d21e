"""What stands on the board, as sprites: tokens on their bases, and buildings. The lamp is up and to the left."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import Color, Surface

from opoly_desktop.painting import sprites
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, WHITE, channels, ink_on, is_dark, mix, plate
from opoly_desktop.painting.groups import group_mark
from opoly_desktop.painting.pieces import is_photograph, paint_building, paint_emblem, token_picture
from opoly_desktop.painting.screen import Screen

TOKEN_WIDTH, TOKEN_HEIGHT = 56.0, 63.0
"""With its outline."""
POINTER = 22.0
FINE = 2
_RIM = 2.5
VEIL, DIMMING = "#0d0f1c", 0.56
"""What lies over all that is not lit, and how thickly. A theme's own colour would turn its paper to mud."""
_KEYLINE = "#14181b"
_PALE, _UMBER = 180, "#5c390e"
"""A building paler than this grey has a brown edge. Black would make an iron-bound chest of a bale."""
_MARGIN = 10.0


def base_of(token: Box) -> Box:
    return token.cut("bottom", token.h * 0.36)[0]


def token_sprite(canvas: Screen, token: str, colour: str, lit: bool) -> Surface:
    """The figure on a base of its player's colour. A pale edge and a deep shadow lift it off a board of pictures.

    It is `FINE` times as large as it is shown, since a sprite that is shrunk only a little is blurred.
    """
    w, h = TOKEN_WIDTH + 2 * _MARGIN, TOKEN_HEIGHT + 2 * _MARGIN

    def paint(own: Screen) -> None:
        box = own.box.middle(TOKEN_WIDTH, TOKEN_HEIGHT).inset(_RIM)

        def paint_piece(layer: Screen) -> None:
            _paint_base(colour, box.cut("bottom", 23)[0], layer)
            _paint_figure(token, colour, box.inset(3, 0).cut("bottom", 12.5)[1], layer)

        is_night = is_dark(own.colours.paper)  # No shadow shows, so the edge must do its work.
        rims = [(WHITE, _RIM + 1.4 + lit + 1.1 * is_night), (colour, _RIM - 0.3)]
        whole = _drawn(own, partial(_stamp_rimmed, _drawn(own, paint_piece), [*rims, (_KEYLINE, 0.8)]))
        own.stamp(_blurred(whole, 3 * own.scale), own.box.moved(2, 2).centre)
        _stamp_shadowed(whole, 1.5, own)

    return canvas.sprite(
        ("token", token, colour, lit),
        FINE * w,
        FINE * h,
        lambda own: own.stamp(_drawn(own.finer(FINE).blank(w, h), paint), own.box.centre),
    )


def building_sprite(canvas: Screen, level: int, w: float, h: float = 0) -> Surface:
    """With a dark edge and a shadow. A white edge would make a sticker of it."""
    w, h = round(w), round(h or w)

    def paint(own: Screen) -> None:
        building = _drawn(own, lambda layer: paint_building(layer, level, layer.box.middle(w, h), small=True))
        is_pale = Color(pygame.transform.average_color(building, consider_alpha=True)).grayscale().r > _PALE
        _stamp_shadowed(_drawn(own, partial(_stamp_rimmed, building, [(_UMBER if is_pale else _KEYLINE, 1)])), 1, own)

    def paint_finely(own: Screen) -> None:
        fine = _drawn(own.finer(FINE).blank(own.box.w, own.box.h), paint)
        own.stamp(pygame.transform.smoothscale(fine, own.surface.size), own.box.centre)

    return canvas.sprite(("building", level), w + 10, h + 10, paint_finely)


def pointer_sprite(canvas: Screen, colour: str, turn: int) -> Surface:
    """It points down until it is turned clockwise. Its tip is just past the sprite's middle."""
    coats = (
        f'<path d="M-7.5 -7.5H7.5L0 2Z" fill="{colour}" stroke="{ink}" stroke-width="{width}"/>'
        for ink, width in ((_KEYLINE, 5), (WHITE, 3), (colour, 0.5))
    )
    shapes = f'<g transform="rotate({turn})" stroke-linejoin="round">{"".join(coats)}</g>'
    return sprites.drawing(shapes, POINTER / 2, round(POINTER * canvas.scale))


def count_sprite(canvas: Screen, count: int, side: float) -> Surface:
    def paint(own: Screen) -> None:
        own.ellipse(own.box, WHITE)
        own.ellipse(own.box.inset(1.2), _KEYLINE)
        own.text(str(count), own.box.inset(0, -4), 0.85 * side / own.text_scale, WHITE, "bold", lines=1)

    return canvas.sprite(("count", count), side, side, paint)


@sprites.kept
def shrunk(sprite: Surface, height: int) -> Surface:
    return pygame.transform.smoothscale(sprite, (max(1, round(sprite.width * height / sprite.height)), height))


def paint_group_mark(canvas: Screen, group: str, box: Box) -> None:
    """In an ink that shows on the group's colour."""
    if image := canvas.image(group_mark(canvas.theme, group), box.w, box.h):
        canvas.stamp(_silhouette(image, ink_on(plate(canvas.theme.groups[group].colour))), box.centre)


@sprites.kept
def _silhouette(sprite: Surface, colour: str) -> Surface:
    return _shape(sprite, colour)


@sprites.kept
def dimmed(sprite: Surface) -> Surface:
    """As it would look under the veil that dims a space, which cannot cover what leans out of the space."""
    shaded = sprite.copy()
    shaded.fill(channels(mix(WHITE, BLACK, DIMMING)), special_flags=pygame.BLEND_RGB_MULT)
    shaded.fill(channels(mix(BLACK, VEIL, DIMMING)), special_flags=pygame.BLEND_RGB_ADD)
    return shaded


def _paint_base(colour: str, box: Box, canvas: Screen) -> None:
    """A solid disc. With a rim round a darker middle, a bust on it would seem to sit in a tub."""
    top = box.inset(1, 0).cut("top", box.h - 6)[0]
    for depth in 6, 4.5, 3, 1.5:
        canvas.ellipse(top.moved(0, depth), mix(colour, BLACK, 0.3))
    canvas.ellipse(top, (mix(colour, BLACK, 0.12), mix(colour, WHITE, 0.2)))


def _paint_figure(token: str, colour: str, box: Box, canvas: Screen) -> None:
    """A photograph stands in a frame. A drawing stands on its lowest point, whatever margin it was drawn with."""
    asset = token_picture(canvas.theme, token)
    if is_photograph(asset):
        frame = box.inset(2.5, 0).cut("top", 2)[1]
        canvas.rect(frame, colour, 10)
        canvas.picture(asset, frame.inset(2), cover=True, radius=8)
    elif image := canvas.image(asset, box.h, box.h):
        image = image.subsurface(image.get_bounding_rect(40))
        w, h = (max(1, length) / canvas.scale for length in image.size)
        fit = min(box.w / w, box.h / h)
        size = max(1, round(image.width * fit)), max(1, round(image.height * fit))
        canvas.stamp(pygame.transform.smoothscale(image, size), (box.centre[0], box.bottom - h * fit / 2))
    if not canvas.theme.token(token).picture:
        paint_emblem(canvas, token, colour, Box.around(box.at(0.5, 0.22), 20))


def _drawn(canvas: Screen, paint: Callable[[Screen], object]) -> Surface:
    layer = canvas.blank(canvas.box.w, canvas.box.h)
    paint(layer)
    return layer.surface


def _shape(layer: Surface, colour: str) -> Surface:
    shape = layer.copy()
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shape.fill(channels(colour), special_flags=pygame.BLEND_RGBA_MULT)
    return shape


def _blurred(layer: Surface, pixels: float) -> Surface:
    return pygame.transform.box_blur(_shape(layer, BLACK), max(1, round(pixels)))


def _stamp_shadowed(layer: Surface, reach: float, canvas: Screen) -> None:
    canvas.stamp(_blurred(layer, reach * canvas.scale), canvas.box.moved(reach, reach).centre, 0.5)
    canvas.stamp(layer, canvas.box.centre)


def _stamp_rimmed(layer: Surface, rims: Iterable[tuple[str, float]], canvas: Screen) -> None:
    """Each rim is the layer's shape in one colour, grown all round. The widest comes first."""
    for colour, reach in rims:
        shape = _shape(layer, colour)
        for angle in range(0, 360, 45 if reach < 2 else 20):
            x, y = pygame.Vector2(reach, 0).rotate(angle) + canvas.box.centre
            canvas.stamp(shape, (x, y))
    canvas.stamp(layer, canvas.box.centre)
