"""How Deal's moves are written. Cards and colours stay as their names, and only a player becomes a seat."""

from opoly_desktop.games.deal.actions import form_of
from opoly_desktop.games.forms import ANY_NUMBER, BARE, Args, Form, Names


def _lowered(_: Names, *words: str) -> Args:
    return tuple(word.lower() for word in words)


def _player_at(card: str) -> int | None:
    """Which word of a `play` is a player."""
    form = form_of(card) or ()
    return form.index("PLAYER") + 1 if "PLAYER" in form else None


def _read_play(names: Names, *words: str) -> Args:
    player = _player_at(words[0].lower())
    return tuple(names.seat(word) if at == player else word.lower() for at, word in enumerate(words))


def _write_play(names: Names, *args: str | int) -> Args:
    return tuple(names.players[arg] if isinstance(arg, int) else arg for arg in args)


FORMS = {
    **dict.fromkeys(("draw", "end", "no", "accept", "resign"), BARE),
    "bank": Form("CARD", (1,), _lowered),
    "lay": Form("CARD [COLOUR]", (1, 2), _lowered),
    "recolour": Form("CARD COLOUR", (2,), _lowered),
    "play": Form("CARD [TARGET]...", ANY_NUMBER[1:], _read_play, _write_play),
    "pay": Form("CARD...", ANY_NUMBER[1:], _lowered),
    "discard": Form("CARD...", ANY_NUMBER[1:], _lowered),
}
