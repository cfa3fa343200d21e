"""What tells the levels apart."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Style:
    """Every worth is in money."""

    depth: int = 1
    """How many plays it looks ahead."""
    whim: float = 0
    """How far its opinion of a play may be out."""
    gathers_wilds: bool = False
    """It moves wilds to raise a rent, and back again."""
    caution: float = 0
    """How much it minds what the unseen cards could do to its table."""
    patience: float = 0
    """The share of a property's worth that it has while still in the hand."""
    spite: float = 0.5
    """What the others' loss is worth to it."""
    no_above: float = 3
    """The least harm that it spends a No on."""
    no_reserve: float = 0
    """How much more it asks of its last No while a set could still be taken."""
    fresh_card: float = 1.5
    keeps: dict[str, float] = field(default_factory=lambda: {"no": 6, "steal-set": 6, "steal": 2, "swap": 1.5})
    """What a card is worth for a later turn."""


STYLES = {
    "easy": Style(whim=7, spite=0, no_above=0, keeps={"no": 4, "steal-set": 3}),
    "normal": Style(),
    "hard": Style(
        depth=3,
        gathers_wilds=True,
        caution=1,
        patience=0.6,
        spite=0.8,
        no_above=7,
        no_reserve=10,
        fresh_card=2.2,
        keeps={
            "no": 11,
            "steal-set": 22,
            "steal": 9,
            "swap": 5,
            "collect": 4,
            "birthday": 2,
            "rent": 2,
            "double-rent": 1.5,
            "draw-two": 1.5,
            "money": 0.5,
            "house": 0.5,
            "hotel": 0.5,
        },
    ),
}
