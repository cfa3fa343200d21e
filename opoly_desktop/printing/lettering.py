"""Shaped glyphs as PDF text that can be read back, in fonts cut down to the glyphs that were used."""

import re
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

import uharfbuzz as hb

from opoly_desktop.errors import InputError
from opoly_desktop.painting.colour import channels
from opoly_desktop.painting.fonts import Face
from opoly_desktop.painting.shaping import Glyph
from opoly_desktop.printing.objects import Objects, numbers, string, utf16

_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "COLR", "CPAL", "SVG ", "STAT", "BASE", "vhea", "vmtx", "VORG")
_MOST_IN_A_BLOCK = 100


def rgb(colour: str) -> str:
    return numbers(*(channel / 255 for channel in channels(colour)[:3]))


class _Font(NamedTuple):
    name: str
    texts: dict[int, str]
    """Each glyph that was used, and what it stands for if it ever stood alone."""


class Lettering:
    def __init__(self) -> None:
        self._fonts: dict[Face, _Font] = {}

    def name(self, face: Face) -> str:
        return self._fonts.setdefault(face, _Font(f"F{len(self._fonts)}", {})).name

    def operators(self, glyphs: Sequence[Glyph], colour: str) -> Iterator[str]:
        """What goes between `BT` and `ET`, when the text matrix is in ems."""
        face, x, y = None, 0.0, 0.0
        for text, cluster in _clusters(glyphs):
            if cluster[0].face is not face:
                face = cluster[0].face
                yield f"/{self.name(face)} 1 Tf"
            texts = self._fonts[face].texts
            layers = [(glyph, *layer) for glyph in cluster for layer in _layers(glyph, colour)]
            alone = bool(text) and len(layers) == 1 and texts.get(layers[0][1], "") in ("", text)
            if alone:
                texts[layers[0][1]] = text
            else:
                yield f"/Span <</ActualText {string(text)}>> BDC"
            for glyph, number, tint in layers:
                texts.setdefault(number, "")
                shown = f"{numbers(glyph.x - x, glyph.y - y)} Td <{number:04x}> Tj"
                yield shown if tint == colour else f"{rgb(tint)} rg {shown} {rgb(colour)} rg"
                x, y = glyph.x, glyph.y
            if not alone:
                yield "EMC"

    def embed(self, objects: Objects) -> None:
        for face, font in self._fonts.items():
            _embed(objects, face, font)


def _clusters(glyphs: Sequence[Glyph]) -> list[tuple[str, list[Glyph]]]:
    """Each character with its glyphs. Dots and accents come last, or a reader would take them for gaps in a word."""
    found: list[tuple[str, list[Glyph]]] = []
    for glyph in glyphs:
        if glyph.text or not found:
            found.append((glyph.text, []))
        found[-1][1].append(glyph)
    marks: list[tuple[str, list[Glyph]]] = []
    for _, cluster in found:
        if wide := [glyph for glyph in cluster if glyph.face.font.get_glyph_h_advance(glyph.id)]:
            marks += (("", [glyph]) for glyph in cluster if glyph not in wide)
            cluster[:] = wide
    return found + marks


def _layers(glyph: Glyph, colour: str) -> list[tuple[int, str]]:
    """An emoji is a stack of plain glyphs, each in its own colour."""
    source = glyph.face.font.face
    layers = source.get_glyph_color_layers(glyph.id) if glyph.face.coloured else []
    if not layers:
        return [(glyph.id, colour)]
    palette = [f"#{each.red:02x}{each.green:02x}{each.blue:02x}" for each in source.get_color_palette(0).colors]
    return [
        (layer.glyph, palette[layer.color_index] if layer.color_index in range(len(palette)) else colour)
        for layer in layers
    ]


def _subset(face: Face, glyphs: Sequence[int]) -> Any:
    """A variable font is fixed at the weight in use. Glyphs keep their numbers, which the pages already hold."""
    source, wanted = face.font.face, hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _UNUSED_TABLES)
    flags = hb.SubsetFlags
    wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.CFF_IDENTITY_CHARSET | flags.DOWNGRADE_CFF2
    if source.has_var_data:
        wanted.pin_all_axes_to_default(source)
        wanted.pin_axis_location(source, "wght", face.weight)
    try:
        return hb.subset(source, wanted)
    except RuntimeError:
        raise InputError(f"The font {face.path.name} cannot be put in a PDF. Give the theme another.") from None


def _embed(objects: Objects, face: Face, font: _Font) -> None:
    glyphs, scale = sorted(font.texts), 1000 / face.units
    subset = _subset(face, glyphs)
    tag = bytes(ord("A") + byte % 26 for byte in blake2b(subset.blob.data, digest_size=6).digest()).decode()
    name = f"/{tag}+{re.sub('[^A-Za-z0-9]', '', face.path.stem.partition('[')[0])[:60]}-{face.weight}"
    if compact := subset.reference_table("CFF ").data:
        kind: dict[str, object] = {"Subtype": "/CIDFontType0"}
        file = {"FontFile3": objects.add_stream(compact, {"Subtype": "/CIDFontType0C"})}
    else:
        kind = {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
        file = {"FontFile2": objects.add_stream(subset.blob.data, {"Length1": len(subset.blob.data)})}
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "FontBBox": [-1000, -600, 3000, 1400],
        "ItalicAngle": 0,
        "Ascent": 900,
        "Descent": -250,
        "CapHeight": round(face.cap_height * 1000),
        "StemV": 80,
        **file,
    }
    widths = (f"{glyph} [{numbers(face.font.get_glyph_h_advance(glyph) * scale)}]" for glyph in glyphs)
    descendant = {
        "Type": "/Font",
        "BaseFont": name,
        "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
        "FontDescriptor": objects.add(descriptor),
        "W": list(widths),
        **kind,
    }
    entries = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": [objects.add(descendant)],
        "ToUnicode": objects.add_stream(_character_map(font.texts), {}),
    }
    objects.add(entries, font.name)


def _character_map(texts: dict[int, str]) -> bytes:
    pairs = [f"<{glyph:04x}> <{utf16(text)}>" for glyph, text in sorted(texts.items()) if text]
    blocks = [pairs[first : first + _MOST_IN_A_BLOCK] for first in range(0, len(pairs), _MOST_IN_A_BLOCK)]
    lines = (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *(line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    )
    return "\n".join(lines).encode()
