"""Reading and writing the settings. The file may be edited by hand, so it has no checksum."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from opoly_desktop.engine.codec import CodecError, decode, encode
from opoly_desktop.files import set_aside, why, write_whole
from opoly_desktop.folders import user_folder
from opoly_desktop.storage.preferences import SPEEDS, Settings

FORMAT = 1
UPGRADES: dict[int, Callable[[dict[str, Any]], None]] = {}
"""For each older format, what changes its data into the next format's."""
_NEWER = "Your settings come from a newer version of Opoly. They are left as they are, and changes will not be kept."


class _Reading(NamedTuple):
    settings: Settings
    damaged: bool = False
    newer: bool = False


def load_settings() -> tuple[Settings, str]:
    """Whatever can be read, with defaults for the rest, and a notice if that was not all of it."""
    path = _path()
    try:
        settings, damaged, newer = _read(path)
    except OSError as error:
        return Settings(), f"Your settings could not be read: {why(error)}."
    if not damaged:
        return settings, _NEWER if newer else ""
    with suppress(OSError):
        path = set_aside(path)
        save_settings(settings)
    return settings, f"Your settings file was damaged, so some settings were reset. It is kept as {path.name}."


def save_settings(settings: Settings) -> str:
    """Returns a warning if they could not be saved."""
    path = _path()
    try:
        there = _read(path)
        if there.newer:
            return _NEWER
        if there.damaged:
            set_aside(path)
        write_whole(path, json.dumps({"format": FORMAT, **encode(settings)}, indent=2).encode() + b"\n")
    except OSError as error:
        return f"Your settings could not be saved: {why(error)}."
    return ""


def _path() -> Path:
    return user_folder() / "settings.json"


def _read(path: Path) -> _Reading:
    try:
        data = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return _Reading(Settings())
    except (ValueError, RecursionError):
        return _Reading(Settings(), damaged=True)
    version = data.pop("format", None) if isinstance(data, dict) else None
    if not isinstance(version, int) or version < 1:
        return _Reading(Settings(), damaged=True)
    if version > FORMAT:
        return _Reading(Settings(), newer=True)
    for older in range(version, FORMAT):
        UPGRADES[older](data)
    sound = {name: value for name, value in data.items() if _is_sound(name, value)}
    return _Reading(_in_range(decode(Settings, sound)), damaged=len(sound) < len(data))


def _is_sound(name: str, value: Any) -> bool:
    try:
        return _holds(encode(decode(Settings, {name: value})), {name: value})
    except CodecError:
        return False


def _holds(understood: Any, written: Any) -> bool:
    """Whether all that was written was understood. A misspelt key is not, though `decode` passes over it."""
    if isinstance(written, dict):
        return all(key in understood and _holds(understood[key], item) for key, item in written.items())
    return all(map(_holds, understood, written)) if isinstance(written, list) else True


def _in_range(settings: Settings) -> Settings:
    width, height = settings.window
    return replace(
        settings,
        volume=min(max(settings.volume, 0), 100),
        speed=settings.speed if settings.speed in SPEEDS else Settings().speed,
        window=(min(max(width, 320), 7680), min(max(height, 200), 4320)),
    )
