"""The changes that the editor makes, written to the same file that people edit by hand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from opoly_desktop.errors import InputError
from opoly_desktop.themes import limits, pictures
from opoly_desktop.themes.document import parse
from opoly_desktop.themes.files import file_name, read_bytes, write_atomically
from opoly_desktop.themes.folder import Folder
from opoly_desktop.themes.loading import load, read_text
from opoly_desktop.themes.model import Theme
from opoly_desktop.themes.outline import Outline, opened, put, section
from opoly_desktop.themes.places import read_places
from opoly_desktop.themes.rewriting import Rewriter, on_one_line, scalar
from opoly_desktop.themes.shapes import Number, tidy
from opoly_desktop.themes.sources import locate
from opoly_desktop.themes.starter import fill, regroup

Picture = Path | tuple[bytes, str]
"""A file, or what `pictures.cleaned` has already made of one."""


class _Step(NamedTuple):
    before: bytes
    after: bytes
    photograph: Path | None


class ThemeFile:
    """A theme of the user's own. After each change, `theme` is the theme as it now is.

    A change that would leave a mistake raises `InputError` and writes nothing; for a `ThemeError`, show the `message`
    of its first problem. The file is read afresh each time, so changes made by hand in between are kept.
    """

    def __init__(self, source: str | Path) -> None:
        self._source, folder = locate(source)
        if folder.shipped_as or self._source.lower().endswith(".zip"):
            raise InputError("A shipped theme or a zip cannot be changed. Start a new theme from it.")
        self.path = folder.main
        self.theme: Theme = load(self._source, folder).theme
        self._steps: list[_Step] = []

    def set_name(self, name: str) -> None:
        with self._editing() as edit:
            put(edit.top, "name", name)

    def set_currency(self, currency: str) -> None:
        with self._editing() as edit:
            put(edit.top, "currency", currency)

    def set_places(self, table: Path) -> tuple[int, list[str]]:
        """Lays a spreadsheet's places round the board, as one change. Returns how many, and notes for the user."""
        with self._editing() as edit:
            filled, notes = fill(edit.theme, read_places(table))
            grouped, new_groups = regroup(edit.theme, filled)
            for at, row in sorted(filled.items()):
                edit.rename_space(at, row.name)
                if row.price and at in edit.theme.board.deeds:
                    edit.set_price(at, row.price)
                if at in grouped:
                    put(edit.space(at), "group", grouped[at])
            for group, keys in new_groups.items():
                for key, value in keys.items():
                    put(edit.group(group), key, value)
        return len(filled), notes

    def set_task(self, at: int, text: str) -> None:
        with self._editing() as edit:
            put(edit.space(at), "text", text)

    def rename_group(self, group: str, name: str) -> None:
        with self._editing() as edit:
            put(edit.group(group), "name", name)

    def rename_deck(self, deck: str, name: str) -> None:
        with self._editing() as edit:
            put(edit.deck(deck), "name", name)

    def set_token_colour(self, number: int, colour: str) -> None:
        with self._editing() as edit:
            put(edit.token(number), "colour", colour)

    def rename_space(self, at: int, name: str) -> None:
        with self._editing() as edit:
            edit.rename_space(at, name)

    def set_price(self, at: int, price: int | str) -> None:
        """A deed's price, which its rents follow, or the amount of a tax or a lotto."""
        with self._editing() as edit:
            edit.set_price(at, Number(1).parse(str(price)))

    def set_group_colour(self, group: str, colour: str) -> None:
        """Bars have the colour of the token that owns them."""
        with self._editing() as edit:
            put(edit.group(group), "colour", colour)

    def set_space_picture(self, at: int, picture: Picture) -> None:
        self._add_picture(picture, "spaces", self.theme.spaces[at].name, lambda edit: edit.space(at), "picture")

    def set_token_picture(self, number: int, picture: Picture) -> None:
        self._add_picture(picture, "tokens", self.theme.tokens[number].name, lambda edit: edit.token(number), "picture")

    def set_centre_picture(self, picture: Picture) -> None:
        self._add_picture(picture, "", "centre", lambda edit: section(edit.top, "art"), "centre")

    def set_card(self, deck: str, number: int, text: str | None = None, effect: str | None = None) -> None:
        with self._editing() as edit:
            card = opened(*edit.card(deck, number), "effect")
            for key, value in ("effect", effect), ("text", text):
                if value is not None:
                    put(card, key, value)

    def add_card(self, deck: str, text: str, effect: str) -> None:
        with self._editing() as edit:
            edit.add_card(deck, on_one_line({"effect": tidy(effect), "text": tidy(text)}))

    def remove_card(self, deck: str, number: int) -> None:
        with self._editing() as edit:
            edit.remove_card(deck, number)

    def rename_token(self, number: int, name: str) -> None:
        with self._editing() as edit:
            edit.rename_token(number, name)

    def add_token(self, name: str) -> None:
        with self._editing() as edit:
            edit.tokens().append(scalar(tidy(name)))

    def remove_token(self, number: int) -> None:
        with self._editing() as edit:
            del edit.tokens()[number]

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    def undo(self) -> None:
        """Takes back the last change, unless the file has since been changed by hand."""
        if not self._steps:
            raise InputError("There is nothing to undo.")
        before, after, photograph = self._steps[-1]
        if read_bytes(self.path, limits.TEXT_BYTES) != after:
            self._steps.clear()
            raise InputError(f"{self.path.name} has been changed by hand since, and undoing would lose that.")
        write_atomically(self.path, before)
        self._steps.pop()
        _remove(photograph)
        self.theme = load(self._source, Folder(self.path)).theme

    @contextmanager
    def _editing(self, photograph: Path | None = None) -> Iterator[Outline]:
        folder, before = Folder(self.path), read_bytes(self.path, limits.TEXT_BYTES)
        text = read_text(folder)
        rewriter = Rewriter(parse(text, folder.main_shown)[1])
        yield Outline(rewriter.data, *load(self._source, folder, text))
        text = rewriter.text()
        theme = load(self._source, folder, text).theme
        after = text.replace("\n", "\r\n" if b"\r\n" in before else "\n").encode()
        if after != before:
            write_atomically(self.path, after)
            self._steps.append(_Step(before, after, photograph))
        self.theme = theme

    def _add_picture(self, picture: Picture, role: str, name: str, entry: Callable[[Outline], Any], key: str) -> None:
        """The theme gets its own copy, of a sensible size and with no location data."""
        data, suffix = pictures.cleaned(picture) if isinstance(picture, Path) else picture
        files = (Path("art", role, f"{file_name(name)}-{number}{suffix}") for number in count(1))
        file = next(file for file in files if not (self.path.parent / file).exists())
        copy = self.path.parent / file
        if not Folder(self.path).holds(copy):
            raise InputError("The theme's art folder is a link that leads outside it. Put the folder itself there.")
        write_atomically(copy, data)
        try:
            with self._editing(copy) as edit:
                put(entry(edit), key, file.as_posix())
        except InputError:
            _remove(copy)
            raise


def _remove(file: Path | None) -> None:
    if file:
        with suppress(OSError):
            file.unlink()
