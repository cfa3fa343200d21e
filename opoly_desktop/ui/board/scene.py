"""The table of a game on a board."""

from collections.abc import Collection, Hashable
from functools import partial
from typing import Any, NamedTuple

from opoly_desktop.engine import Decision, Event, Move
from opoly_desktop.games.bars.joker import Joker
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import POT, Table
from opoly_desktop.painting.board import CELL_RADIUS, paint_band, space_paper
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.cards import paint_card
from opoly_desktop.painting.colour import WHITE, faded
from opoly_desktop.painting.deeds import DEED_WIDTH, deed_height, paint_deed
from opoly_desktop.painting.figures import DIMMING, VEIL
from opoly_desktop.painting.ownership import (
    deed_paper,
    marks_of,
    paint_band_mark,
    paint_buildings,
    paint_ownership,
    paint_plot,
)
from opoly_desktop.painting.pieces import (
    COIN,
    GAVEL,
    HOURGLASS,
    NOTE,
    TROPHY,
    jail_part,
    paint_building,
    paint_vignette,
)
from opoly_desktop.painting.screen import Layer, Screen
from opoly_desktop.painting.wheel import paint_bottle, paint_wheel
from opoly_desktop.session import Session
from opoly_desktop.ui.app import App
from opoly_desktop.ui.board import acts, middle, panel, staging, tokens
from opoly_desktop.ui.board.banners import Banner, medallion
from opoly_desktop.ui.board.desk import Desk, draw_clock, ring_spaces
from opoly_desktop.ui.board.managing import ManageDesk
from opoly_desktop.ui.board.places import Place, is_barred, picture_in_view, places, tray_label, waiting_tray
from opoly_desktop.ui.board.questions import ask, greeting, opening_desk, thinking_time
from opoly_desktop.ui.board.stage import Stage
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.play.acts import Act
from opoly_desktop.ui.play.chrome import read_lines
from opoly_desktop.ui.play.scene import PlayScene
from opoly_desktop.ui.play.seats import SeatsScene
from opoly_desktop.ui.widgets import Button, Ui

_CAPTION = 36.0


class Shown(NamedTuple):
    board: Board
    rules: Rules
    table: Table


class BoardScene(PlayScene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.stage = Stage(self.theme.board, app.canvas.box)
        self.tokens = tokens.Tokens()
        self.bottle = 0.0
        self.spun_on: int | None = None
        """The bottle's angle, and the turn for which it lights a wedge."""
        self.desk: Desk | None = None
        """What a person has opened over the question: their deeds, a trade, a plan."""
        self._asked: Decision[Any] | None = None
        self._own_desk: Desk | None = None
        """The question's own state, such as a typed bid."""
        self._placed: object = None
        self._pointed: int | None = None
        self._lit: Collection[int] | None = None
        """The spaces that are not dimmed, if any are."""
        self._lit_seat: int | None = None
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
    def question(self) -> Hashable:
        desk = self.asking and (self.desk or self._own_desk)
        return id(self.asking), desk and (id(desk), desk.question), self.director.holding

    @property
    def moving(self) -> bool:
        return super().moving or not self.tokens.settled

    def desk_seat(self) -> int:
        """The person who is being asked, or the first of them."""
        return self.desk.seat if self.desk else self.session.asked()[0]

    def open(self, desk: Desk | None) -> None:
        self.desk = desk

    def purse(self, account: int, space: int | None) -> Point:
        """Where an account's money flies from and to. The bank's goes to the space concerned."""
        if account in (cards := panel.player_boxes(self)):
            return panel.cash_box(cards[account]).centre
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
        super().update(seconds)
        if self._placed == (placed := (self.shown, self.director.act)) and self.tokens.settled:
            return
        self._placed = placed
        still = self.app.settings.reduced_motion or not self.director.pace
        self.tokens.glide(self._places(), None if still else seconds)

    @property
    def _travel(self) -> acts.Travel | None:
        act = self.director.act
        return act if isinstance(act, acts.Travel) and self.director.travels else None

    def _places(self) -> dict[int, Place]:
        if isinstance(act := self.director.act, acts.BuildingDrops):  # They step off the site before it lands.
            return places(self.stage, act.built.after)
        if not (travel := self._travel):
            return places(self.stage, self.shown)
        return {seat: place for seat, place in places(self.stage, travel.after).items() if seat != travel.seat}

    # Painting.

    def draw_table(self, ui: Ui) -> None:
        canvas = ui.canvas
        if self.stage.window != ui.box:
            self.stage = Stage(self.theme.board, ui.box)
            self.tokens.places.clear()
        if not self.tokens.places:
            self.tokens.glide(self._places(), None)
        self._printed.draw(canvas, None, self._paint_printed)
        paint_ownership(canvas, self.stage.layout, self.position)
        visited = self._visitors()
        self._clear_grounds(canvas, visited)
        self._draw_spaces(ui)
        self._draw_middle(ui)
        if not self.stage.covered:
            self._draw_pointers(canvas, visited)
        levels = self._standing_levels()
        canvas.passage("buildings", (levels, self._lit), partial(self._draw_buildings, levels), urgent=True)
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
        paint_building(wings, 1, Box(0, 0, 32, 32), small=True)
        for deck in self.theme.board.decks:
            wings.stamp(acts.card_back(canvas, deck, card), card.centre)
            paint_card(wings, deck, 0, card)
        wings.stamp(medallion(canvas, self.stage.medallion), card.centre)
        self.stage.dim(wings)
        self._props = wings.strokes

    def _visitors(self) -> dict[int, dict[int, Place]]:
        """The spaces on which free tokens stand, with the place of each."""
        found: dict[int, dict[int, Place]] = {}
        for seat, place in self._places().items():
            if (at := self.shown.players[seat].at) is not None and not is_barred(self.stage, self.shown, seat):
                found.setdefault(at, {})[seat] = place
        return found

    def _clear_grounds(self, canvas: Screen, visited: dict[int, dict[int, Place]]) -> None:
        """A picture makes way for a token, and so does a band's mark, so that they are not taken for parts of it."""
        layout, after = self.stage.layout, self._travel.after if self._travel else self.shown
        for at, visitors in visited.items():
            cell = layout.cells[at]
            old = cell.ground if at in layout.corners else cell.art  # In a jail, that is the visitors' bench.
            canvas.rect(old, deed_paper(self.theme, self.position, at))
            if picture := picture_in_view(self.stage, after, at, len(visitors)):
                paint_vignette(canvas, self.theme.spaces[at].picture, picture)
            elif len(visitors) <= 2:  # A crowd is plain to see, and its colours would run together.
                for seat, place in visitors.items():
                    tokens.draw_pool(canvas, cell.box, place, self.colours[seat])
            is_stood_on = any(cell.band and place.box.inset(1).overlaps(cell.band) for place in visitors.values())
            paint_band(canvas, at, cell)
            if not is_stood_on:
                paint_band_mark(canvas, at, cell)
        if tray := waiting_tray(self.stage, after):
            tokens.draw_tray(canvas, tray, tray_label(after), space_paper(self.theme, 0))

    def _draw_pointers(self, canvas: Screen, visited: dict[int, dict[int, Place]]) -> None:
        """A token on a corner needs none, and one under the main button would give that a tail."""
        for at, visitors in visited.items():
            cell = self.stage.layout.cells[at]
            if at not in self.stage.layout.corners and not self.stage.main.inset(-2 * GAP).contains(
                cell.box.at(0.5, 0)
            ):
                tokens.draw_pointers(canvas, cell, [self.colours[seat] for seat in visitors])

    def _draw_spaces(self, ui: Ui) -> None:
        """Pointing at a player lights their deeds, and a desk lights those that it is about."""
        desk, pointed = (self.desk or self._own_desk) if self.asking else None, ui.input.pointed
        self._lit_seat = pointed[1] if isinstance(pointed, tuple) and pointed[0] == "player" else None
        self._lit = (desk.lit() if desk else None) if self._lit_seat is None else self.shown.deeds_of(self._lit_seat)
        for at, cell in enumerate(self.stage.layout.cells):
            if self._is_dim(at):
                ui.canvas.rect(cell.box, faded(VEIL, DIMMING), CELL_RADIUS)
        self._draw_rings(ui)
        self._pointed = None
        for at, cell in enumerate(self.stage.layout.cells):
            if ui.add(Control(("space", at), cell.box, partial(self._click_space, at), tabbed=False)):
                ui.canvas.outline(cell.box.inset(-3), WHITE, CELL_RADIUS + 3, 3)
                ui.canvas.outline(cell.box.inset(-0.5), ui.colours.ink, CELL_RADIUS, 2)
                self._pointed = None if self.desk else at

    def _is_dim(self, at: int | None) -> bool:
        return self._lit is not None and at not in self._lit

    def _draw_rings(self, ui: Ui) -> None:
        """Round the space of the player whose turn it is, and the one that is being asked about."""
        seat = self.shown.turn
        at, in_question = self.shown.players[seat].at, getattr(self.asking, "space", None)
        if at is not None and seat in self._places() and not self._is_dim(at):
            tokens.draw_turn_ring(ui.canvas, self.stage.layout.cells[at].box, self.colours[seat])
        if in_question is not None and in_question != at:
            ring_spaces(self, ui, [in_question])

    def _standing_levels(self) -> list[int]:
        """A lot that is being built on is left to its act."""
        act = self.director.act
        rising = act.built.space if isinstance(act, acts.BuildingDrops) and self.director.travels else None
        return [0 if at == rising else level for at, level in enumerate(self.shown.level)]

    def _draw_buildings(self, levels: list[int], canvas: Screen) -> None:
        """After the veil and the rings, which would cut across a hotel."""
        scale = self.stage.layout.piece_scale
        for at, level in enumerate(levels):
            if level:
                cell, dim = self.stage.layout.cells[at], self._is_dim(at)
                paint_plot(canvas, cell, level, scale, self.theme.board.spaces[at].group, dim)
                paint_buildings(canvas, cell, level, scale, dim)

    def _click_space(self, at: int) -> None:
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
        elif isinstance(act, acts.Notice):
            act.draw_sheet(ui)
        decision = self.asking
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
        self.caption(ui, stage.bar.cut("top", _CAPTION)[0].moved(0, -GAP - _CAPTION), seat, text)

    def caption(self, ui: Ui, line: Box, seat: int, text: str) -> None:
        table = self.shown
        token = table.players[seat].token if table.turns and seat < len(table.players) else None
        caption = line, text, token, self.colours[seat] if token is not None else ""
        ui.canvas.passage("caption", caption, partial(middle.draw_caption, *caption))

    def animate(self, canvas: Screen) -> None:
        standing = self.stage, self.shown, self.tokens.places, self._travel, self._lit, self._lit_seat
        canvas.passage("tokens", standing, self._draw_tokens)
        panel.draw_cash(self, canvas)
        self.director.draw(canvas)
        if self._pointed is not None:
            self._draw_pointed_deed(canvas, self._pointed)

    def _draw_tokens(self, canvas: Screen) -> None:
        """Those behind bars, and then the rest from the back. In a row, the player whose turn it is comes on top."""
        table, stage, travel, standing = self.shown, self.stage, self._travel, self.tokens.places
        seats = [seat for seat in standing if seat < len(table.players)]
        seats.sort(key=lambda seat: (round(standing[seat].foot[1]), seat == table.turn))
        held = [seat for seat in seats if is_barred(stage, table, seat)]
        for at in stage.layout.lockups:
            box = stage.layout.cells[at].art
            inmates = [seat for seat in held if table.players[seat].at == at]
            awaited = isinstance(travel, acts.Arrest) and travel.after.players[travel.seat].at == at
            if inmates or awaited:
                tokens.draw_lockup(canvas, at, "cell", box, dim=self._is_dim(at))
            if len(inmates) == 1 and not self._is_dim(at):
                tokens.draw_pool(
                    canvas, stage.layout.lockups[at].inset(5), standing[inmates[0]], self.colours[inmates[0]]
                )
            for seat in inmates:
                self._draw_token(canvas, seat)
            if inmates and not awaited:
                tokens.draw_lockup(canvas, at, "bars", box, dim=self._is_dim(at))
        for seat in seats:
            if seat not in held:
                self._draw_token(canvas, seat)

    def _draw_token(self, canvas: Screen, seat: int) -> None:
        player = self.shown.players[seat]
        dim = self._is_dim(player.at) if self._lit_seat is None else seat != self._lit_seat
        lit = seat == self.shown.turn and not is_barred(self.stage, self.shown, seat)
        tokens.draw_token(canvas, player.token, self.colours[seat], self.tokens.places[seat], lit, dim=dim)

    def _draw_pointed_deed(self, canvas: Screen, at: int) -> None:
        """Beside its space, and clear of the buttons and the caption."""
        position, room = self.position, self.stage.above.cut("bottom", _CAPTION + GAP)[1]
        box = Box.around(self.stage.layout.cells[at].box.centre, DEED_WIDTH, min(room.h, deed_height(canvas))).kept_in(
            room
        )
        canvas.shadow(box.moved(0, 4), blur=14, colour="#000000b0")
        key = "pointed", at, marks_of(self.theme, position, at), position.rules
        canvas.stamp(
            canvas.sprite(key, box.w, box.h, lambda own: paint_deed(own, at, own.box, position.rules, position)),
            box.centre,
        )
