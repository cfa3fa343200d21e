"""A theme once it has been read: a board for the rules, and a look for the screen, joined by numbers and ids."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from opoly_desktop.folders import shipped
from opoly_desktop.games.options import Choices, RuleError, Value, with_choices, with_preset
from opoly_desktop.games.rules import DEAL, RULE_SETS, Rules
from opoly_desktop.games.track.board import Board

FONTS = (
    "Josefin Sans",
    "Alfa Slab One",
    "Fredoka",
    "Righteous",
    "Yellowtail",
    "Jost",
    "Bitter",
    "Nunito",
    "Barlow Semi Condensed",
)


class Asset(NamedTuple):
    """A picture, sound or font. It may have gone since a game was saved."""

    home: str
    """A shipped theme's name, a theme's absolute folder, or nothing for the shared assets."""
    file: str

    @property
    def path(self) -> Path:
        return (shipped("themes") / self.home if self.home else shipped("assets")) / self.file

    @property
    def is_shipped(self) -> bool:
        return not Path(self.home).is_absolute()

    @property
    def is_drawing(self) -> bool:
        return self.file.lower().endswith((".svg", ".svgz"))


def shared(name: str) -> Asset:
    """One of the drawings that every theme has."""
    return Asset("", f"art/{name}.svg")


@dataclass(frozen=True, slots=True)
class SpaceLook:
    name: str
    picture: Asset | None = None
    text: str = ""
    """What a task space asks."""
    later_texts: tuple[str, ...] = ()

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.text, *self.later_texts) if self.text else ()


@dataclass(frozen=True, slots=True)
class GroupLook:
    name: str
    colour: str
    """Every colour is `#rrggbb`."""


@dataclass(frozen=True, slots=True)
class DeckLook:
    name: str
    colour: str
    texts: tuple[str, ...]
    """The story on each of the board's cards, in their order, with gaps for `{space}` and the theme's words."""
    emblem: Asset | None = None
    back: Asset | None = None
    face: Asset | None = None


@dataclass(frozen=True, slots=True)
class Token:
    name: str
    about: str = ""
    colour: str = ""
    """Without one, a player has the colour of their seat."""
    picture: Asset | None = None


@dataclass(frozen=True, slots=True)
class Colours:
    table: str = "#10261d"
    paper: str = "#f6eed9"
    ink: str = "#1f2a24"
    panel: str = "#173a2c"
    chalk: str = "#f6eed9"
    accent: str = "#d4a548"
    title: str = "#f6eed9"


@dataclass(frozen=True, slots=True)
class Font:
    name: str
    """One of `FONTS`, unless there is a file."""
    file: Asset | None = None


@dataclass(frozen=True, slots=True)
class Theme:
    source: str
    """What loads it again: a shipped theme's name, or an absolute path."""
    name: str
    rule_set: str
    board: Board
    spaces: tuple[SpaceLook, ...]
    groups: dict[str, GroupLook]
    """One for each of `board.groups`."""
    decks: dict[str, DeckLook]
    tokens: tuple[Token, ...]
    about: str = ""
    adults: bool = False
    currency: str = "$"
    """Written before an amount, unless it has a gap for it: `{} kr`."""
    house_rules: dict[str, Value] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    """Only those that differ from `WORDS`. A plural is an `s` more, unless it is here too."""
    colours: Colours = Colours()
    display_font: Font = Font("Josefin Sans")
    text_font: Font = Font("Barlow Semi Condensed")
    art: dict[str, Asset] = field(default_factory=dict)
    """Any of `centre`, `table`, `house`, `hotel`, `bottle`, `card-face` and `deal-back`."""
    sounds: dict[str, Asset] = field(default_factory=dict)
    """Those that replace the shared ones, by name."""

    def rules(self, game: str = "board", preset: str | None = None, choices: Choices | None = None) -> Rules:
        """The theme's own rules, then a preset, then single choices. Raises `RuleError`."""
        if game not in ("board", "deal"):
            raise RuleError(f"There is no game '{game}'. The games are board and deal.")
        rules = DEAL if game == "deal" else with_choices(RULE_SETS[self.rule_set], self.house_rules)
        return with_choices(with_preset(rules, preset) if preset else rules, choices or {})

    def picture_of(self, kind: str) -> Asset | None:
        """That of the first space of a kind."""
        return next((self.spaces[at].picture for at in self.board.of_kind(kind)), None)

    def token(self, name: str) -> Token:
        return next((token for token in self.tokens if token.name == name), None) or Token(name)


WORDS = {
    "house": ("house", "houses"),
    "hotel": ("hotel", "hotels"),
    "jail": ("jail", "jails"),
    "jail_card": ("jail card", "jail_cards"),
    "lot": ("place", "lots"),
    "deed": ("deed", "deeds"),
    "transport": ("station", "transports"),
    "utility": ("utility", "utilities"),
    "tax": ("tax", "taxes"),
    "pot": ("pot", "pots"),
    "bank": ("bank", "banks"),
}
"""What a theme can rename: each key, with its plain word and the key of its plural."""
