"""A small app in the user's Applications folder, whose one script starts Opoly."""

import plistlib
import shlex
import shutil
from pathlib import Path

from opoly_desktop.errors import InputError
from opoly_desktop.files import write_whole
from opoly_desktop.storage.shortcuts.program import icon

_SCRIPT = "Contents/MacOS/start-opoly"
"""The standalone app has no such file, which is how the two are told apart."""
_ABOUT = {
    "CFBundleName": "Opoly",
    "CFBundleIdentifier": "opoly.shortcut",
    "CFBundlePackageType": "APPL",
    "CFBundleExecutable": Path(_SCRIPT).name,
    "CFBundleIconFile": "opoly.icns",
    "NSHighResolutionCapable": True,
}


def add(program: list[str]) -> Path:
    app = _app()
    if app.exists() and not (app / _SCRIPT).exists():
        raise InputError(f"{app} is already there, and is not a shortcut, so it was left as it is.")
    script = f'#!/bin/sh\nexec {shlex.join(program)} "$@"\n'
    write_whole(app / _SCRIPT, script.encode(errors="surrogateescape"))
    (app / _SCRIPT).chmod(0o755)
    write_whole(app / "Contents/Resources/opoly.icns", icon("icns"))
    write_whole(app / "Contents/Info.plist", plistlib.dumps(_ABOUT))
    return app


def remove() -> bool:
    if ours := (_app() / _SCRIPT).exists():
        shutil.rmtree(_app())
    return ours


def _app() -> Path:
    return Path.home() / "Applications" / "Opoly.app"
