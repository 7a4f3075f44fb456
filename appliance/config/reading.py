"""Turns the settings file and `--set` flags into values, each checked against its own kind."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from appliance.config import lines
from appliance.config.fields import Section
from appliance.config.lines import BadSettings, Source, TypedSetting
from appliance.config.names import no_such_section, resolve_alias

SYSTEM_FILE = Path("/etc/cabinet.conf")
# Notepad may add an ending each time that it saves, and then hide it.
CARD_FILE = re.compile(r"cabinet\.conf(\.txt)*", re.IGNORECASE)
# A flashed SD card has no login that needs the screen or keyboard, so it uses what is plugged in.
CARD_DEFAULTS = [
    TypedSetting(Source("the SD card"), name, "device", "auto")
    for name in ("screen", "input", "sound")
]
LONGEST_VALUE = 1000  # so that no pattern can take long over one

Values: TypeAlias = dict[str, dict[str, Any]]  # by section and key
Places: TypeAlias = dict[tuple[str, str], Source]  # where each was set, in the order read


def read_entries(
    path: Path | None, overrides: Sequence[str], card: Path | None = None
) -> list[TypedSetting | BadSettings]:
    """Return the entries of the settings file, followed by one for each `--set`.

    The file is `path`, or else the SD card's, or else the system's, if that exists.
    """
    usual = card_files(card) if card else [SYSTEM_FILE]
    found: list[TypedSetting | BadSettings] = [*CARD_DEFAULTS] if card else []
    files = [path] if path else [file for file in usual if file.exists()]
    for file in files:
        try:
            found += lines.entries(lines.read(file), str(file))
        except BadSettings as problem:
            found.append(problem)
    return [*found, *map(lines.override, overrides)]


def card_files(folder: Path) -> list[Path]:
    """Return the settings files on an SD card's boot partition, or on a USB stick."""
    return sorted(file for file in folder.iterdir() if CARD_FILE.fullmatch(file.name))


def apply_all(
    entries: Iterable[TypedSetting | BadSettings], known: dict[str, Section]
) -> tuple[Values, Places, list[BadSettings]]:
    """Apply entries over the defaults. Return the values, where each was set, and any mistakes."""
    values = {
        name: {key: field.default for key, field in keys.items()} for name, keys in known.items()
    }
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
    """Store one entry in `values` and `places`, or raise BadSettings."""
    place = entry.place
    section = entry.section
    typed_key = entry.key
    text = entry.value
    if section not in known:
        raise no_such_section(entry, known)
    if typed_key is None:
        return
    if typed_key in known[section]:
        key = typed_key
        kind = known[section][typed_key].kind
    else:
        key, kind = resolve_alias(entry, typed_key, known)
    if len(text) > LONGEST_VALUE:
        problem = f"{typed_key} is too long. Use at most {LONGEST_VALUE} characters."
        raise BadSettings(place, problem, typed_key)
    try:
        value = kind.parse(text)
    except ValueError as wanted:
        problem = f"{typed_key} cannot be {lines.quote_value(key, text)}. Use {wanted}."
        raise BadSettings(place, problem, typed_key) from None
    earlier = places.pop((section, key), None)
    if earlier and earlier.line and place.line and value != values[section][key]:
        file = "" if earlier.source == place.source else f" of {Path(earlier.source).name}"
        raise BadSettings(place, f"{key} is also set on line {earlier.line}{file}. Keep one.", key)
    values[section][key] = value
    places[section, key] = place
