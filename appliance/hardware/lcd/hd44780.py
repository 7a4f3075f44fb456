"""RPLCD's driver for the HD44780, with its bytes batched and timed: four to a character.

Times are from Hitachi's HD44780U data sheet, scaled to its slowest clock (190 kHz).
"""

import math

from RPLCD import codecs, common
from RPLCD.lcd import BaseCharLCD, LCDConfig

from appliance.hardware.clock import Clock
from appliance.hardware.lcd.adapters import Adapter
from appliance.panel.lcd.grid import COLUMNS

CHARMAPS = {"A00": codecs.hd44780_a00.encoding_table, "A02": codecs.hd44780_a02.encoding_table}
LINE = 2 * COLUMNS  # the controller has two lines, and each fills two rows
BYTE_TIME = 53e-6
HOME_TIME = 2.16e-3  # also for clear
POWER_UP_TIME = 0.05  # the data sheet asks for more than 40 ms
RESET = ((3, 4.1e-3), (3, 100e-6), (3, BYTE_TIME), (2, BYTE_TIME))  # a nibble, and the wait after
TEST_CELL = 0x25  # its nibbles differ, and neither is what idle pins read as


class Hd44780(BaseCharLCD):  # type: ignore[misc]
    """The LCD's controller. Nothing is sure to have reached it until `flush`."""

    def __init__(self, adapter: Adapter, bus_hz: int, clock: Clock) -> None:
        # RPLCD's own constructor would clear an LCD that is only being probed, and takes 20 ms.
        self.lcd = LCDConfig(rows=2, cols=LINE, dotsize=8)
        self.auto_linebreaks = False
        self.adapter = adapter
        self._clock = clock
        self._port_time = 9 / bus_hz  # eight bits and an acknowledge
        self._queue: list[int] = []
        self._light = adapter.LIT
        self._register: int | None = None  # the level that RS has settled at, if known
        self._busy_until = 0.0

    def wake(self, just_plugged: bool) -> None:
        self.adapter.wake()
        # HOME_TIME is long enough for any instruction that an interrupted write may have begun.
        self._wait(POWER_UP_TIME if just_plugged else HOME_TIME)
        self._reset()

    def resynchronise(self) -> None:
        """Reset the controller from any state, even half a byte out of step. No cell changes."""
        self._reset()
        self.home()  # undoes a display shift

    def write_cells(self, first: int, codes: bytes) -> None:
        """Write character codes to consecutive cells, starting at cell `first`.

        RPLCD's own `write` will not do: it skips a cell that it has sent before, garbled or not.
        """
        self.cursor_pos = divmod(first, LINE)
        for code in codes:
            self._send_data(code)

    def light(self, on: bool) -> None:
        self._light = self.adapter.LIT if on else self.adapter.DARK
        self._queue.append(self._light | (self._register or 0))

    def flush(self) -> None:
        queue = self._queue
        self._queue = []
        if queue:
            wait = self._busy_until - self._clock.monotonic()
            if wait > 0:
                self._clock.sleep(wait)
        self.adapter.send(queue)

    def reads_back(self) -> bool:
        """Return whether a controller gives back its address counter, which proves the pin order.

        Where RW is tied to ground the controller cannot answer, and takes the read for a harmless
        move of the cursor.
        """
        pins = self.adapter
        if not pins.RW:
            return False
        self.wake(just_plugged=False)
        self.cursor_pos = (0, TEST_CELL)
        self.flush()
        listening = self._light | pins.RW | 0x0F * pins.D4  # a high pin can be pulled low
        counter = 0
        for _ in range(2):
            pins.send([listening, listening | pins.E])
            nibble = (pins.read() // pins.D4) & 0x0F
            counter = (counter << 4) | nibble
        pins.send([listening, self._light])
        return counter == TEST_CELL

    def _reset(self) -> None:
        self._register = None
        for nibble, seconds in RESET:
            self._strobe(0, nibble)
            self._wait(seconds)
        self.command(common.LCD_FUNCTIONSET | common.LCD_4BITMODE | common.LCD_2LINE)
        self.command(common.LCD_DISPLAYCONTROL | common.LCD_DISPLAYON)
        self.command(common.LCD_ENTRYMODESET | common.LCD_ENTRYLEFT)

    # RPLCD sends everything through these two.
    def _send_instruction(self, value: int) -> None:
        self._strobe(0, value >> 4, value & 0x0F)
        is_slow = value in (common.LCD_CLEARDISPLAY, common.LCD_RETURNHOME)
        self._wait(HOME_TIME if is_slow else BYTE_TIME)

    def _send_data(self, value: int) -> None:
        self._strobe(self.adapter.RS, value >> 4, value & 0x0F)
        self._wait(BYTE_TIME)

    def _strobe(self, register: int, *nibbles: int) -> None:
        """Queue a pulse of E for each nibble, with RS at the level of `register`."""
        if self._register != register:  # RS must settle before E rises; the data need not
            self._queue.append(self._light | register)
            self._register = register
        for nibble in nibbles:
            port = nibble * self.adapter.D4 | self._light | register
            self._queue += (port | self.adapter.E, port)

    def _wait(self, seconds: float) -> None:
        """Let an instruction finish: idle bytes time a short wait, and the clock a long one."""
        if seconds < HOME_TIME:
            idle_bytes = math.ceil(seconds / self._port_time) - 1
            self._queue += self._queue[-1:] * idle_bytes
        else:
            self.flush()
            self._busy_until = self._clock.monotonic() + seconds
