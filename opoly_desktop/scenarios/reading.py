"""Scenario files: YAML documents divided by `---`."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import yaml

from opoly_desktop.errors import InputError

MOST_BYTES = 5_000_000


class ScenarioError(InputError):
    """A scenario is malformed, or one of its steps went otherwise than written."""


@dataclass(frozen=True, slots=True)
class Scenario:
    file: Path
    line: int
    data: dict[str, Any]
    """As written, with every key as text. It is checked when it is played."""

    @property
    def title(self) -> str:
        title = self.data.get("title")
        return str(title) if isinstance(title, str | int) else "Untitled scenario"

    def error(self, message: object) -> ScenarioError:
        return ScenarioError(f"{self.file}:{self.line}: {self.title}: {message}")


class _Loader(yaml.SafeLoader):
    """Plain words stay words: a player may be called No, and a place 007 or 5:30."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        found: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in found:
                problem = f"'{key.value}' is given twice" if isinstance(key.value, str) else "a key must be plain text"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            found[key.value] = self.construct_object(value, deep=True)
        return found


for _tag, _pattern in ("int", "0|-?[1-9][0-9]{0,18}"), ("bool", "true|false"), ("null", "null|~|"):
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"({_pattern})$", re.IGNORECASE), None)


def read_scenarios(path: str | Path) -> list[Scenario]:
    """Every scenario in a file, of which there is at least one. Raises `ScenarioError`."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ScenarioError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(content) > MOST_BYTES:
        raise ScenarioError(f"{path}: is over {MOST_BYTES // 1_000_000} MB, which no scenario file needs.")
    try:
        documents = _documents(content)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ScenarioError(f"{path}:{line}: this is not valid YAML: {error.problem}.") from None
    except (yaml.YAMLError, RecursionError, ValueError, LookupError, AttributeError, TypeError):
        raise ScenarioError(f"{path}: is not plain YAML text in UTF-8.") from None
    for line, data in documents:
        if not isinstance(data, dict):
            raise ScenarioError(f"{path}:{line}: a scenario has keys such as title, theme, players and steps.")
    if not documents:
        raise ScenarioError(f"{path}: holds no scenario.")
    return [Scenario(path, line, data) for line, data in documents]


def _documents(content: bytes) -> list[tuple[int, Any]]:
    """Each document that is not empty, with its first line."""
    nodes = yaml.compose_all(content, _Loader)
    documents = [(node.start_mark.line + 1, _Loader("").construct_document(node)) for node in nodes]
    return [(line, data) for line, data in documents if data is not None]
