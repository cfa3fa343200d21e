"""Moves as text: one notation for scenarios, the record of a game and outside players."""

import re
import shlex

from opoly_desktop.engine import TABLE, Move
from opoly_desktop.errors import did_you_mean
from opoly_desktop.games.bars import notation as bars
from opoly_desktop.games.board import notation as board
from opoly_desktop.games.deal import notation as deal
from opoly_desktop.games.forms import BARE, Args, Form, Names, NotationError
from opoly_desktop.games.rules import Rules

__all__ = ["Misspelt", "Names", "NotationError", "parse_move", "write_move"]

_FORMS: dict[str, dict[str, Form]] = {
    "board": board.FORMS,
    "bars": bars.FORMS,
    "deal": deal.FORMS,
}


class Misspelt(NotationError):
    """The text names no player or no verb, so it could not be a move in any position."""


def _minutes(_: Names, word: str) -> Args:
    if not re.fullmatch(r"-?[0-9]{0,9}\.?[0-9]{1,20}(e-[0-9]{1,2})?", word):
        raise NotationError(f"'{word}' is not a number of minutes.")
    return (int(word) if word.isdecimal() else float(word),)


_TABLE_FORMS = {"finish": BARE, "clock": Form("MINUTES", (1,), _minutes)}


def parse_move(text: str, rules: Rules, names: Names, *, seat: int | None = None, outcomes: bool = True) -> Move:
    """`parse_move("Ann build 39", rules, names)`. Raises `NotationError`; the game judges whether it is legal.

    Given a `seat`, the text is that player's move without their name. Without `outcomes` it may not say what the
    dice or the bottle show.
    """
    try:
        words = shlex.split(text)
    except ValueError:
        raise Misspelt('A quote is left open. Put a name with an apostrophe in double quotes: "Mo\'s".') from None
    forms = _FORMS[rules.game]
    if seat is None:
        if words and words[0] in _TABLE_FORMS and not (len(words) > 1 and words[1] in forms):
            return Move(TABLE, words[0], _read(words[0], _TABLE_FORMS[words[0]], names, words[1:]))
        if len(words) < 2:
            raise Misspelt("A move is a player's name and then what they do, such as 'Ann roll 3 4'.")
        name, *words = words
        if words[0] == "join" and "join" in forms:  # Whoever joins has no seat yet.
            return Move(TABLE, "join", (name, *_read("join", forms["join"], names, words[1:])))
        try:
            seat = names.seat(name)
        except NotationError as error:
            raise Misspelt(str(error)) from None
    verb, *words = words or [""]
    form = _form(verb := verb.lower(), rules)
    if form.by_chance and words and not outcomes:
        raise NotationError(f"Chance decides the result: write '{verb}' alone.")
    return Move(seat, verb, _read(verb, form, names, words))


def write_move(move: Move, rules: Rules, names: Names, *, named: bool = True) -> str:
    """The inverse of `parse_move`. Spaces are written as numbers."""
    seat, verb, args = move
    mover = [names.players[seat]] if named and seat != TABLE else []
    if verb == "join":
        mover, args = [args[0]], args[1:]
    form = _TABLE_FORMS.get(verb) or _FORMS[rules.game][verb]
    return " ".join(_quoted(str(word)) for word in (*mover, verb, *form.write(names, *args)))


def _form(verb: str, rules: Rules) -> Form:
    forms = _FORMS[rules.game]
    if verb in forms:
        return forms[verb]
    if verb in _TABLE_FORMS:
        raise NotationError(f"No player makes the move '{verb}': it is the table's.")
    if verb == "join" or any(verb in others for others in _FORMS.values()):
        raise NotationError(f"The {rules.name} rules have no move '{verb}'.")
    raise Misspelt(f"There is no move '{verb}'.{did_you_mean(verb, forms)}")


def _read(verb: str, form: Form, names: Names, words: list[str]) -> Args:
    if len(words) not in form.counts:
        raise NotationError(f"Write it as '{verb} {form.usage}'." if form.usage else f"Nothing follows '{verb}'.")
    return form.read(names, *words)


def _quoted(word: str) -> str:
    """Unlike `shlex.quote`, leaves `$300` and `Zoë` bare."""
    return word if re.fullmatch(r"""[^\s'"\\]+""", word) else shlex.quote(word)
