"""The small pictures beside a rule in Help, or a line in a menu."""

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BLACK, WHITE, ink_on, mix, plate
from opoly_desktop.painting.deeds import paint_small_deed
from opoly_desktop.painting.dice import die
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Asset
from opoly_desktop.words.help.writer import Deed, Dice, Figure


def draw_figure(canvas: Screen, figure: Figure, box: Box) -> None:
    match figure:
        case Asset():
            paint_vignette(canvas, figure, box)
        case Dice():
            for value, centre, twist in zip(figure, (box.at(0.26, 0.38), box.at(0.73, 0.64)), (-11, 14), strict=True):
                canvas.shadow(Box.around(centre, box.w * 0.38).moved(1, 6), 14, 9)
                canvas.stamp(die(value, round(box.w * 0.44 * canvas.scale), 0, twist), centre)
        case Deed():
            _draw_deed(canvas, figure, box.middle(box.h * 0.74, box.h))
        case _:
            accent, medal = canvas.colours.accent, box.inset(box.w * 0.08)
            canvas.ellipse(medal.moved(0, box.h * 0.03), mix(accent, BLACK, 0.4))
            canvas.ellipse(medal, (mix(accent, WHITE, 0.35), accent))
            canvas.icon(figure or "map-pin", medal.middle(medal.w * 0.56), ink_on(accent))


def _draw_deed(canvas: Screen, deed: Deed, box: Box) -> None:
    theme, unit = canvas.theme, box.h / 20
    colour = theme.groups[theme.board.spaces[deed.at].group].colour
    canvas.shadow(box.moved(0, 2), unit, 4, "#00000060")
    if deed.mortgaged:
        canvas.rect(box, plate(colour), 1.2 * unit)
        canvas.outline(box.inset(unit), ink_on(plate(colour)), unit)
        canvas.icon("lock", box.middle(8 * unit), ink_on(plate(colour)))
    else:
        paint_small_deed(canvas, box, colour, theme.spaces[deed.at].picture)
