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
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import faded, mix
from opoly_desktop.painting.pieces import NOTE, paint_badge
from opoly_desktop.themes.model import Asset, shared
from opoly_desktop.ui.board.desk import (
    Desk,
    by_group,
    draw_addressee,
    draw_clock,
    draw_money_field,
    draw_note,
    ring_spaces,
)
from opoly_desktop.ui.board.little_cards import draw_little_card, draw_little_deed, draw_little_immunity
from opoly_desktop.ui.board.terms import Terms, draw_terms
from opoly_desktop.ui.board.tiles import CHIP, SLIM_CHIP, draw_chip
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.menus.dialogues import Confirm
from opoly_desktop.ui.menus.labels import stepped
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words.log import goods_words, span_of
from opoly_desktop.words.trades import changes
from opoly_desktop.words.wording import capital

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_IMMUNITIES = None, 0, 1, 2, 3, 5, 10
"""In rounds, of which 0 is one landing."""
_FACE, _NAME, _PADDING = 26.0, 15.0, 12.0
"""In a partner's tab."""


def trade_button(scene: "BoardScene", seat: int) -> Button:
    return Button(
        "Trade", lambda: scene.open(TradeDesk(scene, seat, scene.session.game.table.others(seat)[0])), "handshake", "t"
    )


class TradeDesk(Desk):
    def __init__(self, scene: "BoardScene", seat: int, other: int, give: Goods = NOTHING, get: Goods = NOTHING) -> None:
        super().__init__(scene, seat)
        self.other = other
        self.countered = give, get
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
        self.scrolls[owner != self.seat].wanted = at

    def draw(self, ui: Ui) -> None:
        scene, seat, other = self.scene, self.seat, self.other
        body = scene.stage.sheet(ui, 760, 520).inset(-4)
        partners = self.game.table.others(seat)
        if len(partners) > 1 and not self.fixed_partner:
            body = self._draw_partners(ui, body, partners)
        give, get = self.goods(seat, other), self.goods(other, seat)
        ring_spaces(scene, ui, give.deeds + get.deeds)
        begun = any(goods.deeds or goods.immunities for goods in (give, get))
        hint = "" if begun else scene.wording.say("Pick {deeds} here or on the board.")
        rooms = draw_terms(scene, ui, body, Terms(seat, other, give, get), hint, brief=True)
        for giver, room, scroll in zip((seat, other), rooms, self.scrolls, strict=True):
            self._draw_goods(ui, room, giver, scroll)
        offer = scene.button("Make the offer", Move(seat, "offer", (other, give, get)), "handshake")
        if offer.act and _count(give) and not _count(get):
            warning = scene.wording.say("You ask nothing of {player} in return.", player=other)
            offer.act = partial(
                scene.app.push, Confirm(scene.app, scene.theme, "Give it away?", warning, "Give it", offer.act)
            )
        if self.fixed_partner and (give, get) == self.countered:
            offer.why_not = "Change something first."
        scene.stage.buttons(ui, offer, tools=[self.back_button("Cancel")])

    def _draw_partners(self, ui: Ui, box: Box, partners: list[int]) -> Box:
        """A tab for each. If there are many, the names go under the faces. Returns the room below."""
        canvas, players = ui.canvas, self.game.table.players
        names = [self.scene.wording.short_name(seat) for seat in partners]
        widths = [canvas.measure(name, 1e4, 40, _NAME, "bold", 1).width + 1 for name in names]
        stacked = sum(widths) + len(partners) * (_FACE + 6 + 2 * _PADDING) > box.w
        needs = [max(width, 40) + _PADDING if stacked else width + _FACE + 6 + 2 * _PADDING for width in widths]
        row, rest = box.cut("top", 50 if stacked else 38, box.h / 34)
        if row.w - sum(needs) > 100:
            label, row = row.cut("left", 92, GAP)
            ui.say("Trade with", label, "left")
        canvas.rect(row, ui.tint(0.07), GAP)
        share = row.w / sum(needs)
        for seat, name, width, need in zip(partners, names, widths, needs, strict=True):
            cell, row = row.cut("left", need * share)
            choose, whole = partial(setattr, self, "other", seat), players[seat].name
            pointed = ui.add(Control(("partner", seat), cell, choose, whole, tip=whole if share < 1 else ""))
            if pointed or seat == self.other:
                canvas.rect(cell, mix(ui.lifted, ui.colours.accent, 0.4 if seat == self.other else 0.15), GAP)
            if seat == self.other:
                canvas.outline(cell, ui.colours.ink, GAP, 1.5)
            if stacked:
                face, words = cell.inset(4, 3).cut("top", _FACE)
            else:
                face, words = cell.middle(_FACE + 6 + width, cell.h).cut("left", _FACE, 6)
            paint_badge(canvas, players[seat].token, self.scene.colours[seat], face.middle(_FACE))
            size = min(_NAME - stacked, _NAME * share)
            if not canvas.measure(name, words.w, words.h, size, "bold", 1).cut:
                canvas.text(name, words, size, ui.colours.ink, "bold", lines=1)
        return rest

    def _draw_goods(self, ui: Ui, box: Box, seat: int, scroll: Scroll) -> None:
        scene, game, wording = self.scene, self.game, self.scene.wording
        player = game.table.players[seat]
        cash, box = box.cut("bottom", 32, GAP)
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
        columns = 1 if game.rules.immunity else 2
        height = _chip_height(box, max(len(game.table.deeds_of(each)) for each in (self.seat, self.other)), columns)
        for at, cell in ui.rows(("deeds", seat), box, deeds, height, scroll, columns):
            if game.rules.immunity:
                shield, cell = cell.cut("right", 88, 3)
                self._draw_immunity(ui, shield, at)
            reason = not_for_sale(game, seat, at)
            draw_chip(
                scene, ui, cell, at, at in self.deeds, partial(self.pick, at), wording.reason(reason) if reason else ""
            )

    def _draw_immunity(self, ui: Ui, box: Box, at: int) -> None:
        rounds = self.immunities.get(at)
        cycle = partial(self.immunities.__setitem__, at, stepped(_IMMUNITIES, rounds, 1))
        if rounds is None:
            label, tip = "Rent free?", "Let the other player land here without paying rent"
        else:
            label, tip = span_of(rounds), f"No rent here for {span_of(rounds)}. Click for longer."
        button = Button(label, cycle, tip=tip, id=("immunity", at))
        ui.button(box, button, "quiet" if rounds is None else "chosen")


def _chip_height(box: Box, count: int, columns: int) -> float:
    """The longer list fills the room that there is, slimmed before it scrolls, and the other keeps in line with it."""
    return max(SLIM_CHIP, box.rows(max(1, -(-count // columns)), 4, CHIP + 10)[0].h - 0.01)


def _count(goods: Goods) -> int:
    return len(goods.deeds) + bool(goods.cash) + bool(goods.jail_cards) + len(goods.immunities)


class OfferDesk(Desk):
    """An offer on the table. Accepting is never the main button, so no stray key gives anything away."""

    def __init__(self, scene: "BoardScene", offer: Offer) -> None:
        super().__init__(scene, offer.seat)
        self.offer = offer
        self.scrolls = Scroll(), Scroll()

    def lit(self) -> Collection[int] | None:
        """The whole of each set that changes hands, and what would be rent free."""
        board, sides = self.scene.theme.board, (self.offer.give, self.offer.get)
        sets = {other for goods in sides for at in goods.deeds for other in board.group_of(at)}
        return sets | {at for goods in sides for at, _ in goods.immunities} or None

    def draw(self, ui: Ui) -> None:
        scene, offer, is_person = self.scene, self.offer, self.scene.session.is_person
        terms = Terms(offer.seat, offer.maker, offer.get, offer.give)
        if is_person(offer.maker) and not is_person(offer.seat):  # It is the person who reads it.
            terms = Terms(offer.maker, offer.seat, offer.give, offer.get)
        head, body = scene.stage.sheet(ui, 680, 410).cut("top", 54, 12)
        ring_spaces(scene, ui, offer.give.deeds + offer.get.deeds)
        head = draw_clock(scene, ui, head)
        question = "Accept this trade?" if offer.round == 1 else "Accept these new terms?"
        if offer.round > 1 and (news := changes(scene.wording, offer, scene.session.game.table.refused[-1])):
            slip, head = head.cut("right", head.w * 0.46, GAP)
            ui.canvas.rect(slip, mix(ui.colours.paper, ui.colours.accent, 0.25), RADIUS)
            ui.canvas.text(news, slip.inset(12, 4), 15, ui.colours.ink, "bold", "left")
        draw_addressee(scene, ui, head, offer.seat, question if is_person(offer.seat) else "Thinking it over…")
        if scene.remark and scene.remark[0] is offer:
            slip, body = body.cut("top", 40, GAP)
            said = f"{scene.wording.short_name(offer.maker)}: {scene.wording.spoken(scene.remark[1], offer.seat)}"
            draw_note(ui, slip.moved(0, -4), said, scene.colours[offer.maker], "message-circle")
        sides = (terms.seat, terms.give), (terms.other, terms.get)
        for (seat, goods), room, scroll in zip(sides, draw_terms(scene, ui, body, terms), self.scrolls, strict=True):
            self._draw_goods(ui, room.inset(0, 2), seat, goods, scroll)
        if is_person(offer.seat):
            self._draw_answers(ui)
        else:
            scene.draw_waiting(ui)

    def _draw_answers(self, ui: Ui) -> None:
        """Each shows its key, since here the main button is the one that says no."""
        scene, offer = self.scene, self.offer
        counter = TradeDesk(scene, offer.seat, offer.maker, offer.get, offer.give)
        change = Button("Change it", partial(scene.open, counter), key="t", cap="T")
        refuse = replace(scene.button("No thanks", Move(offer.seat, "reject"), key="n"), wary=True, cap="N")
        accept = replace(scene.button("Accept", Move(offer.seat, "accept"), key="a"), wary=True, cap="A")
        scene.stage.buttons(ui, refuse, [change], [accept])

    def _draw_goods(self, ui: Ui, box: Box, seat: int, goods: Goods, scroll: Scroll) -> None:
        """Side by side as little cards, or as a list if either side has too many, so that neither looks more."""
        wording, neutral = self.scene.wording, ui.raised(0.14)
        extras: list[tuple[str, str, Asset, str]] = []
        if goods.cash:
            extras.append(("Cash", neutral, NOTE, wording.money(goods.cash)))
        if goods.jail_cards:
            extras.append((capital(wording.words["jail_card"]), neutral, shared("key"), f"×{goods.jail_cards}"))
        most = max(map(_count, (self.offer.give, self.offer.get)))
        if not (count := _count(goods)):
            ui.say("Nothing", box, size=19)
        elif most <= 4 and box.h >= 96:
            cells = box.middle(min(box.w, 116 * count), min(box.h, 160)).columns(count, 5)
            for at, cell in zip(goods.deeds, cells, strict=False):
                draw_little_deed(self.scene, ui, cell, at)
            for (title, colour, picture, figure), cell in zip(extras, cells[len(goods.deeds) :], strict=False):
                foot = draw_little_card(ui, cell, title, colour, picture)
                ui.canvas.text(figure, foot, 14, ui.colours.ink, "bold", lines=1)
            holder = self.offer.maker if seat == self.offer.seat else self.offer.seat
            for (at, rounds), cell in zip(goods.immunities, cells[len(goods.deeds) + len(extras) :], strict=True):
                draw_little_immunity(ui, cell, at, rounds, self.scene.colours[holder])
        else:
            things: list[int | str] = [*goods.deeds, *goods_words(wording, goods._replace(deeds=()))]
            for thing, cell in ui.rows(("offered", seat), box, things, _chip_height(box, most, 2), scroll, 2):
                if isinstance(thing, int):
                    draw_chip(self.scene, ui, cell, thing)
                else:
                    ui.canvas.rect(cell, ui.lifted, 6)
                    ui.canvas.outline(cell, faded(ui.colours.ink, 0.3), 6)
                    if thing == wording.money(goods.cash):
                        note, cell = cell.cut("left", 44)
                        ui.canvas.picture(NOTE, note.inset(2).moved(4, 0))
                    ui.canvas.text(capital(thing), cell.inset(GAP, 2), 15, ui.colours.ink, "bold", "left")
