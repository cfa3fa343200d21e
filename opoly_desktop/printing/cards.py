"""Everything with a face and a back: deeds, decks, characters, Jokers and the cards of Deal."""

from collections.abc import Callable, Iterator
from functools import partial

from opoly_desktop.games.deal.deck import deck_of
from opoly_desktop.games.rules import Rules
from opoly_desktop.painting import deal_cards
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.cards import ANGEL, paint_card, paint_card_back, paint_card_face
from opoly_desktop.painting.colour import BLACK, faded, ink_on, mix, plate
from opoly_desktop.painting.deeds import DEED_HEIGHT, DEED_WIDTH, paint_deed, paint_deed_back
from opoly_desktop.painting.pieces import paint_badge, paint_vignette
from opoly_desktop.printing.paper import MM, Paper
from opoly_desktop.printing.sheets import Card, Part, Side, card_pages
from opoly_desktop.themes.model import Asset, Theme, Token
from opoly_desktop.words import Wording
from opoly_desktop.words.wording import counted, listed

CARD = 72 * MM, 48 * MM
_DEED = 82 * MM * DEED_WIDTH / DEED_HEIGHT, 82 * MM
DEAL_CARD = 82.5 * MM * deal_cards.SHAPE, 82.5 * MM


def _side(edge: str, paint: Callable[..., object], *what: object, **more: object) -> Side:
    """The painters all take the canvas, then what to paint, then the box."""
    return Side(lambda paper, box: paint(paper, *what, box, **more), edge)


def deeds(theme: Theme, rules: Rules) -> Part:
    def place_in_box(at: int) -> tuple[bool, int]:
        return theme.board.spaces[at].kind != "lot", theme.board.group_of(at)[0]

    cards = [
        Card(
            _side(theme.colours.paper, paint_deed, at, rules=rules),
            _side(plate(theme.groups[theme.board.spaces[at].group].colour), paint_deed_back, at, rules=rules),
        )
        for at in sorted(theme.board.deeds, key=place_in_box)
    ]
    wording = Wording(theme)
    advice = wording.say("{count} to cut out. The back of each shows while it is mortgaged.", count=len(cards))
    return Part(wording.say("{Deeds}"), advice, card_pages(cards, _DEED))


def characters(theme: Theme) -> Part:
    back = _side(theme.colours.panel, deal_cards.paint_deal_back)
    owners = [token for token in theme.tokens if token.name in theme.board.groups]
    cards = [Card(_side(theme.colours.paper, _paint_character, token), back) for token in owners]
    advice = Wording(theme).say("One for each player to keep, with the {lots} that are theirs.")
    return Part("Characters", advice, card_pages(cards, DEAL_CARD))


def decks(theme: Theme, rules: Rules) -> Part:
    piles = [(name, cards) for name, cards in _piles(theme, rules) if cards]
    advice = f"{listed(f'{len(cards)} {name}' for name, cards in piles)}. Cut them out at the marks."
    return Part("Cards", advice, card_pages([card for _, cards in piles for card in cards], CARD))


def deal_deck(theme: Theme) -> Part:
    deck, back = deck_of(theme.board), _side(theme.colours.panel, deal_cards.paint_deal_back)
    faces = [_side(theme.colours.paper, deal_cards.paint_deal_card, deck, card) for card in range(len(deck.cards))]
    advice = f"{counted(len(faces), 'card')}. Cut them out at the marks, and round the corners if you like."
    return Part("The deck", advice, card_pages([Card(face, back) for face in faces], DEAL_CARD))


def _piles(theme: Theme, rules: Rules) -> Iterator[tuple[str, list[Card]]]:
    for deck, look in theme.decks.items():
        back = _side(mix(look.colour, BLACK, 0.6), paint_card_back, deck)
        kept = [number for number, card in enumerate(theme.board.decks[deck]) if not (rules.gentle and card.drink)]
        yield look.name, [Card(_side(plate(look.colour), paint_card, deck, number), back) for number in kept]
    if rules.game == "bars":
        picture = theme.picture_of("joker")
        story = "It blocks one thing that a space or a player aims at you."
        yield "Jokers", [_extra(theme, "Joker", picture, story, "Then hand it back.")] * rules.most_players
    if rules.angel_of_death:
        title, wait = "Angel of Death", counted(rules.angel_of_death, "minute")
        angel = _extra(theme, title, ANGEL, f"It is you. After {wait}, end the game when you like.", "Tell nobody.")
        other = _extra(theme, title, ANGEL, "It is not you.", "Tell nobody.")
        yield title, [angel, *[other] * (rules.most_players - 1)]


def _extra(theme: Theme, title: str, picture: Asset | None, story: str, effect: str) -> Card:
    colours = theme.colours
    face = partial(paint_card_face, title=title, colour=colours.accent, emblem=picture, story=story, effect=effect)
    return Card(Side(face, plate(colours.accent)), _side(colours.panel, _paint_extra_back, title, picture))


def _paint_extra_back(paper: Paper, title: str, picture: Asset | None, box: Box) -> None:
    paper.outline(box.inset(2.5 * MM), paper.colours.accent, 2 * MM)
    name, art = box.inset(5 * MM).cut("bottom", 9 * MM)
    paint_vignette(paper, picture, art)
    paper.text(title, name if picture else box.inset(6 * MM), 20, paper.colours.chalk, "display")


def _paint_character(paper: Paper, token: Token, box: Box) -> None:
    theme, ink = paper.theme, paper.colours.ink
    colour = plate(theme.groups[token.name].colour)
    paper.outline(box.inset(1.5 * MM), colour, 3 * MM)
    head, body = box.inset(3 * MM).cut("top", 11 * MM, 2 * MM)
    paper.rect(head, colour, 2 * MM)
    paper.text(token.name, head.inset(MM), 19, ink_on(colour), "display")
    portrait, body = body.cut("top", 30 * MM, MM)
    paint_badge(paper, token.name, colour, portrait.middle(portrait.h))
    about, places = body.cut("top", 13 * MM, MM)
    paper.text(token.about, about.inset(MM, 0), 9.5, ink)
    owned = theme.board.groups[token.name]
    for at, row in zip(owned, places.rows(len(owned), 0.6 * MM, 9 * MM), strict=True):
        paper.rect(row, faded(colour, 0.16), 1.5 * MM)
        picture, name = row.inset(0.5 * MM).cut("left", 10 * MM, MM)
        paint_vignette(paper, theme.spaces[at].picture, picture)
        paper.text(theme.spaces[at].name, name, 11, ink, "bold", "left")
