"""Banknotes: how many of each a game needs, and their engraving."""

from functools import partial
from math import ceil, cos, prod, sin, tau

from opoly_desktop.games.rules import Rules
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, WHITE, mix
from opoly_desktop.painting.pieces import COIN, is_photograph
from opoly_desktop.printing.paper import MM, Document, Drawing, Paper
from opoly_desktop.printing.sheets import Part, counts, cut_marks, grid
from opoly_desktop.themes.model import Asset, Theme
from opoly_desktop.words import Wording
from opoly_desktop.words.wording import listed

NOTE = 61 * MM, 28 * MM
_PLATE = 36 * MM * NOTE[0] / NOTE[1], 36 * MM
"""The size at which a note is drawn."""
A_SHEET = prod(counts(NOTE, 0))
_MOST_SHEETS = 8
"""Of one note, whatever fortune a house rule starts the players with."""
_TINTS = ("#e8992e", "#cf5f57", "#8c6bc4", "#45a065", "#3f8fcf", "#d96fa6", "#9a9372")
"""From the largest note down."""


def purse(rules: Rules) -> dict[int, int]:
    """The notes that a player starts with: the rule set's own as far as the starting cash allows, then the rest."""
    held, left = {}, rules.start_cash
    for value, count in reversed(rules.notes):
        held[value] = min(count, left // value)
        left -= held[value] * value
    for value, _ in rules.notes:
        more, left = divmod(left, value)
        held[value] += more
    return {value: held[value] for value, _ in rules.notes}


def sheets_needed(rules: Rules) -> dict[int, int]:
    """A purse for each of the most players and some of every note for the bank, which then gets large ones."""
    sheets = {value: count * rules.most_players // A_SHEET + 1 for value, count in purse(rules).items()}
    each = max(rules.start_cash + 4 * rules.salary, rules.target * 2 // 3 if rules.game == "bars" else 0)
    short = each * rules.most_players - sum(value * count * A_SHEET for value, count in sheets.items())
    largest = rules.notes[0][0]
    sheets[largest] += max(0, ceil(short / largest / A_SHEET))
    return sheets


def money(document: Document, rules: Rules) -> Part:
    wording, needed = Wording(document.theme), sheets_needed(rules)
    pages = []
    for rank, (value, sheets) in enumerate(needed.items()):
        portrait = _portrait(document.theme, rank / max(1, len(needed) - 1))
        note = document.drawing(*_PLATE, partial(_paint_note, value, _TINTS[rank % len(_TINTS)], portrait))
        pages += [partial(_paint_sheet, note)] * min(sheets, _MOST_SHEETS)
    advice = wording.say(
        "{count} notes of {values}: enough for {players} players and the {bank}. Plain paper is best."
        if max(needed.values()) <= _MOST_SHEETS
        else "{count} notes of {values}. Print these pages again until there is enough for so rich a start.",
        count=len(pages) * A_SHEET,
        values=listed(map(wording.money, sorted(needed))),
        players=rules.most_players,
    )
    return Part("Money", advice, pages)


def _portrait(theme: Theme, modesty: float) -> Asset:
    """The grandest place is on the largest note. A theme's own photographs come before any drawing."""
    places = (theme.spaces[at].picture for at in theme.board.of_kind("lot", "bar"))
    pictures = list(dict.fromkeys(filter(None, places)))
    pictures = list(filter(is_photograph, pictures)) or pictures or [COIN]
    return pictures[round((1 - modesty) * (len(pictures) - 1))]


def _paint_sheet(note: Drawing, paper: Paper) -> None:
    cells = grid(paper, NOTE)
    for cell in cells:
        paper.place(note, cell)
    cut_marks(paper, cells)


def _paint_note(value: int, tint: str, portrait: Asset, paper: Paper, box: Box) -> None:
    wording = Wording(paper.theme)
    pale, fine, ink = mix(tint, WHITE, 0.84), mix(tint, WHITE, 0.45), mix(tint, BLACK, 0.62)
    paper.rect(box, pale)
    frame = box.inset(1.8 * MM)
    field = frame.inset(1.9 * MM)
    paper.rect(frame, tint, 1.5 * MM)
    with paper.clipped(frame, 1.5 * MM):
        _paint_waves(paper, frame, pale, 1.1 * MM, 20)
    paper.rect(field, (mix(tint, WHITE, 0.93), mix(tint, WHITE, 0.72)), MM)
    with paper.clipped(field, MM):
        _paint_waves(paper, field, mix(tint, WHITE, 0.62), 1.3 * MM, 4)
    paper.outline(frame, ink, 1.5 * MM, 0.6)
    paper.outline(field, ink, MM, 0.6)

    end, middle = field.cut("right", 6.5 * MM)
    with paper.turned(end.centre, -90):  # It shows when notes are fanned in the hand.
        strip = end.middle(end.h, end.w)
        paper.rect(strip, ink, MM, square="top")
        paper.text(wording.money(value), strip.inset(MM, 0), 12, pale, "display", lines=1)

    left, words = middle.cut("left", field.h + MM)
    medal = left.middle(21 * MM)
    _paint_rosette(paper, left.middle(field.h - MM), tint)
    paper.ellipse(medal.inset(-0.5 * MM), ink)
    paper.ellipse(medal, mix(paper.colours.paper, tint, 0.12))
    photograph = is_photograph(portrait)
    with paper.clipped(medal, medal.w / 2):
        paper.picture(portrait, medal if photograph else medal.inset(2 * MM), cover=photograph)

    words = words.cut("right", 2 * MM)[1].inset(0, 1.5 * MM)
    name, words = words.cut("top", 6 * MM)
    promise, amount = words.cut("bottom", 4 * MM)
    paper.text(paper.theme.name, name, 11.5, ink, "display")
    paper.text(wording.money(value), amount, 38, ink, "display", lines=1, shadow=fine)
    paper.rect(promise.cut("top", 0.5)[0].inset(4 * MM, 0), ink)
    paper.text("Good all round the board", promise, 7, ink, "bold", lines=1)


def _paint_waves(paper: Paper, box: Box, colour: str, pitch: float, crests: int) -> None:
    """Two families of fine lines that cross, as on an engraved plate."""
    steps = [step / (crests * 10) for step in range(crests * 10 + 1)]
    for row in range(-1, ceil(box.h / pitch) + 2):
        height = pitch * (1.2 if row % 2 else -1.2)
        wave = [(box.x + box.w * step, box.y + row * pitch + height * sin(step * crests * tau)) for step in steps]
        paper.line(wave, colour, 0.25)


def _paint_rosette(paper: Paper, box: Box, colour: str) -> None:
    """One line that goes round seven times before it meets itself."""
    angles = [step * tau / 180 for step in range(7 * 180 + 1)]
    radii = [0.44 + 0.06 * cos(angle * 72 / 7) for angle in angles]
    paper.line([box.at(0.5 + r * cos(a), 0.5 + r * sin(a)) for r, a in zip(radii, angles, strict=True)], colour, 0.35)
