"""Written positions: a table, some moves, and what should hold after them."""

from opoly_desktop.scenarios.expecting import unmet
from opoly_desktop.scenarios.playing import play
from opoly_desktop.scenarios.reading import Scenario, ScenarioError, read_scenarios

__all__ = ["Scenario", "ScenarioError", "play", "read_scenarios", "unmet"]
