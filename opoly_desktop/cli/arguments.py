"""The arguments that several commands share."""

import argparse
import shlex
import sys

from opoly_desktop.games.rules import Rules
from opoly_desktop.themes.model import Theme

THEME_HELP = "a theme's name, folder, YAML file or zip"


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", choices=("board", "deal"), default="board", help="the board game or the card game")


def add_house_rules(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--preset", metavar="P", help="a named set of house rules, such as short")
    parser.add_argument("--rule", action="append", default=[], metavar="NAME[=VALUE]", help="one house rule")


def add_rules(parser: argparse.ArgumentParser) -> None:
    add_house_rules(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice and cards")


def chosen_rules(theme: Theme, args: argparse.Namespace) -> Rules:
    choices = {name: value for name, _, value in (rule.partition("=") for rule in args.rule)}
    return theme.rules(args.game, args.preset, choices)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number of 1 or more")
    return int(text)


def size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    if not (width.isdecimal() and height.isdecimal() and 320 <= int(width) <= 7680 and 200 <= int(height) <= 4320):
        raise argparse.ArgumentTypeError(f"'{text}' is not a size from 320x200 to 7680x4320, such as 1280x720")
    return int(width), int(height)


def as_typed(argument: object) -> str:
    """For a command that we suggest, in the quotes that this system's shell needs."""
    if sys.platform == "win32":
        return f'"{argument}"'
    return shlex.quote(str(argument))
