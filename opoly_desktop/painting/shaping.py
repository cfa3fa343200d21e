"""One line of any script, as glyphs in the order that they are drawn."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb
from bidi import get_display

from opoly_desktop.painting.fonts import Face, with_fallbacks

_RIGHT_TO_LEFT = re.compile(r"([\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200c]+)")
_NAME = re.compile(f"{_RIGHT_TO_LEFT.pattern}(?: +{_RIGHT_TO_LEFT.pattern})*")
_MARK = "\N{LEFT-TO-RIGHT MARK}"
_JOINERS = "\u200c\u200d\ufe0e\ufe0f"
_STAND_IN = "·"

missing: set[str] = set()
"""The characters met so far that no font has, so that the window can say which font to add."""


class Glyph(NamedTuple):
    face: Face
    id: int
    x: float
    y: float
    """In ems, from the start of the baseline. Up is positive."""
    text: str = ""
    """The characters that it and the glyphs after it with none stand for, so that a PDF can be read back."""


class Shaped(NamedTuple):
    glyphs: tuple[Glyph, ...]
    width: float


def printable(text: str) -> str:
    """Composed, and without control characters or lone surrogates."""
    if text.isascii() and text.isprintable():
        return text
    kept = (" " if c.isspace() else c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept))


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters: a letter with its marks, or a joined emoji."""
    found: list[str] = []
    for c in text:
        clings = unicodedata.category(c) in ("Mn", "Mc", "Me", "Cf") or "\U0001f3fb" <= c <= "\U0001f3ff"
        flag = bool(found) and len(found[-1]) == 1 and all("\U0001f1e6" <= h <= "\U0001f1ff" for h in (found[-1], c))
        if found and (clings or flag or found[-1][-1] == "\u200d"):
            found[-1] += c
        else:
            found.append(c)
    return found


@lru_cache(maxsize=4096)
def shape(text: str, face: Face) -> Shaped:
    glyphs: list[Glyph] = []
    pen = 0.0
    for run, run_face, direction in _runs(printable(text), face):
        buffer = hb.Buffer()
        buffer.add_str(run)
        buffer.guess_segment_properties()
        buffer.direction = direction
        hb.shape(run_face.font, buffer)
        starts = sorted({info.cluster for info in buffer.glyph_infos})
        texts = {start: run[start:end] for start, end in pairwise([*starts, len(run)])}
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            em = run_face.units
            x, y = pen + place.x_offset / em, place.y_offset / em
            glyphs.append(Glyph(run_face, info.codepoint, x, y, texts.pop(info.cluster, "")))
            pen += place.x_advance / em
    return Shaped(tuple(glyphs), pen)


def _runs(text: str, face: Face) -> Iterator[tuple[str, Face, str]]:
    """From left to right, each in one face and one direction, its characters in reading order."""
    if text.isascii() and face.has_ascii:
        yield from [(text, face, "ltr")] if text else []
        return
    if _RIGHT_TO_LEFT.search(text):
        # Our sentences are English whatever name opens them; a name on its own follows its script.
        has_latin = any(unicodedata.bidirectional(c) == "L" for c in text)
        if has_latin:  # A mark after each name keeps the sum that follows from being drawn into it.
            text = _NAME.sub(lambda name: name[0] + _MARK, text)
        text = str(get_display(text, base_dir="L" if has_latin else None)).replace(_MARK, "")
    for place, part in enumerate(_RIGHT_TO_LEFT.split(text)):
        backwards = place % 2 == 1
        pieces = [piece for word in re.split("( )", part[::-1] if backwards else part) for piece in _dress(word, face)]
        runs = [("".join(piece for piece, _ in group), key) for key, group in groupby(pieces, key=lambda p: p[1])]
        for run, run_face in reversed(runs) if backwards else runs:
            yield run, run_face, "rtl" if backwards else "ltr"


def _dress(word: str, face: Face) -> list[tuple[str, Face]]:
    """A word keeps to one face if any has all of it."""
    if not word:
        return []
    if whole := _face_for(word, face):
        return [(word, whole)]
    pieces = []
    for cluster in clusters(word):
        found = _face_for(cluster, face)
        if not found:
            missing.add(cluster[0])
        pieces.append((cluster, found) if found else (_STAND_IN, _face_for(_STAND_IN, face) or face))
    return pieces


def _face_for(text: str, face: Face) -> Face | None:
    needed = [c for c in text if c not in _JOINERS and unicodedata.category(c) != "Cf"]
    able = (candidate for candidate in with_fallbacks(face) if all(map(candidate.has, needed)))
    if "\ufe0f" in text:  # The writer asked for the colour form.
        return min(able, key=lambda candidate: not candidate.coloured, default=None)
    return next(able, None)
