"""Opening the window, and what happens if the program fails while it is open."""

import sys
from collections.abc import Callable
from contextlib import suppress

import pygame

from opoly_desktop.errors import InputError
from opoly_desktop.painting.gallery import Gallery
from opoly_desktop.storage.preferences import Settings
from opoly_desktop.storage.reports import write_report
from opoly_desktop.storage.settings import load_settings
from opoly_desktop.themes import Theme, available, load_theme
from opoly_desktop.ui.app import App
from opoly_desktop.ui.menus.dialogues import Message
from opoly_desktop.ui.play.scene import PlayScene
from opoly_desktop.ui.routes import Routes
from opoly_desktop.ui.window import Pane, Window

_MOST_FAILURES = 3


def usual_theme(settings: Settings) -> Theme:
    """The one last played, or else the first."""
    with suppress(InputError):
        if settings.theme:
            return load_theme(settings.theme)
    return load_theme(available()[0])


def unseen_app(theme: Theme, size: tuple[int, int], settings: Settings | None = None) -> App:
    """The same scenes with no window, for pictures and tests."""
    return App(Pane(size), theme, settings or Settings(muted=True), Gallery(), Routes)


def launch(first: Callable[[Routes], object], theme: Theme | None = None, size: tuple[int, int] | None = None) -> None:
    """Opens the title screen, takes the `first` step from there, and runs until the window is closed."""
    settings, notice = load_settings()
    window = Window(size or settings.window, keep_on_desktop=not size)
    if settings.full_screen and not size:
        window.set_full_screen(True)
    sys.setswitchinterval(0.001)  # A computer player's thread must not hold up a frame.
    app = App(window, theme or usual_theme(settings), settings, Gallery(in_background=True), Routes)
    try:
        app.routes.title()
        app.notify(notice)
        _run(app, first)
    finally:
        app.close_scenes()
        app.remember()
        app.gallery.close()
        pygame.quit()


def _run(app: App, first: Callable[[Routes], object]) -> None:
    """After an unexpected error the window stays open, on the title screen, and says what was saved."""
    for failures in range(_MOST_FAILURES):
        try:
            if not failures:
                first(app.routes)
            return app.run()
        except Exception as error:
            message = rescue(app, error)
            print(message, file=sys.stderr)
            app.routes.title()
            app.push(Message(app, app.theme, "Something went wrong", message))
    raise InputError("Opoly met the same trouble again and again, and has closed.")


def rescue(app: App, error: Exception) -> str:
    """Saves the game and a report that replays the error, and returns where they are."""
    session = next((scene.session for scene in app.scenes if isinstance(scene, PlayScene)), None)
    lines = [f"Opoly met an unexpected error: {type(error).__name__}: {error}"]
    if session and session.autosave:
        session.save()
        if session.autosave.flush():
            lines.append(f"Your game is saved, and Continue opens it: {session.autosave.path}")
    try:
        report = write_report(session.match if session else None, session.attempt if session else None, error)
        lines.append(f"A report that replays the error is here: {report}")
    except InputError as trouble:
        lines.append(str(trouble))
    if session and session.autosave:
        session.autosave.close()  # Not the session's own close, whose last clock move could meet the error again.
    for scene in app.scenes:
        if not isinstance(scene, PlayScene):
            with suppress(Exception):
                scene.close()
    app.scenes.clear()
    return "\n".join(lines)
