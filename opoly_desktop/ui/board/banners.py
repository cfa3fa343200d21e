"""News that everyone should see: a medallion between the decks, with a ribbon across its foot."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from opoly_desktop.games.track.events import Paid
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.cards import paint_ribbon, space_colour
from opoly_desktop.painting.colour import BLACK, WHITE, faded, mix, plate
from opoly_desktop.painting.deeds import paint_small_deed
from opoly_desktop.painting.pieces import HOURGLASS, RAYS, paint_vignette
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Asset
from opoly_desktop.ui.board.acts import MoneyFlies
from opoly_desktop.ui.board.tiles import rent_now
from opoly_desktop.ui.motion import between, overshoot, part, slowing
from opoly_desktop.ui.play.acts import Act
from opoly_desktop.ui.play.confetti import burst

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_RIBBON, _TAILS = (400.0, 74.0), (38.0, 12.0)
_DEED = Box(0, 0, 92, 138)


def medallion(canvas: Screen, place: Box, shines: bool = True) -> Surface:
    def paint(own: Screen) -> None:
        colours = own.colours
        own.ellipse(own.box, mix(colours.accent, BLACK, 0.55))
        own.ellipse(own.box.inset(1.5), (mix(colours.accent, WHITE, 0.35), colours.accent))
        own.ellipse(own.box.inset(7), colours.panel)
        own.picture(RAYS if shines else None, own.box.inset(7))

    return canvas.sprite(("medallion", shines), place.w, place.h, paint)


class Banner(Act):
    """Its parts arrive one after another, so that no frame has to paint them all."""

    poster = 0.5
    early = enters = True
    shines = True

    def __init__(self, scene: "BoardScene", text: str, picture: Asset | None, sound: str, seconds: float = 1.3):
        super().__init__(seconds, sound)
        self.scene, self.text, self.picture = scene, text, picture
        self.colour = scene.theme.colours.accent

    @property
    def disc(self) -> Box:
        return self.scene.stage.medallion

    def draw(self, canvas: Screen, t: float) -> None:
        staying = 1 - part(t, 0.94, 1)
        canvas.stamp(medallion(canvas, self.disc, self.shines), self.disc.centre, min(part(t, 0, 0.06), staying))
        if t > 0.06:
            self._draw_subject(canvas, t, staying)
        if t > 0.14:
            w, h = (length + 2 * tail for length, tail in zip(_RIBBON, _TAILS, strict=True))
            ribbon = canvas.sprite(("ribbon", self.text, self.colour), w, h, self._paint_ribbon)
            canvas.stamp(ribbon, self.disc.at(0.5, 0.86), staying, (slowing(part(t, 0.12, 0.26)), 1))

    def _draw_subject(self, canvas: Screen, t: float, opacity: float) -> None:
        side, size = self.disc.w * 0.56, 0.5 + 0.5 * overshoot(part(t, 0.06, 0.24)) if t < 0.24 else 1
        sprite = canvas.sprite(("subject", self.picture), side, side, self._paint_subject)
        canvas.stamp(sprite, self.disc.at(0.5, 0.42), opacity, (size, size))

    def _paint_subject(self, canvas: Screen) -> None:
        paint_vignette(canvas, self.picture or HOURGLASS, canvas.box)

    def _paint_ribbon(self, canvas: Screen) -> None:
        paint_ribbon(canvas, canvas.box.inset(*_TAILS), plate(self.colour), self.text, 1)
        canvas.outline(canvas.box.inset(*_TAILS), mix(canvas.colours.accent, WHITE, 0.25), 0, 2.5)


class Downfall(Banner):
    """A player is out: no rays, and their token keels over."""

    shines = False

    def _draw_subject(self, canvas: Screen, t: float, opacity: float) -> None:
        side, fall = self.disc.w * 0.56, part(t, 0.2, 0.45) ** 2
        sprite = canvas.sprite(("subject", self.picture), side, side, self._paint_subject)
        canvas.stamp(sprite, self.disc.at(0.5, 0.42 + 0.04 * fall), opacity, turn=-75 * fall)


class Payout(Banner):
    """News of a sum, such as a winning bid, and then the money flies."""

    early = False

    def __init__(
        self, scene: "BoardScene", paid: Paid, news: str, picture: Asset | None, sound: str, seconds: float = 1.3
    ) -> None:
        text = scene.wording.say(news, player=paid.payer, other=paid.payee, amount=paid.amount)
        super().__init__(scene, text, picture, sound, seconds)
        self.money = MoneyFlies(scene, paid, "", 0)

    def draw(self, canvas: Screen, t: float) -> None:
        super().draw(canvas, t)
        if t > 0.3:
            self.money.draw(canvas, part(t, 0.3, 1))


class SetCelebrated(Banner):
    """The deeds of a set or a side fly from their spaces into a fan."""

    def __init__(self, scene: "BoardScene", text: str, spaces: tuple[int, ...], colour: str) -> None:
        super().__init__(scene, text, None, "set", 1.6)
        self.spaces, self.colour = spaces, colour
        self.rents = {at: rent_now(scene.wording, scene.position, at) for at in self.spaces}
        if len(spaces) > 5:  # They overlap.
            self.rents = {at: rent.removeprefix("Rent ") for at, rent in self.rents.items()}

    def draw(self, canvas: Screen, t: float) -> None:
        for at in self.spaces:
            canvas.outline(self.scene.stage.layout.cells[at].box.inset(-2), canvas.colours.accent, 6, 4)
        super().draw(canvas, t)

    def _draw_subject(self, canvas: Screen, t: float, opacity: float) -> None:
        if t > 0.3 and self.scene.director.travels:
            colours = self.colour, canvas.colours.accent, WHITE
            for across, down in (0.1, 0.3), (0.5, 0.05), (0.9, 0.3):
                burst(canvas, self.disc.at(across, down), part(t, 0.3, 1), 170, colours)
        count, (x, y) = len(self.spaces), self.disc.at(0.5, 0.42)
        for place, at in enumerate(self.spaces):
            lean, start = (place - (count - 1) / 2) * min(1, 4.4 / max(1, count - 1)), 0.06 + 0.14 * place / count
            if t > start:
                face = at, lean, self.rents[at]
                deed = canvas.sprite(("fanned", face), 130, 164, partial(self._paint_deed, *face))
                home, fanned = self.scene.stage.layout.cells[at].box.centre, (x + 98 * lean, y + 6 * lean**2)
                canvas.stamp(deed, between(home, fanned, slowing(part(t, start, start + 0.2))), opacity)

    def _paint_deed(self, at: int, lean: float, rent: str, canvas: Screen) -> None:
        card = canvas.blank(_DEED.w + 4, _DEED.h + 4)
        card.rect(card.box, faded(BLACK, 0.35), 10)
        look = canvas.theme.spaces[at]
        paint_small_deed(card, card.box.inset(2), space_colour(canvas.theme, at), look.picture, look.name, rent)
        canvas.stamp(card.surface, canvas.box.centre, turn=-7 * lean)
