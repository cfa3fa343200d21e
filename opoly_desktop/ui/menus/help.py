"""Help: the rules in force, in the theme's words, and the keys."""

from functools import partial

from opoly_desktop.games.rules import Rules
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.typeset import wrap
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.app import App
from opoly_desktop.ui.menus.dialogues import Dialogue
from opoly_desktop.ui.widgets import Button, Scroll, Ui
from opoly_desktop.words.help import HelpPage, help_pages

_SIZE = 20.0
_KEYS = HelpPage(
    "Mouse and keys",
    (
        "Space or Enter presses the main button. A click or Space hurries whatever is moving.",
        "Tab and the arrow keys move between buttons, and the arrows reach all that lies on the table too. "
        "Point at anything to see more of it, and at a button to see its key, or why it cannot be pressed.",
        "U undoes, as far back as the last roll or reveal. H gives a hint. L shows all that has happened. "
        "Escape opens the menu, and F11 fills the screen.",
        "The game saves itself after every move. Close the window whenever you like, and press Continue next time.",
    ),
)


class HelpScene(Dialogue):
    def __init__(self, app: App, theme: Theme, rules: Rules) -> None:
        super().__init__(app, theme)
        self.pages = [*help_pages(theme, rules), _KEYS]
        self._turn_to(0)

    def draw(self, ui: Ui) -> None:
        canvas, page = ui.canvas, self.pages[self.page]
        tabs, body = ui.dialogue("How to play", 980, 660, self.app.pop).cut("left", 220, 3 * GAP)
        done, tabs = tabs.cut("bottom", 48, GAP)
        for number, (each, box) in enumerate(zip(self.pages, tabs.rows(len(self.pages), 5, 44), strict=True)):
            ui.button(box, Button(each.title, partial(self._turn_to, number)), "chosen" if each is page else "quiet")
        ui.button(done, Button("Done", self.app.pop), "main")
        size = _SIZE * canvas.text_scale
        ems = (body.w - 36) / size
        lines = [line for paragraph in page.paragraphs for line in (*wrap(paragraph, canvas.face("text"), ems), "")]
        spare = body.h - len(lines) * size * 1.22 - GAP
        if spare > 130:
            picture, body = body.cut("bottom", min(spare, 300))
            canvas.picture(self.theme.art.get("centre"), picture, cover=True, radius=RADIUS)
        for line, box in ui.rows("help", body, lines[:-1], size * 1.22, self.scroll, gap=0):
            ui.say(line, box, "left", size=_SIZE)

    def _turn_to(self, page: int) -> None:
        self.page, self.scroll = page, Scroll()
