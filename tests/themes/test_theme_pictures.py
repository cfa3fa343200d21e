import base64
import gzip
import io
import struct
import zlib

import pytest
from PIL import Image
from theme_making import BLUE, RED, photograph, svg

from opoly_desktop.errors import InputError
from opoly_desktop.themes import pictures


def drawn(folder, name, data, pixels=40):
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return Image.open(io.BytesIO(pictures.render(folder / name, pixels)))


def near(image, at, colour):
    return image.convert("RGBA").getpixel(at) == pytest.approx((*colour, 255), abs=12)


def embedded(data):
    return svg(f'<image width="20" height="10" xlink:href="data:image/png;base64,{base64.b64encode(data).decode()}"/>')


def png_that_claims(width, height):
    png = photograph("PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("kind", "mode"), [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "P"), ("WEBP", "RGB"), ("TIFF", "RGB")]
)
def test_a_sideways_photograph_stands_upright_with_nothing_hidden(tmp_path, kind, mode):
    image = drawn(tmp_path, "a.JPG", photograph(kind, mode, orientation=6))
    assert image.size == (20, 40) and image.format == "PNG"
    assert near(image, (10, 5), RED) and near(image, (10, 35), BLUE)
    assert not image.getexif() and not image.info


def test_a_photograph_from_an_iphone_is_read(tmp_path, pytestconfig):
    image = drawn(tmp_path, "a.HEIC", (pytestconfig.rootpath / "tests/fixtures/sideways.heic").read_bytes())
    assert image.size == (20, 40) and near(image, (10, 5), RED) and near(image, (10, 35), BLUE)


def test_transparency_and_sixteen_bits_survive(tmp_path):
    for source, expected in (Image.new("LA", (4, 4), (9, 0)), 0), (Image.new("I;16", (4, 4), 32768), 255):
        source.save(file := io.BytesIO(), "PNG")
        *grey, alpha = drawn(tmp_path, "a.png", file.getvalue()).convert("RGBA").getpixel((2, 2))
        assert alpha == expected and (not alpha or grey == [128] * 3)


SAVED = {
    "millimetres": svg(size='width="20mm" height="10mm" viewBox="0 0 20 10"'),
    "per cent": svg(size='width="100%" height="100%" viewBox="0 0 20 10"'),
    "no namespace": '<svg width="20" height="10"><rect width="20" height="10" fill="red"/></svg>',
    "style sheet": svg('<style><![CDATA[.a{fill:red}]]></style><rect class="a" width="20" height="10"/>'),
    "use": svg('<defs><rect id="é" width="20" height="10" fill="red"/></defs><a href="x.html"><use href="#é"/></a>'),
    "UTF-16": ('<?xml version="1.0" encoding="UTF-16"?>' + svg()).encode("utf-16"),
    "compressed": gzip.compress(svg().encode()),
    "embedded photograph": embedded(photograph()),
    "embedded drawing": embedded(svg().encode()).replace("image/png", "image/svg+xml"),
    "embedded bitmap": embedded(photograph("BMP")),
    "entities": '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns "urn:maker">]>'
    + svg(
        '<switch xmlns:i="&ns;"><foreignObject requiredExtensions="&ns;"><i:ref/></foreignObject>'
        '<g i:layer="yes"><rect width="20" height="10" fill="red"/></g></switch>'
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_svg_is_read_as_drawing_programs_save_it(tmp_path, how):
    image = drawn(tmp_path, "a.svg", SAVED[how])
    assert image.size == (40, 20) and near(image, (5, 10), RED)


def test_text_in_a_font_that_is_missing_is_still_drawn(tmp_path):
    assert drawn(tmp_path, "a.svg", svg('<text y="9" font-size="10" font-family="Nonesuch">Hi</text>')).getbbox()


def multiplied(level):
    return svg("<defs>" + "".join(level(n) for n in range(9)) + '</defs><use href="#a0"/>')


REFUSED = {
    "image": (svg('<image xlink:href="secret.png" width="9" height="9"/>'), "outside"),
    "filter": (svg('<filter id="f"><feImage href="../secret.png"/></filter>'), "outside"),
    "inner image": (
        embedded(svg('<image href="secret.png"/>').encode()).replace("image/png", "image/svg+xml"),
        "outside",
    ),
    "entity": ('<!DOCTYPE svg [<!ENTITY x SYSTEM "secret.png">]>' + svg("<text>&x;</text>"), "entity"),
    "entities": ('<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg(), "entity"),
    "nesting": (svg("<g>" * 20_000 + "</g>" * 20_000), "nested"),
    "uses": (multiplied(lambda n: f'<g id="a{n}">' + f'<use href="#a{n + 1}"/>' * 9 + "</g>"), "shapes"),
    "masks": (
        multiplied(
            lambda n: (
                f'<style>.m{n}{{mask:url(#a{n + 1})}}</style><mask id="a{n}">' + f'<rect class="m{n}"/>' * 9 + "</mask>"
            )
        ),
        "shapes",
    ),
    "pixels": (embedded(png_that_claims(12_000, 12_000)), "million pixels"),
    "compressed": (gzip.compress(b" " * 21_000_000, 1), "MB"),
    "cut short": (svg()[:-9], "damaged"),
    "a page": ("<html/>", "not SVG"),
    "no size": (svg(size='width="0" height="0"'), "cannot be drawn"),
}


@pytest.mark.parametrize("how", REFUSED)
def test_an_unsafe_or_damaged_drawing_is_refused(tmp_path, how):
    data, cause = REFUSED[how]
    with pytest.raises(InputError, match=cause):
        drawn(tmp_path, "a.svg", data)


def test_a_link_that_only_looks_internal_reads_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "#secret.png").write_bytes(photograph("PNG"))
    assert not drawn(tmp_path, "a.svg", svg('<image href="#secret.png" width="20" height="10"/>')).getbbox()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.png", png_that_claims(50_000, 50_000), "million pixels"),
        ("a.jpg", b"%!PS-Adobe-3.0 EPSF-3.0", "not a picture"),
        ("a.jpg", b"", "not a picture"),
        ("a.txt", photograph(), "not a picture"),
    ],
    ids=["pixels", "PostScript", "empty", "suffix"],
)
def test_an_unsafe_or_damaged_photograph_is_refused(tmp_path, name, data, cause):
    with pytest.raises(InputError, match=cause):
        drawn(tmp_path, name, data)


def test_a_picture_that_has_gone_is_named(tmp_path):
    with pytest.raises(InputError, match=r"no file .*gone\.svg"):
        pictures.render(tmp_path / "gone.svg", 10)
