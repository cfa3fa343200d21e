"""Runs Opoly from this folder, without installing it. The launchers, shortcuts and standalone app start here."""

import multiprocessing
import os
import sys
from pathlib import Path


def keep_libraries_private() -> None:
    """A file manager or PDF viewer that the Linux app starts must not load the app's copies of system libraries."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = usual
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # The app's own workers then find them afresh.


if __name__ == "__main__":
    multiprocessing.freeze_support()
    if not getattr(sys, "frozen", False):
        sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    elif sys.platform == "linux":
        keep_libraries_private()

    from opoly_desktop.cli import main

    sys.exit(main())
