"""Small themes and pictures for the tests to read."""

import io

import pytest
from PIL import Image

from opoly_desktop.themes import ThemeError, load_theme

HEAD = "name: Mine\nextends: classic\n"
RED, BLUE = (255, 0, 0), (0, 0, 255)
GPS, ORIENTATION = 0x8825, 0x0112


def write(folder, text=HEAD, files=None):
    for name, data in {"theme.yaml": text, **(files or {})}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def theme_of(folder, text=HEAD, files=None):
    return load_theme(write(folder, text, files))


def mistakes(folder, text=HEAD, files=None):
    with pytest.raises(ThemeError) as caught:
        theme_of(folder, text, files)
    return [(problem.line, problem.message) for problem in caught.value.problems]


def svg(inside='<rect width="20" height="10" fill="red"/>', size='viewBox="0 0 20 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size}>{inside}</svg>'


def photograph(kind="JPEG", mode="RGB", orientation=1, **options):
    """Red on the left and blue on the right, taken at a known place."""
    image = Image.new("RGB", (80, 40), RED)
    image.paste(BLUE, (40, 0, 80, 40))
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    exif.get_ifd(GPS)[0x1B] = b"where-we-live"
    file = io.BytesIO()
    image.convert(mode).save(file, kind, exif=exif, **options)
    return file.getvalue()


def board_of(size):
    """A whole theme with only names and prices: a corner, then lots in pairs, with a card and a station to a side."""
    corners = dict(zip((side * size // 4 for side in range(4)), ("start", "jail", "rest", "go-to-jail"), strict=True))
    spaces, lots = [], 0
    for at in range(size):
        if at in corners:
            spaces.append(f"kind: {corners[at]}")
        elif at % 7 == 4:
            spaces.append("kind: card, deck: chance")
        elif at % 10 == 5:
            spaces.append(f"kind: transport, name: Halt {at}, price: 200")
        else:
            spaces.append(
                f"name: Street {at}, group: g{lots // (2 if size < 30 else 3)}, price: {60 + 340 * at // size}"
            )
            lots += 1
    groups = dict.fromkeys(space.split("group: ")[1].split(",")[0] for space in spaces if "group" in space)
    return (
        HEAD
        + "groups:\n"
        + "".join(f"  {group}:\n" for group in groups)
        + "board:\n"
        + "".join(f"  - {{{space}}}\n" for space in spaces)
    )
