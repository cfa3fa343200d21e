"""The Cards tab: each deck's name, and each card's story and effect."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.games.track.board import Effect
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.cards import paint_card
from opoly_desktop.themes.advice import LONGEST_STORY
from opoly_desktop.themes.effects import PHRASES, with_number, write_effect
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.board.stage import Stage
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.editor.form import Form, draw_entry, opening
from opoly_desktop.ui.editor.page import Page, lay_out_cards, mark_space
from opoly_desktop.ui.menus.labels import stepped
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import SMALL, Button, Ui
from opoly_desktop.words import Wording

if TYPE_CHECKING:
    from opoly_desktop.ui.editor.scene import EditorScene

_EFFECTS = {
    "collect": ("Collect", "Amount"),
    "pay": ("Pay", "Amount"),
    "collect-each": ("Collect from all", "From each player"),
    "pay-each": ("Pay everyone", "To each player"),
    "advance": ("Advance to…",),
    "back": ("Go back", "Spaces"),
    "next-transport": ("Next {transport}",),
    "next-utility": ("Next {utility}",),
    "go-to-jail": ("Go to {jail}",),
    "jail-card": ("{Jail_card}",),
    "repairs": ("Repairs", "Each {house}", "Each {hotel}"),
    "task": ("A task", "Reward", "Fine"),
}
"""Each kind's button, and then what its numbers are."""
_LINE = 48.0


class CardsPage(Page):
    title = "Cards"

    def __init__(self, editor: "EditorScene") -> None:
        super().__init__(editor)
        self._deck, self._number = "", 0
        self._scroll = Scroll()
        self._in_view: tuple[str, int] | None = None

    @property
    def deck(self) -> str:
        """Empty on a board with no cards."""
        return self._deck if self._deck in self.theme.decks else next(iter(self.theme.decks), "")

    @property
    def number(self) -> int:
        return min(self._number, len(self.theme.board.decks[self.deck]) - 1)

    @property
    def effect(self) -> Effect:
        return self.theme.board.decks[self.deck][self.number].effect

    @property
    def _scale(self) -> int:
        """How many times larger this game's sums are than those in the effects' examples."""
        return max(1, self.money_step // 10)

    def open(self, deck: str, number: int = 0, typing: bool = True) -> None:
        self.editor.turn_to(self)
        self._deck, self._number = deck, number
        self.shop.wanted = ("story", deck, number) if typing else None

    def pick(self, at: int) -> None:
        if self.deck and self.effect.kind == "advance":
            self._change(Effect("advance", (at,)))
        else:
            super().pick(at)

    def draw_stage(self, ui: Ui, stage: Stage) -> None:
        if not self.deck:
            return
        listing, card, add, remove = lay_out_cards(ui, stage)
        if self.effect.kind == "advance":
            mark_space(ui, stage.layout.cells[self.effect.numbers[0]].box)
        self._draw_list(ui, ui.sheet(listing).inset(-10, -8))
        ui.cover(card)
        paint_card(ui.canvas, self.deck, self.number, card)
        ui.button(add, Button("New card", self._add, "plus"))
        only = "A deck needs at least one card." * (len(self.theme.board.decks[self.deck]) == 1)
        take_out = partial(self.shop.change, partial(self.shop.file.remove_card, self.deck, self.number))
        ui.button(remove, Button("Remove", take_out, "trash-2", why_not=only))

    def _draw_list(self, ui: Ui, box: Box) -> None:
        deck, theme, wording = self.deck, self.theme, Wording(self.shop.shown)
        head, box = box.cut("top", 32, GAP)
        ui.stepper("deck", head, theme.decks[deck].name, lambda way: self._turn(stepped(theme.decks, deck, way), 0))
        if self._in_view != (deck, self.number):
            self._in_view, fit = (deck, self.number), int((box.h + 4) // (_LINE + 4))
            self._scroll.first = min(self.number, max(self._scroll.first, self.number - fit + 1))
        for number, row in ui.rows("cards", box, range(len(theme.board.decks[deck])), _LINE, self._scroll):
            story, effect = wording.card(deck, number)
            pointed = ui.add(Control(("card", number), row, partial(self.open, deck, number), story, tabbed=False))
            draw_entry(ui, row, number == self.number, pointed)
            upper, lower = row.middle(row.w - 2 * GAP, 42).rows(2)
            ui.canvas.text(opening(ui, effect, upper, 15, "bold"), upper, 15, ui.colours.ink, "bold", "left", lines=1)
            ui.canvas.text(opening(ui, story, lower, SMALL), lower, SMALL, ui.colours.ink, align="left", lines=1)

    def draw_form(self, form: Form) -> None:
        if not self.deck:
            form.note("This board has no space that draws a card.")
            return
        deck, number, look, file = self.deck, self.number, self.theme.decks[self.deck], self.shop.file
        count = len(look.texts)
        form.text(("deck", deck), "Name of the deck", look.name, partial(file.rename_deck, deck))
        form.turner(f"Card {number + 1} of {count}", lambda way: self._turn(deck, (number + way) % count))
        story, save = look.texts[number], partial(file.set_card, deck, number)
        preview, go_on = partial(self._retold, deck, number), partial(self.open, deck, (number + 1) % count)
        longest = max(LONGEST_STORY, len(story))
        label = "Story ({space} names where it leads)" if self.effect.kind == "advance" else "Story"
        form.text(("story", deck, number), label, story, save, preview, go_on, longest, 92, may_be_empty=True)
        self._draw_effect(form)

    def _draw_effect(self, form: Form) -> None:
        effect, say, kinds = self.effect, Wording(self.theme).say, self._kinds()
        lines = (len(kinds) + 1) // 2
        cells = [cell for row in form.row("What happens", lines * 30 - 3).rows(lines, 3) for cell in row.columns(2, 3)]
        for kind, cell in zip(kinds, cells, strict=False):
            button = Button(say(_EFFECTS[kind][0]), partial(self._choose, kind), id=("effect", kind))
            form.ui.button(cell, button, "chosen" if kind == effect.kind else "quiet")
        if effect.kind == "advance":
            to, size = effect.numbers[0], self.theme.board.size
            box = form.row("Click a space on the board", 32)
            form.ui.stepper("to", box, self.theme.spaces[to].name, lambda way: self.pick((to + way) % size))
        for which, label in enumerate(_EFFECTS[effect.kind][1:]):
            box = form.beside(say(label))
            save = partial(self._set_number, self.deck, self.number, which)
            id = "number", self.deck, self.number, which
            step = 1 if effect.kind == "back" else 5 * self._scale
            form.number(id, box, effect.numbers[which], save, step)

    def _kinds(self) -> list[str]:
        """Those that mean something in this game, on this board."""
        board, rules = self.theme.board, self.theme.rules()
        lacking = {
            "next-transport": not board.of_kind("transport"),
            "next-utility": not board.of_kind("utility"),
            "go-to-jail": board.jail is None,
            "jail-card": board.jail is None,
            "repairs": rules.rent_by_neighbours,
        }
        return [kind for kind in _EFFECTS if rules.game in PHRASES[kind].games and not lacking.get(kind)]

    def _turn(self, deck: str, number: int) -> None:
        self.open(deck, number, typing=self.shop.app.input.focus is None)

    def _choose(self, kind: str) -> None:
        self.shop.settle()
        story, was = self.theme.decks[self.deck].texts[self.number], self.effect
        if kind == was.kind:
            return
        if was.kind == "advance":  # The gap would stand for nothing now.
            story = story.replace("{space}", self.theme.spaces[was.numbers[0]].name)
        numbers = tuple(number * (1 if kind == "back" else self._scale) for number in PHRASES[kind].example)
        self._change(Effect(kind, (0,) if kind == "advance" else numbers), story or None)

    def _change(self, effect: Effect, story: str | None = None) -> None:
        self.shop.change(partial(self.shop.file.set_card, self.deck, self.number, story, write_effect(effect)))

    def _set_number(self, deck: str, number: int, which: int, value: int) -> None:
        effect = with_number(self.theme.board.decks[deck][number].effect, which, value)
        self.shop.file.set_card(deck, number, effect=write_effect(effect))

    def _add(self) -> None:
        effect = write_effect(Effect("collect", (50 * self._scale,)))
        if self.shop.change(partial(self.shop.file.add_card, self.deck, "It is your lucky day.", effect)):
            self.open(self.deck, len(self.theme.board.decks[self.deck]) - 1)

    def _retold(self, deck: str, number: int, story: str) -> Theme:
        look = self.theme.decks[deck]
        texts = (*look.texts[:number], story, *look.texts[number + 1 :])
        return replace(self.theme, decks=self.theme.decks | {deck: replace(look, texts=texts)})
