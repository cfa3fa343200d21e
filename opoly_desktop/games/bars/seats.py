"""Joining and leaving in the middle of a game."""

from opoly_desktop.engine import Reason
from opoly_desktop.games.bars.events import Joined
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.events import WentOut
from opoly_desktop.games.track.game import TrackGame
from opoly_desktop.games.track.table import BANK, Player


def assign_bars(game: TrackGame) -> None:
    """A bar belongs to whoever is playing its character."""
    table = game.table
    seats = {player.token: seat for seat, player in enumerate(table.players) if not player.out}
    for at in game.board.of_kind("bar"):
        table.owner[at] = seats.get(game.board.spaces[at].group, BANK)
    table.changes += 1


def go_out(game: TrackGame, seat: int, how: str) -> None:
    table, player = game.table, game.table.players[seat]
    game.transfer(seat, BANK, player.cash, "left")
    player.out, player.jailed, player.tries, player.joker, player.lost = True, False, 0, False, how == "refused"
    table.fallen += (seat,)
    assign_bars(game)
    game.tell(WentOut, seat, how)
    if len(remaining := table.clockwise(seat)) == 1:
        game.end(remaining, "last")


def leave(game: TrackGame, seat: int) -> None:
    go_out(game, seat, "left")


def is_away(rules: Rules, player: Player) -> bool:
    """Whether a player has left a bar crawl, and may come back."""
    return rules.game == "bars" and player.out and not player.lost


def cannot_join(game: TrackGame, _seat: int, name: str, token: str) -> Reason | None:
    if not name.strip():
        return Reason("Whoever joins needs a name.")
    for seat, player in enumerate(game.table.players):
        if player.name.casefold() == name.casefold():
            if player.lost:
                return Reason("{player} has lost this game.", player=seat)
            if not player.out:
                return Reason("{player} is already playing.", player=seat)
        elif player.token == token and not player.out:
            return Reason("{player} is already playing as {token}.", player=seat, token=token)
    if len(game.table.clockwise(game.table.turn)) >= game.rules.most_players:
        return Reason("The table is full: it seats {number}.", number=game.rules.most_players)
    return None


def join(game: TrackGame, _seat: int, name: str, token: str) -> None:
    """A newcomer starts as everyone did, and plays last in the round. Who left and comes back has their old seat."""
    table = game.table
    names = [player.name.casefold() for player in table.players]
    if is_back := name.casefold() in names:
        seat = names.index(name.casefold())
        table.players[seat] = Player(table.players[seat].name, token, 0, shots=table.players[seat].shots)
        table.fallen = tuple(other for other in table.fallen if other != seat)
    else:
        seat = len(names)
        table.players.append(Player(name, token, 0))
        table.order += (seat,)
    assign_bars(game)
    game.tell(Joined, seat, is_back)
    game.transfer(BANK, seat, game.rules.start_cash, "joined")
