"""Building a trade by clicking deeds, and answering one."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.board.deeds import not_for_sale
from opoly_desktop.games.board.goods import NOTHING, Goods
from opoly_desktop.games.board.trade import Offer
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import BAD, GOOD, faded, legible, mix
from opoly_desktop.painting.pieces import NOTE, paint_badge
from opoly_desktop.themes.model import Asset
from opoly_desktop.ui.board.desk import Desk, by_group, draw_addressee, draw_clock, draw_money_field, ring_spaces
from opoly_desktop.ui.board.tiles import CHIP, draw_chip, draw_little_card, draw_little_deed
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.menus.labels import stepped
from opoly_desktop.ui.widgets import Button, Scroll, Ui
from opoly_desktop.words.log import goods_words
from opoly_desktop.words.trades import Outcome, cash_after, face_value, outcomes
from opoly_desktop.words.wording import capital, counted

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_IMMUNITIES = {None: "", 0: "1×", 1: "1", 2: "2", 3: "3", 5: "5", 10: "10"}
_MARKS = {"completes": "star", "breaks": "unlink", "fee": "coins", "gains": "arrow-up", "loses": "arrow-down"}
_LINE = 20.0


def trade_button(scene: "BoardScene", seat: int) -> Button:
    return Button(
        "Trade", lambda: scene.open(TradeDesk(scene, seat, scene.session.game.table.others(seat)[0])), "handshake", "t"
    )


def _draw_giver(scene: "BoardScene", ui: Ui, box: Box, seat: int, give: Goods, get: Goods) -> Box:
    """One side's heading: what its goods add up to, and the cash that it would have. Returns the room below."""
    game, wording = scene.session.game, scene.wording
    head, box = box.cut("top", 38, 4)
    badge, name = head.cut("left", 32, 6)
    paint_badge(ui.canvas, game.table.players[seat].token, scene.colours[seat], badge.middle(32))
    name, foot = name.cut("top", 21)
    (figure, name), (caption, foot) = name.cut("right", 62, 4), foot.cut("right", 62, 4)
    ui.canvas.text(wording.say("{player} gives", player=seat), name, 16, ui.colours.ink, "bold", "left", lines=1)
    before, after = game.table.players[seat].cash, cash_after(game, seat, give, get)
    text = "Has {amount}" + ("" if after == before else ", would have {limit}" if after >= 0 else ": {limit} short")
    ink = legible(BAD, ui.colours.paper) if after < 0 else ui.colours.ink
    ui.canvas.text(wording.say(text, amount=before, limit=abs(after)), foot, 14, ink, align="left", lines=1)
    if value := face_value(game, give):
        ui.canvas.text(wording.money(value), figure, 17, ui.colours.ink, "bold", "right", lines=1)
        ui.canvas.text("face value", caption, 12, ui.soft_ink, align="right", lines=1)
    return box


def _draw_outcomes(scene: "BoardScene", ui: Ui, box: Box, found: list[Outcome], otherwise: str) -> None:
    """What the trade would do for one side: the weightiest, if there is no room for all."""
    canvas, slip = ui.canvas, mix(ui.colours.paper, ui.colours.accent, 0.14)
    canvas.rect(box, slip, 6)
    box = box.inset(GAP, 3)
    if not found:
        canvas.text(otherwise, box, 14, legible(ui.soft_ink, slip))
        return
    shown = found[: int(box.h / _LINE + 0.01)]
    lines = box.middle(box.w, _LINE * len(shown)).rows(len(shown))
    if more := len(found) - len(shown):
        tally, lines[-1] = lines[-1].cut("right", 52)
        canvas.text(f"+{more} more", tally, 13, legible(ui.soft_ink, slip), align="right", lines=1)
        ui.add(Control(("outcomes", box), box, tip="\n".join(each.text for each in found), tabbed=False))
    for (kind, text, group), line in zip(shown, lines, strict=True):
        weighty = {"completes": GOOD, "breaks": BAD}.get(kind)
        ink = legible(weighty or ui.colours.ink, slip)
        swatch, line = line.cut("left", 11, 4)
        if group:
            canvas.rect(swatch.middle(11, 15), scene.theme.groups[group].colour, 2)
        mark, words = line.cut("left", 15, 4)
        canvas.icon(_MARKS[kind], mark.middle(15), ink)
        canvas.text(text, words, 15, ink, "bold" if weighty else "text", "left", lines=1)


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
            tabs, body = body.cut("top", 36, 6)
            self._draw_partners(ui, tabs, partners)
        give, get = self.goods(seat, other), self.goods(other, seat)
        ring_spaces(scene, ui, give.deeds + get.deeds)
        ui.canvas.rect(body.middle(1, body.h), ui.tint(0.2))
        sides = (seat, give, get), (other, get, give)
        for (giver, gives, gets), column, scroll in zip(sides, body.columns(2, 2 * GAP), self.scrolls, strict=True):
            foot, room = _draw_giver(scene, ui, column, giver, gives, gets).cut("bottom", 2 * _LINE + 6, 6)
            self._draw_goods(ui, room, giver, scroll)
            hint = "No set changes." if give.deeds or get.deeds else "Click {deeds} here or on the board."
            _draw_outcomes(
                scene, ui, foot, outcomes(scene.wording, self.game, giver, gives, gets), scene.wording.say(hint)
            )
        offer = scene.button("Make the offer", Move(seat, "offer", (other, give, get)), "handshake")
        scene.stage.buttons(ui, offer, [self.back_button("Cancel")])

    def _draw_partners(self, ui: Ui, box: Box, partners: list[int]) -> None:
        """Their faces, with their names too if all of those fit."""
        canvas, players = ui.canvas, self.game.table.players
        label, box = box.cut("left", 84, GAP)
        ui.say("Trade with", label, "left")
        cells = box.columns(len(partners), 4)
        blocks = [canvas.measure(players[each].name, cells[0].w - 46, box.h, 15, "bold", 2) for each in partners]
        named = all(not block.cut and block.narrowing == 1 for block in blocks)
        size = min(block.size for block in blocks) / canvas.text_scale
        for seat, cell in zip(partners, cells, strict=True):
            name, chosen, choose = players[seat].name, seat == self.other, partial(setattr, self, "other", seat)
            pointed = ui.add(Control(("partner", seat), cell, choose, name, tip="" if named else name))
            canvas.rect(cell, mix(ui.lifted, ui.colours.accent, 0.4 if chosen else 0.2 * pointed), GAP)
            canvas.outline(cell, ui.colours.ink if chosen else faded(ui.colours.ink, 0.3), GAP, 2 if chosen else 1)
            badge, words = cell.inset(4, 0).cut("left", 32, 4)
            paint_badge(canvas, players[seat].token, self.scene.colours[seat], (badge if named else cell).middle(30))
            if named:
                canvas.text(name, words, size, ui.colours.ink, "bold", "left", lines=2)

    def _draw_goods(self, ui: Ui, box: Box, seat: int, scroll: Scroll) -> None:
        scene, game, wording = self.scene, self.game, self.scene.wording
        player = game.table.players[seat]
        cash, box = box.cut("bottom", 32, 6)
        if player.jail_cards:
            card, cash = cash.cut("right", 104, 6)
            given = self.cards.get(seat, 0)
            label = capital(wording.words["jail_card"]) + f" ×{given}" * (given > 1)
            cycle = partial(self.cards.__setitem__, seat, (given + 1) % (len(player.jail_cards) + 1))
            ui.button(card, Button(label, cycle, "key-round", id=("card", seat)), "chosen" if given else "quiet")
        else:
            label_box, cash = cash.cut("left", 44, GAP)
            ui.say("Cash", label_box, "left")
        step = max(game.rules.smallest_note, 10 if self.cash.get(seat, 0) < 100 else 50)
        draw_money_field(
            scene, ui, ("cash", seat), cash, self.cash.get(seat, 0), partial(self.cash.__setitem__, seat), step
        )
        deeds = by_group(game, game.table.deeds_of(seat))
        if not game.rules.immunity:  # Otherwise there is something to offer even on those that are not for sale.
            deeds.sort(key=lambda at: bool(not_for_sale(game, seat, at)))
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
        """The whole of each set that it touches."""
        board = self.scene.theme.board
        return {other for at in self.offer.give.deeds + self.offer.get.deeds for other in board.group_of(at)} or None

    def draw(self, ui: Ui) -> None:
        scene, offer, wording = self.scene, self.offer, self.scene.wording
        sides = (offer.maker, offer.give, offer.get), (offer.seat, offer.get, offer.give)
        found = [outcomes(wording, scene.session.game, *side) for side in sides]
        lines = min(3, max(map(len, found)))
        slip = _LINE * lines + 14 if lines else 0
        head, body = scene.stage.sheet(ui, 660, 300 + slip).cut("top", 54, GAP)
        ring_spaces(scene, ui, offer.give.deeds + offer.get.deeds)
        if offer.closes is not None:
            head = draw_clock(scene, ui, head)
        draw_addressee(
            scene, ui, head, offer.seat, "Accept this trade?" if offer.round == 1 else "Accept these new terms?"
        )
        ui.canvas.rect(body.middle(1, body.h), ui.tint(0.2))
        for (seat, give, get), column, scroll, own in zip(
            sides, body.columns(2, 3 * GAP), self.scrolls, found, strict=True
        ):
            room = _draw_giver(scene, ui, column, seat, give, get)
            if lines:
                foot, room = room.cut("bottom", slip, GAP)
                _draw_outcomes(scene, ui, foot, own, "No set changes.")
            self._draw_goods(ui, room.inset(0, 2), seat, give, scroll)
        if not scene.session.is_person(offer.seat):
            scene.draw_waiting(ui)
            return
        counter = TradeDesk(scene, offer.seat, offer.maker, offer.get, offer.give)
        change = Button("Change it", partial(scene.open, counter), "pencil", "t")
        accept = scene.button("Accept", Move(offer.seat, "accept"), "check", "a")
        refuse = replace(scene.button("No thanks", Move(offer.seat, "reject"), "x"), wary=True)
        scene.stage.buttons(ui, refuse, [change], [accept])

    def _draw_goods(self, ui: Ui, box: Box, seat: int, goods: Goods, scroll: Scroll) -> None:
        """Side by side as little cards, or as a list if there are too many."""
        wording, neutral = self.scene.wording, ui.raised(0.14)
        extras: list[tuple[str, Asset | str, str]] = [("Cash", NOTE, wording.money(goods.cash))] * bool(goods.cash)
        if goods.jail_cards:
            extras.append((capital(wording.words["jail_card"]), "key-round", f"×{goods.jail_cards}"))
        for at, rounds in goods.immunities:
            extras.append((wording.space(at), "shield", f"Free {counted(rounds, 'round') if rounds else 'once'}"))
        count = len(goods.deeds) + len(extras)
        if not count:
            ui.say("Nothing", box, size=19)
        elif count <= 4:
            cells = box.middle(min(box.w, 108 * count), box.h).columns(count, 5)
            for at, cell in zip(goods.deeds, cells, strict=False):
                draw_little_deed(self.scene, ui, cell, at)
            for (title, picture, figure), cell in zip(extras, cells[len(goods.deeds) :], strict=True):
                foot = draw_little_card(ui, cell, title, neutral, picture)
                ui.canvas.text(figure, foot, 14, ui.colours.ink, "bold", lines=1)
        else:
            things: list[int | str] = [*goods.deeds, *goods_words(wording, goods._replace(deeds=()))]
            for thing, cell in ui.rows(("offered", seat), box, things, CHIP, scroll, 2, 3):
                if isinstance(thing, int):
                    draw_chip(self.scene, ui, cell, thing)
                else:
                    ui.canvas.rect(cell, ui.tint(0.07), 6)
                    ui.canvas.text(capital(thing), cell.inset(GAP, 2), 15, ui.colours.ink, "bold", "left")
