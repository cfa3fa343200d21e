"""`opoly scenario`: plays written positions and checks what they expect."""

import argparse
import json
import sys

from opoly_desktop.games.position import position
from opoly_desktop.scenarios import Scenario, ScenarioError, play, read_scenarios, unmet
from opoly_desktop.words.wording import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="YAML files of scenarios, divided by ---")
    parser.add_argument("--json", action="store_true", help="print each final position on a line of its own")


def run(args: argparse.Namespace) -> int:
    """One that fails does not stop the rest."""
    scenarios = [scenario for file in args.files for scenario in read_scenarios(file)]
    failed = 0
    for scenario in scenarios:
        if error := _play(scenario, args.json):
            failed += 1
            print(error, file=sys.stderr)
    if not args.json:
        print(f"{counted(len(scenarios) - failed, 'scenario')} passed{f', {failed} failed' if failed else ''}.")
    return 1 if failed else 0


def _play(scenario: Scenario, as_json: bool) -> ScenarioError | None:
    try:
        theme, game = play(scenario)
    except ScenarioError as error:
        return error
    if as_json:
        print(json.dumps(position(game)))
    return unmet(scenario, theme, game)
