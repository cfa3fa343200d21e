"""The rule sets, as data. Play reads these values, and never asks for a rule set's or a theme's name."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules in force. The defaults are the classic game. A count or a time of 0 is off."""

    name: str = "classic"
    game: str = "board"
    """Which game plays them: `board`, `bars` or `deal`."""
    most_players: int = 8
    notes: tuple[tuple[int, int], ...] = ((500, 2), (100, 2), (50, 2), (20, 6), (10, 5), (5, 5), (1, 5))
    """Each banknote, largest first, and how many of it a player starts with."""
    houses: int = 32
    hotels: int = 12
    rent_by_neighbours: bool = False
    """A lot's rent rises with the owner's other lots, and nothing is built."""
    doubles_limit: int = 3
    jail_tries: int = 3
    early_bail: bool = True
    start_in_middle: bool = False
    order_by_one_die: bool = False
    decliner_bids: bool = True
    own_auctions: bool = False
    deals_per_turn: int = 0
    negotiation_seconds: int = 0

    # The house rules. `options.py` explains each.
    jackpot: bool = False
    jackpot_seed: int = 0
    jail_freeze: bool = False
    auction: str = "open"
    estate: str = "creditor"
    bankruptcy_limit: int = 0
    immunity: bool = False
    one_lap: bool = False
    foreclosure: bool = False
    deal: str = "none"
    deal_count: int = 0
    angel_of_death: int = 0
    houses_per_hotel: int = 4
    time_limit: int = 0
    ask_for_rent: bool = False
    trade_fee: bool = False
    start_cash: int = 1500
    salary: int = 200
    bail: int = 50
    stuck_tries: int = 0
    target: int = 500
    absent_owner: str = "bank"
    gentle: bool = False

    @property
    def smallest_note(self) -> int:
        """Bids go in steps of this, and interest rounds up to it."""
        return self.notes[-1][0]

    @property
    def needs_clock(self) -> bool:
        return bool(self.time_limit or self.angel_of_death or self.negotiation_seconds)


RULE_SETS = {
    rules.name: rules
    for rules in (
        Rules(),
        Rules(
            name="horses",
            most_players=6,
            notes=((500, 2), (100, 3), (50, 3), (20, 5), (10, 5), (5, 5), (1, 5)),
            start_cash=1630,
            order_by_one_die=True,
            start_in_middle=True,
            decliner_bids=False,
            jackpot=True,
            early_bail=False,
            bail=100,
        ),
        Rules(
            name="hometown",
            most_players=6,
            notes=((5000, 2), (1000, 4), (500, 5), (100, 5)),
            start_cash=17_000,
            salary=2000,
            houses=0,
            hotels=0,
            rent_by_neighbours=True,
            doubles_limit=0,
            jail_tries=0,
            early_bail=False,
            bail=0,
            jackpot=True,
            auction="none",
            own_auctions=True,
            deals_per_turn=2,
            negotiation_seconds=120,
            time_limit=60,
            bankruptcy_limit=2,
        ),
        Rules(
            name="bars",
            game="bars",
            notes=((50, 1), (20, 1), (10, 1), (5, 1)),
            start_cash=85,
            salary=30,
            houses=0,
            hotels=0,
        ),
    )
}
"""The rule sets that a theme can name."""

DEAL = Rules(name="deal", game="deal", most_players=5)
"""The card game, which plays in every theme."""
