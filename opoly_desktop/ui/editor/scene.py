"""The editor: the real board, and beside it a panel that changes whatever is chosen."""

from functools import partial
from pathlib import Path

from opoly_desktop.painting.board import CELL_RADIUS
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import WHITE, faded
from opoly_desktop.painting.screen import Layer
from opoly_desktop.themes.folder import PICTURES
from opoly_desktop.themes.likeness import drawings_for
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.app import App
from opoly_desktop.ui.board.stage import Stage
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.editor import desktop
from opoly_desktop.ui.editor.balance import BalancePage
from opoly_desktop.ui.editor.browser import Browser
from opoly_desktop.ui.editor.cards import CardsPage
from opoly_desktop.ui.editor.dropping import take_files, usable_files
from opoly_desktop.ui.editor.findings import draw_mistakes, draw_warnings
from opoly_desktop.ui.editor.form import Form
from opoly_desktop.ui.editor.game import GamePage
from opoly_desktop.ui.editor.lists import ListBrowser
from opoly_desktop.ui.editor.output import PackingScene, PrintScene
from opoly_desktop.ui.editor.page import Page
from opoly_desktop.ui.editor.spaces import SpacesPage
from opoly_desktop.ui.editor.targets import CENTRE, Target
from opoly_desktop.ui.editor.tokens import TokensPage
from opoly_desktop.ui.editor.workshop import Workshop
from opoly_desktop.ui.scene import Scene
from opoly_desktop.ui.widgets import Button, Ui


class EditorScene(Scene):
    def __init__(self, app: App, source: str | Path) -> None:
        """Raises `InputError`."""
        super().__init__(app)
        self.shop = Workshop(app, source)
        self.spaces, self.cards, self.tokens = SpacesPage(self), CardsPage(self), TokensPage(self)
        self.game, self.balance = GamePage(self), BalancePage(self)
        self.page: Page = self.spaces
        self.spaces.open(self.spaces.at)
        self._board = Layer()
        self._verdict = app.canvas.box
        """Where the checker's was last painted."""
        self._dropped: list[Path] = []
        self._aimed_at: Target | None = None

    @property
    def theme(self) -> Theme:
        return self.shop.shown

    def turn_to(self, page: Page) -> None:
        self.shop.settle()
        if page is not self.balance:
            self.balance.stop()
        self.page = page

    def update(self, seconds: float) -> None:
        if self._dropped:  # Files that were dropped together come one by one, but within a frame.
            files, self._dropped = self._dropped, []
            self._take(files, self._aimed_at)
        self.shop.update()
        self.page.update()

    def notice_spot(self, window: Box) -> Box:
        """Over the checker's verdict, clear of the names on the board."""
        return self._verdict

    def back(self) -> None:
        if self.page is self.spaces:
            self.app.routes.title()
        else:
            self.turn_to(self.spaces)

    def close(self) -> None:
        self.app.theme = self.shop.finished()
        self.balance.stop()

    # Files.

    def dropped(self, path: Path) -> bool:
        files = usable_files(path)
        if not files and (path.is_dir() or path.suffix.lower() in (".zip", ".yaml", ".yml", ".opoly", ".json")):
            return False
        if not files:
            self.app.refuse(f"{path.name} is not a photograph or a list of places.")
        under = (
            control.id for control in self.app.input.controls[::-1] if control.box.contains(self.app.input.pointer)
        )
        aim = next(under, None)
        if aim in ("Picture", "Remove the picture", "Crop", "Deed"):
            aim = self.page.selected
        self._aimed_at = aim if isinstance(aim, Target) else None
        self._dropped += files
        return True

    def choose_picture(self) -> None:
        self.shop.settle()
        target = self.page.selected
        name = "the middle of the board" if target == CENTRE else target.name(self.theme)
        drawings = [] if target == CENTRE else drawings_for(self.theme, f"{target.kind}s")
        take = partial(self._take, aim=target)
        self.app.push(Browser(self.app, self.theme, f"A picture for {name}", PICTURES, take, drawings=drawings))

    def choose_pictures(self) -> None:
        self.shop.settle()
        take = partial(take_files, self.shop, selected=self.spaces.selected)
        self.app.push(Browser(self.app, self.theme, "Choose photographs", PICTURES, take, several=True))

    def choose_table(self) -> None:
        self.shop.settle()
        self.app.push(ListBrowser(self.app, self.theme, self._take))

    def open_folder(self) -> None:
        self.shop.settle()
        desktop.show(self.app, self.shop.file.path.parent)

    def _take(self, files: list[Path], aim: Target | None = None) -> None:
        selected = self.page.selected if self.page in (self.tokens, self.game) else self.spaces.selected
        match take_files(self.shop, files, selected, aim):
            case [Target("space", at)]:
                self.spaces.open(at)
            case [Target("token", number)]:
                self.tokens.open(number)
            case [_]:
                self.turn_to(self.game)
        self.app.repaint()

    # Painting.

    def draw(self, ui: Ui) -> None:
        stage = Stage(self.theme.board, ui.box)
        self._board.draw(ui.canvas, None, stage.paint)
        self._draw_board_controls(ui, stage)
        self.page.draw_stage(ui, stage)
        self._draw_panel(ui, stage.panel.inset(GAP))
        self._draw_buttons(ui, stage)
        draw_mistakes(ui, self.shop, stage.above)
        self.shop.wanted = None

    def _draw_board_controls(self, ui: Ui, stage: Stage) -> None:
        canvas, theme = ui.canvas, self.shop.theme
        if self.page in (self.spaces, self.game):
            ui.add(Control(CENTRE, stage.above, self.game.open, focusable=False))
            for deck, box in zip(theme.decks, stage.layout.deck_boxes(len(theme.decks)), strict=True):
                ui.add(Control(("deck back", deck), box, partial(self.cards.open, deck), tabbed=False))
                if ui.input.hover == ("deck back", deck):
                    canvas.outline(box, WHITE, 6, 2)
        for at, cell in enumerate(stage.layout.cells):
            target = Target("space", at)
            ui.add(Control(target, cell.box, partial(self.page.pick, at), tabbed=False))
            if target == ui.input.hover:
                canvas.outline(cell.box, ui.colours.accent, CELL_RADIUS, 3)
            if target in self.shop.arriving:
                canvas.rect(cell.art, faded(ui.colours.paper, 0.85))
                canvas.icon("hourglass", cell.art.middle(22), ui.colours.ink)

    def _draw_panel(self, ui: Ui, box: Box) -> None:
        shop = self.shop
        tools, box = box.cut("top", 36, GAP)
        tabs, box = box.cut("top", 36, 6)
        self._verdict, box = box.cut("bottom", 62, GAP)
        leave, tools = tools.cut("left", 78, 5)
        undo, folder = tools.cut("left", 36, 5)
        nothing = "There is nothing to undo." * (not shop.draft and not shop.file.can_undo)
        ui.button(leave, Button("Done", self.app.routes.title, "chevron-left", tip="All is saved as you go"))
        ui.button(undo, Button("", shop.undo, "undo-2", "ctrl+z", nothing, "Undo", "Undo"))
        ui.button(folder, Button("Open folder", self.open_folder, "folder-open", tip="The files, to edit by hand"))
        pages = self.spaces, self.cards, self.tokens, self.game
        for page, tab in zip(pages, tabs.columns(len(pages), 3), strict=True):
            ui.button(tab, Button(page.title, partial(self.turn_to, page)), "chosen" if page is self.page else "plain")
        ui.canvas.rect(box, ui.colours.paper, RADIUS)
        ui.canvas.outline(box, faded(ui.colours.accent, 0.6), RADIUS)
        self.page.draw_form(Form(ui, shop, box.inset(12)))
        draw_warnings(ui, shop, self._verdict)

    def _draw_buttons(self, ui: Ui, stage: Stage) -> None:
        app, shop = self.app, self.shop
        mend = "Mend the mistake in the file first." * bool(shop.mistakes)
        test = Button("Try it out", self._play_test, "dices", tip="A trial game against the computer")
        play = Button("New game", self._play, "users", tip="A proper game: choose the players and the rules")
        balance = Button("Balance", partial(self.turn_to, self.balance), "scale", tip="Is it fair, and how long is it?")
        printing = Button("Print", lambda: app.push(PrintScene(app, shop.finished())), "printer", why_not=mend)
        export = Button("Export", lambda: app.push(PackingScene(app, shop.finished())), "send", why_not=mend)
        export.tip = "One zip, to send to a friend"
        stage.buttons(ui, test, (balance, play), (printing, export))

    def _play_test(self) -> None:
        theme = self.shop.finished()
        self.app.routes.for_adults(theme, partial(self.app.routes.play_test, theme, self))

    def _play(self) -> None:
        theme, routes = self.shop.finished(), self.app.routes
        routes.title()
        routes.new_game()
        routes.set_up(theme)
