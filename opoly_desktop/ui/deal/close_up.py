"""The bank or set that is pointed at, laid out on a sheet in the middle of the table."""

from typing import TYPE_CHECKING

from opoly_desktop.games.deal.sets import rent_of
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.deal_cards import SHAPE, paint_ladder
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.deal.cards import card_row, draw_card, uncovered
from opoly_desktop.ui.deal.layout import Layout, Stack

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

_WORDS = 160.0
_MARGIN = 2.5 * GAP, 7.0


def sheet_for(layout: Layout, stack: Stack) -> Box:
    """As wide as its cards need, and between the two sides' rows so that it covers neither."""
    return layout.sheet(2 * _MARGIN[0] + _width(stack, layout.stage.h - 2 * _MARGIN[1]))


def _width(stack: Stack, height: float) -> float:
    return _WORDS + GAP + len(stack.cards) * (height * SHAPE + GAP)


def draw_close_up(scene: "DealScene", canvas: Screen, stack: Stack) -> None:
    sheet, colours = sheet_for(scene.layout, stack), canvas.colours
    canvas.shadow(sheet.moved(0, 5), blur=16, colour="#000000c0")
    canvas.rect(sheet, colours.paper, RADIUS + 2)
    inside = sheet.inset(*_MARGIN)
    words, room = inside.middle(min(inside.w, _width(stack, inside.h)), inside.h).cut("left", _WORDS, 2 * GAP)
    _draw_words(scene, canvas, stack, words)
    poses = card_row(room, len(stack.cards), room.h)
    for card, pose, share in zip(stack.cards, poses, uncovered([pose.box for pose in poses]), strict=True):
        draw_card(canvas, scene.deck, card, pose, stack.lie._replace(uncovered=share))


def _draw_words(scene: "DealScene", canvas: Screen, stack: Stack, box: Box) -> None:
    deck, held, money = scene.deck, stack.held, scene.wording.money
    name, about = "Bank", f"Worth {money(deck.value(stack.cards))}"
    if held:
        colour = deck.colours[held.colour]
        state = "Full" if held.full else f"{len(held.cards)} of {colour.size}"
        name, about = scene.words.colour(held.colour), f"{state}. Rent {money(rent_of(deck, held))}."
        ladder, box = box.middle(box.w, 108).cut("bottom", 40, GAP)
        paint_ladder(canvas, deck, colour, ladder, len(held.cards) if rent_of(deck, held) else -1)
    upper, lower = box.middle(box.w, 60).cut("top", 34)
    canvas.text(name, upper, 26, canvas.colours.ink, "display")
    canvas.text(about, lower, 17, canvas.colours.ink, lines=1)
