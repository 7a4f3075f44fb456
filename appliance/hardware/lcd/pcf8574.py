"""The usual backpack: a PCF8574, which puts every byte that it is sent on its pins."""

from appliance.hardware.lcd.adapter import Adapter
from appliance.hardware.lcd.bus import BLOCK

# E is low in both pin orders. A chip with registers takes a lone byte only as a register's number.
PATTERNS = (0xEB, 0x48, 0x09, 0x08)
# RS and a data line, in both orders. The light's transistor, or a grounded RW, can pull others low.
UNLOADED = 0x41


class Pcf8574(Adapter):
    RS, RW, E, D4, LIT, DARK = 0x01, 0x02, 0x04, 0x10, 0x08, 0x00

    def is_recognised(self) -> bool:
        for pattern in PATTERNS:
            self.send([pattern])
            if (self.read() ^ pattern) & (~pattern | UNLOADED):
                return False
        return True

    def wake(self) -> None:
        # The chip starts with every pin high. Dropping E alone ends that as a harmless read.
        self.send([0xFF & ~self.E])

    def is_awake(self) -> bool:
        return True  # it has no settings to lose

    def send(self, ports: list[int]) -> None:
        size = 1 + BLOCK if self.batch else 1  # the register byte reaches the pins too
        for start in range(0, len(ports), size):
            first, *rest = ports[start : start + size]
            if rest:
                self.bus.write_i2c_block_data(self.address, first, rest)
            else:
                self.bus.write_byte(self.address, first)
