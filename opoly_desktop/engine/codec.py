"""Dataclasses to JSON data and back, guided and checked by their type annotations.

A field that the data lacks takes its default, so adding a field with a default needs no upgrade of old saves.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, ClassVar, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
UNSAVED = {"saved": False}
"""The metadata of a field that is left out."""


class CodecError(ValueError):
    """The data does not have the shape that the type asks for."""


class Tagged:
    """A family of classes whose members are told apart in the data by a stable tag."""

    __slots__ = ()
    tag: ClassVar[str]


_BY_TAG: dict[str, type[Tagged]] = {}


def register(tag: str, cls: type[Tagged]) -> None:
    if _BY_TAG.setdefault(tag, cls) is not cls:
        raise TypeError(f"the tag {tag!r} is taken")
    cls.tag = tag


@cache
def _saved_fields(cls: Any) -> dict[str, Any]:
    hints = get_type_hints(cls)
    return {f.name: hints[f.name] for f in fields(cls) if f.init and f.metadata != UNSAVED}


def encode(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return [encode(item) for item in value]
    if isinstance(value, dict):
        return {str(key): encode(item) for key, item in value.items()}
    cls: Any = type(value)
    data = {name: encode(getattr(value, name)) for name in _saved_fields(cls)}
    return {"is": value.tag, **data} if isinstance(value, Tagged) else data


def decode(cls: type[T], data: Any) -> T:
    """The inverse of `encode`. Raises `CodecError`."""
    try:
        value: T = _reader(cls)(data)  # type: ignore[arg-type]
    except (TypeError, ValueError, LookupError, RecursionError) as error:
        raise CodecError(str(error)) from error
    return value


def _expect(data: Any, kind: type | UnionType) -> Any:
    if not isinstance(data, kind):
        raise CodecError(f"found {type(data).__name__} in place of {getattr(kind, '__name__', kind)}")
    return data


def _plain(data: Any) -> Any:
    return tuple(map(_plain, data)) if isinstance(data, list | tuple) else data


def _read_dataclass(cls: Any, data: Any) -> Any:
    _expect(data, dict)
    if issubclass(cls, Tagged):
        member = _BY_TAG[data["is"]]
        if not issubclass(member, cls):
            raise CodecError(f"{data['is']} is no {cls.__name__}")
        cls = member
    return cls(**{name: _reader(hint)(data[name]) for name, hint in _saved_fields(cls).items() if name in data})


def _read_row(readers: list[Callable[[Any], Any]], data: Any) -> list[Any]:
    return [read(item) for read, item in zip(readers, _expect(data, list | tuple), strict=True)]


@cache
def _reader(hint: Any) -> Callable[[Any], Any]:
    origin, args = get_origin(hint) or hint, get_args(hint)
    if hint is Any:
        return _plain
    if origin in (Union, UnionType):
        members = [arg for arg in args if arg is not NoneType]
        if len(members) > 1:
            return lambda data: _expect(data, hint)
        return lambda data: None if data is None else _reader(members[0])(data)
    if is_dataclass(origin) or issubclass(origin, Tagged):
        return lambda data: _read_dataclass(origin, data)
    if origin is dict:
        return lambda data: {args[0](key): _reader(args[1])(item) for key, item in _expect(data, dict).items()}
    if origin is list or (origin is tuple and args[-1] is ...):
        return lambda data: origin(map(_reader(args[0]), _expect(data, list | tuple)))
    if issubclass(origin, tuple):
        readers = [_reader(arg) for arg in args or get_type_hints(origin).values()]
        if args:
            return lambda data: tuple(_read_row(readers, data))
        return lambda data: origin(*_read_row(readers[: len(data)], data))
    return lambda data: _expect(data, int | float if hint is float else hint)
