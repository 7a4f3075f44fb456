"""Chooses the LCD among the addresses that the settings allow, and notices when to choose again."""

import errno
from collections import deque

from appliance.hardware.clock import Clock
from appliance.hardware.lcd.bus import HELD, NOBODY, Bus, answers, reported_hz
from appliance.hardware.lcd.hd44780 import Hd44780
from appliance.hardware.lcd.probe import ADAPTERS, Match, match, may_be_grove
from appliance.hardware.wiring import LcdWiring


class Finder:
    """A chip with no rival is taken on trust, since some working backpacks cannot be read."""

    def __init__(self, wiring: LcdWiring, clock: Clock) -> None:
        self._wiring, self._clock = wiring, clock
        self._addresses = list(wiring.addresses)
        self._silent: deque[int] = deque()

    def start(self, bus: Bus, just_plugged: bool) -> Hd44780:
        """The LCD, blank and lit. Raises OSError if there is none."""
        if answers(bus, NOBODY):
            raise OSError("SDA is held low")
        hz = self._wiring.bus_hz or reported_hz(self._wiring.bus)
        heard = [address for address in self._addresses if answers(bus, address)]
        errors = []
        for address in self._likeliest(bus, heard, hz) or self._addresses:
            try:
                lcd = self._start_at(bus, address, hz, just_plugged)
            except OSError as error:
                if error.errno in HELD:
                    raise
                errors.append(error)
            else:
                self._silent = deque([NOBODY, *(set(self._addresses) - {address, *heard})])
                return lcd
        raise max(errors, key=lambda error: error.errno == errno.EBUSY)  # says more than silence

    def still_stands(self, lcd: Hd44780) -> bool:
        """Not if SDA is now held low, a rival has been plugged in, or the adapter was reset."""
        self._silent.rotate()  # one at a time will do: with SDA held low, any of them answers
        return not answers(lcd.adapter.bus, self._silent[0]) and lcd.adapter.is_awake()

    def _likeliest(self, bus: Bus, heard: list[int], hz: int) -> list[int]:
        if len(heard) < 2:
            return heard
        kind, batch = ADAPTERS[self._wiring.adapter], self._wiring.batch
        matches = dict.fromkeys(heard, Match.NONE)
        for address in heard:
            matches[address] = match(kind(bus, address, batch), hz, self._clock)
            if matches[address] is Match.CHIP_AND_LCD:
                break  # the rest need not be written to
        best = max(matches.values())
        for address in heard:
            if matches[address] < best:  # for good, or it would be taken if the LCD came loose
                self._addresses.remove(address)
        return [address for address in heard if matches[address] == best]

    def _start_at(self, bus: Bus, address: int, hz: int, just_plugged: bool) -> Hd44780:
        adapter = ADAPTERS[self._wiring.adapter](bus, address, self._wiring.batch)
        if may_be_grove(bus, address) and not match(adapter, hz, self._clock):
            raise OSError("a Grove RGB LCD is not supported")
        lcd = Hd44780(adapter, hz, self._clock)
        lcd.start(just_plugged)
        if not adapter.is_awake():
            raise OSError(f"the chip at 0x{address:02X} is no {self._wiring.adapter}")
        return lcd
