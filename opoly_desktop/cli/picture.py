"""`opoly picture`: the game screen, exactly as the window draws it."""

import argparse
from io import BytesIO
from pathlib import Path

from opoly_desktop import scenarios
from opoly_desktop.cli import arguments
from opoly_desktop.engine import Entrant
from opoly_desktop.errors import InputError
from opoly_desktop.session import Session, new_match
from opoly_desktop.storage.match import Match, Sitter
from opoly_desktop.themes import Theme, load_theme
from opoly_desktop.themes.files import write_atomically
from opoly_desktop.ui.launch import unseen_app
from opoly_desktop.ui.routes import TABLES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("theme", metavar="THEME", help=arguments.THEME_HELP)
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE.png")
    arguments.add_game(parser)
    parser.add_argument("--size", type=arguments.size, default=(1280, 720), metavar="WxH")
    parser.add_argument("--scenario", type=Path, metavar="FILE", help="show where the file's first scenario ends")


def run(args: argparse.Namespace) -> None:
    import pygame

    theme = load_theme(args.theme)
    match = _played(args.scenario, theme) if args.scenario else _opening(theme, args.game)
    app = unseen_app(match.theme, args.size)
    scene = TABLES[match.game.rules.game](app, Session(match))
    scene.director.skip()
    png = BytesIO()
    pygame.image.save(app.snapshot(scene), png, "png")
    try:
        write_atomically(args.output, png.getvalue())
    except OSError as error:
        raise InputError(f"{args.output} cannot be written: {error.strerror}.") from error


def _opening(theme: Theme, game: str) -> Match:
    entrants = [Entrant(token.name, token.name) for token in theme.tokens[:4]]
    # Of a card game, a picture shows one hand rather than a curtain.
    sitters = [Sitter("normal" if seat and game == "deal" else "") for seat in range(len(entrants))]
    return new_match(theme, theme.rules(game), entrants, sitters, seed=1)


def _played(path: Path, theme: Theme) -> Match:
    theme, game = scenarios.play(scenarios.read_scenarios(path)[0], theme)
    viewer = next(iter(game.waiting()), 0)
    hidden_hands = game.rules.game == "deal"
    sitters = [Sitter("normal" if hidden_hands and seat != viewer else "") for seat in range(len(game.table.players))]
    return Match(theme, game, sitters, seed=1)
