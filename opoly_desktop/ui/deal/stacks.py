"""A bank or a set: its cards, the label under them, and its close-up."""

from typing import TYPE_CHECKING

from opoly_desktop.games.deal.sets import rent_of
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, mix, plate
from opoly_desktop.painting.deal_cards import SHAPE, art, colour_of, paint_motif
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.deal.cards import card_row, draw_card, uncovered
from opoly_desktop.ui.deal.cloth import draw_place, shade_of
from opoly_desktop.ui.deal.layout import Stack
from opoly_desktop.ui.deal.spreads import NAME_BAND

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

GOLD = "#f3c64f"
_LABEL = 12.0
_CLOSE_UP = 170.0
_PIP = 10.0
_PADDING = 5.0


def draw_stack(scene: "DealScene", stack: Stack, canvas: Screen) -> None:
    """A full set glows, and wears a star."""
    held, landed = stack.held, [card for card in stack.cards if card not in scene.in_flight]
    tone = plate(colour_of(canvas.theme, scene.deck, held.colour)) if held else shade_of(canvas.colours)
    full = held and held.full and scene.in_flight.isdisjoint(held.cards)
    if full:
        for box in stack.tag, *(slot.box for slot in stack.slots):
            canvas.shadow(box.inset(-3), 6, 6, GOLD)
    _draw_cards(scene, canvas, stack)
    canvas.shadow(stack.tag.moved(0, 1), 7, 3, "#00000090")
    canvas.rect(stack.tag, tone, 7)
    edge = GOLD if full else faded(WHITE, 0.3) if held else faded(canvas.colours.accent, 0.75)
    canvas.outline(stack.tag.inset(-1.5 * bool(full)), edge, 7, 2 if full else 1)
    _draw_label(scene, canvas, stack, landed, tone)
    if full:
        canvas.picture(art("star"), Box.around((stack.tag.right - 9, stack.tag.y - 11), 26))


def draw_purse(scene: "DealScene", stack: Stack, ink: str, canvas: Screen) -> None:
    """A bank that is kept on its owner's plate."""
    if scene.in_flight.issuperset(stack.cards):
        canvas.picture(art("bank"), stack.slots[0].box.middle(28))
    else:
        _draw_cards(scene, canvas, stack)
    total = scene.wording.money(scene.deck.value([card for card in stack.cards if card not in scene.in_flight]))
    canvas.text(total, stack.box.cut("left", 29)[1], 19, ink, "bold", "left", lines=1)


def _draw_cards(scene: "DealScene", canvas: Screen, stack: Stack) -> None:
    first, shown = stack.slots[0].box, stack.cards[-len(stack.slots) :]
    if not stack.held and scene.in_flight.issuperset(shown):
        draw_place(canvas, first)
        canvas.picture(art("bank"), first.middle(first.w * 0.75))
    shares = uncovered([slot.box for slot in stack.slots])
    if stack.slots[-1].y - stack.slots[0].y > (len(shown) - 1) * NAME_BAND - 0.1 > 0:
        shares = [1] * len(shown)
    for card, slot, share in zip(shown, stack.slots, shares, strict=False):
        if card not in scene.in_flight:
            draw_card(canvas, scene.deck, card, slot, stack.lie._replace(uncovered=share))


def draw_motifs(scene: "DealScene", canvas: Screen, cards: list[int], box: Box) -> None:
    """The cards' pictures in a row, all of one size, and small enough that half of each shows."""
    side = min(box.h, 2 * box.w / (len(cards) + 1))
    pitch = min(side, (box.w - side) / max(len(cards) - 1, 1))
    for place, card in enumerate(cards):
        paint_motif(canvas, scene.deck, card, box.middle(side).moved((place - (len(cards) - 1) / 2) * pitch, 0))


def draw_pips(canvas: Screen, box: Box, held: int, size: int, tone: str) -> None:
    """A socket for each card of a set, with a bead in it if the card is there."""
    for place, cell in enumerate(box.columns(size)):
        socket = cell.middle(min(cell.w - 0.5, box.h))
        canvas.ellipse(socket, mix(tone, BLACK, 0.78))
        canvas.ellipse(socket.inset(1), (WHITE, "#ffe9a8") if place < held else mix(tone, BLACK, 0.58))


def _draw_label(scene: "DealScene", canvas: Screen, stack: Stack, landed: list[int], tone: str) -> None:
    """A bank's total, or a set's name over its pips and rent."""
    ink = ink_on(tone)
    upper, lower = stack.tag.inset(_PADDING, 1).rows(2)
    upper, lower = upper.moved(0, 0.7), lower.moved(0, -0.7)

    def write(box: Box, size: float, *texts: str, align: str = "centre") -> bool:
        """The first that fits with little squeezing, or else the last that fits at all. Says whether any did."""
        blocks = {text: canvas.measure(text, box.w, box.h, size, "bold", 1) for text in texts}
        if fitting := [text for text, block in blocks.items() if not block.cut]:
            text = next((text for text in fitting if blocks[text].narrowing > 0.85), fitting[-1])
            canvas.text(text, box, size, ink, "bold", align, lines=1)
        return bool(fitting)

    if not stack.held:
        total = scene.wording.money(scene.deck.value(landed))
        write(stack.tag.inset(_PADDING + 2, 0), 16, f"Bank {total}", total)
        return
    size, rent = scene.deck.colours[stack.held.colour].size, scene.wording.money(rent_of(scene.deck, stack.held))
    pips, roomy = size * (_PIP + 1), lower.w >= 104
    if lower.w >= 42 and write(upper, _LABEL, *names_of(scene, stack.held.colour)[not roomy :]):
        line = lower.middle(min(lower.w, pips + (56 if roomy else 22)), lower.h)
        lower, words = line.cut("left", min(pips, line.w - (20 if len(rent) > 2 else 16)))
        write(words, _LABEL, f"Rent {rent}" if roomy else rent, rent, align="right")
    else:
        write(upper, _LABEL, rent)
    draw_pips(canvas, lower.middle(min(pips, lower.w), _PIP), len(set(landed) & set(stack.held.cards)), size, tone)


def names_of(scene: "DealScene", colour: str) -> list[str]:
    """Longest first: a colour's name, that without its "The", and a word of it that no other colour has."""
    name = scene.words.colour(colour)
    others = {word for other in scene.deck.colours if other != colour for word in scene.words.colour(other).split()}
    short = name.removeprefix("The ")
    return [name, short, *[word for word in short.split() if word not in others and len(word) > 2][:1]]


def draw_close_up(scene: "DealScene", canvas: Screen, stack: Stack) -> None:
    """The cards of the stack that is pointed at take over the stage, large enough to read."""
    stage, colours, held, money = scene.layout.middle, canvas.colours, stack.held, scene.wording.money
    stage = stage.cut("top" if stack.box.y < stage.y else "bottom", _CLOSE_UP + 2 * GAP)[0]  # Clear of the stack.
    canvas.rect(stage, shade_of(colours), 2 * RADIUS)
    canvas.outline(stage, colours.accent, 2 * RADIUS)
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
