"""Files that are dropped on the editor or chosen for it: photographs, and tables of places."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from opoly_desktop.errors import InputError
from opoly_desktop.themes.folder import PICTURES, main_file
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.editor.browser import listing
from opoly_desktop.ui.editor.targets import Target, namesake, share_out
from opoly_desktop.ui.editor.workshop import Workshop, mistakes_in
from opoly_desktop.words.wording import counted

TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
"""A whole workbook is listed too, so that its owner is told how to save it."""
_MOST_TOLD = 3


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
        if len(photographs) > 1 and (news := _where_they_went(shop.theme, photographs, shared)):
            shop.app.advise(news)
    for target, path in shared.items():
        shop.add_photograph(target, path)
    return list(shared)


def _where_they_went(theme: Theme, photographs: Sequence[Path], shared: dict[Target, Path]) -> str:
    """Of those that did not simply go to what they are named after."""
    strays = [f"{path.name} to {to.name(theme)}" for to, path in shared.items() if not namesake(theme, path)]
    left = {path: namesake(theme, path) for path in photographs if path not in shared.values()}
    beaten = [f"{to.name(theme)} has {shared[to].name}, not {path.name}" for path, to in left.items() if to]
    homeless = len(left) - len(beaten)
    news = (
        f"Not named after anything, so sent to the next free places: {_a_few(strays)}." * bool(strays),
        f"{_a_few(beaten)}." * bool(beaten),
        f"There was no free space for {counted(homeless, 'photograph')}. Drop one on a space to swap it."
        * bool(homeless),
    )
    return " ".join(filter(None, news))


def _a_few(things: list[str]) -> str:
    more = len(things) - _MOST_TOLD
    return "; ".join(things[:_MOST_TOLD] + [f"and {more} more"] * (more > 0))


def _take_table(shop: Workshop, table: Path) -> None:
    try:
        notes = shop.file.set_places(table)
    except InputError as error:
        shop.app.routes.complain("That list cannot be used", InputError("\n".join(mistakes_in(error))))
    else:
        shop.reopen_field()
        shop.app.speaker.play("build")
        shop.app.advise(" ".join(notes))
