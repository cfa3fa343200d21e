"""The end screen's podium, and the list of those who are not on it."""

from typing import NamedTuple

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.cards import ANGEL
from opoly_desktop.painting.colour import BLACK, GOLD, WHITE, faded, mix
from opoly_desktop.painting.pieces import RAYS, TROPHY, is_photograph, paint_badge, token_picture
from opoly_desktop.painting.screen import Screen

_STEPS = {1: (GOLD, 136), 2: ("#c3cad4", 118), 3: ("#dc9c66", 106)}
"""The metal and the height for each place."""
_ENGRAVING = "#24190a"
_ROW = 30


class Finisher(NamedTuple):
    place: int
    """Those who tie share one."""
    name: str
    token: str
    colour: str
    standing: str
    won: bool


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def paint_podium(canvas: Screen, box: Box, finishers: list[Finisher], verdict: str, why: str) -> None:
    """Before the theme's own scenery. The finishers are in order, and at most eight."""
    colours, rest = canvas.colours, finishers[3:] if finishers[0].won else finishers
    floor, scene = box.cut("bottom", len(rest) * _ROW + 2 * GAP if rest else RADIUS)
    canvas.rect(box, colours.panel, RADIUS)
    canvas.picture(canvas.theme.art.get("centre"), scene.grown("bottom", RADIUS), cover=True, radius=RADIUS)
    night = mix(colours.panel, BLACK, 0.1)  # The scenery is faint, so that nothing in it seems to stand on the podium.
    canvas.rect(scene, (faded(night, 0.97), faded(night, 0.74)), RADIUS, "bottom")
    head, room = scene.inset(2 * GAP, 0).cut("top", min(140, scene.h * 0.26))
    steps = _steps(room, finishers[: len(finishers) - len(rest)])
    if steps:
        figure = min(200, steps[0].y - room.y, steps[0].w * 0.95)
        x, y = steps[0].centre[0], steps[0].y - figure / 2
        canvas.picture(RAYS, Box.around((x, y), 2 * min(y - box.y, x - box.x, box.right - x, box.bottom - y)))
    else:  # Only the Angel ends a game with no winner.
        canvas.picture(ANGEL, room.middle(min(260, room.h - 4 * GAP)))
    line, title = head.cut("top", 14)[1].cut("bottom", 24)
    canvas.text(verdict, title, 48, colours.chalk, "display", lines=2, shadow="#000000a0")
    canvas.text(why, line, 16, colours.chalk, "bold", lines=1, shadow="#000000a0")
    canvas.rect(floor, mix(colours.panel, BLACK, 0.25) if rest else colours.accent, RADIUS, "top")
    names = [(finisher.name, _name_box(step)) for finisher, step in zip(finishers, steps, strict=False)]
    size, is_tie = canvas.even_size(names, 18, "bold", 2), finishers[1].place == 1
    for number in reversed(range(len(steps))):
        _paint_step(canvas, finishers[number], steps[number], size if number or is_tie else 26)
        _paint_figure(canvas, finishers[number], steps[number], figure * (0.58 if number or is_tie else 1))
    canvas.rect(floor.cut("top", 3)[0], colours.accent)
    for finisher, row in zip(rest, floor.inset(2 * GAP, GAP).rows(len(rest)), strict=True):
        _paint_row(canvas, finisher, row, ranked=bool(steps))
    canvas.outline(box, colours.accent, RADIUS, 2)


def _steps(room: Box, finishers: list[Finisher]) -> list[Box]:
    """The first in the middle, the second on its left and the third on its right."""
    first = room.middle(room.w * 0.4, room.h).moved(room.w * 0.1 * (len(finishers) == 2), 0)
    w = room.w * 0.3
    columns = first, first._replace(x=first.x - w, w=w), first._replace(x=first.right, w=w)
    heights = (_STEPS[min(finisher.place, 3)][1] for finisher in finishers)
    return [column.cut("bottom", height)[0] for column, height in zip(columns, heights, strict=False)]


def _name_box(step: Box) -> Box:
    return step.inset(12, 0).cut("bottom", 27)[1].cut("bottom", 38)[0]


def _paint_step(canvas: Screen, finisher: Finisher, step: Box, size: float) -> None:
    metal, name = _STEPS[min(finisher.place, 3)][0], _name_box(step)
    lip, face = step.cut("top", 10)
    canvas.rect(face.inset(2, 0), (mix(metal, WHITE, 0.4), metal))
    canvas.rect(face.inset(2, 0).cut("top", 6)[0], (faded(BLACK, 0.3), faded(BLACK, 0)))
    canvas.rect(face.inset(2, 0).cut("right", 5)[0], faded(BLACK, 0.14))
    canvas.rect(face.inset(2, 0).cut("left", 3)[0], faded(WHITE, 0.35))
    canvas.rect(lip, (mix(metal, WHITE, 0.7), metal), 3)
    place = Box(name.x, face.y + 3, name.w, name.y - face.y - 2)
    canvas.text(ordinal(finisher.place), place, min(40, place.h / 1.2), _ENGRAVING, "display", lines=1)
    canvas.text(finisher.name, name, size, _ENGRAVING, "bold", lines=2)
    canvas.text(finisher.standing, name._replace(y=name.bottom, h=22), 17, _ENGRAVING, lines=1)


def _paint_figure(canvas: Screen, finisher: Finisher, step: Box, side: float) -> None:
    """A drawing stands by itself, and a photograph in its ring. Each winner has a cup."""
    has_cup, picture = finisher.won, token_picture(canvas.theme, finisher.token)
    figure = Box.around((step.centre[0] - side * 0.1 * has_cup, step.y + 4 - side / 2), side)
    canvas.ellipse(Box.around((figure.centre[0], step.y + 2), side * 0.6, 7), faded(BLACK, 0.3))
    if is_photograph(picture) or not (canvas.theme.token(finisher.token).picture and picture.path.is_file()):
        paint_badge(canvas, finisher.token, finisher.colour, figure.inset(side * 0.05).moved(0, side * 0.05))
    else:
        canvas.picture(picture, figure.moved(0, side * 0.04))
    if has_cup:
        cup = min(60, side * 0.34)
        canvas.picture(TROPHY, Box.around((step.right - cup * 0.36, step.y + 8 - cup / 2), cup))


def _paint_row(canvas: Screen, finisher: Finisher, row: Box, ranked: bool) -> None:
    chalk = canvas.colours.chalk
    place, row = row.cut("left", 38 * ranked, 4)
    badge, row = row.cut("left", row.h, GAP)
    standing, name = row.cut("right", 130, GAP)
    canvas.text(ordinal(finisher.place) * ranked, place, 17, chalk, align="left", lines=1)
    paint_badge(canvas, finisher.token, finisher.colour, badge.inset(1.5))
    canvas.text(finisher.name, name, 17, chalk, "bold", "left", lines=1)
    canvas.text(finisher.standing, standing, 17, chalk, align="right", lines=1)
