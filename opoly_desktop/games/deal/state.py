"""The ways in which cards move. The rules in the other modules change a game only through these."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from opoly_desktop.engine import Game, Reason
from opoly_desktop.games.deal import naming, sets
from opoly_desktop.games.deal.events import BuildingsFell, FaceDown, Gave, Reshuffled, SetCompleted
from opoly_desktop.games.deal.sets import Set
from opoly_desktop.games.deal.table import SETS_TO_WIN, Secrets, Table
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Board


@dataclass(slots=True, kw_only=True)
class DealState(Game):
    board: Board
    rules: Rules
    table: Table
    secrets: Secrets

    # Hands and the draw pile.

    def held(self, seat: int, *names: str) -> list[int] | Reason:
        missing = Reason("{player} holds too few of {card}." if names[1:] else "{player} holds no {card}.", player=seat)
        return naming.find(self.table.deck, naming.in_hand(self.secrets.hands[seat]), names, missing)

    def set_hand(self, seat: int, cards: Sequence[int]) -> None:
        self.secrets.hands[seat] = tuple(cards)
        self.table.players[seat].hand = len(cards)

    def release(self, seat: int, cards: Collection[int]) -> None:
        self.set_hand(seat, [card for card in self.secrets.hands[seat] if card not in cards])

    def use(self, seat: int, cards: Sequence[int]) -> None:
        self.release(seat, cards)
        self.table.used += tuple(cards)

    def bury(self, seat: int, cards: Sequence[int]) -> None:
        self.release(seat, cards)
        self.secrets.pile += cards
        self.table.pile = len(self.secrets.pile)

    def draw(self, seat: int, count: int, kind: type[FaceDown]) -> None:
        """With both piles empty a player gets fewer cards, or none."""
        pile = self.secrets.pile
        self._restock()
        while count and pile:
            cards = tuple(pile[:count])
            del pile[:count]
            count -= len(cards)
            self.table.pile = len(pile)
            self.set_hand(seat, self.secrets.hands[seat] + cards)
            self.tell(kind, seat, len(cards), cards)
            self._restock()

    def _restock(self) -> None:
        table, pile = self.table, self.secrets.pile
        if table.used and not pile:
            pile += table.used
            self.chance.shuffle(pile)
            table.used, table.pile = (), len(pile)
            self.tell(Reshuffled, len(pile))

    # The table.

    def stir(self) -> None:
        self.table.stirred = self.table.turns

    def lift(self, seat: int, cards: Collection[int]) -> tuple[int, ...]:
        """Takes cards off the table. Returns the buildings that fell into the bank as their sets broke up."""
        player = self.table.players[seat]
        player.sets, fallen = sets.without(self.table.deck, player.sets, cards)
        player.bank = (*(card for card in player.bank if card not in cards), *fallen)
        return fallen

    def give(self, seat: int, to: int, cards: Sequence[int], why: str, back: Sequence[int] = ()) -> None:
        """Properties keep their colour, and all else is money. In a swap, `back` comes the other way at once."""
        deck, players = self.table.deck, self.table.players
        before = {side: players[side].sets for side in (seat, to)}
        fallen = self.lift(seat, cards)
        self.lift(to, back)
        for giver, taker, given in (seat, to, cards), (to, seat, back):
            for card in given:
                if deck[card].is_property:
                    colour = sets.set_with(before[giver], card).colour
                    players[taker].sets = sets.with_card(deck, players[taker].sets, card, colour)
                else:
                    players[taker].bank += (card,)
        self.stir()
        self.tell(Gave, seat, to, tuple(cards), why, tuple(back))
        self.review(seat, before[seat], fallen)
        self.review(to, before[to])

    def give_set(self, seat: int, to: int, taken: Set) -> None:
        giver, taker = self.table.players[seat], self.table.players[to]
        before = taker.sets
        giver.sets = tuple(held for held in giver.sets if held != taken)
        taker.sets = sets.with_set(self.table.deck, before, taken)
        self.stir()
        self.tell(Gave, seat, to, taken.cards + taken.buildings, "steal-set")
        self.review(to, before)

    def review(self, seat: int, before: sets.Sets, fallen: tuple[int, ...] = ()) -> None:
        """Reports what a change did to a player's sets."""
        if fallen:
            self.tell(BuildingsFell, seat, fallen)
        for colour in sorted(sets.full_colours(self.table.players[seat].sets) - sets.full_colours(before)):
            self.tell(SetCompleted, seat, colour)

    # Endings.

    def look_for_win(self) -> None:
        """Only the player whose turn it is can win."""
        player = self.table.players[self.table.turn]
        if len(sets.full_colours(player.sets)) >= SETS_TO_WIN and not player.out:
            self.end([self.table.turn], "sets")

    def end_by_standing(self, why: str) -> None:
        table = self.table
        standings = {seat: table.standing(seat) for seat, player in enumerate(table.players) if not player.out}
        self.end([seat for seat, standing in standings.items() if standing == max(standings.values())], why)
