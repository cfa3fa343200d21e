"""A new theme's folder: a file that plays at once, and teaches the rest by example."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from opoly_desktop.errors import InputError
from opoly_desktop.games.options import in_force
from opoly_desktop.games.track.board import DEED_KINDS
from opoly_desktop.themes.files import folder_name, loosely, write_folder
from opoly_desktop.themes.folder import EXTENDED
from opoly_desktop.themes.keys import identifier
from opoly_desktop.themes.loading import load
from opoly_desktop.themes.mending import as_yaml
from opoly_desktop.themes.model import Theme
from opoly_desktop.themes.places import Row, read_places
from opoly_desktop.themes.problems import quoted, refusal
from opoly_desktop.themes.shapes import Text, tidy
from opoly_desktop.themes.sharing import contents
from opoly_desktop.themes.sources import by_name, locate, own_themes

_TEMPLATE = """\
# Your own game. Change anything below and save: names, pictures and colours change at once, even in mid-game.
# New prices, cards and rules are for the next game.
# A line that begins with # is only a note. To use an example, take away its # and the space after it.
# 'opoly check' finds any mistake, and says how to mend it.

name: {name}
extends: {extends}  # Whatever you leave out is taken from this theme.
# about: The streets where we grew up.
# currency: £

# The spaces, clockwise from the start. Type your own names over these. Up to three short words read best.
# For a picture, put a photograph with the same name in the photos folder: {example}.jpg
rename:
{rename}

# Anything else about a space. A new price brings new rents.
spaces:
{spaces}

# The playing pieces. A photograph named after one becomes its picture.
tokens:
{tokens}

groups:
{groups}

# A card's text tells only the story: the game prints the effect under it.
# Other effects: pay 15, pay each 50, collect 10 from each, back 3, task 10 20 (a reward and a fine).
decks:
{decks}

# What things are called.
words:
  # house: tent
  # hotel: caravan
  # jail: the naughty step

# The colours of the screen. A photograph called centre.jpg fills the middle of the board.
colours:
  # table: "{colours.table}"
  # paper: "{colours.paper}"
  # ink: "{colours.ink}"
  # accent: "{colours.accent}"

fonts:
  # display: Yellowtail

# The house rules that a game starts with.
rules:
  # {rule}
  # time_limit: 45
"""
_ABOUT_PHOTOS = """\
Put photographs here, each named after a space or a token: {example}.jpg
One called centre.jpg fills the middle of the board.
"""
_PLURALS = {"lot": "lots", "transport": "transports", "utility": "utilities"}


class Started(NamedTuple):
    folder: Path
    notes: list[str]
    """What the user should know about their table of places."""


def start(name: str, like: str | Path = "classic", places: Path | None = None, within: Path | None = None) -> Started:
    """Makes `within/name`, by default among the user's themes. It never overwrites. Raises `InputError`."""
    name = Text().parse(tidy(name))
    if not name:
        raise InputError("A theme needs a name.")
    home = ((within or own_themes()) / folder_name(name)).absolute()
    if home.exists() or (within is None and by_name(home.name)):
        where = home if home.exists() else f"A theme called {quoted(name)}"
        raise InputError(f"{where} already exists. Choose another name.")
    source, folder = locate(like)
    base = load(source, folder)
    extends, files = folder.root.name, {}
    if not ((known := by_name(extends)) and known.main == folder.main):  # It is not installed, so a copy goes along.
        extends = f"{folder_name(base.theme.name)[:40]} original"
        files = {f"{EXTENDED}/{extends}/{file}": data for file, data in contents(base, clean=False).items()}
    rows = read_places(places) if places else []
    filled, notes = fill(base.theme, rows)
    text, example = _theme_file(name, extends, base.theme, filled)
    files |= {"theme.yaml": text.encode(), "photos/README.txt": _ABOUT_PHOTOS.format(example=example).encode()}
    write_folder(home, files.items())
    return Started(home, notes)


def fill(theme: Theme, rows: list[Row]) -> tuple[dict[int, Row], list[str]]:
    """Which space each row goes to, in board order."""
    filled: dict[int, Row] = {}
    notes, kept = [], []
    for kind in DEED_KINDS:
        spaces = theme.board.of_kind(kind, *["bar"] * (kind == "lot"))
        theirs, many = [row for row in rows if row.kind == kind], _PLURALS[kind]
        if len(theirs) > len(spaces):
            message = f"The table has {len(theirs)} {many}, and {len(spaces)} fit on the board of {theme.name}."
            raise refusal(theirs[len(spaces)].place, f"{message} Take out {len(theirs) - len(spaces)}.")
        if left := len(spaces) - len(theirs):
            every = f"the {len(spaces)} {many}" if len(spaces) > 1 else f"the {kind}"
            kept.append(f"{left} of {every}" if theirs else every)
        prices = [row.price for row in theirs if row.price]
        if prices != sorted(prices):
            notes.append(f"The {many} are not cheapest first. They go round the board in the table's order.")
        filled |= dict(zip(spaces, theirs, strict=False))
    if rows:
        listed = " and ".join(filter(None, (", ".join(kept[:-1]), *kept[-1:])))
        rest = f" These keep their names for now: {listed}." if kept else ""
        notes.insert(0, f"{len(filled)} name{'s' * (len(filled) > 1)} went on the board.{rest}")
    if not theme.board.deeds and any(row.price or row.group for row in rows):
        notes.append("Nothing is bought in this game, so the table's prices and groups are not used.")
    return filled, notes


def _theme_file(name: str, extends: str, theme: Theme, filled: dict[int, Row]) -> tuple[str, str]:
    """The text, and the name of the space that serves as the example."""
    board = theme.board
    names = [filled[at].name if at in filled else look.name for at, look in enumerate(theme.spaces)]
    last = (board.of_kind("lot", "bar") or (0,))[-1]
    grouped, new_groups = regroup(theme, filled)
    changes = list(_changes(theme, filled, grouped))
    change = f"price: {board.spaces[last].price * 2}" if board.deeds else f"owner: {as_yaml(theme.tokens[0].name)}"
    groups = [f"  {as_yaml(group)}: {_on_one_line(look)}" for group, look in new_groups.items()]
    for group, look in theme.groups.items() if board.deeds and not groups else ():
        groups.append(f'  # {as_yaml(group)}: {{name: {as_yaml(look.name)}, colour: "{look.colour}"}}')
    deck = next(iter(theme.decks), "news")
    decks = [  # What an example belongs under is no note, so that each example works by itself.
        f"{as_yaml(deck)}:",
        "  # name: Gossip",
        "  more_cards:",
        '    # - {effect: collect 50, text: "Your marrow wins first prize."}',
        f'    # - {{effect: advance to {last}, text: "You are invited to tea at {{space}}."}}',
    ]
    rules = in_force(theme.rules())
    text = _TEMPLATE.format(
        name=as_yaml(name),
        extends=as_yaml(extends),
        example=names[last],
        rename="\n".join(_renames(theme, names)),
        spaces="\n".join(changes or [f"  # {last}: {{{change}}}"]),
        tokens="\n".join(f"  - {as_yaml(token.name)}" for token in theme.tokens),
        groups="\n".join(groups),
        decks="\n".join(f"  {line}" for line in decks if theme.decks),
        colours=theme.colours,
        rule="jackpot: on" if "jackpot" in rules else "gentle: on",
    )
    return text.replace("\ngroups:\n\n", ""), names[last]


def _renames(theme: Theme, names: list[str]) -> Iterator[str]:
    """A card space is left out, so that it follows its deck's name."""
    for at, space in enumerate(theme.board.spaces):
        if space.kind != "card":
            yield f"  {at}: {as_yaml(names[at])}".ljust(30) + f"  # {space.group or space.kind}"


def regroup(theme: Theme, filled: dict[int, Row]) -> tuple[dict[int, str], dict[str, dict[str, str]]]:
    """The group that the table gives each lot, and the keys of those groups that are new or named.

    A new group takes the colour of the group that it first replaces, if that one has no more use for it.
    """
    known = {loosely(theme.groups[group].name): group for group in theme.groups if group not in DEED_KINDS}
    known |= {loosely(group): group for group in known.values()}
    grouped = {
        at: known.setdefault(loosely(row.group), identifier(row.group))
        for at, row in filled.items()
        if row.group and theme.board.spaces[at].kind == "lot"
    }
    coloured = {grouped.get(at, space.group) for at, space in enumerate(theme.board.spaces)}
    new_groups: dict[str, dict[str, str]] = {}
    for at, group in sorted(grouped.items()):
        if group not in theme.groups and group not in new_groups:
            replaced = theme.board.spaces[at].group
            colour = {} if replaced in coloured else {"colour": theme.groups[replaced].colour}
            new_groups[group] = {"name": filled[at].group, **colour}
            coloured.add(replaced)
        elif group in theme.groups and loosely(filled[at].group) != loosely(group):
            new_groups[group] = {"name": theme.groups[group].name}  # It would lose that name with its old places.
    return grouped, new_groups


def _changes(theme: Theme, filled: dict[int, Row], grouped: dict[int, str]) -> Iterator[str]:
    for at in sorted(filled.keys() & theme.board.deeds):
        price, group = filled[at].price, grouped.get(at)
        parts = [f"price: {price}"] * bool(price) + [f"group: {as_yaml(group or '')}"] * bool(group)
        if parts:
            yield f"  {at}: {{{', '.join(parts)}}}"


def _on_one_line(keys: dict[str, str]) -> str:
    return "{" + ", ".join(f"{key}: {as_yaml(value)}" for key, value in keys.items()) + "}"
