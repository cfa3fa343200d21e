"""A series' results and its balance report, for a terminal."""

from collections.abc import Iterator, Sequence
from math import sqrt

from opoly_desktop.simulation.balance import Report, report_on
from opoly_desktop.simulation.playing import TURN_SECONDS
from opoly_desktop.simulation.series import Series, Tally
from opoly_desktop.words import Wording
from opoly_desktop.words.wording import counted

_BAR = 30
_Z = 1.96


def share_of(count: int, games: int) -> str:
    """`48.0% (45.8 to 50.2)`: with Wilson's 95% interval."""
    middle = (count + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    return f"{count / games:.1%} ({abs(100 * (middle - half)):.1f} to {100 * (middle + half):.1f})"


def describe(series: Series, tally: Tally, seconds: float) -> Iterator[str]:
    report = report_on(series, tally)
    short, median, long = report.turns
    yield f"{series.theme.name}: {counted(tally.games, 'game')} in {seconds:.1f} s, with seed {series.seed}."
    yield f"{tally.finished} finished. The median game took {median} turns, and eight in ten took {short} to {long}."
    yield f"At {TURN_SECONDS} seconds a turn, that is about {counted(report.minutes, 'minute')}."
    wins = [
        (str(player), str(won), share_of(won, tally.games))
        for player, won in zip(series.players, tally.wins, strict=True)
    ]
    yield from _table(("Player", "Wins", "Share (95% interval)"), wins, "<><")
    if report.shares:
        yield from _board(series, report)
    yield ""
    yield from report.advice


def _board(series: Series, report: Report) -> Iterator[str]:
    words, busiest = Wording(series.theme), max(report.shares) or 1
    spaces = [
        (str(at), words.space(at), f"{share:.1%}", "#" * round(_BAR * share / busiest))
        for at, share in enumerate(report.shares)
    ]
    yield from _table(("", "Space", "Rolls", ""), spaces, "><><")
    groups = [
        (each.name, f"{each.share:.1%}", words.money(each.rent), words.money(each.cost), f"{each.earns_back:.2f} times")
        for each in report.groups
    ]
    columns = 5 if any(each.cost for each in report.groups) else 3
    yield from _table(("Group", "Rolls", "Takes in a game", "Costs", "Earns back")[:columns], groups, "<>>>>")


def _table(head: Sequence[str], rows: Sequence[Sequence[str]], aligned: str) -> Iterator[str]:
    widths = [max(len(row[column]) for row in (head, *rows)) for column in range(len(head))]
    yield ""
    for row in (head, *rows):
        yield "  ".join(f"{row[column]:{aligned[column]}{width}}" for column, width in enumerate(widths)).rstrip()
