"""`opoly export`: a theme as one zip, with no location data in its photographs."""

import argparse
from pathlib import Path

from opoly_desktop.cli.arguments import THEME_HELP
from opoly_desktop.themes.sharing import export


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("theme", metavar="THEME", help=THEME_HELP)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE.zip", help="default: named after the theme, here")


def run(args: argparse.Namespace) -> None:
    print(export(args.theme, args.output))
