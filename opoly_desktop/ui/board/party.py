"""The questions of the bar crawl."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from opoly_desktop.engine import Decision, Move
from opoly_desktop.games.bars import game as bars
from opoly_desktop.games.bars import joker, money, prison, spaces
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.cards import space_colour
from opoly_desktop.painting.colour import BLACK, faded, mix
from opoly_desktop.painting.pieces import COIN, paint_badge, paint_vignette
from opoly_desktop.themes.model import Asset
from opoly_desktop.ui.board.blocking import Answers
from opoly_desktop.ui.board.desk import Desk, draw_addressee, draw_note, draw_price
from opoly_desktop.ui.board.tiles import paint_tick
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.menus.dialogues import Confirm
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words.log import shot_word, shots_words

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

SOFA = 25.0
"""Text that is read from across a room."""
_CHOICES = {"drink": "A drink", "soft drink": "A soft drink", "dare": "A dare"}
_THREATS = {
    "prison": "You are about to be sent to {jail}.",
    "ripdeal": "{other} is about to take {amount} from you.",
}
_LEVY = "{other} drew a card that takes {amount} from each player, and so from you."


def _shot_sheet(scene: "BoardScene", ui: Ui, seat: int, at: int | None) -> Box:
    """A space held up as a card, beside the choice of what a shot is. Returns the room above that choice."""
    card, body = scene.stage.sheet(ui, 640, 372).cut("left", 176, 3 * GAP)
    if at is None:
        _draw_sign(ui, card, "Broke", COIN, ui.colours.accent)
    else:
        _draw_sign(ui, card, scene.wording.space(at), scene.theme.spaces[at].picture, space_colour(scene.theme, at))
    slip, body = body.cut("bottom", 88, GAP)
    ui.canvas.rect(slip, ui.tint(0.08), RADIUS)
    row, words = slip.inset(12, 10).cut("bottom", 36, 6)
    ui.say("If you take a shot, it can be:", words, size=19)
    sitter = scene.session.match.sitters[seat]
    ui.choice(
        "shot",
        row,
        _CHOICES,
        sitter.shot,
        lambda shot: scene.session.seat(seat, replace(sitter, shot=shot)),
        ticked=True,
    )
    return body


def _draw_sign(ui: Ui, box: Box, name: str, picture: Asset | None, colour: str) -> None:
    """A picture and its name, in a glowing frame."""
    canvas, colours = ui.canvas, ui.colours
    canvas.shadow(box, RADIUS, 12, faded(colour, 0.55))
    canvas.rect(box, (ui.raised(0.14), mix(colours.panel, BLACK, 0.2)), RADIUS)
    canvas.outline(box, colour, RADIUS, 3)
    canvas.outline(box.inset(GAP), faded(colour, 0.5), RADIUS / 2)
    for corner in box.at(0.15, 0.1), box.at(0.85, 0.1):
        canvas.icon("sparkle", Box.around(corner, 18), colour)
    words, art = box.inset(2 * GAP, 20).cut("bottom", 64)
    if picture:
        paint_vignette(canvas, picture, art.middle(144))
    else:
        canvas.icon("drama", art.middle(100), colour)
    canvas.text(name, words, 26, colours.chalk, "display")


def _shot_of(scene: "BoardScene", seat: int) -> str:
    return shot_word(scene.session.match.sitters[seat].shot)


def _shot_button(answers: Answers, seat: int) -> Button:
    shot = _shot_of(answers.scene, seat)
    return answers.button(f"Take a {shot}", Move(seat, "shot"), "zap" if shot == "dare" else "glass-water", "s", "Shot")


def _roll(scene: "BoardScene", ui: Ui, decision: Decision[Any], seat: int) -> None:
    jailed = scene.session.game.table.players[seat].jailed
    skip = (
        [scene.button("Sit it out", Move(seat, "decline"), key="n")] if jailed and "decline" in decision.answers else []
    )
    scene.stage.buttons(
        ui, scene.button("Roll for a double" if jailed else "Roll", Move(seat, "roll"), "dices", id="Roll"), right=skip
    )


def _spin(scene: "BoardScene", ui: Ui, _: spaces.Spin, seat: int) -> None:
    scene.stage.buttons(ui, scene.button("Spin the bottle", Move(seat, "spin"), "rotate-cw"))


def _forfeit(scene: "BoardScene", ui: Ui, decision: money.Forfeit, seat: int, answers: Answers | None = None) -> None:
    """Paying is the main button, so that the game urges no shot, unless raising the money would take two."""
    answers = answers or Answers.plain(scene)
    wording, payee = scene.wording, scene.session.game.table.owner[decision.space]
    body = _shot_sheet(scene, ui, seat, decision.space)
    foot, body = draw_addressee(scene, ui, body, seat, "Pay up, or take a shot?").cut("bottom", 48, GAP)
    draw_price(scene, ui, body, seat, decision.amount)
    is_short = scene.session.game.table.players[seat].cash < decision.amount
    text = "To pay, you would first take {shots} for {amount}." if is_short else "The money goes to {other}."
    text = wording.say(
        text, other=payee, amount=money.RELIEF, shots=shots_words(scene.session.match.sitters[seat].shot, 2)
    )
    draw_note(ui, foot, text, space_colour(scene.theme, decision.space), "hand-coins")
    pay = answers.button(f"Pay {wording.money(decision.amount)}", Move(seat, "pay"), id="Pay")
    main, other = (_shot_button(answers, seat), pay) if is_short else (pay, _shot_button(answers, seat))
    scene.stage.buttons(ui, replace(main, wary=is_short), answers.jokers(), [other])


def _demand(scene: "BoardScene", ui: Ui, decision: money.Demand, seat: int, answers: Answers | None = None) -> None:
    answers = answers or Answers.plain(scene)
    wording, gentle = scene.wording, scene.session.game.rules.gentle
    foot, body = _shot_sheet(scene, ui, seat, decision.space).cut("bottom", 48, GAP)
    badge, words = body.cut("left", 112, 2 * GAP)
    paint_badge(ui.canvas, scene.session.game.table.players[seat].token, scene.colours[seat], badge.middle(112))
    title, words = words.middle(words.w, 120).cut("top", 84, 4)
    text = f"{wording.short_name(seat)},\na shot for you!"
    ui.canvas.text(text, title, 34, ui.colours.ink, "display", "left", "bottom")
    ui.say(f"{wording.short_name(decision.by)} picked you.", words, "left", "top", 19)
    terms = "If none suits you, refuse and pay {amount}." if gentle else "If you refuse, you are out of the game."
    draw_note(ui, foot, wording.say(terms, amount=decision.amount), ui.colours.accent, "info")
    label = f"Refuse: pay {wording.money(decision.amount)}" if gentle else "Refuse and leave"
    refuse = answers.button(label, Move(seat, "refuse"), key="n", id="Refuse")
    if not gentle and refuse.act:
        hint = "Refusing puts you out of the game. Nobody has to drink: a soft drink or a dare keeps you in."
        refuse.act = partial(scene.app.push, Confirm(scene.app, scene.theme, "Refuse it?", hint, "Refuse", refuse.act))
    scene.stage.buttons(ui, _shot_button(answers, seat), answers.jokers(), [refuse])


def _debt(scene: "BoardScene", ui: Ui, decision: money.Debt, seat: int) -> None:
    body = _shot_sheet(scene, ui, seat, decision.space)
    foot, body = draw_addressee(scene, ui, body, seat, "Short of cash?").cut("bottom", 48, GAP)
    game = scene.session.game
    assert isinstance(game, TrackGame)
    draw_price(scene, ui, body, seat, decision.total(game))
    text = scene.wording.say("Take two shots, and the {bank} gives you {amount}.", amount=money.RELIEF)
    draw_note(ui, foot, text, ui.colours.accent, "glass-water")
    leave = partial(scene.play, Move(seat, "leave"))
    confirm = Confirm(scene.app, scene.theme, "Leave the game?", "The others play on without you.", "Leave", leave)
    scene.stage.buttons(
        ui,
        scene.button(f"Two {_shot_of(scene, seat)}s", Move(seat, "shot"), "glass-water"),
        right=[Button("Leave the game", partial(scene.app.push, confirm))],
    )


def _joker(scene: "BoardScene", ui: Ui, decision: joker.Joker, seat: int) -> None:
    answers = Answers.behind(scene, decision)
    match answers.question if decision.against in ("bar", "shot") else None:
        case money.Forfeit() as forfeit:
            _forfeit(scene, ui, forfeit, seat, answers)
        case money.Demand() as demand:
            _demand(scene, ui, demand, seat, answers)
        case _:
            _joker_alone(scene, ui, decision, seat)


def _joker_alone(scene: "BoardScene", ui: Ui, decision: joker.Joker, seat: int) -> None:
    """Against what leaves its player nothing else to answer."""
    theme, wording = scene.theme, scene.wording
    card, body = scene.stage.sheet(ui, 660, 340).cut("left", 176, 3 * GAP)
    _draw_sign(ui, card, "Joker", theme.picture_of("joker"), ui.colours.accent)
    threat = draw_addressee(scene, ui, body, seat, "Play your Joker to block this?").inset(0, 4)
    look = theme.spaces[decision.space]
    name, picture, colour = look.name, look.picture, space_colour(theme, decision.space)
    if decision.against in _THREATS:
        text = wording.say(_THREATS[decision.against], space=decision.space, amount=decision.amount, other=decision.by)
    elif decision.card:
        deck = theme.decks[decision.card[0]]
        name, picture, colour, text = deck.name, deck.emblem, deck.colour, " ".join(wording.card(*decision.card))
        if decision.against == "card" and decision.amount:  # Its words are to whoever drew it.
            text = wording.say(_LEVY, other=decision.by, amount=decision.amount)
    else:
        text = " ".join(wording.task(decision.space, scene.session.game.table.tasks_read.count(decision.space)))
    ui.canvas.rect(threat, mix(ui.colours.paper, colour, 0.14), RADIUS)
    ui.canvas.outline(threat, colour, RADIUS, 1.5)
    room = threat.inset(2 * GAP, 12)
    height = ui.canvas.measure(text.strip(), room.w, room.h - 60, SOFA).height + 1
    words, head = room.middle(room.w, min(room.h, height + 104)).cut("bottom", height, 4)
    art, title = head.cut("left", head.h, 12)
    paint_vignette(ui.canvas, picture, art)
    ui.heading(name, title, "left")
    ui.say(text.strip(), words, "left", size=SOFA)
    use = scene.button("Play Joker", Move(seat, "joker"), "drama", "j", "Joker")
    scene.stage.buttons(ui, scene.button("Keep it for later", Move(seat, "decline"), id="Keep"), [use])


class ChooseDesk(Desk):
    """The others' faces. At first the richest is chosen to be robbed, and the poorest for a card that may pay."""

    def __init__(self, scene: "BoardScene", choice: spaces.Choose) -> None:
        super().__init__(scene, choice.seat)
        table = scene.session.game.table
        self.choice = choice
        first = min if choice.snitch else max
        self.victim = first(table.others(choice.seat), key=lambda other: table.players[other].cash, default=None)

    def draw(self, ui: Ui) -> None:
        scene, choice, wording = self.scene, self.choice, self.scene.wording
        players, others = scene.session.game.table.players, scene.session.game.table.others(self.seat)
        if not (scene.session.asked() and others):
            scene.draw_waiting(ui)
            return
        self.victim = self.victim if self.victim in others else others[0]
        down = -(-len(others) // 4)
        across = -(-len(others) // down)
        body = scene.stage.sheet(ui, 640, 122 + 150 * down)
        if choice.snitch:
            foot, body = body.cut("bottom", 22, 4)
            ui.say("A card may win them money, or cost it. A shot can be a soft drink or a dare.", foot)
        head, body = body.cut("top", 66, GAP)
        art, head = head.cut("right", 72, GAP)
        paint_vignette(ui.canvas, scene.theme.spaces[choice.space].picture, art.middle(72))
        title = "{space}: who gets it?" if choice.snitch else "{space}: take {amount} from whom?"
        draw_addressee(scene, ui, head, self.seat, wording.say(title, space=choice.space, amount=spaces.RIPDEAL))
        width, cells = (body.w + GAP) / 4, []
        for number, row in enumerate(body.rows(down, GAP)):
            count = min(across, len(others) - number * across)
            cells += row.middle(width * count - GAP, row.h).columns(count, GAP)
        names = [
            (players[other].name, cell.inset(6, 22).cut("bottom", 22)[0])
            for other, cell in zip(others, cells, strict=True)
        ]
        size = ui.canvas.even_size(names, 18, "bold", 1)
        for other, cell, (name, line) in zip(others, cells, names, strict=True):
            self._draw_face(ui, other, cell, line)
            ui.canvas.text(name, line, size, ui.colours.ink, "bold", lines=1)

        def answer(label: str, icon: str, key: str, *what: str) -> Button:
            return scene.button(label, Move(self.seat, "choose", (self.victim, *what)), icon, key)

        if choice.snitch:
            scene.stage.buttons(
                ui,
                answer("Give a card", "layers", "", "card"),
                right=[answer("Demand a shot", "glass-water", "s", "shot")],
            )
        else:
            scene.stage.buttons(ui, answer(f"Take {wording.money(spaces.RIPDEAL)}", "hand-coins", ""))

    def _draw_face(self, ui: Ui, seat: int, cell: Box, name: Box) -> None:
        canvas, player, chosen = ui.canvas, self.scene.session.game.table.players[seat], seat == self.victim
        pointed = ui.add(Control(("victim", seat), cell, partial(setattr, self, "victim", seat), player.name))
        canvas.rect(cell, ui.tint(0.16 if chosen else 0.06 + 0.05 * pointed), RADIUS)
        face = Box.around((cell.centre[0], (cell.y + name.y) / 2 + 3), name.y - cell.y - 12)
        paint_badge(canvas, player.token, self.scene.colours[seat], face)
        cash = Box(name.x, name.bottom, name.w, 18)
        canvas.text(self.scene.wording.money(player.cash), cash, 15, ui.colours.ink, lines=1)
        if chosen:
            canvas.outline(cell, ui.colours.accent, RADIUS, 3)
            paint_tick(canvas, Box(cell.right - 34, cell.y + GAP, 26, 26))


QUESTIONS: dict[type[Decision[Any]], Callable[["BoardScene", Ui, Any, int], None]] = {
    bars.Roll: _roll,
    prison.Escape: _roll,
    spaces.Spin: _spin,
    money.Forfeit: _forfeit,
    money.Demand: _demand,
    money.Debt: _debt,
    joker.Joker: _joker,
}
