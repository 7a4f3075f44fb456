"""Sections and keys that the schema does not have: other names for a setting, and mistakes."""

from collections.abc import Collection, Mapping
from itertools import zip_longest

from appliance.config.fields import Section
from appliance.config.kinds import ADAPTER, ADDRESS, BAUD, BUS, HERTZ
from appliance.config.lines import BadSettings, TypedSetting, quoted
from appliance.model.setting import NO_YES, Kind

SHORTEST_TO_GUESS = 4  # below this a slip makes another word: hit and hint, s17 and h17
ANY_PARTS_KEYS = ("address", "bus", "chip", "device", "pin", "port")  # so they point to no section

# What gpiozero, RPLCD, pyserial and config.txt call them. A game's are with its settings.
_PARTS: dict[str, dict[str, tuple[str, Kind]]] = {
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
    near = _near(entry.section, known)
    remedy = f"Did you mean [{near}]?" if near else f"The sections are {', '.join(known)}."
    return BadSettings(entry.place, f"there is no section {quoted(entry.section)}. {remedy}")


def setting_meant(entry: TypedSetting, key: str, known: Mapping[str, Section]) -> tuple[str, Kind]:
    """The setting that this key is another name for, and how to read its value."""
    section, squeezed = entry.section, _squeezed(key)
    names = _names(section, known)
    for name, meaning in names.items():
        if _squeezed(name) == squeezed:
            return meaning
    for field in known[section].values():
        for name, instead in field.lacks.items():
            if _squeezed(name) == squeezed:
                problem = f"{name} is not a rule here: {instead}. Leave it out."
                raise BadSettings(entry.place, problem, key)
    homes = [f"[{other}]" for other in known if key in _names(other, known)]
    if homes and key not in ANY_PARTS_KEYS:
        remedy = f"It belongs under {' or '.join(homes)}."
    elif near := _near(key, names):
        remedy = f"Did you mean {near}?"
    else:
        remedy = f"Its settings are {', '.join(known[section])}."
    raise BadSettings(entry.place, f"[{section}] has no setting {quoted(key)}. {remedy}", key)


def _names(section: str, known: Mapping[str, Section]) -> dict[str, tuple[str, Kind]]:
    names = {key: (key, field.kind) for key, field in known[section].items()}
    for key, field in known[section].items():
        names |= {alias: (key, kind) for alias, kind in field.aliases.items()}
    return names | _PARTS.get(section, {})


def _near(word: str, names: Collection[str]) -> str | None:
    """The one name that is a single slip away. Opposites differ by more: min and max, no_."""
    near = [name for name in names if _is_one_slip(_squeezed(word), _squeezed(name))]
    return near[0] if len(near) == 1 and len(word) >= SHORTEST_TO_GUESS else None


def _is_one_slip(typed: str, name: str) -> bool:
    """A letter changed, added or dropped, or two swapped."""
    at = next((at for at, (a, b) in enumerate(zip_longest(typed, name)) if a != b), 0)
    typed, name = typed[at:], name[at:]
    return typed[1:] in (name[1:], name) or typed in (name[1:], name[1::-1] + name[2:])


def _squeezed(name: str) -> str:
    return name.replace("_", "")
