"""Where the shipped files and the user's files live."""

import os
from functools import cache
from importlib import resources
from pathlib import Path

import platformdirs


@cache
def shipped(name: str) -> Path:
    """`assets` or `themes`: inside the package once installed, beside it in a checkout."""
    package = Path(str(resources.files("opoly_desktop")))
    inside = package / "data" / name
    return inside if inside.is_dir() else package.parent / name


def user_folder() -> Path:
    """Saves, settings and own themes. It may not exist yet."""
    home = os.environ.get("OPOLY_HOME")
    return Path(home).absolute() if home else platformdirs.user_data_path("Opoly", appauthor=False)


def cache_folder() -> Path:
    """Rendered pictures, safe to delete. It may not exist yet."""
    if cache := os.environ.get("OPOLY_CACHE"):
        return Path(cache).absolute()
    return user_folder() / "cache" if os.environ.get("OPOLY_HOME") else platformdirs.user_cache_path("Opoly", False)
