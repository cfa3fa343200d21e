"""Comparing a final position with what its scenario expects."""

import json
from collections.abc import Iterator
from typing import Any

from opoly_desktop.engine import TABLE, Game
from opoly_desktop.errors import InputError, did_you_mean
from opoly_desktop.games.notation import Names
from opoly_desktop.games.position import position
from opoly_desktop.scenarios.playing import names_in
from opoly_desktop.scenarios.reading import Scenario, ScenarioError
from opoly_desktop.scenarios.values import FLAGS, mapping, shown
from opoly_desktop.themes.model import Theme

_MOST_SHOWN = 200


def unmet(scenario: Scenario, theme: Theme, game: Game) -> ScenarioError | None:
    """An error that lists each expectation that fails, if any does."""
    try:
        expected = mapping(scenario.data.get("expect"), "'expect'")
        found = position(game, TABLE)
        for name, player in position(game)["players"].items():  # An onlooker sees no hands.
            found["players"][name] |= player
        differences = list(_differences(expected, found, (), names_in(theme, game)))
    except InputError as error:
        return scenario.error(error)
    steps = scenario.data.get("steps")
    when = f"after the last step, '{steps[-1]}'" if steps else "at the start"
    return scenario.error(f"{when}: {' '.join(differences)}") if differences else None


def _differences(expected: Any, found: Any, path: tuple[str, ...], names: Names) -> Iterator[str]:
    """A mapping may leave keys out. `owns` and lists are compared whole."""
    field = path[2] if len(path) == 3 and path[0] == "players" else None
    if field == "owns" and isinstance(expected, dict):
        expected = {str(names.space(space)): state for space, state in expected.items()}
    elif field == "at" and isinstance(expected, str):
        expected = names.space(expected)
    elif isinstance(found, bool) and isinstance(expected, str):
        expected = FLAGS.get(expected.lower(), expected)
    elif isinstance(expected, dict) and isinstance(found, dict) and (expected or field != "sets"):
        for key, value in expected.items():
            if key in found:
                yield from _differences(value, found[key], (*path, key), names)
            else:
                yield f"The position has no {'.'.join((*path, key))}.{did_you_mean(key, found)}"
        return
    elif isinstance(expected, list):
        expected = [str(item) if isinstance(item, int) and path[-1] != "dice" else item for item in expected]
    if expected != found or isinstance(expected, bool) != isinstance(found, bool):
        yield f"{'.'.join(path)} should be {_written(expected)}, but is {_written(found)}."


def _written(value: object) -> str:
    """As JSON, and briefly: aliases can make a short file stand for an endless value."""
    text = ""
    try:
        for piece in json.JSONEncoder(ensure_ascii=False, default=str).iterencode(value):
            if len(text := text + piece) > _MOST_SHOWN:
                return f"{text[:_MOST_SHOWN]}..."
    except ValueError:
        return shown(value)
    return text
