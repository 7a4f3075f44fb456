"""The sections that say what is wired where. They can be read without loading any game."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from appliance.config import kinds
from appliance.config.fields import Field, Section, fields_of, or_auto
from appliance.config.lines import BadSettings, TypedSetting
from appliance.config.reading import Values, apply_all
from appliance.hardware.wiring import (
    ButtonWiring,
    LampWiring,
    LcdWiring,
    ScreenWiring,
    SerialWiring,
    Wiring,
)
from appliance.model.setting import YES_NO, number, words
from appliance.panel.keys import Key

_wiring = Wiring()
WIRING: dict[str, Section] = {
    "gpio": fields_of(_wiring, chip=or_auto(kinds.CHIP)),
    "buttons": {
        **{key.value: Field(kinds.PIN, pin) for key, pin in _wiring.buttons.pins.items()},
        **fields_of(_wiring.buttons, active_low=YES_NO, debounce_ms=number(1, 100, {"ms": 1})),
    },
    "lamps": {
        **{key.value: Field(kinds.PIN, pin) for key, pin in _wiring.lamps.pins.items()},
        **fields_of(_wiring.lamps, active_low=YES_NO),
    },
    "lcd": fields_of(
        _wiring.lcd,
        bus=kinds.BUS,
        address=kinds.ADDRESS,
        bus_hz=or_auto(kinds.HERTZ),
        batch=YES_NO,
        adapter=kinds.ADAPTER,
        refresh=YES_NO,
        charmap=kinds.CHARMAP,
    ),
    "screen": fields_of(
        _wiring.screen,
        device=kinds.SCREEN,
        rotate=kinds.ROTATION,
        margin=or_auto(kinds.MARGIN),
    ),
    "sound": {
        "device": Field(kinds.SPEAKER, _wiring.speaker),
        "pin": Field(kinds.PIN, _wiring.piezo),
        "active_low": Field(YES_NO, _wiring.piezo_active_low),
    },
    "input": {"device": Field(kinds.INPUT, _wiring.input)},
    "serial": fields_of(_wiring.serial, port=words({"none": None}, kinds.PATH), baud=kinds.BAUD),
}
EEPROM = Field(or_auto(kinds.PATH), None)


def wiring_of(values: Values) -> Wiring:
    buttons = values["buttons"]
    lamps = values["lamps"]
    return Wiring(
        chip=values["gpio"]["chip"],
        buttons=ButtonWiring(pins_in(buttons), buttons["active_low"], buttons["debounce_ms"]),
        lamps=LampWiring(pins_in(lamps), lamps["active_low"]),
        lcd=LcdWiring(**values["lcd"]),
        serial=SerialWiring(**values["serial"]),
        piezo=values["sound"]["pin"],
        screen=ScreenWiring(**values["screen"]),
        input=values["input"]["device"],
        piezo_active_low=values["sound"]["active_low"],
        speaker=values["sound"]["device"],
    )


def pins_in(section: dict[str, Any]) -> dict[Key, int]:
    """Return the pin of each key that is fitted, from the [buttons] or [lamps] section."""
    return {key: section[key] for key in Key if section[key] is not None}


def first_needs(entries: Iterable[TypedSetting | BadSettings]) -> tuple[Wiring, Path | None]:
    """Return what start-up needs first: the wiring, and the EEPROM's path.

    Mistakes are ignored here, and reported when the settings are read in full.
    """
    ours = [
        entry
        for entry in entries
        if isinstance(entry, TypedSetting)
        and (entry.section in WIRING or (entry.section, entry.key) == ("cabinet", "eeprom"))
    ]
    values, _places, _problems = apply_all(ours, {"cabinet": {"eeprom": EEPROM}, **WIRING})
    return wiring_of(values), values["cabinet"]["eeprom"]
