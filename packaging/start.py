"""Runs Opoly from this folder, without installing it. The launchers, shortcuts and standalone app start here."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()
    if not getattr(sys, "frozen", False):
        sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

    from opoly_desktop.cli import main

    sys.exit(main())
