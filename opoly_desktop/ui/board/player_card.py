"""One player's card in the panel."""

from functools import lru_cache
from typing import NamedTuple

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BAD, BLACK, GOLD, WHITE, faded, ink_on, legible, mix, plate
from opoly_desktop.painting.pieces import paint_badge, paint_vignette
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.board.holdings import Holding, paint_holdings
from opoly_desktop.ui.widgets import SMALL

_TALL = 98
"""From this height the deeds have the card's whole width, under the token."""
_LEAST_WITH_WORTH = 68
WORTH = 16.0
"""The height of the line under the cash."""


class Parts(NamedTuple):
    badge: Box
    line: Box
    """For the name and the cash."""
    under: Box
    tag: Box
    """The foot of the badge, where a tag hangs."""


def _tag(badge: Box, overhang: float) -> Box:
    return badge.inset(-4, -overhang).cut("bottom", 17)[0]


def has_room_for_worth(card: Box) -> bool:
    return card.h >= _LEAST_WITH_WORTH


@lru_cache(maxsize=32)
def parts_of(card: Box, with_worth: bool = False) -> Parts:
    room = card.inset(GAP, 3.5)
    if card.h >= _TALL:
        head, under = room.inset(0, 3).cut("top", 44, 4)
        badge, line = head.cut("left", head.h, GAP)
        return Parts(badge, line, under.inset(2, 2), _tag(badge, 1))
    badge, words = room.cut("left", min(48, card.h - 16), GAP - 1)
    words = words.middle(words.w, min(words.h, 72))
    line, under = words.cut("top", 39 if with_worth and has_room_for_worth(card) else min(30, words.h * 0.45))
    under = under.cut("bottom", 2)[1]
    badge = badge.middle(badge.w)
    return Parts(badge, line, under, _tag(badge, 5))


def _paint_crown(canvas: Screen, box: Box) -> None:
    canvas.ellipse(box.inset(-1.5), canvas.colours.panel)
    canvas.ellipse(box, GOLD)
    canvas.icon("crown", box.inset(2.5), ink_on(GOLD))


class Race(NamedTuple):
    """How a player stands in a game that is won by a sum."""

    share: float
    to_go: str
    """The cash that they still need, in words."""
    shots: int
    joker: bool


class PlayerCard(NamedTuple):
    """All that it looks like, but for the cash, which counts in every frame."""

    name: str
    name_size: float
    cash_width: float
    token: str
    colour: str
    playing: bool
    """Whether it is their turn."""
    lit: bool
    """Whether the table is waiting for them, in their turn or out of it."""
    pointed: bool
    out: str
    """What is said of one who is out."""
    computer: bool
    jail_card: bool
    barred: bool
    sentence: int | None
    """How many more turns they can be held, if they are. Nought is no limit."""
    holdings: tuple[Holding, ...]
    most_holdings: int
    """That any player has."""
    race: Race | None
    no_deeds: str
    worth: str
    """In a game that worth decides."""
    leads: bool

    def paint(self, canvas: Screen, card: Box) -> None:
        colours, (badge, line, under, tag) = canvas.colours, parts_of(card, bool(self.worth))
        fill = mix(colours.panel, colours.chalk, 0.13 if self.lit else 0.1 if self.pointed else 0.05)
        soft = legible(mix(colours.chalk, fill, 0.22), fill)
        canvas.rect(card, (fill, mix(fill, colours.panel, 0.4)), RADIUS)
        self._paint_badge(canvas, badge, tag)
        if self.out:
            line = line._replace(y=card.y, h=card.h).inset(0, 3)
        state, name = line.cut("right", self.cash_width)
        canvas.text(self.name, name, self.name_size, soft if self.out else colours.chalk, "bold", "left", lines=2)
        crown = Box.around(badge.at(0.02, 0.8), 19)
        if self.worth and has_room_for_worth(card):
            worth = canvas.text(
                f"worth {self.worth}", state.cut("bottom", WORTH + 2)[0], 13, soft, align="right", lines=1
            )
            crown = Box.around((worth.x - 12, worth.centre[1]), 16)
        if self.leads:
            _paint_crown(canvas, crown)
        if self.out:
            canvas.text(self.out, state, SMALL + 1, soft, align="right", lines=1)
        elif self.race:
            self._paint_race(canvas, self.race, under, soft)
        elif self.holdings:
            paint_holdings(canvas, self.holdings, under, self.most_holdings)
        elif card.h >= _TALL:
            canvas.rect(under.inset(0, 2), faded(BLACK, 0.14), GAP - 2)
            canvas.text(self.no_deeds, under, SMALL, soft)
        else:
            canvas.text(self.no_deeds, under, SMALL - 1, soft, align="left")
        if self.lit:
            canvas.outline(card, self.colour, RADIUS, 2.5)
            marker = Box.around((card.x - 1, badge.centre[1]), 16)
            canvas.ellipse(marker, self.colour)
            canvas.icon("chevron-right", marker.inset(1), ink_on(self.colour))
        elif self.playing:
            canvas.outline(card, faded(self.colour, 0.45), RADIUS)

    def _paint_badge(self, canvas: Screen, badge: Box, tag: Box) -> None:
        colours = canvas.colours
        paint_badge(canvas, self.token, "#77777c" if self.out else self.colour, badge)
        marks = (self.computer, "bot", colours.chalk, 0.08), (self.jail_card, "key-round", colours.accent, 0.9)
        for shown, icon, fill, across in marks:
            if shown and not self.out:
                mark = Box.around(badge.at(across, 0.1), 15)
                canvas.ellipse(mark.inset(-1.5), colours.panel)
                canvas.ellipse(mark, fill)
                canvas.icon(icon, mark.middle(11), ink_on(fill))
        if self.sentence is not None:
            self._paint_sentence(canvas, tag.cut("right", 33 if self.sentence else 21)[0])
        elif self.lit and not self.playing:
            bubble = tag.cut("right", 21)[0]
            canvas.rect(bubble.inset(-1.5), colours.panel, bubble.h)
            canvas.rect(bubble, colours.chalk, bubble.h / 2)
            canvas.text("?", bubble, 14, ink_on(colours.chalk), "bold", lines=1)

    def _paint_sentence(self, canvas: Screen, box: Box) -> None:
        """A barred window, or for one who is stuck an hourglass."""
        canvas.rect(box.inset(-1.5), canvas.colours.panel, 7)
        canvas.rect(box, plate(BAD), 5.5)
        mark, count = box.inset(3, 0).cut("left", 15)
        canvas.icon("columns-3" if self.barred else "hourglass", mark.middle(13), WHITE)
        canvas.text(str(self.sentence or ""), count, 13, WHITE, "bold", lines=1)

    def _paint_race(self, canvas: Screen, race: Race, box: Box, soft: str) -> None:
        theme = canvas.theme
        shots, box = box.cut("right", 44, 6)
        shots = shots.middle(shots.w, 22)
        canvas.rect(shots, mix(canvas.colours.panel, BLACK, 0.4), shots.h / 2)
        glass, count = shots.inset(6, 0).cut("left", 14, 1)
        canvas.icon("glass-water", glass.middle(14), soft)
        canvas.text(str(race.shots), count, SMALL, canvas.colours.chalk, "bold", lines=1)
        joker, box = box.cut("right", 26, 6)
        if race.joker:
            joker = joker.middle(26)
            canvas.rect(joker, mix(canvas.colours.chalk, WHITE, 0.5), 5)
            canvas.outline(joker, canvas.colours.accent, 5, 1.5)
            if picture := theme.picture_of("joker"):
                paint_vignette(canvas, picture, joker.inset(1))
            else:
                canvas.icon("drama", joker.inset(4), BLACK)
        bar, words = box.middle(box.w, min(box.h, 25)).moved(0, -1).cut("bottom", 6, 1)
        canvas.text(race.to_go, words, SMALL - 1, soft, align="left", lines=1)
        canvas.rect(bar, mix(canvas.colours.panel, BLACK, 0.5), bar.h / 2)
        reached = bar._replace(w=max(bar.h, bar.w * min(1, race.share)))
        canvas.rect(reached, (mix(self.colour, WHITE, 0.3), self.colour), bar.h / 2)
