"""Keeps the story of a game as its events go by, and reads it for the end screen."""

from itertools import pairwise
from typing import NamedTuple

from opoly_desktop.engine import Event, Game, GameEnded, TurnBegan
from opoly_desktop.games.track.events import Paid, Rolled, TaskJudged
from opoly_desktop.storage.match import Blow, Story

MOST_SAMPLES = 300


class TurningPoint(NamedTuple):
    turn: int
    led_throughout: bool
    blow: Blow | None = None
    """The rent that did it, if one did."""


def note(story: Story, game: Game, event: Event) -> None:
    match event:
        case Rolled(dice=(a, b)):
            story.rolls[a + b] = story.rolls.get(a + b, 0) + 1
        case Paid(why="rent" | "bar", space=int(space), payee=payee, amount=amount) if payee >= 0:
            story.earned[space] = story.earned.get(space, 0) + amount
            if _turns_the_game(game, event):
                story.blow = Blow(event.after.turns, event.payer, amount, space)
        case TaskJudged(seat=seat, done=True):
            story.challenges[seat] = story.challenges.get(seat, 0) + 1
        case TurnBegan() if _is_due(story, game):
            _sample(story, game, game.table.turns - 1)
        case GameEnded(why=why):
            story.ending = why
            story.worths = [sample for sample in story.worths if sample[0] < game.table.turns]
            _sample(story, game, game.table.turns)


def _turns_the_game(game: Game, rent: Paid) -> bool:
    after = [game.progress(seat) for seat in range(len(game.table.players))]
    before = after[:]
    before[rent.payer] += rent.amount
    before[rent.payee] -= rent.amount
    return before[after.index(max(after))] < max(before)


def _is_due(story: Story, game: Game) -> bool:
    """Samples thin out as a game grows, so they stay evenly spread."""
    return not story.worths or game.table.turns - 1 - story.worths[-1][0] > game.table.turns // MOST_SAMPLES


def _sample(story: Story, game: Game, turn: int) -> None:
    story.worths.append((turn, tuple(map(game.progress, range(len(game.table.players))))))
    if len(story.worths) > MOST_SAMPLES * 1.5:
        del story.worths[1:-1:2]


def turning_point(story: Story, winner: int) -> TurningPoint | None:
    """When the winner took the lead for good."""
    leading = [(turn, winner < len(worths) and worths[winner] == max(worths)) for turn, worths in story.worths]
    if not leading or not leading[-1][1]:
        return None
    taken = [(since, turn) for (since, before), (turn, now) in pairwise(leading) if now and not before]
    if not taken:
        return TurningPoint(leading[0][0], True)
    since, turn = taken[-1]
    return TurningPoint(turn, False, story.blow if story.blow and since < story.blow.turn <= turn else None)
