"""The cards of a board's decks. Each is half as wide again as it is high."""

import re

from opoly_desktop.games.track.board import Effect
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, is_dark, legible, mix, plate
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.themes.model import Asset, Theme, shared
from opoly_desktop.words import Wording

_UMBER = "#5a1e00"
ANGEL = shared("angel")
CARD_HEIGHT = 400.0
"""The height at which the sizes below are meant. A card scales as a whole."""
_TAIL = (-26, 18), (36, 18), (18, 45), (36, 73), (-26, 73)
_FOLD = (0, 60), (0, 64), (-26, 73), (-26, 60)
"""The corners of a ribbon's end: how far out from its side, and how far down from its top."""


def space_colour(theme: Theme, at: int, plain: str = "") -> str:
    """Its deck's, its group's, `plain`, or a shade of the accent too dark to be taken for the main button."""
    space = theme.board.spaces[at]
    if len(space.decks) == 1:
        return theme.decks[space.decks[0]].colour
    return theme.groups[space.group].colour if space.group else plain or mix(theme.colours.accent, _UMBER, 0.55)


def paint_card_back(canvas: Canvas, deck: str, box: Box) -> None:
    look, radius = canvas.theme.decks[deck], box.h * 0.06
    canvas.rect(box, (look.colour, mix(look.colour, BLACK, 0.6)), radius)
    if look.back:
        canvas.picture(look.back, box, cover=True, radius=radius)
    else:
        canvas.outline(box.inset(box.h * 0.04), faded(WHITE, 0.6), radius / 2)
        canvas.picture(look.emblem, box.cut("top", box.h * 0.72)[0].inset(box.h * 0.1))
    name = Box(box.x + box.w * 0.07, box.y + box.h * 0.71, box.w * 0.86, box.h * 0.26)
    if not canvas.measure(look.name, name.w, name.h, box.h * 0.14, "bold", 1).cut:
        canvas.text(look.name, name, box.h * 0.14, WHITE, "bold", lines=1)


def paint_card(canvas: Canvas, deck: str, number: int, box: Box) -> None:
    look = canvas.theme.decks[deck]
    story, effect = Wording(canvas.theme).card(deck, number)
    picture = _subject(canvas.theme, canvas.theme.board.decks[deck][number].effect) or look.emblem
    paint_card_face(canvas, box, look.name, look.colour, picture, story, effect, look.face)


def _subject(theme: Theme, effect: Effect) -> Asset | None:
    """The drawing of the place that a card is about. A photograph is left to its deed, which frames it."""
    kinds = {"next-transport": "transport", "next-utility": "utility", "go-to-jail": "go-to-jail"}
    if effect.kind == "jail-card":
        return shared("key")
    if effect.kind == "advance":
        picture = theme.spaces[effect.numbers[0]].picture
    else:
        picture = theme.picture_of(kinds[effect.kind]) if effect.kind in kinds else None
    return picture if picture and picture.is_drawing else None


def paint_task(canvas: Canvas, at: int, visit: int, box: Box) -> None:
    """A task space, held up like a card."""
    theme, look = canvas.theme, canvas.theme.spaces[at]
    paint_card_face(canvas, box, look.name, space_colour(theme, at), look.picture, *Wording(theme).task(at, visit))


def paint_card_face(
    canvas: Canvas,
    box: Box,
    title: str,
    colour: str,
    emblem: Asset | None,
    story: str,
    effect: str,
    frame: Asset | None = None,
) -> None:
    """A title, the emblem beside the story, and the effect on a ribbon. A frame leaves those places clear."""
    unit, colours, radius = box.h / CARD_HEIGHT, canvas.colours, box.h * 0.06

    def place(x: float, y: float, w: float, h: float) -> Box:
        return Box(box.x + box.w * x / 600, box.y + y * unit, box.w * w / 600, h * unit)

    canvas.rect(box, colours.paper, radius)
    if frame := frame or canvas.theme.art.get("card-face"):
        canvas.picture(frame, box, cover=True, radius=radius)
    else:
        canvas.outline(box, colour, radius, 14 * unit)
        canvas.outline(box.inset(20 * unit), colour, radius / 3, 1.5 * unit)
        canvas.rect(place(44, 92, 512, 2.5), colour)
    ink = legible(mix(colour, colours.ink, 0.75), colours.paper)
    canvas.text(title, place(156, 32, 288, 54), 44 * unit, ink, "display", lines=1)
    paint_vignette(canvas, emblem, place(42, 110, 168, 168))
    words = place(234, 104, 330, 184) if emblem else place(50, 104, 500, 184)
    canvas.text(
        story or effect, words, 30 * unit, colours.ink, "text" if story else "bold", "left" if emblem else "centre"
    )
    if story and is_dark(colours.paper):
        _paint_tube(canvas, place(62, 296, 476, 64), colour, effect, unit)
    elif story:
        paint_ribbon(canvas, place(78, 296, 444, 64), plate(colour), effect, unit)


def paint_ribbon(canvas: Canvas, box: Box, colour: str, text: str, unit: float) -> None:
    """Square, with folded and notched ends, so that nobody takes it for a button."""
    ink = ink_on(colour)
    for x, way in (box.x, -unit), (box.x + box.w, unit):
        for shape, shade in (_TAIL, 0.22), (_FOLD, 0.6):
            corners = [(x + out * way, box.y + down * unit) for out, down in shape]
            canvas.polygon(corners, mix(colour, BLACK, shade))
    canvas.rect(box, colour)
    for edge in "top", "bottom":
        canvas.rect(box.inset(0, 3 * unit).cut(edge, 1.2 * unit)[0], faded(ink, 0.45))
    _write_effect(canvas, box, text, ink, unit)


def _paint_tube(canvas: Canvas, box: Box, colour: str, text: str, unit: float) -> None:
    """On a dark card, a ribbon would be the one thing that does not glow. The words lie between two neon tubes."""
    for edge in "top", "bottom":
        line = box.cut(edge, 0)[0]
        for width, ink in (14, faded(colour, 0.1)), (9, faded(colour, 0.25)), (5, colour), (2, mix(colour, WHITE, 0.8)):
            canvas.rect(line.inset(-width * unit / 2), ink, width * unit / 2)
    _write_effect(canvas, box, text, legible(mix(colour, WHITE, 0.75), canvas.colours.paper), unit)


def _write_effect(canvas: Canvas, box: Box, text: str, ink: str, unit: float) -> None:
    room = box.inset(14 * unit, 5 * unit)
    if canvas.measure(text, room.w, room.h, 36 * unit, "display", 1).size < 31 * unit:
        text = re.sub(r"(?<=\w{3}\.) ", "\n", text, count=1)
    block = canvas.measure(text, room.w, room.h, 36 * unit, "display")
    style, size = ("display", 36 * unit) if block.size >= 20 * unit and not block.cut else ("bold", 30 * unit)
    width = canvas.balanced(text, room.w, room.h, size, style).width
    canvas.text(text, room.middle(min(room.w, width + 0.5), room.h), size, ink, style)
