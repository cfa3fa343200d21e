"""Writes a game's log as its events go by, and writes it again when the theme's words change."""

from collections import deque

from opoly_desktop.engine import TABLE, Event
from opoly_desktop.games.deal import DealGame
from opoly_desktop.storage.match import LogLine, Match
from opoly_desktop.words import Wording, log
from opoly_desktop.words.deal import DealWords

_MOST_LINES = 400


class Narrator:
    def __init__(self) -> None:
        self._told: deque[tuple[LogLine, Event]] = deque(maxlen=_MOST_LINES)
        """The lines written since the game was opened, each with its event. A save keeps only the lines."""

    def tell(self, match: Match, wording: Wording, event: Event) -> str:
        """Adds the event's line to the log and returns it. Some events have none."""
        if text := _narrate(match, wording, event):
            self._write(match, event, text)
        return text

    def retell(self, match: Match, wording: Wording) -> None:
        events, lines = {id(line): event for line, event in self._told}, match.story.log
        match.story.log = []
        self._told.clear()
        for line in lines:
            if event := events.get(id(line)):
                self._write(match, event, _narrate(match, wording, event))
            else:
                match.story.log.append(line)

    def _write(self, match: Match, event: Event, text: str) -> None:
        line = LogLine(_subject(event), text)
        self._told.append((line, event))
        match.story.log.append(line)
        del match.story.log[:-_MOST_LINES]


def _narrate(match: Match, wording: Wording, event: Event) -> str:
    public = event.seen_by(None)
    if isinstance(match.game, DealGame):
        return DealWords(wording, match.game.table.deck).line(public) or ""
    return log.narrate(public, wording)


def _subject(event: Event) -> int:
    """The player whom an event's line is about."""
    seats = (*getattr(event, "winners", ()), *(getattr(event, role, TABLE) for role in ("seat", "payer", "payee")))
    return int(next((seat for seat in seats if seat >= 0), event.after.turn))
