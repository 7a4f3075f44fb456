"""The I2C bus: which addresses answer on it, and what its errors mean."""

import errno
from pathlib import Path
from typing import Protocol

BLOCK = 32  # the most that an SMBus transfer carries after its register byte
# No chip has this address, so it answers only when SDA is held low, as every address then does.
RESERVED_ADDRESS = 0x03
# A Pi gives up on a held line after a second. A Pi 5 may take it for a rival master, at once.
HELD_LOW_ERRNOS = (errno.ETIMEDOUT, errno.EAGAIN)


class Bus(Protocol):
    """The part of smbus2's SMBus that the LCD uses."""

    def read_byte(self, address: int, /) -> int: ...

    def read_i2c_block_data(self, address: int, register: int, length: int, /) -> list[int]: ...

    def write_byte(self, address: int, value: int, /) -> None: ...

    def write_i2c_block_data(self, address: int, register: int, data: list[int], /) -> None: ...

    def close(self) -> None: ...


def reported_hz(bus: int) -> int:
    """Return the bus's speed in hertz from the device tree, or else the Pi's default."""
    node = Path(f"/sys/bus/i2c/devices/i2c-{bus}/of_node/clock-frequency")
    try:
        return int.from_bytes(node.read_bytes()) or 100_000
    except OSError:
        return 100_000


def answers(bus: Bus, address: int) -> bool:
    """Return whether a chip answers at an address. Raise OSError only if a line is held low.

    This only reads, so it cannot disturb a game.
    """
    try:
        bus.read_byte(address)
    except OSError as error:
        if error.errno in HELD_LOW_ERRNOS:
            raise
        return False
    return True


def explain_error(error: OSError) -> str:
    """Return the cause of a bus error, in words for the log."""
    if error.errno in HELD_LOW_ERRNOS:
        return f"a line is held low: {error.strerror}"
    return "a kernel driver holds the address" if error.errno == errno.EBUSY else str(error)
