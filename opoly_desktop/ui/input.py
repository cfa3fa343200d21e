"""Turns the mouse and the keys into presses of a scene's controls."""

from collections.abc import Callable, Hashable
from math import dist
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame.event import Event

from opoly_desktop.painting.box import Point
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.entry import Typing
from opoly_desktop.ui.steering import Way, list_to_scroll, nearest

if TYPE_CHECKING:
    from opoly_desktop.ui.app import App

_DOUBLE_CLICK, _DOUBLE_TAP = 0.35, 0.2
"""A second press this soon after the first, in seconds, was meant for the same question."""
_TAPPING, _WARY = 0.5, 1.5
"""Presses closer than the first are a run of taps, which a wary control ignores for the second."""
_UNSEEN = 0.4
"""A wary control ignores any press this soon, which was meant to hurry the animation before it."""
_PAGE = 100
_OUTSIDE = -1, -1
_SLIP = 8
"""How far the pointer may move in a click, in points."""
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_CONFIRM = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)


class _Press(NamedTuple):
    when: float
    question: Hashable
    where: Point | int
    """A point, or a key."""


class Input:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls: list[Control] = []
        self.pointer: Point = _OUTSIDE
        self.hover: Hashable = None
        self.focus: Hashable = None
        self.pressed: Hashable = None
        """The control on which the mouse button is being held."""
        self.dragging = False
        self.ignored: Hashable = None
        """The control whose press came too soon for this question."""
        self.typing: Typing | None = None
        self.held: set[int] = set()
        """The keys that are down."""
        self._follow: Callable[[Point], object] | None = None
        """Of the slider that was pressed."""
        self._question: Hashable = None
        self._resting = False
        self._steering: Way | None = None
        """An arrow that scrolled a list, and moves the focus once that has been painted."""
        self._asked_at = self._tapped_at = -1.0
        self._down = self._last = _Press(-1, None, 0)

    def find(self, id: Hashable) -> Control | None:
        return next((control for control in self.controls if control.id == id), None) if id is not None else None

    @property
    def pointed(self) -> Hashable:
        """What the keyboard's focus is on, or else the pointer, if it has moved since the question changed."""
        return self.hover if self.focus is None and not self._resting else self.focus

    def begin(self, question: Hashable) -> None:
        """Before each painting. A new question starts with no focus, so that Space is the main button again."""
        if question != self._question:
            self._question, self.focus, self.typing, self.pressed, self.dragging = question, None, None, None, False
            self._resting, self._asked_at, self.ignored = True, self.app.now, None

    def take(self, controls: list[Control]) -> bool:
        """After each painting. Returns whether what is pointed at has changed."""
        before = self.hover, self.focus
        self.controls = controls
        self.hover = self._under_pointer()
        if not self.find(self.focus):
            self.focus = self.typing = None
        way, self._steering = self._steering, None
        if way and self.focus is not None:
            self._steer(way, may_scroll=False)
        return before != (self.hover, self.focus)

    def focus_on(self, control: Control | None) -> None:
        self.focus = control.id if control else None
        self.typing = Typing(control) if control and control.edit else None
        if control and self.typing:
            self.app.window.type_at(self.app.canvas.pixels(control.box))

    def handle(self, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._move(self.app.to_points(event.pos))
            if event.type == pygame.MOUSEMOTION or event.button != pygame.BUTTON_LEFT:
                return
        match event.type:
            case pygame.MOUSEBUTTONDOWN:
                self._mouse_down()
            case pygame.MOUSEBUTTONUP:
                self._mouse_up()
            case pygame.MOUSEWHEEL:
                self._scroll(-event.y, under=self.pointer)
            case pygame.KEYDOWN:
                self._key(event.key, event.mod, repeated=event.key in self.held)
                self.held.add(event.key)
            case pygame.KEYUP:
                self.held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
                self.pressed, self.dragging = None, False  # The release may never come.
            case pygame.WINDOWLEAVE:
                self._move(_OUTSIDE)
            case pygame.TEXTINPUT if not self.typing and (amount := self._amount_for(event.text)):
                self.focus_on(amount)
                self.handle(event)
            case pygame.TEXTINPUT if self.typing and (field := self.find(self.focus)):
                if not field.numeric or event.text.isdecimal():
                    self.typing.insert(event.text, field.longest)
                    self._edited(field)
            case pygame.TEXTEDITING if self.typing:
                self.typing.composing = event.text
            case _:
                return
        self.app.repaint()

    def _amount_for(self, text: str) -> Control | None:
        """A digit that is no shortcut goes to the screen's one amount, wherever the focus is."""
        amounts = [control for control in self.controls if control.numeric]
        is_free = text.isdecimal() and not any(control.key.isdecimal() for control in self.controls)
        return amounts[0] if is_free and len(amounts) == 1 else None

    def _under_pointer(self) -> Hashable:
        hits = (c.id for c in reversed(self.controls) if c.box.contains(self.pointer) and (c.act or not c.scroll))
        return next(hits, None)

    def _move(self, pointer: Point) -> None:
        before = self.hover, self.pointed, self.dragging
        if pointer != self.pointer:
            self._resting = False
            self.focus = self.focus if self.typing else None
        self.pointer = pointer
        self.hover = self._under_pointer()
        held = self.find(self.pressed)
        if held and self._follow and pointer != _OUTSIDE:
            self._follow(pointer)
            self.app.repaint()
        if held and held.drop and isinstance(self._down.where, tuple) and dist(pointer, self._down.where) > _SLIP:
            self.dragging = True
        if before != (self.hover, self.pointed, self.dragging):
            self.app.repaint()

    def _mouse_down(self) -> None:
        control = self.find(self.hover)
        self._down, self.pressed = _Press(self.app.now, self._question, self.pointer), self.hover
        self._follow = control.grab(self.pointer) if control and control.grab else None
        if self._follow:
            self._follow(self.pointer)
        if not (control and control.id == self.focus):
            self.focus_on(control if control and control.edit else None)
        elif self.typing:
            self.typing.selected = False

    def _mouse_up(self) -> None:
        control, dragged = self.find(self.pressed), self.dragging
        self.pressed, self.dragging = None, False
        if self._down.question != self._question or (control and (control.edit or control.grab)):
            return
        if control and control.drop and dragged:
            control.drop(self.pointer)
        elif not control or control.id == self.hover:
            self._press(control, self._down)

    def _key(self, key: int, mod: int, repeated: bool) -> None:
        control, command = self.find(self.focus), bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_META))
        press = _Press(self.app.now, self._question, key)
        if self.typing and self.typing.composing:
            return
        if control and control.numeric and not command and (key == pygame.K_SPACE or pygame.K_a <= key <= pygame.K_z):
            self.focus_on(control := None)
        if command and (chord := next((c for c in self.controls if c.key == f"ctrl+{pygame.key.name(key)}"), None)):
            self._press(chord, press)
        elif key == pygame.K_TAB:
            self._tab(-1 if mod & pygame.KMOD_SHIFT else 1)
        elif self.typing and control and key not in (pygame.K_UP, pygame.K_DOWN):
            if key == pygame.K_ESCAPE or key in _CONFIRM[1:]:
                if repeated:  # A held Enter must not run on through the next fields.
                    return
                self.focus_on(None)
                if control.act and key != pygame.K_ESCAPE:
                    self._press(control, press)
            else:
                self.typing.press(key, command, control.longest)
                self._edited(control)
        elif key in _ARROWS:
            self._steer(_ARROWS[key])
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._scroll(_PAGE if key == pygame.K_PAGEDOWN else -_PAGE, under=control.box.centre if control else None)
        elif repeated:
            pass
        elif key in _CONFIRM:
            main = next((c for c in self.controls if c.main), None)
            self._press(control if control and control.act else main, press)
        elif named := next((c for c in reversed(self.controls) if c.key and c.key == pygame.key.name(key)), None):
            self._press(named, press)
        elif key == pygame.K_ESCAPE:
            self.app.scene.back()

    def _edited(self, field: Control) -> None:
        if self.typing and field.edit and self.typing.text != field.text:
            field.edit(self.typing.text)

    @property
    def pressed_at(self) -> Point:
        """Where the button went down."""
        return self._down.where if isinstance(self._down.where, tuple) else self.pointer

    @property
    def by_key(self) -> bool:
        """Whether the last press was of a key."""
        return not isinstance(self._last.where, tuple)

    @property
    def by_click(self) -> bool:
        """Whether the present press is a click, and not a key or a button that was held down."""
        return not self.by_key and self.app.now - self._last.when < _DOUBLE_CLICK

    def _press(self, control: Control | None, press: _Press) -> None:
        """A double click or a bouncing key answers one question, never the next too."""
        last = self._last
        if isinstance(press.where, tuple) and isinstance(last.where, tuple):
            echo = press.when - last.when < _DOUBLE_CLICK and dist(press.where, last.where) < _SLIP
        else:
            echo = press.when - last.when < _DOUBLE_TAP and press.where == last.where
        tapping, self._tapped_at = press.when - self._tapped_at < _TAPPING, press.when
        wait = _WARY if tapping else _UNSEEN * (self.app.settings.speed != "instant")
        hasty = control and control.wary and press.when - self._asked_at < wait
        if (echo or hasty) and press.question != last.question:
            self.ignored = control.id if control else None
            return
        self._last = press
        if control and control.why_not:
            self.app.refuse(control.why_not)
        elif control and control.act:
            self.app.speaker.play("click")
            control.act()
        else:
            self.app.scene.hurry()

    def _scroll(self, steps: int, under: Point | None) -> None:
        lists = [control for control in reversed(self.controls) if control.scroll]
        chosen = next((c for c in lists if under and c.box.contains(under)), lists[0] if lists else None)
        if chosen and chosen.scroll:
            chosen.scroll(steps)

    def _tab(self, step: int) -> None:
        stops = [c for c in self.controls if c.focusable and (c.tabbed or c.id == self.focus)]
        if stops:
            place = next((n for n, c in enumerate(stops) if c.id == self.focus), -1 if step > 0 else 0)
            self.focus_on(stops[(place + step) % len(stops)])

    def _steer(self, way: Way, may_scroll: bool = True) -> None:
        """Moves the focus that way. At the edge of a list, the next row is first brought into view."""
        if self.focus is None and (first := next((c for c in self.controls if c.first), None)):
            self.focus_on(first)
            return
        starts = (c for wanted in ("chosen", "main") for c in self.controls if getattr(c, wanted))
        if not (start := self.find(self.focus) or next(starts, None)):
            self._tab(1)
            return
        goal = nearest(self.controls, start, way)
        if may_scroll and (rows := list_to_scroll(self.controls, start, goal, way)) and rows.scroll:
            rows.scroll(way[1])
            goal, self._steering = start, way
        self.focus_on(goal)
