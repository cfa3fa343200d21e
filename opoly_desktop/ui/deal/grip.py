"""What a person has picked up or marked, and what a press or a drop means."""

from typing import TYPE_CHECKING, Any

from opoly_desktop.engine import Decision, Move, Reason
from opoly_desktop.games.deal import naming
from opoly_desktop.games.deal.answers import Respond
from opoly_desktop.games.deal.turn import Discard, Draw, OwnTurn, Play
from opoly_desktop.painting.box import Point
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.players.deal import least_useful, suggested_payment
from opoly_desktop.ui.deal.layout import BANK
from opoly_desktop.ui.deal.offers import MIDDLE, PLAYED, Choice, Offers, Picker, Spot
from opoly_desktop.ui.scrolling import Scroll

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene


class Grip:
    def __init__(self, scene: "DealScene") -> None:
        self.scene = scene
        self.picker: Picker | None = None
        self.wants_focus = False
        """The card was picked by keyboard, so its first choice takes the focus."""
        self.marked: list[int] = []
        """The cards chosen to pay with, or to discard."""
        self.suggested: list[int] = []
        self._untouched: set[int] = set()
        """Marked only because they were suggested."""
        self.scroll = Scroll()
        """Of the sets that can be paid with."""
        self._hint: Move | None = None
        self._hinted_at = 0

    @property
    def offers(self) -> Offers:
        return Offers(self.scene.session.game.view(self.scene.layout.viewer), self.scene.words)  # type: ignore[arg-type]

    def let_go(self) -> None:
        """A new question has come up."""
        self.picker = self._hint = None
        self.scroll.first = 0
        self.suggest()

    def _is_own(self, kind: type[Decision[Any]]) -> bool:
        decision = self.scene.asking
        return isinstance(decision, kind) and decision.seat == self.scene.open_seat()

    def press_pile(self) -> None:
        if self._is_own(Draw):
            self.scene.play(Move(self.scene.layout.viewer, "draw"))
        elif self.scene.director.busy:
            self.scene.hurry()

    def press_card(self, card: int) -> None:
        """Money and plain properties have one use, so they are played at once."""
        if self.picker and self.picker.card == card:
            self.put_back()
        elif picker := self._pick_up(card):
            self._go_on(picker.hastened() if self.scene.deck[card].kind in ("money", "property") else picker)

    def press_number(self, card: int) -> None:
        """A key is easily mistaken, so every card asks first."""
        if picker := self._pick_up(card):
            self.picker, self.wants_focus = picker, True

    def say_no(self, seat: int) -> None:
        """Behind the curtain it does the same whatever the seat holds, since anyone can press it."""
        scene, move = self.scene, Move(seat, "no")
        if scene.open_seat() == seat and not (scene.is_curtained and scene.session.game.check(move)):
            scene.play(move)

    def drop_card(self, card: int, point: Point) -> None:
        if (spot := self._spot_at(point)) is not None and (picker := self._pick_up(card)):
            self._aim(picker, spot, self.scene.layout.card_at(point))

    def _pick_up(self, card: int) -> Picker | None:
        """Outside the playing of cards, a card in the hand is a discard, a No, or refused."""
        decision, self.picker = self.scene.asking, None
        if self._is_own(Discard):
            self.mark(card)
        elif decision and self._is_own(Respond) and self.scene.deck[card].kind == "no":
            self.scene.play(Move(decision.seat, "no"))
        elif self._is_own(Draw):
            self.scene.app.refuse("Draw first.")
        elif not decision:
            self.scene.hurry()
        elif not self._is_own(Play):
            self.scene.app.refuse("Cards are played on your own turn.")
        elif offers := self.offers.of_card(card):
            return Picker(card, tuple(offers))
        else:
            self._refuse(self.offers.why_not(card, MIDDLE))
        return None

    def press_spot(self, spot: Spot) -> None:
        if self.picker:
            input = self.scene.app.input
            self._aim(self.picker, spot, None if input.by_key else self.scene.layout.card_at(input.pointer))
        elif isinstance(spot, tuple) and spot[0] == self.scene.layout.viewer and (picker := self._wilds_in(spot[1])):
            input = self.scene.app.input
            if not input.by_key and (pressed := self.scene.layout.card_at(input.pressed_at)) is not None:
                picker = picker.about(self._twins(pressed))
            self._go_on(picker if len(picker.choices) > 1 else picker._replace(depth=1))
        else:
            self.scene.hurry()

    def drop_wild(self, label: str, point: Point) -> None:
        spot, wild = self._spot_at(point), self.wild_from(label)
        if spot in (None, (self.scene.layout.viewer, label)) or not (picker := self._wilds_in(label)):
            return
        if wild is None:
            self.scene.app.refuse("Only a wild can change sets.")
        else:
            self._aim(picker.about(self._twins(wild)), spot)

    def wild_from(self, label: str) -> int | None:
        """That which a drag from one's own set takes up: the card that was pressed, or else the first wild."""
        layout = self.scene.layout
        card = layout.card_at(self.scene.app.input.pressed_at)
        if card is None:
            card = next(stack.cards[0] for stack in layout.mats[layout.viewer].stacks if stack.label == label)
        return card if self.scene.deck[card].kind == "wild" else None

    @property
    def is_dragging_card(self) -> bool:
        input = self.scene.app.input
        return input.dragging and isinstance(input.pressed, tuple) and input.pressed[0] == "hand"

    @property
    def dragged_wild(self) -> int | None:
        input = self.scene.app.input
        held = input.pressed if input.dragging else None
        return self.wild_from(held[2]) if isinstance(held, tuple) and held[0] == "stack" else None

    def _twins(self, card: int) -> list[int]:
        """An offer names any one of them."""
        deck = self.scene.deck
        return [twin for twin, face in enumerate(deck.cards) if face == deck[card]]

    def _wilds_in(self, label: str) -> Picker | None:
        """They lie open, so they can be moved while the hand is hidden."""
        scene, decision = self.scene, self.scene.asking
        is_own = isinstance(decision, OwnTurn) and scene.session.asked() == [scene.layout.viewer]
        offers = self.offers.of_wilds(label) if label != BANK and is_own else []
        return Picker(None, tuple(offers)) if offers else None

    def _spot_at(self, point: Point) -> Spot | None:
        """None where a card cannot go, such as back in the hand."""
        for seat, mat in self.scene.layout.mats.items():
            if mat.box.contains(point):
                return next(((seat, stack.label) for stack in mat.stacks if stack.box.contains(point)), seat)
        layout = self.scene.layout
        if layout.used.inset(-GAP).contains(point):
            return PLAYED
        return MIDDLE if layout.middle.inset(-GAP).contains(point) else None

    def _aim(self, picker: Picker, spot: Spot, card: int | None = None) -> None:
        """A stack stands for its whole mat, unless the card is one for which the very stack matters."""
        kind = "wild" if picker.card is None else self.scene.deck[picker.card].kind
        if isinstance(spot, tuple) and not picker.at(spot).offers and spot != (self.scene.layout.viewer, BANK):
            own = spot[0] == self.scene.layout.viewer
            if kind not in (("wild", "rent", "house", "hotel") if own else ("steal", "swap", "steal-set")):
                spot = spot[0]
        if (aimed := picker.at(spot)).offers:
            if card is not None and isinstance(spot, tuple):
                aimed = aimed.about(self._twins(card), spot[0])
            self._go_on(aimed.hastened())
        elif picker.card is None:
            self.scene.app.refuse("That wild does not belong there.")
        else:
            self._refuse(self.offers.why_not(picker.card, spot))

    def _go_on(self, outcome: Picker | Move) -> None:
        self.picker, self.wants_focus = None, self.scene.app.input.focus is not None
        if isinstance(outcome, Picker):
            self.picker = outcome
        else:
            self.scene.play(outcome)

    def _refuse(self, reason: Reason) -> None:
        self.scene.app.refuse(self.scene.wording.reason(reason))

    def choose(self, choice: Choice) -> None:
        if self.picker:
            self._go_on(self.picker.chosen(choice))

    def put_back(self) -> None:
        self.picker = None

    def mark(self, card: int) -> None:
        """One discard too many takes the place of the one marked first."""
        if card in self.marked:
            self.marked.remove(card)
        else:
            self.marked.append(card)
        del self.marked[: -len(self.suggested)]

    def marked_of(self, cards: tuple[int, ...]) -> int:
        return sum(card in self.marked for card in cards)

    def mark_some(self, cards: tuple[int, ...], count: int) -> None:
        """So many of these equal cards, to pay with. One more takes the place of suggested cards that it covers."""
        deck, bill, is_more = self.scene.deck, self.scene.bill, count > self.marked_of(cards)
        self._untouched -= set(cards)
        self.marked = [card for card in self.marked if card not in cards] + list(cards[:count])
        if not (is_more and bill):
            return
        for card in sorted(self._untouched, key=lambda card: (not deck[card].is_property, -deck[card].value, card)):
            if deck.value(self.marked) - deck[card].value >= bill.demand.amount:
                self.marked.remove(card)
                self._untouched.remove(card)

    def payment(self, seat: int, cards: list[int]) -> Move:
        places = naming.on_table(self.scene.session.game.table.players[seat])
        return Move(seat, "pay", tuple(naming.write(self.scene.deck, places, card, exact=True) for card in cards))

    def suggest(self) -> None:
        decision, game, self.suggested = self.scene.asking, self.scene.session.game, []
        if bill := self.scene.bill:
            self.suggested = suggested_payment(game.table, bill.seat, bill.demand.actor, bill.demand.amount)
        elif isinstance(decision, Discard):
            self.suggested = least_useful(game.view(decision.seat))  # type: ignore[arg-type]
        self.marked, self._untouched = self.suggested[:], set(self.suggested)

    def take_hint(self, move: Move) -> None:
        self._hint, self._hinted_at = move, self.scene.session.game.count
        self.suggest()

    def hinted(self) -> int | None:
        """The card that a hint names, in the hand or among the wilds on the table."""
        move, game = self._hint, self.scene.session.game
        if not (move and move.args and self._hinted_at == game.count) or move.verb in ("pay", "discard"):
            return None
        if move.verb == "recolour":
            places = naming.on_table(game.table.players[move.seat])
        else:
            places = naming.in_hand(game.view(move.seat).secret)
        return min(naming.fitting(self.scene.deck, places, move.args[0]), default=None)

    def source(self) -> set[Spot]:
        """The set from which a wild is being moved."""
        layout, offers = self.scene.layout, self.picker.offers if self.picker and self.picker.card is None else ()
        places = naming.on_table(self.scene.shown.players[layout.viewer])
        wilds = {card for offer in offers for card in naming.fitting(self.scene.deck, places, offer.move.args[0])}
        return {(layout.viewer, stack.label) for stack in layout.mats[layout.viewer].stacks if wilds & {*stack.cards}}

    def lit_spots(self) -> set[Spot]:
        """Where the card that is picked up, or being dragged, can go."""
        input, picker = self.scene.app.input, self.picker
        if input.dragging and isinstance(dragged := input.pressed, tuple):
            if dragged[0] == "stack":
                picker = None if self.dragged_wild is None else self._wilds_in(dragged[2])
            elif self._is_own(Play):
                picker = Picker(None, tuple(self.offers.of_card(dragged[1])))
        if picker:
            return {spot for offer in picker.offers for spot in offer.spots}
        viewer, hinted = self.scene.layout.viewer, self.hinted()
        return {(viewer, stack.label) for stack in self.scene.layout.mats[viewer].stacks if hinted in stack.cards}
