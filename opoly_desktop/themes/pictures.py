"""Any picture as a PNG of the size asked for. A save can name any file, so each is checked here again."""

from pathlib import Path

from opoly_desktop.errors import InputError
from opoly_desktop.themes import limits
from opoly_desktop.themes.files import check_size, read_bytes
from opoly_desktop.themes.folder import DRAWINGS, PICTURES

MOST_PIXELS_A_SIDE = 8192

Part = tuple[float, float, float, float]
"""The left, top, right and bottom of a part of a photograph as it is seen, in shares of the whole."""


def render(path: Path, pixels: int) -> bytes:
    """A PNG whose longer side is `pixels`, of an SVG or a photograph. Raises `InputError`."""
    if not 1 <= pixels <= MOST_PIXELS_A_SIDE:
        raise InputError(f"A picture is drawn at 1 to {MOST_PIXELS_A_SIDE} pixels, not {pixels}.")
    if is_drawing(path):
        from opoly_desktop.themes import drawings

        return drawings.render(read_bytes(path, limits.SVG_BYTES), path.name, pixels)
    from opoly_desktop.themes import photographs

    check_size(path, limits.FILE_BYTES)
    return photographs.render(path, pixels)


def check(path: Path) -> None:
    """Raises `InputError` for a picture that is unsafe, too large or not a picture. It draws nothing."""
    if is_drawing(path):
        from opoly_desktop.themes import drawings

        drawings.read(read_bytes(path, limits.SVG_BYTES), path.name)
    else:
        from opoly_desktop.themes import photographs

        check_size(path, limits.FILE_BYTES)
        with photographs.opened(path, path.name):
            pass


def cleaned(path: Path, part: Part | None = None) -> tuple[bytes, str]:
    """The picture at a size fit to send and with no location data, and the suffix of its format."""
    if is_drawing(path):
        from opoly_desktop.themes import drawings

        return drawings.write(drawings.read(read_bytes(path, limits.SVG_BYTES), path.name, clean=True)).encode(), ".svg"
    from opoly_desktop.themes import photographs

    check_size(path, limits.FILE_BYTES)
    return photographs.cleaned(path, path.name, part)


def is_drawing(path: Path) -> bool:
    if path.suffix.lower() not in PICTURES:
        raise InputError(f"{path.name} is not a picture. Use one of {', '.join(PICTURES)}.")
    return path.suffix.lower() in DRAWINGS
