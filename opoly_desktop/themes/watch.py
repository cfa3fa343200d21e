"""Follows a theme's files, so that an open board can change when one is saved."""

import stat
import time
from contextlib import suppress
from pathlib import Path

from opoly_desktop.themes.folder import MEDIA, Folder
from opoly_desktop.themes.loading import load
from opoly_desktop.themes.model import Theme
from opoly_desktop.themes.problems import ThemeError
from opoly_desktop.themes.sources import locate, shipped_names


class Watcher:
    """Call `poll` as often as you like: it looks at the disk only once in `interval` seconds."""

    def __init__(self, theme: Theme, interval: float = 0.3) -> None:
        self.source = theme.source
        self.interval = interval
        self._next_look = 0.0
        self._folders: list[Folder] = []
        """Of the theme, and of the user's themes that it extends."""
        self._files = set() if self.source in shipped_names() else {Path(self.source)}
        if self._files:
            self._reload()
        self._seen = self._versions()

    def poll(self) -> Theme | ThemeError | None:
        """The theme as it now is, or what is wrong with it, once for each change.

        When only a picture was saved again, the new theme equals the old one.
        """
        if time.monotonic() < self._next_look:
            return None
        self._next_look = time.monotonic() + self.interval
        versions = self._versions()
        if versions == self._seen:
            return None
        result = self._reload()
        now = self._versions()
        self._seen = {path: versions.get(path, now[path]) for path in now}  # What changed meanwhile is still news.
        return result

    def _reload(self) -> Theme | ThemeError:
        try:
            source, folder = locate(Path(self.source))
            self._folders = self._folders or [folder]
            theme, draft = load(source, folder)
        except ThemeError as error:
            self._files |= {Path(problem.file) for problem in error.problems}
            return error
        self._folders = [folder for folder in draft.folders if not folder.shipped_as]
        return theme

    def _versions(self) -> dict[Path, tuple[int, int] | None]:
        paths = {*self._files, *(folder.main for folder in self._folders)}
        paths.update(
            Path(entry) for each in self._folders for file, entry in each.walk() if file.lower().endswith(MEDIA)
        )
        return {path: _version(path) for path in paths}


def _version(path: Path) -> tuple[int, int] | None:
    """A folder's own time changes with every editor's scratch file, so only its being there counts."""
    with suppress(OSError):
        status = path.stat()
        return (0, 0) if stat.S_ISDIR(status.st_mode) else (status.st_mtime_ns, status.st_size)
    return None
