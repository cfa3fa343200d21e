"""Reading and writing single files, and the names that they go by."""

import codecs
import os
import re
import tempfile
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from opoly_desktop.errors import InputError
from opoly_desktop.files import WINDOWS_DEVICE, write_whole
from opoly_desktop.themes import limits

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, most: int) -> bytes:
    check_size(path, most)
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path.name} cannot be read: {error.strerror}.") from None


def check_size(path: Path, most: int) -> None:
    """Also refuses a pipe or a device, which would never end."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        raise InputError(f"There is no file {path}.")
    if path.stat().st_size > most:
        raise InputError(f"{path.name} is over the limit of {most // limits.MEGABYTE} MB. Make it smaller.")


def decode(data: bytes) -> str:
    """Text as any editor saves it, with every line ended by a line feed."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data.count(0) > len(data) // 4:
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    return re.sub(r"\r\r?\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a"))


def unfenced(text: str) -> str:
    """Without the ``` lines that come along when an example is copied. The other lines keep their numbers."""
    return re.sub(r"(?m)^```\w* *$", "", text)


def write_atomically(path: Path, data: bytes) -> None:
    """A reader sees the old file or the new one, never a part."""
    try:
        write_whole(path, data)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None


def write_folder(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """A new folder, which appears whole or not at all."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=path.parent) as scratch:
            draft = Path(scratch, "draft")
            for file, data in files:
                (draft / file).parent.mkdir(parents=True, exist_ok=True)
                (draft / file).write_bytes(data)
            draft.rename(path)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None


def slug(name: str) -> str:
    """`Café d'Or` is `cafe-dor`. Letters of every script are kept."""
    if not name.isascii():
        name = re.sub("[\u0300-\u036f’]", "", unicodedata.normalize("NFKD", name))
        name = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in name)
    return re.sub(
        r"[^a-z0-9\x80-\U0010ffff]+", "-", unicodedata.normalize("NFC", name.casefold()).replace("'", "")
    ).strip("-")


@lru_cache(maxsize=2048)
def loosely(name: str) -> str:
    """Equal for names that differ only in case, accents, spaces and punctuation."""
    return slug(name).replace("-", "") or name


def before_copying(stem: str) -> str:
    """`The Downs (1)` and `The Downs - Copy` are what computers call a second `The Downs`."""
    return re.sub(r"(?i)(?: ?\(\d{1,3}\)|(?: -)? copy(?: \d{1,3})?)+$", "", stem) or stem


def file_name(name: str) -> str:
    """A name that is safe for a file or a folder on every system."""
    safe = slug(name)[:50].strip("-") or "theme"
    return f"{safe}-1" if WINDOWS_DEVICE.fullmatch(safe) else safe


def folder_name(name: str) -> str:
    """The name itself, if every system can have it."""
    unsafe = re.search(r'[<>:"/\\|?*]|^[.-]|\.$', name) or WINDOWS_DEVICE.fullmatch(name.partition(".")[0])
    return file_name(name) if unsafe else name
