"""The board for a table. People sit all round it, so each side faces outwards, and a space says what it does."""

from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import DEED_KINDS
from opoly_desktop.painting.board import space_paper
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.cards import paint_card_back
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, mix
from opoly_desktop.painting.logo import paint_logo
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
_NARROW = 28 * MM
_OBVIOUS = (*DEED_KINDS, "bar", "card", "tax")
"""Spaces that need no sentence."""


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
    theme, space = paper.theme, paper.theme.board.spaces[at]
    paper.rect(cell, space_paper(theme, at), _CORNER)
    body = cell
    if space.kind in ("lot", "bar"):
        band, body = cell.cut("top", cell.h * 0.18)
        colour = theme.groups[space.group].colour
        paper.rect(band, (mix(colour, WHITE, 0.1), mix(colour, BLACK, 0.08)), _CORNER, square="bottom")
        if space.kind == "bar":
            _paint_owner(paper, space.group, band.inset(MM))
    if cell.w < _NARROW:
        with paper.turned(body.centre, -90):
            _paint_lengthwise(paper, rules, at, body.middle(body.h, body.w).inset(1.2 * MM), 0.85)
    elif cell.w > cell.h * 1.25:
        _paint_lengthwise(paper, rules, at, body.inset(4 * MM), 2)
    else:
        _paint_upright(paper, rules, at, body.inset(1.6 * MM), min(cell.w / (38 * MM), 1.2))
    if at == 0:
        _paint_arrow(paper, Box.around((cell.x + 6 * MM, cell.centre[1]), 9 * MM))


def _paint_upright(paper: Paper, rules: Rules, at: int, box: Box, scale: float) -> None:
    look, corner = paper.theme.spaces[at], at in paper.theme.board.corners
    name, rest = box.cut("top", 11.5 * MM * scale, MM)
    paper.text(look.name, name, (24 if corner else 13.5) * scale, paper.colours.ink, "display" if corner else "bold")
    rest = _paint_terms(paper, rules, at, rest.inset(7 * MM * corner, 0), scale)
    paint_vignette(paper, look.picture, rest.middle(rest.w, min(rest.h, rest.w * 1.3)))


def _paint_lengthwise(paper: Paper, rules: Rules, at: int, box: Box, scale: float) -> None:
    """The picture beside the words: for the wide spaces of a small board and, turned, the slivers of a large one."""
    look = paper.theme.spaces[at]
    picture, words = box.cut("left", min(box.h * 1.1, box.w * (0.5 if scale > 1 else 0.36)), 1.5 * MM * scale)
    paint_vignette(paper, look.picture, picture)
    name = _paint_terms(paper, rules, at, words.middle(words.w, min(words.h, 22 * MM * scale)), scale)
    paper.text(look.name, name, 13.5 * scale, paper.colours.ink, "bold")


def _paint_terms(paper: Paper, rules: Rules, at: int, box: Box, scale: float) -> Box:
    """What a space does or costs, at the foot of the box. Returns what is left of it."""
    kind, wording, ink = paper.theme.board.spaces[at].kind, Wording(paper.theme), paper.colours.ink
    if kind not in _OBVIOUS and (kind != "rest" or rules.jackpot):
        note = describe_space(wording, rules, at)
        block = paper.measure(note, box.w, box.h * 0.5, 8.5 * scale)
        if not block.cut:
            foot, box = box.cut("bottom", block.height + 0.5 * MM, MM)
            paper.text(note, foot, block.size, ink)
            return box
    if tag := price_tag(wording, at):
        foot, box = box.cut("bottom", 6 * MM * scale, 0.5 * MM)
        paper.text(tag, foot, 13 * scale, ink, "bold")
    return box


def _paint_arrow(paper: Paper, box: Box) -> None:
    """The way that play goes."""
    paper.ellipse(box, paper.colours.accent)
    paper.icon("arrow-left", box.inset(box.w * 0.14), ink_on(paper.colours.accent))


def _paint_owner(paper: Paper, owner: str, band: Box) -> None:
    group = paper.theme.groups[owner]
    badge, name = band.cut("left", min(band.h, band.w * 0.35), MM)
    paint_badge(paper, owner, group.colour, badge.middle(badge.w))
    paper.text(group.name, name, 14, ink_on(group.colour), "display", lines=1)


def _paint_middle(paper: Paper, rules: Rules, stage: Box) -> None:
    theme, colours = paper.theme, paper.colours
    paper.rect(stage, mix(colours.panel, colours.table, 0.4), _CORNER)
    paper.picture(theme.art.get("centre"), stage, cover=True, radius=_CORNER)
    paint_logo(
        paper, paper.theme.name, stage.cut("top", stage.h * 0.22)[0].inset(stage.w * 0.08, 8 * MM), stage.h * 0.135
    )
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
