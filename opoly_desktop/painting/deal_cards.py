"""The cards of Deal, half as high again as they are wide. A small card drops what could not be read."""

from typing import NamedTuple

from opoly_desktop.games.deal.deck import Colour, Deck
from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, legible, mix, plate
from opoly_desktop.painting.pieces import is_photograph, paint_building
from opoly_desktop.themes.model import Asset, Theme
from opoly_desktop.words import Wording
from opoly_desktop.words.deal import DealWords

SHAPE = 2 / 3
CORNER = 0.05
"""A card's width and its corner's radius, as shares of its height."""
_HEIGHT = 210.0
"""The height at which the lengths below are meant."""
_ROOM_FOR_TEXT, _ROOM_FOR_TITLE = 13.5, 8.0
"""The least height of a card that shows each, in lines of the smallest text."""
_NOTES = {1: "#e9dca6", 2: "#f2b8a6", 3: "#b5dcae", 4: "#a9d2ee", 5: "#c9b1e8", 10: "#f5c152"}
_ACTIONS = {
    "draw-two": "#1d7f86",
    "steal": "#7445ad",
    "swap": "#2c6cb8",
    "steal-set": "#5a1f5c",
    "collect": "#2c7a47",
    "birthday": "#b93a78",
    "double-rent": "#b3541a",
    "no": "#a5232b",
    "house": "#4f7a8c",
    "hotel": "#46568f",
    "rent": "#3b3f52",
}


def art(name: str) -> Asset:
    return Asset("", f"art/deal/{name}.svg")


def pictures_of(theme: Theme, deck: Deck) -> list[Asset]:
    """All that the faces of the deck show."""
    own = [theme.spaces[card.space].picture for card in deck.cards if card.space is not None]
    own += [theme.art.get("house"), theme.art.get("hotel")]
    shared = [art(name) for name in (*_ACTIONS, "wild", "rays", "engraving") if name not in ("house", "hotel")]
    return shared + [picture for picture in own if picture]


def colour_of(theme: Theme, deck: Deck, colour: str) -> str:
    return theme.groups[deck.colours[colour].group].colour


def paint_deal_back(canvas: Canvas, box: Box) -> None:
    colours, radius = canvas.colours, box.h * CORNER
    canvas.rect(box, (mix(colours.panel, WHITE, 0.12), colours.panel), radius)
    if back := canvas.theme.art.get("deal-back"):
        canvas.picture(back, box, cover=True, radius=radius)
    else:
        canvas.outline(box.inset(box.h * 0.04), colours.accent, radius / 2, box.h / 100)
        canvas.picture(art("wild"), box.middle(box.w / 2))
    canvas.outline(box, faded(WHITE, 0.45), radius, max(0.6, box.h / _HEIGHT))


def paint_deal_card(canvas: Canvas, deck: Deck, card: int, box: Box, colour: str = "") -> None:
    """A wild that lies in a set shows that `colour` uppermost."""
    face, painter = deck[card], _Painter(canvas, deck, DealWords(Wording(canvas.theme), deck), card, box)
    if face.kind == "money":
        painter.money()
    elif face.kind == "property":
        painter.place()
    elif face.kind != "wild":
        painter.action()
    elif len(face.colours) == 2:
        painter.wild(*sorted(face.colours, key=lambda each: each != colour))
    else:
        painter.any_wild(colour)


def _lit(colour: str) -> tuple[str, str]:
    return mix(colour, WHITE, 0.1), mix(colour, BLACK, 0.06)


class _Painter(NamedTuple):
    canvas: Canvas
    deck: Deck
    words: DealWords
    card: int
    box: Box

    @property
    def unit(self) -> float:
        return self.box.h / _HEIGHT

    @property
    def has_text(self) -> bool:
        return self.box.h >= _ROOM_FOR_TEXT * self.canvas.least_text

    @property
    def has_title(self) -> bool:
        return self.box.h >= _ROOM_FOR_TITLE * self.canvas.least_text

    def tone(self, colour: str) -> str:
        return plate(colour_of(self.canvas.theme, self.deck, colour))

    def stock(self) -> Box:
        """The bare card. Returns what is inside its margin."""
        canvas, box, colours = self.canvas, self.box, self.canvas.colours
        canvas.rect(box, colours.paper, box.h * CORNER)
        canvas.outline(box, mix(colours.paper, colours.ink, 0.4), box.h * CORNER, max(0.6, self.unit))
        return box.inset(5 * self.unit)

    def title(self, text: str, box: Box, ink: str, size: float = 19) -> None:
        """In the display face if there is room for it."""
        if self.has_title:
            box = box.inset(3 * self.unit, 0)
            block = self.canvas.measure(text, box.w, box.h, size * self.unit, "display")
            style = "bold" if block.cut or block.narrowing < 1 else "display"
            self.canvas.text(text, box, size * self.unit, ink, style)

    def value(self, top: float) -> None:
        """The coin that says what it pays for."""
        if not (self.has_title and self.deck[self.card].value):
            return
        canvas, side = self.canvas, max(29 * self.unit, self.canvas.least_text * 1.7)
        text = self.words.wording.money(self.deck[self.card].value)
        width = max(side, canvas.measure(text, self.box.w / 2, side, 16 * self.unit, "bold", 1).width + side * 0.3)
        coin = Box(self.box.x + 3 * self.unit, top, width, side)
        canvas.rect(coin, "#6b4a0e", side / 2)
        canvas.rect(coin.inset(1.3 * self.unit), ("#fff2b8", "#efbb45"), side / 2)
        canvas.text(text, coin, 16 * self.unit, "#35240a", "bold", lines=1)

    def place(self) -> None:
        canvas, unit, face = self.canvas, self.unit, self.deck[self.card]
        colour = self.deck.colours[face.colours[0]]
        tone, paper = self.tone(colour.name), canvas.colours.paper
        head, body = self.stock().cut("top", (46 if self.has_text else 60 if self.has_title else 48) * unit)
        if self.has_text:
            foot, body = body.cut("bottom", 56 * unit)
            label, ladder = foot.cut("top", 19 * unit)
            canvas.text(self.words.colour(colour.name), label, 13 * unit, canvas.colours.ink, "bold", lines=1)
            self.ladder(colour, ladder)
        canvas.rect(body, (mix(paper, tone, 0.1), mix(paper, tone, 0.3)), 6 * unit, square="top")
        assert face.space is not None
        picture = canvas.theme.spaces[face.space].picture
        canvas.picture(picture, body if is_photograph(picture) else body.inset(3 * unit), is_photograph(picture))
        canvas.rect(head, _lit(tone), 6 * unit, square="bottom")
        self.title(self.words.title(self.card), head, ink_on(tone))
        self.value(head.bottom + 2 * unit)

    def ladder(self, colour: Colour, box: Box) -> None:
        """The rent for each number of cards held. The last is the full set."""
        canvas, unit, tone = self.canvas, self.unit, self.tone(colour.name)
        for held, cell in enumerate(box.columns(colour.size, 2 * unit), 1):
            fill = tone if held == colour.size else mix(canvas.colours.paper, tone, 0.18)
            ink = ink_on(fill) if held == colour.size else legible(canvas.colours.ink, fill)
            canvas.rect(cell, fill, 5 * unit)
            pips, amount = cell.inset(0, 3 * unit).cut("top", 10 * unit)
            for pip in pips.middle((6.2 * held - 1.6) * unit, 7 * unit).columns(held, 1.6 * unit):
                canvas.rect(pip, ink, unit)
            canvas.text(self.words.wording.money(colour.rents[held - 1]), amount, 18 * unit, ink, "bold", lines=1)

    def wild(self, upper: str, lower: str) -> None:
        canvas, unit, inside = self.canvas, self.unit, self.stock()
        for colour, half, side in zip((upper, lower), inside.rows(2), ("top", "bottom"), strict=True):
            tone = self.tone(colour)
            canvas.rect(half, _lit(tone), 6 * unit, square="bottom" if side == "top" else "top")
            name, rest = half.cut(side, (42 if self.has_text else 58) * unit)
            self.title(self.words.colour(colour), name.inset(0, 3 * unit), ink_on(tone))
            if self.has_text:
                rents = " · ".join(map(self.words.wording.money, self.deck.colours[colour].rents))
                canvas.text(rents, rest.cut(side, 18 * unit)[0].inset(3 * unit, 0), 15 * unit, ink_on(tone), "bold")
        canvas.rect(inside.middle(inside.w, 4 * unit), canvas.colours.paper)
        self.medal(inside.middle(74 * unit))
        self.value(inside.centre[1] - max(14.5 * unit, canvas.least_text * 0.85))

    def any_wild(self, colour: str) -> None:
        canvas, unit = self.canvas, self.unit
        head, body = self.stock().cut("top", 46 * unit)
        tone = self.tone(colour) if colour else _ACTIONS["rent"]
        canvas.rect(head, _lit(tone), 6 * unit, square="bottom")
        self.title("Any colour", head, ink_on(tone))
        if self.has_text:
            foot, body = body.cut("bottom", 56 * unit)
            canvas.text(self.words.text(self.card), foot.inset(2 * unit), 14 * unit, canvas.colours.ink)
        self.stripes(body)
        canvas.picture(art("rays"), body, cover=True)
        self.medal(body.middle(82 * unit))

    def medal(self, box: Box) -> None:
        canvas = self.canvas
        canvas.ellipse(box, canvas.colours.paper)
        canvas.ellipse(box.inset(3.5 * self.unit), ("#4b4468", "#221e33"))
        if self.has_text:
            canvas.picture(art("wild"), Box.around(box.at(0.5, 0.35), box.w * 0.48))
            canvas.text("Wild", Box.around(box.at(0.5, 0.71), box.w * 0.66, box.h * 0.3), box.h * 0.25, WHITE, "bold")
        else:
            canvas.picture(art("wild"), box.inset(box.w * 0.15))

    def stripes(self, box: Box) -> None:
        colours = self.deck[self.card].colours
        for colour, stripe in zip(colours, box.columns(len(colours)), strict=True):
            self.canvas.rect(stripe, self.tone(colour))

    def money(self) -> None:
        canvas, unit, box = self.canvas, self.unit, self.box
        note, text = _NOTES[self.deck[self.card].value], self.words.title(self.card)
        ink, inside = mix(note, BLACK, 0.74), self.stock()
        canvas.rect(inside, (mix(note, WHITE, 0.3), note), 6 * unit)
        canvas.picture(art("engraving"), inside.inset(4 * unit), cover=True)
        canvas.outline(inside.inset(4 * unit), mix(note, BLACK, 0.5), 3 * unit, 1.5 * unit)
        medal = box.middle((80 if self.has_title else 116) * unit)
        canvas.ellipse(medal, ink)
        canvas.ellipse(medal.inset(2.5 * unit), (mix(note, WHITE, 0.8), mix(note, WHITE, 0.3)))
        if not self.has_title:
            text = str(self.deck[self.card].value)
        canvas.text(text, medal.inset(7 * unit), medal.h * 0.55, ink, "display" if self.has_title else "bold", lines=1)
        if self.has_title:
            for side, align in ("top", "left"), ("bottom", "right"):
                corner = inside.inset(10 * unit, 7 * unit).cut(side, 28 * unit)[0]
                canvas.text(text, corner, 22 * unit, ink, "bold", align, lines=1)

    def action(self) -> None:
        canvas, unit, kind = self.canvas, self.unit, self.deck[self.card].kind
        tone, panel = _ACTIONS[kind], self.stock()
        if self.has_text:
            foot, panel = panel.cut("bottom", 60 * unit)
            canvas.text(self.words.text(self.card), foot.inset(unit), 14.5 * unit, canvas.colours.ink)
        canvas.rect(panel, (tone, mix(tone, BLACK, 0.3)), 6 * unit)
        head, body = panel.cut("top", (34 if self.has_text else 56 if self.has_title else 0) * unit)
        if kind == "rent":
            body = body.inset(3 * unit)
            self.stripes(body)
        canvas.picture(art("rays"), body, cover=True)
        if self.has_title:
            canvas.rect(head, mix(tone, BLACK, 0.35), 6 * unit, square="bottom")
        self.title(self.words.title(self.card), head, WHITE, 21)
        picture = body.inset(5 * unit).moved(4 * unit * self.has_text, 0)
        if kind in ("house", "hotel"):
            paint_building(canvas, HOTEL if kind == "hotel" else 1, picture.inset(6 * unit))
        else:
            canvas.picture(art(kind), picture)
        self.value(head.bottom + 2 * unit)
