"""The middle of the board as it is printed: the illustration, the title and the decks."""

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.cards import paint_card_back
from opoly_desktop.painting.colour import WHITE, faded, ink_on, mix
from opoly_desktop.painting.geometry import BoardLayout
from opoly_desktop.painting.pieces import is_photograph

STAGE_RADIUS = 4.0


def paint_title(canvas: Canvas, title: str, box: Box, size: float) -> None:
    """The theme's colour for it was chosen for its own drawing, so on a photograph it gets a plate."""
    colour = canvas.colours.title
    if is_photograph(canvas.theme.art.get("centre")):
        room = box.inset(size * 0.4, size * 0.1)
        block = canvas.measure(title, room.w, room.h, size * 0.8, "display", 2)
        canvas.rect(
            box.middle(block.width + size * 0.8, block.height + size * 0.2), faded(canvas.colours.panel, 0.88), size / 5
        )
        canvas.text(title, room, size * 0.8, canvas.colours.chalk, "display", lines=2)
        return
    shadow = "#00000070" if ink_on(colour) != WHITE else "#ffffffb0"
    canvas.text(title, box, size, colour, "display", lines=2, shadow=shadow)


def paint_stage(canvas: Canvas, layout: BoardLayout) -> None:
    theme, stage = canvas.theme, layout.stage
    canvas.rect(stage, mix(theme.colours.panel, theme.colours.table, 0.4), STAGE_RADIUS)
    canvas.picture(theme.art.get("centre"), stage, cover=True, radius=STAGE_RADIUS)
    paint_title(canvas, theme.name, stage.cut("top", stage.h * 0.21)[0].inset(stage.w * 0.14, 10), stage.h * 0.13)
    for deck, box in zip(theme.decks, layout.deck_boxes(len(theme.decks)), strict=True):
        canvas.shadow(box.inset(-2).moved(1, 7), 6, 10, "#000000b0")
        for depth in 4, 2:
            canvas.rect(box.moved(0, depth), mix(theme.decks[deck].colour, WHITE, 0.9 - depth * 0.1), 6)
        paint_card_back(canvas, deck, box)
        canvas.outline(box.inset(-1.5), "#fbf6e9", 6, 2.5)
