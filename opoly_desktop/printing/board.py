"""The board for a table. People sit all round it, so each side faces outwards, and a space says what it does."""

from opoly_desktop.games.rules import Rules
from opoly_desktop.painting.board import paint_title, space_paper
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.cards import paint_card_back
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, mix
from opoly_desktop.painting.pieces import COIN, paint_badge, paint_vignette
from opoly_desktop.printing.cards import CARD
from opoly_desktop.printing.paper import MM, Paper
from opoly_desktop.printing.wheel import WHEEL, paint_wheel
from opoly_desktop.words import Wording
from opoly_desktop.words.spaces import describe_space, price_tag

SIDE = 495 * MM
"""The largest board that six sheets of either paper can hold, with their tabs."""
_FRAME = 6 * MM
_GROUT = 0.8 * MM
_CORNER = 1.5 * MM
_EXPLAINED = ("start", "task", "fate", "lotto", "snitch", "shot", "ripdeal", "stuck", "jail", "prison")


def paint_printed_board(rules: Rules, paper: Paper, box: Box) -> None:
    board, colours = paper.theme.board, paper.colours
    paper.rect(box, mix(colours.panel, BLACK, 0.2))
    paper.outline(box.inset(_FRAME / 2), colours.accent, 2 * MM, 0.5 * MM)
    ring = box.inset(_FRAME)
    deep = (66 + max(0, 40 - board.size) * 0.7) * MM
    _paint_middle(paper, rules, ring.inset(deep + _GROUT))
    corner, row = ring.cut("bottom", deep)[0].cut("right", deep, _GROUT)
    row = row.cut("left", deep, _GROUT)[1]
    for side, (first, end) in enumerate(zip(board.corners, (*board.corners[1:], board.size), strict=True)):
        with paper.turned(box.centre, 90 * side):
            for at, cell in enumerate([corner, *row.columns(end - first - 1, _GROUT)[::-1]], first):
                _paint_space(paper, rules, at, cell)


def _paint_space(paper: Paper, rules: Rules, at: int, cell: Box) -> None:
    theme, ink, wording = paper.theme, paper.colours.ink, Wording(paper.theme)
    space, look = theme.board.spaces[at], theme.spaces[at]
    unit = min(max(cell.w / (38 * MM), 0.62), cell.h / (66 * MM) * 1.2)
    """Lettering grows with the space."""
    paper.rect(cell, space_paper(theme, at), _CORNER)
    body = cell
    if space.kind in ("lot", "bar"):
        band, body = cell.cut("top", cell.h * 0.18)
        colour = theme.groups[space.group].colour
        paper.rect(band, (mix(colour, WHITE, 0.1), mix(colour, BLACK, 0.08)), _CORNER, square="bottom")
        if space.kind == "bar":
            _paint_owner(paper, space.group, band.inset(MM))
    body = body.inset(1.6 * MM * unit, 1.6 * MM)
    name, body = body.cut("top", 11.5 * MM * unit, MM)
    if at in theme.board.corners:
        paper.text(look.name, name, 24 * unit, ink, "display")
    else:
        paper.text(look.name, name, 13.5 * unit, ink, "bold")
    note = describe_space(wording, rules, at) if space.kind in _EXPLAINED else ""
    block = paper.measure(note, body.w, body.h * 0.5, 8.5 * unit)
    if note and not block.cut:
        foot, body = body.cut("bottom", block.height + MM, MM)
        paper.text(note, foot, 8.5 * unit, ink)
    elif tag := price_tag(wording, at):
        foot, body = body.cut("bottom", 6.5 * MM * unit, MM)
        paper.text(tag, foot, 13 * unit, ink, "bold", lines=1 + (space.kind == "lotto"))
    paint_vignette(paper, look.picture, body.middle(body.w, min(body.h, body.w * 1.3)))


def _paint_owner(paper: Paper, owner: str, band: Box) -> None:
    group = paper.theme.groups[owner]
    badge, name = band.cut("left", min(band.h, band.w * 0.35), MM)
    paint_badge(paper, owner, group.colour, badge.middle(badge.w))
    paper.text(group.name, name, 14, ink_on(group.colour), "display", lines=1)


def _paint_middle(paper: Paper, rules: Rules, stage: Box) -> None:
    theme, colours = paper.theme, paper.colours
    paper.rect(stage, mix(colours.panel, colours.table, 0.4), _CORNER)
    paper.picture(theme.art.get("centre"), stage, cover=True, radius=_CORNER)
    paint_title(paper, theme.name, stage.cut("top", stage.h * 0.22)[0].inset(stage.w * 0.08, 8 * MM), stage.h * 0.135)
    places = _places(stage, len(theme.decks) + rules.jackpot)
    if rules.jackpot:
        _paint_pot(paper, places.pop(1 if len(places) == 3 else -1))
    for deck, place in zip(theme.decks, places, strict=True):
        _paint_mat(paper, place)
        paint_card_back(paper, deck, place)
    if theme.board.of_kind("spin"):
        paint_wheel(paper, Box.around(stage.at(0.5, 0.5), WHEEL))


def _places(stage: Box, count: int) -> list[Box]:
    """Where piles of cards lie, along the foot of the picture: at the cards' own size, if there is room."""
    foot, gap = stage.inset(12 * MM).cut("bottom", CARD[1])[0], 12 * MM
    w = min(CARD[0], (foot.w + gap) / max(count, 1) - gap)
    if w < CARD[0] / 2:
        w = foot.w / count * 0.9
    pitch = (foot.w - w) / max(count - 1, 1)
    return [Box(foot.x + place * pitch, foot.bottom - w / 1.5, w, w / 1.5) for place in range(count)]


def _paint_mat(paper: Paper, place: Box) -> None:
    mat = place.inset(-place.h * 0.05)
    paper.rect(mat, faded(paper.colours.panel, 0.9), mat.h * 0.1)
    paper.outline(mat, paper.colours.accent, mat.h * 0.1, 0.4 * MM)


def _paint_pot(paper: Paper, place: Box) -> None:
    _paint_mat(paper, place)
    name, coin = place.inset(place.h * 0.08).cut("bottom", place.h * 0.26)
    paper.picture(COIN, coin.inset(place.h * 0.04))
    paper.text(Wording(paper.theme).say("{Pot}"), name, place.h * 0.18, paper.colours.chalk, "display", lines=1)
