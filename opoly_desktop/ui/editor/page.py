"""One of the editor's tabs."""

from typing import TYPE_CHECKING

from opoly_desktop.painting.board import CELL_RADIUS
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import BLACK, WHITE, faded
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.board.stage import Stage
from opoly_desktop.ui.editor.form import Form
from opoly_desktop.ui.editor.targets import CENTRE, Target
from opoly_desktop.ui.widgets import FOCUS, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.editor.scene import EditorScene


class Page:
    title = ""

    def __init__(self, editor: "EditorScene") -> None:
        self.editor, self.shop = editor, editor.shop

    @property
    def theme(self) -> Theme:
        return self.shop.theme

    @property
    def money_step(self) -> int:
        """Ten in a game that starts with thousands, and a hundred in one with tens of thousands."""
        return int(10 ** max(0, len(str(self.theme.rules().start_cash)) - 3))

    @property
    def selected(self) -> Target:
        """What takes a photograph that is dropped on nothing else."""
        return CENTRE

    def draw_stage(self, ui: Ui, stage: Stage) -> None:
        """On the board, and in the middle of it."""

    def draw_form(self, form: Form) -> None:
        """In the side panel."""

    def pick(self, at: int) -> None:
        """A space was pressed."""
        self.editor.spaces.open(at)

    def update(self) -> None:
        """In every frame, while it is the open tab."""


def clear_stage(ui: Ui, stage: Stage) -> None:
    """Leaves only the illustration, so that the title does not peep out from behind a sheet."""
    ui.canvas.written[:] = [text for text in ui.canvas.written if not stage.box.contains(text.box.centre)]
    ui.canvas.rect(stage.box, ui.colours.panel, CELL_RADIUS)
    ui.canvas.picture(ui.canvas.theme.art.get("centre"), stage.box, cover=True, radius=CELL_RADIUS)


def lay_out_cards(ui: Ui, stage: Stage) -> tuple[Box, Box, Box, Box]:
    """Clears the stage for a list beside one card. Returns their places, and those of New and Remove under the card."""
    clear_stage(ui, stage)
    stage.cover(ui)
    side, listing = stage.above.cut("right", min(380, stage.above.w * 0.48), GAP)
    card, buttons = side.middle(side.w, side.w / 1.5 + 56).cut("top", side.w / 1.5, 2 * GAP)
    add, remove = buttons.columns(2, GAP)
    return listing, card, add, remove


def mark_space(ui: Ui, cell: Box) -> None:
    """Three rings, so that it shows on any colour."""
    for colour, spread, width in (faded(BLACK, 0.75), 7, 8), (WHITE, 5.5, 6.5), (FOCUS, 4, 4):
        ui.canvas.outline(cell.inset(-spread), colour, CELL_RADIUS + spread, width)
