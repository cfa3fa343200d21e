"""What every computer player offers."""

from abc import ABC, abstractmethod
from typing import Any

from opoly_desktop.engine import Move, Reason, View

LEVELS = ("easy", "normal", "hard", "random")
QUITTING = ("resign", "leave")
"""Always legal, and never suggested."""


class Computer(ABC):
    """Its moves depend on its seed and the view alone, so a loaded game plays on as the saved one would have."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    @abstractmethod
    def choose(self, view: View[Any]) -> Move:
        """A legal move, for a seat whose answer is awaited."""

    def interject(self, view: View[Any]) -> Move | None:
        """A move out of turn, for a seat that `Game.eager` lists."""
        return None

    def explain(self, view: View[Any], move: Move) -> Reason | None:
        """One line on why it chose that move in this view: the text of a hint, or of a refused offer."""
        return None
