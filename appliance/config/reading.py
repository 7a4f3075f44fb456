"""From the file and `--set` to values, each checked against its own kind."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from appliance.config import lines
from appliance.config.fields import Section
from appliance.config.lines import BadSettings, Source, TypedSetting
from appliance.config.names import no_such_section, setting_meant

SYSTEM_FILE = Path("/etc/cabinet.conf")
# Notepad may add an ending each time that it saves, and then hide it.
CARD_FILE = re.compile(r"cabinet\.conf(\.txt)*", re.IGNORECASE)
# A card has no login to take a screen or a keyboard from, so it plays with whatever is plugged in.
CARD_DEFAULTS = [
    TypedSetting(Source("the card"), name, "device", "auto") for name in ("screen", "input")
]
LONGEST_VALUE = 1000  # so that no pattern can take long over one

Values: TypeAlias = dict[str, dict[str, Any]]  # by section and key
Places: TypeAlias = dict[tuple[str, str], Source]  # where each was set, in the order read


def read_entries(
    path: Path | None, overrides: Sequence[str], card: Path | None = None
) -> list[TypedSetting | BadSettings]:
    """The named file, or else the card's or the system's if there is one; then each `--set`."""
    usual = card_files(card) if card else [SYSTEM_FILE]
    found: list[TypedSetting | BadSettings] = [*CARD_DEFAULTS] if card else []
    for file in [path] if path else filter(Path.exists, usual):
        try:
            found += lines.entries(lines.read(file), str(file))
        except BadSettings as problem:
            found.append(problem)
    return [*found, *map(lines.override, overrides)]


def card_files(folder: Path) -> list[Path]:
    """The settings files on an SD card's boot partition, or on a stick."""
    return sorted(file for file in folder.iterdir() if CARD_FILE.fullmatch(file.name))


def apply_all(
    entries: Iterable[TypedSetting | BadSettings], known: dict[str, Section]
) -> tuple[Values, Places, list[BadSettings]]:
    values = {name: {key: row.default for key, row in keys.items()} for name, keys in known.items()}
    places: Places = {}
    problems = []
    for entry in entries:
        try:
            if isinstance(entry, BadSettings):
                raise entry
            _apply(entry, known, values, places)
        except BadSettings as problem:
            problems.append(problem)
    return values, places, problems


def _apply(entry: TypedSetting, known: dict[str, Section], values: Values, places: Places) -> None:
    place, section, typed, text = entry
    if section not in known:
        raise no_such_section(entry, known)
    if typed is None:
        return
    if typed in known[section]:
        key, kind = typed, known[section][typed].kind
    else:
        key, kind = setting_meant(entry, typed, known)
    if len(text) > LONGEST_VALUE:
        problem = f"{typed} is too long. Use at most {LONGEST_VALUE} characters."
        raise BadSettings(place, problem, typed)
    try:
        value = kind.parse(text)
    except ValueError as wanted:
        problem = f"{typed} cannot be {lines.quoted_value(key, text)}. Use {wanted}."
        raise BadSettings(place, problem, typed) from None
    earlier = places.pop((section, key), None)
    if earlier and earlier.line and place.line and value != values[section][key]:
        file = "" if earlier.source == place.source else f" of {Path(earlier.source).name}"
        raise BadSettings(place, f"{key} is also set on line {earlier.line}{file}. Keep one.", key)
    values[section][key], places[section, key] = value, place
