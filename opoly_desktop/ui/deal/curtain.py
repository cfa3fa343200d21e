"""The hand while it is hidden: a fan of backs, under a plaque when several people share the screen."""

from functools import partial

from opoly_desktop.games.deal.deck import Deck
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.deal.cards import draw_backs
from opoly_desktop.ui.deal.cloth import shade_of
from opoly_desktop.ui.deal.layout import Layout


def draw_face_down(canvas: Screen, deck: Deck, layout: Layout) -> None:
    fan = layout.fan(layout.table.players[layout.viewer].hand, closed=True)
    canvas.passage("backs", fan, partial(draw_backs, deck, fan), urgent=True)


def draw_plaque(canvas: Screen, layout: Layout) -> Box:
    """Returns where it is."""
    text = "The hands are hidden"
    colours, centre = canvas.colours, (layout.centre[0], layout.hand.y + 88)
    plaque = Box.around(centre, canvas.measure(text, 520, 30, 17, "bold").width + 66, 36)
    canvas.shadow(plaque.moved(0, 4), plaque.h / 2, colour="#000000c0")
    canvas.rect(plaque, shade_of(colours), plaque.h / 2)
    canvas.outline(plaque, colours.accent, plaque.h / 2)
    mark, words = plaque.inset(2 * GAP, 3).cut("left", 22, GAP)
    canvas.icon("eye-off", mark.middle(20), colours.chalk)
    canvas.text(text, words, 17, colours.chalk, "bold", lines=1)
    return plaque
