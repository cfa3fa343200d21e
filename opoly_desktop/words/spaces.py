"""What a space says about itself, on the board and on its card."""

from opoly_desktop.games.bars.money import FORFEIT
from opoly_desktop.games.bars.spaces import RIPDEAL
from opoly_desktop.games.board.spaces import MOST_STAKES
from opoly_desktop.games.rules import Rules
from opoly_desktop.games.track.board import Space
from opoly_desktop.games.track.table import HOTEL
from opoly_desktop.words.wording import Wording, counted, listed

ANY_SHOT = "A soft drink or a dare counts too."
_TIMES = {1: "as much as", 2: "twice", 3: "three times", 4: "four times", 5: "five times", 10: "ten times"}
_BY_NEIGHBOURS = ("Rent", "With two of a colour", "With the whole colour", "With the whole side")
_DESCRIPTIONS = {
    "start": "Collect {limit} each time you pass or land here.",
    "jail": "Landing here is only a visit.",
    "prison": "Landing here is only a visit.",
    "go-to-jail": "Go straight to {jail}, without passing {start}.",
    "stuck": "Stay here until you roll a double.",
    "card": "Draw a card: {deck}.",
    "tax": "Pay {amount}.",
    "fate": "Roll again. Even draws {deck}; odd draws {odd}.",
    "lotto": "Bet {amount} to {most}.\n{odds}",
    "bar": "{owner}’s bar. Visitors pay {forfeit}, or take a shot.",
    "spin": "Spin the bottle: a card, a shot or cash.",
    "snitch": "Choose a player. Demand a shot, or hand them a card: {deck}.",
    "shot": "Take a shot, or pay the {bank} {forfeit}. " + ANY_SHOT,
    "ripdeal": "Take {loot} from a player of your choice.",
    "joker": "Take a Joker. It blocks one thing that is aimed at you.",
}


def winning_rolls(lotto: Space) -> str:
    return listed(map(str, lotto.wins_on), "or") if lotto.wins_on else "Double"


def winnings(lotto: Space) -> str:
    return f"{_TIMES.get(lotto.pays, f'{lotto.pays} times')} your bet"


def price_tag(wording: Wording, at: int) -> str:
    space = wording.theme.board.spaces[at]
    if space.kind == "lotto":
        return f"{winning_rolls(space)} wins"
    if space.kind == "stuck":
        return "Leave on a double"
    if space.kind == "tax":
        return wording.say("Pay {amount}", amount=space.amount)
    return wording.money(space.price) if space.price else ""


def describe_space(wording: Wording, rules: Rules, at: int, owner: str | None = None) -> str:
    """In a game, `owner` is the name of the player who has it, or empty if nobody does."""
    theme = wording.theme
    space = theme.board.spaces[at]
    if space.card:
        return " ".join(wording.task(at)).strip()
    if space.kind == "rest":
        return wording.say("Land here and take the {pot}." if rules.jackpot else "Nothing happens here. Enjoy it.")
    if space.kind == "bar" and owner == "":
        terms = "Nothing happens here." if rules.absent_owner == "ignore" else _DESCRIPTIONS["shot"]
        return wording.say(f"Its owner is not playing. {terms}", forfeit=wording.money(FORFEIT))
    deck, odd, *_ = *(theme.decks[deck].name for deck in space.decks), "", ""
    return wording.say(
        _DESCRIPTIONS[space.kind],
        amount=space.amount,
        limit=rules.salary,
        most=wording.money(space.amount * MOST_STAKES),
        deck=deck,
        odd=odd,
        odds=f"Roll {winning_rolls(space) if space.wins_on else 'a double'} to win {winnings(space)}.",
        owner=owner or (theme.groups[space.group].name if space.group else ""),
        forfeit=wording.money(FORFEIT),
        loot=wording.money(RIPDEAL),
    )


def rent_rows(wording: Wording, rules: Rules, at: int) -> list[tuple[int | str, str, str]]:
    """Each line of a deed: its `rent_step` (or `set` for the doubled bare rent), its label and its amount."""
    space, money, words = wording.theme.board.spaces[at], wording.money, wording.words
    if space.kind != "lot":
        plural = words["utilities" if space.kind == "utility" else "transports"]
        rents = space.rents[: len(wording.theme.board.group_of(at))]
        amounts = (f"dice ×{rent}" if space.kind == "utility" else money(rent) for rent in rents)
        return [(n, f"With {counted(n + 1, words[space.kind], plural)}", amount) for n, amount in enumerate(amounts)]
    if rules.rent_by_neighbours:
        return [(step, label, money(space.rents[step])) for step, label in enumerate(_BY_NEIGHBOURS)]
    return [
        (0, "Rent", money(space.rents[0])),
        ("set", "With the whole group", money(2 * space.rents[0])),
        *(
            (level, f"With {counted(level, words['house'], words['houses'])}", money(space.rents[level]))
            for level in range(1, rules.houses_per_hotel + 1)
        ),
        (HOTEL, f"With 1 {words['hotel']}", money(space.rents[HOTEL])),
    ]


def deed_notes(wording: Wording, rules: Rules, at: int) -> list[tuple[str, str]]:
    space, money = wording.theme.board.spaces[at], wording.money
    price, loan = money(space.price), money(space.loan)
    share_a_line = len(price + loan) <= 14
    notes = [("Price / mortgage", f"{price} / {loan}")] if share_a_line else [("Price", price), ("Mortgage", loan)]
    if space.kind == "lot" and not rules.rent_by_neighbours:
        notes.append((wording.say("Each {house} or {hotel}"), money(space.building)))
    return notes
