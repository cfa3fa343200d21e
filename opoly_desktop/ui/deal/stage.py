"""The middle of the table: the one question being asked, and the buttons that answer it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from opoly_desktop.engine import Decision, Move
from opoly_desktop.games.deal.answers import Pay, Respond
from opoly_desktop.games.deal.deck import Deck
from opoly_desktop.games.deal.events import Gave
from opoly_desktop.games.deal.state import DealState
from opoly_desktop.games.deal.table import HAND_LIMIT, PLAYS, Demand
from opoly_desktop.games.deal.turn import Discard, Draw, Play
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BAD, faded, is_dark
from opoly_desktop.painting.deal_cards import SHAPE
from opoly_desktop.painting.pieces import TROPHY, paint_badge
from opoly_desktop.painting.screen import Screen
from opoly_desktop.painting.typeset import Block
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.deal.cards import SHEET_CARD, Pose, card_row, draw_card, uncovered
from opoly_desktop.ui.deal.cloth import draw_place, light_mat, shade_of
from opoly_desktop.ui.deal.layout import Layout
from opoly_desktop.ui.deal.offers import MIDDLE, PLAYED
from opoly_desktop.ui.deal.paying import draw_payment
from opoly_desktop.ui.deal.tray import draw_choices
from opoly_desktop.ui.menus.dialogues import Confirm
from opoly_desktop.ui.play.chrome import read_lines
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words.wording import capital, counted

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

_BADGE, _NO_STEP = 60.0, 26.0
_GOAL = "Three full sets of different colours win."
_PLAQUE = 630.0
"""Its greatest width."""
_QUARREL = 640.0
"""The width of an action and the question about it."""
_NO_NO = "Without a No! card, you must accept."


def draw_stage(scene: "DealScene", ui: Ui) -> None:
    decision, session = scene.asking, scene.session
    if scene.drift.turned_from:  # The mats are crossing the middle.
        ui.add(Control("Hurry", scene.layout.buttons, scene.drift.finish, main=True, focusable=False))
        return
    _draw_plays(scene, ui)
    picker = None if scene.grip.is_dragging_card else scene.grip.picker
    lit = set() if picker else scene.grip.lit_spots()
    for spot, box in (MIDDLE, scene.layout.stage), (PLAYED, scene.layout.used.inset(-5)):
        if spot in lit:
            light_mat(ui.canvas, box, ui.colours.accent)
    if decision is None or not session.is_person(decision.seat) or scene.only_answer:
        _narrate(scene, ui)
        over = session.is_over and not scene.director.busy
        main = Button("Results", scene.show_ending, "trophy") if over else Button("Hurry", scene.hurry, "fast-forward")
        way_out = [(scene.finish_button(), "plain")] if scene.is_spectacle else []
        _buttons(scene, ui, main, *way_out, look="main" if over else "idle")
    elif bill := scene.bill:
        _pay(scene, ui, bill)
    elif isinstance(decision, Respond):
        _respond(scene, ui, decision)
    elif scene.open_hand() is None and not (picker or _is_spent(scene, decision)):
        news = scene.losses(decision.seat) * isinstance(decision, Draw)
        _say(scene, ui, decision.seat, "Over to {player}.", f"Everyone else, look away. {news}".strip())
        label = "Show hand and draw" if isinstance(decision, Draw) else "Show my hand"
        _buttons(scene, ui, Button(label, scene.lift_curtain, "eye"))
    elif picker:
        draw_choices(scene, ui, picker)
        _buttons(scene, ui, Button("Put it back", scene.grip.put_back, "x", "escape"), look="idle")
    elif isinstance(decision, Draw):
        label = "Draw two" if scene.shown.players[decision.seat].hand else "Draw five"
        _say(scene, ui, decision.seat, "{player}, it is your turn.", scene.losses(decision.seat) or "Start by drawing.")
        _buttons(scene, ui, scene.button(label, Move(decision.seat, "draw"), "layers"))
    elif isinstance(decision, Play):
        _play(scene, ui, decision.seat)
    elif isinstance(decision, Discard):
        _discard(scene, ui, decision.seat)


def _buttons(scene: "DealScene", ui: Ui, main: Button, *others: tuple[Button, str], look: str = "main") -> None:
    """The main button, always in the same place, under any others."""
    box, above = scene.layout.buttons.inset(GAP).cut("bottom", 52, GAP)
    for (button, its_look), cell in zip(others, above.cut("bottom", 42)[0].columns(len(others), GAP), strict=True):
        ui.button(cell, button, its_look)
    ui.button(box, main, look)


def _draw_plays(scene: "DealScene", ui: Ui) -> None:
    canvas, table, box = ui.canvas, scene.shown, scene.layout.buttons
    if table.winners is not None:
        canvas.picture(TROPHY, box.inset(GAP).cut("top", 78)[0])
    if table.winners is not None or not table.turns or scene.payer is not None:
        return
    if not scene.only_answer and isinstance(scene.asking, Respond | Discard) and scene.session.asked():
        return  # The plays are spent or another's, and the answers need the room.
    roomy = not scene.is_spectacle
    row = box.inset(GAP).moved(0, 5 * roomy).cut("top", 62 if roomy else 26)[0]
    canvas.passage("plays", (row, table.plays), partial(_paint_plays, scene.deck, table.plays, row, roomy))


def _paint_plays(deck: Deck, plays: int, row: Box, roomy: bool, canvas: Screen) -> None:
    h = 42 if roomy else 20
    _paint_shade(canvas, row)
    pips, words = row.inset(GAP + 2, 0).cut("left", PLAYS * (h * SHAPE + 4), GAP)
    for place, cell in enumerate(pips.columns(PLAYS)):
        pose = Pose(*cell.centre, h)
        draw_place(canvas, pose.box)
        if place < plays:
            draw_card(canvas, deck, None, pose)
            canvas.outline(pose.box, canvas.colours.accent, 3, 1.5)
    left = f"{counted(plays, 'play')} left" if plays else "No plays left"
    canvas.text(left, words, 19 if roomy else 16, canvas.colours.chalk, "bold", "left", lines=1)


def _say(scene: "DealScene", ui: Ui, seat: int, headline: str, under: str = "") -> None:
    _announce(scene, ui, seat, scene.wording.say(headline, player=seat), under)


def _announce(scene: "DealScene", ui: Ui, seat: int, headline: str, under: str = "") -> None:
    if scene.inspected or scene.is_advising:
        return  # A close-up or a message lies in its place.
    plaque = scene.layout.sheet(_PLAQUE), scene.shown.players[seat].token, scene.colours[seat], headline, under
    ui.canvas.passage("plaque", plaque, partial(_paint_plaque, *plaque))


def _paint_plaque(stage: Box, token: str, colour: str, headline: str, under: str, canvas: Screen) -> None:
    """Written on the cloth, in a patch of shade. Only a question has a sheet."""
    most = stage.w - _BADGE - 6 * GAP
    high, low = _measure(canvas, most, headline, under)
    width, height = max(high.width, low.width) + 1, high.height + low.height * bool(under)
    plaque = stage.middle(width + _BADGE + 6 * GAP, max(height, _BADGE - GAP) + 3.5 * GAP)
    _paint_shade(canvas, plaque.inset(-GAP, 0))
    badge, words = plaque.inset(1.5 * GAP, 0).cut("left", _BADGE, 1.5 * GAP)
    paint_badge(canvas, token, colour, badge.middle(_BADGE))
    _two_lines(canvas, words._replace(w=most), headline, under, canvas.colours.chalk, canvas.colours.chalk)


def _paint_shade(canvas: Screen, box: Box) -> None:
    """Behind words on the cloth. The lamp only ever darkens it, so dark chalk needs a solid ground."""
    shade = shade_of(canvas.colours)
    if is_dark(shade):
        canvas.shadow(box, box.h / 2, 30, faded(shade, 0.45))
    else:
        canvas.rect(box, shade, RADIUS)


def _measure(canvas: Screen, width: float, headline: str, under: str) -> tuple[Block, Block]:
    low = canvas.measure(under, width, 60, 17)
    return canvas.balanced(headline, width, min(70, 112 - low.height) if under else 100, 27, "display"), low


def _two_lines(canvas: Screen, box: Box, headline: str, under: str, ink: str, soft: str) -> None:
    high, low = _measure(canvas, box.w, headline, under)
    top, bottom = box.middle(box.w, high.height + (low.height + 4) * bool(under)).cut("top", high.height)
    canvas.text(
        headline, top._replace(w=high.width + 0.5).inset(0, -0.1), high.size / canvas.text_scale, ink, "display", "left"
    )
    canvas.text(under, bottom, low.size / canvas.text_scale, soft, align="left", valign="bottom")


def _narrate(scene: "DealScene", ui: Ui) -> None:
    if quarrel := scene.quarrel:
        _draw_quarrel(scene, ui, *quarrel)
    elif isinstance(decision := scene.asking, Pay) and scene.only_answer:
        owed = scene.wording.say(
            "{player} owes {other} {amount}.",
            player=decision.seat,
            other=decision.demand.actor,
            amount=decision.demand.amount,
        )
        _announce(scene, ui, decision.seat, owed, "It takes all that you can pay with.")
    elif lines := read_lines(scene):
        event, winners = scene.director.event, scene.shown.winners
        taken = isinstance(event, Gave) and event.why != "pay"
        seat = winners[0] if winners else getattr(event, "to" if taken else "seat", lines[-1].seat)
        _announce(scene, ui, seat, lines[-1].text)


def _can_play(scene: "DealScene", seat: int) -> bool:
    return bool(scene.shown.plays and scene.shown.players[seat].hand)


def _has_wilds(scene: "DealScene", seat: int) -> bool:
    return any(scene.deck[card].kind == "wild" for card in scene.shown.players[seat].cards())


def _is_spent(scene: "DealScene", decision: Decision[Any]) -> bool:
    """Whether moving wilds and ending the turn are all that is left, for which the hand need not be shown."""
    return isinstance(decision, Play) and not _can_play(scene, decision.seat)


def _play(scene: "DealScene", ui: Ui, seat: int) -> None:
    can_play, sets = _can_play(scene, seat), scene.shown.players[seat].sets
    tip = "To move a wild for free, pick its set." if _has_wilds(scene, seat) else "" if sets else _GOAL
    if can_play and scene.grip.is_dragging_card:
        _say(scene, ui, seat, "Play a card, {player}.", "Drop it where the table is lit.")
    elif _has_wilds(scene, seat) and (reach := scene.grip.offers.within_reach()):
        source, goal = map(scene.words.colour, reach)
        _announce(
            scene, ui, seat, f"A wild would complete {goal}!", f"Pick {source} to move it there. That is not a play."
        )
    elif can_play:
        _say(scene, ui, seat, "Play a card, {player}.", f"Click it, drag it, or press its number. {tip}".strip())
    else:
        _say(scene, ui, seat, "Nothing more to play, {player}.", tip)
    end = replace(scene.button("End turn", Move(seat, "end"), "check"), wary=True)
    if can_play:
        end = replace(end, act=partial(_end_early, scene, seat))
    _buttons(scene, ui, end, look="idle" if can_play else "main")


def _end_early(scene: "DealScene", seat: int) -> None:
    """A key that was meant to draw, or to confirm a card, must not throw plays away."""
    plays, end = scene.shown.plays, partial(scene.play, Move(seat, "end"))
    if plays == PLAYS or scene.app.input.by_key:
        left = "You have not played a card yet." if plays == PLAYS else f"You have {counted(plays, 'play')} left."
        scene.app.push(Confirm(scene.app, scene.theme, "End your turn?", left, "End it", end))
    else:
        end()


def _discard(scene: "DealScene", ui: Ui, seat: int) -> None:
    grip, extra = scene.grip, counted(scene.shown.players[seat].hand - HAND_LIMIT, "card")
    tip = "The least useful are marked. Pick others if you like." if grip.marked == grip.suggested else "Keep seven."
    _say(scene, ui, seat, f"Discard {extra}.", tip)
    discard = scene.button("Discard", Move(seat, "discard", tuple(map(grip.offers.name, grip.marked))), "trash-2")
    _buttons(
        scene, ui, replace(discard, wary=True), (Button("Choose for me", grip.suggest, "wand-sparkles", "s"), "plain")
    )


def _stakes(layout: Layout, demand: Demand) -> tuple[list[int], float]:
    """The cards that would change hands, and the width of their row. A charge may take all that the viewer has."""
    cards = [*(layout.table.stakes(demand) if demand.target == layout.viewer else demand.takes), *demand.gives]
    return cards, min(4, len(cards)) * (SHEET_CARD * SHAPE + GAP)


def _quarrel_sheet(layout: Layout, demand: Demand) -> Box:
    """Its size does not follow the words, which change with a peek."""
    return layout.sheet(_QUARREL + _stakes(layout, demand)[1])


def quarrel_pose(layout: Layout, demand: Demand, place: int) -> Pose:
    """Where an action lies while it is answered, and each card that is thrown across it."""
    stage = _quarrel_sheet(layout, demand)
    x, y = stage.x + 70 + min(place, 5) * _NO_STEP, stage.centre[1]
    return Pose(x, y, 120, (-1) ** place * (3 + 3 * min(place, 3)))


def _draw_quarrel(scene: "DealScene", ui: Ui, demand: Demand, noes: int) -> None:
    """Unless its player peeks it shows only what lies open, so it is the same whoever holds a No."""
    if scene.inspected:
        return  # A close-up lies in its place.
    stage, deck, say = _quarrel_sheet(scene.layout, demand), scene.deck, scene.wording.say
    ui.sheet(stage)
    for place, card in enumerate(scene.chain):
        if card not in scene.in_flight:
            draw_card(ui.canvas, deck, card, quarrel_pose(scene.layout, demand, place))
    words = stage.inset(2 * GAP, GAP).cut("left", 124 + min(len(scene.chain) - 1, 5) * _NO_STEP)[1]
    stakes, width = _stakes(scene.layout, demand)
    if stakes:
        row, words = words.cut("right", width - GAP, 2 * GAP)
        _draw_stakes(scene, ui, demand, stakes, row)
    asked, other = (demand.actor, demand.target) if noes % 2 else (demand.target, demand.actor)
    to_target = scene.session.people() == [asked] == [demand.target]  # Among several, "you" could be anyone.
    headline = scene.words.demand(demand, to_target, len(scene.shown.doublings(demand)))
    under = say(_question(scene, asked, noes), player=asked)
    if demand.amount and not noes and scene.session.is_person(asked) and not scene.shown.payable(asked):
        under += "\nWith nothing on the table, it costs nothing."
    if noes:
        headline, under = scene.words.said_no(other, noes), f"{headline}\n{under}"
    if not noes % 2 and scene.shown.would_win(demand):
        ui.canvas.outline(stage, BAD, RADIUS + 2, 4)
        if not noes:
            headline, under = say("This would win {player} the game!", player=demand.actor), f"{headline}\n{under}"
    _two_lines(ui.canvas, words, headline, under, ui.colours.ink, ui.soft_ink)


def _question(scene: "DealScene", asked: int, noes: int) -> str:
    give_in, no = ("let the No stand", "another No! card") if noes % 2 else ("accept it", "a No! card")
    if not scene.shown.players[asked].hand:
        return "{player} has no card to answer with."
    if asked == scene.open_seat():
        return capital(f"{give_in}, or play your No! card.") if _holds_no(scene) else _NO_NO
    if scene.session.is_person(asked):
        return f"{{player}}, {give_in} or play {no}."
    return "{player} may answer with another No!" if noes else "{player} may say No."


def _draw_stakes(scene: "DealScene", ui: Ui, demand: Demand, cards: list[int], box: Box) -> None:
    """The cards that would change hands, under which way they go."""
    labels, row = box.inset(0, 1).cut("top", 18, 3)
    poses = card_row(row, len(cards), min(row.h, SHEET_CARD))
    for card, pose, share in zip(cards, poses, uncovered([pose.box for pose in poses]), strict=True):
        draw_card(ui.canvas, scene.deck, card, pose, scene.layout.place_of(card)[1]._replace(uncovered=share))
    you = scene.layout.viewer if scene.session.is_person(scene.layout.viewer) else None
    ways = [(demand.target, demand.actor), (demand.actor, demand.target)][: 1 + bool(demand.gives)]
    for (giver, taker), cell in zip(ways, labels.columns(len(ways), GAP), strict=True):
        label = "You give" if giver == you else "You get" if taker == you else f"To {scene.shown.players[taker].name}"
        if not ui.canvas.measure(label, cell.w, cell.h, 15, "bold", 1).cut:
            ui.canvas.text(label, cell, 15, ui.colours.ink, "bold", lines=1)


def _holds_no(scene: "DealScene") -> bool:
    return "no" in scene.deck.names(scene.open_hand() or ())


def _respond(scene: "DealScene", ui: Ui, decision: Respond) -> None:
    _draw_quarrel(scene, ui, decision.demand, decision.noes)
    label = "Let the No stand" if decision.noes % 2 else "Accept"
    accept = scene.button(label, Move(decision.seat, "accept"), "check", id="Accept")
    is_blind = scene.is_curtained and not scene.peek.has_looked
    if is_blind and not decision.noes % 2 and scene.shown.would_win(decision.demand):
        accept = replace(accept, act=partial(_concede, scene, decision))
    _answers(scene, ui, decision.seat, accept)


def _concede(scene: "DealScene", decision: Respond) -> None:
    """One key must not lose the game for a player who has not looked for a No."""
    title = scene.wording.say("Let {player} win?", player=decision.demand.actor)
    text, accept = "You have not looked for a No! card.", partial(scene.play, Move(decision.seat, "accept"))
    scene.app.push(Confirm(scene.app, scene.theme, title, text, "Accept", accept))


def _pay(scene: "DealScene", ui: Ui, bill: Pay) -> None:
    draw_payment(scene, ui, bill)
    game, payment = scene.session.game, scene.grip.payment(bill.seat, scene.grip.marked)
    assert isinstance(game, DealState)
    moves = [Move(bill.seat, "accept")] * isinstance(scene.asking, Respond) + [payment]
    why_not = scene.wording.reason(reason) if (reason := bill.cannot_pay(game, bill.seat, *payment.args)) else ""
    label = f"Pay {scene.wording.money(scene.deck.value(scene.grip.marked))}"
    _answers(scene, ui, bill.seat, Button(label, partial(scene.play, *moves), "hand-coins", "", why_not, id="Pay"))


def _answers(scene: "DealScene", ui: Ui, seat: int, giving_in: Button) -> None:
    """No is greyed out until its player looks, or it would tell the table whether they have one."""
    is_looking, others = scene.open_seat() == seat, []
    why_not = _NO_NO * (not _holds_no(scene)) if is_looking else "Look at your hand first."
    if isinstance(scene.asking, Respond):
        no = Button("Play No!", partial(scene.grip.say_no, seat), "", "n", why_not, id="No!")
        others.append((replace(no, discreet=is_looking and scene.is_curtained), "danger"))
    if scene.is_curtained and scene.shown.players[seat].hand:
        others.append((scene.peek.button(), "plain"))
    _buttons(scene, ui, replace(giving_in, wary=True), *others)
