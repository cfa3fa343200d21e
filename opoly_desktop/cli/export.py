"""`opoly export`: a theme as one zip, with no location data in its photographs."""

import argparse
import sys
from pathlib import Path

from opoly_desktop.cli.arguments import THEME_HELP, as_typed
from opoly_desktop.themes.sharing import export


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("theme", metavar="THEME", help=THEME_HELP)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE.zip", help="default: named after the theme, here")


def run(args: argparse.Namespace) -> None:
    packed = export(args.theme, args.output)
    print(packed, flush=True)
    play = f"opoly play {as_typed(packed.name)}"
    print(f"Send that file to a friend. They drop it on Opoly's window, or run: {play}", file=sys.stderr)
