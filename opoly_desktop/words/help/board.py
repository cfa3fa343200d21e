"""Help for the board game."""

from collections.abc import Iterator

from opoly_desktop.games.board.spaces import MOST_STAKES
from opoly_desktop.themes.model import shared
from opoly_desktop.words.help.writer import Dice, Pages, Topic, Writer
from opoly_desktop.words.spaces import winnings
from opoly_desktop.words.wording import counted, listed

_ESTATES = {
    "creditor": "Their creditor gets all they have, and pays the {bank} a tenth of each loan.",
    "random": "Their creditor gets the cash, and their {deeds} are dealt at random to those who remain, who pay the "
    "{bank} a tenth of each loan.",
    "auction": "Their creditor gets the cash, and their {deeds} go to auction.",
}


def pages(w: Writer) -> Pages:
    return {
        "The game": _game(w),
        "Your turn": _turn(w),
        "Buying and rent": (*_buying(w), *_rent(w)),
        "Other spaces": _spaces(w),
        "{Jail}": _jail(w) if w.board.jail is not None else (),
        "{Houses} and {hotels}": _building(w) if _builds(w) else (),
        "Mortgages and trades": _dealing(w),
        "Short of money": _debt(w),
    }


def _builds(w: Writer) -> bool:
    return not w.rules.rent_by_neighbours and bool(w.board.of_kind("lot"))


def _game(w: Writer) -> Iterator[Topic]:
    rules = w.rules
    goal = "end up the richest" if rules.time_limit or rules.bankruptcy_limit else "be the last one left"
    yield w.topic(
        "The goal",
        shared("trophy"),
        w.say("For 2 to {most} players. Buy {lots}, charge rent, and {goal}.", most=rules.most_players, goal=goal),
    )
    yield w.topic(
        "Starting out",
        w.picture("start"),
        w.say("Everyone starts with {amount},", amount=rules.start_cash),
        w.say("off the track." if rules.start_in_middle else "on {start}."),
        "Each rolls one die, and turns go from the highest to the lowest."
        if rules.order_by_one_die
        else "The highest roll of two dice goes first.",
    )
    if rules.deal != "none":
        yield w.topic(
            "The deal",
            w.deed(3),
            w.say("The {deeds} are shuffled and dealt before play,"),
            w.when(rules.deal_count, "{count} each,", count=rules.deal_count),
            "free." if rules.deal == "free" else "and paid for. If anyone cannot pay, all get the same top-up.",
        )
    yield w.time_limit()
    if rules.bankruptcy_limit:
        fallen = counted(rules.bankruptcy_limit, "player is", "players are")
        yield w.topic(
            "An early end", shared("flag"), f"The game ends as soon as {fallen} bankrupt, and the richest wins."
        )
    yield w.topic(
        "The Angel of Death",
        shared("angel"),
        w.when(
            rules.angel_of_death,
            "One player, drawn in secret, is the Angel of Death. After {minutes} they may end the game whenever they "
            "like, for the richest or for nobody.",
            minutes=counted(rules.angel_of_death, "minute"),
        ),
    )
    yield w.topic(
        "Who is richest?",
        shared("coin"),
        w.say(
            "To find the richest, add up cash and the prices of {deeds}, less their loans"
            + (", and {houses} and {hotels} at cost." if _builds(w) else ".")
            + " A tie is shared."
        ),
    )


def _turn(w: Writer) -> Iterator[Topic]:
    rules = w.rules
    yield w.topic(
        "Roll and move",
        Dice(5, 3),
        "Roll two dice, move, and do what the space says.",
        w.when(rules.start_in_middle, "On your first roll {start} counts as the first space, and pays nothing."),
        w.when(rules.salary, "Passing or landing on {start} pays {amount}.", amount=rules.salary),
    )
    if rules.doubles_limit and w.board.jail is not None:
        text = "After a double, roll again. But {n} doubles in one turn send you to {jail}."
        yield w.topic("Doubles", Dice(4, 4), w.say(text, n=rules.doubles_limit))
    else:
        yield w.topic("Doubles", Dice(4, 4), "After a double, roll again, as often as it happens.")
    managing = listed([*["build", "sell"] * _builds(w), "mortgage", "lift a mortgage", "trade"], "or")
    yield w.topic(
        "Look after your {deeds}", w.deed(8), f"Before you roll, and before you end your turn, you may {managing}."
    )


def _buying(w: Writer) -> Iterator[Topic]:
    rules = w.rules
    yield w.topic(
        "Buying",
        w.deed(-1),
        w.say("Land where nobody owns the {deed}, and you may buy it at its price."),
        w.when(rules.auction == "none", "If you do not, it stays for sale."),
        w.when(rules.auction == "open", "If you do not, it goes to the highest bidder."),
        w.when(rules.auction == "silent", "If you do not, it goes to the highest of one secret bid each."),
        w.when(
            rules.auction != "none",
            "You may bid too." if rules.decliner_bids else "Only the others bid, unless just two of you are left.",
        ),
    )
    yield w.topic(
        "One lap first",
        w.picture("start"),
        w.when(rules.one_lap, "Until you have passed {start} once, you cannot buy, bid or trade for {deeds}."),
    )


def _rent(w: Writer) -> Iterator[Topic]:
    rules = w.rules
    yield w.topic(
        "Rent",
        shared("note"),
        "Land on a space that another player owns, and you pay them rent.",
        w.when(rules.ask_for_rent, "They must claim it before the next player rolls, or it is lost."),
        "Rent rises when the owner has another of its colour, the whole colour, or the whole side of the board."
        if rules.rent_by_neighbours
        else "Rent doubles where the owner has the whole colour and has not built.",
    )
    for kind, template in (
        ("transport", "the rent is {rents}, by how many the owner has."),
        ("utility", "the rent is {rents} times the dice, by how many the owner has."),
    ):
        if spaces := w.board.of_kind(kind):
            rents = w.board.spaces[spaces[0]].rents[: len(spaces)]
            yield w.about(kind, template, rents=listed(map(w.money if kind == "transport" else str, rents), "or"))


def _spaces(w: Writer) -> Iterator[Topic]:
    board, rules = w.board, w.rules
    yield w.about("card", "draw a card and do what it says. If it moves you, the new space counts too.")
    yield w.about("task", "do what the space says.")
    if taxes := board.of_kind("tax"):
        costs = dict.fromkeys(f"{w.space(at)} costs {w.money(board.spaces[at].amount)}" for at in taxes)
        yield w.topic("{Taxes}", w.picture("tax"), f"{listed(costs)}.")
    for at in board.of_kind("fate"):
        even, odd = map(w.deck, board.spaces[at].decks)
        text = f"roll again without moving. An even total draws {even}, and an odd one {odd}."
        yield Topic(w.space(at), w.theme.spaces[at].picture, text, continues=True)
    for at in board.of_kind("lotto"):
        lotto = board.spaces[at]
        text = w.say(
            "bet {amount} to {limit} on one more roll. {wins} wins {pays}.",
            amount=lotto.amount,
            limit=lotto.amount * MOST_STAKES,
            wins=f"A total of {listed(map(str, lotto.wins_on), 'or')}" if lotto.wins_on else "A double",
            pays=winnings(lotto),
        )
        yield Topic(f"{w.space(at)}, after {w.space(at - 1)}", w.theme.spaces[at].picture, text, continues=True)
    if rules.jackpot:
        sums = "fees, fines and lost bets" if board.of_kind("lotto") else "fees and fines"
        yield w.about("rest", "take the whole {pot}.")
        yield w.topic(
            "The {pot}",
            shared("coin"),
            w.say("All {sums} go into the {pot}.", sums=sums),
            w.when(rules.jackpot_seed, "It starts with {amount}.", amount=rules.jackpot_seed),
        )
    else:
        yield w.about("rest", "nothing happens. Enjoy it.")


def _jail(w: Writer) -> Iterator[Topic]:
    rules, tries = w.rules, w.rules.jail_tries or w.rules.stuck_tries
    has_card = any(card.effect.kind == "jail-card" for deck in w.board.decks.values() for card in deck)
    yield w.about("stuck", "land here and your turn is over, even after a double. You are stuck until you roll out.")
    yield w.topic(
        "Going in",
        w.picture("go-to-jail") or w.picture("jail"),
        w.when(
            w.board.of_kind("jail"),
            "Being sent to {jail} ends your turn, and you do not pass {start}. Simply landing there is only a visit.",
        ),
    )
    yield w.topic(
        "Rolling out",
        Dice(2, 2),
        "On each turn there, try for a double. It frees you and moves you, with no further roll.",
        w.when(
            tries,
            "After {tries} you " + ("pay {amount} and move" if rules.bail else "move on") + " by that roll.",
            tries=counted(tries, "failed try", "failed tries"),
            amount=rules.bail,
        ),
    )
    yield w.topic(
        "Leaving early",
        shared("key"),
        w.when(rules.early_bail, "You may pay {amount} to leave before you roll.", amount=rules.bail),
        w.when(not rules.early_bail and w.board.of_kind("jail"), "You cannot pay to leave early."),
        w.when(has_card, "Any {jail_card} that you hold gets you out for free."),
    )
    yield w.topic(
        "Meanwhile",
        w.picture("jail") or w.deed(2),
        "While there you collect no rent, but may still bid and trade."
        if rules.jail_freeze
        else "While there you still collect rent, bid and trade.",
    )


def _building(w: Writer) -> Iterator[Topic]:
    yield w.topic(
        "{Houses}",
        w.theme.art.get("house", "house"),
        w.say(
            "With a whole colour, none of it mortgaged, you may build {houses} on your own turn. Build and sell "
            "evenly: no {lot} is ever two ahead of another."
        ),
    )
    yield w.topic(
        "{Hotels}",
        w.theme.art.get("hotel", "hotel"),
        w.say(
            "Once every {lot} of the colour has {count} {houses}, the next step trades them for one {hotel}.",
            count=w.rules.houses_per_hotel,
        ),
    )
    yield w.topic(
        "A short supply",
        shared("bricks"),
        w.say(
            "The {bank} has only {some} {houses} and {few} {hotels}, and buys them back at half price. If it lacks the "
            "{houses} to break up your {hotel}, the whole colour drops to what it can supply.",
            some=w.rules.houses,
            few=w.rules.hotels,
        ),
    )


def _dealing(w: Writer) -> Iterator[Topic]:
    rules = w.rules
    yield w.topic(
        "Mortgages",
        w.deed(5, mortgaged=True),
        w.say("A mortgage pays half the price and stops the rent. Lifting it costs the loan and a tenth more,"),
        w.say("rounded up to the next {amount}.", amount=rules.smallest_note)
        if rules.smallest_note > 1
        else "rounded up.",
    )
    yield w.topic(
        "Foreclosure",
        shared("deal/steal"),
        w.when(
            rules.foreclosure,
            "Land on another player's mortgaged {deed}, and they may lift it at once. If they do not, you may take "
            "it by paying the {bank} its price and a tenth of the loan.",
        ),
    )
    yield w.topic(
        "Trades",
        shared("deal/swap"),
        w.say("Trade cash, {deeds} and cards that you hold with any player. A mortgage goes with its {deed}."),
        w.when(rules.trade_fee, "Whoever receives it pays the {bank} a tenth of the loan."),
        w.when(_builds(w), "Sell a group’s buildings before you mortgage or trade any of it."),
    )
    yield w.topic(
        "Freedom from rent",
        shared("deal/no"),
        w.when(
            rules.immunity,
            "A trade may include freedom from your rent on one {deed}, for some rounds or for one landing. It ends if "
            "the {deed} changes hands.",
        ),
    )
    yield w.topic(
        "Your own auction",
        shared("gavel"),
        w.when(
            rules.own_auctions,
            "You may also auction one of your own {deeds}, and keep what it fetches. Bids go in steps of {amount}.",
            amount=rules.smallest_note,
        ),
    )
    yield w.topic(
        "Keep it short",
        shared("hourglass"),
        w.when(rules.deals_per_turn, "A turn allows {deals}.", deals=counted(rules.deals_per_turn, "deal")),
        w.when(rules.negotiation_seconds, "You have {n} seconds to agree on each.", n=rules.negotiation_seconds),
    )


def _debt(w: Writer) -> Iterator[Topic]:
    rules = w.rules
    yield w.topic(
        "Raising money",
        shared("note"),
        "Short of cash? Sell, mortgage or trade until you can pay. You may also resign at any time.",
    )
    yield w.topic(
        "Bankruptcy",
        shared("deal/collect"),
        w.say("A player who could not pay even so is bankrupt, and out. " + _ESTATES[rules.estate]),
    )
    yield w.topic(
        "Owing the {bank}",
        shared("deal/bank"),
        w.when(
            rules.estate == "creditor",
            "If the debt was to the {bank}, their {deeds} go "
            + ("back on sale." if rules.auction == "none" else "to auction."),
        ),
    )
