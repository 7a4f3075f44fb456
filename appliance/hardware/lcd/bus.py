"""The I2C bus: who answers on it, and what its errors mean."""

import errno
from pathlib import Path
from typing import Protocol

BLOCK = 32  # the most that an SMBus transfer carries after its register byte
NOBODY = 0x03  # reserved, so it is acknowledged only when SDA is held low, as every address is
# A Pi gives up on a held line after a second. A Pi 5 may take it for a rival master, at once.
HELD = (errno.ETIMEDOUT, errno.EAGAIN)


class Bus(Protocol):
    """The part of smbus2's SMBus that the LCD uses."""

    def read_byte(self, address: int, /) -> int: ...

    def read_i2c_block_data(self, address: int, register: int, length: int, /) -> list[int]: ...

    def write_byte(self, address: int, value: int, /) -> None: ...

    def write_i2c_block_data(self, address: int, register: int, data: list[int], /) -> None: ...

    def close(self) -> None: ...


def reported_hz(bus: int) -> int:
    """The bus's clock as the device tree gives it, or the Pi's default."""
    node = Path(f"/sys/bus/i2c/devices/i2c-{bus}/of_node/clock-frequency")
    try:
        return int.from_bytes(node.read_bytes()) or 100_000
    except OSError:
        return 100_000


def answers(bus: Bus, address: int) -> bool:
    """By reading, which cannot disturb a game. Raises only if a line is held."""
    try:
        bus.read_byte(address)
    except OSError as error:
        if error.errno in HELD:
            raise
        return False
    return True


def explain(error: OSError) -> str:
    if error.errno in HELD:
        return f"a line is held low: {error.strerror}"
    return "a kernel driver holds the address" if error.errno == errno.EBUSY else str(error)
