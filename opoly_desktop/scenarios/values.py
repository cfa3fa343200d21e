"""The values in a scenario, each checked as it is read. `what` names the value in the message."""

from collections.abc import Collection
from typing import Any

from opoly_desktop.errors import InputError, did_you_mean

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a mapping"
    return "empty" if value is None else f"'{value}'"


def mapping(value: object, what: str, keys: Collection[str] | None = None) -> dict[str, Any]:
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise InputError(f"{what} must be written as {{key: value, ...}}, but is {shown(value)}.")
    for key in value:
        if keys is not None and key not in keys:
            hint = did_you_mean(key, keys) or f" It can have: {', '.join(keys)}."
            raise InputError(f"{what} has the unknown key '{key}'.{hint}")
    return value


def written_players(data: dict[str, Any], keys: Collection[str]) -> dict[str, dict[str, Any]]:
    players = mapping(data.get("players"), "'players'")
    return {name: mapping(written, f"The player {name}", keys) for name, written in players.items()}


def text(value: object, what: str) -> str:
    if value is None or isinstance(value, dict | list):
        raise InputError(f"{what} must be text, but is {shown(value)}.")
    return str(value)


def texts(value: object, what: str) -> list[str]:
    if value is not None and not isinstance(value, list):
        raise InputError(f"{what} must be a list in [square brackets], but is {shown(value)}.")
    return [text(item, f"{what}, item {place},") for place, item in enumerate(value or [], 1)]


def whole(value: object, what: str, least: int = 0, most: int = 10**12) -> int:
    if type(value) is not int or not least <= value <= most:
        bounds = "" if least < 0 else f" from {least} to {most}" if most < 10**12 else f" of {least} or more"
        raise InputError(f"{what} must be a whole number{bounds}, but is {shown(value)}.")
    return value


def flag(value: object, what: str) -> bool:
    if (written := text(value, what).lower()) not in FLAGS:
        raise InputError(f"{what} must be true or false, but is {shown(value)}.")
    return FLAGS[written]
