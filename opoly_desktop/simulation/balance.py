"""Whether a board makes a good game: where rolls end, what each group earns back, and how long it all takes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import sqrt
from statistics import median

from opoly_desktop.games.rules import Rules
from opoly_desktop.simulation.playing import TURN_SECONDS
from opoly_desktop.simulation.pool import simulate
from opoly_desktop.simulation.series import Series, Tally
from opoly_desktop.themes.model import Theme

AUDITED = 200
"""Enough games to show where the money goes."""
_INCOME = ("rent", "bar")
_BUILDING = ("house", "hotel")
_LONG_MINUTES, _SHORT_MINUTES = 180, 15
_MOSTLY = 0.9
_LOPSIDED = 2
"""A group stands out when it can earn this many times more, or less, than the middle one."""


@dataclass(frozen=True, slots=True)
class GroupReturn:
    """Money is for one game, on average."""

    group: str
    name: str
    share: float
    """Of all rolls."""
    cost: int
    """Its printed prices and what was spent on building there. Nothing, for a character's bars."""
    rent: int

    @property
    def earns_back(self) -> float:
        return self.rent / self.cost if self.cost else 0


@dataclass(frozen=True, slots=True)
class Report:
    games: int
    players: int
    finished: float
    """The share of games that came to an end."""
    turns: tuple[int, int, int]
    """One game in ten is shorter than the first figure, half are shorter than the second, and one in ten is longer
    than the third."""
    shares: tuple[float, ...]
    """For each space, the share of rolls that end there."""
    groups: tuple[GroupReturn, ...]
    advice: tuple[str, ...]

    @property
    def minutes(self) -> int:
        """The median game between people."""
        return _minutes(self.turns[1])


def report(
    theme: Theme,
    rules: Rules,
    players: int = 4,
    games: int = 100,
    seed: int = 0,
    progress: Callable[[int], None] | None = None,
) -> Report:
    """Plays games between `normal` players, for a few seconds. The arguments and the result can be pickled."""
    series = Series(theme, rules, ("normal",) * min(players, rules.most_players), games, seed, audited=AUDITED)
    return report_on(series, simulate(series, progress=progress))


def report_on(series: Series, tally: Tally) -> Report:
    rolls = sum(tally.landings) or 1
    shares = tuple(count / rolls for count in tally.landings)
    groups = tuple(_returns(series.theme, tally, shares)) if shares else ()
    advice = [*_on_length(series, tally), *_on_groups(series, shares), *_on_characters(series, tally)]
    return Report(
        games=tally.games,
        players=len(series.players),
        finished=tally.finished / tally.games,
        turns=(tally.length(0.1), tally.length(), tally.length(0.9)),
        shares=shares,
        groups=groups,
        advice=tuple(advice or ["Nothing stands out: games end in good time, and nothing is far ahead of the rest."]),
    )


def _minutes(turns: int) -> int:
    return round(turns * TURN_SECONDS / 60)


def _returns(theme: Theme, tally: Tally, shares: tuple[float, ...]) -> Iterator[GroupReturn]:
    for group, spaces in theme.board.groups.items():
        built, rent = (
            round(sum(tally.paid[why, at] for why in reasons for at in spaces) / (tally.audited or 1))
            for reasons in (_BUILDING, _INCOME)
        )
        price = sum(theme.board.spaces[at].price for at in spaces)
        yield GroupReturn(group, theme.groups[group].name, sum(shares[at] for at in spaces), price + built, rent)


def _on_length(series: Series, tally: Tally) -> Iterator[str]:
    minutes, game = _minutes(tally.length()), series.rules.game
    shorten, lengthen = {
        "board": ("Raise the rents, lower the salary or set a time limit.", "Lower the rents or start with more cash."),
        "bars": ("Lower the winning sum or raise the rewards.", "Raise the winning sum or lower the rewards."),
    }.get(game, ("", ""))
    if tally.finished < _MOSTLY * tally.games:
        share = 1 - tally.finished / tally.games
        yield f"{share:.0%} of the games were still going after {series.max_turns:,} turns. {shorten}".strip()
    elif minutes > _LONG_MINUTES and shorten:
        yield f"A game takes about {minutes / 60:.0f} hours, which is a long evening. {shorten}"
    elif minutes < _SHORT_MINUTES and lengthen and not 0 < series.rules.time_limit <= _SHORT_MINUTES:
        yield f"A game is over in about {tally.length()} turns, before it has got going. {lengthen}"


def _on_groups(series: Series, shares: tuple[float, ...]) -> Iterator[str]:
    """Judged by the top rents, not the takings: a ruinous rent is seldom paid in full."""
    theme, rules, returns = series.theme, series.rules, {}
    buildings = 0 if rules.rent_by_neighbours else rules.houses_per_hotel + 1
    for group, places in theme.board.groups.items() if shares else ():
        lots = {at: theme.board.spaces[at] for at in places if theme.board.spaces[at].kind == "lot"}
        if any(lot.price > rules.start_cash + rules.salary for lot in lots.values()):
            yield f"{theme.groups[group].name} has a price above the starting cash, so it will seldom be bought."
        elif cost := sum(lot.price + buildings * lot.building for lot in lots.values()):
            returns[theme.groups[group].name] = sum(shares[at] * lot.rents[-1] for at, lot in lots.items()) / cost
    usual = median(returns.values()) if returns else 0
    for name, own in returns.items() if usual else ():
        if own > usual * _LOPSIDED:
            yield (
                f"{name} can earn {own / usual:.1f} times as much for its cost as most groups. "
                "Lower its rents or raise its prices, or whoever has it will win."
            )
        elif own < usual / _LOPSIDED:
            yield (
                f"{name} can earn only {own / usual:.0%} as much for its cost as most groups. "
                "Raise its rents or lower its prices, or nobody will want it."
            )


def _on_characters(series: Series, tally: Tally) -> Iterator[str]:
    """Only what is a fifth away from a fair share, and too far to be luck."""
    if series.rules.game != "bars":
        return
    fair = tally.token_wins.total() / tally.token_games.total()
    for token, games in sorted(tally.token_games.items()):
        wins, due = tally.token_wins[token], games * fair
        if abs(wins - due) > max(due / 5, 3 * sqrt(due * (1 - fair))):
            mend = "fewer or quieter" if wins > due else "more or busier"
            yield f"{token} wins {wins / games:.0%} of games, and a fair share is {fair:.0%}. Give {token} {mend} bars."
