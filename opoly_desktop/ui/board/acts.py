"""The animations of the board."""

from math import cos, pi
from typing import TYPE_CHECKING

from pygame import Surface

from opoly_desktop.games.board.events import Built
from opoly_desktop.games.track.events import Jailed, Moved, Paid
from opoly_desktop.games.track.table import HOTEL, Table
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.cards import paint_card, paint_card_back, paint_task
from opoly_desktop.painting.colour import BAD, GOOD, WHITE, mix
from opoly_desktop.painting.deeds import paint_small_deed
from opoly_desktop.painting.figures import building_sprite
from opoly_desktop.painting.ownership import paint_plot
from opoly_desktop.painting.pieces import COIN, NOTE
from opoly_desktop.painting.plots import building_boxes
from opoly_desktop.painting.screen import Screen
from opoly_desktop.painting.wheel import bottle_angle, paint_bottle
from opoly_desktop.ui.board import tokens
from opoly_desktop.ui.board.middle import draw_die
from opoly_desktop.ui.board.panel import change_box, player_boxes
from opoly_desktop.ui.board.places import Place, alone, places
from opoly_desktop.ui.motion import arc, between, bouncing, part, slowing, smooth
from opoly_desktop.ui.play.acts import Act
from opoly_desktop.ui.widgets import Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene


class Throw(Act):
    suspense = enters = True
    poster = 1.0

    def __init__(self, scene: "BoardScene", dice: tuple[int, ...], seconds: float = 0.6) -> None:
        super().__init__(seconds, "dice")
        self.scene, self.dice = scene, dice

    def draw(self, canvas: Screen, t: float) -> None:
        for which, value in enumerate(self.dice):
            rest = self.scene.stage.dice[which]
            own = part(t, 0, 0.72 + 0.14 * which)
            left = (1 - own) ** 2
            place = rest[0] + 150 * left, rest[1] + (70 - 50 * which) * left
            draw_die(canvas, which, value, place, (620 + 130 * which) * left, 70 * bouncing(own))


class Travel(Act):
    """Takes a token off the board and draws it itself, while the others make room for it."""

    def __init__(self, scene: "BoardScene", seat: int, after: Table, seconds: float) -> None:
        super().__init__(seconds)
        self.scene, self.seat, self.after = scene, seat, after
        self.start = scene.track.tokens.places.get(seat) or places(scene.stage, scene.shown)[seat]

    @property
    def end(self) -> Place:
        return places(self.scene.stage, self.after)[self.seat]

    def draw_token(self, canvas: Screen, place: Place, lift: float) -> None:
        """It is never lifted far out of the window."""
        token, colour = self.after.players[self.seat].token, self.scene.colours[self.seat]
        tokens.draw_token(canvas, token, colour, place, lit=True, lift=min(lift, place.box.y + 8))


class Hop(Travel):
    suspense = True

    def __init__(self, scene: "BoardScene", moved: Moved) -> None:
        count = max(1, abs(moved.steps))
        super().__init__(scene, moved.seat, moved.after, min(1.4, 0.1 + 0.085 * count))
        first, way = -1 if moved.start is None else moved.start, -1 if moved.steps < 0 else 1
        self.passed = [(first + way * step) % scene.theme.board.size for step in range(1, count)]
        self.cues = [((hop + 1) / count, "hop") for hop in range(count)][:: 1 if count < 16 else 3]

    def draw(self, canvas: Screen, t: float) -> None:
        hop, within = divmod(min(t, 0.9999) * (len(self.passed) + 1), 1)
        place = tokens.part_way(self._stop(int(hop)), self._stop(int(hop) + 1), within)
        self.draw_token(canvas, place, (18 if len(self.passed) < 15 else 8) * arc(within))

    def _stop(self, hops: int) -> Place:
        if hops > len(self.passed):
            return self.end
        return alone(self.scene.stage, self.passed[hops - 1]) if hops else self.start


class Arrest(Travel):
    def __init__(self, scene: "BoardScene", jailed: Jailed) -> None:
        super().__init__(scene, jailed.seat, jailed.after, 1.2)
        self.cues = [(0.5, "jail")]

    def draw(self, canvas: Screen, t: float) -> None:
        flight, at = smooth(part(t, 0, 0.5)), self.after.players[self.seat].at
        self.draw_token(canvas, tokens.part_way(self.start, self.end, flight), 60 * arc(flight))
        if t > 0.5 and at in (layout := self.scene.stage.layout).lockups:
            bars = layout.cells[at].art.moved(0, -70 * bouncing(part(t, 0.5, 0.9), 1))
            tokens.draw_lockup(canvas, at, "bars", bars, part(t, 0.5, 0.56))


class Notice(Act):
    """A sheet that lies on the stage for as long as the act lasts."""

    poster = 0.5

    def draw_sheet(self, ui: Ui) -> None:
        raise NotImplementedError

    def other_buttons(self) -> list[Button]:
        """Beside OK, while it holds."""
        return []


class MoneyFlies(Act):
    enters = True
    poster = 0.7

    def __init__(self, scene: "BoardScene", paid: Paid, sound: str, seconds: float) -> None:
        super().__init__(seconds, sound)
        self.scene, self.paid = scene, paid
        self.run = "dealings" * (paid.why in ("mortgage", "lift", "sale"))
        self.pieces = min(7, 2 + int((paid.amount * 10 / max(1, scene.session.game.rules.salary)) ** 0.5))

    def draw(self, canvas: Screen, t: float) -> None:
        scene, paid = self.scene, self.paid
        start, end = (scene.purse(account, paid.space) for account in (paid.payer, paid.payee))
        # Between two players it swings out over the board, where everyone is looking.
        via = scene.stage.box.at(0.3, 0.45) if min(paid.payer, paid.payee) >= 0 else between(start, end, 0.5)
        for piece in range(self.pieces if scene.director.travels else 0):
            own = part(t, piece * 0.05, piece * 0.05 + 0.65)
            image = canvas.image(COIN, 26, 26) if piece % 3 == 2 else canvas.image(NOTE, 58, 32)
            if image and 0 < own < 1:
                way, bend = smooth(own), (via[0] - 22 * piece, via[1] + 26 * (piece % 3 - 1))
                place = between(between(start, bend, way), between(bend, end, way), way)
                canvas.stamp(image, place, min(1, 5 * arc(own)), turn=35 * cos(piece * 2 + own * 4))
        cards = player_boxes(scene)
        for account, sign, colour in (paid.payer, "−", BAD), (paid.payee, "+", mix(GOOD, "#000000", 0.2)):
            if account in cards:
                text = sign + scene.wording.money(paid.amount)
                width = round(canvas.measure(text, 120, 26, 17, "bold", 1).width) + 18
                tag = change_box(scene, cards[account], width, 4 * slowing(t))
                canvas.rect(tag, WHITE, tag.h / 2)
                canvas.rect(tag.inset(1.5), colour, tag.h / 2 - 1.5)
                canvas.text(text, tag.inset(4, 0), 17, WHITE, "bold", lines=1)


def card_back(canvas: Screen, deck: str, card: Box) -> Surface:
    return canvas.sprite(("back", deck), card.w, card.h, lambda own: paint_card_back(own, deck, card))


class CardTurns(Act):
    """A card lifts from its deck, flips, and is held large. A task space's text rises from the space."""

    early = suspense = True

    def __init__(self, scene: "BoardScene", seat: int, deck: str | None, number: int, visit: int = 0) -> None:
        board = scene.theme.board
        card = board.decks[deck][number] if deck else board.spaces[number].card
        self.stays = bool(card and card.effect.kind == "task")
        """A task stays where it is, as the question."""
        self.holds = not self.stays and scene.session.is_person(seat)
        reading = 0 if self.stays or self.holds else 1.9
        super().__init__(0.55 + reading + 0.15 * (not self.stays), "card")
        self.scene, self.seat, self.deck, self.number = scene, seat, deck, number
        self.visit, self.enters = visit, not deck
        self.turned = 0.55 / self.seconds
        self.poster = self.turned

    def draw(self, canvas: Screen, t: float) -> None:
        stage, deck, decks = self.scene.stage, self.deck, list(self.scene.theme.decks)
        card, whole = stage.card, Box(0, 0, stage.card.w, stage.card.h)
        home = stage.layout.deck_boxes(len(decks))[decks.index(deck)] if deck else stage.layout.cells[self.number].box
        turn = smooth(part(t, 0, self.turned))
        size = 1 + (home.w / card.w - 1) * (1 - turn)
        if deck and turn < 1:  # The rest of the deck, which the stage's veil has hidden.
            shrunk = home.w / card.w, home.h / card.h
            canvas.stamp(card_back(canvas, deck, whole), home.centre, min(1, 2 - 2 * turn), shrunk)
        if deck and turn < 0.5:
            sprite = card_back(canvas, deck, whole)
        elif deck:
            sprite = canvas.sprite(
                (deck, self.number), card.w, card.h, lambda own: paint_card(own, deck, self.number, whole)
            )
        else:
            sprite = canvas.sprite(
                (self.number, self.visit), card.w, card.h, lambda own: paint_task(own, self.number, self.visit, whole)
            )
        opacity = 1 if self.stays else 1 - part(t, 1 - 0.15 / self.seconds, 1)
        if turn == opacity == 1:
            canvas.shadow(card.moved(0, 5), blur=16, colour="#000000a0")
        stretch = (1, 1) if turn == 1 else (size * (abs(cos(pi * turn)) if deck else 1), size)
        canvas.stamp(sprite, between(home.centre, card.centre, turn), opacity, stretch)


class DeedFlies(Act):
    def __init__(self, scene: "BoardScene", seat: int, spaces: tuple[int, ...]) -> None:
        super().__init__(0.35 + 0.05 * min(len(spaces), 6), "deal")
        self.scene, self.seat, self.spaces = scene, seat, spaces[:6]

    def draw(self, canvas: Screen, t: float) -> None:
        scene, count = self.scene, len(self.spaces)
        for place, at in enumerate(self.spaces):
            if 0 < (own := part(t, 0.4 * place / count, 1 - 0.4 * (count - 1 - place) / count)) < 1:
                x, y = between(scene.stage.layout.cells[at].box.centre, scene.purse(self.seat, None), smooth(own))
                size = 0.3 + 0.7 * arc(own)
                canvas.stamp(self._small_deed(canvas, at), (x, y - 30 * arc(own)), min(1, 4 * arc(own)), (size, size))

    def _small_deed(self, canvas: Screen, at: int) -> Surface:
        """Its colour and its picture: in flight nobody could read more."""
        theme = canvas.theme
        colour, picture = theme.groups[theme.board.spaces[at].group].colour, theme.spaces[at].picture
        return canvas.sprite(("small deed", at), 84, 126, lambda own: paint_small_deed(own, own.box, colour, picture))


class BuildingDrops(Act):
    def __init__(self, scene: "BoardScene", built: Built) -> None:
        super().__init__(0.55)
        self.scene, self.built = scene, built
        self.before = scene.shown.level[built.space]
        self.cues = [(0.3, "build")]
        self.run = "" if scene.session.is_person(built.seat) else "build"  # A person builds at their own pace.

    def draw(self, canvas: Screen, t: float) -> None:
        """The houses move up to make room for another, or gather under a hotel."""
        scene, at, level, way = self.scene, self.built.space, self.built.level, smooth(part(t, 0, 0.33))
        scale, cell = scene.stage.layout.piece_scale, scene.stage.layout.cells[at]
        paint_plot(canvas, cell, level, scale, scene.theme.board.spaces[at].group)
        old, new = (building_boxes(cell, each, scale) for each in (self.before, level))
        for start, end in zip(old, new * len(old), strict=False):
            if size := 1 - way if level == HOTEL else 1 + (end.w / start.w - 1) * way:
                sprite = building_sprite(canvas, self.before, start.w)
                canvas.stamp(sprite, between(start.centre, end.centre, way), stretch=(size, size))
        box, height = new[-1], bouncing(t, 1)
        if t > 0.3:
            _raise_dust(canvas, box, part(t, 0.3, 1))
        size, place = 1 + 1.6 * height, box.moved(0, -50 * height).centre
        canvas.stamp(building_sprite(canvas, level, box.w, box.h), place, part(t, 0, 0.1), (size, size))


def _raise_dust(canvas: Screen, building: Box, t: float) -> None:
    """Small clouds roll out from under it, and thin."""

    def paint(own: Screen) -> None:
        for shade, drop in ("#b9ad98", 1.5), ("#fffaf0", 0):
            for x, y, side in (0.28, 0.56, 10), (0.5, 0.42, 13), (0.72, 0.56, 10):
                own.ellipse(Box.around(own.box.at(x, y), side).moved(0, drop), shade)

    cloud, spread = canvas.sprite("dust", 26, 20, paint), building.w * (0.4 + 0.9 * slowing(t))
    for across, up in (-1, 0), (1, 0), (-0.7, 0.55), (0.7, 0.55):
        size, (x, y) = 0.5 + round(6 * slowing(t)) / 10, building.at(0.5, 0.8)
        canvas.stamp(cloud, (x + across * spread, y - up * spread), 1 - t * t, (size, size))


class BottleSpins(Act):
    suspense = True
    poster = 1.0

    def __init__(self, scene: "BoardScene", result: str) -> None:
        super().__init__(2.6, "spin")
        self.scene, self.start, self.end = scene, scene.bottle, bottle_angle(result)
        scene.bottle, scene.spun_on = self.end, scene.shown.turns

    def draw(self, canvas: Screen, t: float) -> None:
        """The light follows the bottle only once it has slowed, so that nothing flashes."""
        left = (4 * 360 + (self.end - self.start) % 360) * (1 - slowing(part(t, 0, 0.77)))
        paint_bottle(canvas, self.scene.stage.wheel, self.end - left, lights=left < 150, resting=not left)
