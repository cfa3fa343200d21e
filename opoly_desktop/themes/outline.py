"""Where each thing is written in a theme's file. What was only inherited is written in when it is asked for."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ruamel.yaml.comments import CommentedMap, CommentedSeq

from opoly_desktop.errors import InputError
from opoly_desktop.games.track.board import Card
from opoly_desktop.themes import figures
from opoly_desktop.themes.draft import Draft
from opoly_desktop.themes.effects import write_effect
from opoly_desktop.themes.files import loosely
from opoly_desktop.themes.keys import identifier
from opoly_desktop.themes.model import Asset, Theme
from opoly_desktop.themes.rewriting import on_one_line, scalar
from opoly_desktop.themes.shapes import spelt, tidy

Folding = Callable[[str], str]


def _key(mapping: Any, key: str, fold: Folding = spelt) -> str:
    """As the file has it, in whatever case."""
    return next((written for written in mapping if fold(written) == fold(key)), scalar(key))


def _get(mapping: Any, key: str) -> Any:
    return mapping.get(_key(mapping, key)) if isinstance(mapping, dict) else None


def put(mapping: Any, key: str, value: object, fold: Folding = spelt) -> None:
    mapping[_key(mapping, key, fold)] = scalar(tidy(str(value)))


def put_text(mapping: Any, key: str, texts: Sequence[str], number: int, text: str) -> None:
    """Changes, adds or, if it is empty, takes away one of some texts. A list that is there keeps its comments."""
    written = _get(mapping, key)
    is_own = isinstance(written, CommentedSeq) and len(written) == len(texts) and not written.anchor.value
    items = written if is_own else CommentedSeq(map(scalar, texts))  # One with an anchor may be another space's too.
    if text and number < len(items):
        items[number] = scalar(text)
    elif text:
        items.append(scalar(text))
    elif number < len(items):
        del items[number]
    mapping[_key(mapping, key)] = items if len(items) > 1 else next(iter(items), scalar(""))


def take_out(mapping: Any, key: str) -> None:
    mapping.pop(_key(mapping, key), None)


def section(mapping: Any, key: str, fold: Folding = spelt, empty: Any = None) -> Any:
    """What is under a key, made if need be."""
    written = _key(mapping, key, fold)
    if not mapping.get(written):
        mapping[written] = CommentedMap() if empty is None else empty
    return mapping[written]


def opened(holder: Any, key: Any, short: str) -> Any:
    """An entry as a mapping, if it was written as a bare text."""
    if isinstance(holder[key], str):
        holder[key] = on_one_line({short: holder[key]})
    return holder[key]


def _written_card(card: Card, text: str) -> Any:
    values: dict[str, object] = {"effect": write_effect(card.effect), "text": text, "drink": "true" * card.drink}
    return on_one_line({key: value for key, value in values.items() if value})


class Outline:
    def __init__(self, top: CommentedMap, theme: Theme, draft: Draft) -> None:
        self.top = top
        self.theme = theme
        self.draft = draft

    def space(self, at: int) -> Any:
        """The entry that has the last word on a space."""
        written = self.draft.written_as.get(("spaces", at))
        if written is None and (board := _get(self.top, "board")):
            return board[at]
        return section(section(self.top, "spaces"), written or str(at), tidy, on_one_line({}))

    def rename_space(self, at: int, name: str) -> None:
        """It keeps its picture, and the cards that name it still lead there."""
        old, written = self.theme.spaces[at], self.draft.written_as
        for holder, key in self._effects():
            if loosely(holder[key]) == loosely(f"advance to {old.name}") and old.name != str(at):
                holder[key] = f"advance to {at}"
        if ("rename", at) in written or not (("spaces", at) in written or _get(self.top, "board")):
            put(section(self.top, "rename"), written.get(("rename", at), str(at)), name, tidy)
        else:
            put(self.space(at), "name", name)
        if file := self._own_file(self.draft.spaces[at].get("picture")):
            put(self.space(at), "picture", file)

    def set_price(self, at: int, price: int) -> None:
        space, entry = self.theme.board.spaces[at], self.space(at)
        if not (space.price or space.amount):
            raise InputError(f"{self.theme.spaces[at].name} has no price.")
        put(entry, "price" if space.price else "amount", price)
        if _get(entry, "rents") and space.kind != "utility" and price != space.price:
            rents = figures.scaled(space.rents, price / space.price, self.draft.rules)
            entry[_key(entry, "rents")] = on_one_line([*rents])

    def group(self, group: str) -> Any:
        if any(self.theme.board.spaces[at].kind == "bar" for at in self.theme.board.groups.get(group, ())):
            return self.token([token.name for token in self.theme.tokens].index(group))
        groups = section(self.top, "groups")
        section(groups, group, identifier, on_one_line({}))
        return opened(groups, _key(groups, group, identifier), "colour")

    def deck(self, deck: str) -> Any:
        return section(section(self.top, "decks"), deck, identifier)

    def card(self, deck: str, number: int) -> tuple[Any, int]:
        """The list that holds a card, and its index there."""
        entry, cards = self.deck(deck), self.theme.board.decks[deck]
        more = _get(entry, "more_cards") or ()
        if number >= (first_added := len(cards) - len(more)):
            return more, number - first_added
        inherited = CommentedSeq(map(_written_card, cards[:first_added], self.theme.decks[deck].texts))
        return section(entry, "cards", empty=inherited), number

    def add_card(self, deck: str, card: Any) -> None:
        entry = self.deck(deck)
        key = "cards" if _get(entry, "cards") and not _get(entry, "more_cards") else "more_cards"
        section(entry, key, empty=CommentedSeq()).append(card)

    def remove_card(self, deck: str, number: int) -> None:
        if len(self.theme.board.decks[deck]) == 1:
            raise InputError("A deck needs at least one card.")
        cards, index = self.card(deck, number)
        del cards[index]
        entry = self.deck(deck)
        if not cards:  # A list is never empty: without its first cards, a deck is those that were added.
            more = entry.pop(_key(entry, "more_cards"))
            if more:
                entry[_key(entry, "cards")] = more

    def tokens(self) -> Any:
        return section(self.top, "tokens", empty=CommentedSeq(scalar(token.name) for token in self.theme.tokens))

    def token(self, number: int) -> Any:
        return opened(self.tokens(), number, "name")

    def rename_token(self, number: int, name: str) -> None:
        """It keeps its picture and its bars."""
        old, entry = self.theme.tokens[number], self.token(number)
        put(entry, "name", name)
        if loosely(old.name) in self.draft.inherited_tokens and not _get(entry, "was"):
            put(entry, "was", old.name)
        if file := self._own_file(old.picture):
            put(entry, "picture", file)
        for space in self._spaces():
            if loosely(_get(space, "owner") or "") == loosely(old.name):
                put(space, "owner", name)

    def _own_file(self, picture: Asset | None) -> str:
        return picture.file if picture and picture.home == self.draft.folders[0].home else ""

    def _spaces(self) -> list[Any]:
        return [*(_get(self.top, "board") or ()), *(_get(self.top, "spaces") or {}).values()]

    def _effects(self) -> Iterator[tuple[Any, Any]]:
        """Each effect that the file gives, as what holds it and its key there."""
        decks = (_get(self.top, "decks") or {}).values()
        for entries in self._spaces(), *(_get(deck, key) or () for deck in decks for key in ("cards", "more_cards")):
            for index, entry in enumerate(entries):
                if _get(entry, "effect"):
                    yield entry, _key(entry, "effect")
                elif isinstance(entry, str):
                    yield entries, index
