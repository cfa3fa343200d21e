"""Reads a theme's text to the end, whatever slips it has, so that all can be told at once."""

from functools import lru_cache
from typing import NamedTuple

from opoly_desktop.themes.document import BadLineError, Node, parse
from opoly_desktop.themes.mending import mend
from opoly_desktop.themes.problems import Problem, ThemeError, quoted
from opoly_desktop.themes.slips import Line, find_slips, without_comment

_MOST_PASSES, _MOST_CHARACTERS = 25, 200_000
"""Each line that cannot be read costs another pass over the whole text."""


class Proof(NamedTuple):
    document: Node
    text: str
    """The mended text that it was read from."""
    problems: tuple[Problem, ...]
    dropped: frozenset[int]
    """The lines whose values could not be read, and are left empty."""


@lru_cache(maxsize=8)  # The editor reads the same few texts again for each change.
def proofread(text: str, file: str) -> Proof:
    """Raises `ThemeError` if it cannot get to the end."""
    proofs, failures = [], []
    for tab in (2, 4, 8) if "\t" in text else (2,):
        try:
            proofs.append(_proofread(text, file, tab))
        except ThemeError as error:
            failures.append(error)
        if proofs and not proofs[-1].problems:
            break
    if not proofs:
        raise failures[0]
    return min(proofs, key=lambda proof: len(proof.problems))


def _proofread(text: str, file: str, tab: int) -> Proof:
    typed, problems, dropped = text.split("\n"), dict[int, Problem](), set[int]()

    def note(number: int, advice: str) -> None:
        line = quoted(without_comment(typed[number - 1]))
        problems.setdefault(number, Problem(file, number, f"{line}{advice}"))

    for _ in range(max(1, min(_MOST_PASSES, _MOST_CHARACTERS // (len(text) + 1)))):
        text = mend(text, tab)
        lines = text.split("\n")
        if slips := find_slips(text):
            for number, advice, mended in slips:
                note(number, f" {advice}")
                lines[number - 1] = mended
            text = mend("\n".join(lines))
            lines = text.split("\n")
        try:
            return Proof(parse(text, file), text, tuple(problems.values()), frozenset(dropped))
        except BadLineError as error:
            number = min(error.line, len(typed))
            note(number, f": {error}")
        if not lines[number - 1]:
            break
        emptied = str(Line.of(number, lines[number - 1])._replace(value=""))
        lines[number - 1] = "" if number in dropped else emptied.rstrip()
        dropped.add(number)
        text = "\n".join(lines)
    raise ThemeError(sorted(problems.values()))
