"""The Game tab: the title, the money and the centre picture, and bringing in many things at once."""

from dataclasses import replace

from opoly_desktop.ui.editor.form import Form
from opoly_desktop.ui.editor.page import Page
from opoly_desktop.ui.widgets import Button


class GamePage(Page):
    title = "Game"

    def open(self) -> None:
        self.editor.turn_to(self)
        self.shop.wanted = "Title"

    def draw_form(self, form: Form) -> None:
        editor, theme, file = self.editor, self.theme, self.shop.file
        form.text("Title", "Title", theme.name, file.set_name, lambda name: replace(theme, name=name))
        form.text("About", "A line about it", theme.about, file.set_about, longest=120, height=52, may_be_empty=True)
        form.text("Currency", "Currency, such as £ or €", theme.currency, file.set_currency, longest=16)
        form.picture("The middle of the board", theme.art.get("centre"), self.selected, editor.choose_picture)
        form.ui.button(form.row("Many at once"), Button("A list of places…", editor.choose_table, "table-2"), "quiet")
        priced = "Names, cheapest first. A spreadsheet saved as CSV may have prices too."
        form.note(priced if theme.board.deeds else "Names, one to a line, in their order round the board.")
        form.button(Button("Photographs…", editor.choose_pictures, "images"))
        form.note("Each goes to the space that it is named after, or else to the next one.")
