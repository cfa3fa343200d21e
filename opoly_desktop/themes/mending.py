"""Turns YAML as people type it into YAML that means what they meant, line for line.

Curly quotes become straight ones. `Table #4`, `#f00` and `{price: 1,500}` are put in quotes, since YAML would cut them.
"""

import json
import re
from collections.abc import Iterator

from opoly_desktop.themes import limits
from opoly_desktop.themes.files import unfenced

_SPACE = re.compile(r"[ \t\n]+")
_REST_OF_LINE = re.compile(r".*")
# Atomic groups, not possessive ones, which match too much in Python before 3.11.5.
_STRAIGHT = re.compile(r""""(?>(?:[^"\\]|\\.)*)"|'(?>(?:[^']|'')*)'""", re.DOTALL)
_ENDS = r"(?=[ \t]*(?:$|[,}\]]|:\s)|[ \t]+#)"
_CURLY = re.compile(rf"""[“”„](.{{0,450}}?)[”“"]{_ENDS}|[‘’‚](.{{0,450}}?)[’‘']{_ENDS}""", re.MULTILINE)
_WINDOWS_PATH = re.compile(
    r'"[^"\n]*\.(?:svgz?|png|jpe?g|jfif|webp|hei[cf]|avif|gif|bmp|tiff?|wav|ogg|mp3|flac|[ot]tf)"', re.I
)
_COLOUR = re.compile(r"#(?:[0-9a-f]{6}|[0-9a-f]{3})(?=[ \t]*(?:$|[,}\]])|[ \t]+#)", re.IGNORECASE | re.MULTILINE)
_BLOCK_TEXT = re.compile(r"[|>][-+\d]*[ \t]*(?:#.*)?$", re.MULTILINE)
_LEAD = re.compile(r"[ -]*")
_IN_BLOCK = re.compile(r"(?>(?:[^\s:]|:(?=\S)|[ \t]++(?=[^\s#])|(?<=\D) (?=#\d))+)")
_IN_FLOW = re.compile(r"(?>(?:[^\s:,\[\]{}]|:(?=[^\s,\[\]{}])|[ \t]++(?=[^\s#,\]}])| (?=#\d))+)")
_WITH_THOUSANDS = re.compile(rf"{_IN_FLOW.pattern}(?:(?<=\d),\d{{3}}(?!\d)(?:{_IN_FLOW.pattern})?)*")
_TIGHT_LIST = re.compile(r"\[(?>(?:[^\s\]]|(?<!,) )*)\]")


def mend(text: str, tab: int = 2) -> str:
    text = re.sub("[\u00a0\u202f\u2007\u3000\x85\u2028\u2029]", " ", unfenced(text))
    if "\t" in text:
        text = re.sub(r"(?m)^[ \t-]+", lambda lead: lead[0].expandtabs(tab), text)
    return "".join(piece for piece, _ in _pieces(text))


def continued_lines(text: str) -> set[int]:
    """The lines that carry on a value in brackets, in quotes or after a `|`."""
    line, continued = 1, set[int]()
    for piece, bracketed in _pieces(text):
        if breaks := piece.count("\n"):
            if bracketed or piece.strip():
                continued.update(range(line + 1, line + breaks + 1))
            line += breaks
    return continued


def _pieces(text: str) -> Iterator[tuple[str, bool]]:
    """Each as mended, and whether it is inside brackets."""
    flows: list[re.Pattern[str]] = []  # For each open bracket, what a plain value is inside it.
    at, last, previous, pieces = 0, "", "", 0
    while at < len(text) and len(flows) <= limits.YAML_NESTING and pieces < 4 * limits.YAML_VALUES:
        letter = text[at]
        written = mended = letter
        if found := _SPACE.match(text, at):
            written = mended = found[0]
        elif letter == "#":
            colour = _COLOUR.match(text, at) if last == ":" and "\n" not in previous else None
            written = _match(_COLOUR if colour else _REST_OF_LINE, text, at)
            mended = _quote(written) if colour else written
        elif letter in "[{":
            flows.append(_IN_FLOW if _TIGHT_LIST.match(text, at, at + 500) else _WITH_THOUSANDS)
        elif letter in "]}":
            flows = flows[:-1]
        elif (letter == "," and flows) or (letter in "-:" and not text[at + 1 : at + 2].strip()):
            pass
        elif found := _STRAIGHT.match(text, at):
            written = found[0]
            mended = re.sub(r"\\+", "/", written) if "\\" in written and _WINDOWS_PATH.fullmatch(written) else written
        elif found := _CURLY.match(text, at):
            written, mended = found[0], _quote(found[1] or found[2] or "")
        elif not flows and _BLOCK_TEXT.match(text, at):
            written = mended = _block_text(text, at)
        else:
            written = mended = _match(flows[-1] if flows else _IN_BLOCK, text, at) or letter
            if " #" in written or (flows and "," in written):
                mended = _quote(written)
        yield mended, bool(flows)
        at, previous, pieces = at + len(written), mended, pieces + 1
        last = written if written.strip() else last
    yield text[at:], True


def _match(pattern: re.Pattern[str], text: str, at: int) -> str:
    found = pattern.match(text, at)
    return found[0] if found else ""


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _block_text(text: str, at: int) -> str:
    """From a `|` or a `>` to the end of the lines that are indented under its key."""
    depth = len(_match(_LEAD, text, text.rfind("\n", 0, at) + 1))
    return _match(re.compile(rf".*(?:\n+ {{{depth + 1}}}.*)*"), text, at)


def as_yaml(text: str) -> str:
    """Any text as a value that reads back the same, in quotes only if it needs them."""
    return text if re.fullmatch(r"\w(?:[\w './-]*[\w.'])?", text) else _quote(text)
