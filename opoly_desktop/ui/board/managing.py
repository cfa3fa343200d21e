"""A person's own deeds: building, selling, mortgaging, and raising money."""

from collections.abc import Collection, Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.board import values
from opoly_desktop.games.board.debt import Debt
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.cards import space_colour
from opoly_desktop.painting.colour import BAD, GOOD, legible, mix
from opoly_desktop.painting.figures import building_sprite
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.players.raising import raise_plan
from opoly_desktop.ui.board.desk import (
    Desk,
    by_group,
    deed_sheet,
    draw_addressee,
    draw_money_field,
    draw_note,
    ring_spaces,
)
from opoly_desktop.ui.board.little_cards import draw_little_deed
from opoly_desktop.ui.board.shelves import BETWEEN, shelve
from opoly_desktop.ui.board.tiles import draw_slip, paint_tick
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words.plans import rehearse

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_FEW = 4
"""So many deeds stand on one shelf."""
_SLIP = 104.0
_LOWEST_STEP = 26.0


def manage_button(scene: "BoardScene", seat: int) -> Button:
    """It says Build when that is possible, and opens on the lot to build on."""
    game, wording = scene.session.game, scene.wording
    deeds = by_group(game, game.table.deeds_of(seat))
    if not deeds:
        return Button(
            wording.say("{Deeds}"),
            None,
            "scroll-text",
            "d",
            wording.say("{player} has no {deeds} yet.", player=seat),
            id="Deeds",
        )
    site = next((at for at in deeds[::-1] if not game.check(Move(seat, "build", (at,)))), None)
    desk = ManageDesk(scene, seat, deeds[0] if site is None else site)
    label, icon = (wording.say("{Deeds}"), "scroll-text") if site is None else ("Build", "hammer")
    return Button(label, partial(scene.open, desk), icon, "d", id="Deeds")


def _draw_stock(scene: "BoardScene", ui: Ui, box: Box) -> None:
    """The buildings that are left to buy."""
    table, wording, canvas = scene.session.game.table, scene.wording, ui.canvas
    houses, hotels = wording.buildings(table.houses, "house"), wording.buildings(table.hotels, "hotel")
    tip = wording.say("The {bank} has {stock} left.", stock=f"{houses} and {hotels}")
    ui.add(Control("stock", box, tip=tip, tabbed=False, focusable=False))
    canvas.rect(box, ui.tint(0.07), RADIUS)
    label, row = box.inset(6, 3).cut("top", 18)
    canvas.text("Left to buy", label, 13, ui.soft_ink, lines=1)
    for (level, count), cell in zip(((1, table.houses), (HOTEL, table.hotels)), row.columns(2, 2), strict=True):
        mark, figure = cell.cut("left", 22, 3)
        canvas.stamp(building_sprite(canvas, level, 17), mark.centre)
        ink = ui.colours.ink if count else legible(BAD, ui.colours.paper)
        canvas.text(str(count), figure, 16, ink, "bold", "left", lines=1)


def _draw_debt(scene: "BoardScene", ui: Ui, box: Box, debt: Debt) -> None:
    game, money = scene.session.game, scene.wording.money
    short = debt.total(game) - game.table.players[debt.seat].cash
    ui.canvas.rect(box, mix(ui.colours.paper, BAD if short > 0 else GOOD, 0.2), RADIUS)
    owed, state = box.inset(6, 4).cut("top", 18)
    ui.canvas.text(f"You owe {money(debt.total(game))}", owed, 13, ui.colours.ink, lines=1)
    ui.canvas.text(f"{money(short)} short" if short > 0 else "Enough", state, 17, ui.colours.ink, "bold", lines=1)


class ManageDesk(Desk):
    def __init__(self, scene: "BoardScene", seat: int, at: int) -> None:
        super().__init__(scene, seat)
        self.at = self._picked = at
        """The deed in hand, and the one to go back to if the keyboard's focus only passes over others."""
        self._moves = scene.session.game.count
        self.scroll = Scroll()
        self._shown: int | None = None
        """The deed that the list was last scrolled to."""

    def lit(self) -> Collection[int]:
        return self.scene.position.table.deeds_of(self.seat)

    def pick(self, at: int) -> None:
        if self.scene.session.game.table.owner[at] == self.seat:
            self.at = self._picked = at

    def _follow(self, focus: Hashable) -> None:
        """The keys deal with the deed that has the focus, and that picks it."""
        if self._moves != (moves := self.scene.session.game.count):
            self._moves, self._picked = moves, self.at
        self.at = focus[1] if isinstance(focus, tuple) and focus[0] == "deed" else self._picked

    def draw(self, ui: Ui) -> None:
        scene, game, wording = self.scene, self.scene.session.game, self.scene.wording
        self._follow(ui.input.focus)
        title = wording.say("You have {amount}", amount=game.table.players[self.seat].cash)
        deeds = by_group(game, game.table.deeds_of(self.seat))
        room = deed_sheet(scene, ui, self.at, 670, 360 if len(deeds) <= _FEW else 450)
        head, body = room.cut("top", 54, 6)
        debt = scene.asking if isinstance(scene.asking, Debt) and scene.asking.seat == self.seat else None
        if debt or game.rules.houses:
            slip, head = head.cut("right", _SLIP, GAP)
            if debt:
                _draw_debt(scene, ui, slip.cut("top", 50)[0], debt)
            else:
                _draw_stock(scene, ui, slip.cut("top", 50)[0])
        draw_addressee(scene, ui, head, self.seat, title)
        row, body = body.cut("bottom", 48, GAP)
        actions = [*self._dealing_buttons(), self._loan_button()]
        for action, cell in zip(actions, row.columns(max(2, len(actions)), 6)[-len(actions) :], strict=True):
            ui.button(cell, replace(action, tip_below=True), "quiet" if action.why_not else "plain")
        verb = next((verb for verb in ("build", "sell") if ui.input.pointed == verb), None)
        self._draw_shelves(ui, body.inset(3), deeds, self._lot_for(verb) if verb else None)
        ring_spaces(scene, ui, [self.at])
        if debt and not game.check(pay := Move(self.seat, "pay")):
            scene.stage.buttons(
                ui, scene.button(f"Pay {wording.money(debt.total(game))}", pay), tools=[self.back_button()]
            )
        else:
            scene.stage.buttons(ui, self.back_button("Done"))

    def _draw_shelves(self, ui: Ui, box: Box, deeds: list[int], meant: int | None) -> None:
        """The lot that a button under the pointer is `meant` for is lit."""
        shelves, across, height, has_cards = shelve(self.scene.theme.board, deeds, box)
        if self._shown != self.at:
            self._shown = self.at
            self.scroll.wanted = next((shelf for shelf in shelves if self.at in shelf), shelves[0])
        for shelf, line in ui.rows("deeds", box, shelves, height - 0.01, self.scroll, gap=BETWEEN):
            for at, cell in zip(shelf, line.columns(across, BETWEEN), strict=False):
                name = self.scene.theme.spaces[at].name
                is_done = at == self._picked and ui.input.focus == ("deed", at)  # Space is the main button again.
                act = None if is_done else partial(self.pick, at)
                pointed = ui.add(Control(("deed", at), cell, act, name, chosen=at == self.at))
                if has_cards:
                    draw_little_deed(self.scene, ui, cell, at, rent=True)
                else:
                    draw_slip(self.scene, ui, cell, at)
                self._draw_turn_marks(ui, cell, at)
                if pointed or at in (self.at, meant):
                    ui.canvas.outline(cell.inset(-3), ui.colours.ink if at == self.at else ui.colours.accent, 9, 2.5)

    def _draw_turn_marks(self, ui: Ui, cell: Box, at: int) -> None:
        """A plus or a minus on the lot that a button is for, when evenness makes that another than the chosen one."""
        game = self.scene.session.game
        for verb, icon, colour in ("build", "plus", GOOD), ("sell", "minus", BAD):
            if self.at != at == self._lot_for(verb) and not game.check(Move(self.seat, verb, (at,))):
                paint_tick(ui.canvas, Box.around(cell.at(1, 0), 19).moved(-4, 3), icon, colour)

    def _dealing_buttons(self) -> list[Button]:
        if self.scene.session.game.rules.own_auctions:
            button = self.scene.button(
                "Auction it\nto the others", Move(self.seat, "auction", (self.at,)), key="a", id="Auction it"
            )
            return [replace(button, act=partial(self.scene.open, ReserveDesk(self.scene, self.seat, self.at)))]
        if self.scene.theme.board.spaces[self.at].kind != "lot":
            return []
        return [self._even_button("build", "b"), self._even_button("sell", "s")]

    def _lot_for(self, verb: str) -> int:
        """If evenness bars the chosen lot, building or selling goes to the one whose turn it is."""
        game = self.scene.session.game
        if not values.is_complete(game, self.at):
            return self.at
        lots = (self.at, *game.board.group_of(self.at)[:: -1 if verb == "build" else 1])
        return (min if verb == "build" else max)(lots, key=lambda at: game.table.level[at])

    def _even_button(self, verb: str, key: str) -> Button:
        at = self._lot_for(verb)
        button = self.scene.button(self._dealing_label(verb, at), Move(self.seat, verb, (at,)), key=key, id=verb)
        return replace(button, tip="The set must stay even" * (at != self.at))

    def _price(self, verb: str, at: int) -> int:
        return self.scene.theme.board.spaces[at].building // (1 if verb == "build" else 2)

    def _dealing_label(self, verb: str, at: int) -> str:
        game, say = self.scene.session.game, self.scene.wording.say
        cost, level, most = self._price(verb, at), game.table.level[at], game.rules.houses_per_hotel
        if verb == "build":
            text = "Build a {hotel}" if level >= most else "Build a {house}"
        elif level == HOTEL and game.table.houses < most:  # With too few to put in its place, the set comes down.
            return say("Sell the set’s {hotels}")
        else:
            text = "Sell a {hotel}" if level == HOTEL else "Sell a {house}"
        if at != self.at:  # The kind of building might not be the chosen lot's.
            return say(text + ": {amount}" * bool(cost) + "\non {space}", space=at, amount=cost)
        return say(text + "\nfor {amount}" * bool(cost), amount=cost)

    def _loan_button(self) -> Button:
        game, money = self.scene.session.game, self.scene.wording.money
        if game.table.mortgaged[self.at]:
            label, verb = f"Lift the mortgage\nfor {money(values.lifting_cost(game, self.at))}", "unmortgage"
        else:
            label, verb = f"Mortgage it\nfor {money(game.board.spaces[self.at].loan)}", "mortgage"
        return self.scene.button(label, Move(self.seat, verb, (self.at,)), key="m", id="loan")


class ReserveDesk(Desk):
    """Before a player's own auction."""

    def __init__(self, scene: "BoardScene", seat: int, at: int) -> None:
        super().__init__(scene, seat)
        game = scene.session.game
        self.at, self.reserve = at, game.board.spaces[at].loan * (not game.table.mortgaged[at])
        """At first what the bank would lend on it, since to sell for less is a loss."""

    def draw(self, ui: Ui) -> None:
        scene = self.scene
        body = draw_addressee(scene, ui, deed_sheet(scene, ui, self.at), self.seat, "Sell it at auction")
        terms, body = body.cut("bottom", 90, GAP)
        draw_note(ui, terms, "The others bid, and you keep what it fetches.", ui.colours.accent, "gavel")
        label, field = body.middle(body.w, 108).cut("top", 30, GAP)
        ui.say("Bids must be above your reserve:", label, size=19)
        draw_money_field(scene, ui, "reserve", field, self.reserve, self._set, scene.session.game.rules.smallest_note)
        start = scene.button("Start bidding", Move(self.seat, "auction", (self.at, self.reserve)), "gavel")
        scene.stage.buttons(ui, start, tools=[self.back_button()])

    def _set(self, reserve: int) -> None:
        self.reserve = reserve


def raise_button(scene: "BoardScene", seat: int, amount: int, then: Move, label: str) -> Button:
    """Opens the plan. `label` is a verb for the move that follows it."""
    plan = raise_plan(scene.session.game.view(seat), amount)
    if plan is None:
        why = scene.wording.say("Selling and mortgaging everything would not raise {amount}.", amount=amount)
        return Button("Raise it for me", None, why_not=why)
    return Button("Raise it for me", partial(scene.open, PlanDesk(scene, seat, plan, amount, then, label)), key="r")


def would_sell_buildings(scene: "BoardScene", seat: int, amount: int) -> bool:
    """Whether the plan for that sum goes further than mortgages."""
    game = scene.session.game
    plan = raise_plan(game.view(seat), amount) if game.table.players[seat].cash < amount else None
    return any(move.verb == "sell" for move in plan or ())


class PlanDesk(Desk):
    """Shows what Raise it for me would do, before it does it."""

    def __init__(self, scene: "BoardScene", seat: int, plan: list[Move], amount: int, then: Move, label: str) -> None:
        super().__init__(scene, seat)
        self.plan, self.amount, self.then, self.label = plan, amount, then, label
        self.scroll = Scroll()

    def lit(self) -> Collection[int]:
        return {move.args[0] for move in self.plan}

    def draw(self, ui: Ui) -> None:
        scene, wording = self.scene, self.scene.wording
        trial = scene.session.game.view(self.seat).imagine(0)
        assert isinstance(trial, TrackGame)
        steps = rehearse(trial, self.plan)
        sheet = scene.stage.sheet(ui, 560, 148 + 44 * len(steps))
        foot, body = draw_addressee(scene, ui, sheet, self.seat, "This does the least harm").cut("bottom", 26, GAP)
        high = max(_LOWEST_STEP, body.rows(len(steps), 4, 40)[0].h - 0.01)
        for step, box in ui.rows("plan", body, steps, high, self.scroll):
            ui.canvas.rect(box, ui.tint(0.07), 6)
            swatch, box = box.cut("left", 8)
            ui.canvas.rect(swatch, space_colour(scene.theme, step.spaces[-1]), 4, "right")
            gain, words = box.inset(GAP, 0).cut("right", 80)
            art, words = words.cut("left", 30, GAP)
            paint_vignette(ui.canvas, scene.theme.spaces[step.spaces[-1]].picture, art.middle(min(30, box.h - 3)))
            ui.say(step.told(wording), words, "left")
            ui.canvas.text("+" + wording.money(step.amount), gain, 17, ui.colours.ink, "bold", "right")
        left = trial.table.players[self.seat].cash - self.amount
        bought = getattr(scene.asking, "space", None) if self.then.verb == "buy" else None
        after = "After paying {amount}" + " for {space}" * (bought is not None) + ", you have {limit}."
        ui.say(wording.say(after, amount=self.amount, space=bought, limit=left), foot, "right")
        agree = Button(f"Do it and {self.label}", partial(scene.play, *self.plan, self.then))
        scene.stage.buttons(ui, agree, tools=[self.back_button()])
