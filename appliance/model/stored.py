"""Annotations for saved values whose type alone does not say how they are stored.

`storage/codec.py` works everything else out from the annotations of the saved classes.
"""

from collections.abc import Callable, Collection
from enum import Enum, auto
from typing import Annotated, Any, NamedTuple, TypeAlias


class UnknownName(Exception):
    """The data has a key or a choice that only a later release could have written."""


class Codec(NamedTuple):
    """A pair of functions that turn a value into JSON data and back.

    `read` raises TypeError or ValueError if the data is damaged.
    """

    write: Callable[[Any], Any]
    read: Callable[[Any], Any]
    choices: tuple[str, ...] = ()  # if it is one of some names, those that this release knows


class OfGame(Enum):
    """A tag for a value that only the list of games can check, or give the type of."""

    NAME = auto()  # as a field called `game`, or a key, it says whose the values beside it are
    CURRENCY = auto()
    TABLE = auto()
    RULES = auto()
    ROUND = auto()
    POSITION = auto()
    PLAY = auto()


GameName: TypeAlias = Annotated[str, OfGame.NAME]
GameRules: TypeAlias = Annotated[Any, OfGame.RULES]
GamePlay: TypeAlias = Annotated[Any, OfGame.PLAY]


def require_type(kind: type, data: Any) -> Any:
    """Return the data if it has exactly this type, or else raise TypeError."""
    if type(data) is not kind:
        raise TypeError(f"expected {kind.__name__}, found {type(data).__name__}")
    return data


def one_of(names: Collection[str]) -> Codec:
    """Return a codec for one of these names. Reading any other name raises UnknownName."""

    def read(data: Any) -> Any:
        if require_type(str, data) not in names:
            raise UnknownName(data)
        return data

    return Codec(str, read, tuple(names))
