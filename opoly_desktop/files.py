"""Writing files so that a kill, a power cut or a full disk leaves the old one whole."""

import errno
import os
import re
import secrets
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)
"""Windows keeps these names for itself."""
DRAFT = ".draft"
"""How the name of a file ends until it is whole."""


def write_whole(path: Path, content: bytes, keep_old_as: Path | None = None) -> None:
    """Writes a new file, flushes it to the disk, and only then gives it its name. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}{DRAFT}")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if keep_old_as and path.exists():
            _rename(path, keep_old_as)
        _rename(draft, path)
    finally:
        remove(draft)
    _flush_folder(path.parent)


def _rename(old: Path, new: Path) -> None:
    """Windows refuses while anyone has either file open, as a virus scanner may for a moment."""
    for pause in 0.01, 0.05, 0.2:
        with suppress(PermissionError):
            old.replace(new)
            return
        time.sleep(pause)
    old.replace(new)


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def set_aside(path: Path) -> Path:
    """Renames a file that cannot be read, in case someone can mend it. Raises `OSError`."""
    names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def remove(*paths: Path) -> None:
    """Tidies up, as far as the system allows."""
    for path in paths:
        with suppress(OSError):
            path.unlink()


def why(error: OSError) -> str:
    """The cause, as the end of a sentence."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full"
    if error.errno == errno.EROFS:
        return "the disk is read-only"
    if error.errno in (errno.EEXIST, errno.ENOTDIR):
        return "a file is in the way of the folder"
    return (error.strerror or str(error)).lower()
