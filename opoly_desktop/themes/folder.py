"""A theme's folder. Every file of a theme is found through here, so none lies outside it."""

import os
import unicodedata
from collections import deque
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath, PureWindowsPath

from opoly_desktop.errors import InputError, did_you_mean
from opoly_desktop.themes import limits
from opoly_desktop.themes.files import before_copying, loosely
from opoly_desktop.themes.model import Asset
from opoly_desktop.themes.problems import quoted

MAIN_FILES = ("theme.yaml", "theme.yml", "theme.yaml.txt")
DRAWINGS = (".svg", ".svgz")
PICTURES = (
    *DRAWINGS,
    ".png",
    ".jpg",
    ".jpeg",
    ".jfif",
    ".webp",
    ".heic",
    ".heif",
    ".avif",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
)
SOUNDS = (".wav", ".ogg", ".mp3", ".flac")
FONT_FILES = (".ttf", ".otf")
MEDIA = PICTURES + SOUNDS + FONT_FILES
ART = ("centre", "table", "house", "hotel", "bottle", "card-face", "deal-back")
PHOTOS = "photos"
EXTENDED = "extended"
"""The sub-folder in which an exported theme carries the theme that it extends."""

_ROLES = frozenset({"spaces", "tokens", "decks"})
_BESIDE_A_LONE_FILE = _ROLES | {"art", "photos", "pictures", "images", "sounds", "fonts"}


class Folder:
    def __init__(self, main: Path, shown: Path | None = None, shipped_as: str = "") -> None:
        """`main` is the YAML file, and `shown` is what messages call its folder."""
        self.root = main.parent.resolve()
        self.main = self.root / main.name
        self.shown = shown or main.parent
        self.shipped_as = shipped_as
        self.asked_for: set[str] = set()
        """The files that the theme has named."""

    @property
    def main_shown(self) -> str:
        return str(self.shown / self.main.name)

    @property
    def home(self) -> str:
        return self.shipped_as or str(self.root)

    def holds(self, path: Path) -> bool:
        """False for a link that leads out."""
        return Path(os.path.realpath(path)).is_relative_to(self.root)

    def walk(self) -> Iterator[tuple[str, os.DirEntry[str]]]:
        """Each file with its path from the root, nearest first. A linked folder is not entered."""
        lone = self.main.name.lower() not in MAIN_FILES
        waiting, room = deque([""]), limits.FILES
        while waiting and room > 0:
            prefix = waiting.popleft()
            try:
                with os.scandir(self.root / prefix) as listing:
                    entries = sorted(islice(listing, room), key=lambda entry: entry.name)
            except OSError:
                continue
            room -= len(entries)
            for entry in entries:
                if entry.name.startswith((".", "__MACOSX")):
                    continue
                if not entry.is_dir(follow_symlinks=False):
                    yield prefix + entry.name, entry
                elif prefix or (entry.name.lower() in _BESIDE_A_LONE_FILE if lone else entry.name != EXTENDED):
                    waiting.append(f"{prefix}{entry.name}/")

    @cached_property
    def files(self) -> list[str]:
        return [file for file, _ in self.walk()]

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        stems = {file: file.rpartition("/")[2].rpartition(".")[0] for file in self.files}
        for file, stem in stems.items():
            index.setdefault(loosely(stem), []).append(file)
        for file, stem in stems.items():  # A copy serves if there is nothing better.
            if (original := before_copying(stem)) != stem:
                index.setdefault(loosely(original), []).append(file)
        return index

    def named(self, name: str, suffixes: tuple[str, ...]) -> list[str]:
        return [file for file in self._by_name.get(loosely(name), ()) if file.lower().endswith(suffixes)]

    def picture(self, name: str, role: str) -> Asset | None:
        """The picture named after something. One in `spaces`, `tokens` or `decks` serves only that `role`."""
        loose = None
        for file in self.named(name, PICTURES):
            folders = file.lower().split("/")[:-1]
            if role in folders[-1:] or role in _ROLES.intersection(folders):
                return Asset(self.home, file)
            is_art = folders == ["art"] and name.lower() in ART
            if not (loose or is_art or _ROLES.intersection(folders)):
                loose = Asset(self.home, file)
        return loose

    def file(self, written: str, suffixes: tuple[str, ...]) -> Asset:
        """The file that a theme names, in any case, with either slash, and perhaps since saved in another format."""
        path = PurePosixPath(written.replace("\\", "/"))
        if path.is_absolute() or PureWindowsPath(written).drive or ".." in path.parts:
            raise InputError(f"{quoted(written)} is outside the theme's folder. Copy the file in, and give its name.")
        if path.suffix.lower() not in suffixes:
            raise InputError(f"{quoted(written)} must end in one of {', '.join(suffixes)}.")
        stem = _folded(f"/{path.with_suffix('')}")
        found = [
            file for file in self.named(path.stem, suffixes) if _folded(f"/{file}").rpartition(".")[0].endswith(stem)
        ]
        found.sort(key=lambda file: (file != str(path), not file.lower().endswith(path.suffix.lower())))
        if not found:
            hint = did_you_mean(str(path), self.files) or " Copy it in, or mend the name."
            raise InputError(f"The theme's folder has no file {quoted(written)}.{hint}")
        if not self.holds(self.root / found[0]):
            raise InputError(f"{quoted(written)} is a link to a file outside the theme's folder. Copy the file in.")
        self.asked_for.add(found[0])
        return Asset(self.home, found[0])


def _folded(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()


def main_file(folder: Path) -> Path | None:
    try:
        names = {path.name.lower(): path for path in sorted(folder.iterdir())}
    except (OSError, ValueError):
        return None
    return next((names[name] for name in MAIN_FILES if name in names), None)
