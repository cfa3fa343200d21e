"""What every game shares: moves, steps, events, chance and seats. No pygame, no files, no clock."""

from opoly_desktop.engine.chance import Chance
from opoly_desktop.engine.events import Event, GameEnded, TurnBegan, event
from opoly_desktop.engine.game import Entrant, Game, View
from opoly_desktop.engine.moves import TABLE, IllegalMove, Move, Reason, usual_move
from opoly_desktop.engine.steps import Decision, Step, Verb, action, answer, step, unlisted

__all__ = [
    "TABLE",
    "Chance",
    "Decision",
    "Entrant",
    "Event",
    "Game",
    "GameEnded",
    "IllegalMove",
    "Move",
    "Reason",
    "Step",
    "TurnBegan",
    "Verb",
    "View",
    "action",
    "answer",
    "event",
    "step",
    "unlisted",
    "usual_move",
]
