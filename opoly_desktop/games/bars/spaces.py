"""What each kind of space and each card does on the bar crawl."""

from collections.abc import Callable, Sequence

from opoly_desktop.engine import Decision, Reason, Step, answer, step
from opoly_desktop.games.bars.events import CardSwapped, Chose, Spun
from opoly_desktop.games.bars.joker import Joker, Shared, take_joker
from opoly_desktop.games.bars.money import FORFEIT, Debt, Demand, Forfeit
from opoly_desktop.games.bars.prison import Arrest
from opoly_desktop.games.track.board import Effect
from opoly_desktop.games.track.events import TaskJudged
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import BANK, CardRef

GROUP_DECK = "group"
BOTTLE = ("truth", "action", "mystery", GROUP_DECK, "shot", "cash")
"""Where the bottle can stop."""
BOTTLE_CASH = 30
RIPDEAL = 40


def advance(game: TrackGame, seat: int, steps: int) -> None:
    """Moves the token, and the space acts. No card moves a prisoner."""
    if game.table.players[seat].jailed:
        return
    at = game.walk(seat, steps)
    if game.table.winners is None and (act := SPACES.get(game.board.spaces[at].kind)):
        act(game, seat, at)


def _enter_bar(game: TrackGame, seat: int, at: int) -> None:
    forfeit = Forfeit(seat, at)
    if forfeit.waits(game):
        game.then(Joker(seat, "bar", at, amount=FORFEIT), forfeit)


def _pour_shot(game: TrackGame, seat: int, at: int) -> None:
    game.then(Joker(seat, "shot", at, amount=FORFEIT), Forfeit(seat, at))


def _read_task(game: TrackGame, seat: int, at: int) -> None:
    if effect := game.read_task(seat, at):
        _aim(game, seat, at, effect)


SPACES: dict[str, Callable[[TrackGame, int, int], None]] = {
    "bar": _enter_bar,
    "card": lambda game, seat, at: _draw(game, seat, at, game.board.spaces[at].decks[0]),
    "task": _read_task,
    "spin": lambda game, seat, at: game.then(Spin(seat, at)),
    "snitch": lambda game, seat, at: game.then(Choose(seat, at, snitch=True)),
    "ripdeal": lambda game, seat, at: game.then(Choose(seat, at, snitch=False)),
    "shot": _pour_shot,
    "go-to-jail": lambda game, seat, at: game.then(Joker(seat, "prison", at), Arrest(seat, "space")),
    "joker": lambda game, seat, _: take_joker(game, seat),
}
"""On any other kind of space nothing happens."""


def _draw(game: TrackGame, seat: int, at: int, deck: str, by: int | None = None, swaps: "Task | None" = None) -> None:
    if card := game.draw(seat, deck):
        _aim(game, seat, at, game.board.decks[deck][card.number].effect, card, by, swaps)


def _aim(
    game: TrackGame,
    seat: int,
    at: int,
    effect: Effect,
    card: CardRef | None = None,
    by: int | None = None,
    swaps: "Task | None" = None,
) -> None:
    """A card is read first. Then a Joker may block it, if it could cost anything or another player handed it over."""
    if effect.kind == "task":
        group = card is not None and card.deck == GROUP_DECK
        seats = swaps.seats if swaps else tuple(game.table.clockwise(seat)) if group else (seat,)
        reward, fine = effect.numbers
        task = Task(seat, at, card, reward, fine, seats, group, by, may_swap=card is not None and not swaps)
        game.then(*(Joker(each, "task", at, by, card, fine) for each in seats), task)
        return
    game.then(Obey(seat, at, effect, card))
    if effect.kind == "go-to-jail":
        game.then(Joker(seat, "prison", at, by, card))
    elif by is not None or effect.kind in ("pay", "pay-each"):
        game.then(Joker(seat, "card", at, by, card))


@step("bars-obey")
class Obey(Step[TrackGame]):
    """Any effect but a task. Those that need deeds do nothing, and a jail card is a Joker."""

    seat: int
    space: int
    effect: Effect
    card: CardRef | None

    def run(self, game: TrackGame) -> None:
        seat = self.seat
        if game.table.players[seat].out:
            return
        match self.effect:
            case "collect", (amount,):
                game.transfer(BANK, seat, amount, "card")
            case "pay", (amount,):
                game.then(Debt(seat, (BANK,), amount, "card"))
            case "pay-each", (amount,):
                game.then(Debt(seat, tuple(game.table.others(seat)), amount, "card"))
            case "collect-each", (amount,):
                for other in reversed(game.table.others(seat)):
                    joker = Joker(other, "card", self.space, seat, self.card, amount)
                    game.then(joker, Debt(other, (seat,), amount, "card"))
            case "advance", (at,):
                advance(game, seat, game.steps_to(seat, at))
            case "back", (steps,):
                advance(game, seat, -steps)
            case "go-to-jail", _:
                game.then(Arrest(seat, "card"))
            case "jail-card", _:
                take_joker(game, seat)


@step("bars-task")
class Task(Shared):
    """The table judges. Everyone answers a group card, in any order."""

    asks = "task"
    seat: int
    """Who drew the card, or landed on the task."""
    space: int
    card: CardRef | None
    """None for what the space itself says."""
    reward: int
    fine: int
    seats: tuple[int, ...]
    """Who has yet to answer."""
    group: bool
    by: int | None
    """The snitch who handed the card over."""
    may_swap: bool

    def who(self, game: TrackGame) -> Sequence[int]:
        return [seat for seat in self.seats if not game.table.players[seat].out]

    def admits(self, game: TrackGame, seat: int) -> bool:
        return seat in self.who(game)

    def waits(self, game: TrackGame) -> bool:
        return bool(self.who(game))

    def _judge(self, game: TrackGame, seat: int, done: bool) -> None:
        self.excuse(seat)
        self.may_swap = False
        game.tell(TaskJudged, seat, done)

    @answer("do")
    def do(self, game: TrackGame, seat: int) -> None:
        self._judge(game, seat, True)
        game.transfer(BANK, seat, self.reward, "reward", self.space)

    @answer("refuse")
    def refuse(self, game: TrackGame, seat: int) -> None:
        self._judge(game, seat, False)
        game.then(Debt(seat, (BANK,), self.fine, "fine", self.space))

    def cannot_swap(self, game: TrackGame, seat: int) -> Reason | None:
        if self.card is None:
            return Reason("Only a card can be swapped.")
        return None if self.may_swap else Reason("A card can be swapped once a draw, before anyone has answered it.")

    @answer("swap-card", unless=cannot_swap)
    def swap(self, game: TrackGame, seat: int) -> None:
        assert self.card
        game.answered()
        game.tell(CardSwapped, seat)
        drawer = seat if game.table.players[self.seat].out else self.seat
        _draw(game, drawer, self.space, self.card.deck, self.by, swaps=self)


@step("bars-spin")
class Spin(Decision[TrackGame]):
    asks = "spin"
    seat: int
    space: int

    def bad_result(self, game: TrackGame, seat: int, *given: str) -> Reason | None:
        if given and (len(given) > 1 or given[0] not in BOTTLE):
            return Reason("The bottle stops on one of: {results}.", results=", ".join(BOTTLE))
        return None

    @answer("spin", unless=bad_result)
    def spin(self, game: TrackGame, seat: int, *given: str) -> tuple[str]:
        """Chance is drawn even if a scenario gives the result, so that a record replays exactly."""
        game.answered()
        drawn = BOTTLE[game.chance.below(len(BOTTLE))]
        result = given[0] if given else drawn
        game.tell(Spun, seat, result)
        if result == "cash":
            game.transfer(BANK, seat, BOTTLE_CASH, "bottle", self.space)
        elif result == "shot":
            _pour_shot(game, seat, self.space)
        else:
            _draw(game, seat, self.space, result)
        return (result,)


@step("bars-choose")
class Choose(Decision[TrackGame]):
    """A snitch names a player and a shot or a card. A rip deal names only the player, who pays `RIPDEAL`."""

    asks = "choose"
    seat: int
    space: int
    snitch: bool

    def choices(self, game: TrackGame, seat: int) -> list[tuple[int] | tuple[int, str]]:
        others = game.table.others(seat)
        if self.snitch:
            return [(other, what) for other in others for what in ("shot", "card")]
        return [(other,) for other in others]

    def bad_choice(self, game: TrackGame, seat: int, other: int, *what: str) -> Reason | None:
        if other not in game.table.others(seat):
            return Reason("Choose another player who is still in the game.")
        if (other, *what) in self.choices(game, seat):
            return None
        return Reason("Choose a shot or a card for them." if self.snitch else "Here you choose only the player.")

    @answer("choose", unless=bad_choice, options=choices)
    def choose(self, game: TrackGame, seat: int, other: int, what: str = "ripdeal") -> None:
        game.answered()
        game.tell(Chose, seat, other, what)
        at = self.space
        if what == "card":
            _draw(game, other, at, game.board.spaces[at].decks[0], by=seat)
        elif what == "shot":
            game.then(Joker(other, "shot", at, seat), Demand(other, seat, at))
        else:
            game.then(Joker(other, "ripdeal", at, seat, amount=RIPDEAL), Debt(other, (seat,), RIPDEAL, "ripdeal", at))
