"""The table of a game on a board."""

from collections.abc import Hashable
from functools import partial
from typing import Any, NamedTuple

from opoly_desktop.engine import Decision, Event, Move
from opoly_desktop.games.bars.joker import Joker
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import HOTEL, POT, Table
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.cards import paint_card
from opoly_desktop.painting.pieces import (
    COIN,
    GAVEL,
    HOURGLASS,
    NOTE,
    TROPHY,
    jail_part,
    paint_building,
)
from opoly_desktop.painting.screen import Layer, Screen
from opoly_desktop.painting.wheel import paint_bottle, paint_wheel
from opoly_desktop.session import Session
from opoly_desktop.ui.app import App
from opoly_desktop.ui.board import acts, middle, panel, staging
from opoly_desktop.ui.board.banners import Banner, medallion
from opoly_desktop.ui.board.desk import Desk, draw_clock
from opoly_desktop.ui.board.managing import ManageDesk
from opoly_desktop.ui.board.questions import ask, greeting, opening_desk, thinking_time
from opoly_desktop.ui.board.stage import CAPTION, Stage
from opoly_desktop.ui.board.track import Track
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.play.acts import Act
from opoly_desktop.ui.play.chrome import read_lines
from opoly_desktop.ui.play.scene import PlayScene
from opoly_desktop.ui.play.seats import SeatsScene
from opoly_desktop.ui.widgets import Button, Ui


class Shown(NamedTuple):
    board: Board
    rules: Rules
    table: Table


class BoardScene(PlayScene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.stage = Stage(self.theme.board, app.canvas.box)
        self.track = Track(self)
        self.bottle = 0.0
        self.spun_on: int | None = None
        """The bottle's angle, and the turn for which it lights a wedge."""
        self.crosses: dict[Hashable, set[int]] = {}
        """Who failed the last card. One who cannot pay the fine interrupts the settling, and the rest must keep."""
        self.desk: Desk | None = None
        """What a person has opened over the question: their deeds, a trade, a plan."""
        self._asked: Decision[Any] | None = None
        self._own_desk: Desk | None = None
        """The question's own state, such as a typed bid."""
        self._printed = Layer()
        self._props: object = None

    @property
    def position(self) -> Shown:
        return Shown(self.theme.board, self.session.game.rules, self.shown)

    @property
    def asking(self) -> Decision[Any] | None:
        """The question on screen. It stays up through the acts of moves that do not answer it, such as building."""
        decision = self.session.game.decision
        if decision is not self._asked:
            if self.director.busy:
                return None
            self._asked, self.desk, self._own_desk = decision, None, opening_desk(self, decision)
        return decision

    @property
    def open_desk(self) -> Desk | None:
        return (self.desk or self._own_desk) if self.asking else None

    @property
    def question(self) -> Hashable:
        desk = self.open_desk
        return id(self.asking), desk and (id(desk), desk.question), self.director.holding, self._is_announcing

    @property
    def _is_announcing(self) -> bool:
        """A banner has the middle to itself, unless a person is at work there."""
        return isinstance(self.director.act, Banner) and not self.desk

    @property
    def moving(self) -> bool:
        return super().moving or not self.track.tokens.settled

    def desk_seat(self) -> int:
        """The person who is being asked, or the first of them."""
        return self.desk.seat if self.desk else self.session.asked()[0]

    def open(self, desk: Desk | None) -> None:
        self.desk = desk

    def purse(self, account: int, space: int | None) -> Point:
        """Where an account's money flies from and to. The bank's goes to the space concerned."""
        if account in (cards := panel.player_boxes(self)):
            return panel.cash_box(self, cards[account]).centre
        if account == POT:
            return self.stage.pot.centre
        return self.stage.bank if space is None else self.stage.layout.cells[space].box.centre

    def notice_spot(self, window: Box) -> Box:
        return panel.log_box(self).inset(4)

    def act_for(self, event: Event) -> Act | None:
        return staging.act_for(self, event)

    def thinking_time(self, decision: Decision[Any], seat: int) -> float:
        return thinking_time(self, decision, seat)

    def advice(self, move: Move) -> str:
        """Keeping a Joker has no button of its own, and the reason says to keep it."""
        return "" if isinstance(self.asking, Joker) and move.verb == "decline" else super().advice(move)

    def take_back(self) -> str:
        desk, line = self.desk, super().take_back()
        if self.asking and isinstance(desk, ManageDesk) and self.asking.admits(self.session.game, desk.seat):
            self.desk = desk
        return line

    def update(self, seconds: float) -> None:
        if self.asking and self._own_desk:  # First, so that it sees each move before a computer answers it.
            self._own_desk.update()
        super().update(seconds)
        self.track.update(seconds)

    # Painting.

    def draw_table(self, ui: Ui) -> None:
        canvas = ui.canvas
        if self.stage.window != ui.box:
            self.stage = Stage(self.theme.board, ui.box)
            self.track.tokens.places.clear()
        self._printed.draw(canvas, None, self._paint_printed)
        self.track.draw_under(ui)
        self._draw_middle(ui)
        self.track.draw_over(canvas)
        panel.draw_panel(self, ui)
        if self.desk:
            for control in ui.controls:  # The arrows keep to it. All that the board could pick is on it too.
                control.focusable &= self.stage.box.contains(control.box.centre)
            close = partial(self.open, None)
            ui.add(Control("Close the desk", Box(0, 0, 0, 0), close, key="escape", tabbed=False, focusable=False))
        canvas.passage("props", self.stage, self._fetch_props)

    def _paint_printed(self, canvas: Screen) -> None:
        self.stage.paint(canvas, in_play=True)
        if self.stage.has_bottle:
            paint_wheel(canvas, self.stage.wheel)

    def _fetch_props(self, canvas: Screen) -> None:
        """Paints off stage what the animations will need, and holds it, so that none of them waits for a picture."""
        wings, card = canvas.blank(1, 1), Box(0, 0, self.stage.card.w, self.stage.card.h)
        jails = (jail_part(self.theme, at, part) for at in self.stage.layout.lockups for part in ("cell", "bars"))
        for small in COIN, NOTE, TROPHY, GAVEL, HOURGLASS, *jails, *map(self.theme.art.get, ("house", "hotel")):
            canvas.image(small, 32, 32)
        for level, w, h in (1, 32, 32), (HOTEL, 64, 32), (HOTEL, 32, 64):
            paint_building(wings, level, Box(0, 0, w, h), small=True)
        for deck in self.theme.board.decks:
            wings.stamp(acts.card_back(canvas, deck, card), card.centre)
            paint_card(wings, deck, 0, card)
        wings.stamp(medallion(canvas, self.stage.medallion), card.centre)
        self.stage.dim(wings)
        self._props = wings.strokes

    def press_space(self, at: int) -> None:
        decision, owner = self.asking, self.shown.owner[at]
        if not decision:
            self.hurry()
        elif self.desk:
            self.desk.pick(at)
        elif owner in self.session.asked() and "mortgage" in decision.allows:
            self.open(ManageDesk(self, owner, at))

    def _draw_middle(self, ui: Ui) -> None:
        stage, table, act, canvas = self.stage, self.shown, self.director.act, ui.canvas
        stage.covered = False
        if self.session.game.rules.jackpot and not isinstance(act, Banner):
            middle.draw_pot(canvas, stage.pot, table.pot, self.wording)
        if stage.has_bottle and not isinstance(act, acts.BottleSpins):
            paint_bottle(canvas, stage.wheel, self.bottle, lights=self.spun_on == table.turns, resting=True)
        if all(table.dice) and not isinstance(act, acts.Throw | Banner):
            for which, value in enumerate(table.dice):
                middle.draw_die(canvas, which, value, stage.dice[which])
        if isinstance(act, acts.CardTurns):
            stage.cover(ui)
            self.caption(ui, stage.prompt, act.seat, self.wording.say("For {player}", player=act.seat))
        elif isinstance(act, Banner):
            stage.cover(ui)
        elif isinstance(act, acts.Notice):
            act.draw_sheet(ui)
        decision = None if self._is_announcing else self.asking
        desk = self.desk or self._own_desk
        if self.director.holding:
            stage.buttons(ui, Button("OK", self.hurry), act.other_buttons() if isinstance(act, acts.Notice) else ())
        elif decision and desk:
            desk.draw(ui)
            if self.desk:  # It hides the negotiation that it was opened over, whose clock runs on.
                draw_clock(self, ui, stage.bar.inset(4, 0))
        elif not (decision and ask(self, ui, decision)):
            self.draw_waiting(ui)
        if not stage.covered and not isinstance(act, Banner):
            self._draw_caption(ui)

    def draw_waiting(self, ui: Ui) -> None:
        """The main button when there is nothing for a person to answer."""
        if self.session.is_over and not self.director.busy:
            self.stage.buttons(ui, Button("Results", self.show_ending, "trophy"))
        else:
            way_out = [self.finish_button()] if self.is_spectacle else []
            way_in = [Button("Take a seat", lambda: self.app.push(SeatsScene(self)), "user")] if way_out else []
            self.stage.buttons(ui, Button("Hurry", self.hurry, "fast-forward"), way_in, way_out, idle=True)

    def _draw_caption(self, ui: Ui) -> None:
        """Whose turn it is, or the last thing that happened in it."""
        stage, table, lines = self.stage, self.shown, read_lines(self)
        seat = table.turn
        fresh = table.turns and not table.rolls and table.winners is None and self.session.is_person(seat)
        if isinstance(self.director.act, acts.Throw):
            seat = getattr(self.director.event, "seat", seat)
            text = self.wording.say("{player} rolls…", player=seat)
        elif lines and not (fresh and not self.director.busy):
            seat, text = lines[-1].seat, lines[-1].text
        elif fresh:
            text = greeting(self, seat)
        else:
            return
        self.caption(ui, stage.bar.cut("top", CAPTION)[0].moved(0, -GAP - CAPTION), seat, text)

    def caption(self, ui: Ui, line: Box, seat: int, text: str) -> None:
        table = self.shown
        token = table.players[seat].token if table.turns and seat < len(table.players) else None
        caption = line, text, token, self.colours[seat] if token is not None else ""
        ui.canvas.passage("caption", caption, partial(middle.draw_caption, *caption))

    def animate(self, canvas: Screen) -> None:
        self.track.draw_tokens(canvas)
        panel.draw_cash(self, canvas)
        self.director.draw(canvas)
        self.track.draw_pointed(canvas)
