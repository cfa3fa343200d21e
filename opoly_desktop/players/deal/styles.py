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
    clutter: float = 0
    """What each property left in the hand costs, for the play that it will still need."""
    spite: float = 0
    """What the others' loss is worth to it."""
    no_above: float = 0
    """The least harm that it spends a No on."""
    no_reserve: float = 0
    """How much more it asks of its last No while a set could still be taken."""
    fresh_card: float = 1.5
    keeps: dict[str, float] = field(default_factory=dict)
    """What a card is worth for a later turn."""


STYLES = {
    "easy": Style(whim=24),
    "normal": Style(whim=8, keeps={"no": 10, "steal-set": 12}),
    "hard": Style(
        depth=3,
        gathers_wilds=True,
        caution=1,
        patience=0.88,
        clutter=1.2,
        spite=3,
        no_above=8,
        no_reserve=7,
        fresh_card=4.2,
        keeps={
            "no": 16,
            "steal-set": 26,
            "steal": 9,
            "swap": 12,
            "collect": 4.5,
            "birthday": 3,
            "rent": 1.5,
            "double-rent": 1.2,
            "draw-two": 2.3,
            "money": 0.3,
            "house": 0.4,
            "hotel": 0.2,
        },
    ),
}
