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
    return asset is not None and not asset.file.lower().endswith(".svg")


def paint_vignette(canvas: Canvas, asset: Asset | None, box: Box) -> None:
    """A drawing is shown whole. A photograph fills the box."""
    if is_photograph(asset):
        canvas.picture(asset, box.middle(min(box.w, box.h * 1.7), box.h).inset(1), cover=True, radius=4)
    else:
        canvas.picture(asset, box)


def paint_badge(canvas: Canvas, token: str, colour: str, box: Box, initial: str = "") -> None:
    """A player's mark: their token, or an initial, in a ring of their colour."""
    canvas.ellipse(box, (mix(colour, WHITE, 0.15), mix(colour, BLACK, 0.15)))
    face, asset = box.inset(max(1.2, box.w * 0.08)), token_picture(canvas.theme, token)
    if initial and not is_photograph(asset):
        canvas.ellipse(face, WHITE)
        canvas.text(initial, face.inset(2, 0), face.h * 0.7, mix(colour, BLACK, 0.7), "bold", lines=1)
    elif is_photograph(asset):
        canvas.picture(asset, face, cover=True, radius=face.w / 2)
    else:
        canvas.ellipse(face, (mix(colour, WHITE, 0.92), mix(colour, WHITE, 0.6)))
        canvas.picture(asset, face.inset(face.w * 0.08))


def paint_building(canvas: Canvas, level: int, box: Box) -> None:
    """One house, or a hotel."""
    if asset := canvas.theme.art.get("hotel" if level == HOTEL else "house"):
        canvas.picture(asset, box)
    else:
        canvas.icon("hotel" if level == HOTEL else "house", box, BAD if level == HOTEL else GOOD)


def building_boxes(cell: Cell, level: int) -> list[Box]:
    """Where a lot's buildings stand: along its band, leaning out towards the middle and clear of the name."""
    assert cell.band
    lean = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0)}[cell.inward]
    if level == HOTEL:
        return [cell.band.middle(28).moved(7 * lean[0], 7 * lean[1])]
    pitch = min(19, (max(cell.band.w, cell.band.h) - 2) / level)
    offsets = [(place - (level - 1) / 2) * pitch for place in range(level)]
    middle = cell.band.middle(20).moved(4 * lean[0], 4 * lean[1])
    return [middle.moved(*((0, offset) if lean[0] else (offset, 0))) for offset in offsets]
