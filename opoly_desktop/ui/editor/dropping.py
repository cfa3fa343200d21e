"""Files that are dropped on the editor or chosen for it: photographs, and tables of places."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from opoly_desktop.errors import InputError
from opoly_desktop.themes.folder import PICTURES, main_file
from opoly_desktop.ui.editor.browser import listing
from opoly_desktop.ui.editor.targets import Target, share_out
from opoly_desktop.ui.editor.workshop import Workshop, mistakes_in
from opoly_desktop.words.wording import counted

TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
"""A whole workbook is listed too, so that its owner is told how to save it."""


def usable_files(path: Path) -> list[Path]:
    """The file itself, or the photographs in a folder that is not a theme."""
    if path.suffix.lower() in PICTURES + TABLES and not path.is_dir():
        return [path]
    with suppress(OSError):
        if not main_file(path):
            return listing(path, PICTURES)[1]
    return []


def take_files(shop: Workshop, files: Sequence[Path], selected: Target, aimed_at: Target | None = None) -> list[Target]:
    """Tables come first, so that photographs find the new names. Returns where the photographs are going."""
    shop.settle()
    for table in (file for file in files if file.suffix.lower() in TABLES):
        _take_table(shop, table)
    photographs = [file for file in files if file.suffix.lower() in PICTURES]
    if aimed_at and len(photographs) == 1:
        shared = {aimed_at: photographs[0]}
    else:
        shared = share_out(shop.theme, photographs, aimed_at or selected)
    for target, path in shared.items():
        shop.add_photograph(target, path)
    if left := len(photographs) - len(shared):
        shop.app.notify(f"There was no free space for {counted(left, 'photograph')}. Drop one on a space to swap it.")
    return list(shared)


def _take_table(shop: Workshop, table: Path) -> None:
    try:
        count, notes = shop.file.set_places(table)
    except InputError as error:
        shop.app.routes.complain("That list cannot be used", InputError("\n".join(mistakes_in(error))))
    else:
        shop.reopen_field()
        shop.app.speaker.play("build")
        shop.app.notify(" ".join([f"{counted(count, 'name')} went on the board.", *notes]))
