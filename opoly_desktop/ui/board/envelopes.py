"""Sealed bids are opened one by one, beside the deed that they are for."""

from typing import TYPE_CHECKING

from opoly_desktop.games.board.events import BidRevealed
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import mix
from opoly_desktop.painting.pieces import ENVELOPE, GAVEL, paint_badge
from opoly_desktop.ui.board.acts import Notice
from opoly_desktop.ui.board.desk import deed_sheet
from opoly_desktop.ui.widgets import TITLE, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_TIE = "A tie goes to the first of them, clockwise."


class EnvelopeOpens(Notice):
    """The last stays up until it has been read, if a person was bidding."""

    def __init__(self, scene: "BoardScene", event: BidRevealed) -> None:
        self.scene, self.space, self.bids = scene, event.space, dict(event.bids)
        seats = list(self.bids)
        self.unopened = [seat for seat in seats[seats.index(event.seat) + 1 :] if self.bids[seat]]
        super().__init__(0.9 if self.unopened else 1.6, "bid")
        self.holds = not self.unopened and any(map(scene.session.is_person, seats))

    def draw_sheet(self, ui: Ui) -> None:
        wording, bids = self.scene.wording, self.bids
        body = deed_sheet(self.scene, ui, self.space, 620, 180 + 40 * len(bids))
        head, body = body.middle(body.w, min(body.h, 128 + 66 * len(bids))).cut("top", 66, 2 * GAP)
        highest = [seat for seat, amount in bids.items() if amount == max(bids.values())]
        winner = None if self.unopened else highest[0]
        title = "Opening the bids…" if winner is None else f"Sold to\n{wording.short_name(winner)}!"
        art, words = head.cut("left", 76, GAP)
        ui.canvas.picture(ENVELOPE if winner is None else GAVEL, art)
        ui.canvas.text(title, words, TITLE, ui.colours.ink, "display", "left")
        note, body = body.cut("bottom", 24, 4)
        if winner is not None:
            ui.say(_TIE if len(highest) > 1 else self._against_the_price(bids[winner]), note, size=16)
        for seat, row in zip(bids, body.rows(len(bids), 4, 62), strict=True):
            self._draw_bid(ui, row, seat, seat == winner)

    def _against_the_price(self, bid: int) -> str:
        money, price = self.scene.wording.money, self.scene.theme.board.spaces[self.space].price
        if bid == price:
            return "That is just the printed price."
        return f"That is {money(abs(bid - price))} {'over' if bid > price else 'under'} the printed price."

    def _draw_bid(self, ui: Ui, row: Box, seat: int, wins: bool) -> None:
        scene, canvas, amount = self.scene, ui.canvas, self.bids[seat]
        player, colour = scene.shown.players[seat], scene.colours[seat]
        canvas.rect(row, mix(ui.colours.paper, colour, 0.35) if wins else ui.tint(0.06), 6)
        if wins:
            canvas.outline(row, colour, 6, 2)
        badge, row = row.inset(GAP, 2).cut("left", min(44, row.h - 4), GAP)
        figure, name = row.cut("right", 110, GAP)
        paint_badge(canvas, player.token, colour, badge.middle(badge.w))
        canvas.text(player.name, name, 19, ui.colours.ink, "bold", "left", lines=1)
        if seat in self.unopened:
            canvas.picture(ENVELOPE, figure.cut("right", figure.h * 1.2)[0])
        elif amount:
            canvas.text(scene.wording.money(amount), figure, 28, ui.colours.ink, "display", "right", lines=1)
        else:
            canvas.text("No bid", figure, 17, ui.soft_ink, align="right", lines=1)
