"""Plays a session's events one after another, and knows which table the screen should show."""

from collections.abc import Callable
from typing import Any

from opoly_desktop.engine import Event
from opoly_desktop.painting.screen import Screen
from opoly_desktop.session import Session
from opoly_desktop.ui.app import App
from opoly_desktop.ui.play.acts import Act

PACES = {"relaxed": 1.6, "brisk": 1.0, "instant": 0.0}
_RUSH = 7
_QUICKENING, _QUICKEST = 0.55, 0.22
"""What each act of a run takes of the one before's time, and the least that it takes of its own."""


class Director:
    def __init__(self, app: App, session: Session, act_for: Callable[[Event], Act | None]) -> None:
        self.app, self.session, self.act_for = app, session, act_for
        self.shown: Any = session.opening
        """The table as far as the animations have got."""
        self.act: Act | None = None
        self.event: Event | None = None
        self.t = 0.0
        self._released = self._rushed = self._line_to_come = False
        self._run = ""
        self.share = 1.0
        """Of its usual time, that the last act was given."""

    @property
    def pace(self) -> float:
        return PACES[self.app.settings.speed]

    @property
    def busy(self) -> bool:
        return bool(self.act or self.session.beats)

    @property
    def holding(self) -> bool:
        """An act is waiting for a person."""
        return bool(self.act and self.act.holds and not self._released and self.t >= (self.act.poster or 0))

    @property
    def travels(self) -> bool:
        """Whether the present act moves things, or reduced motion shows them already there."""
        return bool(self.act) and not self.app.settings.reduced_motion

    @property
    def unread(self) -> int:
        """How many of the log's last lines tell of what has not been shown yet."""
        return sum(1 for beat in self.session.beats if beat.line) + self._line_to_come

    def hurry(self) -> None:
        if self.holding:
            self._released = True
        elif self.busy:
            self._rushed = True

    def skip(self) -> None:
        """Shows the present at once."""
        self.session.beats.clear()
        self.act = self.event = None
        self._catch_up()

    def update(self, seconds: float) -> None:
        if self.act and not self.holding:
            self._advance(self.act, seconds)
        while not self.act and self.session.beats:
            self._begin()

    def draw(self, canvas: Screen) -> None:
        if self.act and self.travels:
            if self.t or not self.act.enters:
                self.act.draw(canvas, self.t)
        elif self.act and self.act.poster is not None:
            self.act.draw(canvas, self.act.poster)

    def _begin(self) -> None:
        self.event, line = self.session.beats.popleft()
        self.act, self.t, self._released = self.act_for(self.event), 0.0, False
        if self.act:
            follows = self.act.run and self.act.run == self._run
            self._run, self.share = self.act.run, max(_QUICKEST, self.share * _QUICKENING) if follows else 1
            if self.act.early or not self.travels:
                self.shown = self.event.after
            self._line_to_come = bool(line) and self.act.suspense
            self.app.repaint()
            self._advance(self.act, 0)
        else:
            self._finish()

    def _advance(self, act: Act, seconds: float) -> None:
        length = act.seconds * self.share * self.pace / (_RUSH if self._rushed else 1)
        end = (act.poster or 0) if act.holds and not self._released else 1
        self.t = min(end, self.t + seconds / length) if length else end
        due = [sound for when, sound in act.cues if when <= self.t]
        del act.cues[: len(due)]
        if due and (self.pace or not self.session.beats):
            self.app.speaker.play(due[-1])
        if self.holding:
            self._rushed = False
            self.app.repaint()
        elif self.t >= 1:
            self._finish()

    def _finish(self) -> None:
        assert self.event
        self.shown, self.act, self.event, self._line_to_come = self.event.after, None, None, False
        if not self.session.beats:
            self._catch_up()
        self.app.repaint()

    def _catch_up(self) -> None:
        self.shown, self._rushed, self._line_to_come = self.session.game.table.copy(), False, False
        self.app.repaint()
