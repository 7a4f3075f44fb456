"""The eight buttons, polled.

gpiozero's own debouncing differs on every back end and loses short taps on lgpio, and lgpio's
edge alerts wake more often while idle than this polling does.
"""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from appliance.hardware import gpio
from appliance.hardware.jam_guard import JamGuard
from appliance.hardware.wiring import ButtonWiring
from appliance.panel.keys import SwitchEvent

IDLE_POLL = 0.008  # still catches a 20 ms tap that spends its first 5 ms chattering
SETTLING_POLL = 0.001


class Buttons:
    def __init__(
        self, wiring: ButtonWiring, factory: Any, report: Callable[[SwitchEvent], None]
    ) -> None:
        self._report = report
        self._closed_level = not wiring.active_low
        self._switches = []
        with ExitStack() as devices:
            for key, pin in wiring.pins.items():
                job = f"button {key}"
                device = gpio.claim("InputDevice", pin, job, factory, pull_up=wiring.active_low)
                devices.enter_context(device)
                self._switches.append((device.pin, JamGuard(key, wiring.debounce_ms / 1000)))
            self.close = devices.pop_all().close

    def poll(self, now: float) -> float:
        """Look at every button once, and say how soon to look again."""
        pause = IDLE_POLL
        for pin, switch in self._switches:
            closed = pin.state == self._closed_level
            if closed or not switch.at_rest:
                if event := switch.sample(closed, now):
                    self._report(event)
                if switch.is_settling(now):
                    pause = SETTLING_POLL
        return pause
