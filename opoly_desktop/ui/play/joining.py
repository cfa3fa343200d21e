"""A newcomer to a bar crawl: their name, and which of the free characters they are."""

from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.painting.canvas import GAP
from opoly_desktop.storage.match import Sitter
from opoly_desktop.ui.menus.lineup import LONGEST_NAME
from opoly_desktop.ui.menus.tokens import draw_token_tile, token_grid
from opoly_desktop.ui.play.dialogue import GameDialogue
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import DIALOGUE_TRIM, SHEET_MARGIN, Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.play.scene import PlayScene

_CELL = 176.0, 164.0


class JoiningScene(GameDialogue):
    def __init__(self, play: "PlayScene") -> None:
        super().__init__(play)
        taken = {player.token for player in play.session.game.table.players if not player.out}
        self.free = [token for token in self.theme.tokens if token.name not in taken]
        self.token, self.name = self.free[0].name if self.free else "", ""
        self.scroll, self._opened = Scroll(), False

    def draw(self, ui: Ui) -> None:
        columns, w, h = token_grid(len(self.free), _CELL, most_rows=2)
        body = ui.dialogue("Who is joining?", w + 2 * SHEET_MARGIN[0], h + 48 + 2 * GAP + DIALOGUE_TRIM, self.app.pop)
        foot, body = body.cut("bottom", 48, 2 * GAP)
        for token, box in ui.rows("tokens", body, self.free, _CELL[1], self.scroll, columns, GAP):
            choose, is_chosen = partial(setattr, self, "token", token.name), token.name == self.token
            draw_token_tile(ui, token, token.colour or ui.colours.accent, box, choose, is_chosen, "Yours" * is_chosen)
        join, field = foot.cut("right", 176, GAP)
        label, field = field.cut("left", 104, GAP)
        ui.say("Your name", label, "left", size=19)
        name = partial(setattr, self, "name")
        ui.field("name", field, self.name, name, self.token, LONGEST_NAME, self._join, focused=not self._opened)
        self._opened = True
        ui.button(join, Button("Join", self._join, "user-plus"), "main")

    def _join(self) -> None:
        """Whoever types no name has their character's."""
        if reason := self.play.session.join(self.name.strip() or self.token, self.token, Sitter()):
            self.app.refuse(self.play.wording.reason(reason))
        else:
            self.play.director.skip()
            self.app.back_to(self.play)
            self.app.notify(f"Welcome, {self.name.strip() or self.token}!")
