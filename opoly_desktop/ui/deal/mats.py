"""What lies on the cloth: each player's cards, and the two piles."""

from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import GOLD, WHITE, faded, ink_on, mix
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.deal.cards import Pose, draw_backs, draw_card
from opoly_desktop.ui.deal.cloth import MAT_BEND, draw_mat, draw_place, light_mat, shade_of
from opoly_desktop.ui.deal.layout import BANK, Mat, Stack
from opoly_desktop.ui.deal.offers import Spot
from opoly_desktop.ui.deal.plates import draw_plate, draw_plates, ink_of
from opoly_desktop.ui.deal.stacks import draw_purse, lay_stack
from opoly_desktop.ui.widgets import SMALL, Ui
from opoly_desktop.words.deal import is_about_to_win
from opoly_desktop.words.wording import counted

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

_LABELLED = 56.0
"""The narrowest empty place that says what it is for."""


def _lying(scene: "DealScene", seat: int, mat: Mat) -> tuple[Stack, ...]:
    """A person who is paying has taken theirs up, onto the sheet."""
    return () if seat == scene.payer else mat.stacks


def declare(scene: "DealScene", ui: Ui) -> None:
    ui.add(Control("Pile", scene.layout.pile, scene.grip.press_pile, focusable=False))
    for seat, mat in scene.layout.mats.items():
        ui.add(Control(("mat", seat), mat.box, partial(scene.grip.press_spot, seat), focusable=False))
        for stack in _lying(scene, seat, mat):
            movable = seat == scene.layout.viewer and any(scene.deck[card].kind == "wild" for card in stack.cards)
            act = partial(scene.grip.press_spot, (seat, stack.label))
            drop = partial(scene.grip.drop_wild, stack.label) if movable else None
            ui.add(Control(("stack", seat, stack.label), stack.box, act, tabbed=movable, drop=drop))


def paint_mats(scene: "DealScene", canvas: Screen) -> None:
    if not scene.drift.turned_from:
        _paint_players(scene, canvas)
    fan = scene.layout.rival_fan()
    canvas.passage("rival's hand", fan, partial(draw_backs, scene.deck, fan))
    used = [card for card in scene.shown.used if card not in scene.in_flight and card not in scene.chain][-3:]
    piles = scene.layout.pile, scene.shown.pile, used
    canvas.passage("piles", piles, partial(_draw_piles, scene, used), urgent=True)


def draw_on_mat(scene: "DealScene", seat: int, mat: Mat, canvas: Screen) -> None:
    draw_plate(scene, seat, mat, canvas)
    _draw_stacks(scene, canvas, seat, mat, set())


def _paint_players(scene: "DealScene", canvas: Screen) -> None:
    lit = scene.grip.lit_spots()
    among_sets = {spot[0] for spot in lit if isinstance(spot, tuple) and spot[1] != BANK}
    for seat, mat in scene.layout.mats.items():
        if seat != scene.payer:
            draw_mat(canvas, mat.box, scene.colours[seat])
        if seat in lit and not (seat in among_sets if scene.grip.is_dragging_card else among_sets):
            light_mat(canvas, mat.box, scene.colours[seat])
    draw_plates(scene, canvas)
    taking = any(isinstance(spot, tuple) and spot[0] != scene.layout.viewer for spot in lit)
    for seat, mat in scene.layout.mats.items():
        _draw_stacks(scene, canvas, seat, mat, set() if taking and not scene.grip.is_dragging_card else lit)
        if (taking and seat != scene.layout.viewer) or seat in among_sets:
            _dim_the_rest(canvas, seat, mat, lit | scene.grip.source())
        if is_about_to_win(scene.shown, seat) and seat != scene.payer:
            _draw_warning(canvas, mat.box, is_above=seat == scene.layout.viewer)


def _draw_warning(canvas: Screen, mat: Box, is_above: bool) -> None:
    pill = Box.around(mat.at(0.5, not is_above), 220, 22).moved(0, -6 if is_above else 6)
    canvas.shadow(pill, pill.h / 2, 8, GOLD)
    canvas.rect(pill, GOLD, pill.h / 2)
    canvas.text("Wins next turn, unless stopped", pill.inset(8, 0), SMALL, ink_on(GOLD), "bold", lines=1)


def _draw_stacks(scene: "DealScene", canvas: Screen, seat: int, mat: Mat, lit: set[Spot]) -> None:
    for stack in _lying(scene, seat, mat):
        if (seat, stack.label) in scene.drift.shifts:
            continue
        if (seat, stack.label) in lit and not stack.is_on_plate:
            frame = stack.box.inset(-1.5, -3)
            canvas.rect(frame, faded(WHITE, 0.14), 9)
            canvas.outline(frame, faded(WHITE, 0.9), 9, 1.5)
        key: object = stack, scene.in_flight.intersection(stack.cards)
        paint = partial(lay_stack, scene, stack)
        if stack.is_on_plate:
            ink = ink_of(scene, seat)
            key, paint = (key, ink), partial(draw_purse, scene, stack, ink)
        canvas.passage((seat, stack.label), key, paint, urgent=True)
    if scene.shown.players[seat].out:
        canvas.rect(mat.box, "#00000070", MAT_BEND)
    elif seat != scene.payer:
        for number, place in mat.vacancies.items():
            if (seat, number) not in scene.drift.shifts:
                draw_vacancy(canvas, place, seat == scene.layout.viewer)


def draw_vacancy(canvas: Screen, place: Box, is_own: bool) -> None:
    draw_place(canvas, place)
    (name, star), colours = place.middle(place.w - 12, 50).cut("bottom", 20), canvas.colours
    is_labelled = is_own and place.w > _LABELLED
    canvas.icon("star", (star if is_labelled else place).middle(26), mix(colours.panel, colours.accent, 0.55))
    if is_labelled:
        canvas.text("New set", name, SMALL, mix(colours.accent, WHITE, 0.2), "bold", lines=1)


def _dim_the_rest(canvas: Screen, seat: int, mat: Mat, lit: set[Spot]) -> None:
    """Where many sets can be chosen, the light round them runs together."""
    for stack in mat.stacks:
        if (seat, stack.label) not in lit and stack.held:
            canvas.rect(stack.box.inset(-2), faded(shade_of(canvas.colours), 0.62), 7)


def _draw_piles(scene: "DealScene", used: list[int], canvas: Screen) -> None:
    layout, table, colours = scene.layout, scene.shown, canvas.colours
    for box in layout.pile, layout.used:
        draw_place(canvas, box)
        canvas.icon("layers", box.middle(30), mix(colours.panel, colours.accent, 0.55))
    for layer in range(min(5, (table.pile + 11) // 12)):
        draw_card(canvas, scene.deck, None, Pose.of(layout.pile.moved(-0.9 * layer, 1 - 1.5 * layer)))
    for card in used:
        draw_card(canvas, scene.deck, card, Pose.of(layout.used, tilt_of(card)))
    for box, label in (layout.pile, counted(table.pile, "card")), (layout.used, "Played"):
        tab = Box(box.x, box.bottom + 3, box.w, 20)
        canvas.rect(tab, shade_of(colours), tab.h / 2)
        canvas.outline(tab, colours.accent, tab.h / 2)
        canvas.text(label, tab.inset(7, 0), SMALL, colours.chalk, "bold", lines=1)


def tilt_of(card: int) -> float:
    """How a played card happens to fall."""
    return card * 5 % 13 - 6
