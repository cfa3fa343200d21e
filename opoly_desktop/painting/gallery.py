"""Pictures as pixels: rendered once, in other processes if asked, and kept on disk by content."""

import multiprocessing
import os
import tempfile
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from hashlib import blake2b
from pathlib import Path

from opoly_desktop.errors import InputError
from opoly_desktop.folders import cache_folder
from opoly_desktop.themes.model import Asset

SIZES = (256, 540, 800, 1280, 1920, 3072)
"""A picture is rendered at the first of these that is large enough, and scaled down from there.

The second and the third just hold a card in a window of 1280x720 and of 1920x1080.
"""
_LARGEST_FILE = 100_000_000


class Gallery:
    def __init__(self, in_background: bool = False) -> None:
        self.in_background = in_background
        self.version = 0
        """Rises when pictures arrive, so whatever was drawn without them is stale."""
        self.edition = 0
        """Rises when the files may have changed, so all that was drawn is stale."""
        self.misses = 0
        """Rises whenever a picture is asked for before it has arrived."""
        self.asked = 0
        self._folder = _writable_folder()
        self._digests: dict[Asset, str] = {}
        self._ready: dict[tuple[str, int], Path] = {}
        self._failed: set[Path] = set()
        self._pending: dict[Path, Future[bool]] = {}
        self._pool: ProcessPoolExecutor | None = None

    @property
    def progress(self) -> float | None:
        """How much of what was asked for has arrived. None when nothing is awaited."""
        return 1 - len(self._pending) / self.asked if self._pending else None

    def rendered(self, asset: Asset, pixels: float) -> Path | None:
        """A PNG of the picture. While it is being rendered: another size of it, if there is one."""
        digest = self._digest(asset)
        if not digest:
            return None
        size = next((size for size in SIZES if size >= pixels), SIZES[-1])
        if ready := self._ready.get((digest, size)):
            return ready
        target = self._folder / f"{digest}-{size}.png"
        if target not in self._pending and target not in self._failed:
            if target.exists():
                self._ready[digest, size] = target
                return target
            if self.in_background:
                self._ask(asset.path, size, target)
            elif _render(asset.path, size, target):
                return target
            else:
                self._failed.add(target)
        self.misses += target in self._pending
        return next((path for size in SIZES[::-1] if (path := self._folder / f"{digest}-{size}.png").exists()), None)

    def collect(self) -> bool:
        """Takes in the pictures that have been rendered, and says whether there were any."""
        done = [target for target, job in self._pending.items() if job.done()]
        for target in done:
            job = self._pending.pop(target)
            if job.exception() or not job.result():
                self._failed.add(target)
        if done:
            self.version += 1
        if not self._pending:
            self.close()
        return bool(done)

    def start_over(self) -> None:
        """Drops the requests not yet begun. What is on screen asks again, and so comes first."""
        dropped = [target for target, job in self._pending.items() if job.cancel()]
        for target in dropped:
            del self._pending[target]
        self.asked -= len(dropped)
        self.version += bool(dropped)

    def forget_files(self) -> None:
        """A theme's files may have changed."""
        self._digests.clear()
        self._failed.clear()
        self._ready.clear()
        self.edition += 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool, self.asked = None, 0
        self._pending.clear()

    def _ask(self, source: Path, size: int, target: Path) -> None:
        if not self._pool:
            workers = max(1, min(4, os.cpu_count() or 1))
            self._pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _serve_quietly)
        try:
            self._pending[target] = self._pool.submit(_render, source, size, target)
            self.asked += 1
        except BrokenProcessPool:  # A picture crashed the renderer. The next request starts a new one.
            self._pool = None

    def _digest(self, asset: Asset) -> str:
        if asset not in self._digests:
            try:
                usable = asset.path.is_file() and asset.path.stat().st_size <= _LARGEST_FILE
                self._digests[asset] = blake2b(asset.path.read_bytes(), digest_size=12).hexdigest() if usable else ""
            except (OSError, ValueError):
                self._digests[asset] = ""
        return self._digests[asset]


def _writable_folder() -> Path:
    folder = cache_folder() / "pictures"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(b"opoly")
    except OSError:
        return Path(tempfile.mkdtemp(prefix="opoly-"))
    return folder


def _serve_quietly() -> None:
    """A renderer gives way to the window, and ends when the window does, even if that was killed."""
    if hasattr(os, "nice"):
        os.nice(5)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


def _render(source: Path, size: int, target: Path) -> bool:
    from opoly_desktop.themes.pictures import render  # Loads the renderers, which a warm start never needs.

    try:
        partial = target.with_suffix(f".{os.getpid()}")
        partial.write_bytes(render(source, size))
        partial.replace(target)
    except (InputError, OSError):
        return False
    return True
