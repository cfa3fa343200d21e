"""The names of choices that several screens offer."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

SITTERS = {"": "Person", "easy": "Computer, easy", "normal": "Computer, normal", "hard": "Computer, hard"}
SHOTS = {"drink": "Shot: a drink", "soft drink": "Shot: a soft drink", "dare": "Shot: a dare"}


def stepped(values: Iterable[T], value: T, way: int) -> T:
    """The next value or the one before, round and round."""
    ring = list(values)
    return ring[(ring.index(value) + way) % len(ring)] if value in ring else ring[0]
