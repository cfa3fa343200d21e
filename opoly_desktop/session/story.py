"""Keeps the story of a game as its events go by, and reads it for the end screen."""

from itertools import pairwise
from typing import NamedTuple

from opoly_desktop.engine import Event, Game, GameEnded, TurnBegan
from opoly_desktop.games.board.events import GroupCompleted
from opoly_desktop.games.deal.events import Laid, Played, Recoloured, SetCompleted
from opoly_desktop.games.track.events import Paid, Rolled, TaskJudged, WentOut
from opoly_desktop.storage.match import Blow, Story

MOST_SAMPLES = 300
_OPEN = 1 / 3
"""The game is open while the lead is less than this share of the last."""
_HEAVY = 0.04
"""A payment worth telling of, as a share of its payee's worth."""


class TurningPoint(NamedTuple):
    turn: int
    led_throughout: bool
    blow: Blow | None = None
    """The payment that did it, if one did."""
    completed: str = ""
    """A set that the winner completed then."""
    ruined: int | None = None
    """The player whose estate the winner took over then."""


def note(story: Story, game: Game, event: Event) -> None:
    match event:
        case Rolled(dice=(a, b)):
            story.rolls[a + b] = story.rolls.get(a + b, 0) + 1
        case Paid(why="rent" | "bar", space=int(space), payee=payee, amount=amount) if payee >= 0:
            story.earned[space] = story.earned.get(space, 0) + amount
            _note_blow(story, game, event, space)
        case Paid(why="trade"):
            _note_blow(story, game, event, None)
        case GroupCompleted(seat=seat, group=name) | SetCompleted(seat=seat, colour=name):
            story.sets = *story.sets[-MOST_SAMPLES:], (event.after.turns, seat, name)
        case WentOut(seat=seat, heir=int(heir)):
            story.estates += ((event.after.turns, heir, seat),)
        case Laid(card=card) | Recoloured(card=card) | Played(cards=(card, *_)):
            story.last_card = event.after.turns, card
        case TaskJudged(seat=seat, done=True):
            story.challenges[seat] = story.challenges.get(seat, 0) + 1
        case TurnBegan() if _is_due(story, game):
            _sample(story, game, game.table.turns - 1)
        case GameEnded(why=why):
            story.ending = why
            story.worths = [sample for sample in story.worths if sample[0] < game.table.turns]
            _sample(story, game, game.table.turns)


def _note_blow(story: Story, game: Game, paid: Paid, space: int | None) -> None:
    if paid.amount >= game.progress(paid.payee) * _HEAVY:
        story.blows = *story.blows[-MOST_SAMPLES:], Blow(paid.after.turns, paid.payer, paid.payee, paid.amount, space)


def _is_due(story: Story, game: Game) -> bool:
    """Samples thin out as a game grows, so they stay evenly spread."""
    return not story.worths or game.table.turns - 1 - story.worths[-1][0] > game.table.turns // MOST_SAMPLES


def _sample(story: Story, game: Game, turn: int) -> None:
    story.worths.append((turn, tuple(map(game.progress, range(len(game.table.players))))))
    if len(story.worths) > MOST_SAMPLES * 1.5:
        del story.worths[1:-1:2]


def turning_point(story: Story, winner: int) -> TurningPoint | None:
    """The winner's greatest leap into a lead that lasted, from when the game was still open."""
    leads = [(turn, _lead(worths, winner)) for turn, worths in story.worths]
    if not leads or leads[-1][1] <= 0:
        return None
    behind = max((turn for turn, lead in leads if lead <= 0), default=-1)
    steps = [(was, now) for was, now in pairwise(leads) if now[0] > behind and was[1] < leads[-1][1] * _OPEN]
    if not steps:
        return TurningPoint(leads[0][0], True)
    (since, before), (turn, now) = max(steps, key=lambda step: step[1][1] - step[0][1])
    blows = (blow for blow in story.blows if since < blow.turn <= turn and blow.payee == winner)
    decisive = (blow for blow in blows if 3 * blow.amount >= now - before)  # It counts twice, against its payer.
    sets = (name for when, seat, name in story.sets if since < when <= turn and seat == winner)
    ruined = (other for when, seat, other in story.estates if since < when <= turn and seat == winner)
    blow = max(decisive, key=lambda blow: blow.amount, default=None)
    return TurningPoint(turn, False, blow, next(sets, ""), next(ruined, None))


def _lead(worths: tuple[int, ...], seat: int) -> int:
    """One who has not joined yet has nothing."""
    return sum(worths[seat : seat + 1]) - max(worths[:seat] + worths[seat + 1 :])
