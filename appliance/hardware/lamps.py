"""The lamp in each button."""

from contextlib import ExitStack
from typing import Any

from appliance.hardware import gpio
from appliance.hardware.wiring import LampWiring
from appliance.panel.keys import Key

FLASH = 0.25


def flash_code(flashes: int, now: float) -> frozenset[Key]:
    """Every lamp, so many times, then a pause: for a cabinet that has no other way to speak."""
    beat = int(now / FLASH) % (2 * flashes + 5)
    return frozenset(Key if beat < 2 * flashes and beat % 2 == 0 else ())


class Lamps:
    def __init__(self, wiring: LampWiring, factory: Any) -> None:
        self._lit: frozenset[Key] = frozenset()
        self._lamps = {}
        with ExitStack() as devices:
            for key, pin in wiring.pins.items():
                high = not wiring.active_low
                lamp = gpio.claim("OutputDevice", pin, f"lamp {key}", factory, active_high=high)
                self._lamps[key] = devices.enter_context(lamp)
            devices.callback(self.show, frozenset())
            self.close = devices.pop_all().close

    def show(self, lit: frozenset[Key]) -> None:
        for key in (lit ^ self._lit) & self._lamps.keys():
            self._lamps[key].value = key in lit
        self._lit = lit
