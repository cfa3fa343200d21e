"""The log, turn by turn: its latest lines beside the table, and all of it in a dialogue."""

from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import BLACK, legible, mix
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.painting.screen import Screen
from opoly_desktop.storage.match import LogLine
from opoly_desktop.ui.play.dialogue import GameDialogue
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import BODY, SMALL, Ui
from opoly_desktop.words.wording import capital

if TYPE_CHECKING:
    from opoly_desktop.ui.play.scene import PlayScene

_BADGE, _PAD, _LEAD = 22, 5, 4


class Person(NamedTuple):
    name: str
    token: str
    colour: str


class Turn(NamedTuple):
    number: int
    seat: int
    lines: list[LogLine]


def people_of(scene: "PlayScene") -> list[Person]:
    players = scene.session.game.table.players
    return [Person(player.name, player.token, colour) for player, colour in zip(players, scene.colours, strict=True)]


def standing(log: list[LogLine]) -> list[LogLine]:
    """Without the lines that later ones have amended."""
    return [line for line, following in pairwise(log) if not following.amends] + log[-1:]


def by_turn(lines: list[LogLine]) -> list[Turn]:
    turns = groupby(lines, lambda line: (line.turn, line.seat if line.mover is None else line.mover))
    return [Turn(number, seat, list(own)) for (number, seat), own in turns]


def _texts(lines: list[LogLine], people: list[Person]) -> list[str]:
    """A run of lines about the player whose turn it is names them once, but for cheers and “is”."""
    texts, named = [], None
    for line in lines:
        rest = line.text.removeprefix(f"{people[line.seat].name} ")
        subject = None if rest == line.text else line.seat
        stands_alone = rest[-1] != "!" and not rest.startswith("is ")
        texts.append(capital(rest) if subject is not None and subject == named and stands_alone else line.text)
        named = line.seat if line.text == f"{people[line.seat].name}’s turn." else subject
        named = named if line.mover in (None, named) else None
    return texts


def paint_latest(box: Box, covered: float, log: list[LogLine], people: list[Person], canvas: Screen) -> None:
    """The newest turn is at the bottom, bright and on a plate of its own. Those before it are quieter.

    Passing messages have `covered` that much of its top.
    """
    colours, well = canvas.colours, mix(canvas.colours.panel, BLACK, 0.28)
    canvas.rect(box, well, GAP)
    room, quiet = box.cut("top", covered)[1].inset(4), legible(mix(colours.chalk, well, 0.36), well)
    if not log and not covered:
        canvas.icon("scroll-text", box.middle(26).moved(0, -16), quiet)
        canvas.text("All that happens is written here.", box.middle(room.w, 24).moved(0, 16), SMALL, quiet)
    width = room.w - _BADGE - 3 * _PAD
    for age, turn in enumerate(reversed(by_turn(log))):
        size, ink = (SMALL, quiet) if age else (SMALL + 1, colours.chalk)
        rows = _last_rows(canvas, turn.lines, people, width, room.h - 2 * _PAD, size)
        if not rows:
            return
        plate, room = room.cut("bottom", max(_BADGE, sum(h + _LEAD for _, h in rows)) + 2 * _PAD - 2)
        if not age:
            canvas.rect(plate, mix(colours.panel, colours.chalk, 0.08), GAP - 2)
        margin, words = plate.inset(_PAD, _PAD - 1).cut("left", _BADGE, _PAD)
        subjects = [line.seat for line in turn.lines[-len(rows) :]]  # All that shows may be others' doing.
        _paint_margin(canvas, people[turn.seat if turn.seat in subjects else subjects[0]], margin)
        for text, height in rows:
            row, words = words.cut("top", height + _LEAD)
            canvas.text(text, row.moved(0, 1.5), size, ink, align="left")
        if len(rows) < len(turn.lines):
            return


def _last_rows(
    canvas: Screen, lines: list[LogLine], people: list[Person], w: float, h: float, size: float
) -> list[tuple[str, float]]:
    """As many of a turn's last lines as fit, each with its height."""
    for first in range(len(lines) if h >= _BADGE - 2 else 0):
        rows = [(text, canvas.measure(text, w, 90, size).height) for text in _texts(lines[first:], people)]
        if sum(height + _LEAD for _, height in rows) <= h + 2:
            return rows
    return []


def _paint_margin(canvas: Screen, person: Person, box: Box) -> None:
    """Whose turn it was, and a thread down beside the rest of it."""
    badge, thread = box.cut("top", box.w, 2)
    paint_badge(canvas, person.token, person.colour, badge)
    if thread.h > box.w / 2:
        canvas.rect(thread.middle(2, thread.h), person.colour, 1)


class LogScene(GameDialogue):
    def __init__(self, play: "PlayScene") -> None:
        super().__init__(play)
        play.director.skip()
        self.people, self.turns = people_of(play), by_turn(standing(play.session.match.story.log))
        self.rows = [(turn, *row) for turn in self.turns for row in enumerate(_texts(turn.lines, self.people))]
        self.scroll = Scroll(len(self.rows), notch=3)

    def draw(self, ui: Ui) -> None:
        body = ui.dialogue("What has happened", 860, 660, self.app.pop)
        if not self.rows:
            ui.aside("Nothing yet.", body, "centre")
        for shown, ((turn, place, text), box) in enumerate(ui.rows("log", body, self.rows, 34, self.scroll, gap=0)):
            person, newest = self.people[turn.seat], turn is self.turns[-1]
            if newest or turn.number % 2:
                ui.canvas.rect(box, mix(ui.colours.paper, ui.colours.accent, 0.16) if newest else ui.tint(0.05))
            number, words = box.inset(GAP, 0).cut("left", 72)
            margin, words = words.cut("left", 28, 1.5 * GAP)
            if place and shown:
                ui.canvas.rect(margin.middle(2, margin.h), person.colour)
            else:
                text = turn.lines[place].text
                ui.aside(f"Turn {turn.number}" if turn.number else "", number)
                paint_badge(ui.canvas, person.token, person.colour, margin.middle(margin.w))
            ui.canvas.text(text, words, BODY, ui.colours.ink, "bold" if newest else "text", "left")
