"""The one kind of error that is the input's fault, not the program's."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """A wrong flag, theme, save or scenario. The message is for the user, and names the cause."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence with a leading space that suggests the nearest choice, or nothing if none is near."""
    by_folded = {choice.casefold(): choice for choice in choices}
    near = get_close_matches(word.casefold(), by_folded, n=1)
    return f" Did you mean '{by_folded[near[0]]}'?" if near else ""
