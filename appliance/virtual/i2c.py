"""An I2C bus with a backpack on it, taking as long as the real wire would."""

import errno
import os
from collections.abc import Sequence
from math import inf
from typing import Protocol

from appliance.hardware.clock import Clock
from appliance.virtual.hd44780 import Hd44780

RS, RW, E, BACKLIGHT = 0x01, 0x02, 0x04, 0x08  # P0 to P3; P4 to P7 go to D4 to D7


class EmulatedChip(Protocol):
    def write(self, data: Sequence[int], times: Sequence[float]) -> None:
        """Take the bytes of one transfer, and the time at which each was acknowledged."""

    def read(self, at: float) -> int: ...


class Pcf8574:
    """The usual backpack's eight pins, and the LCD soldered to them."""

    def __init__(self, powered_on: float = -inf) -> None:
        self.lcd = Hd44780(powered_on)
        self.lines = self.rewire(0xFF)  # as at power-on
        self.unsettled = 0  # times that E rose together with a change of RS or RW
        self._port = 0xFF
        self._rose = 0.0

    @property
    def backlight(self) -> bool:
        return bool(self.lines & BACKLIGHT)

    def rewire(self, port: int) -> int:
        """Return the LCD's lines for these pins of the chip, in the usual backpack's order."""
        return port

    def write(self, data: Sequence[int], times: Sequence[float]) -> None:
        for byte, at in zip(data, times, strict=True):
            self.latch(byte, at)

    def read(self, at: float) -> int:
        """Return the pins. A high pin is only pulled up, so the LCD or light can hold it low."""
        return self._port & (self._data_lines(at) << 4 | 0x0F) & ~BACKLIGHT

    def latch(self, port: int, at: float) -> None:
        """Put a byte on the pins at a given time, and strobe the LCD if E has fallen."""
        old, new = self.lines, self.rewire(port)
        self._port = port
        self.lines = new
        if new & E and not old & E:
            self._rose = at
            if (new ^ old) & (RS | RW):
                self.unsettled += 1
        elif old & E and not new & E:
            self.lcd.strobe(
                is_data=bool(old & RS),
                reading=bool(old & RW),
                nibble=old & 0xF0,
                rose=self._rose,
                fell=at,
            )

    def _data_lines(self, at: float) -> int:
        """Return D7 to D4, which the LCD drives only during a read."""
        is_read = self.lines & (RW | E) == RW | E
        return self.lcd.output(bool(self.lines & RS), at) if is_read else 0x0F


class I2cBus:
    """An emulated bus, which stands in for smbus2's SMBus."""

    def __init__(self, clock: Clock, address: int = 0x27, hz: int = 100_000) -> None:
        self.backpack = Pcf8574()
        self.address: int | None = address  # None: nothing answers
        self.wire_time = 0.0
        self.busy_until = 0.0
        self._clock = clock
        self._bit_time = 1 / hz

    def write_byte(self, address: int, value: int) -> None:
        self.transfer(address, [value])

    def write_i2c_block_data(self, address: int, register: int, data: list[int]) -> None:
        if len(data) > 32:
            raise ValueError("an SMBus block holds at most 32 bytes")
        self.transfer(address, [register, *data])

    def read_byte(self, address: int) -> int:
        return self.receive(address, 1)[0]

    def read_i2c_block_data(self, address: int, register: int, length: int) -> list[int]:
        self.transfer(address, [register])
        return self.receive(address, length)

    def close(self) -> None:
        """Do nothing, since there is no descriptor to close."""

    def select(self, address: int) -> EmulatedChip:
        """Return the chip that acknowledges an address, or raise OSError."""
        if address != self.address:
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        return self.backpack

    def transfer(self, address: int, data: Sequence[int]) -> None:
        self.select(address).write(data, self._occupy(len(data)))
        self._wait_until_free()

    def receive(self, address: int, length: int) -> list[int]:
        chip = self.select(address)
        data = [chip.read(at) for at in self._occupy(length)]
        self._wait_until_free()
        return data

    def _occupy(self, length: int) -> list[float]:
        """Mark the bus busy for a transfer, and return the time at which each byte ends.

        A transfer is a start bit, nine bits for the address and for each byte, and a stop bit.
        """
        start = self._clock.monotonic()
        bit_time = self._bit_time
        seconds = (2 + 9 * (1 + length)) * bit_time
        self.wire_time += seconds
        self.busy_until = start + seconds
        return [start + (1 + 9 * count) * bit_time for count in range(2, 2 + length)]

    def _wait_until_free(self) -> None:
        self._clock.sleep(max(0.0, self.busy_until - self._clock.monotonic()))
