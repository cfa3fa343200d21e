"""Each player's mat, with their bank and sets, and the two piles."""

from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.games.deal.sets import full_colours, rent_of
from opoly_desktop.games.deal.table import SETS_TO_WIN
from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, mix, plate
from opoly_desktop.painting.deal_cards import CORNER, SHAPE, art, colour_of
from opoly_desktop.painting.pieces import paint_badge, paint_building
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.deal.cards import Pose, draw_card
from opoly_desktop.ui.deal.layout import HAND_CARD, Mat, Stack
from opoly_desktop.ui.deal.offers import Spot
from opoly_desktop.ui.widgets import SMALL, Ui
from opoly_desktop.words.wording import counted

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

GOLD = "#f3c64f"
_LABEL, _LINE = 12.5, 14.0
"""The size of a label's text, and the height of its second line."""


def declare(scene: "DealScene", ui: Ui) -> None:
    ui.add(Control("Pile", scene.layout.pile, scene.grip.press_pile, focusable=False))
    for seat, mat in scene.layout.mats.items():
        ui.add(Control(("mat", seat), mat.box, partial(scene.grip.press_spot, seat), focusable=False))
        for stack in mat.stacks:
            movable = seat == scene.layout.viewer and any(scene.deck[card].kind == "wild" for card in stack.cards)
            act = partial(scene.grip.press_spot, (seat, stack.label))
            drop = partial(scene.grip.drop_wild, stack.label) if movable else None
            ui.add(Control(("stack", seat, stack.label), stack.box, act, tabbed=movable, drop=drop))


def draw_mat(scene: "DealScene", ui: Ui, seat: int, mat: Mat, lit: set[Spot]) -> None:
    canvas, table, colour = ui.canvas, scene.shown, scene.colours[seat]
    player, playing = table.players[seat], table.turn == seat and table.turns and table.winners is None
    cloth = mix(ui.colours.panel, colour, 0.14 if playing else 0.03)
    canvas.rect(mat.box, mix(cloth, BLACK, 0.16), RADIUS)
    if seat in lit and not any((seat, stack.label) in lit for stack in mat.stacks if stack.held):
        canvas.outline(mat.box, WHITE, RADIUS, 2.5)
    else:
        canvas.outline(mat.box, colour if playing else faded(ui.colours.accent, 0.3), RADIUS, 2.5 if playing else 1)
    _draw_head(scene, ui, seat, mat.head)
    if not player.out:
        _draw_backs(scene, ui, mat.hand, player.hand)
    crowded = not all(_fits(ui, " · ".join(_label(scene, stack)), stack.tag) for stack in mat.stacks if stack.held)
    for stack in mat.stacks:
        if (seat, stack.label) in lit:
            canvas.rect(stack.box.inset(-3), WHITE, 7)
        _draw_stack(scene, ui, stack, crowded)
    if seat == scene.layout.viewer and not (player.sets or player.out):
        room = mat.box.cut("left", mat.stacks[0].box.right - mat.box.x)[1]
        canvas.text("Three full sets of different colours win.", room, 17, ui.soft_chalk)
    if player.out:
        canvas.rect(mat.box, "#00000080", RADIUS)


def _draw_head(scene: "DealScene", ui: Ui, seat: int, box: Box) -> None:
    canvas, player = ui.canvas, scene.shown.players[seat]
    badge, box = box.cut("left", box.h, GAP)
    paint_badge(canvas, player.token, scene.colours[seat], badge)
    name, under = box.rows(2)
    if not scene.session.is_person(seat):
        width = canvas.measure(player.name, name.w - 20, name.h, 19, "bold", 1).width
        canvas.icon("bot", Box(name.x + width + 5, name.y, 15, name.h), ui.soft_chalk)
    canvas.text(player.name, name.cut("right", 20)[1], 19, ui.colours.chalk, "bold", "left", lines=1)
    if player.out:
        canvas.text("Out of the game", under, SMALL, ui.colours.chalk, align="left", lines=1)
        return
    full = len(full_colours(player.sets))
    for place in range(SETS_TO_WIN):
        star = Box(under.x + place * (under.h + 1), under.y, under.h, under.h).inset(1)
        if place < full:
            canvas.picture(art("wild"), star.inset(-1))
        else:
            canvas.icon("star", star.inset(1), mix(ui.colours.panel, ui.colours.chalk, 0.4))


def _draw_backs(scene: "DealScene", ui: Ui, box: Box, count: int) -> None:
    number, fan = box.cut("right", 20, 2)
    shown = min(count, 7)
    for place in range(shown):
        offset = place - (shown - 1) / 2
        pose = Pose(fan.centre[0] + offset * 4.5, fan.centre[1] + offset**2 * 0.3, 32, -offset * 7)
        draw_card(ui.canvas, scene.deck, None, pose)
    if not count:
        ui.canvas.outline(fan.middle(21, 32), faded(ui.colours.chalk, 0.3), 3)
    ui.canvas.text(str(count), number, 18, ui.colours.chalk, "bold", lines=1)


def _draw_stack(scene: "DealScene", ui: Ui, stack: Stack, crowded: bool) -> None:
    """The cards that a set lacks show as empty places behind those that it has."""
    canvas, deck, held, first = ui.canvas, scene.deck, stack.held, stack.slots[0]
    tone = colour_of(canvas.theme, deck, held.colour) if held else ui.colours.chalk
    if _is_full(scene, stack):
        canvas.shadow(stack.box.inset(-2), 5, 7, GOLD)
        canvas.rect(stack.box.inset(-2), GOLD, 7)
    for slot in reversed(stack.slots):
        canvas.rect(slot, mix(mix(ui.colours.panel, BLACK, 0.35), tone, 0.14), slot.h * CORNER)
        canvas.outline(slot, faded(mix(tone, WHITE, 0.25), 0.6), slot.h * CORNER)
    if not held:
        canvas.icon("landmark", first.middle(first.w * 0.5), mix(ui.colours.panel, tone, 0.45))
    for card, slot in zip(stack.cards[-len(stack.slots) :], stack.slots, strict=False):
        if card not in scene.in_flight:
            draw_card(canvas, deck, card, Pose.of(slot), held.colour if held else "")
    for place, card in enumerate(held.buildings if held else ()):
        if card not in scene.in_flight:
            side = min(first.h * 0.46, stack.box.w * 0.55)
            site = Box(stack.box.x + place * side * 0.85, first.bottom - side - _LINE * crowded, side, side)
            paint_building(canvas, HOTEL if deck[card].kind == "hotel" else 1, site)
    _draw_tag(scene, ui, stack, plate(tone) if held else mix(ui.colours.panel, BLACK, 0.55), crowded)


def _is_full(scene: "DealScene", stack: Stack) -> bool:
    return bool(stack.held and stack.held.full and scene.in_flight.isdisjoint(stack.cards))


def _label(scene: "DealScene", stack: Stack) -> tuple[str, str, str]:
    """A set's name, how near to full it is, and its rent."""
    assert stack.held
    state = "Full" if _is_full(scene, stack) else f"{len(stack.cards)}/{len(stack.slots)}"
    return scene.words.colour(stack.held.colour), state, scene.wording.money(rent_of(scene.deck, stack.held))


def _fits(ui: Ui, text: str, tag: Box) -> bool:
    return ui.canvas.measure(text, 1e4, 99, _LABEL, "bold", 1).width <= tag.w - 6


def _draw_tag(scene: "DealScene", ui: Ui, stack: Stack, fill: str, crowded: bool) -> None:
    """On a crowded mat a set's name has a line of its own, over the foot of the cards."""
    canvas, tag, room = ui.canvas, stack.tag, stack.tag.inset(1.5, -1)

    def legible(*texts: str) -> list[str]:
        """The first that can be read, if any."""
        return [text for text in texts if not canvas.measure(text, room.w, room.h, _LABEL, "bold", 1).cut][:1]

    if not stack.held:
        total = scene.wording.money(scene.deck.value(set(stack.cards) - scene.in_flight))
        lines = legible(f"Bank {total}", total)
    elif crowded:
        name, state, rent = _label(scene, stack)
        lines = legible(name, name.removeprefix("The ")) + legible(f"{state} · {rent}", state)
    else:
        lines = [" · ".join(_label(scene, stack))]
    pitch = _LINE * canvas.text_scale
    extra = pitch * (len(lines) > 1)
    canvas.rect(Box(tag.x, tag.y - extra, tag.w, tag.h + extra), fill, 5)
    for place, line in enumerate(reversed(lines)):
        canvas.text(line, room.moved(0, -pitch * place), _LABEL, ink_on(fill), "bold", lines=1)


def draw_piles(scene: "DealScene", ui: Ui) -> None:
    canvas, layout, table = ui.canvas, scene.layout, scene.shown
    used = [card for card in table.used if card not in scene.in_flight and card not in scene.chain]
    for box, label in (layout.pile, counted(table.pile, "card")), (layout.used, "Played"):
        canvas.rect(box, "#00000040", box.h * CORNER)
        canvas.outline(box, faded(ui.colours.chalk, 0.25), box.h * CORNER)
        canvas.text(label, Box(box.x - 6, box.bottom + 7, box.w + 12, 18), SMALL, ui.colours.chalk, "bold", lines=1)
    for layer in range(min(5, (table.pile + 11) // 12)):
        draw_card(canvas, scene.deck, None, Pose.of(layout.pile.moved(-0.7 * layer, 2 - 1.5 * layer)))
    for card in used[-3:]:
        draw_card(canvas, scene.deck, card, Pose.of(layout.used, tilt_of(card)))


def tilt_of(card: int) -> float:
    """How a played card happens to fall."""
    return card * 5 % 13 - 6


def draw_close_up(scene: "DealScene", canvas: Screen, seat: int, stack: Stack) -> None:
    """The cards of the stack that is pointed at, large enough to read, beside its mat."""
    cards, mat = stack.cards + (stack.held.buildings if stack.held else ()), scene.layout.mats[seat].box
    width = HAND_CARD * SHAPE
    pitch = min(width + GAP, 760 / max(len(cards) - 1, 1))
    tray = Box.around(stack.box.centre, pitch * (len(cards) - 1) + width + 2 * GAP, HAND_CARD + 2 * GAP)
    tray = tray._replace(y=mat.bottom + 4).kept_in(canvas.box.inset(4))
    canvas.shadow(tray.moved(0, 4), blur=14, colour="#000000c0")
    canvas.rect(tray, mix(canvas.colours.panel, BLACK, 0.3), RADIUS)
    canvas.outline(tray, canvas.colours.accent, RADIUS)
    for place, card in enumerate(cards):
        pose = Pose(tray.x + GAP + width / 2 + place * pitch, tray.centre[1], HAND_CARD)
        draw_card(canvas, scene.deck, card, pose, stack.held.colour if stack.held else "")
