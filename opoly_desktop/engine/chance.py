"""Dice and shuffles, from a source whose whole state is one number."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Self

# Knuth's 64-bit congruential generator. Only its high half is used: the low bits have short periods.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = 2**64 - 1
_THROWS = tuple((a, b) for a in range(1, 7) for b in range(1, 7))


@dataclass(slots=True)
class Chance:
    state: int

    @classmethod
    def seeded(cls, *seed: int | str) -> Self:
        """Neighbouring seeds give unrelated games: `Chance.seeded(7)`, `Chance.seeded(7, "seat", 2)`."""
        return cls(int.from_bytes(blake2b(repr(seed).encode(), digest_size=8).digest(), "big"))

    def below(self, limit: int) -> int:
        self.state = state = (self.state * _MULTIPLIER + _INCREMENT) & _MASK
        return (state >> 32) * limit >> 32

    def dice(self) -> tuple[int, int]:
        return _THROWS[self.below(36)]

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
