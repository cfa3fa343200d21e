"""Building a trade by clicking deeds, and answering one."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.board.deeds import not_for_sale
from opoly_desktop.games.board.goods import NOTHING, Goods
from opoly_desktop.games.board.trade import Offer, trade_fee
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import legible
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.ui.board.desk import CHIP, Desk, by_group, draw_chip
from opoly_desktop.ui.menus.labels import stepped
from opoly_desktop.ui.widgets import Button, Scroll, Ui
from opoly_desktop.words.log import goods_words
from opoly_desktop.words.wording import capital, listed

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_IMMUNITIES = {None: "", 0: "1×", 1: "1", 2: "2", 3: "3", 5: "5", 10: "10"}


def trade_button(scene: "BoardScene", seat: int) -> Button:
    return Button(
        "Trade", lambda: scene.open(TradeDesk(scene, seat, scene.session.game.table.others(seat)[0])), "handshake", "t"
    )


def _draw_side(scene: "BoardScene", ui: Ui, box: Box, seat: int, give: Goods, get: Goods) -> Box:
    """One side's heading, and what the trade would do for it. Returns the room between them."""
    game, wording = scene.session.game, scene.wording
    head, box = box.cut("top", 36, 4)
    badge, name = head.cut("left", 34, 6)
    paint_badge(ui.canvas, game.table.players[seat].token, scene.colours[seat], badge.middle(34))
    ui.canvas.text(wording.say("{player} gives", player=seat), name, 19, ui.colours.ink, "bold", "left", lines=2)
    held = set(game.table.deeds_of(seat)) - set(give.deeds) | set(get.deeds)
    groups = dict.fromkeys(game.board.spaces[at].group for at in get.deeds if held.issuperset(game.board.group_of(at)))
    completed = listed(scene.theme.groups[group].name for group in groups)
    notes = [wording.say("{player} would have all of {names}.", player=seat, names=completed)] * bool(groups)
    if fee := trade_fee(game, get):
        notes.append(wording.say("{player} pays {amount} interest.", player=seat, amount=fee))
    foot, box = box.cut("bottom", 32, 2)
    ui.canvas.text(" ".join(notes), foot, 16, legible(ui.colours.accent, ui.colours.paper), "bold", "left")
    return box


def _short_name(ui: Ui, name: str, width: float) -> str:
    return name.split()[0] if ui.canvas.measure(name, width, 28, 14, "bold").cut else name


class TradeDesk(Desk):
    def __init__(self, scene: "BoardScene", seat: int, other: int, give: Goods = NOTHING, get: Goods = NOTHING) -> None:
        super().__init__(scene, seat)
        self.other = other
        self.fixed_partner = (give, get) != (NOTHING, NOTHING)
        self.deeds = {*give.deeds, *get.deeds}
        self.cash = {seat: give.cash, other: get.cash}
        self.cards = {seat: give.jail_cards, other: get.jail_cards}
        self.immunities: dict[int, int | None] = dict(give.immunities + get.immunities)
        self.scrolls = Scroll(), Scroll()

    @property
    def game(self) -> TrackGame:
        game = self.scene.session.game
        assert isinstance(game, TrackGame)
        return game

    def goods(self, giver: int, taker: int) -> Goods:
        """Immunity on a deed comes from whoever has it after the trade."""
        owner = self.game.table.owner
        deeds = tuple(sorted(at for at in self.deeds if owner[at] == giver))
        immunities = tuple(
            (at, rounds)
            for at, rounds in self.immunities.items()
            if rounds is not None and owner[at] == (taker if at in self.deeds else giver)
        )
        return Goods(self.cash.get(giver, 0), deeds, self.cards.get(giver, 0), immunities)

    def lit(self) -> Collection[int]:
        return [at for at, owner in enumerate(self.game.table.owner) if owner in (self.seat, self.other)]

    def pick(self, at: int) -> None:
        """A deed of a third player turns the trade to them."""
        owner = self.game.table.owner[at]
        if owner < 0 or (self.fixed_partner and owner not in (self.seat, self.other)):
            return
        if reason := not_for_sale(self.game, owner, at):
            self.scene.app.refuse(self.scene.wording.reason(reason))
            return
        if owner != self.seat:
            self.other = owner
        self.deeds ^= {at}

    def draw(self, ui: Ui) -> None:
        scene, seat, other = self.scene, self.seat, self.other
        body = scene.stage.sheet(ui, 760, 520)
        partners = self.game.table.others(seat)
        if len(partners) > 1 and not self.fixed_partner:
            tabs, body = body.cut("top", 32, 6)
            label, tabs = tabs.cut("left", 76, GAP)
            ui.say("Trade with", label, "left")
            width = tabs.w / len(partners) - 16
            names = {each: _short_name(ui, scene.wording.account(each), width) for each in partners}
            ui.choice("partner", tabs, names, other, partial(setattr, self, "other"))
        give, get = self.goods(seat, other), self.goods(other, seat)
        left, right = body.columns(2, 3 * GAP)
        ui.canvas.rect(body.middle(1, body.h), ui.tint(0.2))
        self._draw_goods(ui, _draw_side(scene, ui, left, seat, give, get), seat, self.scrolls[0])
        self._draw_goods(ui, _draw_side(scene, ui, right, other, get, give), other, self.scrolls[1])
        offer = scene.button("Make the offer", Move(seat, "offer", (other, give, get)), "handshake")
        scene.stage.buttons(ui, offer, [self.back_button("Cancel")])

    def _draw_goods(self, ui: Ui, box: Box, seat: int, scroll: Scroll) -> None:
        scene, game, wording = self.scene, self.game, self.scene.wording
        player = game.table.players[seat]
        cash, box = box.cut("bottom", 34, 6)
        if player.jail_cards:
            card, cash = cash.cut("right", 104, 6)
            given = self.cards.get(seat, 0)
            label = capital(wording.words["jail_card"]) + f" ×{given}" * (given > 1)
            cycle = partial(self.cards.__setitem__, seat, (given + 1) % (len(player.jail_cards) + 1))
            ui.button(card, Button(label, cycle, "key-round", id=("card", seat)), "chosen" if given else "quiet")
        label_box, cash = cash.cut("left", 40, 4)
        ui.say("Cash", label_box, "left")
        step = max(game.rules.smallest_note, 10 if self.cash.get(seat, 0) < 100 else 50)
        ui.amount(("cash", seat), cash, self.cash.get(seat, 0), partial(self.cash.__setitem__, seat), step)
        deeds = by_group(game, game.table.deeds_of(seat))
        if not deeds:
            ui.aside(wording.say("No {deeds}"), box, "centre")
        for at, cell in ui.rows(("deeds", seat), box, deeds, CHIP, scroll, 1 if game.rules.immunity else 2, 3):
            if game.rules.immunity:
                shield, cell = cell.cut("right", 52, 3)
                self._draw_immunity(ui, shield, at)
            reason = not_for_sale(game, seat, at)
            draw_chip(
                scene, ui, cell, at, at in self.deeds, partial(self.pick, at), wording.reason(reason) if reason else ""
            )

    def _draw_immunity(self, ui: Ui, box: Box, at: int) -> None:
        rounds = self.immunities.get(at)
        cycle = partial(self.immunities.__setitem__, at, stepped(_IMMUNITIES, rounds, 1))
        tip = "No rent here for the other side: for one landing (1×), or for so many rounds"
        button = Button(_IMMUNITIES.get(rounds, str(rounds)), cycle, "shield", tip=tip, id=("immunity", at))
        ui.button(box, button, "quiet" if rounds is None else "chosen")


class OfferDesk(Desk):
    """An offer on the table. Accepting is never the main button, so no stray key gives anything away."""

    def __init__(self, scene: "BoardScene", offer: Offer) -> None:
        super().__init__(scene, offer.seat)
        self.offer = offer
        self.scrolls = Scroll(), Scroll()

    def lit(self) -> Collection[int] | None:
        return self.offer.give.deeds + self.offer.get.deeds or None

    def draw(self, ui: Ui) -> None:
        scene, offer, wording = self.scene, self.offer, self.scene.wording
        sides = (offer.maker, offer.give, offer.get), (offer.seat, offer.get, offer.give)
        rows = max(len(goods_words(wording, goods)) for goods in (offer.give, offer.get))
        head, body = scene.stage.sheet(ui, 620, 156 + 38 * max(2, rows)).cut("top", 44, 4)
        if offer.closes is not None:
            clock, head = head.cut("right", 56)
            ui.heading(scene.clock(), clock, "right")
        title = "{player} offers {other} a trade" if offer.round == 1 else "{player} suggests other terms to {other}"
        ui.heading(wording.say(title, player=offer.maker, other=offer.seat), head)
        for (seat, give, get), column, scroll in zip(sides, body.columns(2, 2 * GAP), self.scrolls, strict=True):
            room = _draw_side(scene, ui, column, seat, give, get)
            cash = [wording.say("{amount} in cash", amount=give.cash)] if give.cash else []
            things: list[int | str] = [*give.deeds, *cash, *goods_words(wording, give._replace(cash=0, deeds=()))]
            for thing, cell in ui.rows(("offered", seat), room, things or ["nothing"], 34, scroll):
                if isinstance(thing, int):
                    draw_chip(scene, ui, cell, thing)
                else:
                    ui.canvas.rect(cell, ui.tint(0.07), 6)
                    ui.canvas.text(capital(thing), cell.inset(GAP, 0), 17, ui.colours.ink, "bold", "left")
        if not scene.session.is_person(offer.seat):
            scene.draw_waiting(ui)
            return
        counter = TradeDesk(scene, offer.seat, offer.maker, offer.get, offer.give)
        change = Button("Change it", partial(scene.open, counter), "pencil", "t")
        accept = scene.button("Accept", Move(offer.seat, "accept"), "check", "a")
        refuse = replace(scene.button("No thanks", Move(offer.seat, "reject"), "x"), wary=True)
        scene.stage.buttons(ui, refuse, [change], [accept])
