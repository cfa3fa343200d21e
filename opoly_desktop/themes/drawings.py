"""SVG as drawing programs save it.

resvg opens any file that a drawing names, and deep nesting crashes it. So it never sees the file itself, only the tree
that was checked here, written out again.
"""

import base64
import io
import re
import zlib
from importlib import resources
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from opoly_desktop.errors import InputError
from opoly_desktop.themes import limits
from opoly_desktop.themes.files import decode

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_XML_SPACE = "http://www.w3.org/XML/1998/namespace}space"
_UNDRAWN = ("metadata", "script", "foreignObject")
_READ_BY_RESVG = ("png", "jpeg", "gif", "webp")
_MOST_DRAWINGS_INSIDE = 2
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)""")
_LONGEST_ENTITY = 1000


def render(data: bytes, name: str, pixels: int) -> bytes:
    import resvg_py

    root = read(data, name)
    has_text = next(root.iter("text"), None) is not None
    try:
        return resvg_py.svg_to_bytes(
            svg_string=write(root),
            width=pixels,
            height=pixels,
            dpi=96,
            skip_system_fonts=not has_text,
            font_dirs=[str(resources.files("fontpkg_inter"))] if has_text else None,
            font_family="Inter",
            serif_family="Inter",
            sans_serif_family="Inter",
        )
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in resvg is not an Exception.
        raise InputError(f"{name} cannot be drawn ({error}). Save it again as plain SVG, or as PNG.") from None


def write(root: Element) -> str:
    root.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    return ElementTree.tostring(root, encoding="unicode")


def read(data: bytes, name: str, clean: bool = False) -> Element:
    """Only what is drawn: no metadata, scripts or editors' notes. Raises `InputError`.

    `clean` also takes the location data out of the photographs that it holds.
    """
    try:
        return _Drawing(data, name, clean).root
    except (expat.ExpatError, zlib.error, ValueError) as error:
        raise InputError(f"{name} is damaged, or is not SVG ({error}). Save it again as plain SVG.") from None
    except _Refused as refused:
        raise InputError(f"{name} {refused}") from None


class _Refused(Exception):
    """The rest of a sentence that begins with the file's name."""


def _too_deep() -> _Refused:
    return _Refused(f"is nested over the limit of {limits.SVG_NESTING} levels, or refers to itself. Ungroup it.")


def _too_many() -> _Refused:
    return _Refused(f"is over the limit of {limits.SVG_SHAPES:,} shapes. Simplify it, or save it as PNG.")


def _unzipped(data: bytes) -> bytes:
    if data.startswith(b"\x1f\x8b"):
        data = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(data, limits.SVG_BYTES + 1)
        if len(data) > limits.SVG_BYTES:
            raise _Refused(f"unpacks to over the limit of {limits.SVG_BYTES // limits.MEGABYTE} MB. Simplify it.")
    return data


class _Parser:
    def __init__(self) -> None:
        self.tree = ElementTree.TreeBuilder()
        self.kept: list[bool] = []
        """For each open element, whether it is drawn."""
        self.count = 0
        self.most_entity = _LONGEST_ENTITY

    def parse(self, text: str) -> Element:
        self.most_entity = min(_LONGEST_ENTITY, limits.SVG_BYTES // (text.count("&") + 1))
        parser = expat.ParserCreate("utf-8", namespace_separator="}")
        parser.buffer_text = True
        parser.specified_attributes = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._entity
        parser.Parse(text.encode(), True)
        return self.tree.close()

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names its namespaces and styles with short, plain entities."""
        if value is None or is_parameter or "&" in value or len(value) > self.most_entity:
            raise _Refused("has an XML entity that is not plain text. Save it again as plain SVG.")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        space, _, name = tag.rpartition("}")
        self.count += 1
        if len(self.kept) >= limits.SVG_NESTING:
            raise _too_deep()
        if self.count > limits.SVG_SHAPES:
            raise _too_many()
        drawn = space in ("", _SVG) and name not in _UNDRAWN
        if not self.kept and not (drawn and name == "svg"):
            raise _Refused("is not SVG. Save it again as plain SVG.")
        self.kept.append(drawn and all(self.kept[-1:]))
        if self.kept[-1]:
            kept = {key: value for key, value in attributes.items() if "}" not in key and key != "href"}
            if link := attributes.get("href") or attributes.get(f"{_XLINK}}}href"):
                kept["xlink:href"] = link
            if _XML_SPACE in attributes:
                kept["xml:space"] = attributes[_XML_SPACE]
            self.tree.start(name, kept)

    def _end(self, tag: str) -> None:
        if self.kept.pop():
            self.tree.end(tag.rpartition("}")[2])

    def _text(self, text: str) -> None:
        if self.kept[-1]:
            self.tree.data(text)


class _Drawing:
    """Checks each link, and counts the shapes that would be drawn, as a small file can stand for billions."""

    def __init__(self, data: bytes, name: str, clean: bool, inside: int = 0) -> None:
        if inside > _MOST_DRAWINGS_INSIDE:
            raise _too_deep()
        self.name, self.clean, self.inside = name, clean, inside
        self.root = root = _Parser().parse(decode(_unzipped(data)).lstrip())
        self.by_id = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
        self.costly = {key for key, element in self.by_id.items() if not _is_paint(element)}
        self.known: dict[Element, tuple[int, int]] = {}
        sheet = "".join(style.text or "" for style in root.iter("style"))
        self.styled: dict[str, set[str]] = {}
        """The references that a style sheet gives, by the last part of each selector: `.st0`, `#sky` or `rect`."""
        for selectors, _, rules in (block.rpartition("{") for block in sheet.split("}")):
            for selector in (
                selectors.split(",") if (references := self.costly.intersection(_REFERENCE.findall(rules))) else ()
            ):
                subject = re.findall(r"[.#]?[\w-]+", re.sub(r"[\[:].*", "", selector.strip().rpartition(" ")[2]))
                self.styled.setdefault(subject[-1] if subject else "*", set()).update(references)
        self.shapes, _ = self._weigh(root, 0)

    def _weigh(self, element: Element, depth: int) -> tuple[int, int]:
        """How many shapes it stands for, and how deep they go."""
        if element not in self.known:
            if depth > limits.SVG_NESTING:
                raise _too_deep()
            shapes, deep = self._follow_link(element), 1
            for part in *element, *self._referred_to(element):
                more, below = self._weigh(part, depth + 1)
                shapes, deep = shapes + more, max(deep, below + 1)
                if shapes > limits.SVG_SHAPES:
                    break
            self.known[element] = shapes, deep
        shapes, deep = self.known[element]
        if shapes > limits.SVG_SHAPES:
            raise _too_many()
        if deep > limits.SVG_NESTING:
            raise _too_deep()
        return shapes, deep

    def _follow_link(self, element: Element) -> int:
        """Keeps a link only if it leads within the file. Returns how many shapes the element itself counts as."""
        link = element.attrib.pop("xlink:href", "").strip()
        if not link or element.tag == "a":
            return 1
        if link.startswith("#"):
            if element.tag != "image" and link[1:] in self.by_id and re.fullmatch(r"#[^\s/\\]+", link):
                element.set("xlink:href", link)  # resvg would try any other as a file's name.
            return 1
        if not link.startswith("data:"):
            raise _Refused(f"refers to '{link[:60]}', outside itself. Embed that picture, or take it out.")
        header, _, payload = link.partition(",")
        data = unquote_to_bytes(payload)
        data, kind, shapes = self._embedded(base64.b64decode(data + b"==") if "base64" in header else data, header)
        element.set("xlink:href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
        return shapes

    def _embedded(self, data: bytes, header: str) -> tuple[bytes, str, int]:
        if "svg" in header:
            inner = _Drawing(data, self.name, self.clean, self.inside + 1)
            return write(inner.root).encode(), "svg+xml", inner.shapes
        from opoly_desktop.themes import photographs

        name = f"A picture inside {self.name}"
        with photographs.opened(io.BytesIO(data), name) as image:
            kind, shapes = (
                str(image.format).lower(),
                1 + image.width * image.height * limits.SVG_SHAPES // limits.PIXELS,
            )
        if self.clean or kind not in _READ_BY_RESVG:
            data, suffix = photographs.cleaned(io.BytesIO(data), name)
            kind = "png" if suffix == ".png" else "jpeg"
        return data, kind, shapes

    def _referred_to(self, element: Element) -> list[Element]:
        ids = [each for value in element.attrib.values() if "url(" in value for each in _REFERENCE.findall(value)]
        if self.styled:
            classes = (f".{name}" for name in element.get("class", "").split())
            for subject in "*", element.tag, f"#{element.get('id')}", *classes:
                ids += self.styled.get(subject, ())
        if (link := element.get("xlink:href", "")).startswith("#"):
            ids.append(link[1:])
        return [self.by_id[each] for each in ids if each in self.costly]


def _is_paint(element: Element) -> bool:
    """A gradient of plain stops costs the same however often it is used."""
    return "Gradient" in element.tag and "xlink:href" not in element.attrib and all(not len(stop) for stop in element)
