"""The eight buttons, polled.

gpiozero's own debouncing differs on every back end and loses short taps on lgpio, and lgpio's
edge alerts wake more often while idle than this polling does.
"""

from collections.abc import Callable
from contextlib import ExitStack
from math import inf
from typing import Any

from appliance.hardware import gpio
from appliance.hardware.jam_guard import JamGuard
from appliance.hardware.wiring import ButtonWiring
from appliance.panel.keys import SwitchEvent

# Waking is most of what polling costs. A 20 ms tap that chatters for 5 ms is closed for 15, which
# leaves time for the slowest of these and the 1.5 ms that a press needs.
IDLE_POLL = 0.011
PLAYING_POLL = 0.008
PLAYING_FOR = 15.0  # after a key has moved
SETTLING_POLL = 0.001


class Buttons:
    def __init__(
        self, wiring: ButtonWiring, factory: Any, report: Callable[[SwitchEvent], None]
    ) -> None:
        self._report = report
        self._closed_level = not wiring.active_low
        self._moved = -inf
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
        pause = PLAYING_POLL if now < self._moved + PLAYING_FOR else IDLE_POLL
        for pin, switch in self._switches:
            closed = pin.state == self._closed_level
            if closed or not switch.at_rest:
                if event := switch.sample(closed, now):
                    self._report(event)
                if switch.is_settling(now):
                    pause, self._moved = SETTLING_POLL, now
        return pause
