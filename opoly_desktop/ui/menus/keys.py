"""The table of keys in Help."""

from opoly_desktop.games.rules import Rules
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.ui.widgets import Ui

_EVERYWHERE = {
    "Space Enter": "The main button, or hurry",
    "Tab": "The next button",
    "Arrows": "Anything on the table",
    "U": "Undo, to the last roll or reveal",
    "H": "A hint",
    "L": "All that has happened",
    "Esc": "The menu",
    "F1": "These pages",
    "F11": "Full screen",
}
_IN_GAME = {
    "bars": {"N": "The other answer", "S": "A shot, or swap the card", "J": "Use your Joker"},
    "deal": {"1–9": "That card, or that choice", "N": "Say No", "S": "The suggested payment"},
}


def _with_deeds(rules: Rules) -> dict[str, str]:
    return {
        "D T": "Your deeds, and a trade",
        **({"A M": "Auction a deed, mortgage"} if rules.own_auctions else {"B S M": "Build, sell, mortgage"}),
        "N": "Decline, or pass",
        f"1–{rules.most_players}": "Bid, for that person",
        "A": "Accept an offer",
    }


def draw_keys(ui: Ui, box: Box, rules: Rules) -> None:
    keys = _EVERYWHERE | (_IN_GAME.get(rules.game) or _with_deeds(rules))
    rows = box.rows(-(-len(keys) // 2), 0)
    cells = [row.columns(2, 3 * GAP)[column] for column in (0, 1) for row in rows]
    size = ui.canvas.even_size(((does, cells[0].cut("left", 136)[1]) for does in keys.values()), 17)
    for (names, does), cell in zip(keys.items(), cells, strict=False):
        ui.canvas.rect(cell.cut("bottom", 1)[0], ui.tint(0.12))
        caps, words = cell.cut("left", 136)
        ui.say(does, words, "left", size=size)
        for name in names.split():
            cap, caps = caps.cut("left", 30 if len(name) == 1 else 22 + 7 * len(name), 4)
            _draw_cap(ui, name, cap.middle(cap.w, 28).moved(0, -2))


def _draw_cap(ui: Ui, name: str, box: Box) -> None:
    ui.canvas.rect(box.moved(0, 3), ui.tint(0.45), 6)
    ui.canvas.rect(box, ui.lifted, 6)
    ui.canvas.outline(box, ui.tint(0.45), 6)
    ui.canvas.text(name, box.inset(4, 0), 15, ui.colours.ink, "bold", lines=1)
