"""The secret of the Angel of Death, shown to one person at a time."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from opoly_desktop.engine import Move
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.ui.play.dialogue import GameDialogue
from opoly_desktop.ui.play.scene import PlayScene
from opoly_desktop.ui.widgets import Button, Ui

_ENDINGS = {"End it by worth": (), "End it with no winner": ("nobody",)}


class AngelScene(GameDialogue):
    """Each person looks in turn, while the others look away. The list is the same whoever the Angel is."""

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self.looking: int | None = None

    @property
    def question(self) -> Hashable:
        return self.looking

    def draw(self, ui: Ui) -> None:
        people, minutes = self.play.session.people(), self.play.session.game.rules.angel_of_death
        foot, body = ui.dialogue("Angel of Death", 620, 440, self.app.pop).cut("bottom", 48, GAP)
        if self.looking is not None:
            self._draw_secret(ui, self.looking, body, foot)
            return
        words, body = body.cut("top", 80, GAP)
        text = f"One of you was drawn in secret, and may end the game after {minutes} minutes. "
        ui.say(text + "Look in turn, while the others look away. This is in the menu too.", words, "left")
        cells = [cell for row in body.rows(4, GAP) for cell in row.columns(2, GAP)]
        for seat, cell in zip(people, cells, strict=False):
            ui.button(cell, Button(self.play.wording.account(seat), partial(self._look, seat), "eye", id=seat), "quiet")
        ui.button(foot.middle(200, foot.h), Button("Play on", self.app.pop), "main")

    def _draw_secret(self, ui: Ui, seat: int, body: Box, foot: Box) -> None:
        angel = self.play.session.game.view(seat).secret
        verdict = "{player}, you are the Angel of Death." if angel else "{player}, you are not the Angel."
        endings, body = body.cut("bottom", 48, 2 * GAP)
        ui.heading(self.play.wording.say(verdict, player=seat), body)
        if angel:
            for (label, args), cell in zip(_ENDINGS.items(), endings.columns(2, GAP), strict=True):
                move = Move(seat, "end-game", args)
                ui.button(cell, replace(self.play.button(label, move), act=partial(self._end, move)), "danger")
        ui.button(foot.middle(200, foot.h), Button("Hide", partial(self._look, None), "eye-off"), "main")

    def _look(self, seat: int | None) -> None:
        self.looking = seat

    def _end(self, move: Move) -> None:
        self.app.back_to(self.play)
        self.play.play(move)
