"""An auction on one screen, open or sealed."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.board.auction import Auction
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import mix
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.ui.board.desk import Desk, deed_sheet, draw_addressee
from opoly_desktop.ui.board.managing import manage_button
from opoly_desktop.ui.widgets import Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene


def auction_desk(scene: "BoardScene", auction: Auction) -> Desk:
    return (SealedAuction if auction.sealed else OpenAuction)(scene, auction)


class OpenAuction(Desk):
    """A button for each bidder, quick raises, a typed amount, and one Sold."""

    def __init__(self, scene: "BoardScene", auction: Auction) -> None:
        super().__init__(scene, auction.seat)
        self.auction, self.note = auction, scene.session.game.rules.smallest_note
        self.raises = [self.note * step for step in ((1, 10, 50, 100) if self.note < 10 else (1, 2, 5, 10))]
        self.step = self.raises[1 if self.note < 10 else 0]
        self.typed: tuple[int, int] | None = None
        """An amount, and the highest bid when it was typed."""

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
        height = max(348, 150 + 33 * len(auction.bidders))
        head, body = deed_sheet(scene, ui, auction.space, 670, height).cut("top", 38, 4)
        if auction.closes is not None:
            clock, head = head.cut("left", 64, GAP)
            ui.heading(scene.clock(), clock, "left")
        bid, head = head.cut("right", 130, GAP)
        ui.heading("Who will bid?" if auction.leader is None else "Going, going…", head, "left")
        if auction.leader is not None:
            ui.canvas.text(wording.money(auction.bid), bid, 34, ui.colours.ink, "display", "right", lines=1)
        people = [seat for seat in auction.bidders if scene.session.is_person(seat)]
        if people:
            controls, body = body.cut("bottom", 34, GAP)
            typed, raises = controls.cut("right", 150, GAP)
            labels = {step: f"+{step:,}" for step in self.raises}
            ui.choice("raise", raises, labels, self.next_bid - auction.bid, self._choose)
            enter = partial(self._bid, people[0]) if len(people) == 1 else None
            ui.amount("bid", typed, self.next_bid, self._type, self.note, enter)
        for seat, row in zip(auction.bidders, body.rows(len(auction.bidders), 3, 46), strict=True):
            self._draw_bidder(ui, seat, row, str(people.index(seat) + 1) if seat in people else "")
        self._draw_buttons(ui, people)

    def _draw_bidder(self, ui: Ui, seat: int, row: Box, key: str) -> None:
        scene, auction = self.scene, self.auction
        player, leads = scene.session.game.table.players[seat], seat == auction.leader
        ui.canvas.rect(row, mix(ui.colours.paper, scene.colours[seat], 0.35) if leads else ui.tint(0.06), 6)
        badge, row = row.inset(3, 2).cut("left", row.h - 4, 6)
        paint_badge(ui.canvas, player.token, scene.colours[seat], badge)
        action, row = row.cut("right", 138, GAP)
        cash, name = row.cut("right", 62, 4)
        ui.canvas.text(player.name, name, 17, ui.colours.ink, "bold", "left", lines=2)
        ui.aside(scene.wording.money(player.cash), cash, "right")
        if leads or seat in auction.done or not key:
            ui.say("Highest bid" if leads else "Passed" if seat in auction.done else "Thinking…", action, size=15)
            return
        deeds, action = action.cut("left", 30, 4)
        manage = manage_button(scene, seat)
        tip = "Mortgage or sell, to bid more"
        ui.button(deeds, replace(manage, label="", key="", tip=tip, id=("deeds", seat)), "quiet")
        label = f"Bid {scene.wording.money(self.next_bid)}"
        ui.button(action, scene.button(label, Move(seat, "bid", (self.next_bid,)), key=key, id=("bid", seat)))

    def _draw_buttons(self, ui: Ui, people: list[int]) -> None:
        scene, asked = self.scene, self.scene.session.asked()
        if not asked:
            scene.draw_waiting(ui)
            return
        alone = len(asked) < len(scene.session.game.waiting())
        label = "Pass" if alone else "No bids" if self.auction.leader is None else "Sold to {player}"
        label = scene.wording.say(label, player=self.auction.leader)
        sold = Button(
            label, partial(scene.play, *(Move(seat, "pass") for seat in asked)), "gavel", id="Sold", wary=True
        )
        scene.stage.buttons(ui, sold)

    def _bid(self, seat: int) -> None:
        self.scene.play(Move(seat, "bid", (self.next_bid,)))

    def _choose(self, step: int) -> None:
        self.step, self.typed = step, None

    def _type(self, amount: int) -> None:
        self.typed = amount, self.auction.bid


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
            ui.heading("The bids are being sealed…", body)
            scene.draw_waiting(ui)
            return
        seat = asked[0]
        title = "Your sealed bid"
        words, body = draw_addressee(scene, ui, body, seat, title).cut("top", 120, GAP)
        if self.looking != seat:
            ui.say("Everyone else: look away until it is sealed.", words, "left")
            scene.stage.buttons(ui, Button("Nobody is looking", partial(self._look, seat), "eye-off"))
            return
        cash, note = scene.session.game.table.players[seat].cash, scene.session.game.rules.smallest_note
        terms = wording.say("One bid each. The highest pays what it bid. You have {amount}.", amount=cash)
        ui.say(terms, words, "left")
        seal = replace(scene.button("Seal the bid", Move(seat, "bid", (self.amount,)), "mail"), wary=True)
        ui.amount("sealed", body.cut("top", 42)[0], self.amount, self._set, max(note, 10), seal.act, self.untouched)
        no_bid = scene.button("No bid", Move(seat, "pass"), key="n")
        scene.stage.buttons(ui, seal, [manage_button(scene, seat)], [no_bid])
        self.untouched = False

    def _look(self, seat: int) -> None:
        game = self.scene.session.game
        note = game.rules.smallest_note
        half = min(game.board.spaces[self.auction.space].loan, game.table.players[seat].cash) // note * note
        self.looking, self.amount, self.untouched = seat, max(self.auction.floor, half), True

    def _set(self, amount: int) -> None:
        self.amount = amount
