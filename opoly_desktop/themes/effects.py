"""A card's effect as a plain phrase, read and written."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from opoly_desktop.errors import InputError, did_you_mean
from opoly_desktop.games.track.board import Effect
from opoly_desktop.themes import limits
from opoly_desktop.themes.files import loosely
from opoly_desktop.themes.problems import quoted
from opoly_desktop.themes.shapes import Number, tidy


class Phrase(NamedTuple):
    words: str
    example: tuple[int, ...]
    help: str
    games: tuple[str, ...] = ("board", "bars")


PHRASES = {
    "collect": Phrase("collect {}", (50,), "The bank pays the player."),
    "pay": Phrase("pay {}", (15,), "The player pays a fine."),
    "pay-each": Phrase("pay each {}", (50,), "The player pays every other player."),
    "collect-each": Phrase("collect {} from each", (10,), "Every other player pays the player."),
    "advance": Phrase("advance to {}", (39,), "Move forward to a space, given by its number or its name."),
    "back": Phrase("back {}", (3,), "Move back this many spaces."),
    "next-transport": Phrase("next transport", (), "Move to the next transport, and pay double.", ("board",)),
    "next-utility": Phrase("next utility", (), "Move to the next utility, and pay ten times a roll.", ("board",)),
    "go-to-jail": Phrase("go to jail", (), "Go straight to jail."),
    "jail-card": Phrase("jail card", (), "The player keeps the card, to get out of jail.", ("board",)),
    "repairs": Phrase("repairs {} {}", (25, 100), "Pay for each house, and for each hotel.", ("board",)),
    "task": Phrase("task {} {}", (10, 20), "Do what the text says for a reward, or pay a fine."),
}
"""By the kind of effect."""

_OTHER_WORDS = {
    "(?:go|move|jump|fly|walk)(?: back| forward| straight)? to(?! jail| (?:the )?next)|goto": "advance to",
    "(?:go|move|advance) to (?:the )?(?:next|nearest)": "next",
    "(?:go|move) back": "back",
    "win|get|gain|earn|receive|take": "collect",
    "lose|fine|spend|give": "pay",
}
_PATTERNS = {
    kind: re.compile(
        phrase.words.replace(" ", "[ -]" if not phrase.example else " ").replace("{}", r"(\S*\d\S*?),?"), re.I
    )
    for kind, phrase in PHRASES.items()
    if kind != "advance"
}


def parse_effect(phrase: str, names: Sequence[str] = ()) -> Effect:
    """`parse_effect("repairs 25 100")`. `advance to` needs the `names` of the board's spaces. Raises `InputError`."""
    phrase = tidy(phrase)
    if phrase.lower().startswith("advance to "):
        return Effect("advance", (find_space(phrase[len("advance to ") :], names),))
    for kind, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(phrase.removesuffix(".")):
            number = Number(1, limits.SPACES[1]) if kind == "back" else Number()
            return Effect(kind, tuple(map(number.parse, found.groups())))
    examples = [write_effect(Effect(kind, each.example)) for kind, each in PHRASES.items()]
    hint = _hint(phrase, names) or f" Write one like these: {', '.join(examples)}."
    raise InputError(f"{quoted(phrase)} is not an effect.{hint}")


def _hint(phrase: str, names: Sequence[str]) -> str:
    """The nearest effect, with the writer's own numbers or space."""
    for theirs, ours in _OTHER_WORDS.items():
        phrase = re.sub(f"^(?:{theirs}) ", f"{ours} ", phrase, flags=re.IGNORECASE)
    phrase = re.sub(r"[$£€¥₹]|(?<=\d),(?=\d{3})| (?:spaces?|squares?)\b", "", phrase)
    numbers = re.findall(r"\d+", phrase)
    choices = [
        each.words.format(*numbers if len(numbers) == len(each.example) else each.example) for each in PHRASES.values()
    ]
    if phrase.startswith("advance to ") and not phrase[len("advance to ") :].isdecimal():
        goal = phrase[len("advance to ") :]
        near = get_close_matches(goal.casefold(), by_folded := {name.casefold(): name for name in names}, n=1)
        if goal.casefold() == "jail":
            return " Did you mean 'go to jail'?"
        return f" Did you mean 'advance to {by_folded[near[0]] if near else goal}'?"
    return did_you_mean(phrase, choices)


def with_number(effect: Effect, which: int, value: int) -> Effect:
    return Effect(effect.kind, (*effect.numbers[:which], value, *effect.numbers[which + 1 :]))


def write_effect(effect: Effect) -> str:
    return PHRASES[effect.kind].words.format(*effect.numbers)


def find_space(written: str, names: Sequence[str]) -> int:
    """A space by its number or its name. `007` is a name if a space has it. Raises `InputError`."""
    is_number = written.isdecimal() and len(written) < 10
    if is_number and written == str(int(written)) and int(written) < (len(names) or limits.SPACES[1]):
        return int(written)
    found = [at for at, name in enumerate(names) if name == written] or [
        at for at, name in enumerate(names) if loosely(name) == loosely(written)
    ]
    if len(found) > 1:
        raise InputError(f"Spaces {', '.join(map(str, found))} are all called {quoted(written)}. Give the number.")
    if found:
        return found[0]
    if is_number and int(written) < len(names):
        return int(written)
    numbers = f" Give a space's name, or its number from 0 to {(len(names) or limits.SPACES[1]) - 1}."
    raise InputError(f"The board has no space {quoted(written)}.{did_you_mean(written, names) or numbers}")
