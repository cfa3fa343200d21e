"""Choosing a picture or a table from the disk, without leaving the window."""

import os
import re
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

import platformdirs

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.shaping import printable
from opoly_desktop.themes.folder import PICTURES
from opoly_desktop.themes.likeness import subjects
from opoly_desktop.themes.model import Asset, Theme
from opoly_desktop.ui.app import App
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.menus.dialogues import Dialogue
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import SMALL, Button, Ui

_LONGEST_LABEL = 22
_ICONS = {
    "Pictures": "images",
    "Desktop": "monitor",
    "Downloads": "download",
    "Documents": "file-text",
    "Home": "house",
}


def listing(folder: Path, suffixes: Sequence[str]) -> tuple[list[Path], list[Path]]:
    """The folders and the wanted files, with `2.jpg` before `10.jpg`. Raises `OSError`."""

    def order(path: Path) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(12), path.name.casefold())

    with os.scandir(folder) as found:
        entries = [entry for entry in found if not entry.name.startswith(".")]
    folders = [Path(entry) for entry in entries if os.path.isdir(entry)]  # noqa: PTH112 (it never raises)
    files = [Path(entry) for entry in entries if Path(entry).suffix.lower() in suffixes]
    return sorted(folders, key=order), sorted(set(files) - set(folders), key=order)


def _usual_folders() -> dict[str, Path]:
    folders = {
        "Pictures": platformdirs.user_pictures_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Documents": platformdirs.user_documents_path(),
        "Home": Path.home(),
    }
    return {name: folder for name, folder in folders.items() if folder.is_dir()}


class Browser(Dialogue):
    _last: ClassVar[dict[Sequence[str], Path]] = {}
    """Where each kind of file was last looked for."""

    def __init__(
        self,
        app: App,
        theme: Theme,
        title: str,
        suffixes: tuple[str, ...],
        choose: Callable[[list[Path]], object],
        several: bool = False,
        drawings: Sequence[Path] = (),
    ) -> None:
        super().__init__(app, theme)
        self.title, self.suffixes, self.choose, self.several = title, suffixes, choose, several
        self.usual = _usual_folders()
        self.chosen: list[Path] = []
        self.scroll = Scroll()
        self.sought, self._opened = "", False
        self.drawings = list(drawings)
        """The game's own, which are offered as one more place to look."""
        self.folder = Path.home()
        self.folders: list[Path] = []
        self.files: list[Path] = []
        likely = self._last.get(suffixes), self.usual.get("Pictures" if suffixes == PICTURES else "Documents")
        self._enter(next((folder for folder in likely if folder and folder.is_dir()), self.folder))
        if self.drawings and not self.files:
            self._show_drawings()

    @property
    def _in_drawings(self) -> bool:
        return self.files is self.drawings

    @property
    def _found(self) -> list[Path]:
        """What has every word of the search in its name. A drawing must have it at the start of a word."""
        words = self.sought.casefold().split()
        if self._in_drawings:
            return [path for path in self.files if all(re.search(rf"\b{re.escape(w)}", subjects(path)) for w in words)]
        return [path for path in self.folders + self.files if all(word in path.name.casefold() for word in words)]

    @property
    def question(self) -> Hashable:
        return self.folder, self._in_drawings

    def dropped(self, path: Path) -> bool:
        self.app.pop()
        self.app.input.pointer = (-1, -1)  # It was not aimed at what lies under the dialogue.
        return self.app.scene.dropped(path)

    def draw(self, ui: Ui) -> None:
        side, body = ui.dialogue(self.title, 1060, 670, self.app.pop).cut("left", 170, 2 * GAP)
        self._draw_places(ui, side)
        if self.several:
            every, use = side.cut("bottom", 96)[0].rows(2, GAP)
            none = "There are none in this folder." * (not self.files)
            ui.button(every, Button("Tick them all", self._tick_all, "check-check", why_not=none), "quiet")
            unticked = "Tick some photographs first." * (not self.chosen)
            label, look = (f"Use {len(self.chosen)}", "main") if self.chosen else ("Use them", "quiet")
            ui.button(use, Button(label, partial(self._finish, self.chosen), why_not=unticked, id="Use"), look)
        body = self._draw_extras(ui, body)
        head, body = body.cut("top", 40, GAP)
        search, head = head.cut("right", 290, GAP)
        hint = "Search, or paste a path"
        ui.field(
            "Search",
            search,
            self.sought,
            self._seek,
            hint,
            1000,
            self._go,
            focused=self._in_drawings and not self._opened,
        )
        self._opened = True
        if self._in_drawings:
            ui.say("Pick a drawing, or drop a photograph on this window.", head, "left")
        else:
            self._draw_path(ui, head)
        if not (found := self._found):
            self._draw_emptiness(ui, body)
        height, across = (100, 7) if self._in_drawings else (160, 5)
        for path, box in ui.rows("files", body, found, height, self.scroll, across, GAP):
            self._draw_entry(ui, path, box)

    def _draw_extras(self, ui: Ui, body: Box) -> Box:
        """Returns the room that is left for the files."""
        return body

    def _draw_places(self, ui: Ui, side: Box) -> None:
        if self.drawings:
            box, side = side.cut("top", 40, 2 * GAP)
            ui.button(
                box, Button("Drawings", self._show_drawings, "palette"), "chosen" if self._in_drawings else "quiet"
            )
            label, side = side.cut("top", 26, 4)
            ui.canvas.text("Your photographs", label, 17, ui.colours.ink, "bold", "left", lines=1)
        for (name, folder), box in zip(self.usual.items(), side.rows(len(_ICONS), 6, 40), strict=False):
            look = "chosen" if folder == self.folder and not self._in_drawings else "quiet"
            ui.button(box, Button(name, partial(self._enter, folder), _ICONS[name]), look)

    def _draw_path(self, ui: Ui, head: Box) -> None:
        up, head = head.cut("left", 90, 2 * GAP)
        top = "This is the top." * (self.folder == self.folder.parent)
        ui.button(up, Button("Up", partial(self._enter, self.folder.parent), "arrow-up", "backspace", top), "quiet")
        ui.say("  ›  ".join(_label(part) for part in self.folder.parts[-4:] if part != os.sep), head, "left")

    def _draw_emptiness(self, ui: Ui, box: Box) -> None:
        kind, icon = ("pictures", "images") if self.suffixes == PICTURES else ("lists", "table-2")
        ui.canvas.rect(box, ui.tint(0.05), RADIUS)
        ui.canvas.outline(box, ui.tint(0.25), RADIUS, 2)
        mark, words = box.middle(box.w, 170).cut("top", 88, 2 * GAP)
        ui.canvas.icon(icon, mark.middle(mark.h), ui.soft_ink)
        heading, hint = words.rows(2)
        if self._typed_path():
            ui.heading("Press Enter to open it", heading)
        elif self.sought.strip():
            ui.heading("Nothing here is called that", heading)
            ui.say("Try another word, or another folder.", hint)
        else:
            ui.heading(f"No {kind} in this folder", heading)
            ui.say("Look in another, or drop a file on this window.", hint)

    def _draw_entry(self, ui: Ui, path: Path, box: Box) -> None:
        canvas, is_folder, label = ui.canvas, path in self.folders, _label(path.name)
        act = partial(self._enter if is_folder else self._take, path)
        tip = printable(path.name) * (label != path.name and not self._in_drawings)
        pointed = ui.add(Control(path, box, act, path.name, tip=tip))
        canvas.rect(box, ui.tint(0.16 if pointed else 0.06), RADIUS)
        if self._in_drawings:  # Their files are named after places of ours, and not for what they show.
            canvas.picture(Asset(str(path.parent), path.name), box.inset(GAP))
            return
        name, picture = box.inset(6).cut("bottom", 34, 2)
        is_picture = not is_folder and self.suffixes == PICTURES
        if not (is_picture and canvas.image(Asset(str(path.parent), path.name), picture.w, picture.h)):
            icon = "folder" if is_folder else "image" if is_picture else "table-2"
            canvas.icon(icon, picture.middle(56), ui.soft_ink)
        else:
            canvas.picture(Asset(str(path.parent), path.name), picture, radius=4)
        canvas.text(label, name, SMALL, ui.colours.ink)
        if path in self.chosen:
            canvas.outline(box, ui.colours.accent, RADIUS, 4)
            tick = Box(box.right - 38, box.y + GAP, 30, 30)
            canvas.ellipse(tick, ui.colours.ink)
            canvas.icon("check", tick.inset(5), ui.colours.paper)

    def _seek(self, text: str) -> None:
        self.sought, self.scroll.first = text, 0

    def _typed_path(self) -> Path | None:
        """A file manager copies a path in quotes."""
        path = Path(os.path.expanduser(self.sought.strip().strip("\"'")))  # noqa: PTH111 (it never raises)
        return path if path.is_absolute() else None

    def _go(self) -> None:
        """Enter opens a path, or the one thing that was found."""
        found = self._found
        if not (path := self._typed_path() or (found[0] if len(found) == 1 and self.sought else None)):
            return
        if os.path.isdir(path):  # noqa: PTH112
            self._enter(path)
        elif not os.path.isfile(path):  # noqa: PTH113
            self.app.refuse(f"There is no {_label(path.name)} there.")
        elif path.suffix.lower() not in self.suffixes:
            self.app.refuse(f"{_label(path.name)} is not one of {', '.join(self.suffixes)}.")
        else:
            self._finish([path])

    def _enter(self, folder: Path) -> None:
        try:
            self.folders, self.files = listing(folder, self.suffixes)
        except OSError as error:
            self.app.refuse(f"{folder} cannot be opened: {error.strerror}.")
        else:
            self.folder = self._last[self.suffixes] = folder
            self._seek("")

    def _show_drawings(self) -> None:
        self.folders, self.files = [], self.drawings
        self._seek("")

    def _take(self, path: Path) -> None:
        if not self.several:
            self._finish([path])
        elif path in self.chosen:
            self.chosen.remove(path)
        else:
            self.chosen.append(path)

    def _tick_all(self) -> None:
        self.chosen = list(dict.fromkeys(self.chosen + [path for path in self._found if path in self.files]))

    def _finish(self, paths: list[Path]) -> None:
        self.app.pop()
        self.choose(paths)


def _label(name: str) -> str:
    """A long name keeps its two ends, where files differ."""
    name, half = printable(name), _LONGEST_LABEL // 2
    return name if len(name) <= _LONGEST_LABEL else f"{name[:half]}… {name[-half:]}"
