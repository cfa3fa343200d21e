"""The hand while it is hidden: a fan of backs, under a plaque when several people share the screen."""

from functools import partial

from opoly_desktop.games.deal.deck import Deck
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.deal.cards import draw_backs
from opoly_desktop.ui.deal.layout import Layout


def draw_face_down(canvas: Screen, deck: Deck, layout: Layout) -> None:
    fan = layout.fan(layout.table.players[layout.viewer].hand, closed=True)
    canvas.passage("backs", fan, partial(draw_backs, deck, fan), urgent=True)


def draw_plaque(canvas: Screen, layout: Layout) -> Box:
    """Returns where it is."""
    text = "The hands are hidden"
    colours, centre = canvas.colours, (layout.centre[0], layout.hand.at(0, 0.76)[1])
    plaque = Box.around(centre, canvas.measure(text, 520, 42, 21, "display").width + 88, 48)
    canvas.shadow(plaque.moved(0, 4), plaque.h / 2, colour="#000000c0")
    canvas.rect(plaque, colours.paper, plaque.h / 2)
    canvas.outline(plaque.inset(3), colours.accent, plaque.h / 2 - 3, 1.5)
    mark, words = plaque.inset(3 * GAP, 3).cut("left", 26, GAP)
    canvas.icon("eye-off", mark.middle(22), colours.ink)
    canvas.text(text, words, 21, colours.ink, "display")
    return plaque
