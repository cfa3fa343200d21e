"""Photographs as phones and cameras save them: upright, in the screen's colours, and with nothing hidden in them."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import pi_heif
from PIL import Image, ImageCms, ImageOps

from opoly_desktop.errors import InputError
from opoly_desktop.themes import limits
from opoly_desktop.themes.pictures import Part

pi_heif.register_heif_opener()
Image.init()

_FORMATS: list[str] = [
    name for name in ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "BMP", "TIFF") if name in Image.OPEN
]
"""Pillow knows others, and hands some of them to outside programs."""
KEPT_PIXELS = 2400
"""The longer side of a photograph that is packed or copied into a theme: 20 cm at 300 dpi."""


@contextmanager
def opened(file: Path | IO[bytes], name: str) -> Iterator[Image.Image]:
    """Only the header is read until the pixels are used. Any failure is an `InputError`."""
    too_large = InputError(f"{name} is over the limit of {limits.PIXELS // 1_000_000} million pixels. Scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
            if image.width * image.height > limits.PIXELS:
                raise too_large
            yield image
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Each decoder has its own ways to fail on a damaged file.
        raise InputError(f"{name} is damaged, or is not a picture. Save it again as JPEG or PNG.") from None


def render(path: Path, pixels: int) -> bytes:
    with opened(path, path.name) as image:
        return _encoded(_plain(image, pixels), "PNG", compress_level=1)


def cleaned(file: Path | IO[bytes], name: str, part: Part | None = None) -> tuple[bytes, str]:
    """The pixels alone, with no location, date or camera, and the suffix of their new format."""
    with opened(file, name) as image:
        plain = _plain(image, min(max(image.size), KEPT_PIXELS))
        if part:
            left, top, right, bottom = (round(share * side) for share, side in zip(part, plain.size * 2, strict=True))
            plain = plain.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
        if plain.mode == "RGBA" or image.format in ("PNG", "GIF", "BMP"):
            return _encoded(plain, "PNG"), ".png"
        return _encoded(plain, "JPEG", quality=92), ".jpg"


def _plain(image: Image.Image, pixels: int) -> Image.Image:
    image.draft(None, _fitted(image, pixels))  # A JPEG is then decoded at up to an eighth of its size.
    profile = image.info.get("icc_profile")
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 256).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode not in ("RGB", "CMYK"):
        image = image.convert("RGB")
    image = image.resize(_fitted(image, pixels), Image.Resampling.LANCZOS, reducing_gap=3)
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            screen = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), screen, outputMode=mode) or image
    return Image.frombytes(mode, image.size, image.convert(mode).tobytes())


def _fitted(image: Image.Image, pixels: int) -> tuple[int, int]:
    scale = pixels / max(image.size)
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _encoded(image: Image.Image, kind: str, **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
