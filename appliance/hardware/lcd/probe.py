"""Telling a backpack from another chip. Each check writes, so ask only where one can be."""

from enum import IntEnum
from typing import NamedTuple

from appliance.hardware.clock import Clock
from appliance.hardware.lcd.adapters import ADAPTERS, Adapter
from appliance.hardware.lcd.bus import HELD, Bus, answers
from appliance.hardware.lcd.hd44780 import Hd44780
from appliance.hardware.wiring import LcdWiring

GROVE = 0x3E
GROVE_LIGHTS = (0x62, 0x30)  # its backlight's own chip, before version 5 and since


class Match(IntEnum):
    NONE = 0  # another chip, or a clone that cannot be read
    CHIP = 1
    CHIP_AND_LCD = 2


class ProbedChip(NamedTuple):
    address: int
    match: Match
    adapters: list[str]  # those that fit it best, with any that the settings name first


def identify(bus: Bus, address: int, wiring: LcdWiring, bus_hz: int, clock: Clock) -> ProbedChip:
    # The MCP23008's check would work a PCF8574's E line, so it comes only if theirs fail.
    first = "mjkdz" if wiring.adapter == "mjkdz" else "pcf8574"
    fitting: list[str] = []
    for name in dict.fromkeys([first, *ADAPTERS]):
        if name == "mcp23008" and fitting:
            break
        found = match(ADAPTERS[name](bus, address, wiring.batch), bus_hz, clock)
        if found is Match.CHIP_AND_LCD:
            return ProbedChip(address, found, [name])
        if found:
            fitting.append(name)
    return ProbedChip(address, Match.CHIP if fitting else Match.NONE, fitting)


def match(adapter: Adapter, bus_hz: int, clock: Clock) -> Match:
    try:
        if not adapter.is_recognised():
            return Match.NONE
        return Match.CHIP_AND_LCD if Hd44780(adapter, bus_hz, clock).reads_back() else Match.CHIP
    except OSError as error:
        if error.errno in HELD:
            raise
        return Match.NONE


def may_be_grove(bus: Bus, address: int) -> bool:
    """A Grove RGB LCD has a backpack's address, but takes other commands. This only reads."""
    return address == GROVE and any(answers(bus, light) for light in GROVE_LIGHTS)
