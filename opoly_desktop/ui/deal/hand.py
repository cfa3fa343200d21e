"""The viewer's hand: a fan whose cards glide, lift when pointed at, and follow a drag."""

from functools import partial
from math import copysign, exp
from typing import TYPE_CHECKING

from opoly_desktop.games.deal.answers import Respond
from opoly_desktop.games.deal.turn import Discard, Play
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import RADIUS
from opoly_desktop.painting.colour import BAD, WHITE, ink_on
from opoly_desktop.painting.deal_cards import Lie
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.deal.cards import LARGE, Pose, draw_card, draw_key, draw_moving_card, key_at, uncovered
from opoly_desktop.ui.widgets import FOCUS, Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene

_SPRING = 20


class Hand:
    def __init__(self, scene: "DealScene") -> None:
        self.scene = scene
        self.poses: dict[int, Pose] = {}
        """Where each card is now."""

    @property
    def settled(self) -> bool:
        return self.poses == self._goals()

    def declare(self, ui: Ui) -> None:
        """Each card's control is its strip of the fan, which stays put while the card lifts."""
        scene, cards = self.scene, self.scene.open_hand() or []
        for card, pose in zip(cards, scene.layout.fan(len(cards)), strict=True):
            box = Box(pose.box.x, scene.layout.hand.y, pose.box.w, scene.layout.hand.h)
            act, drop = partial(scene.grip.press_card, card), partial(scene.grip.drop_card, card)
            ui.controls.append(Control(("hand", card), box, act, scene.words.title(card), drop=drop))
        for card, key in self._keys().items():
            act = partial(scene.grip.press_number, card)
            ui.controls.append(Control(("key", card), Box(0, 0, 0, 0), act, key=key, focusable=False))

    def _keys(self) -> dict[int, str]:
        """The numbers belong to the hand while its owner plays or discards, and else to the question."""
        scene, decision = self.scene, self.scene.asking
        if scene.grip.picker or not isinstance(decision, Play | Discard) or decision.seat != scene.open_seat():
            return {}
        if isinstance(decision, Play) and not scene.shown.plays:
            return {}
        return {card: key_at(place) for place, card in enumerate(scene.open_hand() or ())}

    def glide(self, seconds: float | None) -> None:
        """With no time given, every card is in its place at once."""
        share, poses = 1 if seconds is None else 1 - exp(-_SPRING * seconds), {}
        for card, goal in self._goals().items():
            pose = self.poses.get(card, goal).towards(goal, share)
            poses[card] = goal if max(abs(a - b) for a, b in zip(pose, goal, strict=True)) < 0.6 else pose
        self.poses = poses

    def _raised(self) -> int | None:
        scene, input = self.scene, self.scene.app.input
        pointed = input.pressed if input.dragging else input.pointed
        if scene.app.scenes[-1:] == [scene] and isinstance(pointed, tuple) and pointed[0] == "hand":
            noes = list(filter(self._answers, scene.open_hand() or ()))  # No other card may rise over these.
            return int(pointed[1]) if not noes or pointed[1] in noes else None
        return None

    def _answers(self, card: int) -> bool:
        """Whether it is a No, and its owner is being asked for one."""
        scene, asked = self.scene, self.scene.asking
        return isinstance(asked, Respond) and asked.seat == scene.open_seat() and scene.deck[card].kind == "no"

    def _goals(self) -> dict[int, Pose]:
        scene, input, cards = self.scene, self.scene.app.input, self.scene.open_hand() or []
        goals, raised = dict(zip(cards, scene.layout.fan(len(cards)), strict=True)), self._raised()
        for card, pose in goals.items():
            if card == raised and input.dragging:
                goals[card] = Pose(*input.pointer, 132, 4)
            elif card == raised:
                goals[card] = Pose.of(Pose(pose.x, pose.y, LARGE).box.kept_in(scene.layout.lifting))
            elif scene.grip.picker and card == scene.grip.picker.card:
                goals[card] = pose._replace(y=pose.y - 14, turn=0)
            elif scene.grip.picker and scene.grip.picker.card in goals:  # The others part, so that it hides nothing.
                goals[card] = pose._replace(x=pose.x + copysign(8, card - scene.grip.picker.card))
            elif card in scene.grip.marked:
                goals[card] = pose._replace(y=pose.y - 4)
            elif self._answers(card):
                goals[card] = pose._replace(y=pose.y - 10, turn=0)
            elif card == scene.grip.hinted():
                goals[card] = pose._replace(turn=0)
        return goals

    def draw(self, canvas: Screen) -> None:
        scene, deck, goals, raised = self.scene, self.scene.deck, self._goals(), self._raised()
        picked = scene.grip.picker.card if scene.grip.picker else None
        if scene.open_hand() is None:
            return
        keys, hinted = {} if scene.grip.is_dragging_card else self._keys(), scene.grip.hinted()
        in_view = dict(zip(goals, uncovered([pose.box for pose in scene.layout.fan(len(goals))]), strict=True))
        for card in sorted(goals.keys() - scene.in_flight, key=lambda card: (card == raised, card == picked, card)):
            pose = self.poses.get(card, goals[card])
            if pose != goals[card]:
                draw_moving_card(canvas, deck, card, pose)
                continue
            if card == picked or ("hand", card) == scene.app.input.focus:
                canvas.rect(pose.box.inset(-4), canvas.colours.accent if card == picked else FOCUS, RADIUS + 4)
            elif card == hinted or self._answers(card):
                canvas.rect(pose.box.inset(-6), canvas.colours.accent, RADIUS + 5)
            draw_card(canvas, deck, card, pose, Lie(uncovered=1 if card in (raised, picked) else in_view[card]))
            draw_key(canvas, keys.get(card, ""), (pose.x, pose.box.y - 3))
            if card == hinted:
                bulb = Box.around((pose.x + 30, pose.box.y - 6), 28)
                canvas.ellipse(bulb, canvas.colours.accent)
                canvas.icon("lightbulb", bulb.inset(6), ink_on(canvas.colours.accent))
            if card in scene.grip.marked:
                seal = Box.around(pose.box.at(0.5, 0.48), 46)
                canvas.ellipse(seal, WHITE)
                canvas.ellipse(seal.inset(3), BAD)
                canvas.icon("trash-2", seal.inset(11), WHITE)
