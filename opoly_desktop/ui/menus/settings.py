"""The settings. Each takes effect, and is remembered, at once."""

from functools import partial

from opoly_desktop.errors import InputError
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.storage.preferences import SPEEDS
from opoly_desktop.storage.shortcuts import add_shortcut
from opoly_desktop.ui.menus.dialogues import Dialogue
from opoly_desktop.ui.menus.figures import draw_figure
from opoly_desktop.ui.widgets import Button, Ui


class SettingsScene(Dialogue):
    def draw(self, ui: Ui) -> None:
        settings = self.app.settings
        foot, body = ui.dialogue("Settings", 700, 560, self.app.pop).cut("bottom", 48, 2 * GAP)
        rows = iter(body.rows(6))

        def row(icon: str, title: str, help: str) -> Box:
            box = next(rows)
            ui.canvas.rect(box.cut("bottom", 1)[0], ui.tint(0.12))
            mark, box = box.cut("left", 48, 12)
            draw_figure(ui.canvas, icon, mark.middle(48))
            control, words = box.cut("right", 260, GAP)
            ui.labelled(title, help, words, 19)
            return control.middle(control.w, 38)

        def switch(icon: str, title: str, help: str, name: str) -> None:
            ui.switch(title, row(icon, title, help), getattr(settings, name), partial(self._set, name))

        speeds, set_speed = {speed: speed.capitalize() for speed in SPEEDS}, partial(self._set, "speed")
        ui.choice("Speed", row("gauge", "Speed", "A click hurries any animation."), speeds, settings.speed, set_speed)
        switch("feather", "Reduced motion", "Things appear in place, and nothing flies.", "reduced_motion")
        ui.slider("Volume", row("volume-2", "Volume", "Dice, coins and cards."), settings.volume, self._set_volume)
        switch("volume-x", "Mute", "No sound at all.", "muted")
        switch("a-large-small", "Larger text", "Wherever there is room for it.", "large_text")
        full_screen = row("maximize", "Full screen", "F11 does this too.")
        ui.switch("Full screen", full_screen, settings.full_screen, self.app.set_full_screen)
        ui.button(foot.cut("left", 300)[0], Button("Add Opoly to the app menu", self._add_shortcut), "quiet")
        ui.button(foot.cut("right", 160)[0], Button("Done", self.app.pop), "main")

    def _add_shortcut(self) -> None:
        try:
            add_shortcut()
        except InputError as error:
            self.app.refuse(str(error))
        else:
            self.app.notify("Opoly is now in the menu, with your other programs.")

    def _set_volume(self, volume: int) -> None:
        self._set("volume", volume)
        self.app.speaker.play("collect")

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.remember()
