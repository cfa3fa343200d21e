"""The pictures of a PDF. Each is embedded once, at the size that its largest use needs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from math import ceil

from PIL import Image

from opoly_desktop.errors import InputError
from opoly_desktop.painting.sprites import cut_above, icon_svg
from opoly_desktop.printing.objects import Objects
from opoly_desktop.themes import drawings, photographs, pictures
from opoly_desktop.themes.model import Asset

DPI = 300
MOST_PIXELS = 4000
"""On the longer side. Only the middle of the board would ask for more, and it would double the time and the file."""
_THUMBNAIL = 120
_QUALITY = 85

Progress = Callable[[float], object]
"""Is told what share of the work is done."""


@dataclass
class Picture:
    name: str
    render: Callable[[int], bytes]
    shape: float
    """Its width over its height."""
    most_pixels: int = MOST_PIXELS
    cut_above: float = 0.5
    longest: float = 0
    """Its longer side at its largest use so far, in points."""

    @property
    def pixels(self) -> int:
        return min(ceil(self.longest * DPI / 72), self.most_pixels)


class Album:
    def __init__(self) -> None:
        self._pictures: dict[object, Picture | None] = {}
        self.warnings: list[str] = []

    def picture(self, asset: Asset) -> Picture | None:
        if asset not in self._pictures:
            try:
                self._pictures[asset] = self._measured(asset)
            except InputError as error:
                self._pictures[asset] = None
                self.warnings.append(f"A picture is left out. {error}")
        return self._pictures[asset]

    def icon(self, name: str, colour: str) -> Picture | None:
        render = partial(drawings.render, icon_svg(name, colour).encode(), name)
        return self._pictures.setdefault((name, colour), Picture(f"P{len(self._pictures)}", render, 1))

    def embed(self, objects: Objects, progress: Progress) -> None:
        used = [picture for picture in self._pictures.values() if picture and picture.pixels]
        done, work = 0, sum(picture.pixels for picture in used)
        for picture in used:
            _embed(objects, picture.name, Image.open(BytesIO(picture.render(picture.pixels))))
            done += picture.pixels
            progress(done / work)

    def _measured(self, asset: Asset) -> Picture:
        render = partial(pictures.render, asset.path)
        width, height = Image.open(BytesIO(render(_THUMBNAIL))).size
        picture = Picture(f"P{len(self._pictures)}", render, width / height, cut_above=cut_above(asset))
        if not pictures.is_drawing(asset.path):
            with photographs.opened(asset.path, asset.path.name) as photograph:
                picture.most_pixels = min(max(photograph.size), MOST_PIXELS)
        return picture


def _embed(objects: Objects, name: str, image: Image.Image) -> None:
    common: dict[str, object] = {"Subtype": "/Image", "Width": image.width, "Height": image.height}
    common["BitsPerComponent"] = 8
    entries = common | {"ColorSpace": "/DeviceRGB", "Filter": "/DCTDecode"}
    if image.mode == "RGBA" and (mask := image.getchannel("A")).getextrema() != (255, 255):
        entries["SMask"] = objects.add_stream(mask.tobytes(), common | {"ColorSpace": "/DeviceGray"})
        image = _spread(image)
    jpeg = BytesIO()
    image.convert("RGB").save(jpeg, "JPEG", quality=_QUALITY, optimize=True)
    objects.add_stream(jpeg.getvalue(), entries, name)


def _spread(image: Image.Image) -> Image.Image:
    """Carries the colours a little way under the mask, so that neither JPEG nor a viewer smears black into an edge."""
    under = image.reduce(8).resize(image.size, Image.Resampling.BILINEAR).convert("RGB")
    under.paste(image, mask=image)
    return under
