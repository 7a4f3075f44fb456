"""Which wire is wrong, given what answered when each key, or each lit key, was to be pressed."""

from collections.abc import Mapping
from typing import TypeAlias

from appliance.model.house import House
from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Tone

Heard: TypeAlias = Mapping[Key, frozenset[Key]]  # for each key tried, the keys that answered


def key_faults(house: House, heard: Heard, stuck: frozenset[Key]) -> list[Notice]:
    """Return a notice for each key that did not answer, alone, when it was asked for."""
    pins = house.button_pins

    def fault(key: Key, answers: frozenset[Key]) -> Notice:
        name = f"Key {key.upper()}"
        other = min(answers - {key}, default=None)
        if key in stuck:
            return _fault(f"{name} stays down", f"Use tab NO, not NC, on {pins[key]}")
        if other is None:
            return _fault(f"{name} is silent", f"Check its ground and its wire to {pins[key]}")
        if key in answers:
            return _fault(f"{name}'s wire", f"on {pins[key]} touches the one on {pins.get(other)}")
        return _fault(f"{name}'s wire", f"is on {pins.get(other)}", _move_advice(pins[key]))

    return [fault(key, answers) for key, answers in heard.items() if answers != {key}]


def lamp_faults(house: House, heard: Heard) -> list[Notice]:
    """Return a notice for each lamp that is on the wrong pin, or that stayed dark.

    The keys are known to be right, so the key that answered is where the lamp's pin leads.
    """
    pins = house.lamp_pins
    lit = frozenset().union(*heard.values())
    strays = [
        _fault(f"Lamp {other.upper()}'s wire", f"is on {pins[key]}", _move_advice(pins.get(other)))
        for key, answers in heard.items()
        for other in sorted(answers - {key})
    ]
    dark = [
        _fault(f"Lamp {key.upper()} is dark", f"Check + and -, and its wire to {pins[key]}")
        for key in heard
        if key not in lit
    ]
    return strays + dark


def _move_advice(pin: str | None) -> str:
    return f"Move it to {pin}" if pin else "Settings say no lamp"


def _fault(headline: str, *details: str) -> Notice:
    return Notice(headline, details, tone=Tone.ALARM)
