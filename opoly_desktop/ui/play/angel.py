"""The secret of the Angel of Death, shown to one person at a time."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from opoly_desktop.engine import Move
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.cards import ANGEL
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.ui.menus.dialogues import Confirm
from opoly_desktop.ui.play.dialogue import GameDialogue
from opoly_desktop.ui.play.scene import PlayScene
from opoly_desktop.ui.widgets import TITLE, Button, Ui
from opoly_desktop.words.wording import counted

_ENDINGS = {"End it by worth": (), "End it with no winner": ("nobody",)}


class AngelScene(GameDialogue):
    """Each person looks in turn, while the others look away. The list is the same whoever the Angel is."""

    def __init__(self, play: PlayScene, from_menu: bool) -> None:
        super().__init__(play)
        self.from_menu = from_menu
        self.looking: int | None = None

    @property
    def question(self) -> Hashable:
        return self.looking

    def draw(self, ui: Ui) -> None:
        people, minutes = self.play.session.people(), self.play.session.game.rules.angel_of_death
        foot, body = ui.dialogue("Angel of Death", 680, 430, self.app.pop).cut("bottom", 48, 2 * GAP)
        if self.looking is not None:
            self._draw_secret(ui, self.looking, body, foot)
            return
        art, body = body.cut("left", 200, 3 * GAP)
        ui.canvas.picture(ANGEL, art.middle(200))
        down = -(-len(people) // 2)
        words, body = body.middle(body.w, min(body.h, 92 + 48 * down)).cut("top", 84, GAP)
        text = f"One of you was drawn in secret, and may end the game after {counted(minutes, 'minute')}. "
        text += "Look in turn, while the others look away." + " This is in the menu too." * (not self.from_menu)
        ui.say(text, words, "left")
        cells = [cell for row in body.rows(down, 6) for cell in row.columns(2, GAP)]
        for seat, cell in zip(people, cells, strict=False):
            badge, cell = cell.cut("left", 36, 4)
            self._draw_face(ui, seat, badge.middle(36))
            ui.button(cell, Button(self.play.wording.account(seat), partial(self._look, seat), id=seat), "quiet")
        ui.button(foot.middle(200, foot.h), Button("Back" if self.from_menu else "Play on", self.app.pop), "main")

    def _draw_secret(self, ui: Ui, seat: int, body: Box, foot: Box) -> None:
        angel = self.play.session.game.view(seat).secret
        verdict = "{player}, you are the Angel of Death." if angel else "{player}, you are not the Angel."
        art, body = body.cut("left", 200, 3 * GAP)
        words, rest = body.middle(body.w, 200 if angel else 150).cut("top", 104, GAP)
        ui.canvas.text(self.play.wording.say(verdict, player=seat), words, TITLE, ui.colours.ink, "display")
        if angel:
            ui.canvas.picture(ANGEL, art.middle(200))
            for (label, args), cell in zip(_ENDINGS.items(), rest.middle(260, rest.h).rows(2, GAP), strict=True):
                move = Move(seat, "end-game", args)
                ui.button(cell, replace(self.play.button(label, move), act=partial(self._confirm, move)), "danger")
        else:
            self._draw_face(ui, seat, art.middle(160))
            ui.say("Keep a straight face, and tell nobody.", rest, size=19)
        ui.button(foot.middle(200, foot.h), Button("Hide", partial(self._look, None), "eye-off"), "main")

    def _draw_face(self, ui: Ui, seat: int, box: Box) -> None:
        paint_badge(ui.canvas, self.play.session.game.table.players[seat].token, self.play.colours[seat], box)

    def _look(self, seat: int | None) -> None:
        self.looking = seat

    def _confirm(self, move: Move) -> None:
        text = f"It ends for everyone, and {'nobody wins' if move.args else self.play.yardstick()}."
        self.app.push(Confirm(self.app, self.theme, "End the game?", text, "End it", partial(self._end, move)))

    def _end(self, move: Move) -> None:
        self.app.back_to(self.play)
        self.play.play(move)
