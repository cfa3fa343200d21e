"""The curtain that hangs over the hand when several people share the screen."""

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BLACK, WHITE, mix
from opoly_desktop.painting.screen import Screen

_VELVET = "#8c1c2e"
_FOLD = 46.0
_SHADES = (0.62, 0.48, 0.33, 0.2, 0.1, 0.03, 0.0, 0.02, 0.08, 0.18, 0.32, 0.5)


def draw_curtain(canvas: Screen, box: Box, text: str) -> Box:
    """Returns the plate that bears the text."""
    canvas.stamp(canvas.sprite("curtain", box.w, box.h, _paint), box.centre)
    width = canvas.measure(text, box.w - 120, 50, 20, "bold").width
    plate = box.middle(width + 80, 52)
    canvas.shadow(plate.moved(0, 3))
    canvas.rect(plate, canvas.colours.paper, RADIUS)
    canvas.outline(plate.inset(4), canvas.colours.accent, RADIUS - 3)
    icon, words = plate.inset(2 * GAP, 2).cut("left", 28, GAP)
    canvas.icon("eye-off", icon.middle(24), canvas.colours.ink)
    canvas.text(text, words, 20, canvas.colours.ink, "bold")
    return plate


def _paint(canvas: Screen) -> None:
    rail, cloth = canvas.box.cut("top", 9, -3)
    gold = canvas.colours.accent
    for fold in cloth.inset(GAP, 0).columns(round(cloth.w / _FOLD)):
        for place, strip in enumerate(fold.columns(len(_SHADES))):
            shade = _SHADES[place]
            hem, drape = strip.cut("bottom", 10 * shade)[1].cut("bottom", 7)
            canvas.rect(drape, (mix(_VELVET, BLACK, 0.45 + shade / 2), mix(_VELVET, BLACK, shade)))
            canvas.rect(hem, mix(gold, BLACK, shade))
    canvas.rect(rail, (mix(gold, WHITE, 0.45), mix(gold, BLACK, 0.35)), rail.h / 2)
