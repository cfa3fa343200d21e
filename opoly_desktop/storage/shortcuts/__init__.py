"""Opoly in the system's menu. Each system's module has `add(program) -> Path` and `remove() -> bool`."""

import sys
from pathlib import Path

from opoly_desktop.errors import InputError
from opoly_desktop.files import why
from opoly_desktop.storage.shortcuts.program import this_program

if sys.platform == "win32":
    from opoly_desktop.storage.shortcuts import windows as system
elif sys.platform == "darwin":
    from opoly_desktop.storage.shortcuts import macos as system
else:
    from opoly_desktop.storage.shortcuts import linux as system


def add_shortcut() -> Path:
    """For this user alone, and this copy of Opoly. Returns the file that the menu shows."""
    try:
        return system.add(this_program())
    except OSError as error:
        raise InputError(f"Opoly could not be put in the menu: {why(error)} ({error.filename}).") from error


def remove_shortcut() -> bool:
    """False if there was none."""
    try:
        return system.remove()
    except OSError as error:
        raise InputError(f"Opoly could not be taken out of the menu: {why(error)} ({error.filename}).") from error
