"""A bank or a set: its cards, and the label under them."""

from typing import TYPE_CHECKING

from opoly_desktop.games.deal.sets import rent_of
from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.colour import GOLD, WHITE, faded, ink_on, plate
from opoly_desktop.painting.deal_cards import art, colour_of, paint_motif
from opoly_desktop.painting.figures import building_sprite, paint_group_mark
from opoly_desktop.painting.groups import write_after_mark
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.deal.cards import draw_card, uncovered
from opoly_desktop.ui.deal.cloth import draw_place, shade_of
from opoly_desktop.ui.deal.layout import Stack
from opoly_desktop.ui.deal.spreads import NAME_BAND
from opoly_desktop.words.wording import abridged

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

_LABEL = 12.0
_PADDING = 4.0


def lay_stack(scene: "DealScene", stack: Stack, canvas: Screen, shift: Point = (0, 0)) -> None:
    """It is painted once for each look, wherever it lies. `shift` is how far it is from its place."""
    x, y, w, h = stack.box
    slots = tuple((round(slot.x - x), round(slot.y - y), slot.h, slot.turn) for slot in stack.slots)
    cards = tuple((scene.deck[card], card in scene.in_flight) for card in stack.cards)
    area, scale = canvas.pixels(Box(x + shift[0], y + shift[1], w, h)), canvas.scale
    canvas.part(
        ("stack", stack.held, cards, slots),
        Box(area.x / scale, area.y / scale, round(w * scale) / scale, round(h * scale) / scale),
        lambda own, box: draw_stack(scene, stack.moved(box.x - x, box.y - y), own),
    )


def draw_stack(scene: "DealScene", stack: Stack, canvas: Screen) -> None:
    """A full set glows, and wears a star."""
    held, landed = stack.held, [card for card in stack.cards if card not in scene.in_flight]
    tone = plate(colour_of(canvas.theme, scene.deck, held.colour)) if held else shade_of(canvas.colours)
    full = held and held.full and scene.in_flight.isdisjoint(held.cards)
    if full:
        for box in stack.tag, *(slot.box for slot in stack.slots):
            canvas.shadow(box.inset(-3), 6, 6, GOLD)
    _draw_cards(scene, canvas, stack)
    if held and not landed:  # A new set has no label until its first card lies there.
        return
    canvas.shadow(stack.tag.moved(0, 1), 7, 3, "#00000090")
    canvas.rect(stack.tag, tone, 7)
    edge = GOLD if full else faded(WHITE, 0.3) if held else faded(canvas.colours.accent, 0.75)
    canvas.outline(stack.tag.inset(-1.5 * bool(full)), edge, 7, 2 if full else 1)
    _draw_label(scene, canvas, stack, landed, tone)
    for card, badge in stack.badges.items():
        if card in landed:
            level = HOTEL if scene.deck[card].kind == "hotel" else 1
            canvas.stamp(building_sprite(canvas, level, round(badge.w) - 2), badge.centre)
    if full:
        canvas.picture(art("star"), Box.around((stack.tag.right - 7, stack.tag.y - 9), min(26, stack.tag.w * 0.36)))


def draw_purse(scene: "DealScene", stack: Stack, ink: str, canvas: Screen) -> None:
    """A bank that is kept on its owner's plate."""
    canvas.picture(art("bank"), stack.slots[0].box.middle(28))
    total = scene.wording.money(scene.deck.value([card for card in stack.cards if card not in scene.in_flight]))
    canvas.text(total, stack.box.cut("left", 29)[1], 19, ink, "bold", "left", lines=1)


def _draw_cards(scene: "DealScene", canvas: Screen, stack: Stack) -> None:
    first, shown = stack.slots[0].box, stack.slotted
    if scene.in_flight.issuperset(shown):
        draw_place(canvas, first)
        canvas.picture(None if stack.held else art("bank"), first.middle(first.w * 0.75))
    shares = uncovered([slot.box for slot in stack.slots])
    if stack.slots[-1].y - stack.slots[0].y > (len(shown) - 1) * NAME_BAND - 0.1 > 0:
        shares = [1] * len(shown)
    for card, slot, share in zip(shown, stack.slots, shares, strict=False):
        if card not in scene.in_flight:
            draw_card(canvas, scene.deck, card, slot, stack.lie._replace(uncovered=share))
            if (
                stack.held and scene.deck[card].kind == "wild" and 0 < stack.slots[-1].y - slot.y < NAME_BAND
            ):  # Only its edge shows.
                _draw_wild_edge(scene, canvas, card, stack.lie.colour, slot.box.inset(2).cut("top", NAME_BAND)[0])


def _draw_wild_edge(scene: "DealScene", canvas: Screen, card: int, colour: str, box: Box) -> None:
    """Half in its other colour, or a rainbow if it has many."""
    others = set(scene.deck[card].colours) - {colour}
    if len(others) != 1:
        canvas.picture(art("rainbow"), box, cover=True, radius=3)
    else:
        canvas.rect(box.columns(2)[1], plate(colour_of(canvas.theme, scene.deck, *others)), 3, "left")


def draw_motifs(scene: "DealScene", canvas: Screen, cards: list[int], box: Box) -> None:
    """The cards' pictures in a row, all of one size, and small enough that half of each shows."""
    side = min(box.h, 2 * box.w / (len(cards) + 1))
    pitch = min(side, (box.w - side) / max(len(cards) - 1, 1))
    for place, card in enumerate(cards):
        paint_motif(canvas, scene.deck, card, box.middle(side).moved((place - (len(cards) - 1) / 2) * pitch, 0))


def _draw_label(scene: "DealScene", canvas: Screen, stack: Stack, landed: list[int], tone: str) -> None:
    """A bank's total, or a set's name over its count and rent."""
    ink = ink_on(tone)
    upper, lower = stack.tag.inset(_PADDING, 2.5).rows(2)
    upper, lower = upper.moved(0, 0.7), lower.moved(0, -0.7)

    def write(box: Box, size: float, *texts: str) -> bool:
        """The first that fits. Says whether any did."""
        text = next((text for text in texts if not canvas.measure(text, box.w, box.h, size, "bold", 1).cut), "")
        canvas.text(text, box, size, ink, "bold", lines=1)
        return bool(text)

    if not stack.held:
        total = scene.wording.money(scene.deck.value(landed))
        write(stack.tag.inset(_PADDING + 3, 0), 16, f"Bank {total}", total)
        return
    colour = scene.deck.colours[stack.held.colour]
    count = f"{len(set(landed) & set(stack.held.cards))}/{colour.size}"
    rent = scene.wording.money(rent_of(scene.deck, stack.held))

    def head(size: float, *texts: str) -> bool:
        """After the group's mark, if there is room for that."""
        for text in texts:
            if mark := write_after_mark(
                canvas, colour.group, text, upper.inset(4 * (not stack.is_narrow), 0), size, ink
            ):
                paint_group_mark(canvas, colour.group, mark)
                return True
        return write(upper, size, *texts)

    if not stack.is_narrow and head(_LABEL + 1, *names_of(scene, colour.name)[:2]):
        write(lower, _LABEL + 1, f"{count} · Rent {rent}", f"{count} · {rent}")
    else:
        head(_LABEL + 1, count)
        write(lower.inset(1, 0), _LABEL, f"Rent {rent}", rent)


def names_of(scene: "DealScene", colour: str) -> list[str]:
    """Longest first: a colour's name, that without its "The", and less and less of it."""
    name = scene.words.colour(colour)
    return [name, *abridged(name.removeprefix("The "))]
