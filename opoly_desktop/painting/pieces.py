"""Tokens, buildings and the small pictures on spaces."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, Protocol

from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BAD, BLACK, GOOD, SEAT_COLOURS, WHITE, channels, legible, mix
from opoly_desktop.themes.model import Asset, Theme, shared

PAWN, COIN, NOTE, TROPHY, ICON = map(shared, ("pawn", "coin", "note", "trophy", "icon"))
RAYS, GAVEL, ENVELOPE, HOURGLASS = map(shared, ("rays", "gavel", "envelope", "hourglass"))
_EMBLEMS = "heart", "star", "moon", "crown", "zap", "anchor", "clover", "music", "sun", "gem", "bell", "flag"
_SMALL_BADGE = 23.0
JailPart = Literal["bench", "cell", "bars"]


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


def paint_badge(canvas: Canvas, token: str, colour: str, box: Box) -> None:
    """A player's token, in a ring of their colour. A small one is the token's mark, or takes all the room there is."""
    canvas.ellipse(box, (mix(colour, WHITE, 0.15), mix(colour, BLACK, 0.15)))
    face, asset = box.inset(max(1.2, box.w * 0.08)), canvas.theme.token(token).picture
    small = box.w <= _SMALL_BADGE
    if not asset:
        paint_emblem(canvas, token, colour, face)
    elif is_photograph(asset):
        canvas.picture(asset, face, cover=True, radius=face.w / 2)
    elif small and (mark := companion(asset, "mark")):
        canvas.ellipse(box.inset(1), mark_ground(colour))
        canvas.picture(mark, box.inset(1))
    else:
        canvas.ellipse(face, (mix(colour, WHITE, 0.92), mix(colour, WHITE, 0.6)))
        canvas.picture(asset, face if small else face.inset(face.w * 0.08))


def mark_ground(colour: str) -> str:
    """A mark is white, or brings its own disc, and lies on a deep shade of their owner's colour."""
    return mix(legible(colour, WHITE), BLACK, 0.42)


def paint_emblem(canvas: Canvas, token: str, colour: str, box: Box) -> None:
    """For a token with no picture, so that colour is not all that tells it from the others."""
    number = next((number for number, each in enumerate(canvas.theme.tokens) if each.name == token), 0)
    canvas.ellipse(box, WHITE)
    canvas.icon(_EMBLEMS[number % len(_EMBLEMS)], box.inset(box.w * 0.14), mix(colour, BLACK, 0.6))


@lru_cache(maxsize=128)
def companion(drawing: Asset | None, part: str) -> Asset | None:
    """What lies beside a shipped drawing: `fox-mark.svg` is `fox.svg` made plain, to be seen small."""
    if not (drawing and drawing.is_shipped and drawing.is_drawing):
        return None
    beside = drawing._replace(file=drawing.file.replace(".svg", f"-{part}.svg"))
    return beside if beside.path.is_file() else None


def jail_part(theme: Theme, at: int, part: JailPart) -> Asset:
    """In the style of the jail's picture, or else one that suits any."""
    return companion(theme.spaces[at].picture, part) or shared(part)


def paint_building(canvas: Canvas, level: int, box: Box, small: bool = False) -> None:
    """One house, or a hotel. A small one is drawn plainly, in the shape of its box."""
    if asset := canvas.theme.art.get("hotel" if level == HOTEL else "house"):
        shape = "mark" if abs(box.w - box.h) < 1 else "wide" if box.w > box.h else "tall"
        canvas.picture((companion(asset, shape) if small else None) or asset, box)
    else:
        canvas.icon("hotel" if level == HOTEL else "house", box, BAD if level == HOTEL else GOOD)
