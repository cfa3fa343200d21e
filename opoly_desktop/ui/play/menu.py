"""The menu of a game in play, and the dialogues that it leads to."""

from functools import partial

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import faded
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.storage import saves
from opoly_desktop.themes.dress import dress, fits
from opoly_desktop.themes.model import Theme, shared
from opoly_desktop.ui.menus.dialogues import Confirm, Prompt
from opoly_desktop.ui.menus.picker import ThemePicker
from opoly_desktop.ui.menus.settings import SettingsScene
from opoly_desktop.ui.play.angel import AngelScene
from opoly_desktop.ui.play.dialogue import GameDialogue
from opoly_desktop.ui.play.seats import SeatsScene
from opoly_desktop.ui.widgets import DIALOGUE_TRIM, SHEET_MARGIN, Button, Ui

_TILE = 150.0


class GameMenu(GameDialogue):
    def draw(self, ui: Ui) -> None:
        app, play, game = self.app, self.play, self.play.session.game
        over = "The game is over." if play.session.is_over else ""
        leave = Button("Title screen", app.routes.title, tip="Continue brings you back here")
        tiles = [
            ("disk", Button("Save as…", self._name_save)),
            ("", Button("Players", lambda: app.push(SeatsScene(play)), why_not=over)),
            ("palette", Button("Change theme", self._pick_theme)),
            ("cogs", Button("Settings", lambda: app.push(SettingsScene(app, play.theme)))),
            ("flag", play.finish_button()),
            ("door", app.routes.back_to_editor() or leave),
        ]
        if game.rules.angel_of_death:
            angel = Button("Angel of Death", lambda: app.push(AngelScene(play, from_menu=True)), why_not=over)
            tiles.insert(2, ("angel", angel))
        across = -(-len(tiles) // 2)
        w, h = across * (_TILE + GAP) - GAP + 2 * SHEET_MARGIN[0], 2 * _TILE + 3 * GAP + 52 + DIALOGUE_TRIM
        resume, body = ui.dialogue("Game over" if over else "Paused", w, h, app.pop).cut("top", 52, 2 * GAP)
        ui.button(resume, Button("Back to the table" if over else "Play on", app.pop, "play"), "main")
        for row, strip in zip((tiles[:across], tiles[across:]), body.rows(2, GAP), strict=True):
            for (picture, button), box in zip(row, strip.columns(len(row), GAP), strict=True):
                place = ui.picture_button(box, button)
                self._draw_picture(ui, picture, place)
                if button.why_not:
                    ui.canvas.rect(box.inset(2)._replace(h=place.bottom - box.y), faded(ui.tint(0.06), 0.7), RADIUS)

    def _draw_picture(self, ui: Ui, name: str, box: Box) -> None:
        """One without a name is of the first two players."""
        if name:
            ui.canvas.picture(shared(name), box)
            return
        for seat, centre in (1, box.at(0.8, 0.42)), (0, box.at(0.22, 0.58)):
            token = self.play.session.game.table.players[seat].token
            paint_badge(ui.canvas, token, self.play.colours[seat], Box.around(centre, box.h * 0.78))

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
            return "" if fits(self.theme, theme) else "It has another board, so it needs a new game."

        def choose(theme: Theme) -> None:
            self.app.back_to(self.play)
            self.play.restyle(dress(self.theme, theme))

        self.app.push(ThemePicker(self.app, choose, why_not, self.theme))
