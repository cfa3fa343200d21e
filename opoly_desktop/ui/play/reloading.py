"""Live reload: the open game follows its theme's files."""

from typing import TYPE_CHECKING

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import RADIUS
from opoly_desktop.painting.colour import BAD, WHITE, mix
from opoly_desktop.themes import ThemeError
from opoly_desktop.themes.dress import dress, fits
from opoly_desktop.themes.model import Theme
from opoly_desktop.themes.watch import Watcher
from opoly_desktop.ui.widgets import Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.play.scene import PlayScene

_MOST_PROBLEMS = 3


class Reloader:
    def __init__(self, scene: "PlayScene") -> None:
        self.scene = scene
        self.problem = ""
        """Shown over the last good board until the files are mended."""
        self._source = scene.theme.source
        self._watcher = Watcher(scene.theme)

    def update(self) -> None:
        if self._source != self.scene.theme.source:
            self._source, self._watcher, self.problem = self.scene.theme.source, Watcher(self.scene.theme), ""
        change = self._watcher.poll()
        if isinstance(change, ThemeError):
            self.problem = "\n".join(str(change).splitlines()[:_MOST_PROBLEMS])
            self.scene.app.repaint()
        elif change:
            self._follow(change)

    def _follow(self, theme: Theme) -> None:
        scene, app = self.scene, self.scene.app
        self.problem = ""
        app.gallery.forget_files()
        app.speaker.forget_files()
        if theme.board == scene.theme.board:
            scene.restyle(theme)
        elif not scene.session.game.count and theme.rule_set == scene.theme.rule_set:
            autosave = scene.session.autosave
            app.routes.restart(scene.session.match, theme, autosave.path if autosave else None)
        else:
            if fits(scene.theme, theme):
                scene.restyle(dress(scene.theme, theme))
            app.notify("This game keeps the spaces, prices and cards that it began with. A new game gets the new ones.")

    def draw(self, ui: Ui) -> None:
        if self.problem:
            block = ui.canvas.measure(self.problem, 760, 220, 17)
            box = Box(ui.box.w / 2 - 420, 16, 840, max(block.height, 36) + 24)
            ui.canvas.shadow(box)
            ui.canvas.rect(box, mix(BAD, "#000000", 0.3), RADIUS)
            close, words = box.inset(16, 10).cut("right", 36, 12)
            ui.canvas.text(self.problem, words, 17, WHITE, align="left")
            ui.button(close.middle(36), Button("", self._dismiss, "x", id="Dismiss"))

    def _dismiss(self) -> None:
        self.problem = ""
