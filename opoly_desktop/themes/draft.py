"""A theme's entries, laid over those of the themes that it extends."""

from contextlib import suppress
from itertools import cycle

from opoly_desktop.errors import InputError, did_you_mean
from opoly_desktop.games.rules import RULE_SETS, Rules
from opoly_desktop.games.track.board import JAIL_KINDS, Effect
from opoly_desktop.themes import figures
from opoly_desktop.themes.effects import find_space, parse_effect
from opoly_desktop.themes.files import loosely
from opoly_desktop.themes.folder import ART, SOUNDS, Folder
from opoly_desktop.themes.keys import KINDS, SOUND_NAMES, identifier
from opoly_desktop.themes.likeness import likeness
from opoly_desktop.themes.model import WORDS, Asset
from opoly_desktop.themes.problems import Place, Report, quoted
from opoly_desktop.themes.shapes import Entry

_SINGLE = ("name", "about", "rule_set", "adults", "currency", "board", "tokens")
_MERGED = ("words", "colours", "fonts", "art", "sounds", "rules")
NEEDED_SPACES = {
    "next-transport": ("transport",),
    "next-utility": ("utility",),
    "go-to-jail": JAIL_KINDS,
    "jail-card": JAIL_KINDS,
}
"""The effects that mean nothing without a space of one of these kinds."""


def kind_of(space: Entry) -> str:
    """Nothing, if it was written wrongly."""
    return str(space.get("kind", "lot" if space.lacks("kind") else ""))


def titled(key: str) -> str:
    return key.replace("-", " ").title()


class Draft:
    """Once a theme is laid, each `effect` in it is an `Effect`, and each picture named after something is filled in."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.folders: list[Folder] = []
        """The last one laid comes first."""
        self.top = Entry(Place(""))
        self.top.update({key: Entry(Place("")) for key in _MERGED}, board=[], tokens=[])
        self.groups: dict[str, Entry] = {}
        self.decks: dict[str, Entry] = {}
        self.written_as: dict[tuple[str, int], str] = {}
        """For the editor: the key that the last theme has for a space, under `rename` or `spaces`."""
        self.inherited_tokens: dict[str, Entry] = {}
        self._shipped_places: dict[int, tuple[str, str]] = {}
        """The name and the group of each lot, as the shipped theme underneath has them."""
        self._shipped_bars: dict[int, tuple[str, str]] = {}
        """Likewise the name and the owner of each bar."""

    @property
    def spaces(self) -> list[Entry]:
        return self.top["board"]  # type: ignore[no-any-return]

    @property
    def tokens(self) -> list[Entry]:
        return self.top["tokens"]  # type: ignore[no-any-return]

    @property
    def rules(self) -> Rules:
        return RULE_SETS[self.top.get("rule_set", "classic")]

    def names(self) -> list[str]:
        return [self._name(space) for space in self.spaces]

    def deck_name(self, deck: str) -> str:
        return str(self.decks[deck].get("name", titled(deck))) if deck in self.decks else titled(deck)

    def _name(self, space: Entry) -> str:
        if "name" in space:
            return str(space["name"])
        kind = kind_of(space)
        return self.deck_name(identifier(space.get("deck", ""))) if kind == "card" else KINDS[kind or "lot"].name

    def lay(self, written: Entry, folder: Folder) -> None:
        self.folders.insert(0, folder)
        old_spaces, old_names, old_tokens = self.spaces, self.names(), self.tokens
        self._lay_settings(written)
        self._lay_tokens(written, old_tokens)
        if "board" in written:
            self._point_cards_at_new_board(old_spaces, old_names)
        names_before = self.names()
        self._lay_groups_and_decks(written)
        self._change_spaces(written, names_before)
        self._read_effects(names_before)
        self._find_files(written, folder)
        if folder.shipped_as:
            lots = ((at, space) for at, space in enumerate(self.spaces) if kind_of(space) == "lot")
            self._shipped_places = {at: (space["name"], space["group"]) for at, space in lots}
            bars = ((at, space) for at, space in enumerate(self.spaces) if kind_of(space) == "bar")
            self._shipped_bars = {at: (space["name"], space["owner"]) for at, space in bars}
        elif "board" in written:
            self._shipped_places, self._shipped_bars = {}, {}
        elif shipped := next((each for each in self.folders if each.shipped_as), None):
            self._shed_shipped_places(shipped)
            self._shed_shipped_signs(shipped)

    def _shed_shipped_signs(self, shipped: Folder) -> None:
        """The Royal Oak is not a bulldog: it gets a sign that suits any bar. The Old Bulldog keeps its own."""
        names, seen = self.names(), set()
        for at, (name, owner) in self._shipped_bars.items():
            space, design = self.spaces[at], "-2" * (owner in seen)
            seen.add(owner)
            is_like = loosely(name.split()[-1]) in map(loosely, names[at].split())
            if not is_like and "picture" in space and space["picture"] == shipped.picture(name, "spaces"):
                space["picture"] = shipped.picture(f"bar-{owner}{design}", "spaces") or space["picture"]

    def _shed_shipped_places(self, shipped: Folder) -> None:
        """Bedminster is not three kippers, nor is it in The Docks: it gets a plain street, in the Brown group.

        Bedminster Bridge gets a bridge.
        """
        names = self.names()
        kept = {at for at, (name, _) in self._shipped_places.items() if loosely(names[at]) == loosely(name)}
        used = {self.spaces[at].get("picture") for at in kept}
        for (at, (name, old_group)), design in zip(self._shipped_places.items(), cycle(("", "-2", "-3"))):
            space = self.spaces[at]
            group = identifier(space.get("group", ""))
            if at not in kept and "picture" in space and space["picture"] == shipped.picture(name, "spaces"):
                streets = (shipped.picture(f"lot-{each}{design}", "spaces") for each in (group, old_group))
                drawings = likeness(names[at], shipped.home, used), *streets
                space["picture"] = next(filter(None, drawings), space["picture"])
                used.add(space["picture"])
        kept_groups = {identifier(self.spaces[at].get("group", "")) for at in kept}
        groups = {group for _, group in self._shipped_places.values()}
        for group in groups if groups - kept_groups else ():  # All or none, so that they are named alike.
            if self.groups[group].at("name").file == shipped.main_shown:
                self.groups[group].drop("name")

    def _lay_settings(self, written: Entry) -> None:
        top = self.top
        top.place = written.place
        top.drop("about")
        if written.get("rule_set", self.rules.name) != self.rules.name:
            top["rules"] = Entry(written.place)
        for word in written.get("words", {}).keys() & WORDS.keys():
            top["words"].drop(WORDS[word][1])
        for key in _MERGED:
            top[key].lay(written.get(key, Entry(written.place)))
        top.update({key: written[key] for key in _SINGLE if key in written})
        top.places.update(written.places)

    def _lay_tokens(self, written: Entry, old_tokens: list[Entry]) -> None:
        old = self.inherited_tokens = {loosely(token["name"]): token for token in old_tokens if "name" in token}
        if "tokens" not in written:
            return
        heirs: dict[str, str] = {}
        for token in self.tokens:
            was = loosely(token.get("was", token.get("name", "")))
            if was in old:
                heirs[was] = token.get("name", "")
                token.update({key: value for key, value in old[was].items() if key not in token})
            elif "was" in token:
                hint = did_you_mean(token["was"], (each["name"] for each in old.values())) or " Take `was` out."
                self.report.mistake(token.at("was"), f"The theme extended has no token {quoted(token['was'])}.{hint}")
        if "board" not in written:  # The bars of a character who has gone pass to a new one.
            newcomers = [
                token["name"] for token in self.tokens if "name" in token and token["name"] not in heirs.values()
            ]
            heirs |= dict(zip((name for name in old if name not in heirs), newcomers, strict=False))
            for space in self.spaces:
                if "owner" in space:
                    space["owner"] = heirs.get(loosely(space["owner"]), space["owner"])

    def _lay_groups_and_decks(self, written: Entry) -> None:
        for entries, key in (self.groups, "groups"), (self.decks, "decks"):
            table = written.get(key, Entry(written.place))
            for name, place in table.places.items():
                entry = entries.setdefault(name, Entry(place))
                entry.lay(table.get(name, Entry(place)))
                if more := entry.pop("more_cards", None):
                    entry.put("cards", entry.get("cards", []) + more, entry.at("more_cards"))

    def _point_cards_at_new_board(self, old_spaces: list[Entry], old_names: list[str]) -> None:
        kinds, names = [kind_of(space) for space in self.spaces], self.names()

        def successor(at: int) -> int | None:
            alike = [new for new, kind in enumerate(kinds) if kind == kind_of(old_spaces[at])]
            share = at * (len(kinds) - 1) / max(1, len(old_spaces) - 1)
            return min(alike, key=lambda new: (names[new] != old_names[at], abs(new - share)), default=None)

        def still_plays(card: Entry) -> bool:
            kind, numbers = card.get("effect", Effect(""))
            if kind == "advance":
                at = successor(numbers[0])
                card["effect"] = Effect(kind, (at or 0,))
                return at is not None
            return kind not in NEEDED_SPACES or any(needed in kinds for needed in NEEDED_SPACES[kind])

        for deck in self.decks.values():
            deck["cards"] = [card for card in deck.get("cards", ()) if still_plays(card)]

    def _change_spaces(self, written: Entry, names: list[str]) -> None:
        renamed: dict[int, Place] = {}
        self.written_as = {}
        for section in ("rename", "spaces") if self.spaces else ():
            table = written.get(section, Entry(written.place))
            for key, place in table.places.items():
                try:
                    at = find_space(key, names)
                except InputError as error:
                    self.report.mistake(place, str(error))
                    continue
                self.written_as[section, at] = key
                change = table.get(key, Entry(place))
                if isinstance(change, str):
                    change = Entry(place)
                    change.put("name", table[key], place)
                if "name" in change and renamed.setdefault(at, place) is not place:
                    self.report.mistake(place, f"Space {at} is also named on line {renamed[at].line}. Keep one.")
                self._change_space(at, change, place)

    def _change_space(self, at: int, change: Entry, place: Place) -> None:
        space = self.spaces[at]
        if change.get("kind", kind_of(space)) != kind_of(space):
            space = self.spaces[at] = Entry(place)
        old_price, price = space.get("price"), change.get("price")
        if old_price and price not in (None, old_price) and "rents" in space and kind_of(space) != "utility":
            space["rents"] = figures.scaled(space["rents"], change["price"] / old_price, self.rules)
        space.lay(change)

    def cards(self) -> list[Entry]:
        """Everything that has an effect: the cards, and the task spaces."""
        cards = [card for deck in self.decks.values() for card in deck.get("cards", ())]
        return cards + [space for space in self.spaces if kind_of(space) == "task"]

    def _read_effects(self, names_before: list[str]) -> None:
        """A card can name a space as it is called now, or as it was before this theme renamed it."""
        names = self.names()
        for card in self.cards():
            if isinstance(phrase := card.get("effect"), str):
                del card["effect"]
                try:
                    card["effect"] = parse_effect(phrase, names)
                except InputError as error:
                    with suppress(InputError):
                        card["effect"] = parse_effect(phrase, names_before)
                    if "effect" not in card and self.spaces:
                        self.report.mistake(card.at("effect"), str(error))

    def _find_files(self, written: Entry, folder: Folder) -> None:
        """A file that this theme names beats one named after the thing, which beats the one inherited."""

        def fill(entry: Entry, key: str, role: str, *names: str) -> None:
            if key in entry.places and entry.at(key).file == written.place.file:
                return
            folders = [folder] if key in entry else self.folders
            if found := next((hit for each in folders for name in names if (hit := each.picture(name, role))), None):
                entry[key] = found

        for space in self.spaces:
            if "name" in space:
                fill(space, "picture", "spaces", space["name"])
        for token in self.tokens:
            fill(token, "picture", "tokens", token.get("name", ""))
        for name, deck in self.decks.items():
            fill(deck, "picture", "decks", name, self.deck_name(name))
            for side in "back", "face":
                fill(deck, side, "decks", f"{name}-{side}", f"{self.deck_name(name)}-{side}")
        taken = {entry.get("picture") for entry in (*self.spaces, *self.tokens)}
        for name in ART:
            if folder.picture(name, "art") not in taken - {None}:  # A photograph of the Hotel is not a building.
                fill(self.top["art"], name, "art", name, name.replace("centre", "center"))
        for name in SOUND_NAMES:
            if name not in written.get("sounds", ()) and (files := folder.named(name, SOUNDS)):
                self.top["sounds"][name] = Asset(folder.home, files[0])
