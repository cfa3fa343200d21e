"""What sets the levels apart. All three reason alike, with these weights and habits."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    """Sums of money are in average deeds, so that a style fits any board. The defaults are `normal`."""

    horizon: float = 14
    """How many rounds of rent it counts, with three rivals."""
    hope: float = 0.3
    """How much of an unfinished set's promise it counts."""
    savings: float = 2
    """Money still to come that it counts towards building."""
    spite: float = 0.3
    """How much a rival's gain hurts, with three rivals. With fewer it hurts more."""
    cushion: float = 1
    """Cash that it always keeps."""
    caution: float = 2
    """On top of that, the rent to expect from this many rolls."""
    foresight: float = 0
    """And this many times the rent to expect from its very next roll."""
    prudence: float = 0.3
    """How much of that reserve it keeps when it buys a deed."""
    nest_egg: float = 0.5
    """What it keeps on top of all that, for a trade, before it lifts the mortgage on an odd deed."""
    boldness: float = 0.6
    """How much of a deed's value above its price it will bid."""
    haste: float = 0.5
    """How much of the way to the price it jumps with each bid."""
    thrift: float = 0
    """It declines a deed, to win it at auction, when no rival has this many times the price in cash."""
    margin: float = 0.1
    """The least gain for which it trades."""
    generosity: float = 0.4
    """How much of what a trade is worth it offers to the other side at first."""
    pace: int = 6
    """It looks for a trade once in this many rounds."""
    deals: int = 2
    """The most trades that it makes in a turn. It stops at the first refusal anyway."""
    shelter: float = 1
    """It stays in jail once a roll costs this many times what a roll brings."""
    borrows: bool = False
    """It mortgages odd deeds to build and to buy, not only to complete a set."""
    hoards: bool = False
    """It keeps houses from its rivals by not moving up to hotels."""
    haggles: bool = False
    """It trades for deeds that complete nothing yet, and tries the printed prices before it offers more."""


STYLES = {
    "easy": Style(horizon=3, hope=0.1, spite=0, cushion=3.2, caution=4, boldness=0, pace=12, shelter=1000),
    "normal": Style(),
    "hard": Style(
        horizon=16, hope=0.29, savings=0.68, spite=0.9, cushion=0.13, caution=0.6, foresight=0.87, prudence=0.62,
        nest_egg=0.29, boldness=0.5, thrift=1.1, margin=0.1, shelter=1.05,
        haste=0, generosity=0.05, pace=1, deals=5, borrows=True, hoards=True, haggles=True,
    ),
}  # fmt: skip
