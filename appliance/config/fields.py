"""One key of the settings file: its kind and its default."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from appliance.model.setting import Kind, words


class Field(NamedTuple):
    kind: Kind
    default: Any
    aliases: Mapping[str, Kind] = {}  # other names for it, and how each is read
    lacks: Mapping[str, str] = {}  # similar rules that the game lacks, and what holds instead


Section: TypeAlias = dict[str, Field]


def fields_of(defaults: object, **kinds: Kind) -> Section:
    """Return a field for each named kind, whose default is that attribute of `defaults`."""
    return {name: Field(kind, getattr(defaults, name)) for name, kind in kinds.items()}


def or_auto(kind: Kind) -> Kind:
    """Return a kind that also accepts `auto`, which it reads as None."""
    return words({"auto": None}, kind)


def section_of(game: str) -> str:
    """Return the name of a game's section in the settings file."""
    return game.replace("-", "_")
