"""The questions of the bar crawl, and task cards in any game."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, Any

from opoly_desktop.engine import Decision, Move
from opoly_desktop.games.bars import game as bars
from opoly_desktop.games.bars import joker, money, prison, spaces
from opoly_desktop.games.board.spaces import Task as BoardTask
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.cards import paint_card, paint_task
from opoly_desktop.painting.colour import BAD, BLACK, GOOD, WHITE, mix
from opoly_desktop.painting.pieces import paint_badge, paint_vignette
from opoly_desktop.ui.board.desk import Desk, draw_addressee
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.menus.dialogues import Confirm
from opoly_desktop.ui.widgets import Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

SOFA = 25.0
"""Text that is read from across a room."""
_TAKE = {"drink": "Take a shot", "soft drink": "Take a soft drink", "dare": "Take a dare"}
_THREATS = {
    "bar": "You are at {space}, where it is {amount} or a shot.",
    "shot": "A shot is coming your way.",
    "prison": "You are about to be sent to {jail}.",
    "ripdeal": "{other} is about to take {amount} from you.",
}


class TaskDesk(Desk):
    """The table judges. A group card is settled for all the people at once."""

    def __init__(self, scene: "BoardScene", task: spaces.Task | BoardTask) -> None:
        super().__init__(scene, task.seat)
        self.task = task
        self.refusers: set[int] = set()

    @property
    def question(self) -> Hashable:
        return tuple(self.scene.session.asked())

    def draw(self, ui: Ui) -> None:
        scene, task, stage = self.scene, self.task, self.scene.stage
        asked, wording = scene.session.asked(), scene.wording
        judges, _ = stage.above.cut("bottom", 76 if len(asked) > 4 else 38)
        card = stage.card._replace(y=min(stage.card.y, judges.y - GAP - stage.card.h)) if len(asked) > 1 else stage.card
        stage.cover(ui)
        ui.cover(card)
        if task.card:
            paint_card(ui.canvas, *task.card, card)
        else:
            paint_task(
                ui.canvas,
                scene.session.game.table.players[task.seat].at if isinstance(task, BoardTask) else task.space,
                card,
            )
        if not asked:
            scene.draw_waiting(ui)
            return
        swap = (
            [scene.button("Swap card", Move(asked[0], "swap-card"), "refresh-cw", "s")]
            if "swap-card" in task.answers and task.card
            else []
        )
        if len(asked) > 1:
            self._draw_judges(ui, judges, asked)
            moves = [Move(seat, "refuse" if seat in self.refusers else "do") for seat in asked]
            stage.buttons(ui, Button("Settle up", partial(scene.play, *moves), "check"), swap)
            return
        done = scene.button(wording.say("{player} did it", player=asked[0]), Move(asked[0], "do"), "check", id="Did it")
        stage.buttons(
            ui,
            done,
            swap,
            [scene.button(f"Pass: pay {wording.money(task.fine)}", Move(asked[0], "refuse"), key="n", id="Pass")],
        )

    def _draw_judges(self, ui: Ui, box: Box, seats: list[int]) -> None:
        across = min(4, len(seats))
        box = box.middle(min(box.w, across * 200), box.h)
        cells = [cell for row in box.rows(-(-len(seats) // 4), 4) for cell in row.columns(across, 4)]
        for seat, cell in zip(seats, cells, strict=False):
            player, refused = self.scene.session.game.table.players[seat], seat in self.refusers
            toggle = partial(self.refusers.symmetric_difference_update, {seat})
            pointed = ui.add(Control(("judge", seat), cell, toggle, player.name, tip="Did it, or passed?"))
            ui.canvas.rect(cell, mix(BAD if refused else GOOD, BLACK, 0.2 if pointed else 0.35), cell.h / 2)
            badge, words = cell.inset(2).cut("left", cell.h - 4, 4)
            paint_badge(ui.canvas, player.token, self.scene.colours[seat], badge)
            mark, words = words.cut("right", 28)
            ui.canvas.icon("x" if refused else "check", mark.middle(20), WHITE)
            ui.canvas.text(player.name, words, 16, WHITE, "bold", "left", lines=2)


def _notice(scene: "BoardScene", ui: Ui, seat: int, at: int | None, text: str) -> None:
    """A space's picture, and what it means for a player."""
    title = "Out of money" if at is None else scene.wording.space(at)
    body = draw_addressee(scene, ui, scene.stage.sheet(ui, 540, 250), seat, title)
    if at is not None:
        art, body = body.cut("left", 150, 2 * GAP)
        paint_vignette(ui.canvas, scene.theme.spaces[at].picture, art)
    ui.say(text, body, size=SOFA)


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
    text = wording.say("Pay {other} {amount}, or take a shot.", other=payee, amount=decision.amount)
    _notice(scene, ui, seat, decision.space, text)
    pay = scene.button(f"Pay {wording.money(decision.amount)}", Move(seat, "pay"), id="Pay")
    scene.stage.buttons(ui, pay, right=[_shot_button(scene, seat)])


def _demand(scene: "BoardScene", ui: Ui, decision: money.Demand, seat: int) -> None:
    wording, gentle = scene.wording, scene.session.game.rules.gentle
    text = "{other} demands a shot. Refusing " + ("costs {amount}." if gentle else "puts you out of the game.")
    _notice(scene, ui, seat, decision.space, wording.say(text, other=decision.by, amount=decision.amount))
    refuse = scene.button("Refuse", Move(seat, "refuse"), key="n")
    if not gentle and refuse.act:
        hint = "You would be out of the game. Your shot can be a soft drink or a dare: see Players, in the menu."
        refuse.act = partial(scene.app.push, Confirm(scene.app, scene.theme, "Refuse it?", hint, "Refuse", refuse.act))
    scene.stage.buttons(ui, _shot_button(scene, seat), right=[refuse])


def _debt(scene: "BoardScene", ui: Ui, decision: money.Debt, seat: int) -> None:
    text = "You are out of money. Two shots, of whatever you chose, bring {amount}."
    _notice(scene, ui, seat, decision.space, scene.wording.say(text, amount=money.RELIEF))
    leave = partial(scene.play, Move(seat, "leave"))
    confirm = Confirm(scene.app, scene.theme, "Leave the game?", "The others play on without you.", "Leave", leave)
    scene.stage.buttons(
        ui,
        scene.button("Two shots", Move(seat, "shot"), "glass-water"),
        right=[Button("Leave the game", partial(scene.app.push, confirm))],
    )


def _joker(scene: "BoardScene", ui: Ui, decision: joker.Joker, seat: int) -> None:
    if decision.against in _THREATS:
        text = scene.wording.say(
            _THREATS[decision.against], space=decision.space, amount=decision.amount, other=decision.by
        )
        _notice(scene, ui, seat, decision.space, text + " Block it?")
    else:
        scene.stage.cover(ui)
        ui.cover(scene.stage.card)
        if decision.card:
            paint_card(ui.canvas, *decision.card, scene.stage.card)
        else:
            paint_task(ui.canvas, decision.space, scene.stage.card)
    use = scene.button(
        scene.wording.say("{player}: use the Joker", player=seat), Move(seat, "joker"), "drama", "j", "Joker"
    )
    scene.stage.buttons(ui, scene.button("Keep the Joker", Move(seat, "decline")), right=[use])


def _choose(scene: "BoardScene", ui: Ui, decision: spaces.Choose, seat: int) -> None:
    game, wording = scene.session.game, scene.wording
    others = game.table.others(seat)
    title = "{space}: who gets it?" if decision.snitch else "{space}: take {amount} from whom?"
    sheet = scene.stage.sheet(ui, 560, 92 + 48 * len(others))
    title = wording.say(title, space=decision.space, amount=spaces.RIPDEAL)
    body = draw_addressee(scene, ui, sheet, seat, title)
    ways: dict[str, tuple[str, ...]] = {f"Take {wording.money(spaces.RIPDEAL)}": ()}
    if decision.snitch:
        ways = {"A card": ("card",), "A shot": ("shot",)}
    for other, row in zip(others, body.rows(len(others), 4), strict=True):
        player = game.table.players[other]
        badge, row = row.cut("left", row.h, GAP)
        paint_badge(ui.canvas, player.token, scene.colours[other], badge)
        buttons, row = row.cut("right", 200, GAP)
        cash, name = row.cut("right", 56, 4)
        ui.canvas.text(player.name, name, 20, ui.colours.ink, "bold", "left", lines=2)
        ui.aside(wording.money(player.cash), cash, "right")
        for (label, what), cell in zip(ways.items(), buttons.inset(0, 2).columns(len(ways), 4), strict=True):
            ui.button(cell, scene.button(label, Move(seat, "choose", (other, *what)), id=(label, other)), "quiet")
    leader = max(others, key=lambda other: game.table.players[other].cash)
    label = "A card for {other}" if decision.snitch else "Take it from {other}"
    usual = Move(seat, "choose", (leader, *next(iter(ways.values()))))
    scene.stage.buttons(ui, scene.button(wording.say(label, other=leader), usual, id="Choose"))


QUESTIONS: dict[type[Decision[Any]], Callable[["BoardScene", Ui, Any, int], None]] = {
    bars.Roll: _roll,
    prison.Escape: _roll,
    spaces.Spin: _spin,
    spaces.Choose: _choose,
    money.Forfeit: _forfeit,
    money.Demand: _demand,
    money.Debt: _debt,
    joker.Joker: _joker,
}
