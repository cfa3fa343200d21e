"""Choosing a token, from all that the theme has."""

from functools import partial

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import mix
from opoly_desktop.painting.pieces import is_photograph, paint_badge, seat_colours, token_picture
from opoly_desktop.themes.model import Theme, Token
from opoly_desktop.ui.app import App
from opoly_desktop.ui.controls import Action, Control
from opoly_desktop.ui.menus.dialogues import Dialogue
from opoly_desktop.ui.menus.lineup import Lineup, Place
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import DIALOGUE_TRIM, SHEET_MARGIN, Ui

_CELL = 200.0, 176.0


class TokenPicker(Dialogue):
    def __init__(self, app: App, theme: Theme, lineup: Lineup, place: Place) -> None:
        super().__init__(app, theme)
        self.lineup, self.place, self.scroll = lineup, place, Scroll()

    def draw(self, ui: Ui) -> None:
        tokens, name = self.theme.tokens, self.place.name.strip()
        columns, w, h = token_grid(len(tokens), _CELL, most_rows=3)
        title = f"A token for {name}" if name else "Choose a token"
        body = ui.dialogue(title, w + 2 * SHEET_MARGIN[0], h + DIALOGUE_TRIM, self.app.pop)
        for token, box in ui.rows("tokens", body, tokens, _CELL[1], self.scroll, columns, GAP):
            self._draw_token(ui, token, box)

    def _draw_token(self, ui: Ui, token: Token, box: Box) -> None:
        places = self.lineup.places
        holder = next((place for place in places if place.token == token.name), None)
        colour = token.colour or seat_colours(self.theme, places)[places.index(holder or self.place)]
        own, note = holder is self.place, ""
        if holder:
            note = "Yours" if own else "Swap with " + (holder.name.strip() or f"player {places.index(holder) + 1}")
        draw_token_tile(ui, token, colour, box, partial(self._choose, token.name), own, note, main=own)

    def _choose(self, token: str) -> None:
        self.lineup.give_token(self.place, token)
        self.app.pop()


def token_grid(count: int, cell: tuple[float, float], most_rows: int) -> tuple[int, float, float]:
    """The columns for so many tiles, and the width and height that they take."""
    columns = 3 if count <= 6 and count != 4 else 4
    rows = min(most_rows, -(-count // columns))
    return columns, columns * (cell[0] + GAP) - GAP, rows * (cell[1] + GAP) - GAP


def draw_token_tile(
    ui: Ui, token: Token, colour: str, box: Box, choose: Action, is_chosen: bool, note: str, main: bool = False
) -> None:
    canvas, colours = ui.canvas, ui.colours
    pointed = ui.add(Control(("token", token.name), box, choose, token.name, tip=token.about, main=main))
    canvas.rect(box, mix(ui.tint(0.06), colours.accent, 0.25 if is_chosen or pointed else 0), RADIUS)
    if is_chosen:
        canvas.outline(box, colours.accent, RADIUS, 3)
    foot, rest = box.inset(GAP).cut("bottom", 20)
    name, art = rest.cut("bottom", 26, 2)
    picture = token_picture(canvas.theme, token.name)
    if is_photograph(picture) or not token.picture:
        paint_badge(canvas, token.name, colour, art.middle(art.h))
    else:
        canvas.picture(picture, art)
    canvas.text(token.name, name, 19, colours.ink, "bold", lines=1)
    canvas.text(note, foot, 14, colours.ink, lines=1)
