"""Puts a sentence that is already written into the words of another look of the same board."""

import re
from collections.abc import Callable

from opoly_desktop.words.wording import Wording, capital, with_article


def translator(old: Wording, new: Wording) -> Callable[[str], str]:
    terms = {before: after for before, after in zip(_terms(old), _terms(new), strict=True) if before}
    names = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    money = r"(?P<sum>\d+(?:,\d{3})*)".join(map(re.escape, old.signs))
    pattern = re.compile(rf"(?<!\w)(?:{money}|{names})(?!\w)")

    def swap(found: re.Match[str]) -> str:
        return new.money(int(found["sum"].replace(",", ""))) if found["sum"] else terms[found[0]]

    return lambda text: pattern.sub(swap, text)


def _terms(wording: Wording) -> list[str]:
    """In the same order for every look. Of two that are spelt alike the later counts, so players keep their names."""
    theme, words = wording.theme, wording.words.values()
    names = [theme.groups[group].name for group in theme.board.groups]
    names += [theme.decks[deck].name for deck in theme.board.decks]
    names += [space.name for space in theme.spaces]
    return [*map(capital, words), *map(with_article, words), *words, *names, *wording.players]
