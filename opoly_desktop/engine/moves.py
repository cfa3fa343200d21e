"""What a player asks to do, and why they may not."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

TABLE = -1
"""The seat of moves that no player makes: `clock`, `finish` and `join`."""
_NUMBERED = {"player": "seat", "other": "seat", "space": "space"}


class Move(NamedTuple):
    """`Move(0, "build", (39,))`. Arguments are numbers, strings and tuples of them, so a move is plain JSON."""

    seat: int
    verb: str
    args: tuple[Any, ...] = ()


usual_move = lru_cache(maxsize=1024)(Move)
"""For the moves that come again and again. It is quicker than `Move`, and a long record of them takes little room."""


class Reason:
    """A sentence with gaps, which a theme fills in its own words.

    `Reason("{player} has no {house} on {space}.", player=0, space=39)`. The facts `player` and `other` are seats,
    `space` is a space's number, `group` a group's id, and `amount` and `limit` are money. Any other fact is shown
    as it is, and a gap with no fact is one of the theme's words.
    """

    __slots__ = ("facts", "template")

    def __init__(self, template: str, **facts: object) -> None:
        self.template = template
        self.facts = facts

    def __repr__(self) -> str:
        return f"Reason({self.template!r}, {self.facts})"


class IllegalMove(Exception):
    """The move was refused, and nothing changed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        """With no theme to word it, seats and spaces go by their numbers."""
        facts = self.reason.facts
        shown = {key: f"{_NUMBERED[key]} {value}" if key in _NUMBERED else value for key, value in facts.items()}
        return re.sub(r"\{(\w+)\}", lambda gap: str(shown.get(gap[1], gap[1])), self.reason.template)
