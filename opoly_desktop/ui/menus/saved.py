"""The list of saved games."""

from functools import partial

import pygame

from opoly_desktop.painting import sprites
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.storage import saves
from opoly_desktop.ui.app import App
from opoly_desktop.ui.controls import Action, Control
from opoly_desktop.ui.menus.dialogues import Confirm, Dialogue
from opoly_desktop.ui.menus.figures import draw_figure
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import DIALOGUE_TRIM, Button, Ui
from opoly_desktop.words.help.writer import Dice
from opoly_desktop.words.wording import listed


def describe(info: saves.SaveInfo) -> str:
    game = f"{info.theme_name}, Deal" if info.game == "deal" else info.theme_name
    return f"{game}: {listed(info.players)}"


class SavesScene(Dialogue):
    def __init__(self, app: App, changed: Action) -> None:
        super().__init__(app, app.theme)
        self.changed = changed
        self.saves = saves.list_saves()
        self.scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        if not self.saves:
            self._draw_none(ui)
            return
        body = ui.dialogue("Saved games", 960, DIALOGUE_TRIM + 1 - GAP + 114 * min(5, len(self.saves)), self.app.pop)
        for info, box in ui.rows("saves", body, self.saves, 106, self.scroll, gap=GAP):
            self._draw_save(ui, info, box)

    def _draw_none(self, ui: Ui) -> None:
        foot, body = ui.dialogue("Saved games", 540, DIALOGUE_TRIM + 184, self.app.pop).cut("bottom", 48, 2 * GAP)
        figure, words = body.cut("left", body.h, 3 * GAP)
        draw_figure(ui.canvas, Dice(5, 3), figure)
        ui.labelled("None yet", "Every game saves itself as you play, and waits for you here.", words, 21, 18)
        ui.button(foot.cut("right", 200)[0], Button("New game", self._begin, "dices"), "main")

    def _begin(self) -> None:
        self.app.pop()
        self.app.routes.new_game()

    def _draw_save(self, ui: Ui, info: saves.SaveInfo, box: Box) -> None:
        canvas, first = ui.canvas, info is self.saves[0]
        load = partial(self.app.routes.load, info.path)
        pointed = ui.add(Control(info.path, box, load, info.name, why_not=info.problem, main=first))
        canvas.rect(box, ui.tint(0.14 if pointed else 0.06), RADIUS)
        delete, box = box.grown("right", -2 * GAP).cut("right", 40)
        deleting = Button("", partial(self._confirm, info), "trash-2", tip="Delete", id=("delete", info.path))
        ui.button(delete.middle(40), deleting, "quiet")
        picture, words = box.inset(6).cut("left", (box.h - 12) * 16 / 9, 2 * GAP)
        canvas.rect(picture, ui.colours.panel, 6)
        canvas.icon("file-exclamation-point" if info.problem else "dices", picture.middle(36), ui.soft_chalk)
        if info.picture:
            canvas.stamp(self._thumbnail(info, canvas.pixels(picture), round(6 * canvas.scale)), picture.centre)
        opening, words = words.cut("right", 116, GAP)
        if not info.problem:
            button = Button("Load", load, "play", id=("load", info.path))
            ui.button(opening.middle(92, 40).moved(4, 0), button, "chosen" if first else "quiet")
        name, words = words.cut("top", 32)
        when, about = words.cut("bottom", 22)
        canvas.text(info.name, name, 21, ui.colours.ink, "bold", "left", lines=1)
        ui.say(info.problem or describe(info), about, "left")
        date = f"{info.saved_at.day} {info.saved_at:%B %Y, %H:%M}"
        ui.aside(date if info.problem else f"{date}  ·  {'finished' if info.finished else f'turn {info.turns}'}", when)

    def _thumbnail(self, info: saves.SaveInfo, area: pygame.Rect, radius: int) -> pygame.Surface:
        assert info.picture
        load = partial(sprites.load_picture, info.picture, area.w, area.h, True, radius)
        return sprites.store.get((info, area.size), load)

    def _confirm(self, info: saves.SaveInfo) -> None:
        text = f"{info.name}\n{describe(info) if info.players else ''}"
        self.app.push(Confirm(self.app, self.theme, "Delete this save?", text, "Delete", partial(self._delete, info)))

    def _delete(self, info: saves.SaveInfo) -> None:
        try:
            saves.delete(info)
        except saves.SaveError as error:
            self.app.refuse(str(error))
        self.saves = saves.list_saves()
        self.changed()
