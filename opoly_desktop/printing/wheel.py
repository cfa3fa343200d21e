"""The bottle's wheel. Its six parts are numbered, so that a die can stand in for the bottle."""

from math import cos, radians, sin

from opoly_desktop.games.bars.spaces import BOTTLE
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.colour import BLACK, ink_on, mix, plate
from opoly_desktop.painting.wheel import wedge_of
from opoly_desktop.printing.paper import MM, Paper

WHEEL = 140 * MM


def paint_wheel(paper: Paper, box: Box) -> None:
    theme, colours, sweep = paper.theme, paper.colours, 360 // len(BOTTLE)
    dark = mix(colours.panel, BLACK, 0.3)

    def rim(degrees: float) -> Point:
        return box.at(0.5 + 0.475 * sin(radians(degrees)), 0.5 - 0.475 * cos(radians(degrees)))

    paper.ellipse(box, dark)
    paper.outline(box, colours.accent, box.w / 2, box.w * 0.008)
    for place, result in enumerate(BOTTLE):
        label, colour, _ = wedge_of(theme, result)
        colour = plate(colour)
        wedge = [box.centre, *(rim(step - sweep / 2) for step in range(sweep + 1)), box.centre]
        with paper.turned(box.centre, place * sweep):
            paper.polygon(wedge, colour)
            paper.line(wedge, dark, box.w * 0.008)
            name, number = (Box.around(box.at(0.5, down), box.w * 0.33, box.h * 0.1) for down in (0.13, 0.26))
            paper.text(label, name, box.h * 0.055, ink_on(colour), "display", lines=2)
            paper.text(str(place + 1), number, box.h * 0.08, ink_on(colour), "bold")
    paper.ellipse(box.middle(box.w * 0.26), dark)
    paper.outline(box.middle(box.w * 0.23), colours.accent, box.w, box.w * 0.005)
    paper.ellipse(box.middle(2 * MM), colours.accent)
