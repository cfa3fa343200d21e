"""Where things lie on the screen, and the row of buttons in the middle of the board."""

from collections.abc import Sequence
from functools import cached_property

from opoly_desktop.games.track.board import Board
from opoly_desktop.painting.board import CELL_RADIUS, paint_board, paint_table
from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import faded
from opoly_desktop.painting.geometry import BoardLayout
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.board.middle import BELOW_SCENERY, draw_footing
from opoly_desktop.ui.widgets import Button, Ui

_MARGIN = 10.0
_PANEL = 288.0, 360.0
"""The least and the most width."""
_PROMPT = 36.0
"""The height of the line above a card that asks about it."""
_BESIDE_CARD = 72.0
"""Room for the players' faces."""
_TOOL = 88.0
_GUTTER = 8.0
"""Beside a tool, so that a token's pointer is not taken to be about it."""
CAPTION = 36.0
"""The height of the line over the buttons."""


class Stage:
    def __init__(self, board: Board, window: Box) -> None:
        self.window = window
        room = window.inset(_MARGIN)
        w = min(room.w - _MARGIN - _PANEL[0], room.h * 1.5)
        both = room.middle(min(room.w, w + _MARGIN + _PANEL[1]), min(room.h, w))
        box, self.panel = both.cut("left", w, _MARGIN)
        self.layout = BoardLayout(board, box.inset(-3))
        self.box = self.layout.stage
        self.bar, self.above = self.box.inset(GAP).cut("bottom", 50, GAP)
        self.main = self.bar.middle(204, self.bar.h).grown("bottom", -3)
        self.has_bottle = bool(board.of_kind("spin"))
        self.wheel = Box.around(self.box.at(0.5, 0.465), min(self.box.h * 0.585, self.box.w * 0.5))
        self.medallion = self.wheel.inset(-4)
        """For news. It hides the wheel."""
        self.bank = self.box.at(0.5, 0.12)
        self.pot = Box.around(self.box.at(0.5, 0.225), 240, 32)
        height = min(344, self.above.h - _PROMPT - GAP, (self.above.w - 2 * _BESIDE_CARD) / 1.5)
        self.card = self.above.middle(height * 1.5, height).moved(0, _PROMPT / 2)
        self.prompt = Box(self.card.x, self.card.y - _PROMPT - 4, self.card.w, _PROMPT - 2)
        self.covered = False
        """Whether a sheet or a card lies on the stage in the present painting."""

    @cached_property
    def dice(self) -> tuple[Point, Point]:
        x, y = (self.box.x + 104, self.bar.y - 88) if self.has_bottle else self.box.at(0.5, 0.55)
        return (x - 36, y - 4), (x + 36, y + 5)

    def paint(self, canvas: Screen, in_play: bool = False) -> None:
        """The table, the empty panel and the board. In play it has a ledge, and its prices are left to the game."""
        paint_table(canvas, canvas.box)
        canvas.shadow(self.panel.moved(0, 4), RADIUS, 14, "#000000b0")
        canvas.rect(self.panel, canvas.colours.panel, RADIUS)
        canvas.outline(self.panel, faded(canvas.colours.accent, 0.35), RADIUS)
        paint_board(canvas, self.layout, not in_play, BELOW_SCENERY * in_play)
        if in_play:
            draw_footing(canvas, self.box)

    def cover(self, ui: Ui) -> None:
        """Clears the stage down to its illustration, dimmed, so that what is laid on it stands out."""
        self.covered = True
        ui.hide(self.box)
        self.dim(ui.canvas)

    def dim(self, canvas: Screen) -> None:
        canvas.part("dimmed stage", self.box.inset(-1), _paint_dimmed)

    def sheet(self, ui: Ui, w: float, h: float) -> Box:
        self.cover(ui)
        return ui.sheet(self.above.middle(min(w, self.above.w), min(h, self.above.h)))

    def buttons(
        self,
        ui: Ui,
        main: Button,
        left: Sequence[Button] = (),
        right: Sequence[Button] = (),
        idle: bool = False,
        tools: Sequence[Button] = (),
    ) -> None:
        """The main button, with the other answers beside it. Tools, such as Deeds or Back, keep to the corners."""
        ui.button(self.main, main, "idle" if idle else "main")
        row = self.main.middle(self.bar.w, 43)
        for tool, corner in zip(tools, ("left", "right"), strict=False):
            ui.button(row.inset(_GUTTER, 0).cut(corner, _TOOL)[0], tool)
        width = min(300, (self.bar.w - self.main.w) / 2 - GAP - (_TOOL + _GUTTER + GAP) * bool(tools))
        for buttons, way in (left[::-1], -1), (right, 1):
            w = min(168, (width + GAP) / max(1, len(buttons)) - GAP)
            for place, button in enumerate(buttons):
                offset = way * (self.main.w / 2 + GAP + w / 2 + place * (w + GAP))
                ui.button(row.middle(w, row.h).moved(offset, 0), button)


def _paint_dimmed(canvas: Screen, box: Box) -> None:
    canvas.rect(box, canvas.colours.panel, CELL_RADIUS)
    canvas.picture(canvas.theme.art.get("centre"), box.grown("bottom", -BELOW_SCENERY), cover=True, radius=CELL_RADIUS)
    canvas.rect(box, faded(canvas.colours.table, 0.62), CELL_RADIUS)
    draw_footing(canvas, box)
