"""A turn: draw, play up to three cards, and discard down to seven."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from opoly_desktop.engine import Decision, Reason, TurnBegan, answer, step
from opoly_desktop.games.deal import actions, naming, sets
from opoly_desktop.games.deal.events import Banked, Discarded, Drew, Laid, Recoloured
from opoly_desktop.games.deal.naming import sure
from opoly_desktop.games.deal.state import DealState
from opoly_desktop.games.deal.table import FIRST_HAND, HAND_LIMIT, PLAYS, QUIET_ROUNDS, Table

_NO_PLAYS = Reason("All three plays of this turn are used.")


def begin_turn(game: DealState, seat: int) -> None:
    table = game.table
    table.turn, table.plays = seat, PLAYS
    table.turns += 1
    game.tell(TurnBegan, seat)
    game.then(Draw(seat))
    game.look_for_win()


def pass_turn(game: DealState) -> None:
    table = game.table
    if table.turns - table.stirred >= QUIET_ROUNDS * sum(not player.out for player in table.players):
        game.end_by_standing("stalemate")
    else:
        begin_turn(game, table.others(table.turn)[0])


class OwnTurn(Decision[DealState]):
    """A decision of the player whose turn it is. If they resign, the turn passes."""

    __slots__ = ()

    def run(self, game: DealState) -> None:
        pass_turn(game)


@step("deal-draw")
class Draw(OwnTurn):
    asks = "draw"
    seat: int

    @answer("draw")
    def draw(self, game: DealState, seat: int) -> None:
        game.steps[-1] = Play(seat)
        game.draw(seat, 2 if game.secrets.hands[seat] else FIRST_HAND, Drew)


@step("deal-play")
class Play(OwnTurn):
    asks = "play"
    seat: int

    def kinds(self, game: DealState, seat: int) -> list[int]:
        """One card of each name in the hand, while a play is left."""
        hand = game.secrets.hands[seat] if game.table.plays else ()
        return list({game.table.deck[card].name: card for card in hand}.values())

    def cannot_bank(self, game: DealState, seat: int, name: str) -> Reason | None:
        held = game.held(seat, name) if game.table.plays else _NO_PLAYS
        if isinstance(held, Reason):
            return held
        return Reason("Properties cannot be banked.") if game.table.deck[held[0]].is_property else None

    def bankable(self, game: DealState, seat: int) -> list[tuple[str]]:
        return [(game.table.deck[card].name,) for card in self.kinds(game, seat)]

    @answer("bank", unless=cannot_bank, options=bankable)
    def bank(self, game: DealState, seat: int, name: str) -> None:
        card = _put_down(game, seat, name)
        game.table.players[seat].bank += (card,)
        game.tell(Banked, seat, card)

    def cannot_lay(self, game: DealState, seat: int, name: str, colour: str = "") -> Reason | None:
        held = game.held(seat, name) if game.table.plays else _NO_PLAYS
        if isinstance(held, Reason):
            return held
        face = game.table.deck[held[0]]
        if not face.is_property:
            return Reason("Only a property can be laid in a set.")
        if not colour:
            return Reason("Say which colour the wild is laid as.") if face.kind == "wild" else None
        return _wrong_colour(game.table, held[0], _colour(game.table, colour))

    def layable(self, game: DealState, seat: int) -> Iterator[tuple[str, ...]]:
        for card in self.kinds(game, seat):
            face = game.table.deck[card]
            if face.kind == "property":
                yield (face.name,)
            elif face.kind == "wild":
                yield from ((face.name, colour) for colour in face.colours)

    @answer("lay", unless=cannot_lay, options=layable)
    def lay(self, game: DealState, seat: int, name: str, colour: str = "") -> None:
        deck, player = game.table.deck, game.table.players[seat]
        card, before = _put_down(game, seat, name), player.sets
        colour = _colour(game.table, colour) or deck[card].colours[0]
        player.sets = sets.with_card(deck, before, card, colour)
        game.tell(Laid, seat, card, colour)
        game.review(seat, before)
        game.look_for_win()

    def cannot_play(self, game: DealState, seat: int, *args: Any) -> Reason | None:
        planned = actions.plan(game, seat, *args) if game.table.plays else _NO_PLAYS
        return planned if isinstance(planned, Reason) else None

    def playable(self, game: DealState, seat: int) -> Iterator[tuple[Any, ...]]:
        doubles = game.table.deck.names(game.secrets.hands[seat]).count("double-rent")
        for card in self.kinds(game, seat):
            yield from actions.candidates(game.table, seat, card, doubles)

    @answer("play", unless=cannot_play, options=playable)
    def play(self, game: DealState, seat: int, *args: Any) -> None:
        actions.carry_out(game, seat, sure(actions.plan(game, seat, *args)))

    @answer("end")
    def end(self, game: DealState, seat: int) -> None:
        game.answered()
        if len(game.secrets.hands[seat]) > HAND_LIMIT:
            game.then(Discard(seat))
        else:
            pass_turn(game)


def _put_down(game: DealState, seat: int, name: str) -> int:
    cards = sure(game.held(seat, name))
    game.release(seat, cards)
    game.table.plays -= 1
    game.stir()
    return cards[0]


def _colour(table: Table, written: str) -> str:
    """A second set's name, `red-2`, stands for its colour: cards find their own place among a colour's sets."""
    colour, _, number = written.rpartition("-")
    return colour if colour and number.isdecimal() and written not in table.deck.colours else written


def _wrong_colour(table: Table, card: int, colour: str) -> Reason | None:
    if colour in table.deck[card].colours:
        return None
    return Reason("That card does not belong with {group}.", group=actions.group_of(table, colour))


@step("deal-discard")
class Discard(OwnTurn):
    asks = "discard"
    seat: int

    def cannot_discard(self, game: DealState, seat: int, *names: str) -> Reason | None:
        extra = len(game.secrets.hands[seat]) - HAND_LIMIT
        if len(names) != extra:
            return Reason("{player} must discard exactly {count}, to keep seven.", player=seat, count=extra)
        held = game.held(seat, *names)
        return held if isinstance(held, Reason) else None

    def discards(self, game: DealState, seat: int) -> Iterator[tuple[str, ...]]:
        names = game.table.deck.names(game.secrets.hands[seat])
        return iter(dict.fromkeys(combinations(names, len(names) - HAND_LIMIT)))

    @answer("discard", unless=cannot_discard, options=discards)
    def discard(self, game: DealState, seat: int, *names: str) -> None:
        game.answered()
        cards = tuple(sure(game.held(seat, *names)))
        game.bury(seat, cards)
        game.tell(Discarded, seat, len(cards), cards)
        pass_turn(game)


# Changing a wild's colour is not a play, and is open all through its owner's turn.


def _wild(table: Table, seat: int, name: str, colour: str) -> int | Reason:
    player = table.players[seat]
    elsewhere = [card for held in player.sets if held.colour != colour for card in held.cards]
    missing = Reason("{player} has no {card} on the table.", player=seat)
    found = naming.find(table.deck, naming.on_table(player), [name], missing, prefer=elsewhere)
    if isinstance(found, Reason):
        return found
    if table.deck[found[0]].kind != "wild":
        return Reason("Only a wild changes colour.")
    if found[0] not in elsewhere:
        return Reason("That wild is with {group} already.", group=actions.group_of(table, colour))
    return _wrong_colour(table, found[0], colour) or found[0]


def cannot_recolour(game: DealState, seat: int, name: str, colour: str) -> Reason | None:
    if seat != game.table.turn:
        return Reason("A wild changes colour only on its owner's turn.")
    if not isinstance(game.decision, OwnTurn):
        return Reason("A wild cannot change colour until the action is settled.")
    card = _wild(game.table, seat, name, _colour(game.table, colour))
    return card if isinstance(card, Reason) else None


def recolourings(game: DealState, seat: int) -> Iterator[tuple[str, str]]:
    deck, places = game.table.deck, naming.on_table(game.table.players[seat])
    wilds = {naming.write(deck, places, card): card for card in places if deck[card].kind == "wild"}
    return ((name, colour) for name, card in wilds.items() for colour in deck[card].colours)


def recolour(game: DealState, seat: int, name: str, colour: str) -> None:
    player, colour = game.table.players[seat], _colour(game.table, colour)
    card, before = sure(_wild(game.table, seat, name, colour)), player.sets
    fallen = game.lift(seat, [card])
    player.sets = sets.with_card(game.table.deck, player.sets, card, colour)
    game.tell(Recoloured, seat, card, colour)
    game.review(seat, before, fallen)
    game.look_for_win()
