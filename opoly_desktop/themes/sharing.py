"""Sending a theme to a friend, and installing one that a friend has sent."""

import io
import zipfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path, PurePosixPath

from opoly_desktop.errors import InputError
from opoly_desktop.themes import limits, pictures
from opoly_desktop.themes.files import file_name, read_bytes, write_atomically, write_folder
from opoly_desktop.themes.folder import EXTENDED, PICTURES
from opoly_desktop.themes.loading import Loaded, load, load_theme, read_text
from opoly_desktop.themes.media import assets
from opoly_desktop.themes.model import Theme
from opoly_desktop.themes.sources import by_name, locate, own_themes


def export(source: str | Path, output: Path | None = None) -> Path:
    """Packs the theme into a zip, and returns where. By default it is named after the theme, beside no other."""
    loaded = load(*locate(source))
    name = file_name(loaded.theme.name)
    if output is None or output.is_dir():
        choices = ((output or Path()) / f"{name}{ending}.zip" for ending in _endings())
        output = next(choice for choice in choices if not choice.exists())
    elif output.suffix.lower() != ".zip":
        raise InputError(f"The name of a packed theme ends in .zip, and {output} does not.")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file, data in contents(loaded, clean=True).items():
            archive.writestr(f"{name}/{file}", data)
    write_atomically(output, packed.getvalue())
    return output


def install(path: str | Path) -> Theme:
    """Copies a zip, folder or file among the user's themes, never over another. Raises `InputError`."""
    source, folder = locate(Path(path))
    loaded = load(source, folder)
    if folder.root.parent == own_themes().resolve():
        return loaded.theme
    files = contents(loaded, clean=False)
    for ending in _endings():
        name = file_name(loaded.theme.name) + ending
        home = own_themes() / name
        if not (home.exists() or by_name(name)):
            write_folder(home, files.items())
            break
        if all((home / file).is_file() and (home / file).read_bytes() == data for file, data in files.items()):
            break
    return load_theme(home)


def _endings() -> Iterator[str]:
    return (f"-{number}" if number > 1 else "" for number in count(1))


def contents(loaded: Loaded, clean: bool) -> dict[str, bytes]:
    """The files that the theme uses and no others, with any of the user's themes that it extends."""
    files: dict[str, bytes] = {}
    prefix = ""
    for depth, folder in enumerate(loaded.draft.folders):
        if depth and folder.shipped_as:
            break
        prefix += f"{EXTENDED}/{folder.root.name}/" if depth else ""
        files[f"{prefix}theme.yaml"] = read_text(folder).encode()
        used = folder.asked_for | {asset.file for asset in assets(loaded.theme) if asset.home == folder.home}
        for file in sorted(used):
            if clean and file.lower().endswith(PICTURES) and not folder.shipped_as:
                data, suffix = pictures.cleaned(folder.root / file)
                fitting = str(PurePosixPath(file).with_suffix(suffix))
                files[prefix + (file if fitting in used or prefix + fitting in files else fitting)] = data
            else:
                files[prefix + file] = read_bytes(folder.root / file, limits.FILE_BYTES)
    return files
