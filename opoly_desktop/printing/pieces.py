"""What is cut out and folded: tokens, buildings, dice and the bottle."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle
from typing import NamedTuple

from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BAD, GOOD, SEAT_COLOURS, WHITE, ink_on, mix, plate
from opoly_desktop.painting.dice import PIPS
from opoly_desktop.painting.pieces import paint_badge, paint_building
from opoly_desktop.printing.paper import MM, Paper
from opoly_desktop.printing.sheets import AREA, PENCIL, Painter, Part, area
from opoly_desktop.themes.model import Theme
from opoly_desktop.words import Wording
from opoly_desktop.words.wording import counted, listed

_TOKEN = 22 * MM, 76 * MM
_FOOT = 10 * MM
_HOUSE, _HOTEL = (9.5 * MM, 24 * MM), (15 * MM, 34 * MM)
_DIE, _FLAP = 18 * MM, 5 * MM
_BOTTLE = 92 * MM, 32 * MM
_HEADING, _GAP = 7 * MM, 5 * MM


class _Row(NamedTuple):
    heading: str
    size: tuple[float, float]
    gap: float
    painters: Sequence[Painter]


def pieces(theme: Theme, rules: Rules) -> Part:
    wording, spare = Wording(theme), cycle(SEAT_COLOURS)
    tokens = [partial(_paint_token, token.name, token.colour or next(spare)) for token in theme.tokens]
    tokens += (
        partial(_paint_token, f"Player {seat + 1}", next(spare)) for seat in range(len(tokens), rules.most_players)
    )
    kinds = [_Row("Tokens: fold at the top, fold the feet under, and glue one on the other", _TOKEN, 0, tokens)]
    things = [counted(len(tokens), "token")]
    if theme.board.of_kind("lot"):
        for word, count, size, level in ("house", rules.houses, _HOUSE, 1), ("hotel", rules.hotels, _HOTEL, HOTEL):
            heading = wording.say(f"{{{word.title()}s}}: fold each in half, like a tent")
            kinds.append(_Row(heading, size, 0, [partial(_paint_tent, level)] * count))
            things += [counted(count, wording.words[word], wording.words[word + "s"])] * bool(count)
    if theme.board.of_kind("spin"):
        heading = "The bottle: fix it loosely to the middle of the wheel with a split pin, or roll one die instead"
        kinds.append(_Row(heading, _BOTTLE, 0, [_paint_bottle]))
        things.append("the bottle")
    heading = "Dice, if you have none: fold on every dashed line, and glue the grey flaps inside"
    kinds.append(_Row(heading, (4 * _DIE + _FLAP, 3 * _DIE + 2 * _FLAP), _GAP, [_paint_die] * 2))
    advice = f"{listed([*things, 'two dice'])}. Cut on the solid lines and fold on the dashed. Thin card is best."
    return Part("Pieces", advice, [partial(_paint_page, rows) for rows in _pages(kinds)])


def _height(row: _Row) -> float:
    return row.size[1] + (_HEADING + _GAP) * bool(row.heading)


def _pages(kinds: Sequence[_Row]) -> Iterator[list[_Row]]:
    page: list[_Row] = []
    for kind in kinds:
        across = int((AREA[0] - 4 * MM + kind.gap) / (kind.size[0] + kind.gap))
        for first in range(0, len(kind.painters), across):
            row = kind._replace(heading="" if first else kind.heading, painters=kind.painters[first : first + across])
            if sum(map(_height, [*page, row])) > AREA[1]:
                yield page
                page = []
            page.append(row)
    yield page


def _paint_page(rows: Sequence[_Row], paper: Paper) -> None:
    rest = area(paper).inset(2 * MM, 0)
    for row in rows:
        strip, rest = rest.cut("top", _height(row))
        strip, heading = strip.cut("bottom", row.size[1])
        paper.text(row.heading, heading.cut("bottom", _HEADING)[0], 10, PENCIL, "bold", "left", lines=1)
        for place, paint in enumerate(row.painters):
            paint(paper, Box(strip.x + place * (row.size[0] + row.gap), strip.y, *row.size))


def _fold(paper: Paper, box: Box, down: float, colour: str = PENCIL) -> None:
    paper.line([(box.x, down), (box.right, down)], colour, 0.4, dash=2)


def _cut_round(paper: Paper, box: Box) -> None:
    paper.outline(box.inset(-0.25), PENCIL, 0, 0.5)


def _paint_token(token: str, colour: str, paper: Paper, box: Box) -> None:
    colour = plate(colour)
    paper.rect(box, colour)
    foot, face = box.rows(2)[1].cut("bottom", _FOOT)
    name, portrait = face.inset(MM).cut("bottom", 5.5 * MM)
    for turn in 0, 180:
        with paper.turned(box.centre, turn):
            paper.rect(foot, mix(colour, WHITE, 0.7))
            paint_badge(paper, token, mix(colour, WHITE, 0.6), portrait.middle(portrait.w))
            paper.text(token, name, 10, ink_on(colour), "bold")
            _fold(paper, box, foot.y)
    _fold(paper, box, box.centre[1], ink_on(colour))
    _cut_round(paper, box)


def _paint_tent(level: int, paper: Paper, box: Box) -> None:
    colour = BAD if level == HOTEL else GOOD
    paper.rect(box, mix(paper.colours.paper, colour, 0.15))
    ground, face = box.rows(2)[1].cut("bottom", box.h * 0.07)
    for turn in 0, 180:
        with paper.turned(box.centre, turn):
            paper.rect(ground, colour)
            paint_building(paper, level, face.inset(0.3 * MM))
    _fold(paper, box, box.centre[1])
    _cut_round(paper, box)


def _paint_bottle(paper: Paper, box: Box) -> None:
    paper.rect(box, paper.colours.panel, box.h / 2)
    with paper.turned(box.centre, 90):
        upright = box.middle(box.h, box.w).inset(2 * MM, 5 * MM)
        if bottle := paper.theme.art.get("bottle"):
            paper.picture(bottle, upright)
        else:
            paper.icon("arrow-up", upright.cut("top", upright.w)[0], paper.colours.accent)
    paper.outline(box, PENCIL, box.h / 2, 0.5)
    paper.ellipse(box.middle(2 * MM), WHITE)


def _paint_die(paper: Paper, box: Box) -> None:
    """A cross of six faces, with a flap on one of each pair of edges that meet."""
    faces = {1: (0, 1), 2: (1, 1), 6: (2, 1), 5: (3, 1), 3: (1, 0), 4: (1, 2)}
    flaps = {1: (0, 180), 6: (0, 180), 5: (0, 90, 180)}
    free = {1: (270,), 3: (0, 90, 270), 4: (90, 180, 270)}
    folds = {2: (0, 90, 180, 270), 6: (90,)}
    for number, (across, down) in faces.items():
        face = Box(box.x + across * _DIE, box.y + _FLAP + down * _DIE, _DIE, _DIE)
        paper.rect(face, "#fffaea")
        for u, v in PIPS[number]:
            pip = Box.around(face.at(0.5 + u * 0.26, 0.5 + v * 0.26), _DIE * (0.3 if number == 1 else 0.19))
            paper.ellipse(pip, BAD if number == 1 else "#20242b")
    for number, (across, down) in faces.items():
        face = Box(box.x + across * _DIE, box.y + _FLAP + down * _DIE, _DIE, _DIE)
        edge = [face.at(0, 0), face.at(1, 0)]
        flap = [edge[0], (face.x + _FLAP, face.y - _FLAP), (face.right - _FLAP, face.y - _FLAP), edge[1]]
        for turn in 0, 90, 180, 270:
            with paper.turned(face.centre, turn):
                if turn in flaps.get(number, ()):
                    paper.polygon(flap, "#e6e6e6")
                    paper.line(flap, PENCIL, 0.5)
                if turn in free.get(number, ()):
                    paper.line(edge, PENCIL, 0.5)
                elif turn in (*flaps.get(number, ()), *folds.get(number, ())):
                    _fold(paper, face, face.y)
