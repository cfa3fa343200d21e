"""Each house rule and preset, declared once. Set-up, `--rule`, themes, the schema and Help all read this."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from opoly_desktop.errors import InputError, did_you_mean
from opoly_desktop.games.rules import Rules

Value = bool | int | str
Choices = Mapping[str, object]
"""House rules as people write them: `{"jackpot": "on", "jackpot_seed": "$500"}`."""

_WITH_JAIL = ("classic", "horses")
_WITH_DEEDS = (*_WITH_JAIL, "hometown")
_ON, _OFF = ("on", "true", "yes", ""), ("off", "false", "no")
_MOST = 1_000_000


class RuleError(InputError):
    """An unknown rule, a bad value, or two rules that conflict."""


@dataclass(frozen=True, slots=True)
class Option:
    """`title` and `help` may have gaps for a theme's words."""

    name: str
    title: str
    help: str
    on: Value = True
    """What naming the rule with no value means."""
    off: Value | None = False
    """What `off` means. None is the rule set's own amount."""
    values: tuple[Value, ...] = ()
    """For a rule with named values, all of them. For a number, the ones that set-up offers."""
    within: tuple[int, int] | None = None
    """The least and the most of a number."""
    unit: str = ""
    """`money` or `minutes`, for showing a number."""
    rule_sets: tuple[str, ...] = _WITH_DEEDS
    tunes: str = ""
    """The rule without which this one means nothing."""

    def read(self, written: object, base: Rules) -> Value:
        text = str(written).strip().lower()
        if text in _OFF or (text == "all" and self.tunes == "deal"):
            return getattr(base, self.name) if self.off is None else self.off
        if text in _ON and self.on is not False:
            return self.on
        if self.within:
            digits = text.lstrip("$£€").replace(",", "")
            if digits.isdecimal() and len(digits) < 12 and self.within[0] <= int(digits) <= self.within[1]:
                return int(digits)
        elif text in self.values:
            return text
        raise RuleError(f"The rule {self.name} cannot be '{written}'. It can be {self.choices}.")

    @property
    def choices(self) -> str:
        if self.within:
            return f"a whole number from {self.within[0]} to {self.within[1]:,}, or off"
        return f"{', '.join(map(str, self.values or ['on']))} or off"


def _amount(name: str, title: str, help: str, least: int, rule_sets: tuple[str, ...] = _WITH_DEEDS) -> Option:
    return Option(name, title, help, on=False, off=None, within=(least, _MOST), unit="money", rule_sets=rule_sets)


# fmt: off
OPTIONS = {option.name: option for option in (
    Option("ask_for_rent", "Ask for rent", "Rent is due only if its owner claims it before the next player rolls."),
    Option("jackpot", "Jackpot", "Fees and fines go to the {pot}, and whoever lands on {rest} takes it."),
    Option("jackpot_seed", "Starting {pot}", "The {pot} starts with this much, once.",
           on=500, off=0, values=(0, 100, 500, 1000, 2000), within=(0, _MOST), unit="money", tunes="jackpot"),
    Option("auction", "Auctions", "A declined {deed} goes to open bids, to one sealed bid each, or stays for sale.",
           on="open", off="none", values=("open", "silent", "none")),
    Option("deal", "Deal the {deeds}", "The {deeds} are shuffled and dealt before play, free or at their prices.",
           on="free", off="none", values=("none", "free", "paid")),
    Option("deal_count", "{Deeds} dealt each", "How many each player is dealt. The rest stay for sale.",
           on=False, off=0, values=(0, 2, 3, 4, 5, 6), within=(1, 80), tunes="deal"),
    Option("time_limit", "Time limit", "When the time is up the round is finished, and the richest player wins.",
           on=60, off=0, values=(0, 15, 20, 30, 45, 60, 90, 120, 180), within=(1, 10_000), unit="minutes",
           rule_sets=(*_WITH_DEEDS, "bars")),
    Option("bankruptcy_limit", "Bankruptcy limit", "The game ends at this many bankruptcies, and the richest wins.",
           on=2, off=0, values=(0, 1, 2, 3, 4), within=(1, 8)),
    Option("houses_per_hotel", "{Houses} before a {hotel}", "A {hotel} follows this many {houses}.",
           on=3, off=4, values=(4, 3), within=(3, 4), rule_sets=_WITH_JAIL),
    Option("estate", "A bankrupt's {deeds}", "They go to the creditor, are dealt at random, or go to auction.",
           on=False, off="creditor", values=("creditor", "random", "auction")),
    Option("jail_freeze", "No rent in {jail}", "An owner in {jail} collects no rent.", rule_sets=_WITH_JAIL),
    Option("one_lap", "One lap first", "Nobody buys, bids or trades for {deeds} until they have passed {start}."),
    Option("immunity", "Immunity", "A trade may include freedom from rent, for some rounds or for one landing."),
    Option("foreclosure", "Foreclosure", "Land on a mortgaged {deed}: unless its owner lifts it, you may buy it."),
    Option("trade_fee", "Trade fee", "Who receives a mortgaged {deed} in a trade pays a tenth of its loan."),
    Option("angel_of_death", "Angel of Death", "After this long one player, drawn in secret, may end the game.",
           on=120, off=0, values=(0, 30, 60, 90, 120, 180), within=(1, 10_000), unit="minutes"),
    Option("stuck_tries", "Tries to get moving", "After this many failed tries a player leaves {jail} for free.",
           on=3, off=0, values=(0, 1, 2, 3, 4, 5), within=(1, 100), rule_sets=("hometown",)),
    _amount("start_cash", "Starting cash", "What each player begins with.", 0),
    _amount("salary", "Salary", "What passing {start} pays.", 0),
    _amount("bail", "Fine to leave {jail}", "Paid after the last try, or sooner where that is allowed.", 0, _WITH_JAIL),
    _amount("target", "Winning sum", "The first player to hold this much wins.", 100, ("bars",)),
    Option("absent_owner", "Absent owners", "Where the owner is not playing, pay the {bank} or walk on by.",
           on=False, off="ignore", values=("bank", "ignore"), rule_sets=("bars",)),
    Option("gentle", "Gentle night", "A refused shot costs money, not the game, and no card involves drink.",
           rule_sets=("bars",)),
)}
# fmt: on


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    title: str
    help: str
    choices: Choices
    rule_sets: tuple[str, ...] = _WITH_DEEDS


# fmt: off
PRESETS = {preset.name: preset for preset in (
    Preset("by-the-book", "By the book", "The full game, as its rules are written.", {},
           (*_WITH_DEEDS, "bars", "deal")),
    Preset("quick-family", "Quick family", "Half an hour, no auctions, and nobody is left watching.",
           {"deal": "free", "deal_count": 4, "auction": "none", "houses_per_hotel": 3, "bankruptcy_limit": 1,
            "time_limit": 30}),
    Preset("short", "Short", "{Deeds} are dealt and paid for, and two bankruptcies end it.",
           {"deal": "paid", "houses_per_hotel": 3, "bankruptcy_limit": 2}),
    Preset("even", "Even start", "Every {deed} is dealt free, so trading starts at once.", {"deal": "free"}),
    Preset("fast", "Fast", "Four {lots} each, dealt free, and one hour.",
           {"deal": "free", "deal_count": 4, "time_limit": 60}, ("horses",)),
    Preset("gentle", "Gentle", "Nobody is knocked out, and no card involves drink.", {"gentle": True}, ("bars",)),
)}
# fmt: on


def options_of(rules: Rules) -> list[Option]:
    return [option for option in OPTIONS.values() if rules.name in option.rule_sets]


def presets_of(rules: Rules) -> list[Preset]:
    return [preset for preset in PRESETS.values() if rules.name in preset.rule_sets]


def in_force(rules: Rules) -> dict[str, Value]:
    """The value of every house rule that the rule set has."""
    return {option.name: getattr(rules, option.name) for option in options_of(rules)}


def with_preset(rules: Rules, name: str) -> Rules:
    """A preset sets only those of its rules that the rule set has."""
    presets = {preset.name: preset for preset in presets_of(rules)}
    if name not in presets:
        hint = did_you_mean(name, presets)
        raise RuleError(f"The {rules.name} rules have no preset '{name}'.{hint} They have: {', '.join(presets)}.")
    return with_choices(rules, {key: value for key, value in presets[name].choices.items() if key in in_force(rules)})


def with_choices(rules: Rules, choices: Choices) -> Rules:
    """`with_choices(RULE_SETS["classic"], {"jackpot": "on"})`. Raises `RuleError`."""
    values: dict[str, Any] = {}
    for name, written in choices.items():
        option = _option(rules, name)
        values[option.name] = option.read(written, rules)
    rules = replace(rules, **values)
    for option in OPTIONS.values():
        if option.tunes and getattr(rules, option.tunes) == OPTIONS[option.tunes].off:
            if values.get(option.name):
                tuned = OPTIONS[option.tunes]
                raise RuleError(
                    f"The rule {option.name} tunes {tuned.name}, which is off: "
                    f"add {tuned.name}={'on' if tuned.on is True else tuned.on}, or leave {option.name} out."
                )
            unset: dict[str, Any] = {option.name: option.off}
            rules = replace(rules, **unset)
    if rules.estate == "auction" and rules.auction == "none":
        raise RuleError(
            "The rules estate=auction and auction=none conflict: make estate creditor or random, "
            "or auction open or silent."
        )
    return rules


def _option(rules: Rules, written: str) -> Option:
    name, known = written.strip().lower().replace("-", "_").replace(" ", "_"), list(in_force(rules))
    listed = f" The {rules.name} rules have: {', '.join(known)}." if known else ""
    if name not in OPTIONS:
        raise RuleError(f"There is no rule '{written}'.{did_you_mean(name, known)}{listed}")
    if name not in known:
        raise RuleError(f"The rule {name} has no meaning in the {rules.name} rules.{listed}")
    return OPTIONS[name]
