"""A player that is another program, which speaks JSON lines."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, Self

from opoly_desktop.engine import Move, View
from opoly_desktop.errors import InputError
from opoly_desktop.games.notation import Names, NotationError, parse_move, write_move
from opoly_desktop.games.options import in_force
from opoly_desktop.games.position import position
from opoly_desktop.players.base import QUITTING, Computer
from opoly_desktop.themes import summary
from opoly_desktop.themes.model import Theme
from opoly_desktop.words import Wording

PREFIX = "run:"
PATIENCE = 10.0
"""Seconds for each answer."""
_LONGEST_ANSWER = 4096
_GRACE = 1.0


class ProgramError(InputError):
    """A program would not start, or answered illegally, late or not at all."""


class Program:
    """One process, which plays game after game. Use it in a `with`."""

    def __init__(self, command: str) -> None:
        self.command = command
        try:
            words = command if os.name == "nt" else shlex.split(command)
            if not words:
                raise ValueError(f"write it as {PREFIX}COMMAND")
            # In a session of its own, so that whatever it starts can be stopped with it.
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise self.error(f"could not be started: {getattr(error, 'strerror', error)}.") from None
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._converse, daemon=True).start()

    def error(self, what: str) -> ProgramError:
        return ProgramError(f"The player '{PREFIX}{self.command}' {what}")

    def ask(self, *messages: object) -> str:
        """Sends each message as a line, and returns the one line that comes back."""
        self._questions.put("".join(json.dumps(message) + "\n" for message in messages).encode())
        try:
            answer = self._answers.get(timeout=PATIENCE)
        except Empty:
            raise self.error(f"did not answer within {PATIENCE:g} seconds. Does it flush each line?") from None
        if not answer:
            with suppress(subprocess.TimeoutExpired):
                raise self.error(f"stopped without answering (exit status {self._process.wait(_GRACE)}).")
            raise self.error("closed its input or output without answering.")
        return answer.decode("utf-8-sig", errors="replace").strip()

    def _converse(self) -> None:
        """Pipes block, so a thread does the talking while `ask` keeps the time."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        with stdout, suppress(OSError), stdin:
            while question := self._questions.get():
                with suppress(OSError):
                    stdin.write(question)
                    stdin.flush()
                self._answers.put(stdout.readline(_LONGEST_ANSWER))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        """The end of its input tells it to stop. One that does not is stopped."""
        self._questions.put(None)
        try:
            self._process.wait(0 if failure else _GRACE)
        except subprocess.TimeoutExpired:
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()


class OutsidePlayer(Computer):
    """A program's seat in one game. Its rents are claimed for it, as it is asked nothing out of turn."""

    def __init__(self, program: Program, theme: Theme) -> None:
        super().__init__(0)
        self.program = program
        self.theme = theme
        self.greeted = False

    def choose(self, view: View[Any]) -> Move:
        theme, rules, players = self.theme, view.rules, [player.name for player in view.table.players]
        names = Names(players, [space.name for space in theme.spaces], [token.name for token in theme.tokens])
        legal = [write_move(move, rules, names, named=False) for move in view.legal() if move.verb not in QUITTING]
        messages: list[object] = [{"position": position(view.imagine(0), view.seat), "legal": legal}]
        if not self.greeted:
            self.greeted = True
            messages.insert(0, {"you": players[view.seat], "theme": summary(theme), "rules": in_force(rules)})
        answer = self.program.ask(*messages)
        try:
            move = parse_move(answer, rules, names, seat=view.seat, outcomes=False)
            if not (reason := view.check(move.verb, *move.args)):
                return move
            why = Wording(theme, players).reason(reason)
        except NotationError as error:
            why = str(error)
        raise self.program.error(
            f"answered {answer[:80]!r} as {players[view.seat]}, which is not a legal move. {why[:300]} "
            f"It could have answered: {', '.join(legal[:12])}{', ...' * (len(legal) > 12)}"
        )

    def interject(self, view: View[Any]) -> Move | None:
        return None if view.check("claim") else Move(view.seat, "claim")
