"""A desktop entry, an icon and a file type, as freedesktop.org lays down."""

import re
import shutil
import subprocess
from pathlib import Path

import platformdirs

from opoly_desktop.files import write_whole
from opoly_desktop.storage.savefile import SUFFIX
from opoly_desktop.storage.shortcuts.program import SUMMARY, icon

_TYPE = "application/x-opoly-save"
_ENTRY = """[Desktop Entry]
Type=Application
Name=Opoly
Comment={summary}
Exec={command} %f
Icon=opoly
Terminal=false
Categories=Game;BoardGame;
MimeType={type};
"""
_FILE_TYPE = f"""<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{_TYPE}">
    <comment>Opoly saved game</comment>
    <icon name="opoly"/>
    <glob pattern="*{SUFFIX}"/>
  </mime-type>
</mime-info>
"""


def add(program: list[str]) -> Path:
    entry, picture, file_type = _files()
    # A menu looks for the first word before it undoes `%%`, so a program with a % in its path goes through `env`.
    words = ["env", *program] if "%" in program[0] else program
    command = " ".join(map(_argument, words))
    text = _ENTRY.format(summary=SUMMARY, command=_value(command), type=_TYPE)
    write_whole(picture, icon("png"))
    write_whole(file_type, _FILE_TYPE.encode())
    write_whole(entry, text.encode(errors="surrogateescape"))
    _refresh()
    return entry


def remove() -> bool:
    there = [path for path in _files() if path.exists()]
    for path in there:
        path.unlink()
    if there:
        _refresh()
    return bool(there)


def _files() -> tuple[Path, Path, Path]:
    data = platformdirs.user_data_path()
    return (
        data / "applications/opoly.desktop",
        data / "icons/hicolor/256x256/apps/opoly.png",
        data / "mime/packages/opoly.xml",
    )


def _argument(word: str) -> str:
    if re.fullmatch(r"[\w./-]+", word):
        return word
    escaped = re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%")
    return f'"{escaped}"'


def _value(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t").replace("\r", "\\r")


def _refresh() -> None:
    data = platformdirs.user_data_path()
    for tool, folder in ("update-mime-database", "mime"), ("update-desktop-database", "applications"):
        if shutil.which(tool):
            subprocess.run([tool, data / folder], capture_output=True)
