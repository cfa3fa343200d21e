"""Plans a turn on a sketch of the table, in which wilds have no fixed colour and nobody says No."""

from collections.abc import Iterable, Iterator, Sequence
from math import prod
from typing import NamedTuple

from opoly_desktop.engine import Chance, View
from opoly_desktop.games.deal import DealGame
from opoly_desktop.games.deal.deck import ANY_RENT
from opoly_desktop.games.deal.sets import BUILDING_RENT, Set
from opoly_desktop.games.deal.table import FEES, HAND_LIMIT, SETS_TO_WIN, Table
from opoly_desktop.players.deal.judge import Holding, Kind, bank_worth, joined, judge_of, parted
from opoly_desktop.players.deal.styles import Style

_WIN = 500.0
_BEAM = 3
_BUILDING = 0.35
"""What each unit of a building's rent is worth."""
# What the next round may cost: a full set, a loose property, and each unit by which the bank is short of safe.
_SET_LOSS, _CARD_LOSS, _DEBT_LOSS, _SAFE_BANK = 50.0, 6.0, 0.8, 4
_BEHIND_A_NO = 0.3
_EARLY = {"draw-two": 0.8, "birthday": 0.3, "collect": 0.3, "rent": 0.3, "swap": 0.2, "steal": 0.1}
"""Drawing comes first, to widen the choice. Small blows come before large ones, to draw out a No."""


class Intent(NamedTuple):
    """A card to bank, lay or play. It may need wilds to be moved first."""

    verb: str
    card: int
    target: int | None = None
    colour: int | None = None
    takes: int | None = None
    gives: Kind | None = None
    rent: int = 0
    doubles: int = 0


class Rival(NamedTuple):
    seat: int
    bank: int
    holding: Holding
    cards: tuple[int, ...]
    """Its properties, in the order that it would part with them."""


class Sketch(NamedTuple):
    hand: tuple[int, ...]
    holding: Holding
    bank: int
    built: tuple[tuple[int, str], ...]
    rivals: tuple[Rival, ...]
    plays: int
    drawn: int = 0
    haste: float = 0
    """A nudge for what is best done first."""


class Planner:
    def __init__(self, view: View[DealGame], style: Style) -> None:
        self.table: Table = view.table
        self.style, self.deck, self.judge = style, self.table.deck, judge_of(self.table.deck)
        deck, judge, me = self.deck, self.judge, self.table.players[view.seat]
        hand = tuple(sorted(view.secret))
        self.kinds = {card: judge.kind(deck, card) for card in hand if deck[card].is_property}
        self.loose: set[int] = set()
        self.start = Sketch(
            hand,
            joined(judge.kinds(deck, me.sets).values()),
            deck.value(me.bank),
            tuple((judge.index[held.colour], deck[card].kind) for held in me.sets for card in held.buildings),
            tuple(map(self._rival, self.table.others(view.seat))),
            self.table.plays,
        )
        self.threats = {name: chance_of_meeting(view, name) for name in ("steal-set", "steal")}

    def _rival(self, seat: int) -> Rival:
        player, deck = self.table.players[seat], self.deck
        self.kinds |= self.judge.kinds(deck, player.sets, pinned=False)
        self.loose.update(card for held in player.sets if not held.full for card in held.cards)
        dearness = sorted(player.sets, key=lambda held: len(held.cards) / deck.colours[held.colour].size)
        cards = tuple(card for held in dearness for card in held.cards)
        return Rival(seat, deck.value(player.bank), joined(self.kinds[card] for card in cards), cards)

    def plan(self, whim: Chance) -> Intent | None:
        """The first play of the best turn that it can see, or None if it is best to stop."""
        best: tuple[float, Intent | None] = self.worth(self.start), None
        beam: list[tuple[float, Sketch, Intent | None]] = [(0, self.start, None)]
        for _ in range(min(self.style.depth, self.start.plays)):
            reached: dict[Sketch, Intent] = {}
            for _, sketch, first in beam:
                for intent, after in self._plays(sketch):
                    reached.setdefault(after, first or intent)
            beam = [
                (self.worth(sketch) + self.style.whim * (whim.below(100) / 100 - 0.3), sketch, first)
                for sketch, first in reached.items()
            ]
            beam.sort(key=lambda line: -line[0])
            if beam and beam[0][0] > best[0]:
                best = beam[0][0], beam[0][2]
            if best[0] > _WIN / 2:
                break
            boldest = sorted(beam[_BEAM:], key=lambda line: -self.judge.best(line[1].holding).worth)
            beam = beam[:_BEAM] + boldest[:2]
        return best[1]

    # What a position is worth.

    def worth(self, sketch: Sketch) -> float:
        judge, style = self.judge, self.style
        mine = judge.best(sketch.holding)
        worth = mine.worth + bank_worth(sketch.bank) + sketch.haste + self._hand_worth(sketch, mine.worth)
        worth += _BUILDING * sum(BUILDING_RENT[kind] for _, kind in sketch.built)
        for rival in sketch.rivals:
            theirs = judge.best(rival.holding)
            lead = theirs.worth + bank_worth(rival.bank) + 100 * (theirs.full >= SETS_TO_WIN)
            worth -= style.spite * lead / len(sketch.rivals)
        if mine.full >= SETS_TO_WIN:
            return worth + _WIN + 100 * sketch.plays
        return worth - style.caution * self._risk(sketch) if style.caution else worth

    def _hand_worth(self, sketch: Sketch, laid: float) -> float:
        style, cards = self.style, self.deck.cards
        held = [self.kinds[card] for card in sketch.hand if card in self.kinds]
        worths = [style.keeps.get(cards[card].kind, 0) for card in sketch.hand if card not in self.kinds]
        worths += [style.fresh_card] * sketch.drawn
        if held:
            promised = self.judge.best(joined(sketch.holding, held)) if style.patience else None
            promise = promised.worth - laid if promised else 0
            worths += [style.patience * promise / len(held) - style.clutter] * len(held)
        if not worths:
            return 3 * style.fresh_card * (style.depth > 1)  # An empty hand draws five.
        worths.sort(reverse=True)
        return sum(worths[:HAND_LIMIT])

    def _risk(self, sketch: Sketch) -> float:
        holding, judge = sketch.holding, self.judge
        if not holding:
            return 0
        _, full, colours = judge.best(holding)
        loose = [kind for kind, at in zip(holding, colours, strict=True) if colours.count(at) < judge.sizes[at]]
        set_risk = _SET_LOSS * self.threats["steal-set"] * (full > 0)
        if any(self.deck[card].kind == "no" for card in sketch.hand):
            set_risk *= _BEHIND_A_NO
        card_risk = _CARD_LOSS * self.threats["steal"] * max((1 + (len(kind) != 1) / 2 for kind in loose), default=0)
        return set_risk + card_risk + _DEBT_LOSS * min(max(_SAFE_BANK - sketch.bank, 0), 2 * len(holding))

    # What each card can do.

    def _plays(self, sketch: Sketch) -> Iterator[tuple[Intent, Sketch]]:
        if not sketch.plays:
            return
        for card in {self.deck[card].name: card for card in sketch.hand}.values():
            face, after = self.deck[card], _spent(sketch, card)
            if face.is_property:
                yield Intent("lay", card), after._replace(holding=joined(sketch.holding, [self.kinds[card]]))
                continue
            yield from self._actions(after._replace(haste=after.haste + _EARLY.get(face.kind, 0) * after.plays), card)
            yield Intent("bank", card), after._replace(bank=sketch.bank + face.value)

    def _actions(self, sketch: Sketch, card: int) -> Iterator[tuple[Intent, Sketch]]:
        kind, everyone = self.deck[card].kind, range(len(sketch.rivals))
        if kind == "draw-two" and self.table.pile + len(self.table.used):
            yield Intent("play", card), sketch._replace(drawn=sketch.drawn + 2)
        elif kind == "birthday":
            yield Intent("play", card), self._charged(sketch, everyone, FEES[kind])
        elif kind == "collect":
            for at in everyone:
                yield Intent("play", card, sketch.rivals[at].seat), self._charged(sketch, [at], FEES[kind])
        elif kind == "rent":
            yield from self._rents(sketch, card)
        elif kind in BUILDING_RENT:
            yield from self._buildings(sketch, card)
        elif kind in ("steal", "swap", "steal-set"):
            for at in everyone:
                yield from self._thefts(sketch, card, at)

    def _rents(self, sketch: Sketch, card: int) -> Iterator[tuple[Intent, Sketch]]:
        face, everyone = self.deck[card], range(len(sketch.rivals))
        rent, colour = max((self._rent(sketch, at), at) for at in map(self.judge.index.__getitem__, face.colours))
        if not rent:
            return
        doubling = [other for other in sketch.hand if self.deck[other].kind == "double-rent"][: sketch.plays]
        for doubles in range(len(doubling) + 1):
            for payers in [[at] for at in everyone] if face.name == ANY_RENT else [list(everyone)]:
                target = sketch.rivals[payers[0]].seat if face.name == ANY_RENT else None
                after = self._charged(_spent(sketch, *doubling[:doubles]), payers, rent * 2**doubles)
                yield Intent("play", card, target, colour, rent=rent, doubles=doubles), after

    def _rent(self, sketch: Sketch, colour: int) -> int:
        holding = sketch.holding
        if self.style.gathers_wilds:
            kinds = [kind for kind in holding if colour in kind or not kind]
        else:
            kinds = [kind for kind, at in zip(holding, self.judge.best(holding).colours, strict=True) if at == colour]
        if not any(kinds):
            return 0
        rents = self.judge.colours[colour].rents
        built = {kind for at, kind in sketch.built if at == colour}
        return rents[min(len(kinds), len(rents)) - 1] + sum(BUILDING_RENT[kind] for kind in built)

    def _buildings(self, sketch: Sketch, card: int) -> Iterator[tuple[Intent, Sketch]]:
        kind = self.deck[card].kind
        for at, colour in enumerate(self.judge.colours):
            ready = (at, kind) not in sketch.built and (kind == "house" or (at, "house") in sketch.built)
            if ready and colour.buildable and self._is_full(sketch, at):
                nudge = sketch.haste + colour.rents[-1] / 20
                yield Intent("play", card, colour=at), sketch._replace(built=(*sketch.built, (at, kind)), haste=nudge)

    def _is_full(self, sketch: Sketch, colour: int) -> bool:
        colours = self.judge.best(sketch.holding).colours
        kinds = [kind for kind, at in zip(sketch.holding, colours, strict=True) if at == colour]
        return any(kinds) and len(kinds) >= self.judge.sizes[colour]

    def _thefts(self, sketch: Sketch, card: int, at: int) -> Iterator[tuple[Intent, Sketch]]:
        kind, rival = self.deck[card].kind, sketch.rivals[at]
        if kind == "steal-set":
            full: dict[str, Set] = {h.colour: h for h in self.table.players[rival.seat].sets[::-1] if h.full}
            for colour, held in full.items():
                if set(held.cards) <= set(rival.cards):
                    intent = Intent("play", card, rival.seat, self.judge.index[colour])
                    yield intent, self._taken(sketch, at, held.cards)
            return
        wanted = {self.kinds[theirs]: theirs for theirs in rival.cards if theirs in self.loose}.values()
        thefts = [(theirs, self._taken(sketch, at, [theirs])) for theirs in wanted]
        if kind == "steal":
            yield from ((Intent("play", card, rival.seat, takes=theirs), after) for theirs, after in thefts)
            return
        colours = self.judge.best(sketch.holding).colours
        spare = {mine for mine, to in zip(sketch.holding, colours, strict=True) if not self._is_full(sketch, to)}
        thefts.sort(key=lambda theft: -self.judge.best(theft[1].holding).worth)
        for theirs, after in thefts[:2]:
            for mine in sorted(spare):
                paid = after.rivals[at]._replace(holding=joined(after.rivals[at].holding, [mine]))
                swapped = after._replace(holding=parted(after.holding, [mine]), rivals=_put(after.rivals, at, paid))
                yield Intent("play", card, rival.seat, takes=theirs, gives=mine), swapped

    def _charged(self, sketch: Sketch, payers: Iterable[int], amount: int) -> Sketch:
        for at in payers:
            rival = sketch.rivals[at]
            cash = min(rival.bank, amount)
            short, cards = amount - cash, []
            for card in rival.cards:
                if short > 0 and self.deck[card].value:
                    short -= self.deck[card].value
                    cards.append(card)
            poorer = _put(sketch.rivals, at, rival._replace(bank=rival.bank - cash))
            sketch = self._taken(sketch._replace(bank=sketch.bank + cash, rivals=poorer), at, cards)
        return sketch

    def _taken(self, sketch: Sketch, at: int, cards: Sequence[int]) -> Sketch:
        if not cards:
            return sketch
        rival, kinds = sketch.rivals[at], [self.kinds[card] for card in cards]
        left = tuple(card for card in rival.cards if card not in cards)
        robbed = rival._replace(holding=parted(rival.holding, kinds), cards=left)
        return sketch._replace(holding=joined(sketch.holding, kinds), rivals=_put(sketch.rivals, at, robbed))


def _spent(sketch: Sketch, *cards: int) -> Sketch:
    return sketch._replace(hand=tuple(c for c in sketch.hand if c not in cards), plays=sketch.plays - len(cards))


def _put(rivals: tuple[Rival, ...], at: int, rival: Rival) -> tuple[Rival, ...]:
    return (*rivals[:at], rival, *rivals[at + 1 :])


def chance_of_meeting(view: View[DealGame], name: str) -> float:
    """That another player holds such a card by their next turn, counting the cards that this seat has seen."""
    table: Table = view.table
    seen = {*view.secret, *table.used, *(card for player in table.players for card in player.bank)}
    others = [table.players[seat].hand for seat in table.others(view.seat)]
    unseen = table.pile + sum(others)
    missed = max(0.0, 1 - (sum(others) + 2 * len(others)) / max(unseen, 1))
    return 1 - prod(missed for card in table.deck.copies[name] if card not in seen)
