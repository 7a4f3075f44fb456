"""A setting, and the kinds of value that it can have."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from appliance.panel.words import Text

PERCENT = {"%": 0.01}


class Kind(NamedTuple):
    """How a value is read from text and written back.

    `parse` raises a ValueError that says what it wanted.
    """

    parse: Callable[[str], Any]
    show: Callable[[Any], str] = str


class Setting(NamedTuple):
    """One of a game's rules, named once for the settings file and once for the panel."""

    key: str  # in the file, and the field of the game's rules that it sets
    kind: Kind
    label: Text = ""  # on the rules page; without one it has no row there
    wording: Callable[[Any], Text] = str  # takes all of the rules, and gives the row's value
    aliases: Mapping[str, Kind] = {}  # the trade's other keys for it, and how each one is read
    lacks: Mapping[str, str] = {}  # the keys of related rules that are missing, and what exists
    choices: Callable[[Any], Sequence[Any]] = lambda rules: ()  # what the panel's editor offers
    follows: str = ""  # the key of a setting that decides this value while it is empty, `()`
    # More rows for the editor, each of which changes one part of this setting's value.
    parts: Callable[[Any], Sequence["Setting"]] = lambda rules: ()
    understood: Callable[[Any], str] | None = None  # spells out a value that is written in short
    # Given all of the rules as typed, this returns the value that people will have meant.
    as_meant: Callable[[Any], Any] | None = None

    def typed_for(self, rules: object) -> Any:
        """Return the value to type for these rules. A setting that follows another is empty."""
        return () if self.follows else getattr(rules, self.key)


class Problem(NamedTuple):
    """Rules that cannot be played together."""

    keys: tuple[str, ...]  # of the settings that clash
    text: str  # the cause, and then the remedy
    brief: Text = "THESE RULES CLASH"  # in one row, for the panel's editor


def fixed_choices(*values: Any) -> Callable[[Any], Sequence[Any]]:
    """Return a `choices` function that gives these values, whatever the other rules are."""
    return lambda rules: values


def whole_number(low: int, high: int, units: Mapping[str, int] = {}) -> Kind:
    """Return the kind for a whole number in a range, perhaps followed by one of the units.

    1,500 and 1.5k are accepted. 1.500 is ambiguous, and is refused.
    """

    def parse(text: str) -> int:
        value: float | None = None
        decimal = r"\+?((?:\d{1,9}|\d{1,3}(?:[,_]\d{3}){1,2})(?:\.\d\d?)?)(\D*)"
        if re.fullmatch(r"0[xX][0-9a-fA-F]{1,8}", text):
            value = int(text, 16)
        elif parts := re.fullmatch(decimal, text):
            digits, unit = parts.groups()
            if scale := _scale(unit, units):
                value = round(float(re.sub("[,_]", "", digits)) * scale, 3)
        if value is None or value % 1 or not low <= value <= high:
            raise ValueError(f"a whole number from {low} to {high}")
        return int(value)

    return Kind(parse)


def number(low: float, high: float, units: Mapping[str, float]) -> Kind:
    """Return the kind for a decimal in a range, perhaps followed by one of the units.

    0,75 is accepted. 1,500 is ambiguous, and is refused.
    """

    def parse(text: str) -> float:
        parts = re.fullmatch(r"\+?(\d+,\d\d?|(?:\d*\.\d+|\d+)(?:[eE]-\d+)?|\d+\.)(\D*)", text)
        scale = _scale(parts[2], units) if parts else None
        if parts and scale:
            value = round(float(parts[1].replace(",", ".")) * scale, 9)
            if low <= value <= high:
                return value
        raise ValueError(f"a number from {low:g} to {high:g}")

    return Kind(parse, lambda value: repr(value).removesuffix(".0"))


def _scale(unit: str, units: Mapping[str, float]) -> float | None:
    """Return what a unit multiplies by, or None if the unit is unknown."""
    return {"": 1, **units}.get(unit.strip().lower())


def with_prefix(prefix: str, kind: Kind) -> Kind:
    """Return a kind that also accepts a leading sign or name that matches the pattern `prefix`."""
    return Kind(lambda text: kind.parse(re.sub(rf"(?i)^(?:{prefix})\s*", "", text)), kind.show)


def words(meanings: Mapping[str, Any], otherwise: Kind | None = None) -> Kind:
    """Return the kind for words that each have a meaning, in any letter case.

    `otherwise` reads any text that is not one of the words.
    """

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
    """Return the kind for a list of one or more of these names, or the word "all"."""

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
# This kind is for a key that names a setting's opposite.
NO_YES = Kind(lambda text: not YES_NO.parse(text))
