"""The sheet on which a person pays: the running total, beside their notes and their sets with every card in view."""

from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.games.deal.answers import Pay, Respond
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BLACK, GOOD, WHITE, faded, mix
from opoly_desktop.painting.deal_cards import CORNER, SHAPE, Lie, art, paint_motif
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.deal.cards import SHEET_CARD, Pose, draw_card, draw_key, key_at
from opoly_desktop.ui.deal.creditor import completes, draw_creditor, draw_warning, is_outright
from opoly_desktop.ui.deal.layout import Stack
from opoly_desktop.ui.deal.payment_plan import (
    APART,
    BESIDE,
    KEYS,
    MOST_ROWS,
    PROMPT,
    STEPPER,
    Plan,
    pile_width,
    plan_payment,
    set_width,
)
from opoly_desktop.ui.deal.spreads import TAG
from opoly_desktop.ui.deal.stacks import draw_stack
from opoly_desktop.ui.deal.tray import MARGIN, lay_sheet
from opoly_desktop.ui.widgets import Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

_BUTTON_ROW = 51.0
_TICKED = mix(GOOD, BLACK, 0.15)

_Pick = tuple[tuple[int, ...], Box]
"""A property or a pile of equal notes, and where it lies."""


def draw_payment(scene: "DealScene", ui: Ui, decision: Pay) -> None:
    """It lies over the payer's mat, all of which it shows. If it must grow, it covers the rivals' whole."""
    layout, mat = scene.layout, scene.layout.mats[decision.seat]
    plan = plan_payment(layout, decision.seat)
    top = plan.across.y if len(plan.lines) < MOST_ROWS else min(mat.box.y for mat in layout.mats.values())
    sheet = Box(plan.across.x, top, plan.across.w, mat.box.bottom - top).inset(-2)
    ui.canvas.rect(sheet.grown("right", 4 * GAP).inset(0, 2), ui.colours.panel, RADIUS + 2)  # No mat shows between.
    lay_sheet(ui, sheet)
    _draw_side(scene, ui, decision, sheet._replace(x=layout.buttons.x, w=layout.buttons.w))
    words, room = sheet.middle(PROMPT + MARGIN + plan.width, plan.height).cut("left", PROMPT, MARGIN)
    _draw_prompt(scene, ui, decision, words.middle(words.w, 284))
    upper, lower = room.cut("top", plan.h, KEYS)
    picks = _draw_notes(scene, ui, plan, upper)
    picks += _draw_sets(scene, ui, plan.beside, upper.cut("left", plan.notes_width)[1])
    if plan.lines:
        ui.canvas.rect(Box(lower.x, lower.y - KEYS / 2, lower.w, 1), ui.tint(0.18))
    for line, row in ui.rows("Sets", lower.inset(0, -0.1), plan.lines, plan.h + TAG, scene.grip.scroll, gap=KEYS):
        picks += _draw_sets(scene, ui, line, row._replace(h=plan.h))
    keys, creditor = map(key_at, range(len(picks))), scene.wording.short_name(decision.demand.actor)
    for cards, box in picks:
        if completes(scene, decision, cards[0]):
            draw_warning(ui.canvas, box, is_outright(scene, decision, cards[0]), creditor)
        _offer(scene, ui, cards, box, next(keys) if scene.deck[cards[0]].value else "")


def _draw_side(scene: "DealScene", ui: Ui, decision: Pay, column: Box) -> None:
    """Beside the sheet: room for the buttons, the action that is being paid for, and the creditor's sets.

    Where those two share a place, the sets come up once a property is ticked.
    """
    canvas, buttons = ui.canvas, scene.layout.buttons
    ui.hide(column)
    canvas.rect(column, ui.colours.panel, RADIUS + 2)
    canvas.outline(column, faded(ui.colours.accent, 0.6), RADIUS + 2)
    above, below = column.cut("top", buttons.y + 24 - column.y)[0], column.cut("top", buttons.bottom - column.y)[1]

    def draw_action(room: Box) -> None:
        draw_card(canvas, scene.deck, decision.demand.card, Pose(*room.centre, min(170, room.h - 20), 3))

    if above.h > SHEET_CARD:
        draw_action(above)
    else:
        rows = 2 if scene.is_curtained or isinstance(scene.asking, Respond) else 1
        free = column.cut("top", buttons.bottom - GAP - rows * _BUTTON_ROW - column.y)[0].inset(GAP, 0)
        canvas.text("Your answer", free, 16 if rows > 1 else 22, ui.colours.chalk, lines=1)
    if above.h > SHEET_CARD or any(scene.deck[card].is_property for card in scene.grip.marked):
        draw_creditor(scene, canvas, decision, below)
    else:
        draw_action(below.moved(0, -4))


def _draw_prompt(scene: "DealScene", ui: Ui, decision: Pay, box: Box) -> None:
    canvas, seat, demand, money = ui.canvas, decision.seat, decision.demand, scene.wording.money
    pictures, box = box.cut("top", 48, 2)
    head, box = box.cut("top", 68)
    cause, box = box.cut("top", 24, 2)
    total, box = box.cut("top", 30, 4)
    meter, box = box.cut("top", 10, 6)
    suggest, under = box.cut("bottom", 34, 2)
    ui.button(suggest.inset(14, 0), Button("Choose for me", scene.grip.suggest, "wand-sparkles", "s"), "quiet")
    badge, motif = pictures.middle(2 * pictures.h + GAP, pictures.h).columns(2, GAP)
    paint_badge(canvas, scene.shown.players[seat].token, scene.colours[seat], badge)
    paint_motif(canvas, scene.deck, demand.card, motif)
    canvas.text(scene.words.cause(demand, len(scene.shown.doublings(demand))), cause, 17, ui.colours.ink, lines=1)
    owed = scene.wording.say("{player} owes\n{other} {amount}", player=seat, other=demand.actor, amount=demand.amount)
    canvas.text(owed, head, 28, ui.colours.ink, "display")
    selected, enough = scene.deck.value(scene.grip.marked), _is_enough(scene, decision)
    tally = f"Selected {money(selected)}" + f" of {money(demand.amount)}" * (selected <= demand.amount)
    canvas.text(tally, total, 20, ui.colours.ink, "bold", lines=1)
    canvas.rect(meter, ui.tint(0.14), meter.h / 2)
    if share := 1 if enough else selected / demand.amount:
        filled = meter._replace(w=max(meter.h, meter.w * share))
        canvas.rect(filled, _TICKED if enough and selected <= demand.amount else ui.colours.accent, meter.h / 2)
    canvas.text(_advice(scene, decision), under, 16, ui.soft_ink, valign="top")


def _is_enough(scene: "DealScene", decision: Pay) -> bool:
    return scene.deck.value(scene.grip.marked) >= min(decision.demand.amount, scene.shown.worth(decision.seat))


def _advice(scene: "DealScene", decision: Pay) -> str:
    table, seat, marked, money = scene.shown, decision.seat, set(scene.grip.marked), scene.wording.money
    over = scene.deck.value(marked) - decision.demand.amount
    if table.worth(seat) <= decision.demand.amount:
        return "It takes all that you have."
    if over >= 0 and (gifts := [card for card in marked if completes(scene, decision, card)]):
        is_sure = any(is_outright(scene, decision, card) for card in gifts)
        warning = "That completes a set for {player}." if is_sure else "By moving a wild, {player} completes a set."
        return scene.wording.say(warning, player=decision.demand.actor)
    if over >= 0 and any(held.full and marked.intersection(held.cards) for held in table.players[seat].sets):
        return "That breaks up your full set." + f" It is {money(over)} over, with no change." * bool(over)
    if over:
        return f"{money(over)} over, and there is no change." if over > 0 else f"Pick {money(-over)} more."
    if marked != set(scene.grip.suggested):
        return "That is exact."
    return "Your bank covers it." if marked <= set(table.players[seat].bank) else "These would hurt least."


def _draw_notes(scene: "DealScene", ui: Ui, plan: Plan, room: Box) -> list[_Pick]:
    if plan.lines and not plan.piles:
        mark, words = room.cut("left", 56, GAP)
        ui.canvas.picture(art("bank"), mark)
        ui.canvas.text("Your bank is empty.", words, 17, ui.soft_ink, align="left")
    picks = []
    for pile in plan.piles:
        cell, room = room.cut("left", pile_width(pile, plan.h))
        box, beside = cell.cut("left", plan.h * SHAPE, GAP)
        for depth in reversed(range(min(len(pile), 3))):
            draw_card(ui.canvas, scene.deck, pile[0], Pose.of(box.moved(2.5 * depth, 0)), Lie(banked=True))
        if len(pile) > 1:
            _draw_stepper(scene, ui, pile, beside._replace(w=STEPPER - GAP))
        picks.append((pile, box))
    return picks


def _draw_stepper(scene: "DealScene", ui: Ui, pile: tuple[int, ...], box: Box) -> None:
    """How many of a pile are given. Until one is, there is nothing to count."""
    count = scene.grip.marked_of(pile)
    if not count:
        ui.canvas.text(f"\N{MULTIPLICATION SIGN}{len(pile)}", box, 18, ui.soft_ink, "bold", "left", lines=1)
        return
    more, box = box.cut("top", 29)
    fewer, box = box.cut("bottom", 29)
    for cell, icon, wanted in (more, "plus", count + 1), (fewer, "minus", count - 1):
        why_not = "All are ticked." if wanted > len(pile) else ""
        act = partial(scene.grip.mark_some, pile, wanted)
        ui.button(cell, Button("", act, icon, why_not=why_not, id=(icon, pile[0])), "quiet")
    given, held = box.inset(-3, 4).cut("top", 23)
    ui.canvas.text(str(count), given, 20, ui.colours.ink, "bold", lines=1)
    ui.canvas.text(f"of {len(pile)}", held, 14, ui.soft_ink, lines=1)


def _draw_sets(scene: "DealScene", ui: Ui, sets: list[Stack], row: Box) -> list[_Pick]:
    """Their labels hang below the row."""
    picks: list[_Pick] = []
    for stack in sets:
        box, row = row.cut("left", set_width(stack, row.h), APART)
        slots = box.columns(len(stack.cards), BESIDE)
        draw_stack(scene, stack._replace(box=box.grown("bottom", TAG), slots=tuple(map(Pose.of, slots))), ui.canvas)
        picks += [((card,), slot) for card, slot in zip(stack.cards, slots, strict=True)]
    return picks


def _offer(scene: "DealScene", ui: Ui, cards: tuple[int, ...], box: Box, key: str) -> None:
    """A press ticks one more, or after the last none."""
    canvas, count = ui.canvas, scene.grip.marked_of(cards)
    act = partial(scene.grip.mark_some, cards, (count + 1) % (len(cards) + 1))
    why_not = "" if scene.deck[cards[0]].value else "An any-colour wild has no value, and cannot pay."
    if count:
        canvas.outline(box.inset(-3), _TICKED, 8, 4)
    pointed = ui.add(Control(("pay", cards[0]), box, act, key=key, why_not=why_not))
    if why_not:
        canvas.rect(box, faded(ui.colours.paper, 0.55), box.h * CORNER)
        return
    if pointed:
        canvas.rect(box, faded(WHITE, 0.16), box.h * CORNER)
    if count:
        tick = Box.around((box.right - 3, box.y - 2), 20)
        canvas.ellipse(tick, WHITE)
        canvas.ellipse(tick.inset(1.5), _TICKED)
        canvas.icon("check", tick.inset(4), WHITE)
    draw_key(canvas, key * ui.input.by_key, (box.centre[0], box.y - 9))
