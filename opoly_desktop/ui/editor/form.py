"""The side panel's rows, laid one under another: each a label, and a control that changes the theme's file."""

from collections.abc import Callable, Hashable
from functools import partial
from math import dist

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import channels, faded, ink_on, mix
from opoly_desktop.painting.pieces import is_photograph, paint_vignette
from opoly_desktop.themes.model import Asset, Theme
from opoly_desktop.ui.controls import Action, Control
from opoly_desktop.ui.editor.cropping import Crop, Cropper
from opoly_desktop.ui.editor.targets import Target
from opoly_desktop.ui.editor.workshop import Draft, Workshop
from opoly_desktop.ui.widgets import SMALL, Button, Ui

SWATCHES = {
    "Brown": "#8a5636",
    "Red": "#d23b32",
    "Orange": "#ee8a26",
    "Yellow": "#f2cb35",
    "Lime": "#9ccb3b",
    "Green": "#2f9150",
    "Teal": "#14908f",
    "Sky": "#86c5e8",
    "Blue": "#2f7fdb",
    "Navy": "#25408f",
    "Purple": "#7a45b5",
    "Lilac": "#bfa0e6",
    "Pink": "#e56aa8",
    "Wine": "#86203f",
    "Silver": "#b4b8bd",
    "Slate": "#444b55",
}
ROW = 36.0

Save = Callable[[str], object]


def draw_entry(ui: Ui, box: Box, chosen: bool, pointed: bool) -> None:
    """The ground of one entry in a list."""
    accent = ui.colours.accent
    ui.canvas.rect(box, mix(ui.colours.paper, accent, 0.3) if chosen else ui.tint(0.14 if pointed else 0.06), 6)
    if chosen:
        ui.canvas.outline(box, mix(accent, ui.colours.ink, 0.2), 6, 2)


def opening(ui: Ui, story: str, box: Box, size: float, style: str = "text") -> str:
    """As many whole words as fit a line of the list. The card beside it has them all."""
    words, text = story.split(), story
    while len(words) > 1 and ui.canvas.measure(text, 1e4, 1e3, size, style).width > box.w:
        words.pop()
        text = " ".join(words).rstrip(".,:;") + "…"
    return text


def _swatches(present: str) -> dict[str, str]:
    """The present colour stands in for the one most like it, so that one is always ticked."""
    if not present:
        return SWATCHES
    return SWATCHES | {min(SWATCHES, key=lambda name: dist(channels(SWATCHES[name]), channels(present))): present}


class Form:
    def __init__(self, ui: Ui, shop: Workshop, box: Box) -> None:
        self.ui, self.shop = ui, shop
        self.rest = box
        """The room that is left."""

    def row(self, label: str = "", height: float = ROW) -> Box:
        if label:
            line, self.rest = self.rest.cut("top", 19, 1)
            self.ui.canvas.text(label, line, SMALL, self.ui.soft_ink, "bold", "left", lines=1)
        box, self.rest = self.rest.cut("top", height, GAP)
        return box

    def beside(self, label: str) -> Box:
        """A low row, with its label at the left and not above."""
        words, box = self.row(height=30).cut("left", 96, 4)
        self.ui.canvas.text(label, words, SMALL, self.ui.soft_ink, "bold", "left")
        return box

    def note(self, text: str) -> None:
        height = min(self.ui.canvas.measure(text, self.rest.w, 200, SMALL).height, self.rest.h)
        self.ui.aside(text, self.row(height=height), valign="top")

    def button(self, button: Button) -> None:
        self.ui.button(self.row(), button, "quiet")

    def turner(self, label: str, step: Callable[[int], object]) -> None:
        self.ui.stepper("turn", self.row(height=32), label, step)

    def text(
        self,
        id: Hashable,
        label: str,
        value: str,
        save: Save,
        preview: Callable[[str], Theme] | None = None,
        then: Action | None = None,
        longest: int = 60,
        height: float = ROW,
        may_be_empty: bool = False,
    ) -> None:
        """`then` is what Enter goes on to do. A field that is left empty keeps what it had."""
        shop = self.shop

        def write(text: str) -> None:
            if text.strip() != value and (text.strip() or may_be_empty):
                save(text)

        def enter() -> None:
            if not shop.settle():
                shop.wanted = id
            elif then:
                then()

        def edit(text: str) -> None:
            shop.type(Draft(id, text, write, preview(text) if preview else None))

        box, focused = self.row(label, height), shop.wanted == id
        self.ui.field(id, box, self._typed(id, value), edit, label, longest, enter, focused=focused)

    def number(self, id: Hashable, box: Box, value: int, save: Callable[[int], object], step: int) -> None:
        shop = self.shop

        def change(number: int) -> None:
            shop.type(Draft(id, str(number), lambda text: save(int(text))))

        self.ui.amount(id, box, int(self._typed(id, str(value))), change, step, shop.settle)
        if shop.wanted == id:
            self.ui.input.focus_on(self.ui.controls[-1])

    def picture(self, label: str, asset: Asset | None, target: Target, choose: Action, height: float = 76) -> None:
        ui, shop, box = self.ui, self.shop, self.row(label, height)
        pointed = ui.add(Control("Picture", box, choose, "Choose a picture"))
        ui.canvas.rect(box, ui.tint(0.14 if pointed else 0.06), 6)
        ui.canvas.outline(box, faded(ui.colours.accent, 0.9), 6)
        tall = box.h > box.w / 2
        picture, words = box.inset(6).cut("top", box.h - 68, 2) if tall else box.inset(6).cut("left", 84, GAP)
        if target.kind == "token" and is_photograph(asset):
            ui.canvas.picture(asset, picture.middle(picture.h), cover=True, radius=picture.h / 2)
        elif asset:
            paint_vignette(ui.canvas, asset, picture)
        else:
            ui.canvas.icon("image", picture.middle(36), ui.soft_ink)
        if shop.file.owns(target.picture(shop.theme)):
            button, words = words.cut("bottom", 32, 2)
            remove = partial(shop.change, partial(target.set_picture, shop.file, None))
            buttons = [Button("Remove", remove, "image-off", id="Remove the picture")]
            if asset and is_photograph(asset):
                buttons.insert(0, Button("Crop", partial(self._crop, target, asset), "crop"))
            for each, cell in zip(buttons, button.columns(len(buttons), 4), strict=True):
                ui.button(cell, each, "quiet")
            ui.say("Click to change it", words, size=15)
        else:
            ui.say("Drop a photograph,\nor click to choose one", words, "centre" if tall else "left", size=15)

    def colour(self, label: str, value: str, save: Save) -> None:
        ui = self.ui
        cells = [cell for row in self.row(label, 56).rows(2, 4) for cell in row.columns(8, 4)]
        for (name, colour), cell in zip(_swatches(value).items(), cells, strict=True):
            act, first = partial(self.shop.change, partial(save, colour)), cell is cells[0]
            pointed = ui.add(Control(("colour", name), cell, act, name, tip=name, tabbed=first))
            ui.canvas.rect(cell.inset(-pointed), colour, 6)
            ui.canvas.outline(cell.inset(-pointed), faded(ui.colours.ink, 0.3), 6)
            if colour == value:
                ui.canvas.icon("check", cell.middle(18), ink_on(colour))

    def _crop(self, target: Target, photograph: Asset) -> None:
        shop = self.shop
        shop.settle()
        crop = shop.crops.get(photograph) or Crop(photograph)
        shop.app.push(Cropper(shop.app, shop.theme, target, crop, partial(shop.crop, target)))

    def _typed(self, id: Hashable, value: str) -> str:
        draft = self.shop.draft
        return draft.text if draft and draft.field == id else value
