"""A computer turns down a person's offer, and says why."""

from typing import TYPE_CHECKING

from opoly_desktop.engine import Move, Reason
from opoly_desktop.games.board.trade import Offer
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.ui.board.acts import Notice
from opoly_desktop.ui.board.trading import TradeDesk
from opoly_desktop.ui.widgets import TITLE, Button, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene


class Rebuff(Notice):
    holds = True

    def __init__(self, scene: "BoardScene", offer: Offer, why: Reason) -> None:
        super().__init__(0.2, "no")
        self.scene, self.offer, self.why = scene, offer, why

    def draw_sheet(self, ui: Ui) -> None:
        scene, seat = self.scene, self.offer.seat
        face, words = scene.stage.sheet(ui, 580, 220).cut("left", 120, 3 * GAP)
        paint_badge(ui.canvas, scene.shown.players[seat].token, scene.colours[seat], face.middle(face.w))
        title, reason = words.middle(words.w, 140).cut("top", 50, 4)
        ui.canvas.text(f"{scene.wording.short_name(seat)} says no.", title, TITLE, ui.colours.ink, "display", "left")
        ui.say(scene.wording.spoken(self.why, self.offer.maker), reason, "left", "top", 21)

    def other_buttons(self) -> list[Button]:
        offer = self.offer
        again = Move(offer.maker, "offer", (offer.seat, offer.give, offer.get))
        return [] if self.scene.session.game.check(again) else [Button("Change it", self._reopen, key="t")]

    def _reopen(self) -> None:
        scene, offer = self.scene, self.offer
        scene.director.skip()
        if scene.asking:
            scene.open(TradeDesk(scene, offer.maker, offer.seat, offer.give, offer.get))
