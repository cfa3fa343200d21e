"""The shipped drawings that suit a place of the user's own: by a word in its name, or by choice."""

import re
from pathlib import Path

from opoly_desktop.themes.model import Asset, Theme

_WORDS = {
    # The town's.
    "allotments": "allotment farm garden field orchard meadow",
    "bakery": "bakery baker bakehouse cake",
    "bandstand": "bandstand park common green square",
    "barber": "barber hairdresser salon",
    "bus-stop": "bus coach",
    "chip-shop": "chip chippy fish takeaway",
    "cinema": "cinema movie picturehouse",
    "fire-station": "fire",
    "florist": "florist flower",
    "football-ground": "football ground stadium pitch soccer rugby cricket sport",
    "launderette": "launderette laundry laundromat",
    "library": "library bookshop book",
    "lido": "lido pool bath swimming leisure",
    "market": "market supermarket shop store",
    "museum": "museum gallery bank",
    "playground": "playground nursery recreation",
    "post-office": "post",
    "railway-station": "railway station train",
    "school": "school academy college university",
    "sweet-shop": "sweet candy chocolate",
    "tea-room": "tea tearoom cafe café coffee",
    "theatre": "theatre theater playhouse opera",
    "town-hall": "hall council guildhall",
    "windmill": "windmill mill",
    # The city's.
    "beacon-point": "lighthouse beacon",
    "belfry-hill": "church chapel cathedral abbey minster",
    "bullion-square": "bank",
    "carousel-circus": "fair fairground funfair carousel circus playground",
    "cockle-walk": "beach sand shore seafront",
    "foundry-yard": "factory foundry work mill industrial",
    "fountain-court": "fountain square plaza",
    "jazz-alley": "jazz music club",
    "kipper-lane": "fish chip chippy",
    "matinee-street": "cinema theatre theater playhouse opera",
    "motor-mile": "garage motor car",
    "museum-parade": "museum gallery library hall university college",
    "peacock-drive": "zoo",
    "regatta-road": "marina lake river sailing bay",
    "rivet-bridge": "bridge",
    "teacup-row": "tea tearoom cafe café coffee",
    "tugboat-wharf": "dock harbour harbor quay wharf port",
    "tulip-market": "garden park flower florist market",
    "velvet-arcade": "arcade mall shop store boutique",
    "zenith-heights": "tower skyscraper",
}
_VAGUE = ("shop", "store", "station", "hall", "ground", "square", "green", "park")
"""A fire station is not a station, nor a fish shop just a shop."""
_ON_PAPER = "hometown", "classic", "horses"
"""The themes whose drawings suit any board. Neon needs the dark."""
_PARTS = ("-mark", "-bars", "-bench", "-cell")


def likenesses(name: str) -> list[str]:
    """The names of the drawings that a place's name calls for, the best first."""
    words = [form for word in re.findall(r"\w+", name.casefold()) for form in (word, word.removesuffix("s"))]
    best_first = sorted(words, key=_VAGUE.__contains__)
    return [drawing for word in best_first for drawing, suited in _WORDS.items() if word in suited.split()]


def subjects(drawing: Path) -> str:
    """The words by which a shipped drawing can be found."""
    return f"{drawing.stem} {_WORDS.get(drawing.stem, '')}"


def drawings_for(theme: Theme, role: str) -> list[Path]:
    """All the shipped drawings of `spaces` or `tokens`, those in the theme's own style first."""
    pictures = filter(None, (look.picture for look in theme.spaces))
    homes = dict.fromkeys([*(each.home for each in pictures if each.home and each.is_shipped), *_ON_PAPER])
    found = (path for home in homes for path in sorted(Asset(home, f"art/{role}").path.glob("*.svg")))
    return [path for path in found if not path.stem.endswith(_PARTS) and not path.stem.startswith("lot-")]
