"""Every scenario in this folder: a sentence of the rules, as a player could read it."""

from pathlib import Path

import pytest

from opoly_desktop.scenarios import play, read_scenarios, unmet

FILES = ("turns", "deeds", "debts", "house-rules", "horses", "hometown", "bars")
SCENARIOS = [scenario for name in FILES for scenario in read_scenarios(Path(__file__).with_name(f"{name}.yaml"))]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: f"{scenario.file.stem}: {scenario.title}")
def test_rule(scenario):
    assert unmet(scenario, *play(scenario)) is None
