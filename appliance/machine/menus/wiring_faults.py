"""Which wire is wrong, given what answered when each key, or each lit key, was to be pressed."""

from collections.abc import Mapping
from typing import TypeAlias

from appliance.model.house import House
from appliance.panel.keys import Key

Heard: TypeAlias = Mapping[Key, frozenset[Key]]  # for each that was tried, the keys that answered
Rows: TypeAlias = tuple[str, str, str]


def key_faults(house: House, heard: Heard, stuck: frozenset[Key]) -> list[Rows]:
    pins = house.button_pins

    def fault(key: Key, answers: frozenset[Key]) -> Rows:
        name, other = f"KEY {key.upper()}", min(answers - {key}, default=None)
        if key in stuck:
            return f"{name} STAYS DOWN", "USE TAB NO, NOT NC,", f"ON {pins[key]}"
        if other is None:
            return f"{name} IS SILENT", "CHECK ITS GROUND AND", f"ITS WIRE TO {pins[key]}"
        if key in answers:
            return f"{name}'S WIRE", f"ON {pins[key]} TOUCHES", f"THE ONE ON {pins.get(other)}"
        return f"{name}'S WIRE", f"IS ON {pins.get(other)}", f"MOVE IT TO {pins[key]}"

    return [fault(key, answers) for key, answers in heard.items() if answers != {key}]


def lamp_faults(house: House, heard: Heard) -> list[Rows]:
    """The keys are known to be right, so the one that answered is where the lamp's pin leads."""
    pins = house.lamp_pins
    lit = frozenset().union(*heard.values())
    strays = [
        (f"LAMP {other.upper()}'S WIRE", f"IS ON {pins[key]}", _home(pins.get(other)))
        for key, answers in heard.items()
        for other in sorted(answers - {key})
    ]
    dark = [
        (f"LAMP {key.upper()} IS DARK", "CHECK + AND -, AND", f"ITS WIRE TO {pins[key]}")
        for key in heard
        if key not in lit
    ]
    return strays + dark


def _home(pin: str | None) -> str:
    return f"MOVE IT TO {pin}" if pin else "SETTINGS SAY NO LAMP"
