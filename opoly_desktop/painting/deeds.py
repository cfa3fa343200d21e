"""A space held up as a card: a deed with its rents, or what any other space does."""

from opoly_desktop.games.board import values
from opoly_desktop.games.board.values import Position
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.table import BANK
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import Canvas
from opoly_desktop.painting.cards import space_colour
from opoly_desktop.painting.colour import BLACK, WHITE, faded, ink_on, is_dark, mix, plate
from opoly_desktop.painting.groups import paint_group_seal, write_after_mark
from opoly_desktop.painting.pieces import paint_badge, paint_vignette, seat_colours
from opoly_desktop.themes.model import Asset, Theme
from opoly_desktop.words import Wording
from opoly_desktop.words.log import term_of
from opoly_desktop.words.spaces import deed_notes, describe_space, rent_rows

DEED_WIDTH, DEED_HEIGHT = 204.0, 316.0
"""The size at which the lengths below are meant. A deed scales as a whole."""


def deed_height(canvas: Canvas) -> float:
    """Larger text makes a deed longer, so that its picture keeps its size."""
    return DEED_HEIGHT + 170 * (canvas.text_scale - 1)


def paint_deed(canvas: Canvas, at: int, box: Box, rules: Rules, position: Position | None = None) -> None:
    """With a position, it shows its owner and marks the present rent."""
    theme, colours, unit = canvas.theme, canvas.colours, min(box.w / DEED_WIDTH, box.h / DEED_HEIGHT)
    space, look, wording = theme.board.spaces[at], theme.spaces[at], Wording(theme)
    colour = plate(space_colour(theme, at, mix(colours.panel, colours.chalk, 0.14)))
    canvas.rect(box, colours.paper, 10 * unit)
    if is_dark(colours.paper):  # A shadow does not show round dark paper, so a bright rim sets it off.
        canvas.outline(box, mix(colours.ink, colour, 0.2), 10 * unit, 3 * unit)
    else:
        canvas.outline(box, mix(colours.paper, colours.ink, 0.3), 10 * unit)
    head, body = box.inset(6 * unit).cut("top", 50 * unit, 3 * unit)
    _paint_head(canvas, at, head, colour, unit)
    if space.rents:
        art = _paint_rents(canvas, at, body, rules, _present_row(position, at) if position else None, unit)
    else:
        if space.card:
            text = "For example: " * (len(look.texts) > 1) + "\n".join(wording.task(at)).strip()
        else:
            text = describe_space(wording, rules, at, _owner_name(position, at) if position else None)
        height = canvas.measure(text, body.w - 16 * unit, body.h * 0.6, 18 * unit).height
        words, art = body.cut("bottom", max(height + 16 * unit, body.h * 0.28))
        art = art.middle(art.w, min(art.h - 8 * unit, 160 * unit))
        canvas.rect(words, mix(colours.paper, colour, 0.14), 6 * unit)
        canvas.text(text, words.inset(8 * unit, 4 * unit), 18 * unit, colours.ink)
    text = _encumbrance(theme, position, at) if position else ""
    ribbon, clear = art.cut("bottom", 24 * unit)
    paint_vignette(canvas, look.picture, clear if text and clear.h > 40 * unit else art)
    if position and position.table.owner[at] != BANK:
        _paint_owner(canvas, at, art, position, unit)
    if text:
        ribbon = ribbon.inset(4 * unit, 0)
        canvas.rect(ribbon, "#3b3b40", 12 * unit)
        canvas.text(text, ribbon.inset(8 * unit, 0), 15 * unit, WHITE, "bold", lines=1)


def _paint_head(canvas: Canvas, at: int, head: Box, colour: str, unit: float) -> None:
    """Its name, and under that its set's, by which the questions call it. A long name has the head to itself."""
    theme, ink, size = canvas.theme, ink_on(colour), 20 * unit
    space, name, words = theme.board.spaces[at], theme.spaces[at].name, head.inset(6 * unit, 2 * unit)
    canvas.rect(head, (mix(colour, WHITE, 0.08), mix(colour, BLACK, 0.06)), 6 * unit)
    line, above = words.grown("bottom", -unit).cut("bottom", 17 * unit)
    title = theme.groups[space.group].name if space.rents else ""
    is_short = canvas.measure(name, above.w, above.h, size, "display", 1).size >= 0.8 * size
    if title and is_short and not canvas.measure(title, line.w, line.h, 13 * unit, "bold", 1).cut:
        words = above
        if mark := write_after_mark(canvas, space.group, title, line, 13 * unit, ink):
            paint_group_seal(canvas, space.group, mark.inset(-unit).moved(-unit, 0))
        else:
            canvas.text(title, line, 13 * unit, ink, "bold", lines=1)
    canvas.text(name, words, size, ink, "display", lines=3)


def _encumbrance(theme: Theme, position: Position, at: int) -> str:
    """What keeps it from earning. A forfeited deed is auctioned with its mortgage."""
    table = position.table
    wording = Wording(theme, [player.name for player in table.players])
    if table.mortgaged[at]:
        return wording.say("Mortgaged: {amount} to lift", amount=values.lifting_cost(position, at))
    terms = {held.holder: held.turns for held in table.immunities if held.space == at}
    if len(terms) != 1:
        return f"{len(terms)} players land free" * bool(terms)
    ((holder, rounds),) = terms.items()
    return f"{wording.short_name(holder)}: free {term_of(rounds)}"


def paint_deed_back(canvas: Canvas, at: int, box: Box, rules: Rules) -> None:
    """The side that shows while it is mortgaged."""
    theme, unit, wording = canvas.theme, box.h / DEED_HEIGHT, Wording(canvas.theme)
    space = theme.board.spaces[at]
    colour = plate(theme.groups[space.group].colour)
    ink = ink_on(colour)
    canvas.rect(box, colour, 10 * unit)
    canvas.outline(box.inset(8 * unit), ink, 6 * unit, unit)
    name, lock, terms = box.inset(18 * unit, 26 * unit).rows(3)
    canvas.text(theme.spaces[at].name, name, 24 * unit, ink, "display")
    canvas.icon("lock", lock.middle(56 * unit), ink)
    cost = space.loan + values.interest_on(space.loan, rules)
    text = wording.say("Mortgaged for {amount}.\nPay {limit} to lift it.", amount=space.loan, limit=cost)
    canvas.text(text, terms, 16 * unit, ink)


def paint_small_deed(
    canvas: Canvas, box: Box, colour: str, picture: Asset | str | None, name: str = "", note: str = ""
) -> None:
    """A deed too small or fleeting to study: its colour, its picture or that icon, and a note or ruled lines."""
    colours, unit = canvas.colours, box.h / 20
    canvas.rect(box, colours.paper, 1.2 * unit)
    canvas.outline(box, mix(colours.paper, colours.ink, 0.4), 1.2 * unit)
    head, body = box.inset(0.8 * unit).cut("top", (4.6 if name else 3.6) * unit, 0.8 * unit)
    canvas.rect(head, plate(colour), 0.7 * unit)
    canvas.text(name, head.inset(unit / 4, 0), 1.9 * unit, ink_on(plate(colour)), "bold")
    art, rents = body.cut("top", 9.6 * unit, 0.8 * unit)
    if isinstance(picture, str):
        canvas.icon(picture, art.inset(1.4 * unit), colours.ink)
    else:
        paint_vignette(canvas, picture, art)
    canvas.text(note, rents.inset(0, -0.4 * unit), 2.1 * unit, colours.ink, "bold", lines=1)
    for line in () if note else rents.inset(unit, 0).rows(3, 0.8 * unit, 0.45 * unit):
        canvas.rect(line, mix(colours.paper, colours.ink, 0.3))


def _paint_rents(canvas: Canvas, at: int, box: Box, rules: Rules, marked: int | str | None, unit: float) -> Box:
    """The table takes what its text needs. Returns what is left for the picture."""
    colours, wording, line = canvas.colours, Wording(canvas.theme), unit * canvas.text_scale
    rows, notes = rent_rows(wording, rules, at), deed_notes(wording, rules, at)
    foot, box = box.cut("bottom", 16 * line * len(notes), 4 * unit)
    rents, art = box.cut("bottom", min(24 * len(rows), 122) * line, 4 * unit)
    boxes = rents.rows(len(rows))
    whole = [
        (f"{label}  {amount}", row.inset(5 * unit, 0)) for (_, label, amount), row in zip(rows, boxes, strict=True)
    ]
    size = canvas.even_size(whole, 14.5 * unit, "bold", 1)
    for (key, label, amount), row in zip(rows, boxes, strict=True):
        if key == marked:
            canvas.rect(row, mix(colours.paper, colours.accent, 0.4), 4 * unit)
        _paint_row(canvas, row.inset(5 * unit, 0), label, amount, size, "bold" if key == marked else "text")
    foot = foot.inset(5 * unit, 0)
    canvas.rect(Box(foot.x, foot.y - 2 * unit, foot.w, 1), faded(colours.ink, 0.3))
    for (label, amount), row in zip(notes, foot.rows(len(notes)), strict=True):
        _paint_row(canvas, row, label, amount, 13 * unit, "text")
    return art


def _owner_name(position: Position, at: int) -> str:
    owner = position.table.owner[at]
    return "" if owner == BANK else position.table.players[owner].name


def _paint_row(canvas: Canvas, row: Box, label: str, amount: str, size: float, style: str) -> None:
    taken = canvas.text(amount, row.cut("right", row.w * 0.5)[0], size, canvas.colours.ink, "bold", "right", lines=1)
    canvas.text(label, row.cut("right", taken.w + 4)[1], size, canvas.colours.ink, style, "left", lines=1)


def _present_row(position: Position, at: int) -> int | str | None:
    table = position.table
    if table.owner[at] == BANK or table.mortgaged[at]:
        return None
    step = values.rent_step(position, at)
    doubled = position.board.spaces[at].kind == "lot" and not position.rules.rent_by_neighbours
    return "set" if doubled and step == 0 and values.is_complete(position, at) else step


def _paint_owner(canvas: Canvas, at: int, art: Box, position: Position, unit: float) -> None:
    table = position.table
    owner = table.owner[at]
    colour = seat_colours(canvas.theme, table.players)[owner]
    paint_badge(canvas, table.players[owner].token, colour, Box(art.x + 2 * unit, art.y, 36 * unit, 36 * unit))
