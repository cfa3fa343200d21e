"""Help for Deal."""

from collections.abc import Iterator

from opoly_desktop.games.deal.deck import deck_of
from opoly_desktop.words.deal import ACTIONS, DealWords
from opoly_desktop.words.help.writer import Pages, Writer
from opoly_desktop.words.wording import listed


def pages(w: Writer) -> Pages:
    words = DealWords(w, deck_of(w.board))
    return {
        "The game": (
            "Be the first to hold three full sets of different colours. You can win only on your own turn.",
            f"It is for 2 to {w.rules.most_players} players, who start with five cards each.",
            "If five whole rounds go by in which no card reaches the table or changes owner, the most full sets win, "
            "and then the most value on the table.",
        ),
        "Your turn": (
            "Draw two cards, or five if your hand is empty.",
            "Play up to three: bank money or an action, lay a property, or use an action. A banked action is money "
            "for good, and nothing on the table returns to a hand.",
            "If you then hold more than seven, discard down to seven.",
        ),
        "Sets and rent": (
            "A rent card charges for one of your sets. With two colours on it, everyone else pays. With any colour, "
            "one player does.",
            "Wilds change colour freely on your turn. An any-colour wild counts only beside another property.",
            *_rents(w, words),
        ),
        "Actions": (
            *(f"{words.title(card)}: {words.text(card)}" for card in _actions(words)),
            "Saying No is not a play. It protects only you, and can be answered by another No.",
        ),
        "Paying": (
            "You choose what to pay with, from your bank and your sets, never from your hand. There is no change.",
            "If you cannot cover the sum, you give all that has a value. An any-colour wild has none.",
            w.say("When a set breaks up, its {house} and {hotel} go to your bank."),
        ),
    }


def _actions(words: DealWords) -> list[int]:
    return [words.deck.copies[name][0] for name in ACTIONS if name in words.deck.copies]


def _rents(w: Writer, words: DealWords) -> Iterator[str]:
    for name, colour in words.deck.colours.items():
        yield f"{words.colour(name)}: a set of {colour.size}, with rent of {listed(map(w.money, colour.rents), 'or')}."
