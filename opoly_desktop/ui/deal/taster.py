"""What set-up shows of Deal: a fan of the theme's own cards, and how it plays."""

from opoly_desktop.games.deal.deck import deck_of
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import ink_on
from opoly_desktop.ui.deal.cards import Pose, draw_card
from opoly_desktop.ui.widgets import Ui

_STEPS = (
    "Draw two cards, then play up to three.",
    "Bank, build sets, charge rent and snatch.",
    "The first to hold three full sets wins.",
)


def draw_taster(ui: Ui, box: Box) -> None:
    canvas, deck = ui.canvas, deck_of(ui.canvas.theme.board)
    fan, words = box.cut("top", 286, GAP)
    places = [card for card, face in enumerate(deck.cards) if face.kind == "property"]
    cards = deck.copies["money/5"][0], places[0], deck.copies["steal"][0], places[len(places) // 2]
    scale = min(1, fan.w / 500)
    for offset, card in zip((-1.5, -0.5, 0.5, 1.5), cards, strict=True):
        pose = Pose(fan.centre[0] + offset * 113 * scale, fan.y + 130 + offset**2 * 7, 170 * scale, -offset * 6)
        draw_card(canvas, deck, card, pose)
    head, words = words.inset(2 * GAP, 0).cut("top", 36, 4)
    ui.heading("Fifteen minutes, and no board", head, "left")
    for number, (step, row) in enumerate(zip(_STEPS, words.rows(len(_STEPS), 0, 46), strict=True), 1):
        disc, row = row.cut("left", 32, 12)
        canvas.ellipse(disc.middle(32), ui.colours.accent)
        canvas.text(str(number), disc, 18, ink_on(ui.colours.accent), "bold")
        ui.say(step, row, "left", size=20)
