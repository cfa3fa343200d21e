"""How each decision is put to a person. A new decision is a function and an entry in `QUESTIONS`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from opoly_desktop.engine import Decision, Move
from opoly_desktop.games.bars import spaces as bar_spaces
from opoly_desktop.games.bars.joker import Joker
from opoly_desktop.games.board import debt, landing, spaces, turn, values
from opoly_desktop.games.board.auction import Auction
from opoly_desktop.games.board.trade import Offer
from opoly_desktop.games.track.table import BANK, POT
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import BAD
from opoly_desktop.ui.board import party
from opoly_desktop.ui.board.auctions import auction_desk, is_reaching_to_bid
from opoly_desktop.ui.board.betting import BetDesk, ask_fate_roll, ask_lotto_roll
from opoly_desktop.ui.board.blocking import Answers
from opoly_desktop.ui.board.desk import Desk, deed_sheet, draw_addressee, draw_note, draw_price
from opoly_desktop.ui.board.managing import ManageDesk, manage_button, raise_button, would_sell_buildings
from opoly_desktop.ui.board.tasks import TaskDesk
from opoly_desktop.ui.board.tiles import draw_set
from opoly_desktop.ui.board.trading import OfferDesk, trade_button
from opoly_desktop.ui.menus.dialogues import Confirm
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words.wording import counted, listed

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene

_CLAIMING_TIME = 3.0
"""Where rent must be asked for, a computer gives people this long before it rolls, at any speed."""
_OWED_FOR = {"repairs": " for repairs", "bail": " a fine", "interest": " interest"}
_COURTESY = 2.5
"""How long computers hold their bids while a person is reaching for theirs."""
_PAUSES = {"bid": 0.55, "offer": 1.4, "task": 2.4, "forfeit": 0.5, "choose": 0.5}


def opening_desk(scene: "BoardScene", decision: Decision[Any] | None) -> Desk | None:
    """The questions that keep a state of their own. They are drawn even while computers answer."""
    match decision:
        case Auction():
            return auction_desk(scene, decision)
        case Offer():
            return OfferDesk(scene, decision)
        case spaces.Task() | bar_spaces.Task():
            return TaskDesk(scene, decision)
        case Joker(against="task") if scene.session.is_person(decision.seat):
            task = Answers.behind(scene, decision).question
            return TaskDesk(scene, task, decision) if isinstance(task, bar_spaces.Task) else None
        case spaces.Bet():
            return BetDesk(scene, decision)
        case bar_spaces.Choose():
            return party.ChooseDesk(scene, decision)
    return None


def ask(scene: "BoardScene", ui: Ui, decision: Decision[Any]) -> bool:
    """Returns whether there was a person to ask."""
    if asked := scene.session.asked():
        QUESTIONS[type(decision)](scene, ui, decision, asked[0])
    return bool(asked)


def thinking_time(scene: "BoardScene", decision: Decision[Any], seat: int) -> float:
    session = scene.session
    if isinstance(decision, turn.Roll) and decision.seat == seat:
        claims = session.game.table.unclaimed
        if any(session.is_person(due.owner) and due.payer != seat for due in claims):
            return _CLAIMING_TIME
    if decision.asks == "bid" and is_reaching_to_bid(scene.app.input):
        return _COURTESY
    shared = getattr(decision, "group", False) and len(decision.who(session.game)) < len(
        session.game.table.clockwise(seat)
    )
    return (0.1 if shared else _PAUSES.get(decision.asks, 0.1 * scene.director.share)) * scene.director.pace


def greeting(scene: "BoardScene", seat: int) -> str:
    """What a person reads as their turn begins."""
    rules, player, say = scene.session.game.rules, scene.shown.players[seat], scene.wording.say
    if not player.jailed:
        text = "{player}, this is your last turn." if scene.seconds_left() == 0 else "{player}, it is your turn."
        return say(text + " Count {start} as your first space." * (player.at is None), player=seat)
    tries = rules.game == "board" and (rules.jail_tries or rules.stuck_tries)
    way_out, held = ("moving", "stuck") if scene.wording.is_stuck(player.at) else ("out of {jail}", "in {jail}")
    if not tries:
        return say("{player}, a double gets you " + way_out + ".", player=seat)
    left = counted(max(1, tries - player.tries), "try", "tries")
    fine = " If it fails, you pay {amount}." if player.tries + 1 >= tries and rules.bail else ""
    text = "{player}, you are " + held + ", with {left} left." + fine
    if rules.bail and not (fine or rules.early_bail or player.jail_cards):  # Or they would look for a button to pay.
        text = "{player}, only a double gets you " + way_out + " now: {left} left."
    return say(text, player=seat, left=left, amount=rules.bail)


def _own_business(scene: "BoardScene", seat: int) -> list[Button]:
    return [manage_button(scene, seat), trade_button(scene, seat)]


def _roll(scene: "BoardScene", ui: Ui, _: turn.Roll, seat: int) -> None:
    game, wording = scene.session.game, scene.wording
    player, bail, card = game.table.players[seat], [], []
    label = "Roll for a double" if player.jailed else "Roll again" if game.table.rolls else "Roll"
    if player.jailed and game.rules.early_bail:
        bail.append(scene.button(f"Pay {wording.money(game.rules.bail)}", Move(seat, "bail"), key="p"))
    if player.jailed and player.jail_cards:
        card.append(scene.button(wording.say("Use {jail_card}"), Move(seat, "use-card"), key="k"))
    roll = scene.button(label, Move(seat, "roll"), "dices", id="Roll")
    scene.stage.buttons(ui, roll, bail, card, tools=_own_business(scene, seat))


def _end(scene: "BoardScene", ui: Ui, _: turn.End, seat: int) -> None:
    scene.stage.buttons(ui, scene.button("End turn", Move(seat, "end"), "check"), tools=_own_business(scene, seat))


def _rent_roll(scene: "BoardScene", ui: Ui, _: Decision[Any], seat: int) -> None:
    scene.stage.buttons(ui, scene.button("Roll for the rent", Move(seat, "roll"), "dices", id="Roll"))


def _pay_or_raise(scene: "BoardScene", label: str, move: Move, amount: int) -> Button:
    if scene.session.game.table.players[move.seat].cash >= amount:
        return scene.button(f"{label} {scene.wording.money(amount)}", move, id=label)
    return raise_button(scene, move.seat, amount, move, label.split()[0].lower())


def _draw_price(scene: "BoardScene", ui: Ui, box: Box, seat: int, title: str, amount: int, note: float = 108) -> Box:
    """Under a heading. Returns the room for a note."""
    foot, body = draw_addressee(scene, ui, box, seat, title).cut("bottom", note, GAP)
    draw_price(scene, ui, body, seat, amount)
    return foot


def _buy(scene: "BoardScene", ui: Ui, decision: landing.Buy | landing.Foreclose, seat: int) -> None:
    game, at = scene.session.game, decision.space
    foreclosing = isinstance(decision, landing.Foreclose)
    price = game.board.spaces[at].price + values.interest(game, at) * foreclosing
    auctioned = game.rules.auction != "none" and not foreclosing
    title = f"Take it from {scene.wording.short_name(game.table.owner[at])}?" if foreclosing else "Buy it?"
    body = _draw_price(scene, ui, deed_sheet(scene, ui, at), seat, title, price, 150)
    if foreclosing:
        note, body = body.cut("bottom", 36, 4)
        terms = "{amount} and {limit} interest go to the {bank},\nand the mortgage is cleared."
        ui.aside(
            scene.wording.say(terms, amount=game.board.spaces[at].price, limit=values.interest(game, at)),
            note,
            "centre",
        )
    elif auctioned and not game.rules.decliner_bids and len(game.table.others(seat)) > 1:
        note, body = body.cut("bottom", 20, 4)
        ui.aside("At auction, only the others may bid.", note, "centre")
    draw_set(scene, ui, body, seat, at)
    label, icon = ("To auction", "gavel") if auctioned else ("No thanks", "x")
    decline = scene.button(label, Move(seat, "decline"), icon, "n", "Decline")
    buy = _pay_or_raise(scene, "Buy for", Move(seat, "buy"), price)
    is_unwise = buy.why_not or would_sell_buildings(scene, seat, price)
    main, other = (decline, [buy]) if is_unwise else (buy, [decline])
    scene.stage.buttons(ui, main, right=other, tools=_own_business(scene, seat))


def _lift(scene: "BoardScene", ui: Ui, decision: landing.Lift, seat: int) -> None:
    game, wording, at = scene.session.game, scene.wording, decision.space
    cost = values.lifting_cost(game, at)
    note = _draw_price(scene, ui, deed_sheet(scene, ui, at), seat, "Lift the mortgage?", cost)
    threat = wording.say("If you do not, {other} may take {space} from you.", other=game.table.turn, space=at)
    draw_note(ui, note, threat, BAD, "triangle-alert")
    lift, decline = (
        _pay_or_raise(scene, "Lift for", Move(seat, "unmortgage", (at,)), cost),
        scene.button("Leave it", Move(seat, "decline"), key="n"),
    )
    main, other = (decline, [lift]) if lift.why_not else (lift, [decline])
    scene.stage.buttons(ui, main, right=other, tools=[manage_button(scene, seat)])


def _debt(scene: "BoardScene", ui: Ui, decision: debt.Debt, seat: int) -> None:
    game, wording = scene.session.game, scene.wording
    owed, payees = decision.total(game), decision.creditors(game)
    creditors = listed(wording.account(each) if each in (BANK, POT) else wording.short_name(each) for each in payees)
    sheet = scene.stage.sheet(ui, 440, 330) if decision.space is None else deed_sheet(scene, ui, decision.space)
    whom = "the others" if len(decision.payees) > 2 else "{names}"
    title = wording.say("You owe " + whom + _OWED_FOR.get(decision.why, ""), names=creditors)
    note = _draw_price(scene, ui, sheet, seat, title, owed)
    pay = _pay_or_raise(scene, "Pay", Move(seat, "pay"), owed)
    cash, means = game.table.players[seat].cash, values.means(game, seat)
    ways = "Selling and mortgaging" if any(game.table.level[at] for at in game.table.deeds_of(seat)) else "Mortgaging"
    deeds = game.table.deeds_of(seat) if game.rules.own_auctions else ()
    lot = next((at for at in deeds if not game.check(Move(seat, "auction", (at,)))), None)
    if pay.why_not:
        rescue = "a trade" if lot is None else "an auction or a trade"
        plight = ways + " everything would leave you {amount} short."
        outlook = (plight if means > cash else "There is nothing to mortgage.") + f" Only {rescue} could save you."
        draw_note(ui, note, wording.say(outlook, amount=owed - means), BAD, "triangle-alert")
    elif cash < owed:
        outlook = ways + " could raise up to {amount}. You may trade, too."
        draw_note(ui, note, wording.say(outlook, amount=means - cash), ui.colours.accent, "hand-coins")
    else:
        draw_note(ui, note, "You have raised enough.", ui.colours.accent, "check")
    if not pay.why_not:
        scene.stage.buttons(ui, pay, tools=_own_business(scene, seat))
        return
    text = wording.say("{player}, you would be out of the game, and give up all that you have.", player=seat)
    if len(game.table.others(seat)) > 1 and len(game.table.fallen) + 1 == game.rules.bankruptcy_limit:
        text += " That would end the game, and the richest player would win."
    confirm = Confirm(
        scene.app, scene.theme, "Go bankrupt?", text, "Go bankrupt", partial(scene.play, Move(seat, "bankrupt"))
    )
    give_up = replace(
        scene.button("Go bankrupt…", Move(seat, "bankrupt"), "flag"), act=partial(scene.app.push, confirm)
    )
    auction = (
        [] if lot is None else [Button("Auction", partial(scene.open, ManageDesk(scene, seat, lot)), "gavel", "a")]
    )
    scene.stage.buttons(ui, give_up, auction, tools=_own_business(scene, seat))


QUESTIONS: dict[type[Decision[Any]], Callable[["BoardScene", Ui, Any, int], None]] = {
    turn.Roll: _roll,
    turn.End: _end,
    landing.Buy: _buy,
    landing.Foreclose: _buy,
    landing.Lift: _lift,
    landing.RentRoll: _rent_roll,
    spaces.FateRoll: ask_fate_roll,
    spaces.LottoRoll: ask_lotto_roll,
    debt.Debt: _debt,
    **party.QUESTIONS,
}
