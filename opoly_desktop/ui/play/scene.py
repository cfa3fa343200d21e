"""A game in play. Each kind of game adds its table, its questions and its acts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import partial
from io import BytesIO
from math import ceil
from typing import Any

import pygame

from opoly_desktop.engine import TABLE, Decision, Event, Move, Reason
from opoly_desktop.games.board.trade import Offer
from opoly_desktop.painting.pieces import seat_colours
from opoly_desktop.session import Session
from opoly_desktop.session.thinking import Thought
from opoly_desktop.themes.model import Asset, Theme
from opoly_desktop.ui.app import App
from opoly_desktop.ui.menus.dialogues import Confirm
from opoly_desktop.ui.play.acts import Act
from opoly_desktop.ui.play.director import Director
from opoly_desktop.ui.play.ending import EndScene
from opoly_desktop.ui.play.reloading import Reloader
from opoly_desktop.ui.scene import Scene
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words import Wording
from opoly_desktop.words.hints import advice

_PICTURE_WIDTH = 480
_TURNS_A_PICTURE = 12


class PlayScene(Scene, ABC):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.director = Director(app, session, self.act_for)
        self.reloader = Reloader(self)
        self.remark: tuple[Decision[Any] | None, Reason] | None = None
        """What a computer last said of an offer, with the question that its answer led to."""
        self.refusal: tuple[Offer, Reason] | None = None
        """A person's offer, if the last move of a computer's was to turn it down."""
        self._waited = 0.0
        self._hint: Thought | None = None
        self._told_ending = False
        self._pictured_at = -_TURNS_A_PICTURE
        self._clock = ""

    @abstractmethod
    def act_for(self, event: Event) -> Act | None:
        """Called as each event's time comes, while `shown` is still the table before it."""

    @abstractmethod
    def draw_table(self, ui: Ui) -> None: ...

    @abstractmethod
    def thinking_time(self, decision: Decision[Any], seat: int) -> float:
        """How long a computer waits before it moves, in real seconds, so that people can follow."""

    @property
    def theme(self) -> Theme:
        return self.session.match.theme

    @property
    def shown(self) -> Any:
        return self.director.shown

    @property
    def wording(self) -> Wording:
        return self.session.wording

    @property
    def colours(self) -> list[str]:
        """Each seat's."""
        return seat_colours(self.theme, self.session.game.table.players)

    @property
    @abstractmethod
    def question(self) -> Hashable: ...

    @property
    def moving(self) -> bool:
        return (self.director.busy and not self.director.holding) or self._computer_is_due()

    @property
    def glides(self) -> bool:
        """Whether cards and tokens take time to reach their places."""
        return bool(self.director.pace) and not self.app.settings.reduced_motion

    def draw(self, ui: Ui) -> None:
        self.draw_table(ui)
        self.reloader.draw(ui)

    def play(self, *moves: Move) -> bool:
        """Makes people's moves in order, to be undone as one. One that is refused says why, and ends the run."""
        if self.director.busy:
            self.director.skip()
        for place, move in enumerate(moves):
            if reason := self.session.play(move, joins_last=place > 0):
                self.app.refuse(self.wording.reason(reason))
                return False
        self._moved()
        return True

    def button(self, label: str, move: Move, icon: str = "", key: str = "", id: Hashable = None) -> Button:
        """A button that makes a move, or says why it cannot."""
        reason = self.session.game.check(move)
        return Button(label, partial(self.play, move), icon, key, self.wording.reason(reason) if reason else "", id=id)

    def hurry(self) -> None:
        self.director.hurry()

    def undo(self) -> None:
        line = self.take_back()
        self.app.advise(f"Undone: {line}" if line else "Undone.")

    def take_back(self) -> str:
        """Returns what was undone, in words."""
        line = self.session.undo()
        self.director.skip()
        return line

    def finish_button(self) -> Button:
        def finish() -> None:
            self.app.back_to(self)
            self.play(Move(TABLE, "finish"))

        def confirm() -> None:
            text = f"The game ends here, and {self.yardstick()}."
            self.app.push(Confirm(self.app, self.theme, "Finish now?", text, "Finish", finish))

        over = "The game is over." if self.session.is_over else ""
        return Button("Finish now", confirm, "flag", why_not=over, tip="Whoever is ahead wins")

    @property
    def is_spectacle(self) -> bool:
        """Whether only computers are left to play."""
        return not self.session.people() and not self.session.is_over

    def ask_for_hint(self, seat: int) -> None:
        self._hint = self.session.hint(seat)

    def advice(self, move: Move) -> str:
        return advice(move, self.wording)

    def point_out(self, move: Move) -> None:
        """Shows on the table what a hint names."""

    def restyle(self, theme: Theme) -> None:
        self.session.restyle(theme)
        self.director.skip()
        self.app.refresh()

    def yardstick(self) -> str:
        """What wins a game that is cut short."""
        return "the most in cash and property wins" if self.theme.board.deeds else "the most cash wins"

    def holdings(self, seat: int) -> str:
        """What a player's worth is made of, if it is more than cash."""
        cash, worth = self.session.game.table.players[seat].cash, self.session.game.worth(seat)
        told = "{amount} in cash and {limit} in property"
        return self.wording.say(told, amount=cash, limit=worth - cash) if worth > cash else ""

    def standing(self, seat: int) -> tuple[tuple[int, ...], str]:
        """What ranks a player on the end screen, and how it reads."""
        worth = self.session.game.worth(seat)
        return (worth,), "Worth " * bool(self.theme.board.deeds) + self.wording.money(worth)

    def chart(self) -> tuple[str, Callable[[int], str]]:
        """The title of the end screen's chart, and how its figures read."""
        return "Worth, turn by turn", self.wording.money

    def highlights(self) -> list[tuple[str, list[Asset | None], str]]:
        """What else the end screen should tell: each a title, its pictures and a line."""
        return []

    def last_stroke(self) -> tuple[str, list[Asset | None], str] | None:
        """A highlight for a game that turned only as it ended."""
        return None

    def show_ending(self) -> None:
        self.app.push(EndScene(self))

    def countdown(self) -> int | None:
        """The seconds left in a negotiation, if it has a limit."""
        deadline: float | None = getattr(self.session.game.decision, "closes", None)
        return None if deadline is None else max(0, round(deadline - self.session.seconds))

    def seconds_left(self) -> int | None:
        """Of a game with a time limit, while it goes on."""
        limit = self.session.game.rules.time_limit
        return max(0, ceil(limit * 60 - self.session.seconds)) if limit and not self.session.is_over else None

    def clock(self) -> str:
        """The time left in the game, or else the time played."""
        played = self.session.seconds
        if (left := self.seconds_left()) is not None:
            return f"{ceil(left / 60)} min left" if left >= 60 else f"{left} s left" if left > 0 else "Last round"
        return f"{int(played // 60)} min played" if played >= 60 else "Just begun"

    def update(self, seconds: float) -> None:
        session = self.session
        session.tick(seconds)
        self.reloader.update()
        self.director.update(seconds)
        if session.autosave:
            self.app.notify(session.autosave.take_warning())
        if self._clock != (clock := f"{self.clock()} {self.countdown()}"):
            self._clock = clock
            self.app.repaint()
        self._show_hint()
        if self.director.busy:
            return
        if session.is_over and not self._told_ending:
            self._told_ending = True
            self.show_ending()
        elif self._computer_is_due():
            self._let_computer_move(seconds)
        elif session.game.table.turns >= self._pictured_at + _TURNS_A_PICTURE and self.app.gallery.progress is None:
            self._keep_picture()

    def set_name(self, name: str) -> str:
        """Of a set that the story tells of."""
        return self.wording.say("{group}", group=name)

    def picture(self) -> bytes:
        """A small PNG of the table, for the list of saves."""
        file, table = BytesIO(), self.app.snapshot(self)
        pygame.image.save(pygame.transform.smoothscale_by(table, _PICTURE_WIDTH / table.width), file, "png")
        return file.getvalue()

    def close(self) -> None:
        self._keep_picture()
        self.session.close()

    def _keep_picture(self) -> None:
        self._pictured_at = self.session.game.table.turns
        if self.session.autosave:
            self.session.autosave.set_picture(self.picture())

    def _computer_is_due(self) -> bool:
        """Where several are asked at once, computers bid first, and leave any other question to people first."""
        session, seat = self.session, self.session.due_computer()
        if seat is None or self.director.holding:
            return False
        decision = session.game.decision
        return not (decision and decision.asks != "bid" and seat in session.game.waiting() and session.asked())

    def _let_computer_move(self, seconds: float) -> None:
        seat, decision = self.session.due_computer(), self.session.game.decision
        assert seat is not None and decision
        self._waited += seconds
        idea = self.session.computer_idea(wait=not self.app.window.is_watched)
        if not idea or not idea.move or self._waited < self.thinking_time(decision, seat):
            return
        maker = getattr(decision, "maker", None)
        why = idea.why if maker is not None and self.session.is_person(maker) else None
        if why:
            self.session.quote(seat, why)
        if (reason := self.session.play(idea.move)) and self.session.game.decision is decision:
            raise RuntimeError(f"A computer player chose {idea.move}: {self.wording.reason(reason)}")
        self.remark = (self.session.game.decision, why) if why else None
        self.refusal = (decision, why) if why and isinstance(decision, Offer) and idea.move.verb == "reject" else None
        self._moved()

    def _moved(self) -> None:
        self._waited = 0
        if not self.session.beats:
            self.director.skip()

    def _show_hint(self) -> None:
        if self._hint and self._hint.idea.done():
            hint, self._hint = self._hint, None
            move, why = hint.idea.result()
            if move and hint.count == self.session.game.count:
                self.point_out(move)
                to = f"{self.wording.account(move.seat)}: " * (len(self.session.asked()) > 1)
                self.app.advise(f"{to}{self.advice(move)} {self.wording.reason(why) if why else ''}".strip())
