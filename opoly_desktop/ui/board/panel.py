"""The panel beside the board: the toolbar, the players and the log."""

import re
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from opoly_desktop.engine import Move
from opoly_desktop.games.bars.prison import SENTENCE
from opoly_desktop.games.bars.seats import is_away
from opoly_desktop.games.board.auction import Auction
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.track.table import BANK, Player
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.board.holdings import holdings_of
from opoly_desktop.ui.board.player_card import WORTH, PlayerCard, Race, has_room_for_worth, parts_of
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.motion import smooth
from opoly_desktop.ui.play.chrome import draw_log, draw_toolbar
from opoly_desktop.ui.widgets import SMALL, Button, Ui
from opoly_desktop.words.log import goods_words
from opoly_desktop.words.trades import immunities_words
from opoly_desktop.words.wording import counted, listed

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_TOOLBAR, _GOAL, _LEAST_LOG, _CASH = 36.0, 22.0, 120.0, 92.0
_GONE = 44
"""The height of the card of a player who is out."""
_NAME, _LEAST_NAME = 18, 14
_COUNTS = 12
"""How many totals show on the way to the new one."""


def player_boxes(scene: "BoardScene") -> dict[int, Box]:
    """In the order of play. If people have come and gone, those who left give up their places."""
    table = scene.shown
    seats = tuple((seat, out) for seat in table.order if not (out := table.players[seat].out) or len(table.order) <= 8)
    return _stacked(scene.stage.panel, seats, _is_race(scene), _claim_room(scene))


@lru_cache(maxsize=4)
def _stacked(panel: Box, seats: tuple[tuple[int, bool], ...], is_race: bool, claim: float) -> dict[int, Box]:
    log = _LEAST_LOG + 24 * max(0, 8 - len(seats)) + claim
    room = panel.inset(GAP).cut("top", _TOOLBAR + _GOAL * is_race, GAP)[1].cut("bottom", log, GAP)[1]
    gone, boxes = sum(out for _, out in seats), {}
    height = room.cut("bottom", gone * (_GONE + 5))[1].rows(max(1, len(seats) - gone), 5, 78 if is_race else 166)[0].h
    for seat, out in seats:
        boxes[seat], room = room.cut("top", _GONE if out else height, 5)
    return boxes


def cash_box(scene: "BoardScene", card: Box) -> Box:
    return parts_of(card, _goes_by_worth(scene)).line.cut("right", _CASH)[0]


def change_box(scene: "BoardScene", card: Box, width: float, sunk: float) -> Box:
    """For a sum that is coming or going: under the cash, or in the place of the worth that is there."""
    total = cash_box(scene, card)
    if _shows_worth(scene, card):
        return total.grown("right", 4).cut("right", max(width, _CASH))[0]._replace(y=total.bottom - 19, h=23)
    return Box(total.right - width, total.centre[1] + 10 + sunk, width, 26)


def _shows_worth(scene: "BoardScene", card: Box) -> bool:
    return has_room_for_worth(card) and _goes_by_worth(scene)


def log_box(scene: "BoardScene") -> Box:
    room, cards = scene.stage.panel.inset(GAP), player_boxes(scene).values()
    return room.cut("top", max(card.bottom for card in cards) - room.y + _claim_room(scene), GAP)[1]


def _is_race(scene: "BoardScene") -> bool:
    """With no deeds to gather, a game is won by a sum."""
    return not scene.theme.board.deeds


def _claim_room(scene: "BoardScene") -> float:
    return 40 if scene.session.game.rules.ask_for_rent and not scene.session.is_over else 0


def _cash_size(card: Box) -> float:
    return min(22, parts_of(card).line.h * 0.76)


def draw_panel(scene: "BoardScene", ui: Ui) -> None:
    toolbar, room = scene.stage.panel.inset(GAP).cut("top", _TOOLBAR, GAP / 2)
    asked = scene.session.asked() if scene.asking else []
    draw_toolbar(scene, ui, toolbar, scene.desk_seat() if asked else None)
    if _is_race(scene):
        goal = scene.wording.say("First to {amount} wins", amount=scene.session.game.rules.target)
        ui.canvas.text(goal, room.cut("top", _GOAL + 2)[0], 16, ui.colours.chalk, "bold", lines=1)
    pointed, log = _draw_players(scene, ui), log_box(scene)
    if _claim_room(scene):
        claim = Box(log.x, log.y - _claim_room(scene), log.w, _claim_room(scene) - 6)
        ui.button(claim, Button("Claim my rent!", lambda: _claim(scene), "hand-coins", "c"))
    draw_log(scene, ui, log if pointed is None else _draw_summary(scene, ui, pointed, log))


def _claim(scene: "BoardScene") -> None:
    """The button looks the same whether or not rent is due, since noticing is the point of the rule."""
    session = scene.session
    owed = {due.owner for due in session.game.table.unclaimed if session.is_person(due.owner)}
    if owed:
        scene.play(*(Move(seat, "claim") for seat in sorted(owed)))
    else:
        scene.app.refuse("No rent is waiting to be claimed.")


def _draw_players(scene: "BoardScene", ui: Ui) -> int | None:
    """Returns the seat that is pointed at."""
    table, boxes, pointed = scene.shown, player_boxes(scene), None
    tallest = max(boxes.values(), key=lambda box: box.h)
    cash_width = _cash_width(scene, ui.canvas, tallest)
    room = parts_of(tallest).line.cut("right", cash_width)[1]
    names, size = _names(ui.canvas, [table.players[seat].name for seat in boxes], room)
    no_deeds, colours = scene.wording.say("No {deeds} yet"), scene.colours
    turn = table.turn if table.turns and table.winners is None and not table.players[table.turn].out else None
    lit = _awaited(scene, turn)
    holdings = {seat: holdings_of(scene.theme.board, table, seat) for seat in boxes}
    worths = _worths(scene)
    for (seat, box), name in zip(boxes.items(), names, strict=True):
        player, is_held = table.players[seat], table.players[seat].jailed and not table.players[seat].out
        if ui.add(Control(("player", seat), box, tabbed=False)):
            pointed = seat
        card = PlayerCard(
            name,
            size,
            cash_width,
            player.token,
            colours[seat],
            playing=seat == turn,
            lit=seat == lit,
            pointed=pointed == seat,
            out="Away" if is_away(scene.session.game.rules, player) else "Out" * player.out,
            computer=not scene.session.is_person(seat),
            jail_card=bool(player.jail_cards),
            barred=is_held and player.at in scene.stage.layout.lockups,
            sentence=_sentence(scene, player) if is_held else None,
            holdings=holdings[seat],
            most_holdings=max(map(len, holdings.values())),
            race=_race(scene, player) if _is_race(scene) else None,
            no_deeds=no_deeds,
            worth=scene.wording.money(worths[seat]) if seat in worths else "",
            leads=seat in worths and sum(worth >= worths[seat] for worth in worths.values()) == 1,
        )
        # Named by its place too, so that a card which moves is never put off, and left under another.
        ui.canvas.passage(("player", seat, box), card, partial(_paint_card, card, box))
    return pointed


def _goes_by_worth(scene: "BoardScene") -> bool:
    rules = scene.session.game.rules
    return bool(scene.theme.board.deeds and (rules.time_limit or rules.bankruptcy_limit))


def _worths(scene: "BoardScene") -> dict[int, int]:
    """Those of the players who are still in, if that is what will decide the game."""
    game, table = scene.session.game, scene.shown
    if not _goes_by_worth(scene):
        return {}
    shown = replace(game, table=table)
    return {seat: shown.worth(seat) for seat, player in enumerate(table.players) if not player.out}


def _awaited(scene: "BoardScene", turn: int | None) -> int | None:
    """The one player who must answer. A question for several at once leaves the light with the turn."""
    decision, waiting = scene.asking, scene.session.game.waiting()
    if isinstance(decision, Auction):  # Sealed bids are taken one at a time.
        waiting = scene.session.asked()[: 1 if decision.sealed else None]
    return waiting[0] if decision and len(waiting) == 1 else turn


def _race(scene: "BoardScene", player: Player) -> Race:
    target = scene.session.game.rules.target
    text = "{amount} more to win" if player.cash < target else "Made it!"
    return Race(player.cash / target, scene.wording.say(text, amount=target - player.cash), player.shots, player.joker)


def _paint_card(card: PlayerCard, box: Box, canvas: Screen) -> None:
    canvas.part(card, box, card.paint)


def _cash_width(scene: "BoardScene", canvas: Screen, card: Box) -> float:
    """Enough for any sum as long as the largest, so that names keep their size as money comes and goes."""
    players = *scene.shown.players, *scene.session.game.table.players
    most = max(scene.session.game.rules.start_cash, *(player.cash for player in players))
    widest, box = re.sub(r"\d", "0", scene.wording.money(most)), cash_box(scene, card)
    width = canvas.measure(widest, box.w, box.h, _cash_size(card), "bold", 1).width + 10
    return max(width, _CASH * _shows_worth(scene, card))


def _names(canvas: Screen, names: list[str], box: Box) -> tuple[list[str], float]:
    """All in one size. Where that would be too small, the longest lose their last words, if they stay distinct."""

    def size_of(*texts: str) -> float:
        return canvas.even_size([(text, box) for text in texts], _NAME, "bold", 2)

    def shortened(name: str) -> str:
        return shortened(name.rsplit(" ", 1)[0]) if " " in name and size_of(name) < _NAME - 2 else name

    if size_of(*names) < _LEAST_NAME and len(set(short := list(map(shortened, names)))) == len(names):
        names = short
    return names, size_of(*names)


def _sentence(scene: "BoardScene", player: Player) -> int:
    rules = scene.session.game.rules
    return max(0, ((rules.jail_tries or rules.stuck_tries) if rules.game == "board" else SENTENCE) - player.tries)


def _draw_summary(scene: "BoardScene", ui: Ui, seat: int, log: Box) -> Box:
    """In the log's place, where it hides neither another player nor the lit deeds. Returns the room that is left."""
    canvas, player = ui.canvas, scene.shown.players[seat]
    text, *more = _summary(scene, seat)
    scene.app.notices.give_way()
    width, spare = log.w - 3 * GAP, log.h - 52
    for line in more:
        if canvas.measure(f"{text}\n{line}", width, 999, SMALL + 1).height <= spare:
            text += f"\n{line}"
    height = min(spare, canvas.measure(text, width, 999, SMALL + 1).height + 1)
    card, log = log.cut("top", height + 52 if spare - height > 100 else log.h, 5)
    canvas.rect(card, ui.colours.paper, GAP)
    canvas.outline(card, scene.colours[seat], GAP, 2.5)
    head, body = card.inset(1.5 * GAP, GAP).cut("top", 30, 4)
    badge, name = head.cut("left", head.h, GAP)
    paint_badge(canvas, player.token, scene.colours[seat], badge)
    canvas.text(player.name, name, _NAME, ui.colours.ink, "bold", "left", lines=2)
    ui.say(text, body, "left", "top", SMALL + 1)
    return log


def _summary(scene: "BoardScene", seat: int) -> list[str]:
    """How a player stands, and then a line for each set that they have or nearly have."""
    game, table, wording = scene.session.game, scene.shown, scene.wording
    player, level = table.players[seat], scene.session.match.sitters[seat].level
    if is_away(game.rules, player):
        return ["Away. To come back, open the menu and choose Players."]
    if player.out:
        return ["Out of the game."]
    immunities = tuple((held.space, held.turns) for held in table.immunities if held.holder == seat)
    held = goods_words(wording, Goods(jail_cards=len(player.jail_cards))) + ["a Joker"] * player.joker
    standing = f"Worth {wording.money(replace(game, table=table).worth(seat))}."
    if player.jailed:
        left = _sentence(scene, player)
        standing += wording.say(" Stuck" if wording.is_stuck(player.at) else " Held in {jail}")
        standing += f" for up to {counted(left, 'more turn')}." if left else "."
    standing += f" Has {listed(held)}." * bool(held)
    standing += f" Lands free on {immunities_words(wording, immunities)}." * bool(immunities)
    standing += f" Has taken {counted(player.shots, 'shot')}." * bool(player.shots)
    lines = [standing + f" Computer, {level}." * bool(level)]
    for holding in holdings_of(scene.theme.board, table, seat):
        if holding.whole and _is_race(scene):  # A character's bars go by their own names.
            lines.append(f"Owns {listed(map(wording.space, scene.theme.board.groups[holding.group]))}.")
        elif holding.whole:
            lines.append(wording.say("Has all of {group}.", group=holding.group))
        elif holding.one_short:
            owner = table.owner[at := holding.missing[0]]
            where = "still for sale" if owner == BANK else "from {other}"
            lines.append(wording.say(f"Needs {{space}}, {where}.", space=at, other=owner))
    return lines


def draw_cash(scene: "BoardScene", canvas: Screen) -> None:
    """Drawn in every frame, so that the totals count while money flies."""
    director = scene.director
    for seat, card in player_boxes(scene).items():
        player = scene.shown.players[seat]
        cash = player.cash
        if director.event and director.travels:
            cash += round(
                (director.event.after.players[seat].cash - cash) * smooth(round(director.t * _COUNTS) / _COUNTS)
            )
        if not player.out:
            canvas.passage(("cash", seat, card), cash, partial(_paint_cash, scene, cash, card))


def _paint_cash(scene: "BoardScene", cash: int, card: Box, canvas: Screen) -> None:
    text = scene.wording.money(cash)
    box = cash_box(scene, card).grown("bottom", -WORTH * _shows_worth(scene, card))
    canvas.text(text, box, _cash_size(card), canvas.colours.chalk, "bold", "right", lines=1)
