"""Something that a person works on in the middle of the board before they answer, and the parts that desks share."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.games.board.values import Position
from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import mix
from opoly_desktop.painting.deeds import DEED_HEIGHT, DEED_WIDTH, paint_deed
from opoly_desktop.painting.pieces import paint_badge, paint_building
from opoly_desktop.ui.controls import Action, Control
from opoly_desktop.ui.widgets import Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

CHIP = 30.0


class Desk(ABC):
    def __init__(self, scene: "BoardScene", seat: int) -> None:
        self.scene, self.seat = scene, seat

    @property
    def question(self) -> Hashable:
        return None

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def lit(self) -> Collection[int] | None:
        """The spaces that stay bright while it is open. None for all."""
        return None

    def pick(self, at: int) -> None:  # noqa: B027
        """A space was clicked on the board."""

    def back_button(self, label: str = "Back") -> Button:
        return Button(label, partial(self.scene.open, None), key="backspace")


def by_group(position: Position, spaces: Collection[int]) -> list[int]:
    """Lots in board order, and then the other kinds."""
    board = position.board
    return sorted(spaces, key=lambda at: (board.spaces[at].kind != "lot", board.group_of(at)[0], at))


def deed_sheet(scene: "BoardScene", ui: Ui, at: int, w: float = 560, h: float = DEED_HEIGHT + 4 * GAP) -> Box:
    """A sheet with a deed on its left. Returns the room beside it."""
    card, rest = scene.stage.sheet(ui, w, h).cut("left", DEED_WIDTH, 2 * GAP)
    game = scene.session.game
    paint_deed(ui.canvas, at, card.middle(DEED_WIDTH, DEED_HEIGHT), game.rules, game)
    return rest


def draw_addressee(scene: "BoardScene", ui: Ui, box: Box, seat: int, text: str) -> Box:
    """A heading under the name of the player that it is for. Returns the room below."""
    head, rest = box.cut("top", 54, 4)
    badge, words = head.cut("left", 44, GAP)
    paint_badge(ui.canvas, scene.session.game.table.players[seat].token, scene.colours[seat], badge.middle(44))
    name, words = words.cut("top", 20)
    ui.canvas.text(scene.wording.account(seat), name, 16, ui.soft_ink, "bold", "left", lines=1)
    ui.canvas.text(text, words, 25, ui.colours.ink, "display", "left")
    return rest


def draw_chip(
    scene: "BoardScene", ui: Ui, box: Box, at: int, chosen: bool = False, act: Action | None = None, why_not: str = ""
) -> None:
    """A deed in one line: its colour, its name, and what stands on it. One that is only shown has its price too."""
    canvas, theme, table = ui.canvas, scene.theme, scene.session.game.table
    pointed = bool(act) and ui.add(Control(("deed", at), box, act, theme.spaces[at].name, why_not=why_not))
    fill = mix(ui.colours.paper, ui.colours.accent, 0.42) if chosen else ui.tint(0.14 if pointed else 0.07)
    canvas.rect(box, fill, 6)
    swatch, words = box.cut("left", 16, 5)
    colour = theme.groups[theme.board.spaces[at].group].colour
    canvas.rect(swatch, colour, 6, "right")
    if chosen:
        canvas.outline(box, ui.colours.ink, 6, 1.5)
    if table.mortgaged[at]:
        mark, words = words.cut("right", 20)
        canvas.icon("lock", mark.middle(14), ui.colours.ink)
    elif level := table.level[at]:
        mark, words = words.cut("right", 22 if level == HOTEL else 32)
        paint_building(canvas, level, mark.cut("right", 22)[0].middle(18))
        if level != HOTEL:
            canvas.text(str(level), mark.cut("left", 11)[0], 14, ui.colours.ink, "bold")
    if not act:
        price, words = words.cut("right", 52)
        ui.aside(scene.wording.money(theme.board.spaces[at].price), price.cut("right", 6)[1], "right")
    ink = ui.soft_ink if why_not else ui.colours.ink
    canvas.text(theme.spaces[at].name, words, 15, ink, "bold" if chosen else "text", "left")
