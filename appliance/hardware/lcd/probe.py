"""Tells a backpack from another chip. The checks write, so use them only at backpack addresses."""

from enum import IntEnum
from typing import NamedTuple

from appliance.hardware.clock import Clock
from appliance.hardware.lcd.adapters import ADAPTERS, Adapter
from appliance.hardware.lcd.bus import HELD_LOW_ERRNOS, Bus, answers
from appliance.hardware.lcd.hd44780 import Hd44780
from appliance.hardware.wiring import LcdWiring

GROVE = 0x3E
GROVE_LIGHTS = (0x62, 0x30)  # its backlight's own chip, before version 5 and since


class Match(IntEnum):
    """How much of a backpack has answered: nothing, its chip, or its chip and its LCD."""

    NONE = 0  # another chip, or a clone that cannot be read
    CHIP = 1
    CHIP_AND_LCD = 2


class ProbedChip(NamedTuple):
    address: int
    match: Match
    adapters: list[str]  # those that fit it best, with any that the settings name first


def identify(bus: Bus, address: int, wiring: LcdWiring, bus_hz: int, clock: Clock) -> ProbedChip:
    """Try each kind of adapter on the chip at an address, and return which kinds fit best."""
    # The MCP23008's check would work a PCF8574's E line, so it runs only if no PCF8574 fits.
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
    """Return how well the chip fits this adapter. Raise OSError only if a line is held low."""
    try:
        if not adapter.is_recognised():
            return Match.NONE
        return Match.CHIP_AND_LCD if Hd44780(adapter, bus_hz, clock).reads_back() else Match.CHIP
    except OSError as error:
        if error.errno in HELD_LOW_ERRNOS:
            raise
        return Match.NONE


def may_be_grove(bus: Bus, address: int) -> bool:
    """Return whether the chip seems to be a Grove RGB LCD, without writing to it.

    A Grove RGB LCD has a backpack's address, but takes other commands.
    """
    return address == GROVE and any(answers(bus, light) for light in GROVE_LIGHTS)
