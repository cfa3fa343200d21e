"""Who plays each seat: handing one over, leaving and joining."""

from dataclasses import replace
from functools import partial

from opoly_desktop.engine import Move
from opoly_desktop.games.bars.seats import is_away
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.ui.menus.dialogues import Confirm
from opoly_desktop.ui.menus.labels import SHOTS, SITTERS, stepped
from opoly_desktop.ui.play.dialogue import GameDialogue
from opoly_desktop.ui.play.joining import JoiningScene, join
from opoly_desktop.ui.widgets import Button, Ui


class SeatsScene(GameDialogue):
    def draw(self, ui: Ui) -> None:
        game = self.play.session.game
        party, players = "join" in game.table_actions, game.table.players
        order = getattr(game.table, "order", range(len(players)))  # In Deal the seats are the order.
        seats = [seat for seat in order if not players[seat].out]
        room = min(game.rules.most_players, len(self.theme.tokens)) - len(seats)
        latest = reversed(game.table.fallen) if party else ()
        away = [seat for seat in latest if is_away(game.rules, players[seat])][:room]
        body = ui.dialogue("Players", 860 if party else 700, 150 + 54 * len(seats + away), self.app.pop)
        foot, body = body.cut("bottom", 44, GAP)
        for seat, row in zip(seats + away, body.rows(len(seats + away), GAP, 46), strict=True):
            badge, words = row.cut("left", row.h, GAP)
            paint_badge(ui.canvas, players[seat].token, self.play.colours[seat], badge)
            if seat in away:
                self._draw_away(ui, seat, words)
            else:
                self._draw_seat(ui, seat, words, party)
        done, foot = foot.cut("right", 160, GAP)
        ui.button(done, Button("Done", self.app.pop), "main")
        if party:
            full = "The table is full." * (room <= 0)
            invite = Button("Someone joins", lambda: self.app.push(JoiningScene(self.play)), "user-plus", why_not=full)
            ui.button(foot.cut("left", 220)[0], invite, "quiet")
        else:
            ui.aside("The computer can take over a seat, and hand it back.", foot)

    def _draw_seat(self, ui: Ui, seat: int, row: Box, party: bool) -> None:
        session = self.play.session
        player, sitter = session.game.table.players[seat], session.match.sitters[seat]

        def step_shot(way: int) -> None:
            session.seat(seat, replace(sitter, shot=stepped(SHOTS, sitter.shot, way)))

        def step_level(way: int) -> None:
            session.seat(seat, replace(sitter, level=stepped(SITTERS, sitter.level, way)))

        leave, row = row.inset(0, 4).cut("right", 96, 2 * GAP)
        verb = "Leave" if party else "Resign"
        leaving = Button(verb, partial(self._confirm_leaving, seat, verb), id=("leave", seat))
        ui.button(leave, leaving, "quiet")
        if party:
            shot, row = row.cut("right", 200, 2 * GAP)
            if not sitter.level:
                ui.stepper(("shot", seat), shot, SHOTS[sitter.shot], step_shot)
        level, row = row.cut("right", 220, GAP)
        label = SITTERS.get(sitter.level, sitter.level.capitalize())
        ui.stepper(("level", seat), level, label, step_level)
        ui.canvas.text(player.name, row, 20, ui.colours.ink, "bold", "left", lines=2)

    def _draw_away(self, ui: Ui, seat: int, row: Box) -> None:
        back, row = row.inset(0, 4).cut("right", 160, 2 * GAP)
        ui.button(back, Button("Come back", partial(self._come_back, seat), "user-plus", id=("back", seat)), "quiet")
        state, row = row.cut("right", 356, GAP)
        ui.aside("Away", state)
        ui.canvas.text(self.play.session.game.table.players[seat].name, row, 20, ui.soft_ink, "bold", "left", lines=2)

    def _come_back(self, seat: int) -> None:
        """One whose character has been taken meanwhile chooses another."""
        players = self.play.session.game.table.players
        name, token, sitter = players[seat].name, players[seat].token, self.play.session.match.sitters[seat]
        if any(other.token == token and not other.out for other in players):
            self.app.push(JoiningScene(self.play, name, sitter.level))
        else:
            join(self.play, name, token, sitter)

    def _confirm_leaving(self, seat: int, verb: str) -> None:
        def leave() -> None:
            self.app.back_to(self.play)
            self.play.play(Move(seat, "resign"))

        game, say = self.play.session.game, self.play.wording.say
        text = say("{player} would give up all that they have, and be out of the game.", player=seat)
        if verb == "Leave" and len(game.table.others(seat)) > 1:
            terms = "{player} would hand back {amount}, and could come back later with {limit}."
            text = say(terms, player=seat, amount=game.worth(seat), limit=game.rules.start_cash)
        self.app.push(Confirm(self.app, self.theme, f"{verb}?", text, verb, leave))
