"""Makes the README's pictures in docs/pictures, from seeded games in the real scenes.

python packaging/screenshots.py
"""

from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image

from opoly_desktop.cli.play import read_players
from opoly_desktop.engine import Game
from opoly_desktop.session import Session, new_match
from opoly_desktop.storage.match import Sitter
from opoly_desktop.storage.preferences import Settings
from opoly_desktop.themes import load_theme
from opoly_desktop.ui.launch import unseen_app
from opoly_desktop.ui.routes import TABLES

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
PLAYERS = "Ann,Ravi,Mei,Tom"


def shoot(name: str, source: str, turns: int, asks: str, game: str = "board", width: int = 1280, seed: int = 3) -> None:
    """Computers play until that turn and that question, and then the people take their seats."""
    theme = load_theme(source)
    entrants, people = read_players(PLAYERS, theme)
    session = Session(new_match(theme, theme.rules(game), entrants, [Sitter("normal")] * len(people), seed))
    play_until(session, lambda game: game.table.turns >= turns and bool(game.decision and game.decision.asks == asks))
    for seat in [session.game.table.turn] if game == "deal" else range(len(people)):
        session.seat(seat, people[seat])
    session.tick(session.game.table.turns * 20)
    app = unseen_app(theme, (width, width * 9 // 16), Settings())
    scene = TABLES[session.game.rules.game](app, session)
    scene.director.skip()
    screen = app.snapshot(scene)
    Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB")).save(FOLDER / f"{name}.jpg", quality=88)


def play_until(session: Session, reached: Callable[[Game], bool]) -> None:
    while not reached(session.game):
        if session.is_over:
            raise SystemExit("The game ended before the moment to picture. Choose another seed.")
        if (idea := session.computer_idea(wait=True)) and idea.move:
            session.play(idea.move)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    shoot("classic", "classic", 100, "end", width=1920)
    shoot("horses", "horses", 24, "buy")
    shoot("hometown", "hometown", 30, "end")
    shoot("bars", "bars", 10, "task")
    shoot("deal", "classic", 13, "play", game="deal")
