"""A player's deeds as little cards, group by group, so that who is close to a set shows at a glance."""

from functools import lru_cache
from typing import NamedTuple

from opoly_desktop.games.track.board import Board
from opoly_desktop.games.track.table import Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, WHITE, contrast, faded, ink_on, legible, mix, plate
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.painting.screen import Screen

_RIM = 2.5


class Cut(NamedTuple):
    """One way to draw the deeds."""

    w: int
    h: int
    chips: bool = False
    """Whether a group is one numbered chip, in place of a card for each deed."""

    def width(self, holding: "Holding") -> int:
        """A station has no colour to know it by, so it is kept wide enough for its picture."""
        return self.w if holding.is_set else max(self.w, self.h - 2)


_CUTS = (
    *(Cut(*size) for size in ((26, 35), (22, 30), (19, 28))),
    *(Cut(w, 21, chips=True) for w in (30, 25, 18, 13, 8)),
)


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


@lru_cache(maxsize=8)
def cut_for(everyone: tuple[tuple[Holding, ...], ...], box: Box) -> Cut:
    """The largest in which each player's deeds fit the box, so that the whole panel is in one style."""

    def fits(cut: Cut) -> bool:
        return all(_is_in(tray, box) for holdings in everyone for tray in _trays(holdings, box, cut))

    return next(filter(fits, _CUTS), _CUTS[-1])


def paint_holdings(canvas: Screen, holdings: tuple[Holding, ...], box: Box, cut: Cut) -> None:
    trays, paint = _trays(holdings, box, cut), _paint_chip if cut.chips else _paint_cards
    for holding, tray in zip(holdings, trays, strict=True):
        if _is_in(tray, box):
            paint(canvas, holding, tray.moved(0, max(0, box.bottom - trays[-1].bottom) / 2), cut)


def _is_in(tray: Box, box: Box) -> bool:
    return tray.bottom <= box.bottom + 1 and tray.right <= box.right + 1


def _trays(holdings: tuple[Holding, ...], box: Box, cut: Cut) -> list[Box]:
    trays: list[Box] = []
    x, y = box.x, box.y
    h, gap = (cut.h, 2) if cut.chips else (cut.h + 2 * _RIM, 5)
    for holding in holdings:
        w = _width(holding, cut)
        if trays and x + w > box.right:
            x, y = box.x, y + h + 2
        trays.append(Box(x, y, w, h))
        x += w + gap
    return trays


def _count(holding: Holding) -> str:
    return f"{len(holding.deeds)}/{len(holding.deeds) + len(holding.missing)}"


def _width(holding: Holding, cut: Cut) -> float:
    if cut.chips:
        return cut.w
    cards = len(holding.deeds) * (cut.width(holding) + 1) - 1
    if holding.whole or holding.one_short:
        return cards + 2 * _RIM + (15 if holding.whole else 8 * len(_count(holding)))
    return cards + len(holding.missing) * (cut.w + 1) * holding.is_set


def _paint_chip(canvas: Screen, holding: Holding, chip: Box, cut: Cut) -> None:
    """A whole set has a star, and one that lacks a deed a rim. Stations and the like show their picture."""
    colours = canvas.colours
    fill = plate(canvas.theme.groups[holding.group].colour) if holding.is_set else mix(colours.chalk, WHITE, 0.5)
    canvas.rect(chip, fill, 4)
    marked = holding.whole or holding.one_short
    canvas.outline(chip, faded(colours.chalk, 1 if marked else 0.3), 4, 1.5 if marked else 1)
    picture = canvas.theme.spaces[holding.deeds[0][0]].picture
    if holding.whole:
        canvas.icon("star", chip.middle(min(14, chip.w - 4)), ink_on(fill))
    elif picture and not holding.is_set and cut.w >= 25:
        figure, art = chip.inset(1.5, 1).cut("right", 9)
        paint_vignette(canvas, picture, art)
        canvas.text(str(len(holding.deeds)), figure, 13, ink_on(fill), "bold", lines=1)
    else:
        count = _count(holding) if cut.w >= 25 else str(len(holding.deeds))
        canvas.text(count, chip.inset(min(2, cut.w / 12), 1), 13, ink_on(fill), "bold", lines=1)
    if all(mortgaged for _, mortgaged in holding.deeds):
        lock = Box.around(chip.at(0.85, 0), 12)
        canvas.ellipse(lock, mix(colours.panel, BLACK, 0.5))
        canvas.icon("lock", lock.middle(9), WHITE)


def _paint_cards(canvas: Screen, holding: Holding, tray: Box, cut: Cut) -> None:
    """A whole set lies in a bright ring with a star, and one that lacks a deed in a faint one with its count."""
    colours, framed = canvas.colours, holding.whole or holding.one_short
    well = mix(colours.panel, BLACK, 0.45)
    bright = legible(colours.accent, well)
    if framed:
        canvas.rect(tray, well, 4)
        canvas.outline(tray, bright if holding.whole else faded(colours.chalk, 0.45), 4, 1.5 if holding.whole else 1)
    room = tray.inset(_RIM * framed, _RIM)
    for at, mortgaged in holding.deeds:
        card, room = room.cut("left", cut.width(holding), 1)
        _paint_card(canvas, at, card, mortgaged, well if holding.whole else colours.chalk)
    if holding.whole:
        canvas.icon("star", room.middle(12), bright)
    elif holding.one_short:
        canvas.text(_count(holding), room.inset(0, -2), 12, colours.chalk, "bold", lines=1)
    elif holding.is_set:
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
    if picture:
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
    canvas.outline(card, faded(edge, 0.75), 2)
