"""Lays out a written position on a ring of spaces: the board game's or the bar crawl's."""

from typing import Any

from opoly_desktop import games
from opoly_desktop.engine import Entrant, Game
from opoly_desktop.errors import InputError
from opoly_desktop.games.board.building import set_level
from opoly_desktop.games.forms import Names, find
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Board, Card
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import BANK, HOTEL, POT, CardRef
from opoly_desktop.scenarios.values import flag, mapping, shown, text, texts, whole, written_players
from opoly_desktop.themes.effects import parse_effect
from opoly_desktop.themes.model import Theme

KEYS = ("pot", "decks", "angel")
_PLAYER_KEYS = ("cash", "at", "owns", "holds", "jailed", "tries", "token", "lapped", "shots")


def lay_out(data: dict[str, Any], theme: Theme, rules: Rules, seed: int) -> Game:
    """The first player is about to roll, and nobody has rolled for the order."""
    players = written_players(data, _PLAYER_KEYS)
    names = Names([*players], [space.name for space in theme.spaces], [token.name for token in theme.tokens])
    game = games.set_up(theme.board, rules, _entrants(players, names), seed)
    assert isinstance(game, TrackGame)
    game.watched = False
    if rules.game == "bars" or not any("owns" in written for written in players.values()):
        game.hand_out()
    stacked = _stack_decks(game, theme, mapping(data.get("decks"), "'decks'"))
    for seat, (name, written) in enumerate(players.items()):
        _place(game, seat, written, names)
        for space, state in mapping(written.get("owns"), f"{name}'s 'owns'").items():
            _own(game, seat, names.space(space), state)
        for item in texts(written.get("holds"), f"{name}'s 'holds'"):
            _hold(game, seat, item, stacked)
    if game.table.houses < 0 or game.table.hotels < 0:
        raise InputError(f"The players own more than the bank's {rules.houses} houses or {rules.hotels} hotels.")
    if "pot" in data:
        game.transfer(BANK, POT, whole(data["pot"], "'pot'") - game.table.pot, "pot")
    if "angel" in data:
        if not rules.angel_of_death:
            raise InputError("'angel' needs the rule angel_of_death.")
        game.secrets.angel = names.seat(text(data["angel"], "'angel'"))
    game.begin_turn(0)
    game.watched = True
    return game


def _entrants(players: dict[str, dict[str, Any]], names: Names) -> list[Entrant]:
    """Those who name no token take the free ones in order."""
    chosen = {
        name: names.token(text(written["token"], f"{name}'s 'token'"))
        for name, written in players.items()
        if "token" in written
    }
    if len(set(chosen.values())) < len(chosen):
        raise InputError("Two players have the same token.")
    free = (token for token in names.tokens if token not in chosen.values())
    return [Entrant(name, chosen.get(name) or next(free, "")) for name in players]


def _place(game: TrackGame, seat: int, written: dict[str, Any], names: Names) -> None:
    player = game.table.players[seat]
    whose = f"{player.name}'s"
    cash = whole(written.get("cash", player.cash), f"{whose} 'cash'")
    game.table.bank -= cash - player.cash
    player.cash = cash
    player.lapped = flag(written.get("lapped", True), f"{whose} 'lapped'")
    player.jailed = flag(written.get("jailed", False), f"{whose} 'jailed'")
    player.tries = whole(written.get("tries", 0), f"{whose} 'tries'")
    player.shots = whole(written.get("shots", 0), f"{whose} 'shots'")
    if written.get("at") is not None or ("at" in written and not game.rules.start_in_middle):
        player.at = names.space(text(written["at"], f"{whose} 'at'"))
    if player.jailed:
        if game.board.jail is None:
            raise InputError(f"{player.name} is jailed, but this board has nowhere to hold them.")
        if player.at is None or game.board.spaces[player.at].kind != "stuck":
            player.at = game.board.jail


def _own(game: TrackGame, seat: int, at: int, state: object) -> None:
    table, rules, space = game.table, game.rules, game.board.spaces[at]
    name = table.players[seat].name
    if space.kind == "bar":
        if table.owner[at] != seat or state != 0:
            raise InputError(f"Space {at} is a bar, which belongs to whoever has the token {space.group}.")
        return
    if at not in game.board.deeds:
        raise InputError(f"{name} cannot own space {at}, which has no deed.")
    if table.owner[at] != BANK:
        raise InputError(f"Space {at} is owned twice.")
    can_build = space.kind == "lot" and not rules.rent_by_neighbours
    states = [*range(rules.houses_per_hotel + 1), "hotel", "mortgaged"] if can_build else [0, "mortgaged"]
    if state not in states or isinstance(state, bool):
        raise InputError(f"{name}'s space {at} is {shown(state)}, but can only be: {', '.join(map(str, states))}.")
    table.owner[at], table.mortgaged[at] = seat, state == "mortgaged"
    set_level(table, at, state if isinstance(state, int) else HOTEL if state == "hotel" else 0)


def _hold(game: TrackGame, seat: int, item: str, stacked: set[CardRef]) -> None:
    """A held jail card comes out of a deck, if one is there and not stacked."""
    player = game.table.players[seat]
    holdable = "joker" if game.rules.game == "bars" else "jail-card"
    if item != holdable:
        raise InputError(f"{player.name} holds '{item}', but in this game one can only hold a {holdable}.")
    if item == "joker":
        if player.joker:
            raise InputError(f"{player.name} holds two Jokers, but one is held at a time.")
        player.joker = True
        return
    for deck, numbers in game.secrets.decks.items():
        for card in (CardRef(deck, number) for number in numbers):
            if game.board.decks[deck][card.number].effect.kind == "jail-card" and card not in stacked:
                numbers.remove(card.number)
                player.jail_cards += (card,)
                return
    player.jail_cards += (CardRef("", 0),)


def _stack_decks(game: TrackGame, theme: Theme, written: dict[str, Any]) -> set[CardRef]:
    """Brings each card to the top. One that the deck lacks is added, to a copy of the board."""
    decks, stacked = dict(game.board.decks), set()
    for name, phrases in written.items():
        deck = [*decks][find(name, [*decks], "deck")]
        rest, top = game.secrets.decks[deck], []
        for phrase in texts(phrases, f"The deck {name}"):
            effect = parse_effect(phrase, [space.name for space in theme.spaces])
            number = next((number for number in rest if decks[deck][number].effect == effect), len(decks[deck]))
            if number in rest:
                rest.remove(number)
            else:
                decks[deck] += (Card(effect),)
            top.append(number)
            stacked.add(CardRef(deck, number))
        rest[:0] = top
    if decks != game.board.decks:
        game.board = Board(game.board.spaces, decks)
    return stacked
