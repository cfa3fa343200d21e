"""How a verb's arguments are written. Each game's notation is a table of these forms."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from opoly_desktop.errors import InputError, did_you_mean

Args = tuple[Any, ...]


class NotationError(InputError):
    """The text is not a move."""


class Names(NamedTuple):
    """What the players, the spaces and the tokens are called, each in their order."""

    players: Sequence[str]
    spaces: Sequence[str] = ()
    tokens: Sequence[str] = ()

    def seat(self, word: str) -> int:
        return find(word, self.players, "player")

    def space(self, word: str) -> int:
        """By number or by name. A number that is too large for the board may still be a name."""
        if not re.fullmatch(r"-?[0-9]{1,9}", word):
            return find(word, self.spaces, "space")
        if 0 <= int(word) < len(self.spaces):
            return int(word)
        if word in self.spaces:
            return self.spaces.index(word)
        raise NotationError(f"The board has no space {word}: they go from 0 to {len(self.spaces) - 1}.")

    def token(self, word: str) -> str:
        return self.tokens[find(word, self.tokens, "token")]


def find(word: str, names: Sequence[str], what: str) -> int:
    """The place of a name, in any case unless two differ by case alone."""
    if word in names:
        return names.index(word)
    for place, name in enumerate(names):
        if name.casefold() == word.casefold():
            return place
    raise NotationError(f"There is no {what} '{word}'.{did_you_mean(word, names)}")


def number(word: str) -> int:
    """`1500`, `1,500` or `$1500`."""
    if not re.fullmatch(r"\$?-?([0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3})", word):
        raise NotationError(f"'{word}' is not a whole number.")
    return int(word.lstrip("$").replace(",", ""))


def _as_written(_: Names, *args: Any) -> Args:
    return args


class Form(NamedTuple):
    usage: str = ""
    """The arguments, as a message shows them."""
    counts: Sequence[int] = (0,)
    """How many words may follow the verb."""
    read: Callable[..., Args] = _as_written
    """Called with the names and each word. Returns the move's arguments, or raises `NotationError`."""
    write: Callable[..., Sequence[object]] = _as_written
    """Called with the names and each argument. Returns the words."""
    by_chance: bool = False
    """The arguments are what chance decided, so only a scenario or a record may give them."""


ANY_NUMBER = range(1000)
BARE = Form()
ROLL = Form("[DIE DIE]", (0, 2), lambda _, *dice: tuple(map(number, dice)), by_chance=True)
