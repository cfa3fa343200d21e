"""Help for the bar crawl."""

from collections.abc import Iterator

from opoly_desktop.games.bars.money import FORFEIT, RELIEF
from opoly_desktop.games.bars.prison import SENTENCE
from opoly_desktop.games.bars.spaces import BOTTLE, BOTTLE_CASH, GROUP_DECK, RIPDEAL
from opoly_desktop.themes.model import shared
from opoly_desktop.words.help.writer import Dice, Pages, Topic, Writer
from opoly_desktop.words.wording import listed


def pages(w: Writer) -> Pages:
    return {
        "The game": _game(w),
        "The spaces": _spaces(w),
        "Cards": _cards(w) if w.board.decks else (),
        "{Jail}": _prison(w) if w.board.jail is not None else (),
        "Look after each other": _care(w),
    }


def _game(w: Writer) -> Iterator[Topic]:
    rules = w.rules
    yield w.topic(
        "The goal",
        shared("trophy"),
        w.say("Be the first to hold {amount}, or the last player who is still in the game.", amount=rules.target),
    )
    yield w.time_limit()
    yield w.topic(
        "Starting out",
        w.picture("start"),
        w.say(
            "Everyone starts on {start} with {amount}, and with their character's {lots}. Nothing is bought or traded.",
            amount=rules.start_cash,
        ),
    )
    yield w.topic(
        "Your turn",
        Dice(5, 3),
        w.say(
            "The highest roll goes first. A turn is one roll of two dice, and a double gives no extra roll. Passing or "
            "landing on {start} pays {amount}.",
            amount=rules.salary,
        ),
    )
    yield w.topic(
        "Out of money",
        shared("note"),
        w.say(
            "Nobody goes bankrupt. If you must pay and cannot, two shots bring you {amount}, as often as it takes.",
            amount=RELIEF,
        ),
    )


def _spaces(w: Writer) -> Iterator[Topic]:
    yield w.topic(
        "Rival {lots}",
        w.picture("bar", 2),
        w.when(
            w.board.of_kind("bar"),
            "Another player's {lot}: pay them {amount}, or take a shot. If its character is not playing, "
            + ("the money goes to the {bank}." if w.rules.absent_owner == "bank" else "walk on by."),
            amount=FORFEIT,
        ),
    )
    yield w.about("task", "do what the space says.")
    yield w.about(
        "spin",
        "the bottle stops on a card ({decks}), a shot that you may pay off, or {amount} for you.",
        decks=listed((w.deck(deck) for deck in BOTTLE if deck in w.board.decks), "or"),
        amount=BOTTLE_CASH,
    )
    yield w.about(
        "snitch",
        "choose another player, and demand a shot or hand them a card of that colour. Whoever refuses the shot "
        + ("pays {amount}." if w.rules.gentle else "is out of the game."),
        amount=FORFEIT,
    )
    yield w.about("shot", "take a shot, or pay the {bank} {amount}.", amount=FORFEIT)
    yield w.about("ripdeal", "take {amount} from a player of your choice.", amount=RIPDEAL)
    yield w.about(
        "joker", "take a Joker, unless you have one. It blocks one thing that a space or a player aims at you."
    )


def _cards(w: Writer) -> Iterator[Topic]:
    yield w.about("card", "draw a card of that colour.")
    yield w.topic(
        "Do it, or pay",
        shared("note"),
        w.say("Do a card's task and the {bank} rewards you. Refuse, and you pay its fine. The table is the judge."),
    )
    if GROUP_DECK in w.board.decks:
        text = f"{w.deck(GROUP_DECK)} cards set their task for everyone."
        yield w.topic("All together", w.theme.decks[GROUP_DECK].emblem, text)
    yield w.topic(
        "Not tonight",
        shared("deal/swap"),
        "A card that does not suit the table can be swapped for the next one, free, once a draw.",
    )


def _prison(w: Writer) -> Iterator[Topic]:
    yield w.topic(
        "Going in",
        w.picture("go-to-jail"),
        w.say("Sent to {jail}? Roll again at once: a double frees you, without moving you."),
    )
    yield w.topic(
        "Doing time",
        w.picture("prison"),
        f"Otherwise you miss {SENTENCE} turns. On each you may try for a double, which frees you and moves you.",
    )
    yield w.topic(
        "The small print",
        Dice(2, 2),
        "If a double brought you there, you get none of these rolls. Simply landing there is only a visit.",
    )


def _care(w: Writer) -> Iterator[Topic]:
    yield w.topic(
        "Your shot, your choice",
        w.picture("shot"),
        "A shot is whatever you choose: a drink, a soft drink or a dare. You can change your mind at any time.",
        w.when(w.rules.gentle, "Tonight no card involves drink."),
    )
    yield w.topic(
        "Come and go", shared("door"), "Anyone may leave when they like, and a newcomer may join as any free character."
    )
