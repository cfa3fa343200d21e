"""The cards of Deal, half as high again as they are wide. A small or covered card drops what could not be read."""

from typing import NamedTuple

from opoly_desktop.games.deal.deck import Colour, Deck
from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, legible, mix, plate
from opoly_desktop.painting.groups import group_mark, paint_group_seal, write_after_mark
from opoly_desktop.painting.pieces import is_photograph, paint_building, token_picture
from opoly_desktop.themes.model import Asset, Theme, shared
from opoly_desktop.words import Wording
from opoly_desktop.words.deal import DealWords
from opoly_desktop.words.wording import abridged

SHAPE = 2 / 3
CORNER = 0.05
"""A card's width and its corner's radius, as shares of its height."""
_HEIGHT = 210.0
"""The height at which the lengths below are meant."""
_ROOM_FOR_FIGURES = 88.0
"""The least height of a card that shows its value."""
_ROOM_FOR_TEXT, _ROOM_FOR_TITLE = 13.5, 7.0
"""The least height of a card that shows each, in lines of the smallest text."""
_OUTLINE = "#2a2030"
_NOTES = {1: "#ecdc8e", 2: "#f7a58f", 3: "#97d98f", 4: "#8cc8f5", 5: "#c4a2f2", 10: "#fbb936"}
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


class Lie(NamedTuple):
    """How a card lies, where that changes its face."""

    colour: str = ""
    """The set that it is in, which a wild shows uppermost."""
    banked: bool = False
    """An action in a bank is money, and looks it."""
    uncovered: float = 1
    """The share of its width, from the left, that the next card leaves in view."""


ALONE = Lie()


def art(name: str) -> Asset:
    return shared(f"deal/{name}")


def pictures_of(theme: Theme, deck: Deck) -> list[Asset]:
    """All that the faces of the deck show."""
    own = [theme.spaces[card.space].picture for card in deck.cards if card.space is not None]
    own += [group_mark(theme, colour.group) for colour in deck.colours.values()]
    own += [theme.art.get("house"), theme.art.get("hotel"), *(token.picture for token in theme.tokens)]
    names = *_ACTIONS, "wild", "star", "rays", "rainbow", "engraving"
    return [art(name) for name in names if name not in ("house", "hotel")] + [picture for picture in own if picture]


def motif_of(theme: Theme, deck: Deck, card: int) -> Asset | None:
    """The picture of a property or an action."""
    face = deck[card]
    return art(face.kind) if face.space is None else theme.spaces[face.space].picture


def paint_motif(canvas: Canvas, deck: Deck, card: int, box: Box) -> None:
    """The picture that stands for a card. A note's is the portrait of one of the tokens."""
    theme, face = canvas.theme, deck[card]
    if face.kind in ("house", "hotel"):
        paint_building(canvas, HOTEL if face.kind == "hotel" else 1, box.inset(box.h * 0.06))
    elif face.kind == "money":
        portrait = token_picture(theme, theme.tokens[list(_NOTES).index(face.value) % len(theme.tokens)].name)
        if is_photograph(portrait):
            canvas.picture(portrait, box, cover=True, radius=box.w / 2)
        else:
            canvas.picture(portrait, box.inset(box.w * 0.08))
    else:
        picture = motif_of(theme, deck, card)
        canvas.picture(picture, box, is_photograph(picture), box.h * 0.05 * is_photograph(picture))


def colour_of(theme: Theme, deck: Deck, colour: str) -> str:
    return theme.groups[deck.colours[colour].group].colour


def paint_seal(canvas: Canvas, deck: Deck, colour: str, box: Box) -> None:
    """The mark of a set's group, if it has one, which tells the set where there is no room for its name."""
    paint_group_seal(canvas, deck.colours[colour].group, box)


def paint_deal_back(canvas: Canvas, box: Box) -> None:
    colours, radius = canvas.colours, box.h * CORNER
    canvas.rect(box, (mix(colours.panel, WHITE, 0.12), colours.panel), radius)
    if back := canvas.theme.art.get("deal-back"):
        canvas.picture(back, box, cover=True, radius=radius)
    else:
        canvas.outline(box.inset(box.h * 0.04), colours.accent, radius / 2, box.h / 100)
        canvas.picture(art("star"), box.middle(box.w / 2))
    canvas.outline(box, faded(WHITE, 0.6), radius, max(0.6, 2 * box.h / _HEIGHT))


def paint_deal_card(canvas: Canvas, deck: Deck, card: int, box: Box, lie: Lie = ALONE) -> None:
    face, colour = deck[card], lie.colour
    painter = _Painter(canvas, deck, DealWords(Wording(canvas.theme), deck), card, box, lie.uncovered)
    if face.kind == "money" or lie.banked:
        painter.money()
    elif painter.is_nameless(colour):
        painter.nameless(colour)
    elif face.kind == "property":
        painter.place()
    elif face.kind != "wild":
        painter.action()
    elif len(face.colours) == 2:
        paint = painter.laid_wild if colour and not painter.has_text else painter.wild
        paint(*sorted(face.colours, key=lambda each: each != colour))
    else:
        painter.any_wild(colour)


def paint_ladder(canvas: Canvas, deck: Deck, colour: Colour, box: Box, now: int = 0) -> None:
    """The rent for each number of cards held. That of `now` is lit, or else the full set's."""
    unit, tone = box.h / 37, plate(colour_of(canvas.theme, deck, colour.name))
    for held, cell in enumerate(box.columns(colour.size, 2 * unit), 1):
        fill = tone if held == (now or colour.size) else mix(canvas.colours.paper, tone, 0.18)
        ink = ink_on(fill) if fill == tone else legible(canvas.colours.ink, fill)
        canvas.rect(cell, fill, 5 * unit)
        pips, amount = cell.inset(0, 3 * unit).cut("top", 10 * unit)
        _paint_pips(canvas, pips.middle(7 * held * unit, 6 * unit), held, ink)
        canvas.text(Wording(canvas.theme).money(colour.rents[held - 1]), amount, 18 * unit, ink, "bold", lines=1)


def _paint_pips(canvas: Canvas, box: Box, count: int, ink: str) -> None:
    for pip in box.columns(count):
        canvas.ellipse(pip.middle(box.h), ink)


def _lit(colour: str) -> tuple[str, str]:
    return mix(colour, WHITE, 0.1), mix(colour, BLACK, 0.06)


class _Painter(NamedTuple):
    canvas: Canvas
    deck: Deck
    words: DealWords
    card: int
    box: Box
    uncovered: float

    @property
    def unit(self) -> float:
        return self.box.h / _HEIGHT

    @property
    def has_text(self) -> bool:
        return self.box.h >= _ROOM_FOR_TEXT * self.canvas.least_text

    @property
    def has_title(self) -> bool:
        return self.box.h >= _ROOM_FOR_TITLE * self.canvas.least_text

    @property
    def has_figures(self) -> bool:
        """On a crowded table a card is only told apart. Its value and rents show when it is pointed at."""
        return self.has_text or (self.has_title and self.box.h >= _ROOM_FOR_FIGURES)

    def tone(self, colour: str) -> str:
        return plate(colour_of(self.canvas.theme, self.deck, colour))

    def stock(self) -> Box:
        """The bare card. Returns what is inside its margin."""
        canvas, box, colours = self.canvas, self.box, self.canvas.colours
        canvas.rect(box, colours.paper, box.h * CORNER)
        canvas.outline(box, mix(colours.paper, colours.ink, 0.4), box.h * CORNER, max(0.6, self.unit))
        return box.inset(5 * self.unit)

    def in_view(self, box: Box) -> Box:
        margin = (5 if self.uncovered == 1 else 8) * self.unit
        return box._replace(w=min(box.right, self.box.x + self.box.w * self.uncovered - margin) - box.x)

    def write(self, text: str, box: Box, size: float, ink: str, style: str = "text") -> None:
        """Within the part that is in view, or not at all."""
        box = self.in_view(box)
        if not self.canvas.measure(text, box.w, box.h, size * self.unit, style).cut:
            self.canvas.text(text, box, size * self.unit, ink, style)

    def name_set(self, colour: str, box: Box, size: float, ink: str, lead: str = "") -> None:
        text, group = lead + self.words.colour(colour), self.deck.colours[colour].group
        if mark := write_after_mark(self.canvas, group, text, self.in_view(box), size * self.unit, ink):
            paint_seal(self.canvas, self.deck, colour, mark)
        else:
            self.write(text, box, size, ink, "bold")

    def head_height(self, usual: float) -> float:
        """On a small card, two lines of the smallest text."""
        return max(usual * self.unit, self.canvas.least_text * 2.35 * self.has_title)

    def title(self, text: str, box: Box, ink: str, size: float = 19) -> None:
        """In the display face if there is room for it. One that is too long keeps its first words."""
        if self.has_title:
            box = box.inset(max(3, 4 * self.unit), 1.5 * self.unit * self.has_text)
            if self.canvas.measure(text, self.in_view(box).w, box.h, size * self.unit, "bold").cut:
                box = box.inset(-max(3, 4 * self.unit), 0)  # A long word gives up its margins before its letters.
            room = self.in_view(box).w, box.h, size * self.unit
            text = next((each for each in abridged(text) if not self.canvas.measure(each, *room, "bold").cut), text)
            block = self.canvas.measure(text, *room, "display")
            self.write(
                text, box, size, ink, "display" if self.has_text and not block.cut and block.narrowing == 1 else "bold"
            )

    def is_nameless(self, colour: str) -> bool:
        """Whether it is too small or too covered for the name that it shows uppermost."""
        face = self.deck[self.card]
        name = self.words.title(self.card)
        if face.kind == "wild" and len(face.colours) == 2:
            name = "Wild" if colour else self.words.colour(face.colours[0])
        elif face.kind == "wild":
            name = "Any colour"
        room = self.in_view(self.box.inset(9 * self.unit))
        if not self.has_title or room.w < self.box.w * 0.3:
            return True
        return self.uncovered < 1 and self.canvas.measure(name, room.w, self.head_height(42), 0, "bold").cut

    def nameless(self, colour: str) -> None:
        """No band for a name: its colour all over, and its picture in the part that is in view."""
        canvas, unit, face, inside = self.canvas, self.unit, self.deck[self.card], self.stock()
        tone = self.tone(colour or face.colours[0]) if face.is_property else _ACTIONS[face.kind]
        canvas.rect(inside, _lit(tone), 6 * unit)
        if face.kind == "wild":  # Its foot still says what else it could be.
            foot, others = inside.cut("bottom", inside.h * 0.26)[0], set(face.colours) - {colour or face.colours[0]}
            if len(others) == 1:
                canvas.rect(foot, _lit(self.tone(*others)), 6 * unit, square="top")
                seal = min(foot.h, self.box.w * 0.21)
                paint_seal(canvas, self.deck, others.pop(), foot.cut("left", seal + unit)[0].middle(seal))
            else:
                canvas.picture(art("rainbow"), foot, cover=True, radius=3 * unit)
        side = min(inside.w, max(inside.w * 0.3, self.in_view(inside).w + 3 * unit) if self.has_title else inside.w)
        window = inside.cut("left", side)[0].middle(side).inset(3 * unit).moved(0, -0.1 * (inside.h - side))
        if self.uncovered:
            canvas.ellipse(window, mix(canvas.colours.paper, tone, 0.1))
            paint_motif(canvas, self.deck, self.card, window.inset(window.w * 0.04))

    def value(self, top: float) -> None:
        """The coin that says what it pays for."""
        if not (self.has_figures and self.deck[self.card].value):
            return
        canvas, side = self.canvas, max(28 * self.unit, self.canvas.least_text * 1.45)
        text = self.words.wording.money(self.deck[self.card].value)
        width = max(side, canvas.measure(text, self.box.w / 2, side, 16 * self.unit, "bold", 1).width + side * 0.3)
        coin = Box(self.box.x + 7 * self.unit, top, width, side)
        if self.in_view(coin).w < width - 1:
            return
        canvas.rect(coin, "#6b4a0e", side / 2)
        canvas.rect(coin.inset(1.3 * self.unit), ("#fff2b8", "#efbb45"), side / 2)
        canvas.text(text, coin, 16 * self.unit, "#35240a", "bold", lines=1)

    def place(self) -> None:
        canvas, unit, face = self.canvas, self.unit, self.deck[self.card]
        colour = self.deck.colours[face.colours[0]]
        tone, paper = self.tone(colour.name), canvas.colours.paper
        head, body = self.stock().cut("top", self.head_height(46))
        if self.has_text:
            foot, body = body.cut("bottom", 56 * unit)
            label, ladder = foot.cut("top", 19 * unit)
            self.name_set(colour.name, label.inset(0, unit), 13, canvas.colours.ink)
            paint_ladder(canvas, self.deck, colour, self.in_view(ladder))
        canvas.rect(body, (mix(paper, tone, 0.1), mix(paper, tone, 0.3)), 6 * unit, square="top")
        assert face.space is not None
        picture = canvas.theme.spaces[face.space].picture
        canvas.picture(picture, body if is_photograph(picture) else body.inset(3 * unit), is_photograph(picture))
        canvas.rect(head, _lit(tone), 6 * unit, square="bottom")
        self.title(self.words.title(self.card), head, ink_on(tone))
        self.value(head.bottom + 2 * unit)

    def wild(self, upper: str, lower: str) -> None:
        """An end for each of its sets, with the name and the rents, and the jester between them."""
        canvas, unit, body = self.canvas, self.unit, self.stock()
        above, below = (mix(canvas.colours.paper, self.tone(colour), 0.35) for colour in (upper, lower))
        canvas.rect(body, (above, below), 6 * unit)
        for colour, side, inner in (upper, "top", "bottom"), (lower, "bottom", "top"):
            end, body = body.cut(side, 54 * unit if self.has_text else self.head_height(46))
            tone, name = self.tone(colour), self.words.colour(colour)
            canvas.rect(end, _lit(tone), 6 * unit, square=inner)
            if self.has_text:
                rents, end = end.inset(0, 2 * unit).cut("bottom", 21 * unit)
                amounts = map(self.words.wording.money, self.deck.colours[colour].rents)
                self.write(" · ".join(amounts), rents.inset(3 * unit, 0), 16, ink_on(tone))
            self.title(name if self.has_text else name.removeprefix("The "), end, ink_on(tone), 18)
        self.medal(body.middle(min(76 * unit, body.h - 2)).moved(6 * unit * self.has_figures, 0), named=self.has_text)
        if self.has_text and self.uncovered == 1:
            edge = body.inset(2 * unit).cut("right", 24 * unit)[0]
            paint_seal(canvas, self.deck, upper, edge.cut("top", edge.w)[0])
            paint_seal(canvas, self.deck, lower, edge.cut("bottom", edge.w)[0])
        self.value(body.y + 2 * unit)

    def laid_wild(self, colour: str, other: str) -> None:
        """In a set it is one of the set's cards, whose label names the colour. Its foot says what else it could be."""
        canvas, unit, tone = self.canvas, self.unit, self.tone(colour)
        head, body = self.stock().cut("top", self.head_height(46))
        canvas.rect(body, (mix(canvas.colours.paper, tone, 0.1), mix(canvas.colours.paper, tone, 0.3)), 6 * unit, "top")
        canvas.rect(head, _lit(tone), 6 * unit, square="bottom")
        self.title("Wild", head, ink_on(tone))
        tab, body = body.cut("bottom", max(44 * unit, canvas.least_text * 1.5))
        canvas.picture(art("wild"), body.inset(7 * unit))
        canvas.rect(tab, _lit(self.tone(other)), 6 * unit, square="top")
        tab, ink = self.in_view(tab), ink_on(self.tone(other))
        if group_mark(canvas.theme, self.deck.colours[other].group):  # It fits where only some names would.
            mark, word = tab.middle(tab.h + 1.5 * canvas.least_text, tab.h).cut("right", tab.h)
            canvas.text("or", word, 0, ink, "bold", lines=1)
            if self.uncovered == 1:
                paint_seal(canvas, self.deck, other, mark.inset(1))
        else:
            name = self.words.colour(other).removeprefix("The ")
            texts = (f"or {words}" for words in (name, name.partition(" ")[0]))
            text = next((text for text in texts if not canvas.measure(text, tab.w - 9, tab.h, 0, "bold", 1).cut), "or…")
            canvas.text(text, tab, 0, ink, "bold", lines=1)
        self.value(head.bottom + 2 * unit)

    def any_wild(self, colour: str) -> None:
        canvas, unit = self.canvas, self.unit
        head, body = self.stock().cut("top", self.head_height(46))
        tone = self.tone(colour) if colour else _ACTIONS["rent"]
        canvas.rect(head, _lit(tone), 6 * unit, square="bottom")
        self.title("Any colour", head, ink_on(tone))
        if self.has_text:
            foot, body = body.cut("bottom", 56 * unit)
            self.write(self.words.text(self.card), foot.inset(2 * unit), 14, canvas.colours.ink)
        canvas.picture(art("rainbow"), body, cover=True)
        self.medal(body.middle(76 * unit), named=self.has_text)

    def medal(self, box: Box, named: bool) -> None:
        canvas = self.canvas
        canvas.ellipse(box, _OUTLINE)
        canvas.ellipse(box.inset(2 * self.unit), (WHITE, "#f3e8cf"))
        if named:
            canvas.picture(art("wild"), Box.around(box.at(0.5, 0.35), box.w * 0.54))
            canvas.text(
                "Wild", Box.around(box.at(0.5, 0.73), box.w * 0.66, box.h * 0.3), box.h * 0.25, _OUTLINE, "bold"
            )
        else:
            canvas.picture(art("wild"), box.inset(box.w * 0.13).moved(0, -box.h * 0.03))

    def money(self) -> None:
        canvas, unit, value = self.canvas, self.unit, self.deck[self.card].value
        note, text = _NOTES[value], self.words.wording.money(value)
        ink, light, inside = mix(note, BLACK, 0.7), mix(note, WHITE, 0.72), self.stock()
        canvas.rect(inside, (mix(note, WHITE, 0.2), note), 5 * unit)
        inside = self.box.inset(5 * unit)
        canvas.picture(art("engraving"), inside, cover=True)
        medal = Box.around(inside.at(0.5, 0.447), 80 * unit)
        canvas.ellipse(medal, ink)
        canvas.ellipse(medal.inset(2.5 * unit), (light, mix(note, WHITE, 0.2)))
        paint_motif(canvas, self.deck, self.card, medal.inset(4 * unit))
        canvas.ellipse(medal.inset(2.5 * unit), faded(note, 0.22))
        if self.uncovered > 0.75:
            plaque = Box.around(inside.at(0.5, 0.8), 82 * unit, 46 * unit)
            canvas.rect(plaque, (mix(note, BLACK, 0.62), ink), 9 * unit)
            canvas.outline(plaque.inset(2.5 * unit), faded(light, 0.6), 7 * unit, unit)
            self.write(text, plaque.inset(5 * unit, 0), 33, light, "display")
        side = max(32 * unit, canvas.least_text * 1.3)
        width = canvas.measure(text, inside.w, side, 21 * unit, "bold", 1).width + 9 * unit
        corner = Box(inside.x, inside.y, max(side, width), side)
        if self.has_title and corner.right < self.box.x + self.box.w * self.uncovered + 1:
            canvas.rect(corner, ink, 5 * unit)
            canvas.text(text, corner, 21 * unit, light, "bold", lines=1)

    def rent_bands(self, box: Box) -> None:
        """The two sets that a rent card can charge for."""
        words, bands = box.cut("top", 24 * self.unit)
        self.write("Rent from everyone", words, 14.5, self.canvas.colours.ink)
        for colour, band, lead in zip(
            self.deck[self.card].colours, bands.rows(2, 3 * self.unit), ("", "or "), strict=True
        ):
            self.canvas.rect(band, _lit(self.tone(colour)), 5 * self.unit)
            self.name_set(colour, band.inset(3 * self.unit, 0), 16, ink_on(self.tone(colour)), lead)

    def action(self) -> None:
        canvas, unit, face = self.canvas, self.unit, self.deck[self.card]
        tone, panel = _ACTIONS[face.kind], self.stock()
        if self.has_text and len(face.colours) == 2:
            foot, panel = panel.cut("bottom", 78 * unit)
            self.rent_bands(foot)
        elif self.has_text:
            foot, panel = panel.cut("bottom", 60 * unit)
            self.write(self.words.text(self.card), foot.inset(3 * unit, unit), 14.5, canvas.colours.ink)
        canvas.rect(panel, (tone, mix(tone, BLACK, 0.3)), 6 * unit)
        head, body = panel.cut("top", 34 * unit if self.has_text else self.head_height(46) * self.has_title)
        if face.kind == "rent" and len(face.colours) > 2:
            canvas.picture(art("rainbow"), body.inset(3 * unit), cover=True)
        else:
            if face.colours:
                canvas.rect(body.inset(3 * unit), canvas.colours.paper)
            for colour, half in zip(face.colours, body.inset(3 * unit).columns(2, 3 * unit), strict=False):
                canvas.rect(half, self.tone(colour))
            canvas.picture(art("rays"), body, cover=True)
        if self.has_title:
            canvas.rect(head, mix(tone, BLACK, 0.35), 6 * unit, square="bottom")
        self.title(self.words.title(self.card), head, WHITE, 21)
        paint_motif(canvas, self.deck, self.card, body.inset(5 * unit).moved(6 * unit * self.has_text, 0))
        self.value(head.bottom + 2 * unit)
