"""The finished game, to hold and to send: a PDF to print, or a zip."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from opoly_desktop import themes
from opoly_desktop.errors import InputError
from opoly_desktop.games.deal.deck import deck_of
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.deal_cards import paint_deal_back
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.app import App
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.deal.cards import card_box, draw_trio
from opoly_desktop.ui.editor import desktop
from opoly_desktop.ui.editor.background import Chores, Job
from opoly_desktop.ui.editor.form import draw_entry
from opoly_desktop.ui.menus.dialogues import Dialogue, Message
from opoly_desktop.ui.menus.picker import draw_small_board
from opoly_desktop.ui.widgets import SMALL, Button, Ui

_PAPERS = {"a4": "A4", "letter": "US Letter"}
_GAMES = {"board": "The board game", "deal": "Deal, the card game"}
_CONTENTS = {
    "board": "The board in tiles to cut and join, and on one page for a print shop. "
    "Then all that goes in the box: cards, money, tokens and the rules.",
    "deal": "The whole deck, to cut out, and the rules.",
}


def draw_progress(ui: Ui, box: Box, share: float, label: str) -> None:
    bar, words = box.middle(box.w, 50).cut("top", 14, GAP)
    ui.canvas.rect(bar, ui.tint(0.12), bar.h / 2)
    ui.canvas.rect(bar._replace(w=max(bar.h, bar.w * min(1, share))), ui.colours.accent, bar.h / 2)
    ui.say(label, words)


def _draw_product(canvas: Screen, game: str, box: Box) -> None:
    """The board, or a few cards of Deal, or only a back if the board makes no deck."""
    if game == "board":
        draw_small_board(canvas, box)
        return
    try:
        deck = deck_of(canvas.theme.board)
    except InputError:
        paint_deal_back(canvas, card_box(box.centre, box.h * 0.8))
    else:
        last = {face.kind: card for card, face in enumerate(deck.cards)}
        draw_trio(canvas, deck, [last.get(kind) for kind in ("money", "steal", "property")], box.inset(box.h * 0.06))


class PrintScene(Dialogue):
    def __init__(self, app: App, theme: Theme, game: str = "board") -> None:
        super().__init__(app, theme)
        self.paper, self.game = "a4", game
        self._making: tuple[Job, Path] | None = None

    @property
    def question(self) -> bool:
        return self._making is None

    def draw(self, ui: Ui) -> None:
        foot, body = ui.dialogue("Print it", 656, 540, self.app.pop).cut("bottom", 48, GAP)
        if self._making:
            draw_progress(ui, body, self._making[0].progress, "Making the pages…")
            ui.button(foot.cut("right", 160)[0], Button("Stop", self.close), "quiet")
            return
        about, games = body.cut("bottom", 84, GAP)
        for game, box in zip(_GAMES, games.columns(len(_GAMES), GAP), strict=True):
            self._draw_game(ui, game, box)
        ui.say(_CONTENTS[self.game], about, "left")
        ui.choice("paper", foot.cut("left", 260)[0].inset(0, 3), _PAPERS, self.paper, partial(setattr, self, "paper"))
        ui.button(foot.cut("right", 240)[0], Button("Make the PDF", self._start, "printer"), "main")

    def _draw_game(self, ui: Ui, game: str, box: Box) -> None:
        pointed = ui.add(Control(("game", game), box, partial(self._choose_game, game), _GAMES[game]))
        draw_entry(ui, box, game == self.game, pointed)
        name, picture = box.inset(12).cut("bottom", 30, GAP)
        ui.heading(_GAMES[game], name)
        _draw_product(ui.canvas, game, picture)

    def update(self, seconds: float) -> None:
        if not self._making or not self._making[0].poll():
            return
        job, path = self._making
        self.app.repaint()
        if job.error:
            self._making = None
            self.app.push(Message(self.app, self.theme, "It cannot be printed", job.error))
        elif not job.running:
            self.app.pop()
            advice = f"{job.result.pages} pages. Print them at their actual size. Page 2 says how it all goes together."
            advice = " ".join([advice, *job.result.warnings[:2]])
            self.app.push(MadeScene(self.app, self.theme, "Ready to print", advice, path, "Open the PDF", self.game))

    def close(self) -> None:
        if self._making:
            self._making[0].stop()
        self._making = None

    def _choose_game(self, game: str) -> None:
        try:
            if game == "deal":
                deck_of(self.theme.board)
            self.game = game
        except InputError as error:
            self.app.refuse(str(error))

    def _start(self) -> None:
        try:
            path = desktop.new_file(self.theme.name + " Deal" * (self.game == "deal"), ".pdf")
        except InputError as error:
            self.app.refuse(str(error))
        else:
            job = Job("opoly_desktop.printing.make_pdf", self.theme, path, paper=self.paper, game=self.game)
            self._making = job, path


class PackingScene(Dialogue):
    """Shown while the photographs are scaled down."""

    def __init__(self, app: App, theme: Theme) -> None:
        super().__init__(app, theme)
        self._chores = Chores(at_once=not app.window.is_watched)
        self._chores.add(lambda: themes.export(theme.source, desktop.new_file(theme.name, ".zip")), self._packed)

    def draw(self, ui: Ui) -> None:
        ui.heading("Packing it up…", ui.sheet(ui.box.middle(360, 120)))

    def update(self, seconds: float) -> None:
        self._chores.update()

    def back(self) -> None:
        """It takes a moment, and cannot be stopped."""

    def _packed(self, packed: Future[Path]) -> None:
        self.app.pop()
        try:
            path = packed.result()
        except InputError as error:
            self.app.routes.complain("It cannot be packed", error)
        else:
            advice = "Your friend drops this file on Opoly’s window. Its photographs carry no location data."
            self.app.push(MadeScene(self.app, self.theme, "Ready to send", advice, path))


class MadeScene(Dialogue):
    """Says where a new file is."""

    def __init__(
        self, app: App, theme: Theme, title: str, advice: str, path: Path, opening: str = "", game: str = "board"
    ) -> None:
        super().__init__(app, theme)
        self.title, self.advice, self.path, self.opening, self.game = title, advice, path, opening, game
        app.speaker.play("build")

    def draw(self, ui: Ui) -> None:
        foot, body = ui.dialogue(self.title, 656, 378, self.app.pop).cut("bottom", 48, 2 * GAP)
        file, advice = body.cut("top", 140, GAP)
        ui.canvas.rect(file, ui.tint(0.07), GAP)
        picture, words = file.inset(GAP).cut("left", 170, 2 * GAP)
        _draw_product(ui.canvas, self.game, picture)
        name, folder = words.cut("top", 58)
        ui.canvas.text(self.path.name, name, 21, ui.colours.ink, "bold", "left", "bottom")
        ui.canvas.text(
            _wrappable(ui, f"in {self.path.parent}", folder), folder, SMALL, ui.soft_ink, "text", "left", "top"
        )
        ui.say(self.advice, advice, "left")
        done, middle, main = foot.columns(3, GAP)
        show_folder = Button("Open folder", partial(desktop.show, self.app, self.path.parent), "folder-open")
        ui.button(done, Button("Done", self.app.pop), "quiet")
        ui.button(middle if self.opening else main, show_folder, "quiet" if self.opening else "main")
        if self.opening:
            ui.button(main, Button(self.opening, partial(desktop.show, self.app, self.path)), "main")


def _wrappable(ui: Ui, path: str, box: Box) -> str:
    """A path has no spaces to break at, so a long one is broken in half."""
    if not ui.canvas.measure(path, box.w, box.h, SMALL).cut:
        return path
    return f"{path[: len(path) // 2]}\n{path[len(path) // 2 :]}"
