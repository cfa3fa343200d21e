"""The Tokens tab: the playing pieces, with their names, pictures and colours."""

from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.pieces import paint_badge, token_picture
from opoly_desktop.themes.files import loosely
from opoly_desktop.ui.board.stage import Stage
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.editor.form import Form, draw_entry
from opoly_desktop.ui.editor.page import Page, clear_stage
from opoly_desktop.ui.editor.targets import Target
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.editor.scene import EditorScene

_COLUMNS, _ROWS = 4, 3


class TokensPage(Page):
    title = "Tokens"

    def __init__(self, editor: "EditorScene") -> None:
        super().__init__(editor)
        self._number = 0
        self._scroll = Scroll()

    @property
    def number(self) -> int:
        return min(self._number, len(self.theme.tokens) - 1)

    @property
    def selected(self) -> Target:
        return Target("token", self.number)

    def open(self, number: int, typing: bool = True) -> None:
        self.editor.turn_to(self)
        self._number, row = number, number // _COLUMNS
        self._scroll.first = min(row, max(self._scroll.first, row - _ROWS + 1))
        self.shop.wanted = ("token name", number) if typing else None

    def draw_stage(self, ui: Ui, stage: Stage) -> None:
        numbers = range(len(self.theme.tokens))
        rows = min(_ROWS, -(-len(numbers) // _COLUMNS))
        clear_stage(ui, stage)
        box = stage.sheet(ui, 720, 44 + 136 * rows)
        for number, cell in ui.rows(
            "tokens", box, numbers, (box.h + GAP) / rows - GAP - 1, self._scroll, _COLUMNS, GAP
        ):
            self._draw_token(ui, number, cell)

    def _draw_token(self, ui: Ui, number: int, box: Box) -> None:
        token, target = self.theme.tokens[number], Target("token", number)
        pointed = ui.add(Control(target, box, partial(self.open, number), token.name, tabbed=False))
        draw_entry(ui, box, number == self.number, pointed)
        name, badge = box.inset(6).cut("bottom", 28)
        paint_badge(ui.canvas, token.name, token.colour or ui.colours.accent, badge.middle(badge.h))
        ui.canvas.text(token.name, name, 16, ui.colours.ink, "bold")

    def draw_form(self, form: Form) -> None:
        number, tokens, file = self.number, self.theme.tokens, self.shop.file
        token = tokens[number]
        form.turner(f"Token {number + 1} of {len(tokens)}", self._step)
        rename = partial(file.rename_token, number)
        form.text(("token name", number), "Name", token.name, rename, then=partial(self._step, 1), longest=40)
        form.picture("Picture", token_picture(self.theme, token.name), self.selected, self.editor.choose_picture, 180)
        form.note("A face or a pet makes a fine token.")
        form.colour("Colour", token.colour, partial(file.set_token_colour, number))
        add, remove = form.rest.cut("bottom", 36)[0].columns(2, GAP)
        form.ui.button(add, Button("New token", self._add, "plus"), "quiet")
        take_out = partial(self.shop.change, partial(file.remove_token, number))
        form.ui.button(
            remove, Button("Delete token", take_out, "trash-2", why_not=self._why_it_stays(), id="Remove"), "quiet"
        )

    def _why_it_stays(self) -> str:
        board, name = self.theme.board, self.theme.tokens[self.number].name
        if any(board.spaces[at].group == name for at in board.of_kind("bar")):
            return f"{name} owns bars on this board. Rename {name} instead."
        return "A game needs two tokens." * (len(self.theme.tokens) <= 2)

    def _step(self, way: int) -> None:
        self.open((self.number + way) % len(self.theme.tokens), typing=self.shop.app.input.focus is None)

    def _add(self) -> None:
        taken = {loosely(token.name) for token in self.theme.tokens}
        names = (f"Token {number}" for number in count(len(taken) + 1))
        if self.shop.change(partial(self.shop.file.add_token, next(n for n in names if loosely(n) not in taken))):
            self.open(len(self.theme.tokens) - 1)
