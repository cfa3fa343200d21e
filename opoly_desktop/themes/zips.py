"""Unpacks a stranger's zip into the cache, and nowhere else."""

import hashlib
import stat
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from opoly_desktop.errors import InputError
from opoly_desktop.folders import cache_folder
from opoly_desktop.themes import limits
from opoly_desktop.themes.files import check_size, write_folder
from opoly_desktop.themes.folder import MAIN_FILES, MEDIA, Folder
from opoly_desktop.themes.problems import ThemeError, quoted

_YAML = (".yaml", ".yml", ".yaml.txt")
_NAMES_IN_UTF8 = 0x800
_LOCKED = 0x1


def unpacked(path: Path) -> Folder:
    """Only YAML, pictures, sounds and fonts are taken out. Raises `ThemeError`."""
    try:
        check_size(path, limits.UNPACKED_BYTES)
        with path.open("rb") as file, zipfile.ZipFile(file) as archive:
            entries = _entries(archive)
            main = _main_file(entries)
            file.seek(0)
            home = cache_folder() / "themes" / hashlib.file_digest(file, "sha256").hexdigest()[:32]
            if not home.is_dir():
                _unpack(archive, entries, home)
    except InputError as error:
        raise ThemeError(message=f"{path}: {error}") from None
    except Exception as error:  # zipfile and its decompressors have many ways to fail on a damaged file.
        raise ThemeError(message=f"{path} is damaged, or is not a zip ({error}). Ask for it again.") from None
    return Folder(home / main, shown=path / main.parent)


def _entries(archive: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    listed = archive.infolist()
    if len(listed) > limits.FILES:
        raise InputError(f"It holds over the limit of {limits.FILES:,} files. Pack only the theme.")
    if sum(entry.file_size for entry in listed) > limits.UNPACKED_BYTES:
        most = limits.UNPACKED_BYTES // limits.MEGABYTE
        raise InputError(f"It unpacks to over the limit of {most} MB. 'opoly export' makes a smaller one.")
    entries = {}
    for entry in listed:
        name = _name(entry)
        path = PurePosixPath(name)
        if path.is_absolute() or name[1:2] == ":" or any(not part.strip(". ") for part in path.parts):
            raise InputError(f"The entry {quoted(name)} leads outside the theme's folder, so the zip is refused.")
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise InputError(f"The entry {quoted(name)} is a link, which could lead outside the theme's folder.")
        if entry.flag_bits & _LOCKED:
            raise InputError("It is locked with a password. Unpack it yourself, and use the folder.")
        hidden = any(part.startswith((".", "__MACOSX")) for part in path.parts)
        if name.lower().endswith(_YAML + MEDIA) and not hidden:
            most = limits.TEXT_BYTES if name.lower().endswith(_YAML) else limits.FILE_BYTES
            if entry.file_size > most:
                raise InputError(f"{quoted(name)} is over the limit of {most // limits.MEGABYTE} MB. Make it smaller.")
            entries[PurePosixPath(name.replace(":", "-"))] = entry  # On Windows a colon names a drive.
    return entries


def _name(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and some Windows programs write backslashes."""
    name = entry.filename
    if not entry.flag_bits & _NAMES_IN_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _main_file(entries: dict[PurePosixPath, zipfile.ZipInfo]) -> PurePosixPath:
    found = [path for path in entries if path.name.lower() in MAIN_FILES]
    found = found or [path for path in entries if path.name.lower().endswith(_YAML)]
    if not found:
        raise InputError("It holds no theme.yaml, so it is not a theme.")
    nearest = min(len(path.parts) for path in found)
    first, *others = [path for path in found if len(path.parts) == nearest]
    if others:
        raise InputError(f"It holds both {first} and {others[0]}. Pack one theme to a zip.")
    return first


def _unpack(archive: zipfile.ZipFile, entries: dict[PurePosixPath, zipfile.ZipInfo], home: Path) -> None:
    def files() -> Iterator[tuple[str, bytes]]:
        for path, entry in entries.items():
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # Others unpack without bound.
                raise InputError("It is packed in an unusual way. Unpack it yourself, and use the folder.")
            with archive.open(entry) as file:
                yield str(path), file.read(entry.file_size + 1)

    try:
        write_folder(home, files())
    except InputError:
        if not home.is_dir():  # Otherwise another window has just unpacked it.
            raise
