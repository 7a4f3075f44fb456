"""Chooses the LCD among the chips that the settings allow, and notices when to choose again."""

import errno
from collections import deque
from typing import NamedTuple, Protocol

from appliance.hardware.clock import Clock
from appliance.hardware.lcd.adapters import ADAPTERS, PATTERNS
from appliance.hardware.lcd.bus import HELD, NOBODY, Bus, answers, reported_hz
from appliance.hardware.lcd.hd44780 import POWER_UP_TIME, Hd44780
from appliance.hardware.lcd.probe import Match, identify, match, may_be_grove
from appliance.hardware.wiring import AUTO, LcdWiring

NOTE = "lcd"
UNREADABLE_KINDS = ("pcf8574", "mjkdz")  # only a PCF8574 has clones that cannot be read


class BackpackMemory(Protocol):
    """Where a confirmed backpack is remembered."""

    def get(self, name: str, /) -> bytes | None: ...

    def __setitem__(self, name: str, content: bytes, /) -> None: ...


class Backpack(NamedTuple):
    """One way to drive one chip, and how well that fits it."""

    address: int
    adapter: str
    match: Match

    @property
    def note(self) -> bytes:
        return f"0x{self.address:02X} {self.adapter} {self.match.name}\n".encode()


class Finder:
    """A named adapter is trusted. Any other must prove itself an LCD, or be confirmed as one."""

    def __init__(self, wiring: LcdWiring, clock: Clock, notes: BackpackMemory) -> None:
        self._wiring, self._clock, self._notes = wiring, clock, notes
        self._addresses = list(wiring.addresses)
        self._silent: deque[int] = deque()
        self._trusted: tuple[int, str] | None = None  # once it is, noise cannot undo that
        self.doubtful: Backpack | None = None  # the one in use, if somebody must confirm it

    def start(self, bus: Bus, just_plugged: bool, guess: int) -> Hd44780:
        """The LCD, blank and lit; or else that guess at it. Raises OSError if there is none."""
        if answers(bus, NOBODY):
            raise OSError("SDA is held low")
        hz = self._wiring.bus_hz or reported_hz(self._wiring.bus)
        heard = [address for address in self._addresses if answers(bus, address)]
        if heard and just_plugged:
            self._clock.sleep(POWER_UP_TIME)
        if self._wiring.adapter == AUTO:
            backpacks = self._probed(bus, heard, hz)
        else:
            backpacks = self._named(bus, heard, hz)
        trusted = [one for one in backpacks if self._is_trusted(one)]
        guess %= len(backpacks)
        errors = []
        for backpack in trusted or [*backpacks[guess:], *backpacks[:guess]]:
            self.doubtful = None if trusted else backpack
            try:
                lcd = self._start_as(bus, backpack, hz, just_plugged)
            except OSError as error:
                errors.append(_unless_held(error))
                continue
            self._silent = deque([NOBODY, *(set(self._addresses) - {backpack.address, *heard})])
            if trusted:
                self._trusted = backpack.address, backpack.adapter
                # The rest go for good, or one would be tried whenever the LCD came loose.
                rivals = set(heard) - {one.address for one in trusted}
                self._addresses = [one for one in self._addresses if one not in rivals]
            return lcd
        raise _most_telling(errors)

    def confirm(self) -> None:
        assert self.doubtful
        self._trusted = self.doubtful.address, self.doubtful.adapter
        self._notes[NOTE] = self.doubtful.note

    def still_stands(self, lcd: Hd44780) -> bool:
        """Not if SDA is now held low, a rival has been plugged in, or the adapter was reset."""
        self._silent.rotate()  # one at a time will do: with SDA held low, any of them answers
        return not answers(lcd.adapter.bus, self._silent[0]) and lcd.adapter.is_awake()

    def _is_trusted(self, backpack: Backpack) -> bool:
        return (
            self._wiring.adapter != AUTO
            or backpack.match is Match.CHIP_AND_LCD
            or (backpack.address, backpack.adapter) == self._trusted
            or self._notes.get(NOTE) == backpack.note
        )

    def _named(self, bus: Bus, heard: list[int], hz: int) -> list[Backpack]:
        """The chips most like the named adapter. One with no rival is not even probed."""
        name, batch = self._wiring.adapter, self._wiring.batch
        matches = dict.fromkeys(heard or self._addresses, Match.NONE)
        for address in heard if len(heard) > 1 else ():
            matches[address] = match(ADAPTERS[name](bus, address, batch), hz, self._clock)
            if matches[address] is Match.CHIP_AND_LCD:
                break  # the rest need not be written to
        best = max(matches.values())
        return [Backpack(address, name, best) for address in matches if matches[address] == best]

    def _probed(self, bus: Bus, heard: list[int], hz: int) -> list[Backpack]:
        """The LCD that proves itself; or else everything that may be one, likeliest first."""
        backpacks, errors = [], []
        for address in heard:
            chip = identify(bus, address, self._wiring, hz, self._clock)
            kinds = chip.adapters or UNREADABLE_KINDS
            backpacks += [Backpack(address, kind, chip.match) for kind in kinds]
            if chip.match is Match.CHIP_AND_LCD:
                return backpacks[-1:]
        for address in (address for address in self._addresses if address not in heard):
            try:
                bus.write_byte(address, PATTERNS[0])  # some clones refuse a read
            except OSError as error:
                errors.append(_unless_held(error))
            else:
                backpacks += [Backpack(address, kind, Match.NONE) for kind in UNREADABLE_KINDS]
        if not backpacks:
            raise _most_telling(errors)
        return sorted(backpacks, key=lambda one: -one.match)

    def _start_as(self, bus: Bus, backpack: Backpack, hz: int, just_plugged: bool) -> Hd44780:
        # An unknown chip is asked in lone bytes, which no register keeps.
        batch = self._wiring.batch and bool(backpack.match or not self.doubtful)
        adapter = ADAPTERS[backpack.adapter](bus, backpack.address, batch)
        if may_be_grove(bus, backpack.address) and not match(adapter, hz, self._clock):
            raise OSError("a Grove RGB LCD is not supported")
        lcd = Hd44780(adapter, hz, self._clock)
        if backpack.match is not Match.CHIP_AND_LCD:  # reading back has just woken that
            lcd.wake(just_plugged)
        lcd.clear()
        if not adapter.is_awake():
            raise OSError(f"the chip at 0x{backpack.address:02X} is no {backpack.adapter}")
        return lcd


def _unless_held(error: OSError) -> OSError:
    """Nothing else is worth trying on a held bus."""
    if error.errno in HELD:
        raise error
    return error


def _most_telling(errors: list[OSError]) -> OSError:
    return max(errors, key=lambda error: error.errno == errno.EBUSY)  # says more than silence
