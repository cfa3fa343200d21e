"""The Spaces tab: a space's name, price and picture, and its group."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.painting.deeds import DEED_HEIGHT, DEED_WIDTH, paint_deed
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.board.stage import Stage
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.editor.form import Form
from opoly_desktop.ui.editor.page import Page, mark_space
from opoly_desktop.ui.editor.targets import Target, runs
from opoly_desktop.ui.editor.tasks import Tasks
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words import Wording

if TYPE_CHECKING:
    from opoly_desktop.ui.editor.scene import EditorScene

_CALLED = {"lot": "{Lot}", "bar": "Bar", "transport": "{Transport}", "utility": "{Utility}"}


class SpacesPage(Page):
    title = "Spaces"

    def __init__(self, editor: "EditorScene") -> None:
        super().__init__(editor)
        self._at = runs(self.theme)[0][0]
        self._tasks = Tasks(self.shop, self._at)

    @property
    def at(self) -> int:
        """The board may have been made smaller by hand."""
        return min(self._at, self.theme.board.size - 1)

    @property
    def selected(self) -> Target:
        return Target("space", self.at)

    @property
    def tasks(self) -> Tasks:
        if self._tasks.at != self.at:
            self._tasks = Tasks(self.shop, self.at)
        return self._tasks

    def open(self, at: int, typing: bool = True) -> None:
        self.editor.turn_to(self)
        self._at = at
        self.shop.wanted = ("name", at) if typing else None

    def draw_stage(self, ui: Ui, stage: Stage) -> None:
        mark_space(ui, stage.layout.cells[self.at].box)
        if self.theme.board.spaces[self.at].card:
            self.tasks.draw_stage(ui, stage)
            return
        room = stage.above.cut("top", stage.box.h * 0.2)[1]  # Under the title.
        height = min(room.h, DEED_HEIGHT * 1.15)
        deed = room.middle(height * DEED_WIDTH / DEED_HEIGHT, height)
        ui.cover(deed)
        ui.add(Control("Deed", deed, partial(self.open, self.at), focusable=False))
        paint_deed(ui.canvas, self.at, deed, self.theme.rules())

    def draw_form(self, form: Form) -> None:
        at, theme, file = self.at, self.theme, self.shop.file
        space, look, run = theme.board.spaces[at], theme.spaces[at], self._run(at)
        called = Wording(theme).say(_CALLED.get(space.kind, "Other space"))
        form.turner(f"{called} {run.index(at) + 1} of {len(run)}", self._step)
        rename, preview = partial(file.rename_space, at), partial(self._renamed, at)
        form.text(("name", at), "Name", look.name, rename, preview, self._go_on)
        form.note("Type a name, then Enter for the next.")
        if amount := space.price or space.amount:
            box = form.row("Price (the rents follow)" if space.price else "Amount")
            form.number(("price", at), box, amount, partial(file.set_price, at), self.money_step)
        if space.card:
            self.tasks.draw_form(form, max(1, self.money_step // 2))
        form.picture("Picture", look.picture, self.selected, self.editor.choose_picture)
        if group := space.group:
            name, colour = theme.groups[group].name, theme.groups[group].colour
            if space.kind != "bar":
                form.text(("group", group), "Group", name, partial(file.rename_group, group))
            label = f"{name}’s colour" if space.kind == "bar" else ""
            form.colour(label, colour, partial(file.set_group_colour, group))
        for deck in dict.fromkeys(space.decks):
            open_deck = partial(self.editor.cards.open, deck)
            form.button(Button(f"Cards: {theme.decks[deck].name}", open_deck, "layers", id=("cards of", deck)))
        self._draw_shortcuts(form)

    def _draw_shortcuts(self, form: Form) -> None:
        form.rest = form.rest.cut("bottom", 56)[0]
        table, photographs = form.row("Or fill the board from").columns(2, 4)
        tip = "Names, one to a line, or a spreadsheet saved as CSV"
        form.ui.button(table, Button("A list…", self.editor.choose_table, "table-2", tip=tip), "quiet")
        tip = "Each goes to the space that it is named after, or else to the next one"
        form.ui.button(photographs, Button("Photos…", self.editor.choose_pictures, "images", tip=tip), "quiet")

    def _renamed(self, at: int, name: str) -> Theme:
        spaces = list(self.theme.spaces)
        spaces[at] = replace(spaces[at], name=name)
        return replace(self.theme, spaces=tuple(spaces))

    def _run(self, at: int) -> list[int]:
        return list(next(run for run in runs(self.theme) if at in run))

    def _step(self, way: int) -> None:
        """Someone who steps with the keyboard keeps the focus on the arrow."""
        order = [at for run in runs(self.theme) for at in run]
        self.open(order[(order.index(self.at) + way) % len(order)], typing=self.shop.app.input.focus is None)

    def _go_on(self) -> None:
        if self.at == (run := runs(self.theme)[0])[-1]:
            self.shop.app.notify(f"That is the last of the {len(run)}. Name the other spaces too, or play it now.")
        self._step(1)
