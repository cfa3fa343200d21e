"""How each event of Deal is shown. The table shows the result at once, less the cards that are still in the air."""

from collections.abc import Sequence
from math import sin
from typing import TYPE_CHECKING, NamedTuple

from opoly_desktop.engine import Event, GameEnded, TurnBegan
from opoly_desktop.games.deal import events
from opoly_desktop.games.deal.deck import Deck
from opoly_desktop.games.deal.sets import labelled
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import BAD, GOLD, WHITE, faded, mix
from opoly_desktop.painting.deal_cards import ALONE, Lie, art, colour_of
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.deal.cards import LARGE, Pose, draw_card, draw_moving_card
from opoly_desktop.ui.deal.layout import Layout
from opoly_desktop.ui.deal.mats import tilt_of
from opoly_desktop.ui.deal.stage import quarrel_pose
from opoly_desktop.ui.motion import arc, part, slowing, smooth
from opoly_desktop.ui.play.acts import Act
from opoly_desktop.ui.play.confetti import burst

if TYPE_CHECKING:
    from opoly_desktop.ui.deal.scene import DealScene


class Flight(NamedTuple):
    card: int | None
    start: Pose
    end: Pose
    lie: Lie = ALONE
    flips: bool = False
    """It leaves face down."""
    held: Pose | None = None
    """Where it is held up on the way, for all to read."""


class Shown(Act):
    """A pause on the event's result."""

    early = True


class Throw(Shown):
    def __init__(self, deck: Deck, flights: Sequence[Flight], seconds: float, sound: str) -> None:
        super().__init__(seconds, sound)
        self.deck, self.flights = deck, flights
        self.cards = {flight.card for flight in flights if flight.card is not None}
        self.enters = all(flight.flips or flight.card is None for flight in flights)

    def draw(self, canvas: Screen, t: float) -> None:
        lag = min(0.14, 0.5 / len(self.flights))
        for place, flight in enumerate(self.flights):
            own = t if flight.held else part(t, lag * place, 1 - lag * (len(self.flights) - 1 - place))
            if flight.held and 0.25 <= own <= 0.78:
                draw_card(canvas, self.deck, flight.card, flight.held, flight.lie)
                continue
            if not flight.held:
                pose, turned = flight.start.towards(flight.end, smooth(own)), own
                pose = pose._replace(h=pose.h + 26 * arc(own), turn=pose.turn + 9 * arc(own))
            elif own < 0.25:
                pose, turned = flight.start.towards(flight.held, slowing(own / 0.25)), own / 0.25
            else:
                pose, turned = flight.held.towards(flight.end, smooth(part(own, 0.78, 1))), 1
            side = part(turned, 0.25, 0.75) * 2 - 1 if flight.flips else 1
            draw_moving_card(canvas, self.deck, flight.card if side > 0 else None, pose, flight.lie, abs(side))


class Slam(Throw):
    """A No rises over the table and comes down hard. Each in a chain is larger than the last."""

    def __init__(self, deck: Deck, flight: Flight, noes: int, layout: Layout) -> None:
        super().__init__(deck, [flight], 1.1 + 0.2 * min(noes, 3), "card")
        self.cues.append((0.6, "no"))
        self.force = min(noes, 3)
        h = 230 + 30 * self.force  # Under the words, so that they can be read.
        self.top = Pose(layout.centre[0], layout.stage.bottom + h / 2, h, -flight.end.turn)

    def draw(self, canvas: Screen, t: float) -> None:
        card, start, end, *_ = self.flights[0]
        if gloom := round(3 * min(part(t, 0, 0.2), 1 - part(t, 0.6, 0.8))):
            canvas.tint(mix(WHITE, "#a4a4aa", gloom / 3))
        if t < 0.5:
            pose = start.towards(self.top, slowing(part(t, 0, 0.3)))
        elif t < 0.6:
            pose = self.top.towards(end, part(t, 0.5, 0.6) ** 2)
        else:
            after = part(t, 0.6, 1)
            pose = end._replace(x=end.x + 4 * self.force * sin(after * 30) * (1 - after) ** 2)
            canvas.shadow(end.box.inset(-8), 24, 22, faded(BAD, round(1 - after, 1)))
            burst(canvas, end.centre, after, 90 + 40 * self.force, (BAD, GOLD, WHITE))
        draw_moving_card(canvas, self.deck, card, pose)


class Celebration(Shown):
    def __init__(self, stack: Box, colour: str) -> None:
        super().__init__(0.9, "set")
        self.stack, self.colour = stack, colour

    def draw(self, canvas: Screen, t: float) -> None:
        burst(canvas, self.stack.centre, t, 150, (GOLD, WHITE, self.colour))
        if star := canvas.image(art("star"), 84, 84):
            size = 0.2 + 0.8 * slowing(part(t, 0, 0.4))
            canvas.stamp(star, self.stack.centre, 1 - part(t, 0.7, 1), (size, size), 144 * (1 - slowing(t)) + 0.01)


class Victory(Shown):
    """The table stays in view for a while, so that everyone sees how the game was won."""

    def __init__(self, scene: "DealScene", winner: int) -> None:
        super().__init__(2.4, "set")
        self.scene, self.winner = scene, winner

    def draw(self, canvas: Screen, t: float) -> None:
        """Each full set bursts in turn, once the table has had time to turn to the winner."""
        stacks = [stack for stack in self.scene.layout.mats[self.winner].stacks if stack.held and stack.held.full]
        for place, stack in enumerate(stacks):
            start = 0.25 + 0.3 * place / len(stacks)
            if 0 < (own := part(t, start, start + 0.45)) < 1:
                burst(canvas, stack.box.centre, own, 150, (GOLD, WHITE, self.scene.colours[self.winner]))


def act_for(scene: "DealScene", event: Event) -> Act | None:
    """`event` holds only what the open hand's seat may see."""
    deck, before = scene.deck, scene.layout
    after = Layout(before.window, event.after, before.viewer)
    match event:
        case TurnBegan(seat):
            return Shown(0.35, "turn" if scene.session.is_person(seat) else "")
        case GameEnded(winners=(winner,), why="sets"):
            return Victory(scene, winner)
        case events.Dealt() | events.Drew():
            dealing = Throw(deck, _draws(scene, event), 0.3 + 0.08 * event.count, "deal")
            dealing.early = bool(event.cards)  # Backs cannot be told apart, so a hidden hand grows when they land.
            return dealing
        case events.FaceDown(seat, count) if count:
            starts = [_in_hand(scene, seat, card) for card in event.cards or [None] * count]
            return Throw(deck, [Flight(None, start, Pose.of(after.pile)) for start in starts], 0.5, "card")
        case events.Reshuffled():
            return Throw(deck, [Flight(None, Pose.of(after.used), Pose.of(after.pile))] * 6, 0.8, "deal")
        case events.Banked(seat, card) | events.Laid(seat, card) | events.Built(seat, card):
            flight = Flight(card, _in_hand(scene, seat, card), *after.place_of(card), card not in scene.hand.poses)
            sound = "build" if isinstance(event, events.Built) else "card"
            if flight.flips:
                return Throw(deck, [flight._replace(held=_held(after, seat, 0, 1))], 0.95, sound)
            return Throw(deck, [flight], 0.35, sound)
        case events.Played():
            return _played(scene, event, after)
        case events.SaidNo(seat, card, demand, noes):
            end = quarrel_pose(after, demand, len(event.after.doublings(demand)) + noes)
            return Slam(deck, Flight(card, _in_hand(scene, seat, card), end), noes, after)
        case events.Settled(_, False):
            return Shown(1.0, "free")
        case events.Gave(cards=()):
            return Shown(0.7, "refuse")
        case events.Gave(cards=cards) | events.BuildingsFell(cards=cards):
            moved = cards + getattr(event, "back", ())
            flights = [Flight(card, before.place_of(card)[0], *after.place_of(card)) for card in moved]
            sound = "pay" if getattr(event, "why", "pay") == "pay" else "trade"
            return Throw(deck, flights, 0.65 + 0.08 * min(len(moved), 6), sound)
        case events.Recoloured(seat, card):
            shift = Throw(deck, [Flight(card, before.place_of(card)[0], *after.place_of(card))], 0.4, "card")
            shift.run = "" if scene.session.is_person(seat) else "wilds"
            return shift
        case events.SetCompleted(seat, colour):
            label = next(
                label for label, held in labelled(event.after.players[seat].sets).items() if held.colour == colour
            )
            stack = next(stack for stack in after.mats[seat].stacks if stack.label == label)
            return Celebration(stack.box, colour_of(scene.theme, deck, colour))
    return None


def _in_hand(scene: "DealScene", seat: int, card: int | None) -> Pose:
    layout = scene.layout
    if card is not None and card in scene.hand.poses:
        return scene.hand.poses[card]
    if seat == layout.viewer:
        return layout.fan(1)[0]._replace(h=120)
    return fan[-1] if (fan := layout.rival_fan()) else Pose(*layout.mats[seat].hand.centre, 32)


def _held(layout: Layout, seat: int, place: int, count: int) -> Pose:
    """In front of the player, and clear of the line that tells of it."""
    mat = layout.mats[seat].box
    x, y = mat.centre[0] + (place - (count - 1) / 2) * LARGE * 0.7, mat.centre[1] + 12
    return Pose.of(Pose(x, y + 40 * (seat == layout.viewer), LARGE).box.kept_in(layout.window.inset(6)))


def _draws(scene: "DealScene", event: events.FaceDown) -> list[Flight]:
    start = Pose.of(scene.layout.pile)
    if not event.cards and event.seat == scene.layout.viewer:
        backs = scene.layout.fan(event.after.players[event.seat].hand, closed=True)
        return [Flight(None, start, end) for end in backs[-event.count :]]
    if not event.cards:
        return [Flight(None, start, _in_hand(scene, event.seat, None))] * event.count
    hand = sorted({*(scene.open_hand() or ()), *event.cards})
    fan = dict(zip(hand, scene.layout.fan(len(hand)), strict=True))
    return [Flight(card, start, fan[card], flips=True) for card in event.cards]


def _played(scene: "DealScene", event: events.Played, after: Layout) -> Act:
    flights = []
    for place, card in enumerate(event.cards):
        end = quarrel_pose(after, event.demands[0], place) if event.demands else Pose.of(after.used, tilt_of(card))
        unseen = card not in scene.hand.poses
        held = _held(after, event.seat, place, len(event.cards)) if unseen else None
        flights.append(Flight(card, _in_hand(scene, event.seat, card), end, ALONE, unseen, held))
    return Throw(scene.deck, flights, 1.25 if flights[0].held else 0.45, "card")
