"""The cards of a board's decks. Each is half as wide again as it is high."""

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, legible, mix, plate
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.themes.model import Asset
from opoly_desktop.words import Wording

CARD_HEIGHT = 280.0
"""The height at which the sizes below are meant. A card scales as a whole."""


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
    paint_card_face(canvas, box, look.name, look.colour, look.emblem, *Wording(canvas.theme).card(deck, number))


def paint_task(canvas: Canvas, at: int, box: Box) -> None:
    """A task space, held up like a card."""
    theme, wording = canvas.theme, Wording(canvas.theme)
    look, card = theme.spaces[at], theme.board.spaces[at].card
    assert card
    story, effect = wording.story(look.text, card.effect), wording.effect(card.effect)
    paint_card_face(canvas, box, look.name, theme.colours.accent, look.picture, story, effect)


def paint_card_face(
    canvas: Canvas, box: Box, title: str, colour: str, emblem: Asset | None, story: str, effect: str
) -> None:
    unit, colours, colour = box.h / CARD_HEIGHT, canvas.colours, plate(colour)
    radius = 14 * unit
    canvas.rect(box, colours.paper, radius)
    head, body = box.cut("top", 56 * unit)
    canvas.rect(head, (mix(colour, WHITE, 0.08), mix(colour, BLACK, 0.06)), radius, square="bottom")
    canvas.outline(box, colour, radius, 3 * unit)
    medal = Box(box.x + 14 * unit, box.y + 8 * unit, 62 * unit, 62 * unit)
    if emblem:
        canvas.ellipse(medal, colours.paper)
        paint_vignette(canvas, emblem, medal.inset(7 * unit))
    canvas.text(title, head.inset(84 * unit, 6 * unit), 27 * unit, ink_on(colour), "display", lines=1)
    body = body.inset(22 * unit, 14 * unit)
    if story:
        foot, body = body.cut("bottom", 52 * unit, 6 * unit)
        tint = mix(colours.paper, colour, 0.16)
        canvas.rect(foot, tint, 8 * unit)
        canvas.text(effect, foot.inset(10 * unit, 2 * unit), 24 * unit, legible(colours.ink, tint), "bold")
    canvas.text(story or effect, body, 25 * unit, colours.ink, "text" if story else "bold")
