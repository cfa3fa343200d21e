"""One game from its first move to its last."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from opoly_desktop import games
from opoly_desktop.engine import TABLE, Chance, Entrant, Event, Game, Move, Reason
from opoly_desktop.games.rules import Rules
from opoly_desktop.players import Computer, computer
from opoly_desktop.players.board.player import Strategist
from opoly_desktop.session import story
from opoly_desktop.session.narrator import Narrator
from opoly_desktop.session.thinking import Idea, Thought
from opoly_desktop.storage.match import LogLine, Match, Sitter
from opoly_desktop.storage.saves import Autosave
from opoly_desktop.themes.dress import new_tokens
from opoly_desktop.themes.model import Theme
from opoly_desktop.words import Wording, log

_CLOCK_STEP = 20
"""Time reaches the game as a move at least this often, in seconds."""
_MOST_UNDOS = 100


class Beat(NamedTuple):
    """An event that the screen has yet to show, and its line in the log, if it has one."""

    event: Event
    line: str


def new_match(theme: Theme, rules: Rules, entrants: Sequence[Entrant], sitters: Sequence[Sitter], seed: int) -> Match:
    game, head_starts = games.set_up(theme.board, rules, entrants, seed), tuple(each.head_start for each in entrants)
    return Match(theme, game, list(sitters), seed, head_starts=head_starts)


class Session:
    def __init__(self, match: Match, autosave: Autosave | None = None) -> None:
        self.match = match
        self.autosave = autosave
        self.opening = match.game.table.copy()
        """The table before the first of the `beats`."""
        self.beats: deque[Beat] = deque()
        self.attempt: Move | None = None
        """The move being made, for the report if it fails."""
        self._narrator = Narrator()
        self._undos: deque[tuple[Match, str]] = deque(maxlen=_MOST_UNDOS)
        self._computers: dict[tuple[int, str], Computer] = {}
        self._thought: Thought | None = None
        self._silent: set[tuple[int, int]] = set()
        """The decisions at which a seat could have spoken out of turn and chose not to: each a count and a seat."""
        self._unclocked = 0.0
        self._wording = Wording(match.theme)
        if not self.game.steps and not self.is_over:
            self._take(self.game.begin())

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def wording(self) -> Wording:
        theme, names = self.match.theme, [player.name for player in self.game.table.players]
        if self._wording.theme is not theme or self._wording.players != names:
            self._wording = Wording(theme, names)
        return self._wording

    @property
    def is_over(self) -> bool:
        return self.game.table.winners is not None

    @property
    def seconds(self) -> float:
        """How long the game has been played."""
        return float(self.game.table.seconds + self._unclocked)

    def is_person(self, seat: int) -> bool:
        return not self.match.sitters[seat].level

    def people(self) -> list[int]:
        """The seats of the people who are still in the game."""
        return [seat for seat, player in enumerate(self.game.table.players) if self.is_person(seat) and not player.out]

    def asked(self) -> list[int]:
        """The people whose answer is awaited."""
        return [seat for seat in self.game.waiting() if self.is_person(seat)]

    def play(self, move: Move, joins_last: bool = False) -> Reason | None:
        """Makes a move, or returns why not. If it `joins_last`, one undo takes back both."""
        if self._unclocked >= 1:
            self._clock()
        if reason := self.game.check(move):
            return reason
        before, self.attempt = self.match.copy(), move
        try:
            events = self.game.apply(move)
        except Exception:
            self.match = before  # A half-made move must not be what is saved.
            raise
        self.attempt = None
        learnt = self.game.chance != before.game.chance or any(event.reveals for event in events)
        lines = self._take(events)
        if learnt or move.seat == TABLE or not self.is_person(move.seat) or self.is_over:
            self.bar_undo()
        else:
            before = self._undos.pop()[0] if joins_last and self._undos else before
            self._undos.append((before, log.gist(move, lines, self.wording)))
        return None

    def tick(self, seconds: float) -> None:
        """That much time has been played."""
        if self.is_over:
            return
        self._unclocked += seconds
        deadline = getattr(self.game.decision, "closes", None)
        is_new_minute = self.seconds // 60 > self.game.table.seconds // 60  # The rules count in whole ones.
        if self._unclocked >= _CLOCK_STEP or is_new_minute or (deadline is not None and self.seconds >= deadline):
            self._clock()

    def _clock(self) -> None:
        """Rounded up, so that a deadline which has passed here has passed in the game too."""
        minutes, self._unclocked = round(self._unclocked / 60 + 0.00005, 4), 0
        if not self.is_over and (events := self.game.apply(Move(TABLE, "clock", (minutes,)))):
            self._take(events)

    def _take(self, events: list[Event]) -> list[str]:
        """Returns their lines."""
        wording, lines = self.wording, []
        for event in events:
            story.note(self.match.story, self.game, event)
            lines.append(self._narrator.tell(self.match, wording, event))
            self.beats.append(Beat(event, lines[-1]))
        self.save()
        return lines

    def quote(self, seat: int, why: Reason) -> None:
        """Puts what a computer says into the log."""
        table, wording = self.game.table, self.wording
        text = wording.say("{player} says, “{words}”", player=seat, words=wording.reason(why))
        self._narrator.add(self.match, LogLine(seat, text, table.turns, table.turn))

    def save(self) -> None:
        if self.autosave:
            self.autosave.write(self.match)

    def close(self) -> None:
        if self.autosave:
            self._clock()
            self.save()
            self.autosave.close()
            self.autosave = None

    # Undo.

    @property
    def can_undo(self) -> bool:
        """Undo goes back as far as the last roll, reveal or computer's move."""
        return bool(self._undos)

    def bar_undo(self) -> None:
        self._undos.clear()

    def undo(self) -> str:
        """Returns a line about the move, if there is one."""
        earlier, line = self._undos.pop()
        earlier.game.table.seconds = self.game.table.seconds
        self.match = replace(earlier, theme=self.match.theme, sitters=self.match.sitters)
        self.beats.clear()
        self._thought = None
        self.save()
        return line

    # Computer players.

    def due_computer(self) -> int | None:
        """The computer that should think next: first any that could speak out of turn."""
        game = self.game
        if self.is_over:
            return None
        eager = [seat for seat in game.eager() if (game.count, seat) not in self._silent]
        return next((seat for seat in (*eager, *game.waiting()) if not self.is_person(seat)), None)

    def computer_idea(self, wait: bool = False) -> Idea | None:
        """The move of the computer that is due, once it has thought. Call it until there is one."""
        seat = self.due_computer()
        if seat is None:
            return None
        thought = self._thought
        if not thought or (thought.count, thought.seat) != (self.game.count, seat):
            player = self._computer(seat, self.match.sitters[seat].level)
            if isinstance(player, Strategist):
                player.people = self.people()
            thought = self._thought = Thought(player, self.game, seat, explained=False)
        if not (wait or thought.idea.done()):
            return None
        idea = thought.idea.result()
        if idea.move is None:
            self._silent = {quiet for quiet in self._silent if quiet[0] == thought.count} | {(thought.count, seat)}
            self._thought = None
        return idea if idea.move else None

    def hint(self, seat: int) -> Thought:
        """What `hard` would do in this seat, and why."""
        return Thought(self._computer(seat, "hard"), self.game, seat, explained=True)

    def _computer(self, seat: int, level: str) -> Computer:
        if (seat, level) not in self._computers:
            seed = Chance.seeded(self.match.seed, "computer", seat).state
            self._computers[seat, level] = computer(level, self.game.rules, seed)
        return self._computers[seat, level]

    # Changes at the table.

    def seat(self, seat: int, sitter: Sitter) -> None:
        """Hands a seat to a person or a computer."""
        self.match.sitters[seat] = sitter
        self._thought = None
        self.save()

    def join(self, name: str, token: str, sitter: Sitter) -> Reason | None:
        move = Move(TABLE, "join", (name, token))
        if reason := self.game.check(move):
            return reason
        names = [player.name.casefold() for player in self.game.table.players]
        seat = names.index(name.casefold()) if name.casefold() in names else len(names)
        self.match.sitters[seat : seat + 1] = [sitter]
        return self.play(move)

    def restyle(self, theme: Theme) -> None:
        """Plays on in another look of the same board. The log is told again in its words.

        A player who is called after their token is called after the new one.
        """
        old, before = self.match.theme, self.wording
        self.match.theme = theme
        players = self.game.table.players
        for player, token in zip(players, new_tokens(old, theme, [player.token for player in players]), strict=True):
            if player.token != token:
                is_free = token.casefold() not in (other.name.casefold() for other in players)
                player.name, player.token = token if player.name == player.token and is_free else player.name, token
                self.bar_undo()
        parts = "words", "spaces", "groups", "decks", "currency"
        if before.players != self.wording.players or any(getattr(old, part) != getattr(theme, part) for part in parts):
            self._narrator.retell(self.match, before, self.wording)
            self.bar_undo()
        self.beats.clear()
        self.save()
