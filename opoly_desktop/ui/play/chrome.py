"""The toolbar and the log, which every game's table has."""

from functools import partial

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import GOLD, ink_on
from opoly_desktop.storage.match import LogLine
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.menus.help import HelpScene
from opoly_desktop.ui.play.log import LogScene, paint_latest, people_of, standing
from opoly_desktop.ui.play.menu import GameMenu
from opoly_desktop.ui.play.scene import PlayScene
from opoly_desktop.ui.widgets import SMALL, Button, Ui


def draw_toolbar(scene: PlayScene, ui: Ui, box: Box, hint_for: int | None) -> None:
    """`hint_for` is the person who may ask for a hint now."""
    app, session = scene.app, scene.session

    def show_help() -> None:
        app.push(HelpScene(app, scene.theme, session.game.rules))

    def mute() -> None:
        app.settings.muted = not app.settings.muted
        app.remember()

    no_undo = "" if session.can_undo else "Nothing to undo since the last roll, reveal or computer’s move."
    no_hint = "A hint is for when it is your move." if hint_for is None else ""
    buttons = (
        Button("", lambda: app.push(GameMenu(scene)), "menu", "escape", tip="Menu", id="Menu"),
        Button("", show_help, "book-open", "f1", tip="Help", id="Help"),
        Button("", scene.undo, "undo-2", "u", no_undo, tip="Undo", id="Undo"),
        Button("", partial(scene.ask_for_hint, hint_for or 0), "lightbulb", "h", no_hint, tip="Hint", id="Hint"),
        Button("", mute, "volume-x" if app.settings.muted else "volume-2", tip="Sound on or off", id="Mute"),
    )
    for button in buttons:
        cell, box = box.cut("left", box.h, 5)
        ui.button(cell, button)
    _draw_clock(scene, ui, box)


def _draw_clock(scene: PlayScene, ui: Ui, box: Box) -> None:
    """From the last minute on it is lit."""
    clock, left = scene.clock(), scene.seconds_left()
    if left is not None and left < 60:
        ui.canvas.rect(box := box.cut("right", min(box.w, 100))[0], GOLD, RADIUS)
        ui.canvas.text(clock, box.inset(3, 1), SMALL, ink_on(GOLD), "bold")
        return
    if ui.canvas.measure(clock, 1e4, box.h, SMALL, "bold", 1).width > box.w:
        clock = clock.replace(" min ", " min\n")
    ui.canvas.text(clock, box, SMALL, ui.soft_chalk, "bold", "right")


def read_lines(scene: PlayScene) -> list[LogLine]:
    """The log as far as the screen has got."""
    log = scene.session.match.story.log
    return standing(log[: max(0, len(log) - scene.director.unread)])


def draw_log(scene: PlayScene, ui: Ui, box: Box) -> None:
    """The latest lines, newest at the bottom. A click opens them all."""
    if box.h > 0 and (back := scene.app.routes.back_to_editor()):
        foot, box = box.cut("bottom", 44, GAP)
        ui.button(foot, back)
    if box.h > 0:
        messages = scene.app.notices.boxes(ui.canvas, scene.notice_spot(ui.box)).values()
        covered = max([box.y, *(message.bottom for message in messages)]) - box.y
        log = box, covered, read_lines(scene)[-int(box.h / GAP) :], people_of(scene)
        ui.canvas.passage("log", log, partial(paint_latest, *log))
    ui.add(Control("Log", box, lambda: scene.app.push(LogScene(scene)), "Log", "l"))
