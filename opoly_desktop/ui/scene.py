"""One screen, or one dialogue over another."""

from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Theme

if TYPE_CHECKING:
    from opoly_desktop.ui.app import App
    from opoly_desktop.ui.widgets import Ui


class Scene:
    """Only the top scene gets input and time, so a game is paused beneath a dialogue."""

    overlay = False
    """Whether the scene beneath shows through, dimmed."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def theme(self) -> Theme:
        return self.app.theme

    @property
    def question(self) -> Hashable:
        """Changes whenever a press would come to mean something else."""
        return None

    @property
    def moving(self) -> bool:
        """Whether `animate` would draw something new in the next frame. If not, the loop sleeps."""
        return False

    def draw(self, ui: "Ui") -> None:
        """Paints all that stands still, and declares the controls. Called after input and `app.repaint()`."""

    def animate(self, canvas: Screen) -> None:
        """Paints what moves, over that, in every frame."""

    def notice_spot(self, window: Box) -> Box:
        """Passing messages hang from the top of this, and are no wider."""
        return window.inset(12).middle(640, window.h - 24)

    def update(self, seconds: float) -> None:
        """That much time has passed."""

    def hurry(self) -> None:
        """A click or Space that no control took."""

    def back(self) -> None:
        """Escape."""
        if self.app.scenes[0] is not self:
            self.app.pop()

    def dropped(self, path: Path) -> bool:
        """A file was dropped at `app.input.pointer`. True if the scene took it."""
        return False

    def close(self) -> None:
        """It has left the stack, or the window is closing."""
