"""Bringing in a list of places, from a file or the clipboard."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.app import App
from opoly_desktop.ui.board.desk import draw_note
from opoly_desktop.ui.editor.browser import Browser
from opoly_desktop.ui.editor.dropping import TABLES
from opoly_desktop.ui.editor.targets import runs
from opoly_desktop.ui.widgets import Button, Ui


class ListBrowser(Browser):
    def __init__(self, app: App, theme: Theme, choose: Callable[[list[Path]], object]) -> None:
        super().__init__(app, theme, "A list of places", TABLES, choose)

    def _draw_extras(self, ui: Ui, body: Box) -> Box:
        slip, body = body.cut("top", 68, 2 * GAP)
        paste, slip = slip.cut("right", 200, GAP)
        order = ", the cheapest first" * bool(self.theme.board.deeds)
        text = f"Up to {len(runs(self.theme)[0])} names, one to a line{order}.\n"
        draw_note(ui, slip, text + "Copy them from anywhere, or choose a .txt or .csv file.", ui.colours.accent, "list")
        key = "ctrl+v" * (not ui.input.typing)  # In the search, it pastes a path.
        ui.button(paste, Button("Paste a list", self._paste, "clipboard-paste", key), "chosen")
        return body

    def _paste(self) -> None:
        text = ""
        with suppress(pygame.error):  # Some systems have no clipboard.
            text = pygame.scrap.get_text()
        if len(text.strip().splitlines()) < 2:
            self.app.refuse("Copy some names first, one to a line.")
            return
        with TemporaryDirectory() as folder:
            (table := Path(folder) / "Pasted.txt").write_bytes(text.encode(errors="replace"))
            self._finish([table])
