"""Games to save, and ways to spoil files."""

import errno
import os
from functools import cache

from opoly_desktop import games
from opoly_desktop.engine import Entrant
from opoly_desktop.players import computer
from opoly_desktop.storage.match import LogLine, Match, Sitter
from opoly_desktop.themes import load_theme

theme_called = cache(load_theme)


def a_match(moves=0, theme="classic", game="board", seed=1):
    theme = theme_called(str(theme))
    entrants = [Entrant(name, token.name) for name, token in zip(("Ann", "Zoë", "明"), theme.tokens, strict=False)]
    match = Match(theme, games.set_up(theme.board, theme.rules(game), entrants, seed), [Sitter("easy")] * 3, seed)
    match.game.begin()
    return played_on(match, moves)


def played_on(match, moves=1):
    game = match.game
    for _ in range(moves):
        if game.decision:
            seat = game.waiting()[0]
            move = computer("easy", game.rules, seat).choose(game.view(seat))
            game.apply(move)
            match.story.log.append(LogLine(seat, move.verb))
            match.story.worths.append((game.table.turns, (1, 2, 3)))
            match.story.rolls[seat] = game.count
    return match


def finished(match):
    match.game.end([0], "finish")
    return match


def spoiled(content, chance):
    """Cut short, or with a few bytes changed, dropped, zeroed or doubled. Half the harm falls near the start."""
    at = chance.randrange(chance.choice((min(len(content), 150), len(content) - 1)))
    end = at + chance.randint(1, 20)
    return chance.choice(
        (
            content[:at],
            content[:at] + bytes([content[at] ^ 1 << chance.randrange(8)]) + content[at + 1 :],
            content[:at] + content[end:],
            content[:at] + bytes(end - at) + content[end:],
            content[:end] + content[at:],
        )
    )


def contents_of(folder):
    return {path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def break_disk(monkeypatch, code=errno.ENOSPC):
    def fail(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
