"""The ways from one part of the program to another, so that no scene needs to import the next."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain, repeat
from pathlib import Path

from opoly_desktop import themes
from opoly_desktop.engine import Entrant
from opoly_desktop.errors import InputError
from opoly_desktop.games.rules import Rules
from opoly_desktop.session import Session, new_match
from opoly_desktop.storage import saves
from opoly_desktop.storage.match import Match, Sitter
from opoly_desktop.themes import Theme
from opoly_desktop.themes.dress import new_tokens
from opoly_desktop.ui.app import App
from opoly_desktop.ui.board.scene import BoardScene
from opoly_desktop.ui.controls import Action
from opoly_desktop.ui.deal.scene import DealScene
from opoly_desktop.ui.editor.opening import StartPicker
from opoly_desktop.ui.editor.output import PrintScene
from opoly_desktop.ui.menus.dialogues import Confirm, Message
from opoly_desktop.ui.menus.picker import ThemePicker
from opoly_desktop.ui.menus.setup import SetupScene
from opoly_desktop.ui.menus.title import TitleScene
from opoly_desktop.ui.play.angel import AngelScene
from opoly_desktop.ui.play.scene import PlayScene
from opoly_desktop.ui.scene import Scene
from opoly_desktop.ui.widgets import Button

TABLES: dict[str, Callable[[App, Session], PlayScene]] = {"board": BoardScene, "bars": BoardScene, "deal": DealScene}
"""The scene of each game."""
_MOST_PROBLEMS = 8


def fresh_seed() -> int:
    return secrets.randbits(48)


class Routes:
    def __init__(self, app: App) -> None:
        self.app = app
        self.editor: Scene | None = None
        """The editor that waits while its game is play-tested."""

    def title(self) -> None:
        self.editor = None
        self.app.close_scenes()  # First, so that the game just left is on disk for Continue.
        self.app.show(TitleScene(self.app))

    def new_game(self) -> None:
        self.app.push(ThemePicker(self.app, self.set_up))

    def set_up(self, theme: Theme) -> None:
        self.app.push(SetupScene(self.app, theme))

    def make_your_own(self) -> None:
        self.app.push(StartPicker(self.app))

    def print_out(self, theme: Theme, game: str) -> None:
        self.app.push(PrintScene(self.app, theme, game))

    def play_test(self, theme: Theme, editor: Scene) -> None:
        """One person against the computer. It is not autosaved, so Continue still opens the last real game."""
        self.editor = editor
        entrants = [Entrant(token.name, token.name) for token in theme.tokens[:3]]
        sitters = [Sitter("normal" if seat else "") for seat in range(len(entrants))]
        self.start(theme, theme.rules(), entrants, sitters)
        self.app.notify(f"You are {entrants[0].name}.")

    def back_to_editor(self) -> Button | None:
        """The way out of a play-test."""
        editor = self.editor

        def go_back() -> None:
            assert editor
            self.editor = None
            self.app.show(editor)

        return Button("Back to the editor", go_back, "paintbrush") if editor else None

    def for_adults(self, theme: Theme, then: Action) -> None:
        """A theme for adults asks once, before its first game."""
        answered = self.app.settings.adult_themes

        def agree() -> None:
            answered.append(theme.source)
            self.app.remember()
            then()

        if theme.adults and theme.source not in answered:
            text = f"{theme.name} is a party game for adults. "
            text += "A shot is whatever each player chooses: a drink, a soft drink or a dare."
            question = Confirm(self.app, theme, "Is everyone an adult?", text, "Yes, we all are", agree, grave=False)
            self.app.push(question)
        else:
            then()

    def start(
        self,
        theme: Theme,
        rules: Rules,
        entrants: Sequence[Entrant],
        sitters: Sequence[Sitter],
        seed: int | None = None,
    ) -> None:
        self._begin(new_match(theme, rules, entrants, sitters, fresh_seed() if seed is None else seed))

    def _begin(self, match: Match, autosave: Path | None = None) -> None:
        scene = self.play(match, autosave)
        if match.game.rules.angel_of_death and scene.session.people():
            self.app.push(AngelScene(scene, from_menu=False))

    def play(self, match: Match, continuing: Path | None = None) -> PlayScene:
        app = self.app
        app.close_scenes()
        app.theme, app.settings.theme = match.theme, match.theme.source
        app.settings.deal = match.game.rules.game == "deal"
        app.remember()
        scene = TABLES[match.game.rules.game](app, Session(match, None if self.editor else saves.Autosave(continuing)))
        app.show(scene)
        return scene

    def rematch(self, match: Match) -> None:
        """Set-up with the same people and rules, in the theme as its files now have it."""
        theme = match.theme
        with suppress(InputError):
            if (fresh := themes.load_theme(theme.source)).rule_set == theme.rule_set:
                theme = fresh
        if self.editor:
            self.restart(match, theme)
            return
        self.title()
        self.new_game()
        self.app.push(SetupScene(self.app, theme, match))

    def restart(self, match: Match, theme: Theme, in_place_of: Path | None = None) -> None:
        """The same game from its beginning. `in_place_of` is an autosave with nothing in it worth keeping."""
        rules = match.game.rules
        players = match.game.table.players[: rules.most_players]
        tokens = new_tokens(match.theme, theme, [player.token for player in players])
        seats = zip(players, tokens, chain(match.head_starts, repeat(0)), strict=False)
        entrants = [Entrant(player.name, token, head_start) for player, token, head_start in seats]
        try:
            self._begin(new_match(theme, rules, entrants, match.sitters[: len(players)], fresh_seed()), in_place_of)
        except InputError as error:
            self.complain("That game cannot start", error)

    def load(self, path: Path) -> None:
        try:
            match, notice = saves.load(path)
        except InputError as error:
            self.complain("That save cannot be opened", error)
        else:
            self.editor = None
            self.play(match, path)
            self.app.notify(notice)

    def open_file(self, path: Path) -> None:
        """A save is played. A theme's zip or folder is installed."""
        if path.suffix.lower() in (saves.SUFFIX, ".json"):
            self.load(path)
            return
        try:
            theme = themes.install(path)
        except InputError as error:
            self.complain("That theme cannot be installed", error)
            return
        self.app.notify(f"{theme.name} is installed.")
        if not isinstance(self.app.scenes[0], PlayScene):
            self.title()
            self.new_game()
            self.set_up(theme)

    def complain(self, title: str, error: InputError) -> None:
        lines = str(error).splitlines()
        more = [f"…and {len(lines) - _MOST_PROBLEMS} more."] * (len(lines) > _MOST_PROBLEMS)
        self.app.push(Message(self.app, self.app.scene.theme, title, "\n".join(lines[:_MOST_PROBLEMS] + more)))
