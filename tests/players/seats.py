"""Written positions for the players' tests."""

from functools import cache

from opoly_desktop import games
from opoly_desktop.engine import Entrant, Move
from opoly_desktop.games.board.building import set_level
from opoly_desktop.games.notation import Names, parse_move, write_move
from opoly_desktop.players import computer
from opoly_desktop.themes import load_theme
from opoly_desktop.words import Wording

NAMES = ["Ann", "Bob", "Cy", "Di"]
theme_named = cache(load_theme)


class Seats:
    """Ann is about to roll. Each player is given as `{"cash": 500, 16: 3, 5: "mortgaged"}`, with 5 for a hotel."""

    def __init__(self, *players, theme="classic", **rules):
        self.theme, self.names = theme_named(theme), NAMES[: len(players)]
        entrants = [Entrant(name, token.name) for name, token in zip(self.names, self.theme.tokens, strict=False)]
        self.game = game = games.set_up(self.theme.board, self.theme.rules(choices=rules), entrants, 1)
        self.table = game.table
        for seat, player in enumerate(players):
            for key, value in {"lapped": True, **player}.items():
                if isinstance(key, str):
                    setattr(self.table.players[seat], key, value)
                    continue
                self.table.owner[key], self.table.mortgaged[key] = seat, value == "mortgaged"
                set_level(self.table, key, 0 if value == "mortgaged" else value)
        game.begin_turn(0)

    def play(self, *moves):
        for move in moves:
            self.game.apply(parse_move(move, self.game.rules, Names(self.names, self.spaces)))
        return self

    @property
    def spaces(self):
        return [space.name for space in self.theme.spaces]

    def choice(self, level):
        view = self.game.view(self.game.waiting()[0])
        return computer(level, self.game.rules, 1).choose(view)

    def move(self, level):
        """Makes the level's move for whoever is asked, and returns it as written."""
        move = self.choice(level)
        self.game.apply(move)
        return write_move(move, self.game.rules, Names(self.names, self.spaces), named=False)

    def moves_until(self, level, *verbs):
        moves = [self.move(level)]
        while moves[-1].split()[0] not in verbs:
            moves.append(self.move(level))
        return moves

    def why(self, level):
        move: Move = self.choice(level)
        reason = computer(level, self.game.rules, 1).explain(self.game.view(move.seat), move)
        return Wording(self.theme, self.names).reason(reason)
