"""From a draft to the board that the rules play, with every mistake in its figures."""

from dataclasses import replace
from typing import Any

from opoly_desktop.errors import did_you_mean
from opoly_desktop.games.track.board import DEED_KINDS, JAIL_KINDS, Board, Card, Effect, Space
from opoly_desktop.themes import figures, limits
from opoly_desktop.themes.draft import NEEDED_SPACES, Draft, kind_of
from opoly_desktop.themes.effects import PHRASES, write_effect
from opoly_desktop.themes.files import loosely
from opoly_desktop.themes.keys import KINDS, SPIN_DECKS, identifier
from opoly_desktop.themes.problems import quoted
from opoly_desktop.themes.shapes import Entry

_EXAMPLES = {"name": "Mill Lane", "price": "100", "amount": "100", "effect": "collect 50"}
_LOTTO_STAKE, _LOTTO_PAYS = 100, 5


def make_board(draft: Draft) -> Board:
    """Whatever is wrong is reported and filled with something harmless, so that checking can go on."""
    return _Maker(draft).board()


class _Maker:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.rules = draft.rules
        self.mistake = draft.report.mistake
        self.kinds = [kind_of(space) for space in draft.spaces]

    def board(self) -> Board:
        self._check_layout()
        spaces = [self._space(entry) for entry in self.draft.spaces]
        used = {deck for space in spaces for deck in space.decks} | set(SPIN_DECKS if "spin" in self.kinds else ())
        decks = {name: self._deck(name, deck) for name, deck in self.draft.decks.items() if name in used}
        return Board(tuple(self._with_building(space, spaces) for space in spaces), decks)

    def _check_layout(self) -> None:
        spaces, kinds, place = self.draft.spaces, self.kinds, self.draft.top.at("board")
        fewest, most = limits.SPACES
        if len(spaces) < fewest:
            self.mistake(place, f"The board has {len(spaces)} spaces. It needs {fewest} to {most}: add some.")
        if kinds[0] not in ("start", ""):
            self.mistake(spaces[0].place, "The first space must be the start. Give it 'kind: start'.")
        for alike in ("start",), ("jail", "prison"):
            for at in [at for at, kind in enumerate(kinds) if kind in alike][1:]:
                self.mistake(spaces[at].at("kind"), f"A board has only one {kinds[at]}. Give this one another kind.")
        if self.rules.game == "board" and not {"lot", ""}.intersection(kinds):
            self.mistake(place, "The board has nothing to collect. Add lots, each with a name, a group and a price.")
        if "go-to-jail" in kinds and not self._has(JAIL_KINDS):
            self.mistake(spaces[kinds.index("go-to-jail")].place, "The board has no jail to go to. Add one.")
        missing = [deck for deck in SPIN_DECKS if deck not in self.draft.decks]
        if "spin" in kinds and self.rules.game == "bars" and missing:
            self.mistake(spaces[kinds.index("spin")].place, f"The bottle needs more decks. Add: {', '.join(missing)}.")

    def _has(self, kinds: tuple[str, ...]) -> bool:
        """A space that could not be read gets the benefit of the doubt."""
        return any(kind in self.kinds for kind in (*kinds, ""))

    def _space(self, entry: Entry) -> Space:
        kind = kind_of(entry)
        if not kind or not self._has_right_keys(entry, kind):
            return Space("")
        values: dict[str, Any] = {key: entry[key] for key in ("price", "amount", "wins_on", "pays") if key in entry}
        if kind in DEED_KINDS:
            values["group"] = self._group(entry) if kind == "lot" else kind
            values["rents"] = self._rents(entry, kind)
        elif kind == "bar":
            values["group"] = self._owner(entry)
        elif kind == "lotto":
            values = {"amount": _LOTTO_STAKE, "pays": _LOTTO_PAYS} | values
        elif kind == "task":
            values["card"] = self._card(entry)
            if values["card"].effect.kind == "jail-card":
                self.mistake(entry.at("effect"), "A space cannot be kept as a jail card. Put that in a deck.")
        decks = tuple(self._deck_id(entry, key) for key in ("deck", "even", "odd") if key in entry)
        return Space(kind, decks=decks, **values)

    def _has_right_keys(self, entry: Entry, name: str) -> bool:
        kind = KINDS[name]
        if self.rules.game not in kind.games:
            played = ", ".join(other for other, each in KINDS.items() if self.rules.game in each.games)
            self.mistake(entry.at("kind"), f"The {self.rules.name} rules have no {name} spaces. They have: {played}.")
            return False
        strangers = [key for key in entry if key not in ("kind", "name", "picture", *kind.needs, *kind.may_have)]
        for key in strangers:
            owners = " or ".join(other for other, each in KINDS.items() if key in each.needs + each.may_have)
            self.mistake(entry.at(key), f"A {name} space has no {key}. Take it out, or make the kind {owners}.")
        for key in kind.needs if not strangers else ():
            if entry.lacks(key):
                self.mistake(entry.place, f"This {name} space has no {key}. Add '{key}: {_EXAMPLES.get(key, '...')}'.")
        return not strangers

    def _group(self, entry: Entry) -> str:
        if "group" not in entry:
            return ""
        groups = {name: group for name, group in self.draft.groups.items() if name not in DEED_KINDS[1:]}
        wanted = identifier(entry["group"])
        by_name = (name for name, group in groups.items() if identifier(group.get("name", "")) == wanted)
        if found := wanted if wanted in groups else next(by_name, ""):
            return found
        hint = did_you_mean(wanted, groups) or " Add it under 'groups:', with a colour."
        self.mistake(entry.at("group"), f"There is no group of lots called {quoted(entry['group'])}.{hint}")
        return ""

    def _owner(self, entry: Entry) -> str:
        names: list[str] = [token["name"] for token in self.draft.tokens if "name" in token]
        found = next((name for name in names if loosely(name) == loosely(entry.get("owner", ""))), "")
        if "owner" in entry and not found:
            hint = did_you_mean(entry["owner"], names) or " Add it under 'tokens:', or give the bar another owner."
            self.mistake(entry.at("owner"), f"There is no token {quoted(entry['owner'])} to own a bar.{hint}")
        return found

    def _deck_id(self, entry: Entry, key: str) -> str:
        decks, wanted = self.draft.decks, identifier(entry[key])
        by_name = (name for name in decks if identifier(self.draft.deck_name(name)) == wanted)
        found = wanted if wanted in decks else next(by_name, "")
        if not found:
            hint = did_you_mean(wanted, decks) or " Add it under 'decks:', with its cards."
            self.mistake(entry.at(key), f"There is no deck {quoted(entry[key])}.{hint}")
        return found

    def _rents(self, entry: Entry, kind: str) -> tuple[int, ...]:
        price, count = entry.get("price", 1), self.kinds.count(kind)
        if kind == "lot":
            derived = figures.lot_rents(price, self.rules)
        elif kind == "transport":
            derived = figures.transport_rents(price, count, self.rules)
        else:
            derived = figures.utility_multiples(count, self.rules)
        rents: tuple[int, ...] = entry.get("rents", derived)
        if len(rents) == len(derived) or (kind != "lot" and len(rents) > count):
            return rents[: len(derived)]
        if entry.at("rents").file == self.draft.top.place.file:
            message = f"This {kind} needs {len(derived)} rents, not {len(rents)}. Write them like {list(derived)}"
            self.mistake(entry.at("rents"), f"{message}, or leave them out.")
        return derived

    def _with_building(self, space: Space, spaces: list[Space]) -> Space:
        if space.kind != "lot" or not space.group or not self.rules.houses:
            return space
        prices = [other.price for other in spaces if other.group == space.group]
        cost = self.draft.groups[space.group].get("building") or figures.building_cost(prices, self.rules)
        return replace(space, building=cost)

    def _deck(self, name: str, deck: Entry) -> tuple[Card, ...]:
        cards = tuple(self._card(card) for card in deck.get("cards", ()))
        if deck.lacks("cards") or deck.get("cards") == []:
            self.mistake(deck.place, f"The deck {quoted(name)} has no cards for this board. List some under 'cards:'.")
        for card in deck.get("cards", ()):
            if card.lacks("effect"):
                self.mistake(card.place, "This card has no effect. Add one, such as 'effect: collect 50'.")
        return cards

    def _card(self, entry: Entry) -> Card:
        effect, place = entry.get("effect", Effect("collect", (0,))), entry.at("effect")
        needed = NEEDED_SPACES.get(effect.kind)
        if self.rules.game not in PHRASES[effect.kind].games:
            self.mistake(
                place, f"The {self.rules.name} rules cannot play '{write_effect(effect)}'. Choose another effect."
            )
        elif needed and not self._has(needed):
            self.mistake(
                place, f"'{write_effect(effect)}' needs a {needed[0]} on the board. Add one, or change the card."
            )
        elif effect.kind == "back" and effect.numbers[0] >= len(self.kinds):
            self.mistake(place, f"'{write_effect(effect)}' is a whole lap or more. Go back fewer spaces.")
        return Card(effect, entry.get("drink", False))
