"""Writes a game's log as its events go by, and writes it again when the theme's words change."""

from collections import deque

from opoly_desktop.engine import TABLE, Event, GameEnded
from opoly_desktop.games.bars.events import Joined, ShotTaken
from opoly_desktop.games.board.events import OfferClosed
from opoly_desktop.games.deal import DealGame
from opoly_desktop.storage.match import LogLine, Match
from opoly_desktop.words import Wording, errands, log
from opoly_desktop.words.deal import DealWords
from opoly_desktop.words.translation import translator

_MOST_LINES = 400


class Narrator:
    def __init__(self) -> None:
        self._told: deque[tuple[LogLine, tuple[Event, ...]]] = deque(maxlen=_MOST_LINES)
        """The lines written since the game was opened, each with its events. A save keeps only the lines."""
        self._last: Event | None = None

    def tell(self, match: Match, wording: Wording, event: Event) -> str:
        """Returns the event's line, and adds it to the log, or sums it up with a run before it. Some have none."""
        amends, self._last, table = log.ends_roll(event, self._last), event, event.after
        if text := _narrate(match, wording, (event,), amends):
            cause = getattr(event, "why", getattr(event, "how", ""))
            is_apart = isinstance(event, Joined | GameEnded) or cause in ("joined", "left")
            mover = table.turn if table.turns and not is_apart else None
            run: tuple[Event, ...] = *self._run_before(match, event), event
            whole = _narrate(match, wording, run, amends) if len(run) > 1 else text
            if isinstance(event, ShotTaken):
                run = ()  # Told again, it would name the shot that its player has chosen since.
            self._write(match, run, LogLine(_subject(event), whole, table.turns, mover, amends or len(run) > 1))
        return text

    def _run_before(self, match: Match, event: Event) -> tuple[Event, ...]:
        """Found by the log's last line, since an undo takes lines back."""
        lines = match.story.log
        run = next((events for line, events in reversed(self._told) if lines and line is lines[-1]), ())
        return run if run and errands.joins(event, run[-1]) else ()

    def retell(self, match: Match, before: Wording, wording: Wording) -> None:
        """Lines that came from a save have no event, so their words are swapped one by one."""
        runs, lines = {id(line): run for line, run in self._told}, match.story.log
        match.story.log, translate = [], translator(before, wording)
        self._told.clear()
        for line in lines:
            if run := runs.get(id(line)):
                self._write(match, run, line._replace(text=_narrate(match, wording, run, line.amends)))
            else:
                match.story.log.append(line._replace(text=translate(line.text)))

    def _write(self, match: Match, run: tuple[Event, ...], line: LogLine) -> None:
        self._told.append((line, run))
        self.add(match, line)

    def add(self, match: Match, line: LogLine) -> None:
        match.story.log.append(line)
        del match.story.log[:-_MOST_LINES]


def _narrate(match: Match, wording: Wording, run: tuple[Event, ...], by_roll: bool) -> str:
    if errands.is_errand(run):
        return errands.sum_up(run, wording, match.game.rules)
    public = run[0].seen_by(None)
    if isinstance(match.game, DealGame):
        return DealWords(wording, match.game.table.deck).line(public) or ""
    choice = match.sitters[public.seat].shot if isinstance(public, ShotTaken) else ""
    return log.narrate(public, wording, by_roll, choice)


def _subject(event: Event) -> int:
    """The player whom an event's line is about."""
    if isinstance(event, OfferClosed) and event.how in ("accepted", "rejected"):
        return event.to
    seats = (*getattr(event, "winners", ()), *(getattr(event, role, TABLE) for role in ("seat", "payer", "payee")))
    return int(next((seat for seat in seats if seat >= 0), event.after.turn))
