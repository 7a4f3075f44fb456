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
        """The bytes of one transfer, and when each was acknowledged."""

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
        """What the chip's pins put on the LCD's lines, which are in the usual backpack's order."""
        return port

    def write(self, data: Sequence[int], times: Sequence[float]) -> None:
        for byte, at in zip(data, times, strict=True):
            self.latch(byte, at)

    def read(self, at: float) -> int:
        """A high pin is only pulled up, so the LCD or the light's transistor can hold it low."""
        return self._port & (self._answer(at) << 4 | 0x0F) & ~BACKLIGHT

    def latch(self, port: int, at: float) -> None:
        old, new = self.lines, self.rewire(port)
        self._port, self.lines = port, new
        if new & E and not old & E:
            self._rose = at
            self.unsettled += bool((new ^ old) & (RS | RW))
        elif old & E and not new & E:
            self.lcd.strobe(bool(old & RS), bool(old & RW), old & 0xF0, self._rose, at)

    def _answer(self, at: float) -> int:
        """D7 to D4, which the LCD drives only during a read."""
        is_read = self.lines & (RW | E) == RW | E
        return self.lcd.output(bool(self.lines & RS), at) if is_read else 0x0F


class I2cBus:
    """Stands where smbus2's SMBus would."""

    def __init__(self, clock: Clock, address: int = 0x27, hz: int = 100_000) -> None:
        self.backpack = Pcf8574()
        self.address: int | None = address  # None: nothing answers
        self.wire_time = 0.0
        self.busy_until = 0.0
        self._clock = clock
        self._bit = 1 / hz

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
        """There is no descriptor to give back."""

    def select(self, address: int) -> EmulatedChip:
        """The chip that acknowledges an address."""
        if address != self.address:
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        return self.backpack

    def transfer(self, address: int, data: Sequence[int]) -> None:
        self.select(address).write(data, self._occupy(len(data)))
        self._finish()

    def receive(self, address: int, length: int) -> list[int]:
        chip = self.select(address)
        data = [chip.read(at) for at in self._occupy(length)]
        self._finish()
        return data

    def _occupy(self, length: int) -> list[float]:
        """A start bit, nine bits for the address and for each byte, and a stop bit."""
        start, bit = self._clock.monotonic(), self._bit
        seconds = (2 + 9 * (1 + length)) * bit
        self.wire_time += seconds
        self.busy_until = start + seconds
        return [start + (1 + 9 * count) * bit for count in range(2, 2 + length)]

    def _finish(self) -> None:
        self._clock.sleep(max(0.0, self.busy_until - self._clock.monotonic()))
