"""A task space on the Spaces tab: its texts, laid out as a deck's cards are, and its stakes."""

from dataclasses import replace
from functools import partial

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.cards import paint_task
from opoly_desktop.themes.effects import with_number, write_effect
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.board.stage import Stage
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.editor.form import Form, draw_entry, opening
from opoly_desktop.ui.editor.page import lay_out_cards
from opoly_desktop.ui.editor.workshop import Workshop
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import SMALL, Button, Ui
from opoly_desktop.words import Wording

_LINE = 36.0


class Tasks:
    def __init__(self, shop: Workshop, at: int) -> None:
        self.shop, self.at = shop, at
        self._number, self._scroll = 0, Scroll()

    @property
    def texts(self) -> tuple[str, ...]:
        """A space that has none yet has one to fill in."""
        return self.shop.theme.spaces[self.at].texts or ("",)

    @property
    def number(self) -> int:
        return min(self._number, len(self.texts) - 1)

    def draw_stage(self, ui: Ui, stage: Stage) -> None:
        listing, card, add, remove = lay_out_cards(ui, stage)
        self._draw_list(ui, ui.sheet(listing).inset(-10, -8))
        ui.cover(card)
        paint_task(ui.canvas, self.at, self.number + 1, card)
        ui.button(add, Button("New task", self._add, "plus"))
        take_out = partial(self.shop.change, partial(self.shop.file.set_task, self.at, "", self.number))
        only = "This space needs at least one task." * (len(self.texts) == 1)
        ui.button(remove, Button("Remove", take_out, "trash-2", why_not=only))

    def _draw_list(self, ui: Ui, box: Box) -> None:
        head, box = box.cut("top", 40, GAP)
        ui.say("Each visit asks the next of these.", head, "left", size=17)
        for number, row in ui.rows("tasks", box, range(len(self.texts)), _LINE, self._scroll):
            story = Wording(ui.canvas.theme).task(self.at, number + 1)[0]
            pointed = ui.add(Control(("visit", number), row, partial(self._open, number), story))
            draw_entry(ui, row, number == self.number, pointed)
            words = row.inset(GAP, 0)
            ui.canvas.text(opening(ui, story, words, SMALL), words, SMALL, ui.colours.ink, align="left", lines=1)

    def draw_form(self, form: Form, step: int) -> None:
        at, number, count = self.at, self.number, len(self.texts)
        label = f"Task {number + 1} of {count}" if count > 1 else "What it asks"
        save, preview = partial(self.shop.file.set_task, at, number=number), partial(self._retold, number)
        form.text(
            ("task", at, number),
            label,
            self.texts[number],
            save,
            preview,
            longest=400,
            height=92,
            may_be_empty=count == 1,
        )
        card = self.shop.theme.board.spaces[at].card
        if not card or card.effect.kind != "task":
            return
        for which, name in enumerate(("Reward", "Fine")):
            box = form.beside(name)
            form.number(("stake", at, which), box, card.effect.numbers[which], partial(self._set_stake, which), step)

    def _open(self, number: int) -> None:
        if self.shop.settle():
            self._number, self.shop.wanted = number, ("task", self.at, number)

    def _add(self) -> None:
        if self.shop.settle():
            count = len(self.shop.theme.spaces[self.at].texts)
            if self.shop.change(partial(self.shop.file.set_task, self.at, "Make the table laugh.", count)):
                self._open(count)
                self._scroll.first = count

    def _set_stake(self, which: int, value: int) -> None:
        card = self.shop.theme.board.spaces[self.at].card
        assert card
        self.shop.file.set_task_effect(self.at, write_effect(with_number(card.effect, which, value)))

    def _retold(self, number: int, story: str) -> Theme:
        theme, texts = self.shop.theme, [*self.texts]
        texts[number] = story or " "  # An empty one would close up the list while it is typed.
        spaces = [*theme.spaces]
        spaces[self.at] = replace(spaces[self.at], text=texts[0], later_texts=tuple(texts[1:]))
        return replace(theme, spaces=tuple(spaces))
