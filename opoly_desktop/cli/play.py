"""`opoly` and `opoly play`: the two commands that open the window."""

import argparse
from pathlib import Path

from opoly_desktop import games
from opoly_desktop.cli import arguments
from opoly_desktop.engine import Entrant
from opoly_desktop.errors import InputError
from opoly_desktop.players import check_level
from opoly_desktop.storage import saves
from opoly_desktop.storage.match import Sitter
from opoly_desktop.themes import Theme, available, load_theme


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("theme", nargs="?", metavar="THEME", help=arguments.THEME_HELP)
    parser.add_argument(
        "--players",
        default="Player 1,cpu,cpu",
        metavar="Ann,Bob,cpu:hard",
        help="people by name, and computers as cpu or cpu:LEVEL",
    )
    arguments.add_rules(parser)
    parser.add_argument("--size", type=arguments.size, metavar="WxH", help="the window's size")
    parser.add_argument("--load", metavar="SAVE", help="continue a save, by its file or its name")


def open_title(file: str | None = None) -> None:
    from opoly_desktop.ui.launch import launch

    if file and not Path(file).exists():
        raise InputError(f"There is no file or folder '{file}'.")
    launch(lambda routes: routes.open_file(Path(file).absolute()) if file else None)


def run(args: argparse.Namespace) -> None:
    """All that can be wrong is found before a window opens."""
    from opoly_desktop.ui.launch import launch

    if args.load:
        path = saves.find(args.load)
        launch(lambda routes: routes.load(path), saves.load(path)[0].theme, args.size)
        return
    theme = load_theme(args.theme or available()[0])
    rules = arguments.chosen_rules(theme, args)
    entrants, sitters = read_players(args.players, theme)
    games.set_up(theme.board, rules, entrants, 0)  # Only to refuse too many players, or a theme too small for Deal.
    launch(
        lambda routes: routes.for_adults(theme, lambda: routes.start(theme, rules, entrants, sitters, args.seed)),
        theme,
        args.size,
    )


def read_players(text: str, theme: Theme) -> tuple[list[Entrant], list[Sitter]]:
    """Tokens go round in the theme's order, and a computer is named after its token."""
    entrants: list[Entrant] = []
    sitters: list[Sitter] = []
    words = [word.strip() for word in text.split(",")]
    taken = {word.casefold() for word in words}
    for seat, word in enumerate(words):
        token = theme.tokens[seat].name if seat < len(theme.tokens) else ""
        kind, _, level = word.lower().partition(":")
        if kind == "cpu":
            level = level or "normal"
            check_level(level)
            word = token if token and token.casefold() not in taken else f"Computer {seat + 1}"
        elif kind == "run" and level:
            raise InputError("An outside program can play only in 'opoly simulate'.")
        elif not word:
            raise InputError("--players has an empty name. Write it like Ann,Bob,cpu:hard.")
        entrants.append(Entrant(word, token))
        sitters.append(Sitter(level if kind == "cpu" else ""))
    return entrants, sitters
