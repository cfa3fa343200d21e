"""The format of a save: JSON, laid out in lines so that a list of saves need parse only the first two.

{"opoly": "save", "format": 1, "checksum": "the SHA-256 of the lines below",
"about": {what the list shows},
"match": {the game, its theme and its story}}
"""

import json
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

import opoly_desktop.games  # noqa: F401  (Importing the games registers the tags that saves use.)
from opoly_desktop.engine.codec import decode, encode
from opoly_desktop.errors import InputError
from opoly_desktop.files import why
from opoly_desktop.storage.match import Match

SUFFIX = ".opoly"
FORMAT = 1
UPGRADES: dict[int, Callable[[dict[str, Any]], None]] = {}
"""For each older format, what changes its data into the next format's."""
_LARGEST = 64 * 2**20


class SaveError(InputError):
    """A save cannot be opened, written or deleted."""


class DamagedSave(SaveError):
    """The file was cut short or altered, or never was a save."""


@dataclass(frozen=True, slots=True)
class About:
    name: str
    theme_name: str
    game: str
    players: tuple[str, ...]
    turns: int
    saved_at: str
    finished: bool

    def __post_init__(self) -> None:
        self.when  # noqa: B018  (Raises ValueError if it is no date.)

    @property
    def when(self) -> datetime:
        return datetime.fromisoformat(self.saved_at).astimezone()


def to_bytes(match: Match, name: str = "", **more: Any) -> bytes:
    """A whole save. `more` adds sections that loading ignores, as an error report does."""
    game = match.game
    players = tuple(player.name for player in game.table.players)
    now = datetime.now(UTC).isoformat()
    about = About(name, match.theme.name, game.rules.game, players, game.table.turns, now, game.decision is None)
    sections = {key: _json(data) for key, data in {"about": encode(about), **more}.items()}
    lines = (f'"{key}": {text}' for key, text in {**sections, "match": _match_json(match)}.items())
    body = (",\n".join(lines) + "}\n").encode()
    return f'{{"opoly": "save", "format": {FORMAT}, "checksum": "{sha256(body).hexdigest()}",\n'.encode() + body


def _json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def _match_json(match: Match) -> str:
    """This runs after every move, beside the window's frames, so it spares `encode` the large parts.

    The lists that grow all game hold plain tuples, which `json` writes as they are.
    """
    game, story = match.game, match.story
    bare_game, bare_story = replace(game, board=None, record=[]), replace(story, log=[], worths=[])
    data = encode(replace(match, theme=None, game=bare_game, story=bare_story))  # type: ignore[arg-type]
    data["game"]["record"] = game.record
    data["story"].update(log=story.log, worths=story.worths)
    text = _json(data).replace('"board":null', f'"board":{_unchanging("board", game.board)}', 1)
    return text.replace('"theme":null', f'"theme":{_unchanging("theme", match.theme)}', 1)


_last_written: dict[str, tuple[object, str]] = {}


def _unchanging(name: str, part: object) -> str:
    written = _last_written.get(name)
    if not written or written[0] is not part:
        written = _last_written[name] = part, _json(encode(part))
    return written[1]


def read_about(path: Path) -> About:
    """Checks the whole file, but parses little of it. Raises `SaveError`."""
    version, body = _checked(path)
    with _damage_in(path):
        first = body[: body.index(b",\n")] + b"}"
        data = json.loads(b"{" + first) if version == FORMAT else _upgraded(version, body)
        return decode(About, data["about"])


def read_match(path: Path) -> Match:
    """Raises `SaveError`."""
    version, body = _checked(path)
    with _damage_in(path):
        return decode(Match, _upgraded(version, body)["match"])


def _upgraded(version: int, body: bytes) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(b"{" + body)
    for older in range(version, FORMAT):
        UPGRADES[older](data)
    return data


def _checked(path: Path) -> tuple[int, bytes]:
    """The format's number, and the lines that the checksum has vouched for."""
    content = _read(path).replace(b"\r\n", b"\n")  # Mail and git may change how lines end.
    first, _, body = content.partition(b"\n")
    head = _json_object(first.removesuffix(b",") + b"}") or _json_object(content)
    version = head.get("format")
    if head.get("opoly") != "save" or not isinstance(version, int) or version < 1:
        raise DamagedSave(f"'{path.name}' is damaged, or is not an Opoly save.")
    if version > FORMAT:
        raise SaveError(f"'{path.name}' was saved by a newer version of Opoly: update Opoly to open it.")
    if head.get("checksum") != sha256(body).hexdigest():
        raise DamagedSave(f"'{path.name}' is damaged: it was cut short or altered after it was saved.")
    return version, body


def _read(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode) or status.st_size > _LARGEST:
            raise DamagedSave(f"'{path.name}' is not an Opoly save.")
        return path.read_bytes()
    except OSError as error:
        raise SaveError(f"'{path.name}' cannot be read: {why(error)}.") from error


def _json_object(text: bytes) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


@contextmanager
def _damage_in(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
        raise DamagedSave(f"'{path.name}' holds a game that this Opoly cannot read ({error}).") from error
