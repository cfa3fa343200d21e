"""Saving after every decision, without holding up the game."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Condition

from filelock import BaseFileLock

from opoly_desktop.files import set_aside, why, write_whole
from opoly_desktop.storage.match import Match
from opoly_desktop.storage.savefile import DamagedSave, SaveError, read_about, to_bytes
from opoly_desktop.storage.slots import Slot, automatic_folder

FINISHED_KEPT = 10
"""Older autosaves of finished games are deleted. Those of unfinished games never are."""
_PATIENCE = 1.0
"""The seconds that play will wait for a slow disk."""


class Autosave:
    """One game's slot, which no other window can write to while this is open."""

    def __init__(self, continuing: Path | None = None) -> None:
        self._slot = Slot.fresh()
        self._lock: BaseFileLock | None = None
        self._thread = ThreadPoolExecutor(1, "autosave")  # Python waits for its work on the way out.
        self._changed = Condition()
        self._match: Match | None = None
        self._picture: bytes | None = None
        self._writing = False
        self._stalled = False
        self._trouble = self._warning = ""
        if continuing:
            with suppress(OSError, SaveError):
                self._take_over(Slot(continuing))

    @property
    def path(self) -> Path:
        return self._slot.path

    def write(self, match: Match) -> None:
        """Saves a copy, on a thread.

        It waits only if the last write is still under way, so the disk is never more than one decision behind.
        """
        copy = match.copy()
        with self._changed:
            if not (self._stalled and self._writing):
                self._stalled = not self._changed.wait_for(lambda: not self._writing, _PATIENCE)
            self._match = copy
            self._start()

    def set_picture(self, png: bytes) -> None:
        with self._changed:
            self._picture = png
            self._start()

    def take_warning(self) -> str:
        """Why the game is not being saved. Each trouble is told once, however many writes it spoils."""
        with self._changed:
            warning, self._warning = self._warning, ""
        return warning

    def flush(self) -> bool:
        """Waits for all to be written. False if the last write failed."""
        with self._changed:
            self._changed.wait_for(lambda: not self._writing)
            return not self._trouble

    def close(self) -> None:
        self.flush()
        if self._lock:
            self._slot.release(self._lock)
            self._lock = None
            _prune()

    def _take_over(self, slot: Slot) -> None:
        if not slot.automatic or not (lock := slot.hold()):
            return
        try:
            slot.read(read_about)
            if slot.path.exists() and _is_damaged(slot.path):
                set_aside(slot.path)
            slot.sweep()
        except (OSError, SaveError):
            slot.release(lock)
            raise
        self._slot, self._lock = slot, lock

    def _start(self) -> None:
        if not self._writing:
            self._writing = True
            self._thread.submit(self._work)

    def _work(self) -> None:
        while True:
            with self._changed:
                match, picture, self._match, self._picture = self._match, self._picture, None, None
                if match is None and picture is None:
                    self._writing = False
                    self._changed.notify_all()
                    return
            if match:
                self._report(self._save(match))
            if picture:
                with suppress(OSError):
                    write_whole(self._slot.picture, picture)

    def _save(self, match: Match) -> str:
        """Returns what went wrong. Nothing may escape the thread, or play would go on unsaved and unwarned."""
        try:
            while not self._lock:
                self._lock = self._slot.hold()
                if not self._lock:
                    self._slot = Slot.fresh()
            write_whole(self.path, to_bytes(match), keep_old_as=self._slot.before)
        except OSError as error:
            return why(error)
        except Exception as error:
            return f"an error in Opoly ({error!r})"
        return ""

    def _report(self, trouble: str) -> None:
        with self._changed:
            if trouble and trouble != self._trouble:
                self._warning = f"This game is not being saved: {trouble}. You can play on, and Opoly will keep trying."
            self._trouble = trouble


def _is_damaged(path: Path) -> bool:
    try:
        read_about(path)
    except DamagedSave:
        return True
    return False


def _prune() -> None:
    finished = []
    for slot in Slot.all_in(automatic_folder()):
        with suppress(SaveError):
            if (about := read_about(slot.path)).finished:
                finished.append((about.when, slot))
    finished.sort(key=lambda pair: pair[0], reverse=True)
    for _, slot in finished[FINISHED_KEPT:]:
        with suppress(OSError):
            slot.delete()
