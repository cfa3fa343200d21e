"""What each action card does. A card's reader turns the rest of the move into a plan, or says why it cannot."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from opoly_desktop.engine import Reason
from opoly_desktop.games.deal import naming
from opoly_desktop.games.deal.answers import Respond
from opoly_desktop.games.deal.deck import ANY_RENT
from opoly_desktop.games.deal.events import Built, Drew, Played
from opoly_desktop.games.deal.sets import Set, best_rent, labelled
from opoly_desktop.games.deal.state import DealState
from opoly_desktop.games.deal.table import FEES, Demand, Table

FORMS = {
    "draw-two": (),
    "birthday": (),
    "collect": ("PLAYER",),
    "house": ("COLOUR",),
    "hotel": ("COLOUR",),
    "rent": ("COLOUR",),
    ANY_RENT: ("COLOUR", "PLAYER"),
    "steal": ("PLAYER", "CARD"),
    "swap": ("PLAYER", "THEIRS", "MINE"),
    "steal-set": ("PLAYER", "COLOUR"),
}
"""What follows each card in a `play`. A rent may go on with `double-rent`."""
_NOT_ALONE = {
    "money": "Money can only be banked.",
    "property": "A property is laid, not played as an action.",
    "wild": "A wild is laid, not played as an action.",
    "no": "A No only answers an action against its holder.",
    "double-rent": "This card is played together with a rent card.",
}


class Plan(NamedTuple):
    cards: tuple[int, ...]
    demands: tuple[Demand, ...] = ()
    site: Set | None = None
    """Where a building goes."""


def form_of(name: str) -> tuple[str, ...] | None:
    return FORMS.get(name if name == ANY_RENT else name.partition("/")[0])


def plan(game: DealState, seat: int, *args: Any) -> Plan | Reason:
    table, held = game.table, game.held(seat, args[0]) if args else Reason("Say which card to play.")
    if isinstance(held, Reason):
        return held
    face, rest = table.deck[held[0]], args[1:]
    form = form_of(face.name)
    if form is None:
        return Reason(_NOT_ALONE[face.kind])
    doubles = rest[len(form) :]
    if len(rest) < len(form) or any(face.kind != "rent" or extra != "double-rent" for extra in doubles):
        return Reason("That card is played as: play {form}.", form=" ".join((face.name, *form)))
    if "PLAYER" in form and rest[form.index("PLAYER")] not in table.others(seat):
        return Reason("That card is played against another player who is still in the game.")
    if face.kind == "rent":
        return _rent(game, seat, held[0], rest[: len(form)], len(doubles))
    return _READERS[face.kind](table, seat, held[0], *rest)


def _rent(game: DealState, seat: int, card: int, args: tuple[Any, ...], doubles: int) -> Plan | Reason:
    table, deck = game.table, game.table.deck
    sets = table.players[seat].sets
    colour = labelled(sets)[args[0]].colour if args[0] in labelled(sets) else args[0]
    if colour not in deck[card].colours:
        return Reason("That rent card is not for {group}.", group=group_of(table, colour))
    if not (rent := best_rent(deck, sets, colour)):
        if colour in labelled(sets):
            return Reason("An any-colour wild earns no rent without a property beside it.")
        return Reason("{player} has no property of {group} to charge for.", player=seat, group=group_of(table, colour))
    doubling = game.held(seat, *["double-rent"] * doubles)
    if isinstance(doubling, Reason):
        return doubling
    if doubles >= table.plays:
        return Reason("Doubling a rent is a play of its own, and too few are left.")
    targets = args[1:] or table.others(seat)
    return Plan((card, *doubling), tuple(Demand(card, seat, target, rent * 2**doubles, colour) for target in targets))


def _fee(table: Table, seat: int, card: int, *target: int) -> Plan:
    amount = FEES[table.deck[card].kind]
    return Plan((card,), tuple(Demand(card, seat, other, amount) for other in target or table.others(seat)))


def _loose(table: Table, seat: int, written: str) -> int | Reason:
    """A property that is not in a full set."""
    player = table.players[seat]
    loose = [card for held in player.sets if not held.full for card in held.cards]
    missing = Reason("{player} has no {card} on the table.", player=seat)
    found = naming.find(table.deck, naming.on_table(player), [written], missing, prefer=loose)
    if isinstance(found, Reason):
        return found
    if not table.deck[found[0]].is_property:
        return Reason("Only a property can be taken or swapped.")
    return found[0] if found[0] in loose else Reason("A property in a full set cannot be taken or swapped.")


def _steal(table: Table, seat: int, card: int, target: int, theirs: str) -> Plan | Reason:
    taken = _loose(table, target, theirs)
    return taken if isinstance(taken, Reason) else Plan((card,), (Demand(card, seat, target, takes=(taken,)),))


def _swap(table: Table, seat: int, card: int, target: int, theirs: str, mine: str) -> Plan | Reason:
    if isinstance(taken := _loose(table, target, theirs), Reason):
        return taken
    if isinstance(given := _loose(table, seat, mine), Reason):
        return given
    return Plan((card,), (Demand(card, seat, target, takes=(taken,), gives=(given,)),))


def _full_sets(table: Table, seat: int, written: str) -> list[Set] | Reason:
    sets = labelled(table.players[seat].sets)
    full = [held for label, held in sets.items() if held.full and written in (label, held.colour)]
    return full or Reason("{player} has no full set of {group}.", player=seat, group=group_of(table, written))


def _steal_set(table: Table, seat: int, card: int, target: int, colour: str) -> Plan | Reason:
    if isinstance(full := _full_sets(table, target, colour), Reason):
        return full
    taken = full[0]
    return Plan((card,), (Demand(card, seat, target, colour=taken.colour, takes=taken.cards + taken.buildings),))


def _build(table: Table, seat: int, card: int, colour: str) -> Plan | Reason:
    if isinstance(full := _full_sets(table, seat, colour), Reason):
        return full
    deck, kind = table.deck, table.deck[card].kind
    if not deck.colours[full[0].colour].buildable:
        return Reason("Buildings cannot go on {group}.", group=group_of(table, full[0].colour))
    for site in full:
        built = deck.names(site.buildings)
        if kind not in built and (kind == "house" or "house" in built):
            return Plan((card,), site=site)
    if kind in deck.names(full[0].buildings):
        return Reason("That set already has its {house}." if kind == "house" else "That set already has its {hotel}.")
    return Reason("The {hotel} needs a full set that has its {house}.")


_READERS: dict[str, Callable[..., Plan | Reason]] = {
    "draw-two": lambda _table, _seat, card: Plan((card,)),
    "birthday": _fee,
    "collect": _fee,
    "steal": _steal,
    "swap": _swap,
    "steal-set": _steal_set,
    "house": _build,
    "hotel": _build,
}


def group_of(table: Table, colour: str) -> str:
    """The board's id for a colour, which a theme can word."""
    return table.deck.colours[colour].group if colour in table.deck.colours else colour


def carry_out(game: DealState, seat: int, planned: Plan) -> None:
    cards, demands, site = planned
    player = game.table.players[seat]
    game.table.plays -= len(cards)
    if site:
        game.release(seat, cards)
        built = site._replace(buildings=site.buildings + cards)
        player.sets = tuple(built if held == site else held for held in player.sets)
        game.stir()
        game.tell(Built, seat, cards[0], site.colour)
        return
    game.use(seat, cards)
    game.tell(Played, seat, cards, demands)
    if demands:
        game.then(*(Respond(demand.target, demand) for demand in demands))
    else:
        game.draw(seat, 2, Drew)


def candidates(table: Table, seat: int, card: int, doubles: int, exact: bool = False) -> Iterator[tuple[Any, ...]]:
    """The ways worth trying to play a card, for a hand with that many cards that double a rent."""
    face, others = table.deck[card], table.others(seat)
    own = labelled(table.players[seat].sets)

    def loose(owner: int) -> list[str]:
        player = table.players[owner]
        places, cards = naming.on_table(player), [c for held in player.sets if not held.full for c in held.cards]
        return list(dict.fromkeys(naming.write(table.deck, places, c, exact) for c in cards))

    rests: list[tuple[Any, ...]] = []
    match face.kind:
        case "draw-two" | "birthday":
            rests = [()]
        case "collect":
            rests = [(other,) for other in others]
        case "house" | "hotel":
            rests = [(label,) for label, held in own.items() if held.full]
        case "steal":
            rests = [(other, theirs) for other in others for theirs in loose(other)]
        case "swap":
            rests = [(other, theirs, mine) for mine in loose(seat) for other in others for theirs in loose(other)]
        case "steal-set":
            rests = [(o, label) for o in others for label, held in labelled(table.players[o].sets).items() if held.full]
        case "rent":
            targets: list[tuple[int, ...]] = [(other,) for other in others] if face.name == ANY_RENT else [()]
            rests = [
                (colour, *target, *["double-rent"] * times)
                for colour in face.colours
                if colour in own
                for target in targets
                for times in range(doubles + 1)
            ]
    return ((face.name, *rest) for rest in rests)
