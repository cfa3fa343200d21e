"""What the game remembers between runs."""

from dataclasses import dataclass, field

SPEEDS = ("relaxed", "brisk", "instant")


@dataclass(slots=True)
class RememberedPlayer:
    name: str
    token: str = ""
    level: str = ""
    shot: str = "drink"


@dataclass(slots=True)
class Settings:
    volume: int = 70
    muted: bool = False
    speed: str = "brisk"
    reduced_motion: bool = False
    large_text: bool = False
    full_screen: bool = False
    window: tuple[int, int] = (1280, 720)
    theme: str = ""
    """The source of the theme last played."""
    deal: bool = False
    """Whether it was Deal that was played in it."""
    players: list[RememberedPlayer] = field(default_factory=list)
    house_rules: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each theme's source, the rules that were last chosen, where they are not its own."""
    adult_themes: list[str] = field(default_factory=list)
    """The sources of the themes for adults that have asked, and been answered."""
