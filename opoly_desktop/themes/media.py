"""Checks the pictures, sounds and fonts that a user's theme brings."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from opoly_desktop.errors import InputError
from opoly_desktop.themes import limits, pictures
from opoly_desktop.themes.draft import Draft
from opoly_desktop.themes.files import check_size
from opoly_desktop.themes.folder import FONT_FILES, PICTURES
from opoly_desktop.themes.model import Asset, Theme
from opoly_desktop.themes.problems import Place

_FONT_MARKS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_SOUND_MARKS = (b"RIFF", b"OggS", b"fLaC", b"ID3", b"\xff")


def assets(theme: Theme) -> Iterator[Asset]:
    """Every file that the theme uses, once."""
    used = [
        *(each.picture for each in theme.spaces),
        *(each.picture for each in theme.tokens),
        *(picture for deck in theme.decks.values() for picture in (deck.emblem, deck.back, deck.face)),
        *theme.art.values(),
        *theme.sounds.values(),
        theme.display_font.file,
        theme.text_font.file,
    ]
    return filter(None, dict.fromkeys(used))


def check_media(theme: Theme, draft: Draft, thorough: bool) -> None:
    """Unless `thorough`, it reads no more of a file than it must. Shipped files are never opened."""
    folders = {folder.home: folder for folder in draft.folders if not folder.shipped_as}
    for asset in assets(theme):
        if folder := folders.get(asset.home):
            try:
                if not folder.holds(asset.path):
                    raise InputError("This is a link to a file outside the theme's folder. Put the file itself there.")
                check_size(asset.path, limits.FILE_BYTES)
                _glance(asset.path)
                if thorough and asset.file.lower().endswith(PICTURES):
                    pictures.render(asset.path, 32)
            except InputError as error:
                draft.report.mistake(Place(str(folder.shown / asset.file)), str(error))


def _glance(path: Path) -> None:
    status = path.stat()
    _glance_once(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1024)
def _glance_once(path: Path, *version: int) -> None:
    if path.suffix.lower() in PICTURES:
        return pictures.check(path)
    what, marks = ("font", _FONT_MARKS) if path.suffix.lower() in FONT_FILES else ("sound", _SOUND_MARKS)
    try:
        with path.open("rb") as file:
            if not file.read(4).startswith(marks):
                raise InputError(f"{path.name} is not a {what}, or is damaged. Save it again.")
    except OSError as error:
        raise InputError(f"{path.name} cannot be read: {error.strerror}.") from None
