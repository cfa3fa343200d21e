"""A bank or a set: its cards, the label under them, and its close-up."""

from typing import TYPE_CHECKING

from opoly_desktop.games.deal.sets import rent_of
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, mix, plate
from opoly_desktop.painting.deal_cards import CORNER, SHAPE, art, colour_of, paint_emblem
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.deal.cards import Pose, card_row, draw_card, uncovered
from opoly_desktop.ui.deal.layout import Stack

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

GOLD = "#f3c64f"
_LABEL = 12.5
_CLOSE_UP = 170.0
_LEAST_PICTURE = 20.0


def draw_stack(scene: "DealScene", canvas: Screen, stack: Stack) -> None:
    held, landed = stack.held, [card for card in stack.cards if card not in scene.in_flight]
    tone = plate(colour_of(canvas.theme, scene.deck, held.colour)) if held else mix(canvas.colours.paper, GOLD, 0.25)
    if held and held.full and scene.in_flight.isdisjoint(held.cards):
        canvas.shadow(stack.box.inset(-2), 5, 6, GOLD)
        canvas.rect(stack.box.inset(-2), GOLD, 7)
    if stack.is_folded:
        canvas.rect(stack.box, tone, 5)
        _draw_pictures(scene, canvas, stack, landed, tone)
    else:
        canvas.rect(stack.tag, tone, 5)
        _draw_cards(scene, canvas, stack, tone)
    _draw_label(scene, canvas, stack, landed, ink_on(tone))


def _draw_cards(scene: "DealScene", canvas: Screen, stack: Stack, tone: str) -> None:
    """The cards that a set lacks show as empty places behind those that it has."""
    first, shown = stack.slots[0], stack.cards[-len(stack.slots) :]
    for slot in reversed(stack.slots):
        canvas.rect(slot, mix(mix(canvas.colours.panel, BLACK, 0.3), tone, 0.3 if stack.held else 0.1), slot.h * CORNER)
        canvas.outline(slot, faded(mix(tone, WHITE, 0.3), 0.8), slot.h * CORNER)
    if not stack.held:
        canvas.picture(art("bank"), first.middle(first.w * 0.75))
    for card, slot, share in zip(shown, stack.slots, uncovered(stack.slots[: len(shown)]), strict=False):
        if card not in scene.in_flight:
            draw_card(canvas, scene.deck, card, Pose.of(slot), stack.lie._replace(uncovered=share))


def _draw_pictures(scene: "DealScene", canvas: Screen, stack: Stack, cards: list[int], tone: str) -> None:
    window = stack.box.cut("bottom", stack.tag.h)[1].inset(2, 1).moved(0, 1)
    if window.h < _LEAST_PICTURE:
        return
    canvas.rect(window, mix(canvas.colours.paper, tone, 0.12), 4)
    if stack.held:
        draw_emblems(scene, canvas, cards, window.inset(1))
    else:
        canvas.picture(art("bank"), window.inset(1))


def draw_emblems(scene: "DealScene", canvas: Screen, cards: list[int], box: Box) -> None:
    """The cards' pictures in a row, all of one size, and small enough that half of each shows."""
    side = min(box.h, 2 * box.w / (len(cards) + 1))
    pitch = min(side, (box.w - side) / max(len(cards) - 1, 1))
    for place, card in enumerate(cards):
        paint_emblem(canvas, scene.deck, card, box.middle(side).moved((place - (len(cards) - 1) / 2) * pitch, 0))


def draw_pips(canvas: Screen, box: Box, held: int, size: int, ink: str) -> None:
    """A little card for each of a set, hollow if it is lacking."""
    for place, pip in enumerate(box.columns(size, box.h * 0.2)):
        if place < held:
            canvas.rect(pip, ink, 1.5)
        else:
            canvas.outline(pip, ink, 1.5)


def _draw_label(scene: "DealScene", canvas: Screen, stack: Stack, landed: list[int], ink: str) -> None:
    """A name, over a bank's total or a set's pips and rent."""
    upper, lower = stack.tag.inset(3, 0.5).rows(2)

    def write(box: Box, *texts: str, align: str = "centre") -> None:
        """The first that fits as it is, or else the last if it can be squeezed in."""
        blocks = {text: canvas.measure(text, box.w, box.h, _LABEL, "bold", 1) for text in texts}
        text = next((text for text, block in blocks.items() if block.narrowing > 0.9), texts[-1])
        if not blocks[text].cut:
            canvas.text(text, box, _LABEL, ink, "bold", align, lines=1)

    if not stack.held:
        total, room = scene.wording.money(scene.deck.value(landed)), stack.tag.inset(4, 0)
        fits = not canvas.measure(f"Bank {total}", room.w, room.h, 16, "bold", 1).cut
        canvas.text(f"Bank {total}" if fits else total, room, 16, ink, "bold", lines=1)
        return
    name, size = scene.words.colour(stack.held.colour), scene.deck.colours[stack.held.colour].size
    write(upper, name, name.removeprefix("The "))
    roomy = lower.w >= 84 and not stack.is_folded
    pips, words = lower.middle(size * 8 + (54 if roomy else 26), lower.h).cut("left", size * 8 - 2, 3)
    draw_pips(canvas, pips.middle(pips.w, 9), len(set(landed) & set(stack.held.cards)), size, ink)
    rent = scene.wording.money(rent_of(scene.deck, stack.held))
    write(words, f"Rent {rent}" if roomy else rent, rent, align="right")


def draw_close_up(scene: "DealScene", canvas: Screen, stack: Stack) -> None:
    """The cards of the stack that is pointed at take over the stage, large enough to read."""
    stage, colours, held, money = scene.layout.stage, canvas.colours, stack.held, scene.wording.money
    canvas.rect(stage, mix(colours.panel, BLACK, 0.25), RADIUS)
    canvas.outline(stage, colours.accent, RADIUS)
    width = min(stage.w - 4 * GAP, 190 + len(stack.cards) * (_CLOSE_UP * SHAPE + GAP))
    words, room = stage.middle(width, 60).cut("left", 174, 2 * GAP)
    name, about = "Bank", f"Worth {money(scene.deck.value(stack.cards))}"
    if held:
        state = "Full" if held.full else f"{len(held.cards)} of {scene.deck.colours[held.colour].size}"
        name, about = scene.words.colour(held.colour), f"{state}. Rent {money(rent_of(scene.deck, held))}."
    upper, lower = words.cut("top", 34)
    canvas.text(name, upper, 26, colours.chalk, "display", "right", lines=1)
    canvas.text(about, lower, 17, colours.chalk, align="right", lines=1)
    poses = card_row(room, len(stack.cards), _CLOSE_UP)
    for card, pose, share in zip(stack.cards, poses, uncovered([pose.box for pose in poses]), strict=True):
        draw_card(canvas, scene.deck, card, pose, stack.lie._replace(uncovered=share))
