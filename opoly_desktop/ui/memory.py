"""Tidying between one scene and the next, when a pause goes unnoticed."""

import ctypes
import gc
import sys


def tidy_memory() -> None:
    _spare_the_collector()
    _give_back_free_pages()


def _spare_the_collector() -> None:
    """Sets aside all that is alive now. Searching it for garbage would drop two frames every so often."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def _give_back_free_pages() -> None:
    """The GNU C library keeps the holes that large surfaces leave: some 80 MB after a few different games."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
