"""Facts about what happened, with no words in them."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

E = TypeVar("E")


@dataclass_transform()
def event(cls: type[E]) -> type[E]:
    return dataclass(slots=True)(cls)


@dataclass(slots=True)
class Event:
    reveals: ClassVar[bool] = False
    """Whether it tells a player something new, so that undo must stop here."""
    after: Any = field(default=None, kw_only=True, repr=False, compare=False)
    """A copy of the public table just after this event. The screen shows these in turn, so it needs no rules."""

    def seen_by(self, seat: int | None) -> Self:
        """The event without what that seat, or an onlooker, may not know."""
        return self


@event
class TurnBegan(Event):
    seat: int


@event
class GameEnded(Event):
    winners: tuple[int, ...]
    why: str
