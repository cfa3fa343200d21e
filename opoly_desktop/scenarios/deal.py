"""Lays out a written position in Deal."""

from typing import Any

from opoly_desktop import games
from opoly_desktop.engine import Entrant, Game
from opoly_desktop.errors import InputError, did_you_mean
from opoly_desktop.games.deal import DealGame, sets
from opoly_desktop.games.deal.deck import Deck
from opoly_desktop.games.rules import Rules
from opoly_desktop.scenarios.values import mapping, texts, written_players
from opoly_desktop.themes.model import Theme

KEYS = ("draw",)
_PLAYER_KEYS = ("hand", "bank", "sets", "token")
_MOST_CARDS = 1000


def lay_out(data: dict[str, Any], theme: Theme, rules: Rules, seed: int) -> Game:
    """The first player is about to draw. If no player is given any cards, five each are dealt as at the start."""
    players = written_players(data, _PLAYER_KEYS)
    tokens = [token.name for token in theme.tokens]
    entrants = [
        Entrant(name, str(written.get("token") or tokens[seat % len(tokens)]))
        for seat, (name, written) in enumerate(players.items())
    ]
    game = games.set_up(theme.board, rules, entrants, seed)
    assert isinstance(game, DealGame)
    game.watched = False
    stacked = _take(game, data.get("draw"), "'draw'")
    for seat, (name, written) in enumerate(players.items()):
        game.set_hand(seat, _take(game, written.get("hand"), f"{name}'s 'hand'"))
        _fill_bank(game, seat, written.get("bank"))
        for label, cards in sorted(mapping(written.get("sets"), f"{name}'s 'sets'").items()):
            _lay_set(game, seat, label, cards)
    if not any(written.keys() - {"token"} for written in players.values()):
        game.deal()
    game.secrets.pile[:0] = stacked
    game.table.pile = len(game.secrets.pile)
    game.begin_turn(0)
    game.watched = True
    return game


def _take(game: DealGame, written: object, what: str) -> list[int]:
    """Each card comes out of the draw pile. A copy more than the deck has is added, as a stacked card is on a board."""
    pile, cards = game.secrets.pile, []
    for name in map(str.lower, texts(written, what)):
        deck = game.table.deck
        if name not in deck.copies:
            raise InputError(f"{what} has '{name}', which is no card of this deck.{did_you_mean(name, deck.copies)}")
        card = next((copy for copy in deck.copies[name] if copy in pile), len(deck.cards))
        if card in pile:
            pile.remove(card)
        elif card < _MOST_CARDS:
            game.table.deck = Deck(deck.colours, (*deck.cards, deck[deck.copies[name][0]]))
        else:
            raise InputError(f"The position has more than {_MOST_CARDS:,} cards.")
        cards.append(card)
    return cards


def _fill_bank(game: DealGame, seat: int, written: object) -> None:
    player = game.table.players[seat]
    player.bank = tuple(_take(game, written, f"{player.name}'s 'bank'"))
    for card in player.bank:
        if game.table.deck[card].is_property:
            raise InputError(f"{player.name}'s bank has {game.table.deck[card].name}, but properties cannot be banked.")


def _lay_set(game: DealGame, seat: int, label: str, written: object) -> None:
    player, colours = game.table.players[seat], game.table.deck.colours
    first, _, number = label.lower().rpartition("-")
    colour = first if number.isdecimal() else label.lower()
    if colour not in colours:
        raise InputError(f"{player.name} has a set '{label}', which is no colour here.{did_you_mean(colour, colours)}")
    what = f"{player.name}'s set {label}"
    cards, deck = _take(game, written, what), game.table.deck
    buildings = tuple(card for card in cards if deck[card].kind in sets.BUILDING_RENT)
    own: sets.Sets = ()
    for card in cards:
        if card not in buildings:
            if not (deck[card].is_property and colour in deck[card].colours):
                raise InputError(f"{what} has {deck[card].name}, which is no property of that colour.")
            own = sets.with_card(deck, own, card, colour)
    if buildings:
        if not (own and own[0].full and colours[colour].buildable):
            raise InputError(f"{what} has a building, which needs a full set that is not transport or utility.")
        if len(set(deck.names(buildings))) < len(buildings):
            raise InputError(f"{what} has two buildings of one kind.")
        own = (own[0]._replace(buildings=buildings), *own[1:])
    for held in own:
        player.sets = sets.with_set(deck, player.sets, held)
