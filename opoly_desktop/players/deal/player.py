"""Turns a plan into moves, and answers what the others play."""

from collections import Counter

from opoly_desktop.engine import Chance, Move, Reason, View
from opoly_desktop.games.deal import DealGame, naming
from opoly_desktop.games.deal.answers import Pay, Respond
from opoly_desktop.games.deal.sets import best_rent, full_colours, set_with
from opoly_desktop.games.deal.table import HAND_LIMIT, Table
from opoly_desktop.games.deal.turn import Discard, Draw
from opoly_desktop.players.base import Computer
from opoly_desktop.players.baseline import RandomPlayer
from opoly_desktop.players.deal.explaining import explain
from opoly_desktop.players.deal.judge import Kind, joined, judge_of
from opoly_desktop.players.deal.paying import harm, least_harmful
from opoly_desktop.players.deal.planning import Intent, Planner, chance_of_meeting
from opoly_desktop.players.deal.styles import STYLES, Style

DealView = View[DealGame]


def deal_player(level: str, seed: int) -> Computer:
    return RandomPlayer(seed) if level == "random" else Player(seed, STYLES[level])


class Player(Computer):
    def __init__(self, seed: int, style: Style) -> None:
        super().__init__(seed)
        self.style = style

    def choose(self, view: DealView) -> Move:
        table: Table = view.table
        decision, seat = view.decision, view.seat
        if isinstance(decision, Draw):
            return Move(seat, "draw")
        if isinstance(decision, Respond):
            return Move(seat, "no" if self._says_no(view, decision) else "accept")
        if isinstance(decision, Pay):
            places = naming.on_table(table.players[seat])
            cards = least_harmful(table, seat, decision.demand.actor, decision.demand.amount)
            return Move(seat, "pay", tuple(naming.write(table.deck, places, card) for card in cards))
        if isinstance(decision, Discard):
            return Move(seat, "discard", tuple(table.deck.names(least_useful(view))))
        return self._play(view)

    def explain(self, view: DealView, move: Move) -> Reason:
        return explain(view, move)

    def _play(self, view: DealView) -> Move:
        table: Table = view.table
        judge = judge_of(table.deck)
        unpinned = judge.kinds(table.deck, table.players[view.seat].sets, pinned=False)
        if judge.wins(joined(unpinned.values())) and (move := _arrange(view, unpinned)):
            return move
        # The whim holds still while wilds are moved, or the plan could change for ever.
        intent = Planner(view, self.style).plan(Chance.seeded(self.seed, table.turns, table.plays))
        return self._prepare(view, intent) or (_move(view, intent) if intent else Move(view.seat, "end"))

    def _prepare(self, view: DealView, intent: Intent | None) -> Move | None:
        """The next wild to move before the intent can be carried out."""
        table: Table = view.table
        deck, judge, sets = table.deck, judge_of(table.deck), table.players[view.seat].sets
        kinds = judge.kinds(deck, sets)
        if intent is None:
            holding = joined(kinds.values())
            now = tuple(judge.index[set_with(sets, card).colour] for card in sorted(kinds, key=kinds.__getitem__))
            improves = judge.best(holding).worth > judge.arranged(holding, now).worth + 1e-6
            return _arrange(view, kinds) if improves else None
        if intent.verb == "play" and intent.gives is not None:
            return None if _spare(view, intent.gives) is not None else _arrange(view, kinds)
        if intent.colour is None or deck[intent.card].kind == "steal-set":
            return None
        colour = judge.colours[intent.colour].name
        if not intent.rent:
            return None if colour in full_colours(sets) else _arrange(view, kinds)
        if best_rent(deck, sets, colour) >= intent.rent:
            return None
        if not self.style.gathers_wilds:
            return _arrange(view, kinds)
        able = [card for card, kind in kinds.items() if intent.colour in kind or not kind]
        away = [card for card in able if set_with(sets, card).colour != colour]
        return _recolour(view, max(away, key=kinds.__getitem__), colour) if away else None

    def _says_no(self, view: DealView, question: Respond) -> bool:
        table: Table = view.table
        demand, noes = question.demand, table.deck.names(view.secret).count("no")
        if not noes:
            return False
        cards = demand.takes or least_harmful(table, demand.target, demand.actor, demand.amount)
        threshold = self.style.no_above
        if noes == 1 and chance_of_meeting(view, "steal-set"):
            threshold += self.style.no_reserve
        return harm(table, demand.target, demand.actor, cards, demand.gives) > threshold


def least_useful(view: DealView) -> list[int]:
    """The cards to discard."""
    planner, dropped = Planner(view, STYLES["hard"]), []
    sketch = planner.start
    while len(sketch.hand) > HAND_LIMIT:
        left = {card: tuple(kept for kept in sketch.hand if kept != card) for card in sketch.hand}
        worths = {card: planner.worth(sketch._replace(hand=hand)) for card, hand in left.items()}
        card = max(worths, key=lambda card: (worths[card], -planner.deck[card].value))
        dropped.append(card)
        sketch = sketch._replace(hand=left[card])
    return dropped


def _arrange(view: DealView, kinds: dict[int, Kind]) -> Move | None:
    """The next step towards the best arrangement of the wilds."""
    table: Table = view.table
    judge, sets, holding = judge_of(table.deck), table.players[view.seat].sets, joined(kinds.values())
    wanted = Counter(zip(holding, judge.best(holding).colours, strict=True))
    misplaced = []
    for card, kind in kinds.items():
        place = kind, judge.index[set_with(sets, card).colour]
        if wanted[place] > 0:
            wanted[place] -= 1
        else:
            misplaced.append(card)
    for card in misplaced:
        colour = next(colour for kind, colour in +wanted if kind == kinds[card])
        return _recolour(view, card, judge.colours[colour].name)
    return None


def _recolour(view: DealView, card: int, colour: str) -> Move:
    table: Table = view.table
    return Move(view.seat, "recolour", (_on_table(table, view.seat, card), colour))


def _on_table(table: Table, seat: int, card: int) -> str:
    return naming.write(table.deck, naming.on_table(table.players[seat]), card)


def _spare(view: DealView, kind: Kind) -> int | None:
    table: Table = view.table
    loose = (card for held in table.players[view.seat].sets if not held.full for card in held.cards)
    return next((card for card in loose if judge_of(table.deck).kind(table.deck, card) == kind), None)


def _move(view: DealView, intent: Intent) -> Move:
    table: Table = view.table
    deck, judge, seat, face = table.deck, judge_of(table.deck), view.seat, table.deck[intent.card]
    rest: list[str | int] = []
    if intent.verb == "lay" and face.kind == "wild":
        kind, kinds = judge.kind(deck, intent.card), judge.kinds(deck, table.players[seat].sets)
        holding = joined(kinds.values(), [kind])
        wanted = [at for held, at in zip(holding, judge.best(holding).colours, strict=True) if held == kind]
        taken = [judge.index[set_with(table.players[seat].sets, card).colour] for card in kinds if kinds[card] == kind]
        rest = [judge.colours[next(iter(Counter(wanted) - Counter(taken)))].name]
    elif intent.verb == "play":
        colour = [] if intent.colour is None else [judge.colours[intent.colour].name]
        target = [] if intent.target is None else [intent.target]
        rest = [*colour, *target, *["double-rent"] * intent.doubles] if intent.rent else [*target, *colour]
        if intent.takes is not None:
            rest.append(_on_table(table, target[0], intent.takes))
        if intent.gives is not None and (mine := _spare(view, intent.gives)) is not None:
            rest.append(_on_table(table, seat, mine))
    return Move(seat, intent.verb, (face.name, *rest))
