"""A line of the log for each event. Every change of money has one."""

from opoly_desktop.engine import Event, GameEnded, Move, TurnBegan
from opoly_desktop.games.bars import events as bars
from opoly_desktop.games.board import events as board
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.track import events as track
from opoly_desktop.words.wording import Wording, capital, counted, listed

PAYMENTS = {
    "salary": "{other} collects {amount} at {start}.",
    "purchase": "{player} buys {space} for {amount}.",
    "auction": "{player} wins {space} at auction, and pays {other} {amount}.",
    "foreclosure": "{player} forecloses on {owner}’s {space}, and pays {other} {amount}.",
    "rent": "{player} pays {other} {amount} rent for {space}.",
    "tax": "{player} pays {amount} to {other} at {space}.",
    "card": "{player} pays {other} {amount}, as the card says.",
    "repairs": "{player} pays {other} {amount} for repairs.",
    "bail": "{player} pays {other} {amount} to leave {jail}.",
    "pot": "{other} takes {player} at {space}: {amount}.",
    "house": "{player} adds a {house} to {space} for {amount}.",
    "hotel": "{player} adds a {hotel} to {space} for {amount}.",
    "sale": "{other} sells buildings back for {amount}.",
    "mortgage": "{other} mortgages {space} for {amount}.",
    "lift": "{player} lifts the mortgage on {space} for {amount}.",
    "interest": "{player} pays {amount} interest on mortgaged {deeds}.",
    "trade": "{player} pays {other} {amount} in the trade.",
    "estate": "{player} hands the last {amount} to {other}.",
    "deal": "{player} pays {amount} for the {deeds} dealt.",
    "top-up": "{other} gets {amount} more, so that all can pay for their {deeds}.",
    "bet-won": "{other} wins {amount} at {space}.",
    "bet-lost": "{player} loses {amount} at {space}.",
    "reward": "{other} does the challenge, and earns {amount}.",
    "fine": "{player} passes up the challenge, and pays {amount}.",
    "bar": "{player} pays {other} {amount} at {space}.",
    "forfeit": "{player} pays {amount} in place of a shot.",
    "bottle": "The bottle pays {other} {amount}.",
    "ripdeal": "{other} takes {amount} from {player} at {space}.",
    "relief": "{other} gets {amount} to play on with.",
    "joined": "{other} starts with {amount}.",
    "left": "{player} hands {amount} back to {other}.",
}
_BETS = {"bet-won": "wins", "bet-lost": "loses"}
ENDINGS = {
    "last": "Nobody else is left.",
    "time": "Time is up, and worth decides.",
    "finish": "In the lead when the game was called.",
    "bankruptcies": "That bankruptcy ends the game, and worth decides.",
    "sets": "First to three full sets.",
    "stalemate": "After five quiet rounds, full sets decide, and then worth.",
}
_FREED = {
    "double": "A double frees {player} from {jail}.",
    "card": "{player} uses a {jail_card} and leaves {jail}.",
    "served": "{player} has served the last turn, and is free.",
}
_STUCK: dict[type[Event], str] = {
    track.Jailed: "{player} is stuck.",
    track.StayedInJail: "{player} is still stuck.",
    track.Freed: "A double gets {player} moving.",
}
_WENT_OUT = {
    "bankrupt": "{player} is bankrupt.",
    "resigned": "{player} resigns.",
    "refused": "{player} refuses the shot, and is out.",
    "left": "{player} leaves the game.",
}
_GAINED = {
    "dealt": "{player} is dealt {names}.",
    "trade": "{player} gets {names}.",
    "inherited": "{player} inherits {names}.",
}
_SPARED = {
    "mortgaged": "{space} is mortgaged, so {player} pays no rent.",
    "frozen": "The owner of {space} is in {jail}, so {player} pays no rent.",
    "immune": "{player} is immune from the rent on {space}.",
    "unclaimed": "Nobody claimed the rent that {player} owed on {space}.",
}
_CLOSED = {
    "accepted": "{other} accepts the offer from {player}.",
    "rejected": "{other} turns down the offer from {player}.",
    "withdrawn": "{player} withdraws the offer.",
    "lapsed": "The offer from {player} lapses.",
}
_GISTS = {
    "end": "{player} ends the turn.",
    "pass": "{player} passes.",
    "bankrupt": "{player} goes bankrupt.",
    "resign": "{player} leaves the game.",
}
"""Moves whose first line in the log tells only what came of them."""
_CHOSE = {"shot": "{player} demands a shot from {other}.", "card": "{player} hands {other} a card."}
_PLAIN: dict[type[Event], str] = {
    track.TimeRanOut: "Time is up: this is the last round.",
    board.Declined: "{player} does not buy {space}.",
    board.NotLapped: "{player} cannot buy {space} before passing {start}.",
    board.AuctionOpened: "{space} goes to auction.",
    board.BidMade: "{player} bids {amount}.",
    board.BidSealed: "{player} hands in an envelope.",
    board.BidRevealed: "{player} bid {amount}.",
    board.Unsold: "Nobody buys {space}.",
    board.FellShort: "{player} owes {amount}, and must raise it.",
    board.GroupCompleted: "{player} completes {group}!",
    bars.ShotRefused: "{player} refuses the shot.",
    bars.RanDry: "{player} owes {amount}, and is out of money.",
    bars.CardSwapped: "{player} swaps the card.",
    bars.JokerTaken: "{player} takes a Joker.",
    bars.JokerUsed: "{player} blocks it with the Joker.",
    bars.Joined: "{player} joins the game.",
}


def term_of(rounds: int) -> str:
    """How long an immunity lasts."""
    return f"for {counted(rounds, 'round')}" if rounds else "once"


def span_of(rounds: int) -> str:
    """The same, as a label."""
    return counted(rounds, "round") if rounds else "1 landing"


def goods_words(wording: Wording, goods: Goods) -> list[str]:
    """One side of a trade, a phrase for each thing."""
    words = wording.words
    return [
        *map(wording.space, goods.deeds),
        *([wording.money(goods.cash)] if goods.cash else []),
        *([counted(goods.jail_cards, words["jail_card"], words["jail_cards"])] if goods.jail_cards else []),
        *(_free_landings(wording.space(at), rounds) for at, rounds in goods.immunities),
    ]


def _free_landings(space: str, rounds: int) -> str:
    return f"{counted(rounds, 'round')} rent-free on {space}" if rounds else f"one free landing on {space}"


def verdict(wording: Wording, winners: tuple[int, ...]) -> str:
    names = listed(map(wording.account, winners))
    return f"{names} {'wins' if len(winners) == 1 else 'share the win'}!" if winners else "Nobody wins."


def gist(move: Move, lines: list[str], wording: Wording) -> str:
    """One line for a move, of which the log has said these."""
    if move.verb == "bet":
        return wording.say("{player} bets {amount}.", player=move.seat, amount=move.args[0])
    if move.verb in _GISTS:
        return wording.say(_GISTS[move.verb], player=move.seat)
    return next(filter(None, lines), "")


def ends_roll(event: Event, before: Event | None) -> bool:
    """Whether it is the outcome of a roll just before it, so that one line can tell both."""
    if not isinstance(before, track.Rolled):
        return False
    if isinstance(event, track.Moved):
        return event.steps == sum(before.dice)
    return isinstance(event, track.StayedInJail) or (isinstance(event, track.Paid) and event.why in _BETS)


def shot_word(choice: str) -> str:
    """What to call a shot that its player has chosen to be a drink, a soft drink or a dare."""
    return choice if choice in ("soft drink", "dare") else "shot"


def shots_words(choice: str, count: int) -> str:
    return f"a {shot_word(choice)}" if count == 1 else f"two {shot_word(choice)}s"


def narrate(event: Event, wording: Wording, by_roll: bool = False, choice: str = "") -> str:
    """Nothing, for an event that the log leaves out. `choice` is what a shot is for the event's player."""
    template, facts = _sentence(event, wording, by_roll, choice)
    own = {name: getattr(event, name) for name in ("space", "amount", "group") if hasattr(event, name)}
    line = wording.say(template, **{"player": getattr(event, "seat", None), **own, **facts})
    return capital(line) if line.startswith("the ") else line


def _thrown(a: int, b: int) -> str:
    return f"a double {a}" if a == b else f"{a} and {b}"


def _sentence(event: Event, wording: Wording, by_roll: bool, choice: str) -> tuple[str, dict[str, object]]:
    match event:
        case track.Paid(payer=payer, payee=payee, why=why) if by_roll:
            facts = {"player": max(payer, payee), "dice": _thrown(*event.after.dice), "does": _BETS[why]}
            return "{player} rolls {dice} for the bet, and {does} {amount}.", facts
        case track.Paid(payer=payer, payee=payee, why=why, space=space):
            where = event.after.players[event.after.turn].at if space is None else space
            owner = {"owner": wording.account(event.after.owner[where])} if why == "foreclosure" else {}
            return PAYMENTS[why], {"player": payer, "other": payee, "space": where, **owner}
        case track.RolledForOrder(dice=dice, tied=tied):
            why = "to break the tie." if tied else "for the order of play."
            return "{player} rolls {total} " + why, {"total": sum(dice)}
        case board.SideCompleted(spaces=spaces):
            return "{player} owns {side}!", {"side": wording.side(spaces[0])}
        case bars.Joined(is_back=True):
            return "{player} is back!", {}
        case TurnBegan() if event.after.turns == 1:
            return "{player} goes first.", {}
        case track.Rolled(dice=dice):
            return "{player} rolls {dice}.", {"dice": _thrown(*dice)}
        case track.Moved(seat=seat, steps=steps):
            at = event.after.players[seat].at
            visits, (a, b) = wording.theme.board.spaces[at].kind in ("jail", "prison"), event.after.dice
            how = ("goes back to" if steps < 0 else "moves to") + " visit" * visits
            if by_roll:
                how = f"rolls {_thrown(a, b) if a == b else steps} and {'visits' if visits else 'lands on'}"
            counting = ", counting {start} as one" * (by_roll and event.start is None)
            return f"{{player}} {how} {{space}}{counting}.", {"space": at}
        case track.StayedInJail(seat=seat) if by_roll:
            held = "is still stuck" if wording.is_stuck(event.after.players[seat].at) else "stays in {jail}"
            return f"{{player}} rolls {{dice}}, and {held}.", {"dice": _thrown(*event.after.dice)}
        case track.CardDrawn(deck=deck, number=number):
            name, (story, effect) = wording.theme.decks[deck].name, wording.card(deck, number)
            is_task = wording.theme.board.decks[deck][number].effect.kind == "task"  # The next line gives its stakes.
            return "{player} draws {deck}: “{effect}”", {"deck": name, "effect": story if is_task and story else effect}
        case track.Jailed() | track.StayedInJail() | track.Freed(how="double") if wording.is_stuck(
            event.after.players[event.seat].at
        ):
            return _STUCK[type(event)], {}
        case track.Jailed(why=why):
            return ("Three doubles! " if why == "doubles" else "") + "{player} is sent to {jail}.", {}
        case track.StayedInJail():
            return "{player} stays in {jail}.", {}
        case track.Freed(how=how):
            return _FREED.get(how, ""), {}
        case track.WentOut(how=how):
            return _WENT_OUT[how], {}
        case board.DeedsGained(spaces=spaces, how=how):
            many = counted(len(spaces), wording.words["deed"], wording.words["deeds"])
            return _GAINED.get(how, ""), {"names": listed(map(wording.space, spaces)) if len(spaces) < 5 else many}
        case board.FavoursGained(goods=goods):
            return _GAINED["trade"], {"names": listed(goods_words(wording, goods))}
        case board.RentSpared(why=why):
            return _SPARED[why], {}
        case board.Offered(to=to, give=give, get=get):
            given, wanted = (listed(goods_words(wording, side)) for side in (give, get))
            offer = "{player} offers {given} to {other}" + (" for {wanted}." if wanted else " as a gift.")
            offer = offer if given else "{player} asks {other} for {wanted}."
            return offer, {"other": to, "given": given, "wanted": wanted}
        case board.OfferClosed(to=to, how=how):
            return _CLOSED[how], {"other": to}
        case bars.ShotTaken(count=count):
            at = event.after.players[event.seat].at if event.seat == event.after.turn else None
            is_place = at is not None and wording.theme.board.spaces[at].kind != "shot"
            return f"{{player}} takes {shots_words(choice, count)}{' at {space}' * is_place}.", {"space": at}
        case bars.Spun(result=result):
            look = wording.theme.decks.get(result)
            return "The bottle stops on {result}.", {"result": look.name if look else result}
        case bars.Chose(other=other, what=what):
            return _CHOSE.get(what, ""), {"other": other}
        case GameEnded(winners=winners):
            return "{verdict}", {"verdict": verdict(wording, winners)}
    return _PLAIN.get(type(event), ""), {}
