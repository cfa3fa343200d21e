"""Tokens, buildings and the small pictures on spaces."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import Protocol

from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BAD, BLACK, GOOD, SEAT_COLOURS, WHITE, channels, mix
from opoly_desktop.painting.geometry import Cell
from opoly_desktop.themes.model import Asset, Theme

PAWN, COIN, NOTE, TROPHY, ICON = (Asset("", f"art/{name}.svg") for name in ("pawn", "coin", "note", "trophy", "icon"))
_EMBLEMS = "heart", "star", "moon", "crown", "zap", "anchor", "clover", "music", "sun", "gem", "bell", "flag"


class Seated(Protocol):
    @property
    def token(self) -> str: ...


def seat_colours(theme: Theme, players: Sequence[Seated]) -> list[str]:
    """A token's own colour, or else a seat's colour that is not close to one of those."""
    return _seat_colours(tuple(theme.token(player.token).colour for player in players))


@lru_cache(maxsize=16)
def _seat_colours(own: tuple[str, ...]) -> list[str]:
    def is_free(colour: str) -> bool:
        pairs = (zip(channels(colour), channels(other), strict=True) for other in own if other)
        return all(sum(abs(a - b) for a, b in pair) > 70 for pair in pairs)

    spare = iter(sorted(SEAT_COLOURS, key=is_free, reverse=True) * 4)
    return [colour or next(spare) for colour in own]


def token_picture(theme: Theme, token: str) -> Asset:
    return theme.token(token).picture or PAWN


def is_photograph(asset: Asset | None) -> bool:
    return asset is not None and not asset.is_drawing


def paint_vignette(canvas: Canvas, asset: Asset | None, box: Box) -> None:
    """A drawing is shown whole. A photograph fills the box."""
    if is_photograph(asset):
        canvas.picture(asset, box.middle(min(box.w, box.h * 1.7), box.h).inset(1), cover=True, radius=4)
    else:
        canvas.picture(asset, box)


def paint_badge(canvas: Canvas, token: str, colour: str, box: Box, small: bool = False) -> None:
    """A player's token, in a ring of their colour. If it is `small`, the token takes all the room there is."""
    canvas.ellipse(box, (mix(colour, WHITE, 0.15), mix(colour, BLACK, 0.15)))
    face, asset = box.inset(max(1.2, box.w * 0.08)), canvas.theme.token(token).picture
    if not asset:
        paint_emblem(canvas, token, colour, face)
    elif is_photograph(asset):
        canvas.picture(asset, face, cover=True, radius=face.w / 2)
    else:
        canvas.ellipse(face, (mix(colour, WHITE, 0.92), mix(colour, WHITE, 0.6)))
        drawing = _plainest(asset) if small else asset
        canvas.picture(drawing, face if small and drawing == asset else face.inset(face.w * 0.08))


def paint_emblem(canvas: Canvas, token: str, colour: str, box: Box) -> None:
    """For a token with no picture, so that colour is not all that tells it from the others."""
    number = next((number for number, each in enumerate(canvas.theme.tokens) if each.name == token), 0)
    canvas.ellipse(box, WHITE)
    canvas.icon(_EMBLEMS[number % len(_EMBLEMS)], box.inset(box.w * 0.14), mix(colour, BLACK, 0.6))


@lru_cache(maxsize=64)
def _plainest(drawing: Asset) -> Asset:
    """A shipped pawn, which when small would differ from the rest only in colour, has its emblem beside it."""
    mark = drawing._replace(file=drawing.file.replace(".svg", "-mark.svg"))
    return mark if drawing.is_shipped and mark.path.is_file() else drawing


def paint_building(canvas: Canvas, level: int, box: Box) -> None:
    """One house, or a hotel."""
    if asset := canvas.theme.art.get("hotel" if level == HOTEL else "house"):
        canvas.picture(asset, box)
    else:
        canvas.icon("hotel" if level == HOTEL else "house", box, BAD if level == HOTEL else GOOD)


def building_boxes(cell: Cell, level: int, scale: float = 1) -> list[Box]:
    """Where a lot's buildings stand: in a straight row along its band, or in two where that lets them be larger."""
    band = cell.band
    assert band
    if level == HOTEL:
        return [band.middle(round(21 * scale))]
    depth, length = sorted((band.w, band.h))
    rows = 2 if length < level * depth / 2 else 1
    across = max(1, ceil(level / rows))
    pitch = min(18, (length - 1) / across)
    side, boxes = min(depth / rows, int(pitch - 0.2)), []
    for row, place in (divmod(number, across) for number in range(level)):
        along, out = (place - (across - 1) / 2) * pitch, (row - (rows - 1) / 2) * side
        boxes.append(band.middle(side).moved(*((out, along) if band.h > band.w else (along, out))))
    return boxes
