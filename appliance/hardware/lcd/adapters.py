"""The LCD's backpacks, which each set eight pins from the I2C bus. RPLCD gives the pin orders."""

from abc import ABC, abstractmethod

from RPLCD import i2c

from appliance.hardware.lcd.bus import BLOCK, Bus

# E is low in both pin orders. A chip with registers takes a lone byte only as a register's number.
PATTERNS = (0xEB, 0x48, 0x09, 0x08)
# RS and a data line, in both orders. The light's transistor, or a grounded RW, can pull others low.
UNLOADED = 0x41

IODIR, IOCON, GPIO = i2c.MCP23008_IODIR, 0x05, i2c.MCP23008_GPIO
REGISTERS = 11
SETTINGS = 7  # the first registers, which do not change with the pins
ALL_OUTPUTS = 0x00
SEQOP = 0x20  # in IOCON: stay on one register, so that a whole block goes to the pins


class Adapter(ABC):
    # The bit of the port that each of the LCD's lines is on.
    RS: int
    RW: int  # 0 where it is tied to ground
    E: int
    D4: int  # D5 to D7 are on the next three
    LIT: int
    DARK: int

    def __init__(self, bus: Bus, address: int, batch: bool) -> None:
        self.bus = bus
        self.address = address
        self.batch = batch

    @abstractmethod
    def is_recognised(self) -> bool:
        """Return whether the chip acts like this kind. Write nothing that a register would keep."""

    @abstractmethod
    def wake(self) -> None:
        """Take charge of the pins, and leave E low."""

    @abstractmethod
    def is_awake(self) -> bool:
        """Return whether the chip still has the settings that `wake` gave it."""

    @abstractmethod
    def send(self, ports: list[int]) -> None:
        """Put each value on the pins in turn, at least nine bus clocks apart."""

    def read(self) -> int:
        """Return the levels of the pins. Call this just after a `send`."""
        return self.bus.read_byte(self.address)


class Pcf8574(Adapter):
    """The usual backpack, which puts every byte that it is sent on its pins."""

    RS = i2c.PIN_REGISTER_SELECT
    RW = i2c.PIN_READ_WRITE
    E = i2c.PCF8574_E
    D4 = 0x10
    LIT = i2c.PCF8574_BACKLIGHT
    DARK = i2c.PCF8574_NOBACKLIGHT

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


class Mjkdz(Pcf8574):
    """A PCF8574 with the LCD on other pins, in an order that RPLCD lacks."""

    RS = 0x40
    RW = 0x20
    E = 0x10
    D4 = 0x01
    LIT = 0x00
    DARK = 0x80


class Mcp23008(Adapter):
    """Adafruit's backpack, whose pins are one of its registers."""

    RS = i2c.MCP230XX_RS
    RW = 0
    E = i2c.MCP230XX_E
    D4 = 1 << i2c.MCP230XX_DATASHIFT
    LIT = i2c.MCP230XX_BACKLIGHT
    DARK = 0

    def is_recognised(self) -> bool:
        """Return whether the chip's registers read as an MCP23008's do.

        A long read wraps round to the first register after eleven, or with SEQOP never leaves it.
        """
        values = [self._read_register(number) for number in range(REGISTERS)]
        run = self.bus.read_i2c_block_data(self.address, IODIR, REGISTERS + SETTINGS)
        expected = [values[IODIR]] * SETTINGS if values[IOCON] & SEQOP else values[:SETTINGS]
        return len(set(values)) > 1 and run[:SETTINGS] == run[REGISTERS:] == expected

    def wake(self) -> None:
        for register, value in ((IOCON, SEQOP), (GPIO, self.LIT), (IODIR, ALL_OUTPUTS)):
            self.bus.write_i2c_block_data(self.address, register, [value])

    def is_awake(self) -> bool:
        return (self._read_register(IOCON), self._read_register(IODIR)) == (SEQOP, ALL_OUTPUTS)

    def send(self, ports: list[int]) -> None:
        size = BLOCK if self.batch else 1
        for start in range(0, len(ports), size):
            self.bus.write_i2c_block_data(self.address, GPIO, ports[start : start + size])

    def _read_register(self, number: int) -> int:
        return self.bus.read_i2c_block_data(self.address, number, 1)[0]


ADAPTERS: dict[str, type[Adapter]] = {"pcf8574": Pcf8574, "mjkdz": Mjkdz, "mcp23008": Mcp23008}
