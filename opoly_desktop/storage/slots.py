"""Where saves live, and the files that go with each."""

import re
import secrets
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Self, TypeVar

from filelock import BaseFileLock, FileLock, Timeout

from opoly_desktop.files import DRAFT, WINDOWS_DEVICE, remove
from opoly_desktop.folders import user_folder
from opoly_desktop.storage.savefile import SUFFIX, DamagedSave, SaveError

T = TypeVar("T")
_BEFORE = ".before"


def named_folder() -> Path:
    return user_folder() / "saves"


def automatic_folder() -> Path:
    return named_folder() / "automatic"


@dataclass(frozen=True, slots=True)
class Slot:
    """A save and its picture. An autosave also has the one before it, and a lock while a window plays it."""

    path: Path

    @classmethod
    def fresh(cls) -> Self:
        return cls(automatic_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}{SUFFIX}")

    @classmethod
    def named(cls, name: str) -> Self:
        """A name that no system would object to is the file's name. Any other is cut down, and given a tail."""
        name = unicodedata.normalize("NFC", name)
        stem = " ".join(re.sub(r"[^\w'-]", " ", name).split())[:40].strip(" -")
        if stem != name or not stem or WINDOWS_DEVICE.fullmatch(stem):
            stem += "~" + sha256(name.encode(errors="surrogatepass")).hexdigest()[:8]
        return cls(named_folder() / (stem + SUFFIX))

    @classmethod
    def all_in(cls, folder: Path) -> list[Self]:
        try:
            names = {path.name.removesuffix(_BEFORE) for path in folder.iterdir()}
        except OSError:
            return []
        return [cls(folder / name) for name in sorted(names) if name.endswith(SUFFIX) and not name.startswith(".")]

    @property
    def automatic(self) -> bool:
        return self.path.parent.resolve() == automatic_folder().resolve()

    @property
    def before(self) -> Path:
        return self._beside(_BEFORE)

    @property
    def picture(self) -> Path:
        return self._beside(".png")

    def read(self, reader: Callable[[Path], T]) -> tuple[T, str]:
        """What `reader` makes of the save or, failing that, of the one before it. The text says if it fell back."""
        try:
            return reader(self.path), ""
        except SaveError as error:
            if isinstance(error, DamagedSave):
                cause = "The last autosave is damaged"
            elif isinstance(error.__cause__, FileNotFoundError):
                cause = "The last autosave was interrupted"
            else:
                raise
            try:
                return reader(self.before), f"{cause}, so the game continues from the one before it."
            except SaveError:
                raise error from None

    def hold(self) -> BaseFileLock | None:
        """The lock, unless another window has it. The system frees it if we are killed. Raises `OSError`."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self._beside(".lock"), thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return None
        return lock

    def release(self, lock: BaseFileLock) -> None:
        lock.release()
        if not (self.path.exists() or self.before.exists()):
            remove(self._beside(".lock"))

    def sweep(self) -> None:
        """Removes the drafts that a kill left behind. Only for one who holds the lock."""
        beside = (path for path in self.path.parent.iterdir() if path.name.startswith(f"{self.path.name}."))
        remove(*(path for path in beside if path.suffix == DRAFT))

    def delete(self) -> bool:
        """False if a window is playing it. Raises `OSError`."""
        if not (lock := self.hold()):
            return False
        try:
            for path in self.before, self.path, self.picture:
                path.unlink(missing_ok=True)
            self.sweep()
        finally:
            self.release(lock)
        return True

    def _beside(self, ending: str) -> Path:
        return self.path.with_name(self.path.name + ending)
