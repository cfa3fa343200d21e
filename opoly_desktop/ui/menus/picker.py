"""Choosing a theme, by a picture of its board."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from opoly_desktop.errors import InputError
from opoly_desktop.games.deal.deck import deck_of
from opoly_desktop.painting.board import paint_board
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import legible, mix
from opoly_desktop.painting.geometry import BoardLayout
from opoly_desktop.painting.screen import Screen
from opoly_desktop.painting.wheel import bottle_angle, paint_bottle, paint_wheel
from opoly_desktop.themes import Theme, available, load_theme
from opoly_desktop.ui.app import App
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.menus.cover import ask_for_cover, draw_progress, paint_cover, share_rendered
from opoly_desktop.ui.menus.dialogues import Dialogue
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import Ui

_YOUR_OWN = "A game of your own making."
_BOARD = Box(0, 0, 960, 700)


class ThemePicker(Dialogue):
    def __init__(
        self,
        app: App,
        choose: Callable[[Theme], object],
        why_not: Callable[[Theme], str] = lambda theme: "",
        wearing: Theme | None = None,
        title: str = "Choose a theme",
    ) -> None:
        super().__init__(app, wearing or app.theme)
        self.choose, self.why_not, self.title = choose, why_not, title
        self.sources = available()
        self.scroll = Scroll()
        self._loaded: dict[str, Theme | InputError] = {}

    def draw(self, ui: Ui) -> None:
        body = ui.dialogue(self.title, 1240, 690, self.app.pop)
        columns = 2 if len(self.sources) <= 4 else 3
        shown = ui.rows("themes", body, self.sources, (body.h - 12) / 2, self.scroll, columns, 12)
        themes = [self._load(source) for source, _ in shown]
        for theme, (source, box) in zip(themes, shown, strict=True):
            if isinstance(theme, Theme):
                self._draw_theme(ui, theme, box, wide=columns == 2)
            else:
                self._draw_broken(ui, source, theme, box)

    def _load(self, source: str) -> Theme | InputError:
        if source not in self._loaded:
            try:
                self._loaded[source] = theme = load_theme(source)
                ask_for_cover(self.app.gallery, theme)
            except InputError as error:
                self._loaded[source] = error
        return self._loaded[source]

    def _draw_theme(self, ui: Ui, theme: Theme, box: Box, wide: bool) -> None:
        why_not, usual = (
            self.why_not(theme),
            self.theme.source if self.theme.source in self.sources else self.sources[0],
        )
        control = Control(
            theme.source, box, partial(self.choose, theme), theme.name, why_not=why_not, main=theme.source == usual
        )
        pointed, colours = ui.add(control), theme.colours
        if control.main and ui.input.by_key and ui.input.focus is None:
            ui.ring(box)
        canvas = ui.canvas.wearing(theme)
        canvas.rect(box, mix(colours.panel, colours.chalk, 0.08 * pointed), RADIUS)
        inside = box.inset(GAP + 2)
        picture, words = (
            inside.cut("left", inside.h * _BOARD.w / _BOARD.h, 14) if wide else inside.cut("bottom", 62, 4)[::-1]
        )
        draw_small_board(canvas, picture, 0.3 if why_not else 1)
        (_write_beside if wide else _write_below)(canvas, words)
        if pointed and not why_not:
            canvas.outline(box, colours.accent, RADIUS, 3)

    def choose_broken(self, source: str, error: InputError) -> None:
        self.app.routes.complain("This theme has mistakes", error)

    def _draw_broken(self, ui: Ui, source: str, error: InputError, box: Box) -> None:
        problem = str(error).splitlines()[0]
        ui.add(Control(source, box, partial(self.choose_broken, source, error)))
        ui.canvas.rect(box, ui.tint(0.08), RADIUS)
        mark, words = box.inset(2 * GAP).cut("top", 70, GAP)
        ui.canvas.icon("triangle-alert", mark.middle(48), ui.soft_ink)
        name, words = words.cut("top", 36)
        ui.heading(Path(source).name, name)
        ui.say(problem, words, valign="top")


def _write_beside(canvas: Screen, box: Box) -> None:
    theme, colours = canvas.theme, canvas.colours
    tag, words = box.inset(2, 4).cut("bottom", 26, 4)
    name = canvas.text(theme.name, words.cut("top", 84)[0], 28, colours.chalk, "display", "left", "top")
    about = words.cut("top", name.h + GAP)[1].grown("bottom", -tag.h)
    canvas.text(theme.about or _YOUR_OWN, about, 17, colours.chalk, align="left", valign="top")
    most = min(theme.rules().most_players, len(theme.tokens))
    mark, label = tag.cut("left", 18, 6)
    ink = legible(colours.accent, mix(colours.panel, colours.chalk, 0.08))
    canvas.icon("martini" if theme.adults else "users", mark.middle(18), ink)
    canvas.text(f"2 to {most} {'adults' if theme.adults else 'players'}", label, 16, ink, "bold", "left", lines=1)
    with suppress(InputError):  # Not every board has enough sets for a deck.
        deck_of(theme.board)
        canvas.icon("layers", mark.moved(0, -tag.h).middle(18), ink)
        canvas.text("Board or card game", label.moved(0, -tag.h), 16, ink, "bold", "left", lines=1)


def _write_below(canvas: Screen, box: Box) -> None:
    theme, (name, about) = canvas.theme, box.cut("top", 26)
    canvas.text(theme.name, name, 21, canvas.colours.chalk, "display")
    canvas.text(
        (theme.about or _YOUR_OWN) + " For adults." * theme.adults, about, 14, canvas.colours.chalk, valign="top"
    )


def draw_small_board(canvas: Screen, picture: Box, opacity: float = 1) -> None:
    shrink = min(picture.w / _BOARD.w, picture.h / _BOARD.h)
    picture = picture.middle(_BOARD.w * shrink, _BOARD.h * shrink)
    if (share := share_rendered(canvas.gallery, canvas.theme)) < 1:
        canvas.stamp(canvas.sprite("cover", picture.w, picture.h, paint_cover), picture.centre, opacity)
        draw_progress(canvas, picture, share)
    else:
        canvas.stamp(canvas.miniature("board", _BOARD.w, _BOARD.h, shrink, _paint_board), picture.centre, opacity)


def _paint_board(canvas: Screen) -> None:
    layout = BoardLayout(canvas.theme.board, _BOARD)
    paint_board(canvas, layout)
    if canvas.theme.board.of_kind("spin"):
        wheel = Box.around(layout.stage.at(0.5, 0.56), layout.stage.h * 0.68)
        paint_wheel(canvas, wheel)
        paint_bottle(canvas, wheel, bottle_angle("action"), lights=False)
