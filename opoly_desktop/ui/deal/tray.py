"""The sheet on which a person picks what a card is to do."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BLACK, GOLD, WHITE, faded, ink_on, mix, plate
from opoly_desktop.painting.deal_cards import SHAPE, Lie, art, colour_of
from opoly_desktop.painting.figures import paint_group_mark
from opoly_desktop.painting.groups import write_after_mark
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.deal.cards import SHEET_CARD, Pose, card_row, draw_card, draw_key, key_at, uncovered
from opoly_desktop.ui.deal.layout import Layout
from opoly_desktop.ui.deal.offers import MIDDLE, Choice, Picker
from opoly_desktop.ui.deal.stacks import draw_motifs
from opoly_desktop.ui.widgets import FOCUS, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

_TILE = 128.0
"""The width of a choice that is not a card."""
_PROMPT = 150.0, 250.0
"""The least and the most width."""
MARGIN = 22.0
_TAB_ROOM = 16.0
"""Under a row of cards, for what each would make."""
_MOST_IN_A_ROW = 5
_TALL = 90.0
"""A choice that is higher than this has a picture."""


def lay_sheet(ui: Ui, box: Box) -> None:
    """What it covers can no longer be pressed."""
    ui.controls[:] = [control for control in ui.controls if not control.box.overlaps(box.inset(1))]
    ui.sheet(box, ruled=not ui.input.by_key)  # The keys would sit on the rule.
    if ui.input.by_key:
        ui.canvas.outline(box, ui.colours.accent, RADIUS + 2)


def _tray(ui: Ui, layout: Layout, sheet: Box, prompt: str, wanted: float) -> Box:
    """A prompt at the left of its answers, on no more of the sheet than they need. Returns the room for the answers."""
    canvas = ui.canvas
    headline, _, under = prompt.partition("\n")
    most = max(_PROMPT[0], min(_PROMPT[1], sheet.w - wanted - 3 * MARGIN))
    high = canvas.measure(headline, most, 64, 26, "display")
    low = canvas.measure(under, most, sheet.h - high.height - 28, 15)
    width = max(high.width, low.width) + 1
    sheet = layout.sheet(width + wanted + 3 * MARGIN)._replace(y=sheet.y, h=sheet.h)
    lay_sheet(ui, sheet)
    used = sheet.middle(min(sheet.w, width + wanted + 3 * MARGIN), sheet.h)
    words, room = used.inset(MARGIN, 12).cut("left", width, MARGIN)
    height = high.height + (low.height + 4) * bool(under)
    top, bottom = Box(words.x, words.centre[1] - height / 2, most, words.h).cut("top", high.height + 1, 3)
    canvas.text(headline, top, high.size / canvas.text_scale, ui.colours.ink, "display", "left")
    canvas.text(under, bottom, low.size / canvas.text_scale, ui.soft_ink, align="left", valign="top")
    return room


def _strips(boxes: list[Box]) -> list[Box]:
    """The part of each box that the next leaves uncovered."""
    covered = [box._replace(w=over.x - box.x) if box.overlaps(over) else box for box, over in pairwise(boxes)]
    return covered + boxes[-1:]


def _prompt(scene: "DealScene", picker: Picker) -> str:
    if picker.card is not None and scene.deck[picker.card].kind in ("money", "property"):
        verb = "Lay" if scene.deck[picker.card].is_property else "Bank"
        return f"{verb} it?\nPress 1 for yes, or Escape to put it back."
    if picker.card is not None and picker.offers[0].move.verb == "bank":
        return "Bank it?\n" + scene.wording.reason(scene.grip.offers.why_not(picker.card, MIDDLE))
    return picker.choices[0].asks or "Play or bank it?"


def _width(cards: int, tiles: int) -> float:
    return cards * (SHEET_CARD * SHAPE + GAP) + tiles * (_TILE + GAP) - GAP


def _room_for(layout: Layout, cards: int, tiles: int) -> tuple[Box, list[int]]:
    """The sheet, and how many cards are in each of its rows. It widens and then grows, so that none is covered."""
    for sheet in layout.stage, layout.middle:
        if _width(cards, tiles) + _PROMPT[0] + 3 * MARGIN <= sheet.w or (not cards and sheet == layout.middle):
            return sheet, [cards]
    more = SHEET_CARD + 3 * GAP
    return sheet._replace(y=sheet.y - more, h=sheet.h + more), [cards - cards // 2, cards // 2]


def draw_choices(scene: "DealScene", ui: Ui, picker: Picker) -> None:
    cards, tiles = ([choice for choice in picker.choices if (choice.card is None) == plain] for plain in (False, True))
    cards.sort(key=lambda choice: scene.layout.place_of(choice.card or 0)[0])  # As they lie on the table.
    rows = 1 if len(tiles) <= _MOST_IN_A_ROW else 2
    across = -(-len(tiles) // rows)
    sheet, lines = _room_for(scene.layout, len(cards), across)
    tabs = _TAB_ROOM * (len(lines) == 1 and any(choice.prospect for choice in cards))
    room = _tray(ui, scene.layout, sheet.inset(0, -tabs / 6), _prompt(scene, picker), _width(lines[0], across))
    room = room.inset(0, 5 * (rows == 1)).moved(0, 3 * (rows == 1) * ui.input.by_key)
    grid, row = room.cut("right", min(room.w, across * (_TILE + GAP) - GAP), GAP * bool(tiles))
    boxes, shares = [], []
    for count, strip in zip(lines, row.grown("bottom", -tabs).rows(len(lines), 2 * GAP), strict=True):
        boxes += (places := [pose.box for pose in card_row(strip, count, SHEET_CARD)])
        shares += uncovered(places)
    boxes += [
        cell for line in grid.moved(0, -tabs / 2).rows(rows, 6) for cell in line.columns(across, GAP / rows + rows - 1)
    ][: len(tiles)]
    if scene.grip.wants_focus:
        ui.input.focus, scene.grip.wants_focus = ("choice", 0), False
    choices = cards + tiles
    for place, (choice, strip) in enumerate(zip(choices, _strips(boxes), strict=True)):
        act = partial(scene.grip.choose, choice)
        ui.controls.append(Control(("choice", place), strip, act, choice.label, key_at(place)))
    size = ui.canvas.even_size(((tile.label, boxes[-1].inset(5)) for tile in tiles), 17 if rows == 1 else 15, "bold", 1)
    for place in sorted(range(len(choices)), key=lambda place: ("choice", place) == ui.input.pointed):
        choice, pointed = choices[place], ("choice", place) == ui.input.pointed
        box = boxes[place].moved(0, -3 * pointed)
        if ("choice", place) == ui.input.focus:
            ui.canvas.rect(box.inset(-4), FOCUS, RADIUS + 2)
        if choice.card is None:
            _draw_tile(scene, ui, choice, box, size, pointed)
            continue
        lie = Lie(choice.colour, uncovered=1 if pointed else shares[place])
        draw_card(ui.canvas, scene.deck, choice.card, Pose.of(box), lie)
        if choice.prospect:
            _draw_prospect(scene, ui, *choice.prospect, box.moved(0, tabs / 2))
        if len({each.seat for each in cards}) > 1:
            _draw_owner(scene, ui, choice.seat, Box(box.right - 21, box.y + box.h * 0.3, 26, 26))  # Clear of its foot.
    for place, box in enumerate(boxes if ui.input.by_key else ()):
        on_top = box.centre[0], box.y - 8
        draw_key(ui.canvas, key_at(place), on_top if box.h > _TALL else (box.x + 16, box.bottom - 16))


def _draw_prospect(scene: "DealScene", ui: Ui, colour: str, count: int, card: Box) -> None:
    """What a card would do for a set that its taker has begun."""
    full, tab = scene.deck.colours[colour].size, Box.around(card.at(0.5, 1), card.w - 4, 18).moved(0, 3)
    fill = GOLD if count == full else plate(colour_of(ui.canvas.theme, scene.deck, colour))
    ui.canvas.rect(tab.inset(-1.5), ui.colours.paper, tab.h)
    ui.canvas.rect(tab, fill, tab.h / 2)
    ui.canvas.text(f"makes {count}/{full}", tab.inset(3, 0), 12, ink_on(fill), "bold", lines=1)


def _draw_owner(scene: "DealScene", ui: Ui, seat: int | None, box: Box) -> None:
    if seat is not None:
        paint_badge(ui.canvas, scene.shown.players[seat].token, scene.colours[seat], box)


def _draw_tile(scene: "DealScene", ui: Ui, choice: Choice, box: Box, size: float, pointed: bool) -> None:
    canvas = ui.canvas
    fill = mix(ui.colours.paper, ui.colours.accent, 0.45) if choice.seat is None else plate(scene.colours[choice.seat])
    fill = plate(colour_of(canvas.theme, scene.deck, choice.colour)) if choice.colour else fill
    ink, fill = ink_on(fill), mix(fill, WHITE, 0.1 * pointed)
    canvas.shadow(box.moved(0, 2), blur=5, colour="#00000070")
    canvas.rect(box, (mix(fill, WHITE, 0.06), mix(fill, BLACK, 0.06)), RADIUS)
    canvas.outline(box, faded(WHITE, 0.4), RADIUS)
    if box.h > _TALL:
        window, words = box.inset(4).cut("top", 56, 1)
        _draw_window(scene, ui, choice, window, fill)
        label, detail = words.cut("top", 22)
    else:
        label, detail = box.inset(5, 4).rows(2)
        detail = detail.inset(min(24, detail.w / 2 - 36), 0)  # Clear of the key.
    group = scene.deck.colours[choice.colour].group if choice.colour else ""
    if group and (mark := write_after_mark(canvas, group, choice.label, label, size, ink)):
        paint_group_mark(canvas, group, mark)
    else:
        canvas.text(choice.label, label, size, ink, "bold", lines=1)
    if not choice.makes:
        canvas.text(choice.detail, detail, 19, ink, "bold", lines=1)
    elif choice.makes < (full := scene.deck.colours[choice.colour].size):
        canvas.text(f"makes {choice.makes}/{full}", detail, 17, ink, lines=1)
    else:
        canvas.text("a full set", detail, 17, ink, "bold", lines=1)
        canvas.outline(box, GOLD, RADIUS, 2.5)
        canvas.picture(art("star"), Box.around((box.right - 6, box.y + 5), 22))


def _draw_window(scene: "DealScene", ui: Ui, choice: Choice, box: Box, fill: str) -> None:
    """What the choice is about: some cards, a player, or else the bank."""
    ui.canvas.rect(box, mix(ui.colours.paper, fill, 0.18), RADIUS - 3, square="bottom")
    if choice.pictures:
        draw_motifs(scene, ui.canvas, list(choice.pictures), box.inset(4))
        _draw_owner(scene, ui, choice.seat, Box(box.right - 22, box.y - 10, 32, 32))
    elif choice.seat is not None:
        _draw_owner(scene, ui, choice.seat, box.middle(50))
    else:
        ui.canvas.picture(art("bank"), box.inset(4))
