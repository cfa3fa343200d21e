"""The cloth, each player's mat, and the two piles."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from opoly_desktop.games.deal.sets import full_colours
from opoly_desktop.games.deal.table import SETS_TO_WIN
from opoly_desktop.painting.board import paint_table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.centre import paint_scenery
from opoly_desktop.painting.colour import BLACK, WHITE, contrast, faded, ink_on, mix, plate
from opoly_desktop.painting.deal_cards import CORNER, art
from opoly_desktop.painting.logo import paint_logo
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.deal.cards import Pose, draw_card, draw_trio
from opoly_desktop.ui.deal.layout import Layout, Mat
from opoly_desktop.ui.deal.offers import Spot
from opoly_desktop.ui.deal.stacks import draw_stack
from opoly_desktop.ui.widgets import SMALL, Ui
from opoly_desktop.words.wording import counted

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

_NAME = 19.0


def paint_cloth(layout: Layout, canvas: Screen) -> None:
    """The cards lie on the theme's own table, each player's in a patch of shade."""
    paint_table(canvas, canvas.box)
    for box in *(mat.box for mat in layout.mats.values()), layout.piles:
        canvas.rect(box, faded(mix(canvas.colours.panel, BLACK, 0.4), _shade(canvas)), RADIUS)
    _paint_stage(canvas, layout)
    _paint_pane(canvas, layout.side, shade=0)
    if layout.sign:
        _paint_pane(canvas, layout.sign)
        name, fan = layout.sign.middle(layout.sign.w - 2 * GAP, 184).cut("bottom", 72)
        draw_trio(canvas, layout.table.deck, [None] * 3, fan)
        paint_logo(canvas, "Deal", name, 58)


def _shade(canvas: Screen) -> float:
    """Light words are written there, so a pale table needs more."""
    return 0.55 if contrast(canvas.colours.chalk, canvas.colours.table) >= 7 else 0.85


def _paint_stage(canvas: Screen, layout: Layout) -> None:
    """The illustration fills its right end, and fades away under the words."""
    _paint_pane(canvas, layout.stage)
    scenery = layout.stage.inset(1).cut("right", layout.stage.w / 2)[0]
    paint_scenery(canvas, scenery, RADIUS - 1)
    colour, steps = mix(canvas.colours.panel, BLACK, 0.25), 60
    edges = [round((scenery.x + scenery.w * 0.66 * step / steps) * canvas.scale) for step in range(steps + 1)]
    for step, (left, right) in enumerate(pairwise(edges)):
        strip = scenery._replace(x=left / canvas.scale, w=(right - left) / canvas.scale)
        canvas.rect(strip, faded(colour, 1 - (step / steps) ** 2))


def _paint_pane(canvas: Screen, box: Box, shade: float = 0.25) -> None:
    canvas.rect(box.moved(0, 2), mix(canvas.colours.table, BLACK, 0.5), RADIUS)
    canvas.rect(box, mix(canvas.colours.panel, BLACK, shade), RADIUS)
    canvas.outline(box, faded(canvas.colours.accent, 0.45), RADIUS)


def declare(scene: "DealScene", ui: Ui) -> None:
    ui.add(Control("Pile", scene.layout.pile, scene.grip.press_pile, focusable=False))
    for seat, mat in scene.layout.mats.items():
        ui.add(Control(("mat", seat), mat.box, partial(scene.grip.press_spot, seat), focusable=False))
        for stack in mat.stacks:
            movable = seat == scene.layout.viewer and any(scene.deck[card].kind == "wild" for card in stack.cards)
            act = partial(scene.grip.press_spot, (seat, stack.label))
            drop = partial(scene.grip.drop_wild, stack.label) if movable else None
            ui.add(Control(("stack", seat, stack.label), stack.box, act, tabbed=movable, drop=drop))


def draw_mats(scene: "DealScene", ui: Ui) -> None:
    mats, lit = scene.layout.mats, scene.grip.lit_spots()
    names = [(scene.shown.players[seat].name, _parts(mat)[1]) for seat, mat in mats.items()]
    size = ui.canvas.even_size(names, _NAME, "bold")
    for seat, mat in mats.items():
        _draw_head(scene, ui, seat, mat, size)
        _draw_cards(scene, ui, seat, mat, lit)


def _draw_cards(scene: "DealScene", ui: Ui, seat: int, mat: Mat, lit: set[Spot]) -> None:
    canvas, player = ui.canvas, scene.shown.players[seat]
    if seat in lit and not any((seat, stack.label) in lit for stack in mat.stacks if stack.held):
        canvas.outline(mat.box, WHITE, RADIUS, 2.5)
    for stack in mat.stacks:
        if (seat, stack.label) in lit:
            canvas.rect(stack.box.inset(-3), WHITE, 7)
        draw_stack(scene, canvas, stack)
    if not (player.out or mat.stacks[0].is_folded):
        room = _draw_set_places(ui, mat, SETS_TO_WIN - len(player.sets))
        if seat == scene.layout.viewer and not player.sets:
            canvas.text("Three full sets of different colours win.", room, 17, ui.colours.chalk)
    if player.out:
        canvas.rect(mat.box, "#00000080", RADIUS)


def _draw_set_places(ui: Ui, mat: Mat, count: int) -> Box:
    """The mat is printed with a place for each set that is still to be begun. Returns the room beyond them."""
    last, line = mat.stacks[-1], faded(ui.colours.accent, 0.4)
    room = Box(last.box.right + GAP, last.box.y, mat.box.right - last.box.right - 2 * GAP, last.box.h - 1)
    width = min(last.slots[0].w, (room.w + GAP) / max(count, 1) - GAP)
    for _ in range(count if width > 50 else 0):
        place, room = room.cut("left", width, GAP)
        ui.canvas.outline(place, line, 6)
        ui.canvas.icon("star", place.middle(26), mix(ui.colours.panel, ui.colours.accent, 0.45))
    return room


def _parts(mat: Mat) -> tuple[Box, Box, Box]:
    """Where the player's token, name and stars are."""
    if mat.head.h > mat.head.w / 2:
        top, under = mat.head.middle(mat.head.w - 12, 100).cut("top", 52, 12)
        badge, name = top.cut("left", 52, 6)
        return badge, name, under.middle(under.w, 24)
    badge, words = mat.head.inset(3, 2).cut("left", 40, 6)
    name, stars = words.cut("right", mat.hand.w)[1].cut("top", 22)
    return badge, name, stars


def _draw_head(scene: "DealScene", ui: Ui, seat: int, mat: Mat, size: float) -> None:
    """The head of the player whose turn it is takes their colour, and their mat a bright edge."""
    canvas, table, colour, ink = ui.canvas, scene.shown, scene.colours[seat], ui.colours.chalk
    player, (badge, name, stars) = table.players[seat], _parts(mat)
    if seat in (table.winners or [table.turn] * bool(table.turns)):
        fill = plate(colour)
        ink = ink_on(fill)
        canvas.outline(mat.box, ui.colours.accent, RADIUS, 2)
        canvas.rect(mat.head, (fill, mix(fill, BLACK, 0.25 if ink == WHITE else 0.08)), RADIUS - 3)
        canvas.ellipse(badge.inset(-1.5), WHITE)
    paint_badge(canvas, player.token, colour, badge)
    canvas.text(player.name, name, size, ink, "bold", "left")
    if player.out:
        canvas.text("Out of the game", stars, SMALL, ink, align="left", lines=1)
        return
    stars = stars._replace(w=SETS_TO_WIN * stars.h + 4)
    canvas.rect(stars, mix(ui.colours.panel, BLACK, 0.4), stars.h / 2)
    for place, star in enumerate(stars.inset(4, 1).columns(SETS_TO_WIN)):
        if place < len(full_colours(player.sets)):
            canvas.picture(art("star"), star)
        else:
            canvas.icon("star", star.inset(2), ui.raised(0.5))
    if not scene.session.is_person(seat):
        chip = Box(badge.right - 15, badge.bottom - 17, 19, 19)
        canvas.ellipse(chip, ui.colours.panel)
        canvas.icon("bot", chip.inset(2.5), ui.colours.chalk)
    _draw_backs(scene, ui, mat.hand, player.hand, ink)


def _draw_backs(scene: "DealScene", ui: Ui, box: Box, count: int, ink: str) -> None:
    number, fan = box.cut("right", 20, 2)
    shown = min(count, 7)
    for place in range(shown):
        offset = place - (shown - 1) / 2
        pose = Pose(fan.centre[0] + offset * 3.5, fan.centre[1] + offset**2 * 0.3, 32, -offset * 6)
        draw_card(ui.canvas, scene.deck, None, pose)
    if not count:
        ui.canvas.outline(fan.middle(21, 32), faded(ink, 0.4), 3)
    ui.canvas.text(str(count), number, 18, ink, "bold", lines=1)


def draw_piles(scene: "DealScene", ui: Ui) -> None:
    canvas, layout, table = ui.canvas, scene.layout, scene.shown
    used = [card for card in table.used if card not in scene.in_flight and card not in scene.chain]
    for box, label in (layout.pile, counted(table.pile, "card")), (layout.used, "Played"):
        canvas.rect(box, "#00000040", box.h * CORNER)
        canvas.outline(box, faded(ui.colours.chalk, 0.25), box.h * CORNER)
        canvas.icon("layers", box.middle(30), ui.raised(0.25))
        canvas.text(label, Box(box.x - 6, box.bottom + 7, box.w + 12, 18), SMALL, ui.colours.chalk, "bold", lines=1)
    for layer in range(min(5, (table.pile + 11) // 12)):
        draw_card(canvas, scene.deck, None, Pose.of(layout.pile.moved(-0.7 * layer, 2 - 1.5 * layer)))
    for card in used[-3:]:
        draw_card(canvas, scene.deck, card, Pose.of(layout.used, tilt_of(card)))


def tilt_of(card: int) -> float:
    """How a played card happens to fall."""
    return card * 5 % 13 - 6
