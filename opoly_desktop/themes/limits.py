"""How large a theme may be. Each limit is well above real use, and past it the refusal is quick."""

MEGABYTE = 1_000_000

FORMAT = 1
"""The newest version of the theme format."""

SPACES = (12, 80)
ROWS = 5_000
TOKENS = 40
ENTRIES = 500
MONEY = 1_000_000_000
TEXT_BYTES = 1 * MEGABYTE
YAML_NESTING = 20
YAML_VALUES = 50_000
"""Counted as if every alias were written out."""
THEMES_EXTENDED = 8
FILES = 5_000
FILE_BYTES = 100 * MEGABYTE
PIXELS = 120_000_000
SVG_BYTES = 20 * MEGABYTE
SVG_NESTING = 100
SVG_SHAPES = 200_000
"""Counted as if every reference were written out."""
UNPACKED_BYTES = 500 * MEGABYTE

STATED = {
    "Spaces on a board": f"{SPACES[0]} to {SPACES[1]}",
    "Tokens": f"{TOKENS}",
    "Cards or texts in a list, groups or decks": f"{ENTRIES}",
    "An amount of money": f"{MONEY:,}",
    "`theme.yaml`, or a table of places": f"{TEXT_BYTES // MEGABYTE} MB",
    "Rows in a table of places": f"{ROWS:,}",
    "Levels of nesting in YAML": f"{YAML_NESTING}",
    "Values in YAML, with every alias written out": f"{YAML_VALUES:,}",
    "Themes extended, one by the next": f"{THEMES_EXTENDED}",
    "Files in a folder or a zip": f"{FILES:,}",
    "A photograph, sound or font": f"{FILE_BYTES // MEGABYTE} MB",
    "Pixels in a photograph": f"{PIXELS // 1_000_000} million",
    "An SVG file": f"{SVG_BYTES // MEGABYTE} MB",
    "Levels of nesting in SVG": f"{SVG_NESTING}",
    "Shapes in SVG, with every reference written out": f"{SVG_SHAPES:,}",
    "A zip, unpacked": f"{UNPACKED_BYTES // MEGABYTE} MB",
}
"""The limits as the reference gives them."""
