"""A saved value as JSON data and back, worked out from its annotations.

A key that is missing takes its field's default, so a new field needs no migration. Renaming a
field, or changing its meaning, does. A class's `is_legal` is asked of every value that is read.
"""

import re
import zlib
from dataclasses import is_dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache, partial
from typing import Annotated, Any, NamedTuple, cast, get_args, get_origin, get_type_hints

from appliance.cards.deck import parse, spell
from appliance.games.catalogue import GAMES
from appliance.model.challenge import Challenge
from appliance.model.history import History
from appliance.model.party import Party
from appliance.model.players import Player
from appliance.model.practice import Practice
from appliance.model.saved import CUSTOM, HOUSE, Contest, Saved
from appliance.model.stored import Codec, OfGame, UnknownName, one_of, require_type
from appliance.panel.words import Amount

CONTEST_KINDS: dict[str, Any] = {"party": Party, "challenge": Challenge, "practice": Practice}


class Live(NamedTuple):
    """What a live record holds: the save apart from its roster, and where the save came from."""

    table: Saved  # stored without its roster
    roster: int  # the sequence number of the roster record that goes with it; 0 for nobody
    history: History | None = None  # the older formats had theirs in the sequence number
    vocabulary: int = 0  # of the release that wrote it


def _read_fraction(data: Any) -> Fraction:
    if not re.fullmatch(r"-?\d+(/[1-9]\d*)?", require_type(str, data)):
        raise ValueError(f"{data!r} is not a fraction")
    return Fraction(data)


def _read_amount(data: Any) -> Any:
    """Read an amount, which is a whole number, or a count of halves as text: "995/2"."""
    return _read_fraction(data) if str(data).endswith("/2") else require_type(int, data)


_PLAIN: dict[object, Codec] = {
    bool: Codec(bool, partial(require_type, bool)),
    int: Codec(int, partial(require_type, int)),
    str: Codec(str, partial(require_type, str)),
    float: Codec(
        float, lambda data: float(data) if type(data) is int else require_type(float, data)
    ),
    bytes: Codec(spell, lambda data: parse(require_type(str, data))),
    Fraction: Codec(str, _read_fraction),
    Amount: Codec(lambda amount: str(amount) if amount % 1 else int(amount), _read_amount),
}


@cache
def codec_for(kind: Any, game: str | None = None) -> Codec:
    """Return the codec for a type. `game` names the game that the value belongs to, if any."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if kind == Contest | None:
        return _optional_codec(_union_codec(CONTEST_KINDS))
    if origin is Annotated:
        return parts[1] if isinstance(parts[1], Codec) else _game_codec(parts[1], game)
    if type(None) in parts:
        return _optional_codec(codec_for(parts[0], game))
    if origin is tuple:
        return _list_codec(codec_for(parts[0], game))
    if origin:
        return _mapping_codec(parts[0], parts[1], game)
    if issubclass(kind, StrEnum):
        return Codec(str, lambda data: kind(one_of(list(kind)).read(data)))
    return _record_codec(kind, game)


def _optional_codec(item: Codec) -> Codec:
    return Codec(
        lambda value: None if value is None else item.write(value),
        lambda data: None if data is None else item.read(data),
    )


def _union_codec(kinds: dict[str, Any]) -> Codec:
    """Return a codec that stores a record as an object whose only key names the record's kind."""
    tags = {kind: tag for tag, kind in kinds.items()}

    def write(value: Any) -> dict[str, Any]:
        return {tags[type(value)]: codec_for(kinds[tags[type(value)]]).write(value)}

    def read(data: Any) -> Any:
        ((tag, fields),) = require_type(dict, data).items()
        return codec_for(kinds[one_of(kinds).read(tag)]).read(fields)

    return Codec(write, read)


def _list_codec(item: Codec) -> Codec:
    return Codec(
        lambda values: [item.write(value) for value in values],
        lambda data: tuple(map(item.read, require_type(list, data))),
    )


def _mapping_codec(key_kind: Any, item_kind: Any, game: str | None) -> Codec:
    """Return the codec for a mapping. If its keys name games, each value belongs to that game."""
    is_by_game = OfGame.NAME in get_args(key_kind)

    def item(key: str) -> Codec:
        checked = codec_for(key_kind).read(key)
        return codec_for(item_kind, checked if is_by_game else game)

    return Codec(
        lambda values: {key: item(key).write(value) for key, value in values.items()},
        lambda data: {
            key: item(key).read(stored) for key, stored in require_type(dict, data).items()
        },
    )


def _record_codec(kind: Any, game: str | None) -> Codec:
    """Return a codec that stores a named tuple or a dataclass as a JSON object."""

    names_a_game = "game" in kind.__annotations__

    def write(value: Any) -> dict[str, Any]:
        fields = _field_codecs(kind, getattr(value, "game", None) if names_a_game else game)
        return {key: field.write(getattr(value, key)) for key, field in fields.items()}

    def read(data: Any) -> Any:
        require_type(dict, data)
        fields = _field_codecs(kind, one_of(GAMES).read(data.get("game")) if names_a_game else game)
        if unknown := data.keys() - fields.keys():
            raise UnknownName(min(unknown))
        value = kind(**{key: fields[key].read(stored) for key, stored in data.items()})
        if hasattr(value, "is_legal") and not value.is_legal():
            raise ValueError(f"play could not have led to this {kind.__name__}")
        return value

    return Codec(write, read)


@cache
def _field_codecs(kind: Any, game: str | None) -> dict[str, Codec]:
    return {key: codec_for(hint, game) for key, hint in _annotations(kind).items()}


@cache
def _annotations(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _game_codec(part: OfGame, name: str | None) -> Codec:
    """Return the codec for a value whose type or choices depend on the game called `name`."""
    if part is OfGame.NAME:
        return one_of(GAMES)
    if part is OfGame.CURRENCY:
        return Codec(
            str, lambda data: one_of([known.currency.name for known in GAMES.values()]).read(data)
        )
    assert name
    game = GAMES[name]
    if part is OfGame.TABLE:
        return one_of([HOUSE, CUSTOM, *game.tables])
    if part is OfGame.RULES:
        rules = codec_for(cast(Any, type(game.defaults)))

        def read(data: Any) -> Any:
            value = rules.read(data)
            if any(game.problems(value)):
                raise ValueError("these rules clash")
            return value

        return Codec(rules.write, read)
    kinds = {OfGame.ROUND: game.round, OfGame.POSITION: game.position, OfGame.PLAY: game.play}
    return codec_for(kinds[part])


@cache
def vocabulary() -> int:
    """Return a checksum of every key and choice that this release can write.

    A release refuses a name that it does not know. So if an image has another checksum, the
    release that wrote it may be unable to open it once this one has saved.
    """
    words, seen = set(), set()
    kinds: list[Any] = [Live]
    for name, game in GAMES.items():
        words |= {name, game.currency.name, *(f"{name} {table}" for table in game.tables)}
        kinds += [type(game.defaults), game.round, game.position, game.play]
    while kinds:
        kind = kinds.pop()
        if isinstance(kind, Codec):
            words |= set(kind.choices)
        elif get_origin(kind):
            kinds += get_args(kind)
        elif isinstance(kind, type) and kind not in seen:
            seen.add(kind)
            if issubclass(kind, StrEnum):
                words.add(" ".join(kind))
            elif is_dataclass(kind) or issubclass(kind, tuple):
                words.add(" ".join(_annotations(kind)))
                kinds += _annotations(kind).values()
    return zlib.crc32("\n".join(sorted(words)).encode())


LIVE = codec_for(Live)
ROSTER = codec_for(tuple[Player, ...])
