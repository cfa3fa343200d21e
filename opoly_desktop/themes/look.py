"""From a draft and its board to the whole theme: names, colours and pictures."""

from collections.abc import Callable

from opoly_desktop.games.options import OPTIONS, RuleError, Value, in_force, with_choices
from opoly_desktop.games.rules import RULE_SETS
from opoly_desktop.games.track.board import Board
from opoly_desktop.themes.draft import Draft, titled
from opoly_desktop.themes.files import loosely
from opoly_desktop.themes.model import Asset, Colours, DeckLook, Font, GroupLook, SpaceLook, Theme, Token
from opoly_desktop.themes.palette import are_alike, contrast, spare_colours
from opoly_desktop.themes.problems import quoted

_PLAIN_GROUPS = {"transport": GroupLook("Stations", "#34474a"), "utility": GroupLook("Utilities", "#5f8784")}
_DECK_COLOURS = ("#b5482a", "#27509b", "#23875a", "#5b56a6")


def make_theme(source: str, draft: Draft, board: Board, stock: Callable[[str], Theme]) -> Theme:
    """What the theme has no picture for, it borrows from the shipped theme of its rule set, or from another."""
    top, rule_set = draft.top, draft.rules.name
    own = bool(draft.folders[0].shipped_as)
    tokens = _tokens(draft) or (() if own else stock(rule_set).tokens)
    decks = {name: _deck(draft, name, number, None if own else stock) for number, name in enumerate(board.decks)}
    spaces = []
    for at, (entry, name) in enumerate(zip(draft.spaces, draft.names(), strict=True)):
        space = board.spaces[at]
        deck = decks.get(space.decks[0]) if len(space.decks) == 1 else None
        varied = space.kind == "lot" and not own  # Shipped places make a livelier board than one plain lot, repeated.
        by_kind = (each.picture(space.kind, "spaces") for each in draft.folders if not (varied and each.shipped_as))
        picture = entry.get("picture") or (deck and deck.emblem) or next(filter(None, by_kind), None)
        if not (picture or own):
            picture = _borrowed_picture(board, at, rule_set, stock)
        name = deck.name if deck and space.kind == "card" and "name" not in entry else name
        texts = entry.get("text") or ("",)
        spaces.append(SpaceLook(name, picture, texts[0], texts[1:]))
    art = ({} if own else stock(rule_set).art) | dict(top["art"])
    if not own and "card-face" in art and not _suits(art["card-face"], draft, stock):
        del art["card-face"]
    fonts = {f"{use}_font": _font(font) for use, font in top["fonts"].items()}
    return Theme(
        source=source,
        name=top.get("name", ""),
        rule_set=rule_set,
        board=board,
        spaces=tuple(spaces),
        groups=_groups(draft, board, tokens),
        decks=decks,
        tokens=tokens,
        about=top.get("about", ""),
        adults=top.get("adults", False),
        currency=_currency(top.get("currency", "$")),
        house_rules=_house_rules(draft),
        words=dict(top["words"]),
        colours=Colours(**top["colours"]),
        art=art,
        sounds=dict(top["sounds"]),
        **fonts,
    )


def _font(font: str | Asset) -> Font:
    return Font(font) if isinstance(font, str) else Font(font.path.stem, font)


def _currency(written: str) -> str:
    """`CHF` stands apart from its amount."""
    return f"{written} " if len(written) > 1 and written.isalpha() else written


def _tokens(draft: Draft) -> tuple[Token, ...]:
    tokens: dict[str, Token] = {}
    for entry in draft.tokens:
        if entry.lacks("name"):
            draft.report.mistake(entry.place, "This token has no name. Add 'name: ...'.")
        elif "name" in entry:
            token = Token(entry["name"], entry.get("about", ""), entry.get("colour", ""), entry.get("picture"))
            if tokens.setdefault(loosely(token.name), token) is not token:
                draft.report.mistake(entry.place, f"Two tokens are called {quoted(token.name)}. Rename one.")
    if len(draft.tokens) == 1:
        draft.report.mistake(
            draft.top.at("tokens"), "This list replaces all the tokens, and a game needs two. Add more."
        )
    return tuple(tokens.values())


def _groups(draft: Draft, board: Board, tokens: tuple[Token, ...]) -> dict[str, GroupLook]:
    owners = {token.name: token for token in tokens} if draft.rules.game == "bars" else {}
    chosen = [group.get("colour") for name, group in draft.groups.items() if name in board.groups]
    spare = spare_colours(filter(None, chosen + [token.colour for token in owners.values()]))
    groups = {}
    for name in board.groups:
        if name in owners:
            groups[name] = GroupLook(name, owners[name].colour or next(spare))
        else:
            entry: dict[str, str] = draft.groups.get(name) or {}
            plain = _PLAIN_GROUPS.get(name, GroupLook(titled(name), ""))
            groups[name] = GroupLook(entry.get("name", plain.name), entry.get("colour") or plain.colour or next(spare))
    return groups


def _deck(draft: Draft, name: str, number: int, stock: Callable[[str], Theme] | None) -> DeckLook:
    entry = draft.decks[name]
    colour, emblem, back = _DECK_COLOURS[number % len(_DECK_COLOURS)], entry.get("picture"), entry.get("back")
    face = entry.get("face")
    if stock and not (emblem and back):
        decks = stock(draft.rules.name).decks
        like = decks.get(name) or list(decks.values())[number % len(decks)]
        face = face or (None if back else like.face)  # A borrowed back brings the face that matches it.
        emblem, back = emblem or like.emblem, back or like.back
    if stock and face and not _suits(face, draft, stock, entry.get("colour")):
        face = None
    texts = tuple(card.get("text", "") for card in entry.get("cards", ()))
    return DeckLook(draft.deck_name(name), entry.get("colour", colour), texts, emblem, back, face)


def _suits(frame: Asset, draft: Draft, stock: Callable[[str], Theme], colour: str | None = None) -> bool:
    """A shipped card frame was drawn for light paper or for dark, and a deck's for that deck's colour."""
    if not (frame.home and frame.is_shipped):
        return True
    home, paper = stock(frame.home), Colours(**draft.top["colours"]).paper
    drawn_for = (deck.colour for deck in home.decks.values() if deck.face == frame)
    return contrast(paper, home.colours.paper) < 2 and (not colour or any(are_alike(colour, c) for c in drawn_for))


def _borrowed_picture(board: Board, at: int, rule_set: str, stock: Callable[[str], Theme]) -> Asset | None:
    """That of a space of the same kind, about as far round a shipped board."""
    kind = board.spaces[at].kind
    for name in (rule_set, *RULE_SETS) if kind else ():
        theme, alike = stock(name), board.of_kind(kind)
        if theirs := theme.board.of_kind(kind):
            return theme.spaces[theirs[alike.index(at) * len(theirs) // len(alike)]].picture
    return None


def _house_rules(draft: Draft) -> dict[str, Value]:
    written, rules = draft.top["rules"], draft.rules
    for name in sorted(written, key=lambda name: bool(OPTIONS[name].tunes)):
        try:
            rules = with_choices(rules, {name: written[name]})
        except RuleError as error:
            draft.report.mistake(written.at(name), str(error))
    before = in_force(draft.rules)
    return {name: _as_choice(name, value) for name, value in in_force(rules).items() if value != before[name]}


def _as_choice(name: str, value: Value) -> Value:
    """A count of 0 is chosen by `off`."""
    within = OPTIONS[name].within
    return "off" if within and value == 0 and within[0] else value
