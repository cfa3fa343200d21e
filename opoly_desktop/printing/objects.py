"""A PDF's objects, on reportlab's lower layer. Its own canvas cannot set shaped glyphs, or mask a JPEG."""

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc

Reference = Any


def numbers(*values: float) -> str:
    return " ".join(f"{value:.4f}".rstrip("0").rstrip(".") for value in values)


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def string(text: str) -> str:
    """In hexadecimal, so that nothing a user wrote can be taken for an instruction."""
    return f"<feff{utf16(text)}>"


def _typed(value: object) -> object:
    """A `str` is PDF source, such as `/Name`."""
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _typed(entry) for key, entry in value.items()})
    if isinstance(value, list):
        return pdfdoc.PDFArray([_typed(entry) for entry in value])
    return value


class Objects:
    def __init__(self) -> None:
        self._file = pdfdoc.PDFDocument(pdfVersion=(1, 5), lang="en-GB")
        self.pages: Reference = self._file.Reference(self._file.Pages)

    def named(self, name: str) -> Reference:
        """The object need not have been added yet."""
        return pdfdoc.PDFObjectReference(name)

    def add(self, entries: dict[str, object], name: str | None = None) -> Reference:
        return self._file.Reference(_typed(entries), name)

    def add_stream(self, data: bytes, entries: dict[str, object], name: str | None = None) -> Reference:
        if "Filter" not in entries:
            data, entries = zlib.compress(data), entries | {"Filter": "/FlateDecode"}
        return self._file.Reference(pdfdoc.PDFStream(_typed(entries), data), name)

    def add_page(self, entries: dict[str, object]) -> Reference:
        page = self.add({"Type": "/Page", "Parent": self.pages, **entries})
        self._file.Pages.addPage(page)
        return page

    def finish(self, title: str, bookmarks: list[tuple[str, Reference]]) -> bytes:
        marks = [self.named(f"Bookmark{place}") for place in range(len(bookmarks))]
        outline = self.add({"First": marks[0], "Last": marks[-1], "Count": len(marks)})
        for place, (label, page) in enumerate(bookmarks):
            sides = ("Prev", place - 1), ("Next", place + 1)
            neighbours = {side: marks[other] for side, other in sides if 0 <= other < len(marks)}
            self.add(
                {"Title": string(label), "Parent": outline, "Dest": [page, "/Fit"], **neighbours}, marks[place].name
            )
        self._file.Catalog.Outlines = outline
        self._file.Catalog.ViewerPreferences = _typed({"PrintScaling": "/None"})
        self._file.info = _typed({"Title": string(title), "Creator": string("Opoly")})
        return bytes(self._file.format())
