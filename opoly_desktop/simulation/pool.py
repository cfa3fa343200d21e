"""Shares a series of games among processes."""

import signal
import sys
from collections.abc import Callable, Generator
from contextlib import closing
from multiprocessing import Pipe, Process
from multiprocessing.connection import wait
from typing import Any

from opoly_desktop.errors import InputError
from opoly_desktop.simulation.series import Series, Tally


def simulate(series: Series, jobs: int = 1, progress: Callable[[int], None] | None = None) -> Tally:
    """The result is the same for any number of jobs. `progress` is told how many games are over."""
    jobs, total = min(jobs, series.games), series.blank_tally()
    with closing(_in_processes(series, jobs) if jobs > 1 else series.play(range(series.games))) as tallies:
        for tally in tallies:
            total.add(tally)
            if progress:
                progress(total.games)
    return total


def _in_processes(series: Series, jobs: int) -> Generator[Tally, None, None]:
    workers: dict[Any, Process] = {}
    try:
        for job in range(jobs):
            results, sender = Pipe(duplex=False)
            with sender:
                worker = Process(target=_work, args=(series, range(job, series.games, jobs), sender), daemon=True)
                worker.start()
            workers[results] = worker
        while workers:
            ready: Any = wait(list(workers))[0]
            try:
                result = ready.recv()
            except EOFError:
                worker = workers.pop(ready)
                worker.join()
                if worker.exitcode:
                    raise RuntimeError(f"a simulation process ended with status {worker.exitcode}") from None
                continue
            if isinstance(result, str):
                raise InputError(result)
            yield result
    finally:
        for worker in workers.values():
            worker.terminate()
            worker.join()


def _work(series: Series, numbers: range, sender: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The first process hears Ctrl+C, and stops the others.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # Unwinding stops the outside players.
    try:
        with closing(series.play(numbers)) as tallies:
            for tally in tallies:
                sender.send(tally)
    except InputError as error:
        sender.send(str(error))
