"""The position in Deal: what lies open on the table, and what is hidden."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from opoly_desktop.games.deal.deck import Deck
from opoly_desktop.games.deal.sets import Sets, most_full_colours

FIRST_HAND = 5
HAND_LIMIT = 7
PLAYS = 3
SETS_TO_WIN = 3
QUIET_ROUNDS = 5
FEES = {"collect": 5, "birthday": 2}


class Demand(NamedTuple):
    """What an action asks of one player."""

    card: int
    actor: int
    target: int
    amount: int = 0
    colour: str = ""
    """Of the rent, or of the set that is wanted."""
    takes: tuple[int, ...] = ()
    gives: tuple[int, ...] = ()


@dataclass(slots=True)
class Player:
    name: str
    token: str
    hand: int = 0
    """How many cards they hold."""
    bank: tuple[int, ...] = ()
    sets: Sets = ()
    out: bool = False

    def cards(self) -> list[int]:
        """All that they have on the table."""
        return [*self.bank, *(card for held in self.sets for card in held.cards + held.buildings)]


@dataclass(slots=True)
class Table:
    deck: Deck
    players: list[Player]
    pile: int
    """How many cards are left to draw."""
    used: tuple[int, ...] = ()
    """The actions that were played, face up, the latest last."""
    turn: int = 0
    turns: int = 0
    plays: int = PLAYS
    """How many are left in this turn."""
    stirred: int = 0
    """The last turn in which a card reached the table or changed owner."""
    seconds: float = 0
    winners: tuple[int, ...] | None = None

    def copy(self) -> Self:
        return replace(self, players=[Player(p.name, p.token, p.hand, p.bank, p.sets, p.out) for p in self.players])

    def others(self, seat: int) -> list[int]:
        """The others who are still in the game, clockwise."""
        seats = [*range(seat + 1, len(self.players)), *range(seat)]
        return [other for other in seats if not self.players[other].out]

    def payable(self, seat: int) -> list[int]:
        return [card for card in self.players[seat].cards() if self.deck[card].value]

    def takes_all(self, demand: Demand) -> bool:
        """Whether a charge leaves its target no card to spare, and so no choice."""
        cards = self.payable(demand.target)
        spare = self.deck.value(cards) - demand.amount
        return all(self.deck[card].value > spare for card in cards)

    def stakes(self, demand: Demand) -> list[int]:
        """The cards that its target is sure to lose."""
        return self.payable(demand.target) if demand.amount and self.takes_all(demand) else list(demand.takes)

    def would_win(self, demand: Demand) -> bool:
        """Whether those cards give its player the game, once the wilds have been moved."""
        gained = [card for card in self.stakes(demand) if self.deck[card].is_property]
        kept = [card for held in self.players[demand.actor].sets for card in held.cards if card not in demand.gives]
        return bool(gained) and most_full_colours(self.deck, kept + gained) >= SETS_TO_WIN

    def doublings(self, demand: Demand) -> tuple[int, ...]:
        """The cards that double a rent which is being answered or paid. They were played with it."""
        since = self.used[self.used.index(demand.card) :] if demand.card in self.used else ()
        return tuple(card for card in since if self.deck[card].kind == "double-rent")

    def worth(self, seat: int) -> int:
        player = self.players[seat]
        return 0 if player.out else self.deck.value(player.cards())

    def standing(self, seat: int) -> tuple[int, int]:
        """What decides a game that nobody wins outright: full sets, then value on the table."""
        return sum(held.full for held in self.players[seat].sets), self.worth(seat)


@dataclass(slots=True)
class Secrets:
    hands: list[tuple[int, ...]]
    pile: list[int]
    """Top first."""

    def copy(self) -> Self:
        return replace(self, hands=self.hands[:], pile=self.pile[:])
