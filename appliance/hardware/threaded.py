"""Tends a slow display on a thread of its own, so that the game never waits for it."""

import threading
from math import inf

from appliance.hardware.clock import Clock
from appliance.hardware.output import Output
from appliance.panel.frame import Frame

SETTLE = 0.003  # a move's frame follows the one that darkens its keys, and only it need be drawn
STUCK = 2.0  # seconds over one piece of work, after which the picture is too old to bet on


class Threaded(Output):
    """The display's `show` must only note the frame, and its `due` must be finite."""

    def __init__(self, display: Output, clock: Clock) -> None:
        self._display, self._clock = display, clock
        self._thread = threading.Thread(target=self._work, name="screen", daemon=True)
        self._news = threading.Event()
        self._busy_since = inf
        self._closing = False

    def show(self, frame: Frame) -> None:
        self._display.show(frame)
        self._news.set()

    def tend(self) -> None:
        """The thread starts only now, so that what it loads does not delay the first screen."""
        if self._thread.ident is None:
            self._thread.start()

    @property
    def due(self) -> float:
        return -inf if self._thread.ident is None else inf

    @property
    def is_readable(self) -> bool | None:
        return self._clock.monotonic() < self._busy_since + STUCK and self._display.is_readable

    def close(self) -> None:
        """Waits for the last frame, but not for a device that has hung."""
        self._closing = True
        self._news.set()
        if self._thread.is_alive():
            self._thread.join(STUCK)

    def _work(self) -> None:
        while not self._closing:
            self._busy_since = self._clock.monotonic()
            self._display.tend()
            self._busy_since = inf
            if self._news.wait(max(0.0, self._display.due - self._clock.monotonic())):
                self._clock.sleep(SETTLE)
            self._news.clear()
        self._display.close()
