"""What each kind of space and each card does. A new one is a function and an entry in a table."""

from collections.abc import Callable

from opoly_desktop.engine import Decision, Reason, answer, step
from opoly_desktop.games.board.debt import Charge, fine
from opoly_desktop.games.board.deeds import short_of
from opoly_desktop.games.board.landing import land_on_deed
from opoly_desktop.games.track.events import TaskJudged
from opoly_desktop.games.track.game import TrackGame, bad_dice
from opoly_desktop.games.track.table import BANK, HOTEL, POT, CardRef

MOST_STAKES = 5
"""A lotto takes from one to this many times its step."""


def advance(game: TrackGame, seat: int, steps: int) -> None:
    """Moves the token, and the space acts."""
    at = game.walk(seat, steps)
    SPACES[game.board.spaces[at].kind](game, seat, at)


def go_to_jail(game: TrackGame, seat: int, why: str) -> None:
    if game.board.jail is not None:
        game.confine(seat, game.board.jail, why)


def _draw(game: TrackGame, seat: int, deck: str) -> None:
    if card := game.draw(seat, deck):
        kind, numbers = game.board.decks[deck][card.number].effect
        EFFECTS[kind](game, seat, card, *numbers)


def _read_task(game: TrackGame, seat: int, at: int) -> None:
    if effect := game.read_task(seat, at):
        EFFECTS[effect.kind](game, seat, None, *effect.numbers)


def _offer_bet(game: TrackGame, seat: int, at: int) -> None:
    if game.table.players[seat].cash >= game.board.spaces[at].amount:
        game.then(Bet(seat, at))


SPACES: dict[str, Callable[[TrackGame, int, int], None]] = {
    "start": lambda *_: None,
    "jail": lambda *_: None,
    "lot": land_on_deed,
    "transport": land_on_deed,
    "utility": land_on_deed,
    "card": lambda game, seat, at: _draw(game, seat, game.board.spaces[at].decks[0]),
    "task": _read_task,
    "tax": lambda game, seat, at: fine(game, seat, game.board.spaces[at].amount, "tax", at),
    "rest": lambda game, seat, at: game.transfer(POT, seat, game.table.pot, "pot", at),
    "go-to-jail": lambda game, seat, _: go_to_jail(game, seat, "space"),
    "stuck": lambda game, seat, at: game.confine(seat, at, "space"),
    "fate": lambda game, seat, at: game.then(FateRoll(seat, at)),
    "lotto": _offer_bet,
}


def _advance_to_next(game: TrackGame, seat: int, kind: str) -> None:
    at = game.board.next_of_kind(game.table.players[seat].at or 0, kind)
    if at is not None:
        land_on_deed(game, seat, game.walk(seat, game.steps_to(seat, at)), sent_by_card=True)


def _keep_jail_card(game: TrackGame, seat: int, card: CardRef | None) -> None:
    if card:
        game.secrets.decks[card.deck].remove(card.number)
    game.table.players[seat].jail_cards += (card or CardRef("", 0),)


def _pay_each(game: TrackGame, seat: int, _: CardRef | None, amount: int) -> None:
    game.then(Charge(seat, tuple(game.table.others(seat)), amount, "card"))


def _collect_from_each(game: TrackGame, seat: int, _: CardRef | None, amount: int) -> None:
    game.then(*(Charge(other, (seat,), amount, "card") for other in game.table.others(seat)))


def _repair(game: TrackGame, seat: int, _: CardRef | None, per_house: int, per_hotel: int) -> None:
    levels = [game.table.level[at] for at in game.table.deeds_of(seat)]
    fine(game, seat, sum(per_hotel if level == HOTEL else per_house * level for level in levels), "repairs")


EFFECTS: dict[str, Callable[..., None]] = {
    "collect": lambda game, seat, _, amount: game.transfer(BANK, seat, amount, "card"),
    "pay": lambda game, seat, _, amount: fine(game, seat, amount, "card"),
    "pay-each": _pay_each,
    "collect-each": _collect_from_each,
    "advance": lambda game, seat, _, at: advance(game, seat, game.steps_to(seat, at)),
    "back": lambda game, seat, _, steps: advance(game, seat, -steps),
    "next-transport": lambda game, seat, _: _advance_to_next(game, seat, "transport"),
    "next-utility": lambda game, seat, _: _advance_to_next(game, seat, "utility"),
    "go-to-jail": lambda game, seat, _: go_to_jail(game, seat, "card"),
    "jail-card": _keep_jail_card,
    "repairs": _repair,
    "task": lambda game, seat, card, reward, penalty: game.then(Task(seat, card, reward, penalty)),
}
"""Each is called with the game, the seat, the card (None for a task space) and the effect's numbers."""


@step("task")
class Task(Decision[TrackGame]):
    asks = "task"
    seat: int
    card: CardRef | None
    reward: int
    fine: int

    @answer("do")
    def do(self, game: TrackGame, seat: int) -> None:
        game.answered()
        game.tell(TaskJudged, seat, True)
        game.transfer(BANK, seat, self.reward, "reward")

    @answer("refuse")
    def refuse(self, game: TrackGame, seat: int) -> None:
        game.answered()
        game.tell(TaskJudged, seat, False)
        fine(game, seat, self.fine, "fine")


@step("fate-roll")
class FateRoll(Decision[TrackGame]):
    asks = "roll"
    seat: int
    space: int

    @answer("roll", unless=bad_dice)
    def roll(self, game: TrackGame, seat: int, *given: int) -> tuple[int, int]:
        game.answered()
        dice = game.throw(seat, given)
        _draw(game, seat, game.board.spaces[self.space].decks[sum(dice) % 2])
        return dice


@step("bet")
class Bet(Decision[TrackGame]):
    asks = "bet"
    seat: int
    space: int

    def waits(self, game: TrackGame) -> bool:
        return game.table.players[self.seat].cash >= game.board.spaces[self.space].amount

    def stakes(self, game: TrackGame, seat: int) -> list[tuple[int]]:
        return [(game.board.spaces[self.space].amount * count,) for count in range(1, MOST_STAKES + 1)]

    def bad_stake(self, game: TrackGame, seat: int, stake: int) -> Reason | None:
        if (stake,) not in self.stakes(game, seat):
            least = game.board.spaces[self.space].amount
            return Reason("Bet {amount} to {limit}, in steps of {amount}.", amount=least, limit=least * MOST_STAKES)
        return short_of(game, seat, stake)

    @answer("bet", unless=bad_stake, options=stakes)
    def bet(self, game: TrackGame, seat: int, stake: int) -> None:
        game.answered()
        game.then(LottoRoll(seat, self.space, stake))


@step("lotto-roll")
class LottoRoll(Decision[TrackGame]):
    asks = "roll"
    seat: int
    space: int
    stake: int

    @answer("roll", unless=bad_dice)
    def roll(self, game: TrackGame, seat: int, *given: int) -> tuple[int, int]:
        """A winner keeps the stake and is paid by the bank."""
        game.answered()
        lotto, (a, b) = game.board.spaces[self.space], game.throw(seat, given)
        won = a + b in lotto.wins_on if lotto.wins_on else a == b
        if won:
            game.transfer(BANK, seat, self.stake * lotto.pays, "bet-won", self.space)
        else:
            fine(game, seat, self.stake, "bet-lost", self.space)
        return a, b
