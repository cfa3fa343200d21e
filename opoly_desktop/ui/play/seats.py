"""Who plays each seat, and the secret of the Angel of Death."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from opoly_desktop.engine import Move
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.storage.match import Sitter
from opoly_desktop.ui.menus.dialogues import Confirm, Prompt
from opoly_desktop.ui.menus.labels import SHOTS, SITTERS, stepped
from opoly_desktop.ui.play.dialogue import GameDialogue
from opoly_desktop.ui.play.scene import PlayScene
from opoly_desktop.ui.widgets import Button, Ui


class SeatsScene(GameDialogue):
    def draw(self, ui: Ui) -> None:
        game = self.play.session.game
        seats = [seat for seat, player in enumerate(game.table.players) if not player.out]
        party = "join" in game.table_actions
        body = ui.dialogue("Players", 860 if party else 700, 150 + 54 * len(seats), self.app.pop)
        foot, body = body.cut("bottom", 44, GAP)
        for seat, row in zip(seats, body.rows(len(seats), GAP, 46), strict=True):
            self._draw_seat(ui, seat, row, party)
        done, foot = foot.cut("right", 160, GAP)
        ui.button(done, Button("Done", self.app.pop), "main")
        if party:
            ui.button(foot.cut("left", 220)[0], Button("Someone joins", self._ask_name, "user-plus"), "quiet")
        else:
            ui.aside("The computer can take over a seat, and hand it back.", foot)

    def _draw_seat(self, ui: Ui, seat: int, row: Box, party: bool) -> None:
        session = self.play.session
        player, sitter = session.game.table.players[seat], session.match.sitters[seat]
        badge, row = row.cut("left", row.h, GAP)
        paint_badge(ui.canvas, player.token, self.play.colours[seat], badge)
        leave, row = row.inset(0, 4).cut("right", 96, 2 * GAP)
        ui.button(
            leave,
            Button("Leave" if party else "Resign", partial(self._confirm_leaving, seat), id=("leave", seat)),
            "quiet",
        )
        if party:
            shot, row = row.cut("right", 200, 2 * GAP)
            ui.stepper(
                ("shot", seat),
                shot,
                SHOTS[sitter.shot],
                lambda way: session.seat(seat, replace(sitter, shot=stepped(SHOTS, sitter.shot, way))),
            )
        level, row = row.cut("right", 220, GAP)
        label = SITTERS.get(sitter.level, sitter.level.capitalize())
        ui.stepper(
            ("level", seat),
            level,
            label,
            lambda way: session.seat(seat, replace(sitter, level=stepped(SITTERS, sitter.level, way))),
        )
        ui.canvas.text(player.name, row, 20, ui.colours.ink, "bold", "left", lines=2)

    def _confirm_leaving(self, seat: int) -> None:
        def leave() -> None:
            self.app.back_to(self.play)
            self.play.play(Move(seat, "resign"))

        text = self.play.wording.say("{player} gives up all that they have, and leaves the game.", player=seat)
        self.app.push(Confirm(self.app, self.theme, "Leave the game?", text, "Leave", leave))

    def _ask_name(self) -> None:
        taken = {player.token for player in self.play.session.game.table.players if not player.out}
        token = next((token.name for token in self.theme.tokens if token.name not in taken), "")
        self.app.push(Prompt(self.app, self.theme, "Who is joining?", token, "Join", partial(self._join, token), 20))

    def _join(self, token: str, name: str) -> None:
        if reason := self.play.session.join(name, token, Sitter()):
            self.app.refuse(self.play.wording.reason(reason))
        self.play.director.skip()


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
            for (label, args), cell in zip(
                {"End it by worth": (), "End it with no winner": ("nobody",)}.items(),
                endings.columns(2, GAP),
                strict=True,
            ):
                button = self.play.button(label, Move(seat, "end-game", args))
                ui.button(cell, replace(button, act=partial(self._end, Move(seat, "end-game", args))), "danger")
        ui.button(foot.middle(200, foot.h), Button("Hide", partial(self._look, None), "eye-off"), "main")

    def _look(self, seat: int | None) -> None:
        self.looking = seat

    def _end(self, move: Move) -> None:
        self.app.back_to(self.play)
        self.play.play(move)
