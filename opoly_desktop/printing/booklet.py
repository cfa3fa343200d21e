"""The pages that are read rather than cut up: the cover, the contents and the rules."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from math import ceil, sqrt
from typing import NamedTuple

from opoly_desktop.games.deal.deck import Deck, deck_of
from opoly_desktop.games.rules import Rules
from opoly_desktop.painting import deal_cards
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, SEAT_COLOURS, WHITE, faded, legible, mix
from opoly_desktop.painting.logo import paint_logo
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.printing.cards import DEAL_CARD
from opoly_desktop.printing.paper import MM, Drawing, Paper
from opoly_desktop.printing.sheets import PENCIL, Part, area
from opoly_desktop.themes.model import Theme

INK = "#1e1e22"
_ABOUT_DEAL = "Collect three full sets before anyone takes them from you.\nA quarter of an hour, and no board."
_TIPS = (
    "Choose Actual size or 100%, not Fit to page, and try one sheet of cards first. Card of about 250 gsm feels best.",
    "If your printer cannot do both sides, print each on its own sheet and glue them back to back.",
    "Cut from the front, along a ruler laid from mark to mark. Stop short of the marks, so that they stay on.",
)


def paint_heading(paper: Paper, title: str, box: Box) -> None:
    colours = paper.colours
    paper.rect(box, colours.panel, 3 * MM)
    paper.outline(box.inset(1.5 * MM), colours.accent, 2 * MM, 0.7)
    left, right = box.inset(7 * MM, 3 * MM).columns(2, 4 * MM)
    paper.text(title, left, 25, colours.chalk, "display", "left", lines=1)
    paper.text(paper.theme.name, right, 16, legible(colours.accent, colours.panel), "display", "right")


def heading_ink(paper: Paper) -> str:
    return legible(mix(paper.colours.accent, BLACK, 0.3), WHITE)


def paint_cover(rules: Rules, paper: Paper) -> None:
    """Fit for the lid of a box."""
    theme, colours, lid = paper.theme, paper.colours, area(paper)
    paper.rect(lid, (colours.panel, mix(colours.panel, BLACK, 0.3)), 4 * MM)
    paper.outline(lid.inset(3 * MM), colours.accent, 2.5 * MM, 1.2)
    art, rest = lid.inset(6 * MM).cut("top", 160 * MM, 14 * MM)
    paper.rect(art, mix(colours.panel, colours.table, 0.4), 2 * MM)
    paper.picture(theme.art.get("centre"), art, cover=True, radius=2 * MM)
    paint_logo(paper, paper.theme.name, art.cut("top", 38 * MM)[0].inset(10 * MM, 4 * MM), 64)
    if rules.game == "deal":
        _paint_hand(paper, Box.around(art.at(0.5, 0.86), 42 * MM, 63 * MM))
        rest = rest.cut("top", 8 * MM)[1]
    else:
        _paint_tokens(paper, Box.around(art.at(0.5, 1), art.w - 8 * MM, 22 * MM))
    foot, rest = rest.inset(10 * MM, 3 * MM).cut("bottom", 12 * MM, 3 * MM)
    kind, about = rest.cut("top", 16 * MM)
    accent = legible(colours.accent, colours.panel)
    paper.text("Deal: the card game" if rules.game == "deal" else "The board game", kind, 28, accent, "display")
    paper.text(_ABOUT_DEAL if rules.game == "deal" else _about(theme), about, 17, colours.chalk)
    paper.rect(foot.cut("top", 0.7)[0].inset(45 * MM, 0), colours.accent)
    facts = [f"For 2 to {rules.most_players} players", *["For adults"] * theme.adults, "Made with Opoly"]
    paper.text("  ·  ".join(facts), foot, 11.5, colours.chalk, "bold", lines=1)


def _about(theme: Theme) -> str:
    places = [theme.spaces[at].name for at in theme.board.of_kind("lot", "bar")] or [theme.spaces[0].name]
    return theme.about or f"All the way round, from {places[0]} to {places[-1]}."


def _paint_tokens(paper: Paper, row: Box) -> None:
    tokens, spare = paper.theme.tokens[:8], cycle(SEAT_COLOURS)
    side = min(row.h, row.w / len(tokens) - 2 * MM)
    for token, box in zip(tokens, row.middle((side + 2 * MM) * len(tokens), side).columns(len(tokens)), strict=True):
        paper.ellipse(box.middle(side + 2 * MM), paper.colours.panel)
        paint_badge(paper, token.name, token.colour or next(spare), box.middle(side))


def _paint_hand(paper: Paper, box: Box) -> None:
    deck = deck_of(paper.theme.board)
    places = [number for number, card in enumerate(deck.cards) if card.kind == "property"]
    hand = deck.copies["money/5"][0], deck.copies["steal"][0], places[0], deck.copies["no"][0], places[len(places) // 2]
    for place, card in enumerate(hand):
        with paper.turned(box.at(0.5, 2.6), (place - 2) * 11):
            paper.shadow(box, 3 * MM, 2 * MM)
            deal_cards.paint_deal_card(paper, deck, card, box)


class Run(NamedTuple):
    """Parts that go through the printer in the same way."""

    how: str
    parts: Sequence[Part]


def _pages(first: int, count: int) -> str:
    return f"{first}–{first + count - 1}" if count > 1 else str(first)


def paint_contents(runs: Sequence[Run], first: int, board: Drawing | None, paper: Paper) -> None:
    """`first` is the number of the first part's first page."""
    head, rest = area(paper).inset(2 * MM, 0).cut("top", 22 * MM, 4 * MM)
    paint_heading(paper, "Putting it together", head)
    foot, rest = rest.cut("bottom", 58 * MM, 3 * MM)
    pitch = min(21 * MM, (rest.h - 12 * MM * len(runs)) / sum(len(run.parts) for run in runs))
    start = 1
    for run in runs:
        end = first + sum(len(part.pages) for part in run.parts)
        band, rest = rest.cut("top", 12 * MM)
        band = band.inset(0, 1.7 * MM)
        paper.rect(band, faded(paper.colours.accent, 0.22), 2 * MM)
        title = f"Page{'s' * (end - start > 1)} {_pages(start, end - start)}: {run.how}"
        paper.text(title, band.inset(4 * MM, 0), 12, INK, "bold", "left", lines=1)
        for part in run.parts:
            row, rest = rest.cut("top", pitch)
            numbers, words = row.inset(4 * MM, 0.8 * MM).cut("left", 18 * MM)
            name, advice = words.cut("left", 36 * MM, 3 * MM)
            paper.text(_pages(first, len(part.pages)), numbers, 12, PENCIL, "bold", "left", lines=1)
            paper.text(part.title, name, 14, heading_ink(paper), "display", "left")
            paper.text(part.advice, advice, 10.5, INK, align="left")
            first += len(part.pages)
        start = end
    if board:
        preview, foot = foot.cut("right", foot.h, 8 * MM)
        paper.place(board, preview)
    else:
        _paint_whole_deck(paper, rest.inset(4 * MM))
    _paint_tips(paper, foot.inset(4 * MM, 0))


def _paint_whole_deck(paper: Paper, box: Box) -> None:
    """One of each kind of card and how many there are, to check the deck against."""
    deck = deck_of(paper.theme.board)
    down = ceil(sqrt(len(deck.copies) / 3))
    across = ceil(len(deck.copies) / down)
    cells = (cell for row in box.rows(down, MM) for cell in row.columns(across, MM))
    for copies, cell in zip(deck.copies.values(), cells, strict=False):
        h = min(cell.h - 5 * MM, cell.w / deal_cards.SHAPE)
        count, card = cell.middle(h * deal_cards.SHAPE, h + 5 * MM).cut("bottom", 5 * MM)
        paper.place(paper.document.drawing(*DEAL_CARD, partial(_paint_deal_card, deck, copies[0])), card)
        paper.text(f"× {len(copies)}", count, 9, INK, "bold", lines=1)


def _paint_deal_card(deck: Deck, card: int, paper: Paper, box: Box) -> None:
    deal_cards.paint_deal_card(paper, deck, card, box)


def _paint_tips(paper: Paper, box: Box) -> None:
    ruler, tips = box.cut("bottom", 12 * MM, 2 * MM)
    title, tips = tips.cut("top", 9 * MM)
    paper.text("Before you print", title, 14, heading_ink(paper), "display", "left")
    for tip, row in zip(_TIPS, tips.rows(len(_TIPS)), strict=True):
        dot, words = row.cut("left", 1.6 * MM, 2.4 * MM)
        paper.ellipse(dot.middle(dot.w), paper.colours.accent)
        paper.text(tip, words, 10.5, INK, align="left")
    paper.line([ruler.at(0, 0.4), (ruler.x + 100 * MM, ruler.at(0, 0.4)[1])], INK, 0.6)
    for x in (ruler.x + centimetre * 10 * MM for centimetre in range(11)):
        paper.line([(x, ruler.y + 2 * MM), (x, ruler.at(0, 0.4)[1])], INK, 0.6)
    paper.text("At the right size this line is 10 cm long.", ruler.rows(2)[1], 9, PENCIL, align="left")
