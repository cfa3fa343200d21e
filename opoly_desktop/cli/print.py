"""`opoly print`: the whole game as a PDF."""

import argparse
import sys
from pathlib import Path

from opoly_desktop.cli import arguments
from opoly_desktop.printing import PAPERS, make_pdf
from opoly_desktop.themes import load_theme


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("theme", metavar="THEME", help=arguments.THEME_HELP)
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE.pdf")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="a4 unless you say")
    arguments.add_house_rules(parser)


def run(args: argparse.Namespace) -> None:
    theme = load_theme(args.theme)
    printed = make_pdf(theme, args.output, args.paper, args.game, arguments.chosen_rules(theme, args))
    for warning in printed.warnings:
        print(warning, file=sys.stderr)
    print(f"{args.output}: {printed.pages} pages. Page 2 says how to print them and put the game together.")
