"""Slow work, done while the window stays alive: short chores on a thread, and long jobs in another process."""

import multiprocessing
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from typing import Any, TypeVar

from opoly_desktop.errors import InputError

T = TypeVar("T")
_THREAD = ThreadPoolExecutor(1, "editor")


class Chores:
    """Each is handed to its `then` on the window's thread, in the order in which they were asked for."""

    def __init__(self, at_once: bool) -> None:
        self._at_once = at_once
        self._waiting: deque[tuple[Future[Any], Callable[[Future[Any]], object]]] = deque()

    def add(self, work: Callable[[], T], then: Callable[[Future[T]], object]) -> None:
        self._waiting.append((_THREAD.submit(work), then))

    def update(self) -> None:
        if self._at_once:
            self.finish()
        elif self._waiting and self._waiting[0][0].done():
            self._take()

    def finish(self) -> None:
        while self._waiting:
            self._take()

    def _take(self) -> None:
        future, then = self._waiting.popleft()
        then(future)


class Job:
    """Calls `module.function` in another process, so the window need not import it.

    The function is also given `progress`, and the last figure that it reports there is kept.
    """

    def __init__(self, function: str, *arguments: object, **options: object) -> None:
        self.running = True
        self.progress = 0.0
        self.result: Any = None
        self.error = ""
        context = multiprocessing.get_context("spawn")
        self._news, sender = context.Pipe(duplex=False)
        with sender:
            self._process = context.Process(target=_work, args=(sender, function, arguments, options))
            self._process.start()

    def poll(self) -> bool:
        """Returns whether there is any news."""
        heard = False
        while self.running and (news := self._next()):
            heard = True
            setattr(self, *news)
            if news[0] != "progress":
                self.stop()
        return heard

    def stop(self) -> None:
        if self.running:
            self.running = False
            self._process.terminate()
            self._process.join()
            self._news.close()

    def _next(self) -> tuple[str, Any] | None:
        try:
            news: tuple[str, Any] | None = self._news.recv() if self._news.poll() else None
        except (EOFError, OSError):
            return "error", "The work was stopped before it was done. Try again."
        return news


def _work(sender: Any, function: str, arguments: tuple[object, ...], options: dict[str, object]) -> None:
    module, _, name = function.rpartition(".")
    try:
        call = getattr(import_module(module), name)
        sender.send(("result", call(*arguments, **options, progress=lambda done: sender.send(("progress", done)))))
    except BrokenPipeError:
        pass  # The window has gone.
    except InputError as error:
        sender.send(("error", str(error)))
    except Exception as error:
        sender.send(("error", f"Opoly met an unexpected error: {type(error).__name__}: {error}"))
        raise
