"""Help for Deal."""

from collections.abc import Iterator

from opoly_desktop.games.deal.deck import deck_of
from opoly_desktop.games.deal.sets import BUILDING_RENT
from opoly_desktop.themes.model import shared
from opoly_desktop.words.deal import ACTIONS, DealWords
from opoly_desktop.words.help.writer import Deed, Pages, Topic, Writer
from opoly_desktop.words.wording import listed


def pages(w: Writer) -> Pages:
    words = DealWords(w, deck_of(w.board))
    return {
        "The game": _game(w),
        "Your turn": _turn(w),
        "Sets and rent": _sets(w, words),
        "Actions": _actions(w, words),
        "Paying": _paying(w),
    }


def _game(w: Writer) -> Iterator[Topic]:
    goal = "Be the first to hold three full sets of different colours. You can win only on your own turn."
    yield w.topic("The goal", shared("trophy"), goal)
    start = f"It is for 2 to {w.rules.most_players} players, who start with five cards each."
    yield w.topic("Starting out", w.theme.art.get("deal-back"), start)
    yield w.topic(
        "Stalemate",
        shared("hourglass"),
        "If five whole rounds go by in which no card reaches the table or changes owner, the most full sets win, "
        "and then the most value on the table.",
    )


def _turn(w: Writer) -> Iterator[Topic]:
    yield w.topic("Draw", w.theme.art.get("deal-back", "layers"), "Draw two cards, or five if your hand is empty.")
    yield w.topic(
        "Play",
        w.deed(8),
        "Play up to three: bank money or an action, lay a property, or use an action. A banked action is money "
        "for good, and nothing on the table returns to a hand.",
    )
    yield w.topic("Discard", "trash-2", "If you then hold more than seven, discard down to seven.")


def _sets(w: Writer, words: DealWords) -> Iterator[Topic]:
    yield w.topic(
        "Rent",
        shared("deal/rent"),
        "A rent card charges for one of your sets. With two colours on it, everyone else pays. With any colour, "
        "one player does.",
    )
    wilds = "Wilds change colour freely on your turn. An any-colour wild counts only beside another property."
    yield w.topic("Wilds", shared("deal/wild"), wilds)
    for name, colour in words.deck.colours.items():
        text = f"a set of {colour.size}, with rent of {listed(map(w.money, colour.rents), 'or')}."
        yield Topic(words.colour(name), Deed(w.board.groups[colour.group][0]), text, continues=True)


def _actions(w: Writer, words: DealWords) -> Iterator[Topic]:
    for name in ACTIONS:
        if name in words.deck.copies:
            card = words.deck.copies[name][0]
            figure = w.theme.art.get(name, name) if name in BUILDING_RENT else shared(f"deal/{name}")
            yield Topic(words.title(card), figure, words.text(card), continues=True)
    saying_no = "Saying No is not a play. It protects only you, and can be answered by another No."
    yield w.topic("Saying No", shared("deal/no"), saying_no)


def _paying(w: Writer) -> Iterator[Topic]:
    choice = "You choose what to pay with, from your bank and your sets, never from your hand. There is no change."
    yield w.topic("From the table", shared("note"), choice)
    shortfall = "If you cannot cover the sum, you give all that has a value. An any-colour wild has none."
    yield w.topic("Short of money", shared("coin"), shortfall)
    breaking = w.say("When a set breaks up, its {house} and {hotel} go to your bank.")
    yield w.topic("Broken sets", w.theme.art.get("house", "house"), breaking)
