"""Sections and keys that the schema does not have: other names for a setting, and mistakes."""

from collections.abc import Collection, Mapping
from itertools import zip_longest

from appliance.config.fields import Section
from appliance.config.kinds import ADAPTER, ADDRESS, BAUD, BUS, HERTZ
from appliance.config.lines import BadSettings, TypedSetting, quote
from appliance.model.setting import NO_YES, Kind

SHORTEST_TO_GUESS = 4  # below this a slip makes another word: hit and hint, s17 and h17
COMMON_KEYS = ("address", "bus", "chip", "device", "pin", "port")  # too common to suggest a section

# The names that gpiozero, RPLCD, pyserial and config.txt use. A game lists its own aliases.
_PART_ALIASES: dict[str, dict[str, tuple[str, Kind]]] = {
    "buttons": {"active_high": ("active_low", NO_YES)},
    "lamps": {"active_high": ("active_low", NO_YES)},
    "lcd": {
        "port": ("bus", BUS),
        "addr": ("address", ADDRESS),
        "baudrate": ("bus_hz", HERTZ),
        "backpack": ("adapter", ADAPTER),
    },
    "serial": {"baudrate": ("baud", BAUD)},
}


def no_such_section(entry: TypedSetting, known: Collection[str]) -> BadSettings:
    near = _nearest_name(entry.section, known)
    remedy = f"Did you mean [{near}]?" if near else f"The sections are {', '.join(known)}."
    return BadSettings(entry.place, f"there is no section {quote(entry.section)}. {remedy}")


def resolve_alias(entry: TypedSetting, key: str, known: Mapping[str, Section]) -> tuple[str, Kind]:
    """Return the setting that this key is another name for, and how to read its value.

    Raise BadSettings, with the likeliest remedy, if the key names no setting.
    """
    section = entry.section
    bare_key = _strip_underscores(key)
    names = _accepted_names(section, known)
    for name, meaning in names.items():
        if _strip_underscores(name) == bare_key:
            return meaning
    for field in known[section].values():
        for name, instead in field.lacks.items():
            if _strip_underscores(name) == bare_key:
                problem = f"{name} is not a rule here: {instead}. Leave it out."
                raise BadSettings(entry.place, problem, key)
    homes = [f"[{other}]" for other in known if key in _accepted_names(other, known)]
    if homes and key not in COMMON_KEYS:
        remedy = f"It belongs under {' or '.join(homes)}."
    elif near := _nearest_name(key, names):
        remedy = f"Did you mean {near}?"
    else:
        remedy = f"Its settings are {', '.join(known[section])}."
    raise BadSettings(entry.place, f"[{section}] has no setting {quote(key)}. {remedy}", key)


def _accepted_names(section: str, known: Mapping[str, Section]) -> dict[str, tuple[str, Kind]]:
    """Return every name that a section accepts, with the setting and kind that it stands for."""
    names = {key: (key, field.kind) for key, field in known[section].items()}
    for key, field in known[section].items():
        names |= {alias: (key, kind) for alias, kind in field.aliases.items()}
    return names | _PART_ALIASES.get(section, {})


def _nearest_name(word: str, names: Collection[str]) -> str | None:
    """Return the name that is one typing slip from `word`, if there is exactly one such name.

    Opposites are never suggested, since they differ by more: min and max, or a leading no_.
    """
    near = [
        name for name in names if _is_one_slip(_strip_underscores(word), _strip_underscores(name))
    ]
    return near[0] if len(near) == 1 and len(word) >= SHORTEST_TO_GUESS else None


def _is_one_slip(typed: str, name: str) -> bool:
    """Return whether the two differ by a letter changed, added or dropped, or by two swapped."""
    pairs = enumerate(zip_longest(typed, name))
    first_difference = next((index for index, (got, wanted) in pairs if got != wanted), 0)
    typed = typed[first_difference:]
    name = name[first_difference:]
    is_changed = typed[1:] == name[1:]
    is_added = typed[1:] == name
    is_dropped = typed == name[1:]
    is_swapped = typed == name[1:2] + name[:1] + name[2:]
    return is_changed or is_added or is_dropped or is_swapped


def _strip_underscores(name: str) -> str:
    return name.replace("_", "")
