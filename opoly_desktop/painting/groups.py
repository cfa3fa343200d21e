"""The mark of a group of deeds, and its name beside it."""

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.colour import BLACK, WHITE, legible, mix
from opoly_desktop.themes.model import Asset, Theme


def group_mark(theme: Theme, group: str) -> Asset | None:
    """A white silhouette that tells the group from the others without its colour. It comes with shipped pictures."""
    if not any((picture := theme.spaces[at].picture) and picture.is_shipped for at in theme.board.groups[group]):
        return None
    pictures = (look.picture for look in theme.spaces)  # From the start, since a place's may be another theme's.
    homes = dict.fromkeys(picture.home for picture in pictures if picture)
    marks = (mark for home in homes if (mark := Asset(home, f"art/groups/{group}.svg")).is_shipped)
    return next((mark for mark in marks if mark.path.is_file()), None)


def paint_group_seal(canvas: Canvas, group: str, box: Box) -> None:
    """Its mark, if it has one, on a disc that shows on any ground."""
    if mark := group_mark(canvas.theme, group):
        canvas.ellipse(box, mix(legible(canvas.theme.groups[group].colour, WHITE), BLACK, 0.3))
        canvas.picture(mark, box.inset(box.w * 0.17))


def write_after_mark(canvas: Canvas, group: str, text: str, box: Box, size: float, ink: str) -> Box | None:
    """Returns the room left before it for the group's mark. Without a mark or room for both, writes nothing."""
    side = min(box.h, max(size, canvas.least_text))
    gap = side / 4
    line = canvas.measure(text, max(1, box.w - side - gap), box.h, size, "bold", 1)
    if line.cut or not group_mark(canvas.theme, group):
        return None
    mark, words = box.middle(min(box.w, side + gap + line.width + 0.5), box.h).cut("left", side, gap)
    canvas.text(text, words._replace(w=box.w - side - gap), size, ink, "bold", "left", lines=1)
    return mark.middle(side)
