"""Sets up `.venv` with all that development needs, and runs the tests. Arguments go to pytest."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

if __name__ == "__main__":
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True)
    install = ["pip", "install", "--quiet", "--no-compile", "-e", ".[dev]"]
    for command in install, ["pytest", "-n", "auto", "--dist", "worksteal", *sys.argv[1:]]:
        if status := subprocess.call([PYTHON, "-m", *command], cwd=ROOT):
            sys.exit(status)
