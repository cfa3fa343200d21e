"""Warnings: what would spoil a game, though it can be played."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise
from pathlib import Path, PurePosixPath

from opoly_desktop.errors import did_you_mean
from opoly_desktop.games.track.board import Effect
from opoly_desktop.themes.draft import Draft
from opoly_desktop.themes.files import before_copying, loosely
from opoly_desktop.themes.folder import ART, MAIN_FILES, PICTURES
from opoly_desktop.themes.keys import WORD_KEYS
from opoly_desktop.themes.loading import load
from opoly_desktop.themes.media import assets
from opoly_desktop.themes.model import Theme
from opoly_desktop.themes.palette import are_alike, contrast
from opoly_desktop.themes.problems import Place, Problem, quoted
from opoly_desktop.themes.sources import locate

LONGEST_WORD, LONGEST_NAME, LONGEST_STORY = 14, 28, 160
_FEWEST_TOKENS = 4
_MOST_UNUSED = 50
_EDITORS_COPY = re.compile(r".*-(copy|removed)-\d+\.\w+")
"""A photograph that was replaced or removed in the editor stays, for undo and for saved games."""
_LEAST_CONTRAST = 4.5

Advice = Iterator[tuple[list[Place], str]]
"""Each warning, with the places that bring it about. It is given at the first that is in the theme's own files."""


def check(source: str | Path) -> tuple[Theme, tuple[Problem, ...]]:
    """The theme and its warnings. Unlike `load_theme`, it draws each picture. Raises `ThemeError`."""
    theme, draft = load(*locate(source), thorough=True)
    inherited = {folder.main_shown for folder in draft.folders[1:]} | {""}
    for adviser in _names, _colours, _figures, _stories, _loops, _unused:
        for places, message in adviser(theme, draft):
            if place := next((place for place in places if place.file not in inherited), None):
                draft.report.warn(place, message)
    return theme, draft.report.in_order()


def _names(theme: Theme, draft: Draft) -> Advice:
    deeds: dict[str, int] = {}
    for at, (look, entry) in enumerate(zip(theme.spaces, draft.spaces, strict=True)):
        name, place = look.name, entry.at("name")
        if len(name) > LONGEST_NAME or any(len(word) > LONGEST_WORD for word in re.split("[ -]", name)):
            most = f"{LONGEST_NAME} characters, and {LONGEST_WORD} to a word"
            yield [place], f"{quoted(name)} is too long to read on the board. Keep to {most}."
        if at in theme.board.deeds and (first := deeds.setdefault(name.casefold(), at)) != at:
            yield (
                [place, draft.spaces[first].at("name")],
                f"Spaces {first} and {at} are both {quoted(name)}. Rename one.",
            )


def _colours(theme: Theme, draft: Draft) -> Advice:
    groups = [(name, group.colour, draft.groups.get(name)) for name, group in theme.groups.items()]
    tokens = [(token.get("name"), token.get("colour"), token) for token in draft.tokens]
    for what, coloured in ("groups", groups), ("tokens", tokens):
        chosen = [(name, colour, entry.at("colour")) for name, colour, entry in coloured if entry and colour]
        for (first, a, first_place), (second, b, second_place) in combinations(chosen, 2):
            if are_alike(a, b):
                message = f"The colours of the {what} {first} and {second} are too alike to tell apart. Change one."
                yield [second_place, first_place], message
    written = draft.top["colours"]
    for text, ground in ("ink", "paper"), ("chalk", "panel"), ("chalk", "table"):
        if contrast(getattr(theme.colours, text), getattr(theme.colours, ground)) < _LEAST_CONTRAST:
            message = f"The colours {text} and {ground} are too alike to read. Make one lighter and the other darker."
            yield [written.at(text), written.at(ground)], message


def _figures(theme: Theme, draft: Draft) -> Advice:
    rules = theme.rules()
    if len(theme.tokens) < _FEWEST_TOKENS:
        yield [draft.top.at("tokens")], f"These are all the tokens, so only {len(theme.tokens)} can play. Add more."
    for at in theme.board.deeds:
        space, entry, name = theme.board.spaces[at], draft.spaces[at], quoted(theme.spaces[at].name)
        if space.price > rules.start_cash:
            message = f"{name} costs more than the {rules.start_cash:,} that a player starts with."
            yield [entry.at("price")], f"{message} Lower the price, or raise the starting cash in the house rules."
        if any(later < earlier for earlier, later in pairwise(space.rents)):
            yield [entry.at("rents")], f"The rents of {name} go down. Put them in rising order."


def _stories(theme: Theme, draft: Draft) -> Advice:
    for card in draft.cards():
        written, place = card.get("text", ""), card.at("text")
        texts = (written,) if isinstance(written, str) else written  # A task space may have several.
        kind = card.get("effect", Effect("")).kind
        gaps = [*WORD_KEYS.keys, "start", "rest", *["space"] * (kind == "advance")]
        if any(len(text) > LONGEST_STORY for text in texts):
            yield [place], f"This text is too long to read on a card. Keep to {LONGEST_STORY} characters."
        if kind == "task" and not any(texts):
            yield [place], "This task does not say what to do. Give it a text."
        for gap in re.findall(r"\{(\w+)\}", " ".join(texts)):
            if gap.lower() not in gaps:
                hint = did_you_mean(gap, gaps) or " Write the word itself."
                yield [place], f"{{{gap}}} stands for nothing here, and would be shown as it is.{hint}"


def _loops(theme: Theme, draft: Draft) -> Advice:
    """A card loops if where it sends a player can, card by card, send them back to draw it again."""
    board = theme.board
    leads: dict[int, list[tuple[int, Place]]] = {}
    for at, space in enumerate(board.spaces):
        decks = space.decks if space.kind in ("card", "fate") else ()
        for card in (
            [draft.spaces[at]] if space.card else [card for deck in decks for card in draft.decks[deck]["cards"]]
        ):
            kind, numbers = card["effect"]
            if kind in ("advance", "back"):
                to = numbers[0] if kind == "advance" else (at - numbers[0]) % board.size
                leads.setdefault(at, []).append((to, card.at("effect")))
    reaches = {at: {to for to, _ in moves} for at, moves in leads.items()}
    for via in leads:
        for reached in reaches.values():
            reached |= reaches[via] if via in reached else set()
    for at, moves in leads.items():
        for to, place in moves:
            if at in reaches.get(to, ()):
                message = f"A card can loop: from space {at} it leads to space {to}, where it can come round again."
                yield [place, draft.spaces[at].place], f"{message} Send the player somewhere else."


def _unused(theme: Theme, draft: Draft) -> Advice:
    for what, written, used in ("group", draft.groups, theme.groups), ("deck", draft.decks, theme.decks):
        for name in written.keys() - used.keys():
            hint = did_you_mean(name, used) or " Give it to a space, or take it out."
            yield [written[name].place], f"No space has the {what} {quoted(name)}.{hint}"
    folder = draft.folders[0]
    if folder.shipped_as or folder.main.name.lower() not in MAIN_FILES:
        return
    names = [*(each.name for each in theme.spaces), *(each.name for each in theme.tokens), *theme.decks, *ART]
    pictured = [*((each.name, each.picture) for each in theme.spaces), *theme.art.items()]
    pictured += ((each.name, each.picture) for each in theme.tokens)
    in_use = {loosely(name): (name, asset) for name, asset in pictured if asset and asset.home == folder.home}
    shown = folder.asked_for | {asset.file for asset in assets(theme) if asset.home == folder.home}
    shown |= set(filter(_EDITORS_COPY.fullmatch, folder.files))
    for file in [file for file in folder.files if file.lower().endswith(PICTURES) and file not in shown][:_MOST_UNUSED]:
        stem = before_copying(PurePosixPath(file).stem)
        if winner := in_use.get(loosely(stem)):
            name, picture = winner
            message = f"{quoted(name)} shows {picture.file} instead. Remove the one that you do not want."
        else:
            message = f"Nothing uses this picture.{did_you_mean(stem, names) or ' Name it after a space or a token.'}"
        yield [Place(str(folder.shown / file), 0)], message
