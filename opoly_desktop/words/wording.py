"""Fills the gaps in a sentence from a theme."""

import re
from collections.abc import Iterable, Sequence

from opoly_desktop.engine import Reason
from opoly_desktop.games.track.board import Effect
from opoly_desktop.games.track.table import BANK, POT
from opoly_desktop.themes.model import WORDS, Theme

_GAP = re.compile(r"(\b[Aa] )?\{(\w+)\}")
_SHORT_NAME = 12
_OPEN_TASK = "The other players think up a challenge for you, and judge how you do."
_EFFECTS = {
    "collect": "Collect {amount}.",
    "pay": "Pay {amount}.",
    "pay-each": "Pay each player {amount}.",
    "collect-each": "Collect {amount} from each player.",
    "advance": "Advance to {space}.",
    "back": "Go back {steps}.",
    "next-transport": "Advance to the next {transport}. If it is owned, pay double.",
    "next-utility": "Advance to the next {utility}. If it is owned, roll and pay ten times the dice.",
    "go-to-jail": "Go straight to {jail}.",
    "jail-card": "Keep this card: it gets you out of {jail}.",
    "repairs": "Pay {amount} for each {house} and {limit} for each {hotel}.",
    "task": "Win {amount}, or pay {limit}.",
}


def abridged(name: str) -> list[str]:
    """Longest first: a name, and then fewer and fewer of its words, and of its first word's letters."""
    words = name.split()
    starts = [" ".join(words[:count]) for count in range(len(words) - 1, 0, -1)]
    starts += [word[:count] for word in words[:1] for count in range(len(word) - 1, 3, -1)]
    return [name, *(start + "…" for start in starts)]


def a_few(things: Sequence[str]) -> str:
    """The first two, and a count of any more."""
    more = len(things) - 2
    return listed([*things[:2], *[f"{more} more"] * (more > 0)])


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeio' else 'a'} {noun}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`Ann, Bob and Cy`."""
    *first, final = [*items] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or _plural(one)}"


def _plural(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


class Wording:
    """`Wording(theme, ["Ann"]).say("{player} built a {house}.", player=0)` is "Ann built a bale." on the ranch.

    Gaps are filled in one pass, so braces in a name stay as they are. `Reason` says what each fact means.
    """

    def __init__(self, theme: Theme, players: Sequence[str] = ()) -> None:
        self.theme = theme
        self.players = players
        self.words: dict[str, str] = {}
        for key, (plain, plural) in WORDS.items():
            self.words[key] = theme.words.get(key, plain)
            self.words[plural] = theme.words.get(plural, _plural(self.words[key]))
        for kind in ("start", "rest"):
            self.words[kind] = next((self.space(at) for at in theme.board.of_kind(kind)), f"the {kind} space")

    def say(self, template: str, **facts: object) -> str:
        def fill(gap: re.Match[str]) -> str:
            article, key = gap[1] or "", gap[2].lower()
            text = self._fact(key, facts[key]) if key in facts else self.words.get(key)
            if text is None:
                return gap[0]
            text = capital(text) if gap[2][0].isupper() else text
            return article[0] + with_article(text)[1:] if article and key in self.words else article + text

        return _GAP.sub(fill, template)

    def reason(self, reason: Reason) -> str:
        return self.say(reason.template, **reason.facts)

    def spoken(self, reason: Reason, to: int) -> str:
        """A computer's reason, as it is said to one player. Its verbs must suit "you" as well as a name."""
        template = reason.template.replace("{other}", "you") if reason.facts.get("other") == to else reason.template
        return f"“{capital(self.say(template, **reason.facts))}”"

    def _fact(self, key: str, value: object) -> str:
        if isinstance(value, int):
            if key in ("player", "other"):
                return self.account(value)
            if key in ("amount", "limit"):
                return self.money(value)
            if key == "space":
                return self.space(value)
        if key == "group" and value in self.theme.groups:
            return self.group(str(value))
        return str(value)

    def group(self, group: str) -> str:
        """A group that goes by its colour must not be taken for the player with the pawn of that colour."""
        name = self.theme.groups[group].name
        return f"{name} Set" if name in self.players and not self.is_of_bars(group) else name

    def is_of_bars(self, group: str) -> bool:
        """Such a group is named after the character who owns it."""
        board = self.theme.board
        return board.spaces[board.groups[group][0]].kind == "bar"

    def account(self, seat: int) -> str:
        if seat in (BANK, POT):
            return f"the {self.words['bank' if seat == BANK else 'pot']}"
        return self.players[seat]

    def short_name(self, seat: int) -> str:
        """A long name without its last words, unless it is a token's, or another player's begins the same way."""
        name = self.players[seat]
        if any(token.name == name for token in self.theme.tokens):
            return name
        while len(name) > _SHORT_NAME and len(name.split()) > 1:
            name = name.rsplit(None, 1)[0]
        shared = sum(f"{other} ".startswith(f"{name} ") for other in self.players) > 1
        return self.players[seat] if shared else name

    def is_stuck(self, at: int | None) -> bool:
        """Whether a player who is held there is stuck. Such a space's name is no place to be in or to leave."""
        return at is not None and self.theme.board.spaces[at].kind == "stuck"

    def buildings(self, count: int, kind: str) -> str:
        """So many of a `house` or a `hotel`: "3 bales" on the ranch."""
        return counted(count, self.words[kind], self.words[f"{kind}s"])

    def space(self, at: int) -> str:
        return self.theme.spaces[at].name

    @property
    def signs(self) -> tuple[str, str]:
        """What is written before an amount, and after it."""
        before, _, after = self.theme.currency.partition("{}")
        return before, after

    def money(self, amount: int) -> str:
        currency, digits = self.theme.currency, f"{abs(amount):,}"
        return "-" * (amount < 0) + (currency.replace("{}", digits) if "{}" in currency else currency + digits)

    def effect(self, effect: Effect) -> str:
        """What a card does, in one sentence."""
        first, second, *_ = *effect.numbers, 0, 0
        return self.say(_EFFECTS[effect.kind], amount=first, limit=second, space=first, steps=counted(first, "space"))

    def story(self, text: str, effect: Effect) -> str:
        """A card's or a task's own text. A task that has none is left to the table."""
        if effect.kind == "task" and not text.strip():
            return _OPEN_TASK
        return self.say(text, space=effect.numbers[0]) if effect.kind == "advance" else self.say(text)

    def side(self, at: int) -> str:
        """The side of the board that a space is on, as it lies on the screen."""
        corner = sum(at >= corner for corner in self.theme.board.corners) - 1
        return f"the whole {('bottom', 'left', 'top', 'right')[corner]} side"

    def task(self, at: int, visit: int = 1) -> tuple[str, str]:
        """A task space's story on one of its visits, and its effect."""
        card, texts = self.theme.board.spaces[at].card, self.theme.spaces[at].texts or ("",)
        assert card
        return self.story(texts[(visit - 1) % len(texts)], card.effect), self.effect(card.effect)

    def card(self, deck: str, number: int) -> tuple[str, str]:
        """A card's story and its effect. A card that a scenario made up has no text of its own."""
        effect, texts = self.theme.board.decks[deck][number].effect, self.theme.decks[deck].texts
        return self.story(texts[number] if number < len(texts) else "", effect), self.effect(effect)
