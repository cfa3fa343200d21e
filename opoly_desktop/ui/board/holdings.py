"""A player's deeds as little cards, group by group, so that who is close to a set shows at a glance."""

from typing import NamedTuple

from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, WHITE, contrast, faded, ink_on, legible, mix
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.painting.screen import Screen

_RIM = 2.5


class _Cut(NamedTuple):
    """One way to draw the cards."""

    w: int
    h: int
    slots: bool = True
    """Whether the deeds that a group lacks have hollow places."""

    @property
    def labelled(self) -> bool:
        return self.w >= 7

    def width(self, holding: "Holding") -> int:
        """A station has no colour to know it by, so it is kept wide enough for its picture."""
        return self.w if holding.is_set or self.w < 9 else max(self.w, self.h - 2)


_CUTS = (
    *(_Cut(*size) for size in ((26, 35), (22, 30), (19, 28), (16, 26), (15, 22), (13, 20), (11, 19))),
    *(_Cut(*size, slots=False) for size in ((15, 22), (13, 20), (11, 19), (9, 18), (7, 17), (5, 17), (3, 17))),
)
"""The first in which all fit is used."""


class Holding(NamedTuple):
    """What one player has of one group."""

    group: str
    deeds: tuple[tuple[int, bool], ...]
    """Each space, and whether it is mortgaged."""
    missing: tuple[int, ...]
    is_set: bool
    """False for stations and the like, which count one by one."""

    @property
    def whole(self) -> bool:
        return self.is_set and not self.missing

    @property
    def one_short(self) -> bool:
        return self.is_set and len(self.missing) == 1


def holdings_of(board: Board, table: Table, seat: int) -> tuple[Holding, ...]:
    """Whole sets first, and then those that are nearest to it."""
    held = []
    for group, spaces in board.groups.items():
        if deeds := tuple((at, table.mortgaged[at]) for at in spaces if table.owner[at] == seat):
            missing = tuple(at for at in spaces if table.owner[at] != seat)
            held.append(Holding(group, deeds, missing, board.spaces[spaces[0]].kind == "lot"))
    return tuple(sorted(held, key=lambda holding: (not holding.is_set, len(holding.missing))))


def paint_holdings(canvas: Screen, holdings: tuple[Holding, ...], box: Box) -> None:
    for cut in _CUTS:
        widths = [_width(canvas, holding, cut) for holding in holdings]
        trays = _flow(widths, cut.h + 2 * _RIM, min(6, cut.w / 2), box)
        if trays[-1].bottom <= box.bottom + 0.5 and max(widths) <= box.w:
            break
    for holding, tray in zip(holdings, trays, strict=True):
        if tray.bottom <= box.bottom + 0.5:
            _paint_holding(canvas, holding, tray.moved(0, max(0, box.bottom - trays[-1].bottom) / 2), cut)


def _flow(widths: list[float], h: float, gap: float, box: Box) -> list[Box]:
    trays: list[Box] = []
    x, y = box.x, box.y
    for w in widths:
        if trays and x + w > box.right:
            x, y = box.x, y + h + 2
        trays.append(Box(x, y, w, h))
        x += w + gap
    return trays


def _count(holding: Holding) -> str:
    return f"{len(holding.deeds)}/{len(holding.deeds) + 1}"


def _width(canvas: Screen, holding: Holding, cut: _Cut) -> float:
    cards = len(holding.deeds) * (cut.width(holding) + 1) - 1
    if holding.whole:
        return cards + 2 * _RIM + 14 * cut.labelled
    if holding.one_short:
        count = round(canvas.measure(_count(holding), 99, 99, 12, "bold").width) + 5
        return cards + 2 * _RIM + count * cut.labelled
    return cards + len(holding.missing) * (cut.w + 1) * (holding.is_set and cut.slots)


def _paint_holding(canvas: Screen, holding: Holding, tray: Box, cut: _Cut) -> None:
    """A whole set lies in a bright tray with a star, and one that lacks a deed in a ring with its count."""
    colours, framed = canvas.colours, holding.whole or holding.one_short
    well = mix(colours.panel, BLACK, 0.35)
    if holding.whole:
        canvas.rect(tray, (mix(colours.accent, WHITE, 0.35), colours.accent), 4)
    elif holding.one_short:
        canvas.rect(tray, well, 4)
        canvas.outline(tray, colours.accent, 4)
    room = tray.inset(_RIM * framed, _RIM)
    for at, mortgaged in holding.deeds:
        card, room = room.cut("left", cut.width(holding), 1)
        _paint_card(canvas, at, card, mortgaged, mix(colours.accent, BLACK, 0.6) if holding.whole else colours.chalk)
    if cut.labelled and holding.whole:
        canvas.icon("star", room.middle(12), ink_on(colours.accent))
    elif cut.labelled and holding.one_short:
        canvas.text(_count(holding), room.inset(0, -2), 12, legible(colours.accent, well), "bold", lines=1)
    elif holding.is_set and cut.slots:
        colour = canvas.theme.groups[holding.group].colour
        colour = mix(colour, WHITE, 0.25) if contrast(colour, colours.panel) < 3 else colour
        for _ in holding.missing:
            slot, room = room.cut("left", cut.w, 1)
            canvas.rect(slot, faded(BLACK, 0.22), 2)
            canvas.outline(slot, faded(colour, 0.6), 2)


def _paint_card(canvas: Screen, at: int, card: Box, mortgaged: bool, edge: str) -> None:
    theme = canvas.theme
    space, picture = theme.board.spaces[at], theme.spaces[at].picture
    colour, paper = theme.groups[space.group].colour, mix(canvas.colours.chalk, WHITE, 0.5)
    if picture and card.w > 15:
        band, face = card.cut("top", card.h - card.w + 2)
        canvas.rect(card, paper, 2)
        if space.kind == "lot":
            canvas.rect(band, colour, 2, "bottom")
        paint_vignette(canvas, picture, (face if space.kind == "lot" else card).middle(card.w - 2))
    elif space.kind != "lot":
        canvas.rect(card, paper, 2)
        canvas.rect(card.cut("top", 6)[0], colour, 2, "bottom")
    else:
        canvas.rect(card, (mix(colour, WHITE, 0.12), colour), 2)
    if mortgaged:
        canvas.rect(card, faded(BLACK, 0.5), 2)
        canvas.line([card.inset(1.5).at(0, 1), card.inset(1.5).at(1, 0)], WHITE, 1.5)
    if card.w > 5:
        canvas.outline(card, faded(edge, 0.75), 2)
