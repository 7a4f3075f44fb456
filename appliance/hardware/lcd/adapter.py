"""What the HD44780's commands need of a backpack: eight pins, set through the bus."""

from abc import ABC, abstractmethod

from appliance.hardware.lcd.bus import Bus


class Adapter(ABC):
    # The bit of the port that each of the LCD's lines is on.
    RS: int
    RW: int  # 0 where it is tied to ground
    E: int
    D4: int  # D5 to D7 are on the next three
    LIT: int
    DARK: int

    def __init__(self, bus: Bus, address: int, batch: bool) -> None:
        self.bus, self.address, self.batch = bus, address, batch

    @abstractmethod
    def is_recognised(self) -> bool:
        """Whether the chip acts like this kind. Writes nothing that a register would keep."""

    @abstractmethod
    def wake(self) -> None:
        """Take charge of the pins, and leave E low."""

    @abstractmethod
    def is_awake(self) -> bool:
        """Whether what `wake` set up still holds."""

    @abstractmethod
    def send(self, ports: list[int]) -> None:
        """Put each value on the pins in turn, at least nine bus clocks apart."""

    def read(self) -> int:
        """The pins, just after a `send`."""
        return self.bus.read_byte(self.address)
