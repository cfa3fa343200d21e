"""Something that a person works on in the middle of the board before they answer, and the parts that desks share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.games.board.values import Position
from opoly_desktop.painting.board import CELL_RADIUS
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BAD, WHITE, mix, plate
from opoly_desktop.painting.deeds import DEED_WIDTH, deed_height, paint_deed
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.ui.controls import Action
from opoly_desktop.ui.widgets import BODY, SHEET_MARGIN, Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_SUM = 54.0
_LAST_SECONDS = 15


class Desk(ABC):
    def __init__(self, scene: "BoardScene", seat: int) -> None:
        self.scene, self.seat = scene, seat

    @property
    def question(self) -> Hashable:
        return None

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def update(self) -> None:  # noqa: B027
        """Once a frame, for the question's own desk."""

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


def deed_sheet(scene: "BoardScene", ui: Ui, at: int, w: float = 580, h: float = 0) -> Box:
    """A sheet with a deed on its left. Returns the room beside it."""
    h = max(h, deed_height(ui.canvas) + 2 * SHEET_MARGIN[1])
    card, rest = scene.stage.sheet(ui, w, h).cut("left", DEED_WIDTH, 2 * GAP)
    game = scene.session.game
    paint_deed(ui.canvas, at, card, game.rules, game if scene.asking else scene.position)  # It gives no result away.
    return rest


def draw_addressee(scene: "BoardScene", ui: Ui, box: Box, seat: int, text: str) -> Box:
    """A heading under the name of the player that it is for. Returns the room below."""
    head, rest = box.cut("top", 54, GAP)
    badge, words = head.cut("left", 44, GAP)
    paint_badge(ui.canvas, scene.session.game.table.players[seat].token, scene.colours[seat], badge.middle(44))
    name, words = words.cut("top", 20)
    ui.canvas.text(scene.wording.account(seat), name, 16, ui.soft_ink, "bold", "left", lines=1)
    ui.canvas.text(text, words, 25, ui.colours.ink, "display", "left")
    return rest


def draw_sum(scene: "BoardScene", ui: Ui, box: Box, amount: int) -> None:
    """The figure that a question is about."""
    ui.canvas.text(scene.wording.money(amount), box, _SUM, ui.colours.ink, "display", lines=1)


def draw_price(scene: "BoardScene", ui: Ui, box: Box, seat: int, amount: int) -> None:
    """A sum, and what paying it would leave."""
    figure, cash = box.middle(box.w, 96).cut("top", 68)
    draw_sum(scene, ui, figure, amount)
    left = scene.session.game.table.players[seat].cash - amount
    text = "You would have {amount} left." if left >= 0 else "You are {amount} short."
    ui.say(scene.wording.say(text, amount=abs(left)), cash, size=19)


def draw_money_field(
    scene: "BoardScene",
    ui: Ui,
    id: Hashable,
    box: Box,
    value: int,
    change: Callable[[int], object],
    step: int,
    enter: Action | None = None,
    focused: bool = False,
) -> None:
    """An amount to type or step, with the currency's sign. Its figures grow with the box."""
    size = min(_SUM, max(BODY, box.h * 0.62))
    ui.amount(id, box, value, change, step, enter, focused, size, scene.wording.signs)


def draw_note(ui: Ui, box: Box, text: str, colour: str, icon: str = "") -> None:
    """A remark on a tinted slip."""
    ui.canvas.rect(box, mix(ui.colours.paper, colour, 0.2), RADIUS)
    box = box.inset(12, 4)
    if icon:
        mark, box = box.cut("left", 30, 12)
        ui.canvas.icon(icon, mark.middle(30), ui.colours.ink)
    ui.say(text, box, "left" if icon else "centre", size=18)


def draw_clock(scene: "BoardScene", ui: Ui, box: Box) -> Box:
    """The time left to answer, if it is limited, at the right. Returns the room beside it."""
    if (seconds := scene.countdown()) is None:
        return box
    clock, rest = box.cut("right", 88, GAP)
    clock = clock.middle(clock.w, 32)
    fill, ink = (plate(BAD), WHITE) if seconds <= _LAST_SECONDS else (ui.tint(0.08), ui.colours.ink)
    ui.canvas.rect(clock, fill, clock.h / 2)
    mark, figures = clock.inset(GAP, 0).cut("left", 20, 2)
    ui.canvas.icon("timer", mark.middle(20), ink)
    ui.canvas.text("{}:{:02}".format(*divmod(seconds, 60)), figures, 19, ink, "bold", lines=1)
    return rest


def ring_spaces(scene: "BoardScene", ui: Ui, spaces: Collection[int]) -> None:
    """Marks them on the board."""
    for at in spaces:
        ui.canvas.outline(scene.stage.layout.cells[at].box.inset(-2), ui.colours.accent, CELL_RADIUS + 2, 4)
