"""Builds the standalone app for this system, tries it, and packs it: `python packaging/build_app.py`.

It needs only Python: the libraries and PyInstaller go into an environment of their own under build/.
"""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
BUILD, DIST = SOURCE / "build", SOURCE / "dist"
SYSTEM, PROGRAM = {
    "win32": ("windows", "Opoly/opoly-console.exe"),
    "darwin": ("macos", "Opoly.app/Contents/MacOS/Opoly"),
}.get(sys.platform, ("linux", "Opoly/opoly"))


def build() -> None:
    venv.create(BUILD / "venv", with_pip=True)
    python = BUILD / "venv" / ("Scripts" if SYSTEM == "windows" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", f"{SOURCE}[app,cjk,emoji]"], check=True)
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={BUILD}"]
    subprocess.run([python, "-m", "PyInstaller", *options, SOURCE / "packaging" / "opoly.spec"], check=True)


def try_out() -> None:
    """Between them these need the themes, the art, the fonts and a second process."""
    with tempfile.TemporaryDirectory() as home:

        def opoly(command: str) -> bytes:
            environment = {**os.environ, "OPOLY_HOME": home}
            return subprocess.check_output([DIST / PROGRAM, *command.split()], cwd=home, env=environment, timeout=300)

        simulate = "simulate classic --players normal,easy --games 8 --seed 1 --json --jobs"
        if json.loads(opoly(f"{simulate} 1"))["landings"] != json.loads(opoly(f"{simulate} 2"))["landings"]:
            sys.exit("The app simulates differently in two processes.")
        opoly("picture classic -o table.png")
        opoly("print classic -o game.pdf")


def pack() -> str:
    name = str(DIST / f"Opoly-{SYSTEM}-{platform.machine().lower()}")
    if SYSTEM == "macos":  # Only ditto keeps a bundle's links and signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "Opoly.app", f"{name}.zip"], check=True)
        return f"{name}.zip"
    return shutil.make_archive(name, "zip" if SYSTEM == "windows" else "gztar", DIST, "Opoly")


if __name__ == "__main__":
    build()
    try_out()
    print(pack())
