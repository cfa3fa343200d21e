"""A person's own deeds: building, selling, mortgaging, and raising money."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.board import values
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.players.raising import raise_plan
from opoly_desktop.ui.board.desk import CHIP, Desk, by_group, deed_sheet, draw_addressee, draw_chip
from opoly_desktop.ui.widgets import Button, Scroll, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene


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


class ManageDesk(Desk):
    def __init__(self, scene: "BoardScene", seat: int, at: int) -> None:
        super().__init__(scene, seat)
        self.at = at
        self.scroll = Scroll()

    def lit(self) -> Collection[int]:
        return self.scene.position.table.deeds_of(self.seat)

    def pick(self, at: int) -> None:
        if self.scene.session.game.table.owner[at] == self.seat:
            self.at = at

    def draw(self, ui: Ui) -> None:
        scene, game, wording = self.scene, self.scene.session.game, self.scene.wording
        title = wording.say("You have {amount}", amount=game.table.players[self.seat].cash)
        body = draw_addressee(scene, ui, deed_sheet(scene, ui, self.at, 670), self.seat, title)
        if game.rules.houses:
            stock, body = body.cut("bottom", 20, 2)
            text = "The {bank} has {left} {houses} and {more} {hotels}."
            ui.aside(wording.say(text, left=game.table.houses, more=game.table.hotels), stock)
        for at, box in ui.rows("deeds", body, by_group(game, game.table.deeds_of(self.seat)), CHIP, self.scroll, 2):
            draw_chip(scene, ui, box, at, at == self.at, partial(self.pick, at))
        scene.stage.buttons(ui, self.back_button("Done"), self._left_buttons(), [self._loan_button()])

    def _left_buttons(self) -> list[Button]:
        game, money = self.scene.session.game, self.scene.wording.money
        if game.rules.own_auctions:
            button = self.scene.button("Auction it", Move(self.seat, "auction", (self.at,)), "gavel", "a")
            return [replace(button, act=partial(self.scene.open, ReserveDesk(self.scene, self.seat, self.at)))]
        cost = game.board.spaces[self.at].building
        sell, build = (f"Sell\n+{money(cost // 2)}", f"Build\n{money(cost)}") if cost else ("Sell", "Build")
        return [self._even_button(build, "build", "b"), self._even_button(sell, "sell", "s")]

    def _even_button(self, label: str, verb: str, key: str) -> Button:
        """If evenness bars the chosen lot, the button moves on to the one whose turn it is."""
        game = self.scene.session.game
        lots = (self.at, *game.board.group_of(self.at)[:: -1 if verb == "build" else 1])
        if not values.is_complete(game, self.at):
            lots = (self.at,)
        at = (min if verb == "build" else max)(lots, key=lambda at: game.table.level[at])
        move = Move(self.seat, verb, (at,))

        def act() -> None:
            self.at = at
            self.scene.play(move)

        return replace(self.scene.button(label, move, key=key, id=verb), act=act)

    def _loan_button(self) -> Button:
        game, money = self.scene.session.game, self.scene.wording.money
        if game.table.mortgaged[self.at]:
            label, verb = f"Lift mortgage\n{money(values.lifting_cost(game, self.at))}", "unmortgage"
        else:
            label, verb = f"Mortgage\n+{money(game.board.spaces[self.at].loan)}", "mortgage"
        return self.scene.button(label, Move(self.seat, verb, (self.at,)), key="m", id="loan")


class ReserveDesk(Desk):
    """Before a player's own auction."""

    def __init__(self, scene: "BoardScene", seat: int, at: int) -> None:
        super().__init__(scene, seat)
        self.at, self.reserve = at, 0

    def draw(self, ui: Ui) -> None:
        scene = self.scene
        body = draw_addressee(scene, ui, deed_sheet(scene, ui, self.at), self.seat, "Sell it at auction")
        words, body = body.cut("top", 110, GAP)
        ui.say("The others bid, and you keep what it fetches. Bids must be above your reserve:", words, "left")
        ui.amount("reserve", body.cut("top", 42)[0], self.reserve, self._set, scene.session.game.rules.smallest_note)
        start = scene.button("Start bidding", Move(self.seat, "auction", (self.at, self.reserve)), "gavel")
        scene.stage.buttons(ui, start, [self.back_button()])

    def _set(self, reserve: int) -> None:
        self.reserve = reserve


def raise_button(scene: "BoardScene", seat: int, amount: int, then: Move, label: str) -> Button:
    """Opens the plan. `label` is a verb for the move that follows it."""
    plan = raise_plan(scene.session.game.view(seat), amount)
    if plan is None:
        why = scene.wording.say("Selling and mortgaging everything would not raise {amount}.", amount=amount)
        return Button("Raise it for me", None, why_not=why)
    return Button("Raise it for me", partial(scene.open, PlanDesk(scene, seat, plan, amount, then, label)), key="r")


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
        trial, steps = scene.session.game.view(self.seat).imagine(0), []
        player = trial.table.players[self.seat]
        for move in self.plan:
            before = player.cash
            if not trial.check(move):
                trial.apply(move)
                steps.append((scene.advice(move).rstrip("."), player.cash - before))
        sheet = scene.stage.sheet(ui, 520, 126 + 34 * max(2, len(steps)))
        foot, body = draw_addressee(scene, ui, sheet, self.seat, "This does the least harm").cut("bottom", 26, 4)
        for (text, amount), box in ui.rows("plan", body, steps, CHIP, self.scroll):
            ui.canvas.rect(box, ui.tint(0.07), 6)
            gain, words = box.inset(GAP, 0).cut("right", 80)
            ui.say(text, words, "left")
            ui.canvas.text("+" + wording.money(amount), gain, 17, ui.colours.ink, "bold", "right")
        left = player.cash - self.amount
        ui.say(wording.say("After paying {amount}, you have {limit}.", amount=self.amount, limit=left), foot, "right")
        agree = Button(f"Do it and {self.label}", partial(scene.play, *self.plan, self.then))
        scene.stage.buttons(ui, agree, [self.back_button()])
