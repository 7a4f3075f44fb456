"""The lamp in each button."""

from collections.abc import Callable
from contextlib import ExitStack
from math import inf
from typing import Any

from appliance.hardware.clock import Clock
from appliance.hardware.pins import claim
from appliance.hardware.roles import Output
from appliance.hardware.wiring import LampWiring
from appliance.panel.frame import Frame
from appliance.panel.keys import Key

FLASH = 0.25  # seconds on, and then as long off


def flash_code(flashes: int, now: float) -> frozenset[Key]:
    """Return the lamps to light now for a fault code: all flash `flashes` times, then pause."""
    beat = int(now / FLASH) % (2 * flashes + 5)
    is_lit = beat < 2 * flashes and beat % 2 == 0
    return frozenset(Key) if is_lit else frozenset()


class Lamps(Output):
    """The lamps' driver.

    While `fault_code` returns a number the lamps flash it, since no display can say what is wrong.
    """

    def __init__(
        self, wiring: LampWiring, factory: Any, clock: Clock, fault_code: Callable[[], int | None]
    ) -> None:
        self._clock = clock
        self._fault_code = fault_code
        self._wanted: frozenset[Key] = frozenset()
        self._lit = self._wanted
        self._lamps = {}
        with ExitStack() as devices:
            for key, pin in wiring.pins.items():
                high = not wiring.active_low
                lamp = claim("OutputDevice", pin, f"lamp {key}", factory, active_high=high)
                self._lamps[key] = devices.enter_context(lamp)
            self._devices = devices.pop_all()

    def show(self, frame: Frame) -> None:
        self._wanted = frame.lamps
        self.tend()

    def tend(self) -> None:
        code = self._fault_code()
        self._light(flash_code(code, self._clock.monotonic()) if code else self._wanted)

    @property
    def due(self) -> float:
        if self._fault_code():
            return (self._clock.monotonic() // FLASH + 1) * FLASH
        return inf if self._lit == self._wanted else -inf

    def close(self) -> None:
        self._light(frozenset())
        self._devices.close()

    def _light(self, lit: frozenset[Key]) -> None:
        for key in (lit ^ self._lit) & self._lamps.keys():
            self._lamps[key].value = key in lit
        self._lit = lit
