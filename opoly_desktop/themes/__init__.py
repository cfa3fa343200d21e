"""Reading, checking, extending and writing themes."""

from opoly_desktop.themes.loading import load_theme
from opoly_desktop.themes.model import Theme
from opoly_desktop.themes.problems import Problem, ThemeError
from opoly_desktop.themes.resolved import summary
from opoly_desktop.themes.sharing import export, install
from opoly_desktop.themes.sources import available

__all__ = ["Problem", "Theme", "ThemeError", "available", "export", "install", "load_theme", "summary"]
