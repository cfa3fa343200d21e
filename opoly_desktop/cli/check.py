"""`opoly check`: every mistake in a theme, and what would spoil a game."""

import argparse
import json
import sys

from opoly_desktop.cli.arguments import THEME_HELP
from opoly_desktop.themes import summary
from opoly_desktop.themes.advice import check
from opoly_desktop.words.wording import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("theme", metavar="THEME", help=THEME_HELP)
    parser.add_argument("--json", action="store_true", help="print the theme as resolved")


def run(args: argparse.Namespace) -> None:
    theme, warnings = check(args.theme)
    for warning in warnings:
        print(warning, file=sys.stderr)
    if args.json:
        print(json.dumps(summary(theme)))
        return
    cards = counted(sum(map(len, theme.board.decks.values())), "card")
    but = f", with {counted(len(warnings), 'warning')}" if warnings else ""
    print(f"{theme.name} is ready to play{but}: {theme.board.size} spaces, {cards} and {len(theme.tokens)} tokens.")
