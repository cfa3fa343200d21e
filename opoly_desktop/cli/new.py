"""`opoly new`: a theme's folder, ready to play and to change."""

import argparse
import sys
from pathlib import Path

from opoly_desktop.cli.arguments import THEME_HELP, as_typed
from opoly_desktop.themes.starter import start


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the game's title, and the name of its folder")
    parser.add_argument("--from", dest="like", default="classic", metavar="THEME", help=f"{THEME_HELP}, to start from")
    parser.add_argument(
        "--places",
        type=Path,
        metavar="FILE.csv",
        help="a list of names, one to a line, or a table with the columns name and any of kind, group and price",
    )
    parser.add_argument("--dir", type=Path, metavar="FOLDER", help="where to make it (default: among your own themes)")


def run(args: argparse.Namespace) -> None:
    folder, notes = start(args.name, args.like, args.places, args.dir)
    for note in notes:
        print(note, file=sys.stderr)
    print(folder, flush=True)
    theme = as_typed(folder if args.dir else folder.name)
    print("Next, change theme.yaml in that folder, and put photographs in its photos folder.", file=sys.stderr)
    print(f"Then: opoly check {theme}, and opoly play {theme}", file=sys.stderr)
