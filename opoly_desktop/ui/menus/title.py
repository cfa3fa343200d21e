"""The first screen."""

from functools import partial

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.centre import paint_title
from opoly_desktop.painting.colour import faded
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
        draw_backdrop(canvas)
        paint_title(canvas, TITLE, Box.around(ui.box.at(0.5, 0.14), 900, 190), 136)
        buttons = [
            Button("New game", app.routes.new_game, "dices", "n"),
            Button("Make your own", app.routes.make_your_own, "paintbrush", "m"),
            Button("Saved games", lambda: app.push(SavesScene(app, self._look_again)), "folder-open", "l"),
        ]
        if self.unfinished:
            buttons.insert(0, Button("Continue", partial(app.routes.load, self.unfinished.path), "play"))
        height = 56 * len(buttons) + 86 + 40 * bool(self.unfinished)
        menu = Box(ui.box.w / 2 - 170, ui.box.h * 0.94 - height, 340, height)
        canvas.shadow(menu.moved(0, 4), blur=18, colour="#00000090")
        canvas.rect(menu, faded(ui.colours.panel, 0.93), RADIUS + 4)
        canvas.outline(menu.inset(5), faded(ui.colours.accent, 0.6), RADIUS)
        foot, rest = menu.inset(2.25 * GAP).cut("bottom", 40, GAP + 2)
        if self.unfinished:
            about, rest = rest.cut("top", 34, 6)
            players = counted(len(self.unfinished.players), "player")
            line = f"{describe(self.unfinished)}, turn {self.unfinished.turns}"
            if canvas.measure(line, 1e4, about.h, 16).width > about.w:
                line = f"{self.unfinished.theme_name}: {players}, turn {self.unfinished.turns}"
            canvas.text(line, about, 16, ui.colours.chalk)
        for place, (button, box) in enumerate(zip(buttons, rest.rows(len(buttons), GAP + 2), strict=True)):
            ui.button(box, button, "plain" if place else "main")
        left, right = foot.columns(2, GAP + 2)
        ui.button(left, Button("Settings", lambda: app.push(SettingsScene(app, self.theme)), "settings"))
        ui.button(right, Button("Quit", partial(setattr, app, "running", False), "power"))

    def _look_again(self) -> None:
        self.unfinished = saves.game_to_continue()
