"""The middle of the table: the one question being asked, and the buttons that answer it."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.deal import naming
from opoly_desktop.games.deal.answers import Pay, Respond
from opoly_desktop.games.deal.table import HAND_LIMIT, PLAYS, Demand
from opoly_desktop.games.deal.turn import Discard, Draw, Play
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BLACK, GOOD, WHITE, faded, ink_on, mix, plate
from opoly_desktop.painting.deal_cards import SHAPE, colour_of
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.deal.cards import Pose, draw_card, draw_key, key_at
from opoly_desktop.ui.deal.offers import MIDDLE, Choice, Picker
from opoly_desktop.ui.play.chrome import read_lines
from opoly_desktop.ui.widgets import FOCUS, Button, Ui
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
        _choose(scene, ui, scene.grip.picker)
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
    ui.panel(box)
    canvas.outline(box, faded(ui.colours.accent, 0.3), RADIUS)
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
    canvas, room = ui.canvas, scene.layout.stage.inset(2 * GAP).moved(0, -12)  # Messages go beneath.
    width = max(
        canvas.measure(headline, room.w - 84, 70, 27, "display").width, canvas.measure(under, room.w - 84, 44, 17).width
    )
    badge, words = room.middle(width + 84, room.h).cut("left", 64, 2 * GAP)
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
    end = scene.grip.wary(scene.button("End turn", Move(seat, "end"), "check"))
    _buttons(scene, ui, end, look="idle" if can_play else "main")


def _discard(scene: "DealScene", ui: Ui, seat: int) -> None:
    grip, extra = scene.grip, counted(scene.shown.players[seat].hand - HAND_LIMIT, "card")
    tip = "The least useful are marked. Pick others if you like." if grip.marked == grip.suggested else "Keep seven."
    _say(scene, ui, seat, f"Discard {extra}.", tip)
    discard = scene.button("Discard", Move(seat, "discard", tuple(map(grip.offers.name, grip.marked))), "trash-2")
    _buttons(scene, ui, grip.wary(discard), (Button("Least useful", grip.suggest, "wand-sparkles", "s"), "plain"))


def _tray(scene: "DealScene", ui: Ui, prompt: str) -> Box:
    """A sheet with a prompt at its left. Returns the room for the answers."""
    ui.sheet(scene.layout.stage)
    words, room = scene.layout.stage.inset(2 * GAP, 12).cut("left", 172, GAP)
    headline, _, under = prompt.partition("\n")
    high = ui.canvas.measure(headline, words.w, 76, 21, "display").height
    low = ui.canvas.measure(under, words.w, words.h - high - 4, 15).height + 4 if under else 0
    top, bottom = words.middle(words.w, high + low).cut("top", high)
    ui.canvas.text(headline, top, 21, ui.colours.ink, "display", "left")
    ui.canvas.text(under, bottom, 15, ui.soft_ink, align="left", valign="bottom")
    return room


def _card_row(room: Box, count: int, h: float) -> list[Pose]:
    pitch = min(h * SHAPE + GAP, (room.w - h * SHAPE) / max(count - 1, 1))
    return [Pose(room.x + h * SHAPE / 2 + place * pitch, room.centre[1], h) for place in range(count)]


def _strips(boxes: list[Box]) -> list[Box]:
    """The part of each box that the next leaves uncovered."""
    covered = [box._replace(w=over.x - box.x) if box.overlaps(over) else box for box, over in pairwise(boxes)]
    return covered + boxes[-1:]


def _choose(scene: "DealScene", ui: Ui, picker: Picker) -> None:
    choices = picker.choices
    prompt = choices[0].asks or "Play it, or bank it?"
    if picker.card is not None and scene.deck[picker.card].kind in ("money", "property"):
        verb = "Lay" if scene.deck[picker.card].is_property else "Bank"
        prompt = f"{verb} it?\nPress 1 for yes, or Escape to put it back."
    elif picker.card is not None and picker.offers[0].move.verb == "bank":
        prompt = "Bank it?\n" + scene.wording.reason(scene.grip.offers.why_not(picker.card, MIDDLE))
    room = _tray(scene, ui, prompt)
    cards, tiles = ([choice for choice in choices if (choice.card is None) == plain] for plain in (False, True))
    boxes = [pose.box for pose in _card_row(room.cut("right", 100 * len(tiles))[1], len(cards), _CARD + 10)]
    if boxes:
        room = room.cut("left", boxes[-1].right - room.x, GAP)[1]
    boxes += _tile_boxes(room, len(tiles))
    if scene.grip.wants_focus:
        ui.input.focus, scene.grip.wants_focus = ("choice", 0), False
    choices = cards + tiles
    for place, (choice, strip) in enumerate(zip(choices, _strips(boxes), strict=True)):
        ui.controls.append(
            Control(("choice", place), strip, partial(scene.grip.choose, choice), choice.label, key_at(place))
        )
    for place in sorted(range(len(choices)), key=lambda place: ("choice", place) == ui.input.pointed):
        pointed = ("choice", place) == ui.input.pointed
        box = boxes[place].moved(0, -3 * pointed)
        if ("choice", place) == ui.input.focus:
            ui.canvas.rect(box.inset(-4), FOCUS, RADIUS + 2)
        _draw_choice(scene, ui, choices[place], box, pointed)
    for place, box in enumerate(boxes):
        draw_key(ui.canvas, key_at(place), (box.x + 7, box.y + 3))
    _buttons(scene, ui, Button("Put it back", scene.grip.put_back, "x", "escape"), look="idle")


def _tile_boxes(room: Box, count: int) -> list[Box]:
    rows = 1 if count <= 6 else 2
    across = -(-count // rows)
    room = room.cut("left", min(room.w, 132 * across))[0].inset(0, 4)
    return [cell for row in room.rows(rows, 5) for cell in row.columns(across, 6)][:count]


def _draw_choice(scene: "DealScene", ui: Ui, choice: Choice, box: Box, pointed: bool) -> None:
    canvas, players = ui.canvas, scene.shown.players
    if choice.card is not None:
        draw_card(canvas, scene.deck, choice.card, Pose.of(box), choice.colour)
        if choice.seat is not None:
            badge = Box(box.x - 3, box.bottom - 29, 32, 32)
            paint_badge(canvas, players[choice.seat].token, scene.colours[choice.seat], badge)
        return
    fill = plate(colour_of(canvas.theme, scene.deck, choice.colour)) if choice.colour else ui.raised(0.12)
    ink, fill = ink_on(fill), mix(fill, WHITE, 0.1 * pointed)
    canvas.shadow(box.moved(0, 2), blur=5, colour="#00000070")
    canvas.rect(box, (mix(fill, WHITE, 0.12), fill), RADIUS)
    canvas.outline(box, faded(WHITE, 0.4), RADIUS)
    room, tall = box.inset(4, 3), box.h > 90
    if tall and (choice.icon or choice.seat is not None):
        mark, room = room.inset(0, 5).cut("top", 52)
        if choice.seat is None:
            canvas.icon(choice.icon, mark.middle(38), ink)
        else:
            paint_badge(canvas, players[choice.seat].token, scene.colours[choice.seat], mark.middle(48))
    elif tall:
        room = room.inset(0, 18)
    detail, label = room.cut("bottom", room.h * 0.4)
    canvas.text(choice.label, label, 19 if tall else 14, ink, "bold")
    canvas.text(choice.detail, detail, 24 if tall and choice.colour else 15, ink, lines=1)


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
        for card, pose in zip(stakes, _card_row(row, len(stakes), _CARD), strict=True):
            draw_card(ui.canvas, deck, card, pose, scene.layout.place_of(card)[1])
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
    _buttons(scene, ui, scene.grip.wary(scene.button("Accept", Move(decision.seat, "accept"), "check")), *others)


def _pay(scene: "DealScene", ui: Ui, decision: Pay) -> None:
    table, deck, seat, demand = scene.session.game.table, scene.deck, decision.seat, decision.demand
    prompt = scene.wording.say("{player}, pay {other} {amount}.", player=seat, other=demand.actor, amount=demand.amount)
    if table.worth(seat) <= demand.amount:
        under = "It takes all that you have."
    elif set(scene.grip.marked) != set(scene.grip.suggested):
        under = "There is no change."
    else:
        in_bank = set(scene.grip.marked) <= set(table.players[seat].bank)
        under = "Your bank covers it." if in_bank else "These would hurt least."
    room, cards = _tray(scene, ui, f"{prompt}\n{under}"), table.payable(seat)
    cards.sort(key=lambda card: deck[card].value if card in table.players[seat].bank else 99)
    poses = dict(zip(cards, _card_row(room, len(cards), _CARD), strict=True))
    strips = _strips([pose.box.inset(0, -8) for pose in poses.values()])
    for place, (card, strip) in enumerate(zip(cards, strips, strict=True)):
        ui.controls.append(Control(("pay", card), strip, partial(scene.grip.mark, card), key=key_at(place)))
    for card in sorted(cards, key=lambda card: ("pay", card) == ui.input.pointed):
        pose = poses[card] = poses[card]._replace(y=poses[card].y + (-8 if card in scene.grip.marked else 8))
        if ("pay", card) == ui.input.focus:
            ui.canvas.rect(pose.box.inset(-5), FOCUS, RADIUS)
        draw_card(ui.canvas, deck, card, pose, scene.layout.place_of(card)[1])
        if card in scene.grip.marked:
            ui.canvas.outline(pose.box.inset(-2), GOOD, 8, 3)
            tick = Box(pose.box.x - 3, pose.box.bottom - 16, 26, 26)
            ui.canvas.ellipse(tick, mix(GOOD, BLACK, 0.15))
            ui.canvas.icon("check", tick.inset(4), WHITE)
    for place, pose in enumerate(poses.values()):
        draw_key(ui.canvas, key_at(place), (pose.box.x + 8, pose.box.y - 3))
    places = naming.on_table(table.players[seat])
    names = tuple(naming.write(deck, places, card, exact=True) for card in scene.grip.marked)
    pay = scene.button(
        f"Pay {scene.wording.money(deck.value(scene.grip.marked))}", Move(seat, "pay", names), "hand-coins"
    )
    suggest = Button("Least harmful", scene.grip.suggest, "wand-sparkles", "s")
    _buttons(scene, ui, scene.grip.wary(replace(pay, id="Pay")), (suggest, "plain"))
