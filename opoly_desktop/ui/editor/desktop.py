"""The person's own desktop: where finished things are put, and opening them there."""

import os
import subprocess
import sys
from itertools import count
from pathlib import Path

import platformdirs

from opoly_desktop.errors import InputError
from opoly_desktop.folders import user_folder
from opoly_desktop.themes.files import file_name
from opoly_desktop.ui.app import App


def new_file(name: str, suffix: str) -> Path:
    """A name that is not yet taken, in Documents/Opoly. Raises `InputError`."""
    folder = user_folder() / "made" if os.environ.get("OPOLY_HOME") else platformdirs.user_documents_path() / "Opoly"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder} cannot be written: {error.strerror}.") from None
    choices = (folder / f"{file_name(name)}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in choices if not path.exists())


def show(app: App, path: Path) -> None:
    """Opens a file or a folder as a double click would."""
    try:
        _open(path)
    except OSError:
        app.refuse(f"This computer has nothing to open it with. It is here: {path}")
    else:
        app.notify(f"Opening {path}")


def _open(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path)
    else:
        environment = dict(os.environ)
        if getattr(sys, "frozen", False):  # The standalone app's own libraries would break other programs.
            environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        command = "open" if sys.platform == "darwin" else "xdg-open"
        quiet = subprocess.DEVNULL
        subprocess.Popen(
            [command, path], stdin=quiet, stdout=quiet, stderr=quiet, env=environment, start_new_session=True
        )
