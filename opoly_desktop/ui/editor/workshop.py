"""The theme that is being edited: its file, what is half typed, and what the checker says of it."""

from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from opoly_desktop.errors import InputError
from opoly_desktop.themes import Problem, Theme, ThemeError, pictures
from opoly_desktop.themes.advice import check
from opoly_desktop.themes.editing import ThemeFile
from opoly_desktop.themes.model import Asset
from opoly_desktop.themes.watch import Watcher
from opoly_desktop.ui.app import App
from opoly_desktop.ui.controls import Action
from opoly_desktop.ui.editor.background import Chores
from opoly_desktop.ui.editor.cropping import Crop
from opoly_desktop.ui.editor.targets import Target, targets


class Draft(NamedTuple):
    """What is in a field, until Enter is pressed or the field is left."""

    field: Hashable
    text: str
    save: Callable[[str], object]
    preview: Theme | None = None


class Workshop:
    """Every change is written at once, so there is nothing to save and nothing to lose."""

    def __init__(self, app: App, source: str | Path) -> None:
        """Raises `InputError`."""
        self.app = app
        self.file = ThemeFile(source)
        self.draft: Draft | None = None
        self.wanted: Hashable = None
        """The field that takes the keyboard in the next painting."""
        self.mistakes: list[str] = []
        """Of a change by hand. The last good theme stays until they are mended."""
        self.warnings: Sequence[Problem] = ()
        self.arriving: list[Target] = []
        """Where photographs are on their way."""
        self.crops: dict[Asset | None, Crop | None] = {}
        """How each cropped photograph was made, so that it can be framed again from the whole."""
        self._chores = Chores(at_once=not app.window.is_watched)
        self._watcher = Watcher(self.file.theme)
        self._unchecked = True

    @property
    def theme(self) -> Theme:
        return self.file.theme

    @property
    def shown(self) -> Theme:
        """With what is being typed."""
        return (self.draft and self.draft.preview) or self.theme

    def update(self) -> None:
        if self.draft and self.draft.field != self.app.input.focus:
            self.settle()
        self._chores.update()
        if news := self._watcher.poll():
            self._follow(news)
        if self._unchecked and not (self.draft or self.arriving):  # Checking would slow the typing.
            self._unchecked = False
            self._check()

    def type(self, draft: Draft) -> None:
        if self.draft and self.draft.field != draft.field:
            self.settle()
        self.draft = draft

    def settle(self) -> bool:
        """Writes what has been typed. False if that is refused."""
        draft, self.draft = self.draft, None
        return not draft or self.change(partial(draft.save, draft.text))

    def finished(self) -> Theme:
        """The theme with all that was typed or dropped in it."""
        self.settle()
        self._chores.finish()
        return self.theme

    def change(self, edit: Action) -> bool:
        """A refused change says why, and leaves the file as it was."""
        self.settle()
        self.app.repaint()
        try:
            edit()
        except InputError as error:
            self.app.refuse("Mend the mistake in the file first." if self.mistakes else _reason(error))
            return False
        return True

    def reopen_field(self) -> None:
        """The field that has the keyboard starts again from what the file now says."""
        self.wanted = self.app.input.focus

    def undo(self) -> None:
        self.reopen_field()
        if self.draft:
            self.draft = None
        elif self.change(self.file.undo):
            self.app.gallery.forget_files()

    def add_photograph(self, target: Target, path: Path) -> None:
        self.arriving.append(target)
        self._chores.add(partial(pictures.cleaned, path), partial(self._place, target, None))

    def crop(self, target: Target, crop: Crop, part: pictures.Part) -> None:
        self.arriving.append(target)
        self._chores.add(partial(pictures.cleaned, crop.whole.path, part), partial(self._place, target, crop))

    def _place(self, target: Target, crop: Crop | None, picture: Future[tuple[bytes, str]]) -> None:
        self.arriving.remove(target)
        draft, self.draft = self.draft, None  # Someone may be in the middle of a word.
        if target in targets(self.theme) and self.change(lambda: target.set_picture(self.file, picture.result())):
            self.crops[target.picture(self.theme)] = crop
            self.app.gallery.forget_files()
            self.app.speaker.play("card")
        self.draft = draft and draft._replace(preview=None)

    def _follow(self, news: Theme | ThemeError) -> None:
        if isinstance(news, ThemeError):
            self.mistakes = mistakes_in(news)
        else:
            if news != self.theme:
                self.file.theme, self.draft = news, None
                self.reopen_field()
            self.mistakes = []
            self.app.gallery.forget_files()
            self.app.speaker.forget_files()
            self._unchecked = True
        self.app.repaint()

    def _check(self) -> None:
        def take(checked: Future[tuple[Theme, tuple[Problem, ...]]]) -> None:
            try:
                self.warnings = checked.result()[1]
            except ThemeError as error:  # Only the checker draws each picture, and so finds a damaged one.
                self.warnings = error.problems
            self.app.repaint()

        self._chores.add(partial(check, self.theme.source), take)


def told(problem: Problem) -> str:
    """With its file's name alone, since the folder is known."""
    file = Path(problem.file)
    if problem.warning and problem.line:  # It names the thing, which is there to click.
        return problem.message
    line = f", line {problem.line}" if file.suffix.lower() in (".yaml", ".yml", ".csv", ".tsv", ".txt") else ""
    return f"{file.name}{line}: {problem.message}"


def mistakes_in(error: InputError) -> list[str]:
    problems = error.problems if isinstance(error, ThemeError) else ()
    return [told(problem) for problem in problems if not problem.warning] or [str(error)]


def _reason(error: InputError) -> str:
    """Without a file and a line, which mean nothing to someone who typed in a field."""
    problems = error.problems if isinstance(error, ThemeError) else ()
    return next((problem.message for problem in problems if not problem.warning), str(error))
