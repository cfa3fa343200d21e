"""`opoly new`: a theme's folder, ready to play and to change."""

import argparse
import sys
from pathlib import Path

from opoly_desktop.cli.arguments import THEME_HELP
from opoly_desktop.themes.starter import start


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the game's title, and the name of its folder")
    parser.add_argument("--from", dest="like", default="classic", metavar="THEME", help=f"{THEME_HELP}, to start from")
    parser.add_argument(
        "--places",
        type=Path,
        metavar="FILE.csv",
        help="a table with a name column, and kind, group or price if you like",
    )
    parser.add_argument("--dir", type=Path, metavar="FOLDER", help="where to make it (default: among your own themes)")


def run(args: argparse.Namespace) -> None:
    folder, notes = start(args.name, args.like, args.places, args.dir)
    for note in notes:
        print(note, file=sys.stderr)
    print(folder)
