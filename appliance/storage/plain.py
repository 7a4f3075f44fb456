"""The saved state as plain JSON values and back, led by its type annotations."""

import dataclasses
import re
from enum import StrEnum
from fractions import Fraction
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from appliance.cards import deck as cards


class UnknownName(Exception):
    """The data has a field or a choice that only a later release knows."""


@cache
def _fields(kind: type) -> dict[str, Any]:
    """The fields of a dataclass or named tuple; none for any other type."""
    is_record = dataclasses.is_dataclass(kind) or hasattr(kind, "_fields")
    return get_type_hints(kind) if is_record else {}


def to_plain(value: Any) -> Any:
    kind: type = type(value)
    if kind is bytes:
        return cards.spell(value)
    if kind is Fraction:
        return str(value)
    if kind is tuple:
        return [to_plain(item) for item in value]
    if kind is dict:
        return {key: to_plain(item) for key, item in value.items()}
    if fields := _fields(kind):
        return {name: to_plain(getattr(value, name)) for name in fields}
    return value


def from_plain(kind: Any, plain: Any) -> Any:
    """Build a `kind`. Raises TypeError or ValueError if the data does not fit it."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:  # only ever `X | None`
        return None if plain is None else from_plain(arguments[0], plain)
    if origin is tuple:
        return tuple(from_plain(arguments[0], item) for item in _expect(list, plain))
    if origin is dict:
        return {key: from_plain(arguments[1], item) for key, item in _expect(dict, plain).items()}
    if fields := _fields(kind):
        if unknown := _expect(dict, plain).keys() - fields.keys():
            raise UnknownName(min(unknown))
        return kind(**{name: from_plain(fields[name], item) for name, item in plain.items()})
    if kind is bytes:
        return cards.parse(_expect(str, plain))
    if kind is Fraction:
        if not re.fullmatch(r"\d+(/[1-9]\d*)?", _expect(str, plain)):
            raise ValueError(f"{plain!r} is not a fraction")
        return Fraction(plain)
    if issubclass(kind, StrEnum):
        if _expect(str, plain) not in list(kind):
            raise UnknownName(plain)
        return kind(plain)
    return float(plain) if kind is float and type(plain) is int else _expect(kind, plain)


def _expect(kind: type, plain: Any) -> Any:
    if type(plain) is not kind:
        raise TypeError(f"expected {kind.__name__}, found {type(plain).__name__}")
    return plain
