"""What a payment would do for the player who is paid: their sets, and the cards that would complete one."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from opoly_desktop.games.deal.answers import Pay
from opoly_desktop.games.deal.sets import Set, Sets, set_with, with_card
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import GOLD, WHITE, faded, plate
from opoly_desktop.painting.deal_cards import art, colour_of
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.deal.stacks import names_of

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

_LOWEST = 24.0
"""The least pitch of the labels."""
_RENTS_SHOWN = 160.0
"""The height of a card with rents at its foot, which a warning covers whole."""
_WARNING = "#2b2110"


def _sets_after(scene: "DealScene", decision: Pay, cards: Iterable[int]) -> Sets:
    players, deck = scene.shown.players, scene.deck
    sets: Sets = players[decision.demand.actor].sets
    for card in cards:
        if deck[card].is_property:
            sets = with_card(deck, sets, card, set_with(players[decision.seat].sets, card).colour)
    return sets


def completes(scene: "DealScene", decision: Pay, card: int) -> bool:
    """With the other ticked cards, unless they are enough without it.

    A wild outside a full set counts in either colour, since moving it is free.
    """
    deck, marked = scene.deck, scene.grip.marked
    marked = [] if card not in marked and deck.value(marked) >= decision.demand.amount else marked
    loose = [each for held in scene.shown.players[decision.demand.actor].sets if not held.full for each in held.cards]
    pool = [deck[each] for each in {*loose, *marked, card} if deck[each].is_property]
    colours = deck[card].colours if deck[card].is_property and deck[card].value else ()
    return any(sum(colour in face.colours for face in pool) >= deck.colours[colour].size for colour in colours)


def is_outright(scene: "DealScene", decision: Pay, card: int) -> bool:
    """Whether the card lands in a full set as it is paid, with no wild moved."""
    return set_with(_sets_after(scene, decision, dict.fromkeys([*scene.grip.marked, card])), card).full


def draw_warning(canvas: Screen, card: Box, is_sure: bool, creditor: str) -> None:
    """Across its foot, clear of its name, picture and value. A large card has room to say for whom."""
    text, is_large = "Fills a set" if is_sure else "May fill a set", card.h >= _RENTS_SHOWN
    tab = card.inset(3).cut("bottom", card.h * 0.31)[0] if is_large else card.inset(-1, 0).cut("bottom", 18)[0]
    words, whole = tab.inset(3, 0), f"{text}\nfor {creditor}"
    canvas.rect(tab.inset(-1), _WARNING, 7)
    canvas.rect(tab, GOLD, 6)
    if is_large and not canvas.measure(whole, words.w, words.h, 15, "bold", 2).cut:
        text = whole
    canvas.text(text, words, 15 if is_large else 12, _WARNING, "bold", lines=1 + is_large)


def draw_creditor(scene: "DealScene", canvas: Screen, decision: Pay, box: Box) -> None:
    """A label for each set, as it would be with the ticked cards."""
    sets = _sets_after(scene, decision, scene.grip.marked)
    given = any(scene.deck[card].is_property for card in scene.grip.marked)
    title = "{player} would have" if given else "{player}’s sets" if sets else "{player} has no sets"
    head, room = box.grown("bottom", -GAP).cut("top", 24, 2)
    canvas.text(scene.wording.say(title, player=decision.demand.actor), head, 16, canvas.colours.chalk, lines=1)
    across = max(1, -(-len(sets) // int((room.h + 4) // _LOWEST)))
    room = room.inset(GAP, 0)
    cells = [cell for row in room.rows(-(-len(sets) // across), 4, 32) for cell in row.columns(across, 4)]
    for held, cell in zip(sets, cells, strict=False):
        _draw_label(scene, canvas, held, cell)


def _draw_label(scene: "DealScene", canvas: Screen, held: Set, box: Box) -> None:
    tone, size = plate(colour_of(canvas.theme, scene.deck, held.colour)), scene.deck.colours[held.colour].size
    canvas.rect(box.cut("bottom", 1)[0], faded(canvas.colours.chalk, 0.14))
    swatch, box = box.cut("left", 12)
    canvas.rect(swatch.inset(0, 3), tone, 3)
    canvas.outline(swatch.inset(0, 3), faded(WHITE, 0.5), 3)
    type_size = 16 if box.w > 160 else 13
    count, words = box.inset(6, 1).cut("right", 28, 2)
    canvas.text(f"{len(held.cards)}/{size}", count, type_size, canvas.colours.chalk, "bold", "right", lines=1)
    if held.full and words.w > 4 * box.h:
        star, words = words.cut("right", type_size + 3, 1)
        canvas.picture(art("star"), star)
    for name in names_of(scene, held.colour) if words.w > 24 else ():
        if not canvas.measure(name, words.w, words.h, type_size, "text", 1).cut:
            canvas.text(name, words, type_size, canvas.colours.chalk, "text", "left", lines=1)
            return
