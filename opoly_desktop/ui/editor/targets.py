"""What can take a photograph, and which of several photographs goes where."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from opoly_desktop.painting.pieces import is_photograph
from opoly_desktop.themes.editing import Picture, ThemeFile
from opoly_desktop.themes.files import before_copying, loosely
from opoly_desktop.themes.model import Asset, Theme

_RUNS = (("lot", "bar"), ("transport",), ("utility",))


class Target(NamedTuple):
    """It is also the id of the control that shows the thing."""

    kind: str
    """`space`, `token` or `centre`."""
    number: int = 0

    def name(self, theme: Theme) -> str:
        if self.kind == "centre":
            return "centre"
        return (theme.spaces if self.kind == "space" else theme.tokens)[self.number].name

    def picture(self, theme: Theme) -> Asset | None:
        if self.kind == "centre":
            return theme.art.get("centre")
        return (theme.spaces if self.kind == "space" else theme.tokens)[self.number].picture

    def set_picture(self, file: ThemeFile, picture: Picture | None) -> None:
        if self.kind == "centre":
            file.set_centre_picture(picture)
        else:
            (file.set_space_picture if self.kind == "space" else file.set_token_picture)(self.number, picture)


CENTRE = Target("centre")


def runs(theme: Theme) -> list[Sequence[int]]:
    """The spaces in the order in which people name them: places, transports, utilities, and then the rest."""
    board = theme.board
    named = [board.of_kind(*kinds) for kinds in _RUNS]
    rest = [at for at in range(board.size) if not any(at in run for run in named)]
    return [run for run in (*named, rest) if run]


def targets(theme: Theme) -> list[Target]:
    spaces = [Target("space", at) for run in runs(theme) for at in run]
    return [*spaces, *(Target("token", number) for number in range(len(theme.tokens))), CENTRE]


def namesake(theme: Theme, photograph: Path) -> Target | None:
    by_name = {"center": CENTRE} | {loosely(target.name(theme)): target for target in reversed(targets(theme))}
    return by_name.get(loosely(photograph.stem)) or by_name.get(loosely(before_copying(photograph.stem)))


def share_out(theme: Theme, photographs: Sequence[Path], first: Target) -> dict[Target, Path]:
    """Each goes to what it is named after. The others go to `first` and on, past any that has a photograph."""
    every = targets(theme)
    shared: dict[Target, Path] = {}
    for path in sorted(photographs, key=lambda path: before_copying(path.stem) != path.stem):
        if target := namesake(theme, path):
            shared.setdefault(target, path)
    unnamed = [path for path in photographs if not namesake(theme, path)]
    if first == CENTRE and len(photographs) > 1:
        first = every[0]
    start = every.index(first)
    free = [
        target
        for target in every[start:] + every[:start]
        if target.kind == first.kind and target not in shared
        if not is_photograph(target.picture(theme)) or len(photographs) == 1
        if target == first or target.kind == "token" or theme.board.spaces[target.number].group
    ]
    places = runs(theme)[0]
    free.sort(key=lambda target: target != first and target.kind == "space" and target.number not in places)
    return shared | dict(zip(free, unnamed, strict=False))
