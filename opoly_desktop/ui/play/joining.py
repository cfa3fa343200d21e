"""Someone joins a bar crawl, or comes back to it: their name, their shot, and which of the free characters they are."""

from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.games.bars.seats import is_away
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.storage.match import Sitter
from opoly_desktop.ui.menus.labels import SHOTS, stepped
from opoly_desktop.ui.menus.lineup import LONGEST_NAME
from opoly_desktop.ui.menus.tokens import draw_token_tile, token_grid
from opoly_desktop.ui.play.dialogue import GameDialogue
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import DIALOGUE_TRIM, SHEET_MARGIN, Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.play.scene import PlayScene

_CELL = 176.0, 164.0
_LEAST_WIDTH = 720.0


class JoiningScene(GameDialogue):
    def __init__(self, play: "PlayScene", name: str = "", level: str = "") -> None:
        super().__init__(play)
        game = play.session.game
        taken = {player.token for player in game.table.players if not player.out}
        fallen = (game.table.players[seat] for seat in game.table.fallen)
        self.away = {player.token: player.name for player in fallen if is_away(game.rules, player)}
        """Who last played each character that was left."""
        self.free = [token for token in self.theme.tokens if token.name not in taken]
        self.token = min((token.name for token in self.free), key=self.away.__contains__, default="")
        self.typed, self.shot, self._returning = name, "", {name: level}
        self.scroll, self._opened = Scroll(), False

    @property
    def name(self) -> str:
        """Whoever types none is the one who left that character, or else is called after it."""
        return self.typed.strip() or self.away.get(self.token, self.token)

    @property
    def sitter(self) -> Sitter:
        """A person, unless a computer was called back by name. One who comes back has the shot that they had."""
        session = self.play.session
        seats = zip(session.game.table.players, session.match.sitters, strict=True)
        was = next((sitter for player, sitter in seats if player.name.casefold() == self.name.casefold()), Sitter())
        return Sitter(self._returning.get(self.name, ""), self.shot or was.shot)

    def draw(self, ui: Ui) -> None:
        columns, w, h = token_grid(len(self.free), _CELL, most_rows=2)
        width, height = max(w, _LEAST_WIDTH) + 2 * SHEET_MARGIN[0], h + 48 + 2 * GAP + DIALOGUE_TRIM
        foot, body = ui.dialogue("Who is joining?", width, height, self.app.pop).cut("bottom", 48, 2 * GAP)
        for token, box in ui.rows("tokens", body, self.free, _CELL[1], self.scroll, columns, GAP):
            choose, is_chosen = partial(setattr, self, "token", token.name), token.name == self.token
            note = f"Left by {self.away[token.name]}" if token.name in self.away else "Yours" * is_chosen
            draw_token_tile(ui, token, token.colour or ui.colours.accent, box, choose, is_chosen, note)
        join, field = foot.cut("right", 140, GAP)
        shot, field = field.cut("right", 200, GAP)
        label, field = field.cut("left", 104, GAP)
        ui.say("Your name", label, "left", size=19)
        edit = partial(setattr, self, "typed")
        ui.field("name", field, self.typed, edit, self.name, LONGEST_NAME, self._join, focused=not self._opened)
        self._opened = True
        ui.stepper("shot", shot, SHOTS[self.sitter.shot], self._step_shot)
        ui.button(join, Button("Join", self._join, "user-plus"), "main")

    def _step_shot(self, way: int) -> None:
        self.shot = stepped(SHOTS, self.sitter.shot, way)

    def _join(self) -> None:
        join(self.play, self.name, self.token, self.sitter)


def join(play: "PlayScene", name: str, token: str, sitter: Sitter) -> None:
    play.director.skip()
    if reason := play.session.join(name, token, sitter):
        play.app.refuse(play.wording.reason(reason))
    else:
        play.app.back_to(play)
