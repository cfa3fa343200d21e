"""Writes a game's log as its events go by, and writes it again when the theme's words change."""

from collections import deque

from opoly_desktop.engine import TABLE, Event
from opoly_desktop.games.deal import DealGame
from opoly_desktop.storage.match import LogLine, Match
from opoly_desktop.words import Wording, log
from opoly_desktop.words.deal import DealWords
from opoly_desktop.words.translation import translator

_MOST_LINES = 400


class Narrator:
    def __init__(self) -> None:
        self._told: deque[tuple[LogLine, Event]] = deque(maxlen=_MOST_LINES)
        """The lines written since the game was opened, each with its event. A save keeps only the lines."""
        self._last: Event | None = None

    def tell(self, match: Match, wording: Wording, event: Event) -> str:
        """Adds the event's line to the log and returns it. Some events have none."""
        amends, self._last, table = log.ends_roll(event, self._last), event, event.after
        if text := _narrate(match, wording, event, amends):
            mover = table.turn if table.turns else None
            self._write(match, event, LogLine(_subject(event), text, table.turns, mover, amends))
        return text

    def retell(self, match: Match, before: Wording, wording: Wording) -> None:
        """Lines that came from a save have no event, so their words are swapped one by one."""
        events, lines = {id(line): event for line, event in self._told}, match.story.log
        match.story.log, translate = [], translator(before, wording)
        self._told.clear()
        for line in lines:
            if event := events.get(id(line)):
                self._write(match, event, line._replace(text=_narrate(match, wording, event, line.amends)))
            else:
                match.story.log.append(line._replace(text=translate(line.text)))

    def _write(self, match: Match, event: Event, line: LogLine) -> None:
        self._told.append((line, event))
        self.add(match, line)

    def add(self, match: Match, line: LogLine) -> None:
        match.story.log.append(line)
        del match.story.log[:-_MOST_LINES]


def _narrate(match: Match, wording: Wording, event: Event, by_roll: bool) -> str:
    public = event.seen_by(None)
    if isinstance(match.game, DealGame):
        return DealWords(wording, match.game.table.deck).line(public) or ""
    return log.narrate(public, wording, by_roll)


def _subject(event: Event) -> int:
    """The player whom an event's line is about."""
    seats = (*getattr(event, "winners", ()), *(getattr(event, role, TABLE) for role in ("seat", "payer", "payee")))
    return int(next((seat for seat in seats if seat >= 0), event.after.turn))
