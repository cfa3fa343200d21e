"""A trade as one player sees it: what each side gives, and what would come of it."""

from typing import TYPE_CHECKING, NamedTuple

from opoly_desktop.games.board.debt import debt_of
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.board.trade import means_after
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import BAD, GOOD, legible, mix, plate
from opoly_desktop.painting.figures import paint_group_mark
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.widgets import Ui
from opoly_desktop.words import Wording
from opoly_desktop.words.trades import Outcome, cash_after, face_value, outcomes

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_MARKS = {
    "side": "crown",
    "completes": "star",
    "breaks": "unlink",
    "mortgaged": "lock",
    "fee": "coins",
    "immune": "shield-check",
    "gains": "layers",
    "loses": "unlink",
}
_NEWS = {"side": GOOD, "completes": GOOD, "breaks": BAD, "mortgaged": BAD}
"""The grave outcomes, and what each is for its own player."""
_SIZE, _MARK, _SWATCH = 15.0, 21.0, 19.0
_LEAST_SLIP = 46.0
"""Two lines, which is all that it has while a trade is built, so that the lists above it stay still."""
_MOST_SLIP = 0.6
"""Of the room, so that the deeds stay in view."""
_MORE = 62.0


class Terms(NamedTuple):
    seat: int
    """Whose side it is seen from."""
    other: int
    give: Goods
    get: Goods


def draw_terms(scene: "BoardScene", ui: Ui, box: Box, terms: Terms, hint: str = "", brief: bool = False) -> list[Box]:
    """Two headed columns over a slip of outcomes. Returns the room for what is given, and for what is got."""
    box = _draw_outcomes(scene, ui, box, terms, hint or "No set is completed or broken up.", brief)
    left, right = box.columns(2, 3 * GAP)
    return [
        _draw_heading(scene, ui, left, terms.seat, terms.give, terms.get),
        _draw_heading(scene, ui, right, terms.other, terms.get, terms.give),
    ]


def _draw_heading(scene: "BoardScene", ui: Ui, box: Box, giver: int, gives: Goods, gets: Goods) -> Box:
    """Whose the goods are, what they add up to, and that player's cash. Returns the room below."""
    canvas, game, wording = ui.canvas, scene.session.game, scene.wording
    assert isinstance(game, TrackGame)
    head, box = box.cut("top", 40, 3)
    rule, box = box.cut("top", 2.5, 6.5)
    canvas.rect(rule, scene.colours[giver], 1)
    badge, words = head.cut("left", 36, GAP)
    paint_badge(canvas, game.table.players[giver].token, scene.colours[giver], badge.middle(36))
    title, foot = words.cut("top", 22)
    if gives.deeds and (value := face_value(game, gives)):
        worth = wording.say("face value {amount}", amount=value)
        taken = canvas.text(worth, title.cut("right", 110)[0], 14, ui.soft_ink, align="right", lines=1)
        title = title.cut("right", taken.w, GAP)[1]
    canvas.text(f"{wording.short_name(giver)} gives", title, 19, ui.colours.ink, "bold", "left", lines=1)
    text, is_short = _purse(wording, game, giver, gives, gets)
    canvas.text(text, foot, 14, legible(BAD, ui.colours.paper) if is_short else ui.soft_ink, align="left", lines=1)
    return box


def _purse(wording: Wording, game: TrackGame, seat: int, gives: Goods, gets: Goods) -> tuple[str, bool]:
    """A player's cash, or the debt that they are trading to pay, and whether they would be short."""
    before, after = game.table.players[seat].cash, cash_after(game, seat, gives, gets)
    if after >= 0 and (debt := debt_of(game, seat)):
        lacking = debt.total(game) - means_after(game, seat, gives, gets)
        text = "Owes {amount}: " + ("still {limit} short" if lacking > 0 else "enough to pay it")
        return wording.say(text, amount=debt.total(game), limit=lacking), lacking > 0
    text = "Has {amount}" + (": {limit} short" if after < 0 else ", would have {limit}" * (after != before))
    return wording.say(text, amount=before, limit=abs(after)), after < 0


def _draw_outcomes(scene: "BoardScene", ui: Ui, box: Box, terms: Terms, otherwise: str, brief: bool) -> Box:
    """At the foot, on a slip that grows to hold them, or if `brief` the grave ones. Returns the room above."""
    canvas, fill = ui.canvas, mix(ui.colours.paper, ui.colours.accent, 0.14)
    found = outcomes(scene.wording, scene.session.game, *terms)
    places, left_out = _flow(ui, found, box.w - 2 * GAP), list[Outcome]()
    slight = [outcome for outcome in found if _style(outcome) != "bold"] * brief
    while places and places[-1].bottom + 6 > (_LEAST_SLIP if slight else max(_LEAST_SLIP, box.h * _MOST_SLIP)):
        left_out.insert(0, slight.pop() if slight else found[-1])
        found.remove(left_out[0])
        places = _flow(ui, found, box.w - 2 * GAP - _MORE)
    height = max((place.bottom for place in places), default=0)
    slip, rest = box.cut("bottom", max(_LEAST_SLIP, height + 6), GAP)
    canvas.rect(slip, fill, 6)
    if left_out:
        more = slip.inset(GAP, 0).cut("right", _MORE)[0]
        ui.add(Control("More outcomes", more, tip="\n".join(f"{each.text}." for each in left_out)))
        canvas.text(f"+{len(left_out)} more", more, 14, legible(ui.soft_ink, fill), "bold", "right", lines=1)
    elif not found:
        canvas.text(otherwise, slip.inset(GAP, 3), _SIZE, legible(ui.soft_ink, fill))
    for outcome, place in zip(found, places, strict=True):
        icon, colour = _tone(outcome, terms.seat)
        ink = legible(colour or ui.colours.ink, fill)
        mark, words = place.moved(slip.x + GAP, slip.centre[1] - height / 2).cut("left", _MARK)
        canvas.icon(icon, mark.middle(16).moved(-2, 0), ink)
        for group in outcome.groups:
            swatch, words = words.cut("left", _SWATCH)
            canvas.rect(swatch.middle(_SWATCH - 2), plate(scene.theme.groups[group].colour), 3)
            paint_group_mark(canvas, group, swatch.middle(_SWATCH - 6))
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
    return "bold" if outcome.kind in _NEWS else "text"


def _tone(outcome: Outcome, seat: int) -> tuple[str, str]:
    """Its icon, and its colour if it is good or bad news for that player."""
    icon, news = _MARKS[outcome.kind], _NEWS.get(outcome.kind, "")
    if outcome.seat != seat:
        return ("triangle-alert", BAD) if news == GOOD else (icon, "")
    return icon, news
