"""Which act shows which event."""

from dataclasses import replace
from typing import TYPE_CHECKING

from opoly_desktop.engine import Event, TurnBegan
from opoly_desktop.games.bars import events as bars
from opoly_desktop.games.board import events as board
from opoly_desktop.games.track import events as track
from opoly_desktop.painting.pieces import COIN, GAVEL, token_picture
from opoly_desktop.themes.model import Asset
from opoly_desktop.ui.board import acts
from opoly_desktop.ui.board.banners import Banner, Downfall, Payout, SetCelebrated
from opoly_desktop.ui.board.envelopes import EnvelopeOpens
from opoly_desktop.ui.board.rebuffs import Rebuff
from opoly_desktop.ui.play.acts import Act
from opoly_desktop.words.log import narrate, shots_words

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_PAYMENT_SOUNDS = {"purchase": "buy", "auction": "gavel", "mortgage": "mortgage", "sale": "sell", "trade": "trade"}
_QUICK_PAYMENTS = ("purchase", "mortgage", "lift", "sale", "salary", "deal", "top-up")
_BLOW = 0.25


def _is_worth_a_banner(scene: "BoardScene", seat: int) -> bool:
    """Of the sets and sides that a player gains at once only the last is, and the last estate is no cause for delay."""
    for event, _ in scene.session.beats:
        if not isinstance(event, board.GroupCompleted | board.SideCompleted):
            break
        if event.seat == seat:
            return False
    return not scene.session.is_over


def _is_a_blow(scene: "BoardScene", rent: track.Paid) -> bool:
    """Whether it takes so much of what its payer was worth that the whole table should see it."""
    left = replace(scene.session.game, table=rent.after).worth(rent.payer)
    return rent.amount >= _BLOW * (left + rent.amount)


def act_for(scene: "BoardScene", event: Event) -> Act | None:
    def banner(picture: Asset | None, sound: str, text: str = "") -> Banner:
        return Banner(scene, text or narrate(event, scene.wording), picture, sound)

    is_person = scene.session.is_person
    match event:
        case TurnBegan(seat=seat) if is_person(seat):
            return Act(0, "turn")
        case track.RolledForOrder(dice=dice):
            return acts.Throw(scene, dice, 0.4)
        case track.Rolled(dice=dice):
            return acts.Throw(scene, dice)
        case track.Moved():
            return acts.Hop(scene, event)
        case track.Paid(why="house" | "hotel"):
            return None
        case track.Paid(why="auction") if scene.session.game.rules.auction != "silent":
            return Payout(scene, event, "Sold to {player}\nfor {amount}!", GAVEL, "gavel")
        case track.Paid(why="pot"):
            return Payout(scene, event, "{other} takes {player}:\n{amount}!", COIN, "set")
        case track.Paid(why="rent", space=int(space)) if _is_a_blow(scene, event):
            picture = scene.theme.spaces[space].picture or COIN
            return Payout(scene, event, "{player} pays {other}\n{amount} rent!", picture, "pay", seconds=2.4)
        case track.Paid(why=why, payer=payer):
            sound = _PAYMENT_SOUNDS.get(why, "pay" if payer >= 0 else "collect")
            return acts.MoneyFlies(scene, event, sound, 0.4 if why in _QUICK_PAYMENTS else 0.75)
        case track.CardDrawn(seat=seat, deck=deck, number=number):
            return acts.CardTurns(scene, seat, deck, number)
        case track.TaskRead(seat=seat, space=space):
            return acts.CardTurns(scene, seat, None, space, event.after.tasks_read.count(space))
        case track.Jailed():
            return acts.Arrest(scene, event)
        case track.Freed():
            return Act(0.15, "free")
        case track.StayedInJail(seat=seat) if is_person(seat):
            return Act(1)
        case track.StayedInJail() | board.RentSpared() | board.NotLapped() | board.Unsold():
            return Act(0.25)
        case track.WentOut(seat=seat):
            token = token_picture(scene.theme, event.after.players[seat].token)
            return Downfall(scene, narrate(event, scene.wording), token, "bankrupt")
        case bars.Joined(seat=seat):
            return banner(token_picture(scene.theme, event.after.players[seat].token), "free")
        case track.TimeRanOut():
            return banner(None, "turn")
        case board.DeedsGained(seat=seat, spaces=spaces):
            return acts.DeedFlies(scene, seat, spaces)
        case board.GroupCompleted(group=group) if _is_worth_a_banner(scene, event.seat):
            text = scene.wording.say("{player} completes\n{group}!", player=event.seat, group=group)
            return SetCelebrated(scene, text, scene.theme.board.groups[group], scene.theme.groups[group].colour)
        case board.SideCompleted(seat=seat, spaces=spaces) if _is_worth_a_banner(scene, seat):
            text = scene.wording.say("{player} owns\n{side}!", player=seat, side=scene.wording.side(spaces[0]))
            return SetCelebrated(scene, text, spaces, scene.theme.colours.accent)
        case board.Built():
            return acts.BuildingDrops(scene, event)
        case board.BidRevealed():
            return EnvelopeOpens(scene, event)
        case board.BidMade():
            return Act(0, "bid")
        case board.OfferClosed(how="lapsed"):
            lapse = banner(None, "no", "Time is up: no trade.")
            lapse.holds = bool(scene.session.people())  # Or a click meant for the trade would answer what comes next.
            return lapse
        case board.OfferClosed(how="rejected", to=to) if scene.refusal and not is_person(to):
            return Rebuff(scene, *scene.refusal)
        case board.OfferClosed(how="accepted", seat=maker, to=to) if is_person(maker) and not is_person(to):
            token = token_picture(scene.theme, event.after.players[to].token)
            return banner(token, "trade", scene.wording.say("{player} accepts!", player=to))
        case board.OfferClosed(how=how):
            return Act(0, "trade" if how == "accepted" else "no")
        case bars.Spun(result=result):
            return acts.BottleSpins(scene, result)
        case bars.ShotTaken(seat=seat, count=count):
            choice = scene.session.match.sitters[seat].shot
            shots, face = shots_words(choice, count), token_picture(scene.theme, event.after.players[seat].token)
            text = scene.wording.say(f"{{player}} takes {shots}.", player=seat)
            if choice != "dare":
                return banner(scene.theme.picture_of("shot"), "shot", text)
            dare = banner(face, "shot", f"{text}\nThe others choose it!")
            dare.holds = is_person(seat)  # The game waits while it is done.
            return dare
        case bars.JokerTaken() | bars.JokerUsed():
            return banner(scene.theme.picture_of("joker"), "free")
        case bars.Chose(what="shot" | "card"):
            return banner(scene.theme.spaces[event.after.players[event.seat].at].picture, "no")
    return None
