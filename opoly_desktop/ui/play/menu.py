"""The menu of a game in play, and the dialogues that it leads to."""

from functools import partial

from opoly_desktop.painting.canvas import GAP
from opoly_desktop.storage import saves
from opoly_desktop.themes.dress import dress, fits
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.menus.dialogues import Confirm, Prompt
from opoly_desktop.ui.menus.picker import ThemePicker
from opoly_desktop.ui.menus.settings import SettingsScene
from opoly_desktop.ui.play.angel import AngelScene
from opoly_desktop.ui.play.dialogue import GameDialogue
from opoly_desktop.ui.play.seats import SeatsScene
from opoly_desktop.ui.widgets import Button, Ui


class GameMenu(GameDialogue):
    def draw(self, ui: Ui) -> None:
        app, play, game = self.app, self.play, self.play.session.game
        over = "The game is over." if play.session.is_over else ""
        buttons = [
            Button("Save as…", self._name_save, "save"),
            Button("Players", lambda: app.push(SeatsScene(play)), "users", why_not=over),
            Button("Change theme", self._pick_theme, "palette"),
            Button("Settings", lambda: app.push(SettingsScene(app, play.theme)), "settings"),
            play.finish_button(),
            app.routes.back_to_editor()
            or Button("Leave for the title screen", app.routes.title, "door-open", tip="Continue brings you back here"),
        ]
        if game.rules.angel_of_death:
            buttons.insert(2, Button("Angel of Death", lambda: app.push(AngelScene(play)), "skull", why_not=over))
        resume, body = ui.dialogue("Game over" if over else "Paused", 380, 150 + 52 * len(buttons), app.pop).cut(
            "top", 52, 2 * GAP
        )
        ui.button(resume, Button("Back to the table" if over else "Play on", app.pop, "play"), "main")
        for button, box in zip(buttons, body.rows(len(buttons), GAP), strict=True):
            ui.button(box, button, "quiet")

    def _name_save(self) -> None:
        name = f"{self.theme.name}, turn {self.play.session.game.table.turns}"
        self.app.push(Prompt(self.app, self.theme, "Save as", name, "Save", self._save))

    def _save(self, name: str, replace: bool = False) -> None:
        try:
            saves.save_as(self.play.session.match, name, self.play.picture(), replace)
        except saves.SaveExists as error:
            overwrite = partial(self._save, name, replace=True)
            self.app.push(Confirm(self.app, self.theme, "Replace it?", str(error), "Replace", overwrite))
        except saves.SaveError as error:
            self.app.refuse(str(error))
        else:
            self.app.back_to(self.play)
            self.app.notify("Saved.")

    def _pick_theme(self) -> None:
        def why_not(theme: Theme) -> str:
            return "" if fits(self.theme, theme) else "Its board is not the one that this game is played on."

        def choose(theme: Theme) -> None:
            self.app.back_to(self.play)
            self.play.restyle(dress(self.theme, theme))

        self.app.push(ThemePicker(self.app, choose, why_not, self.theme))
