"""Reports of unexpected errors. A report is a save that also holds the error and the move that led to it."""

import json
import platform
import secrets
import tempfile
import traceback
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from importlib import metadata
from pathlib import Path

from opoly_desktop.engine import Move
from opoly_desktop.engine.codec import decode, encode
from opoly_desktop.files import why, write_whole
from opoly_desktop.folders import user_folder
from opoly_desktop.storage.match import Match
from opoly_desktop.storage.savefile import SaveError, read_match, to_bytes


@dataclass(frozen=True, slots=True)
class Report:
    error: list[str]
    """The lines of the traceback."""
    move: Move | None
    versions: str


def write_report(match: Match | None, move: Move | None, error: BaseException) -> Path:
    """`match` is the game as it stood BEFORE `move`. Raises `SaveError` only if no folder at all can be written to."""
    report = Report("".join(traceback.format_exception(error)).splitlines(), move, _versions())
    name = f"opoly-error-{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(2)}.json"
    content = _to_bytes(match, report)
    with suppress(OSError):
        write_whole(path := user_folder() / "reports" / name, content)
        return path
    try:
        write_whole(path := Path(tempfile.gettempdir()) / name, content)
    except OSError as trouble:
        raise SaveError(f"No report could be written: {why(trouble)}.") from trouble
    return path


def read_report(path: Path) -> tuple[Report, Match | None]:
    """Raises `SaveError`."""
    try:
        data = json.loads(path.read_bytes())
        report = decode(Report, data["report"])
    except OSError as error:
        raise SaveError(f"'{path.name}' cannot be read: {why(error)}.") from error
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise SaveError(f"'{path.name}' is damaged, or is not an Opoly error report.") from error
    return report, read_match(path) if "match" in data else None


def _to_bytes(match: Match | None, report: Report) -> bytes:
    # The game or the move may be the very thing that is broken, so each is left out if it cannot be written.
    if match:
        with suppress(Exception):
            return to_bytes(match, report=encode(report))
    return json.dumps({"report": encode(Report(report.error, None, report.versions))}, indent=1).encode()


def _versions() -> str:
    versions = [f"Python {platform.python_version()}", platform.platform()]
    for package in "pygame-ce", "opoly":
        with suppress(metadata.PackageNotFoundError):
            versions.insert(0, f"{package} {metadata.version(package)}")
    return ", ".join(versions)
