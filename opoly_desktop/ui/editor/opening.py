"""The way into the editor: a game to start from and a name, or one of the person's own to carry on with."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from opoly_desktop.errors import InputError
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.themes.folder import main_file
from opoly_desktop.themes.model import Theme
from opoly_desktop.themes.sources import shipped_names
from opoly_desktop.themes.starter import start
from opoly_desktop.ui.app import App
from opoly_desktop.ui.editor import desktop
from opoly_desktop.ui.editor.scene import EditorScene
from opoly_desktop.ui.editor.workshop import mistakes_in
from opoly_desktop.ui.menus.dialogues import Dialogue
from opoly_desktop.ui.menus.picker import ThemePicker
from opoly_desktop.ui.widgets import Button, Ui

_MOST_MISTAKES = 6


class StartPicker(ThemePicker):
    """The person's own games come first, the latest on top."""

    def __init__(self, app: App) -> None:
        super().__init__(app, lambda theme: app.push(NamingScene(app, theme)))
        shipped = shipped_names()
        own = sorted((source for source in self.sources if source not in shipped), key=_changed_at, reverse=True)
        self.sources = own + shipped
        self.title = "Carry on with your own, or start from any game" if own else "Which game will yours start from?"

    def choose_broken(self, source: str, error: InputError) -> None:
        self.app.push(BrokenScene(self.app, self.theme, source, error))


class BrokenScene(Dialogue):
    """A theme that was spoilt by hand has no board to show, so it is mended by hand."""

    def __init__(self, app: App, wearing: Theme, source: str, error: InputError) -> None:
        super().__init__(app, wearing)
        self.folder, self.mistakes = Path(source), mistakes_in(error)

    def draw(self, ui: Ui) -> None:
        more = len(self.mistakes) - _MOST_MISTAKES
        text = "\n".join(self.mistakes[:_MOST_MISTAKES] + [f"…and {more} more."] * (more > 0))
        height = 170 + ui.canvas.measure(text, 688, 440, 18).height
        foot, body = ui.dialogue(f"{self.folder.name} needs mending", 740, height, self.app.pop).cut("bottom", 48, GAP)
        ui.say(text, body, "left", size=18)
        folder, file, again = foot.columns(3, GAP)
        show = partial(desktop.show, self.app)
        ui.button(folder, Button("Open folder", partial(show, self.folder), "folder-open"), "quiet")
        main = main_file(self.folder) or self.folder
        ui.button(file, Button("Open the file", partial(show, main), "file-text"), "quiet")
        ui.button(again, Button("Try again", self._try_again, "paintbrush"), "main")

    def _try_again(self) -> None:
        try:
            self.app.show(EditorScene(self.app, self.folder))
        except InputError as error:
            self.mistakes = mistakes_in(error)
            self.app.refuse("It still has a mistake. Mend the file, and save it.")


def _changed_at(source: str) -> float:
    with suppress(OSError):
        return (main_file(Path(source)) or Path(source)).stat().st_mtime
    return 0


class NamingScene(Dialogue):
    def __init__(self, app: App, like: Theme) -> None:
        super().__init__(app, like)
        self.name = ""
        self.is_own = like.source not in shipped_names()
        self._naming, self._focused = not self.is_own, False

    @property
    def question(self) -> bool:
        return self._naming

    def draw(self, ui: Ui) -> None:
        if not self._naming:
            carry_on, copy = ui.dialogue(self.theme.name, 476, 214, self.app.pop).rows(2, GAP + 4)
            ui.button(
                carry_on, Button("Carry on with it", partial(self._open, self.theme.source), "paintbrush"), "main"
            )
            ui.button(
                copy, Button("Start a new game from it", partial(setattr, self, "_naming", True), "copy"), "quiet"
            )
            return
        foot, body = ui.dialogue("What is your game called?", 576, 248, self.app.pop).cut("bottom", 48, GAP)
        field, hint = body.cut("top", 48, 4)
        edit = partial(setattr, self, "name")
        ui.field("Name", field, self.name, edit, "Name", 50, self._start, focused=not self._focused)
        self._focused = True
        ui.aside("After your town, family or office: Bristol-opoly, Gran-opoly. You can change it later.", hint)
        ui.button(foot.cut("right", 200)[0], Button("Make it", self._start, "paintbrush"), "main")

    def _start(self) -> None:
        try:
            self._open(start(self.name, self.theme.source).folder)
        except InputError as error:
            self.app.refuse(str(error))
            self._focused = False

    def _open(self, source: str | Path) -> None:
        try:
            self.app.show(EditorScene(self.app, source))
        except InputError as error:
            self.app.routes.complain("It cannot be opened", error)
