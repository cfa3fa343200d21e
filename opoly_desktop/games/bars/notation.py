"""How the bar crawl's moves are written."""

from opoly_desktop.games.forms import BARE, ROLL, Form

FORMS = {
    **dict.fromkeys(("shot", "pay", "do", "refuse", "joker", "decline", "swap-card", "leave", "resign"), BARE),
    "roll": ROLL,
    "spin": Form("[RESULT]", (0, 1), by_chance=True),
    "choose": Form(
        "PLAYER [shot|card]",
        (1, 2),
        lambda names, player, *what: (names.seat(player), *what),
        lambda names, seat, *what: (names.players[seat], *what),
    ),
    "join": Form("TOKEN", (1,), lambda names, token: (names.token(token),)),
}
