"""Colours, written `#rrggbb` or `#rrggbbaa`."""

from functools import lru_cache

from opoly_desktop.themes.palette import contrast as contrast

WHITE, BLACK = "#ffffff", "#000000"
GOOD, BAD = "#2f9e5b", "#c2362f"
GOLD = "#f3c64f"
SEAT_COLOURS = ("#e8453c", "#2f8df0", "#f7c331", "#35b860", "#b266ea", "#ff8a2b", "#25c8d0", "#f777b8")


@lru_cache(maxsize=1024)
def channels(colour: str) -> tuple[int, int, int, int]:
    r, g, b, a = bytes.fromhex(colour[1:].ljust(8, "f"))
    return r, g, b, a


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """`share` of the way from one colour to the other."""
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(channels(colour), channels(other), strict=True)).hex()


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(max(0, min(1, opacity)) * 255):02x}"


@lru_cache(maxsize=512)
def ink_on(background: str) -> str:
    """White where it can be read, and otherwise a very dark shade of the background."""
    return WHITE if contrast(WHITE, background) >= 4.5 else legible(mix(background, BLACK, 0.82), background)


@lru_cache(maxsize=512)
def plate(colour: str) -> str:
    """A colour to write on. Middle tones suit neither white nor black, so they are deepened to take white."""
    return legible(colour, WHITE) if contrast(WHITE, colour) >= 3.3 else colour


@lru_cache(maxsize=512)
def legible(colour: str, background: str) -> str:
    """The nearest shade or tint of a colour with a contrast of 4.5:1 on the background."""
    pole = max(WHITE, BLACK, key=lambda pole: contrast(pole, background))
    shades = (mix(colour, pole, step / 25) for step in range(25))
    return next((shade for shade in shades if contrast(shade, background) >= 4.5), pole)


def is_dark(colour: str) -> bool:
    """Whether it takes white ink."""
    return ink_on(colour) == WHITE
