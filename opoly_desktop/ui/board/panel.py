"""The panel beside the board: the toolbar, the players and the log."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.track.table import Player
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BLACK, WHITE, contrast, faded, ink_on, mix
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.motion import smooth
from opoly_desktop.ui.play.chrome import draw_log, draw_toolbar
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words.log import goods_words
from opoly_desktop.words.wording import counted, listed

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_TOOLBAR, _LEAST_LOG, _CASH = 36.0, 120.0, 80.0
_COUNTS = 12
"""How many totals show on the way to the new one."""


def player_boxes(scene: "BoardScene") -> dict[int, Box]:
    """In the order of play. If people have come and gone, those who left give up their places."""
    table = scene.shown
    seats = [seat for seat in table.order if len(table.order) <= 8 or not table.players[seat].out]
    room = (
        scene.stage.panel.inset(GAP).cut("top", _TOOLBAR, GAP)[1].cut("bottom", _LEAST_LOG + _claim_room(scene), GAP)[1]
    )
    return dict(zip(seats, room.rows(len(seats), 5, 78), strict=True))


def cash_box(card: Box) -> Box:
    return _parts(card)[1].cut("right", _CASH)[0]


def _parts(card: Box) -> tuple[Box, Box, Box]:
    """The badge, the line of the name and the cash, and the line under it."""
    badge, words = card.inset(GAP, 4).cut("left", min(50, card.h - 12), GAP)
    under, line = words.middle(words.w, min(words.h, 56)).cut("bottom", 18, 1)
    return badge.middle(badge.w), line, under


def _claim_room(scene: "BoardScene") -> float:
    return 40 if scene.session.game.rules.ask_for_rent and not scene.session.is_over else 0


def draw_panel(scene: "BoardScene", ui: Ui) -> None:
    room = scene.stage.panel.inset(GAP)
    asked = scene.session.asked() if scene.asking else []
    draw_toolbar(scene, ui, room.cut("top", _TOOLBAR)[0], scene.desk_seat() if asked else None)
    cards = player_boxes(scene)
    for seat, card in cards.items():
        _draw_player(scene, ui, seat, card)
    log = room.cut("top", max(card.bottom for card in cards.values()) - room.y, GAP)[1]
    if _claim_room(scene):
        claim, log = log.cut("top", _claim_room(scene) - 6, 6)
        ui.button(claim, Button("Claim my rent!", lambda: _claim(scene), "hand-coins", "c"))
    draw_log(scene, ui, log)


def _claim(scene: "BoardScene") -> None:
    """The button looks the same whether or not rent is due, since noticing is the point of the rule."""
    session = scene.session
    owed = {due.owner for due in session.game.table.unclaimed if session.is_person(due.owner)}
    if owed:
        scene.play(*(Move(seat, "claim") for seat in sorted(owed)))
    else:
        scene.app.refuse("No rent is waiting to be claimed.")


def _draw_player(scene: "BoardScene", ui: Ui, seat: int, card: Box) -> None:
    table, id = scene.shown, ("player", seat)
    player, playing = table.players[seat], bool(table.turn == seat and table.turns and table.winners is None)
    pointed = ui.add(Control(id, card, tip=_summary(scene, seat) if ui.input.pointed == id else "", tabbed=False))
    icons, colour = _icons(scene, seat, player), scene.colours[seat]
    deeds = tuple((at, table.mortgaged[at]) for at in table.deeds_of(seat))
    progress = None if scene.theme.board.deeds else (player.cash / scene.session.game.rules.target, player.shots)

    def paint(canvas: Screen, card: Box) -> None:
        canvas.rect(
            card, mix(ui.raised(0.08), colour, 0.16) if playing else ui.raised(0.1 if pointed else 0.05), RADIUS
        )
        badge, line, under = _parts(card)
        paint_badge(canvas, player.token, "#77777c" if player.out else colour, badge)
        name = line.cut("right", _CASH, 2)[1]
        for icon, corner in zip(icons, ((0.88, 0.88), (0.88, 0.12), (0.12, 0.88)), strict=False):
            mark = Box.around(badge.at(*corner), 18)
            canvas.ellipse(mark, mix(ui.colours.panel, BLACK, 0.4))
            canvas.icon(icon, mark.middle(13), ui.colours.chalk)
        fits = canvas.measure(player.name, name.w, name.h, 18, "bold", 1).size >= 18
        ink = ui.soft_chalk if player.out else ui.colours.chalk
        canvas.text(player.name, name, 18 if fits else 14, ink, "bold", "left", lines=2)
        if player.out:
            canvas.text("Out of the game", under, 14, ui.soft_chalk, align="left")
        elif progress:
            shots, bar = under.cut("right", 56, 2)
            goal, bar = bar.cut("right", 42, 3)
            target = scene.wording.money(scene.session.game.rules.target)
            canvas.text(target, goal, 13, ui.soft_chalk, align="left", lines=1)
            bar = bar.middle(bar.w, 8)
            canvas.rect(bar, mix(ui.colours.panel, BLACK, 0.5), 4)
            canvas.rect(bar._replace(w=max(8, bar.w * min(1, progress[0]))), colour, 4)
            canvas.text(counted(player.shots, "shot"), shots, 14, ui.soft_chalk, align="right", lines=1)
        else:
            canvas.part(("pips", deeds), under.middle(under.w, 13), partial(_paint_deed_pips, dict(deeds)))
        if playing:
            canvas.outline(card, colour, RADIUS, 2.5)
            marker = Box.around((card.x + 1, card.centre[1]), 18)
            canvas.ellipse(marker, colour)
            canvas.icon("chevron-right", marker.inset(2), ink_on(colour))

    key = player.name, player.token, player.out, colour, playing, pointed, tuple(icons), deeds, progress
    ui.canvas.passage(id, (key, card), lambda canvas: canvas.part(key, card, paint))


def _icons(scene: "BoardScene", seat: int, player: Player) -> list[str]:
    marks = {"bot": not scene.session.is_person(seat), "key-round": player.jail_cards, "drama": player.joker}
    return [icon for icon, shown in marks.items() if shown and not player.out]


def _summary(scene: "BoardScene", seat: int) -> str:
    game, table, wording = scene.session.game, scene.shown, scene.wording
    player, level = table.players[seat], scene.session.match.sitters[seat].level
    immunities = tuple((held.space, held.turns) for held in table.immunities if held.holder == seat)
    held = (
        goods_words(wording, Goods(jail_cards=len(player.jail_cards), immunities=immunities))
        + ["a Joker"] * player.joker
    )
    worth = wording.money(replace(game, table=table).worth(seat))
    return f"Worth {worth}." + f" Has {listed(held)}." * bool(held) + f" Computer, {level}." * bool(level)


def _paint_deed_pips(mortgaged: dict[int, bool], canvas: Screen, box: Box) -> None:
    """A slot for every deed, by group: filled if held, half if mortgaged, and ringed for a whole group."""
    theme, board = canvas.theme, canvas.theme.board
    groups = sorted(board.groups.items(), key=lambda pair: board.spaces[pair[1][0]].kind != "lot")
    pitch = min(11, box.w / (len(board.deeds) + 0.55 * len(groups)))
    x = box.x
    for group, spaces in groups:
        colour = theme.groups[group].colour
        if contrast(colour, theme.colours.panel) < 2:
            colour = mix(colour, WHITE, 0.22)
        if all(at in mortgaged for at in spaces):
            canvas.outline(Box(x, box.y, pitch * len(spaces) - 1, box.h).inset(-2.2), theme.colours.accent, 3, 1.3)
        for at in spaces:
            pip = Box(x, box.y, max(1, pitch - 1), box.h)
            canvas.rect(pip, faded(theme.colours.chalk, 0.09), 1.5)
            if at in mortgaged:
                canvas.rect(pip.cut("bottom", 6)[0] if mortgaged[at] else pip, colour, 1.5)
            x += pitch
        x += pitch * 0.55


def draw_cash(scene: "BoardScene", canvas: Screen) -> None:
    """Drawn in every frame, so that the totals count while money flies."""
    director, wording = scene.director, scene.wording
    for seat, card in player_boxes(scene).items():
        player = scene.shown.players[seat]
        cash = player.cash
        if director.event and director.travels:
            cash += round(
                (director.event.after.players[seat].cash - cash) * smooth(round(director.t * _COUNTS) / _COUNTS)
            )
        if not player.out:
            canvas.text(wording.money(cash), cash_box(card), 22, canvas.colours.chalk, "bold", "right", lines=1)
