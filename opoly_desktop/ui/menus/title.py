"""The first screen."""

from functools import partial

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import faded
from opoly_desktop.painting.logo import paint_logo
from opoly_desktop.painting.screen import Screen
from opoly_desktop.storage import saves
from opoly_desktop.ui.app import App
from opoly_desktop.ui.menus.backdrop import draw_backdrop
from opoly_desktop.ui.menus.saved import SavesScene, describe
from opoly_desktop.ui.menus.settings import SettingsScene
from opoly_desktop.ui.scene import Scene
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.ui.window import TITLE
from opoly_desktop.words.wording import counted


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.unfinished = saves.game_to_continue()

    def draw(self, ui: Ui) -> None:
        app, canvas = self.app, ui.canvas
        draw_backdrop(canvas, _paint_name)
        starts = [Button("New game", app.routes.new_game, "dices", "n")]
        if self.unfinished:
            starts.insert(0, Button("Continue", partial(app.routes.load, self.unfinished.path), "play"))
        others = (
            Button("Make your own", app.routes.make_your_own, "paintbrush", "m"),
            Button("Saved games", lambda: app.push(SavesScene(app, self._look_again)), "folder-open", "l"),
            Button("Settings", lambda: app.push(SettingsScene(app, self.theme)), "settings"),
            Button("Quit", partial(setattr, app, "running", False), "power"),
        )
        height = 188 + 84 * bool(self.unfinished)
        menu = Box.around(ui.box.at(0.5, 0.95), 372 * canvas.text_scale, height).moved(0, -height / 2)
        canvas.shadow(menu.moved(0, 4), blur=24, colour="#00000090")
        canvas.rect(menu, ui.colours.panel, RADIUS + 4)
        canvas.outline(menu.inset(5), faded(ui.colours.accent, 0.6), RADIUS)
        foot, rest = menu.inset(2.5 * GAP).cut("bottom", 88, GAP)
        if self.unfinished:
            about, rest = rest.cut("top", 22, GAP)
            players = counted(len(self.unfinished.players), "player")
            line = f"{describe(self.unfinished)}, turn {self.unfinished.turns}"
            if canvas.measure(line, 1e4, about.h, 16).width > about.w:
                line = f"{self.unfinished.theme_name}: {players}, turn {self.unfinished.turns}"
            canvas.text(line, about, 16, ui.colours.chalk)
        for button, box, look in zip(starts, rest.cut("top", 52, GAP), ("main", "plain"), strict=False):
            ui.button(box, button, look)
        cells = (cell for row in foot.rows(2, GAP) for cell in row.columns(2, GAP))
        for button, cell in zip(others, cells, strict=True):
            ui.button(cell, button)

    def notice_spot(self, window: Box) -> Box:
        """Clear of the name."""
        return window.inset(16).cut("right", 360)[0]

    def _look_again(self) -> None:
        self.unfinished = saves.game_to_continue()


def _paint_name(canvas: Screen) -> None:
    paint_logo(canvas, TITLE, Box.around(canvas.box.at(0.5, 0.135), 900, 190), 136)
