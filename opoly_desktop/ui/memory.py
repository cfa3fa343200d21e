"""Tidying between one scene and the next, when a pause goes unnoticed."""

import ctypes
import gc
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE, _SPARE = 1_600_000, 8_000_000
"""In bytes. The first is more than a card at 1920x1080, which an animation paints in every frame."""


def tidy_memory() -> None:
    _spare_the_collector()
    _give_back_free_pages()


def _spare_the_collector() -> None:
    """Sets aside all that is alive now. Searching it for garbage would drop two frames every so often."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def _give_back_free_pages() -> None:
    """Left alone, the GNU C library keeps the holes that large surfaces leave: 80 MB after a few different games.

    So those get pages of their own, which go back to the system with them.
    """
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE)
        libc.mallopt(_M_TRIM_THRESHOLD, _SPARE)
        libc.malloc_trim(0)
