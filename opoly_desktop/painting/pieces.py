"""Tokens, buildings and the small pictures on spaces."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BAD, BLACK, GOOD, SEAT_COLOURS, WHITE, channels, mix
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


def paint_badge(canvas: Canvas, token: str, colour: str, box: Box) -> None:
    """A player's mark: their token in a ring of their colour."""
    canvas.ellipse(box, (mix(colour, WHITE, 0.15), mix(colour, BLACK, 0.15)))
    face, asset = box.inset(max(1.2, box.w * 0.08)), token_picture(canvas.theme, token)
    if is_photograph(asset):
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


def building_boxes(band: Box, level: int) -> list[Box]:
    """Where a lot's buildings stand along its band."""
    if level == HOTEL:
        return [band.middle(27)]
    upright = band.h > band.w
    pitch = min(19, (max(band.w, band.h) - 4) / 4)
    offsets = [(place - (level - 1) / 2) * pitch for place in range(level)]
    return [band.middle(19).moved(*((0, offset) if upright else (offset, 0))) for offset in offsets]
