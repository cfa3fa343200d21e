"""What lies in the middle of the board between questions: the dice, the pot and the caption."""

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.centre import STAGE_RADIUS
from opoly_desktop.painting.colour import BLACK, faded, mix
from opoly_desktop.painting.dice import die
from opoly_desktop.painting.pieces import COIN, paint_badge
from opoly_desktop.painting.screen import Screen
from opoly_desktop.words import Wording

DIE = 52.0
_TWISTS = -11, 14
_ROLL_STEP = 20
"""A tumbling die is drawn at every so many degrees, so that its pictures can be kept."""
_LEDGE = 65.0
BELOW_SCENERY = _LEDGE - 5
"""The illustration ends just behind the ledge, so that its foreground shows."""


def draw_footing(canvas: Screen, stage: Box) -> None:
    """A ledge for the buttons. A fade would muddy a bright illustration."""
    colours, (ledge, above) = canvas.colours, stage.inset(-0.5).cut("bottom", _LEDGE)
    canvas.rect(above.cut("bottom", 10)[0], (faded(BLACK, 0), faded(BLACK, 0.25)), 0)
    canvas.rect(ledge, (mix(colours.panel, BLACK, 0.1), mix(colours.panel, BLACK, 0.35)), STAGE_RADIUS, "top")
    canvas.rect(ledge.cut("top", 1.5)[0], faded(colours.accent, 0.7), 0)


def draw_die(canvas: Screen, which: int, value: int, centre: Point, roll: float = 0, lift: float = 0) -> None:
    angle = round(roll / _ROLL_STEP) * _ROLL_STEP % 360
    canvas.shadow(Box.around((centre[0] + 3, centre[1] + 10), DIE + 8, DIE + 2), 18, 12, "#00000080")
    sprite = die(value, round(DIE * canvas.scale), angle, angle or _TWISTS[which])
    canvas.stamp(sprite, (centre[0], centre[1] - lift))


def draw_caption(line: Box, text: str, token: str | None, colour: str, canvas: Screen) -> None:
    """A pill as wide as its words, led by a player's token or else by dice."""
    colours, margins = canvas.colours, line.h + 26
    block = canvas.balanced(text, line.w - margins - 12, line.h - 4, 17, "bold")
    pill = line.middle(block.width + margins, line.h).grown("top", 6 * (len(block.lines) > 1))
    canvas.rect(pill, colours.panel, pill.h / 2)
    canvas.outline(pill, faded(colours.accent, 0.35), pill.h / 2)
    badge, words = pill.cut("left", line.h, 4)
    if token is None:
        canvas.icon("dices", badge.middle(line.h - 14), colours.chalk)
    else:
        paint_badge(canvas, token, colour, badge.middle(line.h - 4))
    canvas.text(text, words.cut("right", 12)[1].inset(4, 2), block.size / canvas.text_scale, colours.chalk, "bold")


def draw_pot(canvas: Screen, room: Box, amount: int, wording: Wording) -> None:
    """A pill as wide as its words."""
    colours, text = canvas.colours, wording.say("{Pot} {amount}", amount=amount)
    width = canvas.measure(text, room.w - room.h - 16, room.h, 18, "bold", 1).width + 1
    box = room.middle(room.h + width + 16, room.h)
    canvas.shadow(box.moved(0, 2), box.h / 2, 5, "#00000060")
    canvas.rect(box, colours.panel, box.h / 2)
    canvas.outline(box, colours.accent, box.h / 2)
    coin, words = box.cut("left", box.h, 2)
    canvas.picture(COIN, coin.inset(4))
    canvas.text(text, words.cut("left", width)[0], 18, colours.chalk, "bold", lines=1)
