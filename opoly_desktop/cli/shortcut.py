"""`opoly shortcut`: puts Opoly in the system's menu."""

import argparse

from opoly_desktop.storage.shortcuts import add_shortcut, remove_shortcut


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take it out again")


def run(args: argparse.Namespace) -> None:
    if args.remove:
        print("Opoly is no longer in the menu." if remove_shortcut() else "Opoly was not in the menu.")
    else:
        print(f"Opoly is in the menu: {add_shortcut()}")
