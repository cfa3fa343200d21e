"""The changes that the editor makes, written to the same file that people edit by hand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from opoly_desktop.errors import InputError
from opoly_desktop.themes import limits, pictures
from opoly_desktop.themes.files import file_name, read_bytes, write_atomically
from opoly_desktop.themes.folder import PHOTOS, Folder
from opoly_desktop.themes.loading import load, read_text
from opoly_desktop.themes.model import Asset, Theme
from opoly_desktop.themes.outline import Outline, opened, put, put_text, section, take_out
from opoly_desktop.themes.places import read_places
from opoly_desktop.themes.proofing import proofread
from opoly_desktop.themes.rewriting import Rewriter, on_one_line, scalar
from opoly_desktop.themes.shapes import Number, tidy
from opoly_desktop.themes.sources import locate
from opoly_desktop.themes.starter import fill, regroup

Picture = Path | tuple[bytes, str]
"""A file, or what `pictures.cleaned` has already made of one."""
_Finder = Callable[[Outline], Any]


class _Step(NamedTuple):
    before: bytes
    after: bytes
    photograph: Path | None
    """One that was added, or where one that was removed is now."""
    removed_from: Path | None = None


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

    def set_about(self, about: str) -> None:
        with self._editing() as edit:
            if about.strip():
                put(edit.top, "about", about)
            else:
                take_out(edit.top, "about")

    def set_currency(self, currency: str) -> None:
        with self._editing() as edit:
            put(edit.top, "currency", currency)

    def set_places(self, table: Path) -> list[str]:
        """Lays a spreadsheet's places round the board, as one change. Returns notes for the user."""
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
        return notes

    def set_task(self, at: int, text: str, number: int = 0) -> None:
        """One of a space's texts. The number after the last adds one, and an empty text takes one away."""
        with self._editing() as edit:
            put_text(edit.space(at), "text", edit.theme.spaces[at].texts, number, tidy(text))

    def set_task_effect(self, at: int, effect: str) -> None:
        with self._editing() as edit:
            put(edit.space(at), "effect", effect)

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

    def set_space_picture(self, at: int, picture: Picture | None) -> None:
        """`None` takes the theme's own picture off, here and in the next two."""
        look = self.theme.spaces[at]
        self._set_picture(picture, look.name, look.picture, lambda edit: edit.space(at), "picture")

    def set_token_picture(self, number: int, picture: Picture | None) -> None:
        token = self.theme.tokens[number]
        self._set_picture(picture, token.name, token.picture, lambda edit: edit.token(number), "picture")

    def set_centre_picture(self, picture: Picture | None) -> None:
        old = self.theme.art.get("centre")
        self._set_picture(picture, "centre", old, lambda edit: section(edit.top, "art"), "centre")

    def owns(self, picture: Asset | None) -> bool:
        return picture is not None and picture.home == str(self.path.parent)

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
        before, after, photograph, removed_from = self._steps[-1]
        if read_bytes(self.path, limits.TEXT_BYTES) != after:
            self._steps.clear()
            raise InputError(f"{self.path.name} has been changed by hand since, and undoing would lose that.")
        if photograph and removed_from:
            _move(photograph, removed_from)
        else:
            write_atomically(self.path, before)
            _remove(photograph)
        self._steps.pop()
        self.theme = load(self._source, Folder(self.path)).theme

    @contextmanager
    def _editing(self, photograph: Path | None = None) -> Iterator[Outline]:
        folder, before = Folder(self.path), read_bytes(self.path, limits.TEXT_BYTES)
        text = read_text(folder)
        loaded = load(self._source, folder, text)
        rewriter = Rewriter(proofread(text, folder.main_shown).text)
        yield Outline(rewriter.data, *loaded)
        text = rewriter.text()
        theme = load(self._source, folder, text).theme
        after = text.replace("\n", "\r\n" if b"\r\n" in before else "\n").encode()
        if after != before:
            write_atomically(self.path, after)
            self._steps.append(_Step(before, after, photograph))
        self.theme = theme

    def _set_picture(self, new: Picture | None, name: str, old: Asset | None, entry: _Finder, key: str) -> None:
        if new:
            self._add_picture(new, name, entry, key)
        elif not (old and self.owns(old)):
            raise InputError("This picture comes with the game. Drop another on it to change it.")
        elif old.file in load(self._source, Folder(self.path)).draft.folders[0].asked_for:
            with self._editing() as edit:
                take_out(entry(edit), key)
        else:  # It is there by its name alone, and may be the only copy, so it is renamed and not deleted.
            aside, text = _unused(old.path.parent, f"{old.path.stem}-removed", old.path.suffix), self.path.read_bytes()
            _move(old.path, aside)
            self._steps.append(_Step(text, text, aside, old.path))
            self.theme = load(self._source, Folder(self.path)).theme

    def _add_picture(self, picture: Picture, name: str, entry: _Finder, key: str) -> None:
        """The theme gets its own copy, of a sensible size and with no location data."""
        data, suffix = pictures.cleaned(picture) if isinstance(picture, Path) else picture
        copy = _unused(self.path.parent / PHOTOS, f"{file_name(name)}-copy", suffix)
        if not Folder(self.path).holds(copy):
            raise InputError("The theme's photos folder is a link that leads outside it. Put the folder itself there.")
        write_atomically(copy, data)
        try:
            with self._editing(copy) as edit:
                put(entry(edit), key, f"{PHOTOS}/{copy.name}")
        except InputError:
            _remove(copy)
            raise


def _unused(folder: Path, stem: str, suffix: str) -> Path:
    return next(path for number in count(1) if not (path := folder / f"{stem}-{number}{suffix}").exists())


def _move(file: Path, to: Path) -> None:
    if to.exists():
        raise InputError(f"There is another {to.name} now, and this would replace it.")
    try:
        file.rename(to)
    except OSError as error:
        raise InputError(f"{file.name} cannot be renamed: {error.strerror}.") from None


def _remove(file: Path | None) -> None:
    if file:
        with suppress(OSError):
            file.unlink()
