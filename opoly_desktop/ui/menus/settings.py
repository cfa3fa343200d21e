"""The settings. Each takes effect, and is remembered, at once."""

from functools import partial

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.storage.preferences import SPEEDS
from opoly_desktop.ui.menus.dialogues import Dialogue
from opoly_desktop.ui.widgets import Button, Ui


class SettingsScene(Dialogue):
    def draw(self, ui: Ui) -> None:
        settings = self.app.settings
        foot, body = ui.dialogue("Settings", 620, 500, self.app.pop).cut("bottom", 48, 2 * GAP)
        rows = iter(body.rows(6, GAP))

        def row(title: str, help: str) -> Box:
            control, words = next(rows).cut("right", 260, GAP)
            top, bottom = words.cut("top", words.h * 0.55)
            ui.canvas.text(title, top, 19, ui.colours.ink, "bold", "left")
            ui.aside(help, bottom)
            return control.middle(control.w, 38)

        speeds = {speed: speed.capitalize() for speed in SPEEDS}
        ui.choice(
            "Speed", row("Speed", "A click hurries any animation."), speeds, settings.speed, partial(self._set, "speed")
        )
        ui.switch(
            "Reduced motion",
            row("Reduced motion", "Things appear in place, and nothing flies."),
            settings.reduced_motion,
            partial(self._set, "reduced_motion"),
        )
        ui.switch(
            "Sound", row("Sound", "Dice, coins and cards."), not settings.muted, lambda on: self._set("muted", not on)
        )
        ui.stepper("Volume", row("Volume", "How loud they are."), f"{settings.volume}%", self._turn_volume)
        ui.switch(
            "Larger text",
            row("Larger text", "Wherever there is room for it."),
            settings.large_text,
            partial(self._set, "large_text"),
        )
        ui.switch(
            "Full screen", row("Full screen", "F11 does this too."), settings.full_screen, self.app.set_full_screen
        )
        ui.button(foot.cut("right", 160)[0], Button("Done", self.app.pop), "main")

    def _turn_volume(self, way: int) -> None:
        self._set("volume", max(0, min(100, self.app.settings.volume + 10 * way)))
        self.app.speaker.play("collect")

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.remember()
