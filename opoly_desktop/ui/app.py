"""The loop: input in, time on, and a frame out only when something has changed."""

import time
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from opoly_desktop.painting import shaping
from opoly_desktop.painting.box import Point
from opoly_desktop.painting.fonts import missing_font_notice
from opoly_desktop.painting.gallery import Gallery
from opoly_desktop.painting.pieces import ICON
from opoly_desktop.painting.screen import Layer, Screen, scale_for
from opoly_desktop.painting.still import Still
from opoly_desktop.painting.strokes import Copy
from opoly_desktop.painting.typeset import SHRINKING
from opoly_desktop.storage.preferences import Settings
from opoly_desktop.storage.settings import save_settings
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.input import Input
from opoly_desktop.ui.memory import tidy_memory
from opoly_desktop.ui.notices import Notices
from opoly_desktop.ui.scene import Scene
from opoly_desktop.ui.sound import Speaker
from opoly_desktop.ui.widgets import Ui
from opoly_desktop.ui.window import Pane

if TYPE_CHECKING:
    from opoly_desktop.ui.routes import Routes

S = TypeVar("S", bound=Screen)
FRAME, NAP = 1 / 60, 1 / 24
LARGE_TEXT = SHRINKING**-3
"""Whole steps of shrinking, so that text which must shrink to fit is never smaller than without the setting."""
_SETTLING = 0.12
"""While the window is being resized the last frame is stretched, until its size has held this long."""
_ATTENTION = 0.5
"""After any input the loop stays at full speed this long, so that the pointer is followed closely."""
_BUSY_FRAME = 0.002
"""A frame that has taken this many seconds is given no more work."""
_MOST_SPARED = 2
"""Frames in a row, so that a slow computer catches up too."""
_ART_BATCH = 0.3
"""Pictures that are being rendered are taken in this often, so that they do not cost a painting each."""


class App:
    def __init__(
        self, window: Pane, theme: Theme, settings: Settings, gallery: Gallery, routes: Callable[["App"], "Routes"]
    ) -> None:
        self.window, self.settings, self.gallery = window, settings, gallery
        self.theme = theme
        """What the menus wear."""
        self.scenes: list[Scene] = []
        self.input = Input(self)
        self.speaker = Speaker(self)
        self.notices = Notices()
        self.routes = routes(self)
        self.now = 0.0
        self.running = True
        self._still = Surface(window.surface.size, 0, window.surface)
        self.canvas = self._canvas(Screen, self._still, theme)
        """The last painting of all that stands still."""
        self.frame = self.canvas
        """The last painting of what lies over that."""
        self._backdrop = Layer()
        self._epoch = self._spared = 0
        self._retouched: list[Rect] = []
        """Where the window does not show the last painting yet."""
        self._stale = self._unshown = self._wipe_all = True
        self._resized_at = self._collected_at = self._touched_at = 0.0
        self._lively = False
        self._size = window.surface.size
        self._has_icon = False
        self._warned: set[str] = set()

    # Scenes.

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.gallery.start_over()
        self.refresh()

    def pop(self) -> None:
        self.scenes.pop().close()
        self.refresh()

    def back_to(self, scene: Scene) -> None:
        while self.scene is not scene:
            self.pop()

    def show(self, scene: Scene) -> None:
        """In place of all others."""
        self.close_scenes()
        self.push(scene)
        if self.window.is_watched:
            tidy_memory()

    def close_scenes(self) -> None:
        while self.scenes:
            self.pop()

    def repaint(self) -> None:
        self._stale = True

    def refresh(self) -> None:
        """Repaints the scenes beneath a dialogue too."""
        self._epoch += 1
        self._stale = True

    def notify(self, text: str) -> None:
        if text:
            self.notices.add(text, self.now)
            self.repaint()

    def advise(self, text: str) -> None:
        """A message about the question on screen, which goes when that does."""
        if text:
            self.notices.add(text, self.now, self._question)
            self.repaint()

    def refuse(self, why: str) -> None:
        self.speaker.play("refuse")
        self.advise(why)

    @property
    def _question(self) -> Hashable:
        return self.scene, self.scene.question

    def remember(self) -> None:
        """Saves the settings."""
        self._warn_once(save_settings(self.settings))

    def set_full_screen(self, full: bool) -> None:
        self.settings.full_screen = full
        self.window.set_full_screen(full)
        self.remember()

    def snapshot(self, scene: Scene) -> Surface:
        """A scene as it would look on top, with nothing pointed at."""
        canvas = self._canvas(Screen, Surface(self._still.size, 0, self._still), scene.theme)
        scene.draw(Ui(canvas, Input(self)))
        scene.animate(canvas)
        self.repaint()
        return canvas.surface

    def to_points(self, position: tuple[int, int]) -> Point:
        scale = self.canvas.box.w / self.window.size[0]
        return position[0] * scale, position[1] * scale

    # The loop.

    def run(self) -> None:
        last = time.perf_counter()
        while self.running:
            start = time.perf_counter()
            # A long gap is a laptop asleep or a window being dragged, not time played.
            self.step(pygame.event.get(), min(start - last, 0.25))
            last = start
            lively = self._lively or self._stale or self.now < self._touched_at + _ATTENTION
            time.sleep(max(0.001, (FRAME if lively else NAP) - (time.perf_counter() - start)))

    def step(self, events: Iterable[Event], seconds: float) -> None:
        began = time.perf_counter()
        self.now += seconds
        for event in events:
            self._touched_at = self.now
            if event.type not in (pygame.MOUSEMOTION, pygame.KEYUP):
                self._paint()  # A press is judged against the controls of the present question.
            self._handle(event)
        was_lively = self._lively
        self.scene.update(seconds)
        if self.now - self._collected_at >= _ART_BATCH:
            self._collected_at = self.now
            if self.gallery.collect():
                self.repaint()
        if self.notices.messages and self.notices.expire(self.now, self._question):
            self.repaint()
        self._lively = self.scene.moving or self.input.dragging
        if was_lively or self._lively:
            self._unshown = True
        if not self._follow_size():
            self._paint()
            self._lively = self._lively or self.scene.moving  # A new question can set something moving.
            if self._unshown:
                self._present()
            if isinstance(self.canvas, Still) and self.canvas.unfinished:
                self._catch_up(self.canvas, is_busy=time.perf_counter() - began > _BUSY_FRAME)

    def _catch_up(self, canvas: Still, is_busy: bool) -> None:
        """Paints a passage that was put off, for the next frame to show."""
        self._spared = self._spared + 1 if is_busy and self._spared < _MOST_SPARED else 0
        if not self._spared:
            self._retouched += canvas.catch_up()
        self._lively = True

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.set_full_screen(not self.settings.full_screen)
        elif event.type == pygame.DROPFILE:
            if pointer := self.window.pointer():
                self.input.pointer = self.to_points(pointer)
            if not self.scene.dropped(Path(event.file)):
                self.routes.open_file(Path(event.file))
            self.repaint()
        elif event.type == pygame.WINDOWEXPOSED:
            self._unshown = self._wipe_all = True
        else:
            self.input.handle(event)

    def _follow_size(self) -> bool:
        """Returns whether the size is still changing."""
        surface = self.window.surface
        if surface.size != self._size:
            self._size, self._resized_at = surface.size, self.now
            self._unshown = self._wipe_all = True
            pygame.transform.scale(self._last_frame(), surface.size, surface)
            self.window.flip([surface.get_rect()])
        if surface.size == self._still.size:
            return False
        if self.now - self._resized_at < _SETTLING:
            return True
        self._still = Surface(surface.size, 0, surface)
        if not self.settings.full_screen:
            self.settings.window = self.window.size
        self.repaint()
        return False

    def _last_frame(self) -> Surface:
        """Painted again, since the window's own pixels go with its old size."""
        frame = Surface(self._still.size, 0, self._still)
        for stroke in self.frame.strokes:
            stroke.paint(frame)
        return frame

    def _canvas(self, kind: type[S], surface: Surface, theme: Theme) -> S:
        text_scale = LARGE_TEXT if self.settings.large_text else 1
        return kind(surface, theme, self.gallery, scale_for(surface.size), text_scale)

    def _paint(self) -> None:
        for _ in range(2):  # Again if the first put something new under the pointer.
            if not self._stale:
                return
            canvas = self._canvas(Still, self._still, self.scene.theme)
            canvas.begin(self.canvas, hurried=self._lively and self.window.is_watched)
            if self.scene.overlay:
                self._backdrop.draw(canvas, self._epoch, self._paint_backdrop)
                canvas.written.clear()
            self.input.begin(self._question)
            ui = Ui(canvas, self.input)
            self.scene.draw(ui)
            self._retouched += canvas.finish()
            self.canvas, self._stale, self._unshown = canvas, self.input.take(ui.controls), True

    def _paint_backdrop(self, backdrop: Screen) -> None:
        first = max(place for place, scene in enumerate(self.scenes) if not scene.overlay)
        backdrop.surface.blit(self.snapshot(self.scenes[first]))
        backdrop.dim()

    def _present(self) -> None:
        surface = self.window.surface
        stale = [surface.get_rect()] if self._wipe_all else self._retouched
        canvas = self._canvas(Still, surface, self.scene.theme)
        canvas.begin(self.frame, hurried=False)
        canvas.put(Copy((0, 0, *surface.size), self._still))
        self.frame, self._wipe_all, self._retouched = canvas, False, []
        self.scene.animate(canvas)
        pointed = self.input.find(self.input.pointed)
        self.notices.draw(canvas, self.scene.notice_spot(canvas.box), pointed, self.gallery.progress)
        if changed := canvas.finish(stale):
            self.window.flip(changed)
        self._unshown = False
        if not self._has_icon and (icon := canvas.image(ICON, 128 / canvas.scale, 128 / canvas.scale)):
            self.window.set_icon(icon)
            self._has_icon = True
        while shaping.missing:
            self._warn_once(missing_font_notice(shaping.missing.pop()))

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self.notify(warning)
