"""RPLCD's driver for an HD44780 behind a PCF8574, extended to batch its bytes and to resynchronise.

Stock RPLCD spends eight I2C transactions on a character. This spends four bytes of one.
Times are from Hitachi's HD44780U data sheet, scaled to its slowest clock (190 kHz).
"""

import math
from typing import Protocol

from RPLCD import common as hd44780
from RPLCD.i2c import PCF8574_BACKLIGHT, PCF8574_E, CharLCD

from appliance.hardware.clock import Clock
from appliance.panel.text import COLUMNS, ROWS

BYTE_TIME = 53e-6
HOME_TIME = 2.16e-3  # also for clear
POWER_UP_TIME = 0.05  # the data sheet asks for more than 40 ms
RESET_TIMES = (4.1e-3, 100e-6, BYTE_TIME, BYTE_TIME)  # after each nibble of 3, 3, 3, 2
BATCH = 33  # an SMBus block of 32, and the register byte, which a PCF8574 takes as data too


class Bus(Protocol):
    """The part of smbus2's SMBus that the LCD uses."""

    def write_byte(self, address: int, value: int, /) -> None: ...

    def write_i2c_block_data(self, address: int, register: int, data: list[int], /) -> None: ...

    def close(self) -> None: ...


class Backpack(CharLCD):  # type: ignore[misc]
    """Nothing is sure to have reached the LCD until `flush`."""

    def __init__(
        self, bus: Bus, address: int, bus_hz: int, batch: bool, clock: Clock, just_plugged: bool
    ) -> None:
        self.bus = bus
        self._clock = clock
        self._batch = BATCH if batch else 1
        self._port_time = 9 / bus_hz  # eight bits and an acknowledge
        self._queue: list[int] = []
        self._register: int | None = None  # the level that RS has settled at, if known
        self._busy_until = 0.0
        # Otherwise, long enough for whatever a write that was cut short may have set going.
        self._first_wait = POWER_UP_TIME if just_plugged else HOME_TIME
        super().__init__("PCF8574", address, cols=COLUMNS, rows=ROWS, auto_linebreaks=False)

    def resynchronise(self) -> None:
        """Bring the controller from any state, even half a byte out, to ours. No cell changes."""
        self._reset()
        self.command(hd44780.LCD_DISPLAYCONTROL | hd44780.LCD_DISPLAYON)
        self.command(hd44780.LCD_ENTRYMODESET | hd44780.LCD_ENTRYLEFT)
        self.command(hd44780.LCD_RETURNHOME)  # undoes a display shift

    def write_cells(self, address: int, codes: bytes) -> None:
        """RPLCD's own `write` keeps a cache and misplaces text at row ends, so runs go this way."""
        self.command(hd44780.LCD_SETDDRAMADDR | address)
        for code in codes:
            self._send_data(code)

    def light(self, on: bool) -> None:
        self._backlight = PCF8574_BACKLIGHT if on else 0
        self._queue.append(self._backlight | (self._register or 0))

    def flush(self) -> None:
        queue, self._queue = self._queue, []
        if queue and (wait := self._busy_until - self._clock.monotonic()) > 0:
            self._clock.sleep(wait)
        for start in range(0, len(queue), self._batch):
            first, *rest = queue[start : start + self._batch]
            if rest:
                self.bus.write_i2c_block_data(self._address, first, rest)
            else:
                self.bus.write_byte(self._address, first)

    def _init_connection(self) -> None:
        # A PCF8574 wakes with E high. Dropping it alone ends that as a harmless read.
        self._queue.append(0xFF & ~PCF8574_E)
        self._wait(self._first_wait)
        self._reset()

    def _reset(self) -> None:
        self._register = None
        for nibble, seconds in zip((0x30, 0x30, 0x30, 0x20), RESET_TIMES, strict=True):
            self._strobe(hd44780.RS_INSTRUCTION, nibble)
            self._wait(seconds)
        self.command(hd44780.LCD_FUNCTIONSET | hd44780.LCD_4BITMODE | hd44780.LCD_2LINE)

    def _send_instruction(self, value: int) -> None:
        slow = value < hd44780.LCD_ENTRYMODESET
        self._send(hd44780.RS_INSTRUCTION, value, HOME_TIME if slow else BYTE_TIME)

    def _send_data(self, value: int) -> None:
        self._send(hd44780.RS_DATA, value, BYTE_TIME)

    def _send(self, register: int, value: int, seconds: float) -> None:
        self._strobe(register, value & 0xF0)
        self._strobe(register, value << 4 & 0xF0)
        self._wait(seconds)

    def _strobe(self, register: int, nibble: int) -> None:
        port = nibble | self._backlight | register
        if register != self._register:  # RS must settle before E rises; the data need not
            self._queue.append(port)
            self._register = register
        self._queue += (port | PCF8574_E, port)

    def _wait(self, seconds: float) -> None:
        """Let an instruction finish: idle bytes time a short wait, and the clock a long one."""
        if seconds < HOME_TIME:
            self._queue += self._queue[-1:] * (math.ceil(seconds / self._port_time) - 1)
        else:
            self.flush()
            self._busy_until = self._clock.monotonic() + seconds
