"""What lies in the middle of the board between questions: the dice, the pot and the bottle."""

from math import cos, radians, sin

from opoly_desktop.games.bars.spaces import BOTTLE
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.colour import BLACK, GOOD, faded, ink_on, mix, plate
from opoly_desktop.painting.dice import die
from opoly_desktop.painting.pieces import COIN
from opoly_desktop.painting.screen import Screen
from opoly_desktop.words import Wording
from opoly_desktop.words.wording import capital

DIE = 52.0
_TWISTS = -11, 14
_ROLL_STEP = 20
"""A tumbling die is drawn at every so many degrees, so that its pictures can be kept."""


def draw_die(canvas: Screen, which: int, value: int, centre: Point, roll: float = 0, lift: float = 0) -> None:
    angle = round(roll / _ROLL_STEP) * _ROLL_STEP % 360
    canvas.shadow(Box.around((centre[0] + 3, centre[1] + 10), DIE + 8, DIE + 2), 18, 12, "#000000b0")
    sprite = die(value, round(DIE * canvas.scale), angle, angle or _TWISTS[which])
    canvas.stamp(sprite, (centre[0], centre[1] - lift))


def draw_pot(canvas: Screen, box: Box, amount: int, wording: Wording) -> None:
    colours = canvas.colours
    canvas.rect(box, faded(colours.panel, 0.92), box.h / 2)
    canvas.outline(box, colours.accent, box.h / 2)
    coin, words = box.inset(4).cut("left", box.h - 8, 2)
    canvas.picture(COIN, coin)
    canvas.text(wording.say("{Pot} {amount}", amount=amount), words.inset(4, 0), 18, colours.chalk, "bold", lines=1)


def bottle_angle(result: str) -> float:
    """Clockwise from straight up, in degrees."""
    return BOTTLE.index(result) * 360 / len(BOTTLE)


def draw_wheel(canvas: Screen, box: Box) -> None:
    theme = canvas.theme
    canvas.ellipse(box, faded(mix(theme.colours.panel, BLACK, 0.3), 0.88))
    canvas.outline(box, theme.colours.accent, box.w / 2, 2)
    for result in BOTTLE:
        deck, angle = theme.decks.get(result), radians(bottle_angle(result))
        colour = plate(deck.colour if deck else GOOD if result == "cash" else theme.colours.accent)
        label = Box.around(box.at(0.5 + 0.47 * sin(angle), 0.5 - 0.47 * cos(angle)), 96, 28)
        canvas.rect(label, colour, label.h / 2)
        canvas.text(deck.name if deck else capital(result), label.inset(6, 0), 16, ink_on(colour), "bold", lines=1)


def draw_bottle(canvas: Screen, wheel: Box, angle: float) -> None:
    length = wheel.h * 0.7
    if image := canvas.image(canvas.theme.art.get("bottle"), length, length):
        canvas.stamp(image, wheel.centre, turn=-angle)
