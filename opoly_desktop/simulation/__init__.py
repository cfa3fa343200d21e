"""Many games between computer players, on the same engine that the window uses."""

from opoly_desktop.simulation.pool import simulate
from opoly_desktop.simulation.series import Series, Tally

__all__ = ["Series", "Tally", "simulate"]
