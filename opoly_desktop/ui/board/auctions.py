"""An auction on one screen, open or sealed."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.board.auction import Auction, BankSale
from opoly_desktop.games.track.table import BANK
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import BAD, legible, mix
from opoly_desktop.painting.pieces import ENVELOPE, GAVEL, paint_badge
from opoly_desktop.ui.board.desk import (
    Desk,
    deed_sheet,
    draw_addressee,
    draw_clock,
    draw_money_field,
    draw_sum,
)
from opoly_desktop.ui.board.managing import manage_button
from opoly_desktop.ui.board.tiles import draw_set, draw_set_tiles
from opoly_desktop.ui.input import Input
from opoly_desktop.ui.widgets import TITLE, Button, Ui
from opoly_desktop.words.trades import completer, need

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_NOTED = 34.0
"""The height of a bidder's cash with a note under it."""


def auction_desk(scene: "BoardScene", auction: Auction) -> Desk:
    return (SealedAuction if auction.sealed else OpenAuction)(scene, auction)


def is_reaching_to_bid(input: Input) -> bool:
    """Whether a person is pointing at their button, or has pressed it just as its sum changed."""
    return any(isinstance(id, tuple) and id[0] == "bid" for id in (input.pointed, input.ignored))


def _origin(scene: "BoardScene", auction: Auction) -> str:
    """Whose deed it is, unless it was simply declined."""
    game, wording = scene.session.game, scene.wording
    if auction.seat != BANK:
        return f"{wording.short_name(auction.seat)} is selling, from {wording.money(auction.floor)}"
    if auction.estate is None:
        return ""
    more = sum(isinstance(step, BankSale) and step.estate == auction.estate for step in game.steps)
    rest = f"{more} more to come" if more else "the last"
    return f"From {wording.short_name(auction.estate)}’s estate: {rest}"


class OpenAuction(Desk):
    """A button for each bidder, quick raises, a typed amount, and one Sold."""

    def __init__(self, scene: "BoardScene", auction: Auction) -> None:
        super().__init__(scene, auction.seat)
        self.auction, self.note = auction, scene.session.game.rules.smallest_note
        self.raises = [self.note * step for step in ((1, 10, 50, 100) if self.note < 10 else (1, 2, 5, 10))]
        self.step = self.raises[1 if self.note < 10 else 0]
        self.typed: tuple[int, int] | None = None
        """An amount, and the highest bid when it was typed."""
        self.bids: dict[int, int] = {}
        """The last with which each player was seen to lead."""
        self.passer: int | None = None
        """A lone person's pass holds while the computers go on, until they bid again or go to raise cash."""

    def update(self) -> None:
        scene, auction, session = self.scene, self.auction, self.scene.session
        if auction.leader is not None:
            self.bids[auction.leader] = auction.bid
        if scene.desk or auction.leader == self.passer or session.people() != [self.passer]:
            self.passer = None
        is_last = session.game.decision is auction and list(session.game.waiting()) == [self.passer]
        if is_last and is_reaching_to_bid(scene.app.input):
            self.passer = None
            scene.app.repaint()
        elif is_last:
            self._pass(session.asked())

    @property
    def question(self) -> Hashable:
        return self.auction.bid, self.auction.leader

    @property
    def next_bid(self) -> int:
        auction = self.auction
        if self.typed and self.typed[1] == auction.bid:
            return self.typed[0]
        return max(auction.least(self.note), auction.bid + self.step)

    def draw(self, ui: Ui) -> None:
        scene, auction, wording = self.scene, self.auction, self.scene.wording
        sheet = deed_sheet(scene, ui, auction.space, 670, max(400, 180 + 40 * len(auction.bidders)))
        head, body = sheet.cut("top", 32, 2)
        head = draw_clock(scene, ui, head)
        if (seller := _origin(scene, auction)) and len(auction.bidders) <= 4:
            ui.canvas.text(seller, head, 17, ui.soft_ink, "bold", "left", lines=1)
            head, body = body.cut("top", 0)
        needy = completer(scene.session.game, auction.space)
        note = 24 * (needy in auction.bidders)
        if len(auction.bidders) > 4:
            bids, (gavel, head) = auction.leader is not None, head.cut("left", 38, GAP)
            ui.canvas.picture(GAVEL, gavel.middle(38).moved(0, -2))
            ui.heading(
                wording.say("Going for {amount}…", amount=auction.bid) if bids else "Who will bid?", head, "left"
            )
        else:
            rest, body = body.cut("top", max(40, body.h - note - 42 - 47 * len(auction.bidders)))
            self._draw_rostrum(ui, Box(head.x, head.y, head.w, rest.bottom - head.y - GAP))
        if needy in auction.bidders:
            line, body = body.cut("top", note - 3, 3)
            self._draw_need(ui, line, needy)
        bidders = sorted(auction.bidders)  # As in the panel, so that each keeps their place and their key.
        people = [seat for seat in bidders if scene.session.is_person(seat)]
        if people:
            controls, body = body.cut("bottom", 34, GAP)
            typed, raises = controls.cut("right", 156, 12)
            labels = {step: f"+{step:,}" for step in self.raises}
            ui.choice("raise", raises, labels, self.next_bid - auction.bid, self._choose)
            enter = partial(self._bid, people[0]) if len(people) == 1 else None
            draw_money_field(scene, ui, "bid", typed, self.next_bid, self._type, self.note, enter)
        rows = body.rows(len(auction.bidders), 3, 44)
        names = [(wording.account(seat), _parts(row)[1]) for seat, row in zip(bidders, rows, strict=True)]
        size = ui.canvas.even_size(names, 17, "bold", 2)
        for seat, row in zip(bidders, rows, strict=True):
            self._draw_bidder(ui, seat, row, size, str(people.index(seat) + 1) if seat in people else "")
        self._draw_buttons(ui, people)

    def _draw_rostrum(self, ui: Ui, box: Box) -> None:
        art, words = box.middle(box.w, min(box.h, 110)).cut("left", box.w * 0.5, GAP)
        if not draw_set_tiles(self.scene, ui, art.middle(art.w, min(art.h, 76)), self.auction.space):
            ui.canvas.picture(GAVEL, art)
        if self.auction.leader is None:
            ui.canvas.text("Who will bid?", words, TITLE, ui.colours.ink, "display")
            return
        title, figure = words.middle(words.w, min(words.h, 96)).cut("top", 28)
        gavel, title = title.middle(min(title.w, 156), title.h).cut("left", 34, 2)
        ui.canvas.picture(GAVEL, gavel.inset(0, -3))
        ui.heading("Going for", title)
        draw_sum(self.scene, ui, figure, self.auction.bid)

    def _draw_need(self, ui: Ui, box: Box, seat: int) -> None:
        mark, words = box.cut("left", 24, 4)
        ui.canvas.icon("star", mark.middle(17), legible(ui.colours.accent, ui.colours.paper))
        text = need(self.scene.wording, self.scene.session.game, seat, self.auction.space)
        ui.canvas.text(text, words, 16, ui.colours.ink, "bold", "left", lines=1)

    def _draw_bidder(self, ui: Ui, seat: int, row: Box, size: float, key: str) -> None:
        """One who cannot afford the next bid is offered their deeds instead."""
        scene, auction, money = self.scene, self.auction, self.scene.wording.money
        player, leads = scene.session.game.table.players[seat], seat == auction.leader
        ui.canvas.rect(row, mix(ui.colours.paper, scene.colours[seat], 0.35) if leads else ui.tint(0.06), 6)
        badge, name, cash, action = _parts(row)
        paint_badge(ui.canvas, player.token, scene.colours[seat], badge)
        if not leads and seat in self.bids and cash.h >= _NOTED:
            cash, note = cash.middle(cash.w, _NOTED).rows(2)
            ui.canvas.text(f"Outbid at {money(self.bids[seat])}", note, 13, ui.colours.ink, "bold", "right", lines=1)
        ui.canvas.text(player.name, name, size, ui.colours.ink, "bold", "left", lines=2)
        ui.canvas.text(
            f"has {money(player.cash)}", cash, 14, ui.colours.ink if leads else ui.soft_ink, align="right", lines=1
        )
        if leads:
            ui.canvas.text(f"Leads at {money(auction.bid)}", action, 15, ui.colours.ink, "bold", lines=1)
        elif seat in auction.done or not key:
            ui.say("Passed" if seat in auction.done else "Thinking…", action, size=15)
        elif player.cash < self.next_bid and (manage := manage_button(scene, seat)).act:
            tip = "Mortgage or sell, to bid more"
            ui.button(
                action, replace(manage, label="Raise cash", icon="", key="", tip=tip, id=("deeds", seat)), "quiet"
            )
        else:
            move = Move(seat, "bid", (self.next_bid,))
            bid = scene.button(f"Bid {money(self.next_bid)}", move, key=key, id=("bid", seat))
            has_jumped = auction.leader is not None and not scene.session.is_person(auction.leader)
            ui.button(action, replace(bid, wary=has_jumped))  # A press may have been meant for the sum before.

    def _draw_buttons(self, ui: Ui, people: list[int]) -> None:
        scene, asked = self.scene, self.scene.session.asked()
        if not asked or self.passer is not None:
            scene.draw_waiting(ui)
            return
        alone = len(asked) < len(scene.session.game.waiting())
        leader = self.auction.leader
        against_computer = len(asked) == 1 and leader is not None and not scene.session.is_person(leader)
        is_named = len(asked) == 1 < len(scene.session.people())
        passing = f"{scene.wording.short_name(asked[0])} passes" if is_named else "Pass"
        label = passing if alone or against_computer else self._verdict(ui)
        sold = Button(label, partial(self._pass, asked), "gavel", id="Sold", wary=True)
        scene.stage.buttons(ui, sold, tools=[manage_button(scene, people[0])] if len(people) == 1 else [])

    def _verdict(self, ui: Ui) -> str:
        """A question, lest it be read as the result. It names the buyer if the button has room."""
        wording, main = self.scene.wording, self.scene.stage.main
        if self.auction.leader is None:
            return "No bids"
        named = f"Sold to {wording.short_name(self.auction.leader)}?"
        fits = ui.canvas.measure(named, 1e4, main.h, 17 / ui.canvas.text_scale, "bold", 1).width <= main.w - 3 * GAP
        return named if fits else wording.say("Sold for {amount}?", amount=self.auction.bid)

    def _pass(self, seats: list[int]) -> None:
        self.passer = seats[0] if len(self.scene.session.people()) == 1 else None
        self.scene.play(*(Move(seat, "pass") for seat in seats))

    def _bid(self, seat: int) -> None:
        self.scene.play(Move(seat, "bid", (self.next_bid,)))

    def _choose(self, step: int) -> None:
        self.step, self.typed = step, None

    def _type(self, amount: int) -> None:
        self.typed = amount, self.auction.bid


def _parts(row: Box) -> tuple[Box, Box, Box, Box]:
    """A bidder's badge, name, cash and button."""
    badge, row = row.inset(3, 1).cut("left", row.h - 4, 6)
    action, row = row.cut("right", 100, GAP)
    cash, name = row.cut("right", 80, 4)
    return badge.middle(badge.w), name, cash, action.middle(action.w, min(36, action.h - 2))


def _draw_envelope(ui: Ui, box: Box, text: str) -> None:
    words, art = box.cut("bottom", 70)
    ui.canvas.picture(ENVELOPE, art.middle(200, 170))
    ui.say(text, words, size=19)


class SealedAuction(Desk):
    """One person at a time, behind a curtain if there are several. No bid is shown until all are in."""

    def __init__(self, scene: "BoardScene", auction: Auction) -> None:
        super().__init__(scene, auction.seat)
        self.auction = auction
        self.looking: int | None = None
        self.amount = 0
        self.untouched = True
        asked = scene.session.asked()
        if asked and len(scene.session.people()) == 1:
            self._look(asked[0])

    @property
    def question(self) -> Hashable:
        """Computers seal theirs meanwhile, which must not disturb the person who is typing."""
        return self.looking, tuple(self.scene.session.asked())

    def draw(self, ui: Ui) -> None:
        scene, wording, asked = self.scene, self.scene.wording, self.scene.session.asked()
        body = deed_sheet(scene, ui, self.auction.space)
        if not asked:
            _draw_envelope(ui, body, "The bids are being sealed…")
            scene.draw_waiting(ui)
            return
        seat = asked[0]
        body = draw_addressee(scene, ui, body, seat, "Your sealed bid")
        if origin := _origin(scene, self.auction):
            line, body = body.cut("top", 20)
            ui.aside(origin, line)
        if self.looking != seat:
            _draw_envelope(ui, body, "Everyone else,\nlook away until it is sealed.")
            scene.stage.buttons(ui, Button("Nobody is looking", partial(self._look, seat)))
            return
        cash, note = scene.session.game.table.players[seat].cash, scene.session.game.rules.smallest_note
        foot, body = body.cut("bottom", 126, GAP)
        draw_set(scene, ui, foot, seat, self.auction.space)
        field, terms = body.middle(body.w, 112).cut("top", 60, 4)
        seal = replace(scene.button("Seal the bid", Move(seat, "bid", (self.amount,)), "mail"), wary=True)
        if warning := wording.say("You have only {amount}.", amount=cash) if self.amount > cash else seal.why_not:
            ui.canvas.text(warning, terms, 19, legible(BAD, ui.colours.paper), "bold")
        else:
            ui.say(wording.say("You have {amount}.\nThe highest bidder pays their bid.", amount=cash), terms)
        draw_money_field(scene, ui, "sealed", field, self.amount, self._set, max(note, 10), seal.act, self.untouched)
        no_bid = scene.button("No bid", Move(seat, "pass"), key="n")
        scene.stage.buttons(ui, seal, right=[no_bid], tools=[manage_button(scene, seat)])
        self.untouched = False

    def _look(self, seat: int) -> None:
        game = self.scene.session.game
        note = game.rules.smallest_note
        half = min(game.board.spaces[self.auction.space].loan, game.table.players[seat].cash) // note * note
        self.looking, self.amount, self.untouched = seat, max(self.auction.floor, half), True

    def _set(self, amount: int) -> None:
        self.amount = amount
