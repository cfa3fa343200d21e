"""Games of chance: choosing a stake and rolling for it, and rolling for a deck."""

from functools import partial
from math import cos, sin, tau
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.board.spaces import MOST_STAKES, Bet, FateRoll, LottoRoll
from opoly_desktop.games.track.board import Space
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.cards import paint_card_back
from opoly_desktop.painting.colour import BLACK, WHITE, faded, mix
from opoly_desktop.painting.dice import PIPS
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.board.desk import Desk, draw_addressee, draw_note
from opoly_desktop.ui.board.tiles import paint_tick
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.widgets import Ui
from opoly_desktop.words.spaces import winning_rolls
from opoly_desktop.words.wording import counted

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_CHIPS = "#2f7fd8", "#2c9a58", "#d23f38", "#8450c8", "#33303f"
_SPENT = "#9a9a9f"
_STAKE, _ART = 84.0, 170.0


class BetDesk(Desk):
    def __init__(self, scene: "BoardScene", bet: Bet) -> None:
        super().__init__(scene, bet.seat)
        self.at, self.count = bet.space, 1

    def draw(self, ui: Ui) -> None:
        scene, money = self.scene, self.scene.wording.money
        if not scene.session.asked():
            scene.draw_waiting(ui)
            return
        least = scene.theme.board.spaces[self.at].amount
        row = _draw_terms(scene, ui, self.seat, self.at, least * self.count, "Choose your stake")
        for count, cell in enumerate(row.columns(MOST_STAKES, GAP), 1):
            label, box, chosen = money(least * count), cell.middle(_STAKE), count == self.count
            why_not = scene.button(label, Move(self.seat, "bet", (least * count,))).why_not
            choose = partial(setattr, self, "count", count)
            pointed = ui.add(Control(("stake", count), box, choose, label, str(count), why_not))
            box = box.moved(0, -4 * (chosen or (pointed and not why_not)))
            _draw_stake(ui, box, label, _SPENT if why_not else _CHIPS[(count - 1) % len(_CHIPS)])
            if chosen:
                ui.canvas.outline(box.inset(-5), ui.colours.ink, box.w / 2 + 5, 2.5)
                paint_tick(ui.canvas, Box.around(box.at(0.9, 0.1), 26))
        stake = least * self.count
        scene.stage.buttons(ui, scene.button(f"Bet {money(stake)}", Move(self.seat, "bet", (stake,)), id="Bet"))


def ask_lotto_roll(scene: "BoardScene", ui: Ui, roll: LottoRoll, seat: int) -> None:
    """The terms stay in view, with the one chip that was staked."""
    count = roll.stake // scene.theme.board.spaces[roll.space].amount
    row = _draw_terms(scene, ui, seat, roll.space, roll.stake, "Your bet is placed")
    chip, words = row.cut("left", _ART, 2 * GAP)
    draw_note(
        ui,
        words.middle(words.w, _STAKE),
        "Your stake is on the table.\nOne roll decides it.",
        ui.colours.accent,
        "dices",
    )
    _draw_stake(ui, chip.middle(_STAKE), scene.wording.money(roll.stake), _CHIPS[(count - 1) % len(_CHIPS)])
    scene.stage.buttons(ui, scene.button("Roll for the bet", Move(seat, "roll"), "dices", id="Roll"))


def ask_fate_roll(scene: "BoardScene", ui: Ui, roll: FateRoll, seat: int) -> None:
    """Each deck, under the totals that draw from it."""
    body = draw_addressee(scene, ui, scene.stage.sheet(ui, 560, 340), seat, "The dice decide your card")
    decks, totals = scene.theme.board.spaces[roll.space].decks, ("An even total", "An odd total")
    for deck, total, example, column in zip(decks, totals, ((2, 4), (2, 3)), body.columns(2, 3 * GAP), strict=False):
        head, below = column.inset(0, 4).cut("top", 44, 12)
        dice, words = head.middle(216, head.h).cut("left", 80, GAP)
        for value, cell in zip(example, dice.columns(2, 4), strict=True):
            _paint_die(ui.canvas, cell.middle(38), value)
        ui.canvas.text(total, words, 20, ui.colours.ink, "bold", "left", lines=1)
        height = min(below.h, below.w / 1.5)
        paint_card_back(ui.canvas, deck, below.middle(1.5 * height, height))
    scene.stage.buttons(ui, scene.button("Roll for your fate", Move(seat, "roll"), "dices", id="Roll"))


def _draw_terms(scene: "BoardScene", ui: Ui, seat: int, at: int, stake: int, title: str) -> Box:
    """What wins, and how much. Returns the row for the chips."""
    canvas, lotto = ui.canvas, scene.theme.board.spaces[at]
    chips, body = scene.stage.sheet(ui, 560, 350).cut("bottom", _STAKE + GAP, 2 * GAP)
    art, body = body.cut("left", _ART, 2 * GAP)
    paint_vignette(canvas, scene.theme.spaces[at].picture, art)
    terms = draw_addressee(scene, ui, body, seat, title).inset(0, 4)
    canvas.rect(terms, mix(ui.colours.paper, ui.colours.accent, 0.16), RADIUS)
    roll, prize = terms.inset(12, GAP).rows(2)
    dice, words = roll.cut("left", 92, 12)
    for value, cell in zip(_winning_example(lotto), dice.columns(2, 4), strict=True):
        _paint_die(canvas, cell.middle(44), value)
    text = f"Roll {winning_rolls(lotto)}" if lotto.wins_on else "Roll any double"
    ways = sum(6 - abs(total - 7) for total in lotto.wins_on) or 6
    ui.labelled(text, f"{counted(ways, 'chance')} in 36" if 36 % ways else f"1 chance in {36 // ways}", words, 22)
    canvas.text(scene.wording.say("to win {amount}", amount=stake * lotto.pays), prize, 38, ui.colours.ink, "display")
    return chips


def _winning_example(lotto: Space) -> tuple[int, int]:
    total = lotto.wins_on[0] if lotto.wins_on else 10
    return total // 2, total - total // 2


def _paint_die(canvas: Screen, box: Box, value: int) -> None:
    canvas.rect(box.moved(0, 2), faded(BLACK, 0.3), 9)
    canvas.rect(box, (WHITE, "#e4e0d8"), 9)
    canvas.outline(box, faded(BLACK, 0.5), 9)
    for x, y in PIPS[value]:
        canvas.ellipse(box.middle(box.w * 0.19).moved(x * box.w * 0.25, y * box.w * 0.25), "#26222e")


def _draw_stake(ui: Ui, box: Box, label: str, colour: str) -> None:
    ui.canvas.part(("stake", label, colour), box, partial(_paint_stake, label, colour))


def _paint_stake(label: str, colour: str, canvas: Screen, box: Box) -> None:
    canvas.ellipse(box.moved(0, 3), mix(colour, BLACK, 0.45))
    canvas.ellipse(box, (mix(colour, WHITE, 0.18), colour))
    for spot in range(10):
        canvas.ellipse(
            Box.around(box.at(0.5 + 0.42 * sin(tau * spot / 10), 0.5 + 0.42 * cos(tau * spot / 10)), 7), WHITE
        )
    face = box.inset(box.w * 0.16)
    canvas.ellipse(face, (WHITE, mix(colour, WHITE, 0.85)))
    canvas.text(label, face.inset(4), 19, mix(colour, BLACK, 0.65), "bold", lines=1)
