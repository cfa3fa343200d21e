"""The curtain that hangs over the hand when several people share the screen."""

from math import ceil

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.deal_cards import art
from opoly_desktop.painting.screen import Screen

_VELVET = "#6d1222"


def draw_curtain(canvas: Screen, box: Box, text: str) -> Box:
    """Returns the sign that hangs on it and bears the text."""
    colours = canvas.colours
    canvas.shadow(box.moved(0, 2), colour="#000000c0")
    canvas.rect(box, _VELVET, RADIUS / 2)
    for width in box.inset(2).columns(ceil(box.w / box.h)):
        canvas.picture(art("curtain"), width.inset(-0.5, 0), cover=True)
    canvas.outline(box, colours.accent, RADIUS / 2, 2.5)
    sign = box.middle(canvas.measure(text, box.w - 130, 50, 22, "display").width + 96, 56).moved(0, 14)
    for x in sign.x + 28, sign.right - 28:
        canvas.rect(Box(x - 1, box.y + 6, 2, sign.y - box.y), colours.accent)
    canvas.shadow(sign.moved(0, 4), colour="#000000c0")
    canvas.rect(sign, colours.paper, RADIUS)
    canvas.outline(sign.inset(4), colours.accent, RADIUS - 3, 1.5)
    icon, words = sign.inset(3 * GAP, 3).cut("left", 28, GAP)
    canvas.icon("eye-off", icon.middle(24), colours.ink)
    canvas.text(text, words, 22, colours.ink, "display")
    return sign
