"""The parts of play that the board game and the bar crawl do alike."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from opoly_desktop.engine import Chance, Entrant, Game, Reason, TurnBegan, action
from opoly_desktop.engine.clock import CLOCK
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Board, Effect
from opoly_desktop.games.track.events import (
    CardDrawn,
    Jailed,
    Moved,
    Paid,
    Rolled,
    RolledForOrder,
    TaskRead,
    TimeRanOut,
)
from opoly_desktop.games.track.table import BANK, POT, CardRef, Player, Secrets, Table

MOST_DRAWS = 12
"""A theme's cards can lead to each other in a ring. After this many in one roll, no more is drawn."""


@dataclass(slots=True, kw_only=True)
class TrackGame(Game):
    board: Board
    rules: Rules
    table: Table
    secrets: Secrets

    @classmethod
    def set_up(cls, board: Board, rules: Rules, entrants: Sequence[Entrant], seed: int) -> Self:
        """Money counted out and decks shuffled. `begin` does the rest."""
        chance = Chance.seeded(seed)
        at = None if rules.start_in_middle else 0
        players = [Player(name, token, rules.start_cash + head_start, at) for name, token, head_start in entrants]
        table = Table(
            players,
            order=tuple(range(len(players))),
            owner=[BANK] * board.size,
            level=[0] * board.size,
            mortgaged=[False] * board.size,
            houses=rules.houses,
            hotels=rules.hotels,
            pot=rules.jackpot_seed,
            bank=-rules.jackpot_seed - sum(player.cash for player in players),
        )
        decks = {
            name: [number for number, card in enumerate(cards) if not (rules.gentle and card.drink)]
            for name, cards in board.decks.items()
        }
        for deck in decks.values():
            chance.shuffle(deck)
        angel = chance.below(len(players)) if rules.angel_of_death else None
        return cls(board=board, rules=rules, table=table, secrets=Secrets(decks, angel=angel), chance=chance)

    def open(self) -> None:
        seats = list(self.table.order)
        if self.rules.order_by_one_die:
            self.table.order = tuple(self._ranked(seats, dice=1, places=len(seats)))
        else:
            self.table.order = tuple(self.table.clockwise(self._ranked(seats, dice=2, places=1)[0]))
        self.hand_out()
        self.begin_turn(self.table.order[0])

    def _ranked(self, seats: list[int], dice: int, places: int, tied: bool = False) -> list[int]:
        """The first `places` seats by their rolls. Those who tie roll again."""
        if len(seats) == 1:
            return seats
        by_total: dict[int, list[int]] = {}
        for seat in seats:
            throw = self.chance.dice()[:dice]
            self.tell(RolledForOrder, seat, throw, tied)
            by_total.setdefault(sum(throw), []).append(seat)
        totals = sorted(by_total, reverse=True)[:places]
        return [seat for total in totals for seat in self._ranked(by_total[total], dice, places, True)]

    @abstractmethod
    def hand_out(self) -> None:
        """Gives the players what they own before the first roll."""

    @abstractmethod
    def first_decision(self, seat: int) -> Any:
        """The step with which a turn opens."""

    def known_to(self, seat: int) -> bool:
        """Whether the seat is the Angel of Death."""
        return self.secrets.angel == seat

    def guess_secrets(self, seat: int) -> None:
        secrets, players = self.secrets, self.table.players
        for deck in secrets.decks.values():
            deck.sort()
            self.chance.shuffle(deck)
        for bidder in sorted(secrets.bids.keys() - {seat}):
            secrets.bids[bidder] = self.chance.below(players[bidder].cash // 2 + 1)
        if secrets.angel not in (None, seat):
            secrets.angel = (seat + 1 + self.chance.below(len(players) - 1)) % len(players)

    # Turns and endings.

    def begin_turn(self, seat: int) -> None:
        table = self.table
        table.turn = seat
        table.turns += 1
        table.rolls = table.deals = 0
        if self.watched:
            self.tell(TurnBegan, seat)
        self.steps.append(self.first_decision(seat))

    def pass_turn(self) -> None:
        """When the time is up the round is finished first, so all have had as many turns."""
        table = self.table
        place = table.order.index(table.turn)
        while True:
            place += 1
            if place == len(table.order):
                if self.time_is_up:
                    return self.end_by_worth("time")
                place = 0
            if not table.players[table.order[place]].out:
                return self.begin_turn(table.order[place])

    @property
    def time_is_up(self) -> bool:
        return 0 < self.rules.time_limit * 60 <= self.table.seconds

    def pass_time(self, minutes: float) -> None:
        was_up = self.time_is_up
        Game.pass_time(self, minutes)
        if self.time_is_up and not was_up:
            self.tell(TimeRanOut)

    def end_by_worth(self, why: str) -> None:
        worths = {seat: self.worth(seat) for seat, player in enumerate(self.table.players) if not player.out}
        self.end([seat for seat, worth in worths.items() if worth == max(worths.values())], why)

    # Money, dice, tokens and cards.

    def transfer(self, payer: int, payee: int, amount: int, why: str, space: int | None = None) -> None:
        """All money moves through here. The payer has it."""
        if not amount:
            return
        table = self.table
        if payer >= 0:
            table.players[payer].cash -= amount
        elif payer == POT:
            table.pot -= amount
        else:
            table.bank -= amount
        if payee >= 0:
            table.players[payee].cash += amount
        elif payee == POT:
            table.pot += amount
        else:
            table.bank += amount
        if self.watched:
            self.tell(Paid, payer, payee, amount, why, space)

    def throw(self, seat: int, given: tuple[int, ...]) -> tuple[int, int]:
        """Rolls the dice. Chance is drawn even if a scenario gives them, so that a record replays exactly."""
        dice = self.chance.dice()
        if given:
            dice = given[0], given[1]
        self.table.dice = dice
        self.table.draws = 0
        if self.watched:
            self.tell(Rolled, seat, dice)
        return dice

    def walk(self, seat: int, steps: int) -> int:
        """Moves a token and returns where to. Reaching the start pays the salary, but never backwards."""
        player = self.table.players[seat]
        start = player.at
        reached = steps - 1 if start is None else start + steps
        player.at = at = reached % self.board.size
        if self.watched:
            self.tell(Moved, seat, start, steps)
        if reached >= self.board.size:
            player.lapped = True
            self.transfer(BANK, seat, self.rules.salary, "salary")
        return at

    def steps_to(self, seat: int, space: int) -> int:
        at = self.table.players[seat].at
        return space + 1 if at is None else (space - at) % self.board.size

    def confine(self, seat: int, at: int, why: str) -> None:
        player = self.table.players[seat]
        start, player.at, player.jailed, player.tries = player.at, at, True, 0
        self.tell(Jailed, seat, start, why)

    def draw(self, seat: int, deck: str) -> CardRef | None:
        """Turns up the top card and puts it under its deck."""
        cards = self.secrets.decks.get(deck)
        if not cards or self.table.draws >= MOST_DRAWS:
            return None
        self.table.draws += 1
        cards.append(cards.pop(0))
        self.tell(CardDrawn, seat, deck, cards[-1])
        return CardRef(deck, cards[-1])

    def read_task(self, seat: int, at: int) -> Effect | None:
        """What a task space asks. It counts as a draw."""
        card = self.board.spaces[at].card
        if not card or self.table.draws >= MOST_DRAWS:
            return None
        self.table.draws += 1
        self.table.tasks_read += (at,)
        self.tell(TaskRead, seat, at)
        return card.effect


def bad_dice(_decision: object, _game: object, _seat: int, *given: int) -> Reason | None:
    """The check of every `roll`."""
    if given and (len(given) != 2 or not all(1 <= die <= 6 for die in given)):
        return Reason("A roll is two dice, each from 1 to 6.")
    return None


TABLE_ACTIONS = {
    "clock": CLOCK,
    "finish": action(lambda game, _: game.end_by_worth("finish")),
}
