"""Every key of `theme.yaml`, declared once. The checker, the reference and the JSON Schema all read this."""

from typing import NamedTuple

from opoly_desktop.folders import shipped
from opoly_desktop.games.options import OPTIONS
from opoly_desktop.games.rules import RULE_SETS
from opoly_desktop.themes import limits
from opoly_desktop.themes.files import slug
from opoly_desktop.themes.folder import FONT_FILES, PICTURES, SOUNDS
from opoly_desktop.themes.model import FONTS, WORDS
from opoly_desktop.themes.shapes import (
    Choice,
    Colour,
    File,
    Key,
    Listing,
    Number,
    Numbers,
    Record,
    Switch,
    Table,
    Text,
    Texts,
)


class Kind(NamedTuple):
    name: str
    """What a space is called if the theme does not say. Without one, it must say."""
    help: str
    games: tuple[str, ...]
    needs: tuple[str, ...] = ()
    may_have: tuple[str, ...] = ()


_BOARD, _BARS, _BOTH = ("board",), ("bars",), ("board", "bars")

# fmt: off
KINDS = {
    "start": Kind("Start", "The first space. Passing it pays the salary.", _BOTH),
    "lot": Kind("", "A place to buy, in a coloured group.", _BOARD, ("name", "group", "price"), ("rents",)),
    "transport": Kind("", "Its rent rises with the number owned.", _BOARD, ("name", "price"), ("rents",)),
    "utility": Kind("", "Its rent is a multiple of the dice.", _BOARD, ("name", "price"), ("rents",)),
    "card": Kind("", "Draws a card. It has its deck's name unless given another.", _BOTH, ("deck",)),
    "tax": Kind("Tax", "Charges an amount.", _BOARD, ("amount",)),
    "jail": Kind("Jail", "Holds those who are sent there. Others only visit.", _BOARD),
    "go-to-jail": Kind("Go to Jail", "Sends the player to jail.", _BOTH),
    "rest": Kind("Rest", "Does nothing, or pays out the pot.", _BOARD),
    "stuck": Kind("Lose a Turn", "Holds whoever lands there, as jail does.", _BOARD),
    "fate": Kind("Fate", "A roll chooses between two decks.", _BOARD, ("even", "odd")),
    "lotto": Kind("Lotto", "The player bets on one more roll.", _BOARD, (), ("amount", "wins_on", "pays")),
    "task": Kind("", "Acts like a card of its own.", _BOTH, ("name", "effect"), ("text", "drink")),
    "bar": Kind("", "Pay its owner, or take a shot.", _BARS, ("name", "owner")),
    "spin": Kind("Spin", "Spins the bottle. It needs the decks truth, action, mystery and group.", _BARS),
    "snitch": Kind("Snitch", "Demand a shot of another player, or hand them a card.", _BARS, ("deck",)),
    "shot": Kind("Shot", "Take a shot, or pay the bank.", _BARS),
    "prison": Kind("Prison", "The bar crawl's jail.", _BARS),
    "ripdeal": Kind("Rip Deal", "Take money from another player.", _BARS),
    "joker": Kind("Joker", "Take a Joker.", _BARS),
}
# fmt: on
SPIN_DECKS = ("truth", "action", "mystery", "group")
SOUND_NAMES = tuple(sorted(path.stem for path in (shipped("assets") / "sounds").glob("*.wav")))


def identifier(written: str) -> str:
    """The id of a group or a deck: `Light Blue` and `light_blue` are both `light-blue`."""
    return slug(written) or written.strip()


_NAME, _STORY, _COLOUR = Text(), Text(400, may_be_empty=True), Colour()
_PICTURE = File("a picture's file", PICTURES)
_FONT = File("a font", FONT_FILES, FONTS)
_EFFECT = Key(Text(100, told="an effect"), "What happens, as a plain phrase such as `collect 50`.")
_DRINK = Key(Switch(), "It involves drink, so a gentle game leaves it out.")

# fmt: off
SPACE = Record("A space", {
    "kind": Key(Choice(tuple(KINDS)), "What it does. Left out, it is a `lot`."),
    "name": Key(_NAME, "What it is called. Up to three short words read best."),
    "picture": Key(_PICTURE, "Needed only if the file is not named after the space."),
    "group": Key(_NAME, "A lot's group: an id from `groups`."),
    "price": Key(Number(1), "What the deed costs. It is mortgaged for half."),
    "rents": Key(Numbers(Number()), "Left out, they follow from the price. A lot has six (bare, one to four houses, "
                 "a hotel), or four in `hometown` (alone, with another of its colour, the whole colour, the whole "
                 "side). A transport has a rent, and a utility a multiple of the dice, for each number owned."),
    "amount": Key(Number(1), "A tax, or a lotto's smallest stake (100 if left out)."),
    "deck": Key(_NAME, "The deck to draw from: an id from `decks`."),
    "even": Key(_NAME, "Fate's deck for an even roll."),
    "odd": Key(_NAME, "Fate's deck for an odd roll."),
    "wins_on": Key(Numbers(Number(2, 12), "double"), "The totals that win a lotto. Left out, a double wins."),
    "pays": Key(Number(1, 1000), "How many times the stake a lotto pays (5 if left out)."),
    "owner": Key(_NAME, "The token that owns a bar."),
    "text": Key(Texts(_STORY, limits.ENTRIES), "What a task asks. Several texts take turns, one for each visit. "
                "A printed game has the first."),
    "effect": _EFFECT,
    "drink": _DRINK,
})

GROUP = Record("A group", {
    "name": Key(_NAME, "What it is called. Left out, it is named after its id."),
    "colour": Key(_COLOUR, "The band on its spaces and deeds."),
    "building": Key(Number(1), "What a house or a hotel costs. Left out, it follows from the prices."),
}, short="colour")

CARD = Record("A card", {
    "effect": _EFFECT,
    "text": Key(_STORY, "Only the story: the game prints the effect under it. `{space}` stands for the space that "
                "an `advance to` names, and `{house}`, `{hotels}` and the like for the theme's words."),
    "drink": _DRINK,
}, short="effect")

DECK = Record("A deck", {
    "name": Key(_NAME, "What it is called. Left out, it is named after its id."),
    "colour": Key(_COLOUR, "The colour of its cards."),
    "picture": Key(_PICTURE, "Its emblem. Needed only if the file is not named after the id."),
    "back": Key(_PICTURE, "The back of its cards. Needed only if the file is not named like `chance-back`."),
    "face": Key(_PICTURE, "A frame for the front of its cards, at 3:2 and transparent where the words go. Needed only "
                "if the file is not named like `chance-face`."),
    "cards": Key(Listing(CARD, limits.ENTRIES), "All its cards, in place of those in the theme extended."),
    "more_cards": Key(Listing(CARD, limits.ENTRIES, True), "Cards to add to those in the theme extended."),
})

TOKEN = Record("A token", {
    "name": Key(Text(40), "What it is called."),
    "about": Key(_STORY, "A line about the character."),
    "colour": Key(_COLOUR, "Its player's colour. Left out, the seat decides."),
    "picture": Key(_PICTURE, "Needed only if the file is not named after the token."),
    "was": Key(Text(40), "Its name in the theme extended, whose picture and bars it keeps."),
}, short="name")

COLOURS = Record("Colours", {
    "table": Key(_COLOUR, "Behind everything."),
    "paper": Key(_COLOUR, "Spaces, deeds, cards and questions."),
    "ink": Key(_COLOUR, "Text on paper."),
    "panel": Key(_COLOUR, "The players' panel, menus and the board's frame."),
    "chalk": Key(_COLOUR, "Text on the panel and the table."),
    "accent": Key(_COLOUR, "The main button and fine lines."),
    "title": Key(_COLOUR, "The title, over the centre picture."),
})

FONT_KEYS = Record("Fonts", {
    "display": Key(_FONT, f"For titles: a .ttf or .otf file, or one of {', '.join(FONTS)}."),
    "text": Key(_FONT, "For everything else, from the same choice."),
})

ART_KEYS = Record("Art", {
    "centre": Key(_PICTURE, "The middle of the board, and the title screen. Best at 3:2."),
    "table": Key(_PICTURE, "Behind everything. Best dark and quiet."),
    "house": Key(_PICTURE, "A house."),
    "hotel": Key(_PICTURE, "A hotel."),
    "bottle": Key(_PICTURE, "The bottle of the bar crawl, neck up."),
    "card-face": Key(_PICTURE, "A frame like a deck's `face`, for tasks and for decks that have none."),
    "deal-back": Key(_PICTURE, "The back of the cards of Deal. Best at 2:3."),
})

WORD_KEYS = Record("Words", {
    key: Key(Text(40), told)
    for word, (plain, plural) in WORDS.items()
    for key, told in ((word, f"In place of '{plain}', as in a sentence."), (plural, "Its plural, if not regular."))
})

SOUND_KEYS = Record("Sounds", {
    name: Key(File("a sound's file", SOUNDS), f"In place of the shared `{name}` sound.") for name in SOUND_NAMES
})

RULE_KEYS = Record("House rules", {
    name: Key(Text(40, may_be_empty=True, told=option.choices), option.help.replace("{", "").replace("}", ""))
    for name, option in OPTIONS.items()
}, if_text="This is for house rules, such as 'jackpot: on'. For the rule set, write 'rule_set: classic'.")

THEME = Record("The theme", {
    "format": Key(Number(1), f"The version of this format, now {limits.FORMAT}. A newer one is refused."),
    "name": Key(_NAME, "The game's title. Every theme needs one."),
    "about": Key(_STORY, "One line for the list of themes."),
    "extends": Key(Text(200), "A shipped or installed theme. What this theme leaves out is taken from that one."),
    "rule_set": Key(Choice(tuple(RULE_SETS)), "The rules that it plays by. Left out, `classic`."),
    "adults": Key(Switch(), "It is for adults, and says so before its first game."),
    "currency": Key(Text(16, may_be_empty=True), 'Written before an amount, or round it: `"{} kr"`.'),
    "rename": Key(Table(_NAME, "a new name for each space listed"),
                  "A space is given by its number (the start is 0) or its name in the theme extended."),
    "spaces": Key(Table(SPACE, f"changes to each space listed, {SPACE.told}"),
                  "Spaces are given as in `rename`. A new price brings new rents, and a new kind a new space."),
    "board": Key(Listing(SPACE, limits.SPACES[1]), "Every space, clockwise from the start. Cards from the theme "
                 "extended are pointed at the new board, and those that it has no use for are left out."),
    "groups": Key(Table(GROUP, f"each id, {GROUP.told}", identifier),
                  "The groups of lots. The ids `transport` and `utility` name and colour those deeds."),
    "decks": Key(Table(DECK, f"each id, {DECK.told}", identifier), "The decks of cards."),
    "tokens": Key(Listing(TOKEN, limits.TOKENS), "All the tokens. Those of the theme extended keep their pictures."),
    "words": Key(WORD_KEYS, "What things are called on screen, in the log and in Help."),
    "colours": Key(COLOURS, 'The colours of the screen. A colour is `"#c9362c"`, `"#f00"` or a name such as `teal`.'),
    "fonts": Key(FONT_KEYS, "The two typefaces."),
    "art": Key(ART_KEYS, "Needed only for files that are not named after these keys."),
    "sounds": Key(SOUND_KEYS, "WAV, Ogg, MP3 or FLAC. Needed only for files that are not named after these keys."),
    "rules": Key(RULE_KEYS, "The house rules that a game starts with."),
})
# fmt: on
