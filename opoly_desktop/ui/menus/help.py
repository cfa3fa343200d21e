"""Help: the rules in force, in the theme's words and with its pictures, and the keys."""

from functools import partial

from opoly_desktop.games.rules import Rules
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.app import App
from opoly_desktop.ui.menus.dialogues import Dialogue
from opoly_desktop.ui.menus.figures import draw_figure
from opoly_desktop.ui.menus.keys import draw_keys
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words.help import help_topics
from opoly_desktop.words.help.writer import Topic

_KEYS = "Mouse and keys"
_MOUSE = [
    Topic("Look closer", "mouse-pointer-2", "Point at anything to see more of it, and at a button to see its key."),
    Topic("Stop when you like", "save", "The game saves itself after every move. Press Continue next time."),
]
_MOST_IN_ONE_COLUMN = 7


class HelpScene(Dialogue):
    def __init__(self, app: App, theme: Theme, rules: Rules) -> None:
        super().__init__(app, theme)
        self.pages, self.rules = help_topics(theme, rules) | {_KEYS: _MOUSE}, rules
        self._turn_to(next(iter(self.pages)))

    def draw(self, ui: Ui) -> None:
        tabs, body = ui.dialogue("How to play", 1080, 680, self.app.pop).cut("left", 236, 2 * GAP)
        done, tabs = tabs.cut("bottom", 48, GAP)
        for title, box in zip(self.pages, tabs.rows(len(self.pages), 5, 52), strict=True):
            tab, look = Button(title, partial(self._turn_to, title)), "chosen" if title == self.page else "quiet"
            draw_figure(ui.canvas, self.pages[title][0].figure, ui.picture_button(box, tab, look))
        ui.button(done, Button("Done", self.app.pop), "main")
        topics = self.pages[self.page]
        if self.page == _KEYS:
            mouse, keys = body.cut("top", 112, GAP)
            self._draw_topics(ui, topics, mouse, columns=2)
            draw_keys(ui, keys, self.rules)
        else:
            self._draw_topics(ui, topics, body, columns=1 + (len(topics) > _MOST_IN_ONE_COLUMN))

    def _draw_topics(self, ui: Ui, topics: list[Topic], box: Box, columns: int) -> None:
        """As large as fills the page, all alike. If that would be too small to read, the page scrolls."""
        canvas, rows = ui.canvas, -(-len(topics) // columns)
        share = (box.h + GAP) / max(rows, 1 if columns > 1 else 2) - GAP - 0.01
        for size in 21, 19, 17, 16:
            side = 56 if share < 100 or columns > 1 else min(160, share * 0.68)
            width = box.w / columns - side - 9 * GAP  # Less the margins, and a scroll bar.
            need = 2 * GAP + max(
                canvas.measure(topic.heading, width, 1e3, size + 2, "bold", 1).height
                + canvas.measure(topic.caption, width, 1e3, size).height
                for topic in topics
            )
            if need <= share:
                break
        for topic, cell in ui.rows("help", box, topics, max(share, need), self.scroll, columns, GAP):
            canvas.rect(cell, ui.tint(0.06), RADIUS)
            figure, words = cell.inset(2 * GAP, 4).cut("left", side, 2 * GAP)
            draw_figure(canvas, topic.figure, figure.middle(side))
            ui.labelled(topic.heading, topic.caption, words, size + 2, size)

    def _turn_to(self, title: str) -> None:
        self.page, self.scroll = title, Scroll()
