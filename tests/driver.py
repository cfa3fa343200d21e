"""Drives the real scenes as a person would, by mouse and key events, with no window and no real clock."""

from itertools import combinations, count

import pygame
from pygame.event import Event

from opoly_desktop import scenarios
from opoly_desktop.cli.play import read_players
from opoly_desktop.session import Session
from opoly_desktop.storage.match import Match, Sitter
from opoly_desktop.storage.preferences import Settings
from opoly_desktop.themes import load_theme
from opoly_desktop.ui import routes
from opoly_desktop.ui.launch import unseen_app
from opoly_desktop.ui.routes import TABLES


class Driver:
    def __init__(self, size=(1280, 720), theme="classic", art=True, seed=1, **settings):
        """Without `art` no picture is rendered, which is much quicker. Games begun at set-up take `seed`."""
        routes.fresh_seed = count(seed).__next__
        self.app = unseen_app(load_theme(theme), size, Settings(**{"muted": True, "speed": "instant", **settings}))
        if not art:
            self.app.gallery.rendered = lambda asset, pixels: None
        self.app.routes.title()
        pygame.event.clear()
        self.step()

    def start(self, theme="classic", players="Ann,Bob", seed=1, game="board", preset=None, **rules):
        theme = load_theme(theme)
        self.app.routes.start(theme, theme.rules(game, preset, rules), *read_players(players, theme), seed)
        return self.step()

    def lay_out(self, path, computers=()):
        """Opens the position at which a scenario file ends."""
        theme, game = scenarios.play(scenarios.read_scenarios(path)[0])
        sitters = [Sitter("normal" if player.name in computers else "") for player in game.table.players]
        self.app.show(TABLES[game.rules.game](self.app, Session(Match(theme, game, sitters, seed=1))))
        return self.step()

    @property
    def scene(self):
        return self.app.scene

    @property
    def table_scene(self):
        return self.app.scenes[0]

    @property
    def game(self):
        return self.table_scene.session.game

    @property
    def controls(self):
        return self.app.input.controls

    @property
    def main(self):
        return next((control for control in self.controls if control.main), None)

    @property
    def written(self):
        return self.app.canvas.written + self.app.frame.written

    @property
    def text(self):
        return "\n".join(piece.text for piece in self.written)

    def step(self, *events, seconds=0.5):
        for event in events:
            pygame.event.post(event)
        self.app.step(pygame.event.get(), seconds)
        return self

    def settle(self, most=2000):
        """Lets animations and computer players run until a person is needed."""
        for _ in range(most):
            if not self.scene.moving:
                return self.step()
            self.step()
        raise AssertionError("The scene never came to rest.")

    def control(self, name):
        """By its id, or by how its label begins."""
        found = [c for c in self.controls if c.id == name] or [c for c in self.controls if c.label == name]
        found = found or [c for c in self.controls if isinstance(name, str) and c.label.startswith(name)]
        assert found, f"No control {name!r} among {[c.label or c.id for c in self.controls]}"
        return found[-1]

    def pixel(self, name):
        return tuple(round(length * self.app.canvas.scale) for length in self.control(name).box.centre)

    def point(self, name):
        return self.step(Event(pygame.MOUSEMOTION, pos=self.pixel(name)))

    def click(self, name, seconds=0.5):
        return self.click_at(self.pixel(name), seconds)

    def click_at(self, pos, seconds=0.5):
        presses = (Event(kind, pos=pos, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        return self.step(*presses, seconds=seconds)

    def key(self, name, mod=0, seconds=0.5):
        presses = (Event(kind, key=pygame.key.key_code(name), mod=mod) for kind in (pygame.KEYDOWN, pygame.KEYUP))
        return self.step(*presses, seconds=seconds)

    def type(self, text):
        return self.step(Event(pygame.TEXTINPUT, text=text))

    def drop(self, path):
        return self.step(Event(pygame.DROPFILE, file=str(path)))

    def save(self, path):
        pygame.image.save(self.app.window.surface, path)
        return self

    def layout_faults(self):
        """Text that is cut, too small, off the screen or on top of other text."""
        canvas, still = self.app.canvas, self.app.canvas.written
        faults = [f"cut: {piece.text!r}" for piece in self.written if piece.cut]
        least = 12 if canvas.scale >= 1 else 10
        faults += [f"small: {piece.text!r}" for piece in self.written if piece.size * canvas.scale < least - 0.01]
        faults += [f"outside: {p.text!r}" for p in self.written if p.box.kept_in(canvas.box.inset(-1)) != p.box]
        ids = [control.id for control in self.controls]
        faults += [f"two controls are {id!r}" for id in set(ids) if ids.count(id) > 1]
        pairs = combinations(still, 2)
        return faults + [f"overlap: {a.text!r}, {b.text!r}" for a, b in pairs if a.box.inset(1.5).overlaps(b.box)]
