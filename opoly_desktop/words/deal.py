"""Deal in a theme's words: the names and texts of its cards, and a line of the log for each event."""

from collections import Counter
from collections.abc import Iterable
from colorsys import rgb_to_hls
from functools import cache

from opoly_desktop.engine import Event, GameEnded, Move, TurnBegan
from opoly_desktop.games.deal import events
from opoly_desktop.games.deal.deck import ANY_RENT, ANY_WILD, Deck
from opoly_desktop.games.deal.naming import name_of
from opoly_desktop.games.deal.sets import BUILDING_RENT, Sets, full_colours, set_with
from opoly_desktop.games.deal.table import FEES, SETS_TO_WIN, Demand, Table
from opoly_desktop.words.wording import Wording, counted, listed, with_article

ACTIONS = {
    "draw-two": ("Lucky Dip", "Draw two cards."),
    "steal": ("Snatch", "Take a property that is not in a full set."),
    "swap": ("Switcheroo", "Swap a property for one of theirs. No full sets."),
    "steal-set": ("Takeover", "Take a full set, with its buildings."),
    "collect": ("Pay Up", "A player of your choice pays you {amount}."),
    "birthday": ("Whip-round", "Every other player pays you {amount}."),
    "double-rent": ("Twice Over", "Play it with a rent card, to double the rent."),
    "no": ("No!", "Cancel an action against you."),
    "house": ("{House}", "On a full set: its rent rises by {amount}."),
    "hotel": ("{Hotel}", "On a full set with its {house}: {amount} more rent."),
}
"""Each action's name and text."""
_BARE_ADVICE = {"draw": "Draw.", "end": "End your turn.", "no": "Say No.", "accept": "Accept."}
_MOST_NAMED = 3
_HUES = {"Red": 0, "Orange": 30, "Yellow": 55, "Green": 115, "Aqua": 180, "Blue": 220, "Violet": 270, "Pink": 325}
"""Their angles on the colour wheel."""
_TIMES = {1: "twice", 2: "four times"}
_ENDINGS = {
    "sets": "with three full sets",
    "stalemate": "on the table as it stands, after five quiet rounds",
    "finish": "on the table as it stands",
    "last": "as the last player left",
}


@cache
def _hue(colour: str) -> str:
    hue, _, saturation = rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
    return (
        min(_HUES, key=lambda name: abs((hue * 360 - _HUES[name] + 180) % 360 - 180)) if saturation > 0.15 else "Grey"
    )


def is_about_to_win(table: Table, seat: int) -> bool:
    """Sets that are completed out of turn win only if they last until their owner's turn."""
    return table.winners is None and seat != table.turn and len(full_colours(table.players[seat].sets)) >= SETS_TO_WIN


class DealWords:
    def __init__(self, wording: Wording, deck: Deck) -> None:
        self.wording, self.deck, self.say = wording, deck, wording.say

    def colour(self, colour: str) -> str:
        """A character's group goes by its hue, because Roxy may also be a player, and here it is not hers."""
        theme, group = self.wording.theme, self.deck.colours[colour].group
        if not self.wording.is_of_bars(group):
            return self.say("{group}", group=group)
        hues = [_hue(theme.groups[each].colour) for each in theme.board.groups]
        hue = _hue(theme.groups[group].colour)
        return f"{hue} Strip" if hues.count(hue) == 1 else self.say("{group}’s {lots}", group=group)

    def title(self, card: int) -> str:
        """What is printed at the head of a card."""
        face = self.deck[card]
        if face.space is not None:
            return self.wording.space(face.space)
        if face.kind == "money":
            return self.wording.money(face.value)
        return self.say(ACTIONS[face.kind][0]) if face.kind in ACTIONS else face.kind.capitalize()

    def name(self, card: int, exact: bool = False) -> str:
        """As in a sentence: `Kipper Lane`, `$3`, `Snatch`, `a wild`, or exactly `the wild for Red or Yellow`."""
        face = self.deck[card]
        if face.name in (ANY_WILD, ANY_RENT):
            return f"an any-colour {face.kind}"
        if face.kind in ("wild", "rent"):
            kind = face.kind + " card" * (face.kind == "rent")
            return f"the {kind} for {listed(map(self.colour, face.colours), 'or')}" if exact else f"a {kind}"
        return with_article(self.wording.words[face.kind]) if face.kind in BUILDING_RENT else self.title(card)

    def names(self, cards: Iterable[int]) -> str:
        return listed(self._tally(cards))

    def _tally(self, cards: Iterable[int]) -> list[str]:
        """Those that have no name of their own are counted: `Kipper Lane`, `2 wilds`."""
        names = []
        for name, count in Counter(map(self.name, cards)).items():
            article, _, kind = name.partition(" ")
            names += [counted(count, kind)] if count > 1 and article in ("a", "an") else [name] * count
        return names

    def text(self, card: int) -> str:
        """What the card does."""
        face = self.deck[card]
        if face.kind in ACTIONS:
            return self.say(ACTIONS[face.kind][1], amount=(FEES | BUILDING_RENT).get(face.kind, 0))
        if face.name == ANY_WILD:
            return "Joins any set. It earns no rent alone, and cannot pay."
        if face.name == ANY_RENT:
            return "One player pays you rent on any colour."
        if face.kind == "money":
            return "Bank it, to pay with later."
        either = listed(map(self.colour, face.colours), "or")
        if face.kind == "property":
            return f"{either}: {self.deck.colours[face.colours[0]].size} make a full set."
        return f"It counts as {either}." if face.kind == "wild" else f"All the others pay you rent on {either}."

    def demand(self, demand: Demand, to_target: bool = False, doublings: int = 0) -> str:
        """What an action asks, for everyone at the table or as it is put to its target."""
        facts = {"player": demand.actor, "other": "you" if to_target else demand.target, "amount": demand.amount}
        colour = self.colour(demand.colour) if demand.colour else ""
        if demand.amount:
            what = f"{{amount}}, {_TIMES[doublings]} the rent on {{set}}" if doublings else "{amount} rent on {set}"
            return self.say(f"{{player}} asks {{other}} for {what if colour else '{amount}'}.", set=colour, **facts)
        if colour:
            return self.say("{player} wants a full set from {other}: {set}.", set=colour, **facts)
        template = "{player} wants {takes} from {other}" + (", for {gives}." if demand.gives else ".")
        return self.say(template, takes=self.names(demand.takes), gives=self.names(demand.gives), **facts)

    def said_no(self, seat: int, noes: int) -> str:
        return self.say("{player} says No!" if noes == 1 else "{player} says No to that!", player=seat)

    def cause(self, demand: Demand, doublings: int = 0) -> str:
        """What a payment is for."""
        if not demand.colour:
            return self.title(demand.card)
        return f"Rent on {self.colour(demand.colour)}" + f" \N{MULTIPLICATION SIGN}{2**doublings}" * bool(doublings)

    def losses(self, had: Sets, has: Sets) -> str:
        """Nothing if no property is gone."""
        kept = {card for held in has for card in held.cards}
        lost: list[str] = []
        for held in had:
            gone = [card for card in held.cards if card not in kept]
            if held.full and kept.isdisjoint(held.cards):
                lost.append(self.colour(held.colour))
            else:
                lost += (self._name_in(card, held.colour, "from") for card in gone)
        if len(lost) > _MOST_NAMED:
            lost = [counted(sum(card not in kept for held in had for card in held.cards), "property")]
        return f"Since your last turn you have lost {listed(lost)}." if lost else ""

    def _name_in(self, card: int, colour: str, link: str) -> str:
        """A wild is known by its set."""
        return self.name(card) + f" {link} {self.colour(colour)}" * (self.deck[card].kind == "wild")

    def advice(self, move: Move) -> str:
        """A move as a hint: `Take Red from Bob with Snatch.`"""
        parts = [self._part(arg) for arg in move.args]
        if move.verb in ("pay", "discard"):
            return f"{'Pay with' if move.verb == 'pay' else 'Discard'} {listed(parts)}."
        if move.verb in _BARE_ADVICE:
            return _BARE_ADVICE[move.verb]
        card, *rest = parts
        if move.verb == "play" and name_of(move.args[0]).startswith("rent/"):
            return f"Charge rent on {rest[0]}" + (f": {', '.join(rest[1:])}." if rest[1:] else ".")
        if move.verb == "play" and move.args[0] in ("steal", "steal-set"):
            return f"Take {rest[1]} from {rest[0]} with {card}."
        if move.verb == "play":
            return f"Play {card}" + (f": {', '.join(rest)}." if rest else ".")
        if move.verb == "recolour":
            return f"Move {card} to {rest[0]}."
        if move.args[0] in self.deck.colours:
            card = f"your property for {card}"
        return f"{move.verb.capitalize()} {card}" + (f" as {rest[0]}." if rest else ".")

    def _part(self, arg: str | int) -> str:
        if isinstance(arg, int):
            return self.wording.account(arg)
        name = name_of(arg)
        return self.colour(name) if name in self.deck.colours else self.name(self.deck.copies[name][0], exact=True)

    def line(self, event: Event) -> str | None:
        """The log's line for an event. It never names a card in a hand, so one log serves the whole table."""
        say = self.say
        match event:
            case TurnBegan(seat):
                return say("{player}’s turn.", player=seat)
            case events.Dealt(seat, count):
                return say("{player} is dealt {cards}.", player=seat, cards=counted(count, "card"))
            case events.Drew(seat, count):
                return say("{player} draws {cards}.", player=seat, cards=counted(count, "card"))
            case events.Discarded(seat, count):
                return say("{player} discards {cards}.", player=seat, cards=counted(count, "card"))
            case events.Resigned(seat):
                return say("{player} resigns.", player=seat)
            case events.Reshuffled():
                return "The used actions are shuffled into a new draw pile."
            case events.Banked(seat, card):
                template = "{player} banks {card}" + ("." if self.deck[card].kind == "money" else " as {amount}.")
                return say(template, player=seat, card=self.name(card), amount=self.deck[card].value)
            case events.Laid(seat, card, colour):
                return say("{player} lays {card}.", player=seat, card=self._name_in(card, colour, "in"))
            case events.Recoloured(seat, card, colour):
                return say(
                    "{player} moves {card} to {set}.", player=seat, card=self.name(card), set=self.colour(colour)
                )
            case events.Built(seat, card, colour):
                return say("{player} adds {card} to {set}.", player=seat, card=self.name(card), set=self.colour(colour))
            case events.Played():
                return self._played(event)
            case events.SaidNo(seat, _, _, noes):
                return self.said_no(seat, noes)
            case events.Settled(demand, stands):
                return None if stands else say("The No stands: {player} is spared.", player=demand.target)
            case events.Gave():
                return self._gave(event)
            case events.BuildingsFell(seat, cards):
                return say(
                    "{player}’s set breaks up, and their bank takes {cards}.", player=seat, cards=self.names(cards)
                )
            case events.SetCompleted(seat, colour):
                waits = " Three sets win on their turn!" * is_about_to_win(event.after, seat)
                return say("{player} completes a set: {set}." + waits, player=seat, set=self.colour(colour))
            case GameEnded(winners, why):
                names = listed(map(self.wording.account, winners))
                return f"{names} {'share the win' if winners[1:] else 'wins'} {_ENDINGS[why]}."
        return None

    def _played(self, event: events.Played) -> str:
        card, demands = event.cards[0], event.demands
        targets = listed(self.wording.account(demand.target) for demand in demands)
        if self.deck[card].kind != "rent":
            template = "{player} plays {card}" + (" on {targets}." if demands else ".")
            return self.say(template, player=event.seat, card=self.name(card), targets=targets)
        doubled = ("", " (double rent)", " (rent doubled twice)")[len(event.cards) - 1]
        return self.say(
            "{player} charges {targets} {amount}" + " each" * bool(demands[1:]) + " for {set}{doubled}.",
            player=event.seat,
            targets=targets,
            set=self.colour(demands[0].colour),
            doubled=doubled,
            amount=demands[0].amount,
        )

    def _gave(self, event: events.Gave) -> str:
        facts = {"player": event.seat, "other": event.to}
        if not event.cards:
            return self.say("{player} has nothing to pay {other} with.", **facts)
        if event.why == "steal-set":
            colour = set_with(event.after.players[event.to].sets, event.cards[0]).colour
            return self.say("{other} takes {set} from {player}.", set=self.colour(colour), **facts)
        if event.why == "pay":
            money = self.deck.value(card for card in event.cards if not self.deck[card].is_property)
            paid = self._tally(card for card in event.cards if self.deck[card].is_property)
            template = "{player} pays {other} with {paid}." if paid else "{player} pays {other} {paid}."
            paid[:0] = [self.wording.money(money)] if money else []
            return self.say(template, paid=listed(paid), **facts)
        template = "{other} takes {cards} from {player}" + (", and gives {back}." if event.back else ".")
        return self.say(template, cards=self.names(event.cards), back=self.names(event.back), **facts)
