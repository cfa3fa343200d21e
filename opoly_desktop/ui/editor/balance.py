"""The Balance tab: computers play the board, and the result is laid over it."""

from typing import TYPE_CHECKING

from opoly_desktop.painting.board import CELL_RADIUS, MOST_NAMED_SPACES
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import faded, ink_on, mix, plate
from opoly_desktop.painting.geometry import Cell
from opoly_desktop.simulation.balance import Report
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.board.stage import Stage
from opoly_desktop.ui.editor.background import Job
from opoly_desktop.ui.editor.form import Form
from opoly_desktop.ui.editor.output import draw_progress
from opoly_desktop.ui.editor.page import Page, clear_stage
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import SMALL, Ui
from opoly_desktop.words import Wording
from opoly_desktop.words.wording import counted

if TYPE_CHECKING:
    from opoly_desktop.ui.editor.scene import EditorScene

GAMES = 200
_HEAT = ("#dcebf5", "#fbf0c8", "#f6b45c", "#e2633a", "#9c1c2e")
"""From seldom to often."""
_COLDEST, _HOTTEST = 0.7, 1.4
"""As multiples of an even share. Most spaces lie between, and a jail would otherwise make them all look alike."""


class BalancePage(Page):
    title = "Balance"

    def __init__(self, editor: "EditorScene") -> None:
        super().__init__(editor)
        self.players = 4
        self.job: Job | None = None
        self._asked: tuple[Theme, int] | None = None
        self._groups, self._advice = Scroll(), Scroll()

    @property
    def report(self) -> Report | None:
        """Only one of the theme as it now is."""
        return self.job.result if self.job and self._asked == self._question() else None

    def _question(self) -> tuple[Theme, int]:
        return self.theme, min(self.players, self._most_players())

    def _most_players(self) -> int:
        return min(self.theme.rules().most_players, len(self.theme.tokens))

    def update(self) -> None:
        if self._asked != self._question():
            self.stop()
            self._asked = theme, players = self._question()
            self.job = Job("opoly_desktop.simulation.balance.report", theme, theme.rules(), players, GAMES)
            self.shop.app.repaint()
        elif self.job and self.job.poll():
            self.shop.app.repaint()

    def stop(self) -> None:
        if self.job and self.job.running:
            self.job.stop()
            self.job = self._asked = None

    def draw_stage(self, ui: Ui, stage: Stage) -> None:
        clear_stage(ui, stage)
        if report := self.report:
            for at, (cell, share) in enumerate(zip(stage.layout.cells, report.shares, strict=True)):
                self._draw_heat(ui, at, cell, share)
            self._draw_groups(ui, report, stage.sheet(ui, 656, 110 + 28 * len(report.groups)))
            return
        head, body = stage.sheet(ui, 476, 182).cut("top", 40, GAP)
        if self.job and self.job.error:
            ui.heading("The games could not be played", head)
            ui.say(self.job.error, body)
        else:
            done = self.job.progress if self.job and self.job.running else 0
            ui.heading("The computer is playing your game", head)
            draw_progress(ui, body, done / GAMES, f"{done:.0f} of {GAMES} games")

    def _draw_heat(self, ui: Ui, at: int, cell: Cell, share: float) -> None:
        canvas, theme = ui.canvas, self.theme
        colour = plate(_heat((share * theme.board.size - _COLDEST) / (_HOTTEST - _COLDEST)))
        canvas.written[:] = [text for text in canvas.written if not cell.box.contains(text.box.centre)]
        canvas.rect(cell.box, colour, CELL_RADIUS)
        if cell.band:
            canvas.rect(cell.band.inset(3), theme.groups[theme.board.spaces[at].group].colour, 3)
            canvas.outline(cell.band.inset(3), faded(ink_on(colour), 0.6), 3)
        name, figure, ink = theme.spaces[at].name, cell.art, ink_on(colour)
        if theme.board.size <= MOST_NAMED_SPACES:
            canvas.text(name, cell.name, 12.5, ink)
        else:
            figure = cell.box
        canvas.text(f"{share * 100:.1f}" + "%" * (figure.w > 38), figure, 18, ink, "bold", lines=1)

    def _draw_groups(self, ui: Ui, report: Report, box: Box) -> None:
        theme, bought = self.theme, any(group.cost for group in report.groups)
        head, box = box.cut("top", 30)
        about, box = box.cut("top", 24, GAP)
        ui.heading("What each group earns back" if bought else "What each owner takes", head, "left")
        line = "Its rent in a game, against all that is spent on it." if bought else "From visitors, in a game."
        ui.aside(line, about)
        figures = {group: group.earns_back if bought else group.rent for group in report.groups}
        most, money = max([*figures.values(), 1.0]), Wording(theme).money
        for group, row in ui.rows("groups", box, report.groups, 24, self._groups):
            name, row = row.cut("left", 150, GAP)
            figure, row = row.cut("right", 190 if bought else 70, GAP)
            ui.canvas.text(group.name, name, 15, ui.colours.ink, "bold", "left")
            bar = row.middle(row.w, 16)
            ui.canvas.rect(bar, ui.tint(0.08), 4)
            ui.canvas.rect(bar._replace(w=max(8, bar.w * figures[group] / most)), theme.groups[group.group].colour, 4)
            if bought:
                times, figure = figure.cut("left", 44, GAP)
                ui.canvas.text(f"{group.earns_back:.1f}×", times, 15, ui.colours.ink, "bold", "right", lines=1)
            ui.aside(money(group.rent) + f" for {money(group.cost)}" * bought, figure, "right")

    def draw_form(self, form: Form) -> None:
        ui, report = form.ui, self.report
        ui.heading(self.title, form.row(height=26), "left")
        form.turner(counted(self._question()[1], "player"), self._step)
        if not report:
            form.note(f"{GAMES} games show where people land, what is worth having and how long it all takes.")
            return
        short, usual, long = report.turns
        ui.canvas.text(
            _duration(report.minutes), form.row("A game takes about", 30), 26, ui.colours.ink, "display", "left"
        )
        form.note(f"That is {usual:,} turns. Eight games in ten take from {short:,} to {long:,}.")
        scale = form.row("Where rolls end", 20)
        seldom, scale = scale.cut("left", 54)
        often, scale = scale.cut("right", 46)
        ui.aside("Seldom", seldom)
        ui.aside("Often", often, "right")
        for place, cell in enumerate(scale.inset(0, 2).columns(9, 1)):
            ui.canvas.rect(cell, _heat(place / 8), 2)
        box = form.row("Advice", form.rest.h - 20)
        height = max(ui.canvas.measure(line, box.w - 46, 1000, SMALL).height for line in report.advice) + 12
        for line, row in ui.rows("advice", box, report.advice, min(height, box.h), self._advice):
            ui.canvas.rect(row, ui.tint(0.06), 6)
            ui.say(line, row.inset(GAP, 4), "left", size=15)

    def _step(self, way: int) -> None:
        self.players = max(2, min(self._most_players(), self._question()[1] + way))


def _heat(level: float) -> str:
    place = max(0, min(1, level)) * (len(_HEAT) - 1)
    below = min(int(place), len(_HEAT) - 2)
    return mix(_HEAT[below], _HEAT[below + 1], place - below)


def _duration(minutes: int) -> str:
    if minutes < 100:
        return counted(max(1, minutes if minutes < 15 else 5 * round(minutes / 5)), "minute")
    return f"{round(minutes / 30) / 2:g} hours"
