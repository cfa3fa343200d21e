"""`python -m opoly_desktop` is the `opoly` command."""

import multiprocessing
import sys

from opoly_desktop.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(main())
