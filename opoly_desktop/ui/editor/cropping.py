"""Choosing the part of a photograph that the game shows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BLACK, WHITE, faded
from opoly_desktop.painting.screen import Screen
from opoly_desktop.painting.sprites import cut_above
from opoly_desktop.themes.model import Asset, Theme
from opoly_desktop.themes.pictures import Part
from opoly_desktop.ui.app import App
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.editor.targets import Target
from opoly_desktop.ui.menus.dialogues import Dialogue
from opoly_desktop.ui.widgets import Button, Ui

_SHAPES = {"space": 4 / 3, "token": 1.0, "centre": 3 / 2}
_NUDGES = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
_CLOSEST = 0.25
"""The smallest frame, as a share of the largest."""
_SHADE, _SURROUND = faded(BLACK, 0.6), "#1d1e22"


class Crop(NamedTuple):
    whole: Asset
    zoom: int = 0
    """In per cent."""
    aim: Point | None = None
    """The middle of the frame, in shares of the photograph. With none, it is where the board would put it."""


class Cropper(Dialogue):
    def __init__(
        self, app: App, theme: Theme, target: Target, crop: Crop, keep: Callable[[Crop, Part], object]
    ) -> None:
        super().__init__(app, theme)
        self.target, self.keep = target, keep
        self.picture, self.zoom, self._aim = crop
        self._whole: Box | None = None
        """Where the photograph is shown, once it has been read."""

    def draw(self, ui: Ui) -> None:
        body = ui.dialogue(f"Crop: {self.target.name(self.theme)}", 860, 660, self.app.pop)
        foot, body = body.cut("bottom", 48, 2 * GAP)
        hint, room = body.cut("top", 26, GAP)
        ui.say("Zoom in, and drag the frame over the part to keep. A deed or a card may trim its edges.", hint, "left")
        ui.canvas.rect(room, _SURROUND, RADIUS)
        if image := ui.canvas.image(self.picture, room.w - 4 * GAP, room.h - 4 * GAP):
            ui.canvas.stamp(image, room.centre)
            self._whole = room.middle(image.width / ui.canvas.scale, image.height / ui.canvas.scale)
            ui.add(Control("Frame", room, self._jump, focusable=False, scroll=self._wheel, drop=self._drop))
        done, foot = foot.cut("right", 170, 3 * GAP)
        arrows, zoom = foot.inset(0, 5).cut("right", 4 * 42, 3 * GAP)
        ui.stepper("Zoom", zoom.cut("left", 200)[0], f"Zoom {_CLOSEST ** -(self.zoom / 100):.1f}×", self._step_zoom)
        for (name, way), box in zip(_NUDGES.items(), arrows.columns(4, 4), strict=True):
            ui.button(box, Button("", partial(self._nudge, way), f"arrow-{name}", id=name), "quiet")
        ui.button(done, Button("Crop", self._finish, "crop", why_not="" if self._whole else "It is loading."), "main")

    def animate(self, canvas: Screen) -> None:
        if not (whole := self._whole):
            return
        frame = self._frame(whole)
        left, top, right, bottom = frame.x, frame.y, frame.right, frame.bottom
        for outside in (
            whole._replace(h=top - whole.y),
            whole.cut("bottom", whole.bottom - bottom)[0],
            Box(whole.x, top, left - whole.x, frame.h),
            Box(right, top, whole.right - right, frame.h),
        ):
            if min(outside.w, outside.h) > 0.5:
                canvas.rect(outside, _SHADE)
        for column, row in zip(frame.columns(3)[1:], frame.rows(3)[1:], strict=True):
            canvas.rect(column._replace(w=1), faded(WHITE, 0.45))
            canvas.rect(row._replace(h=1), faded(WHITE, 0.45))
        canvas.outline(frame.inset(-4), canvas.colours.accent, 4, 4)
        if self.target.kind == "token":
            canvas.outline(frame, WHITE, frame.w / 2, 1.5)

    def _frame(self, whole: Box) -> Box:
        shape, input = _SHAPES[self.target.kind], self.app.input
        w = min(whole.w, whole.h * shape) * _CLOSEST ** (self.zoom / 100)
        usual = whole.centre[0], whole.y + w / shape / 2 + (whole.h - w / shape) * cut_above(self.picture)
        frame = Box.around(whole.at(*self._aim) if self._aim else usual, w, w / shape).kept_in(whole)
        return self._dragged(frame, whole, input.pointer) if input.dragging else frame

    def _dragged(self, frame: Box, whole: Box, to: Point) -> Box:
        x, y = self.app.input.pressed_at
        return frame.moved(to[0] - x, to[1] - y).kept_in(whole)

    def _aim_at(self, place: Callable[[Box, Box], Point]) -> None:
        """`place` is given the frame and the photograph."""
        if whole := self._whole:
            x, y = place(self._frame(whole), whole)
            self._aim = (x - whole.x) / whole.w, (y - whole.y) / whole.h

    def _jump(self) -> None:
        self._aim_at(lambda *_: self.app.input.pointer)

    def _drop(self, at: Point) -> None:
        self._aim_at(lambda frame, whole: self._dragged(frame, whole, at).centre)

    def _nudge(self, way: Point) -> None:
        self._aim_at(lambda frame, _: frame.at(0.5 + way[0] / 8, 0.5 + way[1] / 8))

    def _step_zoom(self, steps: int) -> None:
        if not self._aim:
            self._aim_at(lambda frame, _: frame.centre)
        self.zoom = max(0, min(100, self.zoom + 10 * steps))

    def _wheel(self, steps: int) -> None:
        self._step_zoom(-steps)

    def _finish(self) -> None:
        if whole := self._whole:
            frame = self._frame(whole).moved(-whole.x, -whole.y)
            self.app.pop()
            part = frame.x / whole.w, frame.y / whole.h, frame.right / whole.w, frame.bottom / whole.h
            self.keep(Crop(self.picture, self.zoom, self._aim), part)
