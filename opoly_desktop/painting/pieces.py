"""Tokens, buildings and the small pictures on spaces."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BAD, BLACK, GOOD, SEAT_COLOURS, WHITE, channels, mix
from opoly_desktop.painting.geometry import Cell
from opoly_desktop.themes.model import Asset, Theme

PAWN, COIN, NOTE, TROPHY, ICON = (Asset("", f"art/{name}.svg") for name in ("pawn", "coin", "note", "trophy", "icon"))
_EMBLEMS = "heart", "star", "moon", "crown", "zap", "anchor", "clover", "music", "sun", "gem", "bell", "flag"
_LEAST_HOUSE, _LARGE_HOUSE, _HOTEL, _LEAST_COUNT = 18.0, 21.0, 23.0, 14.0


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
    """A shipped drawing that would be unclear when small, such as a pawn or a bale, has a plainer one beside it."""
    mark = drawing._replace(file=drawing.file.replace(".svg", "-mark.svg"))
    return mark if drawing.is_shipped and mark.path.is_file() else drawing


def paint_building(canvas: Canvas, level: int, box: Box, small: bool = False) -> None:
    """One house, or a hotel."""
    if asset := canvas.theme.art.get("hotel" if level == HOTEL else "house"):
        canvas.picture(_plainest(asset) if small else asset, box)
    else:
        canvas.icon("hotel" if level == HOTEL else "house", box, BAD if level == HOTEL else GOOD)


def building_boxes(cell: Cell, level: int, scale: float = 1) -> list[Box]:
    """Where a lot's buildings stand: in a row along its band, or all as one beside their `count_box`."""
    if level == HOTEL:
        return _along_band(cell, 1, _HOTEL * scale)
    if _has_row(cell):
        return _along_band(cell, level, _LARGE_HOUSE * scale)
    return _along_band(cell, min(level, 2), _LARGE_HOUSE * scale)[:1] * level


def count_box(cell: Cell, level: int, scale: float = 1) -> Box | None:
    """Where the number of houses is written, on a band too short for four that could be counted."""
    if _has_row(cell) or not 1 < level < HOTEL:
        return None
    box = _along_band(cell, 2, _LARGE_HOUSE * scale)[1]
    return box.middle(max(_LEAST_COUNT, box.w - 3))


def _has_row(cell: Cell) -> bool:
    assert cell.band
    return max(cell.band.w, cell.band.h) >= (1 + 3 * _shown_share(cell)) * _LEAST_HOUSE


def _shown_share(cell: Cell) -> float:
    """Up a side of the board, each house may stand partly behind the next."""
    return 0.56 if cell.on_side else 1


def _along_band(cell: Cell, count: int, most: float) -> list[Box]:
    """They lean out over the stage, and leave the rest of the space to tokens."""
    band = cell.band
    assert band
    length = band.h if cell.on_side else band.w
    side = int(min(most, length / max(1, 1 + (count - 1) * _shown_share(cell))))
    pitch = min(most + 1, (length - side) / max(1, count - 1))
    first = band.grown(cell.inward, side * cell.lean).cut(cell.inward, side)[0].middle(side)
    offsets = ((place - (count - 1) / 2) * pitch for place in range(count))
    return [first.moved(0, offset) if cell.on_side else first.moved(offset, 0) for offset in offsets]
