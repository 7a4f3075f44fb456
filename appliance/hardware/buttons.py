"""The eight wired buttons, which are polled.

gpiozero's own debouncing differs on every back end and loses short taps on lgpio, and lgpio's edge
alerts wake more often while idle than this polling does.
"""

from collections.abc import Callable
from contextlib import ExitStack
from math import inf
from operator import attrgetter
from typing import Any

from appliance.hardware.jam_guard import JamGuard
from appliance.hardware.pins import claim
from appliance.hardware.wiring import ButtonWiring
from appliance.panel.keys import SwitchEvent

# Waking is most of what polling costs. A 20 ms tap that chatters for 5 ms is closed for 15, which
# leaves time for the slowest of these and the 1.5 ms that a press needs.
IDLE_POLL = 0.011
PLAYING_POLL = 0.008
PLAYING_FOR = 15.0  # seconds after a key has moved
SETTLING_POLL = 0.001

_level_of = attrgetter("state")


class Buttons:
    def __init__(
        self, wiring: ButtonWiring, factory: Any, report: Callable[[SwitchEvent], None]
    ) -> None:
        self._report = report
        self._closed_level = not wiring.active_low
        self._moved_at = -inf
        self._pins = []
        self._guards = [JamGuard(key, wiring.debounce_ms / 1000) for key in wiring.pins]
        self._all_open: list[bool] | None = None  # the levels, while there is nothing to report
        with ExitStack() as devices:
            for key, pin in wiring.pins.items():
                job = f"button {key}"
                device = claim("InputDevice", pin, job, factory, pull_up=wiring.active_low)
                self._pins.append(devices.enter_context(device).pin)
            self.close = devices.pop_all().close

    def poll(self, now: float) -> float:
        """Read every button once, and return the seconds to wait before the next poll."""
        levels = list(map(_level_of, self._pins))
        if levels != self._all_open:
            is_settling = self._sample(levels, now)
            if is_settling:
                self._moved_at = now
                return SETTLING_POLL
        return PLAYING_POLL if now < self._moved_at + PLAYING_FOR else IDLE_POLL

    def _sample(self, levels: list[bool], now: float) -> bool:
        """Report any events that these levels cause, and return whether a switch is settling."""
        for guard, level in zip(self._guards, levels, strict=True):
            closed = level == self._closed_level
            if closed or not guard.at_rest:
                event = guard.sample(closed, now)
                if event:
                    self._report(event)
        self._all_open = levels if all(guard.at_rest for guard in self._guards) else None
        return any(guard.is_settling(now) for guard in self._guards)
