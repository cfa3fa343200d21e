"""Finds a theme by its name, folder, file or zip."""

import os
from pathlib import Path

from opoly_desktop.errors import did_you_mean
from opoly_desktop.folders import shipped, user_folder
from opoly_desktop.games.rules import RULE_SETS
from opoly_desktop.themes.files import loosely
from opoly_desktop.themes.folder import EXTENDED, Folder, main_file
from opoly_desktop.themes.problems import ThemeError, quoted


def own_themes() -> Path:
    """Where the user's themes are installed. It may not exist yet."""
    return user_folder() / "themes"


def shipped_names() -> list[str]:
    """In the order of the rule sets."""
    names = [folder.name for folder in _themes_in(shipped("themes"))]
    return [name for name in RULE_SETS if name in names] + [name for name in names if name not in RULE_SETS]


def available() -> list[str]:
    """What `load_theme` takes for each shipped theme, and then for each of the user's."""
    return shipped_names() + [str(folder) for folder in _themes_in(own_themes())]


def _themes_in(folder: Path) -> list[Path]:
    try:
        return [each for each in sorted(folder.iterdir()) if not each.name.startswith(".") and main_file(each)]
    except OSError:
        return []


def by_name(name: str, extended_by: Folder | None = None) -> Folder | None:
    """A shipped theme, one that came packed with the theme that extends it, or an installed one."""
    for known in shipped_names():
        if loosely(name) == known:
            return Folder(shipped("themes") / known / "theme.yaml", shipped_as=known)
    packed = (
        [each for each in _themes_in(extended_by.root / EXTENDED) if extended_by.holds(each)] if extended_by else []
    )
    installed = sorted(_themes_in(own_themes()), key=lambda folder: folder.name != name)
    for folder in packed + installed:
        if loosely(folder.name) == loosely(name) and (main := main_file(folder)):
            return Folder(main)
    return None


def is_a_path(text: str) -> bool:
    return "/" in text or "\\" in text or text.startswith(".")


def no_such_theme(name: str) -> str:
    names = [Path(source).name for source in available()]
    return f"There is no theme {quoted(name)}.{did_you_mean(name, names)} The themes are: {', '.join(names)}."


def locate(source: str | Path) -> tuple[str, Folder]:
    """What loads the theme again, and its folder. Raises `ThemeError`."""
    path = Path(source)
    named = by_name(source) if isinstance(source, str) and not is_a_path(source) else None
    if named and (named.shipped_as == source or not (main_file(path) or os.path.isfile(path))):  # noqa: PTH113
        return named.home, named
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        missing = f"There is no theme at {source}: no such file or folder."
        raise ThemeError(message=missing if is_a_path(str(source)) else no_such_theme(str(source)))
    if path.is_dir():
        if not (main := main_file(path)):
            raise ThemeError(message=f"The folder {source} has no theme.yaml. 'opoly new' makes a theme.")
        return str(path.resolve()), Folder(main)
    if path.suffix.lower() == ".zip":
        from opoly_desktop.themes.zips import unpacked

        return str(path.resolve()), unpacked(path)
    return str(path.resolve()), Folder(path.resolve() if path.is_symlink() else path)
