"""Random number generators. Each keeps its whole state in one integer, for the EEPROM."""

import struct
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from hashlib import shake_256
from itertools import chain, islice
from typing import ClassVar


class Generator(ABC):
    """A source of random numbers, whose register may be stirred by the player's timing."""

    width: ClassVar[int] = 1  # bytes in an output
    radix: ClassVar[int] = 256  # values that a digit can take
    first_seed: ClassVar[int]  # the register of a new cabinet
    seeds: ClassVar[range]  # the values from which the register does not get stuck

    def __init__(self, seed: int) -> None:
        self.state = self.wrap_into_seeds(seed)

    def wrap_into_seeds(self, register: int) -> int:
        """Return any integer wrapped round into `seeds`, so that the register cannot get stuck."""
        low, high = self.seeds.start, self.seeds.stop
        return low + (register - low) % (high - low)

    @abstractmethod
    def output(self) -> int:
        """Step the register once, and return its output."""

    def digits(self) -> Iterator[int]:
        """Yield, for ever, the part of each output that picks cards. Each is below `radix`."""
        while True:
            yield self.output()

    def below(self, counts: Iterable[int]) -> list[int]:
        """Return a random number below each count, rejecting outputs that favour low numbers."""
        digits = self.digits()
        radix = self.radix
        picks = []
        for count in counts:
            for value in digits:
                span = radix
                while span < count:
                    value = value * radix + next(digits)
                    span = span * radix
                if value < span - span % count:
                    picks.append(value % count)
                    break
        return picks

    def power_on(self, entropy: bytes) -> None:  # noqa: B027
        """Stir in random bytes from the operating system, if this generator uses them."""

    def tick(self, times: Sequence[float]) -> None:  # noqa: B027
        """Stir in the times at which the wait loop has turned, if this generator uses them."""

    def press(self, at: float, ticks: int) -> None:  # noqa: B027
        """Stir in a key press, made at time `at` and `ticks` turns of the loop after power-on."""


class Strong(Generator):
    """A 256-bit state under SHAKE-256. Each squeeze gives the next state, then output bytes."""

    width = 32
    first_seed = 0
    seeds = range(2**256)
    _RUN = 512

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._run = iter(b"")

    def _squeeze(self, salt: bytes, length: int) -> None:
        squeezed = shake_256(self.state.to_bytes(32) + salt).digest(32 + length)
        self.state = int.from_bytes(squeezed[:32])
        self._run = iter(squeezed[32:])

    def digits(self) -> Iterator[int]:
        return chain.from_iterable(self._runs())

    def _runs(self) -> Iterator[Iterator[int]]:
        while True:
            yield self._run
            self._squeeze(b"", self._RUN)

    def output(self) -> int:
        """Return the next 32 bytes of the same stream that cards are picked from."""
        return int.from_bytes(bytes(islice(self.digits(), self.width)), "little")

    def power_on(self, entropy: bytes) -> None:
        self._squeeze(b"boot" + entropy, 0)

    def tick(self, times: Sequence[float]) -> None:
        self._squeeze(b"tick" + struct.pack(f"<{len(times)}d", *times), 0)

    def press(self, at: float, ticks: int) -> None:
        self._squeeze(b"press" + at.hex().encode(), 0)


class Lcg32(Generator):
    """A linear congruential generator, with the constants of Numerical Recipes."""

    width = 4
    first_seed = 0x1337D00D
    seeds = range(2**32)

    def output(self) -> int:
        self.state = (1664525 * self.state + 1013904223) & 0xFFFFFFFF
        return self.state

    def digits(self) -> Iterator[int]:
        while True:
            yield self.output() >> 24  # the low bits have short periods

    def tick(self, times: Sequence[float]) -> None:
        for _ in times:
            self.output()


class Lfsr16(Generator):
    """A 16-bit shift register, shifted eight times for each byte."""

    first_seed = 0xACE1
    seeds = range(1, 0xFFFF)

    def output(self) -> int:
        register = self.state
        for _ in range(8):
            register = (register << 1 | (register >> 15 ^ register >> 1 ^ register) & 1) & 0xFFFF
        self.state = register
        return register & 0xFF

    def tick(self, times: Sequence[float]) -> None:
        self.state = self.wrap_into_seeds(self.state - len(times))


class Lfsr7(Generator):
    """A 7-bit shift register, shifted once for each output."""

    radix = 64
    first_seed = 0x01
    seeds = range(1, 128)

    def output(self) -> int:
        self.state = self.state >> 1 | ((self.state >> 1 ^ self.state) & 1) << 6
        return self.state

    def digits(self) -> Iterator[int]:
        while True:
            yield self.output() % self.radix

    def press(self, at: float, ticks: int) -> None:
        self.state = self.wrap_into_seeds(self.state + ticks)


GENERATORS: dict[str, type[Generator]] = {
    "strong": Strong,
    "lcg32": Lcg32,
    "lfsr16": Lfsr16,
    "lfsr7": Lfsr7,
}
