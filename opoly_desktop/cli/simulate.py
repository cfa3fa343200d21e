"""`opoly simulate`: many games between computer players."""

import argparse
import json
import re
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter

from opoly_desktop.cli.arguments import THEME_HELP, add_rules, chosen_rules, positive
from opoly_desktop.simulation import Series, Tally, simulate
from opoly_desktop.simulation.balance import AUDITED
from opoly_desktop.simulation.text import describe
from opoly_desktop.themes import load_theme

_PLAYER = re.compile(r"""(?:"[^"]*"|'[^']*'|[^,])+""")
"""A comma inside a command's quotes divides nothing."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("theme", metavar="THEME", help=THEME_HELP)
    parser.add_argument(
        "--players",
        default="normal,normal,normal,normal",
        metavar="A,B,...",
        help="each easy, normal, hard, random or run:COMMAND (default: four normal)",
    )
    parser.add_argument("--games", type=positive, default=100, metavar="N", help="how many to play (default: 100)")
    parser.add_argument("--jobs", type=positive, default=1, metavar="N", help="how many processes (default: 1)")
    parser.add_argument(
        "--max-turns", type=positive, default=1000, metavar="N", help="give a game up after this many (default: 1000)"
    )
    add_rules(parser)
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> None:
    theme = load_theme(args.theme)
    players = tuple(player.strip().removeprefix("cpu:") for player in _PLAYER.findall(args.players))
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    audited = 0 if args.json else AUDITED
    series = Series(theme, chosen_rules(theme, args), players, args.games, seed, args.max_turns, audited)
    with _progress_bar(args.games) as progress:
        started = perf_counter()
        tally = simulate(series, args.jobs, progress)
        seconds = perf_counter() - started
    print(json.dumps(_as_data(series, tally, seconds)) if args.json else "\n".join(describe(series, tally, seconds)))


def _as_data(series: Series, tally: Tally, seconds: float) -> dict[str, object]:
    return {
        "games": tally.games,
        "finished": tally.finished,
        "turns": tally.turns,
        "median_turns": tally.length(),
        "seconds": round(seconds, 3),
        "wins": tally.wins,
        "landings": tally.landings,
        "seed": series.seed,
    }


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    # It is redrawn by hand, because a thread of its own would not mix with starting processes.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.update(task, completed=done, refresh=True)
