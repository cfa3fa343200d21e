"""A theme as resolved, in plain data: what `opoly check --json` prints and outside players are told."""

from typing import Any

from opoly_desktop.games.track.board import DEED_KINDS, Space
from opoly_desktop.themes.effects import write_effect
from opoly_desktop.themes.model import Theme


def summary(theme: Theme) -> dict[str, Any]:
    return {
        "name": theme.name,
        "rules": theme.rule_set,
        "tokens": [token.name for token in theme.tokens],
        "decks": {name: len(cards) for name, cards in theme.board.decks.items()},
        "spaces": [
            {"kind": space.kind, "name": look.name} | _figures(space)
            for space, look in zip(theme.board.spaces, theme.spaces, strict=True)
        ],
    }


def _figures(space: Space) -> dict[str, Any]:
    if space.kind in DEED_KINDS:
        building = {"building": space.building} if space.kind == "lot" else {}
        return {"group": space.group, "price": space.price, **building, "rents": list(space.rents)}
    if space.card:
        return {"effect": write_effect(space.card.effect)}
    if space.decks:
        return dict(zip(("even", "odd") if space.kind == "fate" else ("deck",), space.decks, strict=True))
    if space.kind == "lotto":
        return {"amount": space.amount, "wins_on": list(space.wins_on) or "double", "pays": space.pays}
    if space.kind == "bar":
        return {"owner": space.group}
    return {"amount": space.amount} if space.kind == "tax" else {}
