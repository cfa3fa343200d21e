"""A task card, which the table judges, in any game."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.bars.joker import Joker
from opoly_desktop.games.bars.spaces import Task
from opoly_desktop.games.board.spaces import Task as BoardTask
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.cards import paint_card, paint_task
from opoly_desktop.painting.colour import BAD, GOOD, WHITE, faded
from opoly_desktop.painting.pieces import paint_badge, paint_vignette
from opoly_desktop.ui.board.blocking import Answers
from opoly_desktop.ui.board.desk import Desk
from opoly_desktop.ui.board.tiles import paint_tick
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.widgets import Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_OUT = "#7a45b5"
"""The mark of one who sits a card out."""


class TaskDesk(Desk):
    """A group card is settled for all the people at once, with any Jokers that they play."""

    def __init__(self, scene: "BoardScene", task: Task | BoardTask, joker: Joker | None = None) -> None:
        super().__init__(scene, task.seat)
        self.task, self.joker = task, joker
        drawn = scene.session.game.table.turns, task.card
        self.refusers = scene.crosses.get(drawn, set())
        scene.crosses = {drawn: self.refusers}
        self.blockers: set[int] = set()

    @property
    def question(self) -> Hashable:
        return tuple(self.scene.session.asked())

    def draw(self, ui: Ui) -> None:
        scene, task, stage = self.scene, self.task, self.scene.stage
        answers, wording = Answers.behind(scene, self.joker) if self.joker else Answers.plain(scene), scene.wording
        asked = list(filter(scene.session.is_person, answers.game.waiting())) if scene.session.asked() else []
        stage.cover(ui)
        ui.cover(stage.card)
        if task.card:
            paint_card(ui.canvas, *task.card, stage.card)
        else:
            table = scene.session.game.table
            at = table.players[task.seat].at if isinstance(task, BoardTask) else task.space
            paint_task(ui.canvas, at, table.tasks_read.count(at), stage.card)
        if not asked:
            scene.caption(ui, stage.prompt, task.seat, wording.say("For {player}", player=task.seat))
            scene.draw_waiting(ui)
            return
        seat, swap = asked[0], []
        if "swap-card" in task.answers and task.card:
            swap.append(answers.button("Swap card", Move(seat, "swap-card"), "refresh-cw", "s"))
        if len(asked) > 1:
            told = "Click anyone who failed, or a Joker to sit out." if self.joker else "Click anyone who failed."
            scene.caption(ui, stage.prompt, task.seat, f"Everyone plays. {told}")
            self._draw_faces(ui, asked, [keep.seat for keep in answers.keeps])
            moves = [Move(keep.seat, "joker") if keep.seat in self.blockers else keep for keep in answers.keeps]
            moves += [Move(s, "refuse" if s in self.refusers else "do") for s in asked if s not in self.blockers]
            stage.buttons(ui, Button("Settle up", partial(scene.play, *moves), "check"), swap)
            return
        scene.caption(ui, stage.prompt, seat, wording.say("{player}, this one is yours.", player=seat))
        done = answers.button(f"Done: +{wording.money(task.reward)}", Move(seat, "do"), "check", id="Did it")
        refuse = answers.button(f"Pass: pay {wording.money(task.fine)}", Move(seat, "refuse"), key="n", id="Pass")
        stage.buttons(ui, done, [*swap, *answers.jokers()], [refuse])

    def _draw_faces(self, ui: Ui, seats: list[int], holders: list[int]) -> None:
        """Down both sides of the card, each with a tick or a cross."""
        scene, canvas, stage = self.scene, ui.canvas, self.scene.stage
        down, width = -(-len(seats) // 2), min(96, stage.card.x - stage.box.x - 10)
        room = stage.card.middle(stage.card.w + 2 * (width + 5), min(stage.card.h, 92 * down))
        cells = [cell for side in ("left", "right") for cell in room.cut(side, width)[0].rows(down, 4)]
        players = scene.session.game.table.players
        names = [
            (scene.wording.short_name(seat), cell.cut("bottom", 32)[0].inset(4, 1))
            for seat, cell in zip(seats, cells, strict=False)
        ]
        size = canvas.even_size(names, 14, "bold", 2)
        for seat, cell, (name, line) in zip(seats, cells, names, strict=False):
            is_out = seat in self.blockers
            failed = seat in self.refusers and not is_out
            toggle = partial(self.refusers.symmetric_difference_update, {seat})
            ui.panel(cell, 0.2 if ui.add(Control(("judge", seat), cell, toggle, name)) else 0.08)
            rim = ui.colours.accent if is_out else BAD if failed else faded(GOOD, 0.6)
            canvas.outline(cell, rim, 10, 2.5 if failed or is_out else 1)
            face = Box.around((cell.centre[0], (cell.y + line.y) / 2 + 2), min(46, line.y - cell.y - 6))
            paint_badge(canvas, players[seat].token, scene.colours[seat], face)
            mark = ("drama", _OUT) if is_out else ("x", BAD) if failed else ("check", GOOD)
            paint_tick(canvas, Box.around(face.at(0.95, 0.78), 22), *mark)
            canvas.text(name, line, size, ui.colours.chalk, "bold", lines=2)
            if seat in holders:
                self._draw_joker(ui, seat, Box.around(cell.at(0, 0), 28).moved(13, 13), key="j" * (seat == holders[0]))

    def _draw_joker(self, ui: Ui, seat: int, box: Box, key: str) -> None:
        is_played = seat in self.blockers
        tip = self.scene.wording.say("{player} sits this out" if is_played else "Play {player}’s Joker", player=seat)
        toggle = partial(self.blockers.symmetric_difference_update, {seat})
        box = box.inset(-2 * ui.add(Control(("joker", seat), box, toggle, "Joker", key, tip=tip)))
        ui.canvas.rect(box, ui.colours.accent if is_played else WHITE, 6)
        ui.canvas.outline(box, ui.colours.accent, 6, 2)
        if picture := self.scene.theme.picture_of("joker"):
            paint_vignette(ui.canvas, picture, box.inset(2))
        else:
            ui.canvas.icon("drama", box.inset(5), _OUT)
