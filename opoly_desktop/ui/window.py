"""The real window, and a stand-in for pictures and tests."""

import locale
import os
import sys
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from opoly_desktop.errors import InputError
from opoly_desktop.ui.x11 import show_parts

TITLE = "Opoly"
SMALLEST = 1024, 640
_DISPLAY_VARIABLES = "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"


class Pane:
    """A surface that nobody sees."""

    is_watched = False
    """If not, no frame is waiting, so slow work is simply done at once."""

    def __init__(self, size: tuple[int, int]) -> None:
        if not pygame.display.get_init():
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            pygame.display.init()
        self._surface = Surface(size, 0, 32)

    @property
    def surface(self) -> Surface:
        return self._surface

    @property
    def size(self) -> tuple[int, int]:
        """In the units of the pointer, which on a dense display are larger than pixels."""
        return self.surface.size

    def resize(self, size: tuple[int, int]) -> None:
        self._surface = Surface(size, 0, 32)

    def pointer(self) -> tuple[int, int] | None:
        """Where the pointer is even while another program drags a file with it, if the system will say."""
        return None

    def flip(self, changed: Sequence[Rect]) -> None:
        """Shows the surface, of which only those parts are new."""

    def set_full_screen(self, full: bool) -> None: ...

    def set_icon(self, icon: Surface) -> None: ...

    def type_at(self, field: Rect) -> None:
        """Tells the system where to show the choices of composed input."""


class Window(Pane):
    is_watched = True

    def __init__(self, size: tuple[int, int], keep_on_desktop: bool = True) -> None:
        # The window is painted in software. Copying it through a texture only adds to each frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0" if os.environ.get("DISPLAY") else "1")
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        for system in "X11", "WAYLAND":  # By this a Linux desktop finds the window's entry in the menu.
            os.environ.setdefault(f"SDL_VIDEO_{system}_WMCLASS", "opoly")
        try:
            if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
                raise pygame.error  # Before SDL looks, or Wayland's library prints a complaint of its own.
            pygame.display.init()
            unseen = pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER")
            if unseen:
                raise pygame.error
            if keep_on_desktop:
                desktop = pygame.display.get_desktop_sizes()[0]
                size = min(size[0], desktop[0]), min(size[1], desktop[1])
            self._window = pygame.Window("", size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise InputError("Opoly needs a display to open its window, and found none.") from error
        self._window.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
        pygame.key.set_repeat(400, 40)
        self._name()

    def _name(self) -> None:
        """On X11, SDL encodes the title for the locale, and tools such as xdotool can only find a plain one."""
        usual = locale.setlocale(locale.LC_CTYPE)
        if pygame.display.get_driver() == "x11":
            locale.setlocale(locale.LC_CTYPE, "C")
        self._window.title = TITLE
        if locale.setlocale(locale.LC_CTYPE) != usual:
            locale.setlocale(locale.LC_CTYPE, usual)

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def pointer(self) -> tuple[int, int] | None:
        if pygame.display.get_driver() not in ("x11", "windows", "cocoa"):
            return None
        (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), self._window.position
        return x - left, y - top

    def flip(self, changed: Sequence[Rect]) -> None:
        if not show_parts(self._window, changed):
            self._window.flip()

    def set_full_screen(self, full: bool) -> None:
        if full:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def set_icon(self, icon: Surface) -> None:
        self._window.set_icon(icon)

    def type_at(self, field: Rect) -> None:
        density = self.surface.width / self.size[0]
        pygame.key.start_text_input()
        pygame.key.set_text_input_rect([round(length / density) for length in field])
