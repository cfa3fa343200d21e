"""How alike two colours look, and colours for groups that give none."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

_PALETTE = (
    "#8a5634", "#8cc7e3", "#d9649b", "#ec8a2b", "#c9362c", "#f2cb3c", "#35894c", "#27509b",
    "#7b4bb0", "#1fa6a0", "#a8cf45", "#7a1f3d", "#f4b9a7", "#6b7785", "#b9a3e3", "#6f6f1f",
)  # fmt: skip
_LEAST_DIFFERENCE = 0.06
"""In Oklab, where 0.02 can just be seen side by side."""


def are_alike(first: str, second: str) -> bool:
    return _difference(first, second) < _LEAST_DIFFERENCE


def contrast(first: str, second: str) -> float:
    """From 1 to 21, as WCAG measures it."""
    dark, light = sorted(_luminance(colour) + 0.05 for colour in (first, second))
    return light / dark


def spare_colours(taken: Iterable[str]) -> Iterator[str]:
    """The palette's, and after those always the colour that is least like any so far."""
    used = list(taken)
    for colour in _PALETTE:
        if not any(are_alike(colour, other) for other in used):
            used.append(colour)
            yield colour
    grid = [f"#{bytes(parts).hex()}" for parts in product(range(32, 225, 48), repeat=3)]
    while True:
        used.append(max(grid, key=lambda colour: min(_difference(colour, other) for other in used)))
        yield used[-1]


def _difference(first: str, second: str) -> float:
    return math.dist(_oklab(first), _oklab(second))


def _linear(colour: str) -> list[float]:
    parts = (byte / 255 for byte in bytes.fromhex(colour[1:7]))
    return [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]


def _mixed(rows: tuple[tuple[float, ...], ...], parts: list[float]) -> list[float]:
    return [sum(share * part for share, part in zip(row, parts, strict=True)) for row in rows]


def _luminance(colour: str) -> float:
    return _mixed(((0.2126, 0.7152, 0.0722),), _linear(colour))[0]


@lru_cache(maxsize=512)
def _oklab(colour: str) -> list[float]:
    cones = _mixed(((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.63)), _linear(colour))
    rows = (0.2105, 0.7936, -0.0041), (1.978, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087)
    return _mixed(rows, [math.cbrt(cone) for cone in cones])
