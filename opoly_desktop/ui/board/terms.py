"""A trade as one player sees it: what they give, what they get, and what would come of it."""

from typing import TYPE_CHECKING, NamedTuple

from opoly_desktop.games.board.goods import Goods
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import BAD, GOOD, legible, mix
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.ui.board.tiles import paint_tick
from opoly_desktop.ui.widgets import Ui
from opoly_desktop.words.trades import Outcome, cash_after, face_value, outcomes

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_MARKS = {"completes": "star", "breaks": "unlink", "mortgaged": "lock", "fee": "coins", "gains": "layers"}
_SIZE, _MARK, _SWATCH = 15.0, 21.0, 10.0
_LEAST_SLIP = 46.0
"""Two lines, so that the lists above it seldom move as a trade is built."""


class Terms(NamedTuple):
    seat: int
    """Whose side it is seen from."""
    other: int
    give: Goods
    get: Goods


def draw_terms(scene: "BoardScene", ui: Ui, box: Box, terms: Terms, hint: str = "") -> list[Box]:
    """Two headed columns over a slip of outcomes. Returns the room for what is given, and for what is got."""
    box = _draw_outcomes(scene, ui, box, terms, hint or "No set is completed or broken up.")
    ui.canvas.rect(box.middle(1, box.h), ui.tint(0.2))
    left, right = box.columns(2, 2 * GAP)
    return [_draw_heading(scene, ui, left, terms, giving=True), _draw_heading(scene, ui, right, terms, giving=False)]


def _draw_heading(scene: "BoardScene", ui: Ui, box: Box, terms: Terms, giving: bool) -> Box:
    """What the goods add up to, and the cash of the player that they come from. Returns the room below."""
    canvas, game, wording = ui.canvas, scene.session.game, scene.wording
    giver, gives, gets = (terms.seat, terms.give, terms.get) if giving else (terms.other, terms.get, terms.give)
    head, box = box.cut("top", 38, 4)
    badge, words = head.cut("left", 32, GAP)
    paint_badge(canvas, game.table.players[terms.seat].token, scene.colours[terms.seat], badge.middle(32))
    paint_tick(canvas, Box.around(badge.at(0.88, 0.76), 17), "minus" if giving else "plus", ui.colours.panel)
    title, foot = words.cut("top", 21)
    if value := face_value(game, gives):
        worth = wording.say("face value {amount}", amount=value)
        taken = canvas.text(worth, title.cut("right", 116)[0], 14, ui.colours.ink, "bold", "right", lines=1)
        title = title.cut("right", taken.w, 4)[1]
    text = f"{wording.short_name(terms.seat)} {'gives' if giving else 'gets'}"
    canvas.text(text, title, 18, ui.colours.ink, "bold", "left", lines=1)
    before, after = game.table.players[giver].cash, cash_after(game, giver, gives, gets)
    if after < 0:
        text = "Has {amount}: {limit} short" if giving else "from {name}, who is {limit} short"
    elif after != before:
        text = "Has {amount}, would have {limit}" if giving else "from {name}, who would have {limit}"
    else:
        text = "Has {amount}" if giving else "from {name}, who has {amount}"
    text = wording.say(text, name=wording.short_name(giver), amount=before, limit=abs(after))
    canvas.text(text, foot, 14, legible(BAD, ui.colours.paper) if after < 0 else ui.colours.ink, align="left", lines=1)
    return box


def _draw_outcomes(scene: "BoardScene", ui: Ui, box: Box, terms: Terms, otherwise: str) -> Box:
    """At the foot, on a slip that grows to hold them all. Returns the room above."""
    canvas, fill = ui.canvas, mix(ui.colours.paper, ui.colours.accent, 0.14)
    found = outcomes(scene.wording, scene.session.game, *terms)
    places = _flow(ui, found, box.w - 2 * GAP)
    height = max((place.bottom for place in places), default=0)
    slip, rest = box.cut("bottom", max(_LEAST_SLIP, height + 6), 6)
    canvas.rect(slip, fill, 6)
    if not found:
        canvas.text(otherwise, slip.inset(GAP, 3), _SIZE, legible(ui.soft_ink, fill))
    for outcome, place in zip(found, places, strict=True):
        icon, colour = _tone(outcome, terms.seat)
        ink = legible(colour or ui.colours.ink, fill)
        mark, words = place.moved(slip.x + GAP, slip.centre[1] - height / 2).cut("left", _MARK)
        canvas.icon(icon, mark.middle(16).moved(-2, 0), ink)
        for group in outcome.groups:
            swatch, words = words.cut("left", _SWATCH)
            canvas.rect(swatch.middle(_SWATCH - 2, 15), scene.theme.groups[group].colour, 2)
        canvas.text(outcome.text, words.cut("left", 3)[1], _SIZE, ink, _style(outcome), "left")
    return rest


def _flow(ui: Ui, found: list[Outcome], width: float) -> list[Box]:
    """Side by side where they fit, from an origin of nought."""
    places: list[Box] = []
    for outcome in found:
        lead = _MARK + _SWATCH * len(outcome.groups) + 4
        block = ui.canvas.measure(outcome.text, width - lead, 44, _SIZE, _style(outcome), 2)
        place = Box(0, max((place.bottom for place in places), default=0), lead + block.width, block.height + 2)
        if places and len(block.lines) == 1 and places[-1].right + 3 * GAP + place.w <= width:
            place = place._replace(x=places[-1].right + 3 * GAP, y=places[-1].y)
        places.append(place)
    return places


def _style(outcome: Outcome) -> str:
    return "bold" if outcome.kind in ("completes", "breaks", "mortgaged") else "text"


def _tone(outcome: Outcome, seat: int) -> tuple[str, str]:
    """Its icon, and its colour if it is good or bad news for that player."""
    if outcome.seat != seat:
        return ("triangle-alert", BAD) if outcome.kind == "completes" else (_MARKS[outcome.kind], "")
    return _MARKS[outcome.kind], {"completes": GOOD, "breaks": BAD, "mortgaged": BAD}.get(outcome.kind, "")
