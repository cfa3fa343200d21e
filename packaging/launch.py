"""What both launchers run: installs Opoly's libraries the first time, then plays from this folder.

The libraries go into a virtual environment in the user's data folder, so this folder may be read-only, or moved.
Only the standard library can be used here.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
import tomllib
import zipfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
WINDOWS = sys.platform == "win32"
READY = "opoly-ready"
"""The last file to be written, so a set-up that was cut short is never used."""
ADVICE = {
    "No space left": "The disk is full. Make room for 400 MB",
    "not enough space": "The disk is full. Make room for 400 MB",
    "ensurepip": "This Python lacks a part. Install the package python3-venv with your software manager",
    "CERTIFICATE_VERIFY_FAILED": "This network blocks secure downloads. Check the computer's date, or try another",
    "Retrying": "The first start needs the internet. Connect to it",
    "No matching distribution": (
        "A library could not be downloaded. Check that you are online. If you are, it may not be made for this Python "
        "yet: install Python 3.13 from https://www.python.org/downloads/"
    ),
}
"""What to do, by the first of these phrases that is in the log."""


class CannotSetUp(Exception):
    """The message says what to do."""


def runtimes_folder() -> Path:
    if WINDOWS:
        data = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    elif sys.platform == "darwin":
        data = Path.home() / "Library" / "Application Support"
    else:
        data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return data / "Opoly" / "runtime"


def requirements() -> tuple[list[str], list[str]]:
    """The libraries, and the emoji. Someone who never uses a terminal could not add the optional fonts later."""
    project = tomllib.loads((SOURCE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    return project["dependencies"] + extras["cjk"], extras["emoji"]


def name_prefix() -> str:
    """A download that needs other libraries gets a runtime of its own."""
    return hashlib.sha256(repr(requirements()).encode()).hexdigest()[:8] + "-"


def python_in(runtime: Path) -> Path:
    return runtime / "Scripts" / "python.exe" if WINDOWS else runtime / "bin" / "python"


def ready_runtime() -> Path | None:
    for ready in sorted(runtimes_folder().glob(f"{name_prefix()}*/{READY}")):
        if still_works(ready.parent):
            return ready.parent
    return None


def still_works(runtime: Path) -> bool:
    """An update of the system can take away the Python that it was made from."""
    check = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pip'))"
    try:
        return subprocess.run([python_in(runtime), "-I", "-c", check], capture_output=True).returncode == 0
    except OSError:
        return False


def set_up() -> Path:
    say("Setting up Opoly. This needs the internet and a minute or two, but only this once.\n")
    folder = runtimes_folder()
    folder.mkdir(parents=True, exist_ok=True)
    sweep(folder)
    runtime = Path(tempfile.mkdtemp(prefix=name_prefix(), dir=folder))
    log = folder / "set-up.log"
    log.write_text("")
    libraries, emoji = requirements()
    pip = [str(python_in(runtime)), "-I", "-m", "pip", "--no-input", "--retries=2", "--disable-pip-version-check"]
    try:
        run("Making a private copy of Python", [sys.executable, "-I", "-m", "venv", runtime], log)
        run("Fetching the libraries and fonts", [*pip, "install", "--only-binary=:all:", *libraries], log)
        run("Fetching the emoji", [*pip, "download", "--only-binary=:all:", "--dest", runtime, *emoji], log)
        unpack_emoji(runtime)
        (runtime / READY).touch()
    except BaseException:
        shutil.rmtree(runtime, ignore_errors=True)
        raise
    say("\nReady. From now on Opoly starts at once, with or without the internet.")
    return runtime


def unpack_emoji(runtime: Path) -> None:
    """Only the font is used. The 13,000 drawings that come with it would take long to unpack."""
    packages = sysconfig.get_path("purelib", "venv", {"base": runtime})
    for wheel in runtime.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(packages, [name for name in archive.namelist() if ".svg" not in name])
        wheel.unlink()


def sweep(folder: Path) -> None:
    """Removes what a killed set-up left. A recent one may be a second double-click, still at work."""
    for runtime in folder.iterdir():
        if runtime.is_dir() and not (runtime / READY).exists() and time.time() - runtime.stat().st_mtime > 3600:
            shutil.rmtree(runtime, ignore_errors=True)


def run(title: str, command: list[str | Path], log: Path) -> None:
    """Shows a line for each download, and keeps all the rest for the log."""
    say(f"{title}...")
    lines = []
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            if line.startswith("Collecting "):
                say("    " + re.split(r"[\s<>=~!;]", line.removeprefix("Collecting "))[0])
            elif line.startswith("Installing collected"):
                say("Unpacking them...")
    output = "".join(lines)
    with log.open("a", encoding="utf-8") as file:
        file.write(output)
    if process.returncode:
        advice = next((text for phrase, text in ADVICE.items() if phrase in output), "Check that you are online")
        raise CannotSetUp(f"{advice}, then start Opoly again.\nThe details are in {log}")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def start(runtime: Path, arguments: list[str]) -> int:
    python, rest = python_in(runtime), ["-E", "-P", str(SOURCE / "packaging" / "start.py"), *arguments]
    if not WINDOWS:
        os.execv(python, [str(python), *rest])
    if arguments and not Path(arguments[0]).is_file():
        return subprocess.call([python, *rest])
    return start_without_console([python.with_name("pythonw.exe"), *rest])


def start_without_console(command: list[str | Path]) -> int:
    """The console closes once the game is seen to be running, but stays to show why if it is not."""
    with tempfile.TemporaryFile() as errors:
        try:
            status = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=errors, stderr=errors).wait(4)
        except subprocess.TimeoutExpired:
            return 0
        errors.seek(0)
        say(errors.read().decode(errors="replace"))
        return status


def main(arguments: list[str]) -> int:
    try:
        runtime = ready_runtime()
        if arguments == ["--is-set-up"]:
            return 0 if runtime else 1
        return start(runtime or set_up(), arguments)
    except CannotSetUp as error:
        say(f"\nOpoly could not be set up. {error}")
    except OSError as error:
        say(f"\nOpoly could not be set up: {error}\nCheck that the disk has room, and that you may write there.")
    except KeyboardInterrupt:
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
