"""Chooses the LCD among the chips that the settings allow, and notices when to choose again."""

import errno
from collections import deque
from typing import NamedTuple, Protocol

from appliance.hardware.clock import Clock
from appliance.hardware.lcd.adapters import ADAPTERS, PATTERNS
from appliance.hardware.lcd.bus import HELD_LOW_ERRNOS, RESERVED_ADDRESS, Bus, answers, reported_hz
from appliance.hardware.lcd.hd44780 import POWER_UP_TIME, Hd44780
from appliance.hardware.lcd.probe import Match, identify, match, may_be_grove
from appliance.hardware.wiring import AUTO, LcdWiring

NOTE = "lcd"
UNREADABLE_KINDS = ("pcf8574", "mjkdz")  # only a PCF8574 has clones that cannot be read


class BackpackMemory(Protocol):
    """The notes in which a confirmed backpack is remembered."""

    def get(self, name: str, /) -> bytes | None: ...

    def __setitem__(self, name: str, content: bytes, /) -> None: ...


class Backpack(NamedTuple):
    """A chip's address, an adapter to drive it as, and how well that adapter fits the chip."""

    address: int
    adapter: str
    match: Match

    @property
    def note(self) -> bytes:
        return f"0x{self.address:02X} {self.adapter} {self.match.name}\n".encode()


class Finder:
    """The search for the LCD.

    An adapter that the settings name is trusted. Any other must prove that it has an LCD, or a
    person must confirm it.
    """

    def __init__(self, wiring: LcdWiring, clock: Clock, notes: BackpackMemory) -> None:
        self._wiring = wiring
        self._clock = clock
        self._notes = notes
        self._addresses = list(wiring.addresses)
        self._silent: deque[int] = deque()  # addresses that should not answer
        self._trusted: tuple[int, str] | None = None  # kept, so that noise cannot undo the trust
        self.unconfirmed: Backpack | None = None  # the backpack in use, if it is only a guess

    def start(self, bus: Bus, just_plugged: bool, guess: int) -> Hd44780:
        """Return the LCD, blank and lit. Raise OSError if there is none.

        If no backpack is trusted, `guess` says which of the possible backpacks to try first.
        """
        if answers(bus, RESERVED_ADDRESS):
            raise OSError("SDA is held low")
        hz = self._wiring.bus_hz or reported_hz(self._wiring.bus)
        heard = [address for address in self._addresses if answers(bus, address)]
        if heard and just_plugged:
            self._clock.sleep(POWER_UP_TIME)
        if self._wiring.adapter == AUTO:
            backpacks = self._probe_backpacks(bus, heard, hz)
        else:
            backpacks = self._match_named_adapter(bus, heard, hz)
        trusted = [backpack for backpack in backpacks if self._is_trusted(backpack)]
        guess %= len(backpacks)
        errors = []
        for backpack in trusted or [*backpacks[guess:], *backpacks[:guess]]:
            self.unconfirmed = None if trusted else backpack
            try:
                lcd = self._start_as(bus, backpack, hz, just_plugged)
            except OSError as error:
                errors.append(_raise_if_held(error))
                continue
            unheard = set(self._addresses) - {backpack.address, *heard}
            self._silent = deque([RESERVED_ADDRESS, *unheard])
            if trusted:
                self._trusted = backpack.address, backpack.adapter
                # Forget the other chips, or they would be tried whenever the LCD came loose.
                rivals = set(heard) - {candidate.address for candidate in trusted}
                self._addresses = [address for address in self._addresses if address not in rivals]
            return lcd
        raise _most_useful_error(errors)

    def confirm(self) -> None:
        """Trust and remember the backpack in use, since a person has read its LCD."""
        assert self.unconfirmed
        self._trusted = self.unconfirmed.address, self.unconfirmed.adapter
        self._notes[NOTE] = self.unconfirmed.note

    def is_choice_still_good(self, lcd: Hd44780) -> bool:
        """Return False if SDA is held low, a rival chip has appeared, or the adapter was reset."""
        self._silent.rotate()  # one at a time will do: with SDA held low, any of them answers
        return not answers(lcd.adapter.bus, self._silent[0]) and lcd.adapter.is_awake()

    def _is_trusted(self, backpack: Backpack) -> bool:
        return (
            self._wiring.adapter != AUTO
            or backpack.match is Match.CHIP_AND_LCD
            or (backpack.address, backpack.adapter) == self._trusted
            or self._notes.get(NOTE) == backpack.note
        )

    def _match_named_adapter(self, bus: Bus, heard: list[int], hz: int) -> list[Backpack]:
        """Return the chips most like the named adapter. A chip with no rival is not probed."""
        name = self._wiring.adapter
        batch = self._wiring.batch
        matches = dict.fromkeys(heard or self._addresses, Match.NONE)
        to_probe = heard if len(heard) > 1 else []
        for address in to_probe:
            matches[address] = match(ADAPTERS[name](bus, address, batch), hz, self._clock)
            if matches[address] is Match.CHIP_AND_LCD:
                break  # the rest need not be written to
        best = max(matches.values())
        return [Backpack(address, name, best) for address in matches if matches[address] == best]

    def _probe_backpacks(self, bus: Bus, heard: list[int], hz: int) -> list[Backpack]:
        """Return the backpack whose LCD proves itself, or else all that may be, likeliest first."""
        backpacks = []
        errors = []
        for address in heard:
            chip = identify(bus, address, self._wiring, hz, self._clock)
            kinds = chip.adapters or UNREADABLE_KINDS
            backpacks += [Backpack(address, kind, chip.match) for kind in kinds]
            if chip.match is Match.CHIP_AND_LCD:
                return backpacks[-1:]
        unheard = [address for address in self._addresses if address not in heard]
        for address in unheard:
            try:
                bus.write_byte(address, PATTERNS[0])  # some clones refuse a read
            except OSError as error:
                errors.append(_raise_if_held(error))
            else:
                backpacks += [Backpack(address, kind, Match.NONE) for kind in UNREADABLE_KINDS]
        if not backpacks:
            raise _most_useful_error(errors)
        return sorted(backpacks, key=lambda backpack: -backpack.match)

    def _start_as(self, bus: Bus, backpack: Backpack, hz: int, just_plugged: bool) -> Hd44780:
        """Wake and clear the LCD behind a backpack. Raise OSError if the chip is another kind."""
        # An unknown chip is asked in lone bytes, which no register keeps.
        batch = self._wiring.batch and bool(backpack.match or not self.unconfirmed)
        adapter = ADAPTERS[backpack.adapter](bus, backpack.address, batch)
        if may_be_grove(bus, backpack.address) and not match(adapter, hz, self._clock):
            raise OSError("a Grove RGB LCD is not supported")
        lcd = Hd44780(adapter, hz, self._clock)
        if backpack.match is not Match.CHIP_AND_LCD:  # a proven LCD was woken by its probe
            lcd.wake(just_plugged)
        lcd.clear()
        if not adapter.is_awake():
            raise OSError(f"the chip at 0x{backpack.address:02X} is no {backpack.adapter}")
        return lcd


def _raise_if_held(error: OSError) -> OSError:
    """Return the error, or raise it if the bus is held low and nothing else is worth trying."""
    if error.errno in HELD_LOW_ERRNOS:
        raise error
    return error


def _most_useful_error(errors: list[OSError]) -> OSError:
    """Return the error to report. A busy address says more than one that does not answer."""
    return max(errors, key=lambda error: error.errno == errno.EBUSY)
