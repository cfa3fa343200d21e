"""Listing, opening, naming and deleting saved games."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from opoly_desktop.errors import did_you_mean
from opoly_desktop.files import remove, set_aside, why, write_whole
from opoly_desktop.storage.autosave import Autosave
from opoly_desktop.storage.match import Match
from opoly_desktop.storage.savefile import SUFFIX, SaveError, read_about, read_match, to_bytes
from opoly_desktop.storage.slots import Slot, automatic_folder, named_folder

__all__ = [
    "SUFFIX",
    "Autosave",
    "SaveError",
    "SaveExists",
    "SaveInfo",
    "delete",
    "find",
    "game_to_continue",
    "list_saves",
    "load",
    "save_as",
]


class SaveExists(SaveError):
    """A save already has that name."""


@dataclass(frozen=True, slots=True)
class SaveInfo:
    """What the list of saves shows of one."""

    path: Path
    name: str
    automatic: bool
    saved_at: datetime
    """In the local time zone."""
    theme_name: str = ""
    game: str = ""
    """`board`, `bars` or `deal`."""
    players: tuple[str, ...] = ()
    turns: int = 0
    finished: bool = False
    picture: Path | None = None
    problem: str = ""
    """Why it cannot be opened."""


def list_saves() -> list[SaveInfo]:
    """Newest first, with those that cannot be opened."""
    named = [_describe(slot, False) for slot in Slot.all_in(named_folder())]
    automatic = [_describe(slot, True) for slot in Slot.all_in(automatic_folder())]
    return sorted(named + automatic, key=lambda info: info.saved_at, reverse=True)


def game_to_continue() -> SaveInfo | None:
    return next((info for info in list_saves() if not info.finished and not info.problem), None)


def load(save: Path | str) -> tuple[Match, str]:
    """Opens a file, or the save of that name. The text says so if it fell back to the autosave before."""
    return Slot(find(save)).read(read_match)


def find(save: Path | str) -> Path:
    """The file of a save that is given by its path or its name."""
    if isinstance(save, Path) or os.path.isfile(save):  # noqa: PTH113  (`Path` raises if a name is too long.)
        return Path(save).absolute()
    saves = list_saves()
    for info in sorted(saves, key=lambda info: info.name != save):
        if save.casefold() in (info.name.casefold(), info.path.name.casefold(), info.path.stem.casefold()):
            return info.path
    raise SaveError(f"There is no save called '{save}'.{did_you_mean(save, (info.name for info in saves))}")


def save_as(match: Match, name: str, picture: bytes | None = None, replace: bool = False) -> Path:
    """Raises `SaveExists` if the name is taken, unless told to replace, and `SaveError` if it cannot be written."""
    name = name.strip() or match.theme.name
    slot = Slot.named(name)
    try:
        if slot.path.exists():
            if not replace:
                raise SaveExists(f"There is already a save called '{name}'.")
            if _describe(slot, False).problem:
                set_aside(slot.path)
        write_whole(slot.path, to_bytes(match, name))
    except OSError as error:
        raise SaveError(f"The game could not be saved in {slot.path.parent}: {why(error)}.") from error
    remove(slot.picture)
    if picture:
        with suppress(OSError):
            write_whole(slot.picture, picture)
    return slot.path


def delete(info: SaveInfo) -> None:
    try:
        if not Slot(info.path).delete():
            raise SaveError("That game is being played, so its autosave cannot be deleted.")
    except OSError as error:
        raise SaveError(f"'{info.name}' could not be deleted: {why(error)}.") from error


def _describe(slot: Slot, automatic: bool) -> SaveInfo:
    plain_name = "Autosave" if automatic else slot.path.stem
    try:
        about, _ = slot.read(read_about)
    except SaveError as error:
        return SaveInfo(slot.path, plain_name, automatic, _changed_at(slot.path), problem=str(error))
    return SaveInfo(
        slot.path,
        about.name or plain_name,
        automatic,
        about.when,
        about.theme_name,
        about.game,
        about.players,
        about.turns,
        about.finished,
        slot.picture if slot.picture.is_file() else None,
    )


def _changed_at(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime).astimezone()
    except (OSError, ValueError, OverflowError):
        return datetime.now().astimezone()
