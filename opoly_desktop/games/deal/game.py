"""Deal put together from its parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from opoly_desktop.engine import Chance, Entrant, Verb, action
from opoly_desktop.engine.clock import CLOCK
from opoly_desktop.engine.codec import register
from opoly_desktop.games.deal import turn
from opoly_desktop.games.deal.answers import Pay
from opoly_desktop.games.deal.deck import deck_of
from opoly_desktop.games.deal.events import Dealt, Resigned
from opoly_desktop.games.deal.sets import has_colour
from opoly_desktop.games.deal.state import DealState
from opoly_desktop.games.deal.table import FIRST_HAND, SETS_TO_WIN, Player, Secrets, Table
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Board


def _resign(game: DealState, seat: int) -> None:
    """A debtor's table goes to the creditor. Anyone else's stays where it is, out of play."""
    table, decision, hand = game.table, game.decision, game.secrets.hands[seat]
    if isinstance(decision, Pay) and decision.seat == seat:
        game.give(seat, decision.demand.actor, table.payable(seat), "pay")
    game.bury(seat, hand)
    table.players[seat].out = True
    game.tell(Resigned, seat, len(hand), hand)
    if len(table.others(seat)) == 1:
        game.end(table.others(seat), "last")
    else:
        game.look_for_win()


@dataclass(slots=True, kw_only=True)
class DealGame(DealState):
    actions: ClassVar[dict[str, Verb]] = {
        "recolour": action(turn.recolour, turn.cannot_recolour, turn.recolourings),
        "resign": action(_resign),
    }
    table_actions: ClassVar[dict[str, Verb]] = {
        "clock": CLOCK,
        "finish": action(lambda game, _: game.end_by_standing("finish")),
    }

    @classmethod
    def set_up(cls, board: Board, rules: Rules, entrants: Sequence[Entrant], seed: int) -> Self:
        """The deck made and shuffled. `begin` deals."""
        deck, chance = deck_of(board), Chance.seeded(seed)
        pile = list(range(len(deck.cards)))
        chance.shuffle(pile)
        table = Table(deck, [Player(entrant.name, entrant.token) for entrant in entrants], len(pile))
        return cls(board=board, rules=rules, table=table, secrets=Secrets([()] * len(entrants), pile), chance=chance)

    def open(self) -> None:
        self.deal()
        self.begin_turn(0)

    def deal(self) -> None:
        for seat in range(len(self.table.players)):
            self.draw(seat, FIRST_HAND, Dealt)

    def begin_turn(self, seat: int) -> None:
        turn.begin_turn(self, seat)

    def worth(self, seat: int) -> int:
        """The value of the seat's cards on the table."""
        return self.table.worth(seat)

    def progress(self, seat: int) -> int:
        """How much of three full sets the seat holds, in per cent."""
        shares: dict[str, float] = {}
        for held in self.table.players[seat].sets:
            if has_colour(self.table.deck, held.cards):
                shares.setdefault(held.colour, len(held.cards) / self.table.deck.colours[held.colour].size)
        return round(100 * sum(sorted(shares.values())[-SETS_TO_WIN:]) / SETS_TO_WIN)

    def known_to(self, seat: int) -> tuple[int, ...]:
        """The seat's hand, in the order that it was drawn."""
        return self.secrets.hands[seat]

    def guess_secrets(self, seat: int) -> None:
        hands = self.secrets.hands
        others = [other for other in range(len(hands)) if other != seat]
        unseen = sorted([*self.secrets.pile, *(card for other in others for card in hands[other])])
        self.chance.shuffle(unseen)
        for other in others:
            count = len(hands[other])
            hands[other], unseen = tuple(unseen[:count]), unseen[count:]
        self.secrets.pile = unseen


register("deal", DealGame)
