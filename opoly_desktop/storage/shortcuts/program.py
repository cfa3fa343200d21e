"""What a shortcut starts, and its icon."""

import io
import sys
from pathlib import Path

from PIL import Image

import opoly_desktop
from opoly_desktop.folders import shipped
from opoly_desktop.themes.pictures import render

SUMMARY = "A property board game that anyone can make their own"


def this_program() -> list[str]:
    """The command that starts the Opoly that is running, with no console and from any folder."""
    executable, frozen = Path(sys.executable), getattr(sys, "frozen", False)
    if sys.platform == "win32" and (quiet := executable.with_name("Opoly.exe" if frozen else "pythonw.exe")).exists():
        executable = quiet
    if frozen:
        return [str(executable)]
    package = Path(opoly_desktop.__file__).resolve().parent
    if (script := package.parent / "packaging" / "start.py").exists():  # A download, which may never be installed.
        return [str(executable), "-E", "-P", str(script)]
    return [str(executable), "-P", "-m", "opoly_desktop"]


def icon(kind: str) -> bytes:
    """`png`, `ico` or `icns`."""
    png = render(shipped("assets") / "art" / "icon.svg", 1024 if kind == "icns" else 256)
    Image.open(io.BytesIO(png)).save(converted := io.BytesIO(), kind)
    return converted.getvalue()
