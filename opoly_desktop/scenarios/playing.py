"""Playing a scenario: its theme and rules, its position, and then each step."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from opoly_desktop.engine import Game, IllegalMove, Move
from opoly_desktop.errors import InputError
from opoly_desktop.games.notation import Misspelt, Names, NotationError, parse_move
from opoly_desktop.games.rules import Rules
from opoly_desktop.scenarios import deal, track
from opoly_desktop.scenarios.reading import Scenario
from opoly_desktop.scenarios.values import mapping, text, texts, whole
from opoly_desktop.themes import load_theme
from opoly_desktop.themes.model import Theme
from opoly_desktop.words import Wording

KEYS = ("title", "theme", "game", "rules", "preset", "seed", "players", "steps", "expect")
_BESIDE_RULES = ("preset", "seed", "pot")
"""These may stand at the top or among the rules."""

_LAYOUTS: dict[str, tuple[tuple[str, ...], Callable[[dict[str, Any], Theme, Rules, int], Game]]] = {
    "board": (track.KEYS, track.lay_out),
    "bars": (track.KEYS, track.lay_out),
    "deal": (deal.KEYS, deal.lay_out),
}
"""For each game, the keys that it adds, and what makes a game from the data, theme, rules and seed."""


def play(scenario: Scenario, theme: Theme | None = None) -> tuple[Theme, Game]:
    """The game after the last step, in the scenario's own theme unless one is given. Raises `ScenarioError`.

    The theme that comes back has the game's board, with any card that the scenario made up. `unmet` checks `expect`.
    """
    try:
        theme, game = _lay_out(scenario, theme or _theme_of(scenario))
        _take_steps(texts(scenario.data.get("steps"), "'steps'"), theme, game)
    except InputError as error:
        raise scenario.error(error) from None
    return theme, game


def names_in(theme: Theme, game: Game) -> Names:
    players = [player.name for player in game.table.players]
    return Names(players, [space.name for space in theme.spaces], [token.name for token in theme.tokens])


def _theme_of(scenario: Scenario) -> Theme:
    """A path is taken from the scenario's own folder."""
    source = text(scenario.data.get("theme", "classic"), "'theme'")
    beside = scenario.file.parent / source
    return load_theme(beside) if _is_theme(beside) else load_theme(source)


def _is_theme(path: Path) -> bool:
    try:
        return path.is_file() or any(path.glob("theme.y*ml"))
    except (OSError, ValueError):
        return False


def _lay_out(scenario: Scenario, theme: Theme) -> tuple[Theme, Game]:
    choices = dict(mapping(scenario.data.get("rules"), "'rules'"))
    data = scenario.data | {key: choices.pop(key) for key in _BESIDE_RULES if key in choices}
    kind = text(data.get("game", "board"), "'game'")
    if kind not in ("board", "deal"):
        raise InputError(f"'game' is board or deal, not '{kind}'.")
    preset = text(data["preset"], "'preset'") if "preset" in data else None
    rules = theme.rules(kind, preset, {name: text(value, f"The rule {name}") for name, value in choices.items()})
    keys, lay_out = _LAYOUTS[rules.game]
    mapping(data, "The scenario", (*KEYS, *keys))
    game = lay_out(data, theme, rules, whole(data.get("seed", 0), "'seed'", -(10**19), 10**19))
    return replace(theme, board=game.board), game


def _take_steps(steps: list[str], theme: Theme, game: Game) -> None:
    paid: Move | None = None
    for place, step in enumerate(steps, 1):
        names = names_in(theme, game)
        first, _, rest = step.strip().partition(" ")
        try:
            if first == "not" and "not" not in names.players:
                _must_refuse(rest, names, game)
                continue
            move = parse_move(step, game.rules, names)
            # Shots that cover a debt also pay it. A scenario may still spell out that `pay`.
            if move == paid and game.check(move):
                paid = None
                continue
            in_debt = game.decision is not None and game.decision.asks == "debt"
            game.apply(move)
            paid = Move(move.seat, "pay") if in_debt and move.verb == "shot" else None
        except IllegalMove as error:
            reason = Wording(theme, names.players).reason(error.reason)
            raise InputError(f"step {place}, '{step}', is refused: {reason}") from None
        except InputError as error:
            raise InputError(f"step {place}, '{step}': {error}") from None


def _must_refuse(step: str, names: Names, game: Game) -> None:
    """A slip in the player's name or the verb is an error, or the step would pass without testing anything."""
    try:
        move = parse_move(step, game.rules, names)
    except Misspelt:
        raise
    except NotationError:
        return
    if not game.check(move):
        raise InputError("The move should be refused, but is legal.")
