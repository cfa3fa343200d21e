"""What lies on the cloth glides to its new place, when a set needs room or the table turns to another person."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from opoly_desktop.painting.box import Point
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.deal.cloth import draw_mat
from opoly_desktop.ui.deal.layout import Layout, Mat, Stack
from opoly_desktop.ui.deal.mats import draw_on_mat, draw_vacancy
from opoly_desktop.ui.deal.stacks import lay_stack
from opoly_desktop.ui.motion import between, slowing, smooth

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

_SHIFT, _TURN = 0.3, 0.55
"""Seconds, at the brisk speed. A shift is over before the card that caused it lands."""
_SHADOW = 10.0


class Drift:
    def __init__(self, scene: "DealScene") -> None:
        self.scene = scene
        self.shifts: dict[tuple[int, str | int], Point] = {}
        """How far from its place each stack or vacancy set out, by its seat and its label or number."""
        self.turned_from: Layout | None = None
        self._layout: Layout | None = None
        self._t = 1.0

    @property
    def moving(self) -> bool:
        return self._t < 1

    @property
    def is_turning(self) -> bool:
        """Or about to, as the next painting begins."""
        is_due = self._layout and self._layout.viewer != self.scene.layout.viewer and self.scene.payer is None
        return bool((is_due and self.scene.glides) or (self.turned_from and self.moving))

    def follow(self, layout: Layout) -> None:
        """Called as a painting begins, which then leaves out whatever is on its way."""
        scene, old, self._layout = self.scene, self._layout, layout
        if not (old and old.window == layout.window and scene.glides and scene.payer is None):
            self._t = 1
        elif old.viewer != layout.viewer:
            self.turned_from, self.shifts, self._t = old, {}, 0
        elif old.mats != layout.mats:
            self.turned_from, self.shifts = None, _shifts(old, layout)
            self._t = 0 if self.shifts else 1
        if not self.moving:
            self.turned_from, self.shifts = None, {}

    def update(self, seconds: float) -> None:
        if self.moving:
            length = (_TURN if self.turned_from else _SHIFT) * self.scene.director.pace
            self._t = min(1, self._t + seconds / length) if length else 1
            if not self.moving and (self.turned_from or not self.scene.director.act):  # A shift can wait for its act.
                self.scene.app.repaint()

    def finish(self) -> None:
        self._t = 1

    def draw(self, canvas: Screen) -> None:
        if not self._layout:
            return
        left = 1 - slowing(self._t)
        for (seat, name), (dx, dy) in self.shifts.items():
            mat = self._layout.mats[seat]
            if isinstance(name, int):
                draw_vacancy(canvas, mat.vacancies[name].moved(dx * left, dy * left), seat == self._layout.viewer)
            else:
                lay_stack(self.scene, _stacks(mat)[name], canvas, (dx * left, dy * left))
        if old := self.turned_from:
            for seat in sorted(old.mats, key=lambda seat: seat == self.scene.layout.viewer):
                self._draw_turning(canvas, seat, old.mats[seat], self._layout.mats[seat])

    def _draw_turning(self, canvas: Screen, seat: int, old: Mat, new: Mat) -> None:
        """A mat has another shape in its new place, and takes it halfway, where it moves too fast to be read.

        Only the felt stretches. What lies on it keeps its proportions.
        """
        way = smooth(self._t)
        centre = between(old.box.centre, new.box.centre, way)
        w, h = between((old.box.w, old.box.h), (new.box.w, new.box.h), way)
        sprites = [self._sprites(canvas, seat, mat) for mat in (old, new)]  # Both are painted before they set out.
        mat, (felt, cards) = (old, sprites[0]) if way < 0.5 else (new, sprites[1])
        stretch = round(w / mat.box.w, 3), round(h / mat.box.h, 3)
        canvas.stamp(felt, centre, stretch=stretch)
        canvas.stamp(cards, centre, stretch=(min(1, *stretch),) * 2)

    def _sprites(self, canvas: Screen, seat: int, mat: Mat) -> tuple[Surface, Surface]:
        room, colour = mat.box.inset(-_SHADOW), self.scene.colours[seat]
        mat = mat.moved(-room.x, -room.y)
        return (
            canvas.sprite(("felt", colour), room.w, room.h, lambda own: draw_mat(own, mat.box, colour)),
            canvas.sprite((self.turned_from, seat, mat), room.w, room.h, partial(draw_on_mat, self.scene, seat, mat)),
        )


def _stacks(mat: Mat) -> dict[str, Stack]:
    return {stack.label: stack for stack in mat.stacks if not stack.is_on_plate}


def _shifts(old: Layout, new: Layout) -> dict[tuple[int, str | int], Point]:
    ways: dict[tuple[int, str | int], tuple[Point, Point]] = {}
    for seat, mat in new.mats.items():
        was = old.mats[seat]
        for number in mat.vacancies.keys() & was.vacancies.keys():
            ways[seat, number] = was.vacancies[number].centre, mat.vacancies[number].centre
        for label, stack in _stacks(mat).items():
            if before := _stacks(was).get(label):
                ways[seat, label] = _way(before, stack)
            elif was.vacant:
                ways[seat, label] = was.vacant[0].centre, stack.slots[0].centre
    return {name: (start[0] - end[0], start[1] - end[1]) for name, (start, end) in ways.items() if start != end}


def _way(old: Stack, new: Stack) -> tuple[Point, Point]:
    """That of a card which stays in the stack, so that it does not jump as the stack grows round it."""
    card = next((card for card in old.slotted if card in new.slotted), None)
    start, end = (stack.slots[0 if card is None else stack.slotted.index(card)].centre for stack in (old, new))
    return start, end
