"""A link in the Start menu, and the registry keys that let a double-click open a save."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from opoly_desktop.files import write_whole
from opoly_desktop.folders import user_folder
from opoly_desktop.storage.savefile import SUFFIX
from opoly_desktop.storage.shortcuts.program import SUMMARY, icon

assert sys.platform == "win32"  # For mypy, which then passes over the rest on other systems.

import winreg  # noqa: E402

import pythoncom  # noqa: E402
from win32com.shell import shell, shellcon  # noqa: E402

_CLASSES = "Software\\Classes\\"
_TYPE = "Opoly.Save"
_KEYS = (
    SUFFIX,
    _TYPE,
    rf"{_TYPE}\DefaultIcon",
    rf"{_TYPE}\shell",
    rf"{_TYPE}\shell\open",
    rf"{_TYPE}\shell\open\command",
)


def add(program: list[str]) -> Path:
    picture = user_folder() / "opoly.ico"
    write_whole(picture, icon("ico"))
    link = pythoncom.CoCreateInstance(shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink)
    link.SetPath(program[0])
    link.SetArguments(subprocess.list2cmdline(program[1:]))
    link.SetDescription(SUMMARY)
    link.SetIconLocation(str(picture), 0)
    try:
        link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(_link()), 0)
    except pythoncom.com_error as error:
        raise OSError(None, error.strerror, str(_link())) from error
    opening = subprocess.list2cmdline(program) + ' "%1"'
    for key, value in zip(_KEYS, (_TYPE, "Opoly saved game", str(picture), "open", "Play", opening), strict=True):
        winreg.SetValue(winreg.HKEY_CURRENT_USER, _CLASSES + key, winreg.REG_SZ, value)
    shell.SHChangeNotify(shellcon.SHCNE_ASSOCCHANGED, shellcon.SHCNF_IDLIST, None, None)
    return _link()


def remove() -> bool:
    there = _link().exists()
    _link().unlink(missing_ok=True)
    for key in reversed(_KEYS):
        with suppress(OSError):
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, _CLASSES + key)
    return there


def _link() -> Path:
    return Path(shell.SHGetFolderPath(0, shellcon.CSIDL_PROGRAMS | 0x8000, None, 0)) / "Opoly.lnk"  # 0x8000 creates it.
