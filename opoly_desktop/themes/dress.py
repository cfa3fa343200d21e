"""Changes the look of a game in play. Its board and its rules stay as they are."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count, cycle

from opoly_desktop.games.rules import RULE_SETS
from opoly_desktop.games.track.board import JAIL_KINDS, Board, Card, Effect
from opoly_desktop.themes.keys import KINDS
from opoly_desktop.themes.model import DeckLook, SpaceLook, Theme


def fits(theme: Theme, other: Theme) -> bool:
    """Whether both have the same deeds in the same places and groups, whatever their names and prices."""
    return RULE_SETS[theme.rule_set].game == RULE_SETS[other.rule_set].game and _plan(theme.board) == _plan(other.board)


def _plan(board: Board) -> list[tuple[str, tuple[int, ...]] | None]:
    return [(space.kind, board.groups[space.group]) if space.group else None for space in board.spaces]


def dress(current: Theme, look: Theme) -> Theme:
    """The board of `current` in the names, art and words of a `look` that `fits`.

    Nothing of the old look remains. A card whose effect the new theme has no story for shows its effect alone.
    """
    board = current.board
    decks = {name: _deck(board, name, look) for name in board.decks}
    return replace(
        look,
        rule_set=current.rule_set,
        house_rules=current.house_rules,
        board=board,
        spaces=tuple(_space(board, at, look, decks) for at in range(board.size)),
        groups={name: look.groups[look.board.spaces[spaces[0]].group] for name, spaces in board.groups.items()},
        decks=decks,
    )


def new_tokens(current: Theme, look: Theme, held: Sequence[str]) -> list[str]:
    """For each token held, one of the look's: the owner of the same bars, the same token, or else a spare one."""
    names = [token.name for token in look.tokens]
    heirs = {name: name for name in names} | {
        current.board.spaces[at].group: look.board.spaces[at].group for at in current.board.of_kind("bar")
    }
    for token, name in zip(current.tokens, names, strict=False):  # So that switching back returns the same one.
        if token.name in held and name not in (heirs.get(other) for other in held):
            heirs.setdefault(token.name, name)
    kept = {heirs[name] for name in held if name in heirs}
    spare = (name for name in chain(names, (f"Pawn {number}" for number in count(1))) if name not in kept)
    return [heirs.get(name) or next(spare) for name in held]


def _counterpart(board: Board, deck: str, other: Board) -> str | None:
    """The other board's deck of that id, or else the one that is drawn in the same place."""
    if deck in other.decks:
        return deck
    for ours, theirs in zip(board.spaces, other.spaces, strict=True):
        if deck in ours.decks and len(ours.decks) == len(theirs.decks):
            return theirs.decks[ours.decks.index(deck)]
    return next((name for name in other.decks if name not in board.decks), next(iter(other.decks), None))


def _deck(board: Board, name: str, look: Theme) -> DeckLook:
    cards, theirs = board.decks[name], _counterpart(board, name, look.board)
    if theirs is None:
        return DeckLook("Cards", look.colours.accent, ("",) * len(cards))
    stories: dict[Card, list[str]] = {}
    for card, text in zip(look.board.decks[theirs], look.decks[theirs].texts, strict=False):
        if _means_the_same(card.effect, board, look.board):
            stories.setdefault(card, []).append(text)
    unused = {card: cycle(texts) for card, texts in stories.items()}
    return replace(look.decks[theirs], texts=tuple(next(unused[card]) if card in unused else "" for card in cards))


def _means_the_same(effect: Effect, board: Board, other: Board) -> bool:
    return effect.kind != "advance" or board.spaces[effect.numbers[0]].kind == other.spaces[effect.numbers[0]].kind


def _space(board: Board, at: int, look: Theme, decks: dict[str, DeckLook]) -> SpaceLook:
    space, theirs = board.spaces[at], look.board.spaces
    drawn = tuple(_counterpart(board, deck, look.board) for deck in space.decks)
    alike = [
        other
        for other in look.board.of_kind(*JAIL_KINDS if space.kind in JAIL_KINDS else (space.kind,))
        if theirs[other].decks == drawn and _terms(theirs[other].card) == _terms(space.card)
    ]
    if at in alike:
        return look.spaces[at]
    if space.kind == "card":
        return SpaceLook(decks[space.decks[0]].name, decks[space.decks[0]].emblem)
    if alike:
        return look.spaces[min(alike, key=lambda other: (abs(theirs[other].amount - space.amount), abs(other - at)))]
    if space.kind == theirs[at].kind == "task":
        return replace(look.spaces[at], text="", later_texts=())
    return SpaceLook(look.words.get(space.kind, KINDS[space.kind].name or space.kind).title())


def _terms(card: Card | None) -> Card | None:
    """What a story hangs on. A task asks the same whatever it pays."""
    return card._replace(effect=Effect("task")) if card and card.effect.kind == "task" else card
