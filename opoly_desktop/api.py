"""Opoly from Python: play a game move by move, or set a player of your own against the built-in ones.

>>> game = new_game("classic", ["Ann", "Bob"], seed=1)
>>> player = computer("hard", game.rules, seed=1)
>>> events = game.apply(player.choose(game.view(game.waiting()[0])))
>>> simulate("classic", ["hard", "random"], games=4).games
4
"""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from opoly_desktop import simulation
from opoly_desktop.engine import Entrant, Game, IllegalMove, Move, View
from opoly_desktop.errors import InputError
from opoly_desktop.games import set_up
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.options import Choices
from opoly_desktop.games.position import position
from opoly_desktop.players import Computer, computer
from opoly_desktop.simulation import Series, Tally
from opoly_desktop.simulation.series import Maker
from opoly_desktop.themes import load_theme
from opoly_desktop.themes.model import Theme

__all__ = [
    "Computer",
    "Game",
    "Goods",
    "IllegalMove",
    "InputError",
    "Move",
    "Tally",
    "View",
    "computer",
    "load_theme",
    "new_game",
    "position",
    "simulate",
]


def new_game(
    theme: str | Path | Theme,
    names: Sequence[str],
    *,
    game: str = "board",
    preset: str | None = None,
    rules: Choices | None = None,
    seed: int = 0,
) -> Game:
    """A game that waits for its first move."""
    theme = _loaded(theme)
    entrants = [Entrant(name, token.name) for name, token in zip(names, cycle(theme.tokens))]
    made = set_up(theme.board, theme.rules(game, preset, rules), entrants, seed)
    made.begin()
    return made


def simulate(
    theme: str | Path | Theme,
    players: Sequence[str | Maker],
    *,
    games: int = 100,
    game: str = "board",
    preset: str | None = None,
    rules: Choices | None = None,
    seed: int = 0,
    max_turns: int = 1000,
    jobs: int = 1,
) -> Tally:
    """As `opoly simulate`. A player may also be a subclass of `Computer`, which is made anew for each game."""
    theme = _loaded(theme)
    series = Series(theme, theme.rules(game, preset, rules), tuple(players), games, seed, max_turns)
    return simulation.simulate(series, jobs)


def _loaded(theme: str | Path | Theme) -> Theme:
    return theme if isinstance(theme, Theme) else load_theme(theme)
