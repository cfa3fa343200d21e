"""A player's name plate: their token, a star for each full set, and the size of their hand."""

from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.games.deal.sets import full_colours
from opoly_desktop.games.deal.table import SETS_TO_WIN
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import faded, mix
from opoly_desktop.painting.deal_cards import art
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.deal.cards import Pose, card_box, draw_card
from opoly_desktop.ui.deal.cloth import MAT_BEND, dyed
from opoly_desktop.ui.deal.layout import BINDING, PLATE_ROOM, Mat
from opoly_desktop.ui.widgets import SMALL

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

_NAME = 19.0
_LIT = "#fffaea", "#f1dfae"
_LIT_INK = "#2b2110"


def draw_plates(scene: "DealScene", canvas: Screen) -> None:
    for seat, mat in scene.layout.mats.items():
        if seat == scene.payer:
            continue
        player = scene.shown.players[seat]
        who = player.name, player.token, scene.colours[seat], scene.session.is_person(seat)
        key = mat.plate, mat.hand, who, player.out, player.hand, full_colours(player.sets), _is_lit(scene, seat)
        canvas.passage(("plate", seat), key, partial(draw_plate, scene, seat, mat), urgent=True)


def ink_of(scene: "DealScene", seat: int) -> str:
    return _LIT_INK if _is_lit(scene, seat) else _LIT[0]


def _is_lit(scene: "DealScene", seat: int) -> bool:
    table = scene.shown
    awaited = scene.asking.seat if scene.asking else table.turn
    return seat in (table.winners or [awaited] * bool(table.turns))


def _parts(canvas: Screen, mat: Mat, text: str) -> tuple[Box, Box, Box, Box]:
    """Where the token, the name, the stars and the hand are. If it is tight, the hand goes beside the stars."""
    hand = mat.hand
    if not mat.is_headed:
        badge, words = mat.plate.middle(mat.plate.w - 2 * GAP - 4, PLATE_ROOM).cut("top", 60, 1)
        name = words.grown("bottom", -hand.h).inset(-3, 0)
        return badge.middle(58), name, Box(words.x + 3, hand.y + 4, hand.x - words.x, 21), hand
    badge, words = mat.plate.cut("left", mat.plate.h + 2, 4)
    name, stars = words.inset(0, 0.5).cut("top", words.h * 0.54)
    name, stars = name._replace(w=hand.x - name.x), stars.moved(0, -1)
    if canvas.measure(text, 1e4, name.h, SMALL, "bold", 1).width > name.w:
        name, hand = name.grown("right", hand.w), Box(hand.x + 4, name.bottom - 1, hand.w, stars.h)
    return badge.middle(mat.plate.h - 2), name, stars, hand


def draw_plate(scene: "DealScene", seat: int, mat: Mat, canvas: Screen) -> None:
    """That of the player who must answer, or else whose turn it is, lights up."""
    colours, colour, player = canvas.colours, scene.colours[seat], scene.shown.players[seat]
    (badge, name, stars, hand), ink = _parts(canvas, mat, player.name), ink_of(scene, seat)
    fill = _LIT if _is_lit(scene, seat) else (dyed(colour, 0.76), dyed(colour, 0.86))
    if mat.is_headed:
        canvas.rect(mat.plate, fill, MAT_BEND - BINDING, square="bottom")
    else:
        canvas.rect(mat.plate.inset(4), fill, MAT_BEND - BINDING - 3)
    paint_badge(canvas, player.token, colour, badge)
    canvas.text(player.name, name, *((_NAME, ink, "bold", "left") if mat.is_headed else (24, ink, "bold", "centre")))
    if player.out:
        canvas.text("Out", stars, SMALL, ink, align="left", lines=1)
        return
    for place, star in enumerate(stars._replace(w=SETS_TO_WIN * (stars.h + 1)).columns(SETS_TO_WIN)):
        if place < len(full_colours(player.sets)):
            canvas.picture(art("star"), star.inset(-1))
        else:
            canvas.icon("star", star.inset(1), mix(ink, colours.accent, 0.6))
    if not scene.session.is_person(seat):
        chip = Box(badge.right - 14, badge.bottom - 16, 17, 17)
        canvas.ellipse(chip, colours.panel)
        canvas.icon("bot", chip.inset(2.5), colours.chalk)
    _draw_backs(scene, canvas, hand, player.hand, ink)


def _draw_backs(scene: "DealScene", canvas: Screen, box: Box, count: int, ink: str) -> None:
    fan, number = box.cut("left", min(34, box.h * 1.7), 3)
    h = min(30, box.h)
    for offset in (-1, 1, 0)[-max(count, 1) :]:
        draw_card(canvas, scene.deck, None, Pose(fan.centre[0] + offset * 4, fan.centre[1], h, -offset * 10))
    canvas.outline(card_box(fan.centre, h), faded(ink, 0.85), 2.5, 1.2)  # Dark backs would be lost on a dark plate.
    canvas.text(str(count), number, 21, ink, "bold", "left", lines=1)
