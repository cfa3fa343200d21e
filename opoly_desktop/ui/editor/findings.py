"""What the checker finds: mistakes over the board, and warnings at the foot of the panel."""

from functools import partial

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BAD, BLACK, GOOD, WHITE, legible, mix
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.editor import desktop
from opoly_desktop.ui.editor.workshop import Workshop, told
from opoly_desktop.ui.menus.dialogues import Dialogue
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import SMALL, Button, Ui
from opoly_desktop.words.wording import counted

_MOST_MISTAKES = 3
_AMBER = "#f7c331"


def draw_mistakes(ui: Ui, shop: Workshop, stage: Box) -> None:
    if not shop.mistakes:
        return
    more = len(shop.mistakes) - _MOST_MISTAKES
    text = "\n".join(shop.mistakes[:_MOST_MISTAKES] + [f"…and {more} more."] * (more > 0))
    box = stage.cut("top", ui.canvas.measure(text, stage.w - 32, 260, 17).height + 74)[0]
    ui.cover(box)
    ui.canvas.rect(box, mix(BAD, BLACK, 0.3), RADIUS)
    ui.add(Control("Mistakes", box, focusable=False))
    head, words = box.inset(16, 12).cut("top", 36, GAP)
    button, head = head.cut("right", 150, GAP)
    ui.canvas.text("The file has a mistake. This is the last good board.", head, 19, WHITE, "bold", "left")
    ui.button(button, Button("Open the file", partial(desktop.show, shop.app, shop.file.path), "file-text"))
    ui.canvas.text(text, words, 17, WHITE, align="left")


def draw_warnings(ui: Ui, shop: Workshop, box: Box) -> None:
    canvas, warnings, fill = ui.canvas, shop.warnings, mix(ui.colours.panel, BLACK, 0.28)
    icon, colour, text = "circle-check", GOOD, "Saved, and ready to play."
    if shop.mistakes:
        icon, colour, text = "circle-x", BAD, "Nothing can change until the file is mended."
    elif shop.arriving:
        icon, colour, text = "hourglass", _AMBER, f"Adding {counted(len(shop.arriving), 'photograph')}…"
    elif warnings:
        icon, colour, text = "triangle-alert", _AMBER, told(warnings[0])
        text += f" And {len(warnings) - 1} more." * (len(warnings) > 1)
        if canvas.measure(text, box.w - 48, 1000, canvas.least_text / canvas.text_scale).height > box.h - 4:
            text = f"{counted(len(warnings), 'thing')} would spoil a game. Click to read more."
        if ui.add(Control("Warnings", box, lambda: shop.app.push(WarningsScene(shop)), "Warnings")):
            fill = ui.raised(0.1)
    canvas.rect(box, fill, GAP)
    mark, words = box.inset(GAP, 2).cut("left", 24, GAP)
    canvas.icon(icon, mark.middle(24), legible(colour, fill))
    canvas.text(text, words, SMALL, ui.colours.chalk, align="left")


class WarningsScene(Dialogue):
    def __init__(self, shop: Workshop) -> None:
        super().__init__(shop.app, shop.theme)
        self.warnings = shop.warnings
        self.scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        body = ui.dialogue("Worth a look", 760, min(660, 90 + 68 * len(self.warnings)), self.app.pop)
        for warning, box in ui.rows("warnings", body, self.warnings, 64, self.scroll):
            ui.canvas.rect(box, ui.tint(0.06), 6)
            ui.say(told(warning), box.inset(12, 2), "left")
