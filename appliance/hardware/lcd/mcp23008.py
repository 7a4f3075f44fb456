"""Adafruit's backpack: an MCP23008, whose pins are one of its registers."""

from appliance.hardware.lcd.adapter import Adapter
from appliance.hardware.lcd.bus import BLOCK

IODIR, IOCON, GPIO = 0x00, 0x05, 0x09
REGISTERS = 11
SETTINGS = 7  # the first registers, which do not change with the pins
ALL_OUTPUTS = 0x00
SEQOP = 0x20  # in IOCON: stay on one register, so that a whole block goes to the pins


class Mcp23008(Adapter):
    RS, RW, E, D4, LIT, DARK = 0x02, 0x00, 0x04, 0x08, 0x80, 0x00

    def is_recognised(self) -> bool:
        """A long read comes round to the first register after eleven, or never leaves it."""
        values = [self._register(number) for number in range(REGISTERS)]
        run = self.bus.read_i2c_block_data(self.address, IODIR, REGISTERS + SETTINGS)
        expected = [values[IODIR]] * SETTINGS if values[IOCON] & SEQOP else values[:SETTINGS]
        return len(set(values)) > 1 and run[:SETTINGS] == run[REGISTERS:] == expected

    def wake(self) -> None:
        for register, value in ((IOCON, SEQOP), (GPIO, self.LIT), (IODIR, ALL_OUTPUTS)):
            self.bus.write_i2c_block_data(self.address, register, [value])

    def is_awake(self) -> bool:
        return (self._register(IOCON), self._register(IODIR)) == (SEQOP, ALL_OUTPUTS)

    def send(self, ports: list[int]) -> None:
        size = BLOCK if self.batch else 1
        for start in range(0, len(ports), size):
            self.bus.write_i2c_block_data(self.address, GPIO, ports[start : start + size])

    def _register(self, number: int) -> int:
        return self.bus.read_i2c_block_data(self.address, number, 1)[0]
