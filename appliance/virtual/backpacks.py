"""Emulated mjkdz and MCP23008 backpacks.

Like the emulated LCD, they keep their own figures, so that a mistake in the driver's shows.
"""

from collections.abc import Sequence
from math import inf

from appliance.virtual.i2c import BACKLIGHT, RS, RW, E, Pcf8574

IODIR, IOCON, INTF, INTCAP, GPIO, OLAT = 0, 5, 7, 8, 9, 10
SEQOP = 0x20
IOCON_BITS = 0x3E  # the others read as 0


class Mjkdz(Pcf8574):
    """A backpack with D4 to D7 on P0 to P3, then E, RW, RS, and a light that is on when low."""

    def rewire(self, port: int) -> int:
        e, rw, rs, dark = (port >> pin & 1 for pin in range(4, 8))
        light = 0 if dark else BACKLIGHT
        return (port & 0x0F) << 4 | e * E | rw * RW | rs * RS | light

    def read(self, at: float) -> int:
        return self._port & (0xF0 | self._data_lines(at))


class Mcp23008(Pcf8574):
    """Adafruit's backpack, which has RW grounded.

    RS is on GP1, E on GP2, D4 to D7 on GP3 to GP6, and the light on GP7.
    """

    def __init__(self, powered_on: float = -inf) -> None:
        super().__init__(powered_on)
        self.lines = 0  # every pin starts as an input
        self._registers = {IODIR: 0xFF} | dict.fromkeys(range(1, OLAT + 1), 0)
        self._pointer = 0

    def rewire(self, port: int) -> int:
        rs, e, lit = (port >> pin & 1 for pin in (1, 2, 7))
        return port << 1 & 0xF0 | rs * RS | e * E | lit * BACKLIGHT

    def write(self, data: Sequence[int], times: Sequence[float]) -> None:
        """Take a transfer, whose first byte names a register. GPIO writes to the output latch."""
        for index, (byte, at) in enumerate(zip(data, times, strict=True)):
            if index == 0:
                self._pointer = byte
                continue
            register = OLAT if self._pointer == GPIO else self._pointer
            if register in self._registers and register not in (INTF, INTCAP):
                self._registers[register] = byte & IOCON_BITS if register == IOCON else byte
            self.latch(self._outputs(), at)
            self._advance()

    def read(self, at: float) -> int:
        value = self._outputs() if self._pointer == GPIO else self._registers.get(self._pointer, 0)
        self._advance()
        return value

    def _outputs(self) -> int:
        return self._registers[OLAT] & ~self._registers[IODIR]

    def _advance(self) -> None:
        if not self._registers[IOCON] & SEQOP:
            self._pointer = 0 if self._pointer == OLAT else self._pointer + 1


BACKPACKS: dict[str, type[Pcf8574]] = {"pcf8574": Pcf8574, "mjkdz": Mjkdz, "mcp23008": Mcp23008}
