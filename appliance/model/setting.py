"""A setting, and the kinds of value that it can have."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from appliance.panel.words import Text

PERCENT = {"%": 0.01}


class Kind(NamedTuple):
    """How a value is typed. A parser's ValueError says what it wanted."""

    parse: Callable[[str], Any]
    show: Callable[[Any], str] = str


class Setting(NamedTuple):
    """One of a game's rules, named once for the settings file and once for the panel."""

    key: str  # in the file, and the field of the game's rules that it sets
    kind: Kind
    label: Text = ""  # on the rules page; without one it has no row there
    wording: Callable[[Any], Text] = str  # takes all of the rules, and gives the row's value
    aliases: Mapping[str, Kind] = {}  # the trade's other keys for it, and how each one is read
    lacks: Mapping[str, str] = {}  # the keys of kindred rules that are not here, and what is
    choices: Callable[[Any], Sequence[Any]] = lambda rules: ()  # what the panel's editor offers
    follows: str = ""  # another setting's key. While this one is empty, `()`, that one decides it
    # More rows for the editor, each of which changes one part of this setting's value.
    parts: Callable[[Any], Sequence["Setting"]] = lambda rules: ()
    understood: Callable[[Any], str] | None = None  # spells out a value that is written in short
    # Takes all of the rules as typed, and gives this one's value as people will have meant it.
    as_meant: Callable[[Any], Any] | None = None

    def typed_for(self, rules: object) -> Any:
        """The value that gives these rules. One that follows another is left empty."""
        return () if self.follows else getattr(rules, self.key)


class Problem(NamedTuple):
    """Rules that cannot be played together."""

    keys: tuple[str, ...]  # of the settings that clash
    text: str  # the cause, and then the remedy
    brief: Text = "THESE RULES CLASH"  # in one row, for the panel's editor


def offering(*values: Any) -> Callable[[Any], Sequence[Any]]:
    """A setting's `choices`, where the other rules make no difference."""
    return lambda rules: values


def whole(low: int, high: int, units: Mapping[str, int] = {}) -> Kind:
    """Perhaps followed by one of these units. 1,500 and 1.5k will do; 1.500 is not guessed at."""

    def parse(text: str) -> int:
        value: float | None = None
        decimal = r"\+?((?:\d{1,9}|\d{1,3}(?:[,_]\d{3}){1,2})(?:\.\d\d?)?)(\D*)"
        if re.fullmatch(r"0[xX][0-9a-fA-F]{1,8}", text):
            value = int(text, 16)
        elif (parts := re.fullmatch(decimal, text)) and (scale := _scale(parts[2], units)):
            value = round(float(re.sub("[,_]", "", parts[1])) * scale, 3)
        if value is None or value % 1 or not low <= value <= high:
            raise ValueError(f"a whole number from {low} to {high}")
        return int(value)

    return Kind(parse)


def number(low: float, high: float, units: Mapping[str, float]) -> Kind:
    """A decimal, perhaps followed by one of these units. 0,75 will do; 1,500 is not guessed at."""

    def parse(text: str) -> float:
        parts = re.fullmatch(r"\+?(\d+,\d\d?|(?:\d*\.\d+|\d+)(?:[eE]-\d+)?|\d+\.)(\D*)", text)
        if parts and (scale := _scale(parts[2], units)):
            value = round(float(parts[1].replace(",", ".")) * scale, 9)
            if low <= value <= high:
                return value
        raise ValueError(f"a number from {low:g} to {high:g}")

    return Kind(parse, lambda value: repr(value).removesuffix(".0"))


def _scale(unit: str, units: Mapping[str, float]) -> float | None:
    return {"": 1, **units}.get(unit.strip().lower())


def prefixed(prefix: str, kind: Kind) -> Kind:
    """The same kind, perhaps after a sign or a name that matches this pattern."""
    return Kind(lambda text: kind.parse(re.sub(rf"(?i)^(?:{prefix})\s*", "", text)), kind.show)


def words(meanings: Mapping[str, Any], otherwise: Kind | None = None) -> Kind:
    """Words with a meaning of their own, in any letter case, and perhaps a kind for the rest."""

    def parse(text: str) -> Any:
        if text.lower() in meanings:
            return meanings[text.lower()]
        if otherwise is None:
            raise ValueError("one of " + ", ".join(meanings))
        try:
            return otherwise.parse(text)
        except ValueError as wanted:
            raise ValueError(f"{wanted}, or {' or '.join(meanings)}") from None

    def show(value: Any) -> str:
        word = next((word for word, meaning in meanings.items() if meaning == value), None)
        return otherwise.show(value) if word is None and otherwise else str(word)

    return Kind(parse, show)


def one_of(names: Collection[str]) -> Kind:
    return words({name: name for name in names})


def some_of(names: Collection[str]) -> Kind:
    def parse(text: str) -> tuple[str, ...]:
        chosen = re.findall(r"[^\s,\"']+", text.lower().replace("_", "-"))
        if chosen == ["all"]:
            return tuple(names)
        if not chosen or set(chosen) - set(names):
            raise ValueError("one or more of " + ", ".join(names))
        return tuple(dict.fromkeys(chosen))

    return Kind(parse, ", ".join)


YES_NO = words(
    dict.fromkeys(("yes", "on", "true", "y", "1"), True)
    | dict.fromkeys(("no", "off", "false", "n", "0"), False)
)
# For a key that names a setting's opposite.
NO_YES = Kind(lambda text: not YES_NO.parse(text))
