"""The card table: which question is on screen, and whose hand is open."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from opoly_desktop.engine import Decision, Event, Move
from opoly_desktop.games.deal import events
from opoly_desktop.games.deal.answers import Pay, Respond
from opoly_desktop.games.deal.deck import Deck
from opoly_desktop.games.deal.sets import Sets
from opoly_desktop.games.deal.table import Demand
from opoly_desktop.games.deal.turn import Play
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.deal_cards import SHAPE, motif_of, pictures_of
from opoly_desktop.painting.screen import Layer, Screen
from opoly_desktop.session import Session
from opoly_desktop.themes.model import Asset
from opoly_desktop.ui.app import App
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.deal import acts, mats, stage
from opoly_desktop.ui.deal.cards import LARGE, Pose, draw_card
from opoly_desktop.ui.deal.close_up import draw_close_up
from opoly_desktop.ui.deal.cloth import paint_cloth
from opoly_desktop.ui.deal.curtain import draw_face_down, draw_plaque
from opoly_desktop.ui.deal.drift import Drift
from opoly_desktop.ui.deal.grip import Grip
from opoly_desktop.ui.deal.hand import Hand
from opoly_desktop.ui.deal.layout import Layout, Stack
from opoly_desktop.ui.deal.peek import Peek
from opoly_desktop.ui.play.acts import Act
from opoly_desktop.ui.play.chrome import draw_log, draw_toolbar
from opoly_desktop.ui.play.scene import PlayScene
from opoly_desktop.ui.widgets import Ui
from opoly_desktop.words.deal import DealWords
from opoly_desktop.words.wording import counted, listed

_THINKING = {"respond": 0.9, "pay": 0.3}
_READING = {"accept": 2.0, "pay": 1.2}
"""How long a question with only one answer is left up, in seconds."""
_PAY_AS_TICKED = "Pay with the ticked cards."
_DIMMED = "#8c8c92"
"""The light on the table during a payment. The rivals' sets can still be read by it."""


class DealScene(PlayScene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.hand = Hand(self)
        self.grip = Grip(self)
        self.drift = Drift(self)
        self._asked: Decision[Any] | None = None
        self._read_for = 0.0
        self._viewer = next(iter(session.people()), 0)
        self._lifted: int | None = None
        """The turn for which the curtain is up."""
        self.peek = Peek(app.input)
        self._layout = Layout(app.canvas.box, self.shown, self._viewer)
        self._cloth = Layer()
        self._turn: tuple[int, int] = self.shown.turns, self.shown.turn
        """The number and the player of the turn that was last asked about."""
        self._left_with: list[Sets] = [player.sets for player in self.shown.players]
        """Each player's sets as their last turn ended, or as the game was opened."""

    @property
    def deck(self) -> Deck:
        deck: Deck = self.shown.deck
        return deck

    @property
    def words(self) -> DealWords:
        return DealWords(self.wording, self.deck)

    @property
    def layout(self) -> Layout:
        """Seen from the seat of the person who is asked, or was last."""
        decision, people, table, old = self.asking, self.session.people(), self.shown, self._layout
        seats = (*(table.winners or ()), *([decision.seat] if decision else ()), self._viewer, *people)
        if (viewer := next((seat for seat in seats if seat in people), self._viewer)) != self._viewer:
            self._viewer, self._lifted = viewer, None
        if old.table is not table or old.viewer != self._viewer:
            self._layout = Layout(old.window, table, self._viewer)
        return self._layout

    @property
    def asking(self) -> Decision[Any] | None:
        """The question on screen. It stays up while a player's own cards fly, so that they can play on."""
        decision = self.session.game.decision
        if decision is not self._asked:
            if self.director.busy or self.director.event:
                return None
            self._asked, self._read_for = decision, 0
            self.peek.end()
            self.grip.let_go()
            if self.shown.turns > self._turn[0]:  # It goes back with an undo.
                self._left_with[self._turn[1]] = self.shown.players[self._turn[1]].sets
            self._turn = self.shown.turns, self.shown.turn
            if self._lifted != self.shown.turns or any(seat != self.shown.turn for seat in self.session.asked()):
                self._lifted = None
        return decision

    @property
    def only_answer(self) -> Move | None:
        """What a person cannot help answering, and so is not asked, unless that would show their hand to another."""
        decision, game, people = self.asking, self.session.game, self.session.people()
        if not (decision and decision is game.decision and decision.seat in people):
            return None
        if isinstance(decision, Respond):
            is_known = len(people) == 1 or not game.table.players[decision.seat].hand
            return Move(decision.seat, "accept") if is_known and game.check(Move(decision.seat, "no")) else None
        if isinstance(decision, Pay) and game.table.takes_all(decision.demand):
            return self.grip.payment(decision.seat, game.table.payable(decision.seat))
        return None

    @property
    def bill(self) -> Pay | None:
        """What a person is choosing cards to pay. Paying a charge accepts it, so that it takes one press."""
        decision = self.asking
        if not isinstance(decision, Pay | Respond) or not self.session.is_person(decision.seat):
            return None
        if isinstance(decision, Respond) and (decision.noes or not decision.demand.amount or self.only_answer):
            return None
        return None if self.session.game.table.takes_all(decision.demand) else Pay(decision.seat, decision.demand)

    @property
    def payer(self) -> int | None:
        return bill.seat if (bill := self.bill) else None

    @property
    def question(self) -> Hashable:
        return id(self.asking), self.session.game.count, self.grip.picker, self._lifted, self.drift.is_turning

    @property
    def moving(self) -> bool:
        return super().moving or not self.hand.settled or self.drift.moving or bool(self.only_answer)

    @property
    def in_flight(self) -> set[int]:
        act = self.director.act
        thrown = act.cards if isinstance(act, acts.Throw) and self.director.travels else set()
        return thrown if (wild := self.grip.dragged_wild) is None else thrown | {wild}

    @property
    def quarrel(self) -> tuple[Demand, int] | None:
        """The action that is being answered on screen, and how many Noes lie on it."""
        match self.director.event or self.asking:
            case events.Played(demands=(demand, *_)):
                return demand, 0
            case events.SaidNo(demand=demand, noes=noes) | Respond(demand=demand, noes=noes):
                return demand, noes
        return None

    @property
    def chain(self) -> tuple[int, ...]:
        """That action's card, any that double it, and the Noes."""
        if not (quarrel := self.quarrel):
            return ()
        used: tuple[int, ...] = self.shown.used
        return quarrel[0].card, *self.shown.doublings(quarrel[0]), *used[len(used) - quarrel[1] :]

    def losses(self, seat: int) -> str:
        """What a player who looked away since their last turn would want to be told."""
        return self.words.losses(self._left_with[seat], self.shown.players[seat].sets)

    # Hidden hands.

    @property
    def is_curtained(self) -> bool:
        return len(self.session.people()) > 1 and self._lifted != self.shown.turns and self.shown.winners is None

    def open_seat(self) -> int | None:
        """The one seat whose hand may be on screen."""
        decision, viewer = self.asking, self.layout.viewer
        if not self.is_curtained:
            return viewer if viewer in self.session.people() else None
        peeking = self.peek.is_on()
        if peeking and isinstance(decision, Respond | Pay) and self.session.asked() and self.app.scenes[-1:] == [self]:
            return decision.seat
        return None

    def open_hand(self) -> list[int] | None:
        """That seat's cards as far as the animations have got: those that it holds, with what is to come undone."""
        if (seat := self.open_seat()) is None:
            return None
        hand, director = set(self.session.game.view(seat).secret), self.director
        coming = [beat.event for beat in self.session.beats]
        if director.event and director.event.after is not self.shown:
            coming.insert(0, director.event)
        for event in reversed(coming):
            match event:
                case events.Dealt(owner, _, cards) | events.Drew(owner, _, cards) if owner == seat:
                    hand -= set(cards)
                case events.FaceDown(owner, _, cards) | events.Played(owner, cards) if owner == seat:
                    hand |= set(cards)
                case events.Banked(owner, card) | events.Laid(owner, card) | events.Built(owner, card) if owner == seat:
                    hand.add(card)
                case events.SaidNo(owner, card) if owner == seat:
                    hand.add(card)
        return sorted(hand)

    def lift_curtain(self) -> None:
        self._lifted = self.shown.turns
        self.grip.press_pile()

    def picture(self) -> bytes:
        """The list of saves shows nobody a hand that the curtain would hide."""
        lifted = self._lifted, self.peek.stays
        self._lifted, self.peek.stays = None, False
        try:
            return super().picture()
        finally:
            self._lifted, self.peek.stays = lifted

    # The scene.

    def act_for(self, event: Event) -> Act | None:
        return acts.act_for(self, event.seen_by(self.open_seat()))

    def thinking_time(self, decision: Decision[Any], seat: int) -> float:
        """An answer takes as long whether or not the computer holds a No."""
        return _THINKING.get(decision.asks, 0.2 * self.director.share) * self.director.pace

    def hurry(self) -> None:
        if move := self.only_answer:
            self.play(move)
            self.session.bar_undo()  # It would only be played again.
        else:
            super().hurry()

    def yardstick(self) -> str:
        return "whoever has most full sets wins. Value on the table breaks a tie"

    def set_name(self, name: str) -> str:
        return self.words.colour(name)

    def holdings(self, seat: int) -> str:
        return ""

    def standing(self, seat: int) -> tuple[tuple[int, ...], str]:
        sets, worth = self.session.game.table.standing(seat)
        return (sets, worth), f"{counted(sets, 'set')}, {self.wording.money(worth)}"

    def highlights(self) -> list[tuple[str, list[Asset | None], str]]:
        table = self.session.game.table
        full = [held for held in table.players[table.winners[0]].sets if held.full]
        if not full:
            return []
        places = {held.colour: [self.deck[card].space for card in held.cards] for held in full}
        firsts = {colour: self.theme.board.groups[self.deck.colours[colour].group][0] for colour in places}
        shown = (max(filter(None, spaces), default=firsts[colour]) for colour, spaces in places.items())
        pictures = [self.theme.spaces[at].picture for at in shown]
        return [("The winner’s sets", pictures, f"{listed(map(self.words.colour, places))}.")]

    def last_stroke(self) -> tuple[str, list[Asset | None], str] | None:
        table, (turn, card) = self.session.game.table, self.session.match.story.last_card
        if self.session.match.story.ending != "sets" or turn != table.turns:
            return None
        told = self.wording.say("{player} won with {card}.", player=table.winners[0], card=self.words.name(card))
        return "The winning card", [motif_of(self.theme, self.deck, card)], told

    def advice(self, move: Move) -> str:
        return _PAY_AS_TICKED if self.bill and move.verb == "accept" else self.words.advice(move)

    def ask_for_hint(self, seat: int) -> None:
        if self.bill and (self.is_curtained or isinstance(self.asking, Pay)):
            self.grip.suggest()
            self.app.advise(_PAY_AS_TICKED)
        else:
            super().ask_for_hint(seat)

    def point_out(self, move: Move) -> None:
        self.grip.take_hint(move)
        self.app.repaint()

    def chart(self) -> tuple[str, Callable[[int], str]]:
        return "The way to three full sets, turn by turn", "{}%".format

    def notice_spot(self, window: Box) -> Box:
        """In the question's place if that is only a prompt, where the eye is while cards are played."""
        if self.is_prompting:
            return self.layout.sheet(520).moved(0, 40)
        return self.layout.log

    @property
    def is_prompting(self) -> bool:
        return isinstance(self.asking, Play) and bool(self.session.asked()) and not self.grip.picker

    @property
    def is_advising(self) -> bool:
        """Whether a message lies in the prompt's place."""
        return bool(self.app.notices.messages) and self.is_prompting

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if move := self.only_answer:
            self._read_for += seconds
            if self._read_for >= _READING[move.verb] * self.director.pace:
                self.hurry()
        self.hand.glide(seconds if self.glides else None)
        self.drift.update(seconds)

    def draw_table(self, ui: Ui) -> None:
        if self._layout.window != ui.box:
            self._layout = Layout(ui.box, self.shown, self._viewer)
            self.hand.poses.clear()
        decision, layout = self.asking, self.layout
        self.drift.follow(layout)
        self._cloth.draw(ui.canvas, None, partial(paint_cloth, layout))
        mats.paint_mats(self, ui.canvas)
        self.hand.declare(ui)
        mats.declare(self, ui)
        if self.open_seat() is None:
            draw_face_down(ui.canvas, self.deck, layout)
        if bill := self.bill:  # The creditor's sets are what a payer must weigh.
            ui.canvas.tint(_DIMMED, layout.mats[bill.demand.actor].box)
        if self.open_seat() is None and self.is_curtained and self.shown.players[layout.viewer].hand:
            self._draw_curtain(ui)
        may_hint = decision and self.session.asked() and (self.bill or not self.is_curtained)
        draw_toolbar(self, ui, layout.toolbar, decision.seat if decision and may_hint else None)
        draw_log(self, ui, layout.log)
        stage.draw_stage(self, ui)
        if self.app.gallery.in_background:
            ui.canvas.passage("props", None, self._fetch_props)

    def _fetch_props(self, canvas: Screen) -> None:
        """So that no card turns up blank in a first game, or waits for a file in flight."""
        for picture in pictures_of(self.theme, self.deck):
            canvas.fetch(picture, LARGE * SHAPE)

    def _draw_curtain(self, ui: Ui) -> None:
        may_look = isinstance(self.asking, Respond | Pay) and self.session.asked() and not self.only_answer
        plaque = draw_plaque(ui.canvas, self.layout)
        if may_look:
            ui.add(Control("Lift the curtain", plaque, self.peek.stay, tip="Click to look, alone.", wary=True))

    def animate(self, canvas: Screen) -> None:
        self.drift.draw(canvas)
        self.hand.draw(canvas)
        self.director.draw(canvas)
        if (wild := self.grip.dragged_wild) is not None:
            draw_card(canvas, self.deck, wild, Pose(*self.app.input.pointer, 110, 4), self.layout.place_of(wild)[1])
        elif stack := self.inspected:
            draw_close_up(self, canvas, stack)

    @property
    def inspected(self) -> Stack | None:
        """The bank or set that is shown close up."""
        input = self.app.input
        is_busy = input.dragging or self.grip.picker or self.director.busy or self.is_advising
        return None if is_busy else self._stack_at(input.pointed)

    def _stack_at(self, control: object) -> Stack | None:
        if self.app.scenes[-1:] != [self] or not isinstance(control, tuple) or control[0] != "stack":
            return None
        return next((s for s in self.layout.mats[control[1]].stacks if s.label == control[2] and s.cards), None)
