"""What is wrong with a theme, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from opoly_desktop.errors import InputError

_MOST_MISTAKES = 300


class Place(NamedTuple):
    file: str
    line: int = 1


class Problem(NamedTuple):
    file: str
    line: int
    """0 for a warning about a whole picture."""
    message: str
    """What is wrong, and how to mend it."""
    warning: bool = False
    """The theme plays, but this would spoil it."""

    def __str__(self) -> str:
        text = f"{self.file}{f':{self.line}' * bool(self.line)}: {'warning: ' * self.warning}{self.message}"
        return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


class ThemeError(InputError):
    """Every mistake in a theme. `problems` is empty if there is no such theme."""

    def __init__(self, problems: Iterable[Problem] = (), message: str = "") -> None:
        self.problems = tuple(problems)
        super().__init__(message or "\n".join(map(str, self.problems)))

    def __reduce__(self) -> tuple[object, ...]:
        return ThemeError, (self.problems, str(self))


def refusal(place: Place, message: str) -> ThemeError:
    """A mistake after which nothing more can be read."""
    return ThemeError([Problem(*place, message)])


class Report:
    """Gathers problems, so that a reader can carry on and tell them all at once."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.dropped: set[Place] = set()
        """Lines that could not be read. That has been told, and no more can be known of them."""

    def mistake(self, place: Place, message: str) -> None:
        if place in self.dropped:
            return
        self.problems.append(Problem(*place, message))
        if len(self.problems) >= _MOST_MISTAKES:
            enough = Problem(*place, f"That makes {_MOST_MISTAKES} mistakes. Mend these, and check again.")
            raise ThemeError((*self.in_order(), enough))

    def warn(self, place: Place, message: str) -> None:
        self.problems.append(Problem(*place, message, warning=True))

    @property
    def failed(self) -> bool:
        return any(not problem.warning for problem in self.problems)

    def in_order(self) -> tuple[Problem, ...]:
        return tuple(sorted(dict.fromkeys(self.problems), key=lambda problem: (problem.file, problem.line)))


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    return f"'{text}'" if len(text) <= 50 else f"'{text[:47]}...'"
