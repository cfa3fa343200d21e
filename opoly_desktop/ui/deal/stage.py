"""The middle of the table: the one question being asked, and the buttons that answer it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.deal import naming
from opoly_desktop.games.deal.answers import Pay, Respond
from opoly_desktop.games.deal.table import HAND_LIMIT, PLAYS, Demand
from opoly_desktop.games.deal.turn import Discard, Draw, Play
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import WHITE, faded
from opoly_desktop.painting.deal_cards import SHAPE
from opoly_desktop.painting.pieces import TROPHY, paint_badge
from opoly_desktop.ui.deal.cards import Pose, card_row, draw_card, uncovered
from opoly_desktop.ui.deal.mats import paint_pane
from opoly_desktop.ui.deal.offers import MIDDLE
from opoly_desktop.ui.deal.tray import draw_choices, draw_payment
from opoly_desktop.ui.play.chrome import read_lines
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words.wording import counted

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

PEEK = "Hold to peek"
_CARD = 112.0


def draw_stage(scene: "DealScene", ui: Ui) -> None:
    decision, session = scene.asking, scene.session
    _draw_plays(scene, ui)
    if MIDDLE in scene.grip.lit_spots() and not scene.grip.picker:
        ui.canvas.outline(scene.layout.stage, faded(WHITE, 0.8), RADIUS, 2)
    if decision is None or not session.is_person(decision.seat):
        _narrate(scene, ui)
        over = session.is_over and not scene.director.busy
        main = Button("Results", scene.show_ending, "trophy") if over else Button("Hurry", scene.hurry, "fast-forward")
        _buttons(scene, ui, main, look="main" if over else "idle")
    elif isinstance(decision, Respond):
        _respond(scene, ui, decision)
    elif isinstance(decision, Pay):
        _pay(scene, ui, decision)
    elif scene.open_hand() is None:
        _say(scene, ui, decision.seat, "Over to {player}.", "Everyone else, look away.")
        label = "Show hand and draw" if isinstance(decision, Draw) else "Show my hand"
        _buttons(scene, ui, Button(label, scene.lift_curtain, "eye"))
    elif scene.grip.picker:
        draw_choices(scene, ui, scene.grip.picker)
        _buttons(scene, ui, Button("Put it back", scene.grip.put_back, "x", "escape"), look="idle")
    elif isinstance(decision, Draw):
        label = "Draw two" if scene.shown.players[decision.seat].hand else "Draw five"
        _say(scene, ui, decision.seat, "{player}, it is your turn.", "Start by drawing.")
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
    if table.winners is not None or not table.turns:
        return
    roomy = not (isinstance(scene.asking, Respond | Pay | Discard) and scene.session.asked())
    row = box.inset(2 * GAP, GAP).cut("top", 80 if roomy else 30)[0]
    h = 46 if roomy else 26
    pips, words = row.cut("left", PLAYS * (h * SHAPE + 4), GAP)
    for place, cell in enumerate(pips.columns(PLAYS)):
        pose = Pose(*cell.centre, h)
        canvas.outline(pose.box, faded(ui.colours.chalk, 0.35), 3)
        if place < table.plays:
            draw_card(canvas, scene.deck, None, pose)
            canvas.outline(pose.box, ui.colours.accent, 3, 1.5)
    left = f"{counted(table.plays, 'play')} left" if table.plays else "No plays left"
    canvas.text(left, words, 21 if roomy else 17, ui.colours.chalk, "bold", "left", lines=1)


def _say(scene: "DealScene", ui: Ui, seat: int, headline: str, under: str = "") -> None:
    _announce(scene, ui, seat, scene.wording.say(headline, player=seat), under)


def _announce(scene: "DealScene", ui: Ui, seat: int, headline: str, under: str = "") -> None:
    canvas, room = ui.canvas, scene.layout.stage.inset(3 * GAP, 0).moved(0, -12)  # Messages go beneath.
    blocks = canvas.measure(headline, room.w - 92, 70, 27, "display"), canvas.measure(under, room.w - 92, 44, 17)
    pane = room.middle(max(block.width for block in blocks) + 124, max(88, sum(block.height for block in blocks) + 16))
    paint_pane(canvas, pane, 0.92)
    badge, words = pane.inset(14, 0).cut("left", 64, 14)
    paint_badge(canvas, scene.shown.players[seat].token, scene.colours[seat], badge.middle(64))
    _two_lines(ui, words, headline, under, ui.colours.chalk, ui.colours.chalk)


def _two_lines(ui: Ui, box: Box, headline: str, under: str, ink: str, soft: str) -> None:
    high = ui.canvas.measure(headline, box.w, 70, 27, "display").height
    low = ui.canvas.measure(under, box.w, 44, 17).height + 4 if under else 0
    top, bottom = box.middle(box.w, high + low).cut("top", high)
    ui.canvas.text(headline, top, 27, ink, "display", "left")
    ui.canvas.text(under, bottom, 17, soft, align="left", valign="bottom")


def _narrate(scene: "DealScene", ui: Ui) -> None:
    if quarrel := scene.quarrel:
        _draw_quarrel(scene, ui, *quarrel)
    elif lines := read_lines(scene):
        winners = scene.shown.winners
        seat = winners[0] if winners else getattr(scene.director.event, "seat", lines[-1].seat)
        _announce(scene, ui, seat, lines[-1].text)


def _play(scene: "DealScene", ui: Ui, seat: int) -> None:
    table = scene.shown
    can_play = table.plays and table.players[seat].hand
    wilds = any(scene.deck[card].kind == "wild" for card in table.players[seat].cards())
    tip = "Pick one of your sets to move its wild. That is free." if wilds else ""
    if can_play:
        _say(scene, ui, seat, "Play a card, {player}.", tip or "Click it, drag it, or press its number.")
    else:
        _say(scene, ui, seat, "Nothing more to play, {player}.", tip)
    end = replace(scene.button("End turn", Move(seat, "end"), "check"), wary=True)
    _buttons(scene, ui, end, look="idle" if can_play else "main")


def _discard(scene: "DealScene", ui: Ui, seat: int) -> None:
    grip, extra = scene.grip, counted(scene.shown.players[seat].hand - HAND_LIMIT, "card")
    tip = "The least useful are marked. Pick others if you like." if grip.marked == grip.suggested else "Keep seven."
    _say(scene, ui, seat, f"Discard {extra}.", tip)
    discard = scene.button("Discard", Move(seat, "discard", tuple(map(grip.offers.name, grip.marked))), "trash-2")
    _buttons(
        scene, ui, replace(discard, wary=True), (Button("Least useful", grip.suggest, "wand-sparkles", "s"), "plain")
    )


def quarrel_pose(stage: Box, noes: int) -> Pose:
    """Where an action lies while it is answered, and each No that is thrown across it."""
    x, y = stage.x + 70 + min(noes, 5) * 36, stage.centre[1]
    return Pose(x, y, 132, (-1) ** noes * (3 + 3 * min(noes, 3)))


def _draw_quarrel(scene: "DealScene", ui: Ui, demand: Demand, noes: int) -> None:
    """Unless its player peeks it shows only what lies open, so it is the same whoever holds a No."""
    stage, deck, say = scene.layout.stage, scene.deck, scene.wording.say
    ui.sheet(stage)
    for place, card in enumerate(scene.chain):
        if card not in scene.in_flight:
            draw_card(ui.canvas, deck, card, quarrel_pose(stage, place))
    words = stage.inset(2 * GAP, 12).cut("left", 124 + min(noes, 5) * 36)[1]
    if stakes := [card for card in demand.takes + demand.gives if deck[card].is_property]:
        row, words = words.cut("right", min(170, len(stakes) * (_CARD * SHAPE + GAP)), GAP)
        poses = card_row(row, len(stakes), _CARD)
        for card, pose, share in zip(stakes, poses, uncovered([pose.box for pose in poses]), strict=True):
            draw_card(ui.canvas, deck, card, pose, scene.layout.place_of(card)[1]._replace(uncovered=share))
    asked, other = (demand.actor, demand.target) if noes % 2 else (demand.target, demand.actor)
    question = "{player}, do you accept?" if scene.session.is_person(asked) else "{player} is thinking…"
    if isinstance(scene.asking, Respond) and scene.is_curtained and (hand := scene.open_hand()) is not None:
        question = "Accept, or say No?" if "no" in deck.names(hand) else "You have no No, so you must accept."
    headline, under = scene.words.demand(demand), say(question, player=asked)
    if noes:
        headline, under = say("{player} says No" + "!" * min(noes, 3), player=other), f"{headline} {under}"
    _two_lines(ui, words, headline, under, ui.colours.ink, ui.soft_ink)


def _respond(scene: "DealScene", ui: Ui, decision: Respond) -> None:
    """No is never greyed out, which would tell the table that its player has none."""
    _draw_quarrel(scene, ui, decision.demand, decision.noes)
    others = [(Button("No!", partial(scene.grip.say_no, decision.seat), "hand", "n"), "danger")]
    if scene.lifted_to_answer:
        others.append((Button("Hide", partial(setattr, scene, "lifted_to_answer", False), "eye-off"), "plain"))
    elif scene.is_curtained:
        others.append((Button(PEEK, lambda: None, "eye", "p"), "plain"))
    _buttons(scene, ui, replace(scene.button("Accept", Move(decision.seat, "accept"), "check"), wary=True), *others)


def _pay(scene: "DealScene", ui: Ui, decision: Pay) -> None:
    table, deck, seat, demand = scene.session.game.table, scene.deck, decision.seat, decision.demand
    prompt, payer = f"Pay {scene.wording.money(demand.amount)}", "From {player} to {other}."
    if table.worth(seat) <= demand.amount:
        under = "It takes all that you have."
    elif set(scene.grip.marked) != set(scene.grip.suggested):
        under = "There is no change."
    else:
        in_bank = set(scene.grip.marked) <= set(table.players[seat].bank)
        under = "Your bank covers it." if in_bank else "These would hurt least."
    cards = sorted(table.payable(seat), key=lambda card: deck[card].value if card in table.players[seat].bank else 99)
    draw_payment(scene, ui, f"{prompt}\n{scene.wording.say(payer, player=seat, other=demand.actor)} {under}", cards)
    places = naming.on_table(table.players[seat])
    names = tuple(naming.write(deck, places, card, exact=True) for card in scene.grip.marked)
    pay = scene.button(
        f"Pay {scene.wording.money(deck.value(scene.grip.marked))}", Move(seat, "pay", names), "hand-coins"
    )
    suggest = Button("Least harmful", scene.grip.suggest, "wand-sparkles", "s")
    _buttons(scene, ui, replace(pay, id="Pay", wary=True), (suggest, "plain"))
