"""Small dialogues: a confirmation, a line to type, a message."""

from collections.abc import Callable

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.app import App
from opoly_desktop.ui.controls import Action
from opoly_desktop.ui.scene import Scene
from opoly_desktop.ui.widgets import DIALOGUE_TRIM, SHEET_MARGIN, Button, Ui

_SIZE = 19.0


class Dialogue(Scene):
    overlay = True

    def __init__(self, app: App, theme: Theme) -> None:
        super().__init__(app)
        self._theme = theme

    @property
    def theme(self) -> Theme:
        return self._theme


class Confirm(Dialogue):
    """The main button is the way back, so that nothing ruinous is one stray key away."""

    def __init__(self, app: App, theme: Theme, title: str, text: str, label: str, act: Action, grave: bool = True):
        super().__init__(app, theme)
        self.title, self.text, self.label, self.act, self.grave = title, text, label, act, grave

    def draw(self, ui: Ui) -> None:
        no, yes = _tell(ui, self.title, self.text, 520).columns(2, 2 * GAP)
        ui.button(no, Button("Go back", self.app.pop), "main" if self.grave else "quiet")
        ui.button(yes, Button(self.label, self._agree, key="y", id="Confirm"), "danger" if self.grave else "main")

    def _agree(self) -> None:
        self.app.pop()
        self.act()


class Prompt(Dialogue):
    def __init__(self, app: App, theme: Theme, title: str, text: str, label: str, act: Callable[[str], object]) -> None:
        super().__init__(app, theme)
        self.title, self.text, self.label, self.act = title, text, label, act
        self._opened = False

    def draw(self, ui: Ui) -> None:
        foot, box = ui.dialogue(self.title, 520, DIALOGUE_TRIM + 118, self.app.pop).cut("bottom", 48, 3 * GAP)
        ui.field("text", box, self.text, self._edit, longest=50, enter=self._agree, focused=not self._opened)
        self._opened = True
        ui.button(foot.cut("right", 200)[0], Button(self.label, self._agree), "main")

    def _edit(self, text: str) -> None:
        self.text = text

    def _agree(self) -> None:
        if not self.text.strip():
            self.app.refuse("It needs a name.")
            return
        self.app.pop()
        self.act(self.text.strip())


class Message(Dialogue):
    def __init__(self, app: App, theme: Theme, title: str, text: str) -> None:
        super().__init__(app, theme)
        self.title, self.text = title, text

    def draw(self, ui: Ui) -> None:
        foot = _tell(ui, self.title, self.text, 700)
        ui.button(foot.cut("right", 160)[0], Button("OK", self.app.pop), "main")


def _tell(ui: Ui, title: str, text: str, width: float) -> Box:
    """A dialogue just high enough for its text. Returns the room for its buttons."""
    height = ui.canvas.measure(text, width - 2 * SHEET_MARGIN[0], 480, _SIZE).height + 1
    foot, body = ui.dialogue(title, width, DIALOGUE_TRIM + height + 3 * GAP + 48).cut("bottom", 48, 3 * GAP)
    ui.say(text, body, "left", size=_SIZE)
    return foot
