"""The middle of the board as it is printed: the illustration, the title and the decks."""

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.cards import paint_card_back
from opoly_desktop.painting.colour import BLACK, WHITE, faded, is_dark, mix
from opoly_desktop.painting.geometry import BoardLayout
from opoly_desktop.painting.logo import paint_logo
from opoly_desktop.themes.model import Theme

STAGE_RADIUS = 4.0


def is_daylit(theme: Theme) -> bool:
    """Whether its illustration is pale, as the dark title that was chosen for it shows."""
    return is_dark(theme.colours.title)


def paint_scenery(canvas: Canvas, box: Box, radius: float = 0) -> None:
    """The illustration, or until it is rendered a plain sky in the theme's colours."""
    colours, art = canvas.colours, canvas.theme.art.get("centre")
    if not canvas.has_picture(art, box):
        night = mix(colours.panel, colours.table, 0.6), mix(colours.panel, colours.chalk, 0.12)
        day = mix(colours.paper, colours.panel, 0.2), mix(colours.paper, colours.accent, 0.3)
        canvas.rect(box, day if is_daylit(canvas.theme) else night, radius)
    canvas.picture(art, box, cover=True, radius=radius)


def paint_stage(canvas: Canvas, layout: BoardLayout, ledge: float = 0) -> None:
    """The illustration keeps off a `ledge` of that height."""
    theme, stage = canvas.theme, layout.stage
    paint_scenery(canvas, stage.grown("bottom", -ledge), STAGE_RADIUS)
    if theme.board.of_kind("spin"):
        _make_room_for_wheel(canvas, stage)
    paint_logo(canvas, theme.name, stage.cut("top", stage.h * 0.18)[0].inset(stage.w * 0.16, 6), stage.h * 0.118)
    boxes = layout.deck_boxes(len(theme.decks))
    for side in filter(None, (boxes[::2], boxes[1::2])):
        _paint_slot(canvas, side[0].grown("bottom", side[-1].y - side[0].y))
    for deck, box in zip(theme.decks, boxes, strict=True):
        canvas.shadow(box.inset(-1).moved(0, 5), 6, 3, "#00000090")
        for depth in 4, 2:
            canvas.rect(box.moved(0, depth), mix(theme.decks[deck].colour, WHITE, 0.9 - depth * 0.1), 6)
        paint_card_back(canvas, deck, box)
        canvas.outline(box.inset(-1.5), "#fbf6e9", 6, 2.5)


def _make_room_for_wheel(canvas: Canvas, stage: Box) -> None:
    """The illustration fades close round the wheel, and keeps its light further off."""
    veil = canvas.colours.paper if is_daylit(canvas.theme) else mix(canvas.colours.panel, BLACK, 0.6)
    side = min(stage.w, stage.h)
    canvas.shadow(Box.around(stage.at(0.5, 0.48), side * 0.7), side * 0.35, side * 0.08, faded(veil, 0.85))


def _paint_slot(canvas: Canvas, decks: Box) -> None:
    """The place printed for one side's decks, so that they lie on the board and not in the illustration's sky."""
    slot = decks.inset(-7, -8).moved(0, 1.5)
    canvas.rect(slot.inset(-2), faded(canvas.colours.panel, 0.8), 12)
    canvas.outline(slot, canvas.colours.accent, 10, 1)
