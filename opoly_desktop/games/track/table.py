"""The position: what lies open on the table, and what is hidden."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

BANK = -1
POT = -2
"""With the seats, these are the accounts that money moves between."""
HOTEL = 5
"""A lot's level with a hotel. Below it, the level is the number of houses."""


class CardRef(NamedTuple):
    deck: str
    number: int


class Immunity(NamedTuple):
    holder: int
    space: int
    turns: int
    """How many more of the holder's turns it covers. With 0 it lasts until the first landing."""


class UnclaimedRent(NamedTuple):
    payer: int
    owner: int
    space: int
    amount: int


class Refusal(NamedTuple):
    """An offer that was turned down, changed, withdrawn or left to lapse."""

    maker: int
    by: int
    turn: int
    give: tuple[int, ...]
    get: tuple[int, ...]
    price: int
    """The cash that the maker would have paid, less what they asked."""


@dataclass(slots=True)
class Player:
    name: str
    token: str
    cash: int
    at: int | None = 0
    """None in the middle of the board."""
    jailed: bool = False
    tries: int = 0
    lapped: bool = False
    out: bool = False
    jail_cards: tuple[CardRef, ...] = ()
    joker: bool = False
    shots: int = 0
    may_roll_out: bool = True
    """In the bar crawl, false for a prisoner who must serve both turns."""
    lost: bool = False
    """In the bar crawl, true for one who refused a snitch's shot. Anyone else who is out may join again."""


@dataclass(slots=True)
class Table:
    players: list[Player]
    order: tuple[int, ...]
    """The seats in the order of play, which is what clockwise means."""
    owner: list[int]
    level: list[int]
    mortgaged: list[bool]
    houses: int = 0
    hotels: int = 0
    pot: int = 0
    bank: int = 0
    """What the bank has taken, less what it has paid. With the pot and all cash it adds up to nothing."""
    turn: int = 0
    turns: int = 0
    seconds: float = 0
    dice: tuple[int, int] = (0, 0)
    rolls: int = 0
    """Rolls to move in this turn."""
    again: bool = False
    draws: int = 0
    """Cards and task spaces since the last roll."""
    tasks_read: tuple[int, ...] = ()
    """Each visit to a task space. No rule reads this: it lets a space's texts take turns."""
    deals: int = 0
    """Trades and own auctions completed in this turn."""
    changes: int = 0
    """Rises when a deed changes hands, is built on or mortgaged, or a player is ruined, so caches know to refresh."""
    immunities: tuple[Immunity, ...] = ()
    unclaimed: tuple[UnclaimedRent, ...] = ()
    refused: tuple[Refusal, ...] = ()
    """No rule reads this. It is here so that a computer player needs no memory of its own."""
    fallen: tuple[int, ...] = ()
    """Those who are out, in the order that they went."""
    winners: tuple[int, ...] | None = None

    def copy(self) -> Self:
        players = [replace(player) for player in self.players]
        return replace(self, players=players, owner=self.owner[:], level=self.level[:], mortgaged=self.mortgaged[:])

    def clockwise(self, first: int) -> list[int]:
        """Those still in the game, starting with `first` if they are."""
        start = self.order.index(first)
        return [seat for seat in self.order[start:] + self.order[:start] if not self.players[seat].out]

    def others(self, seat: int) -> list[int]:
        return [other for other in self.clockwise(seat) if other != seat]

    def deeds_of(self, seat: int) -> list[int]:
        return [at for at, owner in enumerate(self.owner) if owner == seat]

    def count_owned(self, seat: int, spaces: tuple[int, ...]) -> int:
        count = 0
        for at in spaces:
            if self.owner[at] == seat:
                count += 1
        return count


@dataclass(slots=True)
class Secrets:
    decks: dict[str, list[int]]
    """Each deck's card numbers, top first."""
    bids: dict[int, int] = field(default_factory=dict)
    angel: int | None = None

    def copy(self) -> Self:
        return replace(self, decks={name: cards[:] for name, cards in self.decks.items()}, bids=dict(self.bids))
