"""The shipped drawings that suit a place of the user's own: by a word in its name, or by choice."""

import re
from collections.abc import Collection
from pathlib import Path

from opoly_desktop.themes.model import Asset, Theme

_WORDS = {
    # The town's.
    "airport": "airport airfield aerodrome",
    "allotments": "allotment farm garden field orchard",
    "bakery": "bakery baker bakehouse cake",
    "bandstand": "bandstand park common green square cricket",
    "barber": "barber hairdresser salon",
    "beach": "beach sand shore seafront seaside",
    "bridge": "bridge river brook canal",
    "bus-stop": "bus coach",
    "castle": "castle fort fortress",
    "chip-shop": "chip chippy fish takeaway",
    "church": "church chapel cathedral abbey minster",
    "cinema": "cinema movie picturehouse",
    "clock-tower": "clock tower",
    "fire-station": "fire",
    "florist": "florist flower",
    "football-ground": "football ground stadium pitch soccer rugby sport",
    "golf-course": "golf",
    "gym": "gym fitness",
    "harbour": "harbour harbor dock quay wharf port pier marina",
    "high-street": "high main parade precinct mall arcade shopping",
    "hill": "hill mound tor moor ridge crag",
    "home": "home house cottage",
    "hospital": "hospital infirmary clinic surgery doctor",
    "hotel-inn": "hotel hostel motel",
    "lake": "lake loch pond reservoir",
    "launderette": "launderette laundry laundromat",
    "library": "library bookshop book",
    "lido": "lido pool bath swimming leisure",
    "market": "market supermarket shop store",
    "monument": "monument memorial statue column",
    "mountain": "mountain mount peak",
    "museum": "museum gallery bank",
    "offices": "office business tower skyscraper",
    "palace": "palace manor mansion",
    "park": "park meadow common green garden heath",
    "pet-shop": "pet dog cat kennel vet",
    "playground": "playground nursery recreation",
    "police-station": "police",
    "post-office": "post",
    "pub": "pub inn tavern arms",
    "railway-station": "railway station train",
    "restaurant": "restaurant pizza pizzeria diner bistro",
    "school": "school academy college university",
    "sweet-shop": "sweet candy chocolate",
    "tea-room": "tea tearoom cafe café coffee",
    "theatre": "theatre theater playhouse opera",
    "town-hall": "hall council guildhall",
    "windmill": "windmill mill",
    "woods": "wood forest copse",
    "zoo": "zoo safari",
    # The city's.
    "beacon-point": "lighthouse beacon",
    "belfry-hill": "church chapel cathedral abbey minster",
    "bullion-square": "bank",
    "carousel-circus": "fair fairground funfair carousel circus",
    "cockle-walk": "beach sand shore seafront",
    "foundry-yard": "factory foundry work mill industrial",
    "fountain-court": "fountain square plaza",
    "jazz-alley": "jazz music nightclub",
    "kipper-lane": "fish chip chippy",
    "matinee-street": "cinema theatre theater playhouse opera",
    "motor-mile": "garage motor car",
    "museum-parade": "museum gallery",
    "peacock-drive": "zoo",
    "regatta-road": "marina lake sailing bay",
    "rivet-bridge": "bridge",
    "teacup-row": "tea tearoom cafe café coffee",
    "tugboat-wharf": "dock harbour harbor quay wharf port",
    "tulip-market": "garden park flower florist",
    "velvet-arcade": "arcade mall shop store boutique",
    "zenith-heights": "tower skyscraper",
}
_VAGUE = "shop store station hall ground square green park house home high main office hill manor mount port lake"
"""A fire station is not a station, nor a fish shop just a shop. Otherwise the last word says what it is."""
_ENDING = re.compile(r"\w{3}(market|bridge|hill|wood|field|church|mill|park|castle)$")
"""Failing any whole word, Haymarket is a market. Cambridge Road is not a bridge."""
_TOWNS = "hometown", "classic"
_ON_PAPER = *_TOWNS, "horses"
"""The themes whose drawings suit any board. Neon needs the dark."""
_PARTS = ("-mark", "-bars", "-bench", "-cell")


def likeness(name: str, home: str, used: Collection[Asset | None]) -> Asset | None:
    """The drawing that a place's name calls for: one not yet used if there is one, and in the style of its `home`."""
    words = [form for word in re.findall(r"\w+", name.casefold())[::-1] for form in (word, word.removesuffix("s"))]
    endings = _ENDING.findall(name.casefold())
    for word in *sorted(words, key=_VAGUE.split().__contains__), *endings:
        files = [f"art/spaces/{drawing}.svg" for drawing, suited in _WORDS.items() if word in suited.split()]
        anywhere = (Asset(style, file) for style in _TOWNS for file in files if home in _TOWNS)
        if found := [drawing for drawing in anywhere if drawing.path.is_file()]:
            return min(found, key=lambda drawing: (drawing in used, drawing.home != home, drawing.path.stem != word))
    return None


def subjects(drawing: Path) -> str:
    """The words by which a shipped drawing can be found."""
    plain = "house home cottage street road flats" * drawing.stem.startswith("lot-")
    plain += "pub inn tavern beer wine cocktail drink neon sign" * drawing.stem.startswith("bar-")
    return f"{drawing.stem} {_WORDS.get(drawing.stem, plain)}"


def drawings_for(theme: Theme, role: str) -> list[Path]:
    """All the shipped drawings of `spaces` or `tokens`: the theme's own style first, and plain streets last."""
    pictures = filter(None, (look.picture for look in theme.spaces))
    homes = dict.fromkeys([*(each.home for each in pictures if each.home and each.is_shipped), *_ON_PAPER])
    found = (path for home in homes for path in sorted(Asset(home, f"art/{role}").path.glob("*.svg")))
    return sorted((path for path in found if not path.stem.endswith(_PARTS)), key=lambda path: path.stem[:4] == "lot-")
