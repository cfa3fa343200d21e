"""The questions of the bar crawl."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from opoly_desktop.engine import Decision, Move
from opoly_desktop.games.bars import game as bars
from opoly_desktop.games.bars import joker, money, prison, spaces
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.cards import space_colour
from opoly_desktop.painting.colour import BAD, BLACK, faded, mix
from opoly_desktop.painting.pieces import COIN, paint_badge, paint_vignette
from opoly_desktop.themes.model import Asset
from opoly_desktop.ui.board.desk import Desk, draw_addressee, draw_note, draw_price
from opoly_desktop.ui.board.tiles import paint_tick
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.menus.dialogues import Confirm
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words.spaces import describe_space

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

SOFA = 25.0
"""Text that is read from across a room."""
_TAKE = {"drink": "Take a shot", "soft drink": "Take a soft drink", "dare": "Take a dare"}
_THREATS = {
    "bar": "You must pay {amount}, or take a shot.",
    "shot": "A shot is coming your way.",
    "prison": "You are about to be sent to {jail}.",
    "ripdeal": "{other} is about to take {amount} from you.",
}


def _notice(scene: "BoardScene", ui: Ui, seat: int, at: int | None, title: str) -> Box:
    """A space held up as a card, and a heading. Returns the room below that."""
    card, body = scene.stage.sheet(ui, 620, 320).cut("left", 176, 3 * GAP)
    if at is None:
        _draw_sign(ui, card, "Broke", COIN, ui.colours.accent)
    else:
        _draw_sign(ui, card, scene.wording.space(at), scene.theme.spaces[at].picture, space_colour(scene.theme, at))
    return draw_addressee(scene, ui, body, seat, title)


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


def _shot_button(scene: "BoardScene", seat: int) -> Button:
    label = _TAKE.get(scene.session.match.sitters[seat].shot, _TAKE["drink"])
    return scene.button(label, Move(seat, "shot"), "glass-water", "s", "Shot")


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


def _forfeit(scene: "BoardScene", ui: Ui, decision: money.Forfeit, seat: int) -> None:
    """Paying is the main button: the game never urges a shot."""
    wording, payee = scene.wording, scene.session.game.table.owner[decision.space]
    foot, body = _notice(scene, ui, seat, decision.space, "Pay up, or take a shot?").cut("bottom", 64, GAP)
    draw_price(scene, ui, body, seat, decision.amount)
    draw_note(
        ui,
        foot,
        wording.say("It goes to {other}.", other=payee),
        space_colour(scene.theme, decision.space),
        "hand-coins",
    )
    pay = scene.button(f"Pay {wording.money(decision.amount)}", Move(seat, "pay"), id="Pay")
    scene.stage.buttons(ui, pay, right=[_shot_button(scene, seat)])


def _demand(scene: "BoardScene", ui: Ui, decision: money.Demand, seat: int) -> None:
    wording, gentle = scene.wording, scene.session.game.rules.gentle
    foot, body = _notice(scene, ui, seat, decision.space, "A shot for you").cut("bottom", 64, GAP)
    badge, words = body.cut("left", 96, 2 * GAP)
    by = scene.session.game.table.players[decision.by]
    paint_badge(ui.canvas, by.token, scene.colours[decision.by], badge.middle(96))
    ui.say(wording.say("{other} demands it.", other=decision.by), words, "left", size=SOFA)
    warning = "Refusing costs {amount}." if gentle else "Refusing puts you out of the game."
    draw_note(ui, foot, wording.say(warning, amount=decision.amount), BAD, "triangle-alert")
    refuse = scene.button("Refuse", Move(seat, "refuse"), key="n")
    if not gentle and refuse.act:
        hint = "You would be out of the game. Your shot can be a soft drink or a dare: see Players, in the menu."
        refuse.act = partial(scene.app.push, Confirm(scene.app, scene.theme, "Refuse it?", hint, "Refuse", refuse.act))
    scene.stage.buttons(ui, _shot_button(scene, seat), right=[refuse])


def _debt(scene: "BoardScene", ui: Ui, decision: money.Debt, seat: int) -> None:
    foot, body = _notice(scene, ui, seat, decision.space, "You cannot pay").cut("bottom", 64, GAP)
    game = scene.session.game
    assert isinstance(game, TrackGame)
    draw_price(scene, ui, body, seat, decision.total(game))
    text = scene.wording.say("Two shots, of whatever you chose, bring {amount}.", amount=money.RELIEF)
    draw_note(ui, foot, text, ui.colours.accent, "glass-water")
    leave = partial(scene.play, Move(seat, "leave"))
    confirm = Confirm(scene.app, scene.theme, "Leave the game?", "The others play on without you.", "Leave", leave)
    scene.stage.buttons(
        ui,
        scene.button("Two shots", Move(seat, "shot"), "glass-water"),
        right=[Button("Leave the game", partial(scene.app.push, confirm))],
    )


def _joker(scene: "BoardScene", ui: Ui, decision: joker.Joker, seat: int) -> None:
    theme, wording = scene.theme, scene.wording
    card, body = scene.stage.sheet(ui, 660, 340).cut("left", 176, 3 * GAP)
    jester = next((theme.spaces[at].picture for at in theme.board.of_kind("joker")), None)
    _draw_sign(ui, card, "Joker", jester, ui.colours.accent)
    threat = draw_addressee(scene, ui, body, seat, "Play your Joker to block this?").inset(0, 4)
    look = theme.spaces[decision.space]
    name, picture, colour = look.name, look.picture, space_colour(theme, decision.space)
    if decision.against in _THREATS:
        text = wording.say(_THREATS[decision.against], space=decision.space, amount=decision.amount, other=decision.by)
    elif decision.card:
        deck = theme.decks[decision.card[0]]
        name, picture, colour, text = deck.name, deck.emblem, deck.colour, " ".join(wording.card(*decision.card))
    else:
        text = describe_space(wording, scene.session.game.rules, decision.space)
    ui.canvas.rect(threat, mix(ui.colours.paper, colour, 0.14), RADIUS)
    ui.canvas.outline(threat, colour, RADIUS, 1.5)
    room = threat.inset(2 * GAP, 12)
    height = ui.canvas.measure(text.strip(), room.w, room.h - 60, SOFA).height + 1
    words, head = room.middle(room.w, min(room.h, height + 104)).cut("bottom", height, 4)
    art, title = head.cut("left", head.h, 12)
    paint_vignette(ui.canvas, picture, art)
    ui.heading(name, title, "left")
    ui.say(text.strip(), words, "left", size=SOFA)
    use = scene.button("Play the Joker", Move(seat, "joker"), "drama", "j", "Joker")
    scene.stage.buttons(ui, scene.button("Keep it for later", Move(seat, "decline"), id="Keep"), right=[use])


class ChooseDesk(Desk):
    """The others' faces. The richest is chosen at first."""

    def __init__(self, scene: "BoardScene", choice: spaces.Choose) -> None:
        super().__init__(scene, choice.seat)
        table = scene.session.game.table
        self.choice = choice
        self.victim = max(table.others(choice.seat), key=lambda other: table.players[other].cash, default=None)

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
