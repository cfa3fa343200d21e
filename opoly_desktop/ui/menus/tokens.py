"""Choosing a token, from all that the theme has."""

from functools import partial

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import mix
from opoly_desktop.painting.pieces import is_photograph, paint_badge, seat_colours, token_picture
from opoly_desktop.themes.model import Theme, Token
from opoly_desktop.ui.app import App
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.menus.dialogues import Dialogue
from opoly_desktop.ui.menus.lineup import Lineup, Place
from opoly_desktop.ui.widgets import DIALOGUE_TRIM, SHEET_MARGIN, Scroll, Ui

_CELL = 200.0, 176.0


class TokenPicker(Dialogue):
    def __init__(self, app: App, theme: Theme, lineup: Lineup, place: Place) -> None:
        super().__init__(app, theme)
        self.lineup, self.place, self.scroll = lineup, place, Scroll()

    def draw(self, ui: Ui) -> None:
        tokens, name = self.theme.tokens, self.place.name.strip()
        columns = 3 if len(tokens) <= 6 else 4
        rows = min(3, -(-len(tokens) // columns))
        w, h = (count * (side + GAP) - GAP for count, side in zip((columns, rows), _CELL, strict=True))
        title = f"A token for {name}" if name else "Choose a token"
        body = ui.dialogue(title, w + 2 * SHEET_MARGIN[0], h + DIALOGUE_TRIM, self.app.pop)
        for token, box in ui.rows("tokens", body, tokens, _CELL[1], self.scroll, columns, GAP):
            self._draw_token(ui, token, box)

    def _draw_token(self, ui: Ui, token: Token, box: Box) -> None:
        canvas, colours, places = ui.canvas, ui.colours, self.lineup.places
        holder = next((place for place in places if place.token == token.name), None)
        own = holder is self.place
        choose = partial(self._choose, token.name)
        pointed = ui.add(Control(("token", token.name), box, choose, token.name, tip=token.about, main=own))
        canvas.rect(box, mix(ui.tint(0.06), colours.accent, 0.25 if own or pointed else 0), RADIUS)
        if own:
            canvas.outline(box, colours.accent, RADIUS, 3)
        note, rest = box.inset(GAP).cut("bottom", 20)
        name, art = rest.cut("bottom", 26, 2)
        picture = token_picture(self.theme, token.name)
        if is_photograph(picture) or not token.picture:
            colour = token.colour or seat_colours(self.theme, places)[places.index(holder or self.place)]
            paint_badge(canvas, token.name, colour, art.middle(art.h))
        else:
            canvas.picture(picture, art)
        canvas.text(token.name, name, 19, colours.ink, "bold", lines=1)
        if holder:
            other = holder.name.strip() or f"player {places.index(holder) + 1}"
            canvas.text("Yours" if own else f"Swap with {other}", note, 14, colours.ink, lines=1)

    def _choose(self, token: str) -> None:
        self.lineup.give_token(self.place, token)
        self.app.pop()
